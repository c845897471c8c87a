/* SPDX-License-Identifier: MIT */
/* Refusals, flaws and unreadable moves as sentences. */
#include "base/error.h"
#include "notation/notation.h"

#define ILLEGAL(...) amzi_fail(error, AMZ_ERROR_ILLEGAL_MOVE, refusal.reason, __VA_ARGS__)

static amzi_name phrase_at(const amzi_position *position, unsigned square)
{
    return amzi_piece_phrase(position->rules, amzi_piece_at(position, square), square);
}

static amz_status explain_amazons_move(const amzi_position *position, amz_move move,
                                       amzi_refusal refusal, amz_error *error)
{
    bool shot = refusal.reason == AMZ_REASON_ARROW_UNREACHABLE ||
                refusal.reason == AMZ_REASON_ARROW_BLOCKED;
    amz_move path = shot ? move >> 8 : move;
    const char *start = amz_square_name(amzi_from(path)), *end = amz_square_name(amzi_to(path));
    const char *what = shot ? "arrow" : "move";
    if (refusal.reason == AMZ_REASON_BLOCKED || refusal.reason == AMZ_REASON_ARROW_BLOCKED)
        return ILLEGAL("%s %s-%s is blocked by %s", what, start, end,
                       phrase_at(position, refusal.culprit).text);
    if (amzi_from(path) != amzi_to(path))
        return ILLEGAL("%s %s-%s is not along a rank, file or diagonal", what, start, end);
    return ILLEGAL("the %s must leave %s by at least one square", shot ? "arrow" : "amazon", start);
}

static amz_status explain_unreachable(const amzi_position *position, amz_move move,
                                      amzi_refusal refusal, amz_error *error)
{
    const amzi_chess *board = &position->chess;
    unsigned from = amzi_spot_of(amzi_from(move)), to = amzi_spot_of(amzi_to(move));
    bool aslant = amzi_kind(board->pieces[from]) == AMZI_PAWN &&
                  (amzi_sights_from[from].pawn[board->state.side] >> to & 1);
    return ILLEGAL("%s cannot go to %s%s", phrase_at(position, amzi_from(move)).text,
                   amz_square_name(amzi_to(move)),
                   aslant ? ", where it has nothing to capture" : "");
}

static amz_status explain_chess_move(const amzi_position *position, amz_move move,
                                     amzi_refusal refusal, amz_error *error)
{
    amzi_name name, culprit = phrase_at(position, refusal.culprit);
    const char *victim = amz_square_name(refusal.victim);
    *amzi_spell_short_san(name.text, &position->chess, move) = '\0';

    switch (refusal.reason) {
    case AMZ_REASON_UNREACHABLE:
        return explain_unreachable(position, move, refusal, error);
    case AMZ_REASON_BLOCKED:
        return ILLEGAL("%s is blocked by %s", name.text, culprit.text);
    case AMZ_REASON_KING_ATTACKED:
    case AMZ_REASON_AMAZON_ATTACKED:
        return ILLEGAL("%s leaves the %s on %s attacked by %s", name.text,
                       refusal.reason == AMZ_REASON_KING_ATTACKED ? "King" : "Amazon", victim,
                       culprit.text);
    case AMZ_REASON_CASTLING_RIGHT:
        return ILLEGAL("%s: %s has lost the right to castle on that side", name.text,
                       amzi_side_name(amzi_side(position)));
    case AMZ_REASON_CASTLING_ATTACKED:
        if (amzi_piece_at(position, refusal.victim) == AMZ_EMPTY)
            return ILLEGAL("%s takes the King across %s, which %s attacks", name.text, victim,
                           culprit.text);
        return ILLEGAL("%s cannot answer the check on %s by %s", name.text,
                       phrase_at(position, refusal.victim).text, culprit.text);
    case AMZ_REASON_PROMOTION_MISSING:
        return ILLEGAL("%s must say what the pawn becomes, as in %s=Q", name.text, name.text);
    default:
        return ILLEGAL("%s: only a pawn that reaches the last rank promotes, and only to a knight, "
                       "bishop, rook or queen",
                       name.text);
    }
}

static amz_status explain_pass(amz_error *error)
{
    return amzi_fail(error, AMZ_ERROR_ILLEGAL_MOVE, AMZ_REASON_PASS,
                     "the rules do not allow a pass");
}

amz_status amzi_explain_move(const amzi_position *position, amz_move move, amz_error *error)
{
    if (move == AMZ_MOVE_PASS)
        return explain_pass(error);
    if (move == AMZ_MOVE_NONE)
        return amzi_fail(error, AMZ_ERROR_MALFORMED_MOVE, AMZ_REASON_NONE, "no move was given");
    if (amzi_from(move) == AMZ_SQUARE_NONE || amzi_to(move) == AMZ_SQUARE_NONE ||
        amzi_extra(move) == AMZ_SQUARE_NONE)
        return amzi_fail(error, AMZ_ERROR_MALFORMED_MOVE, AMZ_REASON_NONE,
                         "the move lacks a square, or has one that is on no board");
    if (!amzi_is_move(move))
        return amzi_fail(error, AMZ_ERROR_MALFORMED_MOVE, AMZ_REASON_NONE,
                         "0x%08lX is not a packed move", (unsigned long)move);
    if (!error)
        return AMZ_ERROR_ILLEGAL_MOVE;

    amzi_refusal refusal = amzi_position_refusal(position, move);
    const char *culprit = amz_square_name(refusal.culprit);
    switch (refusal.reason) {
    case AMZ_REASON_OFF_BOARD:
        return ILLEGAL("%s is not on this %ux%u board", culprit, amzi_width(position),
                       amzi_height(position));
    case AMZ_REASON_NO_PIECE:
        return ILLEGAL("there is no %s on %s", amzi_is_chess(position) ? "piece" : "amazon",
                       culprit);
    case AMZ_REASON_WRONG_SIDE:
        return ILLEGAL("%s cannot move: it is %s's turn", phrase_at(position, refusal.culprit).text,
                       amzi_side_name(amzi_side(position)));
    default:
        return amzi_is_chess(position) ? explain_chess_move(position, move, refusal, error)
                                       : explain_amazons_move(position, move, refusal, error);
    }
}

amz_status amzi_explain_pass_in_check(const amzi_position *position, amz_error *error)
{
    if (!amzi_is_chess(position))
        return explain_pass(error);
    amz_move checks[AMZI_MAX_CHECKS] = {AMZ_MOVE_NONE};
    amzi_chess_checks(&position->chess, amzi_side(position), checks);
    bool king = amzi_kind(amzi_piece_at(position, amzi_to(checks[0]))) == AMZI_KING;
    return amzi_fail(
        error, AMZ_ERROR_ILLEGAL_MOVE, king ? AMZ_REASON_KING_ATTACKED : AMZ_REASON_AMAZON_ATTACKED,
        "a pass leaves %s attacked by %s", phrase_at(position, amzi_to(checks[0])).text,
        phrase_at(position, amzi_from(checks[0])).text);
}

amz_status amzi_check_move_or_pass(const amzi_position *position, amz_move move, amz_error *error)
{
    if (move == AMZ_MOVE_PASS && !amzi_may_pass(position))
        return amzi_explain_pass_in_check(position, error);
    if (move != AMZ_MOVE_PASS && !amzi_is_legal(position, move))
        return amzi_explain_move(position, move, error);
    return AMZ_OK;
}

#undef ILLEGAL
#define FLAWED(reason, ...) amzi_fail(error, AMZ_ERROR_POSITION, reason, __VA_ARGS__)

static amz_status explain_chess_flaw(const amzi_setup *setup, amzi_flaw flaw, amz_error *error)
{
    if (flaw.kind == AMZI_FLAW_SIZE)
        return FLAWED(AMZ_REASON_FEN_BOARD, "a chess board is 8x8, not %ux%u", setup->width,
                      setup->height);
    if (flaw.kind == AMZI_FLAW_NO_KING)
        return FLAWED(AMZ_REASON_PIECES, "%s has no King", amzi_side_name(flaw.other));

    unsigned piece = setup->pieces[flaw.square];
    amzi_name phrase = amzi_piece_phrase(AMZ_RULES_CHESS, piece, flaw.square);
    switch (flaw.kind) {
    case AMZI_FLAW_PAWN_RANK:
        return FLAWED(AMZ_REASON_PIECES, "%s is on an end rank, where no pawn can stand",
                      phrase.text);
    case AMZI_FLAW_SECOND_ROYAL:
        return FLAWED(AMZ_REASON_PIECES, "%s is a second one: a side has only one %s", phrase.text,
                      amzi_kind_noun(amzi_kind(piece)));
    case AMZI_FLAW_CROWD:
        return FLAWED(AMZ_REASON_PIECES, "%s has more than 16 men",
                      amzi_side_name(amzi_owner(piece)));
    default:
        return FLAWED(
            AMZ_REASON_OPPOSITE_CHECK, "%s is in check from %s, but it is %s's turn", phrase.text,
            amzi_piece_phrase(AMZ_RULES_CHESS, setup->pieces[flaw.other], flaw.other).text,
            amzi_side_name(setup->side));
    }
}

amz_status amzi_explain_flaw(amz_rules rules, const amzi_setup *setup, amzi_flaw flaw,
                             amz_error *error)
{
    if (amzi_are_chess_rules(rules) && flaw.kind != AMZI_FLAW_FOREIGN_PIECE)
        return explain_chess_flaw(setup, flaw, error);
    unsigned piece = setup->pieces[flaw.square];
    if (piece > AMZ_ARROW || piece == amzi_piece(AMZ_BLACK, 0))
        return FLAWED(AMZ_REASON_PIECES, "%u, on %s, is no piece", piece,
                      amz_square_name(flaw.square));
    return FLAWED(AMZ_REASON_PIECES, "%s does not belong in %s",
                  amzi_piece_phrase(rules, piece, flaw.square).text,
                  amzi_are_chess_rules(rules) ? "chess" : "the Game of the Amazons");
}

#undef FLAWED

/* The failures of the move readers. */

amz_move amzi_fail_malformed(amzi_reading *reading, const char *at, const char *cause,
                             amz_error *error)
{
    const char *start = reading->start, *after_pass = amzi_after_pass(start);
    reading->end = start;
    if (after_pass && !(reading->whole && *amzi_skip_spaces(after_pass))) {
        explain_pass(error);
    } else if (!*start) {
        amzi_fail(error, AMZ_ERROR_MALFORMED_MOVE, AMZ_REASON_NONE, "no move was given");
    } else {
        reading->end = at;
        if (error) /* without one, a long word need not be searched for its end */
            amzi_fail(error, AMZ_ERROR_MALFORMED_MOVE, AMZ_REASON_NONE, "\"%s\" is not a move: %s",
                      amzi_quote(start, reading->whole ? NULL : amzi_skip_word(at)).text, cause);
    }
    return AMZ_MOVE_NONE;
}

amz_move amzi_fail_ambiguous(const amzi_position *position, const amzi_reading *reading,
                             const amz_move *moves, size_t count, amz_error *error)
{
    char choices[160];
    amzi_text text = amzi_text_into(choices, sizeof choices);
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            amzi_put(&text, i + 1 < count ? ", " : " or ");
        amzi_write_move(&text, position, moves[i], AMZ_NOTATION_STANDARD);
    }
    amzi_text_end(&text);
    amzi_fail(error, AMZ_ERROR_AMBIGUOUS_MOVE, AMZ_REASON_NONE, "%s is ambiguous: it could be %s",
              amzi_quote(reading->start, reading->end).text, choices);
    return AMZ_MOVE_NONE;
}

amz_move amzi_fail_illegal(const amzi_position *position, amz_move move, amz_error *error)
{
    amzi_explain_move(position, move, error);
    return AMZ_MOVE_NONE;
}
