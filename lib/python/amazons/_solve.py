# SPDX-License-Identifier: MIT
"""Exact answers in the Game of the Amazons."""

from __future__ import annotations

import threading
from ctypes import c_int, c_size_t, c_uint32
from dataclasses import dataclass
from functools import partial

from ._convert import bounded, fetch_list
from ._enums import BLACK, WHITE, Side, side_number
from ._errors import Error, StoppedError, call
from ._game import Game, private_handle
from ._headers import MAX_THREADS, Reason
from ._limits import make_limits, run_limited
from ._move import AmazonsMove, Move
from ._native import Handle, c, owner, slow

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


@dataclass(frozen=True)
class Lead:
    """What `lead` proved. It is exact when `at_least == at_most`.

    Attributes:
        at_least, at_most: Bounds on the moves by which the side to move is ahead. It wins exactly
            if its lead is above 0.
        move: A move that keeps the lead, or loses by the least; None if there is no move, or a
            limit ran out.
    """

    at_least: int
    at_most: int
    move: Move | None


def _limits(seconds: float | None, nodes: int | None, memory: int | None, threads: int) -> Handle:
    limits = make_limits(seconds, nodes, memory)
    if c.limits_set_threads(limits, bounded(threads, 2**32 - 1, "number of threads")):
        raise Error(f"the number of threads must be from 1 to {MAX_THREADS}, not {threads}")
    return limits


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
    limits = make_limits(seconds, nodes, memory)
    arguments = private_handle(game), side_number(side), limits
    answer = run_limited(lambda: _own_filling(call(slow.game_fill, *arguments)), limits, stop)
    line = tuple(map(AmazonsMove, fetch_list("I", c.filling_line, answer)))
    return Filling(len(line), c.filling_at_most(answer), line, Reason(c.filling_stopped(answer)))


def solve(
    game: Game,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    memory: int | None = None,
    stop: threading.Event | None = None,
    threads: int = 1,
) -> Solution:
    """Find who wins an Amazons position with best play. Other threads run meanwhile.

    It returns what it has proved once `seconds` have passed, `nodes` positions are seen, or `stop`,
    a `threading.Event`, is set. With no limit an early position would never end. It takes up to
    `memory` bytes, or else 256 MiB, and a long proof uses so many `threads`. Raises `VariantError`
    for chess.
    """
    copy, limits = private_handle(game), _limits(seconds, nodes, memory, threads)
    answer = run_limited(lambda: _own_solution(call(slow.game_solve, copy, limits)), limits, stop)
    move, margin = c.solution_move(answer), c.solution_margin(answer)
    return Solution(
        winner=(None, WHITE, BLACK)[int(c.solution_result(answer))],
        move=AmazonsMove(move) if move else None,
        margin=margin if margin >= 0 else None,
        at_least=(c.solution_at_least(answer, WHITE), c.solution_at_least(answer, BLACK)),
        at_most=(c.solution_at_most(answer, WHITE), c.solution_at_most(answer, BLACK)),
        stopped=Reason(c.solution_stopped(answer)),
    )


def lead(
    game: Game,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    memory: int | None = None,
    stop: threading.Event | None = None,
    threads: int = 1,
) -> Lead:
    """Find by how many moves the side to move is ahead in Amazons, with best play.

    Where each side has its own regions, that is its moves less the opponent's. The limits are those
    of `solve`.

    >>> lead(Game(fen="Q3*q1 b")).at_most
    -2
    """
    at_least, at_most, move = c_int(), c_int(), c_uint32()
    copy, limits = private_handle(game), _limits(seconds, nodes, memory, threads)
    run_limited(partial(call, slow.game_lead, copy, limits, at_least, at_most, move), limits, stop)
    return Lead(at_least.value, at_most.value, AmazonsMove(move.value) if move else None)


def winning_moves(
    game: Game,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    memory: int | None = None,
    stop: threading.Event | None = None,
    threads: int = 1,
) -> list[Move] | None:
    """List all the moves that win an Amazons position, or return None if a limit runs out.

    The limits are those of `solve`.

    >>> sorted(map(str, winning_moves(Game(fen="Q2*q1"))))  # c1/b1 would shut her in
    ['a1-b1/a1', 'a1-b1/c1', 'a1-c1/a1']
    """
    copy, limits = private_handle(game), _limits(seconds, nodes, memory, threads)
    moves, count = (c_uint32 * c.game_count_moves(copy))(), c_size_t()
    work = partial(call, slow.game_winning_moves, copy, limits, moves, len(moves), count)
    try:
        run_limited(work, limits, stop)
    except StoppedError:
        return None
    return list(map(AmazonsMove, moves[: count.value]))
