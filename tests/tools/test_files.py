# SPDX-License-Identifier: MIT
"""Several input files, what a format leaves out, and writing a file without losing the old one."""

import os
import resource
import signal
import stat
import subprocess
import tempfile
import unittest
from pathlib import Path

from command import AMAZONS

PATIENCE = 60  # seconds, after which a hang is a failure
OLD = "what the file held\n"
ELM = '[White "Elm"]\n[FEN "q1*Q2 w"]\n\n*\n\n'  # these two are solved at once
OAK = '[White "Oak"]\n[FEN "q2*Q1 w"]\n\n*\n\n'
CHESS = '[White "Fir"]\n[Variant "chess"]\n\n1. e4 *\n\n'  # and this one never
BAD = '[White "Yew"]\n[Variant "chess"]\n\n1. e5 *\n\n'
VARIATION = '[Variant "chess"]\n\n1. d4 (1. c4) *\n\n'
MARKUP = "(;GM[18]SZ[10]PW[Ash];W[djddgd]TR[aa])\n"
REVIEW = ["review", "--nodes=200"]


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, text):
        (self.folder / name).write_text(text)
        return name

    def text(self, name):
        return (self.folder / name).read_text()

    def files(self):
        return {path.name: path.read_text() for path in self.folder.iterdir()}

    def amazons(self, *arguments, text="", room=None, **settings):
        """Runs in the folder. `room` is the most bytes that a file may have, as on a full disk."""

        def limit_files():
            if room is not None:
                resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        return subprocess.run(
            [AMAZONS, *arguments],
            input=text,
            encoding="utf-8",
            cwd=self.folder,
            preexec_fn=limit_files,
            timeout=PATIENCE,
            check=False,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | settings,
        )

    def assert_refused(self, cause, *arguments, **settings):
        before = self.files()
        done = self.amazons(*arguments, **settings)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn(cause, done.stderr)
        self.assertEqual(self.files(), before)


class SeveralFiles(InFolder):
    def test_replay_sums_them_up(self):
        names = [self.file("a.pgn", ELM + CHESS), "-", self.file("b.sgf", MARKUP)]
        done = self.amazons("replay", *names, text=OAK)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertIn("Files:   3 read, 0 not\nGames:   4 good, 0 bad\nTurns:   2\n", done.stdout)

    def test_flags_may_stand_among_them(self):
        first, second = self.file("a", "1. e4\n"), self.file("--b", "1. d4\n")
        done = self.amazons("convert", first, "--notation", "uci", first, "--", second)
        self.assertRegex(done.stdout, "(?s)e2e4.*e2e4.*d2d4")

    def test_a_file_that_gives_nothing_costs_only_itself(self):
        (self.folder / "folder").mkdir()
        first, last = self.file("a.pgn", ELM), self.file("b.pgn", OAK)
        for name in ["missing.pgn", "folder", self.file("empty.pgn", "")]:
            for command, shown in [
                (["replay"], "2 read, 1 not\nGames:   2 good, 0 bad"),
                (["convert"], "(?s)Elm.*Oak"),
                (REVIEW, "(?s)Elm.*Oak"),
            ]:
                with self.subTest(name=name, command=command):
                    done = self.amazons(*command, first, name, last)
                    self.assertEqual(done.returncode, 1)
                    self.assertIn(name, done.stderr)
                    self.assertRegex(done.stdout, shown)

    def test_messages_count_games_and_lines_in_each_file(self):
        names = [self.file("a.pgn", ELM + OAK), self.file("b.pgn", ELM + BAD)]
        for command in [["replay"], ["convert"], REVIEW]:
            done = self.amazons(*command, *names)
            self.assertEqual(done.returncode, 1)
            self.assertIn("b.pgn:9:4: game 2: ", done.stderr)
        self.assertRegex(done.stderr, "(?s)Game 2 of a.pgn\n.*Game 1 of b.pgn\n")

    def test_graphs_are_numbered_through_all_files(self):
        names = [self.file("a.pgn", ELM + OAK), self.file("b.pgn", ELM + OAK)]
        done = self.amazons(*REVIEW, "--graph=g.svg", *names)
        self.assertCountEqual(self.files(), [*names, "g.svg", "g-2.svg", "g-3.svg", "g-4.svg"])
        self.assertRegex(done.stderr, r"Game 1 of b.pgn\n([^G].*\n)*The graph is g-3.svg")

    def test_what_needs_one_file_refuses_several(self):
        names = [self.file("a.pgn", ELM), self.file("b.pgn", OAK)]
        for command in ["replay", "convert", "review"]:
            self.assert_refused("--game chooses a game of one file", command, "--game=1", *names)
        self.assert_refused("a position comes from one file", "convert", "--to=fen", *names)
        for command in ["analyze", "play"]:
            self.assert_refused("unexpected argument 'b.pgn'", command, *names)


class LeftOut(InFolder):
    def test_convert_warns(self):
        done = self.amazons("convert", "--to=list", self.file("a.pgn", "1. e4 *\n" + VARIATION))
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stderr, r"^a.pgn: game 2: warning: .*variation.*\n$")
        self.assertRegex(done.stdout, "(?s)e4.*d4")

    def test_strict_makes_it_a_bad_game(self):
        done = self.amazons("convert", "--to=list", "--strict", text=VARIATION + "1. e4 *\n")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"^standard input: game 1: (?!warning).*variation.*\n$")
        self.assertIn("e4", done.stdout)
        self.assertNotIn("d4", done.stdout)

    def test_review_warns_or_refuses(self):
        arguments = [*REVIEW, "--to=pgn", self.file("a.sgf", MARKUP)]
        done = self.amazons(*arguments)
        self.assertEqual((done.returncode, done.stderr.count("a.sgf: game 1: warning: ")), (0, 1))
        self.assert_refused("a.sgf: game 1: ", *arguments, "--strict")

    def test_play_warns(self):
        name = self.file("a.sgf", MARKUP)
        done = self.amazons("play", "--engine=none", name, text="save b.sgf\nsave b.pgn\n")
        self.assertRegex(done.stderr, r"^b.pgn: warning: .*\n$")
        self.assertIn("Ash", self.text("b.pgn"))

    def test_review_writes_sgf_for_sgf(self):
        done = self.amazons(*REVIEW, text=MARKUP)
        self.assertRegex(done.stdout, r"(?s)^\(;.*TR\[aa\]")
        self.assertNotIn("warning", done.stderr)
        self.assertIn("1. d1d7", self.amazons(*REVIEW, "--notation=uci", text=MARKUP).stdout)

    def test_the_format_is_that_of_to_or_else_of_the_extension(self):
        for games, flags, name, opening in [
            (MARKUP, [], "a.pgn", "["),
            (MARKUP, [], "b.txt", "("),
            (ELM, [], "c.SGF", "("),
            (ELM, [], "d.txt", "["),
            (ELM, ["--to=pgn"], "e.sgf", "["),
        ]:
            self.amazons(*REVIEW, *flags, "--output", name, text=games)
            self.assertEqual(self.text(name)[0], opening, name)

    def test_a_game_that_cannot_be_written_costs_only_itself(self):
        for command in [["convert"], REVIEW]:
            done = self.amazons(*command, "--to=sgf", text=ELM + CHESS + OAK)
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stderr, "game 2: .*SGF")
            self.assertRegex(done.stdout, "(?s)Elm.*Oak")

    def test_so_does_one_that_is_past_a_limit_of_the_reader(self):
        crowded = "".join(f'[Tag{number} "x"]\n' for number in range(997)) + "\n1. e4 *\n\n"
        self.assertEqual(self.amazons("replay", text=crowded).returncode, 0)
        done = self.amazons("convert", "--export", text=ELM + crowded + OAK)  # adds seven tags
        self.assertEqual(done.returncode, 1)
        self.assertIn("game 2: ", done.stderr)
        self.assertRegex(done.stdout, "(?s)Elm.*Oak")


class FailedRuns(InFolder):
    def setUp(self):
        super().setUp()
        self.outputs = ["--output", self.file("keep.pgn", OLD), "--graph", self.file("g.svg", OLD)]

    def test_a_run_that_reviews_nothing_changes_nothing(self):
        for outputs in [self.outputs, ["--output=new.pgn", "--graph=new.svg"]]:
            self.assert_refused("has 1 game\n", *REVIEW, *outputs, "--game=5", text=ELM)
            self.assert_refused("cannot read missing", *REVIEW, *outputs, "missing")
            self.assert_refused("game 1: ", *REVIEW, *outputs, text=BAD)
            self.assert_refused("runes", *REVIEW, *outputs, "--encoding=runes", text=ELM)

    def test_a_bad_game_does_not_hold_back_the_others(self):
        self.assertEqual(self.amazons(*REVIEW, *self.outputs, text=BAD + ELM).returncode, 1)
        self.assertCountEqual(self.files(), ["keep.pgn", "g.svg"])
        self.assertIn("Elm", self.text("keep.pgn"))

    def test_a_full_disk(self):
        self.assert_refused("cannot write keep.pgn", *REVIEW, *self.outputs, text=ELM, room=30)
        done = self.amazons(*REVIEW, "--graph=g.svg", text=ELM, room=30)
        self.assertEqual(done.returncode, 1)
        self.assertIn("cannot write g.svg", done.stderr)
        self.assertEqual(self.files(), {"keep.pgn": OLD, "g.svg": OLD})

    def test_a_disk_that_fills_up_keeps_the_whole_games(self):
        first = self.amazons(*REVIEW, text=ELM).stdout
        done = self.amazons(*REVIEW, "--output=keep.pgn", text=ELM + OAK, room=len(first) + 30)
        self.assertEqual(done.returncode, 1)
        self.assertIn("the finished games are in keep.pgn.1.part", done.stderr)
        self.assertEqual(self.files(), {"keep.pgn": OLD, "g.svg": OLD, "keep.pgn.1.part": first})

    def test_a_full_disk_in_play(self):
        name = self.file("game.pgn", CHESS)
        before = self.files()
        commands = "e5\nsave game.pgn\ny\nsave new.pgn\n"
        done = self.amazons("play", "--engine=none", name, text=commands, room=30)
        self.assertEqual((done.returncode, done.stdout.count("Cannot save")), (0, 2))
        self.assertEqual(self.files(), before)

    def stop_review(self, number, games, output):
        """Sends a signal during a review without end, which follows the games and a bad one."""
        command = [AMAZONS, "review", "--seconds=9999", "--output", output]
        with subprocess.Popen(
            [*command, self.file("in.pgn", games + BAD + CHESS)],
            cwd=self.folder,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
        ) as process:
            next(line for line in process.stderr if line.startswith("in.pgn:"))
            process.send_signal(number)
            message = process.stderr.read()
        self.assertEqual(process.returncode, -number)
        (self.folder / "in.pgn").unlink()
        return message

    def test_a_signal_before_any_review_leaves_no_trace(self):
        for number in [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]:
            self.assertEqual(self.stop_review(number, "", "keep.pgn"), "")
            self.assertEqual(self.files(), {"keep.pgn": OLD, "g.svg": OLD})

    def test_a_later_signal_keeps_the_old_file_and_the_finished_reviews(self):
        for number, games, name in [
            (signal.SIGINT, ELM, "keep.pgn.1.part"),
            (signal.SIGTERM, OAK, "keep.pgn.2.part"),
        ]:
            self.assertIn(
                f"finished games are in {name}", self.stop_review(number, games, "keep.pgn")
            )
        self.assertEqual(self.text("keep.pgn"), OLD)
        self.assertRegex(self.text("keep.pgn.1.part"), r"(?s)Elm.*White wins by 1\]} \*\s*$")
        self.assertIn("Oak", self.text("keep.pgn.2.part"))

    def test_with_no_old_file_they_get_its_name(self):
        self.assertIn("are in new.pgn\n", self.stop_review(signal.SIGINT, ELM, "new.pgn"))
        self.assertCountEqual(self.files(), ["keep.pgn", "g.svg", "new.pgn"])
        self.assertIn("Elm", self.text("new.pgn"))


class Targets(InFolder):
    def test_permissions_stay_or_follow_the_umask(self):
        old = self.folder / self.file("old.pgn", OLD)
        old.chmod(0o664)
        self.amazons(*REVIEW, "--output=old.pgn", "--graph=new.svg", text=ELM, umask=0o027)
        self.assertIn("Elm", old.read_text())
        self.assertEqual(stat.S_IMODE(old.stat().st_mode), 0o664)
        self.assertEqual(stat.S_IMODE((self.folder / "new.svg").stat().st_mode), 0o640)

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file away")
    def test_the_owner_stays(self):
        old = self.folder / self.file("old.pgn", OLD)
        os.chown(old, 1234, 5678)
        self.amazons(*REVIEW, "--output=old.pgn", text=ELM)
        self.assertIn("Elm", old.read_text())
        self.assertEqual((old.stat().st_uid, old.stat().st_gid), (1234, 5678))

    @unittest.skipIf(os.geteuid() == 0, "root may write any file")
    def test_a_read_only_file_is_refused(self):
        (self.folder / self.file("old.pgn", OLD)).chmod(0o444)
        self.assert_refused("cannot write old.pgn", *REVIEW, "--output=old.pgn", text=ELM)

    def test_links_are_followed_even_to_a_new_file(self):
        (self.folder / "links").mkdir()
        self.file("old.pgn", OLD)
        links = {"links/a": "b", "links/b": self.folder / "old.pgn", "links/c": "../new.svg"}
        for link, target in links.items():
            (self.folder / link).symlink_to(target)
        self.amazons(*REVIEW, "--output=links/a", "--graph=links/c", text=ELM)
        self.assertTrue(all((self.folder / link).is_symlink() for link in links))
        self.assertIn("Elm", self.text("old.pgn"))
        self.assertIn("<svg", self.text("new.svg"))

    def test_what_cannot_be_a_file_is_refused_before_any_work(self):
        (self.folder / "loop").symlink_to("loop")
        for name in ["loop", ".", "", "no/file", "x" * 5000]:
            for flag in ["--output", "--graph"]:
                done = self.amazons("review", "--seconds=9999", flag, name, text=CHESS)
                self.assertEqual(done.returncode, 1)
                self.assertIn(f"cannot write {name}: ", done.stderr)
        self.assertEqual(list(self.folder.iterdir()), [self.folder / "loop"])

    def test_standard_output_is_not_replaced(self):
        self.assertIn("Elm", self.amazons(*REVIEW, "--output=/dev/stdout", text=ELM).stdout)
        with (self.folder / self.file("log", OLD)).open("a") as log:
            self.amazons(*REVIEW, "--output=/dev/stdout", text=ELM, stdout=log)
        self.assertRegex(self.text("log"), f"(?s)^{OLD}.*Elm")

    def test_a_pipe_is_written_directly_and_takes_all_graphs(self):
        os.mkfifo(self.folder / "pipe")
        with os.fdopen(os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
            self.amazons(*REVIEW, "--graph=pipe", text=ELM + OAK)
            self.assertEqual(pipe.read().count("</svg>"), 2)
        self.assertEqual(list(self.folder.iterdir()), [self.folder / "pipe"])

    def test_a_later_graph_replaces_neither_input_nor_output(self):
        name = self.file("g-2", ELM + OAK)
        self.assertIn("g-2 is the input", self.amazons(*REVIEW, "--graph=g", name).stderr)
        self.assertEqual(self.text(name), ELM + OAK)
        done = self.amazons(*REVIEW, "--graph=h", "--output=./h-2", name)
        self.assertIn("name the same file", done.stderr)
        self.assertIn("Oak", self.text("h-2"))


class OverTheInput(InFolder):
    def test_a_file_that_is_read_whole_is_replaced(self):
        name = self.file("a.pgn", ELM + OAK)
        self.assertEqual(self.amazons(*REVIEW, "--output=./a.pgn", name).returncode, 0)
        self.assertEqual(list(self.files()), [name])
        self.assertRegex(self.text(name), "(?s)Elm.*%verdict.*Oak.*%verdict")

    def test_one_game_of_it_is_refused(self):
        name = self.file("a.pgn", ELM + OAK)
        self.assert_refused("would keep only game 2", *REVIEW, "--game=2", "--output", name, name)

    def test_it_stays_if_anything_would_be_lost(self):
        for name, games, reviewed in [
            ("bad.pgn", (ELM + BAD).encode(), "Elm"),
            ("undecodable.pgn", ELM.encode().replace(b"Elm", b"Elm \xff"), "Elm"),
            ("markup.pgn", MARKUP.encode(), "Ash"),
        ]:
            with self.subTest(name):
                (self.folder / name).write_bytes(games)
                done = self.amazons(*REVIEW, "--encoding=UTF-8", "--output", name, name)
                self.assertEqual(done.returncode, 1)
                self.assertIn(f"the finished games are in {name}.1.part", done.stderr)
                self.assertEqual((self.folder / name).read_bytes(), games)
                self.assertIn(reviewed, self.text(f"{name}.1.part"))

    def test_so_it_does_as_standard_input(self):
        with (self.folder / self.file("a.pgn", ELM + BAD)).open() as games:
            self.amazons(*REVIEW, "--output=a.pgn", text=None, stdin=games)
        self.assertEqual(self.text("a.pgn"), ELM + BAD)
        self.assertIn("Elm", self.text("a.pgn.1.part"))


if __name__ == "__main__":
    unittest.main(verbosity=2)
