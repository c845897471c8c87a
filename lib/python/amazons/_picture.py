# SPDX-License-Identifier: MIT
"""The arguments of `Game.svg`, on their way to a picture's options."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Union

from . import _headers
from ._convert import bounded, choose, encode, fetch_bytes, square_number
from ._enums import Side, side_number
from ._errors import Error, MalformedMoveError, call, check
from ._headers import METRICS, Status
from ._move import MOVE_TYPES, PASS, packed
from ._native import Handle, c, owner

Arrow = Union[int, str, Sequence[Union[int, str]]]

_own_picture = owner(c.picture_free)
_MARK_COLOR = "#2a7fd480"
_ARROW_COLORS = {
    "green": "#15781bcc",
    "red": "#c0201acc",
    "yellow": "#f0a000e0",
    "blue": "#1050c0cc",
}


def _color_number(color: object, choices: str = "'#rrggbb' or '#rrggbbaa'") -> int:
    if not isinstance(color, str) or not re.fullmatch(r"#([0-9a-fA-F]{2}){3,4}", color):
        raise Error(f"{color!r} is no colour: use {choices}")
    return int(color[1:].ljust(8, "f"), 16)


def _arrow_color(color: object) -> int:
    if isinstance(color, str):
        color = _ARROW_COLORS.get(color, color)
    return _color_number(color, f"{', '.join(_ARROW_COLORS)}, '#rrggbb' or '#rrggbbaa'")


def _is_square(part: object) -> bool:
    """Whether it is meant as one, even if no board has it."""
    return isinstance(part, str) and bool(re.fullmatch(r"[A-Za-z][0-9]+", part))


def _items(values: Mapping[str, Any] | None, what: str) -> Iterable[tuple[str, Any]]:
    if values is None:
        return ()
    if not hasattr(values, "items"):
        raise TypeError(f"{what} must be a mapping from squares, not {type(values).__name__}")
    return values.items()


class Picture:
    """The options for one drawing of a game."""

    def __init__(
        self, game: Handle, bottom: Side, coordinates: bool, last_move: bool, checks: bool
    ) -> None:
        self._game, self._handle = game, _own_picture(c.picture_new())
        c.picture_set_bottom(self._handle, side_number(bottom))
        layers = {
            _headers.LAYER_COORDINATES: coordinates,
            _headers.LAYER_LAST_MOVE: last_move,
            _headers.LAYER_CHECK: checks,
        }
        c.picture_set_layers(self._handle, sum(layer for layer, shown in layers.items() if shown))

    def set_size(self, size: int) -> None:
        pixels = bounded(size, _headers.MAX_PICTURE_SIZE, "size", least=1)
        check(c.picture_set_size(self._handle, pixels))

    def shade_territory(self, metric: str) -> None:
        call(c.picture_shade_territory, self._handle, self._game, choose(metric, METRICS, "metric"))

    def set_marks(self, marks: Mapping[str, str] | Iterable[str]) -> None:
        if not isinstance(marks, Mapping):
            marks = dict.fromkeys(marks.split() if isinstance(marks, str) else marks, _MARK_COLOR)
        for square, color in marks.items():
            c.picture_set_mark(self._handle, square_number(square), _color_number(color))

    def set_heat(self, heat: Mapping[str, float] | None) -> None:
        for square, value in _items(heat, "heat"):
            number = self._square(square)
            if not hasattr(value, "__float__"):
                kind = type(value).__name__
                raise TypeError(f"the heat on {square} must be a number, not {kind}")
            if not -1 <= value <= 1:
                raise Error(f"the heat on {square} must be from -1 to 1, not {value}")
            check(c.picture_set_heat(self._handle, number, float(value)))

    def set_labels(self, labels: Mapping[str, str] | None) -> None:
        for square, label in _items(labels, "labels"):
            number, text = self._square(square), encode(label, f"label on {square}")
            try:
                call(c.picture_set_label, self._handle, number, text)
            except Error as error:
                raise Error(f"{square}: {error}") from None

    def add_arrows(self, arrows: Iterable[Arrow]) -> None:
        if isinstance(arrows, (str, int)):
            arrows = [arrows]
        elif isinstance(arrows, Mapping):  # whose colours a loop would drop in silence
            raise TypeError("arrows must be a list, not a mapping: give (move, colour) pairs")
        for arrow in arrows:
            self._add_arrow(arrow)

    def svg(self, *, animate: bool) -> str:
        draw = c.game_animated_svg if animate else c.game_svg
        return fetch_bytes(draw, self._game, self._handle, size=1 << 15).decode()

    def _square(self, name: str) -> int:
        number = square_number(name)
        width, height = c.game_width(self._game), c.game_height(self._game)
        if c.square_file(number) >= width or c.square_rank(number) >= height:
            raise Error(f"{name} is not on this board, which is {width}x{height}")
        return number

    def _add_arrow(self, arrow: Arrow) -> None:
        parts: list[Any] = list(arrow) if isinstance(arrow, (tuple, list)) else [arrow]
        if len(parts) in (2, 3) and _is_square(parts[0]) and _is_square(parts[1]):
            squares, colors = parts[:2], parts[2:]
        elif len(parts) in (1, 2):
            squares, colors = self._squares_of_move(parts[0]), parts[1:]
        else:
            raise Error(f"{arrow!r} is no arrow: give a move or two squares, and perhaps a colour")
        color = _arrow_color(colors[0] if colors else "green")
        if not squares:
            return
        start, end, *shot = map(self._square, squares)
        status = c.picture_add_arrow(
            self._handle, start, end, shot[0] if shot else _headers.SQUARE_NONE, color
        )
        if status == Status.ERROR_LIMIT:
            raise Error(f"a picture has at most {_headers.MAX_PICTURE_ARROWS} arrows")
        if status:
            raise Error(f"{arrow!r} is no arrow: it shoots at the square where it lands")

    def _squares_of_move(self, given: Any) -> list[str]:
        """Return the two or three squares of a move, and none for a pass."""
        move_type = MOVE_TYPES[c.game_rules(self._game)]
        if isinstance(given, str):
            given = call(c.move_parse, self._game, encode(given, "move", MalformedMoveError))
        move = move_type(packed(given, move_type))
        if move == PASS:
            return []
        return [move.from_square, move.to_square, *([move.arrow] if move.arrow else [])]
