# SPDX-License-Identifier: MIT
"""Whole games in a real XBoard under Xvfb, with its legality test on. `.ci/run xboard` runs this.

The engines are limited by depth, on clocks that cannot run out.
"""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from command import AMAZONS, PATIENCE, run

XBOARD = shutil.which("xboard", path=f"{os.environ['PATH']}:/usr/games") or "xboard"
# The engines' own messages to XBoard, as its log has them.
SENT_MOVE = re.compile(r"(?m)^\d+ <(?:first |second): move (\w+)(,?)$")


def from_one(square):
    """XBoard counts the ranks of a 10x10 board from 0."""
    return f"{square[0]}{int(square[1]) + 1}"


def sent_turns(log, square):
    """A turn's legs are her move, and then any trip to the arrow's square and back."""
    turns, legs = [], []
    for leg, goes_on in SENT_MOVE.findall(log):
        legs.append(leg)
        if not goes_on:
            arrow = legs[1][2:] if len(legs) > 1 else leg[:2]
            turns.append(f"{square(legs[0][:2])}-{square(legs[0][2:])}/{square(arrow)}")
            legs = []
    return turns


class InXBoard(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        cls.enterClassContext(server)
        cls.addClassCleanup(server.terminate)
        cls.display = f":{int(server.stdout.readline())}"

    def play(self, variant, winner):
        """Returns the PGN and the log of a game, which the stronger side must win by the rules."""
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        engine = f'"{AMAZONS}" xboard'
        settings = {
            "fcp": engine,
            "scp": engine,
            "variant": variant,
            "testLegality": "true",
            "testClaims": "true",
            "matchGames": "1",
            "timeControl": "600",
            "searchDepth": "2" if variant.startswith("amazons") else "6",
            "secondOptions" if winner == "White" else "firstOptions": "Skill Level=1",
            "saveGameFile": "game.pgn",
            "debugMode": "true",
            "nameOfDebugFile": "log",
            "animateMoving": "false",
            "popupExitMessage": "false",
            "soundMove": "",
        }
        command = [XBOARD, *(word for key in settings for word in (f"-{key}", settings[key]))]
        environment = os.environ | {"DISPLAY": self.display, "HOME": str(home)}
        subprocess.run(command, cwd=home, env=environment, timeout=PATIENCE, check=True)
        pgn, log = (home / "game.pgn").read_text(), (home / "log").read_text()
        self.assertNotRegex(log, r"<(first |second): (Illegal|Error|tellusererror)")
        self.assertNotRegex(pgn, "Forfeit|False")
        done = run("replay", text=pgn)
        self.assertEqual((done.returncode, done.stderr), (0, ""), pgn)
        self.assertIn(f"{winner} wins by", done.stdout)
        self.assertIn(f'[Result "{"1-0" if winner == "White" else "0-1"}"]', pgn)
        return pgn, log

    def test_amazons(self):
        for variant, winner, square in [
            ("amazons", "White", from_one),
            ("amazons-6x6", "Black", str),
        ]:
            with self.subTest(variant):
                pgn, log = self.play(variant, winner)
                listed = run("convert", "--to", "list", text=pgn).stdout
                self.assertEqual(re.findall(r"\w+-\w+/\w+", listed), sent_turns(log, square))

    def test_chess(self):
        for variant, winner in [("royal-amazon-chess", "Black"), ("normal", "White")]:
            with self.subTest(variant):
                self.play(variant, winner)


if __name__ == "__main__":
    unittest.main(verbosity=2)
