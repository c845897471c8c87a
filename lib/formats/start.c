/* SPDX-License-Identifier: MIT */
/* Where a game starts: as its tags say, as the reader was told, or else as its moves fit. */
#include "formats/parser.h"

const amz_game *amzi_parser_usual_start(amzi_parser *parser, amzi_variant_index variant)
{
    amz_game *start = &parser->starts[variant];
    if (!start->origin.variant)
        amzi_game_begin(start, &amzi_variants[variant], NULL, NULL);
    return start;
}

static bool restart_record(amzi_parser *parser, const amz_game *start)
{
    amzi_record_restart(parser->record, start);
    parser->playable = true;
    amzi_buffer_cut(&parser->scratch, 0);
    if (parser->preface.length > 0)
        amzi_add(&parser->scratch, parser->preface.data);
    return amzi_parser_comment(parser, AMZ_COMMENT_AFTER, parser->start);
}

bool amzi_parser_start_variant(amzi_parser *parser, amzi_variant_index variant)
{
    return restart_record(parser, amzi_parser_usual_start(parser, variant));
}

/* amzi_tag_position() would find that too, but by setting up the usual start anew. */
static bool is_usual_start(amzi_parser *parser, const amz_game *start)
{
    amzi_setup given, usual;
    amzi_variant_index variant = (amzi_variant_index)(start->origin.variant - amzi_variants);
    amzi_game_describe(start, &given);
    amzi_game_describe(amzi_parser_usual_start(parser, variant), &usual);
    return memcmp(&given, &usual, sizeof usual) == 0;
}

bool amzi_parser_start_at(amzi_parser *parser, const amz_game *start)
{
    if (!amz_record_tag(parser->record, "FEN") && is_usual_start(parser, start))
        return restart_record(parser, start);
    return restart_record(parser, start) &&
           amzi_parser_check(parser, amzi_tag_position(parser->record, start, &parser->error),
                             parser->at);
}

static bool tag_says(const char *value, const char *word)
{
    const char *rest = amzi_after_word(amzi_skip_spaces(value), word);
    return rest && !*amzi_skip_spaces(rest);
}

/* Returns false for a game that the library does not play. Some values name no variant at all. */
static bool variant_of_tag(const char *value, const amzi_variant **variant)
{
    const char *after =
        amzi_after_any(amzi_skip_spaces(value), "Standard Regular Normal Classical Orthodox");
    if (after && !*amzi_skip_spaces(after))
        *variant = &amzi_variants[AMZI_VARIANT_CHESS];
    else if (tag_says(value, "RoyalAmazon") || tag_says(value, "Royal Amazon"))
        *variant = &amzi_variants[AMZI_VARIANT_ROYAL];
    else if (tag_says(value, "Game of the Amazons"))
        *variant = &amzi_variants[AMZI_VARIANT_AMAZONS];
    else
        *variant = amzi_variant_named(value, NULL);
    return *variant || tag_says(value, "") || tag_says(value, "?") ||
           tag_says(value, "From Position");
}

bool amzi_parser_start_from_tags(amzi_parser *parser)
{
    amz_record *record = parser->record;
    const char *name = amz_record_tag(record, "Variant"), *fen = amz_record_tag(record, "FEN");
    const amzi_variant *variant = NULL;
    if (name && !variant_of_tag(name, &variant)) {
        amzi_fail(&parser->error, AMZ_ERROR_VARIANT, AMZ_REASON_NONE,
                  "this game is \"%s\", a variant that the library does not play",
                  amzi_quote(name, NULL).text);
        return amzi_parser_check(parser, AMZ_ERROR_VARIANT, parser->variant_tag);
    }
    if (fen && !*amzi_skip_spaces(fen))
        amzi_tags_put(&record->tags, "FEN", fen = NULL, NULL);
    if (name && !variant && !fen) /* the tag must not outlast a guess */
        amzi_tags_put(&record->tags, "Variant", NULL, NULL);
    const char *set_up = amz_record_tag(record, "SetUp");
    if (set_up && !tag_says(set_up, "0") && !(fen && tag_says(set_up, "1")))
        amzi_parser_warn(parser, parser->set_up_tag, AMZ_REASON_GUESSED,
                         "SetUp is \"%s\", but the game was read from %s",
                         amzi_quote(set_up, NULL).text,
                         fen ? "its FEN" : "the usual start, as it has no FEN");

    if (fen) {
        amz_game start;
        variant = !variant && parser->told ? parser->told->origin.variant : variant;
        return amzi_parser_check(parser, amzi_game_begin(&start, variant, fen, &parser->error),
                                 parser->fen_tag) &&
               amzi_parser_start_at(parser, &start);
    }
    if (parser->told && (!variant || variant == parser->told->origin.variant))
        return amzi_parser_start_at(parser, parser->told);
    return !variant ||
           amzi_parser_start_variant(parser, (amzi_variant_index)(variant - amzi_variants));
}

/* How well a start fits the moves. Each field counts before the next. */
typedef struct start_fit {
    const char *reach; /* of the moves that fit */
    int ending;        /* the higher, the better */
    size_t warnings;
} start_fit;

static bool fits_better(start_fit fit, start_fit other)
{
    if (fit.reach != other.reach)
        return fit.reach > other.reach;
    return fit.ending != other.ending ? fit.ending > other.ending : fit.warnings < other.warnings;
}

/* Moves in the other game's notation are malformed, or are even passed over as prose. */
static start_fit rate_reading(const amzi_parser *parser, const char *text)
{
    enum {
        NO_MOVES,
        NOT_AMAZONS,
        MALFORMED_MOVE,
        OTHER_FAULT,
        NO_FAULT
    };
    size_t moves = parser->record->node_count - 1;
    amz_status status = parser->error.status;
    start_fit fit = {status ? parser->fault : parser->at, status ? OTHER_FAULT : NO_FAULT,
                     parser->warning_count};
    if (status == AMZ_ERROR_MALFORMED_MOVE) {
        bool amazons = amzi_looks_like_move(parser->fault, AMZ_RULES_AMAZONS);
        bool chess = amzi_parser_rules(parser) == AMZ_RULES_CHESS;
        fit.ending = amazons != chess ? MALFORMED_MOVE : chess ? NO_MOVES : NOT_AMAZONS;
    }
    if (!status && moves == 0)
        fit.ending = NO_MOVES;
    /* A lone `a4` before moves of Amazons is one that was cut short. */
    if (moves == 0 || (moves == 1 && fit.ending == NO_MOVES && amzi_has_arrow(parser->fault)))
        fit.reach = text;
    return fit;
}

static bool start_at_candidate(amzi_parser *parser, amzi_candidate candidate)
{
    amzi_tags_put(&parser->record->tags, "FEN", NULL, NULL);
    if (candidate.first == AMZ_WHITE)
        return amzi_parser_start_variant(parser, candidate.variant);
    amz_game start = *amzi_parser_usual_start(parser, candidate.variant);
    amzi_step pass;
    amzi_pass(&start.position, &pass);
    start.origin.ply = 1;
    return amzi_parser_start_at(parser, &start);
}

void amzi_parser_read_moves(amzi_parser *parser, bool (*read_moves)(amzi_parser *),
                            const amzi_candidate *candidates, size_t count)
{
    parser->record->guessed = !parser->playable;
    if (parser->playable) {
        read_moves(parser);
        return;
    }
    const char *text = parser->at;
    size_t best = 0, warnings = parser->warning_count;
    start_fit best_fit = {text, -1, 0};
    for (size_t i = 0; i <= count; i++) { /* the last round reads again from the best start */
        parser->at = text;
        parser->result = parser->move_limit = NULL;
        parser->depth = 0;
        parser->error.status = AMZ_OK;
        parser->warning_count = warnings;
        memset(&parser->numbering, 0, sizeof parser->numbering);
        bool read =
            start_at_candidate(parser, candidates[i < count ? i : best]) && read_moves(parser);

        amz_status status = parser->error.status;
        bool has_game = parser->record->node_count > 1 ||
                        (parser->result && parser->result_at == amzi_skip_spaces(text));
        bool hopeless =
            status == AMZ_ERROR_MEMORY || status == AMZ_ERROR_LIMIT || parser->at > parser->horizon;
        if (hopeless || (read && has_game && parser->warning_count == warnings))
            return;
        start_fit fit = rate_reading(parser, text);
        if (fits_better(fit, best_fit)) {
            best = i;
            best_fit = fit;
        }
    }
}

/* The cross start has the same amazons free to move as the usual one where the top side starts. */
static bool also_fits_top_start(amzi_parser *parser)
{
    const amz_game *game = &parser->record->game;
    amzi_position position = amzi_parser_usual_start(parser, AMZI_VARIANT_AMAZONS)->position;
    amzi_step step;
    amzi_pass(&position, &step);
    for (size_t ply = 0; ply < game->length; ply++) {
        if (!amzi_is_legal(&position, game->history[ply].move))
            return false;
        amzi_apply(&position, game->history[ply].move, &step);
    }
    return true;
}

void amzi_parser_read_any_moves(amzi_parser *parser, bool (*read_moves)(amzi_parser *),
                                bool skips_chess)
{
    static const amzi_candidate candidates[] = {
        {AMZI_VARIANT_CHESS, AMZ_WHITE},       {AMZI_VARIANT_AMAZONS, AMZ_WHITE},
        {AMZI_VARIANT_ROYAL, AMZ_WHITE},       {AMZI_VARIANT_CROSS, AMZ_WHITE},
        {AMZI_VARIANT_8X8, AMZ_WHITE},         {AMZI_VARIANT_6X6, AMZ_WHITE},
        {AMZI_VARIANT_ROYAL_WHITE, AMZ_WHITE}, {AMZI_VARIANT_ROYAL_BLACK, AMZ_WHITE},
        {AMZI_VARIANT_AMAZONS, AMZ_BLACK},     {AMZI_VARIANT_8X8, AMZ_BLACK},
        {AMZI_VARIANT_6X6, AMZ_BLACK},
    };
    const char *text = amzi_skip_spaces(parser->at);
    /* Such moves are the stray end of another game, even if they happen to be legal here. */
    if (!parser->playable && !parser->tagged && amzi_dotted_number(text) > 1) {
        amzi_parser_fail(parser, parser->at = text,
                         "these moves do not start at move 1, and no position is given for them");
        return;
    }
    amzi_parser_read_moves(parser, read_moves, candidates + skips_chess,
                           AMZI_COUNT_OF(candidates) - skips_chess);
    const amz_record *record = parser->record;
    const amzi_variant *variant = record->game.origin.variant;
    bool usual = variant == &amzi_variants[AMZI_VARIANT_AMAZONS] && !amz_record_tag(record, "FEN");
    bool rests_on_one_move = record->guessed && parser->error.status && record->node_count == 2;
    const char *move = rests_on_one_move ? amzi_read_line(text).move : NULL;
    bool may_be_chess = move && amzi_lower(*move) == 'q'; /* `Qd3,a6` may be two cells */
    if (rests_on_one_move && (!usual || may_be_chess) &&
        amzi_parser_rules(parser) == AMZ_RULES_AMAZONS)
        amzi_parser_warn(parser, text, AMZ_REASON_GUESSED,
                         "only this move fits %s, as which the game was read: it may be mistyped",
                         variant->name);
    if (record->guessed && variant == &amzi_variants[AMZI_VARIANT_CROSS] &&
        parser->error.status == AMZ_OK && also_fits_top_start(parser))
        amzi_parser_warn(parser, text, AMZ_REASON_GUESSED,
                         "read as amazons-cross, but the moves also fit amazons with the top side "
                         "starting: name the variant");
}
