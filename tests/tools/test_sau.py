# SPDX-License-Identifier: MIT
"""amazons sau, with the SGF reader as the judge: the protocol's moves are SGF's in capitals."""

import re
import subprocess
import unittest

from command import AMAZONS, EXAMPLES, run, run_program

QUICK = ["--level=1", "--seed=1"]


def replay(moves):
    nodes = "".join(f";{'WB'[i % 2]}[{move.lower()}]" for i, move in enumerate(moves))
    return run("replay", "--strict", text=f"(;GM[18]FF[4]{nodes})")


def moves_in(output):
    return re.findall(r"(?m)^move ([A-J]{6})$", output)


class Sau(unittest.TestCase):
    def test_it_gives_its_name_until_told_to_quit(self):
        self.assertEqual(run("sau", "--name=A b", text="name?\nquit\nname?\n").stdout, "name A b\n")
        self.assertEqual(run_program(EXAMPLES / "sau", text="name?").stdout, "name libamazons\n")

    def test_it_plays_either_colour_on_untidy_input(self):
        done = run("sau", *QUICK, text="new black \r\n\r\nend\r\nnew  white\r\nmove DJDDGD")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        opening, reply = moves_in(done.stdout)
        self.assertIn(opening[:2], ["AG", "DJ", "GJ", "JG"])
        self.assertEqual(replay([opening]).returncode, 0)
        self.assertEqual(replay(["DJDDGD", reply]).returncode, 0)

    def test_two_engines_play_a_game_to_its_end(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        command = [AMAZONS, "sau", *QUICK]
        with subprocess.Popen(command, **pipes) as one, subprocess.Popen(command, **pipes) as two:
            print("new white", file=two.stdin)
            moves, line = [], "new black"
            while True:
                # The name marks the end of the answer, which the loser does not give.
                mover = two if len(moves) % 2 else one
                print(line, "name?", sep="\n", file=mover.stdin, flush=True)
                line = mover.stdout.readline().strip()
                if not line.startswith("move"):
                    break
                moves += moves_in(line)
                mover.stdout.readline()
        self.assertEqual((one.returncode, two.returncode), (0, 0))
        self.assertIn("1-0" if len(moves) % 2 else "0-1", replay(moves).stdout)

    def test_a_bad_line_is_named_and_the_next_is_read(self):
        for lines, cause in [
            ("\nhello", "expected name?"),
            ("\nnew red", "black or white"),
            ("\nmove DJDDGD", "no game"),
            ("new white\nmove DJDDG", "six letters"),
            ("new white\nmove DJDDGK", "six letters"),
            ("new white\nmove DJDAGD", "d10"),
            ("new white\nerror", "refused"),
        ]:
            with self.subTest(lines):
                done = run("sau", *QUICK, text=f"{lines}\nname?\n")
                self.assertEqual((done.returncode, done.stdout), (1, "name libamazons\n"))
                self.assertRegex(done.stderr, rf"\Aamazons sau: line 2: .*{re.escape(cause)}.*\n\Z")

    def test_it_does_not_move_once_a_game_is_over(self):
        done = run("sau", *QUICK, text="new white\nend\nmove DJDDGD\n")
        self.assertEqual(done.stdout, "")
        self.assertIn("line 3", done.stderr)

    def test_a_nul_may_follow_each_newline(self):
        done = run("sau", *QUICK, text="name?\n\0new white\n\0move DJDDGD\n\0")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        (reply,) = moves_in(done.stdout)
        self.assertEqual(replay(["DJDDGD", reply]).returncode, 0)

    def test_a_refused_move_is_replaced_by_another(self):
        done = run("sau", *QUICK, text="new white\nmove DJDDGD\nerror\nerror\n")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        replies = moves_in(done.stdout)
        self.assertEqual(len(set(replies)), 3)
        for reply in replies:
            self.assertEqual(replay(["DJDDGD", reply]).returncode, 0)

    def test_it_gives_up_only_when_every_move_is_refused(self):
        openings = 2176
        done = run("sau", *QUICK, text="new black\n" + "error\n" * openings)
        self.assertEqual(len(set(moves_in(done.stdout))), openings)
        self.assertIn("every legal move was refused", done.stderr)

    def test_its_help_offers_no_variant(self):
        self.assertNotIn("Variants", run("sau", "--help").stdout)
        self.assertIn("Variants", run("uci", "--help").stdout)


if __name__ == "__main__":
    unittest.main(verbosity=2)
