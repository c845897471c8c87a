# SPDX-License-Identifier: MIT
"""Standing in for a GUI, and positions whose answers follow from the rules."""

import subprocess
import threading

from command import AMAZONS

PATIENCE = 120  # seconds; only a hang takes this long
MATE_IN_ONE = "2kr1b1A/ppp1ap1p/2n2np1/4p3/3PP1b1/1P1P1N2/PB1NBPPP/R3K2R b KQ - 0 11"
# White's only move, Kxg2, stalemates. XBoard thinks that the Amazon can still go to b6.
STALEMATE_IN_ONE = "ab6/pkp5/N1N1B3/PP6/8/8/6q1/7K w - - 0 1"


def pipe(protocol, *lines):
    """Gives the engine a whole script, and returns all that it says."""
    script = "".join(f"{line}\r\n" for line in lines)
    return subprocess.check_output([AMAZONS, protocol], input=script, text=True, timeout=PATIENCE)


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
