# SPDX-License-Identifier: MIT
"""The referees of the contest sites, on shell scripts that are plainly right, late or wrong."""

import json
import os
from pathlib import Path

import pytest
from test_match import match

import amazons
from amazons import Game
from amazons._match.command import SITES
from amazons._match.players import Fault, Forfeit, make_player

KEEP_RUNNING = "echo '>>>BOTZONE_REQUEST_KEEP_RUNNING<<<'"
NO_MOVE = "-1 -1 -1 -1 -1 -1"
FIRST, REPLY, SECOND = "2 0 2 4 5 4", "5 7 5 5 5 7", "0 2 0 3 0 2"


def as_object(move):
    return dict(zip(["x0", "y0", "x1", "y1", "x2", "y2"], map(int, move.split())))


def echo_json(move, **more):
    return f"echo '{json.dumps({'response': as_object(move), **more})}'"


def after(*moves):
    game = Game("amazons-8x8")
    for move in moves:
        game.apply(move)
    return game


@pytest.fixture
def script(tmp_path, monkeypatch):
    """Writes the program `bot` in an empty working folder."""
    monkeypatch.chdir(tmp_path)

    def write(text):
        Path("bot").write_text(f"#!/bin/sh\n{text}\n")
        Path("bot").chmod(0o755)

    return write


@pytest.fixture
def bot(script):
    """Makes a player of a script, with ample time unless the options say otherwise."""
    made = []

    def make(site, text, options=""):
        script(text)
        made.append(make_player(f"bot=bot,seconds=60{options}", {}, SITES[site]))
        return made[-1]

    yield make
    for player in made:
        player.end_pair()


def heard():
    return Path("heard").read_text()


def forfeit(player, game):
    with pytest.raises(Forfeit) as caught:
        player.choose(game)
    return caught.value


@pytest.mark.parametrize(("site", "first", "later"), [("botzone", 2, 1), ("codingame", 1, 0.1)])
def test_a_bot_has_the_sites_time_and_not_the_matchs(script, site, first, later):
    script("")
    player = make_player("bot=bot", {"seconds": 7}, SITES[site])
    assert (player.allowance(first_turn=True), player.allowance(first_turn=False)) == (first, later)


def test_botzone_restarts_a_bot_with_the_game_and_its_data(bot, script):
    player = bot("botzone", f"head -n 1 >heard; {echo_json(FIRST, data='d', globaldata='g')}")
    assert str(player.choose(after()).move) == "c1-c5/f5"
    assert json.loads(heard())["requests"] == [as_object(NO_MOVE)]

    script(f"head -n 1 >heard; {echo_json(SECOND, data='e')}")
    player.choose(after(FIRST, REPLY))
    told = json.loads(heard())
    assert told["requests"] == [as_object(NO_MOVE), as_object(REPLY)]
    assert (told["responses"], told["data"], told["globaldata"]) == ([as_object(FIRST)], "d", "g")

    script(f"head -n 1 >heard; {echo_json(REPLY)}")
    player.begin(after(), 0)
    player.choose(after(FIRST))
    told = json.loads(heard())
    assert (told["requests"], told["data"], told["globaldata"]) == ([as_object(FIRST)], "", "g")


def test_botzones_simple_input_can_be_read_to_its_end(bot, script):
    answer = f"cat >heard; printf '{FIRST}\\ndebug\\nd\\ng\\nh'"
    player = bot("botzone", answer, ",input=simple,keep-running=no")
    player.choose(after())
    assert heard() == f"1\n{NO_MOVE}\n\n\n"
    script(f"cat >heard; echo {SECOND}")
    player.choose(after(FIRST, REPLY))
    assert heard() == f"2\n{NO_MOVE}\n{FIRST}\n{REPLY}\nd\ng\nh\n"


def test_botzone_stops_a_bot_that_keeps_running_and_sends_only_the_request(bot):
    # Builtins only: a shell whose child is stopped inside vfork() never reports its own stop.
    listen = 'read -r request; echo "$request" >heard'
    turns = [echo_json(FIRST), KEEP_RUNNING, listen, echo_json(SECOND), KEEP_RUNNING]
    player = bot("botzone", "\n".join(["read -r input", "echo $$ >pid", *turns, "sleep 60"]))
    player.choose(after())
    pid = int(Path("pid").read_text())
    assert os.WIFSTOPPED(os.waitpid(pid, os.WUNTRACED)[1])
    player.choose(after(FIRST, REPLY))
    assert json.loads(heard()) == as_object(REPLY)
    player.begin(after(), 0)
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_codingame_shows_the_board_from_the_top_to_one_process(bot):
    turn = "head -n {} >>heard; echo {}".format
    player = bot("codingame", f"{turn(12, 'a1a2a1 msg hello')}; {turn(11, 'h8h7h8')}")
    game = Game(
        "amazons-8x8", "*******q/*******1/********/********/********/********/1*******/Q*******"
    )
    player.begin(game, 0)
    game.apply(player.choose(game).move)
    player.begin(game, 0)
    assert str(player.choose(game).move) == "h8-h7/h8"
    top = ["-------b", "-------.", *["--------"] * 4]
    assert heard().splitlines() == [
        *["8", "w", *top, ".-------", "w-------", "null", "1"],
        *["b", *top, "w-------", "--------", "a1a2a1", "1"],
    ]


@pytest.mark.parametrize(
    ("site", "text", "options", "fault", "cause"),
    [
        ("codingame", "sleep 60", ",seconds=0.002", Fault.LATE, "within 20 ms"),
        ("codingame", "echo c1c8c7", "", Fault.ILLEGAL, "c8"),
        ("codingame", "echo c1c9c7", "", Fault.ILLEGAL, "c1c9c7"),
        ("codingame", "echo c1-c5/f5", "", Fault.UNREADABLE, "not a move like"),
        ("codingame", r"printf '\377\n'", "", Fault.UNREADABLE, "not a move like"),
        ("codingame", "", "", Fault.UNREADABLE, "without an answer"),
        ("codingame", "kill -KILL $$", "", Fault.UNREADABLE, "signal 9"),
        ("botzone", "sleep 60", ",seconds=0.01", Fault.LATE, "within 20 ms"),
        ("botzone", f"{echo_json(FIRST)}; sleep 60", ",seconds=0.01", Fault.LATE, "within 20 ms"),
        ("botzone", f"{echo_json(FIRST)}; exit 3", "", Fault.UNREADABLE, "status 3"),
        ("botzone", echo_json(REPLY), "", Fault.ILLEGAL, REPLY),
        ("botzone", echo_json(NO_MOVE), "", Fault.ILLEGAL, "off the board"),
        ("botzone", echo_json("2 0 2 4"), "", Fault.UNREADABLE, "without the integers"),
        ("botzone", f"echo {FIRST}", "", Fault.UNREADABLE, "input=simple"),
        ("botzone", echo_json(FIRST), ",input=simple", Fault.UNREADABLE, "six integers"),
        ("botzone", KEEP_RUNNING, "", Fault.UNREADABLE, "without an answer"),
        ("botzone", "exec cat /dev/zero", "", Fault.UNREADABLE, "more than 1 MiB"),
    ],
)
def test_each_fault_forfeits_with_its_cause(bot, site, text, options, fault, cause):
    lost = forfeit(bot(site, text, options), after())
    assert lost.fault == fault
    assert cause in str(lost)


def test_only_the_first_turn_is_longer(bot):
    player = bot("botzone", "sleep 60", ",seconds=0.01")
    assert "within 20 ms" in str(forfeit(player, after(FIRST)))
    assert "within 10 ms" in str(forfeit(player, after(FIRST, REPLY)))

    player = bot("codingame", "echo c1c5f5; sleep 60")
    player.choose(after())
    player.seconds = 0.01
    assert "within 10 ms" in str(forfeit(player, after(FIRST, REPLY)))


def test_a_match_explains_and_counts_each_forfeit(script):
    script("seq 100 >&2; echo a1a1a1")
    done = match("--site=codingame", "bot=bot,seconds=60", "level=1", "--games=4", "--pgn=a.pgn")
    assert "illegal moves: 4; losses on time: 0; unreadable or missing answers: 0" in done.stdout
    assert "Game 4: bot, seconds 60 forfeits: it answered 'a1a1a1'" in done.stderr
    assert "    99\n    100\n" in done.stderr and "    1\n" not in done.stderr
    starts = [record.tags["FEN"] for record in amazons.read_records("a.pgn")]
    assert starts[0] == starts[1] != starts[2] == starts[3]

    script("sleep 60")
    done = match("--site=botzone", "level=1", "bot=bot,seconds=0.005", "--games=4")
    assert "+4 =0 -0" in done.stdout and "Game 1: bot, seconds 0.005 loses on time" in done.stderr
    assert "illegal moves: 0; losses on time: 4;" in done.stdout.splitlines()[-1]


@pytest.mark.parametrize(
    ("description", "site", "cause"),
    [
        ("bot=bot", None, "with --site"),
        ("bot=./nowhere", "botzone", "no program"),
        (f"bot={Path(__file__).resolve()}", "botzone", "not its source"),
        ("bot=bot,input=xml", "botzone", "input=json.simple"),
        ("bot=bot,input=simple", "codingame", "cannot have"),
        ("bot=bot,nodes=5", "codingame", "only limit"),
    ],
)
def test_a_wrong_player_is_refused(script, description, site, cause):
    script("")
    with pytest.raises(amazons.Error, match=cause):
        make_player(description, {}, SITES.get(site))
