# SPDX-License-Identifier: MIT
"""amazons play, as a person uses it: playing, looking, hints, and what saving keeps."""

import re
import unittest
from pathlib import Path

from command import MATE_IN_ONE, InFolder, files, read, run, write

CHESS = "--variant=chess"
FREE_QUEEN, FORK = "4k3/7p/8/3r4/8/8/3Q3P/7K b", "q3k3/7p/8/1N6/8/8/7P/4K3 w"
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
    answers = re.split(r"(?m)^(?:\w+, move \d+)?> .*$", play(commands, *arguments))
    return " ".join(answers[-2].split())


def saved(commands, *arguments):
    """The saved game, on one line."""
    Path("saved.pgn").unlink(missing_ok=True)
    play(f"{commands}; save saved.pgn", *arguments)
    return " ".join(read("saved.pgn").split())


class Playing(InFolder):
    def test_a_mistyped_move_is_explained_and_asked_for_again(self):
        shown = play("d1-d7/g7\r; j7-f7/f8; xyz; g10-g8/g10")
        self.assertRegex(shown, "(?s)blocked by the arrow on g7.*Black plays g10-g8/g10")
        self.assertEqual(shown.count("Black, move 1>"), 3)

    def test_hint_moves_and_undo(self):
        shown = play("moves f8; hint; Bh6; undo; undo", "--fen", MATE_IN_ONE)
        self.assertRegex(shown, "(?s)Bg7.*Try Bh6#.*Black wins by checkmate.*no move of yours")

    def test_the_engine_plays_whole_games(self):
        for variant in ["amazons", "royal-amazon-chess"]:
            shown = play("", "--engine=both", "--level=3", "--seed=1", "--variant", variant)
            self.assertRegex(shown, "wins by|drawn|claims a draw")


class Looking(InFolder):
    def test_the_history_follows_steps_and_redo_follows_undo(self):
        for commands, shown in [
            ("fen", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"),
            ("Nf3; back 2; history", "1. e4 Ahead: 1... e5 2. Nf3"),
            ("undo; undo; redo; redo; history", "1. e4 e5"),
            ("undo; undo; d4; redo", "There is no move to redo."),
        ]:
            self.assertEqual(answer(f"e4; e5; {commands}", CHESS), shown)

    def test_steps_keep_to_the_line_that_was_entered(self):
        for steps in ["end", "start; end"]:
            commands = f"back 2; variation 2; {steps}; history"
            self.assertEqual(answer(commands, write("games.pgn", FINISHED)), "1. e4 c5 2. Nf3")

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
        shown = answer("start; next", write("games.pgn", FINISHED))
        self.assertRegex(shown, r"After 1. e4 ! .*best by test.*\(1\) e5 \(2\) c5")

    def test_a_comment_cannot_steer_the_terminal(self):
        self.assertIn("Comment: a [2Jb", play("", write("games.pgn", "1. e4 {a\033[2Jb} *")))

    def test_the_engine_waits_while_a_game_is_looked_through(self):
        arguments = [write("games.pgn", FINISHED), "--engine=black"]
        self.assertNotIn("Black plays", play("start; next; end", *arguments))
        self.assertIn("Black plays", answer("go", *arguments))
        self.assertIn("Black plays", answer("start; d4", *arguments))

    def test_bad_commands_change_nothing(self):
        path = write("games.pgn", FINISHED)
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

    def test_the_reasons(self):
        for fen, reasons in {
            "6k1/5ppp/8/8/8/8/8/R3K3 w": "^Try Ra8#. It mates the King. .*White mates in 1 move",
            FREE_QUEEN: r"takes the queen on d2.*wins material.* \d+%.*line: 1... Rxd2",
            "r5k1/5ppp/8/8/8/8/5PPP/7K w": "It meets the threat to mate with Ra1#.",
            # Kf7 and Kg6 both mate next move.
            "7k/8/5K2/8/8/8/8/R7 w": "It threatens to mate with R(h1|a8)#. It forces mate.",
            FORK: r"Try Nc7\+. It checks the King. It attacks the queen on a8.",
            "4k3/8/8/2p5/1pp5/2R5/7P/4K3 w": "It meets the attack on the rook on c3.",
            # With any other move, Black has the last one.
            "q1Q1/****/q1*1 w": "It shuts in the amazon on a3.",
            "Q2q w": "leaves Black no move",
            "Q1*q2 w": "White is nearer to 0 squares and Black to 2; now it is 1 and 2.",
        }.items():
            with self.subTest(fen):
                self.assertRegex(answer("hint", "--fen", fen), reasons)

    def test_a_recapture_that_is_lost_again_wins_nothing(self):
        shown = answer("hint", "--fen", "3rr1k1/5ppp/8/8/8/8/5PPP/R2r2K1 w - - 0 1")
        self.assertIn("out of check. It takes the rook on d1. It is the only legal move.", shown)
        self.assertNotIn("wins material", shown)

    def test_eval_gives_no_move_away(self):
        shown = answer("eval", "--fen", FREE_QUEEN)
        self.assertRegex(shown, r"^Black's chance of winning is \d+%[^.]*\(score \+[\d.]+\)\.$")


class Saving(InFolder):
    def test_save_and_load(self):
        for name in ["a b.pgn", "a.sgf"]:
            play(f"d1-d7/g7; save {name}; undo; save {name}; n")
            self.assertIn("Black, move 1>", play(f"load {name}"))
        shown = play("e4; save a.sgf; y; load nowhere", CHESS)
        self.assertRegex(shown, "(?s)Cannot save.*Cannot load.*Black, move 1>")
        self.assertIn("W[djddgd]", read("a.sgf"))
        self.assertEqual(len(files()), 2)

    def test_saving_keeps_a_files_mode_and_follows_links(self):
        path, link = Path("game.pgn"), Path("link.pgn")
        path.touch(0o600)
        link.symlink_to(path.absolute())
        self.assertRegex(play(f"save .; save {link}; y"), "(?s)Cannot save.*Saved")
        self.assertIn("[Result ", read(path))
        self.assertEqual((path.stat().st_mode & 0o777, link.is_symlink()), (0o600, True))

    def test_sgf_keeps_a_resignation(self):
        play("resign; save game.sgf")
        self.assertIn("RE[B+R]", read("game.sgf"))
        self.assertIn("Black wins by resignation", play("", "game.sgf"))

    def test_it_is_the_person_who_resigns(self):
        self.assertIn("White resigns", answer("e4; back; resign", CHESS, "--engine=black"))

    def test_endings_are_results_and_undo_drops_moves_but_back_does_not(self):
        for commands, moves in [
            ("e4; resign; e5", "1. e4 1-0"),
            ("e4; resign; undo", "1. e4 *"),
            ("e4; e5; back; resign", "1. e4 (1. e4 e5) 1-0"),
            ("f3; e5; g4; Qh4", "1. f3 e5 2. g4 Qh4# 0-1"),
            ("e4; e5; undo", "1. e4 *"),
            ("e4; e5; undo; undo; redo", "1. e4 *"),
            ("e4; e5; undo; c5", "1. e4 c5 *"),
            ("e4; e5; start", "1. e4 e5 *"),
            ("e4; e5; back; c5", "1. e4 c5 (1... e5) *"),
        ]:
            self.assertEqual(saved(commands, CHESS).split("] ")[-1], moves)
        self.assertRegex(saved("Nf3; Nf6; Ng1; Ng8; " * 2 + "draw", CHESS), "Ng8 1/2-1/2$")

    def test_a_finished_game_stands(self):
        path = write("games.pgn", FINISHED)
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
            self.assertEqual(saved(commands, path).split(), expected.split())

    def test_an_unfinished_game_goes_on(self):
        path = write("games.pgn", UNFINISHED)
        self.assertEqual(saved("undo; f5", path).split("] ")[-1], "1. d4 f5 (1... d5 {solid}) *")

    def test_the_games_own_files_are_replaced_by_any_name(self):
        commands = "c4; save copy.pgn; e6; save ./games.pgn; y; save copy.pgn; y"
        play(commands, write("games.pgn", UNFINISHED))
        longer = UNFINISHED.replace("} *", "} 2. c4 e6 *")
        self.assertEqual(files(), {"games.pgn": longer, "copy.pgn": longer})

    def test_sgf_keeps_its_markup(self):
        path = write("game.sgf", "(;GM[18]SZ[10];W[djddgd]TR[aa]C[note])\n")
        play(f"a7-a8/a9; save {path}; y", path)
        self.assertRegex(read(path), r"(?s)TR\[aa\].*B\[adacab\]")

    def test_an_empty_file_is_replaced(self):
        path = write("games.pgn", "")
        play(f"e4; save {path}; y", CHESS)
        self.assertIn("1. e4", read(path))

    def assert_left_alone(self, path, cause, commands, *arguments):
        before = files()
        self.assertRegex(play(f"{commands}; save {path}; y", *arguments), f"Cannot save.*{cause}")
        self.assertEqual(files(), before)

    def test_a_file_with_other_games_is_left_alone(self):
        path = write("games.pgn", UNFINISHED * 2)
        for commands in ["c4", "game 2; c4", "new"]:
            self.assert_left_alone(path, "holds other games", commands, path)
        self.assert_left_alone(write("games.pgn", UNFINISHED), "holds another game", "new", path)
        self.assert_left_alone(path, "holds another game", "e4", CHESS)

    def test_a_file_that_is_not_read_whole_is_left_alone(self):
        path = write("games.pgn", UNFINISHED + FINISHED.replace("e5", "e4"))
        self.assert_left_alone(path, "cannot be read whole: line 10", "c4", path)
        write(path, UNFINISHED.replace("Oak", "Oak \x81"), "latin-1")
        self.assert_left_alone(path, "cannot be read whole: line 1", "c4", path)
        self.assert_left_alone(write("games.pgn", "Buy milk\n"), "", "e4", CHESS)

    def test_piped_input_is_not_asked_before_it_quits(self):
        self.assertTrue(play("e4; quit; n; e5", CHESS).endswith("> quit\n"))


if __name__ == "__main__":
    unittest.main(verbosity=2)
