# SPDX-License-Identifier: MIT
"""Train a game's evaluation and networks, and rewrite their weights in lib/.

The engine of this tree plays games, and adds them to FOLDER. The training then takes all the PGN
files there, so a second run builds on the first. It also takes a teacher's games of Amazons from
files that are named for their variant, such as amazons-8x8.npz. The manual has their format. Keep
the new weights only if they win a match.
"""

from __future__ import annotations

import argparse
import ctypes
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

import sources
from batches import Batch, load_games
from models import AmazonsEvaluation, Evaluation, Guesses, Model, Policy, Shape, fit, report


class Recipe(NamedTuple):
    """How one network is trained."""

    network: str  # as samples.c and the files of weights have it
    shape: Shape
    positions: int  # that it is shown in all
    batch_size: int
    rate: float  # of learning
    decay: float  # of the weights

    @property
    def name(self) -> str:
        return f"small/{self.network}" if self.shape.is_small else self.network


class Plan(NamedTuple):
    variants: list[str]  # which the games take in turn
    nodes: int
    fade: float  # the part that each later ply has in a position's target
    recipes: list[Recipe]


TEACHER_FADE = 0.5  # its values are better than the engine's, and its moves more random
SMALL = Shape(16, 16, 1024, is_small=True)
SEEDS_PER_FILE = 10**7
ARMIES = ["royal-amazon-vs-chess", "chess-vs-royal-amazon"]
PLANS = {
    "amazons": Plan(
        3 * ["amazons"] + 2 * ["amazons-8x8", "amazons-6x6"] + ["amazons-cross"],
        400,
        0.8,
        [
            Recipe("value", Shape(48, 32, 1024), 80_000_000, 2048, rate=0.005, decay=0.03),
            Recipe("slide", Shape(32, 32, 1024), 10_000_000, 512, rate=0.01, decay=0.03),
            Recipe("arrow", Shape(32, 32, 1024), 20_000_000, 1024, rate=0.01, decay=0.03),
            Recipe("value", SMALL, 25_000_000, 2048, rate=0.01, decay=0.01),
            Recipe("slide", SMALL, 3_000_000, 512, rate=0.01, decay=0.01),
            Recipe("arrow", SMALL, 6_000_000, 1024, rate=0.01, decay=0.01),
            Recipe("solver", Shape(16, 16, 64), 20_000_000, 1024, rate=0.01, decay=0),
        ],
    ),
    "chess": Plan(
        7 * ["royal-amazon-chess"] + ARMIES + ["chess"],
        500,
        0.85,
        [Recipe("chess", Shape(64, 64, 230), 30_000_000, 4096, rate=0.005, decay=0.15)],
    ),
}


def present_weights(game: str) -> Tensor:
    """Return them by term and stage. The file for Amazons goes by stage first."""
    weights = torch.tensor(sources.read_weights(game), dtype=torch.float32)
    return weights.reshape(-1, 2) if game == "chess" else weights.reshape(6, -1).T.contiguous()


def save(game: str, network: str, model: Model) -> None:
    if network == "solver":
        rows = torch.cat([table for _, table in model.tables()])
        sources.write_weights("../solve", rows.flatten().tolist())
        return
    for part, table in model.tables():
        if part == "terms":
            sources.write_weights(game, (table if game == "chess" else table.T).flatten().tolist())
        else:
            sources.write_table(game, f"{network}_{part}", table.tolist())


def play(tools: Path, plan: Plan, folder: Path, games: int) -> None:
    """Add a file of games for each core. No two games in a folder have the same seed."""
    jobs, earlier = os.cpu_count() or 1, len(list(folder.glob("*.pgn")))
    players = []
    for number in range(earlier, earlier + jobs):
        counts = [number * SEEDS_PER_FILE, -(-games // jobs), plan.nodes]
        command = [str(tools / "selfplay"), *map(str, counts), *plan.variants]
        with (folder / f"{number:03}.pgn").open("xb") as file:
            players.append(subprocess.Popen(command, stdout=file))
    statuses = [player.wait() for player in players]
    if any(statuses):
        sys.exit("train: the self-play failed")


def train(library: ctypes.CDLL, game: str, recipe: Recipe) -> Model:
    torch.manual_seed(1)
    example = Batch(library, recipe.network, 8192).draw(0)
    if recipe.network in ("slide", "arrow"):
        model: Model = Policy(example, recipe.shape)
    elif recipe.network == "solver":
        model = Guesses(example, recipe.shape)
    else:
        kind = Evaluation if game == "chess" else AmazonsEvaluation
        model = kind(example, recipe.shape, present_weights(game))
    batch = Batch(library, recipe.network, recipe.batch_size)
    fit(model, batch, recipe.positions, recipe.rate, recipe.decay)
    print(f"{recipe.name}: held-out loss of the {report(model, batch)}", flush=True)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(
        "train", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--tools", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("game", choices=PLANS)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    parser.add_argument(
        "--games", type=int, default=50000, help="to play first; may be 0 (default: 50000)"
    )
    names = [recipe.name for plan in PLANS.values() for recipe in plan.recipes]
    parser.add_argument("--only", choices=names, help="train this network alone")
    given = parser.parse_args()
    plan = PLANS[given.game]
    given.folder.mkdir(parents=True, exist_ok=True)
    if given.games > 0:
        play(given.tools, plan, given.folder, given.games)
    library = ctypes.CDLL(given.tools / "training.so")
    load_games(library, given.folder, plan.fade, TEACHER_FADE)
    torch.set_num_threads(1)  # so that the sums, and the weights, do not depend on the cores
    for recipe in plan.recipes:
        if given.only in (None, recipe.name):
            save(given.game, recipe.name, train(library, given.game, recipe))


if __name__ == "__main__":
    main()
