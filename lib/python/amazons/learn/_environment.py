# SPDX-License-Identifier: MIT
"""What the environments for Gymnasium and for PettingZoo share."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np

from .._errors import Error, GameOverError, VariantError
from .._game import Game
from .._headers import Rules
from ._layout import Layout


def start_in(options: dict[str, Any] | None, usual: Game, layout: Layout) -> Game | None:
    """Return the position that the options of `reset` ask for, if any."""
    unknown = [name for name in options or {} if name != "fen"]
    if unknown:
        raise Error(f"unknown options {unknown}: a start is given as 'fen'")
    if not options or options["fen"] is None:
        return None
    start = Game(fen=options["fen"])
    if layout.shape(start) != layout.shape(usual):
        raise VariantError(f"{start.fen()} has other rules or another board than {usual.fen()}")
    if start.result() != "*":
        raise GameOverError(f"the game has ended at {start.fen()}")
    return start


def space_of_planes(game: Game, layout: Layout) -> gymnasium.spaces.Box:
    high = np.ones(layout.shape(game), layout.dtype)
    if game.rules == Rules.CHESS:
        high[19:22] = 255  # the counters
    return gymnasium.spaces.Box(0 * high, high, dtype=high.dtype.type)


def checked_render_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "ansi"):
        raise Error(f"unknown render_mode {render_mode!r}: use 'ansi' or None")
    return render_mode
