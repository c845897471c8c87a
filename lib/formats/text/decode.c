/* SPDX-License-Identifier: MIT */
#include "base/utf8.h"
#include "formats/text/text.h"

#include <string.h>

enum {
    DOS_END_OF_FILE = 0x1A,
    LONGEST_CHARACTER = 4
};

/* Returns false, and changes nothing, for an unknown encoding. */
static bool use_encoding(amzi_decoder *decoder, const char *encoding)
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

bool amzi_decoder_fix(amzi_decoder *decoder, const char *encoding)
{
    bool known = use_encoding(decoder, encoding);
    decoder->fixed |= known;
    return known;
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
            amzi_decoder_fix(decoder, marks[i].encoding);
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

size_t amzi_decode(amzi_decoder *decoder, amzi_buffer *out, const char *bytes, size_t count,
                   bool last)
{
    if (!decoder->started)
        obey_byte_order_mark(decoder, bytes, count);
    decoder->fixed |= !decoder->started && !decoder->has_declarations(bytes);
    decoder->started = true;

    const char *done = bytes, *end = bytes + count - (last ? 0 : AMZI_DECLARATION_BYTES);
    for (const char *from = bytes; !decoder->fixed; from = done + 1) {
        amzi_declaration next = decoder->find_declaration(from, end);
        if (next.at == end)
            break;
        done += add_decoded(decoder, out, done, (size_t)(next.at - done), true);
        if (!use_encoding(decoder, next.encoding))
            use_encoding(decoder, "UTF-8");
    }
    done += add_decoded(decoder, out, done, (size_t)(end - done), last);
    if (last && out->length > 0 && out->data[out->length - 1] == DOS_END_OF_FILE)
        amzi_buffer_cut(out, out->length - 1);
    return (size_t)(done - bytes);
}
