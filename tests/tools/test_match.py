# SPDX-License-Identifier: MIT
"""The match runner: its scores, its referee, the sequential test, and resuming."""

import itertools
import math
import os
import random
import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

import amazons
from amazons import Engine, Game
from amazons._match.pairing import Pairing, Sprt, wilson_interval
from amazons._match.players import player_of, read_search
from amazons._match.referee import PlayedGame, Referee, agreed_result

COMMAND = Path(os.environ["AMAZONS_LIBRARY"]).parents[1] / "tools/amazons/amazons"
QUICK = ["level=3", "level=2", "--variant=amazons-6x6", "--nodes=100"]


def match(*arguments):
    command = [sys.executable, "-B", "-m", "amazons._match.command", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_match_pairs_its_openings_and_scores_its_games(tmp_path):
    pgn = tmp_path / "games.pgn"
    done = match("level=2", "level=1", "--variant=amazons-6x6", "--games=20", "--pgn", pgn)
    games = list(amazons.read_records(pgn))
    assert all(a.moves[:2] == b.moves[:2] for a, b in zip(games[::2], games[1::2]))
    winners = [game.tags["White" if game.game().result() == "1-0" else "Black"] for game in games]
    wins = winners.count("libamazons level 2")
    assert f"+{wins} =0 -{20 - wins}: {wins / 20:.1%} (" in done.stdout
    assert "is no player" in match("level=1", "nobody").stderr


@pytest.mark.parametrize("game", ["--variant=amazons", "--armies"])
def test_a_match_drives_a_uci_engine(game):
    if not COMMAND.exists():
        pytest.skip("the command is not built")
    done = match(f"uci='{COMMAND}' uci", "level=1", game, "--games=2", "--nodes=3000")
    assert "+2 =0 -0" in done.stdout, done.stderr
    assert re.findall(r"illegal moves: (\d+)", done.stdout) == ["0", "0"]


def test_the_interval_is_wilsons():
    # Newcombe's worked examples (1998): 81 of 263, and 0 of 20.
    assert wilson_interval([1] * 81 + [0] * 182)[1:] == pytest.approx((0.2553, 0.3662), abs=2e-4)
    assert wilson_interval([0] * 20)[1:] == pytest.approx((0, 0.1611), abs=1e-4)


def test_repeated_games_count_once():
    pairing, record = Pairing(), amazons.Record(Game())
    record.tags.update(White="a", Black="b", Result="1-0")
    for _ in range(3):
        pairing.add_pair([PlayedGame(record, ([], []))] * 2)
    assert (pairing.pairs, pairing.repeats) == ([0.5], 4)


def run_sprt(sprt, chance, rng):
    pairs = []
    while sprt.verdict(pairs) == "undecided":
        pairs.append(((rng.random() < chance) + (rng.random() < chance)) / 2)
    return sprt.verdict(pairs)


def test_the_sequential_test_errs_about_one_time_in_twenty():
    sprt, rng = Sprt(0, 100), random.Random(1)
    for chance, error in [(0.5, "passed"), (0.64, "failed")]:  # 100 Elo is 64%
        verdicts = [run_sprt(sprt, chance, rng) for _ in range(400)]
        assert 4 <= verdicts.count(error) <= 28


def test_a_sequential_match_stops_with_its_verdict():
    for players, verdict, status in [("61", "passed", 0), ("16", "failed", 1)]:
        done = match(*(f"level={level}" for level in players), *QUICK[2:], "--sprt", "0", "50")
        assert f"SPRT from 0 to 50 Elo: {verdict}" in done.stdout
        assert done.returncode == status
        assert int(re.search(r"(\d+) games", done.stdout)[1]) < 60
    done = match(*QUICK, "--sprt", "0", "5", "--games=2")
    assert ("undecided" in done.stdout, done.returncode) == (True, 1)
    assert "LOW less than HIGH" in match(*QUICK, "--sprt", "5", "0").stderr


def test_a_resumed_match_is_the_same_as_a_whole_one(tmp_path):
    whole, parts = tmp_path / "whole.pgn", tmp_path / "parts.pgn"
    expected = match(*QUICK, "--games=8", "--pgn", whole).stdout.splitlines()[:3]
    for games in [4, 8, 8]:
        done = match(*QUICK, f"--games={games}", "--pgn", parts, "--resume")
    assert done.stdout.splitlines()[:3] == expected
    assert parts.read_text() == whole.read_text()


def test_only_the_same_match_is_resumed(tmp_path):
    pgn = tmp_path / "games.pgn"
    match(*QUICK, "--games=2", "--pgn", pgn)
    pair = pgn.read_text()
    for text, flags, cause in [
        (pair, ["--seed=2"], "game 1 is of .*seed 1.*not of .*seed 2"),
        (pair + pair, [], "game 3 is not round 2.1"),
        (pair[: pair.rindex("[Event")], [], "cut short"),
        (pair[: pair.rindex(" 3.")], [], "game 2, line .*no result"),
    ]:
        pgn.write_text(text)
        assert re.search(cause, match(*QUICK, *flags, "--pgn", pgn, "--resume").stderr)
        assert pgn.read_text() == text


def first_move(game):
    return game.legal_moves[0]


def test_overruns_add_up_to_a_loss_on_time():
    slow = player_of("slow", lambda game: time.sleep(0.02) or first_move(game), {})
    slow.seconds_a_move = 0.01
    played = Referee(margin=0.025).play(Game(), [], [player_of("quick", first_move, {}), slow], 1)
    assert (played.record.result(), played.record.tags["Termination"]) == ("1-0", "time forfeit")
    assert len(played.times[amazons.BLACK]) <= 3


def test_a_proved_game_is_ended():
    start = Game(fen="Q3*q1/******* w")  # three moves against one
    players = [player_of("a player", first_move, {})] * 2
    record = Referee(adjudicates=True).play(start, [], players, 1).record
    assert (record.result(), record.tags["Termination"]) == ("1-0", "adjudication")
    assert record.moves == []
    assert Referee().play(start, [], players, 1).record.moves


def test_chess_is_ended_only_where_the_scores_agree():
    assert agreed_result([0, 500, 600, 500, 31990], 20) == "1-0"
    assert agreed_result([-700] * 4, 20) == "0-1"
    assert agreed_result([0] * 10, 80) == "1/2-1/2"
    for scores in [[700] * 3, [700, 0] * 2, [700, math.nan] * 2, [0] * 9, [0, math.nan] * 5]:
        assert agreed_result(scores, 80) is None
    assert agreed_result([0] * 10, 79) is None


def test_a_mate_score_of_uci_counts_plies():
    for moves, score in [(1, 31999), (-2, -31996)]:
        assert read_search(f"info score mate {moves}\nbestmove a1a2").score == score


# It knows nothing of UCI_Variant, as a first bot would not.
BOT = """
import sys, amazons
for words in map(str.split, sys.stdin):
    if words[0] == "position":
        end = words.index("moves")
        game = amazons.Game(fen=" ".join(words[2:end]))
        for move in words[end + 1 :]:
            game.apply(move)
    if words[0] == "go":
        print("bestmove", game.format(game.legal_moves[int(sys.argv[1])], "uci"))
    print({"uci": "uciok", "isready": "readyok"}.get(words[0], ""), flush=True)
"""


def test_every_two_players_meet_from_the_same_fresh_openings(tmp_path):
    (tmp_path / "my bot.py").write_text(BOT)
    bot = f"'{sys.executable}' '{tmp_path}/my bot.py' -1"
    players, heard = {"engine": Engine(4), "function": first_move, "bot": bot}, []
    table = amazons.match(
        players, "amazons-6x6", 10, nodes=300, progress=lambda now: heard.append(len(now.games))
    )
    assert heard == list(range(2, 31, 2))
    seats = Counter((game.tags["White"], game.tags["Black"]) for game in table.games)
    assert seats == dict.fromkeys(itertools.permutations(players, 2), 5)
    assert list(Counter(tuple(game.moves[:2]) for game in table.games).values()) == [6] * 5
    winners = [game.tags["White" if game.game().turn else "Black"] for game in table.games]
    assert [table.score(name) for name in players] == [winners.count(n) / 20 for n in players]
    assert table.score("bot", against="function") == 1 - table.score("function", "bot")
    assert re.fullmatch(r"engine +20 .* 0", str(table).splitlines()[1])


def test_a_seed_gives_the_same_games_on_any_jobs():
    def games(seed, jobs):
        players = {"one": Engine(1), "two": Engine(2, seed=5)}
        table = amazons.match(players, "amazons-6x6", 8, seed, nodes=100, jobs=jobs)
        return [game.dumps("pgn") for game in table.games]

    assert games(1, 1) == games(1, 2) != games(2, 1)


def test_the_command_gives_a_table_for_three():
    done = match("level=1", *QUICK, "--games=2")
    assert sorted(re.findall(r"(?m)^level=(\d) +4 ", done.stdout)) == ["1", "2", "3"]
    assert "for two players" in match("level=1", *QUICK, "--sprt", "0", "5").stderr


def table_of(names, first_players_wins):
    """Each pairing plays 200 games."""
    table, moves = amazons.Standings(names), Game().legal_moves
    for number, wins in itertools.product(range(100), first_players_wins):
        records = [amazons.Record(Game()), amazons.Record(Game())]
        for record, result in zip(records, ["1-0", "0-1"][:: 1 if number < wins else -1]):
            record.end.add(moves[number])
            record.tags.update(White="", Black="", Result=result)
        table._add_pair([PlayedGame(record, ([], [])) for record in records])
    return table


def test_ratings_are_those_of_the_odds():
    table = table_of("abc", [75, 90, 75])  # odds of 3, 9 and 3
    step = 400 * math.log10(3)
    assert [table.elo(name) for name in "abc"] == pytest.approx([2 * step, step, 0])
    table = table_of("ab", [81])
    odds = [score / (1 - score) for score in wilson_interval([1] * 81 + [0] * 19)[1:]]
    assert table.interval("a") == pytest.approx([400 * math.log10(each) for each in odds])
    table = table_of("ab", [100])
    assert table.interval("a")[0] < table.elo("a") < table.interval("a")[1] == math.inf


def test_a_function_forfeits_by_an_illegal_move_and_its_errors_are_raised():
    def rate(function):
        return amazons.match({"mine": function, "other": first_move}, "amazons-6x6", 2)

    table = rate(lambda game: "a1-a1/a1")
    assert (table.score("mine"), str(table).split()[-1]) == (0, "2")
    with pytest.raises(ZeroDivisionError):
        rate(lambda game: 1 // 0)
    with pytest.raises(TypeError, match="'mine' must return a move, not NoneType"):
        rate(lambda game: None)


@pytest.mark.parametrize(
    ("second", "settings", "cause"),
    [
        (first_move, {"games": 3}, "games must be even"),
        (first_move, {"seconds": 0}, "seconds must be more than 0"),
        (5, {}, "must be an Engine, a function or a command"),
        ("no-such-program --fast", {}, "cannot run no-such-program"),
        ([sys.executable, "-c", ""], {}, "ended before it answered 'uci'"),
    ],
)
def test_a_match_that_cannot_be_played_says_why(second, settings, cause):
    with pytest.raises((amazons.Error, TypeError), match=cause):
        amazons.match({"first": Engine(1), "second": second}, **settings)
