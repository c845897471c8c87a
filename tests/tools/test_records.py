# SPDX-License-Identifier: MIT
"""The command's warnings, and its flags for reading and writing records."""

import re
import unittest

from command import InFolder, run, write

CLEAN = "1. d1-d7/g7 a7-d4/a7\n2. g1-e3/e10 1-0\n"
MISNUMBERED = CLEAN.replace("2.", "3.")
MISNUMBERED_AND_BAD = MISNUMBERED.replace("g1-e3", "g1-e4")
READERS = [["replay"], ["convert"], ["convert", "--to=fen"], ["analyze", "--seconds=0.01"]]


def reports(done):
    """The file, line, column, game and kind of each line of standard error."""
    pattern = r"(?m)^(.+?):(\d+):(\d+): game (\d+): (warning: )?.+\n"
    assert re.sub(pattern, "", done.stderr) == "", done.stderr
    return [
        (name, *map(int, place), "warning" if warning else "error")
        for name, *place, warning in re.findall(pattern, done.stderr)
    ]


class Warnings(InFolder):
    def test_each_reader_warns_and_succeeds(self):
        path = write("games.txt", MISNUMBERED)
        for reader in [*READERS, ["play", "--engine=none"]]:
            done = run(*reader, path)
            self.assertEqual((done.returncode, reports(done)), (0, [(path, 2, 1, 1, "warning")]))

    def test_the_output_has_no_trace_of_a_warning(self):
        for name in ["replay", "convert"]:
            self.assertEqual(run(name, text=MISNUMBERED).stdout, self.output(name, text=CLEAN))

    def test_load_warns_of_its_game_alone(self):
        path = write("games.txt", MISNUMBERED * 2)
        done = run("play", "--engine=none", text=f"load {path}\n")
        self.assertEqual(reports(done), [(path, 2, 1, 1, "warning")])
        self.assertIn("Black, move 2>", done.stdout)

    def test_a_bad_game_has_its_warnings_before_its_error(self):
        path = write("games.txt", MISNUMBERED_AND_BAD)
        for reader in READERS:
            done = run(*reader, path)
            self.assertEqual(reports(done), [(path, 2, 1, 1, "warning"), (path, 2, 4, 1, "error")])
            self.assertEqual(done.returncode, 1)
        done = run("play", path)
        self.assertEqual((done.returncode, reports(done)), (1, [(path, 2, 1, 1, "warning")]))
        self.assertIn("line 2, column 4", done.stdout)

    def test_the_summary_counts_games_and_not_warnings(self):
        twice_misnumbered = "1. e4 e5\n3. Nf3 Nc6\n7. Bb5 0-1\n"
        done = run("replay", text=CLEAN + twice_misnumbered + MISNUMBERED_AND_BAD)
        self.assertEqual([game for _, _, _, game, _ in reports(done)], [2, 2, 3, 3])
        self.assertIn("2 good, 1 bad\n", done.stdout)
        self.assertIn("Warned:  about 2 of the games\n", done.stdout)
        self.assertNotIn("Warned", self.output("replay", text=CLEAN * 2))

    def test_only_the_chosen_game_is_warned_of(self):
        games = MISNUMBERED + CLEAN + MISNUMBERED
        self.output("replay", "--game=2", text=games)
        done = run("replay", "--game=3", text=games)
        self.assertEqual(reports(done), [("standard input", 6, 1, 3, "warning")])

    def test_strict_makes_a_warning_an_error(self):
        path = write("games.txt", MISNUMBERED)
        for reader in READERS:
            done = run(*reader, "--strict", path)
            self.assertEqual(reports(done), [(path, 2, 1, 1, "error")])
            self.assertEqual((done.returncode, done.stdout), (1, ""))
        done = run("convert", "--strict", text=MISNUMBERED + CLEAN)
        self.assertEqual(done.stdout, self.output("convert", "--strict", text=CLEAN))


class Reading(InFolder):
    def test_a_named_encoding(self):
        path = write("games.txt", '[White "Таль"]\n1. e4 *\n', "cp1251")
        self.assertIn('[White "Таль"]', self.output("convert", "--encoding", "CP1251", path))
        done = run("convert", "--encoding=UTF-8", path)
        self.assertEqual(reports(done), [(path, 1, 9, 1, "warning")])
        self.assert_refused('no encoding "runes"', "replay", "--encoding=runes", path)

    def test_epd(self):
        lines = '4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id "one";\n4k3/4p3/8/8/8/8/8/4K3 b - -\n'
        for flags in [[], ["--from=epd"]]:
            self.assertIn('[bm "e4"]', self.output("convert", *flags, text=lines))
            second = self.output("convert", *flags, "--game=2", "--to=fen", text=lines)
            self.assertEqual(second, "4k3/4p3/8/8/8/8/8/4K3 b - - 0 1\n")

    def test_json_is_refused_with_where_to_read_it(self):
        kaggle = '{"configuration": {"openSpielGameName": "amazons"}}'
        for text, name in [
            ('{"log": []}', "Botzone"),
            (kaggle, "Kaggle"),
            ('{"other": 1}', "JSON"),
        ]:
            advice = rf"{name}.* in Python, with amazons\.read_records\(\)\.?\n\Z"
            for reader in READERS:
                self.assert_refused(advice, *reader, text=text)
            self.assertRegex(run("play", write("games.txt", text)).stdout, advice)


class Writing(InFolder):
    def test_export_gives_the_seven_tag_roster(self):
        self.assertEqual(
            self.output("convert", "--export", text='[ECO "B00"]\n[Black "Fir"]\n1. e4 0-1\n'),
            '[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "?"]\n'
            '[Black "Fir"]\n[Result "0-1"]\n[ECO "B00"]\n\n1. e4 0-1\n\n',
        )

    def test_a_notation_is_written_and_reads_back(self):
        for target in ["pgn", "list"]:
            convert = ["convert", "--to", target]
            plain = self.output(*convert, text=CLEAN)
            self.assertIn("1. g1f3", self.output(*convert, "--notation=uci", text="1. Nf3"))
            for notation in ["standard", "uci", "san", "long", "words", "botzone"]:
                written = self.output(*convert, "--notation", notation, text=CLEAN)
                self.assertEqual(self.output(*convert, text=written), plain)

    def test_a_flag_that_cannot_apply_is_refused(self):
        for flag, cause, targets in [
            ("--export", "--export is for pgn", "sgf list ccgc svg fen"),
            ("--notation=standard", "--notation is for pgn and list", "sgf ccgc svg fen"),
        ]:
            for name in targets.split():
                arguments = ["convert", "--to", name, flag]
                self.assert_refused(f"{cause}, not {name}", *arguments, text=CLEAN)
        self.assert_refused("not 'epd'", "convert", "--to=epd", text=CLEAN)


if __name__ == "__main__":
    unittest.main(verbosity=2)
