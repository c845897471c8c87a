# SPDX-License-Identifier: MIT
"""Microseconds for each call that Python programs make, in both games and beside the peers.

Usage: python_calls.py ROUNDS [PGN]. Without a file of chess games it plays random ones.
"""

import compileall
import gc
import os
import pickle
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import amazons

ROOT = Path(__file__).resolve().parents[2]
CHECKED_GAMES = 10


class Call:
    """Some work for each row of some columns. `plain` makes its answer comparable.

    A peer's call needs its own `plain` only where that of ours will not do.
    A column that is a function is made anew for each round, so that no cache flatters a call.
    """

    def __init__(self, work, *columns, plain=None):
        self.work, self.columns, self.plain = work, columns, plain

    def rows(self):
        return list(zip(*(column() if callable(column) else column for column in self.columns)))

    def answers(self):
        return [self.work(*row) for row in self.rows()[::7]]

    def seconds(self):
        work, rows = self.work, self.rows()
        start = time.process_time()
        for row in rows:
            work(*row)
        return (time.process_time() - start) / len(rows)


class Reading(Call):
    """Some work for each of a file's first games, with the time that it takes to read them."""

    def __init__(self, work, read, most, plain=None):
        super().__init__(work, plain=plain)
        self.read, self.most = read, most

    def answers(self):
        return [self.work(game) for game in islice(self.read(), CHECKED_GAMES)]

    def seconds(self):
        start = time.process_time()
        count = sum(1 for _ in map(self.work, islice(self.read(), self.most)))
        return (time.process_time() - start) / count


def write_random_games(variant, path):
    rng = random.Random(1)
    with path.open("w") as file:
        for number in range(300):
            game = amazons.Game(variant)
            while game.result() == "*" and game.move_number <= 45:
                game.apply(game.random_move(rng))
            record = amazons.Record(game)
            record.tags["White"] = f"Player {number}"
            file.write(record.dumps(export=True))
    return path


def sample(path, games):
    """Return the positions of a file's first games, and the moves that were played there."""
    found = SimpleNamespace(path=path, fens=[], sans=[], ucis=[])
    found.records = list(islice(amazons.read_records(path), games))
    for record in found.records:
        game = record.root.game()
        for move in record.moves:
            found.fens.append(game.fen())
            found.sans.append(game.format(move))
            found.ucis.append(game.format(move, "uci"))
            game.apply(move)
    found.variant = found.records[0].variant
    found.games = lambda: [amazons.Game(found.variant, fen) for fen in found.fens]
    found.moves = [game.parse(text) for game, text in zip(found.games(), found.sans)]
    return found


def texts(moves):
    return sorted(map(str, moves))


def boards_of(fens):
    """The peers differ on when a FEN names an en passant square."""
    return [fen.split()[:3] for fen in fens]


def board_of(game):
    return boards_of([game.fen()])


def everyday(given):
    games, moves, variant = given.games, given.moves, given.variant
    read = partial(amazons.read_records, given.path)

    def fens_of(record):
        game = record.root.game()
        return [game.apply(move) or game.fen() for move in record.moves]

    return {
        "new from FEN": Call(lambda f: amazons.Game(variant, f), given.fens, plain=board_of),
        "FEN": Call(lambda g: g.fen(), games, plain=lambda fen: boards_of([fen])),
        "copy": Call(lambda g: g.copy(), games, plain=board_of),
        "list moves": Call(lambda g: list(g.legal_moves), games, plain=texts),
        "all moves as UCI": Call(
            lambda g: [g.format(m, "uci") for m in g.legal_moves], games, plain=texts
        ),
        "parse SAN": Call(lambda g, t: g.parse(t), games, given.sans, plain=str),
        "format SAN": Call(lambda g, m: g.format(m), games, moves),
        "apply and undo": Call(
            lambda g, m: (g.apply(m), g.undo()), games, moves, plain=lambda pair: str(pair[1])
        ),
        "is legal": Call(lambda g, m: g.is_legal(m), games, moves),
        "result": Call(lambda g: g.result(), games),
        "in check": Call(lambda g: bool(g.checks()), games),
        "piece at": Call(lambda g: g.piece_at("e4"), games, plain=lambda piece: piece.letter),
        "piece map": Call(
            lambda g: g.piece_map(), games, plain=lambda m: {s: p.letter for s, p in m.items()}
        ),
        "a move's squares": Call(lambda m: (m.from_square, m.to_square), moves),
        "is capture": Call(lambda g, m: g.is_capture(m), games, moves),
        "PGN: a game's tags and moves": Reading(
            lambda r: (r.tags["White"], r.moves), read, 300, lambda pair: (pair[0], texts(pair[1]))
        ),
        "PGN: a game's every FEN": Reading(fens_of, read, 100, boards_of),
        "PGN: a game's nodes": Reading(
            lambda r: [n.comment for n in r.root.mainline()], read, 100, len
        ),
    }


def others(given):
    games, records = given.games, given.records
    ends = [record.game() for record in records]
    calls = {
        "all moves as UCI, in one call": Call(
            lambda g: g.format_list(g.legal_moves, "uci"), games, plain=texts
        ),
        "PGN: a game's every FEN, in one call": Reading(
            lambda r: r.game().history_fens(),
            partial(amazons.read_records, given.path),
            100,
            lambda fens: boards_of(fens[1:]),
        ),
        "a picture": Call(lambda g: g.svg(), ends),
        "pickle a game, and back": Call(lambda g: pickle.loads(pickle.dumps(g)), ends),
    }
    if given.variant == "amazons":
        calls["territory"] = Call(amazons.territory, games)
    if find_spec("numpy"):
        calls["a game's samples"] = Call(amazons.learn.samples, records)
    if find_spec("gymnasium"):
        calls["Gymnasium: a mask and a step"] = gymnasium_step(given.variant)
    return calls


def gymnasium_step(variant, steps=60):
    from amazons.learn.gym import Env

    env = Env(variant)

    def step(_):
        if env.step(env.action_masks().argmax())[2]:
            env.reset()

    def restarted():
        env.reset(seed=1)
        return range(steps)

    return Call(step, restarted)


def python_chess(given):
    import chess.pgn

    moves = list(map(chess.Move.from_uci, given.ucis))
    names = chess.SQUARE_NAMES

    def boards():
        return list(map(chess.Board, given.fens))

    def read():
        with given.path.open(encoding="utf-8", errors="replace") as file:
            yield from iter(lambda: chess.pgn.read_game(file), None)

    def fens_of(game):
        board = game.board()
        return [board.push(move) or board.fen() for move in game.mainline_moves()]

    return {
        "new from FEN": Call(chess.Board, given.fens),
        "FEN": Call(lambda b: b.fen(), boards),
        "copy": Call(lambda b: b.copy(), boards),
        "list moves": Call(lambda b: list(b.legal_moves), boards),
        "all moves as UCI": Call(lambda b: [m.uci() for m in b.legal_moves], boards),
        "parse SAN": Call(lambda b, t: b.parse_san(t), boards, given.sans),
        "format SAN": Call(lambda b, m: b.san(m), boards, moves),
        "apply and undo": Call(lambda b, m: (b.push(m), b.pop()), boards, moves),
        "is legal": Call(lambda b, m: b.is_legal(m), boards, moves),
        "result": Call(lambda b: b.result(), boards),
        "in check": Call(lambda b: b.is_check(), boards),
        "piece at": Call(lambda b: b.piece_at(chess.E4), boards, plain=lambda p: str(p or ".")),
        "piece map": Call(
            lambda b: b.piece_map(), boards, plain=lambda m: {names[s]: str(m[s]) for s in m}
        ),
        "a move's squares": Call(
            lambda m: (m.from_square, m.to_square),
            moves,
            plain=lambda s: (names[s[0]], names[s[1]]),
        ),
        "is capture": Call(lambda b, m: b.is_capture(m), boards, moves),
        "PGN: a game's tags and moves": Reading(
            lambda g: (g.headers["White"], list(g.mainline_moves())), read, 100
        ),
        "PGN: a game's every FEN": Reading(fens_of, read, 30, boards_of),
        "PGN: a game's nodes": Reading(lambda g: [n.comments for n in g.mainline()], read, 100),
    }


def bulletchess(given):
    import bulletchess as bullet
    from bulletchess.pgn import PGNFile

    moves = list(map(bullet.Move.from_uci, given.ucis))

    def boards():
        return list(map(bullet.Board.from_fen, given.fens))

    def read():
        return iter(PGNFile.open(str(given.path)).next_game, None)

    def fens_of(game):
        board = game.starting_board
        return [board.apply(move) or board.fen() for move in game.moves]

    return {
        "new from FEN": Call(bullet.Board.from_fen, given.fens),
        "FEN": Call(lambda b: b.fen(), boards),
        "copy": Call(lambda b: b.copy(), boards),
        "list moves": Call(lambda b: b.legal_moves(), boards),
        "all moves as UCI": Call(lambda b: [m.uci() for m in b.legal_moves()], boards),
        "parse SAN": Call(lambda b, t: bullet.Move.from_san(t, b), boards, given.sans),
        "apply and undo": Call(lambda b, m: (b.apply(m), b.undo()), boards, moves),
        "is legal": Call(lambda b, m: m in b.legal_moves(), boards, moves),
        "in check": Call(lambda b: b in bullet.CHECK, boards),
        "piece at": Call(lambda b: b[bullet.E4], boards, plain=lambda piece: str(piece or ".")),
        "PGN: a game's tags and moves": Reading(lambda g: (g.white_player, g.moves), read, 300),
        "PGN: a game's every FEN": Reading(fens_of, read, 100, boards_of),
    }


def install(folder):
    """Lay the package out as a wheel does, since a clone generates its prototypes at import."""
    package = shutil.copytree(Path(amazons.__file__).parent, folder / "amazons")
    generator = [sys.executable, ROOT / "tools/dev/bindings.py", package / "_headers.py"]
    subprocess.run(generator, check=True)
    shutil.copy(os.environ["AMAZONS_LIBRARY"], package / "libamazons.so")
    compileall.compile_dir(package, quiet=1)


def start_up(folder, statement):
    """Return the CPU seconds of a statement in a new interpreter."""
    program = f"from time import process_time as now; t = now(); {statement}; print(now() - t)"
    settings = os.environ | {"AMAZONS_LIBRARY": "", "PYTHONDONTWRITEBYTECODE": ""}
    return float(subprocess.check_output([sys.executable, "-c", program], cwd=folder, env=settings))


def measure(name, columns, rounds):
    """Return the best seconds of each column that has this row. They take their rounds in turn."""
    plain_name = name.removesuffix(", in one call")
    calls = {key: column.get(name, column.get(plain_name)) for key, column in columns.items()}
    calls = {key: call for key, call in calls.items() if call}
    for peer in calls.keys() - {"Amazons", "chess"}:
        ours, theirs = calls["chess"], calls[peer]
        plain = ours.plain or (lambda answer: answer)
        if [*map(plain, ours.answers())] != [*map(theirs.plain or plain, theirs.answers())]:
            sys.exit(f"{peer} gives other answers to '{name}'")
    gc.collect()
    times = [[call.seconds() for call in calls.values()] for _ in range(rounds)]
    return dict(zip(calls, map(min, zip(*times))))


def print_row(name, seconds, columns):
    cells = [f"{1e6 * seconds[key]:14.2f}" if key in seconds else " " * 14 for key in columns]
    ratios = [f"{seconds[key] / seconds['chess']:7.2f}x" for key in columns[2:] if key in seconds]
    print(f"  {name:38}{''.join(cells + ratios)}".rstrip(), flush=True)


def main(folder, rounds, path=None):
    chess = sample(Path(path) if path else write_random_games("chess", folder / "chess.pgn"), 30)
    ours = sample(write_random_games("amazons", folder / "amazons.pgn"), 4)
    columns = {"Amazons": everyday(ours) | others(ours), "chess": everyday(chess) | others(chess)}
    if find_spec("chess"):
        columns["python-chess"] = python_chess(chess)
    if find_spec("bulletchess"):
        columns["bulletchess"] = bulletchess(chess)

    print(f"\n{'Python, microseconds':40}{''.join(f'{key:>14}' for key in columns)}")
    gc.disable()
    rows = {}
    for name in columns["Amazons"]:
        rows[name] = measure(name, columns, int(rounds))
        print_row(name, rows[name], list(columns))

    install(folder)
    starts = {"Amazons": "import amazons; amazons.Game()"}
    starts["chess"] = "import amazons; amazons.Game('chess')"
    if "python-chess" in columns:
        starts["python-chess"] = "import chess.pgn; chess.Board()"
    seconds = {key: min(start_up(folder, starts[key]) for _ in range(3)) for key in starts}
    print_row("import, and make a game", seconds, list(columns))
    if "python-chess" in columns:
        ratios = [rows[row]["python-chess"] / rows[row]["chess"] for row in columns["python-chess"]]
        mean = statistics.geometric_mean(ratios)
        print(f"  the first {len(ratios)} against python-chess, geometric mean: {mean:.2f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *sys.argv[1:])
