# SPDX-License-Identifier: MIT
"""The analysis of Amazons positions, as Python gives it."""

import pickle
import threading

import pytest

import amazons
from amazons import BLACK, WHITE, Game, Owner, Symmetry


def test_maps_are_by_rank_and_file():
    game = Game(fen="1*q/Q2")
    assert amazons.distances(game) == ([[0, 1, 1], [1, None, None]], [[None, 1, 1], [2, None, 0]])
    assert amazons.mobility(game) == [[3, 2, 1], [1, 0, 2]]
    assert amazons.territory(game, "king") == [
        [0, Owner.CONTESTED, Owner.BLACK],
        [Owner.WHITE, 0, 0],
    ]
    assert amazons.terms(game) == pytest.approx((1, 0, 0.5, 0, 2.5, 1 / 3 - 1 / 4))
    assert game.svg(territory="queen").count('height="100"') == 3


def test_regions_are_games():
    white, dead, contested = amazons.regions(Game(fen="Q1*1*Q1q b"))
    assert (white.owner, dead.owner, contested.owner) == (Owner.WHITE, Owner.NONE, Owner.CONTESTED)
    assert (white.squares, contested.game.fen()) == (["a1", "b1"], "*****Q1q b - - 0 1")


def test_symmetries():
    game = Game("amazons-6x6")
    game.apply("b1-b4/d4")
    for symmetry in map(Symmetry, range(16)):
        image = amazons.transform(game, symmetry)
        assert image.history == [amazons.transform_move(game, game.history[0], symmetry)]
        assert amazons.transform(image, symmetry.inverse).fen() == game.fen()
    value, symmetry = amazons.canonical_hash(game)
    assert amazons.transform(game, symmetry).position_hash() == value


def test_the_lead_and_the_winning_moves():
    assert amazons.lead(Game(fen="Q3*q1 b")) == amazons.Lead(
        -2, -2, amazons.Move.amazons("f1", "g1", "f1")
    )
    assert amazons.lead(Game(fen="Q*q1")) == amazons.Lead(-1, -1, None)
    assert amazons.winning_moves(Game(fen="Q*q1")) == []
    assert len(amazons.winning_moves(Game(fen="1q1q1/q3q/Q3Q/1Q1Q1"), threads=2)) == 2
    assert amazons.winning_moves(Game(), nodes=100) is None
    bounds = amazons.lead(Game(), nodes=100)
    assert -92 <= bounds.at_least < 0 < bounds.at_most <= 92
    with pytest.raises(amazons.Error, match="threads must be from 1 to 256, not 0"):
        amazons.lead(Game(), threads=0)


def test_answers():
    solution = amazons.solve(Game(fen="Q3*q1"), seconds=60)
    assert (solution.winner, solution.margin, solution.at_least, solution.at_most) == (
        WHITE,
        2,
        (3, 1),
        (3, 1),
    )
    assert solution.move.from_square == "a1"
    assert not solution.stopped
    assert pickle.loads(pickle.dumps(solution)) == solution
    filling = amazons.fill(Game(fen="Q3*q1"), BLACK)
    assert (filling.at_least, filling.at_most, list(map(str, filling.line))) == (1, 1, ["f1-g1/f1"])


def test_an_unproved_winner_is_none():
    stop = threading.Event()
    stop.set()
    for limit, reason in [
        ({"seconds": 0.01}, "TIME_LIMIT"),
        ({"nodes": 9, "memory": 9}, "NODE_LIMIT"),
        ({"stop": stop}, "STOP_REQUESTED"),
    ]:
        solution = amazons.solve(Game(), **limit)
        assert (solution.winner, solution.move, solution.margin, solution.stopped.name) == (
            None,
            None,
            None,
            reason,
        )


@pytest.mark.parametrize(
    "name",
    [
        "distances",
        "mobility",
        "territory",
        "terms",
        "regions",
        "canonical_hash",
        "solve",
        "lead",
        "winning_moves",
    ],
)
def test_chess_is_refused(name):
    with pytest.raises(amazons.VariantError, match="for the Game of the Amazons, not chess"):
        getattr(amazons, name)(Game("chess"))
    with pytest.raises(TypeError):
        getattr(amazons, name)("Q1")


def test_an_owner_equals_only_the_side_of_its_name():
    for owner in Owner:
        for side in (WHITE, BLACK):
            same = owner.name == side.name
            assert (owner == side, side == owner, owner != side) == (same, same, not same)
    assert (Owner.WHITE, BLACK, {1: "found"}[Owner.WHITE]) == (1, 1, "found")


@pytest.mark.parametrize("side", [True, False, Owner.WHITE, amazons.Piece.WHITE_PAWN, 1.0])
def test_only_a_side_or_its_number_is_a_side(side):
    game = Game(fen="Q2*q w")
    assert (game.count_moves(0), game.count_moves(1)) == (4, 0)
    with pytest.raises(TypeError, match=r"amazons\.WHITE or amazons\.BLACK"):
        game.count_moves(side)
