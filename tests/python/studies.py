"""A config with every kind of work, and what it means for two results to be the same."""

import time

import networkx as nx
from polars.testing import assert_frame_equal

import posgame

TABLES = ["win_rates", "thresholds", "probes", "hitting_times", "coincidences", "bounds", "games", "hits"]
TABLES += ["scores", "trajectories", "points", "pooled_win_rates"]
MIXED = {
    "seed": 5,
    "game": ["connectivity", "min-degree"],
    "n": 40,
    "trials": 40,
    "experiments": [
        {"name": "unplayed", "b": [8, 11], "board": ["complete", "gnp"], "p": "exp(-1/9)", "trials": 300},
        {"name": "played", "b": [5, 9], "maker": "danger", "breaker": ["random", "levelling"]},
        {"name": "races", "game": "box", "n": 4, "k": 2, "rules": ["strong", "waiter-client"]},
        {"name": "searched", "measure": "threshold", "maker": ["random", "danger"]},
        {"name": "over p", "measure": "threshold", "over": "p", "board": "gnp", "maker": "danger", "n": 20},
        {"name": "times", "measure": "hitting-time", "k": [1, 2], "n": 30},
        {"name": "scored", "measure": "score", "score": "triangles", "maker": "greedy", "precision": 0.05},
        {"name": "tracked", "measure": "trajectory", "track": ["components", "breaker.max-degree"], "n": 12},
    ],
}
OWN_PARTS = {
    "boards": {"cloud": lambda rng, n, r: nx.random_geometric_graph(n, r, seed=rng)},
    "goals": {"spanned": lambda graph: nx.is_connected(graph)},
    "scores": {"transitivity": nx.transitivity},
}
OWN_CONFIG = {
    "n": 8,
    "game": "spanned",
    "board": "cloud(r=0.8)",
    "trials": 20,
    "experiments": [
        {"maker": ["random", "mcts(playouts=5)"]},
        {"measure": "threshold", "board": "cloud(r=r)", "over": "r", "within": [0.1, 1.5], "b": 0},
        {"measure": "hitting-time"},
        {"measure": "score", "score": "transitivity"},
        {"measure": "trajectory", "track": "transitivity"},
    ],
}


def assert_same(one: posgame.Results, other: posgame.Results) -> None:
    for table in TABLES:
        assert_frame_equal(getattr(one, table), getattr(other, table), check_exact=True)


def wait_until(condition, seconds=300):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def slow_on_workers(seconds):
    """A strategy that keeps a Dask worker's thread busy for so long in each game, and uses no CPU for that."""

    class Slow:
        def play(self, turn):
            import time

            from distributed.worker import thread_state

            if turn.round == 1 and hasattr(thread_state, "key"):
                time.sleep(seconds)
            turn.finish_at_random()

    return Slow
