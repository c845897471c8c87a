# SPDX-License-Identifier: MIT
"""The rules of the Game of the Amazons and of Royal Amazon Chess, from libamazons.

>>> import amazons
>>> game = amazons.Game("royal-amazon-chess")
>>> len(game.legal_moves)
22
>>> game.apply("Ac3")
>>> game.undo()
Move.chess('d1', 'c3')

Start with `Game`, and with `read_records` for files of games.
"""

from ._enums import BLACK, WHITE, Claim, Ending, Piece, Reason, Rules, Side
from ._errors import (
    AmbiguousMoveError,
    Error,
    IllegalMoveError,
    MalformedMoveError,
    PositionError,
    RecordError,
    StoppedError,
    VariantError,
)
from ._game import VARIANTS, Game, cpu_path
from ._move import PASS, Move, MoveList
from ._native import VERSION as __version__
from ._reader import Reader, parse_records, read_records
from ._record import Node, Record, Tags

__all__ = [
    "BLACK",
    "PASS",
    "VARIANTS",
    "WHITE",
    "AmbiguousMoveError",
    "Claim",
    "Ending",
    "Error",
    "Game",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "MoveList",
    "Node",
    "Piece",
    "PositionError",
    "Reader",
    "Reason",
    "Record",
    "RecordError",
    "Rules",
    "Side",
    "StoppedError",
    "Tags",
    "VariantError",
    "__version__",
    "cpu_path",
    "parse_records",
    "read_records",
]

# Pickles and tracebacks then name the package, and its inner modules are free to change.
for _name in __all__:
    if callable(globals()[_name]):
        globals()[_name].__module__ = __name__
