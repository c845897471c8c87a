# SPDX-License-Identifier: MIT
"""The Python package beside its peers. Usage: from_python.py [PGN]. Prints seconds by name."""

import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec

import amazons

try:
    import chess
    import chess.pgn
except ImportError:
    chess = None
try:
    import bulletchess
except ImportError:
    bulletchess = None


def best_seconds(work, runs):
    """`work` returns how many units it did."""
    times = []
    for _ in range(runs):
        random.seed(1)
        start = time.process_time()
        units = work()
        times.append((time.process_time() - start) / units)
    return min(times)


def play(variant, plies, games):
    done = 0
    for _ in range(games):
        game = amazons.Game(variant)
        try:
            for _ in range(plies):
                game.apply(random.choice(game.legal_moves))
        except IndexError:
            pass
        done += len(game.history)
    return done


def play_openings(games=5000):
    """Only the first turn of Amazons, whose list holds 2,176 moves."""
    waiting = [amazons.Game() for _ in range(games)]
    start = time.process_time()
    for game in waiting:
        game.apply(random.choice(game.legal_moves))
    return (time.process_time() - start) / games


def play_python_chess(games=40):
    done = 0
    for _ in range(games):
        board = chess.Board()
        try:
            for _ in range(100):
                board.push(random.choice(list(board.legal_moves)))
        except IndexError:
            pass
        done += len(board.move_stack)
    return done


def play_bulletchess(games=300):
    done = 0
    for _ in range(games):
        board = bulletchess.Board()
        try:
            for _ in range(100):
                board.apply(random.choice(board.legal_moves()))
        except IndexError:
            pass
        done += len(board.history)
    return done


def final_positions(path):
    return [record.game().fen().split()[0] for record in amazons.read_records(path)]


def final_positions_python_chess(path, games=200):
    with open(path, encoding="utf-8", errors="replace") as file:  # noqa: PTH123
        boards = (chess.pgn.read_game(file, Visitor=chess.pgn.BoardBuilder) for _ in range(games))
        return [board.board_fen() for board in boards if board]


def step_batches(threads, games=1024, steps=600):
    """By the wall clock, with a batch for each thread and the actions drawn beforehand."""
    batches = [amazons.learn.Batch("amazons", games) for _ in range(threads)]
    script = []
    for _ in range(steps):
        script.append(batches[0].random_actions())
        batches[0].step(script[-1])
    batches[0].reset()

    def run(batch):
        step = None
        for actions in script:
            step = batch.step(actions, out=step)

    start = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(run, batches))
    return (time.perf_counter() - start) / (threads * games * steps)


def main(path=None):
    figures = {
        "python-chess-turn": best_seconds(lambda: play("chess", 100, 300), 9),
        "python-amazons-turn": best_seconds(lambda: play("amazons", 100, 400), 9),
        "python-opening-turn": min(play_openings() for _ in range(9)),
    }
    if find_spec("numpy"):
        figures["python-batch-bytes"] = min(step_batches(1) for _ in range(3))
        figures["python-batch-bytes-threads"] = min(step_batches(2) for _ in range(3))
    if path:
        figures["python-pgn"] = best_seconds(lambda: len(final_positions(path)), 5)
    if chess:
        figures["python-chess:python-chess-turn"] = best_seconds(play_python_chess, 5)
    if bulletchess:
        figures["bulletchess:python-chess-turn"] = best_seconds(play_bulletchess, 9)
    if chess and path:
        theirs = final_positions_python_chess(path)
        if final_positions(path)[: len(theirs)] != theirs:
            sys.exit("python-chess reaches other positions")
        figures["python-chess:python-pgn"] = best_seconds(
            lambda: len(final_positions_python_chess(path)), 3
        )
    for name, seconds in figures.items():
        print(f"{name}\t{seconds}")


if __name__ == "__main__":
    main(*sys.argv[1:])
