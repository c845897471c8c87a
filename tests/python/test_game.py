# SPDX-License-Identifier: MIT
"""Games and moves, what is asked of them, and that no call costs the length of the history."""

import copy
import random
import sys

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import played, random_game, repickled

import amazons
from amazons import BLACK, PASS, WHITE, Castling, Claim, Game, Move, Piece
from amazons._native import c

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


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
        assert game.parse(str(move)) == eval(repr(move)) == repickled(move) == move
        assert move.to_square in game.destinations(move.from_square)
        assert move.arrow is None or move.arrow in game.arrows(move.from_square, move.to_square)


@given(games())
def test_copies_and_pickles_keep_the_history(game):
    fen, history = game.fen(), game.history
    for twin in [game.copy(), copy.copy(game), copy.deepcopy(game), repickled(game)]:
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
    game = played("e4")
    moves = game.legal_moves
    game.apply("e5")
    game.set_fen("k7/8/8/8/8/8/8/KR6")
    game.close()
    assert len(moves) == 20
    assert ("Nf6" in moves, Move.chess("g8", "f6") in moves) == (True, True)
    assert ("Nf3" in moves, None in moves) == (False, False)
    assert moves[-1] == list(moves)[19]
    assert moves == repickled(moves)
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
    texts = [str(Move(number)) for number in (0x057464, 0x666303, -1)]
    assert texts == ["e7e8q", "d1-d7/g7", "Move(-0x1)"]
    assert {promotion: 1}[0x057464] == 1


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
    error = repickled(caught.value)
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
        (amazons.Error, lambda: PASS.from_square),
        (amazons.Error, lambda: Move.chess("e7", "e8", "k")),
        (amazons.Error, lambda: Move.chess("k1", "a1")),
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
    assert (repickled(other).history, other.undo()) == ([PASS], PASS)


def test_endings():
    game = Game("chess")
    text = "f3 e5 g4 Qh4#"
    while text:
        move, text = game.parse_prefix(text)
        game.apply(move)
    assert (game.result(), game.ending()) == ("0-1", amazons.Ending.CHECKMATE)
    assert game.checks() == [("h4", "e1")]
    assert (game.random_move(), game.playout(), game.move_number) == (None, "0-1", 3)
    game.reset()
    assert game.fen() == Game("chess").fen()


def test_perft_and_seeded_draws():
    assert (Game().perft(2), Game("royal-amazon-chess").perft(3)) == (4307152, 12072)
    draws = [Game().random_move(random.Random(seed)) for seed in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]


def test_pieces():
    described = {piece: (piece.side, piece.kind, piece.letter) for piece in Piece}
    assert described[Piece.WHITE_KNIGHT] == (WHITE, "knight", "N")
    assert described[Piece.BLACK_AMAZON] == (BLACK, "amazon", "a")
    assert described[Piece.ARROW] == (None, "arrow", "*")
    assert described[Piece.EMPTY] == (None, "empty", ".")
    first_rank = Game("royal-amazon-chess").board()[0]
    assert "".join(piece.letter for piece in first_rank) == "RNBAKBNR"


@pytest.mark.parametrize("variant", amazons.VARIANTS)
def test_a_piece_map_makes_the_same_board(variant):
    game = random_game(variant, 9)
    pieces = game.piece_map()
    assert all(game.piece_at(square) is piece for square, piece in pieces.items())
    assert Game.from_pieces(variant, pieces, game.turn).fen().split()[:2] == game.fen().split()[:2]


def test_pins_to_both_royals_of_one_to_the_other_and_on_the_side_that_waits():
    game = Game(fen="k3r3/8/8/8/6b1/8/4N3/3AK3 w")
    assert game.pins() == [("e8", "e2", "e1"), ("g4", "e2", "d1")]
    assert Game(fen="k7/8/8/8/8/8/8/r2AK3 w").pins() == [("a1", "d1", "e1")]
    game = Game(fen="k3r3/8/8/8/8/8/4N3/4K3 b")
    assert (game.pins(), game.pins(WHITE)) == ([], [("e8", "e2", "e1")])


def test_attacks_in_amazons_are_reach():
    game = Game(fen="Q1*1q w")
    assert (game.attacks("a1"), game.attacks("c1")) == (["b1"], [])
    assert (game.attackers(BLACK, "d1"), game.attackers(WHITE, "d1")) == (["e1"], [])


def test_special_moves():
    game = Game(fen="r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 9")
    assert game.castling_rights == Castling.WHITE_KINGSIDE | Castling.BLACK_QUEENSIDE
    assert (game.en_passant_square, Game().en_passant_square) == ("d6", None)
    tests = [game.is_capture, game.is_en_passant, game.is_castling, game.gives_check]
    answers = [[test(move) for test in tests] for move in ["exd6", "O-O", "Rh8"]]
    assert answers == [[1, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]
    assert [game.captured_piece(move) for move in ["exd6", "e6"]] == [Piece.BLACK_PAWN, Piece.EMPTY]


def test_claims_now_and_by_a_move():
    assert played(SHUFFLE * 2).claimable_draws() == Claim.THREEFOLD_REPETITION
    game = played(SHUFFLE + "Nf3 Nf6 Ng1")
    assert not game.claimable_draws()
    assert game.claimable_draws_after("Ng8") == Claim.THREEFOLD_REPETITION
    game = Game(fen="k7/8/1K6/8/8/8/8/7R w - - 99 80")
    assert game.claimable_draws_after("Rh2") == Claim.FIFTY_MOVES
    assert not game.claimable_draws_after("Rh8#")


def test_lines():
    assert Game().format_line(["d1d7,d7g7", PASS, "a4-a5/a4"]) == "1. d1-d7/g7 -- 2. a4-a5/a4"
    assert Game().format_line([]) == ""
    assert Game("chess").format_line(SHUFFLE.split() * 50, "uci").endswith("100. f3g1 f6g8")


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda game: game.attacks("j1"), "j1 is off the 8x8 board"),
        (lambda game: game.attackers(WHITE, 28), "28 is no square"),
        (lambda game: game.attackers(2, "e4"), "WHITE or amazons.BLACK, not 2"),
        (lambda game: game.has_mating_material(-1), "the side must be"),
        (lambda game: game.is_capture(amazons.Move.chess("a1", "a7")), "blocked"),
        (lambda game: game.format_line(["e4", "e4"]), "move 2 of the line"),
        (lambda game: Game.from_pieces("chess", {"a9": Piece.WHITE_KING}), "a9 is off"),
        (lambda game: Game(game.fen()), "fen="),
        (lambda _: Game("Q2q w"), "fen="),
        (lambda _: Game("chss"), "unknown variant"),
    ],
)
def test_a_bad_argument_is_named(ask, words):
    with pytest.raises(amazons.Error, match=words):
        ask(Game("chess"))


def test_old_lists_keep_their_positions_through_any_play():
    game, rng, lists = amazons.Record(played(SHUFFLE)).game(), random.Random(2), []
    for _ in range(300):
        move = game.random_move(rng)
        lists.append((game.legal_moves, game.format(move)))
        if rng.random() < 0.02:
            game.set_fen(game.fen())
        elif rng.random() < 0.4 and game.history:
            last = game.history[-1]
            assert game.undo() == last
        else:
            game.apply(move)
        moves, text = rng.choice(lists)
        assert text in moves
        assert repickled(moves) == moves


def steps_to_unwind(plies):
    """Count the lines of Python run, and not the time, to take back a record's game."""
    game = amazons.Record(played(SHUFFLE * (plies // 4))).game()
    steps = 0

    def count(*_):
        nonlocal steps
        steps += 1
        return count

    tracer = sys.gettrace()
    sys.settrace(count)
    try:
        for _ in range(plies):
            moves = game.legal_moves
            game.undo()
            assert "a3" in moves or "a6" in moves
    finally:
        sys.settrace(tracer)
    return steps


def test_taking_back_reads_the_history_once(monkeypatch):
    reads, history = [], c.game_history
    monkeypatch.setattr(c, "game_history", lambda *given: reads.append(1) or history(*given))
    assert steps_to_unwind(400) < 4.5 * steps_to_unwind(100)
    assert len(reads) < 10
