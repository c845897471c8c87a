# SPDX-License-Identifier: MIT
"""amazons xboard, without a GUI. in_xboard.py tries it in the real one."""

import re
import unittest
from functools import partial

from command import MATE_IN_ONE, Gui, pipe

# White's only move, Kxg2, stalemates. XBoard thinks that the Amazon can still go to b6.
STALEMATE_IN_ONE = "ab6/pkp5/N1N1B3/PP6/8/8/6q1/7K w - - 0 1"
ROYAL = ["new", "variant royal-amazon-chess", "force"]
MATE = [*ROYAL, f"setboard {MATE_IN_ONE}"]
AMAZONS = ["new", "variant amazons", "force"]
AS_XBOARD = "accepted highlight"
ENDLESS = "st 99999"
talk = partial(pipe, "xboard")


def last_marks(*lines):
    return re.findall(r"highlight (\S+)", talk(AS_XBOARD, *lines))[-1]


def first_moves(shown, depth):
    return set(re.findall(rf"(?m)^{depth} -?\d+ \d+ \d+ (\S+)", shown))


class Chess(unittest.TestCase):
    def test_the_greeting(self):
        shown = talk("xboard", "protover 2", "accepted ping", "random", "hard", "ping 7")
        self.assertRegex(shown, r'variants="normal,.*,amazons,.*royal-amazon-chess')
        self.assertRegex(shown, r"(?s)MultiPV -spin 1 1 .*feature done=1\npong 7\n$")

    def test_it_answers_as_black_and_only_then_pongs(self):
        self.assertRegex(talk("new", "sd 3", "usermove e2e4", "ping 1"), r"^move \w[78]..\npong 1")

    def test_it_has_no_book_and_can_stop_posting(self):
        shown = talk("bk", "post", "nopost", "sd 1", "go")
        self.assertRegex(shown, r"^ There is no opening book.\n\nmove \w+\n$")

    def test_force_playother_and_a_bare_move(self):
        shown = talk("sd 1", "force", "e2e4", "playother", "ping 1", "e7e5")
        self.assertRegex(shown, r"^pong 1\nmove \w[12]..\n$")

    def test_a_mate_is_shown_played_and_claimed(self):
        shown = talk(*MATE, "post", "sd 3", "go")
        self.assertRegex(shown, r"\d 100001 \d+ \d+ Bh6#\nmove f8h6\n0-1 \{Black wins by checkmate")

    def test_between_engines_only_the_loser_gives_the_result(self):
        setup = [*MATE, "computer", "sd 3"]
        self.assertRegex(talk(*setup, "go"), r"move f8h6\n$")
        self.assertIn("0-1 {", talk(*setup, "playother", "usermove f8h6"))

    def test_a_stalemate(self):
        shown = talk(*ROYAL, f"setboard {STALEMATE_IN_ONE}", "sd 1", "go")
        self.assertIn("offer draw\nmove h1g2\n1/2-1/2 {Draw by stalemate}", shown)

    def test_the_side_behind_claims_fifty_moves(self):
        shown = talk("force", "setboard 7k/8/8/8/8/8/1q6/7K w - - 99 80", "sd 2", "go")
        self.assertEqual(shown, "offer draw\nmove h1g1\n")

    def test_undo_and_remove(self):
        moves = ["force", "e2e4", "e7e5", "remove", "e2e4", "undo", "e2e4", "ping 1"]
        self.assertEqual(talk(*moves, "remove"), "pong 1\nError (no move to take back): remove\n")

    def test_a_move_that_exposes_the_amazon_is_refused_with_the_reason(self):
        shown = talk(*ROYAL, "setboard 4k3/8/8/8/3b4/8/1N6/A4K2 w", "usermove b2d3")
        self.assertRegex(shown, r"Illegal move: b2d3\ntelluser .*Amazon")

    def test_a_refused_position_is_not_played(self):
        shown = talk("force", "setboard 8/8/8/8/8/8/8/8 w", "usermove e2e4", "sd 1", "go")
        self.assertRegex(shown, "^tellusererror Illegal position.*\nIllegal move: e2e4\nError.*\n$")

    def test_bad_commands_are_named(self):
        for line, answer in [
            ("joho", "Error (unknown command): joho"),
            ("variant shogi", "Error (unknown variant): shogi"),
            ("level 40 x 0", "): level"),
            ("st -1", "): st"),
            ("sd 0", "): sd"),
            ("time soon", "): time"),
            ("cores 0", "Threads must be from 1"),
            ("memory lots", "needs a number"),
            ("option MultiPV", "needs a number"),
            ("option Style=1", "Error (unknown option): Style"),
        ]:
            self.assertIn(answer, talk(line))

    def test_each_time_control_ends_the_search(self):
        for control in [
            ["st 0.01"],
            [ENDLESS, "level 40 0:00.1 0"],
            ["level 0 99999 0", "time 5", "otim 999999"],
            ["level 0 99999 0", "time -5"],
            [ENDLESS, "sd 2", "cores 2", "memory 2"],
        ]:
            self.assertRegex(talk("new", *control, "go"), r"^move \w+\n$")

    def test_the_overhead_is_kept_back_from_a_fixed_time(self):
        """That leaves a millisecond, in which no machine gets far."""
        shown = talk("new", "option Move Overhead=5000", "st 5", "post", "go")
        self.assertLess(int(shown.splitlines()[-2].split()[3]), 100_000)

    def test_a_hint_is_not_played(self):
        shown = talk(*MATE, "sd 2", "hint", "usermove f8h6")
        self.assertRegex(shown, r"\nHint: Bh6#\n$")


class Interruptions(unittest.TestCase):
    def test_move_now_is_heard_behind_a_ping(self):
        shown = Gui(self, "xboard").ask(ENDLESS, "go", "ping 1", "?", until="pong")
        self.assertRegex(shown, r"^move \w+\npong 1\n$")

    def test_a_search_is_dropped(self):
        gui = Gui(self, "xboard")
        for command in ["force", "new", "result 1-0 {resigns}"]:
            self.assertEqual(gui.ask(ENDLESS, "go", command, "ping 1", until="pong"), "pong 1\n")
        gui.ask("post", "go", until="1 ")
        self.assertEqual(gui.quit(), 0)


class Analysis(unittest.TestCase):
    def restart(self, gui, *lines):
        """Returns the first moves of the lines at depth 2, once the commands have been obeyed."""
        gui.ask("exit", *lines, "ping 1", until="pong")
        return first_moves(gui.ask("analyze", until="3 "), 2)

    def test_lines_and_exclusion(self):
        gui = Gui(self, "xboard")
        self.assertEqual(len(self.restart(gui, "option MultiPV=3")), 3)
        some = ["exclude all", "include a2a3", "include h2h4", "include g1f3", "exclude h2h4"]
        self.assertEqual(self.restart(gui, *some), {"a3", "Nf3"})
        self.assertEqual(len(self.restart(gui, "usermove e2e4")), 3)

    def test_a_step_stands_for_all_its_shots(self):
        some = ["option MultiPV=2", "exclude all", "include a3a0"]
        moves = self.restart(Gui(self, "xboard"), *AMAZONS, *some)
        self.assertEqual([move[:6] for move in moves], ["a3-a0/"] * 2)

    def test_it_follows_the_board_and_never_moves(self):
        gui = Gui(self, "xboard")
        gui.ask("force", "f2f3", "e7e5", "analyze", ".", "ping 1", until="pong")
        shown = gui.ask("usermove g2g4", until=("1 100001", "2 100001"))
        shown += gui.ask("usermove d8h4", until="1000 -100000 0 0 (no moves)")
        shown += gui.ask("undo", until=("1 100001", "2 100001"))
        self.assertNotRegex(shown, "(?m)^(move|0-1)")

    def test_one_that_ends_early_satisfies_a_gui_that_waits_for_a_depth(self):
        for setup, score in [
            (MATE, "100001"),
            ([*AMAZONS, "setboard Q2q w"], "100001"),
            (["option Skill Level=1"], r"-?\d+"),
        ]:
            shown = Gui(self, "xboard").ask(*setup, "analyze", until="1000 ")
            self.assertRegex(shown, rf"\n1000 {score} \d+ \d+ \w")


class Amazons(unittest.TestCase):
    def test_ranks_count_from_0_only_on_ten_ranks(self):
        shown = talk(*AMAZONS, "usermove d1d7,d7g7", "usermove d0d6,d6g6")
        self.assertEqual(re.findall("Illegal move: (.*)", shown), ["d1d7,d7g7"])
        shown = talk("variant amazons-6x6", "force", "usermove b0b2,b2b3", "usermove b1b3,b3b4")
        self.assertEqual(re.findall("Illegal move: (.*)", shown), ["b0b2,b2b3"])

    def test_the_legs_of_its_turns(self):
        # These are the only turns that keep the lead.
        for board, dialect, said in [
            ("Q2q", [], "move a1b1,\nmove b1c1\n|move a1c1,\nmove c1a1\n"),
            ("Q2q", [AS_XBOARD], "move a1b1,\nmove b1c1,\nmove c1b1\n|move a1c1\n"),
            ("1Qq", [AS_XBOARD], "move b1a1\n"),
        ]:
            shown = talk(*dialect, *AMAZONS, f"setboard {board} w", "sd 4", "go")
            self.assertRegex(shown, said)
            self.assertIn("1-0 {White wins", shown)

    def test_a_win_of_unknown_length_is_no_mate(self):
        # On this open board the solver finds the winner long before the length of the game.
        shown = talk(*AMAZONS, "setboard Q3/4/3q b", "post", "sd 2", "go")
        self.assertRegex(shown, r"\d 20000 .*\d\nmove")

    def test_xboards_turns_leave_their_arrows(self):
        turns = ["d0d6,d6g6,g6d6", "a6a8,i8`8", "a3b3", "d9d8,e8c8"]
        self.assertEqual(last_marks(*AMAZONS, *turns), "10/4d3d1/10/6d3/10/10/d9/10/10/10")
        self.assertEqual(last_marks(*AMAZONS, *turns, "remove"), "10/8d1/10/6d3/10/10/10/10/10/10")

    def test_a_turn_that_xboard_has_drawn_wrongly_is_refused(self):
        for turn in ["d0d6,d6g6", "d0d6,d6d0,d0d6", "d0d6,d6g6,g6g7", "d0d6,", "d0", ""]:
            self.assertIn("Illegal move", talk(AS_XBOARD, *AMAZONS, f"usermove {turn}"))

    def test_the_marks_guide_each_click(self):
        setup = [*AMAZONS, "setboard Q3*q w", "lift a1"]
        self.assertEqual(last_marks(*setup), "1CCCd1")
        self.assertEqual(last_marks(*setup, "put c1"), "4d1")
        self.assertEqual(last_marks(*setup, "put c1", "lift c1"), "1CCCd1")
        self.assertEqual(last_marks(*setup, "put c1", "lift c1", "put d1", "lift d1"), "2Ydd1")
        self.assertEqual(last_marks(*setup, "lift c1", "lift d1", "lift a1"), "1CCCd1")


if __name__ == "__main__":
    unittest.main(verbosity=2)
