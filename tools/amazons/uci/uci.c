/* SPDX-License-Identifier: MIT */
/* amazons uci: an engine that speaks UCI, with the additions that GUIs for variants know from
 * Fairy-Stockfish. */
#include "uci/uci.h"
#include "gui/dialogue.h"
#include "gui/text.h"
#include "streams.h"
#include "subcommand.h"
#include "uci/options.h"

#include <stdlib.h>
#include <string.h>

static void introduce(uci_state *uci)
{
    say("id name libamazons %s\nid author the libamazons authors\n", amz_version());
    list_options(uci);
    say("uciok");
}

/* UCI's null move is a pass. */
static amz_status play_word(amz_game *game, const char *word, amz_error *error)
{
    amz_move move = strcmp(word, "0000") == 0 ? AMZ_MOVE_PASS : amz_move_parse(game, word, error);
    if (move == AMZ_MOVE_NONE)
        return error->status;
    if (move == AMZ_MOVE_PASS)
        return amz_game_pass(game, error);
    return amz_game_apply(game, move, error);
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
    if (!game)
        return NULL;
    for (const char *word = next_word(&text); *word; word = next_word(&text)) {
        if (play_word(game, word, error) != AMZ_OK) {
            amz_game_free(game);
            return NULL;
        }
    }
    return game;
}

static void set_position(uci_state *uci, char *text)
{
    amz_error error;
    amz_game *game = read_game(amz_game_variant(uci->game), text, &error);
    uci->position_refused = !game;
    if (!game) {
        say("info string error: position: %s", error.message);
        return;
    }
    amz_game_free(uci->game);
    uci->game = game;
}

static void show_position(uci_state *uci)
{
    char diagram[1024], fen[AMZ_FEN_SIZE];
    amz_game_diagram(uci->game, AMZ_DIAGRAM_ASCII, diagram, sizeof diagram);
    amz_game_fen(uci->game, fen, sizeof fen);
    say("%sFen: %s", diagram, fen);
}

static void start_new_game(uci_state *uci)
{
    amz_error error;
    if (!renew_engine(&uci->engine, &error))
        say("info string error: %s", error.message);
}

static void say_ready(uci_state *uci)
{
    (void)uci;
    say("readyok");
}

/* One with neither function is ignored. */
typedef struct command {
    const char *name;
    void (*run)(uci_state *uci);
    void (*run_on)(uci_state *uci, char *text);
    bool follows_search; /* it may not be obeyed during one */
    urgency level;
} command;

static const command commands[] = {
    {"uci", .run = introduce, .follows_search = true},
    {"ucinewgame", .run = start_new_game, .follows_search = true},
    {"setoption", .run_on = set_option, .follows_search = true},
    {"position", .run_on = set_position, .follows_search = true},
    {"go", .run_on = go, .follows_search = true},
    {"isready", .run = say_ready, .level = OVERTAKES},
    {"stop", .run = stop_and_answer, .level = CUTS_SHORT},
    {"quit", .run = stop_and_answer, .level = ENDS_SESSION},
    {"ponderhit", .run = hit_ponder},
    {"d", .run = show_position},
    {.name = "debug"},
    {.name = "register"},
};

/* Finds the first word that is a command, as UCI has unknown words skipped. Returns NULL if there
 * is none. `used` gets the length up to the command's own words. */
static const command *find_command(const char *line, size_t *used)
{
    for (*used = 0; line[*used];) {
        const char *word = line + *used;
        *used += word_span(word);
        for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
            if (starts_with_word(word, commands[i].name))
                return &commands[i];
    }
    return NULL;
}

static urgency urgency_of(const char *line)
{
    size_t used;
    const command *found = find_command(line, &used);
    return found ? found->level : PATIENT;
}

static bool must_wait(const void *state, const char *line)
{
    const uci_state *uci = state;
    size_t used;
    const command *found = find_command(line, &used);
    if (uci->asked.perft_depth > 0)
        return true;
    return found && found->follows_search && ends_by_itself(&uci->asked);
}

static void obey(void *state, char *line)
{
    size_t used;
    const command *found = find_command(line, &used);
    if (!found) {
        if (*line)
            say("info string error: unknown command '%.40s'", next_word(&line));
        return;
    }
    if (found->follows_search)
        stop_and_answer(state);
    if (found->run)
        found->run(state);
    else if (found->run_on)
        found->run_on(state, line + used);
}

static void work_ended(void *state)
{
    answer_if_due(state);
}

static void input_ended(void *state)
{
    finish_and_answer(state);
}

static int run_uci(const options *given)
{
    static const protocol rules = {urgency_of, must_wait, obey, work_ended, input_ended};
    const char *variant = given->variant || given->fen ? given->variant : "chess";
    uci_state uci = {.game = start_game(variant, given->fen), .perft_limits = amz_limits_new()};
    if (!uci.perft_limits)
        fail("out of memory");
    open_engine(&uci.engine);
    open_search(&uci.search, say_info, &uci);

    converse(&rules, &uci);
    close_search(&uci.search);
    close_engine(&uci.engine);
    free(uci.searchmoves.moves);
    amz_limits_free(uci.perft_limits);
    amz_game_free(uci.game);
    return EXIT_SUCCESS;
}

static const flag uci_variant_flag = {
    .name = "variant",
    .value_name = "NAME",
    .help = "the game to play (default: chess, or what the FEN implies)",
    .set = set_variant,
};

const subcommand uci_command = {
    .name = "uci",
    .summary = "be an engine for a GUI",
    .description =
        "An engine for GUIs, which speaks UCI on standard input and output. It plays chess until\n"
        "--variant or the option UCI_Variant names another game.",
    .flags = {&uci_variant_flag, &fen_flag},
    .run = run_uci,
};
