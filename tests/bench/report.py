# SPDX-License-Identifier: MIT
"""Measure the library on each CPU path, beside its peers, and print the figures as tables."""

import argparse
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from measures import ALONE, IN_ROUNDS

NAMES = [*IN_ROUNDS, *ALONE]
UNITS = {
    "ns": lambda seconds: f"{seconds * 1e9:.1f}",
    "s": lambda seconds: f"{seconds:.3f}",
    "ms": lambda seconds: f"{seconds * 1e3:.2f}",
    "M leaves/s": lambda seconds: f"{1e-6 / seconds:.1f}",
    "M actions/s": lambda seconds: f"{1e-6 / seconds:.2f}",
    "games/s": lambda seconds: f"{1 / seconds:,.0f}",
    "KiB": lambda size: f"{size / 1024:.2f}",
}
ROWS = [
    ("amazons-list", "Amazons: list a position's moves", "ns"),
    ("amazons-count", "Amazons: count them", "ns"),
    ("amazons-playout", "Amazons: uniform playouts", "games/s"),
    ("amazons-perft", "Amazons: perft 3", "s"),
    ("amazons-unchecked", "Amazons: unchecked apply and undo", "ns"),
    ("amazons-checked", "Amazons: checked apply and undo", "ns"),
    ("distances", "Amazons: both sides' queen distances", "ns"),
    ("terms", "Amazons: all the evaluation terms", "ns"),
    ("amazons-node", "Amazons: a node of the engine", "ns"),
    ("start-perft", "chess: perft 6 from the start", "M leaves/s"),
    ("start-walk", "chess: that tree, walked by a caller", "M leaves/s"),
    ("kiwipete-perft", "chess: perft 5 of Kiwipete", "M leaves/s"),
    ("kiwipete-walk", "chess: that tree, walked by a caller", "M leaves/s"),
    ("royal-perft", "Royal Amazon Chess: perft 6", "M leaves/s"),
    ("royal-walk", "Royal Amazon Chess: that tree, walked by a caller", "M leaves/s"),
    ("royal-playout", "Royal Amazon Chess: uniform playouts", "games/s"),
    *(
        (f"batch-{name}{way}", label, "M actions/s")
        for name, title in [
            ("bytes", "a batch of Amazons, uint8"),
            ("floats", "a batch of Amazons, float32"),
            ("royal", "a batch of Royal Amazon Chess, uint8"),
        ]
        for way, label in [
            ("", title),
            ("-drawn", "  also drawing the actions"),
            ("-threads", "  a batch on each of two threads"),
        ]
    ),
    ("pgn", "reading the PGN file", "games/s"),
    ("pgn-bytes", "the whole process that reads it", "KiB"),
    ("javascript-chess", "JavaScript: a random turn of chess", "ns"),
    ("javascript-chess-text", "  with every move listed as text", "ns"),
    ("javascript-amazons", "JavaScript: a random turn of Amazons", "ns"),
    ("javascript-amazons-text", "  with every move listed as text", "ns"),
    ("javascript-node", "JavaScript: a node of the Amazons engine", "ns"),
    ("startup-seconds", "loading the library and making a game", "ms"),
    ("startup-bytes", "loading the library and making a game", "KiB"),
    ("new-bytes", "a new handle", "KiB"),
]


def print_table(path, figures, others):
    print(f"\n{path}")
    for row, label, unit in ROWS:
        if row not in figures:
            continue
        rival = row.replace("-walk", "-perft").removesuffix("-text")
        ratios = [
            f"{theirs[rival] / figures[row]:.2f} x {name}"
            for name, theirs in others.items()
            if rival in theirs
        ]
        print(f"  {label:50}{UNITS[unit](figures[row]):>10} {unit:12}{', '.join(ratios)}".rstrip())


def make_parser():
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    add = parser.add_argument
    add("build", type=Path, help=argparse.SUPPRESS)
    add(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"what to measure: {', '.join(NAMES)} "
        "(default: all, but pgn only with --pgn, javascript only with --ffish, "
        "and javascript-calls only with --npm-peers)",
    )
    add("--rounds", type=int, default=5, help="the best one counts (default: 5)")
    add("--pgn", type=Path, metavar="FILE", help="orthodox games, to time reading")
    add_repeated = partial(add, action="append", default=[])
    add_repeated("--engine", metavar="PATH", help="a UCI engine with 'go perft'")
    add_repeated("--records", type=Path, metavar="FILE", help="more, for formats")
    add("--chess-library", type=Path, metavar="PROGRAM", help="text_calls, built WITH_PEER")
    add("--mperft", metavar="PATH", help="Richard Delorme's MPerft")
    add("--python-chess", type=Path, metavar="FOLDER", help="its source, if it is not installed")
    add("--bulletchess", type=Path, metavar="FOLDER", help="the same, but built")
    add("--ffish", metavar="FOLDER", help="that npm package")
    add("--npm-peers", metavar="FOLDER", help="a node_modules with chess.js and chessops")
    return parser


def can_import(module, folder):
    command = [sys.executable, "-B", "-c", f"import {module}"]
    return folder.is_dir() and not subprocess.call(command, cwd=folder, stderr=subprocess.DEVNULL)


def faults_in(options):
    for name in options.names:
        if name not in NAMES:
            yield f"there is no measurement '{name}': choose from {', '.join(NAMES)}"
    if "pgn" in options.names and not options.pgn:
        yield "pgn needs a file: give --pgn FILE"
    if options.rounds < 1:
        yield "--rounds must be at least 1"
    for path in filter(None, [*options.engine, options.mperft]):
        if not shutil.which(path):
            yield f"{path} is not a program"
    for path in filter(None, [options.pgn, options.chess_library, *options.records]):
        if not path.is_file():
            yield f"{path} is not a file"
    for folder, module in [(options.python_chess, "chess"), (options.bulletchess, "bulletchess")]:
        if folder and not can_import(module, folder):
            yield f"{module} cannot be imported from {folder}"
    npm_peers = [(options.npm_peers, peer) for peer in ["chess.js", "chessops"]]
    for folder, peer in [(options.ffish, "ffish.js"), *npm_peers]:
        if folder and not Path(folder, peer).exists():
            yield f"{folder} holds no {peer}"


def read_options():
    parser = make_parser()
    options = parser.parse_intermixed_args()
    for fault in faults_in(options):
        parser.exit(2, f"{parser.prog}: {fault}\n")
    given = {"pgn": options.pgn, "javascript": options.ffish, "javascript-calls": options.npm_peers}
    options.names = options.names or [name for name in NAMES if given.get(name, True)]
    return options


def main():
    options = read_options()
    ours, others = {}, {}
    in_rounds = [name for name in IN_ROUNDS if name in options.names] * options.rounds
    alone = [name for name in ALONE if name in options.names]
    start = time.monotonic()

    def announce(step, name):
        steps, seconds = len(in_rounds) + len(alone), time.monotonic() - start
        sys.stdout.flush()
        print(f"[{step} of {steps}, at {seconds:.0f} s] {name}", file=sys.stderr)

    for step, name in enumerate(in_rounds, 1):
        announce(step, name)
        IN_ROUNDS[name](options, ours, others)
    for path, figures in ours.items():
        print_table(path, figures, others)
    for name, figures in others.items():
        print_table(name, figures, {})
    for step, name in enumerate(alone, len(in_rounds) + 1):
        announce(step, name)
        ALONE[name](options)


if __name__ == "__main__":
    main()
