# SPDX-License-Identifier: MIT
"""Records: tags and a tree of moves."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from ctypes import c_void_p, string_at
from typing import Any, Callable

from ._convert import Resource, choose, encode
from ._enums import RESULTS
from ._errors import RecordWarning, call, check, fetch_warnings, warning_handler
from ._game import Game, adopt_game, handle_of
from ._headers import FORMATS, NODE_ROOT, NOTATIONS, ErrorDetails, Status, WriteCallback
from ._move import AmazonsMove, ChessMove, Move
from ._native import Handle, c, owner, untyped
from ._node import Node, Walker

own_record = owner(untyped("record_free"))
own_reader = owner(c.reader_free)
own_writer = owner(c.writer_free)
_tag = untyped("record_tag")
_variant: Callable[..., bytes] = untyped("record_variant")
_variant_guessed = untyped("record_variant_guessed")

_FIXED_TAGS = ("Result", "Variant", "SetUp", "FEN")  # these cannot be deleted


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
