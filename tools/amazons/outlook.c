/* SPDX-License-Identifier: MIT */
#include "outlook.h"

#include <stdio.h>
#include <stdlib.h>

/* Chess counts the winner's moves, and Amazons the turns of both sides. */
static void word_the_end(outlook *view, const amz_game *game, int score, bool is_bound)
{
    bool chess = amz_game_rules(game) == AMZ_RULES_CHESS;
    const char *win = chess ? "mates" : "wins", *loss = chess ? "is mated" : "loses";
    int count = abs(chess ? amz_score_moves(score) : amz_score_plies(score));
    snprintf(view->score, sizeof view->score, "%s in %s%d %s%s", view->won ? win : loss,
             is_bound ? "at most " : "", count, chess ? "move" : "turn", count == 1 ? "" : "s");
}

outlook outlook_of(const amz_engine *engine, const amz_game *game, size_t index)
{
    int score = amz_engine_nth_score(engine, index);
    outlook view = {
        .won = amz_score_plies(score) > 0,
        .lost = amz_score_plies(score) < 0,
        .percent = (int)(100 * amz_game_win_chance(game, score) + 0.5),
    };
    view.length = amz_engine_nth_line(engine, index, view.moves, MAX_LINE_MOVES);
    if (view.won || view.lost)
        word_the_end(&view, game, score, amz_engine_nth_is_bound(engine, index));
    else
        snprintf(view.score, sizeof view.score, "%+.2f", score / 100.0);
    return view;
}
