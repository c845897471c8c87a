# SPDX-License-Identifier: MIT
"""Bots as Botzone and CodinGame run them. A bot loses the game by any fault."""

from __future__ import annotations

import json
import os
import random
import re
import shutil
import signal
import threading
from abc import abstractmethod
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from .._enums import WHITE, Piece
from .._errors import Error
from .._game import Game
from .._move import Move
from .bot_process import BotProcess, quoted
from .players import Answer, Fault, Forfeit, Limits, Options, Player

VARIANT = "amazons-8x8"
SIZE = 8


def find_program(path: str) -> str:
    if not Path(path).is_file():
        found = shutil.which(path)
        if not found:
            raise Error(f"there is no program {path}")
        return found
    if not os.access(path, os.X_OK):
        raise Error(f"{path} is not executable: bot= takes a program, not its source")
    return str(Path(path).absolute())


def legal_move(game: Game, squares: str, answer: str) -> Move:
    """Return the move that an answer stands for, or forfeit with the library's reason."""
    try:
        return game.parse(squares)
    except Error as error:
        raise Forfeit(Fault.ILLEGAL, f"it answered {quoted(answer)}: {error}") from None


class SiteBot(Player):
    """A program that is run and timed as a site does it."""

    SECONDS: ClassVar[float]  # for each turn but the first
    FIRST_TURN_FACTOR: ClassVar[int]
    OPTIONS: ClassVar[dict[str, tuple[str, ...]]] = {}  # the values that each may have

    def __init__(self, path: str, limits: Limits, options: Options) -> None:
        self.path, self.name = find_program(path), Path(path).name
        self.seconds: float = limits.get("seconds", self.SECONDS)
        if limits.keys() - {"seconds"} or not 0 < self.seconds <= 3600:
            raise Error("a bot's only limit is seconds, above 0 and up to 3600")
        for name, value in options.items():
            if value not in self.OPTIONS.get(name, ()):
                known = [f"{key}={'|'.join(values)}" for key, values in self.OPTIONS.items()]
                choices = ", ".join(["seconds=TIME", *known])
                raise Error(f"a bot on this site cannot have {name}={value}, only {choices}")
        self.process: BotProcess | None = None
        self.closed = False
        self.lock = threading.Lock()  # after Ctrl-C, close() comes from another thread

    @staticmethod
    def draw_start(rng: random.Random) -> Game:
        """Return the position from which a pair of games starts."""
        return Game(VARIANT)

    @abstractmethod
    def take_turn(self, game: Game) -> Move:
        """Return the bot's legal move, or raise Forfeit."""

    def allowance(self, first_turn: bool) -> float:
        return self.seconds * (self.FIRST_TURN_FACTOR if first_turn else 1)

    def start(self) -> BotProcess:
        with self.lock:
            if self.closed:
                raise Error("the match was stopped")
            self.process = BotProcess(self.path)
            return self.process

    def stop(self) -> None:
        with self.lock:
            if self.process:
                self.process.close()
            self.process = None

    def choose(self, game: Game) -> Answer:
        try:
            return Answer(self.take_turn(game), None)
        except Forfeit as forfeit:
            assert self.process
            forfeit.last_errors = self.process.last_errors()
            self.stop()
            raise

    def end_pair(self) -> None:
        self.stop()

    def close(self) -> None:
        with self.lock:
            self.closed = True
            if self.process:
                self.process.kill()


KEEP_RUNNING = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<"
BOTZONE_NO_MOVE = "-1 -1 -1 -1 -1 -1"  # what the first mover is told that the other has played
KEYS = ("x0", "y0", "x1", "y1", "x2", "y2")
SIMPLE_MOVE = re.compile(r"\s*-?[0-9]{1,9}(\s+-?[0-9]{1,9}){5}")
MEMORY_MB = 512  # the bot is told of it, but not held to it


class Saved(NamedTuple):
    """What a bot has asked to be given back."""

    data: Any = ""  # in its next turn of this game
    globaldata: Any = ""  # and in later games too


class SimpleProtocol:
    def whole_input(self, history: list[str], saved: Saved, seconds: float) -> str:
        turn = len(history) // 2 + 1
        return "\n".join([str(turn), *history, *saved, ""])

    def request(self, move: str) -> str:
        return move + "\n"

    def read_reply(self, lines: list[str], saved: Saved) -> tuple[list[int], Saved]:
        """The lines are the move, a note for debugging, the data, and then the global data."""
        if not SIMPLE_MOVE.fullmatch(lines[0]):
            raise Forfeit(Fault.UNREADABLE, f"it answered {quoted(lines[0])}, not six integers")
        numbers = [int(word) for word in lines[0].split()]
        globaldata = "\n".join(lines[3:]) if lines[3:] else saved.globaldata
        return numbers, Saved("".join(lines[2:3]), globaldata)


def move_object(move: str) -> dict[str, int]:
    return dict(zip(KEYS, map(int, move.split())))


def json_line(value: object) -> str:
    return json.dumps(value, separators=(",", ":")) + "\n"


def json_object(text: str) -> dict[str, Any]:
    """Return the object that a text holds, or else an empty one."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


class JsonProtocol:
    def whole_input(self, history: list[str], saved: Saved, seconds: float) -> str:
        moves = [move_object(move) for move in history]
        limits = {"time_limit": seconds, "memory_limit": MEMORY_MB}
        return json_line(
            {"requests": moves[::2], "responses": moves[1::2], **saved._asdict(), **limits}
        )

    def request(self, move: str) -> str:
        return json_line(move_object(move))

    def read_reply(self, lines: list[str], saved: Saved) -> tuple[list[int], Saved]:
        text = "\n".join(lines).strip()
        reply = {} if "\n" in text else json_object(text)
        if "response" not in reply:
            cause = f'it answered {quoted(text)}, not one line of JSON with a "response"'
            raise Forfeit(Fault.UNREADABLE, f"{cause} (for the simple input, add ,input=simple)")
        move = reply["response"]
        if isinstance(move, str):
            move = json_object(move)
        if not isinstance(move, dict) or any(type(move.get(key)) is not int for key in KEYS):
            cause = f"it answered {quoted(text)}, without the integers {', '.join(KEYS)}"
            raise Forfeit(Fault.UNREADABLE, cause)
        saved = Saved(reply.get("data", ""), reply.get("globaldata", saved.globaldata))
        return [move[key] for key in KEYS], saved


def botzone_history(game: Game) -> list[str]:
    """Return what Botzone has told the side to move and what that has answered, in turn."""
    replay = Game(game.variant)
    lines = [BOTZONE_NO_MOVE] if game.turn == WHITE else []
    for move in game.history:
        lines.append(replay.format(move, "botzone"))
        replay.apply(move)
    return lines


def read_output(process: BotProcess) -> tuple[list[str], bool]:
    """Return a turn's lines, and whether the bot has asked to keep running."""
    lines: list[str] = []
    line = process.read_line()
    while line is not None and line != KEEP_RUNNING:
        lines.append(line)
        line = process.read_line("it neither exited nor asked to keep running")
    if line is None:
        process.await_exit()
    if not lines:
        raise Forfeit(Fault.UNREADABLE, "it ended its turn without an answer")
    return lines, line == KEEP_RUNNING


def checked_move(game: Game, numbers: list[int]) -> Move:
    text = " ".join(map(str, numbers))
    if not all(0 <= number < SIZE for number in numbers):
        raise Forfeit(Fault.ILLEGAL, f"it answered {quoted(text)}, which is off the board")
    return legal_move(game, text, text)


class BotzoneBot(SiteBot):
    """It is started for each turn, unless it asks to keep running.

    The site's x is the file and its y the rank, both from 0. What it calls Black is White here.
    """

    SECONDS = 1
    FIRST_TURN_FACTOR = 2
    OPTIONS: ClassVar = {"input": ("json", "simple"), "keep-running": ("yes", "no")}

    def __init__(self, path: str, limits: Limits, options: Options) -> None:
        super().__init__(path, limits, options)
        self.protocol = SimpleProtocol() if options.get("input") == "simple" else JsonProtocol()
        # A bot that reads its input to the end needs it closed, and then it cannot keep running.
        self.may_keep_running = options.get("keep-running") != "no"
        self.saved = Saved()

    def begin(self, game: Game, seed: int) -> None:
        self.stop()
        self.saved = Saved(globaldata=self.saved.globaldata)

    def send_turn(self, game: Game) -> BotProcess:
        history = botzone_history(game)
        seconds = self.allowance(first_turn=len(history) == 1)
        if self.process:
            self.process.send_signal(signal.SIGCONT)
            self.process.begin_turn(self.protocol.request(history[-1]), seconds)
            return self.process
        text = self.protocol.whole_input(history, self.saved, self.seconds)
        process = self.start()
        process.begin_turn(text, seconds, last_input=not self.may_keep_running)
        return process

    def take_turn(self, game: Game) -> Move:
        process = self.send_turn(game)
        lines, asks_to_run = read_output(process)
        numbers, saved = self.protocol.read_reply(lines, self.saved)
        move = checked_move(game, numbers)
        if asks_to_run and self.may_keep_running:  # the site then saves nothing
            process.send_signal(signal.SIGSTOP)
        else:
            self.saved = saved
            self.stop()
        return move


SYMBOLS = {Piece.EMPTY: ".", Piece.WHITE_AMAZON: "w", Piece.BLACK_AMAZON: "b", Piece.ARROW: "-"}
ANSWER = re.compile(r"([a-z][0-9])([a-z][0-9])([a-z][0-9])( msg( .*)?)?")
SQUARES = [file + rank for file in "abcdefgh" for rank in "12345678"]
AMAZONS = [Piece.WHITE_AMAZON] * 4 + [Piece.BLACK_AMAZON] * 4


def turn_input(game: Game) -> str:
    colour = "w" if game.turn == WHITE else "b"
    rows = ["".join(SYMBOLS[piece] for piece in row) for row in reversed(game.board())]
    last_move = "null"
    if game.history:
        move = game.history[-1]
        last_move = f"{move.from_square}{move.to_square}{move.arrow}"
    return "\n".join([colour, *rows, last_move, str(game.count_moves()), ""])


class CodinGameBot(SiteBot):
    """One process plays both games of a pair, and is shown the board each turn."""

    SECONDS = 0.1
    FIRST_TURN_FACTOR = 10

    @staticmethod
    def draw_start(rng: random.Random) -> Game:
        """The site does not say how it draws its start, so a bot must be ready for any."""
        while True:
            pieces = dict(zip(rng.sample(SQUARES, len(AMAZONS)), AMAZONS))
            game = Game.from_pieces(VARIANT, pieces)
            if game.result() == "*":
                return game

    def take_turn(self, game: Game) -> Move:
        first_turn = self.process is None
        process = self.process or self.start()
        greeting = f"{SIZE}\n" if first_turn else ""
        process.begin_turn(greeting + turn_input(game), self.allowance(first_turn))
        answer = process.read_line()
        if answer is None:
            process.await_exit()
            raise Forfeit(Fault.UNREADABLE, "it exited without an answer")
        parts = ANSWER.fullmatch(answer)
        if not parts:
            raise Forfeit(Fault.UNREADABLE, f"it answered {quoted(answer)}, not a move like d8d1d7")
        return legal_move(game, "{}-{}/{}".format(*parts.groups()), answer)
