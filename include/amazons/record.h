/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Whole games, with tags, variations and comments.
 */
#ifndef AMAZONS_RECORD_H
#define AMAZONS_RECORD_H

#include <amazons/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup record Records
 * A record is a start position, tags, and a tree of legal moves.
 *
 * Texts are UTF-8, with LF line ends. One that a record returns lasts until that tag or comment is
 * set, or the record is freed. For a NULL record or an unknown node, a query returns 0, "" or
 * ::AMZ_NODE_NONE, and a change returns ::AMZ_ERROR_ARGUMENT.
 * @{
 */

/** The record of one game of either kind. */
typedef struct amz_record amz_record;

/** A position in a record's tree, and the move that led to it. It is valid until it is removed. */
typedef uint32_t amz_node;

/** The start position. */
#define AMZ_NODE_ROOT 0

/** No node. */
#define AMZ_NODE_NONE 0xFFFFFFFF

/** The most annotation marks on one node. */
#define AMZ_MAX_MARKS 15

/** Which of a node's comments. */
typedef enum amz_comment {
    AMZ_COMMENT_AFTER = 0, /**< It follows the move. At the root it introduces the game. */
    AMZ_COMMENT_BEFORE = 1 /**< It opens the variation that the move begins. */
} amz_comment;

/**
 * Makes the record of a game: its start, its moves so far as the main line, and its result.
 * @return The record, to be freed with amz_record_free(); NULL for NULL or without memory.
 */
AMZ_API amz_record *amz_record_new(const amz_game *game);

/** Returns a copy with the same nodes, to be freed; NULL for NULL or without memory. */
AMZ_API amz_record *amz_record_clone(const amz_record *record);

/** Frees a record. NULL is allowed. */
AMZ_API void amz_record_free(amz_record *record);

/** Returns the name of the record's variant. */
AMZ_API const char *amz_record_variant(const amz_record *record);

/** Returns 1 if the file did not give the variant, so that the reader chose it by the moves. */
AMZ_API int amz_record_variant_guessed(const amz_record *record);

/** Returns what the `Result` tag says; ::AMZ_ONGOING if the result is unknown. */
AMZ_API amz_result amz_record_result(const amz_record *record);

/** Returns the name of the tag with this index, from 0, or NULL past the last one. */
AMZ_API const char *amz_record_tag_name(const amz_record *record, size_t index);

/** Returns the value of a tag, or NULL if there is none. Tags have PGN's names in every format. */
AMZ_API const char *amz_record_tag(const amz_record *record, const char *name);

/**
 * Sets or removes a tag. `Result` is one of `1-0`, `0-1`, `1/2-1/2` and `*`, and is always there.
 * `Variant`, `SetUp` and `FEN` describe the start, and cannot be changed.
 * @param record The record.
 * @param name Letters, digits and `_`.
 * @param value UTF-8 text, or NULL to remove the tag.
 * @param error Gets ::AMZ_ERROR_ARGUMENT, ::AMZ_ERROR_LIMIT or ::AMZ_ERROR_MEMORY.
 */
AMZ_API amz_status amz_record_set_tag(amz_record *record, const char *name, const char *value,
                                      amz_error *error);

/** Returns the node before this one; ::AMZ_NODE_NONE for the root. */
AMZ_API amz_node amz_record_parent(const amz_record *record, amz_node node);

/** Returns the node that goes on with this one's line, or ::AMZ_NODE_NONE at its end. */
AMZ_API amz_node amz_record_child(const amz_record *record, amz_node node);

/** Returns the next variation that could be played instead of this node, or ::AMZ_NODE_NONE. */
AMZ_API amz_node amz_record_sibling(const amz_record *record, amz_node node);

/** Returns the last node of the main line, which is the root if there are no moves. */
AMZ_API amz_node amz_record_end(const amz_record *record);

/** Returns the move or pass that led to a node; ::AMZ_MOVE_NONE for the root. */
AMZ_API amz_move amz_record_move(const amz_record *record, amz_node node);

/** Lists the moves from the start to a node. Returns their number. */
AMZ_API size_t amz_record_moves(const amz_record *record, amz_node node, amz_move *moves,
                                size_t capacity);

/** Returns the game at a node, with its history, to be freed; NULL if it cannot be made. */
AMZ_API amz_game *amz_record_game(const amz_record *record, amz_node node);

/**
 * Adds a move or pass after a node: as the line's next move, or else as its last variation, even if
 * the move is there already. It leaves the `Result` tag alone: set that from amz_result_text().
 * @param record The record.
 * @param node Where the move is played.
 * @param move The move.
 * @param error Gets what amz_game_apply() or amz_game_pass() would report.
 * @return The new node, or ::AMZ_NODE_NONE.
 */
AMZ_API amz_node amz_record_add(amz_record *record, amz_node node, amz_move move, amz_error *error);

/** Removes a node other than the root, and all that follows it. */
AMZ_API amz_status amz_record_remove(amz_record *record, amz_node node);

/** Makes the line that leads to a node the main line. */
AMZ_API amz_status amz_record_promote(amz_record *record, amz_node node);

/** Returns a node's comment; "" if it has none. */
AMZ_API const char *amz_record_comment(const amz_record *record, amz_node node, amz_comment which);

/**
 * Sets a node's comment to a UTF-8 text, without the white space at its ends. NULL removes it.
 * @return ::AMZ_ERROR_ARGUMENT, also for a comment before the root; ::AMZ_ERROR_LIMIT;
 *     ::AMZ_ERROR_MEMORY.
 */
AMZ_API amz_status amz_record_set_comment(amz_record *record, amz_node node, amz_comment which,
                                          const char *text, amz_error *error);

/**
 * Lists a node's annotation marks, numbered as in PGN: 1 to 6 are `!`, `?`, `!!`, `??`, `!?`, `?!`.
 * @return Their number.
 */
AMZ_API size_t amz_record_marks(const amz_record *record, amz_node node, uint8_t *marks,
                                size_t capacity);

/**
 * Replaces a node's annotation marks. A mark that is given twice counts once.
 * @return ::AMZ_ERROR_LIMIT for more than ::AMZ_MAX_MARKS; ::AMZ_ERROR_ARGUMENT;
 *     ::AMZ_ERROR_MEMORY.
 */
AMZ_API amz_status amz_record_set_marks(amz_record *record, amz_node node, const uint8_t *marks,
                                        size_t count, amz_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
