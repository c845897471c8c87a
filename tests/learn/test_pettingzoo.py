# SPDX-License-Identifier: MIT
"""The PettingZoo environment."""

import re
from pathlib import Path

import pytest
from pettingzoo.test import api_test, seed_test

import amazons
from amazons.learn import Layout
from amazons.learn.pettingzoo import TwoPlayerEnv

# PettingZoo's advice on style, which it waives by name for its own board games.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation (is not|space for)", "ignore:Action mask numpy array is all zeros"
)


@pytest.mark.parametrize("variant", amazons.VARIANTS)
def test_pettingzoos_own_tests_pass(variant):
    api_test(TwoPlayerEnv(variant, render_mode="ansi"), num_cycles=300)
    seed_test(lambda: TwoPlayerEnv(variant, layout=Layout("mover", "float32")), num_cycles=20)


def test_the_example_in_the_manual():
    page = (Path(__file__).resolve().parents[2] / "doc/learning.md").read_text("utf-8")
    names = {}
    exec(re.findall(r"```py\n(.*?)```", page, re.DOTALL)[1], names)
    assert names["env"].game.result() != "*"


def rewards_of(env, actions):
    for action in actions:
        env.step(action)
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, _, _ = env.last()
        assert terminated
        env.step(None)
    return rewards


def test_the_last_to_move_wins():
    env = TwoPlayerEnv(fen="Q1/*q w")
    env.reset(options={"fen": "Q1/*q b"})
    assert rewards_of(env, [3, 1, 3]) == {"player_0": -1, "player_1": 1}
    env.reset()
    assert rewards_of(env, [0, 1, 0]) == {"player_0": 1, "player_1": -1}


@pytest.mark.parametrize("action", [3, -1, 100])
def test_an_illegal_action_loses(action):
    env = TwoPlayerEnv()
    env.reset()
    env.step(action)
    assert f"action {action}" in env.infos["player_0"]["illegal"]
    assert rewards_of(env, []) == {"player_0": -1, "player_1": 1}
