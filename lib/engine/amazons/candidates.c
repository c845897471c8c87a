/* SPDX-License-Identifier: MIT */
#include "amazons/generate.h"
#include "engine/amazons/search.h"

/* The widths of the search with the policy: at the last ply, and before it. */
enum {
    LAST_SLIDES = 7,
    LAST_MOVES = 11,
    LAST_SPREAD = 2300,
    INNER_SLIDES = 7,
    INNER_SLIDES_PER_PLY = 2,
    INNER_MOVES = 20,
    INNER_MOVES_PER_PLY = 5,
    INNER_SPREAD = 2300,
    INNER_SPREAD_PER_PLY = 570,
    ROOT_EXTRA_PLIES = 6, /* the root is as wide as if so many more were left */

    RANK_PER_SWING = 3400 /* in the order of the candidates, these weigh the same */
};

/* The widths without it. */
enum {
    BASE_SLIDES = 8,
    BASE_CANDIDATES = 10,
    WIDENING_PER_PLY = 3,
    LAST_PLY_SLIDES = 8,
    SHOTS_PER_SLIDE = 4, /* so that one good slide does not crowd out the others */
    ROOT_SHOTS_PER_SLIDE = 8
};

/* The score for the side that is in the middle of its move, were the move to end here. */
static int score_so_far(amzi_amazons_search *search, const amzi_amazons *board)
{
    return -amzi_evaluate_node(search, board, board->side ^ 1U);
}

static int score_after(amzi_amazons_search *search, amzi_amazons *board, amz_move move)
{
    amzi_amazons_slide(board, board->side, amzi_from(move), amzi_to(move));
    amzi_amazons_flip_arrow(board, amzi_extra(move));
    int score = score_so_far(search, board);
    amzi_amazons_flip_arrow(board, amzi_extra(move));
    amzi_amazons_slide(board, board->side, amzi_to(move), amzi_from(move));
    return score;
}

static void pick_slides(amzi_amazons_search *search, amzi_amazons *board, amzi_shortlist *best)
{
    uint16_t slides[AMZI_SLIDE_ROOM];
    size_t count = amzi_list_slides(board, board->side, slides);
    for (size_t i = 0; i < count && !search->worker->budget.spent; i++) {
        amzi_amazons_slide(board, board->side, amzi_from(slides[i]), amzi_to(slides[i]));
        amzi_offer(best, slides[i], score_so_far(search, board), 0);
        amzi_amazons_slide(board, board->side, amzi_to(slides[i]), amzi_from(slides[i]));
    }
}

/* Offers a slide's moves, until one scores `enough`. */
static void pick_shots(amzi_amazons_search *search, amzi_amazons *board, amz_move slide, int enough,
                       amzi_shortlist *best)
{
    amz_move moves[AMZI_MAX_REACH + AMZI_MAX_SPAN];
    amzi_amazons_slide(board, board->side, amzi_from(slide), amzi_to(slide));
    const amz_move *end = amzi_write_shots(board->lines, slide, moves, false);
    for (const amz_move *move = moves; move < end; move++) {
        amzi_amazons_flip_arrow(board, amzi_extra(*move));
        int score = score_so_far(search, board);
        amzi_offer(best, *move, score, score);
        amzi_amazons_flip_arrow(board, amzi_extra(*move));
        if (score >= enough)
            break;
    }
    amzi_amazons_slide(board, board->side, amzi_to(slide), amzi_from(slide));
}

static void pick_by_evaluation(amzi_amazons_search *search, int ply, int depth,
                               amzi_shortlist *best)
{
    amzi_amazons *board = &search->frames[ply].board;
    bool is_root = ply == 0;
    int widening = WIDENING_PER_PLY * depth;
    amzi_shortlist slides, shots;
    amzi_open_shortlist(&slides, is_root ? AMZI_MOST_CANDIDATES : BASE_SLIDES + widening);
    amzi_open_shortlist(best, is_root ? AMZI_MOST_CANDIDATES : BASE_CANDIDATES + widening);
    pick_slides(search, board, &slides);
    for (size_t i = 0; i < slides.count && !search->worker->budget.spent; i++) {
        amzi_open_shortlist(&shots, is_root ? ROOT_SHOTS_PER_SLIDE : SHOTS_PER_SLIDE);
        pick_shots(search, board, slides.entries[i].move, AMZI_NO_MOVE_LOSS, &shots);
        for (const amzi_ranked_move *shot = shots.entries; shot < shots.entries + shots.count;
             shot++)
            amzi_offer(best, shot->move, shot->rank, shot->score);
    }
}

static void pick_by_policy(amzi_amazons_search *search, int ply, int depth, amzi_shortlist *best)
{
    amzi_amazons *board = &search->frames[ply].board;
    int plies = ply == 0 ? depth + ROOT_EXTRA_PLIES : depth;
    amzi_breadth breadth = {INNER_SLIDES + INNER_SLIDES_PER_PLY * plies,
                            INNER_MOVES + INNER_MOVES_PER_PLY * plies,
                            INNER_SPREAD + INNER_SPREAD_PER_PLY * plies};
    amzi_shortlist suggested;
    search->suggest(search->kernel, board, &search->history[board->side], breadth, &suggested);
    amzi_open_shortlist(best, breadth.moves);
    for (size_t i = 0; i < suggested.count && !search->worker->budget.spent; i++) {
        const amzi_ranked_move *entry = &suggested.entries[i];
        int score = score_after(search, board, entry->move);
        amzi_offer(best, entry->move, score + entry->rank * search->swing / RANK_PER_SWING, score);
    }
}

void amzi_pick_candidates(amzi_amazons_search *search, int ply, int depth, amzi_shortlist *best)
{
    if (AMZI_WITH_NETWORKS && search->suggest)
        pick_by_policy(search, ply, depth, best);
    else
        pick_by_evaluation(search, ply, depth, best);
}

static size_t count_shots_of_slide(const amzi_shortlist *list, amz_move move)
{
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        count += (uint16_t)list->entries[i].move == (uint16_t)move;
    return count;
}

void amzi_pick_listed_moves(amzi_amazons_search *search, amzi_shortlist *best)
{
    const amzi_root *root = &search->worker->root;
    bool all_fit = root->move_count - root->closed <= AMZI_MOST_CANDIDATES;
    amzi_open_shortlist(best, AMZI_MOST_CANDIDATES);
    for (size_t i = root->closed; i < root->move_count && best->count < best->capacity; i++) {
        amz_move move = root->moves[i].move;
        if (amzi_is_open(root, i) &&
            (all_fit || count_shots_of_slide(best, move) < ROOT_SHOTS_PER_SLIDE))
            amzi_offer(best, move, 0, score_after(search, &search->frames[0].board, move));
    }
}

static void pick_last_by_evaluation(amzi_amazons_search *search, amzi_amazons *board, int beta,
                                    amzi_shortlist *best)
{
    amzi_shortlist slides;
    amzi_open_shortlist(&slides, LAST_PLY_SLIDES);
    pick_slides(search, board, &slides);
    for (size_t i = 0; i < slides.count && (best->count == 0 || best->entries[0].score < beta); i++)
        pick_shots(search, board, slides.entries[i].move, beta, best);
}

static void pick_last_by_policy(amzi_amazons_search *search, amzi_amazons *board, int beta,
                                amzi_shortlist *best)
{
    amzi_breadth breadth = {LAST_SLIDES, LAST_MOVES, LAST_SPREAD};
    amzi_shortlist suggested;
    search->suggest(search->kernel, board, &search->history[board->side], breadth, &suggested);
    for (size_t i = 0; i < suggested.count; i++) {
        int score = score_after(search, board, suggested.entries[i].move);
        amzi_offer(best, suggested.entries[i].move, score, score);
        if (score >= beta)
            break;
        amzi_update_slide_history(&search->history[board->side], suggested.entries[i].move,
                                  -AMZI_SLIDE_MALUS);
    }
}

void amzi_pick_last_move(amzi_amazons_search *search, int ply, int beta, amzi_shortlist *best)
{
    amzi_amazons *board = &search->frames[ply].board;
    amzi_open_shortlist(best, 1);
    if (AMZI_WITH_NETWORKS && search->suggest)
        pick_last_by_policy(search, board, beta, best);
    else
        pick_last_by_evaluation(search, board, beta, best);
}
