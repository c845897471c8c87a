# SPDX-License-Identifier: MIT
"""Records and their nodes, and reading files."""

import bz2
import copy
import csv
import gzip
import hashlib
import io
import math
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, record_of, repickled

import amazons
from amazons import Game, Record, parse_records, read_records

GAMES = '[White "é"]\n1. e4 e5 1-0\n[White "b"]\n1. d4 d4 *\n[White "c"]\n1. Ac3 *\n'


def test_each_kind_of_source(tmp_path):
    path, packed = tmp_path / "ünï.pgn", tmp_path / "games.gz"
    path.write_text(GAMES, "utf-16")
    packed.write_bytes(gzip.compress(GAMES.encode()))
    with gzip.open(packed) as unpacked:
        for source in [path, str(path), unpacked, io.StringIO(GAMES)]:
            names = [record.tags["White"] for record in read_records(source, on_error=id)]
            assert names == ["é", "c"]
        assert not unpacked.closed
    with pytest.raises(amazons.RecordError, match="compressed"):
        list(read_records(packed, on_error=id))
    with pytest.raises(FileNotFoundError):
        read_records(tmp_path / "none")
    with pytest.raises(TypeError):
        read_records(GAMES.encode())


def test_a_bad_game_raises_or_is_reported():
    reader = parse_records(GAMES)
    assert next(reader).result() == "1-0"
    with pytest.raises(amazons.IllegalMoveError, match="game 2, line 4, column 7: Black") as caught:
        next(reader)
    assert [str(move) for move in caught.value.record.moves] == ["d2d4"]
    last = next(reader)
    assert (last.variant, last.variant_guessed) == ("royal-amazon-chess", True)
    assert (reader.format, list(reader)) == ("pgn", [])

    errors = []
    assert len(list(parse_records(GAMES, variant="chess", on_error=errors.append))) == 1
    assert [error.game_number for error in errors] == [2, 3]


def test_a_tree_is_edited():
    record = next(parse_records("1. e4 $1 {best} e5 ({or} 1... c5 2. Nf3) *"))
    e4 = record.root.next
    e5, c5 = e4.children
    assert (e4.marks, e4.comment, c5.comment_before, c5.parent) == ((1,), "best", "or", e4)
    assert list(record.root.mainline()) == [e4, e5]
    c5.next.promote()
    e5.remove()
    record.end.add(amazons.PASS).marks = [2, 14]
    record.tags.update(Result="1-0", Event="x")
    del record.tags["Event"]
    expected = '[Result "1-0"]\n\n1. e4 $1 {best} {or} 1... c5 2. Nf3 -- $2 $14 1-0'
    for twin in [record, record.copy(), copy.deepcopy(record), repickled(record)]:
        assert (str(twin), twin.variant_guessed) == (expected, True)
        assert twin.root.next.next.comment_before == "or"
    assert record.game().undo() == amazons.PASS

    for wrong in [
        lambda: e5.comment,
        lambda: e4.add("e4"),
        record.root.remove,
        lambda: record.tags.update(FEN="8"),
        lambda: record.dumps("sgf"),
        lambda: record.dumps("botzone"),
        lambda: setattr(e4, "marks", [256]),
        lambda: setattr(e4, "comment", "\udc80"),
    ]:
        with pytest.raises(amazons.Error):
            wrong()


texts = st.text(st.characters(blacklist_categories=["Cs"], blacklist_characters="\0\r"))


@given(texts, texts)
def test_any_text_is_written_and_read_back(name, comment):
    record = Record(Game())
    record.tags["White"] = name
    record.root.add("d1-d7/g7").comment = comment
    for format in ["pgn", "sgf"]:
        twin = record_of(record.dumps(format))
        assert twin.tags == record.tags
        assert twin.end.comment == comment.strip(" \t\n\v\f")
    record.end.comment = ""
    twin = record_of(record.dumps("ccgc").encode("gbk"))
    assert twin.tags.get("White", "") == name


def described(record):
    nodes = [(n.move, n.comment_before, n.comment, n.marks) for n in record.root.walk()]
    return record.root.game().fen(), record.variant, list(record.tags.items()), nodes


@given(st.sampled_from([*amazons.VARIANTS, "q1Q/3/2* b - - 5 9", "k7/8/8/8/8/8/8/KR6 b"]), texts)
def test_a_pickle_is_exact(start, text):
    game = Game(start) if start in amazons.VARIANTS else Game(fen=start)
    record = Record(game)
    record.tags.update(Zebra=text, White=text, Date="2026-01-02", Result="1-0", WonBy="T")
    record.root.comment, record.root.marks = text, [3]
    for move in [*game.legal_moves][:2]:
        node = record.root.add(move)
        node.comment_before, node.comment, node.marks = text, "word " * 15 + "\n word", [14, 1]
    assert described(repickled(record)) == described(record)


def test_copies_keep_the_properties_that_only_sgf_has():
    text = """(;GM[18]SO[here]PB[b]TM[60]AP[x:1]RE[B+T]DT[2026-01-02];W[djddgd]WL[9.5]C[good]
        (;B[gagcga]TR[aa][bb])(;C[or]LB[cc:x];B[gagcgb]BL[3]))"""
    record = record_of(text)
    for twin in [copy.copy(record), copy.deepcopy(record), repickled(record)]:
        assert described(twin) == described(record)
        assert twin.dumps("sgf") == record.dumps("sgf")
        for kept in ["AP[x:1]", "WL[9.5]", "TR[aa][bb]", "LB[cc:x]", "BL[3]"]:
            assert kept in twin.dumps("sgf")


def test_a_comment_that_release_1_0_pickled_is_not_unfolded():
    comment = "word " * 14 + "end\n indented"
    record = object.__new__(Record)
    pgn = f'[Result "*"]\n\n1. e4 {{{comment}}} *\n\n'
    record.__setstate__({"pgn": pgn, "comments_before": {}, "guessed": False})
    assert record.end.comment == comment


def test_writing_tells_what_it_leaves_out():
    record = record_of("(;GM[18](;W[djddgd]TR[aa])(;W[djdedj]))")
    heard = []
    assert "d1-d7/g7" in record.dumps("list", on_warning=heard.append)
    assert [each.reason for each in heard] == [amazons.Reason.LEFT_OUT] * 2
    assert ("TR" in str(heard[0]), str(heard[1])) == (True, "a list leaves out variations")
    with pytest.warns(amazons.RecordWarning, match="^PGN leaves out .*TR") as caught:
        record.dumps()
    assert [each.filename for each in caught] == [__file__]
    with pytest.raises(TypeError, match="on_warning"):
        record.dumps(on_warning="ignore")


def test_showing_a_record_does_not_warn():
    record = record_of("(;GM[18];W[djddgd]TR[aa])")
    assert "1. d1-d7/g7" in str(record)
    assert "1 turns" in repr(record)


def test_the_writers_settings():
    record = record_of('[Zebra "z"]\n[Date "2026-01-02"]\n1. d1-d7/g7 g10-g8/g10 *')
    assert "1. Qdd7,g7 Qg8,g10 *" in record.dumps(notation="san")
    assert "1. d1d7,d7g7 g10g8,g8g10" in record.dumps("list", notation="uci", on_warning=[].append)
    assert record.dumps(export=True).startswith('[Event "?"]\n[Site "?"]\n[Date "2026.01.02"]\n')
    with pytest.raises(amazons.Error, match="unknown notation"):
        record.dumps(notation="morse")


def test_real_chess_files_reach_their_final_positions():
    records = Path(os.environ.get("AMAZONS_TEST_RECORDS", ROOT.parent / "shared/records"))
    if not records.is_dir():
        pytest.skip("the real records are not here (AMAZONS_TEST_RECORDS names their folder)")
    with (records / "expected-chess.tsv").open() as table:
        rows = [row for row in csv.reader(table, delimiter="\t") if row[1].isdigit()]
    assert len(rows) > 50
    for name, _, _, digest, _ in rows:
        cut_off = []
        found = list(read_records(records / name, on_warning=id, on_error=cut_off.append))
        assert len(cut_off) == ("corrupted" in name)
        found += [error.record for error in cut_off]
        fens = "\n".join(" ".join(record.game().fen().split()[:3]) for record in found)
        assert hashlib.sha256(fens.encode()).hexdigest() == digest, name


def test_text_that_only_begins_like_a_binary_file_is_read():
    assert next(parse_records("BZh91AYt: x\n1. e4 *")).tags["BZh91AYt"] == "x"
    assert len(next(parse_records("SQLite format: x\n1. e4 *")).moves) == 1
    with pytest.raises(amazons.RecordError, match="bzip2"):
        next(parse_records(bz2.compress(GAMES.encode())))


def test_a_line_follows_the_children_that_are_there():
    record = record_of("1. e4 e5 *")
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
    record = record_of("1. f3 e5 2. g4 Qh4# 0-1")
    record.end.remove()
    assert record.result() == "*"
    record.end.add("Nc6").add("e4").parent.remove()
    assert record.end.add("d5").game().fen().startswith("rnbqkbnr/ppp2ppp/8/3pp3/6P1/5P2/")


def test_clocks_evaluations_and_arrows():
    node = record_of("1. e4 {ok [%eval #-3] [%clk 0:01:30] [%cal Re2e4]} *").end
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
    node = record_of("1. e4 {ok} *").end
    with pytest.raises((amazons.Error, TypeError), match=message):
        setattr(node, name, value)
    assert node.comment == "ok"


def test_a_walk_carries_its_position():
    record = record_of("1. e4 (1. d4 d5 (1... -- 2. c4)) 1... e5 2. Nf3 *")
    walked = [(node, game.fen(), game.history) for node, game in record.root.positions()]
    assert walked == [(node, node.game().fen(), node.moves) for node in record.root.walk()]
    first = record.root.next
    assert [node for node, _ in first.positions(variations=False)] == [first, *first.mainline()]


def test_the_games_of_a_walk_can_be_kept_and_played_on():
    record = record_of("1. Nf3 Nf6 2. Ng1 Ng8 (2... e5) 3. Nf3 Nf6 4. Ng1 Ng8 *")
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
    restored = repickled(kept[3].copy())
    assert (type(restored), restored.history) == (Game, expected[3][1])


def test_a_walk_plays_each_move_a_few_times_at_most(monkeypatch):
    record = record_of("Nf3 Nf6 Ng1 Ng8 " * 100 + "*")
    calls = []
    for name in ["apply", "undo", "copy"]:
        method = getattr(Game, name)
        monkeypatch.setattr(Game, name, lambda *a, m=method: calls.append(m.__name__) or m(*a))
    assert len({game.position_hash() for _, game in record.root.positions()}) == 4
    assert calls.count("copy") <= 3
    assert len({game.position_hash() for _, game in list(record.root.positions())}) == 4
    assert len(calls) < 5 * 400


def test_what_pickles_unpickles():
    record = record_of("(;GM[18];W[djddgd]WL[9.5])")
    node = record.end
    for _ in range(20):
        node = node.add(amazons.PASS)
        node.comment = "x" * 1_000_000
    copy = repickled(record)
    assert [each.comment for each in copy.root.walk()] == [n.comment for n in record.root.walk()]
    assert copy.root.next.clock == 9.5
    with pytest.raises(amazons.Error, match=r"could not be read back.*16 MiB"):
        record.dumps()
