# SPDX-License-Identifier: MIT
"""Botzone's JSON and Kaggle's replays."""

import gzip
import io
import json
import tracemalloc

import pytest
from support import random_game, record_of

import amazons
from amazons import Reason, parse_records, read_records

KEYS = ["x0", "y0", "x1", "y1", "x2", "y2"]
NO_MOVE = dict.fromkeys(KEYS, -1)
INFRACTION = "rules infraction"
SIZES = {10: "amazons", 8: "amazons-8x8", 6: "amazons-6x6"}


def play(variant="amazons-8x8", plies=4, seed=1):
    return random_game(variant, plies, seed)


def points(move):
    squares = [move.from_square, move.to_square, move.arrow]
    return [(ord(square[0]) - ord("a"), int(square[1:]) - 1) for square in squares]


def coordinates(move):
    return dict(zip(KEYS, (number for point in points(move) for number in point)))


def match_log(game, verdict="TLE", white="elm"):
    """The side to move loses: by the verdict, unless it has no move."""
    log = [{"output": {"command": "request", "content": {"0": NO_MOVE}, "display": {}}}]
    for ply, move in enumerate(map(coordinates, game.history)):
        log.append({str(ply % 2): {"verdict": "OK", "response": move}})
        content = {str(1 - ply % 2): move}
        log.append({"output": {"command": "request", "content": content, "display": dict(move)}})
    loser = int(game.turn)
    if game.count_moves():
        log.append({str(loser): {"verdict": verdict}})
        log.append({"output": {"display": {"err": f"INVALID_INPUT_VERDICT_{verdict}"}}})
    log[-1]["output"] |= {"command": "finish", "content": {str(loser): 0, str(1 - loser): 2}}
    log[-1]["output"]["display"]["winner"] = 1 - loser
    players = [{"type": "bot", "bot": white}, {"type": "human", "user": "fir"}]
    return {"players": players, "log": log}


def replay(game, rewards=(1, -1), top_first=False, cut=0, **configuration):
    size = game.width
    actions = [
        size * (rank if top_first else size - 1 - rank) + file
        for move in game.history
        for file, rank in points(move)
    ]
    steps = [[{"info": {}}, {"info": {}}] for _ in range(1 + len(actions) - cut)]
    for index, step in enumerate(steps[1:]):
        step[index // 3 % 2]["info"] = {"actionApplied": actions[index]}
    return {
        "configuration": {"openSpielGameName": "amazons", **configuration},
        "steps": steps,
        "rewards": list(rewards),
        "info": {"TeamNames": ["elm", "fir"]},
    }


def read(text, **settings):
    """Return the records, the errors and the warnings."""
    errors, warned = [], []
    text = json.dumps(text) if isinstance(text, dict) else text
    found = list(parse_records(text, on_error=errors.append, on_warning=warned.append, **settings))
    return found, errors, warned


def only_record(value, **settings):
    return record_of(json.dumps(value), strict=True, **settings)


GAMES = [play(seed=seed) for seed in range(3)]
LOGS = [match_log(game, white="Zoë") for game in GAMES]
LINES = "".join(json.dumps(log, ensure_ascii=False) + "\n" for log in LOGS)
PRETTY = "".join(json.dumps(log, indent=2) + "\n" for log in LOGS)


@pytest.mark.parametrize(
    "data",
    [
        LINES,
        LINES.encode("utf-8-sig"),
        LINES.encode("utf-8-sig").replace(b"\n", b"\n\xef\xbb\xbf"),
        LINES.encode("utf-16"),
        ("\ufeff" + LINES).encode("utf-16-be"),
        LINES.encode("utf-32"),
        "\n \n" + LINES.replace("\n", "\r\n\r\n"),
        LINES.replace("\n", "\r"),
        LINES.replace("\n", ""),
        PRETTY,
        json.dumps(LOGS),
        json.dumps(LOGS, indent="\t", sort_keys=True),
        "[\n" + ",\n".join(LINES.splitlines()) + "\n]\n",
    ],
    ids=range(13),
)
def test_logs_however_they_are_saved(data):
    reader = parse_records(data)
    found = [(record.moves, record.tags["White"]) for record in reader]
    assert found == [(game.history, "Zoë") for game in GAMES]
    assert reader.format == "botzone-json"


def test_a_file_that_cannot_seek():
    packed = io.BytesIO(gzip.compress(LINES.encode()))
    pipe = type("Pipe", (), {"read": lambda _self, size: packed.read(size)})()
    with gzip.open(pipe) as unpacked:
        assert len(list(read_records(unpacked))) == 3


def test_encodings():
    assert next(parse_records(LINES.encode("cp1252"), "cp1252")).tags["White"] == "Zoë"
    found, errors, warned = read(LINES.encode("cp1252"))
    assert (found[0].tags["White"], errors) == ("Zo\ufffd", [])
    column = LINES.index("ë") + 1
    assert [(each.line, each.column) for each in warned] == [(1, column), (2, column), (3, column)]
    assert "name the encoding" in warned[0].message
    pretty = json.dumps(LOGS[0], indent=1, ensure_ascii=False)
    assert [each.line for each in read(pretty.encode("cp1252"))[2]] == [5]
    assert read(LINES.encode("utf-16-be"), format="botzone-json")[0] == []


def test_the_format_can_be_set():
    for format in ["botzone", "botzone-json"]:
        assert len(list(parse_records(LINES, format=format))) == 3
    with pytest.raises(amazons.RecordError, match="botzone-json, and not kaggle"):
        next(parse_records(LINES, format="kaggle"))
    with pytest.raises(amazons.VariantError, match="not of chess"):
        next(parse_records(LINES, variant="chess"))


@pytest.mark.parametrize(("verdict", "termination"), [("TLE", "time forfeit"), ("RE", INFRACTION)])
def test_a_forfeit(verdict, termination):
    assert dict(only_record(match_log(play(plies=3), verdict)).tags) == {
        "White": "elm",
        "Black": "fir",
        "Result": "1-0",
        "Variant": "amazons-8x8",
        "Termination": termination,
        "TerminationDetails": f"INVALID_INPUT_VERDICT_{verdict}",
    }


def test_a_move_that_the_judge_refused_is_not_played():
    log = match_log(play(plies=3))
    log["log"][-2] = {"1": {"verdict": "OK", "response": coordinates(play().history[3])}}
    log["log"][-1]["output"]["display"]["err"] = "INVALIDMOVE"
    assert only_record(log).moves == play(plies=3).history


@pytest.mark.parametrize("variant", ["amazons-8x8", "amazons"])
def test_a_whole_match(variant):
    game = play(variant, plies=100)
    record = only_record(match_log(game))
    assert (record.variant, record.moves, record.result()) == (variant, game.history, game.result())
    assert record.variant_guessed == (variant == "amazons")
    assert "Termination" not in record.tags


@pytest.mark.parametrize("plies", [0, 1, 2, 5])
def test_a_bots_input(plies):
    game = play(plies=plies)
    moves = [NO_MOVE] * (1 - plies % 2) + list(map(coordinates, game.history))
    record = only_record({"requests": moves[::2], "responses": moves[1::2], "data": ""})
    assert (record.variant, record.moves, record.result()) == ("amazons-8x8", game.history, "*")


def test_doubts_about_a_log_are_warnings():
    stopped, disputed, altered = (match_log(play()) for _ in range(3))
    del stopped["log"][-1]
    disputed["log"][-1]["output"]["display"]["winner"] = 0
    altered["log"][1]["0"]["response"]["x2"] += 1
    for log, words in [(stopped, "stops before"), (disputed, "winner"), (altered, "another move")]:
        (record,), errors, (warning,) = read(log)
        assert (record.moves, errors, words in warning.message) == (play().history, [], True)
        found, (error,), warned = read(log, strict=True)
        assert (found, warned, error.message, error.line) == ([], [], warning.message, 1)
        assert (error.reason, error.record.moves) == (warning.reason, record.moves)


def test_a_move_that_is_lost_before_a_forfeit_is_told():
    log = match_log(play())
    del log["log"][-3:-1]
    (record,), _, (warning,) = read(log)
    assert (len(record.moves), "a move may be lost" in warning.message) == (3, True)


GOOD = json.dumps(LOGS[1])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (GOOD[:500], "cut off"),
        (GOOD[: GOOD.index('"log"') + 8], "cut off"),
        (GOOD[505:], "expecting a game"),
        (GOOD.replace('"log":', '"log"'), "expecting ':'"),
        ("null", "expecting a game"),
        ('{"a":' * 20_000, "nests too deeply"),
        ('{"name": "x", "moves": []}', "its keys are ['name', 'moves']"),
        ('{"log": ["started"]}', "log[0] lacks a move of Amazons"),
        (GOOD.replace("x2", "z"), "log[0] lacks a move of Amazons"),
        ('{"requests": [{"x": -1, "y": -1}], "responses": []}', "requests[0] lacks a move of"),
        (json.dumps({"requests": [NO_MOVE] * 3, "responses": []}), "3 requests"),
        (json.dumps({"log": LOGS[1]["log"][:7] + LOGS[1]["log"][9:]}), "log[7] is out of turn"),
        (GOOD.replace('"x2": ', '"x2": 9, "was": '), "White's move 1"),
        (GOOD.replace('"x0": 2', '"x0": 18').replace('"x0": 5', '"x0": 15'), "three squares"),
        (GOOD.replace('"y2": ', '"y2": true, "was": '), "holds True"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_costs_only_itself(line, words):
    found, errors, _ = read(f"{json.dumps(LOGS[0])}\n{line}\n{line}\n{json.dumps(LOGS[2])}\n")
    assert [record.moves for record in found] == [GAMES[0].history, GAMES[2].history]
    assert [(error.game_number, error.line) for error in errors] == [(2, 2), (3, 3)]
    assert words in errors[0].message


def test_a_bad_first_line_costs_only_itself():
    found, (error,), _ = read(LINES[500:])
    assert (len(found), error.line) == (2, 1)


def test_json_in_a_comment_of_pgn_stays_a_comment():
    assert record_of('1. e4\n{"depth": 9} e5 *').root.next.comment == '"depth": 9'


@pytest.mark.parametrize(
    "text", [PRETTY, json.dumps(LOGS, indent=2), json.dumps(LOGS)], ids=range(3)
)
def test_a_fault_ends_a_file_that_has_not_a_game_a_line(text):
    at = text.index('"log"', len(text) // 3)
    found, (error,), _ = read(text[:at] + text[at + 1 :])
    assert [record.moves for record in found] == [GAMES[0].history]
    assert ("later lines were not read" in error.message) == ("\n" in text)
    assert (error.line, error.column) == (text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))


def test_an_array_that_is_cut_off_anywhere_is_told():
    text = json.dumps([match_log(play(plies=0))] * 2)
    for length in range(20, len(text)):
        assert len(read(text[:length])[1]) == 1, length


def test_a_bad_game_in_an_array_is_placed_and_keeps_its_sound_moves():
    bad = match_log(GAMES[1])
    del bad["log"][6]["output"]["display"]["y1"]
    first = json.dumps(LOGS[0], indent=1)
    found, (error,), _ = read(f"[{first},\n  {json.dumps(bad)},\n{first}]")
    assert (len(found), error.game_number) == (2, 2)
    assert (error.line, error.column) == (first.count("\n") + 2, 3)
    assert (error.record.moves, error.record.tags["White"]) == (GAMES[1].history[:2], "elm")


def test_memory_does_not_grow_with_the_lines():
    line = (json.dumps({**LOGS[0], "debug": "x" * 50_000}) + "\n").encode()
    lines = iter([line] * 400)
    tracemalloc.start()
    count = sum(1 for _ in read_records(type("Log", (), {"read": lambda *_: next(lines, b"")})()))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (count, peak < 400 * len(line) / 5) == (400, True)


@pytest.mark.parametrize(("size", "top_first"), [(10, False), (8, False), (6, False), (6, True)])
def test_a_replay_on_each_board(size, top_first):
    game = play(SIZES[size], plies=100)
    rewards = (1.0, -1.0) if game.result() == "1-0" else (-1.0, 1.0)
    for configuration, guessed in [
        ({}, size != 10),
        ({"openSpielGameParameters": {"board_size": size}}, False),
        ({"openSpielGameString": f"amazons(board_size={size})"}, False),
    ]:
        record = only_record(replay(game, rewards, top_first, **configuration))
        assert (record.variant, record.variant_guessed) == (SIZES[size], guessed)
        assert (record.moves, record.result()) == (game.history, game.result())
        assert (record.tags["White"], record.tags["Black"]) == ("elm", "fir")


def test_a_replay_that_starts_from_an_opening():
    value = replay(play("amazons"))
    opening = [step[0]["info"]["actionApplied"] for step in value["steps"][1:4]]
    del value["steps"][1:4]
    value["configuration"]["initialActions"] = opening
    assert only_record(value, format="kaggle").moves == play("amazons").history


@pytest.mark.parametrize("cut", [1, 2])
def test_a_turn_that_is_cut_off_is_a_warning(cut):
    (record,), _, (warning,) = read(replay(play("amazons"), cut=cut))
    assert (record.moves, warning.reason) == (play("amazons", 3).history, Reason.LEFT_OUT)
    assert f"turn 4 stops after {3 - cut}" in warning.message


@pytest.mark.parametrize(
    ("entry", "rewards", "result", "termination"),
    [
        ({"status": "TIMEOUT"}, [None, 1], "0-1", "time forfeit"),
        ({"action": {"status": "No move; forfeiting."}}, [-1, 1], "0-1", INFRACTION),
        ({"status": "ERROR"}, [None, None], "*", INFRACTION),
        ({"info": {"actionSubmitted": 7, "actionApplied": None}}, [-1, 1], "0-1", INFRACTION),
    ],
)
def test_a_forfeit_in_a_replay(entry, rewards, result, termination):
    value = replay(play("amazons"), rewards)
    value["steps"].append([entry, {"status": "DONE"}])
    record = only_record(value)
    assert (record.result(), record.tags["Termination"]) == (result, termination)


def test_doubts_about_a_replay_are_warnings():
    game = play("amazons", plies=100)
    wrong = (-1, 1) if game.result() == "1-0" else (1, -1)
    longer = replay(play("amazons")) | {"info": {"actionHistory": ["93"] * 15}}
    for value, words in [
        (replay(game, wrong), "on the board"),
        (longer, "actionHistory"),
        (replay(game, (None, -1)), "give no result"),
    ]:
        (_,), _, (warning,) = read(value)
        assert words in warning.message


def test_bad_replays_are_refused():
    game = play("amazons")
    lost, outside = replay(game), replay(game)
    del lost["steps"][5]
    outside["steps"][4][1]["info"]["actionApplied"] = 100
    for value, words in [
        (replay(game) | {"steps": [[{"action": 93}, {}]] * 6}, "no step"),
        (replay(game, openSpielGameName="go"), "replay of 'go'"),
        ({"name": "connectx", "configuration": {}, "steps": []}, "replay of 'connectx'"),
        (replay(game, openSpielGameParameters={"board_size": 7}), "not 7"),
        (replay(game, openSpielGameParameters={"board_size": 8}), "White's move 1"),
        (lost, "out of turn in steps[6]"),
        (outside, "Black's move 1"),
    ]:
        found, (error,), _ = read(value)
        assert (found, error.line) == ([], 1)
        assert words in error.message


def members(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], (dict, list)):
            yield from members(value[key])


@pytest.mark.parametrize("make", [match_log, replay])
def test_any_member_of_the_wrong_kind_is_harmless_or_told(make):
    game = play(plies=2)
    value = json.loads(json.dumps(make(game)))
    for parent, key in list(members(value)):
        kept = parent[key]
        for parent[key] in [None, "\0", 0.5, [], [[]], {}]:
            found, errors, warned = read(value)
            assert errors or warned or found[0].moves == game.history, (key, parent[key])
        parent[key] = kept
