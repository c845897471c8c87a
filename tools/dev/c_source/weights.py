# SPDX-License-Identifier: MIT
"""Turn a table of network weights, NAME.bin, into the rows of a C initialiser, NAME.inc.

Usage: weights.py NAME.bin NAME.inc

The table is signed 16-bit integers, little-endian: the length of a row, and then the rows. An empty
file stands for a table of zeros.
"""

import struct
import sys
from pathlib import Path


def read_table(table: Path) -> list[tuple[int, ...]]:
    data = table.read_bytes()
    if not data:
        return [(0,)]
    width = int.from_bytes(data[:2], "little")
    if width == 0 or (len(data) - 2) % (2 * width) != 0:
        raise ValueError(f"{table} does not hold whole rows of {width} weights")
    return list(struct.iter_unpack(f"<{width}h", data[2:]))


def as_initialiser(table: Path) -> str:
    return "".join("{" + ",".join(map(str, row)) + "},\n" for row in read_table(table))


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(as_initialiser(Path(sys.argv[1])), encoding="utf-8")
