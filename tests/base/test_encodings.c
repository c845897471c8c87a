/* SPDX-License-Identifier: MIT */
/* The names of encodings, which must mean the same with every system's converter. */
#include "support/support.h"

#include <stdio.h>

TEST(a_name_stands_for_its_superset)
{
    static const struct {
        const char *encoding, *bytes, *text;
    } cases[] = {
        {"CP936", "\xBC\xD7\x81\x40", "甲丂"}, {"windows-936", "\xBC\xD7\x81\x40", "甲丂"},
        {"ms936", "\xBC\xD7\x81\x40", "甲丂"}, {"GB2312", "\xBC\xD7\x81\x40", "甲丂"},
        {"latin-1", "\xE9\x80", "é€"},         {"Shift_JIS", "\x95\x5C~", "表~"},
        {"windows-31j", "\x95\x5C~", "表~"},   {"utf8", "é", "é"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char file[64];
        int length = snprintf(file, sizeof file, "[White \"%s\"]\n1. e4 *\n", cases[i].bytes);
        amz_reader *reader = amz_reader_new_memory(file, (size_t)length, NULL);
        amz_record *record;
        CHECK(amz_reader_set_encoding(reader, cases[i].encoding, NULL) == AMZ_OK, "%s",
              cases[i].encoding);
        assert_int_equal(amz_reader_next(reader, &record, NULL), AMZ_OK);
        assert_string_equal(amz_record_tag(record, "White"), cases[i].text);
        amz_record_free(record);
        amz_reader_free(reader);
    }
}

TEST(the_locale_and_options_of_iconv_cannot_be_named)
{
    static const char *const names[] = {"", " ", "//", "UTF-8//IGNORE"};
    amz_reader *reader = amz_reader_new_memory("", 0, NULL);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(amz_reader_set_encoding(reader, names[i], NULL), AMZ_ERROR_ARGUMENT);
    amz_reader_free(reader);
}
