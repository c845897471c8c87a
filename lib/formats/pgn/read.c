/* SPDX-License-Identifier: MIT */
/* A game's tags, and where the game ends. */
#include "formats/pgn/pgn.h"

enum {
    LONGEST_CLEAN_NAME = 32
};

static const char *after_tag_closing(const char *at)
{
    at = amzi_after_sign(at, "\"");
    return at && *(at = amzi_skip_blanks(at)) == ']' ? at + 1 : NULL;
}

/* Only a quote before `]` closes a value, since programs leave the inner ones unescaped. Failing a
 * plain one, a curly one does, or one after a lone backslash. Returns NULL if there is none. */
static const char *tag_value_end(const char *at)
{
    const char *doubtful = NULL;
    for (; !amzi_ends_line(at += strcspn(at, "\"\\\n\xE2")); at++) {
        if (*at == '\\' && (at[1] == '\\' || at[1] == '"'))
            doubtful = after_tag_closing(++at) ? at : doubtful;
        else if (*at != '"')
            doubtful = after_tag_closing(at) ? at : doubtful;
        else if (after_tag_closing(at))
            return at;
    }
    return doubtful;
}

typedef struct tag_value {
    const char *start, *end; /* inside the quotes */
    const char *after;       /* the closing bracket */
} tag_value;

/* The value is the rest of the line, or up to its next tag, less any quotes and bracket. */
static tag_value repair_tag_value(const char *at, const char *limit)
{
    const char *end = amzi_trim_end(at, limit);
    const char *bracket = at < end ? (const char *)memchr(at, ']', (size_t)(end - at)) : NULL;
    tag_value value = {at, amzi_trim_end(at, bracket ? bracket : end), bracket ? bracket + 1 : end};
    value.start += value.start < value.end && strchr("\"'", *value.start);
    value.end -= value.start < value.end && strchr("\"'", value.end[-1]);
    return value;
}

/* The next tag of the line, if a value has swallowed it for want of a quote or bracket; or NULL. */
static const char *swallowed_tag(const char *start, const char *end)
{
    const char *bracket = (const char *)memchr(start, '[', (size_t)(end - start));
    const char *inside = bracket ? amzi_after_tag_opening(bracket) : NULL;
    bool opens_tag = inside && inside <= end && inside[-1] == '"' && bracket > start;
    return opens_tag && strchr("]\"", amzi_trim_end(start - 1, bracket)[-1]) ? bracket : NULL;
}

static tag_value read_tag_value(amzi_parser *parser, const char *name_end, bool has_colon)
{
    const char *start = amzi_after_sign(amzi_skip_blanks(name_end), "\"");
    const char *end = start && *parser->at == '[' ? tag_value_end(start) : NULL;
    const char *swallowed = end ? swallowed_tag(start, end) : NULL;
    if (end && !swallowed && !has_colon) {
        tag_value value = {start, end, after_tag_closing(end)};
        return value;
    }
    tag_value value = repair_tag_value(amzi_skip_blanks(name_end),
                                       swallowed ? swallowed : amzi_line_end(name_end));
    amzi_parser_warn(parser, parser->at, AMZ_REASON_REPAIRED,
                     "this tag's quotes or brackets are wrong: its value was read as \"%s\"",
                     amzi_quote(value.start, value.end).text);
    return value;
}

/* No spelling of such a tag may be passed over. */
static bool decides_reading(const amzi_parser *parser, const char *name)
{
    char first = amzi_lower(*name); /* most names need no more of a look */
    return (first == 'v' && amzi_is_word(name, "Variant")) ||
           (first == 'f' && amzi_is_word(name, "FEN")) ||
           (first == 'r' && amzi_is_word(name, "Result") &&
            !amz_record_tag(parser->record, "Result"));
}

/* Sets `again` and reads nothing if the tag begins the next game, this one having no moves. */
static bool take_tag(amzi_parser *parser, bool after_gap, bool *again)
{
    const char *start = parser->at,
               *name_start = amzi_skip_blanks(*start == '[' ? start + 1 : start),
               *name_end = amzi_after_tag_opening(start) ? amzi_skip_tag_words(name_start)
                                                         : amzi_skip_tag_name(name_start);
    if (name_end == name_start || !(amzi_space(name_end) || amzi_after_sign(name_end, "\"'")))
        return amzi_parser_fail(
            parser, start,
            "a tag is a name and a quoted value on one line, as in [Event \"name\"]");
    amzi_tag_name joined = amzi_join_tag_name(name_start, name_end);
    const char *spelled = joined.text;
    bool has_colon = name_end[-1] == ':' && amzi_known_tag(spelled) &&
                     !spelled[strlen(amzi_known_tag(spelled)) + 1];
    const char *name =
        has_colon || decides_reading(parser, spelled) ? amzi_known_tag(spelled) : spelled;
    *again = after_gap && amz_record_tag(parser->record, name);
    if (*again)
        return true;

    tag_value value = read_tag_value(parser, name_end, has_colon);
    if (name_end > amzi_skip_tag_name(name_start))
        amzi_parser_warn(parser, start, AMZ_REASON_REPAIRED,
                         "a tag's name is one word, so this one was read as %s", name);
    parser->at = value.after;
    parser->tagged = true;
    amzi_add_unescaped(&parser->scratch, value.start, value.end, "\\\"", false);
    return amzi_parser_put_tag(parser, name, start);
}

/* Returns the tag that follows some comments and escaped lines, or NULL. */
static const char *tag_after_comments(const char *at)
{
    while (*at == ';' || *at == '%' || *at == '{') {
        const char *end = *at == '{' ? amzi_comment_end(at) : amzi_line_end(at);
        if (*at == '{' && *end != '}')
            return NULL;
        at = amzi_skip_spaces(*at == '{' ? end + 1 : end);
    }
    return *at == '[' || amzi_at_tag_without_bracket(at) ? at : NULL;
}

/* Takes a new tag that is written as programs write them, and needs no more thought. `seen` has a
 * bit for the hash of each name so far, which mostly saves the search for a repeated one. */
static bool take_clean_tag(amzi_parser *parser, uint64_t *seen)
{
    const char *start = parser->at + (*parser->at == '\n');
    if (*start != '[')
        return false;
    char name[LONGEST_CLEAN_NAME + 1] = "";
    size_t name_length = 0;
    for (; name_length < LONGEST_CLEAN_NAME && amzi_is_letter(start[1 + name_length]);
         name_length++)
        name[name_length] = start[1 + name_length];
    const char *value = start + 1 + name_length;
    if (name_length == 0 || *value++ != ' ' || *value++ != '"')
        return false;
    size_t length = strcspn(value, "\"\\\n&[");
    if (value[length] != '"' || value[length + 1] != ']' || length > AMZI_MAX_TEXT_BYTES)
        return false;

    amzi_tags *tags = &parser->record->tags;
    bool is_result = memcmp(name, "Result", sizeof "Result") == 0;
    uint64_t bit = (uint64_t)1 << (name[0] + name[name_length - 1] + 5 * name_length) % 64;
    bool repeated = (*seen & bit) && amzi_tags_get(tags, name);
    bool sets_start =
        (!is_result && decides_reading(parser, name)) || memcmp(name, "SetUp", sizeof "SetUp") == 0;
    *seen |= bit;
    if (tags->count >= AMZI_MAX_TAGS || repeated || sets_start ||
        !amzi_tags_append(tags, name, name_length, value, length))
        return false;
    parser->result_tag = is_result ? start : parser->result_tag;
    parser->tagged = true;
    parser->at = value + length + 2;
    return true;
}

/* Comments among them go into the preface. */
static bool take_pgn_tags(amzi_parser *parser)
{
    uint64_t seen = parser->record->tags.count > 0 ? UINT64_MAX : 0;
    for (bool again = false; !again;) {
        if (take_clean_tag(parser, &seen))
            continue;
        seen = UINT64_MAX;
        const char *next = amzi_skip_spaces(parser->at), *tag = tag_after_comments(next);
        if (!tag)
            break;
        bool after_gap =
            amzi_after_blank_line(parser->at) || (tag > next && tag[-1] == '\n' && tag[-2] == '\n');
        while ((next = amzi_skip_spaces(parser->at)) < tag) {
            parser->at = next;
            if (!amzi_take_comment(parser) || !amzi_parser_comment(parser, AMZ_COMMENT_AFTER, next))
                return false;
        }
        const char *end = parser->at;
        parser->at = tag;
        if (!take_tag(parser, after_gap && parser->tagged, &again))
            return false;
        if (again)
            parser->at = end;
    }
    return true;
}

void amzi_read_pgn_game(amzi_parser *parser)
{
    const char *start = parser->at;
    if (!take_pgn_tags(parser)) {
        const char *at = amzi_line_end(parser->fault);
        while (*amzi_skip_spaces(at) == '[' && !amzi_after_word(at, "\n\n[Event "))
            at = amzi_line_end(amzi_skip_spaces(at));
        amzi_skip_refused_game(parser, at, AMZI_SIGN_FORMAT);
        return;
    }
    if (amzi_parser_start_from_tags(parser))
        amzi_parser_read_any_moves(parser, amzi_read_movetext, false);
    /* With tags, but none for the variant, orthodox chess is PGN's rule and no guess. */
    if (parser->tagged && parser->record->game.origin.variant == &amzi_variants[AMZI_VARIANT_CHESS])
        parser->record->guessed = false;
    bool at_next_game = parser->at > start && amzi_at_tag(parser->at);
    if (parser->error.status && !at_next_game)
        amzi_skip_refused_game(parser, parser->at, AMZI_SIGN_FORMAT);
}
