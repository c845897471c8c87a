/* SPDX-License-Identifier: MIT */
/* The fast paths for rows and nodes, against the plain ones, which one more space forces. */
#include "support/support.h"

typedef enum layout {
    NUMBERED,
    UNNUMBERED,
    SGF
} layout;

/* A random game with a few slips. The same seed gives the same text, but for `gap`. */
static const char *write_game(uint64_t seed, layout form, const char *gap)
{
    static const char *const slips[] = {"!",     " {c}", " 7",   " /q/q/q/q/q", "x",
                                        " e.p.", " 1-0", "\n",   "\n\n",        " \"x\"]",
                                        "]C[c",  "][",   " wins"};
    static char text[4096];
    amz_game *game = new_game(form == SGF || draw(&seed, 2) ? "amazons" : "chess", NULL);
    amz_notation notation = draw(&seed, 4) ? AMZ_NOTATION_STANDARD : AMZ_NOTATION_UCI;
    bool lettered = form == SGF && draw(&seed, 2);
    char *at = text + sprintf(text, "%s", form == SGF ? "(;GM[18]" : "Event: e");
    for (unsigned ply = 0; ply < 40 && amz_game_count_moves(game) > 0; ply++) {
        amz_move move = amz_game_random_move(game, &seed);
        if (form == SGF)
            at += sprintf(at, ";%s%c[", gap, "WB"[(ply + (draw(&seed, 200) == 0)) % 2]);
        else if (form == UNNUMBERED)
            at += sprintf(at, "\n%s", gap);
        else if (ply % 2 == 0)
            at += sprintf(at, "\n%s%u. ", gap, ply / 2 + 1 + (draw(&seed, 50) == 0));
        else
            *at++ = ' ';
        for (unsigned i = 0; lettered && i < 6; i++)
            *at++ = (char)(i % 2 ? 'j' - (move >> 4 * i & 15) : 'a' + (move >> 4 * i & 15));
        at += sprintf(at, "%s", lettered ? "" : text_of(game, move, notation));
        if (draw(&seed, 100) == 0)
            at[-2] = "abA1"[draw(&seed, 4)];
        at += sprintf(at, "%s%s", draw(&seed, 30) ? "" : slips[draw(&seed, COUNT_OF(slips))],
                      form == SGF ? "]" : "");
        amz_game_apply(game, move, NULL);
    }
    sprintf(at, "%s", form == SGF ? ")\n" : "\n*\n");
    amz_game_free(game);
    return text;
}

/* All that a reader says of a text, but for columns and quotations, which a space changes. */
static void read_all(const char *text, char *out)
{
    amz_reader *reader = amz_reader_new_memory(text, strlen(text), NULL);
    amz_error errors[1 + AMZ_MAX_WARNINGS];
    amz_record *record;
    *out = '\0';
    for (amz_status status; (status = amz_reader_next(reader, &record, errors)) != AMZ_END;) {
        size_t warnings = amz_reader_warnings(reader, errors + 1, AMZ_MAX_WARNINGS);
        for (size_t i = status == AMZ_OK; i <= warnings; i++)
            out += sprintf(out, "%d %d on %d, ", (int)errors[i].status, (int)errors[i].reason,
                           (int)errors[i].line);
        out += amz_record_format(record, AMZ_FORMAT_PGN, out, 4096, NULL);
        amz_record_free(record);
    }
    amz_reader_free(reader);
}

TEST(a_space_before_each_row_or_property_changes_nothing)
{
    static char fast[1 << 16], plain[1 << 16];
    for (uint64_t seed = 1; seed < (deep() ? 30000 : 1500); seed++) {
        layout form = (layout)(seed % 3);
        read_all(write_game(seed, form, " "), plain);
        read_all(write_game(seed, form, ""), fast);
        CHECK(*fast && strcmp(fast, plain) == 0, "%s\nreads as %s\nand not as %s",
              write_game(seed, form, ""), fast, plain);
    }
}
