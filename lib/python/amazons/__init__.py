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
`match` rates players, and `amazons.learn` has planes, batches and tree search for networks.
"""

import importlib as _importlib
import typing as _typing

from ._engine import Choice, Engine, Review, review, win_chance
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
from ._move import PASS, Move, MoveList
from ._reader import Reader, parse_records, read_records
from ._record import Node, Record, Tags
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
from ._value import Thermograph, Value, value

if _typing.TYPE_CHECKING:
    from ._match.runner import match
    from ._match.standings import Standings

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
    "Standings",
    "StoppedError",
    "Symmetry",
    "Tags",
    "Terms",
    "Thermograph",
    "Value",
    "VariantError",
    "__version__",
    "canonical_hash",
    "canonical_move",
    "cpu_path",
    "distances",
    "fill",
    "lead",
    "match",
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
    "value",
    "win_chance",
    "winning_moves",
]

# Pickles and tracebacks then name the package, and its inner modules are free to change.
for _name in __all__:
    if callable(globals().get(_name)):
        globals()[_name].__module__ = __name__


def __getattr__(name: str) -> _typing.Any:
    """Import `amazons.learn`, and so NumPy, and the match runner only when they are asked for."""
    if name == "learn":
        return _importlib.import_module("amazons.learn")
    if name not in ("Standings", "match"):
        raise AttributeError(f"module 'amazons' has no attribute {name!r}")
    found = getattr(_importlib.import_module("amazons._match.runner"), name)
    found.__module__ = __name__
    return found


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
