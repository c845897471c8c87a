# SPDX-License-Identifier: MIT
"""The match runner: its scores, its referee, the sequential test, and resuming."""

import math
import os
import random
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

import amazons
from amazons import Game

DEV = Path(__file__).resolve().parents[2] / "tools/dev"
sys.path.insert(0, str(DEV))
from players import Answer, Player, read_search  # noqa: E402
from referee import PlayedGame, Referee, agreed_result  # noqa: E402
from standings import Sprt, Standings, interval  # noqa: E402

QUICK = ["level=3", "level=2", "--variant=amazons-6x6", "--nodes=100"]


def match(*arguments):
    command = [sys.executable, "-B", DEV / "match.py", *arguments]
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
def test_a_match_drives_a_uci_engine(game, tmp_path):
    command = Path(os.environ["AMAZONS_LIBRARY"]).parents[1] / "tools/amazons/amazons"
    if not command.exists():
        pytest.skip("the command is not built")
    uci = tmp_path / "uci"
    uci.write_text(f"#!/bin/sh\nexec '{command}' uci\n")
    uci.chmod(0o755)
    done = match(f"uci={uci}", "level=1", game, "--games=2", "--nodes=3000")
    assert "+2 =0 -0" in done.stdout, done.stderr
    assert re.findall(r"illegal moves: (\d+)", done.stdout) == ["0", "0"]


def test_the_interval_is_wilsons():
    # Newcombe's worked examples (1998): 81 of 263, and 0 of 20.
    assert interval([1] * 81 + [0] * 182)[1:] == pytest.approx((0.2553, 0.3662), abs=2e-4)
    assert interval([0] * 20)[1:] == pytest.approx((0, 0.1611), abs=1e-4)


def test_repeated_games_count_once():
    standings, record = Standings(), amazons.Record(Game())
    record.tags.update(White="a", Black="b", Result="1-0")
    for _ in range(3):
        standings.add_pair([PlayedGame(record, ([], []))] * 2)
    assert (standings.pairs, standings.repeats) == ([0.5], 4)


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
        assert (f"SPRT from 0 to 50 Elo: {verdict}" in done.stdout, done.returncode) == (
            True,
            status,
        )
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


class FirstMover(Player):
    name = "a player"

    def __init__(self, delay=0):
        self.delay = delay
        self.seconds_a_move = delay / 2 or math.inf

    def begin(self, game, seed):
        pass

    def choose(self, game):
        time.sleep(self.delay)
        return Answer(game.legal_moves[0], None)


def test_overruns_add_up_to_a_loss_on_time():
    played = Referee(margin=0.025).play(Game(), [], [FirstMover(), FirstMover(0.02)], 1)
    assert (played.record.result(), played.record.tags["Termination"]) == ("1-0", "time forfeit")
    assert len(played.times[amazons.BLACK]) <= 3


def test_a_proved_game_is_ended():
    start, players = Game(fen="Q3*q1/******* w"), [FirstMover()] * 2  # three moves against one
    record = Referee(adjudicates=True).play(start, [], players, 1).record
    assert (record.result(), record.tags["Termination"], record.moves) == (
        "1-0",
        "adjudication",
        [],
    )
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
