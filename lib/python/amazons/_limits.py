# SPDX-License-Identifier: MIT
"""Long calls. A signal cannot interrupt C, so they run on a thread while the caller waits."""

from __future__ import annotations

import sys
import threading
from typing import Callable, NamedTuple, TypeVar

from ._convert import bounded
from ._errors import Error
from ._native import Handle, c, owner

Result = TypeVar("Result")
POLL_SECONDS = 0.02  # how often a wait looks at its stop
_own_limits = owner(c.limits_free)


class Clock(NamedTuple):
    seconds: float | None
    increment: float
    moves_to_go: int | None


def _set_clock(limits: Handle, clock: Clock) -> None:
    if not clock.increment >= 0:
        raise Error("increment must be at least 0")
    if clock.moves_to_go is not None and not clock.moves_to_go > 0:
        raise Error("moves_to_go must be more than 0, or None")
    if clock.seconds is None:
        if clock.increment or clock.moves_to_go:
            raise Error("increment and moves_to_go need a clock")
        return
    if not clock.seconds > 0:
        raise Error("clock must be more than 0, or None for no clock")
    moves_to_go = bounded(clock.moves_to_go or 0, 2**32 - 1, "moves_to_go")
    c.limits_set_clock(limits, float(clock.seconds), float(clock.increment), moves_to_go)


def make_limits(
    seconds: float | None, nodes: int | None, memory: int | None, depth: int | None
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


def check_stop(stop: threading.Event | None) -> None:
    if stop is not None and not hasattr(stop, "is_set"):
        raise TypeError(f"stop must be a threading.Event, not {type(stop).__name__}")


def run_limited(
    call: Callable[[Handle], Result],
    seconds: float | None,
    nodes: int | None,
    stop: threading.Event | None,
    memory: int | None = None,
    depth: int | None = None,
    clock: Clock | None = None,
) -> Result:
    """Return `call(limits)`. Ctrl-C, or setting `stop`, ends it within a moment."""
    check_stop(stop)
    limits = make_limits(seconds, nodes, memory, depth)
    if clock is not None:
        _set_clock(limits, clock)
    results: list[Result] = []
    failures: list[BaseException] = []
    done = threading.Event()

    def work() -> None:
        try:
            results.append(call(limits))
        except BaseException as failure:
            failures.append(failure)
        finally:
            done.set()

    try:
        if stop is not None and stop.is_set():
            c.limits_stop(limits)
        threading.Thread(target=work, daemon=True).start()
        while not done.wait(POLL_SECONDS):
            if stop is not None and stop.is_set():
                c.limits_stop(limits)
    finally:
        c.limits_stop(limits)
    if failures:
        raise failures.pop()
    return results[0]
