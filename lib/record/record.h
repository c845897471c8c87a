/* SPDX-License-Identifier: MIT */
/* What stands behind an amz_record. */
#ifndef AMZI_RECORD_RECORD_H
#define AMZI_RECORD_RECORD_H

#include "base/buffer.h"
#include "game/game.h"

#include <amazons/record.h>

/* The limits that the manual states. */
enum {
    AMZI_MAX_GAME_BYTES = 16 << 20,
    AMZI_MAX_TEXT_BYTES = 1 << 20, /* of one comment or tag */
    AMZI_MAX_TAGS = 1000,
    AMZI_MAX_TAG_NAME = 255,
    AMZI_MAX_DEPTH = 10000 /* of variations within variations */
};

/* Most nodes have none, so they are kept apart. */
typedef struct amzi_notes {
    amzi_buffer comments[2]; /* by amz_comment */
    uint8_t marks[AMZ_MAX_MARKS], mark_count;
} amzi_notes;

typedef struct amzi_node {
    amz_move move;
    amz_node parent; /* AMZ_NODE_NONE for the root, and once removed */
    amz_node child, last_child, sibling;
    amzi_notes *notes;
} amzi_node;

struct amz_record {
    /* The game at `cursor`, where the last move was added: the next one most likely follows it. */
    amz_game game;
    amz_node cursor;
    amzi_node *nodes; /* a node stands after its parent, and its number is never reused */
    size_t node_count, node_capacity;
    char **tags; /* each a name, a NUL, and the value */
    size_t tag_count, tag_capacity;
    bool guessed;
};

/* Returns a record with no tags and no start yet, or NULL. */
amz_record *amzi_record_new(void);

/* Drops the tree, and begins at the position of `start`. */
void amzi_record_restart(amz_record *record, const amz_game *start);

/* Doubles a table. Returns NULL, and leaves it alone, without memory. */
void *amzi_grow_table(void *table, size_t *capacity, size_t first_capacity, size_t item_size);

AMZI_INLINE bool amzi_has_node(const amz_record *record, amz_node node)
{
    return record && node < record->node_count &&
           (node == AMZ_NODE_ROOT || record->nodes[node].parent != AMZ_NODE_NONE);
}

/* For a NULL record, or a node that it lacks. */
amz_status amzi_fail_node(const amz_record *record, amz_error *error);

/* Adds a legal move or pass at the cursor, which follows it. Returns false without memory. */
bool amzi_record_push(amz_record *record, amz_move move);

/* Takes the cursor back to an ancestor of its node. */
void amzi_record_retreat(amz_record *record, amz_node ancestor);

/* Checks a caller's text, and copies it with LF line ends, as a reader would give them. */
amz_status amzi_accept_text(amzi_buffer *copy, const char *text, amz_error *error);

/* Adds to a comment, after a space if it has text already. The text must be valid UTF-8. */
amz_status amzi_record_add_comment(amz_record *record, amz_node node, amz_comment which,
                                   const char *text, size_t length, amz_error *error);
amz_status amzi_record_add_mark(amz_record *record, amz_node node, unsigned mark, amz_error *error);
void amzi_notes_free(amzi_notes *notes);
bool amzi_notes_copy(amzi_notes **copy, const amzi_notes *notes);

#endif
