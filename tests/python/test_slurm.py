"""`posgame slurm` and scripts/slurm, with an `sbatch` that runs each job at once."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import posgame
from conftest import ROOT
from studies import MIXED, assert_same

SBATCH = """
import json, os, subprocess, sys
options, script = sys.argv[1 : sys.argv.index("/dev/stdin")], sys.stdin.read()
if os.environ.get("REFUSED") in options:
    sys.exit("sbatch: error: too many jobs")
inherited = [name for name in os.environ if name.startswith(("SLURM_", "SBATCH_"))]
print(json.dumps(options + inherited), file=open("submitted", "a"))
last = options[options.index("--array") + 1].split("-")[1].split("%")[0] if "--array" in options else 0
for task in range(int(last) + 1):
    environment = os.environ | {"SLURM_ARRAY_TASK_ID": str(task)} | json.loads(os.environ.get("ALLOCATION", "{}"))
    subprocess.run(["sh", "-c", script], cwd="/", env=environment, stdout=sys.stderr, check=True)
print(os.environ.get("ANSWER", "41"))
"""


@pytest.fixture(autouse=True)
def login_node(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.pathsep.join([str(tmp_path), str(Path(sys.executable).parent), os.environ["PATH"]]))
    Path("sbatch").write_text(f"#!{sys.executable}{SBATCH}")
    Path("sbatch").chmod(0o755)


def submit(*arguments, program=("posgame", "slurm")):
    return subprocess.run([*program, *arguments], capture_output=True, encoding="utf-8")


def submitted():
    return [json.loads(line) for line in Path("submitted").read_text().splitlines()]


@pytest.mark.parametrize("way", ["command", "script", "binary", "printed"])
def test_an_array_and_its_report_give_the_whole_and_text_stays_text(way, program):
    stem, name = "it's 5%a $HOME\nEND\n", "$(echo x); `y` 'z'"
    Path(f"{stem}.yaml").write_text(json.dumps(MIXED))
    flags = [f"{stem}.yaml", "--shards=3", "--set", f"name={json.dumps(name)}", "--figures", "png", "--", "--time", "5"]
    if way == "printed":
        Path("submit.sh").write_text(submit("--dry-run", *flags).stdout)
        assert not Path("data").exists() and not Path("submitted").exists()
        done = submit(program=["sh", "submit.sh"])
    else:
        programs = {"command": ["posgame", "slurm"], "script": [ROOT / "scripts/slurm"], "binary": [program, "slurm"]}
        done = submit(*flags, program=programs[way])
    assert done.returncode == 0, done.stderr
    assert Path("data", stem, "report.html").exists() and list(Path("data", stem, "figures").glob("*.png"))
    assert_same(posgame.load(f"data/{stem}"), posgame.run(MIXED, overrides={"name": name}))
    array, report = submitted()
    assert {"--requeue", "--time", f"{Path.cwd()}/data/{stem.replace('%', '%%')}-logs/%A_%a.log"} <= set(array)
    assert {"afterany:41", "--time"} <= set(report) and "--clusters" not in report


def test_only_the_array_is_throttled_and_the_report_follows_it_to_its_cluster(monkeypatch):
    Path("lab.yaml").write_text("game: hex\nn: 2")
    inherited = {"SLURM_MEM_PER_NODE": "1", "SLURM_CPUS_PER_TASK": "64", "SBATCH_ARRAY_INX": "0-9"}
    for name, value in (inherited | {"ANSWER": "Your account is maths.\n41;north"}).items():
        monkeypatch.setenv(name, value)
    assert submit("lab.yaml", "--shards", "4", "--throttle", "2").stdout.startswith("Job 41 runs 4 shards")
    array, report = submitted()
    assert "0-3%2" in array and "--array" not in report and not set(inherited) & {*array, *report}
    assert report[-4:] == ["--dependency", "afterany:41", "--clusters", "north"]


@pytest.mark.parametrize(("on_node", "per_task", "threads"), [("", "", 1), ("8", "", 8), ("8", "3", 3)])
def test_the_script_submits_from_outside_a_container_and_passes_on_the_cpus(on_node, per_task, threads, monkeypatch):
    Path("lab.yaml").write_text("game: hex\nn: 2")
    Path("container").write_text(f'#!/bin/sh\necho "$@" >&2\nexec env -i {sys.executable} -m posgame "$@"')
    Path("container").chmod(0o755)
    monkeypatch.setenv("POSGAME", "./container")
    monkeypatch.setenv("ALLOCATION", json.dumps({"SLURM_CPUS_ON_NODE": on_node, "SLURM_CPUS_PER_TASK": per_task}))
    done = submit("lab.yaml", "--shards", "1", program=[ROOT / "scripts/slurm"])
    assert f"--threads {threads} --shard 0/1\n" in done.stderr and Path("data/lab/report.html").exists()


def test_no_report_is_submitted_without_the_number_of_the_array(monkeypatch):
    Path("lab.yaml").write_text("game: hex\nn: 2")
    monkeypatch.setenv("ANSWER", "")
    done = submit("lab.yaml", "--shards", "1")
    assert done.returncode == 1 and "no job number" in done.stderr and len(submitted()) == 1


def test_a_refused_report_leaves_advice(monkeypatch):
    Path("lab.yaml").write_text("game: hex\nn: 2")
    monkeypatch.setenv("REFUSED", "posgame-report")
    done = submit("lab.yaml", "--shards", "1")
    assert done.returncode == 1 and "Job 41 stays in the queue" in done.stderr


def test_a_trial_must_fit_the_job_and_need_not_fit_the_login_node():
    Path("lab.yaml").write_text("{game: connectivity, n: 2e6, method: explicit, maker: danger}")
    assert submit("lab.yaml", "--memory", "100GB", program=["posgame", "check"]).returncode == 2
    for options, status in [("", 0), ("--mem 2t", 0), ("--mem=0", 0), ("--mem 100G", 2), ("--mem=2T --mem=4000", 2)]:
        done = submit("lab.yaml", "--shards", "2", "--dry-run", "--", *options.split())
        assert done.returncode == status and ("raise --mem\n" in done.stderr) == (status == 2)
        assert "--memory" not in done.stdout


@pytest.mark.parametrize(
    "flags",
    [
        *("", "--shards", "--shards 0", "--shards 2 --set game=none", "--shards 2 --time 5", "--shards 2 --out ."),
        *("--shards 2 --figures pdf,jpg", "--shards 2 --throttle 0", "--shards 2 -- --array=0-1%1"),
        *("--shards 2 -- -a 0-3%2", "--shards 2 -- -a0-3", "--shards 2 -- --arr 1", "--shards 2 -- --wrap true"),
        *("--shards 2 -- job.sh", "--shards 2 --memory 16GB -- --mem 1G"),
    ],
)
def test_a_mistake_submits_nothing(flags):
    Path("lab.yaml").write_text(json.dumps(MIXED))
    assert submit("lab.yaml", *flags.split(), program=[ROOT / "scripts/slurm"]).returncode == 2
    assert sorted(path.name for path in Path().iterdir()) == ["lab.yaml", "sbatch"]
