# SPDX-License-Identifier: MIT
"""Spread seeded self-play over a Dask cluster, and write it as shards of training data.

A shard is an .npz file of the arrays of amazons.learn.Samples. It depends only on the settings and
its number, and is whole or absent, so the same command resumes an interrupted run or extends a
finished one. Workers need the package amazons, but no shared disk.
"""

from __future__ import annotations

import argparse
import io
import itertools
import json
import os
import random
import sys
from pathlib import Path
from typing import Any

import numpy as np
from distributed import Client, as_completed

import amazons
from amazons import learn

SETTINGS = ("variant", "games", "level", "nodes", "opening", "seed")
IN_FLIGHT = 1000  # the scheduler is given no more shards at a time


def play_game(settings: dict[str, Any], rng: random.Random) -> amazons.Record:
    game = amazons.Game(settings["variant"])
    engine = amazons.Engine(settings["level"], seed=rng.getrandbits(64), memory=4 << 20)
    while game.result() == "*" and not game.claimable_draws():
        if len(game.history) < settings["opening"]:
            game.apply(rng.choice(game.legal_moves))
        else:
            game.apply(engine.search(game, nodes=settings["nodes"]).move)
    record = amazons.Record(game)
    record.tags["Result"] = game.result().replace("*", "1/2-1/2")
    return record


def make_shard(settings: dict[str, Any], number: int) -> tuple[int, bytes]:
    """Runs on a worker."""
    if amazons.__version__ != settings["version"]:
        raise RuntimeError(f"a worker has amazons {amazons.__version__}, not {settings['version']}")
    rng = random.Random(f"{settings['seed']} {number}")
    records = [play_game(settings, rng) for _ in range(settings["games"])]
    found = learn.samples(records, learn.Layout(view="mover"), masks=True)
    file = io.BytesIO()
    np.savez_compressed(file, **found._asdict())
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
    for name, value in settings.items():
        if old.get(name) != value:
            sys.exit(f"selfplay: {folder} was made with {name} {old.get(name)}, not {value}")


def shard_path(folder: Path, number: int) -> Path:
    return folder / f"shard-{number:06}.npz"


def show_progress(done: int, total: int) -> None:
    ending = "\r" if sys.stderr.isatty() and done < total else "\n"
    print(f"[{'#' * (30 * done // total):30}] {done}/{total} shards", end=ending, file=sys.stderr)


def play_shards(client: Client, settings: dict[str, Any], folder: Path, total: int) -> None:
    missing = [number for number in range(total) if not shard_path(folder, number).exists()]
    # Dask runs a shard again if its worker is lost.
    futures = (client.submit(make_shard, settings, number, pure=False) for number in missing)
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
    numbers = [
        ("shards", 20, 1, "how many there shall be"),
        ("games", 10, 1, "in each shard"),
        ("level", 10, 1, "the engine's skill"),
        ("nodes", 5000, 1, "for each move"),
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


def main() -> None:
    given = read_arguments()
    try:
        given.variant = amazons.Game(given.variant).variant
        amazons.Engine(given.level).close()
        settings = {name: getattr(given, name) for name in SETTINGS}
        settings["version"] = amazons.__version__  # a later engine may choose other moves
        claim_folder(given.folder, settings)
        with connect(given) as client:
            play_shards(client, settings, given.folder, given.shards)
    except (amazons.Error, OSError) as error:
        sys.exit(f"selfplay: {error}")
    except KeyboardInterrupt:
        sys.exit("\nselfplay: stopped. The same command goes on from here.")


if __name__ == "__main__":
    main()
