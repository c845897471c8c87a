/* SPDX-License-Identifier: MIT */
/* The games that training draws its positions from: the engine's own, and a teacher's. */
#include "training.h"

#include "engine/amazons/eval.h"
#include "game/game.h"

#include <amazons/amazons.h>

#include <math.h>
#include <stdlib.h>

enum {
    LOPSIDED_CHESS_SCORE = 2000,
    CHESS_LOG_ODDS_UNIT = 230,
    MOST_TEACHER_VALUE = 127
};

/* Where there is a teacher, the engine's own games count only once this part of the board is taken.
 * Earlier the teacher knows better, but its games stop when they are decided. */
static const double own_games_fill = 0.38;

training_game *training_games;
size_t training_game_count;
static bool has_teacher[AMZI_VARIANTS];

static void *allocated(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

static training_game *add_game(const amz_game *start, size_t most_plies)
{
    size_t count = training_game_count++;
    if ((count & (count - 1)) == 0)
        training_games =
            allocated(realloc(training_games, (2 * count + 1) * sizeof *training_games));
    training_games[count] = (training_game){
        start->position, allocated(calloc(most_plies + 1, sizeof(training_ply))), 0};
    return &training_games[count];
}

/* TD(lambda): a ply's chance becomes a fading mean of its own and the later ones. The last of them
 * is `next`, that of the side to move at the end. A move made at random breaks the chain. */
static void fade_chances(training_game *game, float next, float fade)
{
    for (training_ply *ply = game->plies + game->length; ply-- > game->plies; next = ply->chance)
        if (ply->is_chosen && !isnan(next))
            ply->chance = (1 - fade) * ply->chance + fade * (1 - next);
}

void add_teacher_game(const char *variant, size_t length, const uint8_t (*actions)[3],
                      const int8_t *values, const uint8_t *is_random, float fade)
{
    amz_game *game = allocated(amz_game_new(variant, NULL, NULL));
    has_teacher[game->origin.variant - amzi_variants] = true;
    training_game *added = add_game(game, length);
    for (size_t i = 0; i < length; i++) {
        const int32_t cells[] = {actions[i][0], actions[i][1], actions[i][2]};
        amz_move move = amz_move_decode(game, cells, 0, NULL);
        if (amz_game_apply(game, move, NULL) != AMZ_OK)
            break;
        float chance = 0.5F + 0.5F * (float)values[i] / MOST_TEACHER_VALUE;
        added->plies[added->length++] = (training_ply){move, chance, true, !is_random[i]};
    }
    fade_chances(added, NAN, fade);
    amz_game_free(game);
}

/* A move's comment is the score of its mover, unless it was made at random. */
static training_ply ply_of(const amz_game *game, amz_move move, const char *comment)
{
    double score = 100 * strtod(comment, NULL);
    if (amzi_is_chess(&game->position)) {
        float chance = (float)(1 / (1 + exp(-score / CHESS_LOG_ODDS_UNIT)));
        return (training_ply){move, chance, *comment && fabs(score) < LOPSIDED_CHESS_SCORE,
                              *comment};
    }
    double fill = (double)game->length / (amz_game_width(game) * amz_game_height(game));
    bool counts = !has_teacher[game->origin.variant - amzi_variants] || fill >= own_games_fill;
    float chance = (float)(1 / (1 + exp(-score / AMZI_PUBLIC_LOG_ODDS_UNIT)));
    return (training_ply){move, chance, *comment && counts, *comment};
}

static void add_record(const amz_record *record, float fade)
{
    amz_game *game = allocated(amz_record_game(record, amz_record_end(record)));
    size_t length = game->length;
    amz_game_reset(game);
    training_game *added = add_game(game, length);
    amz_node node = AMZ_NODE_ROOT;
    for (size_t i = 0; i < length; i++) {
        node = amz_record_child(record, node);
        amz_move move = amz_record_move(record, node);
        added->plies[added->length++] =
            ply_of(game, move, amz_record_comment(record, node, AMZ_COMMENT_AFTER));
        amz_game_apply(game, move, NULL);
    }
    amz_result result = amz_record_result(record);
    float points = result == amzi_win_for(amz_game_side_to_move(game));
    fade_chances(added, result == AMZ_ONGOING ? NAN : result == AMZ_DRAW ? 0.5F : points, fade);
    amz_game_free(game);
}

bool add_own_games(const char *text, size_t size, float fade, amz_error *error)
{
    amz_reader *reader = amz_reader_new_memory(text, size, error);
    amz_record *record = NULL;
    amz_status status = AMZ_ERROR_MEMORY;
    while (reader && (status = amz_reader_next(reader, &record, error)) == AMZ_OK) {
        add_record(record, fade);
        amz_record_free(record);
    }
    amz_record_free(record);
    amz_reader_free(reader);
    return status == AMZ_END;
}
