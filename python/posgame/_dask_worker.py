"""What a Dask worker does with a task."""

import hashlib
import pickle
import platform
import socket
import threading
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from posgame import _engine
from posgame._errors import Error
from posgame._parts import Parts

# Bytes that many tasks need, or the name under which the scheduler has them.
Data = bytes | str

# The tasks that are running, each with the name of its run.
_running: dict[_engine.Worker, tuple[str, Parts]] = {}
_downloading = threading.Lock()


@cache
def build() -> str:
    """The version, and a hash of the code that tells apart two builds of one version."""
    modules = sorted(Path(__file__).parent.glob("*.py"))
    code = "".join([_engine.SOURCE_HASH, *(module.read_text(encoding="utf-8") for module in modules)])
    return f"{_engine.VERSION} (build {hashlib.sha256(code.encode()).hexdigest()[:8]})"


def python_version() -> str:
    return ".".join(platform.python_version_tuple()[:2])


def run_task(wanted: str, *task: Any) -> bytes:  # noqa: ANN401
    """Other versions call this too, so its module, its name and its first argument must stay as they are."""
    if wanted != build():
        raise _mismatch(f"has posgame {build()}, and the client has {wanted}", "install the same wheel on both")
    return _run(*task)


def _run(run: str, python: str | None, pickled: Data, request: bytes, boards: dict[str, Data]) -> bytes:
    """`python` is the client's version, if the user's own code is among what is `pickled`."""
    if python not in (None, python_version()):
        raise _mismatch(f"has Python {python_version()}, and your code is for {python}", "use one version on both")
    try:
        parts = pickle.loads(_fetched(pickled))
    except ImportError as failure:
        raise _mismatch(f"cannot load your code: {failure}", "install there what it imports") from None
    worker = _engine.Worker(parts)
    _running[worker] = run, parts
    try:
        return worker.run_task(request, {digest: _fetched(board) for digest, board in boards.items()})
    finally:
        del _running[worker]


def _mismatch(cause: str, remedy: str) -> Error:
    return Error(f"error: a worker on {socket.gethostname()} {cause}\nhelp: {remedy}")


def _fetched(data: Data) -> bytes:
    if isinstance(data, bytes):
        return data
    # One thread downloads for all.
    with _downloading:
        return _download(data)


@lru_cache(maxsize=8)
def _download(name: str) -> bytes:
    from distributed import get_client

    return bytes(get_client().get_dataset(name))


def stop(run: str) -> None:
    for worker, (name, parts) in _running.copy().items():
        if name == run:
            worker.stop()
            parts.interrupt()
