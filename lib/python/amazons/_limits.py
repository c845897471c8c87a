# SPDX-License-Identifier: MIT
"""Long calls. A signal cannot interrupt C, so they run on a thread while the caller waits."""

from __future__ import annotations

import sys
import threading
from typing import Callable, TypeVar

from ._convert import bounded
from ._errors import Error
from ._native import Handle, c, owner

Result = TypeVar("Result")
POLL_SECONDS = 0.02  # how often a wait looks at its stop
_own_limits = owner(c.limits_free)


def make_limits(
    seconds: float | None, nodes: int | None, memory: int | None = None, depth: int | None = None
) -> Handle:
    # To the C library 0 means no limit, which here is None.
    given = {"seconds": seconds, "nodes": nodes, "memory": memory, "depth": depth}
    for name, value in given.items():
        if value is not None and not value > 0:
            raise Error(f"{name} must be more than 0, or None for no limit")
    limits = _own_limits(c.limits_new())
    c.limits_set_seconds(limits, float(seconds or 0))
    c.limits_set_nodes(limits, bounded(nodes or 0, 2**64 - 1, "node limit"))
    c.limits_set_memory(limits, bounded(memory or 0, sys.maxsize, "memory limit"))
    c.limits_set_depth(limits, bounded(depth or 0, 2**32 - 1, "depth"))
    return limits


def set_clock(limits: Handle, clock: float | None, increment: float, moves: int | None) -> None:
    if not increment >= 0:
        raise Error("increment must be at least 0")
    if moves is not None and not moves > 0:
        raise Error("moves_to_go must be more than 0, or None")
    if clock is None:
        if increment or moves:
            raise Error("increment and moves_to_go need a clock")
        return
    if not clock > 0:
        raise Error("clock must be more than 0, or None for no clock")
    moves = bounded(moves or 0, 2**32 - 1, "moves_to_go")
    c.limits_set_clock(limits, float(clock), float(increment), moves)


def check_stop(stop: threading.Event | None) -> None:
    if stop is not None and not hasattr(stop, "is_set"):
        raise TypeError(f"stop must be a threading.Event, not {type(stop).__name__}")


def run_limited(work: Callable[[], Result], limits: Handle, stop: threading.Event | None) -> Result:
    """Return `work()`, which heeds the limits. Ctrl-C, or `stop`, ends it within a moment."""
    check_stop(stop)
    results: list[Result] = []
    failures: list[BaseException] = []
    done = threading.Event()

    def run() -> None:
        try:
            results.append(work())
        except BaseException as failure:
            failures.append(failure)
        finally:
            done.set()

    try:
        if stop is not None and stop.is_set():
            c.limits_stop(limits)
        threading.Thread(target=run, daemon=True).start()
        while not done.wait(POLL_SECONDS):
            if stop is not None and stop.is_set():
                c.limits_stop(limits)
    finally:
        c.limits_stop(limits)
    if failures:
        raise failures.pop()
    return results[0]
