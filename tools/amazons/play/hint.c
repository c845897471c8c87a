/* SPDX-License-Identifier: MIT */
#include "play/hint.h"

#include "outlook.h"
#include "paragraph.h"
#include "play/reasons_amazons.h"
#include "play/reasons_chess.h"
#include "streams.h"

enum {
    SHOWN_PLIES = 8 /* the end of a longer line is seldom what happens */
};

/* Returns the best line. */
static outlook think(const play_state *state, size_t lines)
{
    amz_error error;
    fflush(stdout);
    amz_engine_set_level(state->engine, AMZ_MAX_LEVEL);
    if (!amz_engine_analyze(state->engine, state->tree.game, lines, NULL, 0, state->limits, &error))
        fail("%s", error.message);
    return outlook_of(state->engine, state->tree.game, 0);
}

static void show_chance(const play_state *state, const outlook *best)
{
    bool chess = amz_game_rules(state->tree.game) == AMZ_RULES_CHESS;
    if (best->won || best->lost)
        printf("With best play %s %s.\n", mover_name(state), best->score);
    else
        printf("%s's chance of winning is %d%%%s (score %s).\n", mover_name(state), best->percent,
               chess ? ", counting a draw as a half" : "", best->score);
}

void show_evaluation(const play_state *state)
{
    outlook best = think(state, 1);
    show_chance(state, &best);
}

/* What sets the move apart from the next best. */
static void put_comparison(paragraph *out, const play_state *state, const outlook *best)
{
    if (amz_engine_line_count(state->engine) < 2)
        put_text(out, "It is the only legal move.");
    else if (!best->lost && outlook_of(state->engine, state->tree.game, 1).lost)
        put_text(out, "The engine finds that the other moves lose.");
}

void give_hint(const play_state *state)
{
    const amz_game *game = state->tree.game;
    outlook best = think(state, 2);
    if (best.length > SHOWN_PLIES)
        best.length = SHOWN_PLIES;
    char text[AMZ_MOVE_TEXT_SIZE];
    amz_move_format(game, best.moves[0], AMZ_NOTATION_STANDARD, text, sizeof text);
    printf("Try %s.\n", text);

    paragraph out = {0};
    if (amz_game_rules(game) == AMZ_RULES_CHESS)
        put_chess_reasons(&out, game, &best);
    else
        put_amazons_reasons(&out, game, best.moves[0]);
    put_comparison(&out, state, &best);
    if (out.column == 0)
        put_text(&out, "It is a quiet move, which the engine rates highest.");
    end_paragraph(&out);

    show_chance(state, &best);
    put_text(&out, "Expected line:");
    put_moves(&out, game, best.moves, best.length);
    end_paragraph(&out);
}
