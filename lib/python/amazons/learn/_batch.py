# SPDX-License-Identifier: MIT
"""Many games that one call steps together."""

from __future__ import annotations

import operator
import sys
import threading
from ctypes import c_uint64
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .._convert import Resource, bounded
from .._errors import Error, call
from .._game import Game, adopt_game, handle_of, private_handle
from .._headers import MAX_OPENING, Claim
from .._native import c, owner, slow
from ._layout import Array, Layout, action_numbers, layout_or_usual, output, pointer

_own_batch = owner(c.batch_free)


class Step(NamedTuple):
    """What a batch shows, with a row for each game. After `step`, one that is `done` is new.

    Attributes:
        planes: The observations.
        masks: Which actions are legal, as bool.
        turns: The side to move, as int8: 0 for White and 1 for Black.
        rewards: White's and Black's, as float32: 1 for a win, -1 for a loss, and else 0.
        done: Whether the last action ended the game, as bool.
    """

    planes: Array
    masks: Array
    turns: Array
    rewards: Array
    done: Array


class Batch(Resource):
    """`size` games that are stepped together. One that ends begins again at once.

    `start` is a variant's name, or a `Game` whose position is taken without its history. Each game
    opens with `opening` random plies, and `seed` decides these and `random_actions`. With
    `claim_draws`, a draw that can be claimed ends a game.

    Each call returns new arrays, unless `out` gives a `Step` to rewrite, which is faster. Other
    threads run during a step, so give each thread a batch. It cannot be pickled.

    >>> batch = Batch("amazons", 64, seed=1)
    >>> step = batch.step(batch.random_actions())
    >>> step.planes.shape, step.masks.shape
    ((64, 8, 10, 10), (64, 100))
    """

    __slots__ = ("_changes", "_last_out", "_lock", "_opening", "_seed", "_size", "_specs")

    def __init__(
        self,
        start: str | Game,
        size: int,
        layout: Layout | None = None,
        *,
        seed: int = 0,
        opening: int = 0,
        claim_draws: bool = False,
    ) -> None:
        game, layout = Game(start) if isinstance(start, str) else start, layout_or_usual(layout)
        self._size = size = bounded(size, sys.maxsize, "size")
        self._opening = bounded(opening, MAX_OPENING, "opening")
        self._specs: list[tuple[tuple[int, ...], Any]] = [
            ((size, *layout.shape(game)), layout.dtype),
            ((size, layout.action_count(game)), bool),
            ((size,), np.int8),
            ((size, 2), np.float32),
            ((size,), bool),
        ]
        self._last_out: tuple[Step, list[Any]] | None = None
        self._lock = threading.Lock()
        self._handle = _own_batch(call(c.batch_new, handle_of(game), size, layout._bits))
        self._changes = 0  # by this a `Search` sees that its games have moved on
        self._set_claims(claim_draws)
        self._restart(seed)

    def _set_claims(self, claim_draws: bool) -> None:
        claims = Claim.THREEFOLD_REPETITION | Claim.FIFTY_MOVES
        c.batch_set_claims(self._live, claims if claim_draws else 0)

    def _change(self, function: Any, *arguments: Any) -> None:
        call(function, self._live, *arguments)
        self._changes += 1

    def __len__(self) -> int:
        return self._size

    def _outputs(self, out: Step | None) -> tuple[Step, list[Any]]:
        if out is None:
            step = Step(*(np.empty(*spec) for spec in self._specs))
            return step, list(map(pointer, step))
        last = self._last_out
        if last is not None and last[0] is out:  # its pointers keep the arrays from being resized
            return last
        if not isinstance(out, Step) or any(array is None for array in out):
            raise TypeError("out must be a Step of five arrays")
        named = zip(out, self._specs, Step._fields)
        checked = out, [pointer(output(array, *spec, name)) for array, spec, name in named]
        self._last_out = checked
        return checked

    def _restart(self, seed: int) -> None:
        seed = bounded(seed, 2**64 - 1, "seed")
        # The openings and the random actions must not draw the same numbers.
        self._change(slow.batch_reset, self._opening, seed ^ 2**63)
        self._seed = c_uint64(seed)

    def reset(self, seed: int | None = None, *, out: Step | None = None) -> Step:
        """Begin every game again, and show them. With a `seed`, the run is that of a new batch."""
        step, pointers = self._outputs(out)
        with self._lock:
            self._restart((self._seed.value + 1) % 2**64 if seed is None else seed)
            slow.batch_observe(self._live, *pointers[:3])
        step.rewards.fill(0)
        step.done.fill(False)
        return step

    def step(self, actions: ArrayLike, *, out: Step | None = None) -> Step:
        """Take an action in each game. An illegal one raises, names its game and changes none."""
        step, pointers = self._outputs(out)
        numbers = action_numbers(actions, self._size)
        with self._lock:
            self._change(slow.batch_step, pointer(numbers), *pointers)
        return step

    def advance(self, actions: ArrayLike, *, out: Step | None = None) -> Step:
        """Like `step`, but -1 leaves a game as it is, and one that ends stays until `restart`."""
        step, pointers = self._outputs(out)
        numbers = action_numbers(actions, self._size)
        with self._lock:
            self._change(slow.batch_advance, pointer(numbers), *pointers[3:])
            slow.batch_observe(self._live, *pointers[:3])
        return step

    def restart(
        self, chosen: ArrayLike, start: Game | None = None, *, out: Step | None = None
    ) -> Step:
        """Restart each game whose bool in `chosen` is true: this once from `start`, if given."""
        step, pointers = self._outputs(out)
        flags = np.array(chosen, order="C")
        if flags.dtype != bool or flags.shape != (self._size,):
            raise Error(f"expected {self._size} bools, not {flags.dtype} of shape {flags.shape}")
        position = None if start is None else private_handle(start)
        with self._lock:
            self._change(slow.batch_restart, pointer(flags), position)
            slow.batch_observe(self._live, *pointers[:3])
        step.rewards.fill(0)
        step.done.fill(False)
        return step

    def random_actions(self) -> Array:
        """Draw one of each game's legal actions, all equally likely, or -1 if it has ended."""
        actions = np.empty(self._size, np.int32)
        with self._lock:
            slow.batch_random_actions(self._live, self._seed, pointer(actions))
        return actions

    def game(self, index: int) -> Game:
        """Return a copy of a game, with its history, as it stood after its last whole move."""
        if not -self._size <= operator.index(index) < self._size:
            raise IndexError(f"a batch of {self._size} has no game at index {index}")
        index, handle = operator.index(index) % self._size, self._live
        with self._lock:
            return adopt_game(c.game_clone(c.batch_game(handle, index)))

    def __reduce__(self) -> Any:
        raise TypeError("a Batch cannot be copied or pickled: make one in each process")
