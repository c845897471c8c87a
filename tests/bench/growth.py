# SPDX-License-Identifier: MIT
"""How the cost of editing, walking and pickling a record grows with the length of the game.

Prints microseconds for each ply, which stay level where the cost grows as the work does.
"""

import pickle
import time

import amazons

LENGTHS = (1_000, 10_000, 100_000)
SHUFFLE = ("Nf3", "Nf6", "Ng1", "Ng8")


def line(plies):
    return [SHUFFLE[ply % 4] for ply in range(plies)]


def long_record(plies):
    record = amazons.Record(amazons.Game("chess"))
    record.root.add_line(line(plies))
    return record


# Each of these prepares its input, and returns the work to time.


def add_move_by_move(plies):
    record, moves = long_record(0), line(plies)
    return lambda: [record.end.add(move) for move in moves]


def add_a_line(plies):
    return lambda: long_record(plies)


def take_back_move_by_move(plies):
    record = long_record(plies)
    record.tags["Result"] = "1-0"
    return lambda: [record.end.remove() for _ in range(plies)]


def add_a_variation_to_each_move(plies):
    nodes = list(long_record(plies).root.mainline())
    return lambda: [node.add("a3" if ply % 2 else "a6") for ply, node in enumerate(nodes)]


def remove_a_variation_from_each_move(plies):
    variations = [node.add(amazons.PASS) for node in list(long_record(plies).root.mainline())[:-1]]
    return lambda: [node.remove() for node in variations]


def remove_variations_of_one_move(plies):
    root = long_record(1).root
    variations = [root.add(amazons.PASS) for _ in range(plies)]
    return lambda: [node.remove() for node in reversed(variations)]


def walk_with_the_position(plies):
    record = long_record(plies)
    return lambda: [game.turn for _, game in record.root.positions()]


def set_and_get_clocks(plies):
    def work():
        for node in nodes:
            node.clock = 1 + (node.clock or 0)

    nodes = list(long_record(plies).root.mainline())
    return work


def pickle_and_unpickle(plies):
    record = long_record(plies)
    return lambda: pickle.loads(pickle.dumps(record))


OPERATIONS = (
    add_move_by_move,
    add_a_line,
    take_back_move_by_move,
    add_a_variation_to_each_move,
    remove_a_variation_from_each_move,
    remove_variations_of_one_move,
    walk_with_the_position,
    set_and_get_clocks,
    pickle_and_unpickle,
)


def microseconds_for_each_ply(operation, plies):
    times = []
    for _ in range(3):
        work = operation(plies)
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1e6 * min(times) / plies


def main():
    print(f"\n{'microseconds a ply, from Python':42}" + "".join(f"{n:>10,}" for n in LENGTHS))
    for operation in OPERATIONS:
        figures = "".join(f"{microseconds_for_each_ply(operation, n):10.2f}" for n in LENGTHS)
        print(f"  {operation.__name__.replace('_', ' '):40}{figures}", flush=True)


if __name__ == "__main__":
    main()
