/* SPDX-License-Identifier: MIT */
/* Marcel van Kervinck's random perft positions, where they are at hand. */
#include "support/support.h"

TEST(random_positions_to_depth_three)
{
    FILE *file = fopen(record_path("epd/random.perft"), "rb");
    amz_game *game = new_game("chess", NULL);
    size_t checked = 0;
    for (row line; read_row(file, '\t', &line);) {
        if (strncmp(line.line, "epd ", 4) == 0)
            assert_int_equal(amz_game_set_fen(game, line.line + 4, NULL), AMZ_OK);
        if (strncmp(line.line, "perft ", 6) != 0 || line.line[6] > (deep() ? '4' : '3'))
            continue;
        uint64_t count;
        assert_int_equal(amz_game_perft(game, (unsigned)(line.line[6] - '0'), NULL, &count, NULL),
                         AMZ_OK);
        CHECK(count == strtoull(line.line + 8, NULL, 10), "%s: %s", fen_of(game), line.line);
        checked++;
    }
    assert_true(checked > 1000);
    amz_game_free(game);
}
