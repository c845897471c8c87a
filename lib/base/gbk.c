/* SPDX-License-Identifier: MIT */
#include "base/gbk.h"

#include <stdlib.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static bool convert_gbk(amzi_gbk *gbk, bool to_gbk, amzi_buffer *out, const char *bytes,
                        size_t count)
{
    enum {
        GBK_CODE_PAGE = 936
    };
    char *end = amzi_buffer_reserve(out, 3 * count);
    wchar_t *wide = (wchar_t *)malloc((count + 1) * sizeof *wide);
    BOOL lossy = FALSE;
    int units = 0, length = 0;
    out->failed |= !wide;
    gbk->missing = !IsValidCodePage(GBK_CODE_PAGE);
    if (end && wide)
        units = MultiByteToWideChar(to_gbk ? CP_UTF8 : GBK_CODE_PAGE, MB_ERR_INVALID_CHARS, bytes,
                                    (int)count, wide, (int)count);
    if (units > 0)
        length =
            WideCharToMultiByte(to_gbk ? GBK_CODE_PAGE : CP_UTF8, to_gbk ? WC_NO_BEST_FIT_CHARS : 0,
                                wide, units, end, 3 * (int)count, NULL, to_gbk ? &lossy : NULL);
    free(wide);
    amzi_buffer_cut(out, out->length + (lossy ? 0 : (size_t)length));
    return length > 0 && !lossy;
}

void amzi_gbk_close(amzi_gbk *gbk)
{
    (void)gbk;
}
#else
#include <iconv.h>

static bool convert_gbk(amzi_gbk *gbk, bool to_gbk, amzi_buffer *out, const char *bytes,
                        size_t count)
{
    if (!gbk->converter && !gbk->missing) {
        iconv_t opened = to_gbk ? iconv_open("GBK", "UTF-8") : iconv_open("UTF-8", "GB18030");
        gbk->missing = (intptr_t)opened == -1;
        gbk->converter = gbk->missing ? NULL : opened;
    }
    size_t room = 3 * count;
    char *in = (char *)bytes, *end = gbk->missing ? NULL : amzi_buffer_reserve(out, room);
    bool converted = end && iconv((iconv_t)gbk->converter, &in, &count, &end, &room) == 0;
    amzi_buffer_cut(out, converted ? (size_t)(end - out->data) : out->length);
    return converted;
}

void amzi_gbk_close(amzi_gbk *gbk)
{
    if (gbk->converter)
        iconv_close((iconv_t)gbk->converter);
}
#endif

bool amzi_from_gbk(amzi_gbk *gbk, amzi_buffer *out, const char *bytes, size_t count)
{
    return convert_gbk(gbk, false, out, bytes, count);
}

bool amzi_to_gbk(amzi_gbk *gbk, amzi_buffer *out, const char *text, size_t count)
{
    return convert_gbk(gbk, true, out, text, count);
}
