/* SPDX-License-Identifier: MIT */
/*
 * Turns the games on standard input into samples for one network. A sample is a `header` in one
 * file, and so many of amzi_input in another: first the terms of the weighted sum, if there is one,
 * and then the network's inputs. The number of the network's rows goes to standard output.
 */
#include "amazons/generate.h"
#include "analysis/analysis.h"
#include "engine/amazons/policy_inputs.h"
#include "engine/chess/eval.h"
#include "engine/chess/search.h"
#include "engine/chess/weights.h"
#include "game/game.h"

#include <amazons/amazons.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LOPSIDED_SCORE = 2000,
    CHESS_LOG_ODDS_UNIT = 230,
    MOST_PLIES = 1024
};

typedef struct header {
    float target; /* the mover's chance of winning; for a policy, 1 if this was the choice */
    float place;  /* among the evaluation's stages; for a policy, among the choices */
    int32_t terms, inputs;
} header;

/* A move that the engine chose. */
typedef struct ply {
    amzi_position before;
    amz_move move;
    int score;
    float chance;
} ply;

static FILE *header_file, *input_file;

static void write_sample(header sample, const amzi_input *terms, const amzi_input *inputs)
{
    fwrite(&sample, sizeof sample, 1, header_file);
    if (terms)
        fwrite(terms, sizeof *terms, (size_t)sample.terms, input_file);
    fwrite(inputs, sizeof *inputs, (size_t)sample.inputs, input_file);
}

static void write_choice(bool is_chosen, size_t place, const size_t *rows, size_t count)
{
    amzi_input inputs[AMZI_MOST_INPUTS];
    for (size_t i = 0; i < count; i++)
        amzi_add_input(&inputs[i], rows[i], 1);
    write_sample((header){is_chosen, (float)place, 0, (int32_t)count}, NULL, inputs);
}

/* The evaluation is not asked about checks and captures, and treats some endings apart. */
static bool is_quiet(const amzi_chess *board, amz_move move)
{
    return !amzi_chess_in_check(board) && !amzi_is_tactical(board, move) &&
           (board->kinds[AMZI_PAWN] | board->kinds[AMZI_AMAZON]) && !amzi_has_bare_king(board);
}

static void write_evaluation(const ply *played)
{
    const amzi_position *position = &played->before;
    amzi_input terms[AMZI_MOST_INPUTS], *terms_end = terms;
    amzi_input inputs[AMZI_MOST_INPUTS], *inputs_end = inputs;
    header sample = {played->chance, 0, 0, 0};
    if (amzi_is_chess(position)) {
        if (!is_quiet(&position->chess, played->move) || abs(played->score) >= LOPSIDED_SCORE)
            return;
        int phase = amzi_list_chess_inputs(&position->chess, &terms_end, &inputs_end);
        sample.place = 1 - (float)phase / AMZI_FULL_PHASE;
    } else {
        int openness = amzi_list_amazons_inputs(amzi_analysis_kernel(), &position->amazons,
                                                &terms_end, &inputs_end);
        sample.place = (float)openness / AMZI_STAGE_LENGTH;
    }
    sample.terms = (int32_t)(terms_end - terms);
    sample.inputs = (int32_t)(inputs_end - inputs);
    write_sample(sample, terms, inputs);
}

static void survey_all(amzi_policy_view *view, const amzi_amazons *board)
{
    amzi_open_policy_view(view, amzi_analysis_kernel(), board);
    amzi_describe_reach(view, amzi_or(view->field.empty, view->field.mine));
}

static void write_slides(const ply *played)
{
    const amzi_amazons *board = &played->before.amazons;
    amzi_policy_view view;
    uint16_t slides[AMZI_SLIDE_ROOM];
    survey_all(&view, board);
    size_t count = amzi_list_slides(board, board->side, slides), rows[AMZI_SLIDE_INPUTS];
    for (size_t i = 0; i < count; i++) {
        amzi_list_slide_inputs(&view, slides[i], rows);
        write_choice(slides[i] == (uint16_t)played->move, i, rows, AMZI_COUNT_OF(rows));
    }
}

static void write_arrows(const ply *played)
{
    amzi_amazons slid = played->before.amazons;
    amzi_policy_view view;
    amz_move moves[AMZI_MAX_REACH + AMZI_MAX_SPAN];
    survey_all(&view, &played->before.amazons);
    amzi_lines_flip(slid.lines, amzi_from(played->move));
    const amz_move *end = amzi_write_shots(slid.lines, (uint16_t)played->move, moves, false);
    size_t rows[AMZI_ARROW_INPUTS];
    for (const amz_move *move = moves; move < end; move++) {
        amzi_list_arrow_inputs(&view, *move, rows);
        write_choice(*move == played->move, (size_t)(move - moves), rows, AMZI_COUNT_OF(rows));
    }
}

typedef struct network {
    const char *name;
    amz_rules rules;
    int rows;
    void (*write)(const ply *played);
} network;

static const network networks[] = {
    {"chess", AMZ_RULES_CHESS, AMZI_CHESS_ROWS, write_evaluation},
    {"value", AMZ_RULES_AMAZONS, AMZI_VALUE_ROWS, write_evaluation},
    {"slide", AMZ_RULES_AMAZONS, AMZI_SLIDE_ROWS, write_slides},
    {"arrow", AMZ_RULES_AMAZONS, AMZI_ARROW_ROWS, write_arrows},
};

/* Lists the moves that have a score. Returns their number. */
static size_t list_plies(const amz_record *record, amz_game *game, ply *plies)
{
    size_t count = 0;
    amz_node node = AMZ_NODE_ROOT;
    while (count < MOST_PLIES && (node = amz_record_child(record, node)) != AMZ_NODE_NONE) {
        const char *comment = amz_record_comment(record, node, AMZ_COMMENT_AFTER);
        amz_move move = amz_record_move(record, node);
        if (*comment)
            plies[count++] =
                (ply){game->position, move, (int)lround(100 * strtod(comment, NULL)), 0};
        amz_game_apply(game, move, NULL);
    }
    return count;
}

/* TD(lambda): a position's chance is a fading mean of the scores after it, and of the result. */
static void set_chances(ply *plies, size_t count, amz_result result, double fade)
{
    double whites = result == AMZ_WHITE_WINS ? 1 : result == AMZ_BLACK_WINS ? 0 : 0.5;
    while (count-- > 0) {
        ply *played = &plies[count];
        bool is_white = amzi_side(&played->before) == AMZ_WHITE;
        double unit = amzi_is_chess(&played->before) ? (int)CHESS_LOG_ODDS_UNIT
                                                     : (int)AMZI_PUBLIC_LOG_ODDS_UNIT;
        double log_odds = (is_white ? played->score : -played->score) / unit;
        whites = fade * whites + (1 - fade) / (1 + exp(-log_odds));
        played->chance = (float)(is_white ? whites : 1 - whites);
    }
}

static bool suits(const amz_game *game, const network *wanted)
{
    return amz_game_rules(game) == wanted->rules &&
           (wanted->rules == AMZ_RULES_CHESS || amzi_suits_networks(&game->position.amazons));
}

static void write_game(const amz_record *record, const network *wanted, double fade)
{
    static ply plies[MOST_PLIES];
    amz_game *game = amz_record_game(record, AMZ_NODE_ROOT);
    size_t count = game && suits(game, wanted) ? list_plies(record, game, plies) : 0;
    set_chances(plies, count, amz_record_result(record), fade);
    for (size_t i = 0; i < count; i++)
        wanted->write(&plies[i]);
    amz_game_free(game);
}

static int read_in(void *context, void *buffer, size_t size, size_t *count)
{
    *count = fread(buffer, 1, size, context);
    return !ferror((FILE *)context);
}

static bool write_games(const network *wanted, double fade)
{
    amz_error error;
    amz_reader *reader = amz_reader_new_callback(read_in, stdin, &error);
    amz_record *record = NULL;
    amz_status status = AMZ_ERROR_MEMORY;
    while (reader && (status = amz_reader_next(reader, &record, &error)) == AMZ_OK) {
        write_game(record, wanted, fade);
        amz_record_free(record);
    }
    amz_record_free(record);
    amz_reader_free(reader);
    if (status != AMZ_END)
        fprintf(stderr, "samples: %s\n", error.message);
    return status == AMZ_END;
}

int main(int argc, char **argv)
{
    const network *wanted = NULL;
    for (size_t i = 0; argc == 5 && i < AMZI_COUNT_OF(networks); i++)
        if (strcmp(argv[1], networks[i].name) == 0)
            wanted = &networks[i];
    if (!wanted) {
        fputs("usage: samples chess|value|slide|arrow FADE HEADERS INPUTS < GAMES\n", stderr);
        return 2;
    }
    header_file = fopen(argv[3], "wb");
    input_file = fopen(argv[4], "wb");
    if (!header_file || !input_file) {
        perror("samples");
        return 1;
    }
    amzi_init_square_masks();
    printf("%d\n", wanted->rows);
    bool is_read = write_games(wanted, strtod(argv[2], NULL));
    return !is_read || fclose(header_file) != 0 || fclose(input_file) != 0;
}
