"""SIGKILL at any moment leaves files that open, and the run resumes to the tables of an undisturbed one.

POSGAME_KILLS=200 makes this the long version.
"""

import os
import random
import shutil
import subprocess
import time
from pathlib import Path

import polars as pl
import pyarrow.parquet as pq

from conftest import ROOT
from test_readers import TABLES

# The sampled trials are enough to be saved while games and the search are under way.
CONFIG = """
game: connectivity
n: 100
trials: 200
experiments:
  - {name: played, maker: danger, breaker: [random, levelling], b: [10, 20]}
  - {name: drawn, game: [min-degree, triangle], n: 5, measure: hitting-time, trials: 530000}
  - {name: sampled, n: 1e6, b: [6e4, 7e4], trials: 20000}
  - {name: searched, measure: threshold, maker: danger, breaker: [random, levelling], n: [50, 100]}
"""


def contents(out: Path) -> list[pl.DataFrame | bytes]:
    tables = [pl.read_parquet(out / name) for name in TABLES]
    pages = [path.read_bytes() for path in [out / "report.html", *sorted((out / "figures").iterdir())]]
    return [*(table.sort("cell", "trial") if "trial" in table else table for table in tables), *pages]


def listing(out: Path) -> list[Path]:
    return [*out.glob("*"), *out.glob("games/*"), *out.glob("hits/*")]


def kill_at_random(run: subprocess.Popen[bytes], out: Path, seconds: float, rng: random.Random) -> bool:
    """Writing takes little of the time, so most kills wait for a random number of changes to the directory instead."""
    deadline, changes = (
        time.monotonic() + rng.uniform(0, seconds),
        rng.choice([0, rng.randint(1, 6), rng.randint(1, 24)]),
    )
    seen, by_clock = listing(out), changes == 0
    while run.poll() is None and (time.monotonic() < deadline if by_clock else changes > 0):
        time.sleep(0.0005)
        before, seen = seen, listing(out)
        changes -= before != seen
    run.kill()
    assert run.wait() in (0, -9)
    return run.returncode != 0


def test_a_killed_run_resumes_to_the_same_tables(program: str, tmp_path: Path) -> None:
    (tmp_path / "lab.yaml").write_text(CONFIG)
    command, out = [program, "run", tmp_path / "lab.yaml", "--quiet", "--out"], tmp_path / "out"
    start = time.monotonic()
    subprocess.run([*command, tmp_path / "whole"], check=True)
    seconds, expected = time.monotonic() - start, contents(tmp_path / "whole")
    rng, left = random.Random(1), int(os.environ.get("POSGAME_KILLS", "12"))
    while left > 0:
        for _ in range(min(left, 4)):
            left -= kill_at_random(subprocess.Popen([*command, out]), out, seconds, rng)
            for path in out.rglob("*.parquet"):
                pq.read_table(path)
        subprocess.run([*command, out], check=True)
        for one, other in zip(contents(out), expected, strict=True):
            assert one.equals(other) if isinstance(one, pl.DataFrame) else one == other
        shutil.rmtree(out)


def test_a_killed_migration_loses_nothing(program: str, tmp_path: Path) -> None:
    old, out, rng = ROOT / "tests/data/format-1", tmp_path / "out", random.Random(1)
    expected = {table: pl.read_parquet(old / table).sort("cell", "trial") for table in ("games", "hits")}
    killed = 0
    while killed < int(os.environ.get("POSGAME_KILLS", "12")):
        shutil.copytree(old, out)
        killed += kill_at_random(subprocess.Popen([program, "report", out], stdout=subprocess.DEVNULL), out, 0.02, rng)
        subprocess.run([program, "report", out], stdout=subprocess.DEVNULL, check=True)
        for table, rows in expected.items():
            found = pl.read_parquet(out / table).sort("cell", "trial")
            assert found.select(rows.columns).equals(rows) and "keep" in found.columns
        shutil.rmtree(out)
