/* SPDX-License-Identifier: MIT */
/**
 * @file
 * The engine's review of a whole game.
 */
#ifndef AMZ_REVIEW_H
#define AMZ_REVIEW_H

#include <amazons/engine.h>
#include <amazons/record.h>

/**
 * @defgroup review Reviews
 * A review evaluates each move of a game's main line, and marks those that lose much.
 *
 * A *turn* is a move or pass of the main line. Turns count from 1, and 0 stands for the start.
 *
 * @snippet review_game.c review
 * @{
 */

/** The review of one game. @since 1.1 */
typedef struct amz_review amz_review;

/** A review's judgement of a move. The numbers are those of amz_record_marks(). @since 1.1 */
typedef enum amz_judgement {
    AMZ_JUDGEMENT_NONE = 0,       /**< It loses little or nothing. */
    AMZ_JUDGEMENT_INACCURACY = 6, /**< `?!` */
    AMZ_JUDGEMENT_MISTAKE = 2,    /**< `?` */
    AMZ_JUDGEMENT_BLUNDER = 4     /**< `??` */
} amz_judgement;

/**
 * A function that is called before a review's first position, and after each one.
 *
 * It runs on the thread that called the review, and must not use the engine.
 *
 * @param context The pointer given to amz_engine_review().
 * @param done The number of positions that are finished.
 * @param total The number of positions in all.
 * @return 1 to continue, or 0 to stop the review.
 * @since 1.1
 */
typedef int (*amz_review_callback)(void *context, size_t done, size_t total);

/**
 * Reviews the main line of a record.
 *
 * The engine's settings hold, except that the review decides when its table is kept. With one
 * thread and no limit on time, the review is repeatable, and the same on every machine.
 *
 * @param engine The engine.
 * @param record The record, which is not changed.
 * @param limits The limits on time, nodes and depth **for each move**, on average. With
 *     NULL, or with none of the three set, the moves share a fixed number of nodes, which takes
 *     about ten seconds. A clock is ignored.
 * @param progress The callback, or NULL for none.
 * @param context A pointer that is passed to `progress`.
 * @param[out] error ::AMZ_ERROR_STOPPED after amz_limits_stop(), or if `progress` returns 0;
 *     ::AMZ_ERROR_LIMIT if a comment grows too long; ::AMZ_ERROR_MEMORY.
 * @return The review, to be freed with amz_review_free(), or NULL on failure.
 * @since 1.1
 */
AMZ_API amz_review *amz_engine_review(amz_engine *engine, const amz_record *record,
                                      amz_limits *limits, amz_review_callback progress,
                                      void *context, amz_error *error);

/**
 * Frees a review and its record.
 *
 * @param review The review. May be NULL.
 * @since 1.1
 */
AMZ_API void amz_review_free(amz_review *review);

/**
 * Gets the annotated copy of the record.
 *
 * Each turn has its evaluation, in the place of any that it had. A move with a judgement has that
 * mark, or else a comment if it has one of the marks 1 to 6 already, and a better line as a
 * variation. In Amazons, a comment tells where the winner is proved.
 * What an earlier review wrote is replaced, and all else is kept.
 *
 * @param review The review.
 * @return The record, which belongs to the review, or NULL if `review` is NULL.
 * @since 1.1
 */
AMZ_API const amz_record *amz_review_record(const amz_review *review);

/**
 * Gets White's chance of winning after a turn.
 *
 * @param review The review.
 * @param turn The turn, or 0 for the start.
 * @return The chance from 0 to 1, where a draw counts a half; NaN if there is no such turn or
 *     `review` is NULL.
 * @since 1.1
 */
AMZ_API double amz_review_chance(const amz_review *review, size_t turn);

/**
 * Gets how much a move loses: the fall of the mover's chance from the turn before to this one.
 *
 * @param review The review.
 * @param turn The turn.
 * @return The loss from 0 to 1. It is NaN for what is not judged: a pass, a move made when the game
 *     was over by the rules, a turn that does not exist, or a NULL review.
 * @since 1.1
 */
AMZ_API double amz_review_loss(const amz_review *review, size_t turn);

/**
 * Gets the judgement of a move, which follows from its loss. The record's own marks play no part.
 *
 * @param review The review.
 * @param turn The turn.
 * @return The judgement, which is ::AMZ_JUDGEMENT_NONE for what is not judged.
 * @since 1.1
 */
AMZ_API amz_judgement amz_review_judgement(const amz_review *review, size_t turn);

/**
 * Writes a summary for people: a line for White, one for Black, and one for any proved verdict.
 *
 * @param review The review.
 * @param[out] text The lines, or "" on failure.
 * @param size The size of `text` in bytes.
 * @return The length of the full text, or 0 if `review` is NULL.
 * @since 1.1
 */
AMZ_API size_t amz_review_summary(const amz_review *review, char *text, size_t size);

/**
 * Draws the chances along the game, with the judgements, as an SVG document.
 *
 * @param review The review.
 * @param[out] text The document, or "" on failure.
 * @param size The size of `text` in bytes.
 * @return The length of the full text, or 0 if `review` is NULL.
 * @since 1.1
 */
AMZ_API size_t amz_review_svg(const amz_review *review, char *text, size_t size);

/** @} */

#endif
