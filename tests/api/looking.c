/* SPDX-License-Identifier: MIT */
/* The calls that take their handles as `const`. */
#include "api/world.h"

#include <string.h>

static const amz_game *a_game(world *at)
{
    return mostly(at, at->game);
}

static amz_status ask_about_the_game(world *at)
{
    const amz_game *game = a_game(at);
    amz_ending why;
    amz_move move = choose_move(at, game);
    uint64_t seed = move;
    hear_text(at, amz_game_variant(game));
    hear(at, amz_game_result(game, &why));
    hear(at,
         why + amz_game_rules(game) + amz_game_claimable_draws(game) + amz_game_move_number(game));
    hear(at, amz_game_side_to_move(game) + amz_game_piece_at(game, amz_move_from(move)));
    hear(at, amz_game_playout(game, &seed));
    hear(at, (uint64_t)amz_square_file(amz_move_to(move)) +
                 (uint64_t)amz_square_rank(amz_move_arrow(move)));
    const char *names[] = {amz_square_name(amz_move_to(move)), "J10", NULL};
    hear(at, amz_square_parse(choose_text(at, names, COUNT_OF(names))));
    hear_text(at, amz_result_text(roughly_below(at, 4)));
    hear_text(at, amz_ending_text(roughly_below(at, 7)));
    hear(at,
         amz_move_pack(amz_move_from(move), amz_move_to(move), (uint8_t)amz_move_promotion(move)));
    insist(amz_game_count_moves(game) <= amz_game_max_moves(game), "too many moves");
    insist(strcmp(amz_version(), AMZ_VERSION) == 0 && *amz_cpu_path(), "the version");
    amz_status status = amz_game_check_move(game, move, &at->error);
    insist((status == AMZ_OK) == amz_game_is_legal(game, move), "a move's check");
    return status;
}

static void hear_list(world *at, const void *items, size_t count, size_t capacity, size_t size)
{
    hear(at, count);
    hear_bytes(at, items, (count < capacity ? count : capacity) * size);
}

static amz_status list_moves(world *at)
{
    const amz_game *game = a_game(at);
    size_t capacity = choose(at, 200);
    amz_move *moves = room(at, 0, capacity * sizeof *moves);
    size_t count = amz_game_legal_moves(game, moves, capacity);
    for (size_t i = 0; i < count && i < capacity; i += 9)
        insist(moves[i] == amz_game_nth_move(game, i) && amz_game_is_legal(game, moves[i]),
               "a move");
    hear_list(at, moves, amz_game_side_moves(game, roughly_below(at, 2), moves, capacity), capacity,
              4);
    hear_list(at, moves, amz_game_history(game, moves, capacity), capacity, 4);
    hear_list(at, moves, amz_game_checks(game, moves, capacity), capacity, 4);
    hear_list(at, moves, amz_record_moves(at->record, choose_node(at), moves, capacity), capacity,
              4);
    return AMZ_OK;
}

static amz_status list_squares(world *at)
{
    const amz_game *game = a_game(at);
    amz_move move = choose_move(at, game);
    amz_square from = amz_move_from(move), to = amz_move_to(move);
    size_t capacity = choose(at, 110);
    uint8_t *squares = room(at, 0, capacity);
    hear_list(at, squares, amz_game_board(game, squares, capacity), capacity, 1);
    hear_list(at, squares, amz_game_destinations(game, from, squares, capacity), capacity, 1);
    hear_list(at, squares, amz_game_arrows(game, from, to, squares, capacity), capacity, 1);
    return AMZ_OK;
}

static amz_status list_attacks(world *at)
{
    const amz_game *game = a_game(at);
    amz_square square = choose_square(at);
    amz_side side = roughly_below(at, 2);
    size_t capacity = choose(at, 40);
    uint8_t *squares = room(at, 0, capacity);
    amz_move *pins = room(at, 1, capacity * sizeof *pins);
    hear_list(at, squares, amz_game_attacks(game, square, squares, capacity, NULL), capacity, 1);
    hear_list(at, squares, amz_game_attackers(game, side, square, squares, capacity, NULL),
              capacity, 1);
    hear_list(at, pins, amz_game_pins(game, side, pins, capacity, NULL), capacity, 4);
    hear(at, (uint64_t)amz_game_has_mating_material(game, side, NULL));
    hear(at, amz_game_castling_rights(game) + amz_game_en_passant_square(game) +
                 amz_game_halfmove_clock(game));
    return AMZ_OK;
}

static amz_status ask_about_a_move(world *at)
{
    const amz_game *game = a_game(at);
    amz_move line[] = {choose_move(at, game), AMZ_MOVE_PASS};
    size_t count = choose(at, 3), size = 1 + choose(at, 40);
    char *text = room(at, 0, size);
    hear(at, amz_move_format_line(game, line, count, roughly_below(at, 6), text, size, NULL));
    hear_text(at, text);
    hear(at, amz_move_format_list(game, line, count, roughly_below(at, 6), text, size, NULL));
    hear_text(at, text);

    uint32_t effects = 0, claims = 0;
    amz_piece captured = AMZ_EMPTY;
    amz_status status =
        amz_game_move_effects(game, line[0], &effects, &captured, &claims, &at->error);
    hear(at, effects + captured + claims);
    hear(at, (uint64_t)amz_move_effects(game, line[0]));
    return status;
}

static amz_status draw_the_board(world *at)
{
    size_t size = 1 + choose(at, 2000);
    char *text = room(at, 0, size);
    const amz_game *game = a_game(at);
    hear(at, choose(at, 2) ? amz_game_diagram(game, roughly_below(at, 4), text, size)
                           : amz_game_svg(game, mostly(at, at->picture), text, size));
    if (choose(at, 8) == 0)
        hear(at, amz_game_animated_svg(game, mostly(at, at->picture), NULL, 0));
    hear(at, amz_piece_svg(roughly_below(at, 17), NULL, 0));
    hear_text(at, text);
    hear(at, amz_game_history_fens(game, text, size));
    hear_text(at, text);
    return AMZ_OK;
}

static amz_status write_and_parse_a_move(world *at)
{
    char written[AMZ_MOVE_TEXT_SIZE];
    size_t used = 0;
    amz_move move = choose_move(at, at->game);
    amz_move_format(at->game, move, roughly_below(at, 6), written, sizeof written);
    const char *texts[] = {written, written, "D1-I6/I7", "KNIGHT G1 - F3", "bishop f1 - c4", NULL};
    const char *text = choose_text(at, texts, COUNT_OF(texts));
    const amz_game *game = a_game(at);
    amz_move read = choose(at, 2) ? amz_move_parse(game, text, &at->error)
                                  : amz_move_parse_prefix(game, text, &used, &at->error);
    insist(!read || text != written || read == move, written);
    hear(at, read + used);
    return status_of(at, read);
}

static amz_status count_leaves(world *at)
{
    uint64_t count = 0;
    unsigned depth = roughly_below(at, 3);
    amz_status status = amz_game_perft(a_game(at), depth, at->limits, &count, &at->error);
    hear(at, count);
    return status;
}

static amz_status map_territory(world *at)
{
    uint8_t *first = memset(room(at, 0, AMZ_MAX_SQUARES), 0, AMZ_MAX_SQUARES);
    uint8_t *second = mostly(at, memset(room(at, 1, AMZ_MAX_SQUARES), 0, AMZ_MAX_SQUARES));
    amz_metric metric = roughly_below(at, 2);
    unsigned which = choose(at, 4);
    const amz_game *game = a_game(at);
    amz_status status = which == 0   ? amz_game_distances(game, metric, first, second, &at->error)
                        : which == 1 ? amz_game_mobility(game, second, &at->error)
                        : which == 2 ? amz_game_territory(game, metric, second, &at->error)
                                     : amz_game_regions(game, first, second, &at->error);
    hear_bytes(at, first, amz_game_board(game, NULL, 0));
    hear_bytes(at, second, amz_game_board(game, NULL, 0));
    return status;
}

static amz_status weigh_terms(world *at)
{
    size_t count = roughly_below(at, 7) % 16;
    double *terms = room(at, 0, count * sizeof *terms);
    amz_status status = amz_game_terms(a_game(at), terms, count, &at->error);
    hear_bytes(at, terms, status ? 0 : count * sizeof *terms);
    return status;
}

static amz_status use_symmetries(world *at)
{
    uint64_t hash = 0;
    uint32_t symmetry = amz_symmetry_inverse(roughly_below(at, 16));
    hear(at, amz_move_transform(at->game, choose_move(at, at->game), symmetry, NULL));
    amz_move move = choose_move(at, at->game);
    amz_move canonical = amz_move_canonical(a_game(at), move, NULL);
    hear(at, canonical);
    hear(at, amz_move_from_canonical(a_game(at), canonical, NULL));
    amz_status status = amz_game_canonical_hash(a_game(at), &hash, &symmetry, &at->error);
    hear(at, hash + symmetry);
    return status;
}

static amz_status fill(world *at)
{
    amz_side side = roughly_below(at, 2);
    amz_filling *filling = amz_game_fill(a_game(at), side, at->limits, &at->error);
    size_t length = amz_filling_line(filling, room(at, 0, 8), 2);
    insist(length == amz_filling_at_least(filling) && length <= amz_filling_at_most(filling),
           "a filling's bounds");
    hear(at, length + amz_filling_stopped(filling));
    amz_filling_free(filling);
    at->can_do_without = true; /* with a smaller table */
    return status_of(at, filling);
}

static amz_status solve(world *at)
{
    amz_side side = roughly_below(at, 2);
    amz_solution *solution = amz_game_solve(a_game(at), at->limits, &at->error);
    amz_move move = amz_solution_move(solution);
    insist(!move || amz_game_is_legal(at->game, move), "a solution's move");
    insist(amz_solution_at_least(solution, side) <= amz_solution_at_most(solution, side), "bounds");
    hear(at, move + amz_solution_result(solution) + amz_solution_stopped(solution));
    hear(at, (uint64_t)amz_solution_margin(solution));
    amz_solution_free(solution);
    at->can_do_without = true;
    return status_of(at, solution);
}

static amz_status prove_the_lead(world *at)
{
    int at_least = 0, at_most = 0;
    amz_move move = AMZ_MOVE_NONE;
    amz_status status =
        amz_game_lead(a_game(at), at->limits, &at_least, &at_most, &move, &at->error);
    insist(at_least <= at_most, "the bounds of a lead");
    insist(!move || amz_game_is_legal(at->game, move), "a lead's move");
    hear(at, move + (uint64_t)(256 * at_least + at_most));
    at->can_do_without = true;
    return status;
}

static amz_status list_winning_moves(world *at)
{
    amz_move moves[2] = {0};
    size_t count = 0, capacity = choose(at, 3);
    amz_status status =
        amz_game_winning_moves(a_game(at), at->limits, moves, capacity, &count, &at->error);
    insist(!moves[0] || amz_game_is_legal(at->game, moves[0]), "a winning move");
    hear(at, count + moves[0] + moves[1]);
    at->can_do_without = true;
    return status;
}

static int hear_progress(void *at, const amz_engine *engine)
{
    hear(at, amz_engine_nodes(engine));
    return amz_engine_depth(engine) < 6;
}

static amz_status search(world *at)
{
    amz_engine *engine = mostly(at, at->engine);
    hear(at, amz_engine_set_level(engine, roughly_below(at, AMZ_MAX_LEVEL + 1)));
    amz_engine_set_seed(engine, choose(at, 256));
    amz_engine_set_progress(engine, choose(at, 2) ? hear_progress : NULL, at);
    amz_move move = amz_engine_search(engine, a_game(at), at->limits, &at->error);
    insist(!move || amz_game_is_legal(at->game, move), "the engine's move");
    hear(at,
         move + (uint64_t)amz_engine_score(engine) + amz_engine_line(engine, room(at, 0, 4), 1));
    return status_of(at, move);
}

static amz_status analyze(world *at)
{
    amz_engine *engine = mostly(at, at->engine);
    amz_move moves[3];
    for (size_t i = 0; i < 3; i++)
        moves[i] = choose_move(at, at->game);
    hear(at, amz_engine_set_table_use(engine, choose(at, 2) ? AMZ_TABLE_CLEAR : (amz_table_use)3));
    const amz_move *among = choose(at, 2) ? moves : NULL;
    size_t wanted = choose(at, 5), among_count = choose(at, 4);
    size_t count =
        amz_engine_analyze(engine, a_game(at), wanted, among, among_count, at->limits, &at->error);
    insist(!count || amz_engine_line_count(engine) == count, "the number of lines");
    for (size_t i = 0; count > 0 && i <= count; i++) {
        int score = amz_engine_nth_score(engine, i);
        hear(at, (uint64_t)score + (uint64_t)amz_engine_nth_is_bound(engine, i));
        hear(at, amz_engine_nth_line(engine, i, room(at, 0, 4), 1));
        hear(at, (uint64_t)amz_score_plies(score) + (uint64_t)amz_score_moves(score));
        hear(at, (uint64_t)(100 * amz_game_win_chance(at->game, score)));
    }
    return status_of(at, count);
}

static int hear_review_progress(void *context, size_t done, size_t total)
{
    hear(context, done + total);
    return done < 8;
}

static void hear_review(world *at, const amz_review *review)
{
    size_t turn = choose(at, 4), size = choose(at, 256);
    double chance = amz_review_chance(review, turn), loss = amz_review_loss(review, turn);
    insist(!(chance < 0 || chance > 1 || loss < 0 || loss > 1), "a review's numbers");
    hear(at, amz_review_judgement(review, turn));
    const amz_record *record = amz_review_record(review);
    hear_text(at, amz_record_comment(record, amz_record_end(record), AMZ_COMMENT_AFTER));
    char *text = room(at, 0, size);
    hear(at, amz_review_svg(review, text, size));
    hear(at, amz_review_summary(review, text, size));
    hear_text(at, size ? text : NULL);
}

/* A review is slow, and is begun again for each allocation that fails, so few get an engine. */
static amz_status review_the_record(world *at)
{
    amz_engine *engine = choose(at, 6) == 0 ? at->engine : NULL;
    amz_engine_set_progress(engine, NULL, NULL);
    at->can_do_without = true; /* the solver's table need not grow */
    amz_review *review = amz_engine_review(engine, mostly(at, at->record), at->limits,
                                           hear_review_progress, at, &at->error);
    hear_review(at, review);
    amz_status status = status_of(at, review);
    amz_review_free(review);
    return status;
}

/* A search with threads is not repeatable, so they are only made and dropped here. */
static amz_status hire_threads(world *at)
{
    amz_engine *engine = mostly(at, at->engine);
    amz_status status = amz_engine_set_threads(engine, choose(at, 4), &at->error);
    amz_engine_set_threads(engine, 1, NULL);
    return status;
}

typedef struct disk {
    world *at;
    size_t left;
    bool full;
} disk;

static int write_to_disk(void *context, const void *bytes, size_t size)
{
    disk *to = context;
    insist(!to->full, "a write after one that failed");
    hear_bytes(to->at, bytes, size);
    to->full = size > to->left;
    to->left -= to->full ? 0 : size;
    return !to->full;
}

static amz_status write_the_record(world *at)
{
    const amz_record *record = mostly(at, at->record);
    amz_format format = choose_format_to_write(at);
    disk to = {at, choose(at, 1000), false};
    hear_text(at, amz_record_variant(record));
    hear(at, amz_record_result(record) + (uint64_t)amz_record_variant_guessed(record));
    size_t capacity = choose(at, 3);
    amz_error *warnings = room(at, 0, capacity * sizeof *warnings);
    hear(at, amz_writer_warnings(mostly(at, at->writer), record, warnings, capacity));
    unsigned which = choose(at, 3);
    if (which == 0)
        return status_of(
            at, amz_record_format(record, format, room(at, 0, to.left), to.left, &at->error));
    amz_status status =
        which == 1
            ? amz_record_write(record, format, write_to_disk, &to, &at->error)
            : amz_writer_write(mostly(at, at->writer), record, write_to_disk, &to, &at->error);
    insist(to.full == (status == AMZ_ERROR_IO), "a full disk is not reported");
    return status;
}

static amz_status number_a_move(world *at)
{
    uint32_t layout = roughly_below(at, 8);
    amz_move move = choose_move(at, at->game);
    int32_t *actions = room(at, 0, amz_game_actions_per_move(at->game, layout) * sizeof *actions);
    const amz_game *game = a_game(at);
    amz_status status = amz_move_encode(game, mostly(at, &move), 1, layout, actions, &at->error);
    if (status != AMZ_OK)
        return status;
    insist(amz_move_decode(at->game, actions, layout, NULL) == move, "a move's numbers");
    actions[0] += (int32_t)choose(at, 256) - 128;
    return status_of(at, amz_move_decode(at->game, mostly(at, actions), layout, &at->error));
}

static amz_status observe(world *at)
{
    const amz_game *game = at->game, *games[] = {a_game(at), choose(at, 4) ? game : at->other};
    amz_move moves[] = {amz_game_nth_move(game, 0), choose_move(at, game)};
    int32_t begun[] = {-1, -1, choose(at, 2) ? -1 : 93, choose(at, 2) ? -1 : 33};
    uint32_t layout = roughly_below(at, 8);
    unsigned which = choose(at, 3);
    size_t count =
        which < 2 ? 2 : amz_game_history(game, NULL, 0) * amz_game_actions_per_move(game, layout);
    size_t size = count * amz_game_plane_count(game) *
                  (size_t)(amz_game_width(game) * amz_game_height(game)) *
                  (layout & AMZ_LAYOUT_FLOAT ? 4 : 1);
    void *planes = room(at, 0, size),
         *masks = room(at, 1, count * amz_game_action_count(game, layout));
    amz_status status =
        which == 0
            ? amz_game_observe(mostly(at, games), 2, begun, layout, planes, masks, &at->error)
        : which == 1
            ? amz_game_observe_children(games[0], moves, 2, layout, planes, masks, &at->error)
            : amz_game_observe_history(games[0], layout, planes, masks, NULL,
                                       room(at, 2, 4 * count), &at->error);
    hear_bytes(at, planes, status || which == 2 ? 0 : size);
    return status;
}

static amz_status observe_the_batch(world *at)
{
    size_t size =
        at->batch_size * amz_game_action_count(amz_batch_game(at->batch, 0), at->batch_layout);
    uint8_t *masks = room(at, 0, size);
    amz_status status =
        amz_batch_observe(mostly(at, at->batch), NULL, masks, room(at, 1, at->batch_size));
    hear_bytes(at, masks, status ? 0 : size);
    return status;
}

static void hear_value(world *at, amz_values *values, amz_value value)
{
    char text[64];
    double numbers[6] = {0};
    amz_value_style style = roughly_below(at, 2);
    hear(at, amz_value_format(values, value, style, text, sizeof text));
    hear_text(at, text);
    hear(at, amz_value_measure(values, value, roughly_below(at, 4), numbers, NULL));
    hear(at, amz_value_wall(values, value, roughly_below(at, 2), numbers + 1, 5, NULL));
    hear_bytes(at, numbers, sizeof numbers);
    hear(at, amz_value_svg(values, value, NULL, 0, NULL));
    hear(at, amz_value_option(values, value, roughly_below(at, 2), 0, NULL) != AMZ_VALUE_NONE);
}

static amz_status work_with_values(world *at)
{
    static const char *const texts[] = {"{3||-1*|-2}", "+-(1,{2|0})", "-3/4v3*2", "g1:=2|1;g1",
                                        NULL};
    amz_values *values = amz_values_new(1 << 20, &at->error);
    amz_game *cropped = values ? amz_game_crop(mostly(at, at->game), &at->error) : NULL;
    const char *text = choose_text(at, texts, COUNT_OF(texts));
    amz_value first = cropped ? amz_value_parse(values, text, at->limits, &at->error) : 0;
    amz_value second = amz_value_negate(values, first);
    at->can_do_without = true; /* the solver's table need not grow */
    if (first && choose(at, 2))
        second = amz_game_value(cropped, values, at->limits, &at->error);
    amz_value sum = second ? amz_value_add(values, first, second, at->limits, &at->error) : 0;
    amz_outcome outcome = AMZ_OUTCOME_NEXT;
    if (sum && amz_value_compare(values, sum, first, at->limits, &outcome, &at->error) == AMZ_OK)
        hear_value(at, values, choose(at, 2) ? first : sum);
    hear(at, outcome);
    amz_game_free(cropped);
    amz_values_free(values);
    return at->error.status;
}

const call looking_calls[] = {ask_about_the_game,
                              list_moves,
                              list_squares,
                              list_attacks,
                              ask_about_a_move,
                              draw_the_board,
                              write_and_parse_a_move,
                              count_leaves,
                              map_territory,
                              weigh_terms,
                              use_symmetries,
                              fill,
                              solve,
                              prove_the_lead,
                              list_winning_moves,
                              search,
                              analyze,
                              review_the_record,
                              hire_threads,
                              write_the_record,
                              write_the_record,
                              number_a_move,
                              observe,
                              observe_the_batch,
                              work_with_values,
                              NULL};
