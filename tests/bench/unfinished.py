# SPDX-License-Identifier: MIT
"""How many unfinished Amazons games the solver decides in a second. Usage: unfinished.py FILE..."""

import sys
from collections import Counter

import amazons


def has_split(game):
    white, black = amazons.distances(game)
    return not any(w and b for rows in zip(white, black) for w, b in zip(*rows))


def main(paths):
    games = {
        game.fen(): game
        for path in paths
        for record in amazons.read_records(path, on_error=print)
        if len(record.moves) > 40 and (game := record.game()).result() == "*"
    }
    seen, decided = Counter(), Counter()
    for game in games.values():
        kind = "fully split" if has_split(game) else "still contested"
        seen[kind] += 1
        decided[kind] += amazons.solve(game, seconds=1).winner is not None
    for kind, count in seen.items():
        print(f"{kind}: {decided[kind]} of {count}")


if __name__ == "__main__":
    main(sys.argv[1:])
