# SPDX-License-Identifier: MIT
"""Training data: from games to rows of planes, and their rotations and mirror images."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple, Union

import numpy as np
from numpy.typing import ArrayLike

from .._enums import WHITE, Symmetry
from .._errors import Error, call
from .._game import Game, handle_of
from .._headers import Rules
from .._move import PASS
from .._native import c
from .._reader import Readable, read_records
from .._record import Record
from .._solve import solve
from .._territory import transform
from ._layout import Array, Layout, layout_or_usual, pointer

_AMAZONS_PLANES = 8
_FOR_WHITE = {"1-0": 1.0, "0-1": -1.0, "1/2-1/2": 0.0, "*": math.nan}
Source = Union[str, "os.PathLike[str]", Readable, Game, Record]


def symmetry_count(planes: ArrayLike) -> int:
    """Return how many symmetries keep the shape of planes: 8 or 4 in Amazons, and 1 in chess."""
    if np.ndim(planes) < 3:
        raise Error(f"planes have at least three axes, not the shape {np.shape(planes)}")
    count, height, width = np.shape(planes)[-3:]
    # Castling and pawns leave chess only the identity.
    return 1 if count != _AMAZONS_PLANES else 8 if width == height else 4


def _source_cells(height: int, width: int, symmetry: int) -> Array:
    """Return for each cell the one that it is taken from."""
    cells = np.arange(height * width).reshape(height, width)
    if symmetry & Symmetry.MIRROR_FILES:
        cells = cells[:, ::-1]
    if symmetry & Symmetry.MIRROR_RANKS:
        cells = cells[::-1]
    if symmetry & Symmetry.TRANSPOSE:  # about a1's diagonal, and rows count from the top
        cells = cells[::-1, ::-1].T
    return cells.reshape(-1)


def transform_planes(
    planes: ArrayLike, policies: ArrayLike, symmetries: ArrayLike
) -> tuple[Array, Array]:
    """Return rows of planes and of policies, as they are under `amazons.transform`.

    `symmetries` is one number below `symmetry_count(planes)`, or one for each row. Masks and logits
    can take the place of the policies.

    >>> planes, masks = Layout().planes([Game()]), Layout().masks([Game()])
    >>> transform_planes(planes, masks, Symmetry.MIRROR_RANKS)[1].nonzero()[1].tolist()
    [3, 6, 30, 39]
    """
    planes, policies, chosen = np.asarray(planes), np.asarray(policies), np.asarray(symmetries)
    if planes.ndim != 4 or policies.ndim != 2 or len(planes) != len(policies):
        raise Error(
            f"expected rows of planes and policies, not {planes.shape} and {policies.shape}"
        )
    rows, count, height, width = planes.shape
    cells, most = height * width, symmetry_count(planes) - 1
    if chosen.dtype.kind not in "iu" or chosen.shape not in ((), (rows,)):
        raise Error(f"expected one symmetry or {rows}, not {chosen.dtype} of shape {chosen.shape}")
    if ((chosen < 0) | (chosen > most)).any():
        raise Error(f"the symmetries of planes of shape {planes.shape[1:]} are from 0 to {most}")
    if most > 0 and policies.shape[1] not in (cells, cells**3):
        raise Error(f"a policy has {cells} or {cells**3} actions, not {policies.shape[1]}")
    new_planes, new_policies = planes.reshape(rows, count, cells).copy(), policies.copy()
    for symmetry in range(1, most + 1):
        (which,) = np.broadcast_to(chosen == symmetry, rows).nonzero()
        if len(which) == 0:
            continue
        actions = source = _source_cells(height, width, symmetry)
        if policies.shape[1] > cells:
            actions = np.ravel_multi_index(np.ix_(source, source, source), (cells,) * 3).reshape(-1)
        new_planes[which] = new_planes[which].take(source, axis=2)
        new_policies[which] = policies[which].take(actions, axis=1)
    return new_planes.reshape(planes.shape), new_policies


class Samples(NamedTuple):
    """A row for each action that was played: by game, then by symmetry, then in playing order.

    Attributes:
        planes: The observation that the action was chosen from.
        masks: Which actions were legal, as bool, or None if that was not asked for.
        actions: The action, as int32.
        turns: Who took it, as int8: 0 for White and 1 for Black.
        results: How the game ended for that side, as float32: 1, 0 or -1, or NaN if unknown.
        games: The game's index in the source, from 0 and on through all its files, as int32.
        symmetries: The number of the `Symmetry` that the game is seen under, as uint8.
    """

    planes: Array
    masks: Array | None
    actions: Array
    turns: Array
    results: Array
    games: Array
    symmetries: Array


def _is_file(source: object) -> bool:
    return isinstance(source, (str, os.PathLike)) or hasattr(source, "read")


def _games_in(source: Any) -> Iterator[Game | Record]:
    for item in [source] if isinstance(source, (Game, Record)) or _is_file(source) else source:
        if isinstance(item, (Game, Record)):
            yield item
        elif _is_file(item):
            with read_records(item) as records:
                yield from records
        else:
            raise TypeError(f"expected a file, a Game or a Record, not {type(item).__name__}")


def _white_moved_last(game: Game) -> bool:
    """A pass is no move."""
    passes = len(list(takewhile(lambda move: move == PASS, reversed(game.history))))
    return (game.turn != WHITE) == (passes % 2 == 0)


def _end_of(
    item: Game | Record, solve_nodes: int | None, last_mover_wins: bool
) -> tuple[Game, float]:
    """Return the game, and its result for White. A win on the board outranks a tag."""
    game = item.game() if isinstance(item, Record) else item.copy()
    result = game.result()
    if result not in ("1-0", "0-1") and item.result() != "*":
        result = item.result()
    if result == "*" and solve_nodes is not None and game.rules == Rules.AMAZONS:
        winner = solve(game, nodes=solve_nodes).winner
        if winner is not None:
            result = "1-0" if winner == WHITE else "0-1"
    if result == "*" and last_mover_wins:
        result = "1-0" if _white_moved_last(game) else "0-1"
    return game, _FOR_WHITE[result]


def _check_shapes(games: list[Game], layout: Layout) -> None:
    if not games:
        raise Error("there are no games to make samples of")
    shape = layout.shape(games[0])
    for index, game in enumerate(games):
        if layout.shape(game) != shape:
            error = Error(
                f"the game at index {index} ({game.variant}) has other rules or another board "
                f"than the first ({games[0].variant}): choose among the records first"
            )
            error.game_number = index + 1
            raise error


def _fill(found: Samples, rows: slice, game: Game, layout: Layout) -> None:
    arrays = (found.planes, found.masks, found.turns, found.actions)
    parts = [None if array is None else pointer(array[rows]) for array in arrays]
    call(c.game_observe_history, handle_of(game), layout._bits, *parts)


def samples(
    source: Source | Iterable[Source],
    layout: Layout | None = None,
    *,
    symmetries: bool = False,
    masks: bool = False,
    solve_nodes: int | None = None,
    last_mover_wins: bool = False,
) -> Samples:
    """Turn the main lines of games into arrays. Passes give no rows.

    Args:
        source: A path or an open file, a `Game` or a `Record`, or any iterable of these. It
            needs one game or more, all of the same rules and board. A bad game in a file raises: to
            pass over it, give `read_records(path, on_error=print)`. Give a large file in slices.
        layout: The layout of the planes and actions.
        symmetries: Whether to add the rotations and mirror images of each game of Amazons,
            which makes 8 of it on a square board and 4 on any other.
        masks: Whether to add the legal actions.
        solve_nodes: If given, the solver gets this many nodes to find the winner of each game of
            Amazons that stops with no result.
        last_mover_wins: Whether a game that still has no result counts as won by the side that
            made its last move, as when the other resigned on its turn.
    """
    layout = layout_or_usual(layout)
    ends = [_end_of(item, solve_nodes, last_mover_wins) for item in _games_in(source)]
    games = [game for game, _ in ends]
    _check_shapes(games, layout)
    each = layout.actions_per_move(games[0])
    lengths = [each * sum(move != PASS for move in game.history) for game in games]
    images = symmetry_count(layout.planes(games[0])) if symmetries else 1
    total = images * sum(lengths)
    found = Samples(
        np.empty((total, *layout.shape(games[0])), layout.dtype),
        np.empty((total, layout.action_count(games[0])), bool) if masks else None,
        *(np.empty(total, kind) for kind in ("int32", "int8", "float32", "int32", "uint8")),
    )
    rows = slice(0, 0)
    for index, ((game, result), length) in enumerate(zip(ends, lengths)):
        for image in range(images):
            rows = slice(rows.stop, rows.stop + length)
            _fill(found, rows, transform(game, Symmetry(image)) if image else game, layout)
            found.results[rows] = np.where(found.turns[rows], 0 - result, result)
            found.games[rows], found.symmetries[rows] = index, image
    return found
