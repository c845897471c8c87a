# SPDX-License-Identifier: MIT
"""What can be measured, by name. Each function takes one round, of ours and of the peers."""

import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import peers

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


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


def on_each_path(program, argument, options, ours, others):
    folder = options.build / "tests/bench"
    for path in ["avx512", "avx2", "portable"]:
        if run(folder / "bench", "none", path=path)["path"] == path:
            keep_best(ours, path, run(folder / program, argument, path=path))


def amazons(options, ours, others):
    on_each_path("bench", "amazons", options, ours, others)
    for engine in options.engine:
        keep_best(others, *peers.uci_amazons(engine))


def chess(options, ours, others):
    on_each_path("bench", "chess", options, ours, others)
    for engine in filter(None, [find_game_tool("stockfish"), *options.engine]):
        keep_best(others, *peers.uci_chess(engine))
    if options.mperft:
        keep_best(others, "MPerft", peers.mperft(options.mperft))


def startup(options, ours, others):
    if sys.platform == "linux":
        on_each_path("startup", options.build / "lib/libamazons.so.1", options, ours, others)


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
    folders = [ROOT / "lib/python", options.python_chess, options.bulletchess]
    settings = {
        "PYTHONPATH": os.pathsep.join(str(folder.resolve()) for folder in folders if folder),
        "AMAZONS_LIBRARY": str(options.build / "lib/libamazons.so.1"),
    }
    command = [sys.executable, HERE / script, str(options.rounds), *filter(None, arguments)]
    subprocess.run(command, env=os.environ | settings, check=True)


def learning(name, options):
    if find_spec("numpy"):
        run_python("learning.py", options, name)
    else:
        print(f"\n{name} is not measured: it needs NumPy, which {sys.executable} does not have")


def javascript(options, ours, others):
    for player, row, seconds in rows_of("node", HERE / "from_javascript.js", options.ffish):
        keep_best(others if player == "ffish" else ours, player, {row: seconds})
    native = run(options.build / "tests/bench/bench", "engine")
    keep_best(others, f"native {native['path']}", {"javascript-node": native["amazons-node"]})


def javascript_calls(options):
    given = {"pgn": options.pgn, "peers": options.npm_peers}
    flags = [f"--{name}={path}" for name, path in given.items() if path]
    subprocess.run(["node", HERE / "everyday.js", *flags], check=True)


def build_linked_and_bundled(library, folder):
    program, source = HERE / "bundled.c", folder / "bundle.cpp"
    bundler = ROOT / "tools/dev/bundle.py"
    source.write_bytes(subprocess.check_output([sys.executable, bundler, program]))
    subprocess.check_call(["g++", "-std=c++17", source, "-o", folder / "bundled"])
    linking = [f"-I{ROOT / 'include'}", f"-L{library}", "-lamazons", f"-Wl,-rpath,{library}"]
    subprocess.check_call(["g++", "-x", "c++", program, *linking, "-o", folder / "linked"])


def bundles(options):
    """The speed of a bundle that is built with no flags, against that of the shared library."""
    if not shutil.which("g++"):
        return
    best, sums = {}, {}
    with tempfile.TemporaryDirectory() as folder:
        build_linked_and_bundled(options.build.resolve() / "lib", Path(folder))
        for way in ["linked", "bundled"] * 3:
            for work, seconds, total in rows_of(Path(folder, way)):
                keep_best(best, way, {work: seconds})
                if sums.setdefault(work, total) != total:
                    sys.exit(f"the two builds disagree on {work}")
    print("\na bundle built by g++ -std=c++17")
    for work, seconds in best["bundled"].items():
        print(f"  {work:50}{best['linked'][work] / seconds:10.2f} x the library")


def text_calls(options):
    """FEN, SAN and UCI from C, beside Disservin's chess-library."""
    program = options.chess_library or options.build / "tests/bench/text_calls"
    if program.exists():
        subprocess.run([program.resolve(), *filter(None, [options.pgn])], check=True)


def formats(options):
    for file in filter(None, [options.pgn, *options.records]):
        print(f"\nthe first 500 games of {file.name}", flush=True)
        subprocess.run([options.build / "tests/bench/records", file, "formats"], check=True)


IN_ROUNDS = {
    "amazons": amazons,
    "chess": chess,
    "territory": partial(on_each_path, "bench", "territory"),
    "engine": partial(on_each_path, "bench", "engine"),
    "batches": partial(on_each_path, "batches", None),
    "startup": startup,
    "pgn": pgn,
    "javascript": javascript,
}
# These take their own rounds, and print their own tables.
ALONE = {
    "long-games": partial(run_python, "growth.py"),
    "bundles": bundles,
    "search": partial(learning, "search"),
    "python-batches": partial(learning, "python-batches"),
    "values": partial(run_python, "values.py"),
    "javascript-calls": javascript_calls,
    "python-calls": lambda options: run_python("python_calls.py", options, options.pgn),
    "text": text_calls,
    "formats": formats,
}
