# SPDX-License-Identifier: MIT
"""Asking about one position: the best lines of `analyze`, and one piece's `moves`."""

import os
import re
import unittest

from command import SAMPLE, InFolder

CHESS = ["--fen", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]
SPLIT = ["--fen", "Q3*q1 w"]  # White has three moves and Black one


class Regions(InFolder):
    def test_small_contested_regions_are_listed_hottest_first(self):
        shown = self.output("analyze", "--fen", "Q2q***/*******/1Q4q/*******/Q1*q1**/******* w")
        self.assertEqual(
            re.findall(r"(?m)^  (\w+): temp.*? (.*)", shown),
            [("a4", "3, mean 1, value {4|-2}"), ("a6", "1, mean 0, value +-1")],
        )
        shown = self.output("analyze", "--nodes=5", "--fen", "Q3/4/3q w")
        self.assertIn("a1: not found within the limits", shown)

    def test_a_region_has_the_moves_that_fit_in_it(self):
        shown = self.output("analyze", "--fen", "*1*q/*Q*1/1*** w")
        self.assertIn("White's, empty squares: 2, moves: 1", shown)
        self.assertIn("Black wins.\nWhite's lead is 0", shown)


class Lines(InFolder):
    def lines(self, *arguments):
        """The score, the chance and the first move of each line."""
        shown = self.output("analyze", "--seconds=0", *arguments)
        rows = re.findall(r"(?m)^ +\d+ +(\S.*?) +(\d+)%  \d+\.+ (\S+)", shown)
        return [(score, int(chance), move) for score, chance, move in rows]

    def test_mates_for_and_against(self):
        lines = self.lines("--depth=3", "--turn=21", SAMPLE)
        self.assertEqual((len(lines), lines[0]), (3, ("mates in 1 move", 100, "Bh6#")))
        lines = self.lines("--depth=3", "--turn=20", "--moves=cxd4", SAMPLE)
        self.assertEqual(lines, [("is mated in 1 move", 0, "cxd4")])

    def test_scores_are_the_movers_and_best_first(self):
        free_queen = "4k3/7p/8/3r4/8/8/3Q3P/7K b - - 0 1"
        best, worst = self.lines("--depth=4", "--fen", free_queen, "--moves", "h6, Rxd2")
        self.assertEqual((best[2], worst[2]), ("Rxd2", "h6"))
        self.assertTrue(float(best[0]) > 2 and float(worst[0]) < -2)
        self.assertTrue(100 > best[1] > 50 > worst[1] > 0)

    def test_the_number_of_lines(self):
        for flags, count in [
            (["--lines=1"], 1),
            (["--lines=99", "--threads=2"], 20),
            (["--moves=e4 d4 c4 a3 e4"], 4),
            (["--moves=e4 d4 c4", "--lines=2"], 2),
        ]:
            moves = [move for _, _, move in self.lines("--nodes=3000", *CHESS, *flags)]
            self.assertEqual((len(moves), len(set(moves))), (count, count))

    def test_a_finished_game(self):
        self.assertIn("Black wins by checkmate", self.output("analyze", SAMPLE))

    def test_amazons_has_lines_only_on_request(self):
        plain = self.output("analyze", *SPLIT)
        self.assertRegex(plain, r"\nWhite to move. White wins, starting with \S+\n")
        self.assertTrue(self.output("analyze", "--lines=1", *SPLIT).startswith(plain))
        lines = self.lines(*SPLIT, "--moves=a1b1,b1a1")
        self.assertEqual(lines, [("wins in 3 turns", 100, "a1-b1/a1")])

    def test_the_lead_and_the_winning_moves(self):
        """White has two moves to Black's one, unless she shuts herself in at c1."""
        shown = self.output("analyze", "--fen", "Q2*q1 w", "--threads=2", "--memory=8")
        self.assertRegex(shown, r"\nWhite's lead is 1, and the best move \S+\.\n")
        heading, moves = shown.split("\n")[-3:-1]
        self.assertEqual(heading, "Winning moves, 3 of 4:")
        self.assertEqual(sorted(moves.split()), ["a1-b1/a1", "a1-b1/c1", "a1-c1/a1"])
        lost = self.output("analyze", "--fen", "Q2*q1 b")
        self.assertTrue(lost.endswith("Black's lead is -1, and the best move e1-f1/e1.\n"))

    def test_the_lead_is_the_only_number(self):
        """The margin of this position is 3."""
        shown = self.output("analyze", "--fen", "3**/***Q1/2q*1 w")
        self.assertRegex(shown, r"White wins, starting with \S+\nWhite's lead is 1,")

    def test_the_seconds_are_for_the_whole_run(self):
        """The proof and the lines would each use them all. Load adds nothing to processor time."""
        before = os.times().children_user
        self.output("analyze", "--fen", "2q2q2/8/q6q/8/8/Q6Q/8/2Q2Q2", "--lines=2", "--seconds=2")
        self.assertLess(os.times().children_user - before, 3)

    def test_an_open_position_gets_bounds_on_its_lead(self):
        shown = self.output("analyze", "--fen", "1q2q1/q4q/Q4Q/1Q2Q1", "--seconds=0.01")
        self.assertRegex(shown, r"White's lead is from -\d+ to \d+\.\n\Z")
        opening = self.output("analyze", "--seconds=0.01", "--turn=0", text="1. d1-d7/g7")
        self.assertIn("White to move. No winner was proved", opening)

    def test_a_bound_is_not_given_as_exact(self):
        """White can shut Black in at once. A short search proves the win by her other room."""
        flags = ["--fen", "Q6q/********/Q7/8 w", "--lines=1"]
        scores = {self.lines(*flags, f"--nodes={2**power}")[0][0] for power in range(4, 16)}
        bounds = {score for score in scores if "at most" in score}
        self.assertTrue(bounds)
        self.assertEqual({score for score in scores - bounds if "in" in score}, {"wins in 1 turn"})

    def test_bad_flags_are_refused_before_any_output(self):
        for flag, cause in [
            ("--lines=0", "--lines must be from 1 to"),
            ("--threads=257", "from 1 to 256"),
            ("--depth=x", "whole number"),
            ("--nodes=0", "at least 1"),
            ("--seconds=-1", "seconds"),
            ("--moves=,", "names no move"),
            ("--moves=a1-b1/a1 a1-g1/a1", "move 2: .*g1"),
        ]:
            self.assert_refused(cause, "analyze", *SPLIT, flag)


class Moves(InFolder):
    def test_destinations(self):
        expected = "a1 b1 c1 e1 f1 c2 b3 e2 f3 g4 h5 i6 d2 d3 d4 d5 d6 d7 d8 d9"
        self.assertCountEqual(self.output("moves", "d1").split(), expected.split())
        self.assertEqual(self.output("moves", *CHESS, "G1"), "f3\nh3\n")
        self.assertEqual(self.output("moves", *CHESS, "a1"), "")

    def test_whole_moves(self):
        shown = self.output("moves", *SPLIT, "a1-c1")
        self.assertCountEqual(shown.split(), ["a1-c1/a1", "a1-c1/b1", "a1-c1/d1"])
        shown = self.output("moves", *CHESS, "--notation=uci", "g1")
        self.assertCountEqual(shown.split(), ["g1f3", "g1h3"])

    def test_refusals_name_the_cause(self):
        for square, cause in [
            ("b1", "is empty"),
            ("e1", "holds an arrow"),
            ("f1", "Black's amazon, and White is to move"),
            ("a2", "off the board"),
            ("a1-g1", "g1 is out of reach"),
            ("a1-b1/c1", "neither a square"),
            ("", "neither a square"),
        ]:
            self.assert_refused(cause, "moves", *SPLIT, square)


if __name__ == "__main__":
    unittest.main(verbosity=2)
