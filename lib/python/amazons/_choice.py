# SPDX-License-Identifier: MIT
"""What the engine finds."""

from __future__ import annotations

import math
import operator
from dataclasses import dataclass, field

from ._constants import SCORE_WIN
from ._convert import fetch_list
from ._game import Game, handle_of
from ._move import MOVE_TYPES, Move
from ._native import Handle, c


@dataclass(frozen=True)
class Choice:
    """A move, and what a search found about it.

    Attributes:
        move: The move. It is always legal.
        score: For the side to move: hundredths of a pawn in chess, and in Amazons about 100 times
            the natural logarithm of the odds of winning. A win in n plies is 32000 - n.
        line: The play that it expects, beginning with `move`.
        depth: The plies of the deepest search that it completed.
        nodes: The number of positions looked at, for all the lines.
        win_chance: The mover's, from 0 to 1, where a draw counts a half. It is NaN in a `Choice`
            that release 1.0 pickled.
        is_bound: Whether the winner is proved, but the game may end sooner than `score` says.
    """

    move: Move
    score: int
    line: tuple[Move, ...]
    depth: int
    nodes: int
    win_chance: float = field(default=math.nan, compare=False)
    is_bound: bool = field(default=False, compare=False)

    @property
    def plies_to_end(self) -> int | None:
        """In how many plies the game is won, or if negative lost; None if that is not proved."""
        plies: int = c.score_plies(self.score)
        return None if plies == 0 or self.is_bound else plies


def win_chance(game: Game, score: int) -> float:
    """Convert a score of the engine's in this position to a chance from 0 to 1.

    An estimate gives from 0.01 to 0.99.

    >>> win_chance(Game(), 0)
    0.5
    """
    within = max(-SCORE_WIN, min(operator.index(score), SCORE_WIN))
    chance: float = c.game_win_chance(handle_of(game), within)
    return chance


def choices_of(engine: Handle, game: Handle) -> list[Choice]:
    move_type = MOVE_TYPES[c.game_rules(game)]
    depth, nodes = c.engine_depth(engine), c.engine_nodes(engine)

    def choice(index: int) -> Choice:
        line = tuple(map(move_type, fetch_list("I", c.engine_nth_line, engine, index)))
        score = c.engine_nth_score(engine, index)
        is_bound = bool(c.engine_nth_is_bound(engine, index))
        return Choice(line[0], score, line, depth, nodes, c.game_win_chance(game, score), is_bound)

    return [choice(index) for index in range(c.engine_line_count(engine))]
