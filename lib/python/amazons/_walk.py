# SPDX-License-Identifier: MIT
"""The games of a walk through a record. Each is its holder's own, yet the walk takes linear time.

A copy with its history for every node would take quadratic time. So a game gets its C handle only
when it is first used, and passes it on to a later game when nobody holds it any more.
"""

from __future__ import annotations

from typing import Any

from ._game import Game
from ._move_list import Trail
from ._native import Handle


class Walk:
    """Makes the games whose trails go on from that of `origin`."""

    def __init__(self, origin: Game) -> None:
        self._origin = origin
        self._spares: list[tuple[Handle, Trail]] = []  # each is in one thread's hands at a time

    def game_at(self, trail: Trail) -> Game:
        game = self._origin._like(WalkedGame, trail)
        game._walk, game._place = self, trail
        return game

    def lend(self, trail: Trail) -> Handle:
        try:
            handle, rested_at = self._spares.pop()
            game = self._origin._like(Game, rested_at)
            game._handle = handle
        except IndexError:
            game = self._origin.copy()
        game._go_to(trail)
        if not self._spares:  # so that the next game need not come all the way from the origin
            self.take_back(game.copy()._live, trail)
        return game._live

    def take_back(self, handle: Handle, trail: Trail) -> None:
        self._spares.append((handle, trail))


class WalkedGame(Game):
    __slots__ = ("_place", "_walk")
    _place: Trail
    _walk: Walk

    def __getattr__(self, name: str) -> Any:
        """Python asks here for a slot that is not set yet."""
        if name != "_handle":
            raise AttributeError(f"'Game' object has no attribute {name!r}")
        self._handle = self._walk.lend(self._place)
        return self._handle

    def __del__(self) -> None:
        try:
            handle, place = object.__getattribute__(self, "_handle"), self._place
        except AttributeError:
            return  # it was never used, or is a copy
        if handle is not None and self._trail is place:
            self._walk.take_back(handle, place)

    def __reduce__(self) -> Any:
        return Game, (), self.__getstate__()
