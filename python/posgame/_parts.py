"""All that a user brings to a run: strategies, boards, goals and scores."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from posgame._errors import Error, refusal
from posgame._functions import Board, Goal, Score
from posgame._strategy import Entry
from posgame._user_code import UserCode

Functions = Mapping[str, Callable[..., Any]]
_Code = TypeVar("_Code", bound=UserCode)


@dataclass(frozen=True)
class Given:
    """The arguments of `run` or `load`."""

    strategies: Mapping[str, type] | None = None
    boards: Functions | None = None
    goals: Functions | None = None
    scores: Functions | None = None


class Parts:
    """The same, as the engine reads them."""

    def __init__(self, given: Given) -> None:
        self.strategies = _entries("strategies", "{'mine': Mine}", Entry, given.strategies)
        self.boards = _entries("boards", "{'mine': mine}", Board, given.boards)
        self.goals = _entries("goals", "{'mine': mine}", Goal, given.goals)
        self.scores = _entries("scores", "{'mine': mine}", Score, given.scores)

    def __iter__(self) -> Iterator[UserCode]:
        return iter([*self.strategies, *self.goals, *self.scores, *self.boards])

    def name_elements(self, originals: Callable[[], Mapping[str, Mapping[str, Hashable]]]) -> None:
        """Tells the goals and scores what the labels of each board file stand for."""
        if functions := [*self.goals, *self.scores]:
            found = originals()
            for function in functions:
                function.originals = found

    def interrupt(self) -> None:
        for code in self:
            code.interrupt()


def _entries(argument: str, example: str, entry: Callable[[str, Any], _Code], named: Functions | None) -> list[_Code]:
    if not isinstance(named, Mapping | None):
        raise refusal(f"`{argument}` is not a dict", f"give each a name, as in {argument}={example}")
    return [entry(name, code) for name, code in (named or {}).items()]


@contextmanager
def parts_of(given: Given) -> Iterator[Parts]:
    """If one of the parts raises inside the block, its exception becomes the `Error`'s cause."""
    parts = Parts(given)
    try:
        yield parts
    except Error as error:
        raise error from next((code.failure for code in parts if isinstance(code.failure, Exception)), None)
