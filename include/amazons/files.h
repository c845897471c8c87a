/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Reading and writing records.
 */
#ifndef AMAZONS_FILES_H
#define AMAZONS_FILES_H

#include <amazons/record.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup files Files of records
 * A reader hands out the games of a file one by one, with every move checked, in memory that does
 * not grow with the file. It works out the encoding, the format and each game's variant.
 * @{
 */

/** A file format. */
typedef enum amz_format {
    AMZ_FORMAT_AUTO = 0,         /**< Not known yet: the reader is to detect it. */
    AMZ_FORMAT_PGN = 1,          /**< PGN, for both games. */
    AMZ_FORMAT_SGF = 2,          /**< SGF with GM[18], for Amazons. */
    AMZ_FORMAT_LIST = 3,         /**< A plain list of moves, for both games. */
    AMZ_FORMAT_CCGC = 4,         /**< The Chinese Computer Games Championship's, for Amazons. */
    AMZ_FORMAT_LITTLE_GOLEM = 5, /**< Little Golem's export of Amazons games. Read only. */
    AMZ_FORMAT_BOTZONE = 6       /**< Botzone's plain input, for 8x8 Amazons. Read only. */
} amz_format;

/** A source of records. */
typedef struct amz_reader amz_reader;

/**
 * Supplies bytes to a reader.
 * @param context What amz_reader_new_callback() was given.
 * @param buffer Gets the bytes.
 * @param size The room in the buffer.
 * @param count Gets the number of bytes supplied, which is 0 only at the end.
 * @return 1 on success, 0 on failure.
 */
typedef int (*amz_read_callback)(void *context, void *buffer, size_t size, size_t *count);

/** Takes all `size` bytes from a writer. Returns 1 on success and 0 on failure. */
typedef int (*amz_write_callback)(void *context, const void *bytes, size_t size);

/** Opens a file. Returns a reader, to be freed, or NULL with ::AMZ_ERROR_IO or another cause. */
AMZ_API amz_reader *amz_reader_new_path(const char *path, amz_error *error);

/** Reads bytes that must last as long as the reader does. Returns it, to be freed, or NULL. */
AMZ_API amz_reader *amz_reader_new_memory(const void *bytes, size_t size, amz_error *error);

/** Reads what a callback supplies, and keeps `context` for it. Returns a reader, to be freed, or
 * NULL. */
AMZ_API amz_reader *amz_reader_new_callback(amz_read_callback read, void *context,
                                            amz_error *error);

/** Frees a reader, and closes the file that it opened. Its records live on. NULL is allowed. */
AMZ_API void amz_reader_free(amz_reader *reader);

/** Sets the format of what is still to be read. Returns ::AMZ_ERROR_ARGUMENT for a bad value. */
AMZ_API amz_status amz_reader_set_format(amz_reader *reader, amz_format format);

/** Returns the format that was set or detected; ::AMZ_FORMAT_AUTO until then, and for NULL. */
AMZ_API amz_format amz_reader_format(const amz_reader *reader);

/**
 * Gives the start of the games that do not name their own, so that it is not guessed. The arguments
 * and errors are those of amz_game_new(), but with both NULL the reader guesses again.
 */
AMZ_API amz_status amz_reader_set_start(amz_reader *reader, const char *variant, const char *fen,
                                        amz_error *error);

/**
 * Reads the next game. A bad game costs only itself: call again for the one after it.
 * @param reader The reader.
 * @param record Gets a record, to be freed, or NULL. A bad game gives its tags and the moves before
 *     the fault, unless it has no start that the library can play from.
 * @param error Gets the game's number, the line, the column and the cause.
 * @return ::AMZ_OK; ::AMZ_END after the last game; or the status of the fault. ::AMZ_END is
 *     all that follows ::AMZ_ERROR_IO and ::AMZ_ERROR_MEMORY.
 */
AMZ_API amz_status amz_reader_next(amz_reader *reader, amz_record **record, amz_error *error);

/**
 * Writes a record through a callback, as UTF-8, or as GBK in CCGC. The texts of several records,
 * one after another, make a file. A list and CCGC hold only the main line, and few tags or none.
 * @return ::AMZ_ERROR_VARIANT if the format cannot hold this game; ::AMZ_ERROR_ARGUMENT for NULL or
 *     a format that is only read; ::AMZ_ERROR_IO if the callback fails; ::AMZ_ERROR_MEMORY.
 */
AMZ_API amz_status amz_record_write(const amz_record *record, amz_format format,
                                    amz_write_callback write, void *context, amz_error *error);

/** Writes a record into a buffer, as amz_record_write() does. Returns its length; 0 on failure. */
AMZ_API size_t amz_record_format(const amz_record *record, amz_format format, char *text,
                                 size_t size, amz_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
