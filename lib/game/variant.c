/* SPDX-License-Identifier: MIT */
#include "base/error.h"
#include "base/text.h"
#include "game/game.h"
#include "notation/notation.h"

#include <string.h>

const amzi_variant amzi_variants[AMZI_VARIANTS] = {
    {"amazons", AMZ_RULES_AMAZONS, "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3"},
    {"amazons-cross", AMZ_RULES_AMAZONS, "3Q2Q3/10/10/q8q/10/10/q8q/10/10/3Q2Q3"},
    {"amazons-8x8", AMZ_RULES_AMAZONS, "2q2q2/8/q6q/8/8/Q6Q/8/2Q2Q2"},
    {"amazons-6x6", AMZ_RULES_AMAZONS, "1q2q1/q4q/6/6/Q4Q/1Q2Q1"},
    {"royal-amazon-chess", AMZ_RULES_CHESS,
     AMZI_WITH_CHESS ? "rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq" : ""},
    {"royal-amazon-vs-chess", AMZ_RULES_CHESS,
     AMZI_WITH_CHESS ? "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq" : ""},
    {"chess-vs-royal-amazon", AMZ_RULES_CHESS,
     AMZI_WITH_CHESS ? "rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq" : ""},
    {"chess", AMZ_RULES_CHESS,
     AMZI_WITH_CHESS ? "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq" : ""},
};

const char *amz_variant_name(size_t index)
{
    return index < AMZI_VARIANTS ? amzi_variants[index].name : NULL;
}

/* Case does not matter, and an underscore or spaces may stand for a hyphen. */
static bool is_variant_name(const char *typed, const char *name)
{
    for (typed = amzi_skip_spaces(typed); *name; name++) {
        if (*name == '-')
            typed = amzi_space(typed) ? amzi_skip_spaces(typed) : amzi_after_sign(typed, "-_");
        else
            typed = amzi_lower(*typed) == *name ? typed + 1 : NULL;
        if (!typed)
            return false;
    }
    return !*amzi_skip_spaces(typed);
}

const amzi_variant *amzi_variant_named(const char *name, amz_error *error)
{
    for (size_t i = 0; i < AMZI_VARIANTS; i++)
        if (is_variant_name(name, amzi_variants[i].name))
            return &amzi_variants[i];

    char names[160];
    amzi_text text = amzi_text_into(names, sizeof names);
    for (size_t i = 0; i < AMZI_VARIANTS; i++) {
        amzi_put(&text, i > 0 ? ", " : "");
        amzi_put(&text, amzi_variants[i].name);
    }
    amzi_text_end(&text);
    amzi_fail(error, AMZ_ERROR_VARIANT, AMZ_REASON_NONE, "unknown variant \"%s\": use %s",
              amzi_quote(name, NULL).text, names);
    return NULL;
}

static bool is_cross_start(const amzi_setup *setup)
{
    static const amz_square white[] = {0x03, 0x06, 0x93, 0x96}; /* d1, g1, d10, g10 */
    static const amz_square black[] = {0x30, 0x39, 0x60, 0x69}; /* a4, j4, a7, j7 */
    for (size_t i = 0; i < AMZI_COUNT_OF(white); i++)
        if (setup->pieces[white[i]] != AMZ_WHITE_AMAZON ||
            setup->pieces[black[i]] != AMZ_BLACK_AMAZON)
            return false;
    return true;
}

const amzi_variant *amzi_variant_for(amz_rules rules, const amzi_setup *setup)
{
    if (amzi_are_chess_rules(rules)) {
        bool white = memchr(setup->pieces, AMZ_WHITE_AMAZON, sizeof setup->pieces) != NULL;
        bool black = memchr(setup->pieces, AMZ_BLACK_AMAZON, sizeof setup->pieces) != NULL;
        if (white)
            return &amzi_variants[black ? AMZI_VARIANT_ROYAL : AMZI_VARIANT_ROYAL_WHITE];
        return &amzi_variants[black ? AMZI_VARIANT_ROYAL_BLACK : AMZI_VARIANT_CHESS];
    }
    if (setup->width == setup->height && (setup->width == 8 || setup->width == 6))
        return &amzi_variants[setup->width == 8 ? AMZI_VARIANT_8X8 : AMZI_VARIANT_6X6];
    return &amzi_variants[is_cross_start(setup) ? AMZI_VARIANT_CROSS : AMZI_VARIANT_AMAZONS];
}
