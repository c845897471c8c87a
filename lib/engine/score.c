/* SPDX-License-Identifier: MIT */
/* What a score means: the length of a decided game, or a chance of winning. */
#include "game/game.h"

#include <amazons/engine.h>

#include <stdlib.h>

/* A scale is the score that multiplies the odds by e. tools/dev/fit_chance.py fits them. */
enum {
    ROYAL_CHESS_SCALE = 190,
    ORTHODOX_CHESS_SCALE = 200,
    AMAZONS_SCALE = 56
};

static const double best_estimated_chance = 0.99; /* so that no estimate is rounded to 100% */

int amz_score_plies(int score)
{
    if (score > AMZ_SCORE_DECIDED)
        return amzi_max(AMZ_SCORE_WIN - score, 1);
    if (score < -AMZ_SCORE_DECIDED)
        return amzi_min(-AMZ_SCORE_WIN - score, -1);
    return 0;
}

int amz_score_moves(int score)
{
    int plies = amz_score_plies(score);
    int moves = (abs(plies) + 1) / 2;
    return plies < 0 ? -moves : moves;
}

static double chance_scale(const amzi_position *position)
{
    if (!amzi_is_chess(position))
        return AMAZONS_SCALE;
    return position->chess.kinds[AMZI_AMAZON] ? ROYAL_CHESS_SCALE : ORTHODOX_CHESS_SCALE;
}

/* e to the power of -x, for x of at least 0, as the library does not link the maths library. It is
 * a Taylor series for a small part of x, squared until it is whole. */
static double negative_exponential(double x)
{
    const int squarings = 12;
    double part = x / (1 << squarings);
    double power = 1 / (1 + part * (1 + part / 2));
    for (int i = 0; i < squarings; i++)
        power *= power;
    return power;
}

double amz_game_win_chance(const amz_game *game, int score)
{
    if (!game)
        return 0.5;
    if (amz_score_plies(score) != 0)
        return score > 0 ? 1 : 0;
    double scale = chance_scale(&game->position);
    double leaders = 1 / (1 + negative_exponential(abs(score) / scale));
    if (leaders > best_estimated_chance)
        leaders = best_estimated_chance;
    return score >= 0 ? leaders : 1 - leaders;
}
