# SPDX-License-Identifier: MIT
"""What several files of tests share."""

import pickle
import random
import subprocess
import sys
from pathlib import Path

from amazons import Game, parse_records

ROOT = Path(__file__).resolve().parents[2]


def played(moves, fen=None):
    """Return a game after some moves and passes, by default from the start of chess."""
    game = Game(fen=fen) if fen else Game("chess")
    for move in moves.split():
        if move == "--":
            game.pass_turn()
        else:
            game.apply(move)
    return game


def random_game(variant, plies, seed=1):
    game, rng = Game(variant), random.Random(seed)
    while len(game.history) < plies and (move := game.random_move(rng)):
        game.apply(move)
    return game


def record_of(text, **settings):
    (record,) = parse_records(text, **settings)
    return record


def repickled(value):
    return pickle.loads(pickle.dumps(value))


def run_python(*arguments, **options):
    command = [sys.executable, "-B", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)
