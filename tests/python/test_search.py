# SPDX-License-Identifier: MIT
"""Tree search for a network, the agent, and the symmetries of planes."""

import random
import zlib

import numpy as np
import plain_search
import pytest
from support import played

import amazons
from amazons import Game, learn
from amazons.learn import Agent, Batch, Layout, Search

MOVER, WHOLE = Layout("mover"), Layout("mover", whole_moves=True)


def blank(planes, masks):
    return np.zeros(masks.shape), np.zeros(len(masks))


def arbitrary(planes, masks):
    """Its answer depends on the position alone."""
    rngs = [np.random.default_rng(zlib.crc32(row.tobytes())) for row in planes]
    logits = np.array([rng.standard_normal(masks.shape[1], np.float32) for rng in rngs])
    return logits, np.array([rng.uniform(-1, 1) for rng in rngs], np.float32)


def assert_same(found, expected):
    assert all(map(np.array_equal, found, expected))


@pytest.mark.parametrize("reuse", [False, True])
@pytest.mark.parametrize(
    ("fen", "layout", "simulations"),
    [
        ("q3/4/4/3Q w", MOVER, 24),
        ("1q2/3q/Q3/2Q1 w", Layout("white", "float32"), 7),
        ("q2/3/2Q b", WHOLE, 150),
        (Game().fen(), MOVER, 32),
        (Game("royal-amazon-chess").fen(), MOVER, 20),
        ("7k/5K2/8/6P1/8/8/8/8 w - - 94 70", MOVER, 40),  # stalemates, mates and claims
    ],
)
def test_it_agrees_with_a_plain_search(fen, layout, simulations, reuse):
    batch = Batch(Game(fen=fen), 1, layout, claim_draws=True)
    search = Search(batch, simulations, rows=1, noise=False, reuse=reuse)
    root = plain_search.Node(Game(fen=fen), [], layout)
    for _ in range(20):
        found = search.run(arbitrary)
        action, policy, value = plain_search.search(root, arbitrary, simulations)
        expected = np.zeros(found.policies.shape[1])
        expected[list(policy)] = list(policy.values())
        assert found.actions.tolist() == [action]
        assert np.allclose(found.policies[0], expected, atol=2e-4)
        assert found.values[0] == pytest.approx(value, abs=2e-4)
        if batch.step(found.actions).done[0]:
            break
        root = root.child(action)
        if not reuse:
            root = plain_search.Node(root.game, root.begun, layout)


def late_positions(fen, plies, count):
    rng = random.Random(1)
    while count:
        game = Game(fen=fen)
        while len(game.history) < plies and game.result() == "*":
            game.apply(game.random_move(rng))
        if game.result() == "*":
            count -= 1
            yield game


@pytest.mark.parametrize("layout", [MOVER, WHOLE])
def test_with_a_blank_network_it_finds_what_the_solver_does(layout):
    agent, wins = Agent(blank, layout, 50_000), 0
    for game in [*late_positions("q3/4/4/3Q w", 7, 12), *late_positions("q2q/4/Q2Q w", 2, 8)]:
        winning = amazons.winning_moves(game)
        found = Search(Batch(game, 1, layout), 50_000).run(blank)
        assert found.values[0] == (1 if winning else -1)
        assert not winning or agent(game) in winning
        wins += 0 < len(winning) < game.count_moves() / 2
    assert wins >= 5


@pytest.mark.parametrize(
    ("fen", "mate"),
    [
        ("2kr1b1A/ppp1ap1p/2n2np1/4p3/3PP1b1/1P1P1N2/PB1NBPPP/R3K2R b KQ - 0 11", "Bh6#"),
        ("r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4", "Qxf7#"),
    ],
)
def test_a_mate_in_one_is_never_missed(fen, mate):
    game = Game(fen=fen)
    found = Search(Batch(game, 8, MOVER), 1).run(arbitrary)
    assert {game.format(MOVER.decode(game, action)) for action in found.actions} == {mate}
    assert (found.values == 1).all()
    assert (found.policies.max(axis=1) == 1).all()


def test_a_forced_draw_is_worth_exactly_nothing():
    def hopeful(planes, masks):
        return np.zeros(masks.shape), np.ones(len(masks))

    game = Game(fen="7k/8/8/8/8/8/1q6/K7 w")  # the King must take, and nothing is left
    assert Search(Batch(game, 1), 50).run(hopeful).values.tolist() == [0]


def test_an_agent_knows_the_positions_that_it_could_repeat():
    def white_is_lost(planes, masks):
        return np.zeros(masks.shape), np.where(planes[:, 22, 0, 0], 0.9, -0.9)

    game = played("Rb7 Ng3 Rb8 Nh1 Rb7 Ng3 Rb8", "1r4k1/8/8/8/8/8/8/6KN b")
    assert game.format(Agent(white_is_lost, MOVER)(game)) == "Nh1"
    for move in ["Nh1", "Rb7"]:  # the claim is passed over
        game.apply(move)
    before = game.fen()
    assert game.format(Agent(white_is_lost, MOVER)(game)) == "Ng3"
    assert game.fen() == before


def test_with_one_simulation_the_noise_draws_from_the_networks_policy():
    chances = {60: 0.1, 69: 0.2, 93: 0.7, 96: 0.0}

    def network(planes, masks):
        logits = np.full(masks.shape, -np.inf)
        logits[:, [60, 69, 93]] = np.log([0.1, 0.2, 0.7])
        return logits, np.zeros(len(masks))

    actions = Search(Batch("amazons", 8000), 1).run(network).actions
    assert {a: np.mean(actions == a) for a in chances} == pytest.approx(chances, abs=0.02)


@pytest.mark.parametrize(
    ("start", "games", "rows"), [("q3/4/4/3Q w", 1100, 1100), ("k7/8/8/8/8/8/8/KA6 w", 40, 640)]
)
def test_a_seed_gives_the_same_answers_on_any_threads(start, games, rows):
    table = np.random.default_rng(1).uniform(-1, 1, (64, 4673))

    def network(planes, masks):
        answers = table[planes.reshape(len(planes), -1).nonzero()[1].sum() % 60 + np.arange(4)]
        answers = answers[np.arange(len(masks)) % 4, : masks.shape[1] + 1]  # it depends on the row
        return answers[:, 1:], answers[:, 0]

    def run(seed, threads):
        batch = Batch(Game(fen=start), games, MOVER, opening=2)
        search, founds = Search(batch, 16, seed, threads, rows=rows, reuse=True), []
        for _ in range(12):
            founds.append(search.run(network))
            batch.step(founds[-1].actions)
        return [np.stack(column) for column in zip(*founds)]

    assert_same(run(1, 3), run(1, 1))
    assert not np.array_equal(run(2, 3)[0], run(1, 1)[0])


def test_a_game_is_searched_alike_among_any_others():
    batch = Batch(Game(fen="q3/4/4/3Q w"), 70, MOVER, opening=6, seed=1)
    found = Search(batch, 40, rows=4 * 70, noise=False).run(arbitrary)
    for index in range(len(batch)):
        alone = Search(Batch(batch.game(index), 1, MOVER), 40, rows=4, noise=False).run(arbitrary)
        assert_same([column[index] for column in found], [column[0] for column in alone])


@pytest.mark.parametrize("variant", ["amazons", "royal-amazon-chess"])
def test_one_game_hands_out_many_leaves_at_once(variant):
    sizes = []

    def network(planes, masks):
        assert masks.any(axis=1).all()
        sizes.append(len(masks))
        return arbitrary(planes, masks)

    Search(Batch(variant, 1), 2000, rows=128).run(network)
    assert 100 < max(sizes) <= 128
    assert sum(sizes) / len(sizes) > 32


def test_two_searches_take_turns():
    searches = [Search(Batch("amazons-6x6", 5, opening=3, seed=seed)) for seed in (1, 2)]
    founds, kept = [None, None], []
    while None in founds:
        waiting = {at: searches[at].leaves() for at in (0, 1) if founds[at] is None}
        for at, leaves in waiting.items():
            kept.append((leaves[0], leaves[0].copy()))
            founds[at] = searches[at].answer(*arbitrary(*leaves))
    for seed, found in zip((1, 2), founds):
        assert_same(found, Search(Batch("amazons-6x6", 5, opening=3, seed=seed)).run(arbitrary))
    assert all(np.array_equal(*pair) for pair in kept)


def test_a_game_that_has_ended_needs_no_network():
    batch = Batch(Game(fen="Q1/*q w"), 2, WHOLE)
    batch.advance([batch.random_actions()[0], -1])
    found = Search(batch).run(blank)
    assert (found.actions[0], found.policies.sum(axis=1).tolist()) == (-1, [0, 1])
    assert found.values.tolist() == [-1, 1]
    batch.advance(found.actions)
    assert Search(batch).run(None).actions.tolist() == [-1, -1]


def spoiled(array, value):
    array = array.copy()
    array[2] = value
    return array


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda logits, values: (spoiled(logits, np.nan), values), "index 2: a logit is NaN"),
        (lambda logits, values: (spoiled(logits, np.inf), values), "index 2: .* plus infinity"),
        (lambda logits, values: (logits, spoiled(values, np.nan)), "index 2: the value is NaN"),
        (lambda logits, values: (logits, spoiled(values, 1.5)), "index 2: .* from -1 to 1"),
        (lambda logits, values: (logits[:, 1:], values), r"logits must have the shape \(\d+, 36\)"),
        (lambda logits, values: (logits, values[1:]), "values must have the shape"),
        (lambda logits, values: (values, logits), "logits must have the shape"),
    ],
)
def test_a_bad_answer_is_refused_and_changes_nothing(spoil, cause):
    def start():
        batch = Batch("amazons-6x6", 4)
        search = Search(batch, reuse=True)
        batch.step(search.run(arbitrary).actions)
        return search

    expected, search, found = start().run(arbitrary), start(), None
    search.answer(*arbitrary(*search.leaves()))
    with pytest.raises(amazons.Error, match=cause):
        search.run(lambda *leaves: spoil(*arbitrary(*leaves)))
    while found is None:
        answers = arbitrary(*search.leaves())
        with pytest.raises(amazons.Error, match=cause):
            search.answer(*spoil(*answers))
        found = search.answer(*answers)
    assert_same(found, expected)


def test_a_call_out_of_turn_is_refused():
    batch = Batch("amazons", 300)
    search, answers = Search(batch), (np.zeros((300, 100)), np.zeros(300))
    for _ in range(2):
        with pytest.raises(amazons.Error, match=r"call leaves\(\) first"):
            search.answer(*answers)
        search.leaves()
        search.answer(*answers)
    search.leaves()
    step = batch.step(batch.random_actions())
    with pytest.raises(amazons.Error, match="the batch has changed"):
        search.answer(*answers)
    assert_same(search.leaves(), step[:2])
    with pytest.raises(TypeError, match="must return a pair"):
        search.run(lambda planes, masks: masks)


@pytest.mark.parametrize(
    "settings", [{"simulations": 0}, {"simulations": 2**32 + 1}, {"threads": 0}, {"rows": 0}]
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(amazons.Error, match=f"number of {next(iter(settings))} must be from 1"):
        Search(Batch("amazons", 1), **settings)


def test_an_agent_is_a_player():
    agent, game = Agent(arbitrary, MOVER, 8), Game("amazons-6x6")
    while game.result() == "*":
        assert agent(game) == agent(game)
        game.apply(agent(game))
    with pytest.raises(amazons.GameOverError):
        agent(game)


@pytest.mark.parametrize("layout", [MOVER, WHOLE])
@pytest.mark.parametrize("fen", ["q3/1*2/4/1Q1* b", "q3*/1*3/1Q2* w"])
def test_transformed_planes_are_those_of_the_transformed_game(fen, layout):
    game = Game(fen=fen)
    count = learn.symmetry_count(layout.planes(game))
    assert count == (8 if game.width == game.height else 4)
    images = [amazons.transform(game, amazons.Symmetry(number)) for number in range(count)]
    rows = layout.planes([game] * count), layout.masks([game] * count)
    expected = layout.planes(images), layout.masks(images)
    assert_same(learn.transform_planes(*rows, range(count)), expected)
    with pytest.raises(amazons.Error, match=f"from 0 to {count - 1}"):
        learn.transform_planes(*rows, count)


def test_chess_has_only_the_identity():
    rows = MOVER.planes([Game("chess")]), MOVER.masks([Game("chess")])
    assert_same(learn.transform_planes(*rows, 0), rows)
    with pytest.raises(amazons.Error, match="from 0 to 0"):
        learn.transform_planes(*rows, 1)
