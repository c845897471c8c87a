# SPDX-License-Identifier: MIT
"""Exceptions and warnings, and making them from what the C library reports."""

from __future__ import annotations

import inspect
import warnings
from typing import Any, Callable

from ._headers import MAX_WARNINGS, ErrorDetails, Reason, Status
from ._native import c


class Error(ValueError):
    """Bad input to the library. The call that raised it changed nothing.

    Attributes:
        message: The cause, for a person.
        reason: The cause, for a program.
        game_number, line, column: The place, each from 1, or None where it does not apply.
        record: For a bad game in a file, a `Record` of its tags and the moves before the fault.
            Otherwise None.
    """

    reason = Reason.NONE
    game_number: int | None = None
    line: int | None = None
    column: int | None = None
    record: Any = None  # only the reader sets it, and errors need know nothing of records

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        if not self.line:
            return self.message
        return f"game {self.game_number}, line {self.line}, column {self.column}: {self.message}"


class VariantError(Error):
    """The variant is unknown, or does not have what was asked of it."""


class PositionError(Error):
    """A FEN or a board is malformed, or breaks the rules."""


class MalformedMoveError(Error):
    """The text or number is not a move at all."""


class IllegalMoveError(Error):
    """The move cannot be played in this position. `reason` says why."""


class AmbiguousMoveError(Error):
    """The text fits more than one legal move."""


class RecordError(Error):
    """A file breaks the rules of its format, or a record is past one of the limits."""


class StoppedError(Error):
    """A limit ended a long call before it had an answer. `reason` says which."""


class GameOverError(Error):
    """There is no move to choose, as the game has ended."""


class RecordWarning(UserWarning):
    """A reader repaired, guessed or left out part of a game, or `Record.dumps` left part out.

    Attributes:
        message: What it did, for a person.
        reason: `Reason.REPAIRED`, `Reason.GUESSED` or `Reason.LEFT_OUT`.
        game_number, line, column: The place, each from 1; all 0 from `Record.dumps`.
        filename: The name of the file that was read, or None if it has none.
    """

    reason = Reason.NONE
    game_number = line = column = 0
    filename: str | None = None

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        if not self.line:
            return self.message
        file = f"{self.filename}, " if self.filename else ""
        place = f"game {self.game_number}, line {self.line}, column {self.column}"
        return f"{file}{place}: {self.message}"


_CLASSES: dict[int, type[Error]] = {
    Status.ERROR_VARIANT: VariantError,
    Status.ERROR_POSITION: PositionError,
    Status.ERROR_MALFORMED_MOVE: MalformedMoveError,
    Status.ERROR_ILLEGAL_MOVE: IllegalMoveError,
    Status.ERROR_AMBIGUOUS_MOVE: AmbiguousMoveError,
    Status.ERROR_STOPPED: StoppedError,
    Status.ERROR_IO: RecordError,
    Status.ERROR_RECORD: RecordError,
    Status.ERROR_LIMIT: RecordError,
    Status.ERROR_GAME_OVER: GameOverError,
}


def error_from(details: ErrorDetails) -> Error:
    if details.status == Status.ERROR_MEMORY:
        raise MemoryError
    error = _CLASSES.get(details.status, Error)(details.message.decode(errors="replace"))
    error.reason = Reason(details.reason)
    error.game_number = details.record or None
    error.line = details.line or None
    error.column = details.column or None
    return error


def _warning_from(details: ErrorDetails) -> RecordWarning:
    warning = RecordWarning(details.message.decode(errors="replace"))
    warning.reason = Reason(details.reason)
    warning.game_number, warning.line, warning.column = details.record, details.line, details.column
    return warning


def fetch_warnings(function: Any, *arguments: Any) -> list[RecordWarning]:
    """Call a function whose last two arguments are a list of amz_error and its capacity."""
    details = (ErrorDetails * MAX_WARNINGS)()
    return list(map(_warning_from, details[: function(*arguments, details, MAX_WARNINGS)]))


def warning_as_error(warning: RecordWarning) -> RecordError:
    error = RecordError(warning.message)
    error.reason, error.game_number = warning.reason, warning.game_number
    error.line, error.column = warning.line, warning.column
    return error


def _warn_the_caller(warning: RecordWarning) -> None:
    """Warn as `warnings.warn` does, but for its registry of the warnings that a line has given.

    That would grow with the file, and hide the same fault in a second text.
    """
    frame = inspect.currentframe()
    while frame and frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    file, line = (frame.f_code.co_filename, frame.f_lineno) if frame else ("<unknown>", 0)
    module = frame.f_globals.get("__name__", file) if frame else file
    warnings.warn_explicit(warning, RecordWarning, file, line, module)


def warning_handler(
    on_warning: Callable[[RecordWarning], object] | None,
) -> Callable[[RecordWarning], object]:
    """Return the caller's function, or else one that goes through the module `warnings`."""
    if on_warning is not None and not callable(on_warning):
        raise TypeError("on_warning must be a function that takes the RecordWarning, or None")
    return _warn_the_caller if on_warning is None else on_warning


def check(status: int, details: ErrorDetails | None = None) -> None:
    """Raise what a call reported, if it failed."""
    if status:
        raise error_from(details or ErrorDetails(status, message=c.status_text(status)))


def name_place(error: Error, place: str) -> None:
    """Make an error say what it is about, such as "move 2 of the line"."""
    error.message = f"{place}: {error.message}"
    error.args = (error.message,)


def call(function: Any, *arguments: Any) -> Any:
    """Call a function whose last argument is an amz_error, and raise what it reports there."""
    details = ErrorDetails()
    result = function(*arguments, details)
    if details.status:
        raise error_from(details)
    return result
