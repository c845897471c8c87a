/* SPDX-License-Identifier: MIT */
/**
 * @file
 * The values of combinatorial game theory, and those of Amazons positions.
 */
#ifndef AMZ_VALUE_H
#define AMZ_VALUE_H

#include <amazons/board.h>
#include <amazons/limits.h>

/**
 * @defgroup value Game values
 * Canonical forms, sums, temperatures and thermographs. White is Left, and Black is Right.
 *
 * A value is a number that stands for a canonical form in an ::amz_values. Two values of one handle
 * are equal as games exactly when they are the same number. A call that fails may have added forms
 * to the handle, but every value stays as it was.
 *
 * The calls that take an ::amz_error have these failures in common:
 * - ::AMZ_ERROR_STOPPED if the ::amz_limits run out, or with ::AMZ_REASON_MEMORY_LIMIT if the
 *   handle is full;
 * - ::AMZ_ERROR_VALUE if a result is past ::AMZ_MAX_VALUE_NUMBER, ::AMZ_MAX_VALUE_DENOMINATOR or
 *   ::AMZ_MAX_VALUE_DEPTH;
 * - ::AMZ_ERROR_ARGUMENT for a NULL handle, or a number that is no value of it; ::AMZ_ERROR_MEMORY.
 *
 * @snippet values.c value
 * @{
 */

/** The forms that have been made so far, and what is known of them. @since 1.2 */
typedef struct amz_values amz_values;

/** A value, which lasts as long as its ::amz_values. @since 1.2 */
typedef uint32_t amz_value;

/** No value. @since 1.2 */
#define AMZ_VALUE_NONE 0

/** The value 0, in every handle. @since 1.2 */
#define AMZ_VALUE_ZERO 1

/** The greatest size of a number in a value. @since 1.2 */
#define AMZ_MAX_VALUE_NUMBER 1000000

/** The greatest denominator in a value, which is 2 to the 30th. @since 1.2 */
#define AMZ_MAX_VALUE_DENOMINATOR 1073741824

/** The most moves that a value may last until it is a number, and a text's nesting. @since 1.2 */
#define AMZ_MAX_VALUE_DEPTH 255

/** The length in bytes after which amz_value_format() cuts a value's text. @since 1.2 */
#define AMZ_MAX_VALUE_TEXT 100000

/** Who wins a game with best play. @since 1.2 */
typedef enum amz_outcome {
    AMZ_OUTCOME_PREVIOUS = 0, /**< Whoever moves second: the game is 0. */
    AMZ_OUTCOME_LEFT = 1,     /**< Left, whoever begins: it is greater than 0. */
    AMZ_OUTCOME_RIGHT = 2,    /**< Right, whoever begins: it is less than 0. */
    AMZ_OUTCOME_NEXT = 3      /**< Whoever moves first: it is confused with 0. */
} amz_outcome;

/** The numbers that describe a value. @since 1.2 */
typedef enum amz_measure {
    AMZ_MEASURE_MEAN = 0,        /**< What it is worth on average, in moves for Left. */
    AMZ_MEASURE_TEMPERATURE = 1, /**< The gain of moving first. It is -1 for an integer. */
    AMZ_MEASURE_LEFT_STOP = 2,   /**< The number that best play reaches if Left begins. */
    AMZ_MEASURE_RIGHT_STOP = 3   /**< The same if Right begins. */
} amz_measure;

/** The ways to write a value. amz_value_parse() reads both. @since 1.2 */
typedef enum amz_value_style {
    /** As CGSuite prints it, such as `{3||-1*|-2}`. A long text is cut, and ends by saying so. */
    AMZ_VALUE_STYLE_USUAL = 0,
    /**
     * Each inner form once, under a name, such as `g1:={-1*|-2};{3|g1}`. This is never cut, and is
     * the way to store a value: every later release reads it.
     */
    AMZ_VALUE_STYLE_NAMED = 1
} amz_value_style;

/**
 * Creates a handle for values.
 *
 * @param memory The most bytes that it may take, from 1 MiB, or 0 for 512 MiB. It uses them only as
 *     it fills.
 * @param[out] error ::AMZ_ERROR_ARGUMENT or ::AMZ_ERROR_MEMORY.
 * @return The handle, to be freed with amz_values_free(), or NULL on failure.
 * @since 1.2
 */
AMZ_API amz_values *amz_values_new(size_t memory, amz_error *error);

/**
 * Computes the value of a position of Amazons, whoever is to move.
 *
 * The handle remembers every room that it has met, with its shifts, mirror images and colours.
 *
 * @param game A game of Amazons. For one region, see amz_game_region().
 * @param values The handle.
 * @param limits The limits on time and nodes, or NULL for none. Their memory is for filling the
 *     rooms that one side has to itself.
 * @param[out] error ::AMZ_ERROR_VARIANT for chess, or a common failure.
 * @return The value, or ::AMZ_VALUE_NONE on failure.
 * @since 1.2
 */
AMZ_API amz_value amz_game_value(const amz_game *game, amz_values *values, amz_limits *limits,
                                 amz_error *error);

/**
 * Reads a value, and puts it in canonical form.
 *
 * It takes CGSuite's spelling: `-3/4`, `*`, `*2`, `^`, `v3*`, `+-1`, `{2,{3|1}||0|-1}`, and sums
 * and differences of these.
 *
 * @param values The handle.
 * @param text The text.
 * @param limits The limits, or NULL for none.
 * @param[out] error ::AMZ_ERROR_VALUE, with its column, for a text that is no value; or a common
 *     failure.
 * @return The value, or ::AMZ_VALUE_NONE on failure.
 * @since 1.2
 */
AMZ_API amz_value amz_value_parse(amz_values *values, const char *text, amz_limits *limits,
                                  amz_error *error);

/**
 * Writes a value's canonical form. Equal values have the same text, in any handle.
 *
 * @param values The handle.
 * @param value The value.
 * @param style The ::amz_value_style.
 * @param[out] text The buffer. May be NULL.
 * @param size Its size.
 * @return The length of the text, or 0 for a bad argument.
 * @since 1.2
 */
AMZ_API size_t amz_value_format(amz_values *values, amz_value value, amz_value_style style,
                                char *text, size_t size);

/**
 * Adds two values.
 *
 * @param values The handle.
 * @param first One value.
 * @param second The other.
 * @param limits The limits, or NULL for none.
 * @param[out] error The details of a failure.
 * @return The sum, or ::AMZ_VALUE_NONE on failure.
 * @since 1.2
 */
AMZ_API amz_value amz_value_add(amz_values *values, amz_value first, amz_value second,
                                amz_limits *limits, amz_error *error);

/**
 * Gets the value in which Left and Right have changed places.
 *
 * @param values The handle.
 * @param value The value.
 * @return Its negative, or ::AMZ_VALUE_NONE for a bad argument.
 * @since 1.2
 */
AMZ_API amz_value amz_value_negate(const amz_values *values, amz_value value);

/**
 * Compares two values, by the outcome of the first less the second.
 *
 * @param values The handle.
 * @param first One value.
 * @param second The other. With ::AMZ_VALUE_ZERO, it is the first's own outcome.
 * @param limits The limits, or NULL for none.
 * @param[out] outcome The outcome.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or the failure's status.
 * @since 1.2
 */
AMZ_API amz_status amz_value_compare(amz_values *values, amz_value first, amz_value second,
                                     amz_limits *limits, amz_outcome *outcome, amz_error *error);

/**
 * Gets one of a side's options in the canonical form, in the order of its text.
 *
 * @param values The handle.
 * @param value The value.
 * @param side ::AMZ_WHITE for Left, or ::AMZ_BLACK for Right.
 * @param index The option's index, from 0.
 * @param[out] error The details of a failure.
 * @return The option, or ::AMZ_VALUE_NONE: with no error if there is none at that index.
 * @since 1.2
 */
AMZ_API amz_value amz_value_option(amz_values *values, amz_value value, amz_side side, size_t index,
                                   amz_error *error);

/**
 * Computes a value's mean, its temperature or a stop.
 *
 * @param values The handle.
 * @param value The value.
 * @param measure The ::amz_measure.
 * @param[out] number The number, which is exact.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or the failure's status.
 * @since 1.2
 */
AMZ_API amz_status amz_value_measure(amz_values *values, amz_value value, amz_measure measure,
                                     double *number, amz_error *error);

/**
 * Lists the corners of one wall of a value's thermograph.
 *
 * The first is at the temperature -1. Above the last, the wall goes straight up.
 *
 * @param values The handle.
 * @param value The value.
 * @param side ::AMZ_WHITE for the left wall, or ::AMZ_BLACK for the right.
 * @param[out] numbers Two for each corner: its value, and its temperature. May be NULL.
 * @param capacity The room in `numbers`.
 * @param[out] error The details of a failure.
 * @return How many numbers there are, or 0 on failure.
 * @since 1.2
 */
AMZ_API size_t amz_value_wall(amz_values *values, amz_value value, amz_side side, double *numbers,
                              size_t capacity, amz_error *error);

/**
 * Draws a value's thermograph as SVG. As is usual, values grow to the left.
 *
 * @param values The handle.
 * @param value The value.
 * @param[out] svg The buffer. May be NULL.
 * @param size Its size.
 * @param[out] error The details of a failure.
 * @return The length of the text, or 0 on failure.
 * @since 1.2
 */
AMZ_API size_t amz_value_svg(amz_values *values, amz_value value, char *svg, size_t size,
                             amz_error *error);

/**
 * Frees a handle and all its values.
 *
 * @param values The handle. May be NULL.
 * @since 1.2
 */
AMZ_API void amz_values_free(amz_values *values);

/** @} */

#endif
