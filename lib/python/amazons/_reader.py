# SPDX-License-Identifier: MIT
"""Reading files of records."""

from __future__ import annotations

import io
import os
import threading
from collections.abc import Iterator
from typing import Any, Callable

from ._convert import choose
from ._enums import FORMATS
from ._errors import Error, RecordWarning, warning_handler
from ._game import Game
from ._json_reader import HEAD_SIZE, JSON_FORMATS, JsonReader, holds_json
from ._native_reader import NativeReader
from ._outcome import Outcome
from ._record import Record
from ._resource import Resource
from ._source import Readable, Source

_ALL_FORMATS = (*FORMATS, *JSON_FORMATS)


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
        self._games: NativeReader | JsonReader | None = None  # the first read chooses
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

    def _begin(self) -> NativeReader | JsonReader:
        source, format = self._source, self._format
        source.peek(HEAD_SIZE)  # this shows whether the file gives text or bytes
        if format in ("auto", "botzone") and holds_json(source):
            format = "auto" if format == "auto" else "botzone-json"
        elif format not in JSON_FORMATS:
            return NativeReader(source, format, self._variant, self._fen, self._strict)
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
    return Reader(
        source,
        encoding,
        strict,
        on_warning,
        format=format,
        variant=variant,
        fen=fen,
        on_error=on_error,
    )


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
    return Reader(
        file,
        encoding,
        strict,
        on_warning,
        format=format,
        variant=variant,
        fen=fen,
        on_error=on_error,
    )
