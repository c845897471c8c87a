/* SPDX-License-Identifier: MIT */
/* Draws positions from the games, and turns them into a network's inputs by the engine's own code.
 */
#include "training.h"

#include "amazons/generate.h"
#include "engine/amazons/policy_inputs.h"
#include "engine/chess/eval.h"
#include "engine/chess/search.h"
#include "engine/chess/weights.h"

enum {
    MOST_TRIES = 1 << 24,
    PLY_STRIDE = 8,       /* a game gives one ply in so many to a batch, as near ones are alike */
    HELD_OUT_STRIDE = 32, /* one game in so many is not trained on */
    PROBLEMS = 400000
};

static amzi_input *end_of(const bags *list)
{
    return list->inputs + (list->count > 0 ? list->ends[list->count - 1] : 0);
}

static void close_bag(bags *list, const amzi_input *end)
{
    list->ends[list->count++] = (int32_t)(end - list->inputs);
}

static void add_bag_of_rows(bags *list, const uint16_t *rows, size_t count)
{
    amzi_input *end = end_of(list);
    for (size_t i = 0; i < count; i++)
        end = amzi_add_input(end, rows[i], 1);
    close_bag(list, end);
}

static bool add_sample(batch *drawn, float target, float place)
{
    drawn->targets[drawn->count] = target;
    drawn->places[drawn->count++] = place;
    return true;
}

/* The evaluation is not asked about checks and captures, and treats some endings apart. */
static bool add_chess(batch *drawn, const amzi_position *position, training_ply ply)
{
    const amzi_chess *board = &position->chess;
    if (amzi_chess_in_check(board) || amzi_is_tactical(board, ply.move) ||
        !(board->kinds[AMZI_PAWN] | board->kinds[AMZI_AMAZON]) || amzi_has_bare_king(board))
        return false;
    amzi_input *terms = end_of(&drawn->terms), *inputs = end_of(&drawn->inputs);
    int phase = amzi_list_chess_inputs(board, &terms, &inputs);
    close_bag(&drawn->terms, terms);
    close_bag(&drawn->inputs, inputs);
    return add_sample(drawn, ply.chance, 1 - (float)phase / AMZI_FULL_PHASE);
}

/* A bag for each amazon, the mover's first, and one for the counts of squares. */
static bool add_value(batch *drawn, const amzi_position *position, training_ply ply)
{
    amzi_amazons_inputs listed;
    amzi_list_amazons_inputs(amzi_analysis_kernel(), &position->amazons, &listed);
    amzi_input *end = end_of(&drawn->terms);
    for (size_t term = 0; term < AMZI_AMAZONS_TERMS; term++)
        end = amzi_add_input(end, term, listed.terms[term]);
    close_bag(&drawn->terms, end);
    for (size_t side = 0; side < 2; side++)
        for (size_t i = 0; i < AMZI_TRAINED_AMAZONS; i++)
            add_bag_of_rows(&drawn->inputs, listed.amazons[side][i], AMZI_AMAZON_INPUTS);
    end = memcpy(end_of(&drawn->inputs), listed.counts, sizeof listed.counts);
    close_bag(&drawn->inputs, end + AMZI_COUNT_INPUTS);
    return add_sample(drawn, ply.chance, (float)listed.openness / AMZI_STAGE_LENGTH);
}

static bool add_slides(batch *drawn, const amzi_position *position, training_ply ply)
{
    const amzi_amazons *board = &position->amazons;
    if (!ply.is_chosen)
        return false;
    amzi_policy_view view;
    uint16_t slides[AMZI_SLIDE_ROOM], rows[AMZI_SLIDE_INPUTS];
    amzi_open_policy_view(&view, amzi_analysis_kernel(), board);
    amzi_describe_reach(&view, view.field.mine);
    size_t count = amzi_list_slides(board, board->side, slides);
    for (size_t i = 0; i < count; i++) {
        amzi_list_slide_inputs(&view, slides[i], rows);
        add_bag_of_rows(&drawn->inputs, rows, AMZI_COUNT_OF(rows));
        add_sample(drawn, slides[i] == (uint16_t)ply.move, (float)i);
    }
    return true;
}

static bool add_arrows(batch *drawn, const amzi_position *position, training_ply ply)
{
    if (!ply.is_chosen)
        return false;
    amzi_amazons slid = position->amazons;
    amzi_policy_view view;
    amz_move moves[AMZI_MAX_REACH + AMZI_MAX_SPAN];
    uint16_t rows[AMZI_ARROW_INPUTS];
    amzi_open_policy_view(&view, amzi_analysis_kernel(), &position->amazons);
    amzi_describe_reach(&view, amzi_slot(amzi_slot_of_square(amzi_to(ply.move))));
    amzi_lines_flip(slid.lines, amzi_from(ply.move));
    const amz_move *end = amzi_write_shots(slid.lines, (uint16_t)ply.move, moves, false);
    for (const amz_move *move = moves; move < end; move++) {
        amzi_list_arrow_inputs(&view, *move, rows);
        add_bag_of_rows(&drawn->inputs, rows, AMZI_COUNT_OF(rows));
        add_sample(drawn, *move == ply.move, (float)(move - moves));
    }
    return true;
}

/* Solving takes long, so the problems are kept for all batches. */
static bool add_problems(batch *drawn, int count, bool is_held_out, uint64_t *seed)
{
    static solved_problem problems[PROBLEMS + MOST_PROBLEMS_OF_GAME];
    static size_t solved;
    for (int tries = MOST_TRIES; solved < PROBLEMS && training_game_count && tries; tries--) {
        const training_game *game =
            &training_games[amzi_random_below(seed, (uint32_t)training_game_count)];
        if (!amzi_is_chess(&game->start))
            solved += solve_problems(game, seed, problems + solved);
    }
    const uint32_t held_out = PROBLEMS / HELD_OUT_STRIDE;
    while (drawn->count < count && solved >= PROBLEMS) {
        const solved_problem *problem =
            is_held_out ? &problems[amzi_random_below(seed, held_out)]
                        : &problems[held_out + amzi_random_below(seed, PROBLEMS - held_out)];
        amzi_input *end = end_of(&drawn->inputs);
        for (size_t i = 0; i < AMZI_GUESS_INPUTS; i++)
            end = amzi_add_input(end, i, problem->inputs[i]);
        close_bag(&drawn->inputs, end);
        add_sample(drawn, problem->wins, problem->doublings);
    }
    return drawn->count == count;
}

typedef struct trained_network {
    const char *name;
    int rows;
    bool (*add)(batch *drawn, const amzi_position *position, training_ply ply);
} trained_network;

static const trained_network *network_named(const char *name)
{
    static const trained_network networks[] = {
        {"value", AMZI_VALUE_ROWS, add_value},  {"slide", AMZI_SLIDE_ROWS, add_slides},
        {"arrow", AMZI_ARROW_ROWS, add_arrows}, {"chess", AMZI_CHESS_ROWS, add_chess},
        {"solver", AMZI_GUESS_INPUTS, NULL},
    };
    const trained_network *found = networks;
    while (found + 1 < networks + AMZI_COUNT_OF(networks) && strcmp(found->name, name) != 0)
        found++;
    return found;
}

int row_count(const char *network)
{
    return network_named(network)->rows;
}

/* Adds up to so many positions of a game. Returns how many. */
static int add_game(batch *drawn, const trained_network *wanted, const training_game *game,
                    int most, uint64_t *seed)
{
    amzi_position position = game->start;
    size_t offset = amzi_random_below(seed, PLY_STRIDE);
    int count = 0;
    for (size_t i = 0; i < game->length && count < most; i++) {
        if (i % PLY_STRIDE == offset && game->plies[i].is_counted)
            count += wanted->add(drawn, &position, game->plies[i]);
        amzi_step step;
        amzi_apply(&position, game->plies[i].move, &step);
    }
    return count;
}

bool draw_batch(const char *name, int positions, bool is_held_out, uint64_t *seed, batch *drawn)
{
    const trained_network *wanted = network_named(name);
    amzi_init_square_masks();
    drawn->count = drawn->terms.count = drawn->inputs.count = 0;
    if (!wanted->add)
        return add_problems(drawn, positions, is_held_out, seed);
    for (int tries = MOST_TRIES; positions > 0 && training_game_count && tries; tries--) {
        size_t index = amzi_random_below(seed, (uint32_t)training_game_count);
        const training_game *game = &training_games[index];
        bool suits = wanted->add == add_chess ? amzi_is_chess(&game->start)
                                              : !amzi_is_chess(&game->start) &&
                                                    amzi_suits_networks(&game->start.amazons);
        if (suits && (index % HELD_OUT_STRIDE == 0) == is_held_out)
            positions -= add_game(drawn, wanted, game, positions, seed);
    }
    return positions == 0;
}

AMZI_INLINE void add_multiple(float *restrict sums, const float *restrict terms, float times,
                              int width)
{
    for (int unit = 0; unit < width; unit++)
        sums[unit] += times * terms[unit];
}

AMZI_INLINE void pass_through_bags(const bags *list, int width, float *rows, float *sums, bool back)
{
    for (int bag = 0, at = 0; bag < list->count; bag++, sums += width) {
        for (; at < list->ends[bag]; at++) {
            float *row = rows + (size_t)list->inputs[at].row * width;
            add_multiple(back ? row : sums, back ? sums : row, list->inputs[at].times, width);
        }
    }
}

/* With a constant width, the loops compile to a few vector instructions. */
AMZI_INLINE void pass_by_width(const bags *list, int width, float *rows, float *sums, bool back)
{
    if (width == 32)
        pass_through_bags(list, 32, rows, sums, back);
    else if (width == 48)
        pass_through_bags(list, 48, rows, sums, back);
    else if (width == 64)
        pass_through_bags(list, 64, rows, sums, back);
    else
        pass_through_bags(list, width, rows, sums, back);
}

void add_up_bags(const bags *list, int width, const float *rows, float *sums)
{
    pass_by_width(list, width, (float *)rows, sums, false);
}

void add_up_gradients(const bags *list, int width, const float *sums, float *rows)
{
    pass_by_width(list, width, rows, (float *)sums, true);
}
