"""Measures reports of 10^5 cells: python scripts/large_report.py POSGAME [OTHER_POSGAME]

It times a `posgame run` with no trials left, by turns with another build if one is given, and then the page in
Chromium. It needs the packages that scripts/test installs.
"""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

CONFIGS = {
    "an (a:b) grid": "{game: connectivity, n: 1000, a: {from: 1, to: 100}, "
    "b: {from: 10, to: 1e4, step: 10}, trials: 100}",
    "played games": "{game: triangle, n: {from: 6, to: 55}, a: {from: 1, to: 20}, b: {from: 1, to: 100}, "
    "method: explicit, trials: 5}",
}
ACTIONS = {
    "sort": "document.querySelector('th.result button').click()",
    "filter": "Object.assign(document.querySelector('.grid input'), {value: 'b>50 7'})"
    ".dispatchEvent(new Event('input'))",
}
REPEATS = 5


def cost(*command: str | Path) -> tuple[float, float]:
    """Its CPU seconds, and its peak memory in MB."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command} failed")
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 1000


def seconds_until_drawn(page: Page, start: float, script: str = "") -> float:
    page.evaluate(
        f"async () => {{ {script}; await new Promise(done => requestAnimationFrame(() => setTimeout(done))); }}"
    )
    return time.perf_counter() - start


def measure(config: Path, programs: list[str], page: Page) -> None:
    outs = [config.with_name(f"out-{number}") for number in range(len(programs))]
    for program, out in zip(programs, outs, strict=True):
        cost(program, "run", config, "--out", out)
    rounds = [
        [cost(it, "run", config, "--out", out) for it, out in zip(programs, outs, strict=True)] for _ in range(REPEATS)
    ]
    costs = [[statistics.median(values) for values in zip(*own, strict=True)] for own in zip(*rounds, strict=True)]
    for program, out, (seconds, memory) in zip(programs, outs, costs, strict=True):
        size = (out / "report.html").stat().st_size / 1e6
        print(f"  {program}: {seconds:.1f} s ({seconds / costs[-1][0]:.2f}), {memory:.0f} MB, a page of {size:.0f} MB")
    start = time.perf_counter()
    page.goto((outs[0] / "report.html").as_uri())
    print(f"  open: {seconds_until_drawn(page, start):.2f} s")
    for action, script in ACTIONS.items():
        print(f"  {action}: {seconds_until_drawn(page, time.perf_counter(), script):.2f} s")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")))
        for name, text in CONFIGS.items():
            print(name)
            with TemporaryDirectory() as folder:
                Path(folder, "grid.yaml").write_text(text)
                measure(Path(folder, "grid.yaml"), sys.argv[1:], browser.new_page())


if __name__ == "__main__":
    main()
