# SPDX-License-Identifier: MIT
"""A bot's process, which has a deadline for each turn and is trusted to do nothing right."""

from __future__ import annotations

import contextlib
import os
import select
import signal
import subprocess
import tempfile
import time

from .players import Fault, Forfeit

MAX_OUTPUT = 1 << 20  # bytes in one turn
TAIL_BYTES, TAIL_LINES = 2000, 10  # how much of standard error is shown


class BotProcess:
    """It leads a process group, so that signals also reach whatever it starts."""

    def __init__(self, path: str) -> None:
        self.errors = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.errors,
            bufsize=0,
            start_new_session=True,
        )
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        os.set_blocking(self.input.fileno(), False)
        self.unsent = self.unread = b""
        self.killed = False

    def begin_turn(self, text: str, seconds: float, last_input: bool = False) -> None:
        """Start the clock. The text is sent while the answer is awaited."""
        self.seconds, self.deadline = seconds, time.monotonic() + seconds
        self.unsent += text.encode(errors="surrogateescape")
        self.last_input = last_input
        self.received = 0

    def time_left(self) -> float:
        return max(0, self.deadline - time.monotonic())

    def lateness(self, what: str) -> Forfeit:
        return Forfeit(Fault.LATE, f"{what} within {1000 * self.seconds:.0f} ms")

    def send_some(self) -> None:
        try:
            self.unsent = self.unsent[self.input.write(self.unsent) or 0 :]
        except BrokenPipeError:  # what it has printed may still be an answer
            self.unsent = b""
        if self.last_input and not self.unsent:
            self.input.close()

    def receive_some(self, late: str) -> bytes:
        """Return more output, or nothing at its end."""
        while True:
            to_write = [self.input] if self.unsent else []
            readable, writable, _ = select.select([self.output], to_write, [], self.time_left())
            if writable:
                self.send_some()
            if readable:
                return os.read(self.output.fileno(), 1 << 16)
            if not self.time_left():
                start = quoted(self.unread.decode(errors="replace"))
                raise self.lateness(f"it did not end the line {start}" if self.unread else late)

    def read_line(self, late: str = "it did not answer") -> str | None:
        """Return the next line without the blanks at its end, or None if there are no more.

        `late` says what the bot has failed to do if the time runs out.
        """
        while b"\n" not in self.unread:
            more = self.receive_some(late)
            if not more:
                break
            self.unread += more
            self.received += len(more)
            if self.received > MAX_OUTPUT:
                raise Forfeit(Fault.UNREADABLE, "it printed more than 1 MiB in one turn")
        if not self.unread:
            return None
        line, _, self.unread = self.unread.partition(b"\n")
        return line.rstrip().decode(errors="surrogateescape")

    def await_exit(self) -> None:
        """Wait for the process to end, as it must in time and with success."""
        try:
            status = self.process.wait(self.time_left())
        except subprocess.TimeoutExpired:
            raise self.lateness("it closed its output, but did not exit") from None
        if status < 0:
            name = signal.strsignal(-status)
            raise Forfeit(Fault.UNREADABLE, f"it was ended by signal {-status} ({name})")
        if status > 0:
            raise Forfeit(Fault.UNREADABLE, f"it exited with status {status}")

    def last_errors(self) -> list[str]:
        size = os.fstat(self.errors.fileno()).st_size
        tail = os.pread(self.errors.fileno(), TAIL_BYTES, max(0, size - TAIL_BYTES))
        return tail.decode(errors="replace").splitlines()[-TAIL_LINES:]

    def send_signal(self, number: int) -> None:
        if not self.killed:
            # A group that has ended is gone, or on macOS forbidden.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, number)

    def kill(self) -> None:
        """End the process. Another thread may be waiting for its answer."""
        self.send_signal(signal.SIGKILL)
        self.killed = True
        self.process.wait()

    def close(self) -> None:
        self.kill()
        for file in (self.input, self.output, self.errors):
            file.close()


def quoted(output: str) -> str:
    """Return the start of some output, fit for a message."""
    return repr(output) if len(output) <= 80 else f"{output[:80]!r}..."
