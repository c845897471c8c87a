# SPDX-License-Identifier: MIT
"""Other programs, timed from outside. A perft peer returns seconds by the name of our figure."""

import re
import resource
import subprocess
import time
from functools import cache
from pathlib import Path

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
ORTHODOX = {"start-perft": (START, 6, 119060324), "kiwipete-perft": (KIWIPETE, 5, 193690690)}
ROYAL_RULES = Path(__file__).resolve().parents[2] / "lib/python/amazons/_match/royal-amazon.ini"


class Engine:
    """A UCI engine that has Stockfish's `go perft`."""

    def __init__(self, path):
        self.process = subprocess.Popen(
            [path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.greeting = self.ask("uci", "uciok")
        self.name = re.search(r"id name (.*)", self.greeting)[1]

    def ask(self, command, last):
        print(command, file=self.process.stdin, flush=True)
        answer = ""
        for line in self.process.stdout:
            answer += line
            if line.startswith(last):
                return answer
        raise SystemExit(f"{self.process.args[0]} ended before it answered '{command}'")

    def perft(self, position, depth, leaves):
        self.ask(f"position {position}\nisready", "readyok")
        start = time.perf_counter()
        answer = self.ask(f"go perft {depth}", "Nodes searched")
        seconds = time.perf_counter() - start
        if int(answer.split()[-1]) != leaves:
            raise SystemExit(f"{self.name} counts {answer.split()[-1]}, not {leaves}")
        return seconds

    def choose(self, variant):
        self.ask(f"setoption name UCI_Variant value {variant}\nisready", "readyok")


@cache
def uci_amazons(path):
    """Fairy-Stockfish takes minutes over this, so it does it only once."""
    engine = Engine(path)
    with engine.process:
        if " var amazons" not in engine.greeting:
            return engine.name, {}
        engine.choose("amazons")
        return engine.name, {"amazons-perft": engine.perft("startpos", 3, 8350439170)}


def uci_chess(path):
    """An engine with variants plays Royal Amazon Chess, and any other orthodox chess."""
    engine = Engine(path)
    with engine.process:
        if "VariantPath" in engine.greeting:
            engine.ask(f"setoption name VariantPath value {ROYAL_RULES}\nisready", "readyok")
            engine.choose("royalamazon")
            return engine.name, {"royal-perft": engine.perft("startpos", 5, 7990089) / 7990089}
        return engine.name, {
            name: engine.perft(f"fen {fen}", depth, leaves) / leaves
            for name, (fen, depth, leaves) in ORTHODOX.items()
        }


def mperft(path):
    figures = {}
    for name, (fen, depth, leaves) in ORTHODOX.items():
        output = subprocess.check_output(
            [path, "--bulk", "--fen", fen, "--depth", str(depth)], text=True
        )
        found = re.search(r"([\d,]+) \w+ in +([\d:.]+)", output)
        if int(found[1].replace(",", "")) != leaves:
            raise SystemExit(f"MPerft counts {found[1]}, not {leaves}")
        figures[name] = float(found[2].rpartition(":")[2]) / leaves
    return figures


def pgn_extract(path, file):
    """Return the CPU seconds that it takes to check every game."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([path, "-r", "-s", file], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
