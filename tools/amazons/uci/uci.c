/* SPDX-License-Identifier: MIT */
/* amazons uci: an engine that speaks UCI, with the additions that GUIs for variants know from
 * Fairy-Stockfish. */
#include "uci/uci.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void introduce(uci_state *uci)
{
    say("id name libamazons %s\nid author the libamazons authors\n", amz_version());
    for (size_t i = 0; i < SETTING_COUNT; i++)
        say("option name %s type spin default %d min %d max %d", spins[i].name,
            uci->gui.settings[i], spins[i].least, spins[i].most);
    say("option name Ponder type check default false");
    printf("option name UCI_Variant type combo default %s", amz_game_variant(uci->gui.game));
    for (size_t i = 0; amz_variant_name(i); i++)
        printf(" var %s", amz_variant_name(i));
    say("\nuciok");
}

static void change_variant(uci_state *uci, const char *name)
{
    amz_error error;
    amz_game *game = amz_game_new(name, NULL, &error);
    if (!game) {
        say("info string error: %s", error.message);
        return;
    }
    char fen[AMZ_FEN_SIZE];
    adopt_game(&uci->gui, game);
    amz_game_fen(game, fen, sizeof fen);
    say("info string variant %s files %d ranks %d pocket 0 template fairy startpos %s",
        amz_game_variant(game), amz_game_width(game), amz_game_height(game), fen);
}

static void set_option(uci_state *uci, char *text)
{
    words_until(&text, "name");
    const char *name = words_until(&text, "value");
    const char *value = words_until(&text, "");
    setting which = find_setting(name);
    if (which != SETTING_COUNT)
        change_setting(&uci->gui, which, value);
    else if (strcasecmp(name, "UCI_Variant") == 0)
        change_variant(uci, value);
    else if (strcasecmp(name, "Ponder") != 0)
        say("info string error: there is no option '%s'", name);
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
    if (!adopt_game(&uci->gui, read_game(amz_game_variant(uci->gui.game), text, &error)))
        say("info string error: position: %s", error.message);
}

static void show_position(uci_state *uci)
{
    char diagram[1024], fen[AMZ_FEN_SIZE];
    amz_game_diagram(uci->gui.game, AMZ_DIAGRAM_ASCII, diagram, sizeof diagram);
    amz_game_fen(uci->gui.game, fen, sizeof fen);
    say("%sFen: %s", diagram, fen);
}

static void forget_searches(uci_state *uci)
{
    renew_engine(&uci->gui);
}

static void say_ready(uci_state *uci)
{
    (void)uci;
    say("readyok");
}

typedef struct command {
    const char *name;
    manner effect;
    void (*run)(uci_state *uci); /* it has at most one of these */
    void (*run_on)(uci_state *uci, char *text);
} command;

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

static manner manner_of(const char *line)
{
    size_t used;
    const command *found = find_command(line, &used);
    return found ? found->effect : ALONGSIDE;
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
    if (ends_search(found->effect))
        answer_go(state);
    if (found->run)
        found->run(state);
    else if (found->run_on)
        found->run_on(state, line + used);
}

static const protocol uci_protocol = {
    "info string error:", manner_of, obey, answer_if_due, spell_uci_move, say_info,
};

static struct {
    const char *variant, *fen;
} given;

static int run_uci(char **operands)
{
    (void)operands;
    const char *variant = given.variant || given.fen ? given.variant : "chess";
    uci_state uci = {0};
    open_engine(&uci.gui, &uci_protocol, &uci);
    adopt_game(&uci.gui, start_game(variant, given.fen));
    converse(&uci.gui);
    close_engine(&uci.gui);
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
             .text = &given.variant},
            {FEN_FLAG, .text = &given.fen},
        },
    .run = run_uci,
};
