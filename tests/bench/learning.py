# SPDX-License-Identifier: MIT
"""Time batches, and the tree search with a network that costs nothing, by the wall clock.

Usage: learning.py ROUNDS python-batches|search
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from amazons import learn

MOVER = learn.Layout(view="mover")
# The variant, games, simulations, searches to time, and further settings.
CASES = [
    ("amazons", 2048, 32, 200, {}),
    ("amazons", 2048, 32, 200, {"threads": 2}),
    ("amazons", 64, 32, 200, {}),
    ("amazons", 1, 10000, 60, {"rows": 1024}),
    ("royal-amazon-chess", 256, 32, 40, {}),
    ("royal-amazon-chess", 1, 10000, 20, {"rows": 1024}),
]


class Stored:
    """A network whose answers are random, and drawn beforehand."""

    def __init__(self, rows, actions):
        rng = np.random.default_rng(1)
        self.logits = rng.standard_normal((rows + 64, actions), np.float32)
        self.values = rng.uniform(-0.5, 0.5, rows + 64).astype(np.float32)
        self.calls = self.leaves = 0

    def __call__(self, planes, masks):
        rows = slice(self.calls % 64, self.calls % 64 + len(masks))
        self.calls += 1
        self.leaves += len(masks)
        return self.logits[rows], self.values[rows]


def measure(variant, games, simulations, searches, settings):
    """Return the leaves a second, and for each call of the network."""
    batch = learn.Batch(variant, games, MOVER)
    step, search = batch.reset(), learn.Search(batch, simulations, **settings)
    network = Stored(max(games, 1024), step.masks.shape[1])
    start = time.perf_counter()
    for _ in range(searches):
        batch.step(search.run(network).actions, out=step)
    return network.leaves / (time.perf_counter() - start), network.leaves / network.calls


def step_batches(threads, games=1024, steps=600):
    """Return the seconds an action, with a batch for each thread. Actions are drawn first."""
    batches = [learn.Batch("amazons", games) for _ in range(threads)]
    script = []
    for _ in range(steps):
        script.append(batches[0].random_actions())
        batches[0].step(script[-1])
    batches[0].reset()

    def run(batch):
        step = None
        for actions in script:
            step = batch.step(actions, out=step)

    start = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(run, batches))
    return (time.perf_counter() - start) / (threads * games * steps)


def print_batches(rounds):
    print("\nBatches of Amazons from Python, uint8")
    for threads, label in [(1, "one thread"), (2, "a batch on each of two threads")]:
        seconds = min(step_batches(threads) for _ in range(rounds))
        print(f"  {label:64}{1e-6 / seconds:6.2f} M actions/s")


def print_searches(rounds):
    print("\nTree search from Python, in self-play")
    for case in CASES:
        speed, rows = max(measure(*case) for _ in range(rounds))
        variant, games, simulations, _, settings = case
        more = "".join(f", {name} {value}" for name, value in settings.items())
        label = f"{variant}: {games} games, {simulations} simulations{more}"
        print(f"  {label:64}{speed / 1e6:6.2f} M leaves/s, {rows:4.0f} a call")


if __name__ == "__main__":
    {"python-batches": print_batches, "search": print_searches}[sys.argv[2]](int(sys.argv[1]))
