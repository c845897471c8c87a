# SPDX-License-Identifier: MIT
"""The reader of the formats that are JSON, which the C library leaves to Python."""

from __future__ import annotations

import itertools
import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ._enums import Reason, Rules
from ._errors import Error, RecordError, RecordWarning, VariantError, warning_as_error
from ._game import Game
from ._json_games import Botzone, Kaggle
from ._outcome import Outcome
from ._source import UNDECODED, Source

JSON_FORMATS = (Botzone.format, Kaggle.format)
HEAD_SIZE = 64 << 10

_OBJECT = re.compile(r'[\s\ufeff]*(\[\s*)?\{\s*"[^"\n]*"\s*:')
_KEY_OF_A_SITE = re.compile(r'"(x0|openSpielGameName)"\s*:')
_HEAD_LINES = 10  # one of these shows that a file has a game a line
_GAME_ON_A_LINE = re.compile(r'(?=.*"(log|requests|steps)")\{.*\}\s*$')
_NEXT_VALUE = re.compile(r"[^\s,\[\]\ufeff]")


def holds_json(source: Source) -> bool:
    head = source.peek(HEAD_SIZE).decode(source.codec(), "replace")
    rest = head.lstrip().partition("\n")[2]  # the first line may be a bad one
    return bool(_OBJECT.match(head) or (_OBJECT.match(rest) and _KEY_OF_A_SITE.search(rest)))


class _Place(NamedTuple):
    line: int
    column: int


class _Item(NamedTuple):
    """An object and where it begins, or else a fault and where it is."""

    value: dict[str, Any] | RecordError
    place: _Place
    undecoded: _Place | None = None  # the object's first bytes that were no text


def _objects_in(text: str, line: int) -> Iterator[_Item]:
    """Yield the objects of a text that begins on this line, in an array or not, up to a fault."""
    start = end = 0  # of the latest object, which begins on `line`

    def place(at: int) -> _Place:
        return _Place(line + text.count("\n", start, at), at - text.rfind("\n", 0, at))

    try:
        while found := _NEXT_VALUE.search(text, end):
            line, start = place(found.start()).line, found.start()
            if found[0] != "{":
                raise json.JSONDecodeError("expecting a game's object", text, start)
            value, end = json.JSONDecoder().raw_decode(text, start)
            mark = text.find(UNDECODED, start, end)
            yield _Item(value, place(start), place(mark) if mark >= 0 else None)
        if text.lstrip().startswith("[") and not text.rstrip().endswith("]"):
            raise json.JSONDecodeError("the array has no end", text, len(text))
    except (ValueError, RecursionError) as cause:
        at = min(getattr(cause, "pos", start), len(text.rstrip()))
        problem = getattr(cause, "msg", "it nests too deeply, or has too long a number")
        problem = problem.lower().removesuffix(" at").removesuffix(" starting")
        rest = "; the later lines were not read" if "\n" in text[at:].rstrip() else ""
        yield _Item(RecordError(f"the JSON is broken or cut off here: {problem}{rest}"), place(at))


def _objects_of_file(lines: Iterator[str]) -> Iterator[_Item]:
    """A file with a game a line is read by lines, and any other as one text."""
    head = list(itertools.islice(lines, _HEAD_LINES))
    is_array = "".join(head).lstrip().startswith("[")
    lines = itertools.chain(head, lines)
    by_lines = not is_array and any(map(_GAME_ON_A_LINE.match, head))
    for number, text in enumerate(lines if by_lines else ["".join(lines)], 1):
        yield from _objects_in(text, number)


class JsonReader:
    """Each JSON object is a game. Only one thread at a time may call `read`."""

    def __init__(self, source: Source, format: str, start: Game | None, strict: bool) -> None:
        self.format = self._wanted = format
        self._start, self._strict = start, strict
        self._items = enumerate(_objects_of_file(source.lines()), 1)

    def _convert(self, value: dict[str, Any] | RecordError) -> Outcome:
        if isinstance(value, RecordError):
            raise value
        site = Kaggle if "steps" in value and "configuration" in value else Botzone
        if site is Botzone and not isinstance(value.get("log", value.get("requests")), list):
            raise RecordError(f"this is not Botzone's or Kaggle's: its keys are {[*value]!r:.80}")
        if self._wanted not in ("auto", site.format):
            raise RecordError(f"this game's format is {site.format}, and not {self._wanted}")
        if self._start and self._start.rules != Rules.AMAZONS:
            raise VariantError(f"this is a game of Amazons, and not of {self._start.variant}")
        self.format = site.format
        return site(value, self._start).convert()

    def read(self) -> Outcome | None:
        """Read the next game; None at the end. A fault of the whole input is raised."""
        number, item = next(self._items, (0, None))
        if item is None:
            return None
        try:
            record, error, warnings = self._convert(item.value)
        except Error as refusal:
            record, error, warnings = None, refusal.with_traceback(None), []
        reports: list[Error | RecordWarning] = [*warnings, error] if error else [*warnings]
        for report in reports:
            report.game_number = number
            report.line, report.column = item.place
        if item.undecoded:
            warning = RecordWarning("bytes that are no text were left out: name the encoding")
            warning.reason, warning.game_number = Reason.LEFT_OUT, number
            warning.line, warning.column = item.undecoded
            warnings = [*warnings, warning]
        if self._strict and warnings:
            return Outcome(record, error or warning_as_error(warnings[0]), [])
        return Outcome(record, error, warnings)
