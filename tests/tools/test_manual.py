# SPDX-License-Identifier: MIT
"""The manual page and the bash completion against --help, and all three once installed."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from command import AMAZONS, BUILD, ROOT, run

PAGE = AMAZONS.with_name("amazons.1").read_text().replace("\\-", "-")
COMPLETE = """
source "$1"
compopt() { echo "(files)"; }
COMP_WORDS=("${@:2}")
COMP_CWORD=$(($# - 2))
_amazons "$2"
echo "${COMPREPLY[@]}"
"""


def subcommands():
    return re.findall(r"(?m)^  ([a-z]+)  ", run("--help").stdout)


def flags(subcommand):
    """The flags in a subcommand's help, each with the name of its value or with ''."""
    return re.findall(r"(?m)^  (--[a-z-]+) ([A-Z]*) ", run(subcommand, "--help").stdout)


def complete(*words):
    """What bash offers for the last of the words."""
    script = ROOT / "tools/amazons/completion.bash"
    command = ["bash", "-c", COMPLETE, "bash", script, AMAZONS, *words]
    return subprocess.check_output(command, text=True).split()


class ManualPage(unittest.TestCase):
    def test_each_synopsis_has_the_flags_of_the_help(self):
        synopses = dict(re.findall(r'(?s)\.SY "amazons (\w+)"(.*?)\.YS', PAGE))
        self.assertEqual(list(synopses), subcommands())
        for name, synopsis in synopses.items():
            listed = re.findall(r"\.OP (\S+) ?(\w*)", synopsis)
            self.assertEqual([*listed, ("--help", "")], flags(name))

    def test_each_flag_is_described_with_its_values(self):
        entries = dict(re.findall(r"(?s)\.TP\n\.B[IR]? (--[a-z-]+)(.*?)(?=\.TP|\.SH)", PAGE))
        used = {flag for name in subcommands() for flag, _ in flags(name)}
        self.assertEqual(set(entries), used)
        for name in subcommands():
            for flag in [flag for flag, value in flags(name) if value]:
                words = set(re.findall(r"[\w-]+", entries[flag]))
                self.assertLessEqual(set(complete(name, flag, "")), words)


class Completion(unittest.TestCase):
    def test_subcommands(self):
        self.assertEqual(complete("help", ""), subcommands())
        self.assertEqual(complete("p"), ["play", "perft"])
        self.assertEqual(complete("--v"), ["--version"])
        self.assertEqual(complete("nonsense", "-"), [])

    def test_flags(self):
        for name in subcommands():
            self.assertEqual(complete(name, "-"), [flag for flag, _ in flags(name)])

    def test_values(self):
        self.assertEqual(complete("convert", "--to", "s"), ["sgf", "svg"])
        self.assertEqual(complete("play", "--engine", "=", "b"), ["black", "both"])
        self.assertIn("royal-amazon-chess", complete("uci", "--variant", "="))
        self.assertEqual(complete("replay", "--game", ""), [])

    def test_files_only_where_one_is_read(self):
        self.assertEqual(complete("convert", "--flip", "ga"), ["(files)"])
        self.assertEqual(complete("perft", "ga"), [])


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = cls.enterClassContext(tempfile.TemporaryDirectory())
        install = ["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet"]
        subprocess.run([*install, "--destdir", folder], check=True)
        [cls.program] = Path(folder).glob("**/bin/amazons")
        cls.prefix = cls.program.parents[1]

    def test_the_command_finds_its_library_wherever_it_is_put(self):
        settings = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
        shown = subprocess.check_output([self.program, "perft", "1"], cwd="/", env=settings)
        self.assertEqual(shown, b"2176\n")

    def test_the_completion_is_where_bash_looks(self):
        script = self.prefix / "share/bash-completion/completions/amazons"
        shown = subprocess.check_output(["bash", "-c", 'source "$0"; complete -p amazons', script])
        self.assertIn(b"-F _amazons", shown)

    @unittest.skipUnless(shutil.which("man"), "man is not installed")
    def test_man_shows_the_page(self):
        command = ["man", "--warnings", "-M", self.prefix / "share/man", "amazons"]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        self.assertNotIn("warning", done.stderr)
        self.assertIn("lib" + run("--version").stdout.strip(), done.stdout)


if __name__ == "__main__":
    unittest.main(verbosity=2)
