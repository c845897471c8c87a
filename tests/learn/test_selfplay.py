# SPDX-License-Identifier: MIT
"""The Dask example, on real clusters of processes on this machine."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from distributed import Client

SHARDS = 8
COMMAND = [
    *(sys.executable, "-B", Path(__file__).resolve().parents[2] / "examples/selfplay.py"),
    *(f"--shards={SHARDS}", "--games=4", "--variant=amazons-8x8", "--nodes=3000"),
]
pytestmark = pytest.mark.filterwarnings("ignore")  # Dask's own, as a worker dies


def run(folder, *arguments):
    command = [*COMMAND, folder, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def contents(folder):
    found = {}
    for path in folder.glob("*.npz"):
        with np.load(path) as shard:
            found[path.name] = {name: shard[name].tobytes() for name in shard}
    return found


def start_and_wait_for_two_shards(folder, *arguments):
    process = subprocess.Popen([*COMMAND, folder, *arguments], stderr=subprocess.PIPE, text=True)
    assert any(f" 2/{SHARDS} shards" in line for line in process.stderr)
    return process


@pytest.fixture(scope="module")
def by_one_worker(tmp_path_factory):
    folder = tmp_path_factory.mktemp("one")
    done = run(folder, "--workers=1")
    assert done.returncode == 0, done.stderr
    assert len({shard["actions"] for shard in contents(folder).values()}) == SHARDS
    return folder


@pytest.fixture
def cluster():
    with Client(n_workers=2, threads_per_worker=1, dashboard_address="127.0.0.1:0") as client:
        yield client


def test_two_workers_give_the_same_data(by_one_worker, tmp_path):
    assert run(tmp_path, "--workers=2").returncode == 0
    assert contents(tmp_path) == contents(by_one_worker)
    with np.load(tmp_path / "shard-000000.npz") as shard:
        assert shard["masks"][np.arange(len(shard["actions"])), shard["actions"]].all()
        assert set(shard["results"]) == {-1, 1}


def test_a_worker_is_killed_half_way(by_one_worker, cluster, tmp_path):
    workers = cluster.run(os.getpid)
    with start_and_wait_for_two_shards(tmp_path, "--scheduler", cluster.scheduler.address) as job:
        busy = [address for address, tasks in cluster.processing().items() if tasks]
        os.kill(workers[busy[0]], signal.SIGKILL)
        job.communicate(timeout=120)
    assert job.returncode == 0
    assert contents(tmp_path) == contents(by_one_worker)


def test_a_killed_run_resumes(by_one_worker, cluster, tmp_path):
    with start_and_wait_for_two_shards(tmp_path, "--scheduler", cluster.scheduler.address) as job:
        job.kill()
    kept = {path: path.stat().st_ino for path in tmp_path.glob("*.npz")}
    assert 2 <= len(contents(tmp_path)) < SHARDS
    assert run(tmp_path, "--scheduler", cluster.scheduler.address).returncode == 0
    assert kept == {path: path.stat().st_ino for path in kept}
    assert contents(tmp_path) == contents(by_one_worker)


def test_other_settings_are_refused(by_one_worker, tmp_path):
    (tmp_path / "shard-000000.npz").touch()
    assert "no settings.json" in run(tmp_path).stderr
    assert "was made with seed 1, not 2" in run(by_one_worker, "--seed=2").stderr
