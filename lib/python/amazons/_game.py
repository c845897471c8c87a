# SPDX-License-Identifier: MIT
"""A game in play."""

from __future__ import annotations

import itertools
import random
import threading
from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from ctypes import c_char, c_int, c_size_t, c_uint8, c_uint32, c_uint64, c_void_p
from functools import partial
from typing import Any, TypeVar, cast

from ._convert import (
    SQUARE_NAMES,
    SQUARE_NUMBERS,
    Resource,
    Table,
    bounded,
    choose,
    encode,
    fetch_bytes,
    fetch_lines,
    fetch_list,
    square_number,
)
from ._enums import PIECES, RESULTS, SIDES, WHITE, Piece, Side, side_number
from ._errors import (
    Error,
    MalformedMoveError,
    PositionError,
    VariantError,
    call,
    check,
    name_place,
)
from ._headers import (
    DIAGRAMS,
    EFFECT_CAPTURE,
    EFFECT_CASTLING,
    EFFECT_CHECK,
    EFFECT_EN_PASSANT,
    FEN_SIZE,
    MAX_MOVES,
    MAX_PERFT_DEPTH,
    MAX_SQUARES,
    MOVE_TEXT_SIZE,
    NOTATIONS,
    Castling,
    Claim,
    Ending,
    Rules,
)
from ._limits import make_limits, run_limited
from ._move import (
    MOVE_MAKERS,
    MOVE_TYPES,
    PASS,
    ChessMove,
    Move,
    MoveList,
    Trail,
    chess_text,
    fork,
    packed,
    unwind,
)
from ._native import NO_ROOM, Handle, c, owner, size_argument, slow, untyped
from ._picture import Arrow, Picture

VARIANTS = tuple(
    name.decode() for name in itertools.takewhile(bool, map(c.variant_name, itertools.count()))
)

SomeGame = TypeVar("SomeGame", bound="Game")
own_game = owner(untyped("game_free"))
_BLANK = own_game(c.game_new(None, None, None))  # quicker to clone than a new game is to set up

# The everyday calls ask for no details of an error. If one fails, `call` makes it again for them.
# They say `self._handle or self._live`, which calls nothing until the game is closed.
_apply = untyped("game_apply")
_board = untyped("game_board")
_checks = untyped("game_checks")
_clone = untyped("game_clone")
_count_moves: Callable[..., int] = untyped("game_count_moves")
_effects: Callable[..., int] = untyped("move_effects")
_fen = untyped("game_fen")
_format = untyped("move_format")
_hash: Callable[..., int] = untyped("game_hash")
_is_legal: Callable[..., int] = untyped("game_is_legal")
_list_moves = untyped("game_legal_moves")
_new = untyped("game_new")
_parse = untyped("move_parse")
_piece_at = untyped("game_piece_at")
_result: Callable[..., int] = untyped("game_result")
_rules = untyped("game_rules")
_side_to_move: Callable[..., int] = untyped("game_side_to_move")
_undo = untyped("game_undo")
_width: Callable[..., int] = untyped("game_width")

_MoveText, _MOVE_TEXT_SIZE = c_char * MOVE_TEXT_SIZE, size_argument(MOVE_TEXT_SIZE)
_Fen, _FEN_SIZE = c_char * FEN_SIZE, size_argument(FEN_SIZE)
_Board, _BOARD_SIZE = c_char * MAX_SQUARES, size_argument(MAX_SQUARES)
_NAMES_BY_WIDTH: Table[int, list[str]] = Table(
    lambda width: [name for square, name in SQUARE_NAMES.items() if square & 15 < width]
)
_CAPACITY = size_argument(MAX_MOVES)
_UCI = "uci"  # the same object as any literal that spells it; an equal text takes the longer way
_notation_number = partial(choose, names=NOTATIONS, what="notation")
_NOTATION_NUMBERS = {name: number for number, name in enumerate(NOTATIONS)}
_spare_lists: list[tuple[array[int], object]] = []  # each is in one thread's hands at a time


def _new_spare_list() -> tuple[array[int], object]:
    moves = array("I", [0]) * MAX_MOVES
    return moves, c_void_p.from_param(moves.buffer_info()[0])


def cpu_path() -> str:
    """Return the kernels in use: "portable", "avx2" or "avx512". AMAZONS_CPU can cap them."""
    return str(c.cpu_path().decode())


def encode_start(variant: str | None, fen: str | None) -> tuple[bytes | None, bytes | None]:
    return (
        None if variant is None else encode(variant, "variant", VariantError),
        None if fen is None else encode(fen, "FEN", PositionError),
    )


def _squares(function: Any, *arguments: Any) -> list[str]:
    return [SQUARE_NAMES[number] for number in fetch_list("B", function, *arguments)]


def _looks_like_fen(text: str) -> bool:
    try:
        Game(fen=text)
    except PositionError:
        return "/" in text
    return True


class Game(Resource):
    """A game of either kind: a variant, a start, and the moves played since.

    `variant` is one of `VARIANTS`, and `fen` replaces its start. With no variant the FEN decides,
    and with neither it is "amazons". Copies and pickles keep the history.

    >>> game = Game()
    >>> game.apply("d1-d7/g7")
    >>> "g10-g8/g10" in game.legal_moves
    True
    """

    __slots__ = ("_followers", "_make_move", "_move_type", "_trail")
    _followers: list[Game]  # for `_at`; each is in one thread's hands at a time
    _make_move: Callable[[int], Move]
    _move_type: type[Move]
    _trail: Trail

    def __init__(self, variant: str | None = None, fen: str | None = None) -> None:
        try:
            name, text = encode_start(variant, fen)
            self._adopt(own_game(_new(name, text, None) or call(c.game_new, name, text)), fen)
        except VariantError:
            if variant is not None and _looks_like_fen(variant):
                raise VariantError(
                    "the first argument is the variant: give a position as Game(fen=...)"
                ) from None
            raise

    @classmethod
    def from_pieces(cls, variant: str, pieces: Mapping[str, Piece], turn: Side = WHITE) -> Game:
        """Make a game on a variant's board from a mapping such as `piece_map` gives.

        It has no right to castle. For a board of another size use `set_board`, or a FEN.
        """
        if not isinstance(pieces, Mapping):
            raise TypeError(f"the pieces must be a mapping, not {type(pieces).__name__}")
        game = cls(variant)
        width, height = game.width, game.height
        board = [[Piece.EMPTY] * width for _ in range(height)]
        for name, piece in pieces.items():
            square = square_number(name)
            file, rank = c.square_file(square), c.square_rank(square)
            if file >= width or rank >= height:
                raise PositionError(f"{name} is off the {width}x{height} board")
            board[rank][file] = piece
        game.set_board(board, turn)
        return game

    def _adopt(self, handle: Handle, fen: str | None = None) -> Game:
        self._handle = handle
        self._followers = []
        rules = _rules(handle)
        self._make_move, self._move_type = MOVE_MAKERS[rules], MOVE_TYPES[rules]
        self._trail = fen or self.fen()
        return self

    def _at(self, trail: Trail) -> Game:
        """Return a game in the position that this one had when its trail was `trail`."""
        if trail is self._trail and self._handle is not None:
            return self
        # A second game goes from one such position to the next, to save replaying from the start.
        try:
            follower = self._followers.pop()
        except IndexError:
            follower = Game()
        if fork(follower._trail, trail) is None:
            start, _ = unwind(trail, None)
            # The caller's own FEN may not show its rules, and these variants take any position.
            variant = "royal-amazon-chess" if self._move_type is ChessMove else "amazons"
            follower = Game(variant, cast(str, start))
        follower._go_to(trail)
        game = follower.copy(history=False)
        self._followers.append(follower)
        return game

    def _go_to(self, trail: Trail) -> None:
        """Undo and play moves, to reach a trail that has the same start as this game's."""
        start, moves = unwind(trail, fork(self._trail, trail))
        while self._trail is not start:
            self.undo()
        self._replay(moves)
        self._trail = trail

    def _like(self, kind: type[SomeGame], trail: Trail) -> SomeGame:
        """Return a game of the same rules, which has no handle yet."""
        game = object.__new__(kind)
        game._move_type, game._make_move = self._move_type, self._make_move
        game._trail, game._followers = trail, []
        return game

    def _replay(self, moves: Sequence[int | str]) -> None:
        for move in moves:
            if move == PASS:
                self.pass_turn()
            else:
                self.apply(move)

    # The position.

    @property
    def variant(self) -> str:
        """The variant's name: one of `VARIANTS`."""
        return str(c.game_variant(self._live).decode())

    @property
    def rules(self) -> Rules:
        """Which of the two games this is."""
        return Rules(c.game_rules(self._live))

    @property
    def turn(self) -> Side:
        """The side to move."""
        return SIDES[_side_to_move(self._handle or self._live)]

    @property
    def move_number(self) -> int:
        """The number of the coming move, which rises after each of Black's."""
        return int(c.game_move_number(self._live))

    @property
    def halfmove_clock(self) -> int:
        """The plies since the last capture or pawn move. In Amazons every ply counts."""
        return int(c.game_halfmove_clock(self._live))

    @property
    def castling_rights(self) -> Castling:
        """The rights to castle that have not been lost, which is false if there are none."""
        return Castling(c.game_castling_rights(self._live))

    @property
    def en_passant_square(self) -> str | None:
        """The square to which a pawn can capture en passant; None if no such capture is legal."""
        return SQUARE_NAMES.get(c.game_en_passant_square(self._live))

    @property
    def width(self) -> int:
        """The number of files."""
        return _width(self._handle or self._live)

    @property
    def height(self) -> int:
        """The number of ranks."""
        return int(c.game_height(self._live))

    def fen(self) -> str:
        """Return the position as a FEN of six fields."""
        text = _Fen()
        _fen(self._handle or self._live, text, _FEN_SIZE)
        return text.value.decode()

    def position_hash(self) -> int:
        """Return a 64-bit hash of the position without its counters, the same in every release."""
        return _hash(self._handle or self._live)

    def result(self) -> str:
        """Return "1-0", "0-1" or "1/2-1/2" if the rules have ended the game, and else "*"."""
        return RESULTS[_result(self._handle or self._live, None)]

    def ending(self) -> Ending:
        """Return how the game ended, which is false while it goes on."""
        why = c_int()
        c.game_result(self._live, why)
        return Ending(why.value)

    def claimable_draws(self) -> Claim:
        """Return the draws that a chess player may claim now, which is false if there are none."""
        return Claim(c.game_claimable_draws(self._live))

    def has_mating_material(self, side: Side) -> bool:
        """Tell whether a side's pieces could mate with the opponent's help, and so win on time.

        A lone King never can, and with any other piece it can mate an Amazon. True in Amazons.
        """
        return bool(call(c.game_has_mating_material, self._live, side_number(side)))

    def piece_at(self, square: str) -> Piece:
        """Return what stands on a square, such as "d1". Off this board it is `Piece.EMPTY`."""
        handle = self._handle or self._live
        if type(square) is str and square in SQUARE_NUMBERS:
            return PIECES[_piece_at(handle, SQUARE_NUMBERS[square])]
        return PIECES[_piece_at(handle, square_number(square))]

    def _pieces(self) -> bytes:
        pieces = _Board()
        count = _board(self._handle or self._live, pieces, _BOARD_SIZE)
        return pieces.raw[:count]

    def board(self) -> list[list[Piece]]:
        """Return the whole board as `board[rank][file]`, with a1 at `[0][0]`."""
        pieces, width = [PIECES[piece] for piece in self._pieces()], self.width
        return [pieces[start : start + width] for start in range(0, len(pieces), width)]

    def piece_map(self) -> dict[str, Piece]:
        """Return the pieces and arrows by the names of their squares, from a1 along the ranks."""
        squares = zip(_NAMES_BY_WIDTH[self.width], self._pieces())
        return {name: PIECES[piece] for name, piece in squares if piece}

    def destinations(self, square: str) -> list[str]:
        """Return the squares to which the mover's piece on `square` can go."""
        return _squares(c.game_destinations, self._live, square_number(square))

    def arrows(self, from_square: str, to_square: str) -> list[str]:
        """Return the squares that an amazon can shoot at once she has made this move."""
        squares = square_number(from_square), square_number(to_square)
        return _squares(c.game_arrows, self._live, *squares)

    def checks(self) -> list[tuple[str, str]]:
        """Return the checks on the side to move, as the squares of the attacker and the royal."""
        if not _checks(self._handle or self._live, None, NO_ROOM):
            return []
        found = fetch_list("I", c.game_checks, self._live)
        return [(SQUARE_NAMES[check & 255], SQUARE_NAMES[check >> 8]) for check in found]

    def attacks(self, square: str) -> list[str]:
        """Return the squares that either side's piece on `square` attacks or defends.

        A pinned piece still attacks. In Amazons they are the empty squares that she could move to.
        A square off this board raises `Error`.
        """
        return _squares(call, c.game_attacks, self._live, square_number(square))

    def attackers(self, side: Side, square: str) -> list[str]:
        """Return the squares of a side's pieces that have `square` among their `attacks`."""
        arguments = self._live, side_number(side), square_number(square)
        return _squares(call, c.game_attackers, *arguments)

    def pins(self, side: Side | None = None) -> list[tuple[str, str, str]]:
        """Return the pins on a side, or on the mover, as the squares of pinner, piece and royal.

        The piece alone shields the royal from a slider, and may itself be the other royal.
        """
        pinned = c.game_side_to_move(self._live) if side is None else side_number(side)
        return [
            (SQUARE_NAMES[pin & 255], SQUARE_NAMES[pin >> 8 & 255], SQUARE_NAMES[pin >> 16])
            for pin in fetch_list("I", partial(call, c.game_pins), self._live, pinned)
        ]

    # Its moves.

    @property
    def legal_moves(self) -> MoveList:
        """The legal moves now. A draw does not empty the list, so ask `result` about the end."""
        try:
            spare = _spare_lists.pop()
        except IndexError:
            spare = _new_spare_list()
        moves = MoveList()
        listed = spare[0][: _list_moves(self._handle or self._live, spare[1], _CAPACITY)]
        moves._moves = listed
        moves.__len__ = listed.__len__
        moves._make = self._make_move
        moves._game = self
        moves._trail = self._trail
        _spare_lists.append(spare)
        return moves

    def moves_of(self, side: Side) -> list[Move]:
        """Return the moves that a side would have on its turn. In chess only the mover has any."""
        found = fetch_list("I", c.game_side_moves, self._live, side_number(side), capacity=4096)
        return list(map(self._move_type, found))

    def count_moves(self, side: Side | None = None) -> int:
        """Count the legal moves, or those of `moves_of(side)`, without listing them."""
        if side is None:
            return _count_moves(self._handle or self._live)
        return int(c.game_side_moves(self._live, side_number(side), None, 0))

    def is_legal(self, move: int | str) -> bool:
        """Tell whether `apply` would take a `Move` or text. `apply` says why not."""
        handle = self._handle or self._live
        try:
            number = move if type(move) is self._move_type else self._packed(move)
        except Error:
            return False
        return _is_legal(handle, number) != 0

    def _packed(self, move: int | str) -> int:
        """Return a move as C takes it. Text must be a legal move; a number need not be."""
        return self.parse(move) if isinstance(move, str) else packed(move, self._move_type)

    def _has_effect(self, move: int | str, effect: int) -> bool:
        handle = self._handle or self._live
        number = move if type(move) is self._move_type else self._packed(move)
        while (effects := _effects(handle, number)) < 0:
            call(c.game_check_move, handle, number)  # it raises, unless another thread has played
        return effects & effect != 0

    def is_capture(self, move: int | str) -> bool:
        """Tell whether a legal move captures, en passant or not. It raises as `apply` does."""
        return self._has_effect(move, EFFECT_CAPTURE)

    def is_en_passant(self, move: int | str) -> bool:
        """Tell whether a legal move captures en passant. It raises as `apply` does."""
        return self._has_effect(move, EFFECT_EN_PASSANT)

    def is_castling(self, move: int | str) -> bool:
        """Tell whether a legal move castles. It raises as `apply` does."""
        return self._has_effect(move, EFFECT_CASTLING)

    def gives_check(self, move: int | str) -> bool:
        """Tell whether a legal move checks or mates either royal. It raises as `apply` does."""
        return self._has_effect(move, EFFECT_CHECK)

    def captured_piece(self, move: int | str) -> Piece:
        """Return what a legal move captures, or `Piece.EMPTY`. It raises as `apply` does."""
        captured = c_int()
        call(c.game_move_effects, self._live, self._packed(move), None, captured, None)
        return PIECES[captured.value]

    def claimable_draws_after(self, move: int | str) -> Claim:
        """Return the draws that the mover may claim by announcing a legal move (FIDE 9.2, 9.3).

        It raises as `apply` does.
        """
        claims = c_uint32()
        call(c.game_move_effects, self._live, self._packed(move), None, None, claims)
        return Claim(claims.value)

    # Playing, and the history.

    def apply(self, move: int | str) -> None:
        """Play a `Move`, or text in any notation.

        Raises `MalformedMoveError`, `IllegalMoveError` or `AmbiguousMoveError`, and plays nothing.
        """
        number = move if type(move) is self._move_type else self._packed(move)
        if _apply(self._handle, number, None):
            call(c.game_apply, self._live, number)
        self._trail = (number, self._trail)

    def pass_turn(self) -> None:
        """Hand the turn over, for analysis. The history gets `PASS`. It is refused in check."""
        call(c.game_pass, self._live)
        self._trail = (PASS, self._trail)

    def undo(self) -> Move:
        """Take back the last move or pass, and return it. At the start it raises `Error`."""
        trail = self._trail
        if isinstance(trail, str):
            trail = self._whole_trail()
        if status := _undo(self._handle or self._live):
            check(status)
        if isinstance(trail, str):
            raise Error("another thread is playing on this Game")
        move, self._trail = trail
        return self._make_move(move)

    def _whole_trail(self) -> Trail:
        """Build the trail of a game whose moves were played in C, such as a record's."""
        start = self.copy()
        moves = fetch_list("I", c.game_history, start._live)
        start.reset()
        trail = start._trail
        for move in moves:
            trail = (move, trail)
        return trail

    @property
    def history(self) -> list[Move]:
        """The moves and passes played so far, oldest first."""
        return list(map(self._make_move, fetch_list("I", c.game_history, self._live)))

    def history_fens(self) -> list[str]:
        """Return the FEN of each position, from the start to this one: one more than `history`."""
        handle = self._live
        size = FEN_SIZE * (c.game_history(handle, None, 0) + 1)
        return fetch_lines(c.game_history_fens, handle, size=size)

    def reset(self) -> None:
        """Take back every move, to where this game began."""
        check(c.game_reset(self._live))
        self._trail = self.fen()

    def set_fen(self, fen: str) -> None:
        """Begin anew from a FEN, in the same variant. Raises `PositionError` for a bad one."""
        call(c.game_set_fen, self._live, encode(fen, "FEN", PositionError))
        self._trail = self.fen()

    def set_board(self, board: Sequence[Sequence[int]], turn: Side = WHITE) -> None:
        """Begin anew from rows of `Piece` as `board` gives them, with no right to castle."""
        widths = {len(row) for row in board}
        if len(widths) != 1:
            raise PositionError("a board needs rows, all of one length")
        width = widths.pop()
        pieces = [bounded(piece, 255, "piece", PositionError) for row in board for piece in row]
        # The library refuses a larger board unread.
        squares = (c_uint8 * MAX_SQUARES)(*pieces[:MAX_SQUARES])
        call(c.game_set_board, self._live, squares, width, len(board), side_number(turn))
        self._trail = self.fen()

    # Text and pictures.

    def parse(self, text: str) -> Move:
        """Read a legal move in any notation, without playing it. It raises as `apply` does."""
        handle, encoded = self._handle or self._live, encode(text, "move", MalformedMoveError)
        return self._make_move(_parse(handle, encoded, None) or call(c.move_parse, handle, encoded))

    def parse_prefix(self, text: str) -> tuple[Move, str]:
        """Read the first move of a longer text. Return it and the rest of the text."""
        used, encoded = c_size_t(), encode(text, "text", MalformedMoveError)
        move = call(c.move_parse_prefix, self._live, encoded, used)
        return self._move_type(move), encoded[used.value :].decode(errors="surrogatepass")

    def format(self, move: int | str, notation: str = "standard") -> str:
        """Write a legal move, before it is played. It raises as `apply` does.

        The notations are "standard" (d1-d7/g7, Axh8), "uci" (d1d7,d7g7, c3h8), "san" (Qdd7,g7),
        "long" (Ac3xh8), "words" (Amazon c3 x h8) and "botzone" (3 0 3 6 6 6).
        """
        if type(move) is not self._move_type:
            number = self._packed(move)
        elif notation is _UCI and type(move) is ChessMove and _is_legal(self._handle, move):
            return chess_text(move)  # it is the same in every position
        else:
            number = move
        handle = self._handle or self._live
        known = type(notation) is str and notation in _NOTATION_NUMBERS
        chosen = _NOTATION_NUMBERS[notation] if known else _notation_number(notation)
        text = _MoveText()
        if not _format(handle, number, chosen, text, _MOVE_TEXT_SIZE):
            call(c.game_check_move, handle, number)
        return text.value.decode()

    def _packed_list(self, moves: Iterable[int | str]) -> array[int]:
        if isinstance(moves, MoveList) and moves._make is self._make_move:
            return moves._moves
        if isinstance(moves, (str, int)):
            raise TypeError("expected a list of moves, not one move")
        return array("I", map(self._packed, moves))

    def format_list(self, moves: Iterable[int | str], notation: str = "standard") -> list[str]:
        """Write each of some legal moves as `format` does. For `legal_moves` it is faster."""
        listed = self._packed_list(moves)
        items = (c_uint32 * 0).from_buffer(listed)
        arguments = c.move_format_list, self._live, items, len(listed), _notation_number(notation)
        return fetch_lines(call, *arguments, size=MOVE_TEXT_SIZE * len(listed) + 1)

    def format_line(self, moves: Iterable[int | str], notation: str = "standard") -> str:
        """Write moves that follow from here as numbered text, such as "1. e4 e5 2. Nf3".

        Each is a `Move`, text or `PASS`. It raises as `apply` does, and says at which move.
        """
        if isinstance(moves, str):
            raise TypeError("the moves must be a list, not one str")
        chosen, line = _notation_number(notation), self.copy(history=False)
        for number, move in enumerate(moves, 1):
            try:
                line._replay([move])
            except Error as error:
                name_place(error, f"move {number} of the line")
                raise
        played = line.history
        arguments = self._live, (c_uint32 * len(played))(*played), len(played), chosen
        return fetch_bytes(call, c.move_format_line, *arguments).decode()

    def diagram(self, style: str = "ascii") -> str:
        """Draw the board as text: "ascii" or "unicode", or for Amazons "cgsuite" or "openspiel"."""
        text = fetch_bytes(c.game_diagram, self._live, choose(style, DIAGRAMS, "style"), size=512)
        if not text:
            raise VariantError(f"{style} has only Amazons, not {self.variant}")
        return text.decode().rstrip("\n")

    def svg(
        self,
        *,
        bottom: Side = WHITE,
        coordinates: bool = True,
        last_move: bool = True,
        check: bool = True,
        marks: Mapping[str, str] | Iterable[str] = (),
        territory: str | None = None,
        arrows: Iterable[Arrow] = (),
        labels: Mapping[str, str] | None = None,
        heat: Mapping[str, float] | None = None,
        size: int | None = None,
        animate: bool = False,
    ) -> str:
        """Draw the board as an SVG document, or with `animate` the whole game so far.

        `marks` tints squares. Give their names, or map names to `#rrggbb` or `#rrggbbaa`.
        In Amazons, `territory` shades the squares that each side is nearer to by "queen" or "king".

        Each of `arrows` is a move, the text of a legal move, `(move, colour)`, `(from, to)` or
        `(from, to, colour)`. From a square to itself is a ring. The colours are "green" (the
        default), "red", "yellow", "blue" and those of `marks`.

        `labels` maps squares to texts of up to 12 characters, and `heat` to numbers from -1 (red)
        to 1 (blue). `size` is the longer side in pixels.
        """
        picture = Picture(self._live, bottom, coordinates, last_move, check)
        if territory is not None:
            picture.shade_territory(territory)
        picture.set_marks(marks)
        picture.add_arrows(arrows)
        picture.set_labels(labels)
        picture.set_heat(heat)
        if size is not None:
            picture.set_size(size)
        return picture.svg(animate=animate)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self.diagram()

    # Random play, counting and copies.

    def random_move(self, rng: random.Random | None = None) -> Move | None:
        """Draw a legal move uniformly, without listing them; None if there is none."""
        move = c.game_random_move(self._live, c_uint64((rng or random).getrandbits(64)))
        return self._move_type(move) if move else None

    def playout(self, rng: random.Random | None = None) -> str:
        """Return the result of uniformly random play from here, and leave the game as it is."""
        return RESULTS[int(c.game_playout(self._live, c_uint64((rng or random).getrandbits(64))))]

    def perft(
        self,
        depth: int,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        stop: threading.Event | None = None,
    ) -> int:
        """Count the sequences of `depth` legal moves, up to 32. Other threads run meanwhile.

        Raises `StoppedError` once `seconds` have passed, `nodes` are counted, or `stop` is set.
        """
        depth, game = bounded(depth, MAX_PERFT_DEPTH, "depth"), _position_handle(self)
        limits, count = make_limits(seconds, nodes), c_uint64()
        run_limited(partial(call, slow.game_perft, game, depth, limits, count), limits, stop)
        return count.value

    def copy(self, *, history: bool = True) -> Game:
        """Return an independent game. Without history it begins at the current position."""
        if not history:
            return object.__new__(type(self))._adopt(_position_handle(self))
        game = self._like(type(self), self._trail)
        game._handle = own_game(_clone(self._handle or self._live))
        return game

    def __copy__(self) -> Game:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        start = self.copy()
        moves = fetch_list("I", c.game_history, start._live)
        start.reset()
        return {"variant": start.variant, "fen": start.fen(), "moves": moves}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Game.__init__(self, state["variant"], state["fen"])
        self._replay(state["moves"])

    def __repr__(self) -> str:
        if self._handle is None:
            return "<closed Game>"
        return f"Game({self.variant!r}, {self.fen()!r})"


def adopt_game(address: int | None) -> Game:
    return object.__new__(Game)._adopt(own_game(address))


def handle_of(game: Game) -> Handle:
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {type(game).__name__}")
    return game._live


def private_handle(game: Game) -> Handle:
    """Return a copy that no other thread can reach."""
    return own_game(c.game_clone(handle_of(game)))


def _position_handle(game: Game) -> Handle:
    """Likewise without the history, whose length then costs nothing."""
    handle = own_game(c.game_clone(_BLANK))
    c.game_copy_position(handle, handle_of(game))
    return handle
