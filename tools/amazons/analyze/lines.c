/* SPDX-License-Identifier: MIT */
#include "analyze/lines.h"

#include "names.h"
#include "outlook.h"
#include "paragraph.h"
#include "progress.h"
#include "streams.h"

#include <inttypes.h>
#include <string.h>

#define SEPARATORS " ,\t\r\n"

enum {
    USUAL_LINES = 3
};

size_t read_named_moves(const amz_game *game, const char *text, amz_move *moves)
{
    size_t count = 0, used = 0;
    for (text += strspn(text, SEPARATORS); *text; text += used + strspn(text + used, SEPARATORS)) {
        amz_error error;
        if (count == AMZ_MAX_MOVES)
            fail("--moves names more than %d moves", AMZ_MAX_MOVES);
        moves[count] = amz_move_parse_prefix(game, text, &used, &error);
        if (moves[count++] == AMZ_MOVE_NONE)
            fail("--moves, move %zu: %s", count, error.message);
    }
    if (count == 0)
        fail("--moves names no move");
    return count;
}

static int show_depth(void *unused, const amz_engine *engine)
{
    (void)unused;
    show_progress("Searched to depth %u; Ctrl-C shows the lines", amz_engine_depth(engine));
    return 1;
}

static int widest_score(const amz_engine *engine, const amz_game *game)
{
    size_t widest = strlen("Score");
    for (size_t i = 0; i < amz_engine_line_count(engine); i++) {
        outlook view = outlook_of(engine, game, i);
        if (strlen(view.score) > widest)
            widest = strlen(view.score);
    }
    return (int)widest;
}

static void show_table(const amz_engine *engine, const amz_game *game)
{
    const char *mover = side_name(amz_game_side_to_move(game));
    int width = widest_score(engine, game);
    printf("Best lines for %s, at depth %u after %" PRIu64 " positions.\n", mover,
           amz_engine_depth(engine), amz_engine_nodes(engine));
    printf("Scores and chances of winning are %s's%s.\n\n", mover,
           amz_game_rules(game) == AMZ_RULES_CHESS ? ", and a draw counts a half" : "");
    printf("Rank  %*s  Chance  Line\n", width, "Score");
    for (size_t i = 0; i < amz_engine_line_count(engine); i++) {
        outlook view = outlook_of(engine, game, i);
        int used = printf("%4zu  %*s  %5d%%  ", i + 1, width, view.score, view.percent);
        paragraph out = {.column = (size_t)used, .indent = (size_t)used};
        put_moves(&out, game, view.moves, view.length);
        end_paragraph(&out);
    }
}

static void rank_moves(amz_engine *engine, const amz_game *game, size_t lines,
                       const amz_move *moves, size_t count, amz_limits *limits)
{
    amz_error error;
    if (lines == 0)
        lines = count > 0 ? count : USUAL_LINES;
    fflush(stdout);
    amz_engine_set_progress(engine, show_depth, NULL);
    show_progress("Searching; Ctrl-C shows the lines");
    if (!amz_engine_analyze(engine, game, lines, count > 0 ? moves : NULL, count, limits, &error))
        fail("%s", error.message);
    end_progress();
}

void show_best_lines(const amz_game *game, const options *given, const amz_move *moves,
                     size_t count, amz_limits *limits)
{
    amz_ending ending;
    amz_result result = amz_game_result(game, &ending);
    if (result != AMZ_ONGOING) {
        printf("%s by %s, so there are no lines.\n", result_words(result), amz_ending_text(ending));
        return;
    }
    amz_error error;
    amz_engine *engine = amz_engine_new(0, &error);
    unsigned threads = given->threads ? given->threads : 1;
    if (!engine || amz_engine_set_threads(engine, threads, &error) != AMZ_OK)
        fail("%s", error.message);
    rank_moves(engine, game, given->lines, moves, count, limits);
    show_table(engine, game);
    amz_engine_free(engine);
}
