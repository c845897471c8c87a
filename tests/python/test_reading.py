# SPDX-License-Identifier: MIT
"""A game is read rightly, or the caller is told: warnings, strictness and encodings."""

import io
import json
import sys
import warnings

import pytest
from support import ROOT, repickled, run_python

import amazons
from amazons import Game, Reason, RecordWarning, parse_records, read_records

CASES = ROOT / "tests/data/reading"
EXPECTED = [json.loads(row) for row in (CASES / "expected.jsonl").read_text("utf-8").splitlines()]
VALUES = {"evaluations": "evaluation", "mates": "mate"}
STRAY_BRACE = '[White "a"]\n\n1. e4 } e5 1-0\n'


def values_of(record, key):
    values = (getattr(node, VALUES[key]) for node in record.root.mainline())
    return [value for value in values if value is not None]


def matches(record, expected):
    game = Game(expected["variant"], expected.get("fen"))
    start = game.fen().split()[:2]
    for move in expected["moves"].split():
        game.apply(move)
    return (
        (record.variant, record.result()) == (expected["variant"], expected["result"])
        and record.root.game().fen().split()[:2] == start
        and record.moves == game.history
        and expected.get("tags", {}).items() <= dict(record.tags).items()
        and all(text in record.dumps("pgn") for text in expected.get("keeps", []))
        and all(values_of(record, key) == expected[key] for key in VALUES if key in expected)
    )


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_a_file_that_is_easily_misread(case):
    errors, warned = [], []
    found = list(
        read_records(CASES / case["file"], None, False, warned.append, on_error=errors.append)
    )
    games = case.get("games", [])
    right = len(found) == len(games) and all(map(matches, found, games))
    told = any(report.line == case.get("line", report.line) for report in errors + warned)
    outcomes = {
        "read": right and not errors,
        "told": told,
        "either": told or (right and not errors),
        "both": told and right,
    }
    assert outcomes[case["outcome"]], (found, errors, warned)


def test_a_warning_has_its_place_and_comes_before_its_game():
    seen = []
    for record in parse_records(f'[White "b"]\n1. d4 *\n\n{STRAY_BRACE}', on_warning=seen.append):
        seen.append(record.tags["White"])
    first, warning, second = seen
    assert (first, second) == ("b", "a")
    for each in [warning, repickled(warning)]:
        assert (each.game_number, each.line, each.column) == (2, 6, 7)
        assert (each.reason, each.filename) == (Reason.REPAIRED, None)
        assert str(each) == f"game 2, line 6, column 7: {warning.message}"


def test_a_bad_game_gives_its_warnings_before_its_error():
    seen = []
    text = STRAY_BRACE.replace("e5", "e4")
    assert not list(parse_records(text, on_warning=seen.append, on_error=seen.append))
    assert list(map(type, seen)) == [RecordWarning, amazons.IllegalMoveError]


def test_strict_makes_a_warning_an_error():
    with pytest.raises(amazons.RecordError, match="line 3, column 7") as caught:
        next(parse_records(STRAY_BRACE, None, True))
    assert (caught.value.reason, len(caught.value.record.moves)) == (Reason.REPAIRED, 2)
    errors = []
    text = STRAY_BRACE + '\n[White "b"]\n1. d4 *\n'
    (good,) = parse_records(text, strict=True, on_warning=pytest.fail, on_error=errors.append)
    assert (good.tags["White"], len(errors)) == ("b", 1)


def test_by_default_a_warning_names_the_file_and_the_callers_line(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text(STRAY_BRACE)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        line = sys._getframe().f_lineno + 1
        list(read_records(path))
    (each,) = caught
    assert (each.category, each.filename, each.lineno) == (RecordWarning, __file__, line)
    assert str(each.message).startswith(f"{path}, game 1, line 3, column 7: ")
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", category=RecordWarning, module=__name__)
        assert len(list(read_records(path))) == 1


def test_the_default_filter_hides_no_warning():
    program = f"import amazons\nfor _ in range(3): list(amazons.parse_records({STRAY_BRACE * 2!r}))"
    assert run_python("-c", program).stderr.count("<string>:2: RecordWarning") == 6


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("latin-1", "Zoë"),
        ("utf-8-sig", "Zoë"),
        ("cp1251", "Жук"),
        ("shift_jis", "能"),
        ("utf_16", "Жук"),
        ("utf-32-be", "能"),
    ],
)
def test_pythons_encodings_overrule_the_file(encoding, name):
    text = f"(;GM[18]CA[GBK]PW[{name}];W[djddgd])\n" * 2
    data = io.BytesIO(text.encode(encoding))
    trickle = type("Trickle", (), {"read": lambda _self, _size: data.read(1)})()
    for reader in [parse_records(text.encode(encoding), encoding), read_records(trickle, encoding)]:
        assert [record.tags["White"] for record in reader] == [name, name]


def test_text_is_not_decoded_again():
    text = "(;GM[18]CA[GBK]PW[Zoë Жук];W[djddgd])"
    file = io.StringIO(text)
    for reader in [parse_records(text), parse_records(text, "cp1251"), read_records(file)]:
        assert next(reader).tags["White"] == "Zoë Жук"


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (b'[Event "e"]\n[White "a\xffb"]\n1. e4 *', "utf-8"),
        (b'[Event "e"]\n[White "a\x98b"]\n1. e4 *', "cp1251"),
        ('[Event "e"]\n[White "a\ud800b"]\n1. e4 *'.encode("utf-16", "surrogatepass"), "utf-16"),
        ('[Event "e"]\n[White "a\ud800b"]\n1. e4 *', None),
    ],
)
def test_what_cannot_be_decoded_is_a_warning_on_its_line(data, encoding):
    warned = []
    (record,) = parse_records(data, encoding, on_warning=warned.append)
    assert record.tags["White"] == "a\ufffdb"
    assert [(each.line, each.column, each.reason) for each in warned] == [(2, 10, Reason.LEFT_OUT)]


def test_bad_settings_are_refused_at_once():
    for encoding in ["klingon", "hex", ""]:
        with pytest.raises(amazons.Error, match="unknown encoding"):
            parse_records(b"1. e4", encoding)
    with pytest.raises(TypeError, match="on_warning"):
        parse_records("1. e4", on_warning=[])
    with pytest.raises(amazons.VariantError):
        parse_records("1. e4", variant="go")
    with pytest.raises(amazons.RecordError, match="not in utf-16"):
        next(parse_records("1. e4 *".encode("utf-16-le"), "utf-16"))


def test_epd_is_a_format():
    reader = read_records(CASES / "operations.epd", format="epd")
    assert (len(list(reader)), reader.format) == (2, "epd")
