# SPDX-License-Identifier: MIT
"""The score between two players, its interval, and the sequential test."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from .._enums import BLACK, WHITE, Side
from .._move import Move
from .players import Fault
from .referee import PlayedGame

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
WHITES_POINTS = {"1-0": WIN, "1/2-1/2": DRAW, "0-1": LOSS}
Z_95 = 1.96  # 95% of a normal distribution lies within this many standard deviations
ERROR_RATE = 0.05  # of the sequential test, either way
SPRT_BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)


def wilson_interval(pairs: Sequence[float]) -> tuple[float, float, float]:
    """Return the mean of the pairs' scores, each from 0 to 1, and Wilson's 95% interval for it.

    Draws and pairing make scores vary less than coin tosses do, so the size of the sample is taken
    from their variance, with one toss added so that a lucky run of equal scores is not trusted.
    """
    mean = sum(pairs) / len(pairs)
    toss_variance = mean * (1 - mean)
    variance = (sum((score - mean) ** 2 for score in pairs) + toss_variance) / len(pairs)
    effective_size = len(pairs) * (toss_variance / variance if variance else 1)
    spread = Z_95**2 / effective_size
    centre = mean + spread / 2
    margin = math.sqrt(spread * toss_variance + spread**2 / 4)
    return mean, (centre - margin) / (1 + spread), (centre + margin) / (1 + spread)


def elo(score: float) -> float:
    """Return the difference in rating that a score from 0 to 1 suggests."""
    if not 1e-9 < score < 1 - 1e-9:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def expected_score(elo_lead: float) -> float:
    return 1 / (1 + math.pow(10, -elo_lead / 400))


class Sprt(NamedTuple):
    """Wald's sequential probability ratio test, of a lead of `high` Elo against one of `low`."""

    low: float
    high: float

    def log_likelihood_ratio(self, pairs: Sequence[float]) -> float:
        """Take the scores as normal, with their own variance.

        A lost pair and a won one are added to that, so that a short lucky run decides nothing.
        """
        mean = sum(pairs) / len(pairs)
        variance = sum((score - mean) ** 2 for score in (*pairs, LOSS, WIN)) / (len(pairs) + 2)
        low, high = expected_score(self.low), expected_score(self.high)
        return len(pairs) * (high - low) * (mean - (low + high) / 2) / variance

    def verdict(self, pairs: Sequence[float]) -> str:
        ratio = self.log_likelihood_ratio(pairs) if pairs else 0
        return "undecided" if abs(ratio) < SPRT_BOUND else "passed" if ratio > 0 else "failed"

    def describe(self, pairs: Sequence[float]) -> str:
        return (
            f"SPRT from {self.low:g} to {self.high:g} Elo: {self.verdict(pairs)}, "
            f"LLR {self.log_likelihood_ratio(pairs):+.2f} of {SPRT_BOUND:.2f}"
        )


def tally(outcomes: Counter[float]) -> str:
    return f"+{outcomes[WIN]} ={outcomes[DRAW]} -{outcomes[LOSS]}"


class Pairing:
    """The results of two players so far. Points and outcomes are the first player's."""

    def __init__(self, on_site: bool = False) -> None:
        self.on_site = on_site
        self.pairs: list[float] = []  # the mean of the points in each pair of games
        self.as_white: Counter[float] = Counter()
        self.as_black: Counter[float] = Counter()
        self.seen: set[tuple[tuple[Move, ...], ...]] = set()
        self.repeats = 0
        # These three are by player.
        self.names = ("", "")
        self.times: tuple[list[float], list[float]] = ([], [])
        self.forfeits: tuple[Counter[Fault], Counter[Fault]] = (Counter(), Counter())

    def add_pair(self, games: Sequence[PlayedGame]) -> None:
        """Count two games, in which the first player had White and then Black."""
        moves = tuple(tuple(game.record.moves) for game in games)
        # The same games again are no new evidence, but a bot's author wants each fault counted.
        has_fault = self.on_site and any(game.forfeit for game in games)
        if moves in self.seen and not has_fault:
            self.repeats += 2
            return
        self.seen.add(moves)
        first, second = games
        self.names = first.record.tags["White"], first.record.tags["Black"]
        points = self.add_game(first, WHITE) + self.add_game(second, BLACK)
        self.pairs.append(points / 2)

    def add_game(self, game: PlayedGame, side: Side) -> float:
        """Count a game in which the first player had `side`. Return the points."""
        points = WHITES_POINTS[game.record.result()]
        if side == WHITE:
            self.as_white[points] += 1
        else:
            points = WIN - points
            self.as_black[points] += 1
        if game.forfeit:
            loser = 0 if points == LOSS else 1
            self.forfeits[loser][game.forfeit.fault] += 1
        self.times[0].extend(game.times[side])
        self.times[1].extend(game.times[1 - side])
        return points

    def score(self) -> str:
        mean, low, high = wilson_interval(self.pairs)
        return (
            f"{tally(self.as_white + self.as_black)}: {mean:.1%} "
            f"({low:.1%} to {high:.1%}), Elo {elo(mean):+.0f} ({elo(low):+.0f} to {elo(high):+.0f})"
        )

    def show(self, armies: bool) -> None:
        first, second = self.names
        if armies:
            first, second = f"the Amazon's army ({first})", f"the Queen's ({second})"
        print(f"{first} against {second}, {2 * len(self.pairs)} games\n{self.score()}")
        print(f"as White {tally(self.as_white)}, as Black {tally(self.as_black)}")
        if self.repeats:
            print(f"{self.repeats} more games repeated these, and do not count: raise --opening")
        faults = list(Fault) if self.on_site else [Fault.ILLEGAL, Fault.LATE]
        for name, times, forfeits in zip((first, second), self.times, self.forfeits):
            counts = "; ".join(f"{fault.value}: {forfeits[fault]}" for fault in faults)
            if times:
                counts = f"{fmean(times):.3f} s a move, at most {max(times):.3f}; {counts}"
            print(f"{name}: {counts}")
