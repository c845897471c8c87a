# SPDX-License-Identifier: MIT
"""Records, and reading files."""

import bz2
import copy
import csv
import gzip
import hashlib
import io
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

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
    with pytest.raises(
        amazons.IllegalMoveError, match="game 2, line 4, column 7: Black's"
    ) as caught:
        next(reader)
    assert [str(move) for move in caught.value.record.moves] == ["d2d4"]
    last = next(reader)
    assert (last.variant, last.variant_guessed, reader.format) == (
        "royal-amazon-chess",
        True,
        "pgn",
    )
    assert list(reader) == []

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
    for twin in [record, record.copy(), copy.deepcopy(record), pickle.loads(pickle.dumps(record))]:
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
        (twin,) = parse_records(record.dumps(format))
        assert twin.tags == record.tags
        assert twin.end.comment == comment.strip(" \t\n\v\f")
    record.end.comment = ""
    (twin,) = parse_records(record.dumps("ccgc").encode("gbk"))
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
    assert described(pickle.loads(pickle.dumps(record))) == described(record)


def test_copies_keep_the_properties_that_only_sgf_has():
    text = """(;GM[18]SO[here]PB[b]TM[60]AP[x:1]RE[B+T]DT[2026-01-02];W[djddgd]WL[9.5]C[good]
        (;B[gagcga]TR[aa][bb])(;C[or]LB[cc:x];B[gagcgb]BL[3]))"""
    (record,) = parse_records(text)
    for twin in [copy.copy(record), copy.deepcopy(record), pickle.loads(pickle.dumps(record))]:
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
    (record,) = parse_records("(;GM[18](;W[djddgd]TR[aa])(;W[djdedj]))")
    heard = []
    assert "d1-d7/g7" in record.dumps("list", on_warning=heard.append)
    assert [each.reason for each in heard] == [amazons.Reason.LEFT_OUT] * 2
    assert ("TR" in str(heard[0]), str(heard[1])) == (True, "a list leaves out variations")
    with pytest.warns(amazons.RecordWarning, match="^PGN leaves out .*TR") as caught:
        record.dumps()
    assert [each.filename for each in caught] == [__file__]
    with pytest.raises(TypeError, match="on_warning"):
        record.dumps(on_warning="ignore")


@pytest.mark.filterwarnings("error")
def test_showing_a_record_does_not_warn():
    (record,) = parse_records("(;GM[18];W[djddgd]TR[aa])")
    assert "1. d1-d7/g7" in str(record)
    assert "1 turns" in repr(record)


def test_the_writers_settings():
    (record,) = parse_records('[Zebra "z"]\n[Date "2026-01-02"]\n1. d1-d7/g7 g10-g8/g10 *')
    assert "1. Qdd7,g7 Qg8,g10 *" in record.dumps(notation="san")
    assert "1. d1d7,d7g7 g10g8,g8g10" in record.dumps("list", notation="uci", on_warning=[].append)
    assert record.dumps(export=True).splitlines()[:9] == [
        '[Event "?"]',
        '[Site "?"]',
        '[Date "2026.01.02"]',
        '[Round "?"]',
        '[White "?"]',
        '[Black "?"]',
        '[Result "*"]',
        '[Variant "amazons"]',
        '[Zebra "z"]',
    ]
    with pytest.raises(amazons.Error, match="unknown notation"):
        record.dumps(notation="morse")


def test_real_chess_files_reach_their_final_positions(records):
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
