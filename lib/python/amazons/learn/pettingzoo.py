# SPDX-License-Identifier: MIT
"""A PettingZoo environment, in which agents play both sides. It needs PettingZoo."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from .._errors import GameOverError, IllegalMoveError, MalformedMoveError
from .._game import Game
from ._batch import Batch
from ._environment import checked_render_mode, space_of_planes, start_in
from ._layout import Array, Layout, action_numbers, layout_or_usual

__all__ = ["TwoPlayerEnv"]


class TwoPlayerEnv(AECEnv):
    """A game in any variant, between "player_0", who is White, and "player_1".

    An observation has the planes as "observation", and the legal actions as "action_mask", of which
    the agent that is not to act has none. Where a move is three actions, one agent takes them in a
    row. The reward is 1 for a win, -1 for a loss, and else 0. An illegal action is not played, but
    loses the game, and its agent's `info["illegal"]` says why.

    Args:
        variant, fen: The start, as for `Game`.
        layout: The layout of the observations and actions.
        claim_draws: Whether a draw that can be claimed ends the game.
        render_mode: None, or "ansi" for `render` to return the board as text.
    """

    metadata = {"name": "amazons_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        variant: str | None = None,
        fen: str | None = None,
        *,
        layout: Layout | None = None,
        claim_draws: bool = False,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self._start, self._layout = Game(variant, fen), layout_or_usual(layout)
        self._batch = Batch(self._start, 1, layout, claim_draws=claim_draws)
        self.render_mode = checked_render_mode(render_mode)
        self.possible_agents = ["player_0", "player_1"]
        self.agents: list[str] = []
        count = self._layout.action_count(self._start)
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(count) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=space_of_planes(self._start, self._layout),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        """A copy of the game, up to its last whole move."""
        return self._batch.game(0)

    def observation_space(self, agent: str) -> Any:
        """Return the space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        """Return the space of an agent's actions."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a game. With `options={"fen": ...}` this one game starts there.

        Other options are passed over, as PettingZoo asks. Nothing is random, so the seed is unused.
        """
        start = start_in({"fen": (options or {}).get("fen")}, self._start, self._layout)
        self._shown = self._batch.restart([True], start)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self._shown.turns[0]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Array]:
        """Return the position, and the actions that this agent can take in it."""
        acts = agent == self.agent_selection and not self.terminations.get(agent, True)
        mask = (self._shown.masks[0] & acts).view(np.int8)
        return {"observation": self._shown.planes[0].copy(), "action_mask": mask}

    def _take(self, action: Any) -> tuple[bool, list[float]]:
        """Return whether the game has ended, and White's and Black's rewards."""
        try:
            if action_numbers(action, 1)[0] < 0:  # to a batch, -1 would mean to wait
                raise MalformedMoveError(f"there is no action {action}")
            self._shown = self._batch.advance(action)
        except (IllegalMoveError, MalformedMoveError) as error:
            self.infos[self.agent_selection] = {"illegal": str(error)}
            return True, [-1.0 if agent == self.agent_selection else 1.0 for agent in self.agents]
        return bool(self._shown.done[0]), self._shown.rewards[0].tolist()

    def step(self, action: int | None) -> None:
        """Take the action of `agent_selection`: None, once the game has ended."""
        if not self.agents:
            raise GameOverError("no game is under way: call reset")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        has_ended, rewards = self._take(action)
        self.rewards = dict(zip(self.agents, rewards))
        self.terminations = dict.fromkeys(self.agents, has_ended)
        self.agent_selection = self.agents[self._shown.turns[0]]
        self._accumulate_rewards()

    def render(self) -> str | None:
        """Return the board as text, if the render mode is "ansi"."""
        return str(self.game) if self.render_mode else None

    def close(self) -> None:
        """Do nothing: the game is freed with the environment."""
