# SPDX-License-Identifier: MIT
"""Reading files of records."""

from __future__ import annotations

import codecs
import ctypes
import io
import os
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO, Callable, Protocol, cast

from ._convert import Resource, choose
from ._errors import (
    Error,
    RecordError,
    RecordWarning,
    call,
    error_from,
    fetch_warnings,
    warning_handler,
)
from ._game import Game, encode_start
from ._headers import FORMATS, ErrorDetails, ReadCallback, Status
from ._json import JSON_FORMATS, UNDECODED, JsonReader, Outcome, holds_json
from ._native import NO_ROOM, c, slow, untyped
from ._record import Record, own_reader, own_record

_ALL_FORMATS = (*FORMATS, *JSON_FORMATS)
_HEAD_SIZE = 64 << 10  # these first bytes show whether a file holds JSON
_MARK_ERRORS = "amazons.mark"
_count_warnings = untyped("reader_warnings")  # it is asked after every game


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


def _mark(error: UnicodeError) -> tuple[str | bytes, int]:
    """Leave a mark that is not UTF-8, since U+FFFD would pass for text and give no warning."""
    if isinstance(error, UnicodeDecodeError):
        return UNDECODED, error.end
    if isinstance(error, UnicodeEncodeError):
        return b"\xff", error.end
    raise error


codecs.register_error(_MARK_ERRORS, _mark)


def _new_decoder(encoding: str) -> codecs.IncrementalDecoder:
    """Return a decoder that gives `UNDECODED` for what it cannot decode."""
    try:
        "".encode(encoding)  # unlike a plain lookup, this refuses codecs such as "hex"
    except (LookupError, ValueError):
        raise Error(
            f"unknown encoding {encoding!r}: use one of Python's, such as utf-8, cp1251 or gbk"
        ) from None
    return codecs.getincrementaldecoder(encoding)(_MARK_ERRORS)


class Source(io.RawIOBase):
    """An input that can be looked into before it is read, even if its file cannot seek."""

    _owned = False

    def __init__(self, source: str | os.PathLike[str] | Readable, encoding: str | None) -> None:
        self._encoding = encoding
        self._decoder = None if encoding is None else _new_decoder(encoding)
        self._pending = bytearray()
        self._ended = False
        self.failure: BaseException | None = None
        self.is_utf8 = encoding is not None  # a file of text shows itself at the first read
        if isinstance(source, (str, os.PathLike)):
            self._file: Readable = Path(source).open("rb")  # noqa: SIM115
            self._owned = True
        elif hasattr(source, "read"):
            self._file = source
        else:
            raise TypeError(f"expected a path or a file, not {type(source).__name__}")
        name = getattr(self._file, "name", None)
        self.name = os.fspath(name) if name and isinstance(name, (str, os.PathLike)) else None

    def _decode(self, decoder: codecs.IncrementalDecoder, data: bytes) -> str:
        try:
            return decoder.decode(data, final=self._ended)
        except UnicodeError as error:  # such as UTF-16 with no byte order mark
            raise RecordError(f"the input is not in {self._encoding}: {error}") from None

    def _fetch(self, size: int) -> None:
        data = self._file.read(size)
        if not isinstance(data, str):
            data = bytes(memoryview(data))
        self._ended = not data
        if isinstance(data, bytes) and self._decoder:
            data = self._decode(self._decoder, data)
        if isinstance(data, str):
            self.is_utf8 = True
            data = data.encode(errors=_MARK_ERRORS)
        self._pending += data

    def peek(self, size: int) -> bytes:
        """Return the next bytes and leave them unread. There are fewer only at the end."""
        while len(self._pending) < size and not self._ended:
            self._fetch(size - len(self._pending))
        return bytes(self._pending[:size])

    def readable(self) -> bool:
        return True

    def read(self, size: int) -> bytes:  # type: ignore[override]
        """Take the next bytes. There are fewer only at the end."""
        data = self.peek(size)
        del self._pending[:size]
        return data

    def feed(self, _context: int, buffer: int, size: int, count: Any) -> int:
        """Pass the next bytes to C. An exception cannot cross C, so it waits in `failure`."""
        try:
            data = self.read(size)
            ctypes.memmove(buffer, data, len(data))
            count[0] = len(data)
        except BaseException as failure:
            self.failure = failure
            return 0
        return 1

    def codec(self) -> str:
        """Return the codec of the unread bytes: that of their byte order mark, or else UTF-8."""
        head = self.peek(4)
        if not self.is_utf8 and head in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE):
            return "utf-32"
        if not self.is_utf8 and head[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
            return "utf-16"
        return "utf-8-sig"

    def lines(self) -> Iterator[str]:
        """Read the rest as lines of text, with `UNDECODED` for bytes that are none."""
        return io.TextIOWrapper(cast(BinaryIO, self), self.codec(), _MARK_ERRORS)

    def close(self) -> None:
        if self._owned:
            self._file.close()  # type: ignore[attr-defined]


class _NativeReader:
    """Reads every format but those in JSON. Only one thread at a time may call `read`."""

    def __init__(
        self, source: Source, format: str, variant: str | None, fen: str | None, strict: bool
    ) -> None:
        self._source = source
        self._callback = ReadCallback(source.feed)  # it must last as long as C can call it
        self._handle = own_reader(c.reader_new_callback(self._callback, None, None))
        c.reader_set_format(self._handle, FORMATS.index(format))
        c.reader_set_strict(self._handle, strict)
        call(c.reader_set_start, self._handle, *encode_start(variant, fen))
        if source.is_utf8:
            call(c.reader_set_encoding, self._handle, b"UTF-8")

    @property
    def format(self) -> str:
        return FORMATS[int(c.reader_format(self._handle))]

    def read(self) -> Outcome | None:
        """Read the next game; None at the end. A fault of the whole input is raised."""
        address, details = ctypes.c_void_p(), ErrorDetails()
        try:
            status = slow.reader_next(self._handle, address, details)
        finally:
            handle = own_record(address.value) if address else None
        failure, self._source.failure = self._source.failure, None
        if failure:
            raise failure
        record = object.__new__(Record)._adopt(handle) if handle else None
        if status == Status.END:
            return None
        if status == Status.ERROR_IO:
            raise error_from(details)
        has_warnings = _count_warnings(self._handle, None, NO_ROOM)
        warnings = fetch_warnings(c.reader_warnings, self._handle) if has_warnings else []
        return Outcome(record, error_from(details) if status else None, warnings)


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
        head = source.peek(_HEAD_SIZE)  # this shows whether the file gives text or bytes
        if format in ("auto", "botzone") and holds_json(head.decode(source.codec(), "replace")):
            format = "auto" if format == "auto" else "botzone-json"
        elif format not in JSON_FORMATS:
            return _NativeReader(source, format, self._variant, self._fen, self._strict)
        return JsonReader(source.lines(), format, self._start, self._strict)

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
