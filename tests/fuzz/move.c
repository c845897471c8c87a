/* SPDX-License-Identifier: MIT */
/* Any text is refused, or is a legal move. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const fens[] = {
        "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3",
        "Q1Q/*2/Q1q",
        "r3k2r/1P4P1/2n5/3pP3/b6N/1p6/P2B3N/R2AK2R w KQkq d6",
        "r3k2r/8/8/8/8/8/6p1/Q3K1QQ b kq",
    };
    static amz_game *games[sizeof fens / sizeof *fens];
    char *text = as_string(data, size);
    for (size_t i = 0; i < 2 * sizeof fens / sizeof *fens; i++) {
        amz_game *game = games[i / 2] =
            games[i / 2] ? games[i / 2] : amz_game_new(NULL, fens[i / 2], NULL);
        amz_error error;
        size_t used = 1;
        amz_move move = i % 2 ? amz_move_parse(game, text, &error)
                              : amz_move_parse_prefix(game, text, &used, &error);
        require(game && (move ? amz_game_is_legal(game, move) && used >= 1 && used <= size
                              : *error.message && error.column <= size + 1),
                text);
    }
    free(text);
    return 0;
}
