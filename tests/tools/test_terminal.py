# SPDX-License-Identifier: MIT
"""The command on a pseudo-terminal: colour, progress, Ctrl-C, and typing at the prompt of `play`.

The work is endless or waits for input, so no test depends on speed.
"""

import fcntl
import os
import pty
import re
import select
import signal
import subprocess
import termios
import unittest

from command import AMAZONS, PATIENCE, InFolder, read, write

GAMES = "1. e4 e5 1-0\n" * 20000
BLANKED = r"\r +\r$"
EDITS = b"el_gets" in AMAZONS.read_bytes()
QUESTION = r"Quit anyway\? \(y/n\) "
UP, LEFT, CTRL_C, CTRL_D = "\033[A", "\033[D", "\003", "\004"


def take_terminal():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # whatever started the tests may ignore it
    if os.isatty(0):
        os.setsid()
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Terminal(InFolder):
    def setUp(self):
        super().setUp()
        self.screen, self.terminal = pty.openpty()
        self.addCleanup(os.close, self.screen)
        self.addCleanup(os.close, self.terminal)
        self.modes, self.unread = termios.tcgetattr(self.terminal), b""

    def start(self, *arguments, on_terminal=("stderr",), **variables):
        """Starts the command with some streams on the terminal, and the others on pipes."""
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        streams |= dict.fromkeys(on_terminal, self.terminal)
        env = os.environ | {"TERM": "xterm", "LC_ALL": "C", "EDITRC": os.devnull} | variables
        command = [AMAZONS, *arguments]
        process = subprocess.Popen(command, env=env, preexec_fn=take_terminal, **streams)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def expect(self, pattern):
        """Reads the screen up to the end of a pattern, and returns all that it passed."""
        while not (found := re.search(pattern.encode(), self.unread)):
            self.assertTrue(select.select([self.screen], [], [], PATIENCE)[0], self.unread)
            self.unread += os.read(self.screen, 4096)
        passed, self.unread = self.unread[: found.end()], self.unread[found.end() :]
        return passed


class Showing(Terminal):
    def test_colour_is_for_terminals_only(self):
        self.assertNotIn("\033", self.output("play"))
        for no_color, coloured in [("", True), ("1", False)]:
            process = self.start("play", on_terminal=["stdout"], NO_COLOR=no_color)
            process.stdin.close()
            self.assertEqual(b"\033[" in self.expect("move 1> "), coloured)
            self.assertEqual(process.wait(PATIENCE), 0)

    def interrupt(self, process):
        process.send_signal(signal.SIGINT)
        output = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, -signal.SIGINT)
        return output

    def test_progress_is_for_terminals_only_and_ctrl_c_blanks_it(self):
        piped = self.start("perft", "20", on_terminal=[])
        shown = self.start("perft", "20")
        self.expect(r"\rCounting under move 1 of 2176 \([1-9]\d* s\)")
        self.assertEqual(self.interrupt(piped), (b"", b""))
        self.assertEqual(self.interrupt(shown)[0], b"")
        self.expect(BLANKED)

    def test_ctrl_c_makes_analyze_say_what_it_has_proved(self):
        start = "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w"
        process = self.start("analyze", "--seconds=0", "--fen", start)
        self.expect(r"Solving")
        self.assertRegex(self.interrupt(process)[0], rb"No winner was proved.*\nWhite will get")

    def test_ctrl_c_keeps_the_games_that_review_has_finished(self):
        process = self.start("review", "--seconds=9999")
        process.stdin.write(b'[FEN "q1*Q2 w"]\n\n*\n\n[Variant "chess"]\n\n1. e4 *\n')
        process.stdin.close()
        process.stdin = None
        self.expect(r"Reviewing game 2, at 0%")
        self.assertRegex(self.interrupt(process)[0], rb"White wins by 1\]} \*\s*$")

    def test_reading_a_pipe_counts_games(self):
        process = self.start("replay")
        process.stdin.write(GAMES.encode())
        process.stdin.flush()
        self.expect(r"Reading game \d+ \(")
        self.assertIn(b"20000 good, 0 bad", process.communicate()[0])
        self.expect(BLANKED)

    def test_reading_a_file_shows_the_share_done(self):
        games = write("games", GAMES + "1. e5 *\n")
        process = self.start("convert", games)  # waits once the pipe is full
        self.expect(r"Reading game \d+, at \d\d?% ")
        self.assertEqual(process.communicate()[0].count(b"[Result "), 20000)
        self.expect(r"\r +\r[^\r]*game 20001: ")


class Typing(Terminal):
    def play(self, typed_ahead=""):
        self.type(typed_ahead)
        streams = ["stdin", "stdout", "stderr"]
        self.process = self.start("play", "--variant=chess", "--engine=none", on_terminal=streams)
        self.expect("White, move 1> ")

    def type(self, keys, *answers):
        os.write(self.screen, keys.encode())
        for pattern in answers:
            self.expect(pattern)

    def expect_end(self, status):
        self.assertEqual(self.process.wait(PATIENCE), status)
        self.assertEqual(termios.tcgetattr(self.terminal), self.modes)

    def test_ctrl_c_ends_the_program_and_restores_the_terminal(self):
        self.play()
        self.type("e" + CTRL_C)
        self.expect_end(-signal.SIGINT)

    def test_so_does_a_request_to_end(self):
        self.play()
        self.process.terminate()
        self.expect_end(-signal.SIGTERM)

    def test_ctrl_d_leaves(self):
        self.play()
        self.type(CTRL_D)
        self.expect_end(0)

    def test_what_is_typed_ahead_counts(self):
        self.play("e4\n" + CTRL_D)
        self.expect("White plays e4")
        self.expect(QUESTION)
        self.type(CTRL_D)
        self.expect_end(0)

    def test_quitting_asks_about_unsaved_moves(self):
        self.play()
        self.type("e4\n", "Black, move 1> ")
        self.type("quit\n", QUESTION)
        self.type("n\n", "Black, move 1> ")
        self.type(CTRL_D, QUESTION)
        self.type("y\n")
        self.expect_end(0)

    def test_it_does_not_ask_once_they_are_saved(self):
        self.play()
        self.type("e4\n", "Black, move 1> ")
        self.type("save no/game.pgn\n", "Black, move 1> ")
        self.type("quit\n", QUESTION)
        self.type("\n", "Black, move 1> ")
        self.type("save game.pgn\ne5\nundo\nstart\nquit\n")
        self.expect_end(0)

    def test_a_file_that_has_changed_is_not_replaced(self):
        self.play()
        self.type("e4\nsave game.pgn\n", "Saved to", "Black, move 1> ")
        write("game.pgn", "1. e4 {a new note} *\n")
        self.type("save game.pgn\n", "has changed")
        self.assertIn("a new note", read("game.pgn"))

    def test_pasted_lines_and_a_name_beyond_ascii(self):
        self.play()
        self.type("e4\ne5\nsave é.pgn\n", "Saved to", "White, move 2> ")
        self.type("save ü.pgn\n", "Saved to")
        for name in ["é.pgn", "ü.pgn"]:
            self.assertIn("1. e4 e5", read(name))

    @unittest.skipUnless(EDITS, "the command was built without libedit")
    def test_arrow_keys_edit_and_recall(self):
        self.play()
        self.type(f"N3{LEFT}f\r", "White plays Nf3", "Black, move 1> ")
        self.type(f"{UP}\x7f6\r", "Black plays Nf6")


if __name__ == "__main__":
    unittest.main(verbosity=2)
