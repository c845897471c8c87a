# SPDX-License-Identifier: MIT
"""Draw the manual's pictures with the library. Usage: pictures.py FOLDER."""

import sys
from collections.abc import Iterator
from pathlib import Path

import amazons

SAMPLE = Path(__file__).resolve().parents[2] / "examples/royal-sample-game.txt"
MIDDLE_GAME = "6*3/2q2**1*1/1*1Q2qQ2/1*1*6/**8/2****1q*1/**2**1Q2/1*3**3/3Q4*1/4q5 w"


def beside_chess(left: str, size: int, chess: str) -> str:
    """Join a picture that is `size` pixels each way to one of a chessboard, which is 405."""
    width = size + 20 + 405
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * 3 // 4}" '
        f'height="{size * 3 // 4}" viewBox="0 0 {width} {size}">\n{left}'
        f'<g transform="translate({size + 20} {(size - 405) // 2})">\n{chess}</g></svg>\n'
    )


def pictures() -> Iterator[tuple[str, str]]:
    opening, middle = amazons.Game(), amazons.Game(fen=MIDDLE_GAME)
    opening.apply("d1-d7/g7")
    middle.apply("h8-h7/h9")
    yield "amazons.svg", opening.svg()
    yield "territory.svg", middle.svg(territory="queen", last_move=False)

    royal = amazons.Game("royal-amazon-chess")
    royal.apply("Ac3")
    royal.apply("g6")
    mate = next(amazons.read_records(SAMPLE)).game().svg()
    yield "royal.svg", beside_chess(royal.svg(marks=royal.destinations("c3")), 405, mate)

    replies = opening.svg(
        arrows=[("g10-g8/i6", "blue"), ("j7-h5/e5", "yellow"), ("g7", "g7", "red")],
        labels={"g8": "+0.35", "h5": "-0.10"},
        heat={"b2": -1, "c2": -0.5, "b3": 0.5, "c3": 1},
    )
    film = next(amazons.read_records(SAMPLE)).game().svg(animate=True)
    yield "analysis.svg", beside_chess(replies, 495, film)
    yield "thermograph.svg", amazons.Value("{3||-1*|-2}").thermograph.svg


if __name__ == "__main__":
    for name, picture in pictures():
        Path(sys.argv[1], name).write_text(picture, encoding="utf-8")
