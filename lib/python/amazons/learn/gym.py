# SPDX-License-Identifier: MIT
"""A Gymnasium environment: `gymnasium.make("amazons.learn.gym:Amazons-v0")`. It needs Gymnasium."""

from __future__ import annotations

import random
from typing import Any

import gymnasium
import numpy as np

from .._convert import bounded, side_number
from .._engine import Engine
from .._enums import WHITE, Rules, Side
from .._errors import Error, GameOverError, IllegalMoveError, MalformedMoveError
from .._game import Game
from ._arrays import Array, action_numbers
from ._layout import Layout, layout_or_usual

__all__ = ["Env"]
_FOR_WHITE = {"1-0": 1, "0-1": -1}


class Env(gymnasium.Env[Array, Any]):
    """One agent against a random player or the engine, in any variant.

    The reward is 1 for a win, -1 for a loss, and else 0. The legal actions are in
    `info["action_mask"]`, as int8 for `action_space.sample`, and as bool from
    `env.unwrapped.action_masks()`. An illegal action is not played, but loses the episode, and
    `info["illegal"]` says why.

    Args:
        variant, fen: The start, as for `Game`.
        opponent: "random", or the engine's level from 1 to 10.
        side: The agent's `Side`, or None to draw one for each game.
        layout: The layout of the observations and actions.
        nodes: The engine's limit for each move. No clock is used, so a seed repeats a game.
        claim_draws: Whether a draw that can be claimed ends the game.
        render_mode: None, or "ansi" for `render` to return the board as text.

    Attributes:
        game: The game, up to its last whole move.
        side: The agent's side in this game.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        variant: str | None = None,
        fen: str | None = None,
        *,
        opponent: int | str = "random",
        side: Side | None = WHITE,
        layout: Layout | None = None,
        nodes: int = 20000,
        claim_draws: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if isinstance(opponent, str) and opponent != "random":
            raise Error(f"unknown opponent {opponent!r}: use 'random' or a level from 1 to 10")
        if bounded(nodes, 2**64 - 1, "node limit") == 0:
            raise Error("nodes must be more than 0")
        if render_mode not in (None, "ansi"):
            raise Error(f"unknown render_mode {render_mode!r}: use 'ansi' or None")
        self.game, self.side, self.render_mode = Game(variant, fen), WHITE, render_mode
        self._engine = None if isinstance(opponent, str) else Engine(opponent, memory=4 << 20)
        self._chosen_side = None if side is None else Side(side_number(side))
        self._layout, self._nodes, self._claim_draws = layout_or_usual(layout), nodes, claim_draws
        self._rng, self._playing = random.Random(), False
        self._begun: list[int] = []

        high = np.ones(self._layout.shape(self.game), self._layout.dtype)
        if self.game.rules == Rules.CHESS:
            high[19:22] = 255  # the counters
        self.observation_space = gymnasium.spaces.Box(0 * high, high, dtype=high.dtype.type)
        self.action_space = gymnasium.spaces.Discrete(self._layout.action_count(self.game))

    def _is_over(self) -> bool:
        return self.game.result() != "*" or (
            self._claim_draws and bool(self.game.claimable_draws())
        )

    def _let_opponent_move(self) -> None:
        if self.game.turn == self.side or self._is_over():
            return
        if self._engine is None:
            self.game.apply(self.game.random_move(self._rng) or 0)
        else:
            self._engine.seed = self._rng.getrandbits(64)
            self.game.apply(self._engine.search(self.game, nodes=self._nodes).move)

    def _look(self) -> tuple[Array, dict[str, Any]]:
        info = {"action_mask": self.action_masks().view(np.int8)}
        return self._layout.planes(self.game, self._begun), info

    def action_masks(self) -> Array:
        """Return a bool for each action: whether it is legal."""
        return self._layout.masks(self.game, self._begun)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Begin a game. If the opponent has the first move, it makes it. There are no options."""
        if options:
            raise Error(f"unknown options {list(options)}: the start is given when it is made")
        super().reset(seed=seed)
        self._rng.seed(int(self.np_random.integers(2**63)))
        drawn = Side(self._rng.getrandbits(1))
        self.side, self._begun = drawn if self._chosen_side is None else self._chosen_side, []
        self.game.reset()
        self._let_opponent_move()
        self._playing = not self._is_over()
        if not self._playing:
            raise GameOverError("the game has ended before the agent's first move")
        return self._look()

    def _take(self, action: int) -> None:
        actions = [*self._begun, int(action_numbers(action, 1)[0])]
        if actions[-1] < 0:
            raise MalformedMoveError(f"there is no action {action}")
        if len(actions) < self._layout.actions_per_move(self.game):
            self._layout.masks(self.game, actions)  # raises if it is not legal
            self._begun = actions
        else:
            self.game.apply(self._layout.decode(self.game, actions))
            self._begun = []

    def step(self, action: int) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        """Take an action. If it completes a move, the opponent answers."""
        if not self._playing:
            raise GameOverError("no game is under way: call reset")
        try:
            self._take(action)
        except (IllegalMoveError, MalformedMoveError) as error:
            self._playing = False
            planes, info = self._look()
            return planes, -1.0, True, False, {**info, "illegal": str(error)}
        self._let_opponent_move()
        self._playing = not self._is_over()
        reward = _FOR_WHITE.get(self.game.result(), 0) * (1 if self.side == WHITE else -1)
        planes, info = self._look()
        return planes, float(reward), not self._playing, False, info

    def render(self) -> Any:
        """Return the board as text, if the render mode is "ansi"."""
        return str(self.game) if self.render_mode else None


gymnasium.register("Amazons-v0", entry_point=f"{__name__}:Env")
