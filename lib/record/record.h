/* SPDX-License-Identifier: MIT */
/* What stands behind an amz_record: its tags, and a tree of moves with their notes. */
#ifndef AMZI_RECORD_RECORD_H
#define AMZI_RECORD_RECORD_H

#include "base/error.h"
#include "base/text.h"
#include "game/game.h"
#include "position/position.h"

#include <amazons/game.h>
#include <amazons/record.h>

#include <string.h>

/* A list of tags. A game's result and start are told by tags too, as in PGN. */

enum {
    AMZI_MAX_TAGS = 1000,
    AMZI_MAX_TAG_NAME = 255
};

/* Start it zeroed. */
typedef struct amzi_tags {
    char **items; /* each a name, a NUL, and the value */
    size_t count, capacity;
} amzi_tags;

AMZI_INLINE const char *amzi_tag_value(const char *tag)
{
    return tag + strlen(tag) + 1;
}

/* Returns NULL if there is no such tag. */
const char *amzi_tags_get(const amzi_tags *tags, const char *name);

/* Sets any tag, or removes it for a NULL value. The name and the value must be valid. */
amz_status amzi_tags_put(amzi_tags *tags, const char *name, const char *value, amz_error *error);

/* Adds a tag that is valid, new and within the limits. Returns false without memory. */
bool amzi_tags_append(amzi_tags *tags, const char *name, size_t name_length, const char *value,
                      size_t value_length);

/* The tag Result must be there. */
void amzi_tags_change_result(amzi_tags *tags, amz_result result);

void amzi_tags_free(amzi_tags *tags);

/* Returns the end of the tag name that starts a text, which is the text itself if there is none. */
const char *amzi_skip_tag_name(const char *text);

/* Whether it is Variant, SetUp or FEN. */
bool amzi_is_start_tag(const char *name);

/* What the value of a Result tag says; AMZ_ONGOING for NULL or any other text. */
amz_result amzi_result_of_text(const char *text);

/* The commands that programs put into comments, such as `[%clk 0:01:00]`, and their numbers. */

/* No clock or evaluation is this far from 0. */
#define AMZI_VALUE_RANGE 1e9

typedef enum amzi_value {
    AMZI_VALUE_CLOCK,     /* in seconds */
    AMZI_VALUE_EVALUATION /* for White */
} amzi_value;

/* "clk" or "eval". */
const char *amzi_command_name(amzi_value value);

/* Returns the argument of the first command with this name, which runs to a `]`; or NULL. */
const char *amzi_find_command(const char *comment, const char *name);

void amzi_add_command(amzi_buffer *out, const char *name, const char *argument);

/* Adds a comment with the command in the place of any of its name, or with NULL without them. */
void amzi_add_with_command(amzi_buffer *out, const char *comment, const char *name,
                           const char *argument);

/* These take no notice of the locale. Reading gives NaN, and leaves `at`, if there is no number. */
typedef struct amzi_decimal {
    char text[24];
} amzi_decimal;

double amzi_read_decimal(const char **at);
amzi_decimal amzi_write_decimal(double number, unsigned least_digits); /* to a thousandth */

/* A command's argument, where a clock is `1:02:03.5`. */
amzi_decimal amzi_write_argument(amzi_value value, double number);

/* A node's comments and annotation marks. Most nodes have none, so they are kept apart. */

/* The most bytes of one comment or tag. */
enum {
    AMZI_MAX_TEXT_BYTES = 1 << 20
};

typedef struct amzi_notes {
    amzi_buffer comments[2]; /* by amz_comment */
    amzi_buffer foreign[2];  /* by amz_comment: what a format read but cannot interpret */
    amzi_decimal given[2];   /* by amzi_value: what a format gave outside the comment, or "" */
    uint8_t marks[AMZ_MAX_MARKS], mark_count;
} amzi_notes;

void amzi_notes_free(amzi_notes *notes);

/* Adds to a comment, after a space if it has text already. The text must be valid UTF-8. */
amz_status amzi_extend_comment(amzi_buffer *comment, const char *text, size_t length,
                               amz_error *error);

/* A mark that is there already is not added again. */
amz_status amzi_notes_add_mark(amzi_notes *notes, unsigned mark, amz_error *error);

/* The tree. */

typedef struct amzi_node {
    amz_move move;
    amz_node parent; /* AMZ_NODE_NONE for the root, and once removed */
    amz_node child, sibling;
    amz_node previous; /* sibling; for the first child, the last one */
    unsigned ply : 31; /* from the start */
    unsigned on_main_line : 1;
    amzi_notes *notes;
} amzi_node;

struct amz_record {
    /* The game at `cursor`, where the last edit was: the next one is most likely near it. Its
     * history has room for the longest line. */
    amz_game game;
    amz_node cursor;
    amz_node end; /* of the main line */
    amzi_position start;
    amzi_node *nodes; /* a node stands after its parent, and its number is never reused */
    size_t node_count, node_capacity;
    amzi_tags tags;
    bool guessed; /* the variant was chosen by the moves */
};

/* Returns a record with no tags and no start yet, or NULL. */
amz_record *amzi_record_new(void);

/* Drops the tree, and begins at the position of `start`. */
void amzi_record_restart(amz_record *record, const amz_game *start);

AMZI_INLINE bool amzi_has_node(const amz_record *record, amz_node node)
{
    return record && node < record->node_count &&
           (node == AMZ_NODE_ROOT || record->nodes[node].parent != AMZ_NODE_NONE);
}

/* NULL for a node without notes, or one that the record lacks. */
AMZI_INLINE const amzi_notes *amzi_notes_of(const amz_record *record, amz_node node)
{
    return amzi_has_node(record, node) ? record->nodes[node].notes : NULL;
}

/* The last node that is on the way to both. */
amz_node amzi_record_fork(const amz_record *record, amz_node one, amz_node other);

/* Takes a game from one node to another, in as many steps as they are apart. Its history must have
 * room. */
void amzi_record_walk(const amz_record *record, amz_game *game, amz_node from, amz_node to);

/* Makes room for so many more nodes, the last of them at this ply. Returns false without memory. */
bool amzi_record_reserve(amz_record *record, size_t count, size_t ply);

/* For a NULL record, or a node that it lacks. */
amz_status amzi_fail_node(const amz_record *record, amz_error *error);

/* Sets the comment after a node's move, and frees the text. */
amz_status amzi_replace_comment(amz_record *record, amz_node node, amzi_buffer *text,
                                amz_error *error);

/* Adds a legal move or pass at the cursor, which follows it. Returns false without memory. */
bool amzi_record_push(amz_record *record, amz_move move);

void amzi_record_move_cursor(amz_record *record, amz_node node);

/* Returns a node's notes, which it makes if need be; NULL without memory. */
amzi_notes *amzi_record_notes(amz_record *record, amz_node node);

/* These add what PGN needs to tell the start, where it is missing: Variant; SetUp and FEN. */
amz_status amzi_tag_variant(amz_record *record, amz_error *error);
amz_status amzi_tag_position(amz_record *record, const amz_game *start, amz_error *error);

#endif
