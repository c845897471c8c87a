/* SPDX-License-Identifier: MIT */
#include "base/error.h"
#include "base/text.h"
#include "formats/text/text.h"
#include "notation/notation.h"

#include <string.h>

/* Returns words that go on from "the input is", or NULL if it may be text. */
static const char *binary_format(const char *bytes)
{
    static const struct {
        const char *signature, *name;
    } formats[] = {
        {"\x1F\x8B", "compressed with gzip: unpack it first"},
        {"\x28\xB5\x2F\xFD", "compressed with Zstandard: unpack it first"},
        {"BZh91AY&SY", "compressed with bzip2: unpack it first"},
        {"\xFD\x37zXZ", "compressed with xz: unpack it first"},
        {"7z\xBC\xAF", "compressed with 7-Zip: unpack it first"},
        {"Rar!\x1A", "compressed with RAR: unpack it first"},
        {"PK\x03\x04",
         "compressed with ZIP, or is an office document: unpack it, or save it as text or CSV"},
        {"\xD0\xCF\x11\xE0", "a Word or Excel document: save it as text or CSV"},
        {"%PDF-", "a PDF document: save it as text"},
        {"{\\rtf", "an RTF document: save it as plain text"},
        {"\x89PNG", "a PNG picture"},
        {"\xFF\xD8\xFF", "a JPEG picture"},
        {"SQLite format 3", "an SQLite database: export its games as text"},
    };
    for (size_t i = 0; i < AMZI_COUNT_OF(formats); i++)
        if (strncmp(bytes, formats[i].signature, strlen(formats[i].signature)) == 0)
            return formats[i].name;
    return NULL;
}

/* Always takes a full chunk, so that the result does not depend on how the callback divides it. */
static amz_status read_chunk(amzi_window *window, amz_error *error)
{
    while (window->raw_count < AMZI_CHUNK && !window->ended) {
        /* A callback that dies before it sets the count must not pass for the end of the file. */
        size_t room = AMZI_CHUNK - window->raw_count, count = SIZE_MAX;
        if (!window->read(window->context, window->raw + window->raw_count, room, &count) ||
            count > room)
            return amzi_fail(error, AMZ_ERROR_IO, AMZ_REASON_NONE, "reading the input failed");
        window->raw_count += count;
        window->ended = count == 0;
    }
    window->raw[window->raw_count] = '\0';
    const char *binary = window->decoder.started ? NULL : binary_format(window->raw);
    if (binary)
        return amzi_fail(error, AMZ_ERROR_IO, AMZ_REASON_NONE, "the input is %s", binary);

    size_t used =
        amzi_decode(&window->decoder, &window->text, window->raw, window->raw_count, window->ended);
    window->raw_count -= used;
    memmove(window->raw, window->raw + used, window->raw_count);
    char *padding = amzi_buffer_reserve(&window->text, AMZI_SAN_PADDING);
    if (window->text.failed)
        return amzi_fail_memory(error);
    memset(padding, 0, AMZI_SAN_PADDING + 1);
    return AMZ_OK;
}

amz_status amzi_window_fill(amzi_window *window, size_t size, amz_error *error)
{
    amz_status status = AMZ_OK;
    while (status == AMZ_OK && amzi_window_size(window) < size && !window->ended) {
        if (window->start > 0) {
            memmove(window->text.data, amzi_window_start(window), amzi_window_size(window));
            amzi_buffer_cut(&window->text, amzi_window_size(window));
            window->start = 0;
        }
        bool first = !window->decoder.started;
        status = read_chunk(window, error);
        if (first && amzi_after_word(amzi_window_start(window), "\xEF\xBB\xBF"))
            window->start = 3; /* a byte order mark takes no column */
    }
    return status;
}

void amzi_window_locate(const amzi_window *window, const char *at, amz_error *error)
{
    const char *line = amzi_window_start(window);
    error->line = window->lines_passed + 1;
    error->column = window->columns_passed;
    for (const char *end; (end = (const char *)memchr(line, '\n', (size_t)(at - line))) != NULL;
         line = end + 1) {
        error->line++;
        error->column = 0;
    }
    error->column += amzi_column(line, at);
}

void amzi_window_advance(amzi_window *window, const char *to)
{
    amz_error place;
    amzi_window_locate(window, to, &place);
    window->lines_passed = place.line - 1;
    window->columns_passed = place.column - 1;
    window->start += (size_t)(to - amzi_window_start(window));
}
