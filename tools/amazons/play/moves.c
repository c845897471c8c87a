/* SPDX-License-Identifier: MIT */
#include "play/moves.h"

#include "names.h"
#include "paragraph.h"
#include "play/board.h"
#include "selection.h"

#include <stdio.h>
#include <string.h>

enum {
    LONG_LIST = 100, /* of moves */
    SQUARE_VALUES = 256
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
    paragraph out = {0};
    show_board(game, bottom, chosen->destinations, chosen->destination_count);
    put_sentence(&out, "The %s on %s can go to:", piece_name_at(game, chosen->from), from);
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

void show_moves(const amz_game *game, amz_side bottom, const char *squares)
{
    selection chosen;
    if (!*squares)
        show_all_moves(game);
    else if (!select_piece(&chosen, game, squares))
        printf("%s.\n", chosen.fault);
    else if (chosen.destination_count == 0)
        printf("There is no move from %s.\n", amz_square_name(chosen.from));
    else if (chosen.to == AMZ_SQUARE_NONE)
        show_destinations(game, bottom, &chosen);
    else if (amz_game_rules(game) == AMZ_RULES_AMAZONS)
        show_targets(game, bottom, &chosen);
    else
        list_moves(game, &chosen, false);
}
