# SPDX-License-Identifier: MIT
"""The C library's enums that have methods. The others are generated whole."""

from __future__ import annotations

from enum import Enum, IntEnum, IntFlag
from numbers import Integral

from . import _headers
from ._convert import fetch_bytes
from ._errors import Error
from ._native import c


class _Colored(IntEnum):
    """C numbers sides and owners differently, so one is compared with the other by name."""

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _Colored):
            return self._name_ == other._name_
        return int.__eq__(self, other)

    __ne__ = object.__ne__  # the opposite of __eq__, which int's is not
    __hash__ = int.__hash__


class Side(_Colored):
    """A player. In Amazons, White has the pieces written `Q`, and moves first."""

    WHITE = _headers.WHITE
    BLACK = _headers.BLACK

    @property
    def other(self) -> Side:
        """The opponent."""
        return SIDES[1 - self]


WHITE = Side.WHITE
BLACK = Side.BLACK
SIDES = (WHITE, BLACK)


def side_number(side: Side) -> int:
    if type(side) is Side:
        return side
    # A bool or another enum has a number too, but may mean the other side by it.
    is_number = isinstance(side, Integral) and not isinstance(side, (bool, Enum))
    if is_number and side in (0, 1):
        return int(side)
    failure = Error if is_number else TypeError
    raise failure(f"the side must be amazons.WHITE or amazons.BLACK, not {side!r}")


class Piece(IntEnum):
    """What stands on a square. Only EMPTY is false. Both games' amazons are AMAZON."""

    EMPTY = _headers.EMPTY
    WHITE_PAWN = _headers.WHITE_PAWN
    WHITE_KNIGHT = _headers.WHITE_KNIGHT
    WHITE_BISHOP = _headers.WHITE_BISHOP
    WHITE_ROOK = _headers.WHITE_ROOK
    WHITE_QUEEN = _headers.WHITE_QUEEN
    WHITE_KING = _headers.WHITE_KING
    WHITE_AMAZON = _headers.WHITE_AMAZON
    BLACK_PAWN = _headers.BLACK_PAWN
    BLACK_KNIGHT = _headers.BLACK_KNIGHT
    BLACK_BISHOP = _headers.BLACK_BISHOP
    BLACK_ROOK = _headers.BLACK_ROOK
    BLACK_QUEEN = _headers.BLACK_QUEEN
    BLACK_KING = _headers.BLACK_KING
    BLACK_AMAZON = _headers.BLACK_AMAZON
    ARROW = _headers.ARROW

    @property
    def side(self) -> Side | None:
        """Whose it is; None for EMPTY and ARROW. WHITE is false too, so test with `is`."""
        return Side.__members__.get(self.name.partition("_")[0])

    @property
    def kind(self) -> str:
        """Its name without the side: "pawn" to "king", "amazon", "arrow" or "empty"."""
        return self.name.rpartition("_")[2].lower()

    @property
    def letter(self) -> str:
        """Its letter in chess, such as "N" or "a", or "*" or ".". An Amazons FEN has Q for A."""
        return ".PNBRQKA pnbrqka*"[self]

    def svg(self) -> str:
        """Draw it alone as an SVG document, for a board of your own. EMPTY gives ""."""
        return fetch_bytes(c.piece_svg, self, size=4096).decode()


class Owner(_Colored):
    """Whose a square or a region is. NONE means that nobody can use it.

    WHITE and BLACK equal the sides of the same names, as in `region.owner == game.turn`.
    """

    NONE = _headers.OWNER_NONE
    WHITE = _headers.OWNER_WHITE
    BLACK = _headers.OWNER_BLACK
    CONTESTED = _headers.OWNER_CONTESTED


class Symmetry(IntFlag):
    """A rotation or mirror image, as flags that apply in this order. `Symmetry(0)` does nothing."""

    MIRROR_FILES = _headers.SYMMETRY_MIRROR_FILES
    MIRROR_RANKS = _headers.SYMMETRY_MIRROR_RANKS
    TRANSPOSE = _headers.SYMMETRY_TRANSPOSE
    SWAP_COLORS = _headers.SYMMETRY_SWAP_COLORS

    @property
    def inverse(self) -> Symmetry:
        """The symmetry that undoes this one."""
        return Symmetry(c.symmetry_inverse(self))


RESULTS = ("*", "1-0", "0-1", "1/2-1/2")  # by amz_result
# To look a member up here is ten times as fast as to call its class.
PIECES = {piece.value: piece for piece in Piece}
OWNERS = tuple(Owner)
