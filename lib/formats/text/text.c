/* SPDX-License-Identifier: MIT */
#include "formats/text/text.h"

#include "formats/syntax.h"

enum {
    DOS_END_OF_FILE = 0x1A,
    LONGEST_CHARACTER = 4,
    DECLARATION_BYTES = 2048 /* how much of a declaration is sure to be in one chunk */
};

bool amzi_use_encoding(amzi_decoder *decoder, const char *encoding)
{
    amzi_converter converter = {false, NULL, 0, 0};
    if (strcmp(encoding, decoder->encoding) == 0 && *encoding)
        return true;
    bool is_utf8 = amzi_is_word(encoding, "UTF-8") || amzi_is_word(encoding, "UTF8");
    if (strlen(encoding) >= sizeof decoder->encoding ||
        (!is_utf8 && !amzi_converter_open(&converter, "UTF-8", encoding)))
        return false;
    amzi_converter_close(&decoder->converter);
    decoder->converter = converter;
    memcpy(decoder->encoding, encoding, strlen(encoding) + 1);
    return true;
}

/* The name UTF-16 leaves the byte order to the mark. */
static void obey_byte_order_mark(amzi_decoder *decoder, const char *bytes, size_t count)
{
    static const struct {
        const char *bytes;
        size_t count;
        const char *encoding;
    } marks[] = {
        {"\xEF\xBB\xBF", 3, "UTF-8"},    {"\xFF\xFE\0\0", 4, "UTF-32LE"},
        {"\0\0\xFE\xFF", 4, "UTF-32BE"}, {"\xFF\xFE", 2, "UTF-16LE"},
        {"\xFE\xFF", 2, "UTF-16BE"},
    };
    for (size_t i = 0; i < AMZI_COUNT_OF(marks); i++)
        if (count >= marks[i].count && memcmp(bytes, marks[i].bytes, marks[i].count) == 0 &&
            (!decoder->fixed || amzi_is_word(decoder->encoding, "UTF-16")))
            decoder->fixed |= amzi_use_encoding(decoder, marks[i].encoding);
}

static void add_replacement(amzi_decoder *decoder, amzi_buffer *out)
{
    amzi_add(out, AMZI_REPLACEMENT_CHARACTER);
    decoder->replaced = true;
}

static const char *first_of(const char *start, const char *end, char byte)
{
    const char *found = (const char *)memchr(start, byte, (size_t)(end - start));
    return found ? found : end;
}

/* Adds UTF-8, with LF for every line end and with no NUL. */
static void add_lines(amzi_decoder *decoder, amzi_buffer *out, const char *text, size_t length)
{
    const char *end = text + length, *cr = first_of(text, end, '\r');
    const char *nul = first_of(text, end, '\0');
    for (; text < end; text++) {
        bool ends_crlf = decoder->after_cr && *text == '\n';
        const char *start = text + ends_crlf;
        if (cr < start)
            cr = first_of(start, end, '\r');
        if (nul < start)
            nul = first_of(start, end, '\0');
        text = nul < cr ? nul : cr;
        amzi_add_bytes(out, start, (size_t)(text - start));
        decoder->after_cr = text < end && *text == '\r';
        if (decoder->after_cr)
            amzi_add_char(out, '\n');
        else if (text < end)
            add_replacement(decoder, out);
    }
}

/* Converts up to the first bytes that are no character, and returns how many it used. */
static size_t convert_valid(amzi_decoder *decoder, const char *bytes, size_t count)
{
    if (decoder->converter.open)
        return amzi_convert(&decoder->converter, &decoder->converted, bytes, count);
    size_t used = 0, step;
    for (uint32_t code;
         used < count && (step = amzi_utf8_read(bytes + used, &code)) > 0 && used + step <= count;)
        used += step;
    amzi_add_bytes(&decoder->converted, bytes, used);
    return used;
}

/* Returns the bytes used: all of them if they are `whole`, and else up to a character cut short. */
static size_t add_decoded(amzi_decoder *decoder, amzi_buffer *out, const char *bytes, size_t count,
                          bool whole)
{
    if (!decoder->converter.open && amzi_is_utf8(bytes, count)) {
        add_lines(decoder, out, bytes, count);
        return count;
    }
    amzi_buffer *text = &decoder->converted;
    size_t used = 0, unit = amzi_after_word(decoder->encoding, "UTF-16")   ? 2
                            : amzi_after_word(decoder->encoding, "UTF-32") ? 4
                                                                           : 1;
    for (amzi_buffer_cut(text, 0); used < count; used += unit) {
        used += convert_valid(decoder, bytes + used, count - used);
        if (used == count || (!whole && count - used < LONGEST_CHARACTER))
            break;
        add_replacement(decoder, text);
    }
    out->failed |= text->failed;
    add_lines(decoder, out, amzi_buffer_text(text), text->length);
    return used < count ? used : count;
}

/* Whether an opening bracket begins a game, and not a variation. It copies the value of CA. */
static bool declares_as_sgf(const char *at, char *encoding)
{
    bool is_root = false;
    const char *limit = at + DECLARATION_BYTES;
    if (*(at = amzi_skip_spaces(at + 1)) != ';')
        return false;
    while (*at && at < limit) {
        const char *name = amzi_skip_spaces(at + 1), *value = name;
        while (amzi_is_upper(*value))
            value++;
        if (*value != '[')
            break;
        is_root = is_root || amzi_after_any(name, "CA GM FF EV") == value;
        const char *text = amzi_skip_blanks(value + 1);
        size_t length = strcspn(text, "] ");
        /* UTF-16 cannot be true of bytes that were just read as ASCII. */
        if (amzi_after_word(name, "CA[") && length < AMZI_ENCODING_NAME_SIZE &&
            !amzi_after_word(text, "UTF"))
            *((char *)memcpy(encoding, text, length) + length) = '\0';
        for (at = value; *at && *at != ']' && at < limit; at++)
            at += *at == '\\' && at[1];
    }
    return is_root;
}

/* CCGC is in GBK, but some of its programs write UTF-8, which a header in GBK never is. */
static bool declares_as_ccgc(const char *at, char *encoding)
{
    if (!amzi_after_word(at, "#[AM]"))
        return false;
    size_t length = 1;
    while (!strchr("\r\n", at[length]) && !amzi_after_word(at + length, "#[AM]"))
        length++;
    bool is_ascii = amzi_column(at, at + length) == length + 1;
    if (is_ascii || !amzi_is_utf8(at, length))
        memcpy(encoding, "GBK", sizeof "GBK");
    return true;
}

/* Adds the text of a chunk, which a NUL follows, and returns how many bytes it used. Unless the
 * chunk is the last, it leaves the end for the next call. */
static size_t decode_chunk(amzi_decoder *decoder, amzi_buffer *out, const char *bytes, size_t count,
                           bool last)
{
    if (!decoder->started) {
        obey_byte_order_mark(decoder, bytes, count);
        /* In any other file, what looks like a header of these formats may be a comment. */
        amz_format format = amzi_format_shown_by(amzi_find_opening(bytes, true).start);
        decoder->fixed |= format != AMZ_FORMAT_SGF && format != AMZ_FORMAT_CCGC;
        decoder->started = true;
    }
    const char *done = bytes, *end = bytes + count - (last ? 0 : DECLARATION_BYTES);
    for (const char *at = bytes; !decoder->fixed && at < end && (at += strcspn(at, "(#")) < end;
         at++) {
        char encoding[AMZI_ENCODING_NAME_SIZE] = "UTF-8";
        if (!(*at == '(' ? declares_as_sgf(at, encoding) : declares_as_ccgc(at, encoding)))
            continue;
        done += add_decoded(decoder, out, done, (size_t)(at - done), true);
        if (!amzi_use_encoding(decoder, encoding))
            amzi_use_encoding(decoder, "UTF-8");
    }
    done += add_decoded(decoder, out, done, (size_t)(end - done), last);
    if (last && out->length > 0 && out->data[out->length - 1] == DOS_END_OF_FILE)
        amzi_buffer_cut(out, out->length - 1);
    return (size_t)(done - bytes);
}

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

    size_t used = decode_chunk(&window->decoder, &window->text, window->raw, window->raw_count,
                               window->ended);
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
