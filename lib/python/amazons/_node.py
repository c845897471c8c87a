# SPDX-License-Identifier: MIT
"""The nodes of a record's tree, and the games at them."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from ctypes import c_uint, c_uint8, c_uint32
from numbers import Real
from typing import Any, Protocol, cast

from ._convert import SQUARE_NAMES, bounded, choose, encode, fetch_list, square_number
from ._errors import Error, MalformedMoveError, call, check, name_move_of_line
from ._game import Game, adopt_game, own_game
from ._headers import ARROW_COLORS, COMMENT_AFTER, COMMENT_BEFORE, NODE_NONE, NODE_ROOT
from ._move import MOVE_MAKERS, PASS, ChessMove, Move, packed
from ._move_list import Trail
from ._native import Handle, c, untyped

_child = untyped("record_child")
_comment: Callable[..., bytes] = untyped("record_comment")
_move = untyped("record_move")
_parent = untyped("record_parent")
_sibling = untyped("record_sibling")


class Walker:
    """A game that stays where a text was last read as a move, since the next is likely near."""

    __slots__ = ("_resting",)

    def __init__(self) -> None:
        self._resting: list[tuple[Handle, int]] = []  # it is in one thread's hands at a time

    def _take(self, record: Handle, node: int) -> Handle | None:
        try:
            game, rested_at = self._resting.pop()
        except IndexError:
            return None
        return None if c.record_seek(record, game, rested_at, node, None) else game

    @contextlib.contextmanager
    def at(self, record: Handle, node: int) -> Iterator[Handle]:
        """Lend the game at a node. It is dropped if that ends in an exception."""
        game = self._take(record, node) or own_game(c.record_game(record, node))
        yield game
        self._resting.append((game, node))

    def step_aside(self, record: Handle, node: int) -> None:
        """Go to a node that outlasts a removal."""
        if game := self._take(record, node):
            self._resting.append((game, node))


class Walk:
    """Makes the games whose trails go on from that of `origin`, each its holder's own.

    A copy with its history for every node would take quadratic time. So a game gets its C handle
    only when it is first used, and passes it on to a later game when nobody holds it any more.
    """

    def __init__(self, origin: Game) -> None:
        self._origin = origin
        self._spares: list[tuple[Handle, Trail]] = []  # each is in one thread's hands at a time

    def game_at(self, trail: Trail) -> Game:
        game = self._origin._like(WalkedGame, trail)
        game._walk, game._place = self, trail
        return game

    def lend(self, trail: Trail) -> Handle:
        try:
            handle, rested_at = self._spares.pop()
            game = self._origin._like(Game, rested_at)
            game._handle = handle
        except IndexError:
            game = self._origin.copy()
        game._go_to(trail)
        if not self._spares:  # so that the next game need not come all the way from the origin
            self.take_back(game.copy()._live, trail)
        return game._live

    def take_back(self, handle: Handle, trail: Trail) -> None:
        self._spares.append((handle, trail))


class WalkedGame(Game):
    __slots__ = ("_place", "_walk")
    _place: Trail
    _walk: Walk

    def __getattr__(self, name: str) -> Any:
        """Python asks here for a slot that is not set yet."""
        if name != "_handle":
            raise AttributeError(f"'Game' object has no attribute {name!r}")
        self._handle = self._walk.lend(self._place)
        return self._handle

    def __del__(self) -> None:
        try:
            handle, place = object.__getattribute__(self, "_handle"), self._place
        except AttributeError:
            return  # it was never used, or is a copy
        if handle is not None and self._trail is place:
            self._walk.take_back(handle, place)

    def __reduce__(self) -> Any:
        return Game, (), self.__getstate__()


class Tree(Protocol):
    """What a node needs of its `Record`."""

    _handle: Handle | None
    _pruned: bool  # whether a node has ever been removed
    _walker: Walker

    @property
    def _live(self) -> Handle: ...

    @property
    def _move_type(self) -> type[Move]: ...


def _number(value: float | None, what: str) -> float:
    """The library takes NaN for none, so a NaN from a calculation must not reach it."""
    if value is None:
        return math.nan
    if not isinstance(value, Real):
        raise TypeError(f"the {what} must be a number or None, not {type(value).__name__}")
    if math.isnan(value):
        raise Error(f"the {what} is NaN")
    return float(value)


def _packed_arrow(arrow: Sequence[str]) -> int:
    if isinstance(arrow, str) or len(arrow) not in (2, 3):
        raise Error(f"{arrow!r} is no arrow: give two squares, and perhaps a colour")
    color = choose(arrow[2], ARROW_COLORS, "colour") if len(arrow) == 3 else 0
    return square_number(arrow[0]) | square_number(arrow[1]) << 8 | color << 16


class Node:
    """A position in a `Record`'s tree, and the move that led to it. Start from `Record.root`.

    Once it or an earlier node is removed, using it raises `Error`.
    """

    __slots__ = ("_number", "_record")

    def __init__(self, record: Tree, number: int) -> None:
        self._record, self._number = record, number

    @property
    def _place(self) -> tuple[Handle, int]:
        record, number = self._record, self._number
        handle = record._handle or record._live
        if record._pruned and number != NODE_ROOT and _parent(handle, number) == NODE_NONE:
            raise Error("this node has been removed from its record")
        return handle, number

    def _relative(self, function: Any) -> Node | None:
        number = function(*self._place)
        return None if number == NODE_NONE else Node(self._record, number)

    @property
    def parent(self) -> Node | None:
        """The node before this one; None for the root."""
        return self._relative(_parent)

    @property
    def next(self) -> Node | None:
        """The node that goes on with this line; None at its end."""
        return self._relative(_child)

    @property
    def children(self) -> list[Node]:
        """The nodes that can follow: `next`, and then its variations."""
        handle, number = self._place
        found, child = [], _child(handle, number)
        while child != NODE_NONE:
            found.append(Node(self._record, child))
            child = _sibling(handle, child)
        return found

    def mainline(self) -> Iterator[Node]:
        """Yield the nodes that follow this one on its line."""
        node, record = self, self._record
        while (number := _child(record._handle or record._live, node._number)) != NODE_NONE:
            yield (node := Node(record, number))
        _ = node._place  # a node that was removed has no child either

    def walk(self) -> Iterator[Node]:
        """Yield this node and all that follow from it, each line before its variations."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def positions(self, variations: bool = True) -> Iterator[tuple[Node, Game]]:
        """Yield each node of `walk`, or without variations of this one's line, with its game.

        Each game has its history, and is yours to keep or to play on. A loop over them is fast
        however long the lines are.
        """
        origin = self.game()
        walk, waiting = Walk(origin), [(self, origin._trail)]
        while waiting:
            node, trail = waiting.pop()
            yield node, walk.game_at(trail)
            for child in reversed(node.children if variations else node.children[:1]):
                waiting.append((child, (_move(child._record._live, child._number), trail)))

    @property
    def move(self) -> Move | None:
        """The move, or `PASS`, that led here; None for the root."""
        if self._number == NODE_ROOT:
            return None
        return self._record._move_type(_move(*self._place))

    @property
    def moves(self) -> list[Move]:
        """The moves from the start to here."""
        make = MOVE_MAKERS[self._record._move_type is ChessMove]
        return list(map(make, fetch_list("I", c.record_moves, *self._place, capacity=256)))

    def game(self) -> Game:
        """Return a new `Game` at this node, with its history. For many nodes, see `positions`."""
        return adopt_game(c.record_game(*self._place))

    def _set_comment(self, which: int, text: str) -> None:
        call(c.record_set_comment, *self._place, which, encode(text, "comment"))

    def _set_comments(self, before: str, after: str) -> None:
        if self._number != NODE_ROOT:
            self.comment_before = before
        self.comment = after

    @property
    def comment(self) -> str:
        """The comment after the move, or "". The root's introduces the game. It can be set."""
        record = self._record
        handle = self._place[0] if record._pruned else record._handle or record._live
        return _comment(handle, self._number, COMMENT_AFTER).decode()

    @comment.setter
    def comment(self, text: str) -> None:
        self._set_comment(COMMENT_AFTER, text)

    @property
    def comment_before(self) -> str:
        """The comment that opens the variation which this move begins, or "". It can be set."""
        handle, number = self._place
        return _comment(handle, number, COMMENT_BEFORE).decode()

    @comment_before.setter
    def comment_before(self, text: str) -> None:
        self._set_comment(COMMENT_BEFORE, text)

    @property
    def marks(self) -> tuple[int, ...]:
        """Up to 15 annotation marks, numbered as in PGN: 1 is "!" and 2 is "?". They can be set."""
        return tuple(fetch_list("B", c.record_marks, *self._place))

    @marks.setter
    def marks(self, marks: Iterable[int]) -> None:
        numbers = [bounded(mark, 255, "mark") for mark in marks]
        call(c.record_set_marks, *self._place, (c_uint8 * len(numbers))(*numbers), len(numbers))

    @property
    def clock(self) -> float | None:
        """The seconds that the mover had left after this move, or None. It can be set.

        It is `[%clk]` in the comment, or SGF's `WL` or `BL`.
        """
        seconds = float(c.record_clock(*self._place))
        return None if math.isnan(seconds) else seconds

    @clock.setter
    def clock(self, seconds: float | None) -> None:
        call(c.record_set_clock, *self._place, _number(seconds, "clock"))

    def _evaluation_and_mate(self) -> tuple[float, int]:
        mate = c_uint()
        return float(c.record_evaluation(*self._place, mate)), mate.value

    @property
    def evaluation(self) -> float | None:
        """How good the position is for White, in chess in pawns; or None. It can be set.

        It is `[%eval]` in the comment, or SGF's `V`. For a mate it is infinite: see `mate`.
        """
        evaluation, _ = self._evaluation_and_mate()
        return None if math.isnan(evaluation) else evaluation

    @evaluation.setter
    def evaluation(self, evaluation: float | None) -> None:
        number = _number(evaluation, "evaluation")
        if math.isinf(number):
            raise Error("an evaluation is finite: for a mate, set `mate` to its number of moves")
        call(c.record_set_evaluation, *self._place, number, 0)

    @property
    def mate(self) -> int | None:
        """The moves to the mate that the evaluation gives, negative for Black's; or None.

        With 0 the side to move is mated. Setting it replaces the evaluation.
        """
        evaluation, moves = self._evaluation_and_mate()
        return int(math.copysign(moves, evaluation)) if math.isinf(evaluation) else None

    @mate.setter
    def mate(self, moves: int | None) -> None:
        if moves is not None:
            count = bounded(abs(moves), 2**31, "number of moves")
            call(c.record_set_evaluation, *self._place, math.copysign(math.inf, moves), count)
        elif self.mate is not None:
            self.evaluation = None

    @property
    def arrows(self) -> tuple[tuple[str, str, str], ...]:
        """The annotator's arrows, such as `("e2", "e4", "green")`. They can be set.

        The other colours are "red", "yellow" and "blue". An arrow from a square to itself rings it.
        They are `[%cal]` and `[%csl]` in the comment, and `Game.svg` draws them.
        """
        return tuple(
            (SQUARE_NAMES[arrow & 255], SQUARE_NAMES[arrow >> 8 & 255], ARROW_COLORS[arrow >> 16])
            for arrow in fetch_list("I", c.record_arrows, *self._place)
        )

    @arrows.setter
    def arrows(self, arrows: Iterable[Sequence[str]]) -> None:
        if not isinstance(arrows, Iterable):
            raise TypeError(f"the arrows must be a list, or [] for none, not {arrows!r}")
        numbers = list(map(_packed_arrow, arrows))
        items = (c_uint32 * len(numbers))(*numbers)
        call(c.record_set_arrows, *self._place, items, len(numbers))

    def _play(self, game: Handle, move: int | str) -> int:
        """Play a move or a pass in a game, and return it packed."""
        if isinstance(move, str):
            move = call(c.move_parse, game, encode(move, "move", MalformedMoveError))
        played = packed(cast(int, move), self._record._move_type)
        if played == PASS:
            call(c.game_pass, game)
        else:
            call(c.game_apply, game, played)
        return played

    def _packed_line(self, moves: Sequence[int | str]) -> list[int]:
        """Pack moves that are played in turn from here. The library checks them later."""
        if not any(isinstance(move, str) for move in moves):
            return [packed(cast(int, move), self._record._move_type) for move in moves]
        line: list[int] = []
        with self._record._walker.at(*self._place) as game:
            for number, move in enumerate(moves, 1):
                try:
                    line.append(self._play(game, move))
                except Error as error:
                    if len(moves) > 1:
                        name_move_of_line(error, number)
                    raise
            for _ in line:
                c.game_undo(game)
        return line

    def find(self, move: int | str) -> Node | None:
        """Return the first child that a move or `PASS` leads to, or None.

        A text that is no legal move raises, as in `Game.apply`.
        """
        (number,) = self._packed_line([move])
        return self._relative(lambda *place: c.record_find(*place, number))

    def add(self, move: int | str) -> Node:
        """Add a move or `PASS` here, as `next` or else as its last variation. Return its node.

        It adds a move that is there already too: `add_line` does not. It raises as `Game.apply`
        does.
        """
        (number,) = self._packed_line([move])
        return Node(self._record, call(c.record_add, *self._place, number))

    def add_line(self, moves: Iterable[int | str]) -> Node:
        """Follow some moves from here, add those that are not there yet, and return the last node.

        If one is not legal it raises as `Game.apply` does, and adds none.
        """
        if isinstance(moves, str):
            raise TypeError("expected a list of moves, such as text.split(), not one str")
        line = self._packed_line(list(moves))
        items = (c_uint32 * len(line))(*line)
        try:
            return Node(self._record, call(c.record_add_line, *self._place, items, len(line)))
        except Error as error:
            if error.game_number:  # here the library counts moves in that field
                name_move_of_line(error, error.game_number)
                error.game_number = None
            raise

    def remove(self) -> None:
        """Remove this node and all that follows it. The root cannot go.

        A result that the board gave goes with the move that ended the game.
        """
        if self._number == NODE_ROOT:
            raise Error("the root cannot be removed")
        handle, number = self._place
        self._record._walker.step_aside(handle, c.record_parent(handle, number))
        self._record._pruned = True
        check(c.record_remove(handle, number))

    def promote(self) -> None:
        """Make the line that leads here the main line."""
        check(c.record_promote(*self._place))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Node):
            return False
        return (self._record, self._number) == (other._record, other._number)

    def __hash__(self) -> int:
        return hash((self._record, self._number))

    def __reduce__(self) -> Any:
        raise TypeError("a Node cannot be copied or pickled: do that to its Record")

    def __repr__(self) -> str:
        try:
            return f"<Node after {self.move}>" if self.move else "<Node at the start>"
        except Error:
            return "<removed Node>"
