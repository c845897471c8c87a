# SPDX-License-Identifier: MIT
"""Play engines against each other, and give their scores and ratings with 95% intervals.

A player is level=N for the library's engine, or uci=COMMAND, with any arguments. After commas it
may have limits of its own, and options: level=10,nodes=5000,threads=2, 'uci=python3 bot.py' or
'uci=./stockfish,Skill Level=3'. Of more than two players, every two play all the games.

Each random opening is played twice, with the colours exchanged. A draw is claimed as soon as it can
be, and an illegal move or none loses. So does a level or a UCI engine whose moves overrun their
seconds by more than --margin, in all of a game.

--adjudicate ends a game of Amazons once the solver has proved it, and one of chess once both
players' scores agree that it is won by five pawns, or is level after move 40.

--sprt LOW HIGH plays until it is clear whether the first player leads by HIGH Elo or only by LOW,
with 5% of error either way. It adjudicates, and its exit status is 0 only if the lead is HIGH.

With --site, a player may be bot=PATH: a program that is run and timed as on that site. A late,
illegal, unreadable or missing answer loses the game, and is explained on standard error.
bot=PATH,seconds=TIME allows it another time a turn, and the first turn grows in proportion.

  botzone    8x8 from the usual start. 1 s a turn, and 2 s for the first. The input is JSON, or the
             simple one with bot=PATH,input=simple. It stays open, so that the bot can keep running;
             one that reads it to its end needs bot=PATH,keep-running=no.
  codingame  8x8 from a random start, with one process for both games of a pair. 0.1 s a turn, and
             1 s for the first of the process.
"""

from __future__ import annotations

import argparse
import signal
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from .._enums import WHITE
from .._errors import Error
from .._game import Game
from .._reader import read_records
from .._record import Record
from .pairing import Sprt
from .players import LIMITS, Fault, Forfeit, Limits, make_player
from .referee import ARMIES, BY_RULES, ON_TIME, OPENING_PLIES, PlayedGame, Referee
from .runner import (
    USUAL_GAMES,
    USUAL_LIMITS,
    USUAL_MARGIN,
    Runner,
    check_counts,
    clear_progress,
    show_progress,
)
from .sites import VARIANT as SITE_VARIANT
from .sites import BotzoneBot, CodinGameBot, SiteBot
from .standings import Standings

SITES: dict[str, type[SiteBot]] = {"botzone": BotzoneBot, "codingame": CodinGameBot}
MOST_SPRT_GAMES = 20000
FAULTS = {ON_TIME: Fault.LATE, BY_RULES: Fault.ILLEGAL}


def make_runner(given: argparse.Namespace) -> tuple[Runner, str]:
    """Return it with the name of its event, which has all that the games depend on."""
    site = SITES.get(given.site)
    variants = ARMIES if given.armies else (SITE_VARIANT if site else given.variant,) * 2
    starts = [Game(variant) for variant in variants]
    usual_plies = 0 if site else OPENING_PLIES[starts[0].rules]
    limits: Limits = {name: getattr(given, name) for name in LIMITS if getattr(given, name)}
    limits = limits or ({"seconds": site.SECONDS} if site else USUAL_LIMITS)
    runner = Runner(
        [partial(make_player, text, limits, site) for text in given.players],
        lambda rng: [site.draw_start(rng)] * 2 if site else starts,
        usual_plies if given.opening is None else given.opening,
        given.seed,
        Referee(given.margin, given.adjudicate or bool(given.sprt)),
    )
    settings = {**limits, "opening": runner.plies, "seed": runner.seed}
    words = [" against ".join(given.players), variants[0]]
    words += [f"{name} {value}" for name, value in settings.items()]
    return runner, "; ".join(words + ["adjudicated"] * runner.referee.adjudicates)


def save_pair(path: Path, event: str, games: Sequence[PlayedGame]) -> None:
    """`event` tells this match from any other."""
    for game in games:
        game.record.tags["Event"] = event
    with path.open("a", encoding="utf-8") as file:  # in one piece, as the match may be killed
        file.write("".join(game.record.dumps("pgn") for game in games))


def restored(record: Record) -> PlayedGame:
    fault = FAULTS.get(record.tags.get("Termination", ""))
    return PlayedGame(record, ([], []), Forfeit(fault, record.end.comment) if fault else None)


def read_pairs(path: Path, event: str) -> list[list[PlayedGame]]:
    """Return the pairs of a file that holds the start of this match, and nothing else."""
    records = list(read_records(path, strict=True)) if path.stat().st_size else []
    for index, record in enumerate(records):
        place, due = f"{path}: game {index + 1}", f"{index // 2 + 1}.{index % 2 + 1}"
        if record.tags.get("Event") != event:
            raise Error(f"{place} is of '{record.tags.get('Event', '?')}', not of '{event}'")
        if record.tags.get("Round") != due:
            raise Error(f"{place} is not round {due}: the file holds more than one match")
    if len(records) % 2:
        raise Error(f"{path}: the last pair of games is cut short; delete it to go on")
    games = [restored(record) for record in records]
    return [games[first : first + 2] for first in range(0, len(games), 2)]


def explain_forfeits(games: Sequence[PlayedGame], first_number: int) -> None:
    for number, (record, _, forfeit) in enumerate(games, first_number):
        if not forfeit:
            continue
        game = record.game()
        loser = record.tags["White" if game.turn == WHITE else "Black"]
        verb = "loses on time" if forfeit.fault == Fault.LATE else "forfeits"
        lines = [f"Game {number}: {loser} {verb}: {forfeit}", f"  The position: {game.fen()}"]
        if forfeit.last_errors:
            lines.append("  The end of its standard error:")
            lines.extend(f"    {line}" for line in forfeit.last_errors)
        clear_progress()
        print("\n".join(lines), file=sys.stderr)


def is_decided(standings: Standings, sprt: Sprt | None) -> bool:
    return sprt is not None and sprt.verdict(standings._pairings[0, 1].pairs) != "undecided"


def run_match(given: argparse.Namespace, sprt: Sprt | None) -> Standings:
    runner, event = make_runner(given)
    standings = Standings(given.players, on_site=bool(given.site))
    if given.pgn:
        given.pgn.touch()  # fail before any game is played
    for pair in read_pairs(given.pgn, event) if given.resume else []:
        standings._add_pair(pair)
    total = given.games * len(runner.pairings())
    numbers = range(len(standings.games) // 2, 0 if is_decided(standings, sprt) else total // 2)
    try:
        with runner.playing(numbers, given.jobs) as pairs:
            for games in pairs:
                explain_forfeits(games, len(standings.games) + 1)
                standings._add_pair(games)
                if given.pgn:
                    save_pair(given.pgn, event, games)
                show_progress(standings, total)
                if is_decided(standings, sprt):
                    break
    except KeyboardInterrupt:
        print("\nStopped early.", file=sys.stderr)
    clear_progress()
    return standings


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "amazons-match", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("players", nargs="+", metavar="PLAYER")
    game = parser.add_mutually_exclusive_group()
    game.add_argument("--variant", default="amazons", help="the game (default: amazons)")
    game.add_argument(
        "--armies",
        action="store_true",
        help="the first player has the Royal Amazon, and the second a Queen",
    )
    game.add_argument("--site", choices=SITES, help="referee bot=PATH as this contest site does")
    parser.add_argument(
        "--games",
        type=int,
        help=f"an even number (default: {USUAL_GAMES}; with --sprt at most {MOST_SPRT_GAMES})",
    )
    parser.add_argument(
        "--seconds", type=float, help="for each move, except a bot's (default: 0.1, or the site's)"
    )
    parser.add_argument("--nodes", type=int, help="for each move")
    parser.add_argument("--depth", type=int, help="for each move")
    parser.add_argument(
        "--opening", type=int, help="random plies (default: 2; in chess 6; on a site 0)"
    )
    parser.add_argument("--seed", type=int, default=1, help="chooses the openings (default: 1)")
    parser.add_argument("--jobs", type=int, default=1, help="games at once (default: 1)")
    parser.add_argument("--pgn", type=Path, help="a file to add the games to")
    parser.add_argument("--resume", action="store_true", help="go on from the games in --pgn")
    parser.add_argument(
        "--margin",
        type=float,
        default=USUAL_MARGIN,
        help=f"seconds of overrun in a game, or inf (default: {USUAL_MARGIN:g})",
    )
    parser.add_argument("--adjudicate", action="store_true", help="end games that are decided")
    parser.add_argument(
        "--sprt", type=float, nargs=2, metavar=("LOW", "HIGH"), help="a sequential test, in Elo"
    )
    return parser


def read_arguments() -> argparse.Namespace:
    parser = make_parser()
    given = parser.parse_intermixed_args()
    if given.games is None:
        given.games = MOST_SPRT_GAMES if given.sprt else USUAL_GAMES
    if given.sprt and not -1000 <= given.sprt[0] < given.sprt[1] <= 1000:
        parser.error("--sprt needs LOW less than HIGH, both from -1000 to 1000")
    if given.resume and not given.pgn:
        parser.error("--resume needs --pgn, for the games so far")
    if not given.margin >= 0:
        parser.error("--margin must be 0 or more")
    if len(given.players) < 2:
        parser.error("a match needs at least two players")
    if len(given.players) > 2 and (given.sprt or given.armies):
        parser.error("--sprt and --armies are for two players")
    numbers = {name: getattr(given, name) for name in ("jobs", *LIMITS)}
    try:
        check_counts("--", given.games, given.opening, **numbers)
    except Error as error:
        parser.error(str(error))
    return given


def main() -> None:
    given = read_arguments()
    if given.site:  # a bot that is asleep between turns would outlive the match
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, signal.default_int_handler)
    sprt = Sprt(*given.sprt) if given.sprt else None
    try:
        standings = run_match(given, sprt)
    except (Error, OSError, subprocess.TimeoutExpired) as error:
        sys.exit(f"match: {error}")
    pairing = standings._pairings[0, 1]
    if pairing.pairs and len(given.players) > 2:
        print(standings)
    elif pairing.pairs:
        pairing.show(given.armies)
        if sprt:
            print(sprt.describe(pairing.pairs))
    if sprt and sprt.verdict(pairing.pairs) != "passed":
        sys.exit(1)


if __name__ == "__main__":
    main()
