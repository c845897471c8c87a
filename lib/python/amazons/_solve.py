# SPDX-License-Identifier: MIT
"""Exact answers in the Game of the Amazons."""

from __future__ import annotations

import threading
from dataclasses import dataclass

from ._convert import fetch_list, side_number
from ._enums import BLACK, WHITE, Reason, Side
from ._errors import call
from ._game import Game, private_handle
from ._limits import run_limited
from ._move import AmazonsMove, Move
from ._native import c, owner, slow

_own_filling = owner(c.filling_free)
_own_solution = owner(c.solution_free)


@dataclass(frozen=True)
class Filling:
    """What `fill` proved. It is exact when `at_least == at_most`.

    Attributes:
        at_least, at_most: Bounds on the most moves that the side can make alone.
        line: `at_least` moves that it can make, without the other side's passes.
        stopped: The limit that ran out; false if the answer is exact.
    """

    at_least: int
    at_most: int
    line: tuple[Move, ...]
    stopped: Reason


@dataclass(frozen=True)
class Solution:
    """What `solve` proved.

    Attributes:
        winner: WHITE, BLACK, or None if it is unproved. WHITE is 0, so test with `is None`.
        move: A winning move; None if the side to move loses, or none was found in time.
        margin: Once no empty square is in reach of both sides, how many more moves the winner can
            fill than the loser. Until then, None.
        at_least: By side, a number of moves that it is sure to get.
        at_most: By side, a number of moves that it cannot pass.
        stopped: The limit that ran out; false if the answer is whole.
    """

    winner: Side | None
    move: Move | None
    margin: int | None
    at_least: tuple[int, int]
    at_most: tuple[int, int]
    stopped: Reason


def fill(
    game: Game,
    side: Side,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    memory: int | None = None,
    stop: threading.Event | None = None,
) -> Filling:
    """Find the most moves that a side can make in Amazons if the other never moves.

    The limits are those of `solve`.

    >>> fill(Game(fen="*1*q/*Q**/1***"), WHITE).at_most  # two squares, but only one move
    1
    """
    copy, number = private_handle(game), side_number(side)
    answer = run_limited(
        lambda limits: _own_filling(call(slow.game_fill, copy, number, limits)),
        seconds,
        nodes,
        stop,
        memory,
    )
    line = tuple(map(AmazonsMove, fetch_list("I", c.filling_line, answer)))
    return Filling(len(line), c.filling_at_most(answer), line, Reason(c.filling_stopped(answer)))


def solve(
    game: Game,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    memory: int | None = None,
    stop: threading.Event | None = None,
) -> Solution:
    """Find who wins an Amazons position with best play. Other threads run meanwhile.

    It returns what it has proved once `seconds` have passed, `nodes` positions are seen, or `stop`,
    a `threading.Event`, is set. With no limit an early position would never end. Its table takes up
    to `memory` bytes, or else 256 MiB. Raises `VariantError` for chess.
    """
    copy = private_handle(game)
    answer = run_limited(
        lambda limits: _own_solution(call(slow.game_solve, copy, limits)),
        seconds,
        nodes,
        stop,
        memory,
    )
    move, margin = c.solution_move(answer), c.solution_margin(answer)
    return Solution(
        winner=(None, WHITE, BLACK)[int(c.solution_result(answer))],
        move=AmazonsMove(move) if move else None,
        margin=margin if margin >= 0 else None,
        at_least=(c.solution_at_least(answer, WHITE), c.solution_at_least(answer, BLACK)),
        at_most=(c.solution_at_most(answer, WHITE), c.solution_at_most(answer, BLACK)),
        stopped=Reason(c.solution_stopped(answer)),
    )
