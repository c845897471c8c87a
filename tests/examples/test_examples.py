# SPDX-License-Identifier: MIT
"""The small examples print what the rules say, and the manual's C is taken from them."""

import os
import re
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ["AMAZONS_BUILD_DIR"]) / "examples"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("doc/*.md"))]
SOURCES = sorted(ROOT.glob("examples/*.c"))

# The examples whose output the manual shows, with their arguments.
IN_THE_MANUAL = {
    "bot": [],
    "clicks": [],
    "first": [],
    "read": [ROOT / "examples/royal-sample-game.txt"],
}
# What the rules say that the others print. In learning.txt, actions number the squares from a10, so
# White's amazons are a4, j4, d1 and g1; and the amazon on c1 wins by taking the square that Black
# can reach too. The blunder of review_game.txt is 2. g4, in the fool's mate.
OUTPUTS = {path.stem: path.read_text("utf-8") for path in ROOT.glob("tests/data/examples/*.txt")}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def run(name, *arguments, typed="", **variables):
    """Run an example in an empty folder."""
    command = [PROGRAMS / name, *arguments]
    with tempfile.TemporaryDirectory() as folder:
        settings = {"input": typed, "cwd": folder, "env": os.environ | variables, "text": True}
        return subprocess.run(command, capture_output=True, check=False, **settings)


class Sources(unittest.TestCase):
    def test_each_snippet_of_the_manual_is_part_of_an_example(self):
        # Comments such as /* [play] */ mark the snippets of the reference.
        marker = re.compile(r"^ */\* \[\w+\] \*/\n", re.MULTILINE)
        sources = [marker.sub("", path.read_text("utf-8")) for path in SOURCES]
        # The page on contests has a whole bot, which the bundler's tests build and run.
        for page in set(PAGES) - {ROOT / "doc/contests.md"}:
            for block in blocks(page, "c"):
                forms = [block, textwrap.indent(block, "    ")]
                self.assertTrue(any(f in text for f in forms for text in sources), (page, block))

    def test_the_page_on_ctypes_shows_its_whole_example(self):
        source = (ROOT / "examples/bare_ctypes.py").read_text("utf-8")
        shown = "".join(blocks(ROOT / "doc/ctypes.md", "python"))
        self.assertEqual(shown.split(), source[source.index("import") :].split())

    def test_each_example_has_its_output_checked(self):
        checked = {*IN_THE_MANUAL, *OUTPUTS, "picture", "referee", "values", "version"}
        self.assertEqual({path.stem for path in SOURCES}, checked)


@unittest.skipUnless(PROGRAMS.is_dir(), "the examples are not built")
class Programs(unittest.TestCase):
    def output(self, name, *arguments, **variables):
        done = run(name, *arguments, **variables)
        self.assertEqual((done.returncode, done.stderr), (0, ""), name)
        return done.stdout

    def test_they_print_what_the_manual_shows(self):
        shown = [block for page in PAGES for block in blocks(page, "text")]
        for name, arguments in IN_THE_MANUAL.items():
            self.assertIn(self.output(name, *arguments), shown)

    def test_they_print_what_the_rules_say(self):
        for name, expected in OUTPUTS.items():
            with self.subTest(name):
                self.assertEqual(self.output(name).rstrip(), expected.rstrip())

    def test_the_referee_refuses_undoes_and_stops_at_the_fools_mate(self):
        typed = "undo\nf3\ne5\ne5\nundo\r\ne6\ng4\nQh4\na3\n"
        lines = self.output("referee", "chess", typed=typed).splitlines()
        self.assertRegex(lines[1], r"^White has 20 moves, such as N?[a-h][34]$")
        self.assertEqual([i for i, line in enumerate(lines) if "Refused" in line], [2, 9])
        self.assertEqual(lines[-3], "rnbqkbnr/pppp1ppp/4p3/8/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2")
        self.assertEqual(lines[-1], "0-1")

    def test_the_picture_tints_e5_as_black_sees_it_and_labels_a_move(self):
        svg = ElementTree.fromstring(self.output("picture"))
        red = [(shape.get("x"), shape.get("y")) for shape in svg if shape.get("fill") == "#ff0000"]
        self.assertEqual(red, [("500", "400")])
        self.assertEqual(len(svg.findall("{*}g[@class='arrow']")), 1)
        self.assertEqual([(t.text, t.get("x")) for t in svg.findall("{*}text")], [("+0.35", "350")])

    def test_the_rooms_of_four_squares_in_a_row(self):
        shown = self.output("values")
        found = {
            min(room, room[::-1]): value for room, value in re.findall(r"(\w+) is (\S+), at", shown)
        }
        expected = {"2Qq": "2", "2qQ": "-2", "1Q1q": "1*", "1q1Q": "-1*", "1Qq1": "0", "Q2q": "+-1"}
        self.assertEqual(found, expected)
        self.assertRegex(shown, "temperature is 1, as in (Q2q|q2Q)\n$")
        self.assertIn("The nimber *1 occurs", self.output("values", "3", "1"))

    def test_the_versions_agree(self):
        self.assertRegex(
            self.output("version", AMAZONS_CPU="portable"),
            r"\ABuilt with (\d+\.\d+\.\d+), running with \1\nCPU path: portable\n\Z",
        )

    def test_read_shows_the_warnings_of_good_and_bad_games(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "games.txt")
            path.write_text("1. e4 e5\n3. Nf3 1-0\n1. d4 d5\n3. Ke3 0-1\n")
            shown = self.output("read", path)
        self.assertRegex(
            shown,
            r"\Aline 2: warning: .+\nchess, 3 plies, 1-0\nline 4: warning: .+\nline 4: .*Ke3.*\n\Z",
        )

    def test_read_names_a_missing_file(self):
        done = run("read", "missing.pgn")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"cannot read missing\.pgn: .*\nUsage: read FILE\n")


if __name__ == "__main__":
    unittest.main(verbosity=2)
