# SPDX-License-Identifier: MIT
"""Reviews, several input files, what a format leaves out, and never losing a file to a new one."""

import os
import re
import resource
import signal
import stat
import subprocess
import unittest
from pathlib import Path

from command import AMAZONS, InFolder, files, read, run, write

OLD = "what the file held\n"
ELM = '[White "Elm"]\n[FEN "q1*Q2 w"]\n\n*\n\n'  # these two are solved at once
OAK = '[White "Oak"]\n[FEN "q2*Q1 w"]\n\n*\n\n'
CHESS = '[White "Fir"]\n[Variant "chess"]\n\n1. e4 *\n\n'  # and this one never
BAD = '[White "Yew"]\n[Variant "chess"]\n\n1. e5 *\n\n'
VARIATION = '[Variant "chess"]\n\n1. d4 (1. c4) *\n\n'
MARKUP = "(;GM[18]SZ[10]PW[Ash];W[djddgd]TR[aa])\n"
FOOLS_MATE = '[Variant "chess"]\n\n1. f3 e5 2. g4 {hm} Qh4# 0-1\n\n'
BLUNDERS = FOOLS_MATE + '[FEN "q2*/****/Q3 w"]\n\n1. a1-b1/c1 *\n\n'
REVIEW = ["review", "--nodes=200"]


def room_for(size):
    """Settings under which no file may have more bytes, as on a full disk."""
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def review(*arguments):
    return run("review", "--nodes=5000", *arguments, text=BLUNDERS)


class Review(InFolder):
    def test_the_games_go_to_the_output_and_the_summaries_beside_it(self):
        done = review("--threads=2", "--seconds=9")
        self.assertEqual(done.returncode, 0)
        self.assertIn("2. g4 $4 {hm [%eval #-1]", " ".join(done.stdout.split()))
        self.assertIn("2 good, 0 bad", self.output("replay", "--strict", text=done.stdout))
        self.assertRegex(done.stderr, r"(?s)^Game 1\nWhite: 2 moves.*Game 2\n.*Black wins by 1")
        self.assertIn("BM[2]", review("--to=sgf").stdout)

    def test_files_are_written(self):
        done = review("--output", "out.pgn", "--graph", "graph.svg")
        self.assertEqual((done.returncode, done.stdout, read("out.pgn")), (0, "", review().stdout))
        self.assertIn("White's move 2 loses", read("graph.svg"))
        self.assertIn("White's move 1 loses 100%", read("graph-2.svg"))

    def test_refusals(self):
        for flags, cause in [
            ("--graph ./games.pgn", "is the input"),
            ("--graph other --output other", "the same file"),
            ("--graph no/graph.svg", "cannot write"),
            ("--to=svg", "must be pgn or sgf"),
            ("--to=sgf --notation=san", "is for pgn"),
            ("--nodes=0", "must be at least 1"),
            ("--seconds=0", "more than 0"),
            ("--threads=0", "--threads must be from 1 to"),
        ]:
            self.assert_refused(cause, *REVIEW, write("games.pgn", FOOLS_MATE), *flags.split())


class SeveralFiles(InFolder):
    def test_replay_sums_them_up(self):
        names = [write("a.pgn", ELM + CHESS), "-", write("b.sgf", MARKUP)]
        shown = self.output("replay", *names, text=OAK)
        self.assertIn("Files:   3 read, 0 not\nGames:   4 good, 0 bad\nTurns:   2\n", shown)

    def test_flags_may_stand_among_them(self):
        first, second = write("a", "1. e4\n"), write("--b", "1. d4\n")
        done = run("convert", first, "--notation", "uci", first, "--", second)
        self.assertRegex(done.stdout, "(?s)e2e4.*e2e4.*d2d4")

    def test_a_file_that_gives_nothing_costs_only_itself(self):
        Path("folder").mkdir()
        first, last = write("a.pgn", ELM), write("b.pgn", OAK)
        for name in ["missing.pgn", "folder", write("empty.pgn", "")]:
            for command, shown in [
                (["replay"], "2 read, 1 not\nGames:   2 good, 0 bad"),
                (["convert"], "(?s)Elm.*Oak"),
                (REVIEW, "(?s)Elm.*Oak"),
            ]:
                self.assertRegex(self.assert_fails(name, *command, first, name, last), shown)

    def test_messages_count_games_and_lines_in_each_file(self):
        names = [write("a.pgn", ELM + OAK), write("b.pgn", ELM + BAD)]
        for command in [["replay"], ["convert"], REVIEW]:
            self.assert_fails("b.pgn:9:4: game 2: ", *command, *names)
        self.assert_fails("(?s)Game 2 of a.pgn\n.*Game 1 of b.pgn\n", *REVIEW, *names)

    def test_graphs_are_numbered_through_all_files(self):
        names = [write("a.pgn", ELM + OAK), write("b.pgn", ELM + OAK)]
        done = run(*REVIEW, "--graph=g.svg", *names)
        self.assertCountEqual(files(), [*names, "g.svg", "g-2.svg", "g-3.svg", "g-4.svg"])
        self.assertRegex(done.stderr, r"Game 1 of b.pgn\n([^G].*\n)*The graph is g-3.svg")

    def test_what_needs_one_file_refuses_several(self):
        names = [write("a.pgn", ELM), write("b.pgn", OAK)]
        for command in ["replay", "convert", "review"]:
            self.assert_refused("--game chooses a game of one file", command, "--game=1", *names)
        self.assert_refused("a position comes from one file", "convert", "--to=fen", *names)
        for command in ["analyze", "play"]:
            self.assert_refused("unexpected argument 'b.pgn'", command, *names)


class LeftOut(InFolder):
    def test_convert_warns(self):
        done = run("convert", "--to=list", write("a.pgn", "1. e4 *\n" + VARIATION))
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stderr, r"^a.pgn: game 2: warning: .*variation.*\n$")
        self.assertRegex(done.stdout, "(?s)e4.*d4")

    def test_strict_makes_it_a_bad_game(self):
        cause = r"^standard input: game 1: (?!warning).*variation.*\n$"
        games = VARIATION + "1. e4 *\n"
        shown = self.assert_fails(cause, "convert", "--to=list", "--strict", text=games)
        self.assertIn("e4", shown)
        self.assertNotIn("d4", shown)

    def test_review_warns_or_refuses(self):
        arguments = [*REVIEW, "--to=pgn", write("a.sgf", MARKUP)]
        done = run(*arguments)
        self.assertEqual((done.returncode, done.stderr.count("a.sgf: game 1: warning: ")), (0, 1))
        self.assert_refused("a.sgf: game 1: ", *arguments, "--strict")

    def test_play_warns(self):
        name = write("a.sgf", MARKUP)
        done = run("play", "--engine=none", name, text="save b.sgf\nsave b.pgn\n")
        self.assertRegex(done.stderr, r"^b.pgn: warning: .*\n$")
        self.assertIn("Ash", read("b.pgn"))

    def test_review_writes_sgf_for_sgf(self):
        done = run(*REVIEW, text=MARKUP)
        self.assertRegex(done.stdout, r"(?s)^\(;.*TR\[aa\]")
        self.assertNotIn("warning", done.stderr)
        self.assertIn("1. d1d7", run(*REVIEW, "--notation=uci", text=MARKUP).stdout)

    def test_the_format_is_that_of_to_or_else_of_the_extension(self):
        for games, flags, name, opening in [
            (MARKUP, [], "a.pgn", "["),
            (MARKUP, [], "b.txt", "("),
            (ELM, [], "c.SGF", "("),
            (ELM, [], "d.txt", "["),
            (ELM, ["--to=pgn"], "e.sgf", "["),
        ]:
            run(*REVIEW, *flags, "--output", name, text=games)
            self.assertEqual(read(name)[0], opening, name)

    def test_a_game_that_cannot_be_written_costs_only_itself(self):
        for command in [["convert"], REVIEW]:
            shown = self.assert_fails("game 2: .*SGF", *command, "--to=sgf", text=ELM + CHESS + OAK)
            self.assertRegex(shown, "(?s)Elm.*Oak")

    def test_so_does_one_that_is_past_a_limit_of_the_reader(self):
        crowded = "".join(f'[Tag{number} "x"]\n' for number in range(997)) + "\n1. e4 *\n\n"
        self.assertEqual(run("replay", text=crowded).returncode, 0)
        # The export format adds seven tags.
        shown = self.assert_fails("game 2: ", "convert", "--export", text=ELM + crowded + OAK)
        self.assertRegex(shown, "(?s)Elm.*Oak")


class FailedRuns(InFolder):
    def setUp(self):
        super().setUp()
        self.outputs = ["--output", write("keep.pgn", OLD), "--graph", write("g.svg", OLD)]

    def test_a_run_that_reviews_nothing_changes_nothing(self):
        for outputs in [self.outputs, ["--output=new.pgn", "--graph=new.svg"]]:
            self.assert_refused("has 1 game\n", *REVIEW, *outputs, "--game=5", text=ELM)
            self.assert_refused("cannot read missing", *REVIEW, *outputs, "missing")
            self.assert_refused("game 1: ", *REVIEW, *outputs, text=BAD)
            self.assert_refused("runes", *REVIEW, *outputs, "--encoding=runes", text=ELM)

    def test_a_bad_game_does_not_hold_back_the_others(self):
        self.assert_fails("game 1: ", *REVIEW, *self.outputs, text=BAD + ELM)
        self.assertCountEqual(files(), ["keep.pgn", "g.svg"])
        self.assertIn("Elm", read("keep.pgn"))

    def test_a_full_disk(self):
        disk = room_for(30)
        self.assert_refused("cannot write keep.pgn", *REVIEW, *self.outputs, text=ELM, **disk)
        self.assert_fails("cannot write g.svg", *REVIEW, "--graph=g.svg", text=ELM, **disk)
        self.assertEqual(files(), {"keep.pgn": OLD, "g.svg": OLD})

    def test_a_disk_that_fills_up_keeps_the_whole_games(self):
        first = run(*REVIEW, text=ELM).stdout
        cause, disk = "the finished games are in keep.pgn.1.part", room_for(len(first) + 30)
        self.assert_fails(cause, *REVIEW, "--output=keep.pgn", text=ELM + OAK, **disk)
        self.assertEqual(files(), {"keep.pgn": OLD, "g.svg": OLD, "keep.pgn.1.part": first})

    def test_a_full_disk_in_play(self):
        name = write("game.pgn", CHESS)
        before = files()
        commands = "e5\nsave game.pgn\ny\nsave new.pgn\n"
        done = run("play", "--engine=none", name, text=commands, **room_for(30))
        self.assertEqual((done.returncode, done.stdout.count("Cannot save")), (0, 2))
        self.assertEqual(files(), before)

    def stop_review(self, number, games, output):
        """Sends a signal during a review without end, which follows the games and a bad one."""
        command = [AMAZONS, "review", "--seconds=9999", "--output", output]
        with subprocess.Popen(
            [*command, write("in.pgn", games + BAD + CHESS)],
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
        ) as process:
            next(line for line in process.stderr if line.startswith("in.pgn:"))
            process.send_signal(number)
            message = process.stderr.read()
        self.assertEqual(process.returncode, -number)
        Path("in.pgn").unlink()
        return message

    def test_a_signal_before_any_review_leaves_no_trace(self):
        for number in [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]:
            self.assertEqual(self.stop_review(number, "", "keep.pgn"), "")
            self.assertEqual(files(), {"keep.pgn": OLD, "g.svg": OLD})

    def test_a_later_signal_keeps_the_old_file_and_the_finished_reviews(self):
        for number, games, name in [
            (signal.SIGINT, ELM, "keep.pgn.1.part"),
            (signal.SIGTERM, OAK, "keep.pgn.2.part"),
        ]:
            message = self.stop_review(number, games, "keep.pgn")
            self.assertIn(f"finished games are in {name}", message)
        self.assertEqual(read("keep.pgn"), OLD)
        self.assertRegex(read("keep.pgn.1.part"), r"(?s)Elm.*White wins by 1\]} \*\s*$")
        self.assertIn("Oak", read("keep.pgn.2.part"))

    def test_with_no_old_file_they_get_its_name(self):
        self.assertIn("are in new.pgn\n", self.stop_review(signal.SIGINT, ELM, "new.pgn"))
        self.assertCountEqual(files(), ["keep.pgn", "g.svg", "new.pgn"])
        self.assertIn("Elm", read("new.pgn"))


class Targets(InFolder):
    def test_permissions_stay_or_follow_the_umask(self):
        old = Path(write("old.pgn", OLD))
        old.chmod(0o664)
        run(*REVIEW, "--output=old.pgn", "--graph=new.svg", text=ELM, umask=0o027)
        self.assertIn("Elm", old.read_text())
        self.assertEqual(stat.S_IMODE(old.stat().st_mode), 0o664)
        self.assertEqual(stat.S_IMODE(Path("new.svg").stat().st_mode), 0o640)

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file away")
    def test_the_owner_stays(self):
        old = Path(write("old.pgn", OLD))
        os.chown(old, 1234, 5678)
        run(*REVIEW, "--output=old.pgn", text=ELM)
        self.assertIn("Elm", old.read_text())
        self.assertEqual((old.stat().st_uid, old.stat().st_gid), (1234, 5678))

    @unittest.skipIf(os.geteuid() == 0, "root may write any file")
    def test_a_read_only_file_is_refused(self):
        Path(write("old.pgn", OLD)).chmod(0o444)
        self.assert_refused("cannot write old.pgn", *REVIEW, "--output=old.pgn", text=ELM)

    def test_links_are_followed_even_to_a_new_file(self):
        Path("links").mkdir()
        write("old.pgn", OLD)
        links = {"links/a": "b", "links/b": Path("old.pgn").absolute(), "links/c": "../new.svg"}
        for link, target in links.items():
            Path(link).symlink_to(target)
        run(*REVIEW, "--output=links/a", "--graph=links/c", text=ELM)
        self.assertTrue(all(Path(link).is_symlink() for link in links))
        self.assertIn("Elm", read("old.pgn"))
        self.assertIn("<svg", read("new.svg"))

    def test_what_cannot_be_a_file_is_refused_before_any_work(self):
        Path("loop").symlink_to("loop")
        for name in ["loop", ".", "", "no/file", "x" * 5000]:
            for flag in ["--output", "--graph"]:
                cause = f"cannot write {re.escape(name)}: "
                self.assert_fails(cause, "review", "--seconds=9999", flag, name, text=CHESS)
        self.assertEqual(list(Path().iterdir()), [Path("loop")])

    def test_standard_output_is_not_replaced(self):
        self.assertIn("Elm", run(*REVIEW, "--output=/dev/stdout", text=ELM).stdout)
        with Path(write("log", OLD)).open("a") as log:
            run(*REVIEW, "--output=/dev/stdout", text=ELM, stdout=log)
        self.assertRegex(read("log"), f"(?s)^{OLD}.*Elm")

    def test_a_pipe_is_written_directly_and_takes_all_graphs(self):
        os.mkfifo("pipe")
        with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
            run(*REVIEW, "--graph=pipe", text=ELM + OAK)
            self.assertEqual(pipe.read().count("</svg>"), 2)
        self.assertEqual(list(Path().iterdir()), [Path("pipe")])

    def test_a_later_graph_replaces_neither_input_nor_output(self):
        name = write("g-2", ELM + OAK)
        self.assertIn("g-2 is the input", run(*REVIEW, "--graph=g", name).stderr)
        self.assertEqual(read(name), ELM + OAK)
        done = run(*REVIEW, "--graph=h", "--output=./h-2", name)
        self.assertIn("name the same file", done.stderr)
        self.assertIn("Oak", read("h-2"))


class OverTheInput(InFolder):
    def test_a_file_that_is_read_whole_is_replaced(self):
        name = write("a.pgn", ELM + OAK)
        self.assertEqual(run(*REVIEW, "--output=./a.pgn", name).returncode, 0)
        self.assertEqual(list(files()), [name])
        self.assertRegex(read(name), "(?s)Elm.*%verdict.*Oak.*%verdict")

    def test_one_game_of_it_is_refused(self):
        name = write("a.pgn", ELM + OAK)
        self.assert_refused("would keep only game 2", *REVIEW, "--game=2", "--output", name, name)

    def test_it_stays_if_anything_would_be_lost(self):
        for name, games, reviewed in [
            ("bad.pgn", (ELM + BAD).encode(), "Elm"),
            ("undecodable.pgn", ELM.encode().replace(b"Elm", b"Elm \xff"), "Elm"),
            ("markup.pgn", MARKUP.encode(), "Ash"),
        ]:
            Path(name).write_bytes(games)
            cause = f"the finished games are in {name}.1.part"
            self.assert_fails(cause, *REVIEW, "--encoding=UTF-8", "--output", name, name)
            self.assertEqual(Path(name).read_bytes(), games)
            self.assertIn(reviewed, read(f"{name}.1.part"))

    def test_so_it_does_as_standard_input(self):
        with Path(write("a.pgn", ELM + BAD)).open() as games:
            run(*REVIEW, "--output=a.pgn", text=None, stdin=games)
        self.assertEqual(read("a.pgn"), ELM + BAD)
        self.assertIn("Elm", read("a.pgn.1.part"))


if __name__ == "__main__":
    unittest.main(verbosity=2)
