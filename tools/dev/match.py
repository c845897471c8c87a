# SPDX-License-Identifier: MIT
"""Play two engines against each other, and give the first one's score with its 95% interval.

A player is level=N for the library's engine, or uci=PATH. After commas it may have limits of its
own, and options: level=10,nodes=5000,threads=2 or 'uci=./stockfish,Skill Level=3'.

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
import math
import random
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import amazons
from amazons import Game
from players import LIMITS, Fault, Forfeit, MatchError, Player, make_player
from referee import ARMIES, BY_RULES, ON_TIME, OPENING_PLIES, PlayedGame, Referee, draw_opening
from sites import VARIANT as SITE_VARIANT
from sites import BotzoneBot, CodinGameBot, SiteBot
from standings import Sprt, Standings

SITES: dict[str, type[SiteBot]] = {"botzone": BotzoneBot, "codingame": CodinGameBot}

USUAL_LIMITS = {"seconds": 0.1}
USUAL_GAMES, MOST_SPRT_GAMES = 100, 20000
USUAL_MARGIN = 1.0
FAULTS = {ON_TIME: Fault.LATE, BY_RULES: Fault.ILLEGAL}
CLEAR_LINE = "\033[K"


class Match:
    """Plays pairs of games. Each thread gets players of its own."""

    def __init__(self, given: argparse.Namespace) -> None:
        self.descriptions: list[str] = given.players
        self.seed: int = given.seed
        self.site = SITES.get(given.site)
        variant = SITE_VARIANT if self.site else given.variant
        self.variants = ARMIES if given.armies else (variant, variant)
        usual_plies = 0 if self.site else OPENING_PLIES[Game(self.variants[0]).rules]
        self.plies: int = usual_plies if given.opening is None else given.opening
        limits = {name: getattr(given, name) for name in LIMITS if getattr(given, name)}
        self.limits = limits or ({"seconds": self.site.SECONDS} if self.site else USUAL_LIMITS)
        self.referee = Referee(given.margin, given.adjudicate or bool(given.sprt))
        self.players_by_thread: dict[int, list[Player]] = {}

    def event(self) -> str:
        """Name all that the games depend on."""
        settings = {**self.limits, "opening": self.plies, "seed": self.seed}
        words = [" against ".join(self.descriptions), self.variants[0]]
        words += [f"{name} {value}" for name, value in settings.items()]
        return "; ".join(words + ["adjudicated"] * self.referee.adjudicates)

    def players(self) -> list[Player]:
        thread = threading.get_ident()
        if thread not in self.players_by_thread:
            made = [make_player(text, self.limits, self.site) for text in self.descriptions]
            self.players_by_thread[thread] = made
        return self.players_by_thread[thread]

    def draw_starts(self, rng: random.Random) -> list[Game]:
        if self.site:
            return [self.site.draw_start(rng)] * 2
        return [Game(variant) for variant in self.variants]

    def play_pair(self, number: int) -> list[PlayedGame]:
        first, second = self.players()
        rng = random.Random(f"{self.seed} {number}")
        starts = self.draw_starts(rng)
        opening = draw_opening(starts, self.plies, rng)
        games = [
            self.referee.play(starts[0], opening, (first, second), rng.getrandbits(64)),
            self.referee.play(starts[1], opening, (second, first), rng.getrandbits(64)),
        ]
        first.end_pair()
        second.end_pair()
        return games

    def close(self) -> None:
        for players in list(self.players_by_thread.values()):
            for player in players:
                player.close()


def save_pair(path: Path, event: str, round_number: int, games: Sequence[PlayedGame]) -> None:
    """`event` tells this match from any other."""
    for number, game in enumerate(games, 1):
        game.record.tags.update(Event=event, Round=f"{round_number}.{number}")
    with path.open("a", encoding="utf-8") as file:  # in one piece, as the match may be killed
        file.write("".join(game.record.dumps("pgn") for game in games))


def restored(record: amazons.Record) -> PlayedGame:
    fault = FAULTS.get(record.tags.get("Termination", ""))
    return PlayedGame(record, ([], []), Forfeit(fault, record.end.comment) if fault else None)


def read_pairs(path: Path, event: str) -> list[list[PlayedGame]]:
    """Return the pairs of a file that holds the start of this match, and nothing else."""
    records = list(amazons.read_records(path, strict=True)) if path.stat().st_size else []
    for index, record in enumerate(records):
        place, due = f"{path}: game {index + 1}", f"{index // 2 + 1}.{index % 2 + 1}"
        if record.tags.get("Event") != event:
            raise MatchError(f"{place} is of '{record.tags.get('Event', '?')}', not of '{event}'")
        if record.tags.get("Round") != due:
            raise MatchError(f"{place} is not round {due}: the file holds more than one match")
    if len(records) % 2:
        raise MatchError(f"{path}: the last pair of games is cut short; delete it to go on")
    games = [restored(record) for record in records]
    return [games[first : first + 2] for first in range(0, len(games), 2)]


def explain_forfeits(games: Sequence[PlayedGame], first_number: int) -> None:
    for number, (record, _, forfeit) in enumerate(games, first_number):
        if not forfeit:
            continue
        game = record.game()
        loser = record.tags["White" if game.turn == amazons.WHITE else "Black"]
        verb = "loses on time" if forfeit.fault == Fault.LATE else "forfeits"
        lines = [f"Game {number}: {loser} {verb}: {forfeit}", f"  The position: {game.fen()}"]
        if forfeit.last_errors:
            lines.append("  The end of its standard error:")
            lines.extend(f"    {line}" for line in forfeit.last_errors)
        print(CLEAR_LINE if sys.stderr.isatty() else "", "\n".join(lines), sep="", file=sys.stderr)


def run_match(given: argparse.Namespace, sprt: Sprt | None) -> Standings:
    match, standings = Match(given), Standings(on_site=bool(given.site))
    if given.pgn:
        given.pgn.touch()  # fail before any game is played
    earlier = read_pairs(given.pgn, match.event()) if given.resume else []
    for pair in earlier:
        standings.add_pair(pair)

    def is_decided() -> bool:
        return sprt is not None and sprt.verdict(standings.pairs) != "undecided"

    on_terminal = sys.stderr.isatty()
    line_end = f"{CLEAR_LINE}\r" if on_terminal else "\n"
    numbers = range(len(earlier), 0 if is_decided() else given.games // 2)
    pool = ThreadPoolExecutor(given.jobs)
    try:
        for done, games in enumerate(pool.map(match.play_pair, numbers), len(earlier) + 1):
            standings.add_pair(games)
            explain_forfeits(games, 2 * done - 1)
            if given.pgn:
                save_pair(given.pgn, match.event(), done, games)
            print(f"{2 * done}/{given.games} {standings.score()}", end=line_end, file=sys.stderr)
            if is_decided():
                break
    except KeyboardInterrupt:
        print("\nStopped early.", file=sys.stderr)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        match.close()
    if on_terminal:
        print(CLEAR_LINE, end="", file=sys.stderr, flush=True)
    return standings


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "match", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("players", nargs=2, metavar="PLAYER")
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
    given = parser.parse_args()
    if given.games is None:
        given.games = MOST_SPRT_GAMES if given.sprt else USUAL_GAMES
    if given.sprt and not -1000 <= given.sprt[0] < given.sprt[1] <= 1000:
        parser.error("--sprt needs LOW less than HIGH, both from -1000 to 1000")
    if given.resume and not given.pgn:
        parser.error("--resume needs --pgn, for the games so far")
    if not given.margin >= 0:
        parser.error("--margin must be 0 or more")
    for name in ("games", "jobs", *LIMITS):
        value = getattr(given, name)
        if value is not None and not 0 < value < math.inf:
            parser.error(f"--{name} must be more than 0")
    if given.games % 2:
        parser.error("--games must be even, as each opening is played twice")
    if (given.opening or 0) < 0:
        parser.error("--opening must be 0 or more")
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
    except (MatchError, amazons.Error, OSError, subprocess.TimeoutExpired) as error:
        sys.exit(f"match: {error}")
    if standings.pairs:
        standings.show(given.armies)
        if sprt:
            print(sprt.describe(standings.pairs))
    if sprt and sprt.verdict(standings.pairs) != "passed":
        sys.exit(1)


if __name__ == "__main__":
    main()
