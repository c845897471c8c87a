# SPDX-License-Identifier: MIT
"""Gymnasium environments. They need Gymnasium.

`gymnasium.make("amazons.learn.gym:Amazons-v0")` gives an `Env`, and
`gymnasium.make_vec("amazons.learn.gym:AmazonsBatch-v0", 64)` a `VectorEnv`.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Any, Callable

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike

from .._convert import bounded, check_type
from .._engine import Engine
from .._enums import WHITE, Side, side_number
from .._errors import Error, GameOverError, IllegalMoveError, MalformedMoveError
from .._game import Game
from .._headers import ACTION_NONE
from ._batch import Batch
from ._environment import checked_render_mode, space_of_planes, start_in
from ._layout import Array, Layout, action_numbers, layout_or_usual

__all__ = ["Env", "VectorEnv"]
_FOR_WHITE = {"1-0": 1, "0-1": -1}
# Gymnasium 1.0 has only the first, and no enum for them.
_NEXT_STEP, _SAME_STEP, _DISABLED = _AUTORESET_MODES = ("NextStep", "SameStep", "Disabled")


def _autoreset_mode(name: str) -> Any:
    return getattr(gymnasium.vector, "AutoresetMode", lambda _: None)(name)


class Env(gymnasium.Env[Array, Any]):
    """One agent against a random player, the engine or a function, in any variant.

    The reward is 1 for a win, -1 for a loss, and else 0. The legal actions are in
    `info["action_mask"]`, as int8 for `action_space.sample`, and as bool from
    `env.unwrapped.action_masks()`. An illegal action is not played, but loses the episode, and
    `info["illegal"]` says why.

    Args:
        variant, fen: The start, as for `Game`.
        opponent: "random", the engine's level from 1 to 10, or a function, such as an `Agent`,
            from a copy of the `Game` to a `Move` or its text. If it fails, the error is raised.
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
        opponent: int | str | Callable[[Game], int | str] = "random",
        side: Side | None = WHITE,
        layout: Layout | None = None,
        nodes: int = 20000,
        claim_draws: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if isinstance(opponent, str) and opponent != "random":
            raise Error(f"unknown opponent {opponent!r}: use 'random', a level or a function")
        if bounded(nodes, 2**64 - 1, "node limit") == 0:
            raise Error("nodes must be more than 0")
        self.game, self.side = Game(variant, fen), WHITE
        self.render_mode = checked_render_mode(render_mode)
        self._opponent: Engine | str | Callable[[Game], int | str] = (
            opponent
            if isinstance(opponent, str) or callable(opponent)
            else Engine(opponent, memory=4 << 20)
        )
        self._set_aside: Game | None = None  # the usual game, during one from another start
        self._chosen_side = None if side is None else Side(side_number(side))
        self._layout, self._nodes, self._claim_draws = layout_or_usual(layout), nodes, claim_draws
        self._rng, self._playing = random.Random(), False
        self._begun: list[int] = []
        self.observation_space = space_of_planes(self.game, self._layout)
        self.action_space = gymnasium.spaces.Discrete(self._layout.action_count(self.game))

    def _is_over(self) -> bool:
        is_claimed = self._claim_draws and bool(self.game.claimable_draws())
        return is_claimed or self.game.result() != "*"

    def _reply(self, game: Game) -> int | str:
        if isinstance(self._opponent, str):
            return game.random_move(self._rng) or 0
        if isinstance(self._opponent, Engine):
            self._opponent.seed = self._rng.getrandbits(64)
            return self._opponent.search(game, nodes=self._nodes).move
        move = self._opponent(game.copy())
        check_type(move, (int, np.integer, str), "the opponent must return a move")
        return move

    def _let_opponent_move(self) -> None:
        self._playing = False  # an opponent that fails ends the episode
        if self.game.turn != self.side and not self._is_over():
            self.game.apply(self._reply(self.game))
        self._playing = not self._is_over()

    def _look(self) -> tuple[Array, dict[str, Any]]:
        info = {"action_mask": self.action_masks().view(np.int8)}
        return self._layout.planes(self.game, self._begun), info

    def action_masks(self) -> Array:
        """Return a bool for each action: whether it is legal."""
        return self._layout.masks(self.game, self._begun)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Begin a game. If the opponent has the first move, it makes it.

        With `options={"fen": ...}` this one game starts there, on a board of the same size.
        """
        start = start_in(options, self.game, self._layout)
        super().reset(seed=seed)
        self._rng.seed(int(self.np_random.integers(2**63)))
        drawn = Side(self._rng.getrandbits(1))
        self.side, self._begun = drawn if self._chosen_side is None else self._chosen_side, []
        usual = self.game if self._set_aside is None else self._set_aside
        self.game, self._set_aside = (usual, None) if start is None else (start, usual)
        self.game.reset()
        self._let_opponent_move()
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
        reward = _FOR_WHITE.get(self.game.result(), 0) * (1 if self.side == WHITE else -1)
        planes, info = self._look()
        return planes, float(reward), not self._playing, False, info

    def render(self) -> Any:
        """Return the board as text, if the render mode is "ansi"."""
        return str(self.game) if self.render_mode else None


class VectorEnv(gymnasium.vector.VectorEnv[Array, Any, Array]):
    """`num_envs` games of `Env` in one `Batch`. It takes the other arguments of `Env`.

    The "random" opponent draws each action of its move in turn, for all games in one call. The
    engine or a function is asked game by game.

    Args:
        autoreset_mode: A `gymnasium.vector.AutoresetMode`. With `NEXT_STEP`, the default, a game
            that ends shows its last position, and the next step ignores its action and begins it
            again. With `SAME_STEP` it begins again at once, and `info["final_obs"]` has its last
            position. With `DISABLED` only `reset` begins it again.

    Attributes:
        sides: The agent's side in each game, as int8.
    """

    metadata = {**Env.metadata, "autoreset_mode": _autoreset_mode(_NEXT_STEP)}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        variant: str | None = None,
        fen: str | None = None,
        *,
        autoreset_mode: Any = _NEXT_STEP,
        **settings: Any,
    ) -> None:
        self._mode = getattr(autoreset_mode, "value", autoreset_mode)
        if self._mode not in _AUTORESET_MODES:
            raise Error(f"unknown autoreset_mode {autoreset_mode!r}: use {_AUTORESET_MODES}")
        self.metadata = {**self.metadata, "autoreset_mode": _autoreset_mode(self._mode)}
        self._single = single = Env(variant, fen, **settings)  # it holds the settings and opponent
        self._batch = Batch(single.game, num_envs, single._layout, claim_draws=single._claim_draws)
        self._shown = self._batch.reset()  # each later call rewrites these arrays
        self._ended = np.zeros(num_envs, bool)
        self._playing = False
        self._seeds = np.random.default_rng().integers(2**64, size=num_envs, dtype=np.uint64)
        self.num_envs, self.render_mode = num_envs, single.render_mode
        self.sides: Array = np.zeros(num_envs, np.int8)
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, num_envs)
        self.action_space = batch_space(single.action_space, num_envs)

    def _draw(self, chosen: Array) -> Array:
        """Return a random number for each chosen game from its own seed, by SplitMix64."""
        self._seeds[chosen] = bits = self._seeds[chosen] + np.uint64(0x9E3779B97F4A7C15)
        for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB):
            bits = (bits ^ bits >> np.uint64(shift)) * np.uint64(factor)
        numbers: Array = (bits >> np.uint64(1)).astype(np.int64)
        return numbers

    def _random_actions(self, chosen: Array) -> Array:
        masks = self._shown.masks
        legal = np.flatnonzero(masks)
        firsts = np.searchsorted(legal, np.arange(0, masks.size + 1, masks.shape[1]))
        places = firsts[:-1][chosen] + self._draw(chosen) % np.diff(firsts)[chosen]
        actions: Array = legal[places] % masks.shape[1]
        return actions

    def _restart(self, chosen: Array, start: Game | None = None) -> None:
        self._batch.restart(chosen, start, out=self._shown)
        side = self._single._chosen_side
        self.sides[chosen] = self._draw(chosen) >> 62 if side is None else side
        self._ended[chosen] = False

    def _advance(self, actions: Array) -> Array:
        """Return the agent's rewards."""
        step = self._batch.advance(actions, out=self._shown)
        self._ended |= step.done
        return step.rewards[np.arange(self.num_envs), self.sides]

    def _let_opponents_move(self, restarted: Array) -> Array:
        """Return the agent's rewards."""
        due = (self._shown.turns != self.sides) & ~self._ended
        rewards, layout = np.zeros(self.num_envs), self._single._layout
        if not due.any():
            return rewards
        replies = np.full((layout.actions_per_move(self._single.game), self.num_envs), ACTION_NONE)
        is_random = isinstance(self._single._opponent, str)
        if not is_random:
            for index, seed in zip(np.flatnonzero(due), self._draw(due).tolist()):
                self._single._rng.seed(seed)
                game = self.game(int(index))
                replies[:, index] = layout.encode(game, self._single._reply(game))
        for actions in replies:
            if is_random:
                actions[due] = self._random_actions(due)
            rewards += self._advance(actions)
        if (self._ended & restarted).any():
            raise GameOverError("a game has ended before the agent's first move")
        return rewards

    def _look(self) -> tuple[Array, dict[str, Any]]:
        masks = self.action_masks().view(np.int8)
        info = {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}
        return self._shown.planes.copy(), info

    def action_masks(self) -> Array:
        """Return a row for each game, with a bool for each action: whether it is legal."""
        return self._shown.masks.copy()

    def game(self, index: int) -> Game:
        """Return a copy of a game, up to its last whole move."""
        return self._batch.game(index)

    def _checked_seeds(self, seed: int | Sequence[int | None] | None) -> dict[int, int]:
        if isinstance(seed, (int, np.integer)):
            seed = range(int(seed), int(seed) + self.num_envs)
        if seed is not None and len(seed) != self.num_envs:
            raise Error(f"expected one seed or {self.num_envs}, not {len(seed)}")
        listed = enumerate(() if seed is None else seed)
        return {at: bounded(each, 2**64 - 1, "seed") for at, each in listed if each is not None}

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """Begin every game, or those with a true bool in `options["reset_mask"]`.

        Each game has a seed of its own: from a list, where None keeps it, or counting up from one
        number. With `options={"fen": ...}` these games alone start there.
        """
        options, seeds = dict(options or {}), self._checked_seeds(seed)
        chosen = np.asarray(options.pop("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.dtype != bool or chosen.shape != (self.num_envs,):
            raise Error(
                f"reset_mask needs {self.num_envs} bools, not {chosen.dtype} {chosen.shape}"
            )
        if not self._playing and not chosen.all():
            raise GameOverError("no games are under way: reset them all")
        start = start_in(options, self._single.game, self._single._layout)
        super().reset(seed=next(iter(seeds.values()), None))
        for index in filter(chosen.__getitem__, seeds):
            self._seeds[index] = seeds[index]
        self._playing = False
        self._restart(chosen, start)
        self._let_opponents_move(chosen)
        self._playing = True
        return self._look()

    def _restart_at_once(self, last: Array, info: dict[str, Any]) -> tuple[Array, dict[str, Any]]:
        """Begin the ended games again, and keep what they last showed in the info."""
        ended = self._ended.copy()
        self._restart(ended)
        self._let_opponents_move(ended)
        planes, new_info = self._look()
        new_info["final_obs"] = np.full(self.num_envs, None, object)
        for index in np.flatnonzero(ended):
            new_info["final_obs"][index] = last[index]
        info["action_mask"][~ended], info["_action_mask"] = 0, ended.copy()
        return planes, new_info | {"final_info": info, "_final_info": ended, "_final_obs": ended}

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """Take an action in each game. Where it completes a move, the opponent answers."""
        if not self._playing:
            raise GameOverError("no games are under way: call reset")
        numbers, masks = action_numbers(actions, self.num_envs), self._shown.masks
        exists = (numbers >= 0) & (numbers < masks.shape[1])
        legal = exists & masks[np.arange(self.num_envs), np.where(exists, numbers, 0)]
        restarted = self._ended.copy()
        if self._mode == _DISABLED and restarted.any():
            raise GameOverError(f"the game at index {restarted.argmax()} has ended: reset it")
        illegal = ~legal & ~restarted

        self._playing = False  # an opponent that fails ends the episodes
        if restarted.any():
            self._restart(restarted)
        self._ended |= illegal
        rewards = self._advance(np.where(restarted | illegal, ACTION_NONE, numbers))
        rewards = np.where(illegal, -1.0, rewards + self._let_opponents_move(restarted))

        (planes, info), ended = self._look(), self._ended.copy()
        for index in np.flatnonzero(illegal):
            self._add_info(info, {"illegal": f"action {numbers[index]} is not legal"}, int(index))
        if self._mode == _SAME_STEP and ended.any():
            planes, info = self._restart_at_once(planes, info)
        self._playing = True
        return planes, rewards, ended, np.zeros(self.num_envs, bool), info

    def render(self) -> Any:
        """Return a tuple of the boards as text, if the render mode is "ansi"."""
        if not self.render_mode:
            return None
        return tuple(str(self.game(index)) for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        """Free the games. `close` calls it."""
        if hasattr(self, "_batch"):  # Gymnasium also closes one whose arguments were refused
            self._batch.close()


gymnasium.register("Amazons-v0", entry_point=f"{__name__}:Env")
# A name of its own, since `make_vec` refuses `wrappers` for a name that has a vector entry point.
gymnasium.register(
    "AmazonsBatch-v0", entry_point=f"{__name__}:Env", vector_entry_point=f"{__name__}:VectorEnv"
)
