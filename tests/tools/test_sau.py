# SPDX-License-Identifier: MIT
"""amazons sau, with the SGF reader as the judge: the protocol's moves are SGF's in capitals."""

import re
import unittest

from command import Gui, InFolder, run

QUICK = ["--level=1", "--seed=1"]


def replay(moves):
    nodes = "".join(f";{'WB'[i % 2]}[{move.lower()}]" for i, move in enumerate(moves))
    return run("replay", "--strict", text=f"(;GM[18]FF[4]{nodes})")


def moves_in(output):
    return re.findall(r"(?m)^move ([A-J]{6})$", output)


class Sau(InFolder):
    def moves_after(self, text):
        return moves_in(self.output("sau", *QUICK, text=text))

    def assert_legal(self, *moves):
        self.assertEqual(replay(moves).returncode, 0, moves)

    def test_it_gives_its_name_until_told_to_quit(self):
        self.assertEqual(run("sau", "--name=A b", text="name?\nquit\nname?\n").stdout, "name A b\n")
        self.assertEqual(run("sau", text="name?").stdout, "name libamazons\n")

    def test_it_plays_either_colour_on_untidy_input(self):
        text = "new black \r\n\r\nend\r\n\0new  white\n\0move DJDDGD"  # the platform writes NULs
        for ending in ["", "\n\0"]:
            opening, reply = self.moves_after(text + ending)
            self.assert_legal(opening)
            self.assert_legal("DJDDGD", reply)

    def test_two_engines_play_a_game_to_its_end(self):
        engines = [Gui(self, "sau", *QUICK), Gui(self, "sau", *QUICK)]
        engines[1].ask("new white", "name?", until="name")
        moves, line = [], "new black"
        # The name marks the end of the answer, which the loser does not give.
        while answer := moves_in(engines[len(moves) % 2].ask(line, "name?", until="name")):
            moves += answer
            line = f"move {moves[-1]}"
        self.assertEqual([engine.quit() for engine in engines], [0, 0])
        self.assertIn("1-0" if len(moves) % 2 else "0-1", replay(moves).stdout)

    def test_a_bad_line_is_named_and_the_next_is_read(self):
        for lines, cause in [
            ("\nhello", "expected name?"),
            ("\nnew red", "black or white"),
            ("\nmove DJDDGD", "no game"),
            ("new white\nend\nmove DJDDGD", "no game"),
            ("new white\nmove DJDDG", "six letters"),
            ("new white\nmove DJDDGK", "six letters"),
            ("new white\nmove DJDAGD", "d10"),
            ("new white\nerror", "refused"),
        ]:
            message = rf"\Aamazons sau: line {len(lines.splitlines())}: .*{re.escape(cause)}.*\n\Z"
            shown = self.assert_fails(message, "sau", *QUICK, text=f"{lines}\nname?\n")
            self.assertEqual(shown, "name libamazons\n")

    def test_a_refused_move_is_replaced_by_another(self):
        replies = self.moves_after("new white\nmove DJDDGD\nerror\nerror\n")
        self.assertEqual(len(set(replies)), 3)
        for reply in replies:
            self.assert_legal("DJDDGD", reply)

    def test_it_gives_up_only_when_every_move_is_refused(self):
        replies = 1214
        done = run("sau", *QUICK, text="new white\nmove DJDDGD\n" + "error\n" * replies)
        self.assertEqual(len(set(moves_in(done.stdout))), replies)
        self.assertIn("every legal move was refused", done.stderr)

    def test_its_help_offers_no_variant(self):
        self.assertNotIn("Variants", run("sau", "--help").stdout)
        self.assertIn("Variants", run("uci", "--help").stdout)


if __name__ == "__main__":
    unittest.main(verbosity=2)
