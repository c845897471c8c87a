/* SPDX-License-Identifier: MIT */
#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *amz_status_text(amz_status status)
{
    static const char *const texts[] = {
        "success",          "invalid argument",
        "out of memory",    "unknown or unsuitable variant",
        "invalid position", "malformed move",
        "illegal move",     "ambiguous move",
        "no move to undo",  "stopped by a limit",
        "no more games",    "input or output failed",
        "malformed record", "past a limit",
        "the game is over", "invalid game value",
    };
    return (size_t)status < AMZI_COUNT_OF(texts) ? texts[status] : "unknown status";
}

amz_status amzi_fail(amz_error *error, amz_status status, amz_reason reason, const char *format,
                     ...)
{
    if (!error)
        return status;
    /* Formatted apart, as the arguments may include the error's old message. */
    char message[2 * sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    memset(error, 0, sizeof *error);
    error->status = status;
    error->reason = reason;
    amzi_text text = amzi_text_into(error->message, sizeof error->message);
    amzi_put(&text, message);
    amzi_text_end(&text);
    return status;
}

amz_status amzi_fail_null(amz_error *error, const char *argument)
{
    return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "the %s is NULL", argument);
}

amz_status amzi_fail_memory(amz_error *error)
{
    return amzi_fail(error, AMZ_ERROR_MEMORY, AMZ_REASON_NONE, "out of memory");
}

void amzi_place_error(amz_error *error, const char *start, const char *at)
{
    if (error)
        error->column = amzi_column(start, at);
}

amzi_quotation amzi_quote(const char *start, const char *end)
{
    amzi_quotation quotation;
    amzi_text text = amzi_text_into(quotation.text, sizeof quotation.text);
    while (*start && (!end || start < end)) {
        if (text.length + 4 + sizeof "..." > text.size) {
            amzi_put(&text, "...");
            break;
        }
        uint32_t code;
        size_t length = amzi_utf8_read(start, &code);
        if (code == '\t' || code == '\n' || code == '\r')
            amzi_put_char(&text, ' ');
        else if (length == 0 || code < ' ' || (code >= 0x7F && code < 0xA0))
            amzi_put(&text, "\xEF\xBF\xBD"); /* the replacement character */
        else
            amzi_put_bytes(&text, start, length);
        start += length ? length : 1;
    }
    amzi_text_end(&text);
    return quotation;
}
