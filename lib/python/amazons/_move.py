# SPDX-License-Identifier: MIT
"""Moves, the list of a position's legal ones, and the trail by which that finds its position."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol, Union, overload

from . import _headers
from ._convert import SQUARE_NAMES, Table, bounded, square_number
from ._errors import Error, IllegalMoveError, MalformedMoveError

_PROMOTIONS = {
    _headers.PROMOTION_KNIGHT: "n",
    _headers.PROMOTION_BISHOP: "b",
    _headers.PROMOTION_ROOK: "r",
    _headers.PROMOTION_QUEEN: "q",
}


class Move(int):
    """A move of either game. It is an int, packed as the C library packs it, and safe to store.

    Moves come from `Game.legal_moves` and `Game.parse`, or from `Move.amazons` and `Move.chess`.
    `str` gives the squares alone; `Game.format` gives SAN and the other notations.

    >>> move = Move.amazons("d1", "d7", "g7")
    >>> move.from_square, move.to_square, move.arrow, str(move)
    ('d1', 'd7', 'g7', 'd1-d7/g7')

    `Move(number)` does not know its game, so it takes an arrow on a1, or on c1 to f1 with a pawn's
    last step, for a move of chess. `Game.apply` is not misled.
    """

    __slots__ = ()

    @staticmethod
    def amazons(from_square: str, to_square: str, arrow: str) -> Move:
        """Make an Amazons move, legal or not, from the names of its three squares."""
        return AmazonsMove(
            square_number(from_square) | square_number(to_square) << 8 | square_number(arrow) << 16
        )

    @staticmethod
    def chess(from_square: str, to_square: str, promotion: str | None = None) -> Move:
        """Make a chess move, legal or not. Castling is the King's step; promote to n, b, r or q."""
        kinds = {letter: kind for kind, letter in _PROMOTIONS.items()}
        if promotion is not None and str(promotion).lower() not in kinds:
            raise MalformedMoveError(f"a pawn promotes to n, b, r or q, not {promotion!r}")
        kind = kinds[promotion.lower()] if promotion else 0
        return ChessMove(square_number(from_square) | square_number(to_square) << 8 | kind << 16)

    def _is_chess(self) -> bool:
        promotes = self >> 16 in _PROMOTIONS and self & 0xF0F0 in (0x7060, 0x0010)
        return not self & 0x8888 and (self >> 16 == 0 or promotes)

    def _square(self, shift: int) -> str:
        if not self._has_squares():
            raise Error(f"{self!r} has no squares")
        return SQUARE_NAMES[self >> shift & 255]

    def _has_squares(self) -> bool:
        names = SQUARE_NAMES
        return (
            self != 0 and self & 255 in names and self >> 8 & 255 in names and self >> 16 in names
        )

    @property
    def from_square(self) -> str:
        """Where the piece starts, such as "d1". A pass has no squares, and raises `Error`."""
        return self._square(0)

    @property
    def to_square(self) -> str:
        """Where the piece lands."""
        return self._square(8)

    @property
    def arrow(self) -> str | None:
        """Where the arrow lands; None in chess."""
        return None if self._is_chess() else self._square(16)

    @property
    def promotion(self) -> str | None:
        """What a pawn becomes: "n", "b", "r", "q", or None."""
        return _PROMOTIONS.get(self >> 16) if self._is_chess() else None

    def __str__(self) -> str:
        if not self._has_squares():
            return "--" if self == PASS else repr(self)
        start, end = SQUARE_NAMES[self & 255], SQUARE_NAMES[self >> 8 & 255]
        if self._is_chess():
            return f"{start}{end}{self.promotion or ''}"
        return f"{start}-{end}/{SQUARE_NAMES[self >> 16]}"

    def __format__(self, specification: str) -> str:
        numeric = specification[-1:] in tuple("bdoxX")
        return format(int(self) if numeric else str(self), specification)

    def __repr__(self) -> str:
        if not self._has_squares():
            return "PASS" if self == PASS else f"Move({int(self):#x})"
        parts = (self.from_square, self.to_square, self.arrow or self.promotion)
        arguments = ", ".join(repr(part) for part in parts if part)
        return f"Move.{'chess' if self._is_chess() else 'amazons'}({arguments})"

    def __reduce__(self) -> tuple[Any, ...]:
        if not self._has_squares():
            return Move, (int(self),)
        if self._is_chess():
            return Move.chess, (self.from_square, self.to_square, self.promotion)
        return Move.amazons, (self.from_square, self.to_square, self.arrow)


def _direct(part: Any, shift: int) -> Any:
    """Return a property that names one square, and looks at the others only if that fails."""
    return property(
        lambda move: (move and SQUARE_NAMES.get(move >> shift & 255)) or part.fget(move),
        doc=part.__doc__,
    )


class AmazonsMove(Move):
    __slots__ = ()
    from_square = _direct(Move.from_square, 0)
    to_square = _direct(Move.to_square, 8)

    def _is_chess(self) -> bool:
        return False


def _tabled(part: Any) -> Any:
    """Return a property that works out each move's answer once, and then runs no Python code."""
    return property(Table(part.fget).__getitem__, doc=part.__doc__)


class ChessMove(Move):
    """Chess has under 2,000 moves, so to look one up, or its parts, is quicker than to make it."""

    __slots__ = ()
    from_square = _tabled(Move.from_square)
    to_square = _tabled(Move.to_square)

    def _is_chess(self) -> bool:
        return True


Move.amazons.__module__ = Move.chess.__module__ = "amazons"  # for pickles
MOVE_TYPES = (AmazonsMove, ChessMove)  # by Rules
MOVE_MAKERS: tuple[Callable[[int], Move], ...] = (AmazonsMove, Table(ChessMove).__getitem__)
chess_text: Callable[[Any], str] = Table(str).__getitem__  # of a ChessMove
PASS = Move(_headers.MOVE_PASS)


def packed(move: int, move_type: type[Move]) -> int:
    """Check a number before it goes to C as a move of one game."""
    if type(move) is int and 0 <= move < 2**32:
        return move
    if type(move) in MOVE_TYPES and type(move) is not move_type and move != PASS:
        raise IllegalMoveError(f"{move} is a move of the other game")
    return bounded(move, 2**32 - 1, "packed move", MalformedMoveError)


# A FEN, or a move and the trail before it. Keeping one costs a move far less than a copy would.
Trail = Union[str, tuple[int, "Trail"]]


def fork(one: Trail, other: Trail) -> Trail | None:
    """Return the last trail that both go through, if any, in a time that depends on the way there.

    Trails are compared by identity: `==` would walk their whole length.
    """
    passed: set[int] = set()
    walkers = [one, other]
    while walkers:
        trail = walkers.pop(0)
        if id(trail) in passed:
            return trail
        passed.add(id(trail))
        if not isinstance(trail, str):
            walkers.append(trail[1])
    return None


def unwind(trail: Trail, stop: Trail | None) -> tuple[Trail, list[int]]:
    """Go back to `stop`, or else to the FEN. Return that, and the moves that lead on from it."""
    moves = []
    while trail is not stop and not isinstance(trail, str):
        move, trail = trail
        moves.append(move)
    return trail, moves[::-1]


class MoveSource(Protocol):
    """What a list needs of the game that made it, to read a move's text and to be pickled."""

    def _at(self, trail: Trail) -> MoveSource: ...
    def parse(self, text: str) -> Move: ...
    def copy(self, *, history: bool) -> MoveSource: ...


class MoveList(Sequence[Move]):
    """The legal moves of a position, as `Game.legal_moves` gives them. Later play leaves it alone.

    It makes a `Move` only when one is asked for. `in` takes a `Move` or text in any notation, and
    `numpy.asarray` gives the packed moves as uint32, without a copy.
    """

    __slots__ = ("__len__", "_game", "_make", "_moves", "_trail")
    _moves: array[int]
    _make: Callable[[int], Move]
    _game: MoveSource
    _trail: Trail  # the way back to the position, should the game move on
    __len__: Callable[[], int]  # that of `_moves`, which `len` calls with no Python frame

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: Any) -> Move | list[Move]:
        make = self._make
        if type(index) is slice:
            return list(map(make, self._moves[index]))
        return make(self._moves[index])

    def __iter__(self) -> Iterator[Move]:
        return map(self._make, self._moves)

    def __contains__(self, move: object) -> bool:
        if isinstance(move, str):
            try:
                move = self._game._at(self._trail).parse(move)
            except Error:
                return False
        return move in self._moves

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (MoveList, list, tuple)):
            return NotImplemented
        return list(self) == list(other)

    __hash__ = None  # type: ignore[assignment]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        packed = numpy.frombuffer(memoryview(self._moves).toreadonly(), dtype=numpy.uint32)
        return packed.astype(dtype or numpy.uint32, copy=bool(copy))

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self._game._at(self._trail).copy(history=False), "legal_moves")

    def __repr__(self) -> str:
        shown = [str(move) for move in self[:8]] + ["..."] * (len(self) > 8)
        return f"<MoveList of {len(self)}: {' '.join(shown)}>"
