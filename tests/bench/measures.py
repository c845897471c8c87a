# SPDX-License-Identifier: MIT
"""What can be measured, by name. Each function takes one round, of ours and of the peers."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import peers

HERE = Path(__file__).resolve().parent


def rows_of(*command, path=""):
    """Run a program on one CPU path, and return the fields of each line that it prints."""
    settings = os.environ | {"AMAZONS_CPU": path}
    output = subprocess.check_output([*filter(None, command)], env=settings, text=True)
    return [line.split("\t") for line in output.splitlines()]


def run(*command, path=""):
    return dict(rows_of(*command, path=path))


def find_game_tool(name):
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/games")


def keep_best(table, name, found):
    """Keep the least seconds or bytes of each row, under the name of a CPU path or of a peer."""
    for row, value in found.items():
        if row != "path":
            best = table.setdefault(name, {})
            best[row] = min(float(value), best.get(row, float(value)))


def cpu_paths(options):
    bench = options.build / "tests/bench/bench"
    paths = ["avx512", "avx2", "portable"]
    return [path for path in paths if run(bench, "none", path=path)["path"] == path]


def on_each_path(group, options, ours, others):
    for path in cpu_paths(options):
        keep_best(ours, path, run(options.build / "tests/bench/bench", group, path=path))


def amazons(options, ours, others):
    on_each_path("amazons", options, ours, others)
    for engine in options.engine:
        keep_best(others, *peers.uci_amazons(engine))


def chess(options, ours, others):
    on_each_path("chess", options, ours, others)
    for engine in filter(None, [find_game_tool("stockfish"), *options.engine]):
        keep_best(others, *peers.uci_chess(engine))
    if options.mperft:
        keep_best(others, "MPerft", peers.mperft(options.mperft))


def startup(options, ours, others):
    command = [options.build / "tests/bench/startup", options.build / "lib/libamazons.so.1"]
    for path in cpu_paths(options) if sys.platform == "linux" else []:
        keep_best(ours, path, run(*command, path=path))


def pgn(options, ours, others):
    program, file = options.build / "tests/bench/records", options.pgn
    extract = find_game_tool("pgn-extract")
    for _ in range(5):
        one = run(program, file)
        games = int(one["games"])
        seconds = float(one["seconds"]) / games
        keep_best(ours, "best path", {"pgn": seconds, "pgn-bytes": one["bytes"]})
        if extract:
            keep_best(others, "pgn-extract", {"pgn": peers.pgn_extract(extract, file) / games})


def run_python(script, options, *arguments):
    folders = [str(HERE.parents[1] / "lib/python"), options.python_chess, options.bulletchess]
    settings = {
        "PYTHONPATH": os.pathsep.join(filter(None, folders)),
        "AMAZONS_LIBRARY": str(options.build / "lib/libamazons.so.1"),
    }
    command = [sys.executable, HERE / script, str(options.rounds), *arguments]
    subprocess.run(command, env=os.environ | settings, check=True)


def javascript(options, ours, others):
    for player, row, seconds in rows_of("node", HERE / "from_javascript.js", options.ffish):
        keep_best(others if player == "ffish" else ours, player, {row: seconds})
    native = run(options.build / "tests/bench/bench", "engine")
    keep_best(others, f"native {native['path']}", {"javascript-node": native["amazons-node"]})


def python_calls(options):
    named = {"chess": options.python_chess, "bulletchess": options.bulletchess}
    for module, folder in named.items():
        if folder and subprocess.call([sys.executable, "-c", f"import {module}"], cwd=folder):
            raise SystemExit(f"{module} cannot be imported from {folder}")
    run_python("python_calls.py", options, *filter(None, [options.pgn]))


def javascript_calls(options):
    given = {"pgn": options.pgn, "peers": options.npm_peers}
    flags = [f"--{name}={path}" for name, path in given.items() if path]
    subprocess.run(["node", HERE / "everyday.js", *flags], check=True)


def bundles(options):
    if shutil.which("g++"):
        subprocess.run([sys.executable, HERE / "bundled.py", options.build], check=True)


def text_calls(options):
    """FEN, SAN and UCI from C, beside Disservin's chess-library."""
    program, samples = options.chess_library or options.build / "tests/bench/text_calls", {}
    for sample, call, *times in rows_of(program, options.pgn) if program.exists() else []:
        samples.setdefault(sample, {})[call] = [*map(float, times)]
    for sample, rows in samples.items():
        print(f"\n{sample}")
        for call, (ours, *theirs) in rows.items():
            ways = zip(theirs, ["chess-library", "it with isLegal()"], strict=False)
            ratios = ", ".join(f"{time / ours:.2f} x {way}" for time, way in ways)
            print(f"  {call:50}{ours:10.1f} ns          {ratios}".rstrip())


def formats(options):
    for file in filter(None, [options.pgn, *options.records]):
        found = run(options.build / "tests/bench/formats", file)
        times = {way: float(time) for way, time in found.items()}
        print(f"\nthe first 500 games of {file.name}")
        for way, time in times.items():
            print(f"  {way:50}{1e3 * time:10.2f} ms          {time / times['read PGN']:.2f} x PGN")


IN_ROUNDS = {
    "amazons": amazons,
    "chess": chess,
    **{name: partial(on_each_path, name) for name in ["territory", "engine", "batches"]},
    "startup": startup,
    "pgn": pgn,
    "javascript": javascript,
}
# These take their own rounds, and print their own tables.
ALONE = {
    "long-games": partial(run_python, "growth.py"),
    "bundles": bundles,
    "search": lambda options: run_python("learning.py", options, "search"),
    "python-batches": lambda options: run_python("learning.py", options, "batches"),
    "values": partial(run_python, "values.py"),
    "javascript-calls": javascript_calls,
    "python-calls": python_calls,
    "text": text_calls,
    "formats": formats,
}
