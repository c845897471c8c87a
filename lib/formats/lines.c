/* SPDX-License-Identifier: MIT */
/* What a line of a list, or one between any two games, is by its shape. */
#include "formats/syntax.h"

enum {
    LONGEST_LEAD = 200, /* before a line's first move, its position or its second header */
    LONGEST_HEADER_NAME = 32,
    MOST_DIAGRAM_ROWS = 32
};

/* What may stand before a header: the quote of a mail or a spreadsheet, or a bullet. */
static const char header_lead[] = " \t>\"*-|,;[";

/* One row of a board: OpenSpiel's, or one as wide in other letters. Returns its width, or 0. */
static size_t diagram_row_width(const char *at, size_t width)
{
    size_t length = strcspn(at, " \t\n0123456789"), own = strspn(at, ".XO#");
    bool has_empty_square = memchr(at, '.', length) || memchr(at, '-', length);
    bool foreign = (width == 0 || length == width) && has_empty_square;
    const char *rest = amzi_skip_blanks(at + length), *side = amzi_after_any(rest, "w b");
    return (own == length || foreign) && amzi_ends_line(amzi_skip_blanks(side ? side : rest))
               ? length
               : 0;
}

/* A block of such rows is a position if all of it is OpenSpiel's and it has pieces. */
static bool read_diagram(amzi_text_line *line)
{
    const char *at = line->start, *end = at;
    size_t rows = 0, own_rows = 0, width = 0;
    bool has_pieces = false, has_squares = false;
    for (; rows < MOST_DIAGRAM_ROWS && (width = diagram_row_width(at, width)) > 0; rows++) {
        own_rows += strspn(at, ".XO#") == width;
        has_pieces |= strcspn(at, "XO\n") < width;
        has_squares |= strspn(at, ".") == width;
        end = amzi_line_end(at);
        at = amzi_skip_blanks(end + (*end == '\n'));
    }
    bool position = own_rows == rows && has_pieces;
    if (rows < 2 || !(position || has_squares))
        return false;
    const char *side = amzi_after_any(at, "w b");
    line->kind = position ? AMZI_LINE_START : AMZI_LINE_PROSE;
    line->end = side && amzi_ends_line(amzi_skip_blanks(side)) ? side : end;
    return true;
}

static bool at_cgsuite_grid(const char *at)
{
    if (!amzi_is_grid(at))
        return false;
    size_t length = (size_t)(amzi_skip_word(at) - at);
    bool wrapped = *at == '"' || amzi_after_any(at, "game Amazons");
    return (wrapped || strspn(at, ".xoXO#|") == length) && memchr(at, '|', length) &&
           at[strcspn(at, "xoXO\n")] > '\n';
}

/* Without a spreadsheet's quotes and empty cells. */
static const char *value_end(const char *value, const char *end)
{
    while (end > value && !amzi_is_alphanumeric(end[-1]) && strchr(" \t,;|`", end[-1]))
        end--;
    if (end > value + 1 && end[-1] == ']' && end[-2] == '"')
        end--;
    if (end > value && end[-1] == '"' && !memchr(value, '"', (size_t)(end - 1 - value)))
        end--;
    return end;
}

/* Words that begin with a letter, as in `Time control`. */
static const char *skip_header_name(const char *name)
{
    const char *at = name;
    while (amzi_is_letter(*at) && at - name < LONGEST_HEADER_NAME) {
        while ((amzi_is_alphanumeric(*at) || *at == '_') && at - name < LONGEST_HEADER_NAME)
            at++;
        if ((*at != ' ' && *at != '-') || !amzi_is_letter(at[1]))
            break;
        at++;
    }
    return at;
}

/* A known name needs no colon in a quoted tag, or in a row of two cells. Returns NULL for none. */
static const char *find_header_value(const amzi_text_line *line)
{
    const char *end = line->name_end, *after = amzi_after_sign(end + strspn(end, " *"), ":");
    after = after && amzi_after_word(after, "** ") ? after + 2 : after;
    if (after || !line->known_tag)
        return after && (line->known_tag || amzi_ends_word(after)) ? after : NULL;
    if (line->name > line->start && line->name[-1] == '[' && amzi_after_word(end, " \""))
        return end + 2;
    after = amzi_after_delimiter(end);
    if (!after || amzi_known_tag(amzi_skip_blanks(after)))
        return NULL;
    return after + strcspn(after, ",;|\t\n") >= value_end(after, line->end) ? after : NULL;
}

/* Where another header follows on the line, as in `White: Elm, Black: Fir`; else `end`. */
static const char *next_header(const char *value, const char *end)
{
    if (value >= end || !memchr(value, ':', (size_t)(end - value)))
        return end;
    for (const char *at = value + 1; at + 1 < end && end - value < LONGEST_LEAD; at++) {
        const char *tag = amzi_is_upper(at[1]) && amzi_space(at) ? amzi_known_tag(at + 1) : NULL;
        if (tag && at[1 + strlen(tag)] == ':')
            return at;
    }
    return end;
}

static bool read_header(amzi_text_line *line)
{
    line->name =
        line->start + (amzi_is_letter(*line->start) ? 0 : strspn(line->start, header_lead));
    line->name_end = skip_header_name(line->name);
    const char *known = amzi_known_tag(line->name);
    line->known_tag = known && line->name + strlen(known) == line->name_end ? known : NULL;
    const char *value = line->name_end > line->name ? find_header_value(line) : NULL;
    value = value ? amzi_skip_blanks(value) : line->end;
    const char *end = next_header(value, line->end);
    if (value_end(value, end) == value) {
        line->known_tag = NULL;
        return false;
    }
    line->value = value;
    line->value_end = value_end(value, end);
    return true;
}

/* A bullet, a prompt, or the first bar of a table. */
static const char *skip_bullets(const char *at)
{
    for (const char *after;; at = after) {
        at = amzi_skip_separators(at);
        after = amzi_after_sign(at, "*->'");
        if (!after || amzi_after_pass(at) || amzi_ends_line(amzi_skip_separators(after)))
            return at;
    }
}

/* After a label, `A4` is a name. */
static const char *find_move(const amzi_text_line *line)
{
    const char *at = line->first;
    for (; !amzi_ends_line(at) && *at != '{' && at - line->start < LONGEST_LEAD;
         at = amzi_skip_separators(amzi_word_end(at))) {
        bool name = at > line->first && amzi_is_upper(at[0]) && amzi_is_digit(at[1]);
        if (name ? amzi_looks_like_move(at, AMZ_RULES_AMAZONS) : amzi_looks_like_any_move(at))
            return at;
    }
    return NULL;
}

/* Whether a row begins with something that only a row can, though it is no move. */
static bool begins_as_row(const amzi_text_line *line)
{
    const char *at = line->first, *result;
    bool dotted = line->number.end && !line->number.bare;
    if (amzi_after_result(at, &result) || (dotted && (amzi_after_pass(at) || *at == '{')))
        return true;
    if (line->number.end && amzi_ends_line(at))
        return amzi_looks_like_any_move(amzi_skip_spaces(at));
    if (amzi_looks_mistyped(at, AMZ_RULES_AMAZONS) && !line->move)
        return !amzi_word_follows(at);
    return dotted && amzi_looks_mistyped(at, AMZ_RULES_CHESS) && !amzi_word_follows(at);
}

static amzi_line_kind read_row(amzi_text_line *line)
{
    const char *at = skip_bullets(line->start), *result;
    line->first = at;
    if (!amzi_after_result(at, &result) && !amzi_after_figure(at))
        line->number = amzi_read_move_number(at);
    if (line->number.end)
        line->first = amzi_skip_separators(line->number.end);
    amzi_move_number dots = amzi_read_move_number(line->first); /* as in `12. ... Nf6` */
    if (line->number.end && dots.end && !amzi_is_digit(*dots.at))
        line->first = amzi_skip_separators(dots.end);
    line->move = find_move(line);
    if (line->move == line->first || begins_as_row(line)) {
        line->move = line->first;
        return AMZI_LINE_ROW;
    }
    const char *second = line->move ? amzi_skip_blanks(amzi_word_end(at)) : NULL;
    if (second && second < line->move && !line->number.end && !amzi_after_figure(second))
        line->number = amzi_read_move_number(second);
    return line->move ? AMZI_LINE_LABELLED : AMZI_LINE_PROSE;
}

/* A FEN or a game of SGF may follow other text on its line, but not a move. */
static const char *find_embedded_start(const amzi_text_line *line)
{
    if (amzi_ends_line(line->start + strcspn(line->start, "/\\(;\n")))
        return NULL;
    const char *last =
        line->move && line->move < line->end ? amzi_word_end(line->move) - 1 : line->end;
    for (const char *at = line->start; at <= last && at - line->start < LONGEST_LEAD; at++) {
        bool inside_word = at > line->start && (amzi_is_alphanumeric(at[-1]) || at[-1] == '*');
        if (inside_word && *at != ';')
            continue;
        bool sgf = (*at == '(' || *at == ';') && amzi_format_shown_by(at) == AMZ_FORMAT_SGF;
        if (sgf ? at[strcspn(at, "[\n")] == '[' : amzi_at_fen(at))
            return at;
    }
    return NULL;
}

/* Without the end of a sentence around it, or Markdown's stars. */
static void read_position(amzi_text_line *line)
{
    const char *end = value_end(line->start, line->end);
    bool bold = end - line->start > 4 && amzi_after_word(line->start, "**") &&
                amzi_after_word(end - 2, "**") && strchr(line->start, ' ') < end;
    while (amzi_at_fen(line->start) && (end[-1] == ')' || end[-1] == '.'))
        end--;
    line->kind = AMZI_LINE_START;
    line->known_tag = "FEN";
    line->value = bold ? line->start + 2 : line->start;
    line->value_end = bold ? end - 2 : end;
}

AMZI_INLINE bool is_of_tag(const amzi_text_line *line, const char *one, const char *other)
{
    return amzi_is_word(line->known_tag, one) || amzi_is_word(line->known_tag, other);
}

/* The line's kind is so far that of a row, or else prose. */
static void read_words(amzi_text_line *line)
{
    bool header = line->kind != AMZI_LINE_ROW && read_header(line);
    /* `White: e4` is a row of a log. */
    bool known = header && line->known_tag && !is_of_tag(line, "White", "Black");
    const char *embedded = known ? NULL : find_embedded_start(line);
    if (embedded == line->start) {
        read_position(line);
    } else if (embedded) {
        line->kind = AMZI_LINE_PROSE;
        line->end = embedded;
    } else if (known || (header && line->kind == AMZI_LINE_PROSE)) {
        line->kind =
            known && is_of_tag(line, "FEN", "Variant") ? AMZI_LINE_START : AMZI_LINE_HEADER;
        line->end = next_header(line->value, line->end);
    }
}

static bool at_comment_line(const char *at)
{
    bool empty_cell = *at == ';' && !amzi_space(at + 1) && at[1 + strcspn(at + 1, ";\n")] == ';';
    return *at == '#' || (*at == ';' && !empty_cell) || *at == '%' || amzi_after_word(at, "//");
}

/* Every move has a square, or begins a word with castling's two rings or with six digits. Most
 * headers have none of these, which one quick look tells. The text must begin with a letter. */
static bool may_hold_move(const char *start)
{
    for (const char *at = start; !amzi_ends_line(at += strcspn(at, "0123456789Oo\n"));) {
        bool digit = amzi_is_digit(*at), alone = !amzi_is_alphanumeric(at[1]);
        if (at - start >= LONGEST_LEAD || (digit && amzi_is_letter(at[-1])))
            return true;
        bool rings = (*at == '0' || !digit) && (alone || amzi_lower(at[1]) == 'o');
        if ((at == start || !amzi_is_alphanumeric(at[-1])) &&
            (rings || (alone && amzi_at_six_digits(at))))
            return true;
        do
            at++;
        while (digit && amzi_is_digit(*at));
    }
    return false;
}

/* After a word, a colon and a space, a line is no board or comment, and without a quote no tag.
 * Returns what follows them, if the line has no move either; else NULL. */
static const char *after_plain_label(const char *at)
{
    const char *end = at;
    while (amzi_is_letter(*end))
        end++;
    bool plain = end > at && end[0] == ':' && end[1] == ' ' && end[2] != '"';
    return plain && !may_hold_move(at) ? end + 2 : NULL;
}

static void classify(amzi_text_line *line)
{
    const char *at = line->start;
    if (after_plain_label(at)) { /* the fast path, for headers */
        line->kind = AMZI_LINE_PROSE;
        line->first = line->number.at = at;
        line->end = amzi_line_end(at);
        read_words(line);
        return;
    }
    if (!*at || amzi_format_shown_by(at) != AMZ_FORMAT_AUTO) {
        line->kind = *at ? AMZI_LINE_FORMAT : AMZI_LINE_NONE;
        return;
    }
    line->end = amzi_line_end(at);
    if (!amzi_is_digit(*at) && (read_diagram(line) || at_cgsuite_grid(at))) {
        if (line->kind != AMZI_LINE_PROSE)
            read_position(line);
    } else if (*at == '{') {
        line->kind = AMZI_LINE_COMMENT;
        line->end = amzi_comment_end(at);
        line->end += *line->end == '}';
    } else if (at_comment_line(at)) {
        line->kind = AMZI_LINE_COMMENT;
    } else {
        line->kind = read_row(line);
        read_words(line);
    }
}

/* Rules, empty cells, and the -1s with which Botzone says "no move yet". */
static bool says_nothing(const amzi_text_line *line)
{
    const char *at = line->start;
    if (line->kind < AMZI_LINE_COMMENT || amzi_after_word(at, "-1 -1 -1 -1 -1 -1\n"))
        return line->kind >= AMZI_LINE_COMMENT;
    for (at += strspn(at, " \t-=_~|+:,;\"*#`.[]"); at < line->end;) {
        bool box_drawing = at[0] == '\xE2' && (at[1] == '\x94' || at[1] == '\x95');
        if (!box_drawing)
            return false;
        at += 3 + strspn(at + 3, " \t");
    }
    return !memchr(line->start, '\n', (size_t)(line->end - line->start));
}

amzi_text_line amzi_read_line(const char *at)
{
    for (bool after_blank = false;;) {
        amzi_text_line line; /* setting each field is quicker than memset() */
        const amzi_move_number no_number = {NULL, NULL, 0, false, false};
        line.kind = AMZI_LINE_NONE;
        line.known_tag = line.name = line.name_end = line.value = line.value_end = NULL;
        line.first = line.move = NULL;
        line.number = no_number;
        line.start = line.end = amzi_skip_spaces(at);
        line.after_blank = after_blank || amzi_after_blank_line(at);
        classify(&line);
        if (!says_nothing(&line))
            return line;
        after_blank = line.after_blank || (*amzi_skip_blanks(at) == '\n' && *line.end == '\n');
        at = line.end;
    }
}

/* Passes the headers that plainly hold no start, and no second header, without reading them. */
static const char *skip_plain_headers(const char *at)
{
    for (;;) {
        const char *start = amzi_skip_spaces(at), *value = after_plain_label(start);
        if (!value || amzi_after_word(start, "FEN:") || amzi_after_word(start, "Variant:"))
            return at;
        const char *end = value + strcspn(value, ":/\\(;\n");
        if (!amzi_ends_line(end))
            return at;
        at = end;
    }
}

static amzi_text_line skip_to_possible_opening(const char *at)
{
    amzi_text_line line = amzi_read_line(skip_plain_headers(at));
    while (line.kind > AMZI_LINE_LABELLED)
        line = amzi_read_line(skip_plain_headers(line.end));
    return line;
}

/* A line with both words and a move is a title if a game plainly begins below it. At the end of the
 * text it is a remark, unless there has been no game. */
static bool is_title(const amzi_text_line *line, bool first_game)
{
    bool plain_row =
        line->kind == AMZI_LINE_ROW && (line->number.end || !amzi_word_follows(line->move));
    if (line->kind < AMZI_LINE_ROW || plain_row)
        return false;
    amzi_text_line next = skip_to_possible_opening(line->end);
    if (next.kind < AMZI_LINE_ROW)
        return next.kind != AMZI_LINE_NONE || !first_game;
    bool has_first_number = next.number.end && next.number.value == 1 && !next.number.black;
    bool same_log = next.kind == AMZI_LINE_LABELLED &&
                    (line->number.end || (line->kind == next.kind && next.number.at > next.first));
    return has_first_number && !same_log;
}

amzi_text_line amzi_find_opening(const char *at, bool first_game)
{
    amzi_text_line line = skip_to_possible_opening(at);
    while (is_title(&line, first_game))
        line = skip_to_possible_opening(line.end);
    return line;
}
