"""Sends the engine's tasks to the workers of a Dask cluster, and collects their results.

A task's result depends only on the bytes sent, so Dask may run it again if a worker is lost.
"""

import operator
import pickle
import pkgutil
import queue
import sys
import time
import uuid
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from posgame import _dask_worker
from posgame._dask_worker import Data
from posgame._errors import Error, refusal
from posgame._parts import Parts

# Data of up to so many bytes goes along with each task that needs it.
_MOST_INLINE = 16_000
# The bytes of replies that the engine unpacks at once.
_MOST_RECEIVED = 4_000_000
# Dask gives a task up when a few workers have died with it. Time limits do that to good tasks too, so it is sent again.
_MOST_ATTEMPTS = 3
_RESUMES = "the finished trials are saved, and the same call resumes"


class _Task(NamedTuple):
    ticket: int
    request: bytes
    boards: Collection[str]
    is_awaited: bool
    attempt: int = 1


class Transport:
    """Submits tasks to a Dask client and receives their results. The engine calls its methods.

    No task depends on another. Dask would send such a task only to the workers that hold what it needs.
    """

    def __init__(self, client: Any, parts: Parts, notify: Callable[[str], None]) -> None:  # noqa: ANN401
        if not hasattr(client, "nthreads") or client.asynchronous:
            raise refusal(f"`client` is {client!r}", "give a distributed.Client that is not asynchronous")
        if client.status != "running":
            raise refusal(f"`client` is {client.status}", "connect a new distributed.Client")
        self._client, self._run = client, uuid.uuid4().hex
        self._notify = notify
        self._parts = _pickled(parts)
        self._python = _dask_worker.python_version() if list(parts) else None
        self._data: dict[str, Data] = {}
        self._futures: dict[int, Any] = {}
        self._done: queue.SimpleQueue[tuple[_Task, bytes | BaseException]] = queue.SimpleQueue()
        self._threads: int | None = None
        self._counted = -float("inf")

    def threads(self) -> int:
        """At least 1, so that an adaptive cluster with no workers sees work and grows."""
        if time.monotonic() > self._counted + 1:
            with _reaching():
                threads = sum(self._client.nthreads().values())
            if threads == 0 and self._threads != 0:
                self._notify("The cluster has no workers at the moment. The run waits for some.")
            self._threads, self._counted = threads, time.monotonic()
        return self._threads or 1

    def upload(self, name: str, data: bytes) -> None:
        """Large data is left with the scheduler, which outlives the workers. Each fetches it when it first needs it."""
        if len(data) <= _MOST_INLINE:
            self._data[name] = data
            return
        self._data[name] = dataset = f"posgame-{self._run}-{name}"
        with _reaching():
            self._client.publish_dataset(data, name=dataset)

    def send(self, tasks: Sequence[tuple[Any, ...]]) -> None:
        if "parts" not in self._data:
            self.upload("parts", self._parts)
        named = [_Task(*task) for task in tasks]
        for is_awaited in (True, False):
            if some := [task for task in named if task.is_awaited == is_awaited]:
                self._submit(some, is_awaited)

    def _submit(self, tasks: Sequence[_Task], is_awaited: bool) -> None:
        from dask.task_spec import Task

        # The function goes by name. A worker that lacks it then fails the task, and does not lose its connection.
        function = Task(None, pkgutil.resolve_name, f"{_dask_worker.__name__}:{_dask_worker.run_task.__name__}")
        common = function, _dask_worker.build(), self._run, self._python, self._data["parts"]
        calls = [(*common, task.request, {name: self._data[name] for name in task.boards}) for task in tasks]
        # Dask expects all tasks of one name to take as long as the latest, and those of a search are often short.
        name = "posgame-round" if is_awaited else "posgame-trials"
        keys = [f"{name}-{self._run}-{task.ticket}-{task.attempt}" for task in tasks]
        with _reaching():
            options = {"key": keys, "pure": False, "priority": int(is_awaited), "fifo_timeout": "0 ms"}
            futures = self._client.map(operator.call, *zip(*calls, strict=True), **options)
            for task, future in zip(tasks, futures, strict=True):
                self._futures[task.ticket] = future
                self._client.loop.add_callback(self._fetch, task, future)

    async def _fetch(self, task: _Task, future: Any) -> None:  # noqa: ANN401
        """It runs on the client's event loop, so the engine goes on saving while a worker is gone or cut off."""
        try:
            self._done.put((task, await future))
        except BaseException as failure:
            self._done.put((task, failure))

    def receive(self, seconds: float) -> list[tuple[int, bytes]]:
        replies: list[tuple[int, bytes]] = []
        size = 0
        with suppress(queue.Empty):
            while size < _MOST_RECEIVED:
                task, reply = self._done.get(block=not replies, timeout=seconds)
                if isinstance(reply, bytes):
                    del self._futures[task.ticket]
                    replies.append((task.ticket, reply))
                    size += len(reply)
                elif replies:
                    # These are stored first, in case the failure ends the run.
                    self._done.put((task, reply))
                    break
                else:
                    self._recover(task, reply)
        return replies

    def _recover(self, task: _Task, failure: BaseException) -> None:
        """Sends a task again if its workers died. Any other failure ends the run."""
        from distributed import KilledWorker

        if isinstance(failure, KilledWorker) and task.attempt < _MOST_ATTEMPTS:
            self.send([task._replace(attempt=task.attempt + 1)])
        elif isinstance(failure, KilledWorker):
            remedy = f"give the workers more memory or a longer time limit; {_RESUMES}"
            raise Error(f"error: one worker after another died with the same trials\nhelp: {remedy}") from failure
        elif isinstance(failure, ImportError | AttributeError) and "posgame" in str(failure):
            remedy = f"install posgame {_dask_worker.build()} on every worker"
            raise Error(f"error: a worker has another version of posgame, or none\nhelp: {remedy}") from failure
        elif isinstance(failure, Error):
            raise failure
        else:
            raise _failed(failure) from failure

    def close(self) -> None:
        """Frees the scheduler's memory, and the workers of a run that was cut short, if they can still be reached."""
        with suppress(Exception):
            if self._futures:
                self._client.cancel(list(self._futures.values()))
                self._client.run(_dask_worker.stop, self._run, on_error="ignore", callback_timeout=5)
        with suppress(Exception):
            for dataset in (data for data in self._data.values() if isinstance(data, str)):
                self._client.unpublish_dataset(dataset)
        self._futures.clear()


def _failed(failure: BaseException) -> Error:
    return Error(f"error: the cluster failed: {failure!r}\nhelp: {_RESUMES}")


@contextmanager
def _reaching() -> Iterator[None]:
    """Turns a failed call to the cluster, which can go down at any time, into an `Error`."""
    try:
        yield
    except Exception as failure:
        raise _failed(failure) from failure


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
