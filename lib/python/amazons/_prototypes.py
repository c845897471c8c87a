# SPDX-License-Identifier: MIT
"""The C interface as ctypes sees it. A test compares this with the headers."""

from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_char,
    c_char_p,
    c_double,
    c_int,
    c_size_t,
    c_uint,
    c_uint8,
    c_uint32,
    c_uint64,
    c_void_p,
)
from typing import Any


class ErrorDetails(Structure):
    _fields_ = (
        ("status", c_int),
        ("reason", c_int),
        ("record", c_uint64),
        ("line", c_uint64),
        ("column", c_uint32),
        ("reserved", c_uint32 * 5),
        ("message", c_char * 208),
    )


ReadCallback = CFUNCTYPE(c_int, c_void_p, c_void_p, c_size_t, POINTER(c_size_t))
WriteCallback = CFUNCTYPE(c_int, c_void_p, c_void_p, c_size_t)

handle = c_void_p
enum = status = c_int
move = node = c_uint32
square = c_uint8
text = c_char_p
size = c_size_t
error = POINTER(ErrorDetails)
moves = POINTER(move)
octets = POINTER(c_uint8)
count = seed = POINTER(c_uint64)

# Each name, without its `amz_`, has the result's type and then the arguments'.
PROTOTYPES: dict[str, tuple[Any, ...]] = {
    "version": (text,),
    "cpu_path": (text,),
    "status_text": (text, status),
    "variant_name": (text, size),
    "limits_new": (handle,),
    "limits_free": (None, handle),
    "limits_set_seconds": (status, handle, c_double),
    "limits_set_nodes": (status, handle, c_uint64),
    "limits_set_memory": (status, handle, size),
    "limits_stop": (None, handle),
    "limits_resume": (None, handle),
    "square_pack": (square, c_int, c_int),
    "square_file": (c_int, square),
    "square_rank": (c_int, square),
    "move_pack": (move, square, square, c_uint8),
    "move_from": (square, move),
    "move_to": (square, move),
    "move_arrow": (square, move),
    "move_promotion": (enum, move),
    "move_parse": (move, handle, text, error),
    "move_parse_prefix": (move, handle, text, POINTER(size), error),
    "move_format": (size, handle, move, enum, text, size),
    "game_new": (handle, text, text, error),
    "game_clone": (handle, handle),
    "game_free": (None, handle),
    "game_variant": (text, handle),
    "game_rules": (enum, handle),
    "game_reset": (status, handle),
    "game_set_fen": (status, handle, text, error),
    "game_copy_position": (status, handle, handle),
    "game_history": (size, handle, moves, size),
    "game_result": (enum, handle, POINTER(enum)),
    "game_claimable_draws": (c_uint32, handle),
    "game_hash": (c_uint64, handle),
    "game_legal_moves": (size, handle, moves, size),
    "game_count_moves": (size, handle),
    "game_side_moves": (size, handle, enum, moves, size),
    "game_max_moves": (size, handle),
    "game_nth_move": (move, handle, size),
    "game_is_legal": (c_int, handle, move),
    "game_apply": (status, handle, move, error),
    "game_apply_unchecked": (status, handle, move),
    "game_pass": (status, handle, error),
    "game_undo": (status, handle),
    "game_random_move": (move, handle, seed),
    "game_playout": (enum, handle, seed),
    "game_perft": (status, handle, c_uint, handle, count, error),
    "game_width": (c_int, handle),
    "game_height": (c_int, handle),
    "game_side_to_move": (enum, handle),
    "game_move_number": (c_uint32, handle),
    "game_piece_at": (enum, handle, square),
    "game_board": (size, handle, octets, size),
    "game_set_board": (status, handle, octets, c_int, c_int, enum, error),
    "game_destinations": (size, handle, square, octets, size),
    "game_arrows": (size, handle, square, square, octets, size),
    "game_checks": (size, handle, moves, size),
    "game_fen": (size, handle, text, size),
    "game_diagram": (size, handle, enum, text, size),
    "game_svg": (size, handle, handle, text, size),
    "picture_new": (handle,),
    "picture_free": (None, handle),
    "picture_set_bottom": (status, handle, enum),
    "picture_set_layers": (status, handle, c_uint32),
    "picture_set_mark": (status, handle, square, c_uint32),
    "record_new": (handle, handle),
    "record_clone": (handle, handle),
    "record_free": (None, handle),
    "record_variant": (text, handle),
    "record_variant_guessed": (c_int, handle),
    "record_result": (enum, handle),
    "record_tag_name": (text, handle, size),
    "record_tag": (text, handle, text),
    "record_set_tag": (status, handle, text, text, error),
    "record_parent": (node, handle, node),
    "record_child": (node, handle, node),
    "record_sibling": (node, handle, node),
    "record_end": (node, handle),
    "record_move": (move, handle, node),
    "record_moves": (size, handle, node, moves, size),
    "record_game": (handle, handle, node),
    "record_add": (node, handle, node, move, error),
    "record_remove": (status, handle, node),
    "record_promote": (status, handle, node),
    "record_comment": (text, handle, node, enum),
    "record_set_comment": (status, handle, node, enum, text, error),
    "record_marks": (size, handle, node, octets, size),
    "record_set_marks": (status, handle, node, octets, size),
    "record_write": (status, handle, enum, WriteCallback, c_void_p, error),
    "record_format": (size, handle, enum, text, size, error),
    "reader_new_path": (handle, text, error),
    "reader_new_memory": (handle, c_void_p, size, error),
    "reader_new_callback": (handle, ReadCallback, c_void_p, error),
    "reader_free": (None, handle),
    "reader_set_format": (status, handle, enum),
    "reader_format": (enum, handle),
    "reader_set_start": (status, handle, text, text, error),
    "reader_next": (status, handle, POINTER(handle), error),
}
