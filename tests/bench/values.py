# SPDX-License-Identifier: MIT
"""Time the values of rooms, each from nothing. Usage: values.py ROUNDS"""

import sys
import timeit
from functools import partial

import amazons

ROOMS = {
    "3x3, opposite corners": "Q2/3/2q",
    "3x4, opposite corners": "Q3/4/3q",
    "2x7, both at one end": "Q6/q6",
    "irregular, 12 empty squares": "Q2*1/1*3/3*q/**1*1",
    "4x4, opposite corners": "Q3/4/4/3q",
}


def main(rounds):
    print("\nGame values from Python")
    for name, fen in ROOMS.items():
        work = partial(amazons.value, amazons.Game(fen=fen), memory=1 << 30)
        times = timeit.repeat(work, number=1, repeat=int(rounds))
        print(f"  {name:40}{min(times):8.3f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
