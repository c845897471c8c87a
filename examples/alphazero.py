# SPDX-License-Identifier: MIT
"""Train a network from nothing by self-play, rate it against the engine, and play it.

It runs on a GPU if PyTorch finds one. `train` saves FILE as it goes, and the same command resumes.
`export` writes the network beside it as a .pt2 file, for selfplay.py and other programs.
"""

from __future__ import annotations

import argparse
import contextlib
import math
import os
import pickle
import sys
import time
from collections import deque
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

import amazons
from amazons import learn

LAYOUT = learn.Layout(view="mover")
ON_GPU = torch.cuda.is_available()
DEVICE = "cuda" if ON_GPU else "cpu"
# For each device: the network's blocks and channels, the games at once, and the rows of a step.
BLOCKS, CHANNELS, GAMES, STEP_ROWS = (6, 64, 4096, 2048) if ON_GPU else (3, 32, 256, 256)
THREADS = min(os.cpu_count() or 1, 8) if ON_GPU else 1  # on a CPU the network needs the cores
SIMULATIONS = 16
ROUND_ACTIONS = 24  # that each game takes between two spells of training
ROUNDS_KEPT = 16
LESSONS = 3  # how often a position is trained on, on average
LEARNING_RATE = 0.003
FADE = 0.9  # the part that each later action has in a value's target, as in TD(lambda)
ILLEGAL = -1  # marks those actions in a stored policy


def convolution(inputs: int, outputs: int) -> nn.Module:
    layer = nn.Conv2d(inputs, outputs, 3, padding=1, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(outputs))


class Network(nn.Module):
    """A residual network. In both games the actions are some planes of the board's cells."""

    def __init__(self, variant: str, blocks: int, channels: int) -> None:
        super().__init__()
        self.variant, self.shape = variant, (blocks, channels)
        planes, height, width = LAYOUT.shape(amazons.Game(variant))
        actions = LAYOUT.action_count(amazons.Game(variant))
        self.stem = convolution(planes, channels)
        pair = (channels, channels)
        self.blocks = nn.ModuleList(
            nn.Sequential(convolution(*pair), nn.ReLU(), convolution(*pair)) for _ in range(blocks)
        )
        self.policy = nn.Conv2d(channels, actions // (height * width), 1)
        self.value = nn.Sequential(nn.Linear(channels, 64), nn.ReLU(), nn.Linear(64, 1), nn.Tanh())

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        inputs = planes.contiguous(memory_format=torch.channels_last).float()
        features = self.stem(inputs.log1p()).relu()  # the logarithm tames the counters of chess
        for block in self.blocks:
            features = (features + block(features)).relu()
        return self.policy(features).flatten(1), self.value(features.mean((2, 3)))[:, 0]

    def answer(self, planes: Any, _masks: Any) -> tuple[Any, Any]:
        """This is all that the library sees of the network."""
        with torch.inference_mode(), torch.autocast("cuda", torch.bfloat16, ON_GPU):
            logits, values = self(torch.from_numpy(planes).to(DEVICE))
        return logits.float().cpu().numpy(), values.float().cpu().numpy()


def play_round(network: Network, batch: learn.Batch, search: learn.Search) -> tuple[list[Any], int]:
    """Return rows of planes, policies and values to learn, and how many games have ended."""
    network.eval()
    steps, founds = [batch.advance(np.full(len(batch), -1))], []
    for _ in range(ROUND_ACTIONS):
        founds.append(search.run(network.answer))
        steps.append(batch.step(founds[-1].actions))
    signs = [1 - 2 * step.turns for step in steps]  # these turn a value into White's, and back
    whites, values = signs[-2] * founds[-1].values, []
    for index in reversed(range(ROUND_ACTIONS)):
        after = steps[index + 1]
        whites = np.where(after.done, after.rewards[:, amazons.WHITE], whites)
        whites = FADE * whites + (1 - FADE) * signs[index] * founds[index].values
        values.append(signs[index] * whites)
    policies = [np.where(step.masks, found.policies, ILLEGAL) for step, found in zip(steps, founds)]
    parts = [step.planes for step in steps[:-1]], policies, values[::-1]
    return list(map(np.concatenate, parts)), sum(int(step.done.sum()) for step in steps)


def learn_from(rounds: deque[list[Any]], network: Network, optimizer: Any, rng: Any) -> float:
    """Train on rows drawn from the last rounds, each turned at random. Return the mean loss."""
    network.train()
    losses, size = [], GAMES * ROUND_ACTIONS
    for _ in range(LESSONS * size // STEP_ROWS):
        rows = rng.integers(size, size=STEP_ROWS // len(rounds))
        planes, policies, values = (
            np.concatenate([kept[part][rows] for kept in rounds]) for part in range(3)
        )
        symmetries = rng.integers(learn.symmetry_count(planes), size=len(planes))
        arrays = *learn.transform_planes(planes, policies, symmetries), values.astype(np.float32)
        inputs, wanted_policies, wanted_values = (torch.from_numpy(a).to(DEVICE) for a in arrays)
        with torch.autocast("cuda", torch.bfloat16, ON_GPU):
            logits, guesses = network(inputs)
        logits = logits.float().masked_fill(wanted_policies == ILLEGAL, -1e4)
        loss = nn.functional.cross_entropy(logits, wanted_policies.relu())
        loss += 2 * nn.functional.mse_loss(guesses.float(), wanted_values)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.detach())
    return float(torch.stack(losses).mean())


def load(path: Path) -> tuple[Network, dict[str, Any]]:
    try:
        saved = torch.load(path, map_location=DEVICE, weights_only=True)
        network = Network(saved["variant"], *saved["shape"])
    except (EOFError, LookupError, RuntimeError, pickle.UnpicklingError):
        sys.exit(f"alphazero: {path} is not a file that `train` has written")
    network.load_state_dict(saved["network"])
    return network.to(DEVICE, memory_format=torch.channels_last).eval(), saved


def save(path: Path, network: Network, **progress: Any) -> None:
    spare = path.with_name(f"{path.name}.part")  # so that Ctrl-C never leaves half a file
    state = {"variant": network.variant, "shape": network.shape, "network": network.state_dict()}
    torch.save(state | progress, spare)
    spare.replace(path)


def train(path: Path, given: argparse.Namespace) -> None:
    if not path.exists():
        variant = amazons.Game(given.variant or "amazons-6x6").variant
        save(path, Network(variant, BLOCKS, CHANNELS), seconds=0.0, games=0)
    network, saved = load(path)
    if given.variant and amazons.Game(given.variant).variant != network.variant:
        sys.exit(f"alphazero: {path} is a network for {network.variant}: name another file")
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.02)
    optimizer.load_state_dict(saved.get("optimizer", optimizer.state_dict()))
    seconds, games, total = saved["seconds"], saved["games"], 60 * given.minutes
    seed, began = round(1000 * seconds), time.monotonic() - seconds
    batch = learn.Batch(network.variant, GAMES, LAYOUT, seed=seed, opening=2, claim_draws=True)
    search = learn.Search(batch, SIMULATIONS, seed, THREADS)
    rounds: deque[list[Any]] = deque(maxlen=ROUNDS_KEPT)
    rng = np.random.default_rng(seed)
    while seconds < total:
        rows, ended = play_round(network, batch, search)
        rounds.append(rows)
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(1, 0.05 + 2 * (1 - seconds / total))
        loss = learn_from(rounds, network, optimizer, rng)
        seconds, games = time.monotonic() - began, games + ended
        save(path, network, optimizer=optimizer.state_dict(), seconds=seconds, games=games)
        line = f"{seconds / 60:.1f} of {given.minutes:g} minutes, {games} games, loss {loss:.3f} "
        print(line, end="\r" if sys.stderr.isatty() else "\n", file=sys.stderr)
    print(f"\n{path} has had {seconds / 60:.1f} minutes of training on {network.variant}.")


def rate(path: Path, given: argparse.Namespace) -> None:
    network, _ = load(path)
    agent = learn.Agent(network.answer, LAYOUT, given.simulations)
    for level in given.levels:
        players = {path.name: agent, f"level {level}": amazons.Engine(level)}
        table = amazons.match(players, network.variant, given.games, nodes=150_000, progress=True)
        print(table, end="\n\n", flush=True)


def play(path: Path, given: argparse.Namespace) -> None:
    network, _ = load(path)
    agent = learn.Agent(network.answer, LAYOUT, given.simulations)
    game = amazons.Game(network.variant)
    while game.result() == "*":
        if (game.turn == amazons.BLACK) != given.black:
            move = agent(game)
            print(f"The network plays {game.format(move)}")
            game.apply(move)
            continue
        try:
            game.apply(input(f"{game}\nYour move, such as {game.format(game.legal_moves[0])}: "))
        except amazons.Error as error:
            print(error)
    print(f"{game}\n{game.result()}")


def export(path: Path, _: argparse.Namespace) -> None:
    network, _saved = load(path)
    planes = torch.from_numpy(LAYOUT.planes([amazons.Game(network.variant)] * 2))
    rows = {0: torch.export.Dim.AUTO}
    program = torch.export.export(network.cpu(), (planes,), dynamic_shapes=(rows,))
    torch.export.save(program, path.with_suffix(".pt2"))
    print(f"Wrote {path.with_suffix('.pt2')}")


def main() -> None:
    commands = {"train": train, "rate": rate, "play": play, "export": export}
    parser = argparse.ArgumentParser("alphazero", description=__doc__)
    add = parser.add_argument
    add("command", choices=commands)
    add("file", metavar="FILE", type=Path, help="the network, such as six.pt")
    add("--variant", help="train: the game (default: the file's, or amazons-6x6)")
    add("--minutes", type=float, default=10, help="train: in all its runs together (default: 10)")
    add("--levels", type=int, nargs="+", default=[1, 3, 5], help="rate: (default: 1 3 5)")
    add("--games", type=int, default=100, help="rate: against each level (default: 100)")
    add("--simulations", type=int, default=64, help="rate, play: for each action (default: 64)")
    add("--black", action="store_true", help="play: let the network begin")
    given = parser.parse_args()
    if not 0 < given.minutes < math.inf:
        parser.error("--minutes must be more than 0")
    try:
        with contextlib.suppress(KeyboardInterrupt, EOFError):
            commands[given.command](given.file, given)
    except (amazons.Error, OSError) as error:
        sys.exit(f"alphazero: {error}")


if __name__ == "__main__":
    main()
