# SPDX-License-Identifier: MIT
"""Fit the scale of lib/engine/score.c to games that `./run match --pgn` wrote, and check it.

The first half of the games gives the scale. The second half shows, for each tenth of the library's
present chances, how far they are from what happened.
"""

from __future__ import annotations

import argparse
import math
import re
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

import amazons

WHITES_POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}
SCORE = re.compile(r"[-+]\d+\.\d\d")
SCALES = range(20, 600, 2)


class Sample(NamedTuple):
    """One position, for the side to move."""

    score: int
    chance: float  # as the library gives it now
    points: float


def samples_of(records: Iterable[amazons.Record]) -> list[Sample]:
    samples = []
    for record in records:
        whites_points = WHITES_POINTS[record.result()]
        for node, game in record.root.positions(variations=False):
            if node.next and SCORE.fullmatch(node.next.comment):
                score = round(100 * float(node.next.comment))
                points = whites_points if game.turn == amazons.WHITE else 1 - whites_points
                samples.append(Sample(score, amazons.win_chance(game, score), points))
    return samples


def best_scale(samples: list[Sample]) -> int:
    """Return the scale with the least squared error."""
    points_by_score: dict[int, list[float]] = {}
    for sample in samples:
        points_by_score.setdefault(sample.score, []).append(sample.points)
    groups = [(score, len(points), fmean(points)) for score, points in points_by_score.items()]

    def error(scale: int) -> float:
        return sum(
            count * (0.5 + 0.5 * math.tanh(score / scale / 2) - mean) ** 2
            for score, count, mean in groups
        )

    return min(SCALES, key=error)


def show_tenths(samples: list[Sample]) -> None:
    print("tenth  positions  chance  happened  difference")
    for tenth in range(10):
        inside = [sample for sample in samples if min(int(10 * sample.chance), 9) == tenth]
        if inside:
            chance = 100 * fmean(sample.chance for sample in inside)
            happened = 100 * fmean(sample.points for sample in inside)
            gap = happened - chance
            print(f"{tenth + 1:5} {len(inside):10} {chance:7.1f} {happened:9.1f} {gap:+11.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", help="a PGN file of one variant")
    records = list(amazons.read_records(parser.parse_args().games))
    half = len(records) // 2
    print(f"scale {best_scale(samples_of(records[:half]))}")
    show_tenths(samples_of(records[half:]))


if __name__ == "__main__":
    main()
