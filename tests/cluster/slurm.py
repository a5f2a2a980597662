"""`posgame slurm` and dask-jobqueue on a real Slurm of one node. scripts/cluster-test runs it."""

import json
import re
import subprocess
from pathlib import Path

from dask_jobqueue import SLURMCluster
from distributed import Client

import posgame
from studies import MIXED, assert_same, slow_on_workers, wait_until


def shell(line):
    return subprocess.run(line, shell=True, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def jobs(name, states):
    return shell(f"squeue --noheader --array --format %i --name {name} --states {states}").split()


def wait_for_the_report():
    """Returns the most shards that ran at once."""
    running = []
    wait_until(lambda: running.append(len(jobs("posgame", "running"))) or not jobs("posgame-report", "pending,running"))
    assert not jobs("posgame,posgame-report", "failed,cancelled,out_of_memory")
    return max(running)


def throttle_and_requeue():
    long = {"game": "connectivity", "n": 1000, "b": 140, "maker": "danger", "breaker": "levelling", "trials": 15_000}
    Path("lab.yaml").write_text(json.dumps(MIXED | {"experiments": [*MIXED["experiments"], long]}))
    print(shell("posgame slurm lab.yaml --shards 5 --throttle 2 -- --cpus-per-task 1 --mem 500M"), end="")
    victim = wait_until(lambda: jobs("posgame", "running"))[0]
    log = Path(f"data/lab-logs/{victim}.log")
    wait_until(lambda: list(Path("data/lab/games").glob(f"*-{victim.split('_')[1]}.parquet")))
    shell(f"scontrol requeue {victim}")
    assert wait_for_the_report() == 2
    assert "the same command resumes" in log.read_text() and "is in" in log.read_text()
    assert Path("data/lab/report.html").exists()
    assert_same(posgame.load("data/lab"), posgame.run("lab.yaml", "local", quiet=True))
    print("Two shards ran at a time, one was requeued, and the tables are those of a local run.")


def memory():
    """A game takes about 1.3 GB. The login shell may not map that much, and a job has room for one game of its four."""
    config = {"game": "connectivity", "n": 100_000, "b": 0, "method": "explicit", "maker": "danger", "trials": 8}
    Path("large.yaml").write_text(json.dumps(config))
    shell("ulimit -v 1000000; ! posgame check large.yaml 2>&1; posgame slurm large.yaml --shards 1 -- -c 4 --mem 2500")
    wait_for_the_report()
    assert_same(posgame.load("data/large"), posgame.run("large.yaml", "local-large", quiet=True))
    for options in ["-c 4 --mem 2500", "-c 4 --mem-per-cpu 625"]:
        shell(f"sbatch --wait --output check.log {options} --wrap 'posgame check large.yaml --out none'")
        assert re.search(r"on 1 thread, .* of 2\.1 GB allowed", Path("check.log").read_text())
    print("A job kept to its --mem, whatever the login shell's limit.")


def jobqueue():
    slow = {"game": "triangle", "n": 9, "maker": "slow", "trials": 12_000}
    config = MIXED | {"experiments": [*MIXED["experiments"], slow]}
    options = {"strategies": {"slow": slow_on_workers(0.05)}, "quiet": True}
    cluster = SLURMCluster(
        cores=2,
        processes=1,
        memory="2GB",
        walltime="00:01:00",
        job_extra_directives=["--begin=now+15"],
        scheduler_options={"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"},
        worker_extra_args=["--host", "127.0.0.1"],
    )
    with cluster, Client(cluster) as client:
        cluster.adapt(minimum_jobs=0, maximum_jobs=2)
        results = posgame.run(config, "dask", client=client, **options)
        wait_until(lambda: not jobs("dask-worker", "pending,running"))
    assert len(jobs("dask-worker", "timeout")) >= 2
    assert_same(results, posgame.run(config, "local-dask", **options))
    print("Workers came late, ran out of time and were replaced, and the tables are those of a local run.")


wait_until(lambda: "idle" in subprocess.getoutput("sinfo --noheader --format %t"), seconds=60)
throttle_and_requeue()
memory()
jobqueue()
