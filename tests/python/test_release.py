# SPDX-License-Identifier: MIT
"""What users stored with each release still opens, and the names that they call are still there."""

import math
import pickle

import pytest
from frozen_names import check_names
from support import ROOT

import amazons
from amazons import Game, Move, learn

RELEASES = ROOT / "tests/release"


def check_record(record):
    assert (record.variant, record.tags["White"], record.result()) == ("amazons", "Zoë [1]", "0-1")
    assert list(map(str, record.moves)) == ["d1-d7/g7", "g10-g8/g10"]
    main, other = record.root.children
    assert (main.comment, main.marks, other.comment_before) == ("a {good} move", (1, 14), "or")


@pytest.mark.parametrize("name", ["game.pgn", "game.sgf"])
def test_written_records_open_whole(name):
    check_record(*amazons.read_records(RELEASES / "1.0" / name))


def test_pickles_open_whole():
    stored = pickle.loads((RELEASES / "1.0/objects.pickle").read_bytes())
    check_record(stored["record"])
    game = stored["game"]
    assert game.fen() == "rnbakbnr/pppppp1p/6p1/8/8/2A5/PPPPPPPP/RNB1KBNR b KQkq - 1 2"
    assert game.history == [0x002203, 0x005666, amazons.PASS]
    assert stored["moves"] == [Move.amazons("a2", "b2", "a1"), Move.chess("e7", "e8", "q")]
    assert stored["moves"][0].arrow == "a1"
    assert set(stored["legal_moves"]) == set(Game("chess").legal_moves)
    assert (stored["engine"].level, stored["engine"].seed) == (3, 7)
    assert stored["choice"].plies_to_end == 1
    assert stored["solution"].winner is amazons.WHITE
    assert (stored["filling"].at_least, stored["filling"].at_most) == (2, 2)
    assert stored["layout"] == learn.Layout("mover", "float32", whole_moves=True)
    assert (stored["error"].reason, stored["error"].column) == (amazons.Reason.BLOCKED, 1)


def check_notes(record):
    (node,) = record.root.children
    assert (str(node.move), node.comment[:8], node.marks) == ("d1-d7/g7", "a move [", (6,))
    assert (node.clock, node.evaluation, node.arrows) == (65.5, -0.25, (("d1", "d7", "red"),))
    assert (node.children[0].evaluation, node.children[0].mate) == (-math.inf, -3)


@pytest.mark.parametrize("name", ["notes.pgn", "notes.sgf"])
def test_clocks_evaluations_and_arrows_of_1_1_open_whole(name):
    check_notes(*amazons.read_records(RELEASES / "1.1" / name, strict=True))


def test_pickles_of_1_1_open_whole():
    stored = pickle.loads((RELEASES / "1.1/objects.pickle").read_bytes())
    check_notes(stored["record"])
    engine, choice, lead, review = (stored[key] for key in ["engine", "choice", "lead", "review"])
    assert (engine.level, engine.seed, engine.threads, engine.keep_table) == (3, 7, 2, True)
    assert (choice.plies_to_end, choice.win_chance, choice.is_bound) == (1, 1, False)
    assert (lead.at_least, lead.at_most) == (1, 1)  # of "Q2*q1 w": two moves against one
    assert (review.chances, review.losses, review.marks) == ((1, 1), (0,), (None,))
    assert review.svg().startswith("<svg") and "White" in review.summary()


def test_canonical_moves_of_1_1_stay():
    lines = (RELEASES / "1.1/canonical-moves.tsv").read_text().splitlines()[1:]
    assert lines
    for fen, move, canonical in (line.split("\t") for line in lines):
        game = Game(fen=fen)
        assert amazons.canonical_move(game, game.parse(move)) == int(canonical, 16)


def test_values_of_1_2_open_whole():
    texts = ["{4|-2}", "+-1", "{3||-1*|-2}", "3/4", "^*", "*2"]
    values = pickle.loads((RELEASES / "1.2/values.pickle").read_bytes())
    assert values == [amazons.Value(text) for text in texts]
    assert [value.outcome for value in values] == list("NNNLNN")
    assert (values[0].mean, values[0].temperature) == (1, 3)


@pytest.mark.parametrize("module", [amazons, learn])
def test_names_and_arguments_are_still_there(module):
    check_names(module)
