# SPDX-License-Identifier: MIT
"""Train a game's evaluation and networks on self-play, and rewrite their weights in lib/engine/.

The engine of this tree plays the games, and adds them to FOLDER. The training then takes all the
PGN files there, so a second run builds on the first. Keep the new weights only if they win a match.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

import sources
from batches import Samples
from models import UNIT_ONE, Evaluation, Model, Policy, fit, report


class Recipe(NamedTuple):
    """How one network is trained."""

    name: str  # as samples.c and the files of weights have it
    is_policy: bool
    unit: int  # the library's integer for log odds of 1
    batch_size: int
    epochs: int
    decay: float  # of the weights
    fade: float = 0  # the part that each later ply has in a position's target


class Plan(NamedTuple):
    variants: list[str]  # which the games take in turn
    nodes: int
    recipes: list[Recipe]


POLICY_BYTES = 20_000_000  # of the latest games: a position has dozens of samples
SEEDS_PER_FILE = 10**7
ARMIES = ["royal-amazon-vs-chess", "chess-vs-royal-amazon"]
PLANS = {
    "amazons": Plan(
        6 * ["amazons"] + 3 * ["amazons-8x8"] + ["amazons-cross", "amazons-6x6"],
        400,
        [
            Recipe("value", False, 1024, batch_size=4096, epochs=10, decay=0.08, fade=0.8),
            Recipe("slide", True, 1024, batch_size=512, epochs=3, decay=0.05),
            Recipe("arrow", True, 1024, batch_size=512, epochs=3, decay=0.05),
        ],
    ),
    "chess": Plan(
        5 * ["royal-amazon-chess"] + ARMIES + ["chess"],
        400,
        [Recipe("chess", False, 230, batch_size=4096, epochs=7, decay=0.25, fade=0.85)],
    ),
}


def make_samples(tools: Path, recipe: Recipe, files: list[Path]) -> tuple[Samples, int]:
    """Return the samples, and the number of the network's rows."""
    with tempfile.TemporaryDirectory() as folder:
        headers, inputs = Path(folder, "headers"), Path(folder, "inputs")
        games = b"".join(file.read_bytes() for file in files)
        if recipe.is_policy and len(games) > POLICY_BYTES:
            games = games[games.index(b"\n\n[", len(games) - POLICY_BYTES) :]
        command = [
            str(each) for each in (tools / "samples", recipe.name, recipe.fade, headers, inputs)
        ]
        rows = int(subprocess.check_output(command, input=games))
        return Samples(headers, inputs, recipe.is_policy), rows


def present_weights(game: str) -> Tensor:
    """Return them by term and stage. The file for Amazons goes by stage first."""
    weights = torch.tensor(sources.read_weights(game), dtype=torch.float32)
    return weights.reshape(-1, 2) if game == "chess" else weights.reshape(6, -1).T.contiguous()


def integers(weights: Tensor, one: int) -> Tensor:
    return (weights * one).round().int()


def save(game: str, recipe: Recipe, model: Model) -> None:
    network = model.network
    rows = integers(network.rows.weights(), UNIT_ONE)
    sources.write_table(game, f"{recipe.name}_rows", rows.tolist())
    outputs = integers(network.output_weights(), recipe.unit)
    sources.write_table(game, f"{recipe.name}_outputs", outputs.tolist())
    if isinstance(model, Evaluation):
        weights = integers(model.terms.weights(), recipe.unit)
        sources.write_weights(game, (weights if game == "chess" else weights.T).flatten().tolist())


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


def train(tools: Path, game: str, recipe: Recipe, files: list[Path]) -> Model:
    samples, rows = make_samples(tools, recipe, files)
    weights = present_weights(game)
    batches, held_out = samples.split(recipe.batch_size, len(weights), rows)
    torch.manual_seed(1)
    if recipe.is_policy:
        model: Model = Policy(rows, recipe.unit, batches[0])
    else:
        model = Evaluation(weights, rows, recipe.unit, batches[0])
    fit(model, batches, recipe.epochs, recipe.decay)
    print(f"{recipe.name}: held-out loss of the {report(model, held_out)}", flush=True)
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
    given = parser.parse_args()
    plan = PLANS[given.game]
    given.folder.mkdir(parents=True, exist_ok=True)
    if given.games > 0:
        play(given.tools, plan, given.folder, given.games)
    files = sorted(given.folder.glob("*.pgn"))
    if not files:
        parser.error(f"{given.folder} has no PGN file")
    torch.set_num_threads(1)  # so that the sums, and the weights, do not depend on the cores
    models = [train(given.tools, given.game, recipe, files) for recipe in plan.recipes]
    for recipe, model in zip(plan.recipes, models):
        save(given.game, recipe, model)


if __name__ == "__main__":
    main()
