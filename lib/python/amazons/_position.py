# SPDX-License-Identifier: MIT
"""The half of `Game` that only looks at the position."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from ctypes import c_char, c_int
from functools import partial

from ._convert import (
    SQUARE_NAMES,
    SQUARE_NUMBERS,
    Resource,
    Table,
    choose,
    fetch_bytes,
    fetch_list,
    square_number,
)
from ._enums import PIECES, RESULTS, SIDES, WHITE, Piece, Side, side_number
from ._errors import VariantError, call
from ._headers import DIAGRAMS, FEN_SIZE, MAX_SQUARES, Castling, Claim, Ending, Rules
from ._native import NO_ROOM, c, size_argument, untyped
from ._picture import Arrow, Picture

_board = untyped("game_board")
_checks = untyped("game_checks")
_fen = untyped("game_fen")
_hash: Callable[..., int] = untyped("game_hash")
_piece_at = untyped("game_piece_at")
_result: Callable[..., int] = untyped("game_result")
_side_to_move: Callable[..., int] = untyped("game_side_to_move")
_width: Callable[..., int] = untyped("game_width")

_Fen, _FEN_SIZE = c_char * FEN_SIZE, size_argument(FEN_SIZE)
_Board, _BOARD_SIZE = c_char * MAX_SQUARES, size_argument(MAX_SQUARES)
_NAMES_BY_WIDTH: Table[int, list[str]] = Table(
    lambda width: [name for square, name in SQUARE_NAMES.items() if square & 15 < width]
)


class Position(Resource):
    # The everyday calls say `self._handle or self._live`, which calls nothing until it is closed.
    __slots__ = ()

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
        found = fetch_list("B", c.game_destinations, self._live, square_number(square))
        return [SQUARE_NAMES[number] for number in found]

    def arrows(self, from_square: str, to_square: str) -> list[str]:
        """Return the squares that an amazon can shoot at once she has made this move."""
        squares = square_number(from_square), square_number(to_square)
        found = fetch_list("B", c.game_arrows, self._live, *squares)
        return [SQUARE_NAMES[number] for number in found]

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
        found = fetch_list("B", partial(call, c.game_attacks), self._live, square_number(square))
        return [SQUARE_NAMES[number] for number in found]

    def attackers(self, side: Side, square: str) -> list[str]:
        """Return the squares of a side's pieces that have `square` among their `attacks`."""
        arguments = self._live, side_number(side), square_number(square)
        found = fetch_list("B", partial(call, c.game_attackers), *arguments)
        return [SQUARE_NAMES[number] for number in found]

    def pins(self, side: Side | None = None) -> list[tuple[str, str, str]]:
        """Return the pins on a side, or on the mover, as the squares of pinner, piece and royal.

        The piece alone shields the royal from a slider, and may itself be the other royal.
        """
        pinned = c.game_side_to_move(self._live) if side is None else side_number(side)
        return [
            (SQUARE_NAMES[pin & 255], SQUARE_NAMES[pin >> 8 & 255], SQUARE_NAMES[pin >> 16])
            for pin in fetch_list("I", partial(call, c.game_pins), self._live, pinned)
        ]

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
