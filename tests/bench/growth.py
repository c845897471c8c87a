# SPDX-License-Identifier: MIT
"""How the cost of editing, walking and pickling a record grows with the length of the game.

Prints microseconds for each ply, which stay level where the cost grows as the work does.
"""

import time
import timeit

import amazons

LENGTHS = (1_000, 10_000, 100_000)
SHUFFLE = ("Nf3", "Nf6", "Ng1", "Ng8")
# What to prepare, and then the work to time. Both see the names that `game_of` gives.
OPERATIONS = {
    "add move by move": ("", "for move in moves: empty.end.add(move)"),
    "add a line": ("", "empty.root.add_line(moves)"),
    "take back move by move": (
        "record.tags['Result'] = '1-0'",
        "for _ in moves: record.end.remove()",
    ),
    "add a variation to each move": (
        "nodes = list(record.root.mainline())",
        "for ply, node in enumerate(nodes): node.add('a3' if ply % 2 else 'a6')",
    ),
    "remove a variation from each move": (
        "variations = [node.add(amazons.PASS) for node in list(record.root.mainline())[:-1]]",
        "for node in variations: node.remove()",
    ),
    "remove variations of one move": (
        "variations = [record.root.add(amazons.PASS) for _ in moves]",
        "for node in reversed(variations): node.remove()",
    ),
    "walk with the position": ("", "for _, game in record.root.positions(): game.turn"),
    "set and get clocks": (
        "nodes = list(record.root.mainline())",
        "for node in nodes: node.clock = 1 + (node.clock or 0)",
    ),
    "pickle and unpickle": ("", "pickle.loads(pickle.dumps(record))"),
}


def game_of(plies):
    moves = [SHUFFLE[ply % 4] for ply in range(plies)]
    empty, record = amazons.Record(amazons.Game("chess")), amazons.Record(amazons.Game("chess"))
    record.root.add_line(moves)
    return globals() | {"moves": moves, "empty": empty, "record": record}


def microseconds_for_each_ply(setup, work, plies):
    setup = f"import gc, pickle; gc.enable(); {setup}"  # timeit turns the collector off
    times = [timeit.timeit(work, setup, time.process_time, 1, game_of(plies)) for _ in range(3)]
    return 1e6 * min(times) / plies


if __name__ == "__main__":
    print(f"\n{'microseconds a ply, from Python':42}" + "".join(f"{n:>10,}" for n in LENGTHS))
    for name, operation in OPERATIONS.items():
        figures = "".join(f"{microseconds_for_each_ply(*operation, n):10.2f}" for n in LENGTHS)
        print(f"  {name:40}{figures}", flush=True)
