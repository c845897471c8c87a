/* SPDX-License-Identifier: MIT */
#include "base/convert.h"

#include <string.h>

/* Files that name these are often in their supersets, and musl lacks some of the names. Plain
 * Shift_JIS also lacks the backslash. */
static const char *encoding_to_read(const char *name)
{
    static const struct {
        const char *name, *superset;
    } supersets[] = {
        {"ISO-8859-1", "CP1252"}, {"Latin1", "CP1252"},       {"Latin-1", "CP1252"},
        {"GB2312", "GB18030"},    {"GBK", "GB18030"},         {"CP936", "GB18030"},
        {"MS936", "GB18030"},     {"Windows-936", "GB18030"}, {"Shift_JIS", "CP932"},
        {"Shift-JIS", "CP932"},   {"SJIS", "CP932"},          {"MS932", "CP932"},
        {"Windows-31J", "CP932"}, {"UTF8", "UTF-8"},
    };
    for (size_t i = 0; i < AMZI_COUNT_OF(supersets); i++)
        if (amzi_is_word(name, supersets[i].name))
            return supersets[i].superset;
    return name;
}

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <stdlib.h>
#include <windows.h>

enum {
    GBK_PAGE = 936,
    GB18030_PAGE = 54936,
    UTF16_LITTLE_PAGE = 1200,
    UTF16_BIG_PAGE = 1201
};

/* Returns 0 for an unknown name. */
static unsigned code_page_named(const char *name)
{
    /* A number may follow the prefix, and is added to the page. */
    static const struct {
        const char *prefix;
        unsigned page;
    } names[] = {
        {"UTF-8", CP_UTF8},
        {"UTF-16LE", UTF16_LITTLE_PAGE},
        {"UTF-16BE", UTF16_BIG_PAGE},
        {"UTF-16", UTF16_LITTLE_PAGE},
        {"GBK", GBK_PAGE},
        {"GB18030", GB18030_PAGE},
        {"Big5", 950},
        {"EUC-JP", 20932},
        {"EUC-KR", 949},
        {"KOI8-R", 20866},
        {"ISO-8859-", 28590},
        {"Windows-", 0},
        {"CP", 0},
    };
    for (size_t i = 0; i < AMZI_COUNT_OF(names); i++) {
        const char *number = amzi_after_word(name, names[i].prefix);
        if (!number)
            continue;
        char *rest;
        unsigned page = names[i].page + strtoul(number, &rest, 10);
        if (page == GB18030_PAGE && !IsValidCodePage(page))
            page = GBK_PAGE; /* Wine has GBK, but not its superset */
        bool known = page == UTF16_LITTLE_PAGE || page == UTF16_BIG_PAGE || IsValidCodePage(page);
        return known && !*rest ? page : 0;
    }
    return 0;
}

static bool open_system_converter(amzi_converter *converter, const char *to, const char *from)
{
    converter->to = code_page_named(to);
    converter->from = code_page_named(from);
    return converter->to && converter->from;
}

/* Returns the number of UTF-16 units, or 0 unless the bytes are a character. */
static int widen(unsigned page, const char *bytes, int count, wchar_t wide[2])
{
    if (page != UTF16_LITTLE_PAGE && page != UTF16_BIG_PAGE)
        return MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, count, wide, 2);
    int high = page == UTF16_LITTLE_PAGE ? 1 : 0;
    for (int i = 0; i + 1 < count; i += 2)
        wide[i / 2] = (wchar_t)((uint8_t)bytes[i + high] << 8 | (uint8_t)bytes[i + 1 - high]);
    return count % 2 == 0 ? count / 2 : 0;
}

/* Windows does not say where a text goes wrong, so it gets one character at a time. */
static size_t convert_character(const amzi_converter *converter, amzi_buffer *out,
                                const char *bytes, size_t count)
{
    bool to_utf8 = converter->to == CP_UTF8;
    for (size_t used = 1; used <= 4 && used <= count; used++) {
        wchar_t wide[2];
        char narrow[8];
        BOOL lossy = FALSE;
        int units = widen(converter->from, bytes, (int)used, wide);
        int length = units == 0
                         ? 0
                         : WideCharToMultiByte(
                               converter->to, to_utf8 ? WC_ERR_INVALID_CHARS : WC_NO_BEST_FIT_CHARS,
                               wide, units, narrow, sizeof narrow, NULL, to_utf8 ? NULL : &lossy);
        if (length > 0 && !lossy) {
            amzi_add_bytes(out, narrow, (size_t)length);
            return used;
        }
    }
    return 0;
}

size_t amzi_convert(amzi_converter *converter, amzi_buffer *out, const char *bytes, size_t count)
{
    size_t used = 0;
    for (size_t step; (step = convert_character(converter, out, bytes + used, count - used)) > 0;)
        used += step;
    return used;
}

void amzi_converter_close(amzi_converter *converter)
{
    converter->open = false;
}
#else
#include <errno.h>
#include <iconv.h>
#ifdef __wasi__
#include <locale.h>
#endif

static bool open_system_converter(amzi_converter *converter, const char *to, const char *from)
{
#ifdef __wasi__
    /* In any other locale, wasi-libc's iconv writes outside its buffer. */
    setlocale(LC_CTYPE, "C.UTF-8");
#endif
    converter->descriptor = iconv_open(to, from);
    if ((intptr_t)converter->descriptor == -1 && amzi_is_word(from, "CP932"))
        converter->descriptor = iconv_open(to, "Shift_JIS"); /* musl's name for it */
    return (intptr_t)converter->descriptor != -1;
}

size_t amzi_convert(amzi_converter *converter, amzi_buffer *out, const char *bytes, size_t count)
{
    char *next = (char *)bytes;
    for (bool full = true; full;) {
        size_t room = 2 * count + 16;
        char *end = amzi_buffer_reserve(out, room);
        if (!end)
            break;
        size_t outcome = iconv((iconv_t)converter->descriptor, &next, &count, &end, &room);
        full = outcome == (size_t)-1 && errno == E2BIG;
        amzi_buffer_cut(out, (size_t)(end - out->data));
    }
    return (size_t)(next - bytes);
}

void amzi_converter_close(amzi_converter *converter)
{
    if (converter->open)
        iconv_close((iconv_t)converter->descriptor);
    converter->open = false;
}
#endif

/* To iconv, a name without letters or digits is the locale's encoding, and a slash adds options. */
static bool is_encoding_name(const char *name)
{
    return amzi_is_alphanumeric(*name) && !strchr(name, '/');
}

bool amzi_converter_open(amzi_converter *converter, const char *to, const char *from)
{
    amzi_converter_close(converter);
    converter->open =
        is_encoding_name(from) && open_system_converter(converter, to, encoding_to_read(from));
    return converter->open;
}
