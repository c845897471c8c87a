/* SPDX-License-Identifier: MIT */
/* Help for the player: the legal moves, and the engine's move with reasons that the board shows. */
#include "play/play.h"

#include <string.h>

enum {
    LONG_LIST = 100, /* of moves */
    SHOWN_PLIES = 8, /* the end of a longer line is seldom what happens */
    SQUARE_VALUES = 256,
    PIECE_KINDS = AMZ_BLACK_PAWN - AMZ_WHITE_PAWN
};

/* Lists them all if `chosen` is NULL. A brief list leaves out the arrows. */
static void list_moves(const amz_game *game, const selection *chosen, bool brief)
{
    static amz_move moves[AMZ_MAX_MOVES];
    size_t count = amz_game_legal_moves(game, moves, AMZ_MAX_MOVES);
    bool shown[SQUARE_VALUES][SQUARE_VALUES] = {{false}};
    paragraph out = {0};
    for (size_t i = 0; i < count; i++) {
        char text[AMZ_MOVE_TEXT_SIZE];
        amz_square start = amz_move_from(moves[i]), end = amz_move_to(moves[i]);
        if ((chosen && !is_selected(chosen, moves[i])) || (brief && shown[start][end]))
            continue;
        shown[start][end] = true;
        amz_move_format(game, moves[i], AMZ_NOTATION_STANDARD, text, sizeof text);
        if (brief)
            text[strcspn(text, "/")] = '\0';
        put_word(&out, text);
    }
    end_paragraph(&out);
}

static void show_all_moves(const amz_game *game)
{
    size_t count = amz_game_count_moves(game);
    bool brief = amz_game_rules(game) == AMZ_RULES_AMAZONS && count > LONG_LIST;
    list_moves(game, NULL, brief);
    if (count == 0)
        puts("There is no move.");
    if (brief)
        printf("With their arrows these make %zu moves. 'moves SQUARE' shows one amazon's.\n",
               count);
}

static void put_squares(paragraph *out, const amz_square *squares, size_t count)
{
    for (size_t i = 0; i < count; i++)
        put_word(out, amz_square_name(squares[i]));
    end_paragraph(out);
}

static void show_destinations(const amz_game *game, amz_side bottom, const selection *chosen)
{
    const char *from = amz_square_name(chosen->from);
    const char *piece = piece_name(game, amz_game_piece_at(game, chosen->from));
    paragraph out = {0};
    show_board(game, bottom, chosen->destinations, chosen->destination_count);
    put_sentence(&out, "The %s on %s can go to:", piece, from);
    put_squares(&out, chosen->destinations, chosen->destination_count);
    if (amz_game_rules(game) == AMZ_RULES_CHESS)
        list_moves(game, chosen, false);
    else
        printf("'moves %s-%s' shows where she can shoot from there.\n", from,
               amz_square_name(chosen->destinations[0]));
}

/* The board is drawn with the amazon where she has landed. */
static void show_targets(const amz_game *game, amz_side bottom, const selection *chosen)
{
    amz_square targets[MAX_DESTINATIONS];
    size_t count = amz_game_arrows(game, chosen->from, chosen->to, targets, MAX_DESTINATIONS);
    uint8_t pieces[AMZ_MAX_SQUARES];
    int width = amz_game_width(game);
    amz_game_board(game, pieces, sizeof pieces);
    pieces[width * amz_square_rank(chosen->from) + amz_square_file(chosen->from)] = AMZ_EMPTY;
    pieces[width * amz_square_rank(chosen->to) + amz_square_file(chosen->to)] =
        (uint8_t)amz_game_piece_at(game, chosen->from);
    amz_game *landed = amz_game_clone(game);
    if (amz_game_set_board(landed, pieces, width, amz_game_height(game),
                           amz_game_side_to_move(game), NULL) == AMZ_OK)
        show_board(landed, bottom, targets, count);
    amz_game_free(landed);

    paragraph out = {0};
    put_sentence(&out, "After %s-%s she can shoot at:", amz_square_name(chosen->from),
                 amz_square_name(chosen->to));
    put_squares(&out, targets, count);
}

void show_moves(play_state *state, const char *squares)
{
    const amz_game *game = state->at.game;
    selection chosen;
    if (!*squares)
        show_all_moves(game);
    else if (!select_piece(&chosen, game, squares))
        printf("%s.\n", chosen.fault);
    else if (chosen.destination_count == 0)
        printf("There is no move from %s.\n", amz_square_name(chosen.from));
    else if (chosen.to == AMZ_SQUARE_NONE)
        show_destinations(game, state->bottom, &chosen);
    else if (amz_game_rules(game) == AMZ_RULES_AMAZONS)
        show_targets(game, state->bottom, &chosen);
    else
        list_moves(game, &chosen, false);
}

/* In pawns. Royals are never taken. */
static int value_of(amz_piece piece)
{
    static const int values[PIECE_KINDS] = {0, 1, 3, 3, 5, 9, 0, 0};
    return values[piece % PIECE_KINDS];
}

/* Returns a move with which the side to move mates, or AMZ_MOVE_NONE. */
static amz_move find_mate(amz_game *game)
{
    for (size_t i = 0; i < amz_game_count_moves(game); i++) {
        amz_ending ending;
        amz_move move = amz_game_nth_move(game, i);
        apply_or_fail(game, move);
        amz_game_result(game, &ending);
        amz_game_undo(game);
        if (ending == AMZ_ENDING_CHECKMATE)
            return move;
    }
    return AMZ_MOVE_NONE;
}

/* Ends a sentence with the mate that would follow a pass, or says nothing if there is none. */
static void put_mate_threat(paragraph *out, amz_game *game, const char *opening)
{
    if (amz_game_pass(game, NULL) != AMZ_OK)
        return;
    amz_move mate = find_mate(game);
    if (mate != AMZ_MOVE_NONE)
        put_sentence(out, "%s to mate with %s.", opening,
                     move_text(game, mate, AMZ_NOTATION_STANDARD));
    amz_game_undo(game);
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

/* Whether a piece is attacked, and either has no defender or is worth more than an attacker. */
static bool is_in_danger(const amz_game *game, amz_square square)
{
    amz_square attackers[MAX_DESTINATIONS];
    amz_piece piece = amz_game_piece_at(game, square);
    amz_side owner = owner_of(piece), rival = owner == AMZ_WHITE ? AMZ_BLACK : AMZ_WHITE;
    size_t count = value_of(piece)
                       ? amz_game_attackers(game, rival, square, attackers, MAX_DESTINATIONS, NULL)
                       : 0;
    for (size_t i = 0; i < count; i++) {
        int risked = value_of(amz_game_piece_at(game, attackers[i]));
        if (risked > 0 && risked < value_of(piece))
            return true;
    }
    return count > 0 && amz_game_attackers(game, owner, square, NULL, 0, NULL) == 0;
}

/* Names the enemy pieces that the move puts in danger, and the mover's that it takes out of it. */
static void put_dangers(paragraph *out, const amz_game *before, const amz_game *after,
                        amz_move move)
{
    for (int i = 0; i < amz_game_width(before) * amz_game_height(before); i++) {
        amz_square square = amz_square_pack(i % amz_game_width(before), i / amz_game_width(before));
        amz_square now = square == amz_move_from(move) ? amz_move_to(move) : square;
        amz_piece piece = amz_game_piece_at(before, square);
        bool is_own = owner_of(piece) == amz_game_side_to_move(before);
        if (amz_game_piece_at(after, now) != piece ||
            is_in_danger(before, square) == is_in_danger(after, now))
            continue;
        if (is_own != is_in_danger(after, now))
            put_sentence(out, "It %s the %s on %s.", is_own ? "meets the attack on" : "attacks",
                         piece_name(before, piece), amz_square_name(square));
    }
}

/* The line may end amid an exchange, so it counts only up to the opponent's last move. */
static void put_material(paragraph *out, const amz_game *game, const engine_line *line)
{
    amz_game *walker = allocated(amz_game_clone(game));
    int won = 0;
    for (size_t i = 0; i < line->length - line->length % 2; i++) {
        amz_piece victim = AMZ_EMPTY, promoted = (amz_piece)amz_move_promotion(line->moves[i]);
        amz_game_move_effects(walker, line->moves[i], NULL, &victim, NULL, NULL);
        won += (i % 2 ? -1 : 1) * (value_of(victim) + (promoted ? value_of(promoted) - 1 : 0));
        apply_or_fail(walker, line->moves[i]);
    }
    amz_game_free(walker);
    if (won > 0)
        put_sentence(out, "In the expected line it wins material worth %d pawn%s.", won,
                     won > 1 ? "s" : "");
}

static void put_chess_reasons(paragraph *out, amz_game *before, amz_game *after,
                              const engine_line *line)
{
    put_effects(out, before, line->moves[0]);
    if (royal_in_check(after)) /* which may only put a threat off */
        put_sentence(out, "It checks the %s.", royal_in_check(after));
    else if (find_mate(after) == AMZ_MOVE_NONE)
        put_mate_threat(out, before, "It meets the threat");
    put_dangers(out, before, after, line->moves[0]);
    put_mate_threat(out, after, "It threatens");
    if (line->won)
        put_text(out, "It forces mate.");
    else if (!line->lost)
        put_material(out, before, line);
}

/* Counts the empty squares that a side is nearer to. */
static int territory_of(const amz_game *game, amz_side side)
{
    uint8_t owners[AMZ_MAX_SQUARES], pieces[AMZ_MAX_SQUARES];
    amz_owner owner = side == AMZ_WHITE ? AMZ_OWNER_WHITE : AMZ_OWNER_BLACK;
    size_t squares = amz_game_board(game, pieces, sizeof pieces);
    amz_game_territory(game, AMZ_METRIC_QUEEN, owners, NULL);
    int count = 0;
    for (size_t i = 0; i < squares; i++)
        count += owners[i] == owner && pieces[i] == AMZ_EMPTY;
    return count;
}

static void put_amazons_reasons(paragraph *out, const amz_game *before, const amz_game *after)
{
    amz_side mover = amz_game_side_to_move(before), rival = amz_game_side_to_move(after);
    amz_piece enemy = rival == AMZ_WHITE ? AMZ_WHITE_AMAZON : AMZ_BLACK_AMAZON;
    for (int i = 0; i < amz_game_width(before) * amz_game_height(before); i++) {
        amz_square square = amz_square_pack(i % amz_game_width(before), i / amz_game_width(before));
        if (amz_game_piece_at(before, square) != enemy)
            continue;
        size_t had = amz_game_attacks(before, square, NULL, 0, NULL);
        size_t has = amz_game_attacks(after, square, NULL, 0, NULL);
        if (had > 0 && has == 0)
            put_sentence(out, "It shuts in the amazon on %s.", amz_square_name(square));
        else if (had > has + 1) /* nearly every move takes one square away */
            put_sentence(out, "It cuts the reach of the amazon on %s from %zu squares to %zu.",
                         amz_square_name(square), had, has);
    }
    int ours = territory_of(after, mover);
    put_sentence(out, "After it %s is nearer to %d square%s and %s to %d; now it is %d and %d.",
                 side_name(mover), ours, ours == 1 ? "" : "s", side_name(rival),
                 territory_of(after, rival), territory_of(before, mover),
                 territory_of(before, rival));
}

/* It may have nothing to say. `game` is left as it was. */
static void put_reasons(paragraph *out, amz_game *game, const engine_line *line)
{
    amz_game *after = allocated(amz_game_clone(game));
    apply_or_fail(after, line->moves[0]);
    amz_ending ending;
    amz_result result = amz_game_result(after, &ending);
    if (ending == AMZ_ENDING_CHECKMATE)
        put_sentence(out, "It mates the %s.", royal_in_check(after));
    else if (ending == AMZ_ENDING_NO_MOVES)
        put_sentence(out, "It leaves %s no move, which wins the game.",
                     side_name(amz_game_side_to_move(after)));
    else if (result == AMZ_DRAW)
        put_sentence(out, "It draws by %s.", amz_ending_text(ending));
    else if (amz_game_rules(game) == AMZ_RULES_CHESS)
        put_chess_reasons(out, game, after, line);
    else
        put_amazons_reasons(out, game, after);
    amz_game_free(after);
}

/* Returns the best line. */
static engine_line think(const play_state *state, size_t lines)
{
    amz_error error;
    fflush(stdout);
    amz_engine_set_level(state->engine, AMZ_MAX_LEVEL);
    if (!amz_engine_analyze(state->engine, state->at.game, lines, NULL, 0, state->limits, &error))
        fail("%s", error.message);
    return get_engine_line(state->engine, state->at.game, 0);
}

static void show_chance(const play_state *state, const engine_line *best)
{
    bool chess = amz_game_rules(state->at.game) == AMZ_RULES_CHESS;
    if (best->won || best->lost)
        printf("With best play %s %s.\n", mover_name(state), best->score);
    else
        printf("%s's chance of winning is %d%%%s (score %s).\n", mover_name(state), best->percent,
               chess ? ", counting a draw as a half" : "", best->score);
}

void show_evaluation(const play_state *state)
{
    engine_line best = think(state, 1);
    show_chance(state, &best);
}

/* What sets the move apart from the next best. */
static void put_comparison(paragraph *out, const play_state *state, const engine_line *best)
{
    if (amz_engine_line_count(state->engine) < 2)
        put_text(out, "It is the only legal move.");
    else if (!best->lost && get_engine_line(state->engine, state->at.game, 1).lost)
        put_text(out, "The engine finds that the other moves lose.");
}

void give_hint(const play_state *state)
{
    amz_game *game = state->at.game;
    engine_line best = think(state, 2);
    if (best.length > SHOWN_PLIES)
        best.length = SHOWN_PLIES;
    printf("Try %s.\n", move_text(game, best.moves[0], AMZ_NOTATION_STANDARD));

    paragraph out = {0};
    put_reasons(&out, game, &best);
    put_comparison(&out, state, &best);
    if (out.column == 0)
        put_text(&out, "It is a quiet move, which the engine rates highest.");
    end_paragraph(&out);

    show_chance(state, &best);
    put_text(&out, "Expected line:");
    put_moves(&out, game, best.moves, best.length);
    end_paragraph(&out);
}
