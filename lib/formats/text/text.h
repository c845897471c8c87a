/* SPDX-License-Identifier: MIT */
/*
 * From the bytes of a file to UTF-8 with LF line ends. The encoding is the caller's, or else that
 * of the byte order mark, or else what the bytes last declared, or else UTF-8.
 */
#ifndef AMZI_FORMATS_TEXT_TEXT_H
#define AMZI_FORMATS_TEXT_TEXT_H

#include "base/convert.h"

#include <amazons/files.h>

/* It stands for a NUL, and for bytes that the encoding lacks. */
#define AMZI_REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

enum {
    AMZI_CHUNK = 1 << 16,
    AMZI_ENCODING_NAME_SIZE = 32
};

/* Start it zeroed. */
typedef struct amzi_decoder {
    bool started;
    bool fixed; /* for the whole file */
    char encoding[AMZI_ENCODING_NAME_SIZE];
    amzi_converter converter; /* closed for UTF-8 */
    amzi_buffer converted;
    bool after_cr;
    bool replaced; /* it has written a replacement character */
} amzi_decoder;

/* Returns false, and changes nothing, if the system does not know it. */
bool amzi_use_encoding(amzi_decoder *decoder, const char *encoding);

/* The part of a file that is decoded but not yet parsed. Start it zeroed, but for the callback. */
typedef struct amzi_window {
    amz_read_callback read;
    void *context;
    amzi_decoder decoder;
    amzi_buffer text;
    size_t start;          /* of what is not yet parsed */
    uint64_t lines_passed; /* before `start` */
    uint32_t columns_passed;
    bool ended;
    size_t raw_count;
    char raw[AMZI_CHUNK + 1];
} amzi_window;

AMZI_INLINE const char *amzi_window_start(const amzi_window *window)
{
    return amzi_buffer_text(&window->text) + window->start;
}

AMZI_INLINE size_t amzi_window_size(const amzi_window *window)
{
    return window->text.length - window->start;
}

/* Reads until the window holds `size` bytes or the file ends. It may move the text. */
amz_status amzi_window_fill(amzi_window *window, size_t size, amz_error *error);

/* Gives an error the line and column of a place in the window. */
void amzi_window_locate(const amzi_window *window, const char *at, amz_error *error);

/* Drops the text before a place. */
void amzi_window_advance(amzi_window *window, const char *to);

#endif
