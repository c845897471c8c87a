# SPDX-License-Identifier: MIT
"""A few seconds of the AlphaZero example, and self-play with the network that it exports."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
RELEASED_SHARD = EXAMPLES.parent / "tests/release/1.2/shard.npz"


def run(name, *arguments, typed=""):
    command = [sys.executable, "-B", EXAMPLES / f"{name}.py", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    path = tmp_path_factory.mktemp("alphazero") / "six.pt"
    done = run("alphazero", "train", path, "--minutes=0.001")
    assert done.returncode == 0, done.stderr
    return path, done.stderr


def test_a_resumed_run_goes_on_learning(trained):
    path, first = trained
    assert run("alphazero", "train", path, "--minutes=0.001").stderr == ""
    log = first
    while log.count("loss") < 4:  # by rounds, as a slow machine makes few in a given time
        minutes = float(re.findall(r"([\d.]+) of", log)[-1]) + 0.1
        done = run("alphazero", "train", path, f"--minutes={minutes}")
        assert done.returncode == 0, done.stderr
        log += done.stderr
    before, *later = map(float, re.findall(r"loss ([\d.]+)", log))
    assert min(later) < before
    assert "a network for amazons-6x6" in run("alphazero", "train", path, "--variant=chess").stderr


def test_another_file_is_left_alone(tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "is not a file that" in run("alphazero", "train", tmp_path / "notes").stderr
    assert (tmp_path / "notes").read_text() == "mine"


def test_it_is_rated_and_played(trained):
    done = run("alphazero", "rate", trained[0], "--levels=1", "--games=2", "--simulations=4")
    assert re.search(r"(?m)^six\.pt +2 .* 0$", done.stdout), done.stderr
    shown = run("alphazero", "play", trained[0], typed="a1-a2/a3\nb1-b4/c4\n").stdout
    assert re.search("(?s)a1.*The network plays", shown)


def test_self_play_with_the_network_stores_its_policies(trained, tmp_path):
    assert run("alphazero", "export", trained[0]).returncode == 0
    flags = ["--shards=1", "--workers=1", "--variant=amazons-6x6", "--games=3", "--simulations=4"]
    network = f"--network={trained[0].with_suffix('.pt2')}"
    done = run("selfplay", tmp_path, *flags, network)
    assert done.returncode == 0, done.stderr
    with np.load(tmp_path / "shard-000000.npz") as shard, np.load(RELEASED_SHARD) as released:
        for name, rows in released.items():
            assert (shard[name].dtype, shard[name].shape[1:]) == (rows.dtype, rows.shape[1:])
        assert np.allclose((shard["policies"] * shard["masks"]).sum(axis=1), 1)
        ends = np.flatnonzero(np.diff(shard["games"], append=-1))
        assert shard["values"][ends].tolist() == shard["results"][ends].tolist() == [1, 1, 1]
    assert "was made with network" in run("selfplay", tmp_path, *flags).stderr
    assert "that plays chess" in run("selfplay", tmp_path, network, "--variant=chess").stderr
