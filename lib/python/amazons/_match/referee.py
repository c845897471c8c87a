# SPDX-License-Identifier: MIT
"""Draws a match's openings, and plays one game: checks the moves, keeps the time, adjudicates."""

from __future__ import annotations

import math
import random
import threading
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .._engine import Engine
from .._enums import WHITE
from .._errors import Error
from .._game import Game
from .._headers import Rules
from .._move import Move
from .._record import Record
from .._solve import solve
from .players import Answer, Fault, Forfeit, Player

# The variants of a pair of games, in both of which the first player has the Royal Amazon.
ARMIES = ("royal-amazon-vs-chess", "chess-vs-royal-amazon")

OPENING_PLIES = {Rules.AMAZONS: 2, Rules.CHESS: 6}
OPENING_TRIES = 10000
REFEREE_NODES = 5000
EVEN_SCORE = 80  # the most that an opening may favour either side, by the referee's score

SOLVER_NODES = 10000
SOLVER_MEMORY = 1 << 20
SOLVABLE_FILL = 0.4  # the part of the board that must be taken before the solver is asked

# Chess has no solver. It ends once so many scores in a row, of both players, agree.
WON_SCORE, WON_PLIES = 500, 4
DRAWN_SCORE, DRAWN_PLIES, FIRST_DRAWN_PLY = 10, 10, 80

WINS = ("1-0", "0-1")  # by side
DRAWN = "1/2-1/2"
ON_TIME, BY_RULES = "time forfeit", "rules infraction"  # as the tag Termination has them


def replayed(start: Game, moves: Iterable[Move]) -> Game:
    game = start.copy()
    for move in moves:
        game.apply(move)
    return game


def is_playable(start: Game, opening: list[Move]) -> bool:
    """Tell whether the moves are legal from a start, and do not end the game."""
    try:
        return replayed(start, opening).result() == "*"
    except Error:
        return False


def draw_opening(starts: Sequence[Game], plies: int, rng: random.Random) -> list[Move]:
    """Return random moves that suit each of the starts, and leave the game about even."""
    # The armies' openings are judged as orthodox chess, which favours neither of them.
    armies = tuple(start.variant for start in starts) == ARMIES
    judged = Game("chess") if armies else starts[0]
    referee = Engine(memory=1 << 20)
    for _ in range(OPENING_TRIES):
        game = judged.copy()
        while len(game.history) < plies and game.result() == "*":
            move = game.random_move(rng)
            assert move is not None  # a game without a result has one
            game.apply(move)
        if not all(is_playable(start, game.history) for start in (judged, *starts)):
            continue
        if plies == 0 or abs(referee.search(game, nodes=REFEREE_NODES).score) <= EVEN_SCORE:
            return game.history
    raise Error(f"found no even opening of {plies} plies")


class PlayedGame(NamedTuple):
    record: Record
    times: tuple[list[float], list[float]]  # White's and Black's seconds for each move
    forfeit: Forfeit | None = None


def proved_result(game: Game) -> str | None:
    if len(game.piece_map()) < SOLVABLE_FILL * game.width * game.height:
        return None
    winner = solve(game, nodes=SOLVER_NODES, memory=SOLVER_MEMORY).winner
    return None if winner is None else WINS[winner]


def agreed_result(whites_scores: Sequence[float], plies: int) -> str | None:
    """A move without a score is NaN, which agrees with nothing."""
    for sign, result in zip((1, -1), WINS):
        if sum(sign * score >= WON_SCORE for score in whites_scores[-WON_PLIES:]) == WON_PLIES:
            return result
    level = sum(abs(score) <= DRAWN_SCORE for score in whites_scores[-DRAWN_PLIES:])
    return DRAWN if level == DRAWN_PLIES and plies >= FIRST_DRAWN_PLY else None


@dataclass(frozen=True)
class Referee:
    margin: float = math.inf  # the seconds by which a player may overrun its moves, in one game
    adjudicates: bool = False
    stopped: threading.Event = field(default_factory=threading.Event)  # ends the games under way

    def ask_for_move(self, player: Player, game: Game, times: list[float]) -> Answer:
        """Return a legal move or raise Forfeit, and add the time taken to `times`."""
        if self.stopped.is_set():
            raise Error("the match was stopped")
        started = time.perf_counter()
        try:
            answer = player.choose(game)
        finally:
            times.append(time.perf_counter() - started)
        overrun = sum(max(0, taken - player.seconds_a_move) for taken in times)
        if overrun > self.margin:
            raise Forfeit(Fault.LATE, f"Its moves overran their time by {overrun:.3f} s in all.")
        if not game.is_legal(answer.move):
            raise Forfeit(Fault.ILLEGAL, f"The answer was {answer.move!r}.")
        return answer

    def verdict(self, game: Game, whites_scores: Sequence[float]) -> str | None:
        if not self.adjudicates:
            return None
        if game.rules == Rules.AMAZONS:
            return proved_result(game)
        return agreed_result(whites_scores, len(game.history))

    def play(
        self, start: Game, opening: list[Move], players: Sequence[Player], seed: int
    ) -> PlayedGame:
        """`players` are White and Black."""
        game = replayed(start, opening)
        record = Record(game)
        played = PlayedGame(record, ([], []))
        record.tags.update(White=players[0].name, Black=players[1].name)
        node = record.end
        whites_scores: list[float] = []
        for player in players:
            player.begin(game, seed)
        while game.result() == "*" and not game.claimable_draws():
            if result := self.verdict(game, whites_scores):
                record.tags.update(Result=result, Termination="adjudication")
                return played
            try:
                move, score = self.ask_for_move(players[game.turn], game, played.times[game.turn])
            except Forfeit as forfeit:
                ending = ON_TIME if forfeit.fault == Fault.LATE else BY_RULES
                record.tags.update(Result=WINS[1 - game.turn], Termination=ending)
                node.comment += f" {forfeit}"
                return played._replace(forfeit=forfeit)
            node = node.add(move)
            node.comment = "" if score is None else f"{score / 100:+.2f}"
            sign = 1 if game.turn == WHITE else -1
            whites_scores.append(math.nan if score is None else sign * score)
            game.apply(move)
        claimed = game.result() == "*"
        record.tags["Result"] = DRAWN if claimed else game.result()
        return played
