# SPDX-License-Identifier: MIT
"""amazons review."""

import tempfile
import unittest
from pathlib import Path

from command import run

CHESS = '[Variant "chess"]\n\n1. f3 e5 2. g4 {hm} Qh4# 0-1\n\n'
AMAZONS = '[FEN "q2*/****/Q3 w"]\n\n1. a1-b1/c1 *\n\n'


def review(*arguments, text=""):
    return run("review", "--nodes=5000", *arguments, text=text)


class Review(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_the_games_go_to_the_output_and_the_summaries_beside_it(self):
        done = review("--threads=2", "--seconds=9", text=CHESS + AMAZONS)
        self.assertEqual(done.returncode, 0)
        self.assertIn("2. g4 $4 {hm [%eval #-1]", " ".join(done.stdout.split()))
        self.assertIn("2 good, 0 bad", run("replay", "--strict", text=done.stdout).stdout)
        self.assertRegex(done.stderr, r"(?s)^Game 1\nWhite: 2 moves.*Game 2\n.*Black wins by 1")

    def test_files_are_written(self):
        games, graph = self.folder / "out.pgn", self.folder / "graph.svg"
        done = review("--output", games, "--graph", graph, text=CHESS + AMAZONS)
        self.assertEqual((done.returncode, done.stdout), (0, ""))
        self.assertEqual(games.read_text(), review(text=CHESS + AMAZONS).stdout)
        self.assertIn("White's move 2 loses", graph.read_text())
        self.assertIn("White's move 1 loses 100%", (self.folder / "graph-2.svg").read_text())

    def test_a_game_that_sgf_cannot_hold_is_left_out(self):
        done = review("--to=sgf", text=CHESS + AMAZONS)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"game 1: .*SGF")
        self.assertIn("BM[2]", done.stdout)

    def test_refusals(self):
        source, other = self.folder / "games.pgn", self.folder / "other"
        source.write_text(CHESS)
        for arguments, cause in [
            (["--graph", f"{self.folder}/./games.pgn"], "is the input"),
            (["--graph", other, "--output", other], "the same file"),
            (["--graph", self.folder / "no/graph.svg"], "cannot write"),
            (["--to=svg"], "must be pgn or sgf"),
            (["--to=sgf", "--notation=san"], "is for pgn"),
            (["--nodes=0"], "must be at least 1"),
            (["--seconds=0"], "more than 0"),
            (["--threads=0"], "--threads must be from 1 to"),
        ]:
            with self.subTest(arguments):
                done = review(source, *arguments)
                self.assertEqual((done.returncode, done.stdout), (1, ""))
                self.assertIn(cause, done.stderr)
                self.assertEqual(source.read_text(), CHESS)


if __name__ == "__main__":
    unittest.main(verbosity=2)
