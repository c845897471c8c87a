# SPDX-License-Identifier: MIT
"""Records as a server and an annotator use them."""

import math
import pickle

import pytest

import amazons
from amazons import Game


def read(text):
    return next(amazons.parse_records(text))


def test_a_line_follows_the_children_that_are_there():
    record = read("1. e4 e5 *")
    end = record.root.add_line(["e4", amazons.PASS, "d4"])
    assert record.root.add_line(end.moves) == end
    assert record.root.find("e2e4") == record.root.next
    assert record.root.find("d4") is None
    with pytest.raises(amazons.IllegalMoveError, match=r"^move 3 of the line"):
        record.root.add_line(["d4", "d5", "d5"])
    with pytest.raises(amazons.IllegalMoveError, match=r"^move 2 of the line"):
        record.root.add_line([record.moves[0]] * 2)
    with pytest.raises(TypeError, match="split"):
        record.root.add_line("e4 e5")
    assert record.dumps().splitlines()[2] == "1. e4 e5 (1... -- 2. d4) *"


def test_taking_back_a_mate_takes_back_its_result():
    record = read("1. f3 e5 2. g4 Qh4# 0-1")
    record.end.remove()
    assert record.result() == "*"
    record.end.add("Nc6").add("e4").parent.remove()
    assert record.end.add("d5").game().fen().startswith("rnbqkbnr/ppp2ppp/8/3pp3/6P1/5P2/")


def test_values():
    node = read("1. e4 {ok [%eval #-3] [%clk 0:01:30] [%cal Re2e4]} *").end
    assert (node.clock, node.evaluation, node.mate) == (90, -math.inf, -3)
    assert node.arrows == (("e2", "e4", "red"),)
    node.clock, node.evaluation, node.arrows = None, 0.25, [("a1", "a1"), ("g1", "f3", "blue")]
    node.mate = None
    assert node.comment == "ok [%eval 0.25] [%cal Bg1f3] [%csl Ga1]"
    assert (node.clock, node.mate) == (None, None)
    node.mate = 2
    assert "[%eval #2]" in node.comment


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("clock", -1, "from 0"),
        ("clock", "1:00", "must be a number"),
        ("evaluation", math.nan, "NaN"),
        ("evaluation", math.inf, "set `mate`"),
        ("mate", 1.5, "must be an int"),
        ("arrows", ["e2e4"], "no arrow"),
        ("arrows", [("e2", "j9")], "arrow 1 has a square that is not on the board$"),
        ("arrows", [("e2", "e4", "pink")], "pink"),
    ],
)
def test_a_bad_value_changes_nothing(name, value, message):
    node = read("1. e4 {ok} *").end
    with pytest.raises((amazons.Error, TypeError), match=message):
        setattr(node, name, value)
    assert node.comment == "ok"


def test_a_walk_carries_its_position():
    record = read("1. e4 (1. d4 d5 (1... -- 2. c4)) 1... e5 2. Nf3 *")
    walked = [(node, game.fen(), game.history) for node, game in record.root.positions()]
    assert walked == [(node, node.game().fen(), node.moves) for node in record.root.walk()]
    first = record.root.next
    assert [node for node, _ in first.positions(variations=False)] == [first, *first.mainline()]


def test_the_games_of_a_walk_can_be_kept_and_played_on():
    record = read("1. Nf3 Nf6 2. Ng1 Ng8 (2... e5) 3. Nf3 Nf6 4. Ng1 Ng8 *")
    start = record.root.next
    expected = [(node.game().fen(), node.moves) for node in start.walk()]
    kept = [game for _, game in start.positions()]
    seen = []
    uses = [lambda g: g.apply(g.legal_moves[0]), Game.undo, Game.reset, Game.close, str]
    for index, (_, game) in enumerate(start.positions()):
        seen.append((game.fen(), game.history))
        uses[index % len(uses)](game)
    start.remove()
    assert seen == expected
    assert [(game.fen(), game.history) for game in reversed(kept)] == expected[::-1]
    assert [bool(game.claimable_draws()) for game in kept] == [False] * 7 + [True, False]
    restored = pickle.loads(pickle.dumps(kept[3].copy()))
    assert (type(restored), restored.history) == (Game, expected[3][1])


def test_a_walk_plays_each_move_a_few_times_at_most(monkeypatch):
    record = read("Nf3 Nf6 Ng1 Ng8 " * 100 + "*")
    calls = []
    for name in ["apply", "undo", "copy"]:
        method = getattr(Game, name)
        monkeypatch.setattr(Game, name, lambda *a, m=method: calls.append(m.__name__) or m(*a))
    assert len({game.position_hash() for _, game in record.root.positions()}) == 4
    assert calls.count("copy") <= 3
    assert len({game.position_hash() for _, game in list(record.root.positions())}) == 4
    assert len(calls) < 5 * 400


def test_what_pickles_unpickles():
    record = read("(;GM[18];W[djddgd]WL[9.5])")
    node = record.end
    for _ in range(20):
        node = node.add(amazons.PASS)
        node.comment = "x" * 1_000_000
    copy = pickle.loads(pickle.dumps(record))
    assert [each.comment for each in copy.root.walk()] == [n.comment for n in record.root.walk()]
    assert copy.root.next.clock == 9.5
    with pytest.raises(amazons.Error, match=r"could not be read back.*16 MiB"):
        record.dumps()
