# SPDX-License-Identifier: MIT
"""Count how each first move fares in record files. Usage: openings.py FILE..."""

import sys
from collections import Counter, defaultdict

import amazons


def main(paths: list[str]) -> None:
    results: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for path in paths:
        for record in amazons.read_records(
            path, on_error=lambda error: print(error, file=sys.stderr)
        ):
            if record.moves:
                first = record.root.game().format(record.moves[0])
                results[f"{record.variant} {first}"][record.result()] += 1

    print(f"{'first move':32}{'games':>8}{'1-0':>8}{'0-1':>8}{'drawn':>8}")
    for move, counts in sorted(results.items(), key=lambda item: -sum(item[1].values()))[:10]:
        columns = [sum(counts.values()), counts["1-0"], counts["0-1"], counts["1/2-1/2"]]
        print(f"{move:32}" + "".join(f"{count:8}" for count in columns))


if __name__ == "__main__":
    try:
        main(sys.argv[1:] or sys.exit(__doc__))
    except (OSError, amazons.Error) as error:
        sys.exit(str(error))
