/* SPDX-License-Identifier: MIT */
/* The calls that make or change a handle. */
#include "api/world.h"

#include <math.h>
#include <string.h>

static const char *const fens[] = {NULL,
                                   NULL,
                                   "1qq1/q2q/Q2Q/1QQ1",
                                   "Q3*2/2*1*q1/Q2**1q b - - 5 9",
                                   "x.#.|..o.",
                                   "X..\n.#O",
                                   "r3k2r/1P4P1/2n5/3pP3/b6N/1p6/P2B3N/R2AK2R w KQkq d6",
                                   "6k1/8/8/4A3/8/8/8/K7 w - - 98 80"};

static const char *const files[] = {
    "[Event \"e\"][FEN \"Q3/3q\"] {a} 1. a2-b2/a2! {b} ({c} 1. a2-a1/a2) d1-c1/d1 *",
    "[VARIANT \"ROYAL AMAZON CHESS\"]\r\n[White \"\xE9\"]\r\n1. Ac3 $14 g6 ; so\r\n2. Axh8 1-0",
    "(;GM[18]PW[\xE9]RE[W+R]TAG[A b]C[a](;W[djddgd]TE[1])(;C[b];W[agafag]))",
    "(;GM[18]SZ[6:5]AW[ae]AB[fa]AA[bb:cc]PL[B];B[fafbfa]NAG[9]C[x\\]])",
    "(;EV[null]PB[b]PW[a]SO[littlegolem];W[d1-d7/g7];B[g10-g8/g10])",
    "A title\n\n1. Ac3 a good move g6\n\n1. e4 e5",
    "Variant: amazons-6x6\n1. b1-b5/e5 {c} 0-1",
    "#[AM][\xBC\xD7][b][][d][e];\r\n1 d1d7(g7)",
    "2\n-1 -1 -1 -1 -1 -1\n2 0 2 4 5 4\n5 7 5 5 5 7\n",
    "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4 Kd2; id \"a; b\"; hmvc 3;\n",
    "White: Elm\nNo;White;Black;Time\n1;\"e4\";\"e5\";0:05\n2;Nf3;Nc6;0:07\nResult: 0-1\n",
    "| # | White | Black |\n|---|---|---|\n| 1 | d1-d7/g7 | j7-j8/j9 |\n",
    "North plays a7-d4/a7\n120 nodes\nSouth plays d1-d2/g5\n",
    "(;GM[18]CA[UTF-8]PB[\xE9]DT[2026-01-02,03]RE[B+T]KM[1];W[djddgd]WL[9.5]TR[aa][bb]V[2])",
    "[Date \"2026.01.02\"][Termination \"time forfeit\"][Variant \"amazons\"] 1. d1-d7/g7 0-1",
    "{\"requests\": [], \"responses\": []}",
    /* These give warnings. */
    "[Event \"open]\n[Site \"a\"][Site \"b\"][Result \"1-0\"]\n1. e4 } e5 {lost\n2. Nf3 Nc6 0-1",
    "[SetUp \"1\"]\n1. e4 e5 3. Nf3 N oops Nc6",
    "1. e4 d5\nThen came exd5 at once\n2... Qxd5\n4. Nc3 Qa5\n5.\n",
};

static const char *const words[] = {
    NULL, "", "Site", "Result", "1-0", "FEN", "I\xC4\xB1 {a]\\\"\n"};

static const char *a_variant(world *at)
{
    const char *names[] = {amz_variant_name(choose(at, 16)), NULL, "ROYAL AMAZON VS CHESS"};
    return choose(at, 8) ? names[0] : PICK(at, names);
}

static amz_status adopt_game(world *at, amz_game *game, amz_status otherwise)
{
    if (!game)
        return at->error.status ? at->error.status : otherwise;
    amz_game_free(at->other);
    at->other = at->game;
    at->game = game;
    return status_of(at, true);
}

static amz_status start_a_game(world *at)
{
    const char *variant = a_variant(at);
    return adopt_game(at, amz_game_new(variant, choose_text(at, fens, COUNT_OF(fens)), &at->error),
                      AMZ_OK);
}

static amz_status derive_a_game(world *at)
{
    unsigned which = choose(at, 4), number = roughly_below(at, 16);
    if (which == 0)
        return adopt_game(at, amz_game_clone(at->other), AMZ_ERROR_MEMORY);
    if (which == 1)
        return adopt_game(at, amz_record_game(at->record, amz_record_end(at->record)),
                          AMZ_ERROR_MEMORY);
    const amz_game *game = mostly(at, at->game);
    return adopt_game(at,
                      which == 2 ? amz_game_transform(game, number, &at->error)
                                 : amz_game_region(game, number % 3, &at->error),
                      AMZ_OK);
}

static amz_status set_up(world *at)
{
    amz_game *game = mostly(at, at->game);
    unsigned which = choose(at, 4);
    if (which < 2)
        return which ? amz_game_reset(game) : amz_game_copy_position(game, mostly(at, at->other));
    if (which == 2)
        return amz_game_set_fen(game, choose_text(at, fens, COUNT_OF(fens)), &at->error);
    uint8_t pieces[AMZ_MAX_SQUARES] = {0};
    size_t place = choose(at, (unsigned)amz_game_board(at->game, pieces, sizeof pieces));
    pieces[place] = (uint8_t)choose(at, 18);
    int width = choose(at, 4) ? amz_game_width(game) : (int)choose(at, 13) - 1;
    return amz_game_set_board(game, pieces, width, amz_game_height(game), roughly_below(at, 2),
                              &at->error);
}

static amz_status play_a_move(world *at)
{
    amz_game *game = mostly(at, at->game);
    amz_move move = choose_move(at, game);
    unsigned how = choose(at, 8);
    if (how == 0)
        return amz_game_undo(game);
    if (how == 1 && (!game || amz_game_is_legal(game, move)))
        return amz_game_apply_unchecked(game, move);
    return move == AMZ_MOVE_PASS && how < 7 ? amz_game_pass(game, &at->error)
                                            : amz_game_apply(game, move, &at->error);
}

static amz_status adopt_record(world *at, amz_record *record)
{
    if (!record)
        return AMZ_ERROR_MEMORY;
    amz_record_free(at->record);
    at->record = record;
    return AMZ_OK;
}

static amz_status make_a_record(world *at)
{
    return adopt_record(at,
                        choose(at, 2) ? amz_record_new(at->game) : amz_record_clone(at->record));
}

static int read_a_byte(void *context, void *buffer, size_t size, size_t *count)
{
    const char **text = context;
    *count = size > 0 && **text;
    memcpy(buffer, *text, *count);
    *text += *count;
    return **text != 1;
}

static amz_status set_up_the_reader(world *at, amz_reader *reader)
{
    /* In these, every system's converter agrees on every byte. */
    static const char *const encodings[] = {"UTF-8", "KOI8-R", "no such encoding", "", NULL};
    amz_status status = AMZ_OK;
    if (choose(at, 8) == 0)
        status = amz_reader_set_format(reader, roughly_below(at, AMZ_FORMAT_EPD + 1));
    if (status == AMZ_OK && choose(at, 8) == 0) {
        const char *variant = a_variant(at);
        status = amz_reader_set_start(reader, variant, PICK(at, fens), &at->error);
    }
    if (status == AMZ_OK && choose(at, 8) == 0)
        status = amz_reader_set_encoding(reader, PICK(at, encodings), &at->error);
    if (status == AMZ_OK && choose(at, 8) == 0)
        status = amz_reader_set_strict(mostly(at, reader), 1);
    return status;
}

static void hear_warnings(world *at, const amz_reader *reader, size_t capacity)
{
    amz_error *warnings = room(at, 0, capacity * sizeof *warnings);
    size_t count = amz_reader_warnings(reader, warnings, capacity);
    insist(count <= AMZ_MAX_WARNINGS, "too many warnings");
    hear(at, count);
    for (size_t i = 0; i < count && i < capacity; i++) {
        insist(warnings[i].status == AMZ_ERROR_RECORD && warnings[i].line > 0, "a warning's place");
        hear_error(at, &warnings[i]);
    }
}

static amz_status read_a_record(world *at)
{
    const char *text = choose_text(at, files, COUNT_OF(files));
    unsigned source = choose(at, 8);
    size_t warning_capacity = choose(at, 6);
    amz_reader *reader =
        source == 0
            ? amz_reader_new_path(mostly(at, SOURCE_ROOT "/tests/fuzz/seeds/game.pgn"), &at->error)
        : source == 1 ? amz_reader_new_callback(read_a_byte, &text, &at->error)
                      : amz_reader_new_memory(text, strlen(text), &at->error);
    amz_status status = status_of(at, reader);
    status = status ? status : set_up_the_reader(at, reader);
    amz_record *record = NULL;
    status = status ? status : amz_reader_next(mostly(at, reader), &record, &at->error);
    hear(at, amz_reader_format(reader));
    hear_warnings(at, reader, warning_capacity);
    /* Its fast path hands a failure on to the plain one, which tries again. */
    at->can_do_without = true;
    amz_reader_free(reader);
    if (status == AMZ_OK)
        return adopt_record(at, record);
    amz_record_free(record);
    return status;
}

static amz_status renew_the_writer(world *at)
{
    amz_writer *writer = amz_writer_new(choose_format_to_write(at), &at->error);
    if (writer) {
        amz_writer_free(at->writer);
        at->writer = writer;
        amz_writer *target = mostly(at, writer);
        hear(at, amz_writer_set_notation(target, roughly_below(at, AMZ_NOTATION_BOTZONE + 1)));
        hear(at, amz_writer_set_export(target, (int)choose(at, 2)));
    }
    return status_of(at, writer);
}

static amz_status add_to_the_tree(world *at)
{
    amz_node node = choose_node(at);
    bool exists = node == AMZ_NODE_ROOT || amz_record_parent(at->record, node) != AMZ_NODE_NONE;
    amz_game *game = amz_record_game(at->record, node);
    if (exists && !game)
        return AMZ_ERROR_MEMORY;
    amz_move moves[] = {choose_move(at, game), AMZ_MOVE_PASS};
    amz_game_free(game);
    amz_record *record = mostly(at, at->record);
    hear(at, amz_record_find(record, node, moves[0]));
    amz_node added = choose(at, 3)
                         ? amz_record_add(record, node, moves[0], &at->error)
                         : amz_record_add_line(record, node, moves, choose(at, 3), &at->error);
    return status_of(at, added != AMZ_NODE_NONE);
}

static amz_status edit_the_record(world *at)
{
    amz_record *record = mostly(at, at->record);
    amz_node node = choose_node(at);
    const char *text = choose_text(at, words, COUNT_OF(words));
    const uint8_t marks[AMZ_MAX_MARKS + 1] = {
        1, (uint8_t)choose(at, 256), 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    switch (choose(at, 5)) {
    case 0:
        return amz_record_set_tag(record, PICK(at, words), text, &at->error);
    case 1:
        return amz_record_set_comment(record, node, roughly_below(at, 2), text, &at->error);
    case 2:
        return amz_record_set_marks(record, node, marks, choose(at, sizeof marks + 1), &at->error);
    case 3:
        return amz_record_promote(record, node);
    default:
        return amz_record_remove(record, node);
    }
}

static amz_status walk_the_record(world *at)
{
    amz_game *game = amz_record_game(at->record, AMZ_NODE_ROOT);
    amz_node from = choose(at, 8) ? AMZ_NODE_ROOT : choose_node(at), to = choose_node(at);
    amz_status status = game ? amz_record_seek(mostly(at, at->record), game, from, to, &at->error)
                             : AMZ_ERROR_MEMORY;
    hear(at, amz_game_hash(game));
    amz_game_free(game);
    return status;
}

static void hear_thousandths(world *at, double number)
{
    hear(at, isfinite(number) ? (uint64_t)(int64_t)(1000 * number) : (uint64_t)(number > 0));
}

static amz_status set_a_value(world *at)
{
    static const double numbers[] = {0, 0.25, -1.5, 3723.125, 1e30, NAN, INFINITY, -INFINITY};
    amz_record *record = mostly(at, at->record);
    amz_node node = choose_node(at);
    double number = PICK(at, numbers);
    amz_square from = choose_square(at), to = choose_square(at);
    uint32_t arrows[] = {amz_move_pack(from, to, (uint8_t)choose(at, 5)), 0};
    unsigned mate;
    hear_thousandths(at, amz_record_clock(record, node));
    hear_thousandths(at, amz_record_evaluation(record, node, &mate));
    hear(at, mate + amz_record_arrows(record, node, room(at, 0, sizeof *arrows), 1));
    switch (choose(at, 3)) {
    case 0:
        return amz_record_set_clock(record, node, number, &at->error);
    case 1:
        return amz_record_set_evaluation(record, node, number, choose(at, 2), &at->error);
    default:
        return amz_record_set_arrows(record, node, arrows, choose(at, 3), &at->error);
    }
}

static void annotate_the_picture(world *at, amz_picture *picture)
{
    static const char *const labels[] = {"+0.35", "<&>", "", "\xE5\xA5\xBD",
                                         "far too long a label"};
    amz_square from = choose_square(at), to = choose_square(at);
    if (choose(at, 8) == 0)
        hear(at, amz_picture_clear(picture));
    hear(at, amz_picture_set_size(picture, 100 * choose(at, 200)));
    hear(at, amz_picture_set_heat(picture, from, choose(at, 20) / 8.0 - 1.125));
    hear(at, amz_picture_set_label(picture, to, choose_text(at, labels, COUNT_OF(labels)), NULL));
    hear(at, amz_picture_add_arrow(picture, from, to, choose_square(at), 0x1234567F));
}

static amz_status change_the_picture(world *at)
{
    amz_picture *picture = choose(at, 8) ? at->picture : amz_picture_new();
    if (!picture)
        return AMZ_ERROR_MEMORY;
    amz_picture_free(picture == at->picture ? NULL : at->picture);
    picture = mostly(at, at->picture = picture);
    hear(at, amz_picture_set_bottom(picture, roughly_below(at, 2)));
    hear(at, amz_picture_set_layers(picture, roughly_below(at, 8)));
    hear(at, amz_picture_set_mark(picture, choose_square(at), 0x1234567F));
    annotate_the_picture(at, picture);
    return choose(at, 2)
               ? AMZ_OK
               : amz_picture_shade_territory(picture, at->game, roughly_below(at, 2), &at->error);
}

/* They always limit the nodes and never the time, so that every call is short and repeatable. */
static amz_status renew_the_limits(world *at)
{
    amz_limits *limits = amz_limits_new();
    if (!limits)
        return AMZ_ERROR_MEMORY;
    amz_limits_free(at->limits);
    amz_limits_set_nodes(at->limits = limits, 1 + 16 * choose(at, 256));
    limits = mostly(at, limits);
    amz_limits_set_depth(limits, choose(at, 8));
    amz_limits_set_threads(limits, 1);
    amz_limits_set_progress(limits, NULL, NULL);
    amz_limits_set_memory(limits, (size_t)choose(at, 256) << 12);
    hear(at, amz_limits_set_clock(limits, 0, choose(at, 8) ? 1 : -1, 40));
    amz_limits_stop(limits);
    amz_limits_resume(choose(at, 8) ? limits : NULL);
    return amz_limits_set_seconds(limits, choose(at, 8) ? 0 : -1);
}

static amz_status renew_the_engine(world *at)
{
    amz_engine *engine = amz_engine_new((1 << 20) - 1 + choose(at, 8), &at->error);
    amz_engine_free(engine ? at->engine : NULL);
    at->engine = engine ? engine : at->engine;
    return status_of(at, engine);
}

static amz_status renew_the_batch(world *at)
{
    uint32_t layout = roughly_below(at, 8);
    size_t size = choose(at, 4);
    amz_batch *batch = amz_batch_new(mostly(at, at->game), size, layout, &at->error);
    if (batch) {
        amz_batch_free(at->batch);
        at->batch = batch;
        at->batch_size = size;
        at->batch_layout = layout;
        hear(at, amz_batch_set_claims(batch, roughly_below(at, 4)));
    }
    return status_of(at, batch);
}

static amz_status step_the_batch(world *at)
{
    amz_batch *batch = mostly(at, at->batch);
    uint64_t seed = choose(at, 256);
    if (choose(at, 8) == 0)
        return amz_batch_reset(batch, roughly_below(at, 100), seed, &at->error);
    int32_t actions[4] = {0};
    amz_batch_random_actions(batch, &seed, actions);
    actions[1] += choose(at, 8) == 0;
    if (choose(at, 8) == 0) {
        const uint8_t chosen[4] = {1, 0, 1, 0};
        return amz_batch_restart(batch, chosen, mostly(at, at->game), &at->error);
    }
    if (choose(at, 4) == 0) {
        actions[0] = AMZ_ACTION_NONE;
        return amz_batch_advance(batch, actions, NULL, room(at, 1, at->batch_size), &at->error);
    }
    return amz_batch_step(batch, actions, NULL, NULL, NULL,
                          room(at, 0, at->batch_size * 2 * sizeof(float)),
                          room(at, 1, at->batch_size), &at->error);
}

/* Runs a whole search of the batch. Some answers are bad, and some calls out of turn. */
static amz_status search_the_batch(world *at)
{
    const amz_game *game = amz_batch_game(at->batch, 0);
    size_t rows = choose(at, 8), actions = amz_game_action_count(game, at->batch_layout), count = 0;
    void *planes = room(at, 0, rows * 23 * 64 * sizeof(float));
    uint8_t *masks = room(at, 1, rows * actions);
    float *logits = room(at, 2, rows * actions * sizeof(float)), values[8] = {0};
    unsigned simulations = choose(at, 12);
    uint32_t flags = roughly_below(at, 4);
    amz_search *search =
        logits ? amz_search_new(mostly(at, at->batch), simulations, rows, flags, 1, &at->error)
               : NULL;
    if (!search)
        return at->error.status;
    hear(at, amz_search_set_threads(search, choose(at, 3)));
    amz_status status =
        amz_search_begin(search, mostly(at, at->batch), planes, masks, &count, NULL);
    while (count > 0 && status == AMZ_OK) {
        hear_bytes(at, masks, count * actions);
        memset(logits, 0, count * actions * sizeof(float));
        values[0] = choose(at, 64) == 0 ? 2 : 0;
        status = amz_search_answer(search, logits, values, planes, masks, &count, NULL);
    }
    int32_t chosen[4] = {0};
    hear(at, amz_search_answer(search, logits, values, planes, masks, &count, NULL));
    status = amz_search_results(search, chosen, logits, values, &at->error);
    hear_bytes(at, chosen, sizeof chosen);
    amz_search_free(search);
    return status == AMZ_OK ? amz_batch_advance(at->batch, chosen, NULL, NULL, &at->error) : status;
}

/* Those that are listed more often are made more often. */
const call changing_calls[] = {
    start_a_game,     derive_a_game,      set_up,           play_a_move,
    play_a_move,      play_a_move,        play_a_move,      play_a_move,
    play_a_move,      make_a_record,      read_a_record,    read_a_record,
    renew_the_writer, add_to_the_tree,    add_to_the_tree,  edit_the_record,
    edit_the_record,  change_the_picture, renew_the_limits, renew_the_engine,
    renew_the_batch,  step_the_batch,     step_the_batch,   add_to_the_tree,
    walk_the_record,  set_a_value,        search_the_batch, NULL};
