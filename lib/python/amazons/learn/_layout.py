# SPDX-License-Identifier: MIT
"""Positions as planes and moves as action numbers, in arrays whose size and type C can trust."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from ctypes import c_float, c_int32, c_uint8, c_uint32, c_void_p
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from .._convert import choose
from .._errors import Error, MalformedMoveError, call
from .._game import Game, handle_of
from .._headers import ACTION_NONE, LAYOUT_FLOAT, LAYOUT_MOVER, LAYOUT_WHOLE_MOVES
from .._move import Move
from .._native import address_of, c

Array = NDArray[Any]
_VIEWS, _TYPES = ("white", "mover"), ("uint8", "float32")
# C takes an array of any length for a pointer, and one of none fits every buffer.
_POINTERS: dict[Any, Any] = {
    np.dtype("bool"): c_uint8 * 0,
    np.dtype("int8"): c_uint8 * 0,
    np.dtype("uint8"): c_uint8 * 0,
    np.dtype("int32"): c_int32 * 0,
    np.dtype("uint32"): c_uint32 * 0,
    np.dtype("float32"): c_float * 0,
}


def pointer(array: Array | None) -> Any:
    """The array must be writable and C-contiguous."""
    return None if array is None else _POINTERS[array.dtype].from_buffer(array)


def output(out: Array | None, shape: tuple[int, ...], dtype: DTypeLike, what: str) -> Array:
    """Return the caller's array once it is seen to fit, or else a new one."""
    if out is None:
        return np.empty(shape, dtype)
    if not isinstance(out, np.ndarray):
        raise TypeError(f"the {what} must go into a NumPy array, not a {type(out).__name__}")
    if out.shape != shape or out.dtype != dtype:
        raise Error(
            f"the {what} need an array of shape {shape} and type {np.dtype(dtype)}, "
            f"not {out.shape} and {out.dtype}"
        )
    if not out.flags.carray:
        raise Error(f"the {what} need an array that is writable, aligned and C-contiguous")
    return out


def action_numbers(actions: ArrayLike, count: int) -> Array:
    """Return `count` actions as int32, with nothing rounded or wrapped."""
    given = np.asarray(actions)
    if given.size != count or given.squeeze().ndim > 1:
        raise Error(f"expected {count} action{'s' * (count != 1)}, not the shape {given.shape}")
    if count and given.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers, not {given.dtype}")
    numbers = given.astype(np.int32, order="C").reshape(-1)
    if given.dtype != np.int32 and (wrapped := numbers != given.reshape(-1)).any():
        index = wrapped.argmax()
        raise MalformedMoveError(f"at index {index}: there is no action {given.flat[index]}")
    return numbers


def _packed_moves(game: Game, moves: Iterable[int | str] | None) -> Array:
    return np.asarray(game._packed_list(game.legal_moves if moves is None else moves), np.uint32)


def _padded(begun: Sequence[Any], count: int) -> Array:
    rows = [np.asarray(actions) for actions in begun] if np.iterable(begun) else []
    if len(rows) != count or any(row.ndim != 1 or len(row) > 2 for row in rows):
        raise Error("begun needs a list of up to two actions for each game")
    pairs = [row.tolist() + [ACTION_NONE] * (2 - len(row)) for row in rows]
    return action_numbers([action for pair in pairs for action in pair], 2 * count)


@dataclass(frozen=True)
class Layout:
    """How positions become planes, and moves become action numbers. It suits every variant.

    Attributes:
        view: "white", the default, or "mover" to see each position from the side to move.
        dtype: The type of the planes: "uint8", the default, or "float32"; also as NumPy's types.
        whole_moves: Whether an Amazons move is one action, as in chess. By default it is three.

    Wherever a layout is asked for, None stands for `Layout()`. Actions are int32 and masks bool.

    Where a method takes `out`, it fills and returns that array. `games` is a `Game`, or a list of
    one or more with the same rules and board, which adds a first axis. `begun` is for Amazons: a
    list of the one or two actions of a move that have been taken, or for many games one for each.
    """

    view: str = "white"
    dtype: DTypeLike = "uint8"
    whole_moves: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "view", _VIEWS[choose(self.view, _VIEWS, "view")])
        name = np.dtype(self.dtype).name
        object.__setattr__(self, "dtype", _TYPES[choose(name, _TYPES, "dtype")])

    @property
    def _bits(self) -> int:
        view = LAYOUT_MOVER if self.view == "mover" else 0
        dtype = LAYOUT_FLOAT if self.dtype == "float32" else 0
        moves = LAYOUT_WHOLE_MOVES if self.whole_moves else 0
        return view | dtype | moves

    def shape(self, game: Game) -> tuple[int, int, int]:
        """Return the planes, rows and columns of one observation."""
        handle = handle_of(game)
        return c.game_plane_count(handle), c.game_height(handle), c.game_width(handle)

    def action_count(self, game: Game) -> int:
        """Return the number of actions, legal or not."""
        return int(c.game_action_count(handle_of(game), self._bits))

    def actions_per_move(self, game: Game) -> int:
        """Return how many actions make a move: 1 or 3."""
        return int(c.game_actions_per_move(handle_of(game), self._bits))

    def planes(
        self,
        games: Game | Iterable[Game],
        begun: Sequence[Any] | None = None,
        *,
        out: Array | None = None,
    ) -> Array:
        """Return the observations."""
        return self._observe(games, begun, out, masks=False)

    def masks(
        self,
        games: Game | Iterable[Game],
        begun: Sequence[Any] | None = None,
        *,
        out: Array | None = None,
    ) -> Array:
        """Return a bool for each action: whether it is legal."""
        return self._observe(games, begun, out, masks=True)

    def _observe(
        self,
        games: Game | Iterable[Game],
        begun: Sequence[Any] | None,
        out: Array | None,
        masks: bool,
    ) -> Array:
        if isinstance(games, Game):
            listed, axis, begun = [games], [], None if begun is None else [begun]
        else:
            listed = list(games)
            axis = [len(listed)]
        if not listed:
            raise Error("the list of games is empty")
        handles = [handle_of(game) for game in listed]
        taken = None if begun is None else _padded(begun, len(listed))
        if masks:
            out = output(out, (*axis, self.action_count(listed[0])), bool, "masks")
        else:
            out = output(out, (*axis, *self.shape(listed[0])), self.dtype, "planes")
        table = (c_void_p * len(handles))(*map(address_of, handles))
        arrays = (None, pointer(out)) if masks else (pointer(out), None)
        call(c.game_observe, table, len(table), pointer(taken), self._bits, *arrays)
        return out

    def children(
        self, game: Game, moves: Iterable[int | str] | None = None, *, out: Array | None = None
    ) -> Array:
        """Return the observation after each of `moves`, or else after each of `legal_moves`."""
        shape, packed = self.shape(game), _packed_moves(game, moves)
        out = output(out, (len(packed), *shape), self.dtype, "planes")
        listed = pointer(packed), len(packed)
        call(c.game_observe_children, game._live, *listed, self._bits, pointer(out), None)
        return out

    def encode(self, game: Game, moves: int | str | Iterable[int | str]) -> Array:
        """Return the actions of a legal move, one or three; or for a list, a row for each move."""
        count, one = self.actions_per_move(game), isinstance(moves, (int, np.integer, str))
        given: Any = [moves] if one else moves
        packed = _packed_moves(game, given)
        actions = np.empty(count if one else (len(packed), count), np.int32)
        call(c.move_encode, game._live, pointer(packed), len(packed), self._bits, pointer(actions))
        return actions

    def decode(self, game: Game, actions: ArrayLike) -> Move:
        """Return the move of one action, or of three. It raises as `Game.apply` does."""
        numbers = action_numbers(actions, self.actions_per_move(game))
        return game._move_type(call(c.move_decode, game._live, pointer(numbers), self._bits))


def layout_or_usual(layout: Layout | None) -> Layout:
    if layout is not None and not isinstance(layout, Layout):
        raise TypeError(f"expected a Layout, not {type(layout).__name__}")
    return layout or Layout()
