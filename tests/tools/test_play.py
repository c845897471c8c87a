# SPDX-License-Identifier: MIT
"""The commands at the prompt of `play`: looking, hints, and what saving keeps."""

import re
import tempfile
import unittest
from pathlib import Path

from command import run

CHESS = "--variant=chess"
TAGS = '[White "Elm"]\n[Black "Fir"]\n[Result "0-1"]\n\n'
MOVES = "{Intro} 1. e4 $1 {best by test} 1... e5 (1... c5 2. Nf3) 2. Nf3"
FINISHED = f"{TAGS}{MOVES} 0-1\n\n"
UNFINISHED = '[White "Oak"]\n[Result "*"]\n\n1. d4 d5 {solid} *\n\n'


def play(commands, *arguments):
    """Types commands that semicolons separate, with no engine unless the arguments ask for one."""
    text = commands.replace("; ", "\n") + "\n"
    done = run("play", "--engine=none", "--seconds=0.05", *arguments, text=text)
    assert done.returncode == 0, done.stderr
    return done.stdout


def answer(commands, *arguments):
    """What the last command prints, on one line."""
    return " ".join(
        re.split(r"(?m)^(?:\w+, move \d+)?> .*$", play(commands, *arguments))[-2].split()
    )


class WithFile(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, text, name="games.pgn"):
        path = self.folder / name
        path.write_text(text)
        return path

    def saved(self, commands, *arguments):
        """The saved game, on one line."""
        path = self.folder / "saved.pgn"
        path.unlink(missing_ok=True)
        play(f"{commands}; save {path}", *arguments)
        return " ".join(path.read_text().split())

    def saved_moves(self, commands, *arguments):
        return self.saved(commands, *arguments).split("] ")[-1]


class Looking(WithFile):
    def test_fen_and_history(self):
        fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
        self.assertEqual(answer("e4; e5; fen", CHESS), fen)
        self.assertEqual(
            answer("e4; e5; Nf3; back 2; history", CHESS), "1. e4 Ahead: 1... e5 2. Nf3"
        )

    def test_redo_follows_undo_until_another_move_is_played(self):
        self.assertEqual(answer("e4; e5; undo; undo; redo; redo; history", CHESS), "1. e4 e5")
        self.assertEqual(answer("e4; e5; undo; undo; d4; redo", CHESS), "There is no move to redo.")

    def test_steps_keep_to_the_line_that_was_entered(self):
        commands = "back 2; variation 2; start; end; history"
        self.assertEqual(answer(commands, self.file(FINISHED)), "1. e4 c5 2. Nf3")

    def test_redo_brings_back_the_engines_reply(self):
        shown = play("e4; fen; undo; redo; fen", CHESS, "--engine=black")
        first, second = re.findall(r".* w KQkq .*", shown)
        self.assertEqual((first, shown.count("Black plays")), (second, 1))

    def test_destinations_and_targets_are_marked(self):
        shown = answer("moves a1", "--fen", "Q2*q w")
        self.assertRegex(shown, r"^1 Q \+ \+ \* q .* can go to: b1 c1 ")
        shown = answer("moves a1-b1", "--fen", "Q2*q w")
        self.assertRegex(shown, r"^1 \+ Q \+ \* q .* shoot at: a1 c1$")

    def test_stepping_shows_marks_comments_and_variations(self):
        path = self.file(FINISHED)
        shown = answer("start; next", path)
        self.assertRegex(shown, r"After 1. e4 ! .*best by test.*\(1\) e5 \(2\) c5")
        self.assertEqual(answer("back 2; variation 2; end; history", path), "1. e4 c5 2. Nf3")

    def test_a_comment_cannot_steer_the_terminal(self):
        self.assertIn("Comment: a [2Jb", play("", self.file("1. e4 {a\033[2Jb} *")))

    def test_the_engine_waits_while_a_game_is_looked_through(self):
        arguments = [self.file(FINISHED), "--engine=black"]
        self.assertNotIn("Black plays", play("start; next; end", *arguments))
        self.assertIn("Black plays", answer("go", *arguments))
        self.assertIn("Black plays", answer("start; d4", *arguments))

    def test_bad_commands_change_nothing(self):
        path = self.file(FINISHED)
        for command, cause in [
            ("back 0", "whole number from 1"),
            ("back -1", "whole number from 1"),
            ("next", "end of the line"),
            ("variation 2", "no variation 2"),
            ("game 2", "holds only 1 game"),
            ("resign now", "nothing after it"),
            ("moves e4", "White's pawn"),
        ]:
            shown = play(f"{command}; history", path)
            self.assertRegex(shown, rf"{cause}.*\nBlack, move 2> history\n1. e4 e5 2. Nf3\n")
        self.assertIn("name the file", run("play", "--game=2").stderr)


class Hints(unittest.TestCase):
    """Each position leaves so little choice that the shortest search finds the move."""

    def hint(self, fen):
        return answer("hint", "--fen", fen)

    def test_a_mate(self):
        shown = self.hint("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
        self.assertRegex(shown, "^Try Ra8#. It mates the King. .*White mates in 1 move")

    def test_a_capture_with_the_chance_and_the_line(self):
        shown = self.hint("4k3/7p/8/3r4/8/8/3Q3P/7K b - - 0 1")
        self.assertRegex(shown, r"takes the queen on d2.*wins material.* \d+%.*line: 1... Rxd2")

    def test_a_recapture_that_is_lost_again_wins_nothing(self):
        shown = self.hint("3rr1k1/5ppp/8/8/8/8/5PPP/R2r2K1 w - - 0 1")
        self.assertIn("out of check. It takes the rook on d1. It is the only legal move.", shown)
        self.assertNotIn("wins material", shown)

    def test_a_threat_that_is_met(self):
        shown = self.hint("r5k1/5ppp/8/8/8/8/5PPP/7K w - - 0 1")
        self.assertIn("It meets the threat to mate with Ra1#.", shown)

    def test_a_threat_that_is_made(self):
        shown = self.hint("7k/8/5K2/8/8/8/8/R7 w - - 0 1")  # Kf7 and Kg6 both mate next move
        self.assertRegex(shown, r"It threatens to mate with R(h1|a8)#. It forces mate.")

    def test_a_fork(self):
        shown = self.hint("q3k3/7p/8/1N6/8/8/7P/4K3 w - - 0 1")
        self.assertIn("Try Nc7+. It checks the King. It attacks the queen on a8.", shown)

    def test_an_attack_that_is_met(self):
        shown = self.hint("4k3/8/8/2p5/1pp5/2R5/7P/4K3 w - - 0 1")
        self.assertIn("It meets the attack on the rook on c3.", shown)

    def test_an_amazon_is_shut_in(self):
        shown = self.hint("q1Q1/****/q1*1 w")  # with any other move, Black has the last one
        self.assertIn("It shuts in the amazon on a3.", shown)

    def test_amazons(self):
        self.assertIn("leaves Black no move", self.hint("Q2q w"))
        shown = self.hint("Q1*q2 w")
        self.assertIn("White is nearer to 0 squares and Black to 2; now it is 1 and 2.", shown)

    def test_eval_gives_no_move_away(self):
        shown = answer("eval", "--fen", "4k3/7p/8/3r4/8/8/3Q3P/7K b - - 0 1")
        self.assertRegex(shown, r"^Black's chance of winning is \d+%[^.]*\(score \+[\d.]+\)\.$")


class Saving(WithFile):
    def test_a_resignation_is_the_result(self):
        self.assertEqual(self.saved_moves("e4; resign; e5", CHESS), "1. e4 1-0")
        self.assertEqual(self.saved_moves("e4; resign; undo", CHESS), "1. e4 *")
        self.assertEqual(self.saved_moves("e4; e5; back; resign", CHESS), "1. e4 (1. e4 e5) 1-0")
        path = self.folder / "game.sgf"
        play(f"resign; save {path}")
        self.assertIn("RE[B+R]", path.read_text())
        self.assertIn("Black wins by resignation", play("", path))

    def test_it_is_the_person_who_resigns(self):
        self.assertIn("White resigns", answer("e4; back; resign", CHESS, "--engine=black"))

    def test_a_mate_and_a_claim_are_results(self):
        self.assertEqual(self.saved_moves("f3; e5; g4; Qh4", CHESS), "1. f3 e5 2. g4 Qh4# 0-1")
        self.assertRegex(self.saved("Nf3; Nf6; Ng1; Ng8; " * 2 + "draw", CHESS), "Ng8 1/2-1/2$")

    def test_undo_drops_moves_and_back_does_not(self):
        for commands, moves in [
            ("undo", "1. e4 *"),
            ("undo; undo; redo", "1. e4 *"),
            ("undo; c5", "1. e4 c5 *"),
            ("start", "1. e4 e5 *"),
            ("back; c5", "1. e4 c5 (1... e5) *"),
        ]:
            self.assertEqual(self.saved_moves(f"e4; e5; {commands}", CHESS), moves)

    def test_a_finished_game_stands(self):
        path = self.file(FINISHED)
        for commands, rest in [
            ("undo; undo", ""),
            ("Nc6; undo", ""),
            ("Nc6; undo; redo", " (2. Nf3 Nc6)"),
            ("Nc6; Bc4; undo; undo; redo; redo", " (2. Nf3 Nc6 3. Bc4)"),
            ("Nc6; back 2; Nf3; d6", " (2. Nf3 Nc6 (2... d6))"),
            ("resign; back; variation 1; d6; undo", " (2. Nf3 {Black resigns.})"),
            ("undo; Bc4", " (2. Bc4)"),
            ("Nc6; resign", " (2. Nf3 Nc6 {White resigns.})"),
        ]:
            expected = f"{TAGS}{MOVES}{rest} 0-1"
            self.assertEqual(self.saved(commands, path, "--engine=none").split(), expected.split())

    def test_an_unfinished_game_goes_on(self):
        path = self.file(UNFINISHED)
        self.assertEqual(self.saved_moves("undo; f5", path), "1. d4 f5 (1... d5 {solid}) *")

    def test_the_games_own_files_are_replaced_by_any_name(self):
        path, copy = self.file(UNFINISHED), self.folder / "copy.pgn"
        play(f"c4; save {copy}; e6; save {self.folder}/./games.pgn; y; save {copy}; y", path)
        longer = UNFINISHED.replace("} *", "} 2. c4 e6 *")
        self.assertEqual((path.read_text(), copy.read_text()), (longer, longer))
        self.assertCountEqual(self.folder.iterdir(), [path, copy])

    def test_sgf_keeps_its_markup(self):
        path = self.file("(;GM[18]SZ[10];W[djddgd]TR[aa]C[note])\n", "game.sgf")
        play(f"a7-a8/a9; save {path}; y", path)
        self.assertRegex(path.read_text(), r"(?s)TR\[aa\].*B\[adacab\]")

    def test_an_empty_file_is_replaced(self):
        path = self.file("")
        play(f"e4; save {path}; y", CHESS)
        self.assertIn("1. e4", path.read_text())

    def assert_left_alone(self, path, cause, commands, *arguments):
        before = path.read_bytes()
        self.assertRegex(play(f"{commands}; save {path}; y", *arguments), f"Cannot save.*{cause}")
        self.assertEqual(path.read_bytes(), before)
        self.assertEqual(list(self.folder.iterdir()), [path])

    def test_a_file_with_other_games_is_left_alone(self):
        path = self.file(UNFINISHED * 2)
        for commands in ["c4", "game 2; c4", "new"]:
            self.assert_left_alone(path, "holds other games", commands, path)
        self.assert_left_alone(self.file(UNFINISHED), "holds another game", "new", path)
        self.assert_left_alone(path, "holds another game", "e4", CHESS)

    def test_a_file_that_is_not_read_whole_is_left_alone(self):
        path = self.file(UNFINISHED + FINISHED.replace("e5", "e4"))
        self.assert_left_alone(path, "cannot be read whole: line 10", "c4", path)
        path.write_bytes(UNFINISHED.encode().replace(b"Oak", b"Oak \x81"))
        self.assert_left_alone(path, "cannot be read whole: line 1", "c4", path)
        self.assert_left_alone(self.file("Buy milk\n"), "", "e4", CHESS)

    def test_piped_input_is_not_asked_before_it_quits(self):
        self.assertTrue(play("e4; quit; n; e5", CHESS).endswith("> quit\n"))


if __name__ == "__main__":
    unittest.main(verbosity=2)
