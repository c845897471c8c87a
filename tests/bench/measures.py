# SPDX-License-Identifier: MIT
"""What can be measured, by name. Each function takes one round, of ours and of the peers."""

import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import peers
import text

HERE = Path(__file__).resolve().parent


def run(command, path="", **settings):
    output = subprocess.check_output(
        command, env=os.environ | {"AMAZONS_CPU": path} | settings, text=True
    )
    return dict(line.split("\t") for line in output.splitlines())


def find_game_tool(name):
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/games")


def keep(figures, path, found):
    """A row of a peer is named as ours is, after the peer's name and a colon."""
    for name, value in found.items():
        peer, _, row = name.rpartition(":")
        if peer:
            figures.keep_peer(peer, {row: value})
        elif row != "path":
            figures.keep_ours(path, {row: value})


def cpu_paths(options):
    bench = options.build / "tests/bench/bench"
    paths = ["avx512", "avx2", "portable"]
    return [path for path in paths if run([bench, "none"], path)["path"] == path]


def on_each_path(group, options, figures):
    for path in cpu_paths(options):
        keep(figures, path, run([options.build / "tests/bench/bench", group], path))


def amazons(options, figures):
    on_each_path("amazons", options, figures)
    for engine in options.engine:
        figures.keep_peer(*peers.uci_amazons(engine))


def chess(options, figures):
    on_each_path("chess", options, figures)
    for engine in filter(None, [find_game_tool("stockfish"), *options.engine]):
        figures.keep_peer(*peers.uci_chess(engine))
    if options.mperft:
        figures.keep_peer("MPerft", peers.mperft(options.mperft))


def startup(options, figures):
    command = [options.build / "tests/bench/startup", options.build / "lib/libamazons.so.1"]
    for path in cpu_paths(options) if sys.platform == "linux" else []:
        keep(figures, path, run(command, path))


def pgn(options, figures):
    program, file = options.build / "tests/bench/records", options.pgn
    extract = find_game_tool("pgn-extract")
    for _ in range(5):
        one = run([program, file])
        games = int(one["games"])
        seconds = float(one["seconds"]) / games
        figures.keep_ours("best path", {"pgn": seconds, "pgn-bytes": one["bytes"]})
        if extract:
            figures.keep_peer("pgn-extract", {"pgn": peers.pgn_extract(extract, file) / games})
    with tempfile.NamedTemporaryFile() as copies:
        copies.write(file.read_bytes() * 100)
        copies.flush()
        many = run([program, copies.name])
    if int(many["games"]) != 100 * games:
        raise SystemExit(f"100 copies of {file} hold {many['games']} games")
    seconds = float(many["seconds"]) / (100 * games)
    figures.keep_ours("best path", {"pgn-100": seconds, "pgn-100-bytes": many["bytes"]})


def python_settings(options):
    folders = [str(HERE.parents[1] / "lib/python"), options.python_chess, options.bulletchess]
    return {
        "PYTHONPATH": os.pathsep.join(filter(None, folders)),
        "AMAZONS_LIBRARY": str(options.build / "lib/libamazons.so.1"),
    }


def python(options, figures):
    named = {"chess": options.python_chess, "bulletchess": options.bulletchess}
    for module, folder in named.items():
        if folder and subprocess.call([sys.executable, "-c", f"import {module}"], cwd=folder):
            raise SystemExit(f"{module} cannot be imported from {folder}")
    command = [sys.executable, HERE / "from_python.py", *filter(None, [options.pgn])]
    keep(figures, "best path", run(command, **python_settings(options)))


def javascript(options, figures):
    command = ["node", HERE / "from_javascript.js", *filter(None, [options.ffish])]
    keep(figures, "best path", run(command))
    native = run([options.build / "tests/bench/bench", "engine"])
    figures.keep_peer(f"native {native['path']}", {"javascript-node": native["amazons-node"]})


def python_calls(options):
    script = [HERE / "python_calls.py", str(options.rounds), *filter(None, [options.pgn])]
    subprocess.run([sys.executable, *script], env=os.environ | python_settings(options), check=True)


def python_script(name, options):
    command = [sys.executable, HERE / name, str(options.rounds)]
    subprocess.run(command, env=os.environ | python_settings(options), check=True)


def javascript_calls(options):
    given = {"pgn": options.pgn, "peers": options.npm_peers}
    flags = [f"--{name}={path}" for name, path in given.items() if path]
    subprocess.run(["node", HERE / "everyday.js", *flags], check=True)


def bundles(options):
    if shutil.which("g++"):
        subprocess.run([sys.executable, HERE / "bundled.py", options.build], check=True)


IN_ROUNDS = {
    "amazons": amazons,
    "chess": chess,
    **{name: partial(on_each_path, name) for name in ["handles", "territory", "engine", "batches"]},
    "startup": startup,
    "pgn": pgn,
    "python": python,
    "javascript": javascript,
}
# These take their own rounds, and print their own tables.
ALONE = {
    "long-games": partial(python_script, "growth.py"),
    "bundles": bundles,
    "search": partial(python_script, "tree_search.py"),
    "values": partial(python_script, "values.py"),
    "javascript-calls": javascript_calls,
    "python-calls": python_calls,
}
ALONE |= {"text": text.calls, "formats": text.formats}
