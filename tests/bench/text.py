# SPDX-License-Identifier: MIT
"""Text from C: FEN, SAN and UCI beside Disservin's chess-library, and records in each format."""

import subprocess
from statistics import geometric_mean


def rows_of(*command):
    output = subprocess.check_output([*filter(None, command)], text=True)
    return [line.split("\t") for line in output.splitlines()]


def calls(options):
    program, samples = options.chess_library or options.build / "tests/bench/text_calls", {}
    for sample, call, *times in rows_of(program, options.pgn) if program.exists() else []:
        samples.setdefault(sample, {})[call] = [*map(float, times)]
    for sample, rows in samples.items():
        print(f"\n{sample}")
        for call, (ours, *theirs) in rows.items():
            ways = zip(theirs, ["chess-library", "it with isLegal()"], strict=False)
            ratios = ", ".join(f"{time / ours:.2f} x {way}" for time, way in ways)
            print(f"  {call:50}{ours:10.1f} ns          {ratios}".rstrip())
        if len(rows["FEN in"]) > 1:
            plain, checked = (geometric_mean(t[i] / t[0] for t in rows.values()) for i in (1, -1))
            print(f"  {'geometric mean':73}{plain:.2f} x, {checked:.2f} x with isLegal()")


def formats(options):
    for file in filter(None, [options.pgn, *options.records]):
        times = {
            way: float(time) for way, time in rows_of(options.build / "tests/bench/formats", file)
        }
        print(f"\nthe first 500 games of {file.name}")
        for way, time in times.items():
            print(f"  {way:50}{1e3 * time:10.2f} ms          {time / times['read PGN']:.2f} x PGN")
