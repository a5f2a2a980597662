"""Strategies in Python."""

import os
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import posgame
from posgame import Turn
from studies import assert_same

DUEL = {"game": "connectivity", "n": 20, "b": 6, "breaker": "mine", "trials": 30}


class Pounce:
    def __init__(self, width: int = 1) -> None:
        self.width = width

    def play(self, turn: Turn) -> None:
        targets = np.flatnonzero(turn.opponent_degrees == 0)
        for v in targets[np.argsort(turn.free_degrees[targets], kind="stable")][: self.width]:
            for u in turn.rng.permutation(turn.free_neighbors(v))[: turn.left]:
                turn.claim((u, v))
        turn.finish_at_random()


class Lowest:
    def play(self, turn: Turn) -> None:
        for element in turn.free_elements()[: turn.left]:
            assert turn.is_free(element)
            turn.claim(element)
            assert not turn.is_free(element)

    offer = play

    def choose(self, turn: Turn) -> None:
        turn.claim(min(turn.offered.tolist()))


def test_a_strategy_may_have_the_name_of_a_later_built_in(tmp_path: Path) -> None:
    config = DUEL | {"breaker": "tiles", "maker": "danger", "b": 7}
    own = posgame.run(config, tmp_path / "out", strategies={"tiles": Lowest}).win_rates.row(0, named=True)
    built_in = posgame.run(config, tmp_path / "out").win_rates.row(0, named=True)
    assert own["cell"] != built_in["cell"]
    assert "built-in" not in own["revision"]
    with pytest.raises(posgame.InputError, match="is taken"):
        posgame.run(config, tmp_path / "taken", strategies={"levelling": Lowest})


def test_a_strategy_plays_reproducibly_with_its_options(tmp_path: Path) -> None:
    config = DUEL | {"breaker": ["random", "mine", "mine(width=3)"], "b": 4, "trials": 100}
    results = posgame.run(config, tmp_path / "one", strategies={"mine": Pounce}, threads=1)
    assert_same(results, posgame.run(config, tmp_path / "three", strategies={"mine": Pounce}, threads=3))
    rates = dict(results.win_rates.select("breaker", "win_rate").rows())
    assert max(rates["mine"], rates["mine(width=3)"]) < rates["random"] - 0.2
    cell = results.games.filter(breaker="mine")["cell"][0]
    assert len({frozenset(results.replay(cell, trial).breaker.edges(data="order")) for trial in range(3)}) == 3
    with pytest.raises(posgame.InputError, match="not registered"):
        posgame.load(tmp_path / "one").replay(cell, 0)


def test_a_turn_shows_the_position(tmp_path: Path) -> None:
    class Witness:
        def __init__(self) -> None:
            self.own: Counter[int] = Counter()
            self.other: Counter[int] = Counter()

        def play(self, turn: Turn) -> None:
            assert (turn.seat, turn.n, turn.a, turn.b) == ("breaker", 20, 1, 6)
            self.other.update(turn.opponent_last.ravel().tolist())
            assert turn.opponent_degrees.tolist() == [self.other[v] for v in range(20)]
            assert turn.degrees.tolist() == [self.own[v] for v in range(20)]
            assert turn.free_degrees.tolist() == np.bincount(turn.free_elements().ravel(), minlength=20).tolist()
            for edge in turn.rng.permutation(turn.free_elements())[: turn.left]:
                turn.claim(edge)
                self.own.update(edge.tolist())

    assert len(posgame.run(DUEL, tmp_path, strategies={"mine": Witness}).games) == 30


@pytest.mark.parametrize("board", [{"game": "triangle", "n": 7}, {"board": [[0, 2], [3, 4, 5], [1, 6]]}])
@pytest.mark.parametrize("rules", ["maker-breaker", "waiter-client", "client-waiter"])
def test_every_kind_of_move(board: dict[str, object], rules: str, tmp_path: Path) -> None:
    config = board | {"rules": rules, "maker": "mine", "breaker": "mine", "trials": 1}
    results = posgame.run(config, tmp_path, strategies={"mine": Lowest})
    game = results.replay(results.games["cell"][0], 0)
    if "board" in board:
        assert (sorted(game.maker), sorted(game.breaker)[0], game.winner != "draw") == ([0, 2], 1, True)
    else:
        assert game.maker.has_edge(0, 1) and game.breaker.has_edge(0, 2)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (lambda turn: [turn.claim(edge) for edge in turn.opponent_last], "claimed edge .* not free at line"),
        (lambda turn: [turn.claim(edge) for edge in turn.free_elements()], "one too many"),
        (lambda turn: turn.claim((0, 20)), "no vertex 20"),
        (lambda turn: turn.claim(3), "a pair of vertices"),
        (lambda turn: None, "stopped with 6 more to claim"),
        (lambda turn: sys.exit(), "raised SystemExit"),
    ],
)
def test_the_referee_refuses(move: object, message: str, tmp_path: Path) -> None:
    with pytest.raises(posgame.Error, match=f"`mine`, in move 1, .*{message}.*trial"):
        posgame.run(DUEL, tmp_path, strategies={"mine": type("Cheat", (), {"play": staticmethod(move)})})


def test_an_exception_is_the_cause_and_a_turn_ends_with_its_move(tmp_path: Path) -> None:
    class Broken:
        def play(self, turn: Turn) -> None:
            raise KeyError(turn)

    with pytest.raises(posgame.Error, match="raised KeyError.*test_strategies.py") as raised:
        posgame.run(DUEL, tmp_path, strategies={"mine": Broken})
    with pytest.raises(posgame.Error, match="only during the move"):
        raised.value.__cause__.args[0].finish_at_random()


@pytest.mark.parametrize("strategies", [{"mine": Pounce()}, {"mine": int}, {"Mine": Lowest}, {"random": Lowest}])
def test_what_is_no_strategy_is_refused(strategies: dict[str, type], tmp_path: Path) -> None:
    with pytest.raises(posgame.InputError, match="class|name"):
        posgame.run(DUEL, tmp_path, strategies=strategies)


SOURCE = """
import dataclasses, functools, sys, numpy as np, posgame, aide
WEIGHTS, WORDS = np.array([1, 2]), {"x", "y", "z"}
@functools.cache
def choice(n): return n // 2
class Base:
    @property
    def depth(self): return 10
@dataclasses.dataclass
class Mine(Base):
    width: int = 3
    def play(self, turn):
        [choice(turn.n), WEIGHTS, WORDS, self.depth, aide.hint()]  # A comment.
        turn.finish_at_random()
UNUSED = 5
config = {"game": "connectivity", "n": 5, "maker": "mine", "trials": 1}
print(posgame.run(config, strategies={"mine": Mine}).games["cell"][0])
"""


def test_an_edit_makes_a_new_cell_if_it_can_change_the_play(tmp_path: Path) -> None:
    def cell(old: str = "", new: str = "") -> str:
        for name, text in [("mine.py", SOURCE), ("aide.py", "def hint(): return 77")]:
            (tmp_path / name).write_text(text.replace(old, new))
        return subprocess.check_output([sys.executable, "-B", "mine.py"], cwd=tmp_path, encoding="utf-8")

    first = cell()
    assert first == cell("# A comment.", "\n\n") == cell("UNUSED = 5", "UNUSED = 6")
    edits = [("turn.n)", "turn.a)"), ("[1, 2]", "[1, 3]"), ("// 2", "// 3"), ("10", "11"), ("= 3", "= 4"), ("77", "78")]
    assert len({first, *(cell(*edit) for edit in edits)}) == 1 + len(edits)


def test_ctrl_c_ends_a_move_that_never_would(tmp_path: Path) -> None:
    class Stuck:
        def play(self, turn: Turn) -> None:
            os.kill(os.getpid(), signal.SIGINT)
            while True:
                pass

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        posgame.run(DUEL | {"trials": 1}, tmp_path, strategies={"mine": Stuck})
    signal.signal(signal.SIGINT, before)
