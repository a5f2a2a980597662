"""A scheduler in this network namespace and workers in another. scripts/cluster-test runs it."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import dask
import networkx as nx
from distributed import Client, LocalCluster

import posgame
from studies import MIXED, assert_same, slow_on_workers, wait_until

# A connection that is silent for so many seconds counts as lost. Dask's default is 30.
TIMEOUT = 12
SETTINGS = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__TCP": f"{TIMEOUT}s"}
# The board is too large to go along with each task.
SLOW = {"game": "triangle", "board": nx.complete_graph(70), "n": None, "maker": "slow", "trials": 2500}
CONFIG = MIXED | {"experiments": [*MIXED["experiments"], SLOW]}
OPTIONS = {"strategies": {"slow": slow_on_workers(0.05)}, "quiet": True}


def start_worker(client):
    """It sees an empty disk in place of the client's directory, and does not have the client's modules."""
    known, hidden = set(client.nthreads()), 'mount -t tmpfs none "$PWD" && cd "$PWD" && exec "$@"'
    worker = ["dask", "worker", client.scheduler.address, "--nthreads", "1", "--no-nanny", "--no-dashboard"]
    environment = os.environ | SETTINGS | {"PYTHONPATH": ""}
    line = ["ip", "netns", "exec", sys.argv[1], "sh", "-c", hidden, "sh", *worker]
    process = subprocess.Popen(line, env=environment, stderr=subprocess.DEVNULL)
    (address,) = wait_until(lambda: set(client.nthreads()) - known)
    wait_until(lambda: client.run(lambda dask_worker: dask_worker.state.executed_count, workers=[address])[address])
    assert not client.run(os.path.exists, Path("local").absolute(), workers=[address])[address]
    return process


def cut_link(seconds):
    subprocess.run(["ip", "-n", sys.argv[1], "link", "set", "cable", "down"], check=True)
    time.sleep(seconds)
    subprocess.run(["ip", "-n", sys.argv[1], "link", "set", "cable", "up"], check=True)


local = posgame.run(CONFIG, "local", **OPTIONS)
dask.config.set({"distributed.comm.timeouts.tcp": f"{TIMEOUT}s"})
with (
    ThreadPoolExecutor() as background,
    LocalCluster(n_workers=0, host="192.0.2.1", dashboard_address=None) as cluster,
    Client(cluster) as client,
):
    run = background.submit(posgame.run, CONFIG, "remote", client=client, **OPTIONS)
    workers = [start_worker(client) for _ in range(3)]
    workers[0].send_signal(signal.SIGKILL)
    wait_until(lambda: len(client.nthreads()) == 2)
    print("A worker was killed.")
    cut_link(TIMEOUT / 3)
    time.sleep(3)
    assert len(client.nthreads()) == 2
    print("The link was cut briefly, and the other two went on.")
    cut_link(3 * TIMEOUT)
    wait_until(lambda: not client.nthreads())
    print("The link was cut until both were lost.")
    assert not run.done(), run.exception()
    workers += [start_worker(client) for _ in range(2)]
    assert_same(local, run.result(timeout=600))
    assert client.list_datasets() == ()
print("Two new workers finished the run, with the tables of a local one.")
