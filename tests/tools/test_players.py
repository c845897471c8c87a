# SPDX-License-Identifier: MIT
"""amazons play, as a person uses it."""

import os
import pty
import subprocess
import tempfile
import unittest
from pathlib import Path

from command import AMAZONS, run

MATE_IN_ONE = "2kr1b1A/ppp1ap1p/2n2np1/4p3/3PP1b1/1P1P1N2/PB1NBPPP/R3K2R b KQ - 0 11"


def play(text, *arguments):
    done = run("play", *arguments, text=text)
    assert done.returncode == 0, done.stderr
    return done.stdout


class Play(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_a_mistyped_move_is_explained_and_asked_for_again(self):
        shown = play("d1-d7/g7\r\nj7-f7/f8\nxyz\ng10-g8/g10\n", "--engine=none")
        self.assertIn("blocked by the arrow on g7", shown)
        self.assertEqual(shown.count("Black, move 1>"), 3)
        self.assertIn("Black plays g10-g8/g10", shown)

    def test_hint_moves_and_undo(self):
        shown = play("moves f8\nhint\nBh6\nundo\nundo\n", "--engine=none", "--fen", MATE_IN_ONE)
        for words in ["Bg7", "Try Bh6#", "Black wins by checkmate", "no move of yours"]:
            self.assertIn(words, shown)

    def test_the_engine_plays_whole_games(self):
        for variant in ["amazons", "royal-amazon-chess"]:
            shown = play("", "--engine=both", "--level=3", "--seed=1", "--variant", variant)
            self.assertRegex(shown, "wins by|drawn|claims a draw")

    def test_save_and_load(self):
        for name in ["a b.pgn", "a.sgf"]:
            path = self.folder / name
            play(f"d1-d7/g7\nsave {path}\nundo\nsave {path}\nn\n", "--engine=none")
            self.assertIn("Black, move 1>", play(f"load {path}\n", "--engine=none"))
        shown = play(f"e4\nsave {path}\ny\nload nowhere\n", "--engine=none", "--variant=chess")
        self.assertRegex(shown, "(?s)Cannot save.*Cannot load.*Black, move 1>")
        self.assertIn("W[djddgd]", path.read_text())
        self.assertEqual(len(list(self.folder.iterdir())), 2)

    def test_saving_keeps_a_files_mode_and_follows_links(self):
        path, link = self.folder / "game.pgn", self.folder / "link.pgn"
        path.touch(0o600)
        link.symlink_to(path)
        self.assertRegex(play(f"save {self.folder}\nsave {link}\ny\n"), "(?s)Cannot save.*Saved")
        self.assertIn("[Result ", path.read_text())
        self.assertEqual((path.stat().st_mode & 0o777, link.is_symlink()), (0o600, True))

    def test_colour_is_for_terminals_only(self):
        self.assertNotIn("\033", play(""))
        for no_color, coloured in [("", True), ("1", False)]:
            ours, theirs = pty.openpty()
            settings = os.environ | {"TERM": "xterm", "NO_COLOR": no_color}
            command = [AMAZONS, "play", "--variant=amazons-6x6"]
            subprocess.run(command, input=b"", stdout=theirs, env=settings, check=True)
            self.assertEqual(b"\033[" in os.read(ours, 9999), coloured)
            os.close(ours)
            os.close(theirs)


if __name__ == "__main__":
    unittest.main(verbosity=2)
