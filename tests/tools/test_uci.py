# SPDX-License-Identifier: MIT
"""amazons uci."""

import re
import unittest
from functools import partial

from command import MATE_IN_ONE, Gui, pipe

MATE = ["setoption name UCI_Variant value royal-amazon-chess", f"position fen {MATE_IN_ONE}"]
AMAZONS = "setoption name UCI_Variant value amazons"
talk = partial(pipe, "uci")


def last_lines(shown):
    """The score and the first move of each line of the last report, by its number."""
    found = re.findall(r"multipv (\d+) score (\w+ -?\d+) .* pv (\S+)", shown)
    return {int(number): (score, move) for number, score, move in found}


class Searches(unittest.TestCase):
    def test_variants_and_clocks(self):
        go = "go wtime 60000 btime 100 winc 0 binc 0"
        shown = talk("uci", AMAZONS, "position startpos moves d1d7,d7g7", go)
        self.assertRegex(shown, r"UCI_Variant type combo .* var royal-amazon-chess .*\nuciok")
        self.assertRegex(shown, r"bestmove (a7|d10|g10|j7)(\w\d+),\2\w\d+")

    def test_a_mate_is_announced(self):
        shown = talk(*MATE, "go depth 4", f"position fen {MATE_IN_ONE} moves f8h6", "go depth 4")
        self.assertRegex(shown, r"(?s)score mate 1 .*bestmove f8h6.*mate 0\nbestmove \(none\)")

    def test_an_endless_search_answers_once_and_only_when_told(self):
        for go, end in [("go infinite", "stop"), ("go ponder movetime 5", "ponderhit")]:
            shown = talk(go, "isready", end)
            self.assertEqual(re.findall("readyok|bestmove", shown), ["readyok", "bestmove"])

    def test_a_refused_position_is_not_searched(self):
        shown = talk("position startpos moves e2e5", "go depth 1", "setoption name Hash value x")
        self.assertRegex(shown, r"(?s)error: position.*bestmove \(none\).*Hash needs a number")

    def test_multipv_ranks_different_moves(self):
        lines = last_lines(talk(*MATE, "setoption name MultiPV value 3", "go depth 3"))
        self.assertEqual((list(lines), lines[1]), ([1, 2, 3], ("mate 1", "f8h6")))
        self.assertEqual(len({move for _, move in lines.values()}), 3)

    def test_searchmoves_holds_for_one_search(self):
        among = "go searchmoves a7a6 e2e4 b7b6 a7a6 depth 2"
        shown = talk(*MATE, "setoption name MultiPV value 5", among, "go depth 2")
        first, second = shown.split("bestmove", 1)
        self.assertEqual(sorted(move for _, move in last_lines(first).values()), ["a7a6", "b7b6"])
        self.assertEqual(first.count("error: searchmoves"), 1)
        self.assertIn("bestmove f8h6", second)

    def test_searchmoves_in_amazons(self):
        shown = talk(AMAZONS, "go depth 1 searchmoves a4a1,a1b1")
        self.assertIn("bestmove a4a1,a1b1", shown)

    def test_threads(self):
        setup = ["setoption name Threads value 2", "ucinewgame", "setoption name Threads value 0"]
        shown = talk(*setup, "uci", *MATE, "go depth 4")
        self.assertRegex(shown, "(?s)from 1 to 256.*Threads type spin default 2 .*bestmove f8h6")

    def test_a_search_without_time_is_repeatable(self):
        for go in ["go nodes 5000", "go depth 6"]:
            shown = re.sub(r" nps \d+ time \d+", "", talk(go, "go movetime 20", go))
            first, _, again = re.findall(r"(?s).*?bestmove[^\n]*\n", shown)
            self.assertEqual(first, again)

    def test_the_movers_clock_ends_the_search(self):
        self.assertIn("bestmove", talk("go wtime 5 btime 999999999 binc 999999999"))

    def test_a_drawn_game_is_still_searched(self):
        fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - {} 100"
        shuffle = "e1e2 g8h8 e2e1 h8g8 " * 4
        for position in [fen.format(150), f"{fen.format(0)} moves {shuffle}"]:
            shown = talk(f"position fen {position}", "go depth 3")
            self.assertRegex(shown, r"score mate 1 .*\nbestmove a1a8")

    def test_only_an_exact_length_is_a_mate(self):
        # Black has one move in her corner, so White's second move ends the game.
        shut_in = "q1*7/***7/10/10/10/10/10/10/10/9Q"
        for side, score in [("w", "mate 2 nodes"), ("b", "mate -1 nodes")]:
            self.assertIn(score, talk(AMAZONS, f"position fen {shut_in} {side}", "go depth 1"))
        # On this open board the solver finds the winner long before the length of the game.
        open_board = [AMAZONS, "position fen Q3/4/3q b"]
        self.assertRegex(talk(*open_board, "go depth 2"), "score cp 20000 nodes")
        shown = talk(*open_board, "setoption name MultiPV value 99", "go nodes 2000000")
        self.assertIn("score cp -20000 nodes", shown)
        self.assertNotIn("bound", shown)

    def test_the_overhead_is_kept_back_from_a_fixed_time(self):
        """That leaves a millisecond, in which no machine gets far."""
        shown = talk("setoption name Move Overhead value 5000", "go movetime 5000")
        self.assertLess(int(re.findall(r"nodes (\d+)", shown)[-1]), 100_000)


class Dialogue(unittest.TestCase):
    def test_unknown_words_are_skipped(self):
        shown = talk("joho debug on", "joho isready", "x position y startpos", "z go depth 1 w")
        self.assertRegex(shown, r"(?s)^readyok\ninfo depth.*bestmove")
        self.assertEqual(talk("joho hojo"), "info string error: unknown command 'joho'\n")

    def test_a_script_is_obeyed_in_order_to_its_end(self):
        shown = talk("go perft 3", "go depth 5", "position startpos moves e2e4", "go perft 1", "d")
        self.assertRegex(shown, r"(?s)^Nodes searched: 8902\n.*depth 5.*bestmove.*: 20\n.*Fen")

    def test_isready_and_stop_are_heard_behind_a_waiting_command(self):
        gui = Gui(self, "uci")
        waiting = ["ucinewgame", "position startpos moves e2e4", "go depth 90"]
        self.assertNotIn("bestmove", gui.ask("go depth 90", *waiting, "isready", until="readyok"))
        shown = gui.ask("stop", "isready", until="readyok")
        self.assertRegex(shown, r"(?s)bestmove \w[12].*bestmove \w[78]")

    def test_isready_and_quit_are_heard_during_a_count(self):
        gui = Gui(self, "uci")
        self.assertEqual(gui.ask("go perft 12", "isready", until="readyok"), "readyok\n")
        self.assertEqual(gui.quit(), 0)

    def test_a_new_position_ends_an_endless_search(self):
        gui = Gui(self, "uci")
        gui.ask("go infinite", "position startpos moves e2e4", until="bestmove")
        self.assertRegex(gui.ask("go depth 1", until="bestmove"), r"bestmove \w[78]")


if __name__ == "__main__":
    unittest.main(verbosity=2)
