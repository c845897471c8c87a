/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Whole games, with tags, variations and comments.
 */
#ifndef AMZ_RECORD_H
#define AMZ_RECORD_H

#include <amazons/game.h>

/**
 * @defgroup record Records
 * A record is a start position, tags, and a tree of legal moves.
 *
 * Texts are UTF-8, with LF line ends. A text that a record returns stays valid until that tag or
 * comment is set, or the record is freed.
 *
 * A NULL record or an unknown node is ::AMZ_ERROR_ARGUMENT. A call that returns no status then
 * returns ::AMZ_NODE_NONE, ::AMZ_MOVE_NONE, ::AMZ_ONGOING, NULL or 0; but it is "" for a variant or
 * a comment, and NaN for a clock or an evaluation.
 *
 * Clocks, evaluations and arrows are commands in a comment. The *failures of setting a command* are
 * ::AMZ_ERROR_ARGUMENT for a value out of range, ::AMZ_ERROR_LIMIT if the comment grows too long,
 * and ::AMZ_ERROR_MEMORY.
 *
 * @snippet record.c record
 * @{
 */

/** The record of one game of either kind. @since 1.0 */
typedef struct amz_record amz_record;

/**
 * A position in a record's tree, with the move that led to it. It is valid until it is removed.
 * @since 1.0
 */
typedef uint32_t amz_node;

/** The node of the start position. @since 1.0 */
#define AMZ_NODE_ROOT 0

/** No node. @since 1.0 */
#define AMZ_NODE_NONE 0xFFFFFFFF

/** The most annotation marks on one node. @since 1.0 */
#define AMZ_MAX_MARKS 15

/** The place of a comment, relative to its node's move. @since 1.0 */
typedef enum amz_comment {
    AMZ_COMMENT_AFTER = 0, /**< After the move. At the root it introduces the game. */
    AMZ_COMMENT_BEFORE = 1 /**< Before the move, where it opens a variation. */
} amz_comment;

/** The colour of an arrow that an annotator has drawn. @since 1.1 */
typedef enum amz_arrow_color {
    AMZ_ARROW_GREEN = 0,  /**< `G` */
    AMZ_ARROW_RED = 1,    /**< `R` */
    AMZ_ARROW_YELLOW = 2, /**< `Y` */
    AMZ_ARROW_BLUE = 3    /**< `B` */
} amz_arrow_color;

/**
 * Creates the record of a game: its start, its moves so far as the main line, and its result.
 *
 * @param game The game.
 * @return The record, to be freed with amz_record_free(), or NULL if `game` is NULL or memory runs
 *     out.
 * @since 1.0
 */
AMZ_API amz_record *amz_record_new(const amz_game *game);

/**
 * Frees a record.
 *
 * @param record The record. May be NULL.
 * @since 1.0
 */
AMZ_API void amz_record_free(amz_record *record);

/**
 * Lists the moves from the start to a node.
 *
 * @param record The record.
 * @param node The node.
 * @param[out] moves The moves, oldest first.
 * @param capacity The number of moves that `moves` can hold.
 * @return The full number of moves.
 * @since 1.0
 */
AMZ_API size_t amz_record_moves(const amz_record *record, amz_node node, amz_move *moves,
                                size_t capacity);

/**
 * Gets the last node of the main line.
 *
 * @param record The record.
 * @return The node, which is the root if there are no moves.
 * @since 1.0
 */
AMZ_API amz_node amz_record_end(const amz_record *record);

/**
 * Creates the game at a node, with the moves that led there as its history.
 *
 * @param record The record.
 * @param node The node.
 * @return The game, to be freed with amz_game_free(), or NULL if memory runs out.
 * @since 1.0
 */
AMZ_API amz_game *amz_record_game(const amz_record *record, amz_node node);

/**
 * Gets the value of a tag.
 *
 * @param record The record.
 * @param name The tag's name. Tags have PGN's names, whatever format they were read from.
 * @return The value, or NULL if there is no such tag or `name` is NULL.
 * @since 1.0
 */
AMZ_API const char *amz_record_tag(const amz_record *record, const char *name);

/**
 * Sets or removes a tag.
 *
 * `Result` is one of `1-0`, `0-1`, `1/2-1/2` and `*`, and cannot be removed. `Variant`, `SetUp` and
 * `FEN` describe the start, and cannot be changed.
 *
 * @param record The record.
 * @param name The tag's name: up to 255 letters, digits and `_`.
 * @param value UTF-8 text, or NULL to remove the tag.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_ARGUMENT for a name or value that is not allowed; ::AMZ_ERROR_LIMIT
 *     for too many tags or a value over 1 MiB; ::AMZ_ERROR_MEMORY.
 * @since 1.0
 */
AMZ_API amz_status amz_record_set_tag(amz_record *record, const char *name, const char *value,
                                      amz_error *error);

/**
 * Gets the name of a tag by its index.
 *
 * @param record The record.
 * @param index The tag's index, from 0.
 * @return The name, or NULL if `index` is past the last tag.
 * @since 1.0
 */
AMZ_API const char *amz_record_tag_name(const amz_record *record, size_t index);

/**
 * Gets the result that the `Result` tag states.
 *
 * @param record The record.
 * @return The result, or ::AMZ_ONGOING if it is unknown.
 * @since 1.0
 */
AMZ_API amz_result amz_record_result(const amz_record *record);

/**
 * Gets the name of a record's variant.
 *
 * @param record The record.
 * @return The name.
 * @since 1.0
 */
AMZ_API const char *amz_record_variant(const amz_record *record);

/**
 * Tests whether the reader guessed the variant from the moves, because the file did not give it.
 *
 * @param record The record.
 * @return 1 if the variant was guessed, or 0 if not.
 * @since 1.0
 */
AMZ_API int amz_record_variant_guessed(const amz_record *record);

/**
 * Gets the next node of a node's line.
 *
 * @param record The record.
 * @param node The node.
 * @return The first child, or ::AMZ_NODE_NONE at the end of the line.
 * @since 1.0
 */
AMZ_API amz_node amz_record_child(const amz_record *record, amz_node node);

/**
 * Gets the next variation that could be played instead of a node.
 *
 * @param record The record.
 * @param node The node.
 * @return The variation's first node, or ::AMZ_NODE_NONE if there is none.
 * @since 1.0
 */
AMZ_API amz_node amz_record_sibling(const amz_record *record, amz_node node);

/**
 * Gets the node before a node.
 *
 * @param record The record.
 * @param node The node.
 * @return The parent, or ::AMZ_NODE_NONE for the root.
 * @since 1.0
 */
AMZ_API amz_node amz_record_parent(const amz_record *record, amz_node node);

/**
 * Gets the move or pass that led to a node.
 *
 * @param record The record.
 * @param node The node.
 * @return The move, or ::AMZ_MOVE_NONE for the root.
 * @since 1.0
 */
AMZ_API amz_move amz_record_move(const amz_record *record, amz_node node);

/**
 * Takes a game from one node to another, by undoing and playing moves.
 *
 * It costs as many steps as the nodes are apart, so a walk over a whole tree with one game is fast,
 * where amz_record_game() at each node replays the line.
 *
 * @param record The record.
 * @param game A game that stands at `from`, as from amz_record_game() or an earlier call.
 * @param from The node that the game stands at.
 * @param to The node to take it to.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_ARGUMENT for a game that is seen not to stand at `from`;
 *     ::AMZ_ERROR_MEMORY.
 * @since 1.1
 */
AMZ_API amz_status amz_record_seek(const amz_record *record, amz_game *game, amz_node from,
                                   amz_node to, amz_error *error);

/**
 * Finds the child of a node that a move leads to.
 *
 * @param record The record.
 * @param node The node at which the move is played.
 * @param move The move, or ::AMZ_MOVE_PASS.
 * @return The first such child, or ::AMZ_NODE_NONE if there is none.
 * @since 1.1
 */
AMZ_API amz_node amz_record_find(const amz_record *record, amz_node node, amz_move move);

/**
 * Adds a move or pass after a node.
 *
 * If the node ends its line, the move continues the line. Otherwise it becomes the last variation,
 * even if the same move is there already. The `Result` tag does not change: set it with
 * amz_record_set_tag() and amz_result_text().
 *
 * @param record The record.
 * @param node The node at which the move is played.
 * @param move The move, or ::AMZ_MOVE_PASS.
 * @param[out] error ::AMZ_ERROR_ILLEGAL_MOVE with the reason, also for a pass in check;
 *     ::AMZ_ERROR_MALFORMED_MOVE; ::AMZ_ERROR_MEMORY.
 * @return The new node, or ::AMZ_NODE_NONE on failure.
 * @since 1.0
 */
AMZ_API amz_node amz_record_add(amz_record *record, amz_node node, amz_move move, amz_error *error);

/**
 * Follows a line of moves from a node, and adds those that are not there yet.
 *
 * With one move, this finds or adds a child. Each move is added as by amz_record_add(). If any is
 * not legal, none is added.
 *
 * @param record The record.
 * @param node The node at which the first move is played.
 * @param moves The moves, which may include ::AMZ_MOVE_PASS. May be NULL if `count` is 0.
 * @param count The number of moves.
 * @param[out] error As for amz_record_add(), with the index of the move at fault, plus 1, in
 *     amz_error::record.
 * @return The line's last node, or ::AMZ_NODE_NONE on failure.
 * @since 1.1
 */
AMZ_API amz_node amz_record_add_line(amz_record *record, amz_node node, const amz_move *moves,
                                     size_t count, amz_error *error);

/**
 * Removes a node and all the nodes that follow it.
 *
 * If that changes the main line, and the `Result` tag was the result on the board at its end, the
 * tag becomes the result on the board at the new end. So taking back a mate gives `*`. Any other
 * result, such as by resignation, stays.
 *
 * @param record The record.
 * @param node The node.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for the root, an unknown node or a NULL record.
 * @since 1.0
 */
AMZ_API amz_status amz_record_remove(amz_record *record, amz_node node);

/**
 * Makes the line that leads to a node the main line.
 *
 * The `Result` tag follows as in amz_record_remove().
 *
 * @param record The record.
 * @param node The node.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for an unknown node or a NULL record.
 * @since 1.0
 */
AMZ_API amz_status amz_record_promote(amz_record *record, amz_node node);

/**
 * Copies a record. Each node has the same number in the copy.
 *
 * @param record The record.
 * @return The copy, to be freed with amz_record_free(), or NULL if memory runs out.
 * @since 1.0
 */
AMZ_API amz_record *amz_record_clone(const amz_record *record);

/**
 * Gets a node's comment.
 *
 * @param record The record.
 * @param node The node.
 * @param which The comment before the move, or the one after it.
 * @return The comment, or "" if there is none.
 * @since 1.0
 */
AMZ_API const char *amz_record_comment(const amz_record *record, amz_node node, amz_comment which);

/**
 * Sets or removes a node's comment.
 *
 * @param record The record.
 * @param node The node.
 * @param which The comment before the move, or the one after it.
 * @param text UTF-8 text, or NULL to remove the comment. White space at its ends is dropped.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_ARGUMENT for a comment before the root or text that is not UTF-8;
 *     ::AMZ_ERROR_LIMIT for text over 1 MiB; ::AMZ_ERROR_MEMORY.
 * @since 1.0
 */
AMZ_API amz_status amz_record_set_comment(amz_record *record, amz_node node, amz_comment which,
                                          const char *text, amz_error *error);

/**
 * Lists a node's annotation marks.
 *
 * Marks are numbered as in PGN: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
 *
 * @param record The record.
 * @param node The node.
 * @param[out] marks The marks.
 * @param capacity The number of marks that `marks` can hold. ::AMZ_MAX_MARKS is always enough.
 * @return The full number of marks.
 * @since 1.0
 */
AMZ_API size_t amz_record_marks(const amz_record *record, amz_node node, uint8_t *marks,
                                size_t capacity);

/**
 * Replaces a node's annotation marks.
 *
 * @param record The record.
 * @param node The node.
 * @param marks The marks, numbered as in PGN. One that is given twice counts once. May be NULL if
 *     `count` is 0.
 * @param count The number of marks.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_LIMIT if `count` is above ::AMZ_MAX_MARKS; ::AMZ_ERROR_MEMORY.
 * @since 1.0
 */
AMZ_API amz_status amz_record_set_marks(amz_record *record, amz_node node, const uint8_t *marks,
                                        size_t count, amz_error *error);

/**
 * Gets the time that the mover had left after a node's move.
 *
 * It is that of `[%clk 0:01:00]` in the node's comment, or else of SGF's `WL` or `BL`.
 *
 * @param record The record.
 * @param node The node.
 * @return The seconds, or NaN if there is no clock.
 * @since 1.1
 */
AMZ_API double amz_record_clock(const amz_record *record, amz_node node);

/**
 * Sets or removes a node's clock, as a command in its comment. The comment's other text stays.
 *
 * @param record The record.
 * @param node The node.
 * @param seconds From 0 to under 999,999,999, kept to a thousandth; NaN removes the clock.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or a failure of setting a command.
 * @since 1.1
 */
AMZ_API amz_status amz_record_set_clock(amz_record *record, amz_node node, double seconds,
                                        amz_error *error);

/**
 * Gets the evaluation of a node's position, for White.
 *
 * It is that of `[%eval 0.35]` or `[%eval #-3]` in the node's comment, or else of SGF's `V`. In
 * chess it counts pawns, but a whole number with a depth, as in ChessBase's `[%eval 35,19]`, is in
 * hundredths. `[%eval -M3]` is a mate too. `[%eval #0]` says that the side to move is mated.
 *
 * @param record The record.
 * @param node The node.
 * @param[out] mate The moves to a mate, or 0 if the evaluation is not one. May be NULL.
 * @return The evaluation, which is infinite for a mate, and negative if it favours Black; or NaN if
 *     there is none.
 * @since 1.1
 */
AMZ_API double amz_record_evaluation(const amz_record *record, amz_node node, unsigned *mate);

/**
 * Sets or removes a node's evaluation, as a command in its comment.
 *
 * @param record The record.
 * @param node The node.
 * @param evaluation For White, kept to a hundredth; `INFINITY` or `-INFINITY` for a mate; NaN
 *     removes the evaluation.
 * @param mate The moves to the mate, or 0 if it is not one.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or a failure of setting a command.
 * @since 1.1
 */
AMZ_API amz_status amz_record_set_evaluation(amz_record *record, amz_node node, double evaluation,
                                             unsigned mate, amz_error *error);

/**
 * Lists the arrows that an annotator has drawn at a node.
 *
 * Each is packed by amz_move_pack() from its tail, its head and an ::amz_arrow_color. One whose
 * tail is its head rings that square. The rings, from `[%csl Re4]` in the comment, come first, and
 * then those of `[%cal Ge2e4]`.
 *
 * @param record The record.
 * @param node The node.
 * @param[out] arrows The arrows.
 * @param capacity The number of arrows that there is room for.
 * @return The full number of arrows.
 * @since 1.1
 */
AMZ_API size_t amz_record_arrows(const amz_record *record, amz_node node, uint32_t *arrows,
                                 size_t capacity);

/**
 * Replaces a node's arrows, as commands in its comment.
 *
 * @param record The record.
 * @param node The node.
 * @param arrows The arrows, packed as amz_record_arrows() gives them. May be NULL if `count` is 0.
 * @param count The number of arrows.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or a failure of setting a command.
 * @since 1.1
 */
AMZ_API amz_status amz_record_set_arrows(amz_record *record, amz_node node, const uint32_t *arrows,
                                         size_t count, amz_error *error);

/** @} */

#endif
