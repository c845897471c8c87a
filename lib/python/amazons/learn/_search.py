# SPDX-License-Identifier: MIT
"""Tree search for the caller's network, and a player that uses it."""

from __future__ import annotations

import sys
import threading
from ctypes import c_size_t
from dataclasses import dataclass
from typing import Any, Callable, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .._convert import Resource, bounded, check_type
from .._errors import Error, GameOverError, call
from .._game import Game, handle_of
from .._headers import MAX_SIMULATIONS, MAX_THREADS, SEARCH_NOISE, SEARCH_REUSE, Rules
from .._move import PASS, Move
from .._native import c, owner, slow
from ._batch import Batch
from ._layout import Array, Layout, layout_or_usual, pointer

Network = Callable[[Array, Array], tuple[ArrayLike, ArrayLike]]
_own_search = owner(c.search_free)


class Found(NamedTuple):
    """What a search found, with a row for each game.

    Attributes:
        actions: The action to take, as int32; -1 in a game that `Batch.advance` has ended.
        policies: The improved policy to train on, as float32: a probability for every action.
        values: The value of that policy for the side that acts, from -1 to 1, as float32.
    """

    actions: Array
    policies: Array
    values: Array


def _count(number: int, most: int, what: str) -> int:
    return bounded(number, most, f"number of {what}", least=1)


def _floats(given: ArrayLike, shape: tuple[int, ...], what: str) -> Array:
    array = np.asarray(given)
    if array.shape not in (shape, (*shape, 1)):
        raise Error(f"the {what} must have the shape {shape}, not {array.shape}")
    if array.dtype.kind in "cOSU":
        raise TypeError(f"the {what} must be real numbers, not {array.dtype}")
    return array if array.dtype == np.float32 and array.flags.carray else array.astype("f4", "C")


class Search(Resource):
    """Gumbel AlphaZero's search for the next action of every game in a `Batch`.

    A network is a function from the planes and masks of some leaves, in the batch's layout, to
    their logits and values. A value is from -1 to 1, for the side that acts there.

    Args:
        batch: The games. Step it between searches.
        simulations: For each action.
        seed: Decides the noise.
        threads: They share the games, and do not change the results.
        rows: The most leaves that the network gets at once, unless there are more games.
        noise: Whether the action is drawn from the improved policy, as self-play needs.
        reuse: Whether a game that has taken one action keeps that action's subtree, with the
            answers of the network as it was then.

    >>> import numpy as np
    >>> def blank(planes, masks):
    ...     return np.zeros(masks.shape), np.zeros(len(masks))
    >>> batch = Batch("amazons", 64)
    >>> found = Search(batch).run(blank)
    >>> found.policies.shape, batch.step(found.actions).planes.shape
    ((64, 100), (64, 8, 10, 10))
    """

    __slots__ = ("_batch", "_changes", "_count", "_is_handed_out", "_leaves", "_lock", "_specs")

    def __init__(
        self,
        batch: Batch,
        simulations: int = 32,
        seed: int = 0,
        threads: int = 1,
        *,
        rows: int = 256,
        noise: bool = True,
        reuse: bool = False,
    ) -> None:
        check_type(batch, Batch, "expected a Batch")
        simulations = _count(simulations, MAX_SIMULATIONS, "simulations")
        each = _count(rows, sys.maxsize, "rows") // len(batch)
        rows = len(batch) * max(1, min(each, simulations))
        flags = (SEARCH_NOISE if noise else 0) | (SEARCH_REUSE if reuse else 0)
        settings = simulations, rows, flags, bounded(seed, 2**64 - 1, "seed")
        with batch._lock:
            self._handle = _own_search(call(c.search_new, batch._live, *settings))
        c.search_set_threads(self._handle, _count(threads, MAX_THREADS, "threads"))
        self._specs = [((rows, *shape[1:]), dtype) for shape, dtype in batch._specs[:2]]
        self._batch, self._changes = batch, batch._changes  # as it was when the search began
        self._count = c_size_t()  # of the leaves that C awaits answers to
        self._leaves: tuple[Array, Array] | None = None  # None unless a search is under way
        self._is_handed_out = False
        self._lock = threading.RLock()

    def _fetch_leaves(self, function: Any, *arguments: Any) -> None:
        planes, masks = np.empty(*self._specs[0]), np.empty(*self._specs[1])
        earlier, self._leaves = self._leaves, None  # after Ctrl-C, the search begins again
        try:
            call(function, self._live, *arguments, pointer(planes), pointer(masks), self._count)
        except Error:
            self._leaves = earlier
            raise
        self._is_handed_out = False
        self._leaves = planes[: self._count.value], masks[: self._count.value]

    def run(self, network: Network) -> Found:
        """Search from the start, with `network(planes, masks)` for the leaves."""
        with self._lock:
            self._leaves = found = None
            while found is None:
                planes, masks = self.leaves()
                answers: Any = network(planes, masks) if len(masks) else (masks, np.empty(0))
                if not isinstance(answers, (tuple, list)) or len(answers) != 2:
                    raise TypeError("the network must return a pair: its logits, and its values")
                found = self.answer(*answers)
            return found

    def leaves(self) -> tuple[Array, Array]:
        """Return the planes and masks that await an answer. They are never rewritten.

        It begins a search if none is under way, or if the batch has changed since. There are no
        rows only where no game needs the network.
        """
        with self._lock, self._batch._lock:
            if self._leaves is None or self._changes != self._batch._changes:
                self._fetch_leaves(slow.search_begin, self._batch._live)
                self._changes = self._batch._changes
            self._is_handed_out = True
            assert self._leaves is not None
            return self._leaves

    def answer(self, logits: ArrayLike, values: ArrayLike) -> Found | None:
        """Take the network's answers to `leaves`. Return None if it needs more.

        After an error, such as for a NaN, the same leaves can be answered again.
        """
        with self._lock:
            if self._leaves is None or not self._is_handed_out:
                raise Error("no leaves await an answer: call leaves() first")
            if self._changes != self._batch._changes:
                raise Error("the batch has changed during the search: call leaves() to begin again")
            count, actions = self._count.value, self._specs[1][0][1]
            logits = _floats(logits, (count, actions), "logits")
            values = _floats(values, (count,), "values")
            if count:
                self._fetch_leaves(slow.search_answer, pointer(logits), pointer(values))
            if self._count.value:
                return None
            self._leaves, games = None, len(self._batch)
            found = Found(
                np.empty(games, np.int32),
                np.empty((games, actions), np.float32),
                np.empty(games, np.float32),
            )
            call(slow.search_results, self._live, *map(pointer, found))
            return found

    def __reduce__(self) -> Any:
        raise TypeError("a Search cannot be copied or pickled: make one in each process")


def _batch_at(game: Game, layout: Layout) -> Batch:
    """Return a batch of this one game, which in chess knows the positions that it could repeat."""
    start = game.copy()
    moves: list[Move] = []
    if game.rules == Rules.CHESS and game.halfmove_clock:
        for move in reversed(game.history[-game.halfmove_clock :]):
            if move == PASS:
                break
            moves.append(start.undo())
    batch = Batch(start, 1, layout)
    for move in reversed(moves):
        batch.step(layout.encode(start, move))
        start.apply(move)
    batch._set_claims(True)  # only now, as the game may have passed over a claim
    return batch


@dataclass(frozen=True)
class Agent:
    """A player: `agent(game)` is the `Move` that a search with a network finds, with no noise.

    It can be the opponent of an environment, or play in `amazons.match`. It expects a draw to be
    claimed as soon as it can be.

    Attributes:
        network: A function, as for `Search`.
        layout: The layout that the network was trained on.
        simulations: For each action.
        rows: The most leaves that the network gets at once.
    """

    network: Network
    layout: Layout | None = None
    simulations: int = 64
    rows: int = 256

    def __post_init__(self) -> None:
        check_type(self.network, Callable, "the network must be a function")
        layout_or_usual(self.layout)
        _count(self.simulations, MAX_SIMULATIONS, "simulations")
        _count(self.rows, sys.maxsize, "rows")

    def __call__(self, game: Game) -> Move:
        """Choose a move, and leave the game as it is. Raises `GameOverError` if it has ended."""
        if c.game_result(handle_of(game), None):
            raise GameOverError(f"the game is over: {game.result()}")
        layout = layout_or_usual(self.layout)
        batch, actions = _batch_at(game, layout), []
        count = layout.actions_per_move(game)
        search = Search(batch, self.simulations, rows=self.rows, noise=False, reuse=count > 1)
        for _ in range(count):
            actions.append(search.run(self.network).actions[0])
            batch.advance(actions[-1:])
        return layout.decode(game, actions)
