# SPDX-License-Identifier: MIT
"""The rules of the Game of the Amazons and of Royal Amazon Chess, from libamazons.

>>> import amazons
>>> game = amazons.Game("royal-amazon-chess")
>>> len(game.legal_moves)
22
>>> game.apply("Ac3")
>>> game.undo()
Move.chess('d1', 'c3')

Start with `Game`, `read_records` for files of games, `solve` for analysis and `Engine` to play.
`amazons.learn` has planes, action numbers and batches for training networks.
"""

import importlib as _importlib
import types as _types

from ._engine import Choice, Engine, win_chance
from ._enums import BLACK, WHITE, Owner, Piece, Side, Symmetry
from ._errors import (
    AmbiguousMoveError,
    Error,
    GameOverError,
    IllegalMoveError,
    MalformedMoveError,
    PositionError,
    RecordError,
    RecordWarning,
    StoppedError,
    VariantError,
)
from ._game import VARIANTS, Game, cpu_path
from ._headers import VERSION as __version__
from ._headers import Castling, Claim, Ending, Reason, Rules
from ._move import PASS, Move
from ._move_list import MoveList
from ._node import Node
from ._reader import Reader, parse_records, read_records
from ._record import Record, Tags
from ._review import Review, review
from ._solve import Filling, Lead, Solution, fill, lead, solve, winning_moves
from ._territory import (
    Region,
    Terms,
    canonical_hash,
    canonical_move,
    distances,
    mobility,
    move_from_canonical,
    regions,
    terms,
    territory,
    transform,
    transform_move,
)

__all__ = [
    "BLACK",
    "PASS",
    "VARIANTS",
    "WHITE",
    "AmbiguousMoveError",
    "Castling",
    "Choice",
    "Claim",
    "Ending",
    "Engine",
    "Error",
    "Filling",
    "Game",
    "GameOverError",
    "IllegalMoveError",
    "Lead",
    "MalformedMoveError",
    "Move",
    "MoveList",
    "Node",
    "Owner",
    "Piece",
    "PositionError",
    "Reader",
    "Reason",
    "Record",
    "RecordError",
    "RecordWarning",
    "Region",
    "Review",
    "Rules",
    "Side",
    "Solution",
    "StoppedError",
    "Symmetry",
    "Tags",
    "Terms",
    "VariantError",
    "__version__",
    "canonical_hash",
    "canonical_move",
    "cpu_path",
    "distances",
    "fill",
    "lead",
    "mobility",
    "move_from_canonical",
    "parse_records",
    "read_records",
    "regions",
    "review",
    "solve",
    "terms",
    "territory",
    "transform",
    "transform_move",
    "win_chance",
    "winning_moves",
]

# Pickles and tracebacks then name the package, and its inner modules are free to change.
for _name in __all__:
    if callable(globals()[_name]):
        globals()[_name].__module__ = __name__


def __getattr__(name: str) -> _types.ModuleType:
    """Import `amazons.learn`, and so NumPy, only when it is asked for."""
    if name != "learn":
        raise AttributeError(f"module 'amazons' has no attribute {name!r}")
    return _importlib.import_module("amazons.learn")
