# SPDX-License-Identifier: MIT
"""Distances, territory, regions and symmetries in the Game of the Amazons.

A map is a list of rows, `map[rank][file]`, as `Game.board` gives. Each function here raises
`VariantError` for a game of chess.
"""

from __future__ import annotations

from ctypes import c_double, c_uint8, c_uint32, c_uint64
from typing import Any, NamedTuple, TypeVar

from ._convert import SQUARE_NAMES, bounded, choose
from ._enums import OWNERS, Owner, Symmetry
from ._errors import call
from ._game import Game, adopt_game, handle_of
from ._headers import MAX_SQUARES, METRICS, UNREACHABLE
from ._move import AmazonsMove, Move, packed
from ._native import c

Item = TypeVar("Item")
_ALL_SYMMETRIES = sum(Symmetry)


def _new_map() -> Any:
    return (c_uint8 * MAX_SQUARES)()


def _rows(game: Game, items: list[Item]) -> list[list[Item]]:
    width = game.width
    return [items[start : start + width] for start in range(0, width * game.height, width)]


def distances(
    game: Game, metric: str = "queen"
) -> tuple[list[list[int | None]], list[list[int | None]]]:
    """Return White's and Black's distances, as `[rank][file]`, in "queen" moves or "king" steps.

    A side's own amazons are at 0, and what it cannot reach is None.

    >>> distances(Game(fen="Q2*q"), "king")[WHITE]
    [[0, 1, 2, None, None]]
    """
    maps = _new_map(), _new_map()
    call(c.game_distances, handle_of(game), choose(metric, METRICS, "metric"), *maps)
    white, black = (
        _rows(game, [None if value == UNREACHABLE else value for value in bytes(one)])
        for one in maps
    )
    return white, black


def mobility(game: Game) -> list[list[int]]:
    """Return, as `[rank][file]`, how many squares a queen could go to from there; 0 on an arrow."""
    counts = _new_map()
    call(c.game_mobility, handle_of(game), counts)
    return _rows(game, list(bytes(counts)))


def territory(game: Game, metric: str = "queen") -> list[list[Owner]]:
    """Return, as `[rank][file]`, who is nearer to each empty square, by "queen" or "king"."""
    owners = _new_map()
    call(c.game_territory, handle_of(game), choose(metric, METRICS, "metric"), owners)
    return _rows(game, [OWNERS[owner] for owner in bytes(owners)])


class Terms(NamedTuple):
    """The terms of Lieberum's evaluation. A positive one favours White.

    With Q and K the queen and king distances of White (1) and Black (2), summed over empty squares:

    Attributes:
        queen_territory: t1, +1 where Q1 < Q2 and -1 where Q2 < Q1.
        king_territory: t2, the same by K.
        queen_position: c1, 2 (2^-Q1 - 2^-Q2).
        king_position: c2, (K2 - K1) / 6, held between -1 and 1.
        openness: w, 2^-|Q1 - Q2| where both reach. It favours neither side.
        boxed_in: 1 / (1 + destinations), added for Black's amazons, less White's.
    """

    queen_territory: float
    king_territory: float
    queen_position: float
    king_position: float
    openness: float
    boxed_in: float


def terms(game: Game) -> Terms:
    """Return the standard evaluation `Terms` of an Amazons position."""
    values = (c_double * len(Terms._fields))()
    call(c.game_terms, handle_of(game), values, len(values))
    return Terms(*values)


class Region(NamedTuple):
    """A part of the board that arrows have cut off from the rest.

    Attributes:
        owner: CONTESTED if both sides are in it; NONE if it has no amazon or no empty square.
        squares: The names of its empty squares and of its amazons' squares.
        game: A position of its own, with arrows on the rest of the board.
    """

    owner: Owner
    squares: list[str]
    game: Game

    @property
    def cropped(self) -> Game:
        """The region on the smallest board that holds it, so that equal rooms are equal games."""
        return adopt_game(call(c.game_crop, handle_of(self.game)))


def regions(game: Game) -> list[Region]:
    """Return each `Region` of an Amazons position. No move in one can ever affect another."""
    handle, numbers, owners = handle_of(game), _new_map(), _new_map()
    call(c.game_regions, handle, numbers, owners)
    found: dict[int, Region] = {}
    width = game.width
    for index, number in enumerate(bytes(numbers)):
        if not number:
            continue
        if number not in found:
            alone = adopt_game(call(c.game_region, handle, number))
            found[number] = Region(OWNERS[owners[index]], [], alone)
        rank, file = divmod(index, width)
        found[number].squares.append(SQUARE_NAMES[16 * rank + file])
    return list(found.values())


def transform(game: Game, symmetry: Symmetry) -> Game:
    """Return the image of an Amazons game, and of its history, under a `Symmetry`."""
    flags = bounded(symmetry, _ALL_SYMMETRIES, "symmetry")
    return adopt_game(call(c.game_transform, handle_of(game), flags))


def transform_move(game: Game, move: int, symmetry: Symmetry) -> Move:
    """Return the image under a `Symmetry` of a move on the game's board, or of `PASS`."""
    handle, number = handle_of(game), packed(move, AmazonsMove)
    flags = bounded(symmetry, _ALL_SYMMETRIES, "symmetry")
    return AmazonsMove(call(c.move_transform, handle, number, flags))


def canonical_hash(game: Game) -> tuple[int, Symmetry]:
    """Return a hash that all rotations and mirror images of a position share, in every release.

    It is the least of their `position_hash`es. The `Symmetry` with it leads to that image.
    """
    value, symmetry = c_uint64(), c_uint32()
    call(c.game_canonical_hash, handle_of(game), value, symmetry)
    return value.value, Symmetry(symmetry.value)


def canonical_move(game: Game, move: int | str) -> Move:
    """Return the one move that stands for a legal move and all that a symmetry makes like it.

    Store it under the `canonical_hash`. It is a move of that image, so it need not be legal in this
    game: `move_from_canonical` leads back. It is the same in every release.

    >>> canonical_move(Game(), "d1-d8/b6") == canonical_move(Game(), "g1-g8/i6")
    True
    """
    return AmazonsMove(call(c.move_canonical, handle_of(game), game._packed(move)))


def move_from_canonical(game: Game, canonical: int) -> Move:
    """Return a legal move of this game for a `canonical_move` that was stored under its hash."""
    return AmazonsMove(call(c.move_from_canonical, handle_of(game), packed(canonical, AmazonsMove)))
