# SPDX-License-Identifier: MIT
"""The players of a match: what they share, the library's engine, and UCI engines."""

from __future__ import annotations

import math
import queue
import re
import subprocess
import threading
from abc import ABC, abstractmethod
from enum import Enum
from pathlib import Path
from typing import Any, Callable, NamedTuple

import amazons
from amazons import Game, Move

ROYAL_RULES = Path(__file__).resolve().with_name("royal-amazon.ini")
PATIENCE = 60  # seconds past its time before a program counts as hung
UNTIMED_SECONDS = 600  # what stands for its time where the limit is in nodes or depth
UCI_SEEDS = 10**9  # a seed below this fits a spin option
MATE = 32000  # as the library scores one, less the plies to it

Limits = dict[str, Any]  # keyword arguments of Engine.search
Options = dict[str, str]
LIMITS: dict[str, Callable[[str], float]] = {"seconds": float, "nodes": int, "depth": int}


class MatchError(Exception):
    """The match cannot go on."""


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
    move: Move | str  # it need not be legal
    score: int | None


class Player(ABC):
    name: str
    seconds_a_move = math.inf  # what the referee holds it to; a bot on a site is timed by the site

    @abstractmethod
    def begin(self, game: Game, seed: int) -> None:
        """Get ready for a game, whose opening has been played."""

    @abstractmethod
    def choose(self, game: Game) -> Answer:
        """Choose the next move, or raise Forfeit."""

    def end_pair(self) -> None:  # noqa: B027
        """Finish with an opening, after playing it with each colour."""

    def close(self) -> None:  # noqa: B027
        """End the player's process, if it has one."""


class Level(Player):
    """The library's own engine."""

    def __init__(self, level: str, limits: Limits, options: Options) -> None:
        threads = options.get("threads", "1")
        if not level.isdecimal() or not threads.isdecimal() or set(options) - {"threads"}:
            raise MatchError(f"level={level} needs a number, and takes only limits and threads=N")
        self.limits = limits
        self.seconds_a_move = limits.get("seconds", math.inf)
        self.engine = amazons.Engine(int(level), threads=int(threads))
        self.name = f"libamazons level {level}"

    def begin(self, game: Game, seed: int) -> None:
        self.engine = amazons.Engine(self.engine.level, seed=seed, threads=self.engine.threads)

    def choose(self, game: Game) -> Answer:
        choice = self.engine.search(game, **self.limits)
        return Answer(choice.move, choice.score)


def go_command(limits: Limits) -> str:
    words = ["go"]
    for name, value in limits.items():
        if name == "seconds":
            words.append(f"movetime {max(1, round(1000 * value))}")
        else:
            words.append(f"{name} {value}")
    return " ".join(words)


def read_search(output: str) -> Answer:
    """Return the move on the last line, and the last score."""
    words = output.splitlines()[-1].split()
    move = words[1] if len(words) > 1 else ""
    scores = re.findall(r" score (cp|mate) (-?\d+)", output)
    if not scores:
        return Answer(move, None)
    unit, value = scores[-1]
    if unit == "cp":
        return Answer(move, int(value))
    moves = int(value)
    return Answer(move, MATE - (2 * moves - 1) if moves > 0 else -MATE - 2 * moves)


class Uci(Player):
    """A UCI engine. One that reads a VariantPath is taught Royal Amazon Chess."""

    def __init__(self, path: str, limits: Limits, options: Options) -> None:
        self.path, self.limits, self.options = path, limits, options
        self.seconds_a_move = limits.get("seconds", math.inf)
        self.lines: queue.Queue[str | None] = queue.Queue()  # None marks the end
        self.process = subprocess.Popen(
            [path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, errors="replace"
        )
        threading.Thread(target=self.listen, daemon=True).start()
        self.greeting = self.ask("uci", "uciok")
        self.name = "".join(re.findall(r"id name (.*)", self.greeting)) or path
        self.variants = ["chess", *re.findall(r" var (\S+)", self.greeting)]
        if "option name Move Overhead type" in self.greeting:  # so that all think equally long
            self.send("setoption name Move Overhead value 0")
        for name, value in options.items():
            if f"option name {name.lower()} type" not in self.greeting.lower():
                raise MatchError(f"{path} has no option '{name}'")
            self.send(f"setoption name {name} value {value}")

    def listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            for line in output:
                self.lines.put(line)
        self.lines.put(None)

    def send(self, command: str) -> None:
        print(command, file=self.process.stdin, flush=True)

    def ask(self, command: str, last: str) -> str:
        """Send a command, and return the output up to the line that starts with `last`."""
        self.send(command)
        timeout = PATIENCE + self.limits.get("seconds", UNTIMED_SECONDS)
        output = []
        while True:
            try:
                line = self.lines.get(timeout=timeout)
            except queue.Empty:
                raise MatchError(f"{self.path} did not answer '{command}'") from None
            if line is None:
                raise MatchError(f"{self.path} ended before it answered '{command}'")
            output.append(line)
            if line.startswith(last):
                return "".join(output)

    def name_for(self, variant: str) -> str:
        """Return the engine's name for a variant, after teaching it the rules if need be."""
        if variant in self.variants:
            return variant
        if "royal" not in variant or "VariantPath" not in self.greeting:
            raise MatchError(f"{self.name} does not play {variant}")
        if "royalamazon" not in self.variants:
            self.ask(f"setoption name VariantPath value {ROYAL_RULES}\nisready", "readyok")
            self.variants.append("royalamazon")
        return "royalamazon"

    def begin(self, game: Game, seed: int) -> None:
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
        return read_search(self.ask(command, "bestmove"))

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


Maker = Callable[[str, Limits, Options], Player]
KINDS: dict[str, Maker] = {"level": Level, "uci": Uci}


def make_player(description: str, limits: Limits, site_bot: Maker | None = None) -> Player:
    """Make a player from KIND=VALUE[,NAME=VALUE...].

    Limits of its own replace the match's. A site's bot has the site's time instead of the match's.
    """
    head, *parts = description.split(",")
    kind, _, value = head.partition("=")
    maker = site_bot if kind == "bot" else KINDS.get(kind)
    if not maker or not value or not all("=" in part for part in parts):
        choices = "level=N or uci=PATH, or bot=PATH with --site"
        raise MatchError(f"'{description}' is no player: use {choices}")
    settings = [part.split("=", 1) for part in parts]
    try:
        own_limits = {name: LIMITS[name](text) for name, text in settings if name in LIMITS}
    except ValueError:
        raise MatchError(f"a limit in '{description}' is not a number") from None
    options = {name: text for name, text in settings if name not in LIMITS}
    player = maker(value, own_limits if kind == "bot" else own_limits or limits, options)
    player.name += "".join(f", {name} {text}" for name, text in settings)
    return player
