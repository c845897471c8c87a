/* SPDX-License-Identifier: MIT */
#include "play/reasons_chess.h"

#include "names.h"
#include "streams.h"

enum {
    MAX_CHESS_MOVES = 512,
    MAX_ATTACKS = 35,
    KINDS = AMZ_BLACK_PAWN - AMZ_WHITE_PAWN,
    MATE_GAIN = 1000
};

/* The most that a side can get at once: a mate, or material that recaptures do not win back. */
typedef struct threat {
    int gain; /* in pawns; 0 if there is no threat */
    char move[AMZ_MOVE_TEXT_SIZE];
    amz_piece victim;
} threat;

/* In pawns. Royals are never taken. */
static int value_of(amz_piece piece)
{
    static const int values[KINDS] = {0, 1, 3, 3, 5, 9, 0, 0};
    return values[piece % KINDS];
}

static void play(amz_game *game, amz_move move)
{
    if (amz_game_apply(game, move, NULL) != AMZ_OK)
        fail("out of memory");
}

static bool is_mate(const amz_game *game)
{
    return amz_game_count_moves(game) == 0 && royal_in_check(game);
}

static amz_piece victim_of(const amz_game *game, amz_move move)
{
    amz_piece victim = AMZ_EMPTY;
    amz_game_move_effects(game, move, NULL, &victim, NULL, NULL);
    return victim;
}

static int material_won_by(const amz_game *game, amz_move move)
{
    amz_piece promoted = (amz_piece)amz_move_promotion(move);
    return value_of(victim_of(game, move)) + (promoted ? value_of(promoted) - 1 : 0);
}

/* Static exchange evaluation, in which each side takes back with its least piece, or declines. */
static int exchange(amz_game *game, amz_move move)
{
    amz_move moves[MAX_CHESS_MOVES], reply = AMZ_MOVE_NONE;
    int gain = material_won_by(game, move), least = MATE_GAIN;
    play(game, move);
    size_t count = amz_game_legal_moves(game, moves, MAX_CHESS_MOVES);
    for (size_t i = 0; i < count; i++) {
        int risked = value_of(amz_game_piece_at(game, amz_move_from(moves[i])));
        if (amz_move_to(moves[i]) == amz_move_to(move) && risked < least) {
            reply = moves[i];
            least = risked;
        }
    }
    int won_back = reply == AMZ_MOVE_NONE ? 0 : exchange(game, reply);
    amz_game_undo(game);
    return won_back > 0 ? gain - won_back : gain;
}

static int gain_of(amz_game *game, amz_move move)
{
    play(game, move);
    bool mates = is_mate(game);
    amz_game_undo(game);
    if (mates)
        return MATE_GAIN;
    return material_won_by(game, move) > 0 ? exchange(game, move) : 0;
}

static threat threat_of_mover(amz_game *game)
{
    amz_move moves[MAX_CHESS_MOVES];
    threat best = {0};
    size_t count = amz_game_legal_moves(game, moves, MAX_CHESS_MOVES);
    for (size_t i = 0; i < count; i++) {
        int gain = gain_of(game, moves[i]);
        if (gain <= best.gain)
            continue;
        best.gain = gain;
        best.victim = victim_of(game, moves[i]);
        amz_move_format(game, moves[i], AMZ_NOTATION_STANDARD, best.move, sizeof best.move);
    }
    return best;
}

/* What the other side could do if the mover passed. In check there is no passing, and no answer. */
static threat threat_to_mover(amz_game *game)
{
    threat found = {0};
    if (amz_game_pass(game, NULL) == AMZ_OK) {
        found = threat_of_mover(game);
        amz_game_undo(game);
    }
    return found;
}

static void put_threat(paragraph *out, const amz_game *game, const threat *found)
{
    if (found->gain == MATE_GAIN)
        put_sentence(out, "to mate with %s.", found->move);
    else if (found->victim != AMZ_EMPTY)
        put_sentence(out, "to take the %s with %s.", piece_name(game, found->victim), found->move);
    else
        put_sentence(out, "to promote with %s.", found->move);
}

static void put_effects(paragraph *out, const amz_game *game, amz_move move)
{
    uint32_t effects = 0;
    amz_piece victim = AMZ_EMPTY;
    amz_game_move_effects(game, move, &effects, &victim, NULL, NULL);
    if (royal_in_check(game))
        put_sentence(out, "It gets the %s out of check.", royal_in_check(game));
    if (effects & AMZ_EFFECT_EN_PASSANT)
        put_sentence(out, "It takes a pawn en passant.");
    else if (victim != AMZ_EMPTY)
        put_sentence(out, "It takes the %s on %s.", piece_name(game, victim),
                     amz_square_name(amz_move_to(move)));
    if (amz_move_promotion(move))
        put_sentence(out, "It makes a %s.", piece_name(game, (amz_piece)amz_move_promotion(move)));
    if (effects & AMZ_EFFECT_CASTLING)
        put_sentence(out, "It castles, which brings the rook towards the centre.");
}

/* Names what the moved piece attacks that is worth more than it, or has no defender. */
static void put_fork(paragraph *out, const amz_game *after, amz_square from)
{
    amz_square squares[MAX_ATTACKS];
    amz_side rival = amz_game_side_to_move(after);
    int own_value = value_of(amz_game_piece_at(after, from));
    size_t count = amz_game_attacks(after, from, squares, MAX_ATTACKS, NULL);
    for (size_t i = 0; i < count; i++) {
        amz_piece piece = amz_game_piece_at(after, squares[i]);
        if (value_of(piece) <= 1 || owner_of(piece) != rival)
            continue;
        bool dearer = own_value > 0 && value_of(piece) > own_value;
        if (dearer || amz_game_attackers(after, rival, squares[i], NULL, 0, NULL) == 0)
            put_sentence(out, "It also attacks the %s on %s.", piece_name(after, piece),
                         amz_square_name(squares[i]));
    }
}

static void put_attack(paragraph *out, amz_game *before, amz_game *after, amz_move move)
{
    if (royal_in_check(after)) {
        put_sentence(out, "It checks the %s.", royal_in_check(after));
        put_fork(out, after, amz_move_to(move));
        return;
    }
    threat made = threat_to_mover(after);
    bool is_new = made.gain > threat_of_mover(before).gain || victim_of(before, move);
    if (made.gain > 0 && is_new) {
        put_text(out, "It threatens");
        put_threat(out, after, &made);
    }
}

/* A check may only put a threat off, so it is not said to meet one. */
static void put_defence(paragraph *out, amz_game *before, amz_game *after)
{
    threat faced = threat_to_mover(before);
    int left = threat_of_mover(after).gain;
    bool met = faced.gain == MATE_GAIN ? left < MATE_GAIN : left == 0;
    if (faced.gain > 0 && met && !royal_in_check(after)) {
        put_sentence(out, "It meets %s's threat", side_name(amz_game_side_to_move(after)));
        put_threat(out, before, &faced);
    }
}

/* The line may end amid an exchange, so what the opponent can take next counts against it. */
static void put_material(paragraph *out, amz_game *game, const outlook *line)
{
    int won = 0;
    for (size_t i = 0; i < line->length; i++) {
        won += (i % 2 ? -1 : 1) * material_won_by(game, line->moves[i]);
        play(game, line->moves[i]);
    }
    if (line->length % 2)
        won -= threat_of_mover(game).gain;
    for (size_t i = 0; i < line->length; i++)
        amz_game_undo(game);
    if (won > 0)
        put_sentence(out, "In the expected line it wins material worth %d pawn%s.", won,
                     won > 1 ? "s" : "");
}

/* For a move with no tactics to tell of. */
static void put_placement(paragraph *out, const amz_game *before, const amz_game *after,
                          amz_move move)
{
    amz_square from = amz_move_from(move), to = amz_move_to(move);
    size_t had = amz_game_attacks(before, from, NULL, 0, NULL);
    size_t has = amz_game_attacks(after, to, NULL, 0, NULL);
    bool is_pawn = amz_game_piece_at(before, from) % KINDS == AMZ_WHITE_PAWN;
    bool central = amz_square_file(to) >= 3 && amz_square_file(to) <= 4 &&
                   amz_square_rank(to) >= 3 && amz_square_rank(to) <= 4;
    if (is_pawn && central)
        put_sentence(out, "It puts a pawn in the centre.");
    else if (!is_pawn && has > had)
        put_sentence(out,
                     "It makes the %s more active: from %s it covers %zu squares instead of %zu.",
                     piece_name_at(before, from), amz_square_name(to), has, had);
}

static void put_tactics(paragraph *out, amz_game *before, amz_game *after, const outlook *line)
{
    put_effects(out, before, line->moves[0]);
    put_attack(out, before, after, line->moves[0]);
    put_defence(out, before, after);
    if (line->won)
        put_text(out, "It forces mate.");
    else if (!line->lost)
        put_material(out, before, line);
    if (out->column == 0)
        put_placement(out, before, after, line->moves[0]);
}

void put_chess_reasons(paragraph *out, const amz_game *game, const outlook *line)
{
    amz_game *before = amz_game_clone(game), *after = amz_game_clone(game);
    if (!before)
        fail("out of memory");
    play(after, line->moves[0]);
    amz_ending ending;
    amz_result result = amz_game_result(after, &ending);
    if (ending == AMZ_ENDING_CHECKMATE)
        put_sentence(out, "It mates the %s.", royal_in_check(after));
    else if (result == AMZ_DRAW)
        put_sentence(out, "It draws by %s.", amz_ending_text(ending));
    else
        put_tactics(out, before, after, line);
    amz_game_free(before);
    amz_game_free(after);
}
