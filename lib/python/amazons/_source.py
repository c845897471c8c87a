# SPDX-License-Identifier: MIT
"""What the readers share: the bytes of a path or an open file, and the outcome of a game."""

from __future__ import annotations

import codecs
import io
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple, Protocol, cast

from ._errors import Error, RecordError, RecordWarning
from ._record import Record

UNDECODED = "\udcff"  # stands in a text for bytes that were none
_MARK_ERRORS = "amazons.mark"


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


class Outcome(NamedTuple):
    record: Record | None  # for a bad game, what there is of it
    error: Error | None
    warnings: Sequence[RecordWarning]
