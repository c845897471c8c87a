# SPDX-License-Identifier: MIT
"""The engine and its review, from Python."""

import os
import runpy
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from xml.etree import ElementTree

import pytest
from support import ROOT, record_of, repickled

import amazons
from amazons import Engine, Game


@pytest.mark.parametrize("variant", amazons.VARIANTS)
def test_the_choice_is_legal_and_the_game_is_unchanged(variant):
    game = Game(variant)
    choice = Engine().search(game, seconds=0.01)
    assert not game.history
    assert choice.line[0] == choice.move
    assert choice.nodes > 0
    for move in choice.line:
        game.apply(move)


def test_settings_survive_a_pickle_and_threads_take_turns():
    engine = Engine(8, seed=5, memory=1 << 20)
    engines = [engine, engine, engine, repickled(engine)]
    with ThreadPoolExecutor(4) as pool:
        choices = set(pool.map(lambda each: each.search(Game(), nodes=5000), engines))
    assert len(choices) == 1


@pytest.mark.parametrize("variant", ["amazons", "chess"])
def test_seeds_vary_the_play(variant):
    assert len({Engine(6, seed=seed).search(Game(variant)).move for seed in range(12)}) > 1


def test_progress_and_stop():
    stop, depths = threading.Event(), []

    def hear(choice):
        depths.append(choice.depth)
        if choice.depth == 3:
            stop.set()

    Engine().search(Game("chess"), stop=stop, progress=hear)
    assert depths[:3] == [1, 2, 3]
    with pytest.raises(ZeroDivisionError):
        Engine().search(Game(), depth=30, progress=lambda _: 1 / 0)


@pytest.fixture
def busy_engine():
    """An engine whose search does not end before the test does."""
    engine, begun, finished = Engine(), threading.Event(), threading.Event()

    def hold(_):
        begun.set()
        finished.wait()

    with ThreadPoolExecutor(1) as pool:
        holder = pool.submit(engine.search, Game("chess"), depth=1, progress=hold)
        begun.wait()
        yield engine
        finished.set()
        assert holder.result() == engine.search(Game("chess"), depth=1)


@pytest.mark.parametrize("variant", ["amazons-6x6", "chess"])
def test_a_search_with_seconds_does_not_wait_for_a_busy_engine(busy_engine, variant):
    assert busy_engine.search(Game(variant), seconds=0.01).move in Game(variant).legal_moves
    assert busy_engine.search(Game(variant), seconds=600, depth=2).depth == 2


@pytest.mark.parametrize("variant", ["amazons-6x6", "chess"])
def test_a_stop_ends_the_wait_for_a_busy_engine(busy_engine, variant):
    stop = threading.Event()
    threading.Timer(0.05, stop.set).start()
    assert busy_engine.search(Game(variant), stop=stop).move in Game(variant).legal_moves


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="it needs POSIX signals")
def test_ctrl_c_ends_the_wait_and_leaves_no_thread(busy_engine):
    class Interrupter:
        def is_set(self):  # the search's own thread asks this only while it waits
            if threading.current_thread() is not threading.main_thread() and not waiting:
                waiting.append(threading.current_thread())
                signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            return False

    waiting, heard = [], []
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        busy_engine.search(Game(), stop=Interrupter(), progress=heard.append)
    signal.signal(signal.SIGINT, previous)
    waiting[0].join()
    assert not heard


def test_refusals():
    with pytest.raises(amazons.GameOverError, match="Black has won"):
        Engine().search(Game(fen="Q*q1 w"))
    for settings in [{"level": 0}, {"level": 11}, {"seed": -1}, {"memory": 5}]:
        with pytest.raises(amazons.Error):
            Engine(**settings)
    with pytest.raises(amazons.Error, match="depth"):
        Engine().search(Game(), depth=0)


def test_analysis_ranks_the_given_moves_and_reports_each_depth():
    game, heard = Game("chess", "7k/8/2r5/1n6/3N4/8/PP5P/K7 w"), []
    moves = iter(["Nxb5", game.parse("Nxc6")])
    safe, mated = Engine().analyze(game, 5, moves, depth=4, progress=heard.append)
    assert (game.format(safe.move), game.format(mated.move)) == ("Nxc6", "Nxb5")
    assert (mated.plies_to_end, mated.win_chance) == (-2, 0)
    assert 0.5 < safe.win_chance < 1
    depths = [[choice.depth for choice in choices] for choices in heard]
    assert depths == [[1, 1], [2, 2], [3, 3], [4, 4]]


def test_a_bound_is_never_given_as_the_plies_to_the_end():
    assert Engine().search(Game(fen="x......o"), nodes=1000).plies_to_end == 1
    fen = "2*1q1*2*/*1Qq2*q*Q/2**1*4/2********/2*Q**1Q**/****2*1*1/3***1**1/1***1**3/6**2/6q*2 b"
    choice = Engine().search(Game("amazons", fen), nodes=100_000)
    assert (choice.win_chance, choice.is_bound, choice.plies_to_end) == (1, True, None)


def test_threads_and_the_table_are_settings_that_a_pickle_keeps():
    engine = repickled(Engine(threads=2, keep_table=True))
    assert (engine.threads, engine.keep_table) == (2, True)
    assert Game().is_legal(engine.search(Game(), clock=0.1, increment=0.01).move)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"lines": 0}, "at least 1"),
        ({"moves": []}, "no move"),
        ({"moves": ["d1-d10/d9"]}, "d10"),
        ({"moves": "d1-d7/g7"}, "a list"),
        ({"clock": 0}, "clock must be"),
        ({"increment": 1}, "need a clock"),
        ({"clock": 1, "moves_to_go": 0}, "moves_to_go"),
    ],
)
def test_a_bad_analysis_is_refused(arguments, cause):
    with pytest.raises((amazons.Error, TypeError), match=cause):
        Engine().analyze(Game(), nodes=10, **arguments)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this platform has no fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_can_use_an_engine_that_was_busy():
    engine, busy, stop = Engine(threads=2), threading.Event(), threading.Event()
    with ThreadPoolExecutor() as pool:
        pool.submit(engine.search, Game(), stop=stop, progress=lambda _: busy.set())
        busy.wait()
        child = os.fork()
        if child == 0:
            mates = False
            try:
                signal.signal(signal.SIGALRM, signal.SIG_DFL)
                signal.alarm(20)
                game = Game(fen="6k1/8/8/4A3/8/8/8/K7 w")
                mates = game.format(engine.search(game, depth=3).move) == "Af6#"
            finally:
                os._exit(0 if mates else 1)
        stop.set()
    assert os.waitpid(child, 0)[1] == 0


@pytest.fixture
def record():
    return record_of('[White "<Ada>"] [Variant "chess"] 1. f3 e5 2. g4 {hm} Qh4#')


def test_the_review_is_a_new_record(record):
    before = record.dumps()
    blunder = amazons.review(record, nodes=10_000).end.parent
    assert (blunder.marks, blunder.mate) == ((4,), -1)
    assert blunder.comment.startswith("hm ")
    assert record.dumps() == before


def test_numbers_summary_and_graph(record):
    review = amazons.Review(record, depth=4)
    assert (review.chances[3:], review.losses[3], review.marks[2:]) == ((0, 0), 0, (4, None))
    assert review.summary().startswith("White (<Ada>): 2 moves")
    assert repr(review).startswith("<Review of 4 turns")
    graph = ElementTree.fromstring(review.svg())
    assert "White (<Ada>)" in graph.find("{*}text").text
    assert len(graph.findall("{*}g[@class='blunder']")) == 1


def test_an_engines_past_changes_nothing_and_its_settings_stay(record):
    engine, game = Engine(memory=1 << 20), Game("chess")
    choice = engine.search(game, nodes=5000)
    first, second = (amazons.Review(record, nodes=2000, engine=engine) for _ in range(2))
    assert first.chances == second.chances
    assert engine.search(game, nodes=5000).line == choice.line


def test_sgf_keeps_a_review_recognisable():
    record = record_of('[FEN "q2*/****/Q3 w"] 1. a1-b1/c1 *')
    text = amazons.review(record, nodes=1000).dumps("sgf")
    assert "BM[2]" in text
    assert amazons.review(record_of(text), nodes=1000).dumps("sgf") == text


def test_a_reviews_progress_and_its_failure(record):
    calls = []
    amazons.review(record, seconds=0.001, progress=lambda *call: calls.append(call))
    assert calls == [(done, 5) for done in range(6)]
    with pytest.raises(ZeroDivisionError):
        amazons.review(record, nodes=10, progress=lambda done, total: total / done)


def test_a_stop_ends_an_endless_review(record):
    stop = threading.Event()
    with pytest.raises(amazons.StoppedError):
        amazons.review(record, depth=99, stop=stop, progress=lambda *_: stop.set())


def test_a_review_refuses_bad_arguments(record):
    with pytest.raises(TypeError, match="must be a Record, not Game"):
        amazons.review(record.game())
    with pytest.raises(TypeError, match="must be an Engine"):
        amazons.review(record, engine=3)
    with pytest.raises(TypeError, match="progress"):
        amazons.review(record, progress=True)
    with pytest.raises(amazons.Error, match="nodes must be more than 0"):
        amazons.review(record, nodes=0)


@pytest.mark.parametrize(
    ("variant", "nodes"), [("amazons-6x6", 3000), ("royal-amazon-chess", 1000)]
)
def test_even_a_quick_review_finds_most_bad_moves(variant, nodes):
    trials = runpy.run_path(ROOT / "tools/dev/measure_review.py")["trials"]
    assert sum(trial.marked for trial in islice(trials(variant, nodes), 10)) >= 8
