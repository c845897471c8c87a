# SPDX-License-Identifier: MIT
"""Records: tags, a tree of nodes, and the games at them."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Iterable, Iterator, MutableMapping, Sequence
from ctypes import c_uint, c_uint8, c_uint32, c_void_p, string_at
from numbers import Real
from typing import Any, cast

from ._convert import SQUARE_NAMES, Resource, bounded, choose, encode, fetch_list, square_number
from ._enums import RESULTS
from ._errors import (
    Error,
    MalformedMoveError,
    RecordWarning,
    call,
    check,
    fetch_warnings,
    name_place,
    warning_handler,
)
from ._game import Game, adopt_game, handle_of, own_game
from ._headers import (
    ARROW_COLORS,
    COMMENT_AFTER,
    COMMENT_BEFORE,
    FORMATS,
    NODE_NONE,
    NODE_ROOT,
    NOTATIONS,
    ErrorDetails,
    Status,
    WriteCallback,
)
from ._move import MOVE_MAKERS, PASS, AmazonsMove, ChessMove, Move, Trail, packed
from ._native import Handle, c, owner, untyped

own_record = owner(untyped("record_free"))
own_reader = owner(c.reader_free)
own_writer = owner(c.writer_free)
_child = untyped("record_child")
_comment: Callable[..., bytes] = untyped("record_comment")
_move = untyped("record_move")
_parent = untyped("record_parent")
_sibling = untyped("record_sibling")
_tag = untyped("record_tag")
_variant: Callable[..., bytes] = untyped("record_variant")
_variant_guessed = untyped("record_variant_guessed")

_FIXED_TAGS = ("Result", "Variant", "SetUp", "FEN")  # these cannot be deleted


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

    def __init__(self, record: Record, number: int) -> None:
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
                        name_place(error, f"move {number} of the line")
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
                name_place(error, f"move {error.game_number} of the line")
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


def _read_pickled(format: str, text: str) -> Handle:
    """Return the first game of a text that the library wrote. Warnings are not asked for."""
    data = text.encode()
    reader = own_reader(call(c.reader_new_memory, data, len(data)))
    c.reader_set_format(reader, FORMATS.index(format))
    call(c.reader_set_encoding, reader, b"UTF-8")
    address, details = c_void_p(), ErrorDetails()
    status = c.reader_next(reader, address, details)
    if status != Status.OK:
        c.record_free(address)  # what there was of a bad game
        check(status, details if details.status else None)
    return own_record(address.value)


def _write(writer: Handle, record: Handle) -> bytes:
    parts: list[bytes] = []

    def take(_context: int, address: int, size: int) -> int:
        parts.append(string_at(address, size))
        return 1

    call(c.writer_write, writer, record, WriteCallback(take), None)
    return b"".join(parts)


def _ignore(_warning: RecordWarning) -> None:
    pass


def _outline(bare: Record, tags: dict[str, str]) -> tuple[str, str]:
    """Return a format and a text with a record's moves, and its tags' names in their order.

    Only SGF holds the properties that were read from it but not understood.
    """
    values = {name: tags[name] if name in _FIXED_TAGS else "?" for name in tags}
    if bare._move_type is ChessMove:
        head = "".join(f'[{name} "{value}"]\n' for name, value in values.items())
        return "pgn", head + "\n" + bare.dumps("pgn", on_warning=_ignore).partition("\n\n")[2]
    head = "".join(f"[{name} {value}]" for name, value in values.items())
    return "sgf", bare.dumps("sgf", on_warning=_ignore).replace("(;", f"(;TAG{head}", 1)


class Record(Resource):
    """A whole game: tags, a start, and a tree of legal moves with comments.

    `read_records` gives the records of a file. `Record(game)` makes one whose main line is the
    game's history.

    >>> game = Game("chess")
    >>> game.apply("e4")
    >>> record = Record(game)
    >>> record.root.add("d4").comment = "also good"
    >>> record.dumps().splitlines()[2]
    '1. e4 (1. d4 {also good}) *'
    """

    __slots__ = ("_guessed", "_pruned", "_walker")
    _pruned: bool  # whether a node has ever been removed

    def __init__(self, game: Game) -> None:
        self._adopt(own_record(c.record_new(handle_of(game))))

    def _adopt(self, handle: Handle) -> Record:
        self._handle = handle
        self._pruned, self._walker = False, Walker()
        self._guessed = bool(_variant_guessed(handle))
        return self

    @property
    def _move_type(self) -> type[Move]:
        return ChessMove if "chess" in self.variant else AmazonsMove

    @property
    def variant(self) -> str:
        """The variant's name: one of `VARIANTS`."""
        return _variant(self._handle or self._live).decode()

    @property
    def variant_guessed(self) -> bool:
        """Whether the file did not give the variant, so that the reader chose it by the moves."""
        return self._guessed

    @property
    def tags(self) -> Tags:
        """The tags, as a mapping that can be changed."""
        return Tags(self)

    def result(self) -> str:
        """Return "1-0", "0-1", "1/2-1/2", or "*" if it is unknown. The tag "Result" sets it."""
        return RESULTS[int(c.record_result(self._live))]

    @property
    def root(self) -> Node:
        """The node of the start position."""
        return Node(self, NODE_ROOT)

    @property
    def end(self) -> Node:
        """The last node of the main line."""
        return Node(self, c.record_end(self._live))

    @property
    def moves(self) -> list[Move]:
        """The moves of the main line."""
        return self.end.moves

    def game(self) -> Game:
        """Return a new `Game` at the end of the main line, with its history."""
        handle = self._live
        return adopt_game(c.record_game(handle, c.record_end(handle)))

    def dumps(
        self,
        format: str = "pgn",
        *,
        notation: str = "standard",
        export: bool = False,
        on_warning: Callable[[RecordWarning], object] | None = None,
    ) -> str:
        """Write the record as "pgn", "sgf", "list" or "ccgc".

        Save CCGC with `encoding="gbk", newline=""`, and the others as UTF-8. Raises `VariantError`
        if the format cannot hold this game, and `Error` if the text is too large to read back.

        Args:
            notation: That of the moves in PGN and lists, as `Game.format` names it.
                Fairy-Stockfish's GUIs read Amazons only in "san".
            export: Whether PGN is in its export format, with the whole Seven Tag Roster.
            on_warning: It is called with a `RecordWarning` for each kind of thing that the format
                leaves out, such as variations. Without it they go through the module `warnings`.
        """
        warn = warning_handler(on_warning)
        number = choose(format, FORMATS, "format")
        writer = own_writer(call(c.writer_new, number))
        c.writer_set_notation(writer, choose(notation, NOTATIONS, "notation"))
        c.writer_set_export(writer, bool(export))
        # The callback lets other threads run, but only when the whole text has been made.
        data = _write(writer, self._live)
        for warning in fetch_warnings(c.writer_warnings, writer, self._live):
            warn(warning)
        return data.decode("gbk" if FORMATS[number] == "ccgc" else "utf-8")

    def copy(self) -> Record:
        """Return an independent record."""
        record = object.__new__(type(self))._adopt(own_record(c.record_clone(self._live)))
        record._guessed = self._guessed
        return record

    def __copy__(self) -> Record:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        # Files fold and join comments, and sort and convert tags, so both are kept apart.
        bare, tags, comments = self.copy(), dict(self.tags), {}
        for index, node in enumerate(bare.root.walk()):
            if node.comment_before or node.comment:
                comments[index] = (node.comment_before, node.comment)
                node._set_comments("", "")
        for name in tags.keys() - _FIXED_TAGS:
            del bare.tags[name]
        outline = _outline(bare, tags)
        return {"outline": outline, "tags": tags, "comments": comments, "guessed": self._guessed}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "pgn" in state:
            # Release 1.0 folded no comment, so a line break before a space is the comment's own.
            self._adopt(_read_pickled("pgn", state["pgn"].replace("\n ", "&#10; ")))
            for node, comment in self._numbered(state["comments_before"]):
                node.comment_before = comment
        else:
            self._adopt(_read_pickled(*state["outline"]))
            self.tags.update(tag for tag in state["tags"].items() if tag[0] not in _FIXED_TAGS)
            for node, comments in self._numbered(state["comments"]):
                node._set_comments(*comments)
        self._guessed = state["guessed"]

    def _numbered(self, notes: dict[int, Any]) -> list[tuple[Node, Any]]:
        """Give each note its node, whose place in the walk is the note's key."""
        nodes = list(self.root.walk()) if notes else []
        return [(nodes[index], note) for index, note in notes.items()]

    def _repr_svg_(self) -> str:
        return self.game().svg(animate=True)

    def __str__(self) -> str:
        return self.dumps(on_warning=_ignore).rstrip("\n")

    def __repr__(self) -> str:
        if self._handle is None:
            return "<closed Record>"
        players = f"{self.tags.get('White', '?')} - {self.tags.get('Black', '?')}"
        return f"<Record of {self.variant}: {players}, {len(self.moves)} turns, {self.result()}>"


class Tags(MutableMapping[str, str]):
    """The tags of a `Record`, by their PGN names, whatever format they came from.

    "Result" is always there. "Variant", "SetUp" and "FEN" describe the start and cannot be changed.
    """

    __slots__ = ("_record",)

    def __init__(self, record: Record) -> None:
        self._record = record

    def __getitem__(self, name: str) -> str:
        valid = isinstance(name, str) and "\0" not in name
        value = _tag(self._record._live, encode(name, "tag's name")) if valid else None
        if value is None:
            raise KeyError(name)
        return str(value.decode())

    def _set(self, name: str, value: bytes | None) -> None:
        call(c.record_set_tag, self._record._live, encode(name, "tag's name"), value)

    def __setitem__(self, name: str, value: str) -> None:
        self._set(name, encode(value, "tag's value"))

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._set(name, None)

    def __iter__(self) -> Iterator[str]:
        names: list[str] = []
        while name := c.record_tag_name(self._record._live, len(names)):
            names.append(name.decode())
        return iter(names)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))
