/* SPDX-License-Identifier: MIT */
#include "support/gbk.h"
#include "support/records.h"

#include <math.h>

/* SGF turns an ISO date into PGN's form. */
static bool same_date(const char *written, const char *read)
{
    for (; *written; written++, read++)
        if (*read != (*written == '-' ? '.' : *written))
            return false;
    return !read[strspn(read, ".?")];
}

/* SGF's `+T` stands for two tags, so a loss on time gains the one that it lacked. */
static bool is_gained_in_sgf(const amz_record *copy, const char *name)
{
    const char *value = amz_record_tag(copy, name);
    return strcmp(value, strcmp(name, "WonBy") == 0 ? "T" : "time forfeit") == 0 &&
           amz_record_tag(copy, "WonBy") && amz_record_tag(copy, "Termination");
}

static bool same_tags(const amz_record *one, const amz_record *copy, bool sgf)
{
    const char *name;
    for (size_t i = 0; (name = amz_record_tag_name(one, i)) != NULL; i++) {
        const char *value = amz_record_tag(one, name), *read = amz_record_tag(copy, name);
        if (!read || (strcmp(value, read) != 0 &&
                      !(sgf && strcmp(name, "Date") == 0 && same_date(value, read))))
            return false;
    }
    for (size_t i = 0; (name = amz_record_tag_name(copy, i)) != NULL; i++)
        if (!amz_record_tag(one, name) && !(sgf && is_gained_in_sgf(copy, name)))
            return false;
    return true;
}

/* PGN has evaluations to a hundredth, and SGF may give more. */
static bool same_number(double one, double other, double rounding)
{
    return one == other || (one - other <= rounding && other - one <= rounding) ||
           (isnan(one) && isnan(other));
}

/* In PGN, the values that SGF gave outside the comment join it. */
static bool same_comment(const char *written, const char *read)
{
    size_t length = strlen(written);
    const char *rest = strncmp(written, read, length) == 0 ? read + length : "?";
    rest += *rest == ' ';
    return !*rest || strncmp(rest, "[%clk ", 6) == 0 || strncmp(rest, "[%eval ", 7) == 0;
}

static bool same_notes(const amz_record *one, amz_node a, const amz_record *other, amz_node b)
{
    uint8_t marks[2][AMZ_MAX_MARKS] = {{0}};
    bool same = amz_record_marks(one, a, marks[0], AMZ_MAX_MARKS) ==
                amz_record_marks(other, b, marks[1], AMZ_MAX_MARKS);
    for (amz_comment which = AMZ_COMMENT_AFTER; which <= AMZ_COMMENT_BEFORE; which++)
        same &=
            same_comment(amz_record_comment(one, a, which), amz_record_comment(other, b, which));
    return same && memcmp(marks[0], marks[1], AMZ_MAX_MARKS) == 0 &&
           same_number(amz_record_clock(one, a), amz_record_clock(other, b), 0) &&
           same_number(amz_record_evaluation(one, a, NULL), amz_record_evaluation(other, b, NULL),
                       0.00501);
}

static bool same_tree(const amz_record *one, amz_node a, const amz_record *other, amz_node b,
                      bool whole)
{
    for (; a != AMZ_NODE_NONE && b != AMZ_NODE_NONE;
         a = amz_record_child(one, a), b = amz_record_child(other, b))
        if (amz_record_move(one, a) != amz_record_move(other, b) ||
            (whole &&
             (!same_notes(one, a, other, b) || !same_tree(one, amz_record_sibling(one, a), other,
                                                          amz_record_sibling(other, b), true))))
            return false;
    return a == b;
}

static bool same_start(const amz_record *one, const amz_record *other)
{
    amz_game *a = amz_record_game(one, AMZ_NODE_ROOT), *b = amz_record_game(other, AMZ_NODE_ROOT);
    bool same = amz_game_hash(a) == amz_game_hash(b);
    amz_game_free(a);
    amz_game_free(b);
    return same;
}

/* Two copies are read, which shows that the texts can be joined into a file. */
static bool reads_back(const amz_record *record, amz_format format, const char *text, size_t size)
{
    bool whole = format == AMZ_FORMAT_PGN || format == AMZ_FORMAT_SGF, same = true;
    amz_reader *reader = amz_reader_new_memory(text, size, NULL);
    amz_record *copy;
    for (int copies = 0; copies < 2 && same; copies++, amz_record_free(copy))
        same = amz_reader_next(reader, &copy, NULL) == AMZ_OK && same_start(record, copy) &&
               same_tree(record, AMZ_NODE_ROOT, copy, AMZ_NODE_ROOT, whole) &&
               (!whole || same_tags(record, copy, format == AMZ_FORMAT_SGF)) &&
               (format == AMZ_FORMAT_CCGC ||
                (amz_record_result(record) == amz_record_result(copy) &&
                 strcmp(amz_record_variant(record), amz_record_variant(copy)) == 0));
    same = same && amz_reader_next(reader, &copy, NULL) == AMZ_END;
    amz_reader_free(reader);
    return same;
}

const char *failed_round_trip(const amz_record *record)
{
    static char text[1 << 22];
    for (amz_format format = AMZ_FORMAT_PGN; format <= AMZ_FORMAT_CCGC; format++) {
        amz_error error;
        size_t size = amz_record_format(record, format, text, sizeof text / 2, &error);
        if (size == 0 && error.status == AMZ_ERROR_VARIANT &&
            (format == AMZ_FORMAT_SGF || format == AMZ_FORMAT_CCGC))
            continue;
        if (size == 0 && error.status == AMZ_ERROR_IO && format == AMZ_FORMAT_CCGC &&
            !system_writes_gbk())
            continue;
        if (size == 0 || size >= sizeof text / 2)
            return "the record cannot be written";
        memmove(text + size, text, size + 1);
        if (!reads_back(record, format, text, 2 * size))
            return text;
    }
    return NULL;
}
