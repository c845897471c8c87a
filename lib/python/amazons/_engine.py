# SPDX-License-Identifier: MIT
"""An opponent for every variant, and its review of a whole game."""

from __future__ import annotations

import math
import operator
import os
import sys
import threading
import weakref
from collections.abc import Iterable
from ctypes import c_uint32
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Callable, TypeVar

from ._convert import Resource, bounded, check_type, fetch_bytes, fetch_list
from ._errors import Error, call
from ._game import Game, handle_of, private_handle
from ._headers import (
    MAX_LEVEL,
    MAX_THREADS,
    SCORE_WIN,
    TABLE_CLEAR,
    TABLE_KEEP,
    TABLE_KEEP_IF_TIMED,
    ProgressCallback,
    ReviewCallback,
)
from ._limits import POLL_SECONDS, make_limits, run_limited, set_clock
from ._move import MOVE_TYPES, Move
from ._native import Handle, c, owner, slow
from ._record import Record, own_record

Result = TypeVar("Result")
Guard = Callable[..., bool]
_own_engine = owner(c.engine_free)
_own_review = owner(c.review_free)
_SPARE_MEMORY = 1 << 20
_engines: weakref.WeakSet[Engine] = weakref.WeakSet()
_TABLE_USES = {None: TABLE_KEEP_IF_TIMED, True: TABLE_KEEP, False: TABLE_CLEAR}


@dataclass(frozen=True)
class Choice:
    """A move, and what a search found about it.

    Attributes:
        move: The move. It is always legal.
        score: For the side to move: hundredths of a pawn in chess, and in Amazons about 100 times
            the natural logarithm of the odds of winning. A win in n plies is 32000 - n.
        line: The play that it expects, beginning with `move`.
        depth: The plies of the deepest search that it completed.
        nodes: The number of positions looked at, for all the lines.
        win_chance: The mover's, from 0 to 1, where a draw counts a half. It is NaN in a `Choice`
            that release 1.0 pickled.
        is_bound: Whether the winner is proved, but the game may end sooner than `score` says.
    """

    move: Move
    score: int
    line: tuple[Move, ...]
    depth: int
    nodes: int
    win_chance: float = field(default=math.nan, compare=False)
    is_bound: bool = field(default=False, compare=False)

    @property
    def plies_to_end(self) -> int | None:
        """In how many plies the game is won, or if negative lost; None if that is not proved."""
        plies: int = c.score_plies(self.score)
        return None if plies == 0 or self.is_bound else plies


def win_chance(game: Game, score: int) -> float:
    """Convert a score of the engine's in this position to a chance from 0 to 1.

    An estimate gives from 0.01 to 0.99.

    >>> win_chance(Game(), 0)
    0.5
    """
    within = max(-SCORE_WIN, min(operator.index(score), SCORE_WIN))
    chance: float = c.game_win_chance(handle_of(game), within)
    return chance


def _choices_of(engine: Handle, game: Handle) -> list[Choice]:
    move_type = MOVE_TYPES[c.game_rules(game)]
    depth, nodes = c.engine_depth(engine), c.engine_nodes(engine)

    def choice(index: int) -> Choice:
        line = tuple(map(move_type, fetch_list("I", c.engine_nth_line, engine, index)))
        score = c.engine_nth_score(engine, index)
        is_bound = bool(c.engine_nth_is_bound(engine, index))
        return Choice(line[0], score, line, depth, nodes, c.game_win_chance(game, score), is_bound)

    return [choice(index) for index in range(c.engine_line_count(engine))]


class Engine(Resource):
    """A player for every variant.

    `level` runs from 1, a beginner, to 10. Another `seed` gives other games. Its tables take
    `memory` bytes, from 1 MiB, or else 32 MiB. With more `threads` than one it is stronger, but
    not repeatable. `keep_table` says whether a search builds on the ones before it; with None, only
    a search with a limit on time does. A copy or a pickle keeps these settings.

    >>> game = Game(fen="6k1/8/8/4A3/8/8/8/K7 w")
    >>> choice = Engine().search(game, depth=5)
    >>> game.format(choice.move), choice.plies_to_end
    ('Af6#', 1)
    """

    __slots__ = ("_keep_table", "_level", "_memory", "_searchers", "_seed", "_threads", "_turn")

    def __init__(
        self,
        level: int = MAX_LEVEL,
        *,
        seed: int = 0,
        memory: int | None = None,
        threads: int = 1,
        keep_table: bool | None = None,
    ) -> None:
        self.level, self.seed, self._memory = level, seed, memory
        self.threads, self.keep_table = threads, keep_table
        if memory is not None and not memory > 0:
            raise Error("memory must be more than 0, or None for the usual size")
        self._open()
        _engines.add(self)

    def _open(self) -> None:
        memory = bounded(self._memory or 0, sys.maxsize, "memory")
        self._handle = _own_engine(call(c.engine_new, memory))
        self._turn = threading.Lock()
        self._searchers: set[threading.Thread] = set()

    @property
    def level(self) -> int:
        """The skill, from 1 to 10. It can be set."""
        return self._level

    @level.setter
    def level(self, level: int) -> None:
        self._level = bounded(level, MAX_LEVEL, "level", least=1)

    @property
    def seed(self) -> int:
        """The seed of its random choices. It can be set."""
        return self._seed

    @seed.setter
    def seed(self, seed: int) -> None:
        self._seed = bounded(seed, 2**64 - 1, "seed")

    @property
    def threads(self) -> int:
        """The number of threads that it searches with. It can be set."""
        return self._threads

    @threads.setter
    def threads(self, threads: int) -> None:
        self._threads = bounded(threads, MAX_THREADS, "number of threads", least=1)

    @property
    def keep_table(self) -> bool | None:
        """Whether a search builds on the ones before it; None if only when timed. It can be set."""
        return self._keep_table

    @keep_table.setter
    def keep_table(self, keep: bool | None) -> None:
        if keep not in _TABLE_USES:
            raise TypeError(f"keep_table must be True, False or None, not {keep!r}")
        self._keep_table = keep

    def search(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        clock: float | None = None,
        increment: float = 0,
        moves_to_go: int | None = None,
        stop: threading.Event | None = None,
        progress: Callable[[Choice], object] | None = None,
    ) -> Choice:
        """Choose a move, and leave the game as it is. Other threads run meanwhile.

        The search ends at the first of its limits, or when `stop`, a `threading.Event`, is set.
        With none of these it takes a second. `clock` is the seconds that the mover has left, of
        which it takes a share: `increment` are added after each move, and the clock is filled again
        after `moves_to_go`. With no limit on time, the same settings and limits give the same
        answer. `progress` gets a `Choice` after each depth, on another thread, and what it raises
        ends the search and is raised here. Raises `GameOverError` if the game has ended.

        If another thread is searching with this engine, a search with a limit on time starts at
        once, in 1 MiB of its own. Any other waits for its turn, or until `stop` is set.
        """
        (best,) = self.analyze(
            game,
            1,
            seconds=seconds,
            nodes=nodes,
            depth=depth,
            clock=clock,
            increment=increment,
            moves_to_go=moves_to_go,
            stop=stop,
            progress=None if progress is None else lambda choices: progress(choices[0]),
        )
        return best

    def analyze(
        self,
        game: Game,
        lines: int = 3,
        moves: Iterable[int | str] | None = None,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        clock: float | None = None,
        increment: float = 0,
        moves_to_go: int | None = None,
        stop: threading.Event | None = None,
        progress: Callable[[list[Choice]], object] | None = None,
    ) -> list[Choice]:
        """Find the best `lines` moves, best first, among `moves` or else among all.

        They are searched to the same depth, so that their scores can be compared. The limits are
        those of `search`, and `progress` gets the list after each depth.

        >>> game = Game(fen="6k1/8/8/4A3/8/8/8/K7 w")
        >>> choices = Engine().analyze(game, moves=["Kb2", "Af6"], depth=3)
        >>> [game.format(choice.move) for choice in choices], choices[0].win_chance
        (['Af6#', 'Kb2'], 1.0)
        """
        if operator.index(lines) < 1:
            raise Error("the number of lines must be at least 1")
        if isinstance(moves, (str, int)):
            raise TypeError("the moves must be a list, not one move")
        position = private_handle(game)
        packed = [game._packed(move) for move in (() if moves is None else moves)]
        listed = None if moves is None else (c_uint32 * len(packed))(*packed)
        if all(limit is None for limit in (seconds, nodes, depth, clock, stop)):
            seconds = 1
        limits = make_limits(seconds, nodes, depth=depth)
        set_clock(limits, clock, increment, moves_to_go)

        def run(engine: Handle, guard: Guard) -> list[Choice]:
            if progress is not None:
                report = partial(guard, lambda *_: progress(_choices_of(engine, position)))
                callback = ProgressCallback(report)
                c.engine_set_progress(engine, callback, None)
            wanted = min(lines, sys.maxsize)
            call(slow.engine_analyze, engine, position, wanted, listed, len(packed), limits)
            return _choices_of(engine, position)

        return self._in_turn(run, limits, stop, is_timed=seconds is not None or clock is not None)

    def _in_turn(
        self,
        work: Callable[[Handle, Guard], Result],
        limits: Handle,
        stop: threading.Event | None,
        is_timed: bool,
    ) -> Result:
        """Return `work(engine, guard)`, on a C engine that no other thread is using.

        C's callbacks go through `guard(function, *arguments)`. What they raise ends the work and is
        raised here, and once the caller has left, as after Ctrl-C, they are skipped.
        """
        if threading.current_thread() in self._searchers:
            raise Error("an Engine cannot search from within its own progress function")
        own, abandoned = self._live, threading.Event()
        failures: list[BaseException] = []

        def guard(function: Callable[..., object], *arguments: object) -> bool:
            try:
                if not abandoned.is_set():
                    function(*arguments)
            except BaseException as failure:
                failures.append(failure)
            return not failures

        def may_wait() -> bool:
            is_stopped = abandoned.is_set() or (stop is not None and stop.is_set())
            return not is_timed and not is_stopped

        def take_turn() -> Result:
            has_turn = self._turn.acquire(blocking=False)
            while not has_turn and may_wait():
                has_turn = self._turn.acquire(timeout=POLL_SECONDS)
            self._searchers.add(threading.current_thread())
            try:
                if not has_turn and not is_timed:  # it was stopped, but still owes a legal move
                    c.limits_stop(limits)
                engine = own if has_turn else _own_engine(call(c.engine_new, _SPARE_MEMORY))
                self._configure(engine)
                return work(engine, guard)
            finally:
                self._searchers.remove(threading.current_thread())
                if has_turn:
                    self._turn.release()
                if failures:  # in the place of the library's report that it was stopped
                    cause = failures[0].__cause__
                    raise failures.pop() from cause

        try:
            return run_limited(take_turn, limits, stop)
        finally:
            abandoned.set()

    def _configure(self, engine: Handle) -> None:
        c.engine_set_level(engine, self._level)
        c.engine_set_seed(engine, self._seed)
        c.engine_set_table_use(engine, _TABLE_USES[self._keep_table])
        c.engine_set_progress(engine, ProgressCallback(), None)
        call(c.engine_set_threads, engine, self._threads)

    def __getstate__(self) -> dict[str, Any]:
        settings = ("level", "seed", "memory", "threads", "keep_table")
        return {name: getattr(self, f"_{name}") for name in settings}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Engine.__init__(self, **state)

    def __repr__(self) -> str:
        threads = f", threads={self._threads}" if self._threads > 1 else ""
        return f"Engine({self._level}, seed={self._seed}{threads})"


def _renew_busy_engines() -> None:
    """A forked child lacks the parent's other threads, so their searches would never end."""
    for engine in _engines:
        is_orphaned = engine._turn.locked() and threading.current_thread() not in engine._searchers
        if is_orphaned and engine._handle is not None:
            engine._open()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_busy_engines)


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
