"""Running a config."""

import html
import os
import sys
import warnings
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from numbers import Integral
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from posgame import _engine
from posgame._boards import originals_in
from posgame._config import YamlConfig, as_yaml
from posgame._dask import Transport
from posgame._errors import refusal
from posgame._parts import Functions, Given, Parts, parts_of
from posgame._results import Results
from posgame._signals import saving_first

if TYPE_CHECKING:
    from distributed import Client


class Listener:
    """Receives the engine's notes and progress. It draws the bar in a notebook; in a terminal the engine does."""

    def __init__(self, quiet: bool, parts: Parts) -> None:
        shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
        self.in_notebook = hasattr(shell, "kernel")
        self._quiet, self._parts = quiet, parts
        self._bar: Any = None

    def planned(self, notes: Sequence[str]) -> None:
        for note in notes:
            self.note(note)

    def note(self, note: str) -> None:
        if not self._quiet:
            print("".join(c if c.isprintable() else "\ufffd" for c in note), file=sys.stderr)

    def progress(self, share: float, line: str) -> None:
        if self.in_notebook and not self._quiet:
            self._show({"text/html": f'<progress value="{share:.3f}"></progress> {html.escape(line)}'})

    def stopping(self) -> None:
        self._parts.interrupt()

    def close(self) -> None:
        if self._bar is not None:
            self._show({"text/html": ""})

    def _show(self, bundle: dict[str, str]) -> None:
        if self._bar is None:
            self._bar = sys.modules["IPython"].display.display(bundle, raw=True, display_id=True)
        else:
            self._bar.update(bundle, raw=True)


@dataclass
class Request:
    """A run, as the engine reads it."""

    overrides: list[str]
    out: Path | None
    threads: int | None
    memory: str | None
    parts: Parts
    transport: Transport | None
    meter: bool
    quiet: bool
    listener: Listener
    path: Path = Path("experiment.yaml")
    text: str | None = None
    folder: Path = Path()
    boards: list[tuple[str, str]] = field(default_factory=list)


def run(
    config: str | os.PathLike[str] | Mapping[str, Any],
    out: str | os.PathLike[str] | None = None,
    *,
    overrides: Mapping[str, Any] | None = None,
    strategies: Mapping[str, type] | None = None,
    boards: Functions | None = None,
    goals: Functions | None = None,
    scores: Functions | None = None,
    threads: int | None = None,
    memory: float | str | None = None,
    client: "Client | None" = None,
    quiet: bool = False,
) -> Results:
    """Runs the trials that `out` still lacks, as `posgame run` does, and returns the results.

    After Ctrl-C, SIGTERM or SIGHUP the finished trials are saved, and the same call resumes.

    Args:
        config: The path of a YAML file, or a dict with the same keys. A dict's `board` may also be a networkx graph,
            a list of those, or a list of winning sets.
        out: Where the results are kept. By default `data/NAME` for `NAME.yaml`, or `data/experiment` for a dict.
        overrides: Keys to set in every experiment, as with `--set`.
        strategies: Your own classes, by the names that `maker` and `breaker` can then use. See `Turn`.
        boards: Functions, by the names that `board` can then use. Each gets a seeded NumPy generator, and returns a
            networkx graph or a list of winning sets.
        goals: Functions for `game`. Each gets a seat's networkx graph, or its set of elements if the board is not a
            graph, and returns True or False. It must stay true when elements are added.
        scores: Functions for `score` and `track`. Each gets the same, and returns a number.
        threads: How many trials run at once. By default, one for each CPU.
        memory: The most memory that the run may use, in bytes or as "8GB". With `client`, the limit for each trial.
        client: A Dask client, whose workers then run the trials. They need posgame, but no shared disk.
        quiet: Whether to hide the progress.

    Raises:
        InputError: If the config or an argument is wrong. Nothing has been written then.
        Error: If the run fails.
    """
    if threads is not None and not (isinstance(threads, Integral) and 1 <= threads <= 4096):
        raise refusal(f"`threads` is {threads!r}", "give a whole number from 1 to 4096")
    if threads is not None and client is not None:
        raise refusal("`threads` does not go with `client`", "leave it out: the cluster's workers have their own")
    if not isinstance(overrides, Mapping | None):
        raise refusal("`overrides` is not a dict", "write it as overrides={'trials': 50}")
    if isinstance(memory, float) and memory.is_integer():
        memory = int(memory)
    given = Given(strategies, boards, goals, scores)
    with saving_first(), parts_of(given) as parts, ExitStack() as stack:
        draft = YamlConfig(config) if isinstance(config, Mapping) else None
        parts.name_elements(lambda: {name: originals_in(text) for name, text in draft.boards.items()} if draft else {})
        listener = stack.enter_context(closing(Listener(quiet, parts)))
        request = Request(
            overrides=[f"{key}={as_yaml(key, value)}" for key, value in (overrides or {}).items()],
            out=None if out is None else Path(out).expanduser(),
            threads=threads,
            memory=None if memory is None else str(memory),
            parts=parts,
            transport=None if client is None else stack.enter_context(closing(Transport(client, parts, listener.note))),
            meter=not (quiet or listener.in_notebook),
            quiet=quiet,
            listener=listener,
        )
        if draft is not None:
            _attach(draft, request, stack)
        elif isinstance(config, str | os.PathLike):
            request.path = Path(config).expanduser()
        else:
            raise refusal(f"the config is a {type(config).__name__}", "give the path of a YAML file, or a dict")
        directory, remarks = _engine.run(request)
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return Results(directory, strategies, boards=boards, goals=goals, scores=scores)


def _attach(draft: YamlConfig, request: Request, stack: ExitStack) -> None:
    """Writes the boards to a temporary folder, so that a refused config leaves nothing in the results directory."""
    request.text, request.boards = draft.text, list(draft.boards.items())
    if draft.boards:
        request.folder = Path(stack.enter_context(TemporaryDirectory()))
    for name, text in request.boards:
        (request.folder / name).parent.mkdir(exist_ok=True)
        (request.folder / name).write_text(text, encoding="utf-8")
