# SPDX-License-Identifier: MIT
"""Reads and rewrites the weights in lib/engine/."""

from __future__ import annotations

import re
import struct
from pathlib import Path

ENGINE = Path(__file__).resolve().parents[3] / "lib/engine"
NUMBER = re.compile(r"-?\d+")


def read_weights(game: str) -> list[int]:
    table = (ENGINE / game / "weights.c").read_text().partition(" = ")[2]
    return [int(number) for number in NUMBER.findall(table)]


def write_weights(game: str, weights: list[int]) -> None:
    """Replace the numbers, and keep the layout."""
    path, rest = ENGINE / game / "weights.c", iter(weights)
    head, equals, table = path.read_text().partition(" = ")
    path.write_text(head + equals + NUMBER.sub(lambda _: str(next(rest)), table))


def write_table(game: str, name: str, rows: list[list[int]]) -> None:
    """Replace one table of a network, in the format that c_source/weights.py reads."""
    numbers = [len(rows[0]), *(weight for row in rows for weight in row)]
    (ENGINE / game / f"{name}.bin").write_bytes(struct.pack(f"<{len(numbers)}h", *numbers))
