"""The built command, fresh results, and the programs that pip cannot install."""

import json
import shutil
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NoReturn

import pytest
from playwright.sync_api import Page, sync_playwright

from screens import Screen, browser_program

ROOT = Path(__file__).resolve().parents[2]
Posgame = Callable[..., str]


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--no-skips", action="store_true", help="fail where a browser or R is missing")


def output(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def lacking(config: pytest.Config, message: str) -> NoReturn:
    if config.getoption("--no-skips"):
        pytest.fail(message)
    pytest.skip(message)


@pytest.fixture(scope="session")
def program() -> str:
    # With the tests, so that the dependencies have the features of the build that `cargo test` made.
    built = output("cargo", "test", "--locked", "--no-run", "--message-format=json")
    artifacts = [message for message in map(json.loads, built.splitlines()) if message.get("executable")]
    program = next(one for one in artifacts if one["target"]["name"] == "posgame" and not one["profile"]["test"])
    return program["executable"]


@pytest.fixture(scope="session")
def posgame(program: str) -> Posgame:
    return lambda *arguments: output(program, *arguments)


@pytest.fixture(scope="session")
def data(posgame: Posgame, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A folder like `data/`, with the starters that the notebooks read."""
    folder = tmp_path_factory.mktemp("data")
    for starter in ["erdos-paradigm", "bias-grid", "hitting-times"]:
        posgame("run", f"configs/{starter}.yaml", "--out", folder / starter)
    return folder


@pytest.fixture(scope="session")
def rscript(pytestconfig: pytest.Config) -> str:
    program = shutil.which("Rscript")
    probe = "library(arrow); library(ggplot2); stopifnot(rmarkdown::pandoc_available())"
    if program is None or subprocess.run([program, "-e", probe], capture_output=True).returncode != 0:
        lacking(
            pytestconfig,
            "R with arrow, ggplot2, rmarkdown and pandoc is missing. With micromamba, mamba or conda on the path, "
            "scripts/test installs it.",
        )
    return program


# Each browser meets both widths and both themes.
@pytest.fixture(
    scope="module",
    params=["chromium-desktop-light", "chromium-phone-dark", "firefox-desktop-dark", "firefox-phone-light"],
)
def screen(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Screen]:
    name, device, theme = request.param.split("-")
    program = browser_program(name) or lacking(
        request.config,
        f"{name} is missing. On Debian: sudo apt-get install chromium firefox-esr. Or set {name.upper()}.",
    )
    with sync_playwright() as playwright:
        yield Screen(
            playwright, name, program, {"desktop": 1280, "phone": 360}[device], theme, tmp_path_factory.mktemp(name)
        )


@pytest.fixture
def browse(screen: Screen) -> Iterator[Callable[..., Page]]:
    """Opens a file, which must ask for nothing else and raise no error."""
    yield screen.open
    assert screen.close() == []
