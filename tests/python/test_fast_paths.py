# SPDX-License-Identifier: MIT
"""The calls that skip ctypes' conversions, or keep answers in tables, against plain calls of C."""

import ctypes
import random

import pytest
from support import played, record_of, repickled

import amazons
from amazons import PASS, Game, Move, Record
from amazons._convert import fetch_bytes, fetch_list
from amazons._headers import EFFECT_CAPTURE, NOTATIONS
from amazons._native import c


def play_at_random(game, rng, steps=120):
    """Yield before each move, pass or undo."""
    for _ in range(steps):
        yield
        chance = rng.random()
        if chance < 0.2 and game.history:
            assert game.history[-1] == game.undo()
        elif chance < 0.25 and not game.checks():
            game.pass_turn()
        elif move := game.random_move(rng):
            game.apply(move)


def name_of(square):
    return c.square_name(square).decode()


def check_position(game):
    handle = game._live
    assert game.fen() == game.copy().fen() == fetch_bytes(c.game_fen, handle).decode()
    assert game.position_hash() == c.game_hash(handle)
    assert game.turn is amazons.Side(c.game_side_to_move(handle))
    assert len(game.checks()) == c.game_checks(handle, None, 0)
    assert list(game.legal_moves) == fetch_list("I", c.game_legal_moves, handle)
    squares = [c.square_pack(file, rank) for rank in range(10) for file in range(10)]
    pieces = {name_of(square): c.game_piece_at(handle, square) for square in squares}
    assert {name: game.piece_at(name.upper()) for name in pieces} == pieces
    assert list(game.piece_map().items()) == [item for item in pieces.items() if item[1]]


def check_move(game, move):
    handle, effects = game._live, ctypes.c_uint32()
    assert move.from_square == name_of(c.move_from(move))
    assert move.to_square == name_of(c.move_to(move))
    assert game.is_legal(move) is bool(c.game_is_legal(handle, move))
    if c.game_move_effects(handle, move, effects, None, None, None):
        for refused in [game.is_capture, lambda move: game.format(move, "uci")]:
            with pytest.raises(amazons.IllegalMoveError):
                refused(move)
        return
    assert game.is_capture(move) is bool(effects.value & EFFECT_CAPTURE)
    for number, notation in enumerate(NOTATIONS):
        text = fetch_bytes(c.move_format, handle, move, number).decode()
        assert game.format(move, notation) == game.format(int(move), notation.upper()) == text


@pytest.mark.parametrize(
    ("variant", "fen"),
    [
        *((variant, None) for variant in amazons.VARIANTS),
        ("amazons", "q2/3/1*1/3/3/3/Q1Q"),
        ("chess", "r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R w KQkq d6"),
    ],
)
def test_answers_between_moves_are_the_librarys(variant, fen):
    game, rng, earlier, fens = Game(variant, fen), random.Random(1), [], []
    for _ in play_at_random(game, rng):
        check_position(game)
        moves, notation = game.legal_moves, rng.choice(NOTATIONS)
        assert game.format_list(moves, notation) == [game.format(move, notation) for move in moves]
        earlier = earlier[-6:] + rng.sample(list(moves), min(6, len(moves)))
        for move in earlier:  # some are no longer legal
            check_move(game, move)
        fens[len(game.history) :] = [game.fen()]
        assert game.history_fens() == fens
    assert Record(game).game().history_fens() == game.history_fens()


def test_a_list_to_format_takes_any_kind_of_move():
    game, stale = played("e4"), Game("chess").legal_moves
    assert game.format_list(iter(["e7e5", 0x5576, PASS])) == ["e5", "Nf6", "--"]
    assert game.format_list([]) == []
    for moves, kind, words in [
        (stale, amazons.IllegalMoveError, "move 1 of the list: "),
        (Game().legal_moves, amazons.IllegalMoveError, "of the other game"),
        ([2**32], amazons.MalformedMoveError, "must be from 0"),
        ("e5", TypeError, "not one move"),
    ]:
        with pytest.raises(kind, match=words):
            game.format_list(moves)


@pytest.mark.parametrize("wrong", [None, 1.0, b"e4", ["e4"], "", "e4\0", 2**64, -1])
def test_no_bad_argument_reaches_a_call_that_converts_none(wrong):
    game = Game("chess")
    for call in [
        game.piece_at,
        game.parse,
        game.format,
        game.is_capture,
        lambda notation: game.format(Move.chess("e2", "e4"), notation),
        lambda notation: game.format_list([], notation),
        lambda fen: Game("chess", [] if fen is None else fen),
    ]:
        with pytest.raises((amazons.Error, TypeError)):
            call(wrong)


@pytest.mark.parametrize(
    ("variant", "fen", "text"),
    [("chess", " 4k3/8/8/8/8/8/8/R3K3", "Ra8+"), ("amazons", "Q2q", "a1-b1/c1")],
)
def test_an_old_list_finds_the_position_that_the_caller_gave(variant, fen, text):
    game = Game(variant, fen)
    moves = game.legal_moves
    game.apply(text)
    assert text in moves
    assert text not in game.legal_moves
    assert repickled(moves) == moves


def test_a_line_that_is_removed_during_a_loop_over_it():
    nodes = record_of("1. e4 e5 2. Nf3 *").root.mainline()
    node = next(nodes)
    node.remove()
    for use in [lambda: next(nodes), lambda: node.comment, lambda: list(node.mainline())]:
        with pytest.raises(amazons.Error, match="removed"):
            use()
