# SPDX-License-Identifier: MIT
"""The values of combinatorial game theory.

A `Value` holds only its text, in the style that names each inner form. So it needs no handle to
live, compare or pickle. Each operation borrows a handle, in which the text is soon found again.
"""

from __future__ import annotations

import contextlib
import itertools
import sys
import threading
from ctypes import c_double, c_int
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Rational
from typing import Any, Callable, TypeVar, Union

from ._convert import bounded, check_type, encode, fetch_bytes
from ._enums import BLACK, WHITE, Side
from ._errors import Error, StoppedError, call, name_place
from ._game import Game, private_handle
from ._headers import (
    MEASURE_LEFT_STOP,
    MEASURE_MEAN,
    MEASURE_RIGHT_STOP,
    MEASURE_TEMPERATURE,
    OUTCOME_LEFT,
    OUTCOME_PREVIOUS,
    OUTCOME_RIGHT,
    VALUE_STYLE_NAMED,
    VALUE_STYLE_USUAL,
    Reason,
)
from ._limits import check_stop, make_limits, run_limited
from ._native import Handle, c, owner, slow
from ._territory import Region

Result = TypeVar("Result")
Work = Callable[[Handle, Handle], Result]  # on a handle of values, within limits
Operand = Union["Value", int, Fraction]
_own_values = owner(c.values_free)
_idle: list[Handle] = []  # at most one, which remembers the rooms of earlier calls
_QUICK_NODES = 5000
_QUICK = make_limits(None, _QUICK_NODES)
_LONGEST_REPR = 1000
_OPERANDS = "expected a Value, an int or a Fraction"


def _new_values(memory: int = 0) -> Handle:
    return _own_values(call(c.values_new, bounded(memory, sys.maxsize, "memory")))


def _borrowing(work: Work[Result], limits: Handle) -> Result:
    """Do the work on the idle handle, or on a new one if that is in use or fills up."""
    try:
        values, is_new = _idle.pop(), False
    except IndexError:
        values, is_new = _new_values(), True
    try:
        result = work(values, limits)
    except Error as error:
        if error.reason != Reason.MEMORY_LIMIT:
            _idle[:] = [values]
        if error.reason != Reason.MEMORY_LIMIT or is_new:
            raise
    else:
        _idle[:] = [values]
        return result
    del values
    return _borrowing(work, limits)


def _compute(
    work: Work[Result], seconds: float | None = None, stop: threading.Event | None = None
) -> Result:
    """Most work is too quick to need the thread that lets Ctrl-C end it."""
    check_stop(stop)
    if stop is None or not stop.is_set():
        with contextlib.suppress(StoppedError):
            quick = _QUICK if seconds is None else make_limits(seconds, _QUICK_NODES)
            return _borrowing(work, quick)
    limits = make_limits(seconds, None)
    return run_limited(lambda: _borrowing(work, limits), limits, stop)


def _text_of(values: Handle, number: int, style: int = VALUE_STYLE_NAMED) -> bytes:
    return fetch_bytes(slow.value_format, values, number, style)


def _adopt(text: bytes) -> Value:
    adopted = object.__new__(Value)
    adopted._text = text
    return adopted


@dataclass(frozen=True)
class Thermograph:
    """A value's two walls. A notebook shows it as a picture.

    Attributes:
        left, right: The corners of each wall, as pairs of a value and a temperature, from the
            temperature -1 on. Above the last, the wall goes straight up.
        svg: The picture, in which values grow to the left.
    """

    left: list[tuple[Fraction, Fraction]]
    right: list[tuple[Fraction, Fraction]]
    svg: str = field(repr=False, compare=False)

    def _repr_svg_(self) -> str:
        return self.svg


def _wall(values: Handle, number: int, side: Side) -> list[tuple[Fraction, Fraction]]:
    numbers = (c_double * call(slow.value_wall, values, number, side, None, 0))()
    call(slow.value_wall, values, number, side, numbers, len(numbers))
    return list(zip(map(Fraction, numbers[::2]), map(Fraction, numbers[1::2])))


class Value:
    """The value of a short game, in canonical form. Left is White, and likes greater values.

    It is made from a number or from text in CGSuite's spelling, which `str` gives back. Values can
    be added, subtracted and compared, also with numbers. Two may be confused, so that none of `<`,
    `==` and `>` holds. A value never changes, and can be hashed, pickled and shared by threads.

    >>> hot = Value("{3||-1*|-2}")
    >>> hot.temperature, hot.mean, hot.outcome
    (Fraction(9, 4), Fraction(3, 4), 'N')
    >>> Value("+-1") + 2, Value("^") > 0, Value("*") >= 0
    (Value('{3|1}'), True, False)
    """

    __slots__ = ("_text",)
    _text: bytes

    def __init__(self, text: str | Operand = 0) -> None:
        if not isinstance(text, str):
            check_type(text, (Value, Rational), _OPERANDS)
            text = text._text.decode() if isinstance(text, Value) else str(Fraction(text))
        given = _adopt(encode(text, "value"))
        try:
            self._text = given._use(lambda values, number, _: _text_of(values, number))
        except Error as error:
            if error.column:
                name_place(error, f"column {error.column}")
            raise

    def _number_in(self, values: Handle, limits: Handle) -> int:
        return int(call(slow.value_parse, values, self._text, limits))

    def _use(self, work: Callable[[Handle, int, Handle], Result]) -> Result:
        return _compute(
            lambda values, limits: work(values, self._number_in(values, limits), limits)
        )

    def _combine(
        self, other: Operand, work: Callable[[Handle, int, int, Handle], Result]
    ) -> Result:
        second = _value_of(other)
        return self._use(
            lambda values, at, limits: work(values, at, second._number_in(values, limits), limits)
        )

    def _measure(self, measure: int) -> Fraction:
        found = c_double()
        self._use(lambda values, at, _: call(slow.value_measure, values, at, measure, found))
        return Fraction(found.value)

    @property
    def mean(self) -> Fraction:
        """What it is worth on average, in moves for Left."""
        return self._measure(MEASURE_MEAN)

    @property
    def temperature(self) -> Fraction:
        """The gain of moving first. It is -1 for an integer, and below 0 for every number."""
        return self._measure(MEASURE_TEMPERATURE)

    @property
    def stops(self) -> tuple[Fraction, Fraction]:
        """The numbers that best play reaches if Left begins, and if Right does."""
        return self._measure(MEASURE_LEFT_STOP), self._measure(MEASURE_RIGHT_STOP)

    @property
    def outcome(self) -> str:
        """Who wins: "L" or "R" whoever begins, "N" for the next to move, or "P" for the other."""
        return "PLRN"[self._compare(_adopt(b"0"))]

    @property
    def options(self) -> tuple[list[Value], list[Value]]:
        """Left's options in the canonical form, and Right's."""

        def of_side(values: Handle, number: int, side: Side) -> list[Value]:
            found = (call(slow.value_option, values, number, side, at) for at in itertools.count())
            return [_adopt(_text_of(values, each)) for each in itertools.takewhile(bool, found)]

        return self._use(
            lambda values, at, _: (of_side(values, at, WHITE), of_side(values, at, BLACK))
        )

    @property
    def thermograph(self) -> Thermograph:
        """How the stops change as each move is taxed."""

        def draw(values: Handle, number: int, _: Handle) -> Thermograph:
            svg = fetch_bytes(lambda *room: call(slow.value_svg, values, number, *room), size=4096)
            walls = _wall(values, number, WHITE), _wall(values, number, BLACK)
            return Thermograph(*walls, svg.decode())

        return self._use(draw)

    def _compare(self, other: Operand) -> int:
        outcome = c_int()
        self._combine(other, lambda *operands: call(slow.value_compare, *operands, outcome))
        return outcome.value

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Rational):
            return self._text == str(Fraction(other)).encode()
        return self._text == other._text if isinstance(other, Value) else NotImplemented

    def __hash__(self) -> int:
        is_number = not self._text.strip(b"-/0123456789")
        return hash(Fraction(self._text.decode()) if is_number else self._text)

    def __bool__(self) -> bool:
        return self._text != b"0"

    def __lt__(self, other: Operand) -> bool:
        return self._compare(other) == OUTCOME_RIGHT

    def __le__(self, other: Operand) -> bool:
        return self._compare(other) in (OUTCOME_RIGHT, OUTCOME_PREVIOUS)

    def __gt__(self, other: Operand) -> bool:
        return self._compare(other) == OUTCOME_LEFT

    def __ge__(self, other: Operand) -> bool:
        return self._compare(other) in (OUTCOME_LEFT, OUTCOME_PREVIOUS)

    def __neg__(self) -> Value:
        return _adopt(self._use(lambda values, at, _: _text_of(values, c.value_negate(values, at))))

    def __add__(self, other: Operand) -> Value:
        def add(values: Handle, first: int, second: int, limits: Handle) -> bytes:
            return _text_of(values, call(slow.value_add, values, first, second, limits))

        return _adopt(self._combine(other, add))

    __radd__ = __add__

    def __sub__(self, other: Operand) -> Value:
        return self + -_value_of(other)

    def __rsub__(self, other: Operand) -> Value:
        return -self + other

    def __str__(self) -> str:
        return self._use(lambda values, at, _: _text_of(values, at, VALUE_STYLE_USUAL)).decode()

    def __repr__(self) -> str:
        text = str(self)
        if len(text) > _LONGEST_REPR:
            return f"<Value {text[:_LONGEST_REPR]}... (cut, as it is too long to print)>"
        return f"Value({text!r})"

    def __reduce__(self) -> Any:
        return Value, (self._text.decode(),)


def _value_of(operand: Operand) -> Value:
    check_type(operand, (Value, Rational), _OPERANDS)
    return operand if isinstance(operand, Value) else Value(operand)


def value(
    game: Game | Region,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    memory: int | None = None,
    stop: threading.Event | None = None,
) -> Value | None:
    """Return the `Value` of an Amazons position or `Region`, or None if a limit runs out.

    White is Left, and it does not matter who is to move. The limits are those of `solve`. The rooms
    of earlier calls are remembered, in up to 512 MiB, unless `nodes` or `memory` is given.

    >>> value(Game(fen="1Q4q"))
    Value('{4|-2}')
    """
    position = private_handle(game.game if isinstance(game, Region) else game)

    def work(values: Handle, limits: Handle) -> Value:
        return _adopt(_text_of(values, call(slow.game_value, position, values, limits)))

    try:
        if nodes is None and memory is None:
            return _compute(work, seconds, stop)
        limits = make_limits(seconds, nodes, memory)
        return run_limited(lambda: work(_new_values(memory or 0), limits), limits, stop)
    except StoppedError:
        return None
