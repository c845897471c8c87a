# SPDX-License-Identifier: MIT
"""The contest bots, on positions so late in the game that they answer at once."""

import os
import subprocess
from pathlib import Path

import pytest

from amazons import Game
from amazons._match.sites import BOTZONE_NO_MOVE as NO_MOVE
from amazons._match.sites import KEEP_RUNNING, JsonProtocol, Saved, SimpleProtocol, botzone_history

PROGRAMS = Path(os.environ["AMAZONS_LIBRARY"]).parents[1] / "examples/contests"

# Black has one move in the corner, h8-h7/h8. White must shut d1 in and still keep a move.
TOP = ["-------b", "-------.", *["--------"] * 5]
WHITES_TURN = ["w", *TOP, "w..b----", "null", "4"]
WHITES_WINS = ["a1b1c1", "a1c1a1"]
BLACKS_TURN = ["b", *TOP, "w-------", "a2a1a2", "1"]
SAVINGS = {
    "clean": lambda lines: "\n".join(lines) + "\n",
    "untidy": lambda lines: " \r\n".join(lines),
    "blank end": lambda lines: "\n".join(lines) + "\n\n",
}
# Botzone's six digits for each move. Few moves are left after these, but any line has three more.
LATE_GAME = (
    "022433 753113 247475 052305 727061 574725 200004 274527 002272 454140 225242 312030 746444 "
    "200203 525735 473656 576676 416354 504121 230112 413141 637463 644664 360636 667737 746555 "
    "705052 061615 464546 657473 313222 161706 505160 746567 452345 172616 233423 021100 776677 "
    "112031 516253 011102 627170 110110 324332 657465 665766 201120 716271 261707"
)
each_protocol = pytest.mark.parametrize("protocol", [JsonProtocol(), SimpleProtocol()])
each_saving = pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
each_codingame_bot = pytest.mark.parametrize("name", ["codingame", "tree_search"])


def program(name):
    if not (PROGRAMS / name).exists():
        pytest.skip(f"{name} is not built")
    return PROGRAMS / name


def run(name, text):
    return subprocess.run([program(name)], input=text, capture_output=True, text=True, check=False)


def check_refusal(name, lines, number, cause):
    done = run(name, "".join(f"{line}\n" for line in lines))
    assert done.returncode == 1
    assert done.stderr.startswith(f"line {number}: ") and cause in done.stderr


@each_codingame_bot
@each_saving
def test_a_codingame_bot_plays_either_colour(name, save):
    done = run(name, save(["8", *WHITES_TURN, *BLACKS_TURN]))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout in [f"{win}\nh8h7h8\n" for win in WHITES_WINS]


@each_codingame_bot
@pytest.mark.parametrize(
    ("lines", "number", "cause"),
    [
        ([], 1, "size"),
        (["eight"], 1, "size"),
        (["11"], 1, "size"),
        (["8", "white"], 2, "colour"),
        (["8", "w", "-------"], 3, "row"),
        (["8", "w", "--------", "---x----"], 4, "row"),
        (["8", *WHITES_TURN[:-2]], 11, "last move"),
        (["8", *WHITES_TURN[:-1], "many"], 12, "number"),
        (["8", *BLACKS_TURN, "b"], 14, "row"),
    ],
)
def test_a_codingame_bot_names_the_line_that_it_cannot_read(name, lines, number, cause):
    check_refusal(name, lines, number, cause)


def late_game(protocol):
    """Return the game, and the bot's first input."""
    game = Game("amazons-8x8")
    for digits in LATE_GAME.split():
        game.apply(" ".join(digits))
    return game, protocol.whole_input(botzone_history(game), Saved("saved data"), 1)


def play_answer(game, line, protocol):
    numbers, _ = protocol.read_reply([line], Saved())
    game.apply(" ".join(map(str, numbers)))


@each_protocol
def test_the_botzone_bot_keeps_running(protocol):
    game, first_input = late_game(protocol)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([program("botzone")], **pipes) as bot:
        print(first_input, end="", file=bot.stdin, flush=True)
        play_answer(game, bot.stdout.readline().strip(), protocol)
        assert bot.stdout.readline().strip() == KEEP_RUNNING

        reply = game.format(game.legal_moves[0], "botzone")
        game.apply(reply)
        answer, last = bot.communicate(protocol.request(reply).strip())[0].splitlines()
        play_answer(game, answer, protocol)
    assert (last, bot.returncode) == (KEEP_RUNNING, 0)


@each_saving
@each_protocol
def test_the_botzone_bot_reads_untidy_input(save, protocol):
    game, first_input = late_game(protocol)
    done = run("botzone", save(first_input.partition("\nsaved data")[0].splitlines()))
    assert (done.returncode, done.stderr) == (0, "")
    play_answer(game, done.stdout.splitlines()[0], protocol)


@pytest.mark.parametrize(
    ("lines", "number", "cause"),
    [
        ([], 1, "number of the turn"),
        (["hello"], 1, "number of the turn"),
        (["2", NO_MOVE], 3, "missing"),
        (["1", "2 0 2 4 5"], 2, "six integers"),
        (["1", "2 0 2 4 5 4 4"], 2, "six integers"),
        (["2", NO_MOVE, "2 0 2 7 2 6"], 3, "c8"),
        (['{"requests":['], 1, "parse error"),
        (['{"requests":[],"responses":[]}'], 1, "list of requests"),
        (['{"requests":[{"x0":2}],"responses":[]}'], 1, "y0"),
        (['{"requests":[{"x0":4294967298}],"responses":[]}'], 1, "x0"),
    ],
)
def test_the_botzone_bot_names_the_line_that_it_cannot_read(lines, number, cause):
    check_refusal("botzone", lines, number, cause)
