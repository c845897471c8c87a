# SPDX-License-Identifier: MIT
"""Call the C library through ctypes alone. Usage: bare_ctypes.py [LIBRARY]"""

import ctypes
import ctypes.util
import sys
from ctypes import POINTER, c_char, c_char_p, c_int, c_size_t, c_uint8, c_uint32, c_uint64, c_void_p

OK, MOVE_NONE, NOTATION_STANDARD, NOTATION_UCI, FORMAT_PGN = 0, 0, 0, 1, 1
MOVE_TEXT_SIZE = 40


class Error(ctypes.Structure):
    _fields_ = (
        ("status", c_int),
        ("reason", c_int),
        ("record", c_uint64),
        ("line", c_uint64),
        ("column", c_uint32),
        ("reserved", c_uint32 * 5),
        ("message", c_char * 208),
    )


Handle, Move, Square, Enum, ErrorPointer = c_void_p, c_uint32, c_uint8, c_int, POINTER(Error)
WriteCallback = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p, c_size_t)

# The result and the arguments of every function that is called.
PROTOTYPES = {
    "amz_game_new": (Handle, [c_char_p, c_char_p, ErrorPointer]),
    "amz_game_free": (None, [Handle]),
    "amz_game_legal_moves": (c_size_t, [Handle, POINTER(Move), c_size_t]),
    "amz_game_apply": (Enum, [Handle, Move, ErrorPointer]),
    "amz_game_undo": (Enum, [Handle]),
    "amz_game_hash": (c_uint64, [Handle]),
    "amz_move_from": (Square, [Move]),
    "amz_move_parse": (Move, [Handle, c_char_p, ErrorPointer]),
    "amz_move_format": (c_size_t, [Handle, Move, Enum, POINTER(c_char), c_size_t]),
    "amz_record_new": (Handle, [Handle]),
    "amz_record_free": (None, [Handle]),
    "amz_record_write": (Enum, [Handle, Enum, WriteCallback, c_void_p, ErrorPointer]),
}

path = sys.argv[1] if len(sys.argv) > 1 else ctypes.util.find_library("amazons")
lib = ctypes.CDLL(path or "libamazons.so.1")
for name, (result, arguments) in PROTOTYPES.items():
    function = getattr(lib, name)
    function.restype, function.argtypes = result, arguments


def legal_moves(game: int) -> list[int]:
    moves = (Move * lib.amz_game_legal_moves(game, None, 0))()  # with no buffer, a call measures
    lib.amz_game_legal_moves(game, moves, len(moves))
    return list(moves)


def parse(game: int, text: str) -> int:
    error = Error()
    move: int = lib.amz_move_parse(game, text.encode(), error)
    if move == MOVE_NONE:
        raise ValueError(error.message.decode())
    return move


def format_move(game: int, move: int, notation: int) -> str:
    text = ctypes.create_string_buffer(MOVE_TEXT_SIZE)
    lib.amz_move_format(game, move, notation, text, len(text))
    return text.value.decode()


def apply(game: int, move: int) -> None:
    error = Error()
    if lib.amz_game_apply(game, move, error) != OK:
        raise ValueError(error.message.decode())


def pgn(game: int) -> str:
    chunks: list[bytes] = []

    def take(_context: int, address: int, size: int) -> int:
        chunks.append(ctypes.string_at(address, size))  # the bytes do not end in a NUL
        return 1

    record = lib.amz_record_new(game)
    if not record:
        raise MemoryError
    error = Error()
    status = lib.amz_record_write(record, FORMAT_PGN, WriteCallback(take), None, error)
    lib.amz_record_free(record)
    if status != OK:
        raise OSError(error.message.decode())
    return b"".join(chunks).decode()


def demonstrate(game: int, legal: str, illegal: str) -> None:
    start = lib.amz_game_hash(game)
    print(len(legal_moves(game)), "moves")
    move = parse(game, legal)
    print(format_move(game, move, NOTATION_STANDARD), "is", format_move(game, move, NOTATION_UCI))
    print("It starts on square", lib.amz_move_from(move))
    apply(game, move)
    try:
        parse(game, illegal)
    except ValueError as refusal:
        print("Refused:", refusal)
    print("PGN:", pgn(game).strip().splitlines()[-1])
    lib.amz_game_undo(game)
    print("Undone:", lib.amz_game_hash(game) == start)


def main() -> None:
    for variant, legal, illegal in [
        ("amazons", "d1-d7/g7", "j7-f7/f8"),
        ("royal-amazon-chess", "d1c3", "Bb4"),
    ]:
        error = Error()
        game = lib.amz_game_new(variant.encode(), None, error)
        if not game:
            raise ValueError(error.message.decode())
        try:
            demonstrate(game, legal, illegal)
        finally:
            lib.amz_game_free(game)


if __name__ == "__main__":
    main()
