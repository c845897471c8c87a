# SPDX-License-Identifier: MIT
"""Reading files of records."""

from __future__ import annotations

import ctypes
import io
import os
import threading
from collections.abc import Iterator
from typing import Any, Callable

from ._convert import Resource, choose
from ._errors import Error, RecordWarning, call, error_from, fetch_warnings, warning_handler
from ._game import Game, encode_start
from ._headers import FORMATS, ErrorDetails, ReadCallback, Status
from ._json import HEAD_SIZE, JSON_FORMATS, JsonReader, holds_json
from ._native import NO_ROOM, c, slow, untyped
from ._record import Record, own_reader, own_record
from ._source import Outcome, Readable, Source

_ALL_FORMATS = (*FORMATS, *JSON_FORMATS)
_count_warnings = untyped("reader_warnings")  # it is asked after every game


class _Feed:
    """Passes a file's bytes to C. An exception cannot cross C, so it waits in `failure`."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.failure: BaseException | None = None

    def __call__(self, _context: int, buffer: int, size: int, count: Any) -> int:
        try:
            data = self.source.read(size)
            ctypes.memmove(buffer, data, len(data))
            count[0] = len(data)
        except BaseException as failure:
            self.failure = failure
            return 0
        return 1


class _NativeReader:
    """Reads every format but those in JSON. Only one thread at a time may call `read`."""

    def __init__(
        self, source: Source, format: str, variant: str | None, fen: str | None, strict: bool
    ) -> None:
        self._feed = _Feed(source)
        self._callback = ReadCallback(self._feed)  # it must last as long as C can call it
        self._handle = own_reader(c.reader_new_callback(self._callback, None, None))
        c.reader_set_format(self._handle, FORMATS.index(format))
        c.reader_set_strict(self._handle, strict)
        call(c.reader_set_start, self._handle, *encode_start(variant, fen))
        if source.is_utf8:
            call(c.reader_set_encoding, self._handle, b"UTF-8")

    @property
    def format(self) -> str:
        return FORMATS[int(c.reader_format(self._handle))]

    def _warnings(self) -> list[RecordWarning]:
        if not _count_warnings(self._handle, None, NO_ROOM):
            return []
        return fetch_warnings(c.reader_warnings, self._handle)

    def read(self) -> Outcome | None:
        """Read the next game; None at the end. A fault of the whole input is raised."""
        address, details = ctypes.c_void_p(), ErrorDetails()
        try:
            status = slow.reader_next(self._handle, address, details)
        finally:
            handle = own_record(address.value) if address else None
        failure, self._feed.failure = self._feed.failure, None
        if failure:
            raise failure
        record = object.__new__(Record)._adopt(handle) if handle else None
        if not status:
            return Outcome(record, None, self._warnings())
        if status == Status.END:
            return None
        if status == Status.ERROR_IO:
            raise error_from(details)
        return Outcome(record, error_from(details), self._warnings())


class Reader(Resource, Iterator[Record]):
    """The games of a file, one `Record` at a time. `read_records` and `parse_records` make one.

    After a bad game has raised, iterating again goes on with the next. A file that the reader
    opened is closed at its end, by `close`, or by leaving a `with` block.
    """

    def __init__(
        self,
        source: str | os.PathLike[str] | Readable,
        encoding: str | None = None,
        strict: bool = False,
        on_warning: Callable[[RecordWarning], object] | None = None,
        *,
        format: str = "auto",
        variant: str | None = None,
        fen: str | None = None,
        on_error: Callable[[Error], object] | None = None,
    ) -> None:
        if on_error is not None and not callable(on_error):
            raise TypeError("on_error must be a function that takes the Error, or None")
        self._on_error = on_error
        self._on_warning = warning_handler(on_warning)
        self._strict = bool(strict)
        self._format = _ALL_FORMATS[choose(format, _ALL_FORMATS, "format")]
        self._variant, self._fen = variant, fen
        self._start = None if variant is None and fen is None else Game(variant, fen)
        self._source = Source(source, encoding)
        self._games: _NativeReader | JsonReader | None = None  # the first read chooses
        self._lock = threading.RLock()
        self._reading = self._ended = self._closed = False

    def _check_open(self) -> None:
        if self._closed:
            raise Error("this Reader is closed")

    @property
    def format(self) -> str:
        """The format that was given or detected; "auto" until the first game is read."""
        self._check_open()
        return self._games.format if self._games else self._format

    def _begin(self) -> _NativeReader | JsonReader:
        source, format = self._source, self._format
        source.peek(HEAD_SIZE)  # this shows whether the file gives text or bytes
        if format in ("auto", "botzone") and holds_json(source):
            format = "auto" if format == "auto" else "botzone-json"
        elif format not in JSON_FORMATS:
            return _NativeReader(source, format, self._variant, self._fen, self._strict)
        return JsonReader(source, format, self._start, self._strict)

    def _read(self) -> Outcome | None:
        with self._lock:
            self._check_open()
            if self._reading:
                raise Error("a Reader cannot be read from within its own file's read")
            if self._ended:
                return None
            self._reading, outcome = True, None
            try:
                games = self._games = self._games or self._begin()
                outcome = games.read()
            finally:
                self._reading = False
                if outcome is None:  # the input has ended, or has failed
                    self._ended = True
                    self._source.close()
            return outcome

    def __next__(self) -> Record:
        while outcome := self._read():
            record, error, found = outcome
            for warning in found:
                warning.filename = self._source.name
                self._on_warning(warning)
            if error is not None:
                error.record = record
                if self._on_error is None:
                    raise error
                self._on_error(error)
            elif record is not None:
                return record
        raise StopIteration

    def close(self) -> None:
        """Stop reading, and close the file if the reader opened it."""
        self._closed, self._games = True, None
        self._source.close()

    def __reduce__(self) -> Any:
        raise TypeError("a Reader cannot be copied or pickled")


def read_records(
    source: str | os.PathLike[str] | Readable,
    encoding: str | None = None,
    strict: bool = False,
    on_warning: Callable[[RecordWarning], object] | None = None,
    *,
    format: str = "auto",
    variant: str | None = None,
    fen: str | None = None,
    on_error: Callable[[Error], object] | None = None,
) -> Reader:
    """Iterate over the games of a file, checking every move, in constant memory.

    Only JSON that does not have a game a line is held in memory whole.

    Args:
        source: A path, or an open file such as `gzip.open` gives.
        encoding: The name of a Python codec, such as "cp1251", in the place of what the file marks
            or declares; a file that does neither is UTF-8. One in text mode is decoded already.
        strict: Whether a game's first warning is its error, a `RecordError`.
        on_warning: It is called with each `RecordWarning`, before the game or its error is given.
            Without it they go through the module `warnings`.
        format: "pgn", "sgf", "list", "ccgc", "little-golem", "botzone", "epd", "botzone-json" or
            "kaggle"; "auto" detects it.
        variant, fen: The start of the games that do not name their own. Otherwise it is guessed.
        on_error: Without it, a bad game raises its `Error`. With it, it is called with the `Error`
            and the game is passed over: try `print`, or a list's `append`.
    """
    positional = source, encoding, strict, on_warning
    return Reader(*positional, format=format, variant=variant, fen=fen, on_error=on_error)


def parse_records(
    text: str | bytes,
    encoding: str | None = None,
    strict: bool = False,
    on_warning: Callable[[RecordWarning], object] | None = None,
    *,
    format: str = "auto",
    variant: str | None = None,
    fen: str | None = None,
    on_error: Callable[[Error], object] | None = None,
) -> Reader:
    """Iterate over the games in a text, as `read_records` does over those in a file.

    >>> [record.variant for record in parse_records("1. Ac3 g6 * 1. d1-d7/g7 *")]
    ['royal-amazon-chess', 'amazons']
    """
    file = io.StringIO(text, newline="") if isinstance(text, str) else io.BytesIO(text)
    positional = file, encoding, strict, on_warning
    return Reader(*positional, format=format, variant=variant, fen=fen, on_error=on_error)
