# SPDX-License-Identifier: MIT
"""The table of a match between any number of players, with their ratings."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence

from .._errors import Error
from .._record import Record
from .pairing import WIN, Pairing, expected_score, wilson_interval
from .referee import PlayedGame

FITTING_SWEEPS = 200
HALVINGS = 40
MOST_ELO = 1e5


class Standings:
    """The results of `match`. Printed, it is a table of the players, the strongest first.

    A pair of games that repeats an earlier one move for move counts only once.

    Attributes:
        games: A `Record` of each game, with the players' names and the result in its tags.
    """

    def __init__(self, names: Sequence[str], on_site: bool = False) -> None:
        self._names = list(names)
        seats = itertools.combinations(range(len(names)), 2)
        self._pairings = {pair: Pairing(on_site) for pair in seats}
        self.games: list[Record] = []

    def _add_pair(self, games: Sequence[PlayedGame]) -> None:
        """Count the next two games. The pairings take turns."""
        pairings = list(self._pairings.values())
        pairings[len(self.games) // 2 % len(pairings)].add_pair(games)
        self.games += [game.record for game in games]

    def _seat(self, name: str) -> int:
        if name not in self._names:
            raise Error(f"there is no player {name!r}: use {', '.join(map(repr, self._names))}")
        return self._names.index(name)

    def _points(self, seat: int) -> dict[int, list[float]]:
        """Return for each opponent so far a player's mean points in each pair of games."""
        points = {}
        for (first, second), pairing in self._pairings.items():
            if pairing.pairs and seat == first:
                points[second] = pairing.pairs
            elif pairing.pairs and seat == second:
                points[first] = [WIN - pair for pair in pairing.pairs]
        return points

    def _scores(self, seat: int) -> tuple[float, float, float]:
        pairs = list(itertools.chain(*self._points(seat).values()))
        return wilson_interval(pairs) if pairs else (math.nan,) * 3

    def _ratings(self) -> list[float]:
        """Fit Bradley and Terry's model, by Newman's iteration (2023)."""
        results = [
            # A clean sweep would be infinitely far ahead, so one of its games counts as drawn.
            {
                other: (min(max(sum(pairs), 0.25), len(pairs) - 0.25), len(pairs))
                for other, pairs in self._points(seat).items()
            }
            for seat in range(len(self._names))
        ]
        strengths = [1.0] * len(results)
        for _, seat in itertools.product(range(FITTING_SWEEPS), range(len(results))):
            wins = losses = 0.0
            for other, (points, count) in results[seat].items():
                both = strengths[seat] + strengths[other]
                wins += points * strengths[other] / both
                losses += (count - points) / both
            if results[seat]:  # going only half-way keeps it from swinging to and fro
                strengths[seat] = math.sqrt(strengths[seat] * wins / losses)
        return [400 * math.log10(strength / strengths[-1]) for strength in strengths]

    def _rating_for(self, score: float, seat: int, ratings: Sequence[float]) -> float:
        """Return the rating with which a player would expect this score against its opponents."""
        if not 1e-9 < score < 1 - 1e-9:
            return math.inf * (score - 0.5)
        counts = {other: len(pairs) for other, pairs in self._points(seat).items()}
        low, high = -MOST_ELO, MOST_ELO
        for _ in range(HALVINGS):
            middle = (low + high) / 2
            excess = sum(
                count * (expected_score(middle - ratings[other]) - score)
                for other, count in counts.items()
            )
            low, high = (low, middle) if excess > 0 else (middle, high)
        return low

    def _interval(self, seat: int, ratings: Sequence[float]) -> tuple[float, float]:
        _, low, high = self._scores(seat)
        return self._rating_for(low, seat, ratings), self._rating_for(high, seat, ratings)

    def score(self, name: str, against: str | None = None) -> float:
        """Return a player's share of the points, from 0 to 1, against all others or against one.

        It is NaN while they have not played.
        """
        if against is None:
            return self._scores(self._seat(name))[0]
        pairs = self._points(self._seat(name)).get(self._seat(against), [math.nan])
        return sum(pairs) / len(pairs)

    def elo(self, name: str) -> float:
        """Return the rating that best fits all games. The player that was given last has 0."""
        return self._ratings()[self._seat(name)]

    def interval(self, name: str) -> tuple[float, float]:
        """Return the 95% interval of a player's rating, with the others' taken as exact."""
        return self._interval(self._seat(name), self._ratings())

    def _row(self, seat: int, ratings: Sequence[float]) -> list[str]:
        score, low, high = self._scores(seat)
        forfeits = sum(
            sum(pairing.forfeits[seats.index(seat)].values())
            for seats, pairing in self._pairings.items()
            if seat in seats
        )
        return [
            self._names[seat],
            str(2 * sum(map(len, self._points(seat).values()))),
            f"{score:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{ratings[seat]:+.0f}",
            "{:+.0f} to {:+.0f}".format(*self._interval(seat, ratings)),
            str(forfeits),
        ]

    def __repr__(self) -> str:
        ratings = self._ratings()
        order = sorted(range(len(ratings)), key=lambda seat: -ratings[seat])
        rows = [["player", "games", "score", "95% interval", "Elo", "95% interval", "forfeits"]]
        rows += [self._row(seat, ratings) for seat in order]
        first, *widths = (max(map(len, column)) for column in zip(*rows))
        lines = ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows]
        if repeats := sum(pairing.repeats for pairing in self._pairings.values()):
            lines.append(f"{repeats} more games repeated these, and do not count")
        return "\n".join(lines)
