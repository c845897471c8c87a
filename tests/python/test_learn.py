# SPDX-License-Identifier: MIT
"""amazons.learn: layouts, batches and samples."""

import io
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import played, random_game, repickled, run_python

import amazons
from amazons import Game
from amazons.learn import Batch, Layout, Step, samples


@pytest.mark.parametrize("variant", amazons.VARIANTS)
def test_masks_children_and_numbers_agree_with_the_moves(variant):
    layout, game = Layout("mover", np.float32, whole_moves=True), Game(variant)
    game.apply(game.legal_moves[0])
    moves, actions = game.legal_moves, layout.encode(game, game.legal_moves)
    assert np.flatnonzero(layout.masks(game)).tolist() == sorted(actions[:, 0])
    assert [layout.decode(game, action) for action in actions] == moves
    children = [game.copy() for _ in moves]
    for child, move in zip(children, moves):
        child.apply(move)
    out = np.full((len(moves), *layout.shape(game)), 9, np.float32)
    assert layout.children(game, out=out) is out
    assert np.array_equal(out, layout.planes(children))
    assert repickled(layout) == layout


def test_a_move_is_taken_in_three_steps():
    layout, game = Layout(), Game()
    assert layout.encode(game, "d1-d7/g7").tolist() == [93, 33, 36]
    masks = layout.masks([game] * 3, [(), (93,), (93, 33)])
    assert np.flatnonzero(masks[0]).tolist() == [60, 69, 93, 96]
    assert masks[1].sum() == len(game.destinations("d1"))
    assert masks[2].sum() == len(game.arrows("d1", "d7"))
    assert np.flatnonzero(layout.planes(game, [93, 33])[4]).tolist() == [33]


def test_arrays_that_do_not_fit_are_refused():
    layout, game, frozen = Layout(), Game(), np.zeros((8, 10, 10), np.uint8)
    frozen.flags.writeable = False
    for out in [np.zeros((8, 10, 9), np.uint8), np.zeros((8, 10, 10)), frozen, frozen.copy("F")]:
        with pytest.raises(amazons.Error, match="the planes need an array"):
            layout.planes(game, out=out)
    with pytest.raises(amazons.Error, match="index 1"):
        layout.planes([game, Game("chess")])
    with pytest.raises(amazons.MalformedMoveError, match="no action 4294967389"):
        layout.decode(game, [2**32 + 93, 33, 36])
    with pytest.raises(TypeError):
        layout.decode(game, [93.5, 33, 36])
    with pytest.raises(amazons.Error, match=r"not the shape \(2, 2\)"):
        Batch(game, 4).step([[93, 96], [96, 93]])
    for begun in [93, [[93], [33]], [93, 33, 36]]:
        with pytest.raises(amazons.Error, match="begun needs"):
            layout.masks(game, begun)
    with pytest.raises(amazons.Error, match="unknown dtype"):
        Layout(dtype=float)


def run_batch(seed):
    batch = Batch("amazons-6x6", 32, seed=seed, opening=3)
    return [batch.step(batch.random_actions()).rewards.tolist() for _ in range(100)]


def test_a_seed_repeats_a_run_on_any_thread():
    with ThreadPoolExecutor(3) as pool:
        first, again, other = pool.map(run_batch, [1, 1, 2])
    assert first == again != other


def test_a_batch_fills_the_callers_arrays_and_refuses_illegal_actions():
    batch = Batch("royal-amazon-chess", 3, opening=2)
    own = batch.reset(5)
    mine, actions = Step(*(array.copy() for array in own)), batch.random_actions()
    with pytest.raises(amazons.IllegalMoveError, match="the game at index 1") as caught:
        batch.step([actions[0], 0, actions[2]])
    assert caught.value.game_number == 2
    assert batch.step(actions, out=mine).planes is mine.planes
    assert (own.turns.tolist(), mine.turns.tolist()) == ([0] * 3, [1] * 3)
    assert np.array_equal(mine.planes, Layout().planes(map(batch.game, range(3))))
    with pytest.raises(amazons.Error, match="expected 3 actions"):
        batch.step(actions[:2])
    with pytest.raises(amazons.Error, match="the done need"):
        batch.step(actions, out=mine._replace(done=np.zeros(2, bool)))


def test_results_are_the_movers():
    text = '[Result "0-1"] 1. e4 -- 2. d4 d5 0-1 [Result "*"] 1. e4 *'
    found = samples(io.StringIO(text), symmetries=True, masks=True)
    assert np.array_equal(found.results, [-1, -1, 1, np.nan], equal_nan=True)
    assert found.games.tolist() == [0, 0, 0, 1]
    assert found.masks.sum(axis=1).tolist() == [20, 30, 20, 20]
    with pytest.raises(amazons.Error, match=r"index 1 \(amazons\)"):
        samples([Game("chess"), Game()])


def test_the_solver_labels_an_abandoned_game():
    game = played("a1-b1/a1", "Q3*q1 w")
    assert np.isnan(samples(game).results).all()
    assert samples(game, symmetries=True, solve_nodes=1000).results.tolist() == [1] * 12


def test_several_files_and_the_last_mover_as_winner(tmp_path):
    (tmp_path / "a.pgn").write_text("1. e4 e5 *\n\n1. d4 0-1\n", "utf-8")
    passed = played("e4 --")
    found = samples([tmp_path / "a.pgn", io.StringIO("1. c4 *"), passed], last_mover_wins=True)
    assert found.games.tolist() == [0, 0, 1, 2, 3]
    assert found.results.tolist() == [-1, 1, -1, 1, 1]
    lost = played("a1-b1/a1", "Q1*q4 w")
    assert samples(lost, last_mover_wins=True).results.tolist() == [1] * 3
    assert samples(lost, last_mover_wins=True, solve_nodes=1000).results.tolist() == [-1] * 3


def test_a_batch_advances_and_restarts_some_games():
    batch = Batch(Game(fen="Q1*q w"), 2)
    for action in (0, 1, 0):
        step = batch.advance([action, -1])
    assert (step.done.tolist(), step.rewards.tolist()) == ([True, False], [[1, -1], [0, 0]])
    assert batch.random_actions().tolist() == [-1, 0]
    for take in (batch.step, batch.advance):
        with pytest.raises(amazons.GameOverError):
            take([0, 0])
    with pytest.raises(amazons.VariantError):
        batch.restart([True, True], Game())
    with pytest.raises(amazons.Error, match="2 bools"):
        batch.restart([True])
    assert batch.game(0).result() == "1-0"
    assert batch.restart([True, False], Game(fen="Q2q b")).turns.tolist() == [1, 0]
    assert batch.restart([True, False]).turns.tolist() == [0, 0]


@pytest.mark.parametrize("layout", [Layout(), Layout("mover")])
def test_samples_are_the_planes_and_actions_of_each_image(layout):
    game = random_game("amazons", 100)
    found = samples(amazons.Record(game), layout, symmetries=True)
    assert len(found.actions) == 8 * 3 * len(game.history)
    for symmetry in range(8):
        image, rows = amazons.transform(game, symmetry), found.symmetries == symmetry
        turns = zip(found.planes[rows][::3], found.actions[rows].reshape(-1, 3))
        for planes, actions in reversed(list(turns)):
            move = image.undo()
            assert np.array_equal(planes, layout.planes(image))
            assert layout.decode(image, actions) == move


def test_numpy_is_needed_only_for_learning():
    program = "import sys; sys.modules['numpy'] = None; import amazons as a; a.Game(); a.learn"
    assert "amazons.learn needs NumPy" in run_python("-c", program).stderr


def test_steps_can_be_kept():
    batch = Batch("amazons", 2)
    steps = [batch.reset()] + [batch.step(batch.random_actions()) for _ in range(6)]
    assert [step.turns[0] for step in steps] == [0, 0, 0, 1, 1, 1, 0]  # three actions make a move
    assert not any(map(np.shares_memory, steps[0], steps[1]))
    for out, turn in zip([steps[0], steps[0], steps[1], steps[0]], [0, 0, 1, 1]):
        out.turns.fill(9)
        assert batch.step(batch.random_actions(), out=out).turns[0] == turn
    with pytest.raises(ValueError, match="resize"):
        steps[0].planes.resize(1)
