/* SPDX-License-Identifier: MIT */
/* Writing a record in the format that the caller asks for. */
#include "formats/list/list.h"
#include "formats/pgn/pgn.h"
#include "formats/sgf/sgf.h"

#include <stdlib.h>

struct amz_writer {
    amz_format format;
    amz_notation notation;
    bool export_format;
};

static amz_status check_written_format(amz_format format, amz_error *error)
{
    if (format >= AMZ_FORMAT_PGN && format <= AMZ_FORMAT_CCGC)
        return AMZ_OK;
    return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                     "records are written as PGN, SGF, CCGC or a list");
}

amz_writer *amz_writer_new(amz_format format, amz_error *error)
{
    if (check_written_format(format, error) != AMZ_OK)
        return NULL;
    amz_writer *writer = (amz_writer *)calloc(1, sizeof *writer);
    if (writer)
        writer->format = format;
    else
        amzi_fail_memory(error);
    return writer;
}

void amz_writer_free(amz_writer *writer)
{
    free(writer);
}

amz_status amz_writer_set_notation(amz_writer *writer, amz_notation notation)
{
    if (!writer || (unsigned)notation > AMZ_NOTATION_BOTZONE)
        return AMZ_ERROR_ARGUMENT;
    writer->notation = notation;
    return AMZ_OK;
}

amz_status amz_writer_set_export(amz_writer *writer, int export_format)
{
    if (!writer)
        return AMZ_ERROR_ARGUMENT;
    writer->export_format = export_format != 0;
    return AMZ_OK;
}

/* A text can be past one of the reader's limits only if its record is unusually large. */
static bool is_near_a_limit(const amz_record *record, const amzi_buffer *text)
{
    return text->length > AMZI_MAX_TEXT_BYTES || record->node_count >= AMZI_MAX_DEPTH ||
           record->tags.count > AMZI_MAX_TAGS / 2;
}

static amz_status check_it_reads_back(const amzi_buffer *text, amz_format format, amz_error *error)
{
    amz_record *copy = NULL;
    amz_error fault;
    amz_reader *reader = amz_reader_new_memory(text->data, text->length, &fault);
    amz_reader_set_format(reader, format);
    amz_status status = reader ? amz_reader_next(reader, &copy, &fault) : AMZ_ERROR_MEMORY;
    amz_record_free(copy);
    amz_reader_free(reader);
    if (status == AMZ_OK)
        return AMZ_OK;
    return amzi_fail(error, status, AMZ_REASON_NONE, "the record could not be read back: %s",
                     fault.message);
}

static amz_status write_record(amzi_buffer *out, const amz_record *record, const amz_writer *writer,
                               amz_error *error)
{
    if (!record)
        return amzi_fail_null(error, "record");
    amz_format format = writer->format;
    if (check_written_format(format, error) != AMZ_OK)
        return AMZ_ERROR_ARGUMENT;
    amz_game *game = amz_record_game(record, AMZ_NODE_ROOT);
    bool ready = game && amzi_reserve_history(game, record->node_count);

    amz_status status = AMZ_OK;
    if (!ready)
        out->failed = true;
    else if (format == AMZ_FORMAT_PGN)
        amzi_write_pgn(out, record, game, writer->notation, writer->export_format);
    else if (format == AMZ_FORMAT_LIST)
        amzi_write_list(out, record, game, writer->notation);
    else if (format == AMZ_FORMAT_SGF)
        status = amzi_write_sgf(out, record, game, error);
    else
        status = amzi_write_ccgc(out, record, game, error);
    amz_game_free(game);
    if (out->failed)
        return amzi_fail_memory(error);
    return status == AMZ_OK && is_near_a_limit(record, out)
               ? check_it_reads_back(out, format, error)
               : status;
}

amz_status amz_writer_write(const amz_writer *writer, const amz_record *record,
                            amz_write_callback write, void *context, amz_error *error)
{
    if (!writer || !write)
        return amzi_fail_null(error, writer ? "callback" : "writer");
    amzi_buffer out = AMZI_EMPTY_BUFFER;
    amz_status status = write_record(&out, record, writer, error);
    if (status == AMZ_OK && !write(context, out.data, out.length))
        status = amzi_fail(error, AMZ_ERROR_IO, AMZ_REASON_NONE, "writing the output failed");
    free(out.data);
    return status;
}

/* The first tag that the format has no place for, or NULL. */
static const char *first_lost_tag(const amz_record *record, amz_format format)
{
    for (size_t i = 0; i < record->tags.count; i++) {
        const char *tag = record->tags.items[i];
        if (format == AMZ_FORMAT_LIST ? !amzi_list_holds_tag(tag) : !amzi_ccgc_holds_tag(tag))
            return tag;
    }
    return NULL;
}

typedef enum content {
    OTHER_PROPERTIES,
    VARIATIONS,
    COMMENTS,
    MARKS,
    TAGS,
    CONTENTS
} content;

/* Each kind of content that the tree has gets an example, or else "". */
static void find_contents(const amz_record *record, const char *found[CONTENTS])
{
    for (amz_node number = AMZ_NODE_ROOT; number < record->node_count; number++) {
        const amzi_notes *notes = record->nodes[number].notes;
        if (!amzi_has_node(record, number))
            continue;
        if (!record->nodes[number].on_main_line)
            found[VARIATIONS] = "";
        if (notes && notes->mark_count > 0)
            found[MARKS] = "";
        for (size_t i = 0; notes && i < AMZI_COUNT_OF(notes->comments); i++) {
            if (notes->comments[i].length > 0 || *notes->given[i].text)
                found[COMMENTS] = "";
            if (notes->foreign[i].length > 0)
                found[OTHER_PROPERTIES] = notes->foreign[i].data;
        }
    }
}

size_t amz_writer_warnings(const amz_writer *writer, const amz_record *record, amz_error *warnings,
                           size_t capacity)
{
    static const char *const formats[] = {"", "PGN", "SGF", "a list", "CCGC"};
    static const char *const names[] = {"SGF's markup and other properties, such as ", "variations",
                                        "comments, clocks and evaluations", "annotation marks",
                                        "some tags, such as "};
    if (!writer || !record || writer->format == AMZ_FORMAT_SGF)
        return 0;
    const char *found[CONTENTS] = {NULL};
    find_contents(record, found);
    size_t count = 0, kinds = writer->format == AMZ_FORMAT_PGN ? OTHER_PROPERTIES + 1 : CONTENTS;
    if (kinds > TAGS)
        found[TAGS] = first_lost_tag(record, writer->format);
    for (size_t i = 0; i < kinds; i++)
        if (found[i] && count++ < capacity && warnings)
            amzi_fail(&warnings[count - 1], AMZ_ERROR_RECORD, AMZ_REASON_LEFT_OUT,
                      "%s leaves out %s%s", formats[writer->format], names[i],
                      amzi_quote(found[i], NULL).text);
    return count;
}

amz_status amz_record_write(const amz_record *record, amz_format format, amz_write_callback write,
                            void *context, amz_error *error)
{
    const amz_writer writer = {format, AMZ_NOTATION_STANDARD, false};
    return amz_writer_write(&writer, record, write, context, error);
}

size_t amz_record_format(const amz_record *record, amz_format format, char *text, size_t size,
                         amz_error *error)
{
    const amz_writer writer = {format, AMZ_NOTATION_STANDARD, false};
    amzi_buffer out = AMZI_EMPTY_BUFFER;
    amzi_text into = amzi_text_into(text, size);
    if (write_record(&out, record, &writer, error) == AMZ_OK)
        amzi_put_bytes(&into, out.data, out.length);
    free(out.data);
    return amzi_text_end(&into);
}
