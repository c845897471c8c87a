# SPDX-License-Identifier: MIT
"""Plays the games of a match: every two players, from the same openings, with both colours."""

from __future__ import annotations

import contextlib
import itertools
import math
import operator
import random
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Callable

from .._convert import bounded
from .._errors import Error
from .._game import Game
from .._headers import MAX_OPENING
from .players import Player, player_of
from .referee import OPENING_PLIES, PlayedGame, Referee, draw_opening
from .standings import Standings

USUAL_LIMITS = {"seconds": 0.1}
USUAL_GAMES = 100
USUAL_MARGIN = 1.0
CLEAR_LINE = "\033[K"


@dataclass
class Runner:
    """Plays numbered pairs of games. Each thread gets players of its own."""

    makers: Sequence[Callable[[], Player]]
    draw_starts: Callable[[random.Random], list[Game]]  # one for each game of a pair
    plies: int
    seed: int
    referee: Referee
    players_by_thread: dict[int, list[Player]] = field(default_factory=dict)

    def pairings(self) -> list[tuple[int, int]]:
        return list(itertools.combinations(range(len(self.makers)), 2))

    def players(self) -> list[Player]:
        made = self.players_by_thread.setdefault(threading.get_ident(), [])
        for maker in self.makers[len(made) :]:
            made.append(maker())  # one at a time, so that all get closed if a later one fails
        return made

    def play_pair(self, number: int) -> list[PlayedGame]:
        opening_number, turn = divmod(number, len(self.pairings()))
        first, second = (self.players()[seat] for seat in self.pairings()[turn])
        rng = random.Random(f"{self.seed} {opening_number}")
        starts = self.draw_starts(rng)
        opening = draw_opening(starts, self.plies, rng)
        games = [
            self.referee.play(starts[0], opening, (first, second), rng.getrandbits(64)),
            self.referee.play(starts[1], opening, (second, first), rng.getrandbits(64)),
        ]
        first.end_pair()
        second.end_pair()
        for index, game in enumerate(games, 1):
            game.record.tags["Round"] = f"{number + 1}.{index}"
        return games

    @contextlib.contextmanager
    def playing(self, numbers: range, jobs: int) -> Iterator[Iterator[list[PlayedGame]]]:
        """Give these pairs in order. One job runs on this thread, as a network may need."""
        pool = ThreadPoolExecutor(jobs)
        try:
            yield pool.map(self.play_pair, numbers) if jobs > 1 else map(self.play_pair, numbers)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            self.referee.stopped.set()
            for player in itertools.chain(*list(self.players_by_thread.values())):
                player.close()


def show_progress(standings: Standings, total: int) -> None:
    """On a terminal each line replaces the last."""
    first = f"{standings._names[0]} {standings._scores(0)[0]:.1%}"
    pairings = list(standings._pairings.values())
    line = f"{len(standings.games)}/{total} {first if pairings[1:] else pairings[0].score()}"
    print(line, end=f"{CLEAR_LINE}\r" if sys.stderr.isatty() else "\n", file=sys.stderr)


def clear_progress() -> None:
    if sys.stderr.isatty():
        print(CLEAR_LINE, end="", file=sys.stderr, flush=True)


def check_counts(prefix: str, games: int, opening: int | None, **numbers: float | None) -> None:
    """The prefix is what stands before a setting's name."""
    for name, value in {"games": operator.index(games), **numbers}.items():
        if value is not None and not 0 < value < math.inf:
            raise Error(f"{prefix}{name} must be more than 0")
    if games % 2:
        raise Error(f"{prefix}games must be even, as each opening is played twice")
    if not 0 <= operator.index(opening or 0) <= MAX_OPENING:
        raise Error(f"{prefix}opening must be from 0 to {MAX_OPENING}")


def match(
    players: Mapping[str, Any],
    variant: str = "amazons",
    games: int = USUAL_GAMES,
    seed: int = 1,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    opening: int | None = None,
    adjudicate: bool = False,
    jobs: int = 1,
    progress: bool | Callable[[Standings], object] = False,
) -> Standings:
    """Let every two players meet, and return the scores, the ratings and the games.

    Each random opening is about even, and is played with both colours. A draw is claimed as soon as
    it can be. An illegal move loses, and so does overrunning `seconds` by a second in one game.

    Args:
        players: Two or more, by name. Each is an `Engine`, whose settings are copied; a function
            from a copy of the `Game` to a `Move` or its text, such as a `learn.Agent`; or the
            command of a UCI engine, as a line with its arguments or as a list of words.
        variant: The game.
        games: For each two players, an even number.
        seed: Decides the openings, and the random choices of an `Engine`.
        seconds, nodes, depth: The limits of each move, for all but functions. With none, it is 0.1
            seconds. Without `seconds`, the same seed gives an `Engine` the same games.
        opening: The random plies. By default there are 2 in Amazons and 6 in chess.
        adjudicate: Whether to end a game once the solver has proved it, or both players' scores
            agree that a game of chess is won or level.
        jobs: The games at once. With more than one, a function is called from several threads.
        progress: True for a line on standard error, or a function that gets the `Standings` after
            each pair of games.

    >>> players = {"engine": Engine(5), "first move": lambda game: game.legal_moves[0]}
    >>> match(players, "amazons-6x6", games=4, nodes=1000).score("engine")
    1.0
    """
    if not isinstance(players, Mapping) or not all(isinstance(name, str) for name in players):
        raise TypeError("the players must be a dict, with a str as the name of each")
    if len(players) < 2:
        raise Error("a match needs at least two players")
    if not isinstance(progress, bool) and not callable(progress):
        raise TypeError("progress must be True, False or a function that takes the Standings")
    given = {"seconds": seconds, "nodes": nodes, "depth": depth}
    check_counts("", games, opening, jobs=operator.index(jobs), **given)
    limits = {name: value for name, value in given.items() if value is not None} or USUAL_LIMITS
    start = Game(variant)
    runner = Runner(
        [partial(player_of, name, entrant, limits) for name, entrant in players.items()],
        lambda _: [start, start],
        OPENING_PLIES[start.rules] if opening is None else opening,
        bounded(seed, 2**64 - 1, "seed"),
        Referee(USUAL_MARGIN, adjudicate),
    )
    standings, total = Standings(list(players)), games * len(runner.pairings())
    with runner.playing(range(total // 2), jobs) as pairs:
        for pair in pairs:
            standings._add_pair(pair)
            if callable(progress):
                progress(standings)
            elif progress:
                show_progress(standings, total)
    if progress is True:
        clear_progress()
    return standings
