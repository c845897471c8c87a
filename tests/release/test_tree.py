# SPDX-License-Identifier: MIT
"""Includes point one way, and the manual's C comes from programs that run."""

import os
import re
import subprocess
import textwrap
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ["AMAZONS_BUILD_DIR"]) / "examples/manual"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("doc/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


class Tree(unittest.TestCase):
    def test_a_folder_includes_only_those_above_it(self):
        table = (ROOT / "doc/architecture.md").read_text("utf-8")
        layers = re.findall(r"^\| `(\w+)/` \|", table, re.MULTILINE)
        for path in ROOT.glob("lib/*/*.[ch]"):
            allowed = set(layers[: layers.index(path.parent.name) + 1])
            allowed -= {"amazons"} if path.parent.name == "chess" else set()
            used = set(re.findall(r'#include "(\w+)/', path.read_text("utf-8")))
            self.assertLessEqual(used, allowed, path)

    def test_each_snippet_is_part_of_a_program(self):
        sources = [path.read_text("utf-8") for path in ROOT.glob("examples/manual/*.c")]
        for page in PAGES:
            for block in blocks(page, "c"):
                forms = [block, textwrap.indent(block, "    ")]
                self.assertTrue(any(f in text for f in forms for text in sources), (page, block))

    @unittest.skipUnless(PROGRAMS.is_dir(), "the examples are not built")
    def test_the_programs_print_what_the_manual_shows(self):
        shown = [block for page in PAGES for block in blocks(page, "text")]
        for source in ROOT.glob("examples/manual/*.c"):
            command = [PROGRAMS / source.stem, ROOT / "examples/royal-sample-game.txt"]
            self.assertIn(subprocess.check_output(command, text=True), shown)


if __name__ == "__main__":
    unittest.main(verbosity=2)
