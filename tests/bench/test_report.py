# SPDX-License-Identifier: MIT
"""`./run bench` names what is missing, with no traceback."""

import subprocess
import sys
from pathlib import Path


def bench(argument):
    """With -S, Python finds no installed package."""
    command = [sys.executable, "-BS", Path(__file__).with_name("report.py"), "build", argument]
    return subprocess.run(command, capture_output=True, text=True)


for flag in ["python-chess", "bulletchess", "ffish", "npm-peers", "records", "chess-library"]:
    done = bench(f"--{flag}=missing")
    assert done.returncode == 2 and done.stderr.count("\n") == 1, done.stderr
    assert done.stderr.startswith("./run bench: ") and "missing" in done.stderr, done.stderr
for name in ["python-batches", "search"]:
    assert "it needs NumPy" in bench(name).stdout, name
