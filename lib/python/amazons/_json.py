# SPDX-License-Identifier: MIT
"""Botzone's and Kaggle's records, whose JSON the C library leaves to Python."""

from __future__ import annotations

import contextlib
import itertools
import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from ._convert import SQUARE_NAMES
from ._errors import (
    Error,
    MalformedMoveError,
    RecordError,
    RecordWarning,
    VariantError,
    name_place,
    warning_as_error,
)
from ._game import Game
from ._headers import Reason, Rules
from ._record import Record

Kind = TypeVar("Kind", dict[str, Any], list[Any], str)

UNDECODED = "\udcff"  # stands in a text for bytes that were none
_SQUARES = {(square & 15, square >> 4): name for square, name in SQUARE_NAMES.items()}
_VARIANTS = {10: "amazons", 8: "amazons-8x8", 6: "amazons-6x6"}


class Outcome(NamedTuple):
    """What a reader makes of one game, in JSON or not."""

    record: Record | None  # for a bad game, what there is of it
    error: Error | None
    warnings: list[RecordWarning]


def _member(parent: object, key: str, kind: type[Kind]) -> Kind:
    """Return a member of a JSON object, or an empty one if there is none of this kind."""
    value = parent.get(key) if isinstance(parent, dict) else None
    return value if isinstance(value, kind) else kind()


def _whole_number(value: object, place: str) -> int:
    number = re.fullmatch(r"(-?[0-9]{1,9})(\.0)?", str(value))  # some are written as text
    if not number:
        raise RecordError(f"{place} holds {value!r:.20}, where a whole number belongs")
    return int(number[1])


def _result_of_scores(first: object, second: object) -> str:
    """A missing score counts as 0."""
    white, black = (score if isinstance(score, (int, float)) else 0 for score in (first, second))
    if white > max(black, 0):
        return "1-0"
    return "0-1" if black > max(white, 0) else "*"


class Converter(ABC):
    """One game. A site's subclass reads it into the attributes, and `convert` plays it."""

    format: str
    sizes: tuple[int, ...]  # of the boards that it may be played on, the usual one first

    def __init__(self, value: dict[str, Any], start: Game | None) -> None:
        self.value, self.start = value, start
        self.turns: list[list[int]] = []  # in the site's own numbers
        self.tags: dict[str, str] = {}
        self.result = "*"
        self.warnings: list[RecordWarning] = []

    @abstractmethod
    def read(self) -> None:
        """Fill in the attributes, up to a fault, which is raised."""

    @abstractmethod
    def points(self, turn: list[int], size: int) -> list[tuple[int, int]]:
        """Return the file and the rank, from 0, of a turn's three squares."""

    def warn(self, reason: Reason, message: str) -> None:
        self.warnings.append(RecordWarning(message))
        self.warnings[-1].reason = reason

    def tag(self, name: str, value: object) -> None:
        if isinstance(value, (str, int)) and value != "":
            self.tags[name] = re.sub("[\0\ud800-\udfff]", "\ufffd", str(value))

    def forfeit(self, cause: str, on_time: bool) -> None:
        self.tag("Termination", "time forfeit" if on_time else "rules infraction")
        self.tag("TerminationDetails", cause)

    def _move(self, turn: list[int], game: Game) -> str:
        squares = [_SQUARES.get(point, "") for point in self.points(turn, game.width)]
        return "{}-{}/{}".format(*squares) if all(squares) else ""

    def _board(self) -> Game:
        """No first move is legal on two of a site's boards, so it tells the size."""
        if self.start:
            return self.start.copy()
        boards = [Game(_VARIANTS[size]) for size in self.sizes]
        for board in boards if self.turns else []:
            if board.is_legal(self._move(self.turns[0], board)):
                return board
        return boards[0]

    def _play(self, game: Game) -> Error | None:
        for turn in self.turns:
            place = f"{game.turn.name.title()}'s move {game.move_number}"
            if not (move := self._move(turn, game)):
                return MalformedMoveError(f"{place}: {turn} are not the numbers of three squares")
            try:
                game.apply(move)
            except Error as error:
                name_place(error, place)
                return error.with_traceback(None)
        return None

    def convert(self) -> Outcome:
        """Return the game as far as it is sound, and its first fault."""
        fault = None
        try:
            self.read()
        except RecordError as error:
            fault = error.with_traceback(None)
        game = self._board()
        illegal = self._play(game)
        record = Record(game)
        record._guessed = not self.start and game.width != self.sizes[0]
        record.tags.update(self.tags)
        if self.result != "*":
            if record.result() not in ("*", self.result):
                message = f"the result {self.result} was kept, although on the board it is "
                self.warn(Reason.GUESSED, message + record.result())
            record.tags["Result"] = self.result
        return Outcome(record, illegal or fault, self.warnings)


class Botzone(Converter):
    """A match's log or a bot's input. The site's Black moves first, and so is White here."""

    format = "botzone-json"
    sizes = (8, 10)
    KEYS = ("x0", "y0", "x1", "y1", "x2", "y2")

    def points(self, turn: list[int], size: int) -> list[tuple[int, int]]:
        return list(zip(turn[::2], turn[1::2]))

    def _turn_in(self, move: object, place: str) -> list[int]:
        if isinstance(move, str):  # a bot may answer with JSON in a string
            with contextlib.suppress(ValueError, RecursionError):
                move = json.loads(move)
        if not isinstance(move, dict) or not all(key in move for key in self.KEYS):
            raise RecordError(f"{place} lacks a move of Amazons: {', '.join(self.KEYS)}")
        return [_whole_number(move[key], place) for key in self.KEYS]

    def _read_input(self, requests: list[Any], responses: list[Any]) -> None:
        if len(requests) - len(responses) not in (0, 1):
            raise RecordError(f"{len(requests)} requests cannot have {len(responses)} responses")
        if len(requests) == len(responses):
            self.warn(Reason.GUESSED, "no request is left to answer, so the last may be lost")
        for index in range(len(requests) + len(responses)):
            name = "responses" if index % 2 else "requests"
            turn = self._turn_in(self.value[name][index // 2], f"{name}[{index // 2}]")
            if index > 0 or turn != [-1] * 6:  # which tells a bot that it moves first
                self.turns.append(turn)

    def _read_turn(self, answers: object, display: dict[str, Any], index: int) -> None:
        """The judge displays only the moves that it accepts."""
        mover = len(self.turns) % 2
        if _member(answers, str(1 - mover), dict) and not _member(answers, str(mover), dict):
            raise RecordError(f"log[{index - 1}] is out of turn, so an entry is lost")
        if display.get("err") and "x0" not in display:
            return
        answer = _member(answers, str(mover), dict)
        sent = answer.get("response") or answer.get("content")
        self.turns.append(self._turn_in(display if "x0" in display else sent, f"log[{index}]"))
        if isinstance(sent, dict) and self._turn_in(sent, f"log[{index - 1}]") != self.turns[-1]:
            self.warn(Reason.GUESSED, f"log[{index}] shows another move than the player sent")

    def _read_finish(self, scores: dict[str, Any], display: dict[str, Any]) -> None:
        scored = _result_of_scores(scores.get("0"), scores.get("1"))
        shown = {"0": "1-0", "1": "0-1"}.get(str(display.get("winner")), "*")
        self.result = shown if scored == "*" else scored
        if self.result == "*":
            self.warn(Reason.LEFT_OUT, "the judge's last entry names no winner")
        elif shown not in ("*", self.result):
            self.warn(Reason.LEFT_OUT, f"the winner was left out, as the scores give {scored}")
        if cause := display.get("err"):
            self.forfeit(str(cause), on_time=str(cause).endswith("TLE"))
            if self.result == ("0-1" if len(self.turns) % 2 else "1-0"):
                self.warn(Reason.GUESSED, "the side to move wins by forfeit, so a move may be lost")

    def _read_log(self, log: list[Any]) -> None:
        for index, entry in enumerate(log):
            output = _member(entry, "output", dict)  # a player's entry has none
            content, display = _member(output, "content", dict), _member(output, "display", dict)
            if output and index > 0:
                self._read_turn(log[index - 1], display, index)
            if output.get("command") == "finish":
                self._read_finish(content, display)
                if index < len(log) - 1:
                    self.warn(Reason.LEFT_OUT, f"the log goes on after its end, log[{index}]")
                return
            if index == 0:  # the first request shows which game it is
                self._turn_in(content.get("0"), "the judge's request in log[0]")
        self.warn(Reason.LEFT_OUT, "the log stops before the judge has ended the game")

    def read(self) -> None:
        if "log" not in self.value:
            self._read_input(self.value["requests"], _member(self.value, "responses", list))
            return
        for side, player in zip(("White", "Black"), _member(self.value, "players", list)):
            for key in ("user", "bot", "name"):  # the last that is there wins
                self.tag(side, _member(_member(player, key, dict), "name", str))
                self.tag(side, _member(player, key, str))
        self.tag("GameId", self.value.get("_id"))
        self._read_log(self.value["log"])


class Kaggle(Converter):
    """A replay, in which a turn is three of OpenSpiel's actions: from, to and arrow."""

    format = "kaggle"
    sizes: tuple[int, ...] = (10, 8, 6)

    def points(self, turn: list[int], size: int) -> list[tuple[int, int]]:
        # OpenSpiel's first release had only 6x6, with the first player at the top.
        mirrored = size == 6 and self.turns[0][0] < size * size // 2
        cells = [divmod(action, size) for action in turn]
        return [(column, row if mirrored else size - 1 - row) for row, column in cells]

    def _read_configuration(self, configuration: object) -> None:
        name = _member(configuration, "openSpielGameName", str) or _member(self.value, "name", str)
        if name.removeprefix("open_spiel_").removesuffix("_proxy") != "amazons":
            raise VariantError(f"this is Kaggle's replay of {name!r:.60}, not of Amazons")
        size = _member(configuration, "openSpielGameParameters", dict).get("board_size")
        named = re.search(r"board_size=(\d+)", _member(configuration, "openSpielGameString", str))
        if size := size or (named and named[1]):
            size = _whole_number(size, "board_size")
            if size not in _VARIANTS:
                raise VariantError(f"OpenSpiel's boards have 6, 8 or 10 rows, not {size}")
            self.sizes = (size,)
            if self.start and self.start.width != size:  # the file's own start comes first
                self.start = None

    def _add_action(self, actions: list[int], action: object, place: str) -> None:
        actions.append(_whole_number(action, place))
        if len(actions) % 3 == 0:
            self.turns.append(actions[-3:])

    def _read_actions(self, steps: list[Any], info: dict[str, Any]) -> None:
        actions: list[int] = []
        opening = _member(info, "initialActions", list)
        for action in opening or _member(self.value["configuration"], "initialActions", list):
            self._add_action(actions, action, "initialActions")
        for index, step in enumerate(steps):
            if not isinstance(step, list) or len(step) != 2:
                raise RecordError(f"steps[{index}] does not have an entry for each of two players")
            for player, entry in enumerate(step):
                if (action := _member(entry, "info", dict).get("actionApplied")) is not None:
                    if player != len(self.turns) % 2:
                        raise RecordError(f"player {player} acts out of turn in steps[{index}]")
                    self._add_action(actions, action, f"steps[{index}]")
        if not steps or (not actions and len(steps) > 3):  # two may set up, and one forfeit
            raise RecordError("no step of this replay has an info.actionApplied")
        history = _member(info, "actionHistory", list)
        if history and [_whole_number(action, "actionHistory") for action in history] != actions:
            self.warn(Reason.LEFT_OUT, "actionHistory was left out, as it differs from the steps")
        if done := len(actions) % 3:
            message = f"turn {len(self.turns) + 1} stops after {done} of its 3 actions"
            self.warn(Reason.LEFT_OUT, f"{message}, and was left out")

    def _read_ending(self, last_step: list[Any]) -> None:
        statuses = _member(self.value, "statuses", list).copy()
        for entry in last_step:
            info, action = _member(entry, "info", dict), _member(entry, "action", dict)
            # A player whose action was refused has the status DONE.
            refused = info.get("actionSubmitted") is not None and info.get("actionApplied") is None
            forfeited = refused or "forfeit" in _member(action, "status", str)
            statuses += [_member(entry, "status", str), "INVALID" if forfeited else ""]
        if failures := [each for each in ("TIMEOUT", "ERROR", "INVALID") if each in statuses]:
            self.forfeit(failures[0], on_time=failures[0] == "TIMEOUT")
        rewards = self.value.get("rewards")
        if isinstance(rewards, list) and len(rewards) == 2:
            self.result = _result_of_scores(*rewards)
        if self.result == "*" and rewards not in (None, [None, None], [0, 0]):
            self.warn(Reason.LEFT_OUT, f"the rewards {rewards!r:.40} give no result")

    def read(self) -> None:
        self._read_configuration(self.value["configuration"])
        steps, info = _member(self.value, "steps", list), _member(self.value, "info", dict)
        agents = [_member(agent, "Name", str) for agent in _member(info, "Agents", list)]
        for side, name in zip(("White", "Black"), _member(info, "TeamNames", list) or agents):
            self.tag(side, name)
        self.tag("GameId", info.get("EpisodeId") or self.value.get("id"))
        self._read_actions(steps, info)
        self._read_ending(steps[-1])


JSON_FORMATS = (Botzone.format, Kaggle.format)

_OBJECT = re.compile(r'[\s\ufeff]*(\[\s*)?\{\s*"[^"\n]*"\s*:')
_KEY_OF_A_SITE = re.compile(r'"(x0|openSpielGameName)"\s*:')
_HEAD_LINES = 10  # one of these shows that a file has a game a line
_GAME_ON_A_LINE = re.compile(r'(?=.*"(log|requests|steps)")\{.*\}\s*$')
_NEXT_VALUE = re.compile(r"[^\s,\[\]\ufeff]")


def holds_json(head: str) -> bool:
    rest = head.lstrip().partition("\n")[2]  # the first line may be a bad one
    return bool(_OBJECT.match(head) or (_OBJECT.match(rest) and _KEY_OF_A_SITE.search(rest)))


class _Place(NamedTuple):
    line: int
    column: int


class _Item(NamedTuple):
    """An object and where it begins, or else a fault and where it is."""

    value: dict[str, Any] | RecordError
    place: _Place
    undecoded: _Place | None = None  # the object's first bytes that were no text


def _objects_in(text: str, line: int) -> Iterator[_Item]:
    """Yield the objects of a text that begins on this line, in an array or not, up to a fault."""
    start = end = 0  # of the latest object, which begins on `line`

    def place(at: int) -> _Place:
        return _Place(line + text.count("\n", start, at), at - text.rfind("\n", 0, at))

    try:
        while found := _NEXT_VALUE.search(text, end):
            line, start = place(found.start()).line, found.start()
            if found[0] != "{":
                raise json.JSONDecodeError("expecting a game's object", text, start)
            value, end = json.JSONDecoder().raw_decode(text, start)
            mark = text.find(UNDECODED, start, end)
            yield _Item(value, place(start), place(mark) if mark >= 0 else None)
        if text.lstrip().startswith("[") and not text.rstrip().endswith("]"):
            raise json.JSONDecodeError("the array has no end", text, len(text))
    except (ValueError, RecursionError) as cause:
        at = min(getattr(cause, "pos", start), len(text.rstrip()))
        problem = getattr(cause, "msg", "it nests too deeply, or has too long a number")
        problem = problem.lower().removesuffix(" at").removesuffix(" starting")
        rest = "; the later lines were not read" if "\n" in text[at:].rstrip() else ""
        yield _Item(RecordError(f"the JSON is broken or cut off here: {problem}{rest}"), place(at))


def _objects_of_file(lines: Iterator[str]) -> Iterator[_Item]:
    """A file with a game a line is read by lines, and any other as one text."""
    head = list(itertools.islice(lines, _HEAD_LINES))
    is_array = "".join(head).lstrip().startswith("[")
    lines = itertools.chain(head, lines)
    by_lines = not is_array and any(map(_GAME_ON_A_LINE.match, head))
    for number, text in enumerate(lines if by_lines else ["".join(lines)], 1):
        yield from _objects_in(text, number)


class JsonReader:
    """Each JSON object is a game. Only one thread at a time may call `read`."""

    def __init__(self, lines: Iterator[str], format: str, start: Game | None, strict: bool) -> None:
        self.format = self._wanted = format
        self._start, self._strict = start, strict
        self._items = enumerate(_objects_of_file(lines), 1)

    def _convert(self, value: dict[str, Any] | RecordError) -> Outcome:
        if isinstance(value, RecordError):
            raise value
        site = Kaggle if "steps" in value and "configuration" in value else Botzone
        if site is Botzone and not isinstance(value.get("log", value.get("requests")), list):
            raise RecordError(f"this is not Botzone's or Kaggle's: its keys are {[*value]!r:.80}")
        if self._wanted not in ("auto", site.format):
            raise RecordError(f"this game's format is {site.format}, and not {self._wanted}")
        if self._start and self._start.rules != Rules.AMAZONS:
            raise VariantError(f"this is a game of Amazons, and not of {self._start.variant}")
        self.format = site.format
        return site(value, self._start).convert()

    def read(self) -> Outcome | None:
        """Read the next game; None at the end. A fault of the whole input is raised."""
        number, item = next(self._items, (0, None))
        if item is None:
            return None
        try:
            record, error, warnings = self._convert(item.value)
        except Error as refusal:
            record, error, warnings = None, refusal.with_traceback(None), []
        reports: list[Error | RecordWarning] = [*warnings, error] if error else [*warnings]
        for report in reports:
            report.game_number = number
            report.line, report.column = item.place
        if item.undecoded:
            warning = RecordWarning("bytes that are no text were left out: name the encoding")
            warning.reason, warning.game_number = Reason.LEFT_OUT, number
            warning.line, warning.column = item.undecoded
            warnings = [*warnings, warning]
        if self._strict and warnings:
            return Outcome(record, error or warning_as_error(warnings[0]), [])
        return Outcome(record, error, warnings)
