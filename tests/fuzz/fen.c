/* SPDX-License-Identifier: MIT */
/* Any text is refused, or is a position whose FEN reads back. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = as_string(data, size), fen[AMZ_FEN_SIZE];
    amz_error error;
    amz_game *game = amz_game_new(NULL, text, &error);
    if (game) {
        require(amz_game_fen(game, fen, sizeof fen) < sizeof fen, "the FEN is too long");
        amz_game *twin = amz_game_new(NULL, fen, NULL);
        require(amz_game_hash(twin) == amz_game_hash(game), fen);
        require(amz_game_count_moves(game) <= amz_game_max_moves(game), "too many moves");
        uint64_t seed = size;
        amz_game_apply(game, amz_game_random_move(game, &seed), NULL);
        require(amz_game_svg(game, NULL, NULL, 0) > 0, "no picture");
        amz_game_free(twin);
    }
    require(game || (error.status == AMZ_ERROR_POSITION && error.column >= 1 &&
                     error.column <= size + 1),
            "a wrong error");
    amz_game_free(game);
    free(text);
    return 0;
}
