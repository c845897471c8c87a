# SPDX-License-Identifier: MIT
"""The example programs, run as a user runs them."""

import os
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = Path(os.environ["AMAZONS_BUILD_DIR"]) / "examples"
RECORDS = Path(os.environ.get("AMAZONS_TEST_RECORDS", ROOT.parent / "shared/records"))


def run(name, *arguments, text=""):
    command = [EXAMPLES / name, *arguments]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)


class Examples(unittest.TestCase):
    def output(self, *arguments, text=""):
        done = run(*arguments, text=text)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def refusal(self, *arguments, text=""):
        done = run(*arguments, text=text)
        self.assertEqual(done.returncode, 1)
        return done.stderr

    def test_each_has_help_and_refuses_bad_input(self):
        for name in ["moves", "perft", "random", "replay"]:
            depth = ["1"] if name == "perft" else []
            self.assertIn(f"Usage: {name}", self.output(name, "--help"))
            self.assertIn("unknown option", self.refusal(name, "--nonsense"))
            self.assertIn("unknown variant", self.refusal(name, "--variant", "go", *depth))
            self.assertIn("column 4", self.refusal(name, "--fen", "Q1 x", *depth))

    def test_moves(self):
        self.assertEqual(len(self.output("moves").splitlines()), 2176)
        self.assertIn("Ac3\n", self.output("moves", "--variant", "royal-amazon-chess"))

    def test_perft_divides(self):
        lines = self.output("perft", "--variant=chess", "--divide", "3").splitlines()
        self.assertEqual((len(lines), lines[-1]), (21, "8902"))
        self.assertIn("e4: 600", lines)
        self.assertIn("too great", self.refusal("perft", "1000"))

    def test_random_games_replay_to_their_result(self):
        for variant in ["amazons", "amazons-6x6", "royal-amazon-chess"]:
            for notation in ["standard", "uci", "san", "long", "words", "botzone"]:
                game = self.output("random", "--variant", variant, "--notation", notation)
                shown = self.output("replay", "--variant", variant, text=game)
                self.assertIn(f"({game.split()[-1]})", shown)
        self.assertNotEqual(self.output("random", "--seed", "2"), self.output("random"))

    def test_replay_of_the_sample_game(self):
        sample = ROOT / "examples/royal-sample-game.txt"
        shown = self.output("replay", "--variant", "royal-amazon-chess", sample)
        self.assertIn("2kr3A/ppp1ap1p/2n2npb/4p3/3PP1b1/1P1P1N2/PB1NBPPP/R3K2R w KQ - 1 12", shown)
        self.assertIn("Black wins by checkmate", shown)

    def test_replay_names_the_place_of_a_bad_move(self):
        message = self.refusal("replay", text="1. d1-d7/g7\r\n   j7-f7/f8\r\n")
        self.assertIn(":2:4:", message)
        self.assertIn("blocked by the arrow on g7", message)

    @unittest.skipUnless(RECORDS.is_dir(), "the real records are not here")
    def test_replay_of_an_olympiad_game(self):
        shown = self.output("replay", RECORDS / "lists/olympiad-2000.txt")
        self.assertIn("Turns:  88", shown)
        self.assertIn("Black wins", shown)


if __name__ == "__main__":
    unittest.main(verbosity=2)
