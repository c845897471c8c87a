# SPDX-License-Identifier: MIT
"""What crosses to C: arguments, which ctypes would cut or wrap in silence, results and handles."""

from __future__ import annotations

import ctypes
import operator
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ._errors import Error
from ._native import Handle

Self = TypeVar("Self", bound="Resource")
Key = TypeVar("Key")
Value = TypeVar("Value")
SQUARE_NAMES = {
    16 * rank + file: f"{'abcdefghij'[file]}{rank + 1}" for rank in range(10) for file in range(10)
}
SQUARE_NUMBERS = {name: square for square, name in SQUARE_NAMES.items()}


class Table(dict[Key, Value]):
    """The answers of a pure function, kept as they are asked for. It is faster than `cache`."""

    def __init__(self, function: Callable[[Key], Value]) -> None:
        self._function = function

    def __missing__(self, key: Key) -> Value:
        return self.setdefault(key, self._function(key))


def encode(text: str, what: str, failure: type[Error] = Error) -> bytes:
    if type(text) is str and text.isascii() and "\0" not in text:
        return text.encode()
    if not isinstance(text, str):
        raise TypeError(f"the {what} must be a str, not {type(text).__name__}")
    if "\0" in text:
        error = failure(f"the {what} holds a NUL character")
        error.column = text.index("\0") + 1
        raise error
    return text.encode(errors="surrogatepass")  # the library refuses what is not UTF-8


def check_type(value: object, kind: Any, demand: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{demand}, not {type(value).__name__}")


def bounded(number: int, most: int, what: str, failure: type[Error] = Error, least: int = 0) -> int:
    try:
        number = operator.index(number)
    except TypeError:
        raise TypeError(f"the {what} must be an int, not {type(number).__name__}") from None
    if not least <= number <= most:
        raise failure(f"the {what} must be from {least} to {most}")
    return number


def choose(name: str, names: Sequence[str], what: str) -> int:
    if not isinstance(name, str) or name.lower() not in names:
        raise Error(f"unknown {what} {name!r}: use {', '.join(names)}")
    return names.index(name.lower())


def square_number(name: str) -> int:
    if not isinstance(name, str) or name.lower() not in SQUARE_NUMBERS:
        raise Error(f"{name!r} is no square: they run from 'a1' to 'j10'")
    return SQUARE_NUMBERS[name.lower()]


def fetch_bytes(function: Any, *arguments: Any, size: int = 256) -> bytes:
    """Call a function whose last two arguments are a buffer and its size, as snprintf's are."""
    while True:
        buffer = (ctypes.c_char * size)()
        length = function(*arguments, buffer, size)
        if length < size:
            return buffer.raw[:length]
        size = length + 1


def fetch_lines(function: Any, *arguments: Any, size: int) -> list[str]:
    """Likewise for a text whose every line is ended."""
    return fetch_bytes(function, *arguments, size=size).decode().split("\n")[:-1]


def fetch_list(typecode: str, function: Any, *arguments: Any, capacity: int = 128) -> list[int]:
    """Likewise for a list of bytes ("B") or of moves ("I")."""
    item = ctypes.c_uint8 if typecode == "B" else ctypes.c_uint32
    while True:
        items = (item * capacity)()
        count = function(*arguments, items, capacity)
        if count <= capacity:
            return items[:count]
        capacity = count


class Resource:
    """What the classes that own a C object share."""

    __slots__ = ("__weakref__", "_handle")
    _handle: Handle | None

    @property
    def _live(self) -> Handle:
        handle = self._handle
        if handle is None:
            raise Error(f"this {type(self).__name__} is closed")
        return handle

    def close(self) -> None:
        """Free the memory now, and not when the last reference goes. Later use raises `Error`."""
        self._handle = None

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
