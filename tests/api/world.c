/* SPDX-License-Identifier: MIT */
#include "api/world.h"

#include "support/gbk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SCRATCH_SIZE = 1 << 18
};

void insist(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "%s\n", what);
        abort();
    }
}

world open_world(uint64_t seed)
{
    world at = {.game = amz_game_new(NULL, NULL, NULL),
                .other = amz_game_new("chess", NULL, NULL),
                .writer = amz_writer_new(AMZ_FORMAT_PGN, NULL),
                .picture = amz_picture_new(),
                .limits = amz_limits_new(),
                .engine = amz_engine_new(1 << 20, NULL),
                .batch_size = 2,
                .seed = seed,
                .without_ccgc = !system_writes_gbk(),
                .scratch = {malloc(SCRATCH_SIZE), malloc(SCRATCH_SIZE), malloc(SCRATCH_SIZE)}};
    at.record = amz_record_new(at.game);
    at.batch = amz_batch_new(at.game, at.batch_size, 0, NULL);
    amz_limits_set_nodes(at.limits, 300);
    insist(at.record && at.writer && at.batch && at.engine && at.scratch[2], "out of memory");
    return at;
}

void close_world(world *at)
{
    amz_game_free(at->game);
    amz_game_free(at->other);
    amz_record_free(at->record);
    amz_writer_free(at->writer);
    amz_picture_free(at->picture);
    amz_limits_free(at->limits);
    amz_engine_free(at->engine);
    amz_batch_free(at->batch);
    for (size_t i = 0; i < COUNT_OF(at->scratch); i++)
        free(at->scratch[i]);
}

unsigned choose(world *at, unsigned bound)
{
    if (at->choices_left > 0 && bound <= 256) {
        at->choices_left--;
        return *at->choices++ % bound;
    }
    at->seed = at->seed * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(at->seed >> 33) % bound;
}

unsigned roughly_below(world *at, unsigned bound)
{
    return choose(at, 32) < 31 ? choose(at, bound) : bound + choose(at, 2) * 1000000;
}

void *mostly(world *at, void *handle)
{
    return choose(at, 64) < 63 ? handle : NULL;
}

amz_move choose_move(world *at, const amz_game *game)
{
    uint64_t seed = choose(at, 256);
    amz_move move = amz_game_random_move(game, &seed);
    unsigned how = choose(at, 20);
    return how < 15 ? move : how == 15 ? AMZ_MOVE_PASS : move ^ choose(at, 256) << 8 * (how - 16);
}

amz_square choose_square(world *at)
{
    int file = (int)roughly_below(at, 10);
    return amz_square_pack(file, (int)roughly_below(at, 10));
}

amz_node choose_node(world *at)
{
    return choose(at, 2) ? amz_record_end(at->record) : roughly_below(at, 8);
}

amz_format choose_format_to_write(world *at)
{
    amz_format format = roughly_below(at, AMZ_FORMAT_EPD + 1);
    return format == AMZ_FORMAT_CCGC && at->without_ccgc ? AMZ_FORMAT_PGN : format;
}

/* Any but those that Windows-1252 leaves undefined, which only Windows's converter takes. */
static char choose_byte(world *at)
{
    char byte = (char)choose(at, 256);
    if (byte && strchr("\x81\x8D\x8F\x90\x9D", byte))
        byte = '\x80';
    return byte;
}

/* One of the texts, which may be NULL, cut short or with a byte changed. */
const char *choose_text(world *at, const char *const *texts, size_t count)
{
    const char *text = texts[choose(at, (unsigned)count)];
    size_t length = text ? strlen(text) : 0;
    if (length == 0 || choose(at, 4) > 0)
        return text;
    char *copy = memcpy(room(at, 2, length + 1), text, length + 1);
    size_t place = choose(at, (unsigned)length);
    copy[place] = (char)(choose(at, 2) ? choose_byte(at) : 0);
    return copy;
}

void hear(world *at, uint64_t answer)
{
    uint64_t hash = (at->transcript ^ answer) * 0x9E3779B97F4A7C15U + 1;
    at->transcript = hash ^ hash >> 29;
}

void hear_bytes(world *at, const void *bytes, size_t size)
{
    for (size_t i = 0; bytes && i < size; i++)
        hear(at, ((const uint8_t *)bytes)[i]);
}

void hear_text(world *at, const char *text)
{
    hear_bytes(at, text, text ? strlen(text) + 1 : 0);
}

void *room(world *at, size_t which, size_t size)
{
    return size <= SCRATCH_SIZE ? at->scratch[which] + SCRATCH_SIZE - size : NULL;
}

amz_status status_of(const world *at, bool gave)
{
    insist(gave == (at->error.status == AMZ_OK), "the error disagrees with the answer");
    return at->error.status;
}

static void hear_game(world *at, const amz_game *game)
{
    char fen[AMZ_FEN_SIZE];
    insist(amz_game_fen(game, fen, sizeof fen) < sizeof fen, "a FEN is too long");
    hear_text(at, fen);
    hear(at, amz_game_hash(game) + amz_game_history(game, NULL, 0));
}

static void hear_tree(world *at, amz_node node)
{
    const amz_record *record = at->record;
    for (; node != AMZ_NODE_NONE; node = amz_record_sibling(record, node)) {
        uint8_t marks[AMZ_MAX_MARKS];
        hear(at, amz_record_move(record, node));
        hear_bytes(at, marks, amz_record_marks(record, node, marks, sizeof marks));
        hear_text(at, amz_record_comment(record, node, AMZ_COMMENT_AFTER));
        hear_text(at, amz_record_comment(record, node, AMZ_COMMENT_BEFORE));
        hear_tree(at, amz_record_child(record, node));
    }
}

uint64_t state_of(const world *at)
{
    world listener = {.record = at->record};
    hear_game(&listener, at->game);
    hear_game(&listener, at->other);
    for (size_t i = 0; amz_batch_game(at->batch, i); i++)
        hear_game(&listener, amz_batch_game(at->batch, i));
    for (size_t i = 0; amz_record_tag_name(at->record, i); i++)
        hear_text(&listener, amz_record_tag(at->record, amz_record_tag_name(at->record, i)));
    hear_tree(&listener, AMZ_NODE_ROOT);
    return listener.transcript;
}

static bool is_utf8(const char *text)
{
    int awaited = 0;
    for (const uint8_t *at = (const uint8_t *)text; *at; at++) {
        if ((awaited > 0) != (*at >> 6 == 2))
            return false;
        awaited += (*at >= 0xC0) + (*at >= 0xE0) + (*at >= 0xF0) - (awaited > 0);
    }
    return awaited == 0;
}

void hear_error(world *at, const amz_error *error)
{
    insist(!error->status || *error->message, "an error has no message");
    insist(is_utf8(error->message), error->message);
    hear(at, error->reason + error->column);
    hear(at, error->record + error->line);
    hear_text(at, error->message);
}

amz_status make_call(world *at, const call *calls)
{
    calls = calls ? calls : choose(at, 3) ? changing_calls : looking_calls;
    unsigned count = 1;
    while (calls[count])
        count++;
    uint64_t before = state_of(at);
    memset(&at->error, 0, sizeof at->error);
    at->can_do_without = false;
    amz_status status = calls[choose(at, count)](at);
    hear_error(at, &at->error);
    uint64_t after = state_of(at);
    insist(after == before || (status == AMZ_OK && calls == changing_calls),
           "a handle has changed");
    hear(at, after + status);
    hear_text(at, amz_status_text(status));
    return status;
}
