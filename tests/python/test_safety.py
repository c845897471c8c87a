# SPDX-License-Identifier: MIT
"""Nothing that Python code does may crash the interpreter, hang it, or leak."""

import contextlib
import inspect
import random
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

import amazons
from amazons import Game, Record, parse_records, read_records


def test_use_after_close():
    with Game() as game, Record(game) as record, parse_records("1. e4") as reader:
        move, node, tags = game.legal_moves[0], record.root, record.tags
    uses = [
        lambda: game.apply(move),
        lambda: game.perft(1),
        lambda: node.comment,
        lambda: dict(tags),
        lambda: next(reader),
        lambda: Record(game),
    ]
    for thing in (game, record):
        for name, member in inspect.getmembers(type(thing)):
            if name.startswith("_") or name in ("close", "variant_guessed", "tags", "root"):
                continue
            if isinstance(member, property):
                uses.append(lambda member=member, thing=thing: member.fget(thing))
            elif all(
                p.default is not p.empty
                for p in inspect.signature(getattr(thing, name)).parameters.values()
            ):
                uses.append(getattr(thing, name))
    assert len(uses) > 30
    for use in uses:
        with pytest.raises(amazons.Error, match="closed"):
            use()
    game.close()


@pytest.mark.parametrize("failure", [OSError, KeyboardInterrupt])
def test_an_exception_in_read_comes_through(failure):
    chunks = [b'[Event "e"] 1. e4 *\n' * 10000]

    def read(_size):
        if chunks:
            return chunks.pop()  # far more than was asked for
        raise failure

    seen = []
    with pytest.raises(failure):
        seen.extend(read_records(SimpleNamespace(read=read), on_error=seen.append))
    assert {type(record) for record in seen} == {Record}


@pytest.mark.parametrize("result", [None, 7, [1]])
def test_a_read_that_returns_no_bytes(result):
    with pytest.raises(TypeError):
        next(read_records(SimpleNamespace(read=lambda _: result)))


def test_a_read_that_meddles_with_its_reader():
    reader = read_records(SimpleNamespace(read=lambda _: next(reader)))
    with pytest.raises(amazons.Error, match="within"):
        next(reader)
    chunks = [b"", b"1. e4"]
    reader = read_records(SimpleNamespace(read=lambda _: reader.close() or chunks.pop()))
    assert len(next(reader).moves) == 1


def test_threads_share_one_game_and_one_reader():
    shared, taken = [Game("royal-amazon-chess")], []
    reader = parse_records('[Event "e"] 1. e4 *\n' * 3000)

    def meddle(seed):
        rng = random.Random(seed)
        for _ in range(3000):
            game = shared[0]
            with contextlib.suppress(amazons.Error, IndexError):
                game.apply(rng.choice(game.legal_moves))
                rng.choice([game.undo, game.fen, game.copy, game.reset, game.playout, game.svg])()
                if rng.random() < 0.01:
                    shared[0] = Game(rng.choice(amazons.VARIANTS))
                    game.close()
        taken.extend(reader)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(meddle, range(4)))
    sys.setswitchinterval(interval)
    assert len(taken) == 3000
    assert Game(fen=shared[0].fen()).count_moves() == shared[0].count_moves()


def test_another_thread_runs_during_a_long_call_and_stops_it():
    game, stop = Game(), threading.Event()
    threading.Timer(0.05, lambda: (game.close(), stop.set())).start()
    for call, reason in [
        (lambda: game.perft(9, stop=stop), "STOP_REQUESTED"),
        (lambda: Game().perft(9, seconds=0.01), "TIME_LIMIT"),
        (lambda: Game().perft(9, nodes=10), "NODE_LIMIT"),
    ]:
        with pytest.raises(amazons.StoppedError) as caught:
            call()
        assert caught.value.reason.name == reason


INTERRUPTED = """
import amazons, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.1, print, ["counting"], {"flush": True}).start()
    amazons.Game().perft(9)
except KeyboardInterrupt:
    for thread in set(threading.enumerate()) - {threading.main_thread()}:
        thread.join()
    print("stopped")
"""


def test_ctrl_c_ends_the_call_and_its_thread():
    command = [sys.executable, "-c", INTERRUPTED]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "counting\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[0] == "stopped\n"
        finally:
            child.kill()


CHURN = """
import amazons, gc
def churn(games):
    for number in range(games):
        game = amazons.Game()
        if number % 50 == 0:
            game.apply(game.legal_moves[0])
            game.is_legal("nonsense")
            list(amazons.parse_records(amazons.Record(game.copy()).dumps()))
    gc.collect()
    return int(open("/proc/self/statm").read().split()[1])
print(churn(20_000), churn(1_000_000))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the size from /proc")
def test_a_million_games_leave_the_process_no_larger():
    before, after = map(int, subprocess.check_output([sys.executable, "-c", CHURN]).split())
    assert after - before < 128  # pages; leaking 16 bytes a game would add 4,000
