"""A cluster of separate processes on this machine, which cannot see the client's files."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import Mock

import dask
import networkx as nx
import pytest
from distributed import Client, LocalCluster, get_task_stream

import posgame
from studies import MIXED, OWN_CONFIG, OWN_PARTS, assert_same, slow_on_workers, wait_until


@pytest.fixture(scope="module")
def client(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Client]:
    """Without work stealing, a task stays where it was first sent."""
    with (
        dask.config.set({"distributed.scheduler.work-stealing": False}),
        local_cluster(tmp_path_factory.mktemp("workers"), n_workers=2) as cluster,
        Client(cluster) as client,
    ):
        yield client


def local_cluster(scratch, **options):
    options |= {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": scratch}
    return LocalCluster(threads_per_worker=1, **options)


def test_a_cluster_gives_the_tables_of_a_local_run(
    client: Client, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    # The workers have neither this working directory nor this import path.
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    Path("game.pg").write_text(
        "#positions\na b c d e f\n#times\n1 2 3 4\n#blackturns\n1 3 4\n#blackwins\na b\nc d\n#whitewins\ne\n"
        "#firstmoves\na c\n"
    )
    Path("clients_own.py").write_text(
        "def pick(turn): return turn.rng.choice(turn.free_elements())\n"
        "class Mine:\n    def play(self, turn): turn.claim(pick(turn))\n"
    )
    files = [
        {"game": "shannon", "board": nx.MultiGraph([*nx.grid_2d_graph(3, 3).edges] * 2), "terminals": "0_0 2_2"},
        {"game": "hypergraph", "board": [[1, 2], [2, 3, 4], [4, 5]], "maker": ["random", "mine"]},
        {"game": "hypergraph", "file": "game.pg"},
        {"game": "colouring", "k": 3, "board": nx.petersen_graph(), "maker": "activation"},
        {"game": "domination", "transversal": True, "board": nx.petersen_graph(), "keep": 0.9, "maker": "mine"},
        {"game": "tree", "h": "random", "board": nx.complete_graph(6), "rules": "walker-breaker", "a": 3},
        {"game": "directed-cycle", "board": nx.petersen_graph(), "rules": ["orientation", "maker-breaker"]},
        {"game": "triangle", "board": nx.complete_graph(6), "rules": "saturation", "measure": "score"},
        {"game": "box", "sizes": "2 3 5"},
    ]
    config = MIXED | {"experiments": MIXED["experiments"] + [one | {"n": None} for one in files]}
    strategies = {"mine": __import__("clients_own").Mine}
    local = posgame.run(config, "local", strategies=strategies)
    assert_same(local, posgame.run(config, "cluster", strategies=strategies, client=client))


def test_a_failure_on_a_worker_is_raised_on_the_client(client: Client, tmp_path: Path) -> None:
    class Broken:
        def play(self, turn: posgame.Turn) -> None:
            raise KeyError(os.getpid())

    config = {"game": "connectivity", "n": 9, "maker": "mine"}
    with pytest.raises(posgame.Error, match=r"^error: `mine`, in move 1, raised KeyError") as raised:
        posgame.run(config, tmp_path, strategies={"mine": Broken}, client=client)
    assert f"KeyError({os.getpid()})" not in str(raised.value)


def test_a_closed_client_is_refused(client: Client, tmp_path: Path) -> None:
    closed = Client(client.scheduler.address, set_as_default=False)
    closed.close()
    with pytest.raises(posgame.InputError, match="`client` is closed"):
        posgame.run(MIXED, tmp_path / "out", client=closed)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("call", ["nthreads", "map"])
def test_a_lost_connection_is_a_posgame_error(
    client: Client, call: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(client, call, Mock(side_effect=ConnectionResetError))
    with pytest.raises(posgame.Error, match="the cluster failed: ConnectionResetError"):
        posgame.run(MIXED, tmp_path, client=client)


def test_a_worker_that_is_killed_halfway_changes_nothing(client: Client, tmp_path: Path) -> None:
    board = {"game": "connectivity", "board": nx.complete_graph(120), "maker": "danger", "breaker": "levelling"}
    config = board | {"experiments": [{"b": [15, 25], "trials": 12000}, {"measure": "threshold"}]}
    workers = client.run(os.getpid)
    victim, killed = next(iter(workers)), threading.Event()

    def kill_when_at_work() -> None:
        def parcels(dask_worker: object) -> int:
            return dask_worker.state.executed_count if dask_worker.state.executing else 0

        start = client.run(lambda dask_worker: dask_worker.state.executed_count)[victim]
        while client.run(parcels, workers=[victim])[victim] < start + 5:
            time.sleep(0.02)
        os.kill(workers[victim], signal.SIGKILL)
        killed.set()

    threading.Thread(target=kill_when_at_work, daemon=True).start()
    results = posgame.run(config, tmp_path / "cluster", client=client)
    assert killed.is_set()
    assert_same(results, posgame.run(config, tmp_path / "local"))


def test_boards_goals_and_scores_in_python_give_the_tables_of_a_local_run(client: Client, tmp_path: Path) -> None:
    local = posgame.run(OWN_CONFIG, tmp_path / "local", quiet=True, **OWN_PARTS)
    assert_same(local, posgame.run(OWN_CONFIG, tmp_path / "remote", client=client, quiet=True, **OWN_PARTS))
    config = {"measure": "score", "score": "corner", "board": nx.grid_2d_graph(3, 3), "b": 0}
    scores = {"corner": lambda graph: graph.degree[0, 0]}
    assert posgame.run(config, tmp_path / "labelled", client=client, scores=scores).scores["mean"][0] == 2


def slow_games(seconds, trials):
    """The arguments of a run that takes a worker `seconds` a game, and far longer than its estimate says."""
    config = {"game": "triangle", "n": 5, "maker": "slow", "trials": trials}
    return {"config": config, "strategies": {"slow": slow_on_workers(seconds)}}


def test_the_first_tasks_go_to_all_workers(client, tmp_path):
    class Meets:
        """Its games end only once two processes are playing."""

        def play(self, turn):
            Path(tmp_path, f"{os.getpid()}.here").touch()
            wait_until(lambda: len(list(tmp_path.glob("*.here"))) == 2, seconds=60)
            turn.finish_at_random()

    config = {"game": "triangle", "n": 5, "maker": "meets", "trials": 10}
    assert len(posgame.run(config, tmp_path / "out", strategies={"meets": Meets}, client=client).games) == 10


def test_an_adaptive_cluster_grows_to_its_maximum_and_shrinks(tmp_path, capsys):
    with local_cluster(tmp_path, n_workers=0) as cluster, Client(cluster) as client:
        cluster.adapt(minimum=0, maximum=3, interval="200ms")
        with get_task_stream(client) as stream:
            results = posgame.run(out=tmp_path / "cluster", client=client, **slow_games(0.05, 800))
        assert capsys.readouterr().err.count("has no workers") == 1
        assert len({task["worker"] for task in stream.data}) >= 3
        wait_until(lambda: not client.nthreads())
    assert_same(results, posgame.run(out=tmp_path / "local", **slow_games(0.05, 800)))


def test_a_task_that_dask_gives_up_is_sent_again_but_not_for_ever(tmp_path):
    class Fatal:
        def __init__(self, deaths=0):
            self.deaths = deaths

        def play(self, turn):
            with Path(tmp_path, f"deaths-{self.deaths}").open("a") as deaths:
                if deaths.tell() < self.deaths:
                    print(file=deaths, flush=True)
                    os._exit(1)
            turn.finish_at_random()

    def run(deaths):
        config = {"game": "triangle", "n": 5, "maker": f"fatal(deaths={deaths})", "trials": 1}
        return posgame.run(config, tmp_path / "out", strategies={"fatal": Fatal}, client=client)

    with (
        local_cluster(tmp_path, n_workers=1, scheduler_kwargs={"allowed_failures": 0}) as cluster,
        Client(cluster) as client,
    ):
        assert len(run(deaths=2).games) == 1
        with pytest.raises(posgame.Error, match="one worker after another died"):
            run(deaths=3)


def test_a_large_board_is_fetched_from_the_scheduler_and_then_removed(client, tmp_path):
    config = {"game": "triangle", "board": nx.complete_graph(100), "maker": "star", "trials": 20}
    client.run(lambda: posgame._dask_worker._download.cache_clear())
    assert_same(posgame.run(config, tmp_path / "cluster", client=client), posgame.run(config, tmp_path / "local"))
    assert any(client.run(lambda: posgame._dask_worker._download.cache_info().misses).values())
    assert client.list_datasets() == ()


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("build", lambda: "0.0.1", r"a worker on .* has posgame 0\.0\.1, and the client has \d"),
        ("python_version", lambda: "3.99", r"a worker on .* has Python 3\.99"),
        (None, None, "a worker has another version of posgame, or none"),
    ],
    ids=["another build", "another Python", "no such module"],
)
def test_a_worker_with_another_version_is_named(client, name, value, message, tmp_path):
    def change():
        posgame.patches = pytest.MonkeyPatch()
        if name:
            posgame.patches.setattr(posgame._dask_worker, name, value)
        else:
            posgame.patches.setitem(sys.modules, "posgame._dask_worker", None)

    client.run(change)
    try:
        with pytest.raises(posgame.Error, match=message):
            posgame.run(out=tmp_path, client=client, **slow_games(0, 1))
    finally:
        client.run(lambda: posgame.patches.undo())


def test_a_library_from_a_module_system_is_not_sent_but_asked_for(client, tmp_path, monkeypatch):
    folder = tmp_path / "software/lib/site-packages"
    folder.mkdir(parents=True)
    (folder / "loaded_module.py").write_text("def size(graph): return graph.size()")
    monkeypatch.syspath_prepend(folder)
    library = __import__("loaded_module")
    config, scores = {"measure": "score", "score": "mine", "n": 4}, {"mine": lambda graph: library.size(graph)}
    with pytest.raises(posgame.Error, match="cannot load your code: No module named 'loaded_module'"):
        posgame.run(config, tmp_path / "out", scores=scores, client=client)
