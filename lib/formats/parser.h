/* SPDX-License-Identifier: MIT */
/*
 * What the readers of all formats share. A format reads one game from a text that ends in a NUL. If
 * it gets near that end before the file's, the reader fetches more and has it start the game again.
 */
#ifndef AMZI_FORMATS_PARSER_H
#define AMZI_FORMATS_PARSER_H

#include "formats/syntax.h"

/* The limits that the manual states. */
enum {
    AMZI_MAX_GAME_BYTES = 16 << 20,
    AMZI_MAX_DEPTH = 10000, /* of variations within variations */
    AMZI_PGN_COLUMNS = 79
};

/* How a game's text has numbered its moves so far. Start it zeroed. */
typedef struct amzi_numbering {
    amzi_move_number waiting; /* the number that the next move must fit, if its `end` is set */
    int64_t offset;           /* what the text's numbers differ by, since a warning */
    int64_t last;             /* the number of the last numbered move */
    size_t rising;            /* the moves from the first on that each had the next number */
    bool by_ply;              /* it numbers each side's move, and not pairs */
} amzi_numbering;

typedef struct amzi_warning {
    amz_error error;
    const char *at;
} amzi_warning;

typedef struct amzi_parser {
    const char *at;
    const char *start;      /* of the game */
    const char *horizon;    /* past here the text may be cut short */
    const char *move_limit; /* the end of a list's line or cell, or NULL */
    const char *last_title; /* the last line of the head, or NULL */
    amz_record *record;
    bool playable;      /* the record has its start */
    bool tagged;        /* it has tags as PGN writes them */
    bool swapped;       /* the file calls the first player Black */
    const char *result; /* as the text gave it outside the tags, or NULL */
    const char *result_at;
    const char *result_tag, *variant_tag, *set_up_tag, *fen_tag; /* where these tags stand */
    amz_error error;   /* the game's first fault, if its status is set */
    const char *fault; /* and its place */

    amzi_numbering numbering;
    size_t warning_count;
    amzi_warning warnings[AMZ_MAX_WARNINGS];

    const amz_game *told;           /* the start of games that name none, or NULL */
    amz_game starts[AMZI_VARIANTS]; /* each made on first use */
    amzi_buffer scratch;            /* the text of the next tag or comment, which empties it */
    amzi_buffer preface;            /* titles and comments, which wait for the record's start */
    size_t depth;
    amz_node forks[AMZI_MAX_DEPTH]; /* where each open variation returns to */
} amzi_parser;

/* Readies the parser for a game. */
void amzi_parser_reset(amzi_parser *parser, const char *start, const char *horizon);

/* A function that returns bool here returns false after a fault, with parser->error set. */
AMZI_INLINE bool amzi_parser_check(amzi_parser *parser, amz_status status, const char *at)
{
    if (status != AMZ_OK)
        parser->fault = at;
    return status == AMZ_OK;
}

bool amzi_parser_fail(amzi_parser *parser, const char *at, const char *message);

/* Fails past the horizon, which makes the reader fetch more text and start again. */
bool amzi_parser_sees(amzi_parser *parser, const char *at);

AMZI_INLINE amz_rules amzi_parser_rules(const amzi_parser *parser)
{
    return parser->record->game.position.rules;
}

/* Tells what was repaired, guessed or left out. A place gets only one warning. Returns true. */
AMZI_PRINTF(4)
bool amzi_parser_warn(amzi_parser *parser, const char *at, amz_reason reason, const char *format,
                      ...);

void amzi_tell_of_prose(amzi_parser *parser, const char *start, const char *end);

/* Sets a tag to the scratch text, with a warning if that replaces another value. */
bool amzi_parser_put_tag(amzi_parser *parser, const char *name, const char *at);

/* Adds the scratch text to a comment of the cursor's node or, before the start, to the preface. */
bool amzi_parser_comment(amzi_parser *parser, amz_comment which, const char *at);

/* Adds some text to the scratch text, after a space if that is not empty. */
void amzi_parser_keep(amzi_parser *parser, const char *start, const char *end);

/* The same for the text from parser->at, which it passes. With `tell` it warns. Returns true. */
bool amzi_take_text(amzi_parser *parser, const char *end, bool tell);

/* Passes the result that ends the moves. In a variation it is a remark. Returns true. */
bool amzi_take_result(amzi_parser *parser, const char *result, const char *end);

/* Adds a mark, which was written at `at`, to the cursor's node. */
bool amzi_parser_mark(amzi_parser *parser, unsigned mark, const char *at);

/* Adds a move or pass that was written from `start` to `end`, if it is legal. */
bool amzi_parser_play(amzi_parser *parser, amz_move move, const char *start, const char *end);

/* Adds the move's number and text to the error that was just filled. */
bool amzi_parser_blame_move(amzi_parser *parser, const char *start, const char *end);

bool amzi_parser_open_fork(amzi_parser *parser, amz_node node);

/* The lines around a game: between.c */

/* Reads the titles and headers up to a game's opening and, if that is a position, those after it.
 */
bool amzi_take_head(amzi_parser *parser, amzi_text_line opening);

/* These keep lines as comments on the last move, and if `tell` warn of those that are not marked as
 * such. The foot may have headers too. */
bool amzi_take_remarks(amzi_parser *parser, const char *end, bool tell);
bool amzi_take_foot(amzi_parser *parser, bool tell);

/* The command with which Berkeley's programs begin again, or `Game 2` after the title `Game 1`; but
 * not `Turn 2`, where its number counts the moves. Just after the first pair it may be either. */
typedef enum amzi_announcement {
    AMZI_NOT_ANNOUNCED,
    AMZI_PERHAPS_ANNOUNCED,
    AMZI_ANNOUNCED
} amzi_announcement;

amzi_announcement amzi_read_announcement(const amzi_parser *parser, const amzi_text_line *line);

/* What shows the next game after a refused one. Each includes those before it. */
typedef enum amzi_game_sign {
    AMZI_SIGN_FORMAT,   /* a result, or the first line of a game of PGN, SGF, CCGC or Botzone */
    AMZI_SIGN_LIST,     /* a position, a header, an announcement or a move 1 */
    AMZI_SIGN_PARAGRAPH /* unnumbered moves after a blank line */
} amzi_game_sign;

/* Moves parser->at from a place in a refused game to the game's end. */
void amzi_skip_refused_game(amzi_parser *parser, const char *at, amzi_game_sign sign);

/* From anywhere, even inside a comment, the next line that surely opens a game; or the text's end.
 */
const char *amzi_skip_to_opening(const char *at, bool numbered_rows);

amzi_tag_name amzi_name_of_header(const amzi_text_line *line);

/* Sets the Result tag: from itself, else from the end of the moves, else from the board. It warns
 * where they disagree. Returns false without memory. */
bool amzi_settle_result(amzi_parser *parser);

/* epd.c */

/* Returns what follows the FEN's fields, if that is a list of operations; else NULL. */
const char *amzi_find_epd_operations(const char *fen);

/* Sets the FEN and a tag for each operation. */
bool amzi_take_epd(amzi_parser *parser, const char *fen, const char *operations);

/* Where a game starts: start.c */

/* A variant's usual start, which the parser keeps. */
const amz_game *amzi_parser_usual_start(amzi_parser *parser, amzi_variant_index variant);

/* Each gives the record its start, and a tree of just the preface. */
bool amzi_parser_start_variant(amzi_parser *parser, amzi_variant_index variant);
bool amzi_parser_start_at(amzi_parser *parser, const amz_game *start);

/* The same from the Variant and FEN tags, or from what the reader was told. Where there is neither
 * it succeeds, but the record is not playable. */
bool amzi_parser_start_from_tags(amzi_parser *parser);

/* A variant's usual set-up, and the side that moves first from it. */
typedef struct amzi_candidate {
    amzi_variant_index variant;
    amz_side first;
} amzi_candidate;

/* Reads the moves from the record's start. If it has none yet, it tries each candidate, and keeps
 * the first that fits without a warning, or else the one that gets furthest. */
void amzi_parser_read_moves(amzi_parser *parser, bool (*read_moves)(amzi_parser *),
                            const amzi_candidate *candidates, size_t count);

/* The same with every variant as a candidate, but for orthodox chess if that is known not to fit.
 */
void amzi_parser_read_any_moves(amzi_parser *parser, bool (*read_moves)(amzi_parser *),
                                bool skips_chess);

/* Moves and their numbers: moves.c */

/* Reads and plays the move or pass at parser->at, with the annotation joined to it. */
bool amzi_take_move(amzi_parser *parser);

/* The legal move that starts a text, or AMZ_MOVE_NONE. */
amz_move amzi_peek_move(const amzi_parser *parser, const char *at);

/* Whether the next move could have this number. */
bool amzi_number_fits(const amzi_parser *parser, amzi_move_number number);

/* Passes a number, which then waits for its move. */
void amzi_take_number(amzi_parser *parser, amzi_move_number number);

/* Each ends the wait of a number, if one is waiting, and warns if something is amiss. */
void amzi_number_meets_move(amzi_parser *parser);
void amzi_number_meets_no_move(amzi_parser *parser);

/* comment.c */

/* Adds a comment in braces, or from a sign to the line's end, to the scratch text. A stray closing
 * brace is passed with a warning. */
bool amzi_take_comment(amzi_parser *parser);

/* The columns up to where a comment may next be folded. `word` is at its brace or inside it. */
size_t amzi_comment_word_width(const char *word);

/* The writer folds a long comment by putting a line break before a space, and only where the word
 * after that would not fit. The reader unfolds just those. `space` is at this column, from 0. */
bool amzi_folds_at(const char *space, size_t column);

#endif
