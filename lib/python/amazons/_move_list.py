# SPDX-License-Identifier: MIT
"""The list of a position's legal moves, and the trail by which it finds that position again."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol, Union, overload

from ._errors import Error
from ._move import Move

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
