# SPDX-License-Identifier: MIT
"""Running the built command as a user or a GUI does, for the tests in this folder."""

import contextlib
import os
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["AMAZONS_BUILD_DIR"]).resolve()
AMAZONS = BUILD / "tools/amazons/amazons"
SAMPLE = ROOT / "examples/royal-sample-game.txt"  # it ends 11. cxd4 Bh6#
MATE_IN_ONE = "2kr1b1A/ppp1ap1p/2n2np1/4p3/3PP1b1/1P1P1N2/PB1NBPPP/R3K2R b KQ - 0 11"
PATIENCE = 120  # seconds; only a hang takes this long


def run(*arguments, text="", program=AMAZONS, **settings):
    settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": text} | settings
    command = [program, *arguments]
    return subprocess.run(command, encoding="utf-8", timeout=PATIENCE, check=False, **settings)


def pipe(protocol, *lines):
    """Gives the engine a whole script, and returns all that it says."""
    script = "".join(f"{line}\r\n" for line in lines)
    return subprocess.check_output([AMAZONS, protocol], input=script, text=True, timeout=PATIENCE)


def write(name, text, encoding="utf-8"):
    Path(name).write_text(text, encoding)
    return name


def read(name):
    return Path(name).read_text("utf-8")


def files():
    return {path.name: path.read_text("latin-1") for path in Path().iterdir()}


class InFolder(unittest.TestCase):
    """Each test works in an empty folder."""

    def setUp(self):
        self.enterContext(contextlib.chdir(self.enterContext(tempfile.TemporaryDirectory())))

    def output(self, *arguments, **settings):
        done = run(*arguments, **settings)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def assert_fails(self, cause, *arguments, **settings):
        """The cause is a pattern. Returns what was printed all the same."""
        done = run(*arguments, **settings)
        self.assertEqual(done.returncode, 1, arguments)
        self.assertRegex(done.stderr, cause)
        return done.stdout

    def assert_refused(self, cause, *arguments, **settings):
        """It fails, and neither prints anything nor changes a file."""
        before = files()
        self.assertEqual(self.assert_fails(cause, *arguments, **settings), "")
        self.assertEqual(files(), before)


class Gui:
    """Talks to an engine whose input stays open."""

    def __init__(self, test, *arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.engine = test.enterContext(subprocess.Popen([AMAZONS, *arguments], **pipes))
        watchdog = threading.Timer(PATIENCE, self.engine.kill)
        watchdog.start()
        test.addCleanup(watchdog.cancel)
        test.addCleanup(self.engine.kill)

    def ask(self, *lines, until):
        """Sends lines, and returns what is said up to a line that starts with `until`."""
        print(*lines, sep="\n", file=self.engine.stdin, flush=True)
        said = ""
        for line in self.engine.stdout:
            said += line
            if line.startswith(until):
                return said
        raise AssertionError(f"no '{until}' in:\n{said}")

    def quit(self):
        print("quit", file=self.engine.stdin, flush=True)
        return self.engine.wait()
