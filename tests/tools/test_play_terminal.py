# SPDX-License-Identifier: MIT
"""Typing at the prompt of `play` on a pseudo-terminal, with libedit or without."""

import fcntl
import os
import pty
import select
import signal
import subprocess
import tempfile
import termios
import unittest
from pathlib import Path

from command import AMAZONS

PATIENCE = 60  # seconds, after which a hang is a failure
EDITS = b"el_gets" in AMAZONS.read_bytes()
QUESTION = "Quit anyway? (y/n) "
UP, LEFT, CTRL_C, CTRL_D = "\033[A", "\033[D", "\003", "\004"


def take_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # whatever started the tests may ignore it


class Typing(unittest.TestCase):
    def start(self, typed_ahead=""):
        self.screen, self.terminal = pty.openpty()
        self.addCleanup(os.close, self.screen)
        self.addCleanup(os.close, self.terminal)
        self.modes, self.unread = termios.tcgetattr(self.terminal), b""
        self.type(typed_ahead)
        self.process = subprocess.Popen(
            [AMAZONS, "play", "--variant=chess", "--engine=none"],
            **dict.fromkeys(["stdin", "stdout", "stderr"], self.terminal),
            env=os.environ | {"TERM": "xterm", "LC_ALL": "C", "EDITRC": os.devnull},
            start_new_session=True,
            preexec_fn=take_terminal,
        )
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.expect("White, move 1> ")

    def type(self, keys):
        os.write(self.screen, keys.encode())

    def expect(self, text):
        while text.encode() not in self.unread:
            self.assertTrue(select.select([self.screen], [], [], PATIENCE)[0], self.unread)
            self.unread += os.read(self.screen, 4096)
        self.unread = self.unread.split(text.encode(), 1)[1]

    def expect_end(self, status):
        self.assertEqual(self.process.wait(PATIENCE), status)
        self.assertEqual(termios.tcgetattr(self.terminal), self.modes)

    def test_ctrl_c_ends_the_program_and_restores_the_terminal(self):
        self.start()
        self.type("e" + CTRL_C)
        self.expect_end(-signal.SIGINT)

    def test_so_does_a_request_to_end(self):
        self.start()
        self.process.terminate()
        self.expect_end(-signal.SIGTERM)

    def test_ctrl_d_leaves(self):
        self.start()
        self.type(CTRL_D)
        self.expect_end(0)

    def test_what_is_typed_ahead_counts(self):
        self.start("e4\n" + CTRL_D)
        self.expect("White plays e4")
        self.expect(QUESTION)
        self.type(CTRL_D)
        self.expect_end(0)

    def enter(self, line, prompt):
        self.type(f"{line}\n")
        self.expect(prompt)

    def test_quitting_asks_about_unsaved_moves(self):
        self.start()
        self.enter("e4", "Black, move 1> ")
        self.enter("quit", QUESTION)
        self.enter("n", "Black, move 1> ")
        self.type(CTRL_D)
        self.expect(QUESTION)
        self.type("y\n")
        self.expect_end(0)

    def test_it_does_not_ask_once_they_are_saved(self):
        with tempfile.TemporaryDirectory() as folder:
            self.start()
            self.enter("e4", "Black, move 1> ")
            self.enter(f"save {folder}/no/game.pgn", "Black, move 1> ")
            self.enter("quit", QUESTION)
            self.enter("", "Black, move 1> ")
            self.type(f"save {folder}/game.pgn\ne5\nundo\nstart\nquit\n")
            self.expect_end(0)

    def test_a_file_that_has_changed_is_not_replaced(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "game.pgn")
            self.start()
            self.enter(f"e4\nsave {path}", "Saved to")
            self.expect("Black, move 1> ")
            path.write_text("1. e4 {a new note} *\n")
            self.enter(f"save {path}", "has changed")
            self.assertIn("a new note", path.read_text())

    def test_pasted_lines_and_a_name_beyond_ascii(self):
        with tempfile.TemporaryDirectory() as folder:
            self.start()
            self.type(f"e4\ne5\nsave {folder}/é.pgn\n")
            self.expect("Saved to")
            self.expect("White, move 2> ")
            self.type(f"save {folder}/ü.pgn\n")
            self.expect("Saved to")
            for name in ["é.pgn", "ü.pgn"]:
                self.assertIn("1. e4 e5", Path(folder, name).read_text())

    @unittest.skipUnless(EDITS, "the command was built without libedit")
    def test_arrow_keys_edit_and_recall(self):
        self.start()
        self.type(f"N3{LEFT}f\r")
        self.expect("White plays Nf3")
        self.expect("Black, move 1> ")
        self.type(f"{UP}\x7f6\r")
        self.expect("Black plays Nf6")


if __name__ == "__main__":
    unittest.main(verbosity=2)
