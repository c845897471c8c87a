# SPDX-License-Identifier: MIT
"""Play a random game of each kind through ctypes. Usage: bare_ctypes.py [LIBRARY]"""

import sys
from ctypes import CDLL, byref, c_size_t, c_uint64, c_void_p, create_string_buffer

lib = CDLL(sys.argv[1] if len(sys.argv) > 1 else "libamazons.so.1")
lib.amz_game_new.restype = c_void_p  # the default, an int, would cut the pointer short

for variant in ("amazons", "royal-amazon-chess"):
    game = c_void_p(lib.amz_game_new(variant.encode(), None, None))
    seed, text = c_uint64(1), create_string_buffer(40)
    print(f"{variant}:", end=" ")
    while not (result := lib.amz_game_result(game, None)):
        move = lib.amz_game_random_move(game, byref(seed))
        lib.amz_move_format(game, move, 0, text, c_size_t(len(text)))
        print(text.value.decode(), end=" ")
        lib.amz_game_apply(game, move, None)
    print(("*", "1-0", "0-1", "1/2-1/2")[result])
    lib.amz_game_free(game)
