# SPDX-License-Identifier: MIT
"""The Gymnasium environment."""

import importlib
import re
from collections import Counter
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

import amazons
from amazons.learn import Agent, Layout

ROOT = Path(__file__).resolve().parents[2]


def make(**settings):
    return gymnasium.make("amazons.learn.gym:Amazons-v0", **settings)


def play(env, seed):
    env.action_space.seed(seed)
    (planes, info), done = env.reset(seed=seed), False
    while not done:
        planes, reward, done, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert planes in env.observation_space
        assert done or reward == 0
    assert "illegal" not in info
    return reward, env.unwrapped.game.history


@pytest.mark.parametrize("variant", amazons.VARIANTS)
@pytest.mark.parametrize(
    "settings",
    [{}, {"opponent": 3, "side": None, "layout": Layout("mover", "float32", whole_moves=True)}],
)
def test_the_checker_passes(variant, settings):
    check_env(make(variant=variant, render_mode="ansi", **settings).unwrapped)


@pytest.mark.parametrize("variant", ["amazons-6x6", "royal-amazon-chess"])
def test_the_reward_is_the_agents_and_a_seed_repeats_a_game(variant):
    env, sides = make(variant=variant, side=None), set()
    for seed in range(6):
        reward, history = play(env, seed)
        side, result = env.unwrapped.side, env.unwrapped.game.result()
        assert reward == (0 if result == "1/2-1/2" else 1 if result == ("1-0", "0-1")[side] else -1)
        assert play(env, seed) == (reward, history)
        sides.add(side)
    assert len(sides) == 2


def test_the_engine_beats_random_actions():
    env = make(opponent=7, side=amazons.BLACK)
    assert [play(env, seed)[0] for seed in range(3)] == [-1] * 3


@pytest.mark.parametrize("action", [3, -1, 100])
def test_an_illegal_action_loses(action):
    env = make().unwrapped
    env.reset()
    _, reward, done, _, info = env.step(action)
    assert (reward, done) == (-1, True)
    assert f"action {action}" in info["illegal"]
    with pytest.raises(amazons.GameOverError):
        env.step(93)


def make_vec(count, **settings):
    return gymnasium.make_vec("amazons.learn.gym:AmazonsBatch-v0", count, **settings)


def first_move(game):
    return min(game.legal_moves)


def test_a_function_as_the_opponent():
    env = make(opponent=first_move, side=amazons.BLACK).unwrapped
    check_env(env)
    env.reset()
    assert env.game.history == [first_move(amazons.Game())]
    for broken in (make, lambda **settings: make_vec(2, **settings)):
        with pytest.raises(amazons.IllegalMoveError):
            broken(opponent=lambda _: "e5-e6/e7", side=amazons.BLACK).reset()


def test_a_start_holds_for_one_episode():
    env, fen = make(variant="chess").unwrapped, "6k1/8/8/8/8/8/8/KR6 w - - 0 1"
    env.reset(options={"fen": fen})
    for options in ({"fen": "Q2q"}, {"start": fen}):
        with pytest.raises(amazons.Error):
            env.reset(options=options)
    assert env.game.fen() == fen
    env.reset()
    assert env.game.fen() == amazons.Game("chess").fen()


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("side", [amazons.WHITE, amazons.BLACK])
@pytest.mark.parametrize(
    ("usual", "fen"), [("q2q/4/4/Q2Q", "q3/4/1*2/3Q b"), (None, "6k1/8/8/8/8/8/8/KR6 w - - 140 90")]
)
def test_the_vector_environment_steps_as_gymnasiums_own_does(side, usual, fen, mode):
    settings = {"variant": None if usual else "chess", "fen": usual, "side": side}
    ours = make_vec(3, opponent=first_move, autoreset_mode=mode, **settings)
    settings |= {"vectorization_mode": "sync", "vector_kwargs": {"autoreset_mode": mode}}
    theirs = make_vec(3, opponent=first_move, **settings)
    assert type(ours) is not type(theirs)
    assert ours.metadata["autoreset_mode"] == theirs.metadata.get("autoreset_mode")
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    rng, rewards = np.random.default_rng(1), set()
    found, expected = (envs.reset(options={"fen": fen}) for envs in (ours, theirs))
    for _ in range(150):
        assert all(map(np.array_equal, found[:-1], expected[:-1]))
        assert found[-1].keys() == expected[-1].keys()
        masks = expected[-1]["action_mask"]
        assert np.array_equal(found[-1]["action_mask"], masks)
        actions = (rng.random(masks.shape) * masks).argmax(axis=1)
        actions = np.where(rng.random(3) < 0.03, rng.choice([-1, 5, 9999]), actions)
        found, expected = ours.step(actions), theirs.step(actions)
        rewards.update(found[1])
        ended = expected[2]
        assert np.array_equal(found[2], ended)
        if mode == AutoresetMode.SAME_STEP and ended.any():
            assert np.array_equal(found[-1]["_final_obs"], ended)
            assert all(map(np.array_equal, found[-1]["final_obs"], expected[-1]["final_obs"]))
            assert found[-1]["final_info"].keys() == expected[-1]["final_info"].keys()
        if mode == AutoresetMode.DISABLED and ended.any():
            with pytest.raises(amazons.GameOverError):
                ours.step(actions)
            found, expected = (envs.reset(options={"reset_mask": ended}) for envs in (ours, theirs))
            expected[-1]["action_mask"][~ended] = found[-1]["action_mask"][~ended]  # it has none
    assert {0, -1} <= rewards


@pytest.mark.parametrize("opponent", ["random", 2])
def test_a_seed_repeats_the_vector_environments_games(opponent):
    envs = make_vec(4, variant="amazons-6x6", opponent=opponent, side=None)

    def run(seed):
        _, info = envs.reset(seed=seed)
        endings = []
        for _ in range(100):
            _, rewards, ended, _, info = envs.step(info["action_mask"].argmax(axis=1))
            assert "illegal" not in info
            for index in np.flatnonzero(ended):
                game = envs.game(index)
                assert rewards[index] == (-1 if game.turn == envs.sides[index] else 1)
                endings.append(game.fen())
        return endings

    assert run(1) == run(1) != run(2)


@pytest.mark.parametrize("opponent", ["random", 2])
def test_each_game_follows_its_own_seed(opponent):
    envs = make_vec(3, variant="amazons-6x6", opponent=opponent, side=None)

    def games(seed):
        _, info = envs.reset(seed=seed)
        for _ in range(9):
            info = envs.step(info["action_mask"].argmax(axis=1))[-1]
        return [envs.game(index).fen() for index in range(3)]

    five, six, seven = games(5)
    assert len({five, six, seven}) == 3
    assert games([7, 5, 5]) == [seven, five, five]
    assert games([None, 6, None])[1] == six
    with pytest.raises(amazons.Error, match="one seed or 3, not 2"):
        envs.reset(seed=[1, 2])


def test_the_random_opponent_draws_each_legal_action_equally():
    envs = make_vec(4000, side=amazons.BLACK)
    envs.reset(seed=1)
    origins = Counter(envs.game(index).history[0].from_square for index in range(4000))
    assert origins == pytest.approx(dict.fromkeys(["a4", "d1", "g1", "j4"], 1000), abs=100)


def test_an_agent_as_the_opponent():
    agent = Agent(lambda _, masks: (np.zeros(masks.shape), np.zeros(len(masks))), simulations=4)
    assert play(make(variant="amazons-6x6", opponent=agent), 1)[0] in (-1, 1)


def test_make_vec_still_takes_wrappers_for_the_single_environment():
    wrappers = [gymnasium.wrappers.FlattenObservation]
    envs = gymnasium.make_vec("amazons.learn.gym:Amazons-v0", 2, wrappers=wrappers)
    assert envs.reset()[0].shape == (2, 800)


def test_the_example_in_the_manual():
    page = (ROOT / "doc/learning.md").read_text("utf-8")
    names = {}
    exec(re.search(r"```py\n(.*?)```", page, re.DOTALL)[1], names)
    assert (names["planes"].shape, names["done"]) == ((8, 8, 8), False)


@pytest.mark.parametrize("settings", [{"nodes": 0}, {"nodes": 2e4}, {"opponent": "best"}])
def test_bad_settings_are_refused_at_once(settings):
    with pytest.raises((amazons.Error, TypeError), match=r"node|opponent"):
        make(**settings)


def test_names_and_arguments_of_each_release_are_still_there(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tests/python")
    check_names = importlib.import_module("frozen_names").check_names
    check_names(importlib.import_module("amazons.learn.gym"))
