# SPDX-License-Identifier: MIT
"""The players of a match: what they share, the library's engine, functions and UCI engines."""

from __future__ import annotations

import contextlib
import math
import os
import queue
import re
import shlex
import subprocess
import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum
from numbers import Integral
from pathlib import Path
from typing import Any, Callable, NamedTuple, Union

from .._convert import check_type
from .._engine import Engine
from .._errors import Error
from .._game import Game
from .._headers import SCORE_WIN

ROYAL_RULES = Path(__file__).resolve().with_name("royal-amazon.ini")
PATIENCE = 60  # seconds past its time before a program counts as hung
UNTIMED_SECONDS = 600  # what stands for its time where the limit is in nodes or depth
UCI_SEEDS = 10**9  # a seed below this fits a spin option

Limits = dict[str, Any]  # keyword arguments of Engine.search
Options = dict[str, str]
Word = Union[str, "os.PathLike[str]"]
Entrant = Union[Engine, Callable[[Game], Union[int, str]], Word, Sequence[Word]]
LIMITS: dict[str, Callable[[str], float]] = {"seconds": float, "nodes": int, "depth": int}


class Fault(Enum):
    """The ways to forfeit a game, as the summary counts them."""

    ILLEGAL = "illegal moves"
    LATE = "losses on time"
    UNREADABLE = "unreadable or missing answers"


class Forfeit(Exception):
    """The player to move loses the game. The text says why."""

    def __init__(self, fault: Fault, cause: str) -> None:
        super().__init__(cause)
        self.fault = fault
        self.last_errors: list[str] = []  # the end of its standard error


class Answer(NamedTuple):
    move: int | str  # it need not be legal
    score: int | None


class Player(ABC):
    name: str
    seconds_a_move = math.inf  # what the referee holds it to; a bot on a site is timed by the site

    def begin(self, game: Game, seed: int) -> None:  # noqa: B027
        """Get ready for a game, whose opening has been played."""

    @abstractmethod
    def choose(self, game: Game) -> Answer:
        """Choose the next move, or raise Forfeit."""

    def end_pair(self) -> None:  # noqa: B027
        """Finish with an opening, after playing it with each colour."""

    def close(self) -> None:  # noqa: B027
        """End the player's process, if it has one."""


class Level(Player):
    """The library's own engine, with the settings of `model`."""

    def __init__(self, model: Engine, limits: Limits) -> None:
        self.settings, self.limits = model.__getstate__(), limits
        self.seconds_a_move = limits.get("seconds", math.inf)
        self.name = f"libamazons level {model.level}"

    def begin(self, game: Game, seed: int) -> None:
        self.engine = Engine(**self.settings | {"seed": self.settings["seed"] ^ seed})

    def choose(self, game: Game) -> Answer:
        choice = self.engine.search(game, **self.limits)
        return Answer(choice.move, choice.score)


def level_player(level: str, limits: Limits, options: Options) -> Player:
    threads = options.get("threads", "1")
    if not level.isdecimal() or not threads.isdecimal() or set(options) - {"threads"}:
        raise Error(f"level={level} needs a number, and takes only limits and threads=N")
    return Level(Engine(int(level), threads=int(threads)), limits)


class Function(Player):
    def __init__(self, function: Callable[[Game], int | str]) -> None:
        self.function = function

    def choose(self, game: Game) -> Answer:
        move = self.function(game.copy())
        check_type(move, (Integral, str), f"the player {self.name!r} must return a move")
        return Answer(move, None)


def command_words(command: Word | Sequence[Word]) -> list[str]:
    """A line is split as a shell would, unless all of it is the name of a file."""
    if isinstance(command, os.PathLike) or (isinstance(command, str) and os.path.isfile(command)):  # noqa: PTH113
        return [os.fspath(command)]
    if not isinstance(command, str):
        return [os.fspath(word) for word in command]
    try:
        words = shlex.split(command, posix=os.name == "posix")
    except ValueError as error:
        raise Error(f"cannot read the command {command!r}: {error}") from None
    return words if os.name == "posix" else [word.strip('"') for word in words]


def go_command(limits: Limits) -> str:
    words = [
        f"movetime {max(1, round(1000 * value))}" if name == "seconds" else f"{name} {value}"
        for name, value in limits.items()
    ]
    return " ".join(["go", *words])


def read_search(output: str) -> Answer:
    """Return the move on the last line, and the last score."""
    words = output.splitlines()[-1].split()
    move = words[1] if len(words) > 1 else ""
    scores = re.findall(r" score (cp|mate) (-?\d+)", output)
    if not scores:
        return Answer(move, None)
    unit, value = scores[-1][0], int(scores[-1][1])
    if unit == "mate":  # in moves, where the library counts plies
        value = SCORE_WIN - (2 * value - 1) if value > 0 else -SCORE_WIN - 2 * value
    return Answer(move, value)


class Uci(Player):
    """A UCI engine. One that reads a VariantPath is taught Royal Amazon Chess."""

    def __init__(self, command: Word | Sequence[Word], limits: Limits, options: Options) -> None:
        words = command_words(command)
        if not words:
            raise Error("the command of a UCI engine is empty")
        self.path, self.limits, self.options = " ".join(words), limits, options
        self.seconds_a_move = limits.get("seconds", math.inf)
        self.lines: queue.Queue[str | None] = queue.Queue()  # None marks the end
        try:
            self.process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, errors="replace"
            )
        except OSError as error:
            raise Error(f"cannot run {words[0]}: {error.strerror}") from None
        threading.Thread(target=self.listen, daemon=True).start()
        try:
            self.greet()
        except BaseException:
            self.close()
            raise

    def greet(self) -> None:
        self.greeting = self.ask("uci", "uciok")
        self.name = "".join(re.findall(r"id name (.*)", self.greeting)) or self.path
        self.variants = ["chess", *re.findall(r" var (\S+)", self.greeting)]
        if "option name Move Overhead type" in self.greeting:  # so that all think equally long
            self.send("setoption name Move Overhead value 0")
        for name, value in self.options.items():
            if f"option name {name.lower()} type" not in self.greeting.lower():
                raise Error(f"{self.path} has no option '{name}'")
            self.send(f"setoption name {name} value {value}")

    def listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            for line in output:
                self.lines.put(line)
        self.lines.put(None)

    def send(self, command: str) -> None:
        with contextlib.suppress(BrokenPipeError):  # the next question finds that it has ended
            print(command, file=self.process.stdin, flush=True)

    def ask(self, command: str, last: str, timeout: float = PATIENCE) -> str:
        """Send a command, and return the output up to the line that starts with `last`."""
        self.send(command)
        output = []
        while True:
            try:
                line = self.lines.get(timeout=timeout)
            except queue.Empty:
                raise Error(f"{self.path} did not answer '{command}'") from None
            if line is None:
                raise Error(f"{self.path} ended before it answered '{command}'")
            output.append(line)
            if line.startswith(last):
                return "".join(output)

    def name_for(self, variant: str) -> str:
        """Return the engine's name for a variant, after teaching it the rules if need be."""
        if variant in self.variants:
            return variant
        if "royal" not in variant or "VariantPath" not in self.greeting:
            raise Error(f"{self.name} does not play {variant}")
        if "royalamazon" not in self.variants:
            self.ask(f"setoption name VariantPath value {ROYAL_RULES}\nisready", "readyok")
            self.variants.append("royalamazon")
        return "royalamazon"

    def begin(self, game: Game, seed: int) -> None:
        # A bot that names no variants is trusted to play this one, unless it is made for chess.
        if re.search("option name UCI_(Variant|Chess960)", self.greeting):
            self.send(f"setoption name UCI_Variant value {self.name_for(game.variant)}")
        if "option name Seed type" in self.greeting and "Seed" not in self.options:
            self.send(f"setoption name Seed value {seed % UCI_SEEDS}")
        self.ask("ucinewgame\nisready", "readyok")
        self.position_command = f"position fen {game.fen()} moves"
        self.told = game.copy()  # the game as far as that command has it

    def choose(self, game: Game) -> Answer:
        for move in game.history[len(self.told.history) :]:
            self.position_command += " " + self.told.format(move, "uci")
            self.told.apply(move)
        command = f"{self.position_command}\n{go_command(self.limits)}"
        timeout = PATIENCE + self.limits.get("seconds", UNTIMED_SECONDS)
        return read_search(self.ask(command, "bestmove", timeout))

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        assert self.process.stdin
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.close()


def player_of(name: str, entrant: Entrant, limits: Limits) -> Player:
    """Make a player from what `match` is given."""
    if isinstance(entrant, Engine):
        player: Player = Level(entrant, limits)
    elif callable(entrant):
        player = Function(entrant)
    else:
        demand = f"the player {name!r} must be an Engine, a function or a command"
        check_type(entrant, (str, os.PathLike, Sequence), demand)
        player = Uci(entrant, limits, {})
    player.name = name
    return player


Maker = Callable[[str, Limits, Options], Player]
KINDS: dict[str, Maker] = {"level": level_player, "uci": Uci}


def make_player(description: str, limits: Limits, site_bot: Maker | None = None) -> Player:
    """Make a player from KIND=VALUE[,NAME=VALUE...].

    Limits of its own replace the match's. A site's bot has the site's time instead of the match's.
    """
    head, *parts = description.split(",")
    kind, _, value = head.partition("=")
    maker = site_bot if kind == "bot" else KINDS.get(kind)
    if not maker or not value or not all("=" in part for part in parts):
        choices = "level=N or uci=COMMAND, or bot=PATH with --site"
        raise Error(f"'{description}' is no player: use {choices}")
    settings = [part.split("=", 1) for part in parts]
    try:
        own_limits = {name: LIMITS[name](text) for name, text in settings if name in LIMITS}
    except ValueError:
        raise Error(f"a limit in '{description}' is not a number") from None
    options = {name: text for name, text in settings if name not in LIMITS}
    player = maker(value, own_limits if kind == "bot" else own_limits or limits, options)
    player.name += "".join(f", {name} {text}" for name, text in settings)
    return player
