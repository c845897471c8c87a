/* SPDX-License-Identifier: MIT */
/* amazons uci: an engine that speaks UCI, with the additions that GUIs for variants know from
 * Fairy-Stockfish. */
#include "gui/gui.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    DEPTH_PER_MATING_MOVE = 4, /* twice the plies, as the search shortens some lines */
    MAX_MATE = MAX_DEPTH / DEPTH_PER_MATING_MOVE
};

static const double max_count = 1e18; /* of nodes or milliseconds */

/* What `go` asks for. */
typedef struct request {
    search_order order; /* with the mover's clock */
    unsigned mate_in;
    bool infinite, ponder;
} request;

static request asked;
static move_list searchmoves;
static bool owes_answer; /* to the last `go` */

static void spell_uci_move(const amz_game *game, amz_move move, char text[AMZ_MOVE_TEXT_SIZE])
{
    amz_move_format(game, move, AMZ_NOTATION_UCI, text, AMZ_MOVE_TEXT_SIZE);
}

static void say_info(const found_line *line)
{
    const double least_seconds = 1e-6; /* so as not to divide by 0 */
    char rank[32] = "";
    if (gui.settings[MULTI_PV] > 1)
        snprintf(rank, sizeof rank, " multipv %u", (unsigned)line->index + 1);
    say("info depth %u%s score %s %d nodes %" PRIu64 " nps %.0f time %.0f pv %s", line->depth, rank,
        line->mate_in ? "mate" : "cp", line->mate_in ? line->mate_in : line->score, line->nodes,
        (double)line->nodes / (line->seconds + least_seconds), 1000 * line->seconds, line->moves);
}

static void answer_search(void)
{
    found_line best = nth_found_line(0);
    char *rest = best.moves;
    const char *move = next_word(&rest), *reply = next_word(&rest);
    show_found_lines();
    say("bestmove %s%s%s", move, *reply ? " ponder " : "", reply);
}

/* A GUI may play on without the material to mate, and then any legal move will do. */
static void answer_without_search(void)
{
    amz_move move = gui.order.among ? gui.order.among->moves[0] : amz_game_nth_move(gui.game, 0);
    if (gui.error.status == AMZ_ERROR_GAME_OVER)
        say("info depth 0 score %s 0", amz_game_result(gui.game, NULL) == AMZ_DRAW ? "cp" : "mate");
    else
        say("info string error: %s", gui.error.message);
    say("bestmove %s",
        move != AMZ_MOVE_NONE ? move_text(gui.game, move, AMZ_NOTATION_UCI) : "(none)");
}

/* Gives the answer that is owed, if any. There must be no search. */
static void answer_go(void)
{
    bool is_perft = asked.order.perft_depth > 0;
    if (!owes_answer)
        return;
    owes_answer = false;
    if (is_perft && gui.error.status == AMZ_OK)
        say("Nodes searched: %" PRIu64, gui.found);
    else if (is_perft)
        say("info string error: %s", gui.error.message);
    else if (gui.position_refused)
        say("info string error: there is no position, as the last one was refused\n"
            "bestmove (none)");
    else if (gui.found == 0)
        answer_without_search();
    else
        answer_search();
}

/* UCI forbids an answer to `go infinite` or `go ponder` until the GUI asks for it. */
static void answer_if_due(void)
{
    if (!asked.infinite && !asked.ponder)
        answer_go();
}

/* A search that ponders is not yet on the clock. One with other limits alone is repeatable. */
static void start_request(void)
{
    search_order order = less_overhead(asked.order);
    bool is_timed = order.clock > 0 || order.move_time > 0;
    bool is_limited = is_timed || order.nodes > 0 || order.depth > 0 || order.perft_depth > 0;
    order.lines = (size_t)gui.settings[MULTI_PV];
    order.is_endless = !is_limited || asked.infinite || asked.ponder;
    order.clears_table = !order.is_endless && !is_timed;
    if (order.is_endless)
        order.clock = order.move_time = 0;
    owes_answer = true;
    if (gui.position_refused && order.perft_depth == 0)
        answer_if_due();
    else
        start_search(order);
}

/* The opponent has played the move pondered on: the search begins again, on the clock. */
static void hit_ponder(void)
{
    if (!owes_answer || !asked.ponder)
        return;
    stop_search();
    asked.ponder = false;
    start_request();
}

/* Takes the number after a word, and brings it within bounds. One that cannot be read is the least,
 * which for a limit asks for an answer at once. */
static double take_number(const char *word, char **text, double least, double most)
{
    const char *number = next_word(text);
    double value;
    if (!parse_number(number, &value)) {
        say("info string error: %s needs a number, not '%s'", word, number);
        return least;
    }
    return value < least ? least : value > most ? most : value;
}

/* Returns false if the word names no limit, and no kind of search. */
static bool take_limit(const char *word, char **text)
{
    static const char *const clocks[] = {"wtime", "btime"}, *const increments[] = {"winc", "binc"};
    amz_side mover = amz_game_side_to_move(gui.game);
    if (strcmp(word, clocks[mover]) == 0)
        asked.order.clock = take_number(word, text, 1, max_count) / 1000;
    else if (strcmp(word, increments[mover]) == 0)
        asked.order.increment = take_number(word, text, 1, max_count) / 1000;
    else if (strcmp(word, clocks[!mover]) == 0 || strcmp(word, increments[!mover]) == 0)
        take_number(word, text, 1, max_count);
    else if (strcmp(word, "movestogo") == 0)
        asked.order.moves_to_go = (unsigned)take_number(word, text, 0, MAX_DEPTH);
    else if (strcmp(word, "movetime") == 0)
        asked.order.move_time = take_number(word, text, 1, max_count) / 1000;
    else if (strcmp(word, "nodes") == 0)
        asked.order.nodes = (uint64_t)take_number(word, text, 1, max_count);
    else if (strcmp(word, "depth") == 0)
        asked.order.depth = (unsigned)take_number(word, text, 1, MAX_DEPTH);
    else if (strcmp(word, "mate") == 0)
        asked.mate_in = (unsigned)take_number(word, text, 1, MAX_MATE);
    else if (strcmp(word, "perft") == 0)
        asked.order.perft_depth = (unsigned)take_number(word, text, 1, MAX_DEPTH);
    else if (strcmp(word, "infinite") == 0)
        asked.infinite = true;
    else if (strcmp(word, "ponder") == 0)
        asked.ponder = true;
    else
        return false;
    return true;
}

static void take_searchmove(const char *word)
{
    amz_error error;
    amz_move move = amz_move_parse(gui.game, word, &error);
    if (move == AMZ_MOVE_NONE)
        say("info string error: searchmoves: %s", error.message);
    else
        add_move(&searchmoves, move);
}

static void go(char *text)
{
    bool in_moves = false;
    asked = (request){0};
    searchmoves.count = 0;
    for (const char *word = next_word(&text); *word; word = next_word(&text)) {
        if (take_limit(word, &text))
            in_moves = false;
        else if (strcmp(word, "searchmoves") == 0)
            in_moves = true;
        else if (in_moves)
            take_searchmove(word);
    }
    if (searchmoves.count > 0)
        asked.order.among = &searchmoves;
    if (asked.mate_in > 0)
        asked.order.depth = DEPTH_PER_MATING_MOVE * asked.mate_in;
    if (asked.order.perft_depth > 0) /* a count has no limits */
        asked = (request){.order.perft_depth = asked.order.perft_depth};
    start_request();
}

static void introduce(void)
{
    say("id name libamazons %s\nid author the libamazons authors\n", amz_version());
    for (size_t i = 0; i < SETTING_COUNT; i++)
        say("option name %s type spin default %d min %d max %d", spins[i].name, gui.settings[i],
            spins[i].least, spins[i].most);
    say("option name Ponder type check default false");
    printf("option name UCI_Variant type combo default %s", amz_game_variant(gui.game));
    for (size_t i = 0; amz_variant_name(i); i++)
        printf(" var %s", amz_variant_name(i));
    say("\nuciok");
}

static void change_variant(const char *name)
{
    amz_error error;
    amz_game *game = amz_game_new(name, NULL, &error);
    if (!game) {
        say("info string error: %s", error.message);
        return;
    }
    char fen[AMZ_FEN_SIZE];
    adopt_game(game);
    amz_game_fen(game, fen, sizeof fen);
    say("info string variant %s files %d ranks %d pocket 0 template fairy startpos %s",
        amz_game_variant(game), amz_game_width(game), amz_game_height(game), fen);
}

static void set_option(char *text)
{
    words_until(&text, "name");
    const char *name = words_until(&text, "value");
    const char *value = words_until(&text, "");
    setting which = find_setting(name);
    if (which != SETTING_COUNT)
        change_setting(which, value);
    else if (strcasecmp(name, "UCI_Variant") == 0)
        change_variant(value);
    else if (strcasecmp(name, "Ponder") != 0)
        say("info string error: there is no option '%s'", name);
}

/* UCI's null move is a pass. */
static bool play_word(amz_game *game, const char *word, amz_error *error)
{
    if (strcmp(word, "0000") == 0)
        return amz_game_pass(game, error) == AMZ_OK;
    amz_move move = amz_move_parse(game, word, error);
    return move != AMZ_MOVE_NONE && amz_game_apply(game, move, error) == AMZ_OK;
}

/* Returns the game that the words after `position` describe, or NULL. */
static amz_game *read_game(const char *variant, char *text, amz_error *error)
{
    const char *kind = next_word(&text);
    while (*kind && strcmp(kind, "startpos") != 0 && strcmp(kind, "fen") != 0)
        kind = next_word(&text);
    const char *fen = words_until(&text, "moves");
    amz_game *game = NULL;
    if (strcmp(kind, "startpos") == 0 && !*fen)
        game = amz_game_new(variant, NULL, error);
    else if (strcmp(kind, "fen") == 0 && *fen)
        game = amz_game_new(variant, fen, error);
    else
        *error = (amz_error){.message = "expected 'startpos' or 'fen', and then 'moves'"};
    for (const char *word = next_word(&text); game && *word; word = next_word(&text)) {
        if (!play_word(game, word, error)) {
            amz_game_free(game);
            return NULL;
        }
    }
    return game;
}

static void set_position(char *text)
{
    amz_error error;
    if (!adopt_game(read_game(amz_game_variant(gui.game), text, &error)))
        say("info string error: position: %s", error.message);
}

static void show_position(void)
{
    char diagram[1024], fen[AMZ_FEN_SIZE];
    amz_game_diagram(gui.game, AMZ_DIAGRAM_ASCII, diagram, sizeof diagram);
    amz_game_fen(gui.game, fen, sizeof fen);
    say("%sFen: %s", diagram, fen);
}

static void forget_searches(void)
{
    renew_engine();
}

static void say_ready(void)
{
    say("readyok");
}

static const command commands[] = {
    {"uci", FOLLOWS, .run = introduce},
    {"ucinewgame", FOLLOWS, .run = forget_searches},
    {"setoption", FOLLOWS, .run_on = set_option},
    {"position", FOLLOWS, .run_on = set_position},
    {"go", FOLLOWS, .run_on = go},
    {"isready", OVERTAKES, .run = say_ready},
    {"stop", .effect = ABORTS},
    {"quit", .effect = QUITS},
    {"ponderhit", ALONGSIDE, .run = hit_ponder},
    {"d", ALONGSIDE, .run = show_position},
    {"debug", .effect = ALONGSIDE},
    {"register", .effect = ALONGSIDE},
};

static void refuse_line(char *line)
{
    if (*line)
        say("info string error: unknown command '%.40s'", next_word(&line));
}

/* Finds the first word that is a command, as UCI has unknown words skipped. */
static command find_command(char **line)
{
    for (char *word = *line; *word; word = after_word(word)) {
        for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
            if (starts_with_word(word, commands[i].name)) {
                *line = after_word(word);
                return commands[i];
            }
        }
    }
    return (command){.effect = ALONGSIDE, .run_on = refuse_line};
}

static const protocol uci_protocol = {
    "info string error:", find_command, answer_if_due, answer_go, NULL, spell_uci_move, say_info,
};

static int run_uci(char **operands)
{
    (void)operands;
    open_engine(&uci_protocol);
    adopt_game(start_game(common.variant || common.fen ? common.variant : "chess", common.fen));
    converse();
    return EXIT_SUCCESS;
}

const subcommand uci_command = {
    .name = "uci",
    .summary = "be an engine for a GUI",
    .description =
        "An engine for GUIs, which speaks UCI on standard input and output. It plays chess until\n"
        "--variant or the option UCI_Variant names another game.",
    .flags =
        {
            {"variant", "NAME", "the game to play (default: chess, or what the FEN implies)",
             .text = &common.variant},
            {FEN_FLAG},
        },
    .run = run_uci,
};
