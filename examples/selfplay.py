# SPDX-License-Identifier: MIT
"""Spread seeded self-play over a Dask cluster, and write it as shards of training data.

A shard is an .npz file of the arrays of amazons.learn.Samples. It depends only on the settings and
its number, and is whole or absent, so the same command resumes an interrupted run or extends a
finished one. Workers need the package amazons, but no shared disk.

With --network the games are played by tree search, and a shard also has the search's `policies` and
`values`. The file is what `alphazero.py export` writes, and workers then need PyTorch too.
"""

from __future__ import annotations

import argparse
import hashlib
import io
import itertools
import json
import os
import random
import sys
from functools import partial
from pathlib import Path
from typing import Any, Callable

import numpy as np
from distributed import Client, as_completed

import amazons
from amazons import learn

SETTINGS = ("variant", "games", "level", "nodes", "opening", "seed")
LAYOUT = learn.Layout(view="mover")
IN_FLIGHT = 1000  # the scheduler is given no more shards at a time


def record_of(game: amazons.Game) -> amazons.Record:
    record = amazons.Record(game)
    record.tags["Result"] = game.result().replace("*", "1/2-1/2")  # a draw was claimed
    return record


def play_game(settings: dict[str, Any], rng: random.Random) -> amazons.Record:
    game = amazons.Game(settings["variant"])
    engine = amazons.Engine(settings["level"], seed=rng.getrandbits(64), memory=4 << 20)
    while game.result() == "*" and not game.claimable_draws():
        if len(game.history) < settings["opening"]:
            game.apply(rng.choice(game.legal_moves))
        else:
            game.apply(engine.search(game, nodes=settings["nodes"]).move)
    return record_of(game)


def load_network(exported: bytes) -> Callable[[Any, Any], tuple[Any, Any]]:
    import torch  # only these games need it

    torch.set_num_threads(1)  # each core has a worker
    module = torch.export.load(io.BytesIO(exported)).module()

    def network(planes: Any, _masks: Any) -> tuple[Any, Any]:
        with torch.inference_mode():
            logits, values = module(torch.from_numpy(planes))
        return logits.numpy(), values.numpy()

    return network


def search_games(settings: dict[str, Any], exported: bytes, seed: int) -> dict[str, Any]:
    """Play all the games of a shard together, and return its arrays."""
    batch = learn.Batch(settings["variant"], settings["games"], LAYOUT, seed=seed, claim_draws=True)
    search, network = learn.Search(batch, settings["simulations"], seed), load_network(exported)
    opening = settings["opening"] * LAYOUT.actions_per_move(batch.game(0))
    founds: list[learn.Found] = []
    while ((found := search.run(network)).actions >= 0).any():
        batch.advance(batch.random_actions() if len(founds) < opening else found.actions)
        founds.append(found)
    records = [record_of(batch.game(index)) for index in range(len(batch))]
    actions, policies, values = (np.stack(column, axis=1) for column in zip(*founds))
    arrays = learn.samples(records, LAYOUT, masks=True)._asdict()
    return arrays | {"policies": policies[actions >= 0], "values": values[actions >= 0]}


def make_shard(settings: dict[str, Any], exported: bytes | None, number: int) -> tuple[int, bytes]:
    """Runs on a worker."""
    if amazons.__version__ != settings["version"]:
        raise RuntimeError(f"a worker has amazons {amazons.__version__}, not {settings['version']}")
    rng = random.Random(f"{settings['seed']} {number}")
    if exported is None:
        records = [play_game(settings, rng) for _ in range(settings["games"])]
        arrays = learn.samples(records, LAYOUT, masks=True)._asdict()
    else:
        arrays = search_games(settings, exported, rng.getrandbits(64))
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)
    return number, file.getvalue()


def write_whole(path: Path, data: bytes) -> None:
    spare = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with spare.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        spare.replace(path)
    finally:
        spare.unlink(missing_ok=True)


def claim_folder(folder: Path, settings: dict[str, Any]) -> None:
    """Keep shards of different settings from being mixed."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "settings.json"
    if not path.exists():
        if any(folder.glob("shard-*.npz")):
            sys.exit(
                f"selfplay: {folder} has shards, but no settings.json to say how they were made"
            )
        write_whole(path, json.dumps(settings, indent=2).encode())
    try:
        old = dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        sys.exit(f"selfplay: {path} is damaged: {error}")
    for name in ("network", *settings):
        if old.get(name) != (value := settings.get(name)):
            sys.exit(f"selfplay: {folder} was made with {name} {old.get(name)}, not {value}")


def shard_path(folder: Path, number: int) -> Path:
    return folder / f"shard-{number:06}.npz"


def show_progress(done: int, total: int) -> None:
    ending = "\r" if sys.stderr.isatty() and done < total else "\n"
    print(f"[{'#' * (30 * done // total):30}] {done}/{total} shards", end=ending, file=sys.stderr)


def play_shards(client: Client, make: Callable[[int], object], folder: Path, total: int) -> None:
    missing = [number for number in range(total) if not shard_path(folder, number).exists()]
    # Dask runs a shard again if its worker is lost.
    futures = (client.submit(make, number, pure=False) for number in missing)
    finished = as_completed(itertools.islice(futures, IN_FLIGHT), with_results=True)
    show_progress(total - len(missing), total)
    for done, (_, (number, data)) in enumerate(finished, total - len(missing) + 1):
        write_whole(shard_path(folder, number), data)
        show_progress(done, total)
        finished.update(list(itertools.islice(futures, 1)))


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "selfplay", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="where the shards go")
    parser.add_argument("--variant", default="amazons", help="the game (default: amazons)")
    parser.add_argument("--network", type=Path, metavar="FILE", help="plays in place of the engine")
    numbers = [
        ("shards", 20, 1, "how many there shall be"),
        ("games", 10, 1, "in each shard"),
        ("level", 10, 1, "the engine's skill"),
        ("nodes", 5000, 1, "for each move"),
        ("simulations", 32, 1, "for each action of a network"),
        ("opening", 4, 0, "the random plies that begin a game"),
        ("seed", 1, 0, "chooses the games"),
    ]
    for name, usual, _, meaning in numbers:
        parser.add_argument(
            f"--{name}", type=int, default=usual, help=f"{meaning} (default: {usual})"
        )
    cluster = parser.add_mutually_exclusive_group()
    cluster.add_argument("--workers", type=int, help="local processes (default: one a core)")
    cluster.add_argument("--scheduler", metavar="ADDRESS", help="a running cluster's scheduler")
    given = parser.parse_args()
    for name, _, least, _ in [*numbers, ("workers", 0, 1, "")]:
        if getattr(given, name) is not None and getattr(given, name) < least:
            parser.error(f"--{name} must be at least {least}")
    return given


def connect(given: argparse.Namespace) -> Client:
    if given.scheduler:
        return Client(given.scheduler)
    return Client(n_workers=given.workers, threads_per_worker=1, dashboard_address="127.0.0.1:0")


def try_network(path: Path, exported: bytes, variant: str, simulations: int) -> None:
    try:
        learn.Search(learn.Batch(variant, 2, LAYOUT), simulations).run(load_network(exported))
    except Exception as error:  # PyTorch has no one class for a wrong file or a wrong shape
        sys.exit(f"selfplay: {path} is no exported network that plays {variant}: {error}")


def main() -> None:
    given = read_arguments()
    try:
        given.variant = amazons.Game(given.variant).variant
        amazons.Engine(given.level).close()
        settings = {name: getattr(given, name) for name in SETTINGS}
        settings["version"] = amazons.__version__  # a later engine may choose other moves
        exported = given.network.read_bytes() if given.network else None
        if exported is not None:
            try_network(given.network, exported, given.variant, given.simulations)
            settings["network"] = hashlib.sha256(exported).hexdigest()
            settings["simulations"] = given.simulations
        claim_folder(given.folder, settings)
        with connect(given) as client:
            play_shards(client, partial(make_shard, settings, exported), given.folder, given.shards)
    except (amazons.Error, OSError) as error:
        sys.exit(f"selfplay: {error}")
    except KeyboardInterrupt:
        sys.exit("\nselfplay: stopped. The same command goes on from here.")


if __name__ == "__main__":
    main()
