/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Reading and writing records.
 */
#ifndef AMZ_FILES_H
#define AMZ_FILES_H

#include <amazons/notation.h>
#include <amazons/record.h>

/**
 * @defgroup files Files of records
 * Reading and writing files of games.
 *
 * A reader returns the games of a file one by one, with every move checked, in memory that does not
 * grow with the file. It detects the format and each game's variant. A game is read as written, or
 * read with warnings that say what was repaired, guessed or left out, or refused with an error.
 *
 * The *failures of writing* are ::AMZ_ERROR_VARIANT if the format cannot hold the game,
 * ::AMZ_ERROR_LIMIT if the text would be past a limit of the reader, and ::AMZ_ERROR_MEMORY.
 *
 * @snippet read.c files
 * @{
 */

/** A file format. @since 1.0 */
typedef enum amz_format {
    AMZ_FORMAT_AUTO = 0,         /**< Not known yet: the reader detects it. */
    AMZ_FORMAT_PGN = 1,          /**< PGN, for both games. */
    AMZ_FORMAT_SGF = 2,          /**< SGF with GM[18], for Amazons. */
    AMZ_FORMAT_LIST = 3,         /**< A plain list of moves, for both games. */
    AMZ_FORMAT_CCGC = 4,         /**< Chinese Computer Games Championship, for Amazons. */
    AMZ_FORMAT_LITTLE_GOLEM = 5, /**< Little Golem's export of Amazons games. Read only. */
    AMZ_FORMAT_BOTZONE = 6,      /**< Botzone's plain input, for 8x8 Amazons. Read only. */
    AMZ_FORMAT_EPD = 7           /**< Positions with their operations. Read only. Since 1.1. */
} amz_format;

/** The most warnings about one game. The last then says that there are more. @since 1.1 */
#define AMZ_MAX_WARNINGS 50

/** A reader of the games in a file, in memory or from a callback. @since 1.0 */
typedef struct amz_reader amz_reader;

/** A format to write records in, with its settings. @since 1.1 */
typedef struct amz_writer amz_writer;

/**
 * A function that supplies bytes to a reader.
 *
 * @param context The pointer given to amz_reader_new_callback().
 * @param[out] buffer The bytes.
 * @param size The size of `buffer` in bytes.
 * @param[out] count The number of bytes supplied, which is 0 only at the end of the input.
 * @return 1 on success, or 0 on failure.
 * @since 1.0
 */
typedef int (*amz_read_callback)(void *context, void *buffer, size_t size, size_t *count);

/**
 * A function that takes the output of amz_record_write().
 *
 * @param context The pointer given to amz_record_write().
 * @param bytes The bytes, all of which must be taken.
 * @param size The number of bytes.
 * @return 1 on success, or 0 on failure.
 * @since 1.0
 */
typedef int (*amz_write_callback)(void *context, const void *bytes, size_t size);

/**
 * Creates a reader of a file.
 *
 * @param path The file's path.
 * @param[out] error ::AMZ_ERROR_IO if the file cannot be read, ::AMZ_ERROR_ARGUMENT or
 *     ::AMZ_ERROR_MEMORY.
 * @return The reader, to be freed with amz_reader_free(), or NULL on failure.
 * @since 1.0
 */
AMZ_API amz_reader *amz_reader_new_path(const char *path, amz_error *error);

/**
 * Reads the next game.
 *
 * Ask amz_reader_warnings() whether the game was read just as written.
 *
 * After a bad game, call again to read the one that follows it. After ::AMZ_ERROR_IO or
 * ::AMZ_ERROR_MEMORY, every further call returns ::AMZ_END.
 *
 * @param reader The reader.
 * @param[out] record The record, to be freed with amz_record_free(), or NULL. A bad game gives a
 *     record of its tags and the moves before the fault, unless it has no start position that the
 *     library can play from.
 * @param[out] error The cause of a failure, with the game's number, the line and the column.
 * @return ::AMZ_OK; ::AMZ_END after the last game, which leaves `error` as it is; otherwise the
 *     status of the fault.
 * @since 1.0
 */
AMZ_API amz_status amz_reader_next(amz_reader *reader, amz_record **record, amz_error *error);

/**
 * Lists the warnings about the game that amz_reader_next() last read, whether good or bad.
 *
 * Each has the game's number, the line, the column and a message. Its status is ::AMZ_ERROR_RECORD,
 * and its reason is ::AMZ_REASON_REPAIRED, ::AMZ_REASON_GUESSED or ::AMZ_REASON_LEFT_OUT.
 *
 * @param reader The reader.
 * @param[out] warnings The warnings.
 * @param capacity The number of warnings that there is room for.
 * @return The full number of warnings, at most ::AMZ_MAX_WARNINGS; 0 if `reader` is NULL or strict.
 * @since 1.1
 */
AMZ_API size_t amz_reader_warnings(const amz_reader *reader, amz_error *warnings, size_t capacity);

/**
 * Frees a reader, and closes the file if it opened one. The records that it returned stay valid.
 *
 * @param reader The reader. May be NULL.
 * @since 1.0
 */
AMZ_API void amz_reader_free(amz_reader *reader);

/**
 * Writes a record through a callback.
 *
 * The text is UTF-8, except in CCGC, which is GBK. The texts of several records, one after another,
 * make a file. A list and CCGC hold only the main line: amz_writer_warnings() says what is lost.
 *
 * @param record The record.
 * @param format ::AMZ_FORMAT_PGN, ::AMZ_FORMAT_SGF, ::AMZ_FORMAT_LIST or ::AMZ_FORMAT_CCGC.
 * @param write The callback that takes the text.
 * @param context A pointer to pass to `write`.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_ARGUMENT for any other format; ::AMZ_ERROR_IO if the callback
 *     fails; or a failure of writing.
 * @since 1.0
 */
AMZ_API amz_status amz_record_write(const amz_record *record, amz_format format,
                                    amz_write_callback write, void *context, amz_error *error);

/**
 * Writes a record into a buffer. The text is the same as that of amz_record_write().
 *
 * @param record The record.
 * @param format ::AMZ_FORMAT_PGN, ::AMZ_FORMAT_SGF, ::AMZ_FORMAT_LIST or ::AMZ_FORMAT_CCGC.
 * @param[out] text The text.
 * @param size The size of `text` in bytes.
 * @param[out] error ::AMZ_ERROR_ARGUMENT for any other format, or a failure of writing.
 * @return The length of the full text, or 0 on failure.
 * @since 1.0
 */
AMZ_API size_t amz_record_format(const amz_record *record, amz_format format, char *text,
                                 size_t size, amz_error *error);

/**
 * Creates a reader of bytes in memory.
 *
 * @param bytes The input. It is not copied, and must last as long as the reader.
 * @param size The number of bytes.
 * @param[out] error ::AMZ_ERROR_ARGUMENT or ::AMZ_ERROR_MEMORY.
 * @return The reader, to be freed with amz_reader_free(), or NULL on failure.
 * @since 1.0
 */
AMZ_API amz_reader *amz_reader_new_memory(const void *bytes, size_t size, amz_error *error);

/**
 * Creates a reader of the bytes that a callback supplies.
 *
 * @param read The callback.
 * @param context A pointer that the reader keeps and passes to `read`.
 * @param[out] error ::AMZ_ERROR_ARGUMENT or ::AMZ_ERROR_MEMORY.
 * @return The reader, to be freed with amz_reader_free(), or NULL on failure.
 * @since 1.0
 */
AMZ_API amz_reader *amz_reader_new_callback(amz_read_callback read, void *context,
                                            amz_error *error);

/**
 * Sets the encoding of the input, in the place of what the file marks or declares.
 *
 * A file that does neither is otherwise read as UTF-8.
 *
 * @param reader A reader that has not read a game yet.
 * @param encoding A name that the system's converter knows, such as "UTF-8", "CP1251" or "GBK".
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for an unknown encoding or a reader that has begun.
 * @since 1.1
 */
AMZ_API amz_status amz_reader_set_encoding(amz_reader *reader, const char *encoding,
                                           amz_error *error);

/**
 * Sets the start position of the games that do not name their own, so that it is not guessed.
 *
 * With `variant` and `fen` both NULL, the reader guesses again.
 *
 * @param reader The reader.
 * @param variant A name from amz_variant_name(), or NULL to detect the variant from the FEN.
 * @param fen The start position, in any form that amz_game_new() takes, or NULL for the variant's
 *     own.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_VARIANT for an unknown variant; ::AMZ_ERROR_POSITION for a bad FEN.
 * @since 1.0
 */
AMZ_API amz_status amz_reader_set_start(amz_reader *reader, const char *variant, const char *fen,
                                        amz_error *error);

/**
 * Sets whether warnings are errors. At first they are not.
 *
 * A strict reader returns a game's first warning from amz_reader_next(), as ::AMZ_ERROR_RECORD. The
 * record that comes with it is the one that the reader would otherwise have given.
 *
 * @param reader The reader.
 * @param strict 1 to make warnings errors, or 0.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for a NULL reader.
 * @since 1.1
 */
AMZ_API amz_status amz_reader_set_strict(amz_reader *reader, int strict);

/**
 * Sets the format of the input that is still to be read.
 *
 * @param reader The reader.
 * @param format The format, or ::AMZ_FORMAT_AUTO to detect it.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for a NULL reader or an unknown format.
 * @since 1.0
 */
AMZ_API amz_status amz_reader_set_format(amz_reader *reader, amz_format format);

/**
 * Gets the format that was set or detected.
 *
 * @param reader The reader.
 * @return The format, or ::AMZ_FORMAT_AUTO if it is not known yet or `reader` is NULL.
 * @since 1.0
 */
AMZ_API amz_format amz_reader_format(const amz_reader *reader);

/**
 * Creates a writer, for settings that amz_record_write() does not have.
 *
 * @param format ::AMZ_FORMAT_PGN, ::AMZ_FORMAT_SGF, ::AMZ_FORMAT_LIST or ::AMZ_FORMAT_CCGC.
 * @param[out] error ::AMZ_ERROR_ARGUMENT for any other format, or ::AMZ_ERROR_MEMORY.
 * @return The writer, to be freed with amz_writer_free(), or NULL on failure.
 * @since 1.1
 */
AMZ_API amz_writer *amz_writer_new(amz_format format, amz_error *error);

/**
 * Writes a record through a callback, in the writer's format and with its settings.
 *
 * @param writer The writer.
 * @param record The record.
 * @param write The callback that takes the text.
 * @param context A pointer to pass to `write`.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_IO if the callback fails; or a failure of writing.
 * @since 1.1
 */
AMZ_API amz_status amz_writer_write(const amz_writer *writer, const amz_record *record,
                                    amz_write_callback write, void *context, amz_error *error);

/**
 * Lists what the writer's format would leave out of a record, such as variations in a list.
 *
 * There is one warning for each kind of thing. Its status is ::AMZ_ERROR_RECORD, its reason is
 * ::AMZ_REASON_LEFT_OUT, and it has no line.
 *
 * @param writer The writer.
 * @param record The record.
 * @param[out] warnings The warnings.
 * @param capacity The number of warnings that there is room for.
 * @return The full number of warnings, at most ::AMZ_MAX_WARNINGS; 0 if either handle is NULL.
 * @since 1.2
 */
AMZ_API size_t amz_writer_warnings(const amz_writer *writer, const amz_record *record,
                                   amz_error *warnings, size_t capacity);

/**
 * Frees a writer.
 *
 * @param writer The writer. May be NULL.
 * @since 1.1
 */
AMZ_API void amz_writer_free(amz_writer *writer);

/**
 * Sets the notation of the moves in PGN and in lists. At first it is ::AMZ_NOTATION_STANDARD.
 *
 * Fairy-Stockfish's GUIs read Amazons only in ::AMZ_NOTATION_SAN.
 *
 * @param writer The writer.
 * @param notation The notation.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for a NULL writer or an unknown notation.
 * @since 1.1
 */
AMZ_API amz_status amz_writer_set_notation(amz_writer *writer, amz_notation notation);

/**
 * Sets whether PGN is written in its export format. At first it is not.
 *
 * The export format has the whole Seven Tag Roster, with `?` for what is unknown, a date such as
 * `2026.01.02`, and the other tags in ASCII order. Other formats take no notice.
 *
 * @param writer The writer.
 * @param export_format 1 for the export format, or 0 for just the record's own tags.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for a NULL writer.
 * @since 1.1
 */
AMZ_API amz_status amz_writer_set_export(amz_writer *writer, int export_format);

/** @} */

#endif
