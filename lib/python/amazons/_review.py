# SPDX-License-Identifier: MIT
"""The engine's review of a whole game."""

from __future__ import annotations

import math
import threading
from typing import Callable

from ._convert import check_type, fetch_bytes
from ._engine import Engine, Guard
from ._errors import call
from ._headers import ReviewCallback
from ._limits import make_limits
from ._native import Handle, c, owner, slow
from ._record import Record, own_record

_own_review = owner(c.review_free)


class Review:
    """All that a review finds: the annotated record, its numbers, a summary and a graph.

    It takes the arguments of `review`. A notebook shows it as its graph.

    >>> from amazons import Game
    >>> game = Game(fen="6k1/8/8/4A3/8/8/8/K7 w")
    >>> game.apply("Af6#")
    >>> found = Review(Record(game), nodes=1000)
    >>> found.chances, found.losses, found.marks
    ((1.0, 1.0), (0.0,), (None,))

    Attributes:
        record: The annotated copy of the record.
        chances: White's chance of winning at the start, and then after each move.
        losses: For each move, how much of the mover's chance it loses against the best move. It is
            None for a pass, and for a move made when the game was over by the rules.
        marks: For each move, 6 for an inaccuracy, 2 for a mistake, 4 for a blunder, or else None.
    """

    __slots__ = ("_summary", "_svg", "chances", "losses", "marks", "record")

    def __init__(
        self,
        record: Record,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        engine: Engine | None = None,
        stop: threading.Event | None = None,
        progress: Callable[[int, int], object] | None = None,
    ) -> None:
        check_type(record, Record, "the record must be a Record")
        engine = Engine() if engine is None else engine
        check_type(engine, Engine, "the engine must be an Engine")
        tell = (lambda _done, _total: None) if progress is None else progress
        check_type(tell, Callable, "progress must be a function")
        private = record.copy()  # other threads run during the review
        limits, guessed = make_limits(seconds, nodes, depth=depth), record.variant_guessed

        def run(searcher: Handle, guard: Guard) -> Handle:
            report = ReviewCallback(lambda _context, done, total: guard(tell, done, total))
            arguments = searcher, private._live, limits, report, None
            return _own_review(call(slow.engine_review, *arguments))

        handle = engine._in_turn(run, limits, stop, is_timed=seconds is not None)
        self.record: Record = private._adopt(own_record(c.record_clone(c.review_record(handle))))
        self.record._guessed = guessed
        turns = range(len(self.record.moves) + 1)
        self.chances: tuple[float, ...] = tuple(c.review_chance(handle, turn) for turn in turns)
        losses = (c.review_loss(handle, turn) for turn in turns[1:])
        self.losses: tuple[float | None, ...] = tuple(None if math.isnan(x) else x for x in losses)
        marks = (c.review_judgement(handle, turn) for turn in turns[1:])
        self.marks: tuple[int | None, ...] = tuple(mark or None for mark in marks)
        self._summary = fetch_bytes(c.review_summary, handle).decode().rstrip("\n")
        self._svg = fetch_bytes(c.review_svg, handle).decode()

    def summary(self) -> str:
        """Return a line for White, one for Black, and one for any proved verdict."""
        return self._summary

    def svg(self) -> str:
        """Return a graph of the chances, with the marks, as an SVG document."""
        return self._svg

    def _repr_svg_(self) -> str:
        return self._svg

    def __str__(self) -> str:
        return self._summary

    def __repr__(self) -> str:
        marked = sum(mark is not None for mark in self.marks)
        return f"<Review of {len(self.marks)} turns, {marked} marked>"


def review(
    record: Record,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    engine: Engine | None = None,
    stop: threading.Event | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Record:
    """Return a copy of a record in which each move of the main line has its evaluation.

    Inaccuracies, mistakes and blunders get the marks 6, 2 and 4, and a better line as a variation.
    The record's own notes are kept. `Review` also gives a summary and a graph.

    `seconds`, `nodes` and `depth` are limits for each move. With none, a game takes about ten
    seconds. Without `seconds` the result is repeatable, unless `engine` has several threads.
    Setting `stop`, a `threading.Event`, raises `StoppedError`. `progress(done, total)` counts the
    positions, on another thread, and what it raises ends the review and is raised here.

    >>> from amazons import parse_records
    >>> (record,) = parse_records('[Variant "chess"] 1. f3 e5 2. g4 Qh4#')
    >>> blunder = review(record, nodes=20_000).end.parent
    >>> blunder.marks, blunder.mate
    ((4,), -1)
    """
    return Review(
        record,
        seconds=seconds,
        nodes=nodes,
        depth=depth,
        engine=engine,
        stop=stop,
        progress=progress,
    ).record
