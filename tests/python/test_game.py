# SPDX-License-Identifier: MIT
"""Games and moves."""

import copy
import pickle
import random

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

import amazons
from amazons import BLACK, PASS, Game, Move, Piece


@st.composite
def games(draw):
    game = Game(draw(st.sampled_from(amazons.VARIANTS)))
    for index in draw(st.lists(st.integers(0, 5000), max_size=80)):
        if moves := game.legal_moves:
            game.apply(moves[index % len(moves)])
    return game


@given(games())
def test_every_move_goes_through_text_and_back(game):
    for move in game.legal_moves[:40]:
        for notation in ["standard", "uci", "san", "long", "words", "botzone"]:
            assert game.parse(game.format(move, notation)) == move
        assert game.parse(str(move)) == eval(repr(move)) == pickle.loads(pickle.dumps(move)) == move
        assert move.to_square in game.destinations(move.from_square)
        assert move.arrow is None or move.arrow in game.arrows(move.from_square, move.to_square)


@given(games())
def test_copies_and_pickles_keep_the_history(game):
    fen, history = game.fen(), game.history
    for twin in [
        game.copy(),
        copy.copy(game),
        copy.deepcopy(game),
        pickle.loads(pickle.dumps(game)),
    ]:
        assert (twin.variant, twin.fen()) == (game.variant, fen)
        assert [twin.undo() for _ in history] == history[::-1]
        assert twin.fen() == Game(game.variant).fen()
    assert game.fen() == game.copy(history=False).fen() == eval(repr(game)).fen() == fen
    assert game.copy(history=False).history == []


@given(games(), st.one_of(st.integers(), st.integers(0, 2**24), st.text()))
def test_any_number_or_text_is_played_or_refused(game, move):
    fen, legal = game.fen(), move in game.legal_moves
    assert game.is_legal(move) == legal
    if legal:
        game.apply(move)
        game.undo()
    else:
        with pytest.raises(amazons.Error):
            game.apply(move)
    assert game.fen() == fen


def test_a_list_of_moves_is_a_snapshot():
    game = Game("chess")
    game.apply("e4")
    moves = game.legal_moves
    game.apply("e5")
    game.set_fen("k7/8/8/8/8/8/8/KR6")
    game.close()
    assert len(moves) == 20
    assert ("Nf6" in moves, Move.chess("g8", "f6") in moves) == (True, True)
    assert ("Nf3" in moves, None in moves) == (False, False)
    assert moves[-1] == list(moves)[19]
    assert moves == pickle.loads(pickle.dumps(moves))
    with pytest.raises(IndexError):
        moves[20]


def test_numpy_shares_the_list():
    moves = Game().legal_moves
    packed = numpy.asarray(moves)
    assert (packed.dtype, packed.tolist()) == (numpy.uint32, list(moves))
    assert numpy.shares_memory(packed, numpy.asarray(moves))
    assert not packed.flags.writeable
    Game().apply(packed[5])


def test_moves_name_their_parts():
    promotion, shot = Move.chess("e7", "e8", "Q"), Move.amazons("a4", "a2", "a1")
    assert (promotion, promotion.promotion, promotion.arrow) == (0x057464, "q", None)
    assert (shot, shot.promotion, shot.arrow) == (0x001030, None, "a1")
    assert f"{promotion} {shot:>9} {shot:x} {PASS} {PASS!r}" == "e7e8q  a4-a2/a1 1030 -- PASS"
    assert [str(Move(number)) for number in (0x057464, 0x666303, -1)] == [
        "e7e8q",
        "d1-d7/g7",
        "Move(-0x1)",
    ]
    assert {promotion: 1}[0x057464] == 1
    for wrong in [
        lambda: PASS.from_square,
        lambda: Move.chess("e7", "e8", "k"),
        lambda: Move.chess("k1", "a1"),
    ]:
        with pytest.raises(amazons.Error):
            wrong()


@pytest.mark.parametrize(
    ("move", "kind", "reason", "column"),
    [
        (" Nz3", amazons.MalformedMoveError, "NONE", 3),
        ("Nb3\0", amazons.MalformedMoveError, "NONE", 4),
        ("\udc80", amazons.MalformedMoveError, "NONE", 1),
        (2**32 + 0x2133, amazons.MalformedMoveError, "NONE", None),
        ("Nf3", amazons.AmbiguousMoveError, "NONE", 1),
        ("Nd3", amazons.IllegalMoveError, "UNREACHABLE", 1),
        (PASS, amazons.IllegalMoveError, "PASS", None),
        (Move.amazons("d4", "b3", "a1"), amazons.IllegalMoveError, "NONE", None),
    ],
)
def test_a_bad_move_raises_its_own_kind_of_error(move, kind, reason, column):
    with pytest.raises(kind) as caught:
        Game(fen="7k/8/8/8/3N4/8/3N4/7K w").apply(move)
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, ValueError)
    assert (error.reason.name, error.column, str(error)) == (reason, column, caught.value.message)


def test_bad_arguments():
    game = Game()
    for kind, wrong in [
        (amazons.VariantError, lambda: Game("go")),
        (amazons.PositionError, lambda: Game(fen="Q1 x")),
        (amazons.PositionError, lambda: game.set_board([[0, 0], [0]])),
        (amazons.PositionError, lambda: game.set_board([[0] * 20] * 20)),
        (amazons.PositionError, lambda: game.set_board([[256 + 7]])),
        (amazons.IllegalMoveError, lambda: game.format(Move.amazons("a1", "a2", "a3"))),
        (amazons.VariantError, lambda: Game("chess").diagram("cgsuite")),
        (amazons.Error, game.undo),
        (amazons.Error, lambda: game.perft(2**32 + 1)),
        (amazons.Error, lambda: game.perft(1, seconds=float("nan"))),
        (amazons.Error, lambda: game.format("d1-d7/g7", "morse")),
        (amazons.Error, lambda: game.svg(marks={"a1": '"/><script>'})),
        (amazons.Error, lambda: game.count_moves(2)),
        (TypeError, lambda: game.apply(None)),
        (TypeError, lambda: Game(b"chess")),
    ]:
        with pytest.raises(kind):
            wrong()
    assert game.fen() == Game().fen()


def test_the_board_and_its_queries():
    game = Game(fen="q1*/Q2 b")
    assert game.board() == [[Piece.WHITE_AMAZON, 0, 0], [Piece.BLACK_AMAZON, 0, Piece.ARROW]]
    assert (game.width, game.height, game.turn, game.rules) == (3, 2, BLACK, amazons.Rules.AMAZONS)
    assert game.piece_at("C2") is Piece.ARROW
    assert game.destinations("a2") == ["b1", "b2"]
    assert game.count_moves(BLACK.other) == len(game.moves_of(amazons.WHITE)) == 9
    assert str(game) == "2 q . *\n1 Q . .\n  a b c"
    assert 'fill="#102030" fill-opacity="1.00"' in game.svg(marks={"b1": "#102030"})
    assert game._repr_svg_().startswith("<svg")
    other = Game()
    other.set_board(game.board(), BLACK)
    assert other.position_hash() == game.position_hash()
    other.pass_turn()
    assert (pickle.loads(pickle.dumps(other)).history, other.undo()) == ([PASS], PASS)


def test_endings():
    game = Game("chess")
    text = "f3 e5 g4 Qh4#"
    while text:
        move, text = game.parse_prefix(text)
        game.apply(move)
    assert (game.result(), game.ending(), game.checks()) == (
        "0-1",
        amazons.Ending.CHECKMATE,
        [("h4", "e1")],
    )
    assert (game.random_move(), game.playout(), game.move_number) == (None, "0-1", 3)
    game.reset()
    for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 2:
        game.apply(move)
    assert game.claimable_draws() == amazons.Claim.THREEFOLD_REPETITION


def test_perft_and_seeded_draws():
    assert (Game().perft(2), Game("royal-amazon-chess").perft(3)) == (4307152, 12072)
    draws = [Game().random_move(random.Random(seed)) for seed in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]
