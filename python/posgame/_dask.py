"""Sends the engine's tasks to the workers of a Dask cluster, and collects their results.

A task's result depends only on the bytes sent, so Dask may run it again if a worker is lost.
"""

import pickle
import queue
import sys
import time
import uuid
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from posgame import _engine
from posgame._errors import Error, refusal
from posgame._parts import Parts

# On a worker, the tasks that are running, each with the name of its run.
_running: dict[_engine.Worker, tuple[str, Parts]] = {}


class Transport:
    """Submits tasks to a Dask client and receives their results. The engine calls its methods."""

    def __init__(self, client: Any, parts: Parts) -> None:  # noqa: ANN401
        if not hasattr(client, "nthreads") or client.asynchronous:
            raise refusal(f"`client` is {client!r}", "give a distributed.Client that is not asynchronous")
        if client.status != "running":
            raise refusal(f"`client` is {client.status}", "connect a new distributed.Client")
        self._client, self._run = client, uuid.uuid4().hex
        self._parts = _pickled(parts)
        self._uploaded: dict[str, Any] = {}
        self._tickets: dict[Any, int] = {}
        self._done: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._threads, self._counted = 1, -float("inf")

    def threads(self) -> int:
        """At least 1, so that an adaptive cluster with no workers sees work and grows."""
        if time.monotonic() > self._counted + 1:
            with _reaching():
                self._threads, self._counted = max(1, sum(self._client.nthreads().values())), time.monotonic()
        return self._threads

    def upload(self, name: str, data: bytes) -> None:
        """Sends once the data that many tasks need.

        It goes as a task's result, which Dask recomputes if its worker dies. Data sent by `scatter` would be lost.
        """
        with _reaching():
            self._uploaded[name] = self._client.submit(bytes, data, key=f"posgame-data-{self._run}-{name}")

    def send(self, ticket: int, request: bytes, digests: Collection[str]) -> None:
        if "parts" not in self._uploaded:
            self.upload("parts", self._parts)
        needs = self._uploaded["parts"], {digest: self._uploaded[digest] for digest in digests}
        key = f"posgame-{self._run}-{ticket}"
        with _reaching():
            future = self._client.submit(_run_task, _engine.VERSION, self._run, request, *needs, key=key)
        self._tickets[future] = ticket
        future.add_done_callback(self._done.put)

    def receive(self, seconds: float) -> list[tuple[int, bytes]]:
        futures: list[Any] = []
        with suppress(queue.Empty):
            while True:
                futures.append(self._done.get(block=not futures, timeout=seconds))
        with _reaching():
            replies = self._client.gather(futures) if futures else []
        return [(self._tickets.pop(future), reply) for future, reply in zip(futures, replies, strict=True)]

    def close(self) -> None:
        """Frees the workers of a run that was cut short, if they can still be reached."""
        if self._tickets:
            with suppress(Exception):
                self._client.cancel(list(self._tickets))
                self._client.run(_stop, self._run, on_error="ignore", callback_timeout=5)


@contextmanager
def _reaching() -> Iterator[None]:
    """Turns a failed call to the cluster, which can go down at any time, into an `Error`."""
    try:
        yield
    except Error:
        raise
    except Exception as failure:
        remedy = "the finished trials are saved, and the same call resumes"
        raise Error(f"error: the cluster failed: {failure!r}\nhelp: {remedy}") from failure


def _pickled(parts: Parts) -> bytes:
    """Includes the code of the user's own modules, which a worker may lack or have in another version."""
    import cloudpickle

    names = {name for code in parts for name in code.modules} - cloudpickle.list_registry_pickle_by_value()
    modules = [sys.modules[name] for name in names if name in sys.modules]
    try:
        for module in modules:
            cloudpickle.register_pickle_by_value(module)
        return bytes(cloudpickle.dumps(parts))
    except (TypeError, pickle.PicklingError) as failure:
        raise refusal(f"your code cannot be sent to the workers: {failure}", "keep that out of its reach") from None
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)


def _run_task(version: str, run: str, request: bytes, pickled: bytes, boards: dict[str, bytes]) -> bytes:
    if version != _engine.VERSION:
        raise Error(f"error: a worker has posgame {_engine.VERSION}, not {version}\nhelp: install the same on all")
    parts = pickle.loads(pickled)
    worker = _engine.Worker(parts)
    _running[worker] = run, parts
    try:
        return worker.run_task(request, boards)
    finally:
        del _running[worker]


def _stop(run: str) -> None:
    for worker, (name, parts) in _running.copy().items():
        if name == run:
            worker.stop()
            parts.interrupt()
