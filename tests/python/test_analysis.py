# SPDX-License-Identifier: MIT
"""The analysis of Amazons positions, as Python gives it, and the opening explorer."""

import random
import re
import threading

import pytest
from support import ROOT, repickled, run_python

import amazons
from amazons import BLACK, WHITE, Game, Move, Owner, Symmetry


def test_maps_are_by_rank_and_file():
    game = Game(fen="1*q/Q2")
    assert amazons.distances(game) == ([[0, 1, 1], [1, None, None]], [[None, 1, 1], [2, None, 0]])
    assert amazons.mobility(game) == [[3, 2, 1], [1, 0, 2]]
    owners = [[0, Owner.CONTESTED, Owner.BLACK], [Owner.WHITE, 0, 0]]
    assert amazons.territory(game, "king") == owners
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
    assert amazons.lead(Game(fen="Q3*q1 b")) == amazons.Lead(-2, -2, Move.amazons("f1", "g1", "f1"))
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
    assert (solution.winner, solution.margin) == (WHITE, 2)
    assert solution.at_least == solution.at_most == (3, 1)
    assert solution.move.from_square == "a1"
    assert not solution.stopped
    assert repickled(solution) == solution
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
        assert (solution.winner, solution.move, solution.margin) == (None, None, None)
        assert solution.stopped.name == reason


def test_chess_is_refused():
    maps = [amazons.distances, amazons.mobility, amazons.territory, amazons.regions]
    proofs = [amazons.solve, amazons.lead, amazons.winning_moves]
    for function in [*maps, *proofs, amazons.terms, amazons.canonical_hash]:
        with pytest.raises(amazons.VariantError, match="for the Game of the Amazons, not chess"):
            function(Game("chess"))
        with pytest.raises(TypeError):
            function("Q1")


def test_an_owner_equals_only_the_side_of_its_name():
    for owner in Owner:
        for side in (WHITE, BLACK):
            same = owner.name == side.name
            assert (owner == side, side == owner, owner != side) == (same, same, not same)
    assert (Owner.WHITE, BLACK, {1: "found"}[Owner.WHITE]) == (1, 1, "found")


@pytest.mark.parametrize("side", [True, False, Owner.WHITE, amazons.Piece.WHITE_PAWN, 1.0, "white"])
def test_only_a_side_or_its_number_is_a_side(side):
    game = Game(fen="Q2*q w")
    assert (game.count_moves(0), game.count_moves(1)) == (4, 0)
    with pytest.raises(TypeError, match=re.escape(f"amazons.WHITE or amazons.BLACK, not {side!r}")):
        game.count_moves(side)


@pytest.mark.parametrize("fen", [Game().fen(), "q2q/4/Q2Q", "q3/4/4/3Q", "q1q/1Q1/q1q", "Q3*1q/7"])
def test_the_canonical_move_is_the_least_in_the_least_image(fen):
    game, rng = Game(fen=fen), random.Random(1)
    while game.legal_moves:
        images = {
            Symmetry(number): amazons.transform(game, Symmetry(number)) for number in range(8)
        }
        for move in rng.choices(list(game.legal_moves), k=5):
            pairs = [
                (image, amazons.transform_move(game, move, how)) for how, image in images.items()
            ]
            _, expected = min((image.position_hash(), int(seen)) for image, seen in pairs)
            for image, seen in pairs:
                assert amazons.canonical_move(image, seen) == expected
                back = amazons.move_from_canonical(image, expected)
                assert (image.fen(), back) in [(other.fen(), its) for other, its in pairs]
        game.apply(game.random_move(rng))


def test_canonical_passes_and_refusals():
    game = Game()
    assert amazons.canonical_move(game, amazons.PASS) == amazons.PASS
    assert amazons.move_from_canonical(game, amazons.PASS) == amazons.PASS
    for function in (amazons.canonical_move, amazons.move_from_canonical):
        with pytest.raises(amazons.IllegalMoveError):
            function(game, amazons.Move.amazons("e5", "e6", "e7"))
        with pytest.raises(amazons.Error):
            function(game, 2**32 - 2)
        with pytest.raises(amazons.VariantError):
            function(Game("chess"), 1)


def explore(tmp_path, text, *arguments):
    (tmp_path / "games.pgn").write_text(text, "utf-8")
    done = run_python(ROOT / "examples/openings.py", tmp_path / "games.pgn", *arguments)
    return [" ".join(line.split()) for line in done.stdout.splitlines()[1:]], done.stderr


def test_the_explorer_merges_transpositions_and_reports_bad_games(tmp_path):
    games = "1. e4 e5 2. Nf3 Nc6 0-1\n\n1. d4 d4 *\n\n1. Nf3 e5 2. e4 Nc6 1/2-1/2\n"
    rows, errors = explore(tmp_path, games)
    assert rows == ["chess e4 1 0 1 0 0%", "chess Nf3 1 0 0 1 50%"]
    assert "game 2" in errors
    rows, _ = explore(tmp_path, games, "--moves", "e4", "e5", "Nf3")
    assert rows == ["chess Nc6 2 0 1 1 75%"]
    assert "e5" in explore(tmp_path, games, "--moves", "e5")[1].splitlines()[-1]


def test_the_explorer_merges_mirror_images(tmp_path):
    games = "1. d1-d8/b6 g10-g3/i5 1-0\n\n1. g1-g8/i6 d10-d3/b5 *\n"
    (row,), _ = explore(tmp_path, games)
    assert row in ("amazons d1-d8/b6 2 1 0 0 100%", "amazons g1-g8/i6 2 1 0 0 100%")
    rows, _ = explore(tmp_path, games, "--last-mover-wins", "--moves", "g1-g8/i6")
    assert rows == ["amazons d10-d3/b5 2 1 1 0 50%"]


def test_the_explorer_names_the_file_of_a_fault(tmp_path):
    _, errors = explore(tmp_path, "1. e4 } e5 *\n\n1. d4 d4 *\n")
    warning, error = errors.splitlines()
    assert "games.pgn, game 1" in warning
    assert "games.pgn, game 2" in error


def test_the_explorer_accepts_a_line_that_nobody_played(tmp_path):
    assert explore(tmp_path, "1. e4 *\n\n1. d1-d8/b6 *\n", "--moves", "a3") == ([], "")
