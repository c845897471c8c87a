/* SPDX-License-Identifier: MIT */
#include "play/prompt.h"

#include "platform.h"
#include "play/hint.h"
#include "play/input.h"
#include "play/load.h"
#include "play/moves.h"
#include "play/save.h"
#include "play/steps.h"
#include "streams.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char help_text[] =
    "  moves [SQUARE]    list the legal moves, or show where one piece can go\n"
    "  hint              ask the engine for a move, and its reason\n"
    "  eval              ask the engine who stands better\n"
    "  undo, redo        take back your last move, or play it again\n"
    "  go                let the engine make this move\n"
    "  level NUMBER      set the engine's skill, from 1 to 10\n"
    "  draw              claim a draw by repetition or by fifty moves\n"
    "  resign            give up the game\n"
    "\n"
    "  board             show the board again; 'flip' turns it round\n"
    "  history           list the moves so far\n"
    "  fen               show the position as a FEN\n"
    "  back, next        step through the game, by one turn or a NUMBER of them\n"
    "  start, end        step to its start, or to the end of the line\n"
    "  variation NUMBER  step into one of the moves that the record has here\n"
    "\n"
    "  save FILE         save the game as PGN, or as SGF if the name ends in .sgf\n"
    "  load FILE         go on with a saved game\n"
    "  game NUMBER       load another game of the same file\n"
    "  new               start again\n"
    "  quit              leave";

/* Returns what follows a command's word, or NULL if the line is not that command. */
static const char *argument_of(const char *line, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(line, word, length) != 0)
        return NULL;
    size_t gap = strspn(line + length, " \t");
    bool whole_word = gap > 0 || line[length] == '\0';
    return whole_word ? line + length + gap : NULL;
}

/* Returns 0, after saying how the command is used, unless the text is a number from 1. */
static uint64_t count_for(const char *word, const char *text)
{
    uint64_t count = text[strspn(text, "0123456789")] ? 0 : strtoull(text, NULL, 10);
    if (count == 0)
        printf("Give a whole number from 1, as in '%s 2'.\n", word);
    return count;
}

static void change_level(play_state *state, const char *text)
{
    char *end;
    long level = strtol(text, &end, 10);
    if (*end || level < 1 || level > AMZ_MAX_LEVEL) {
        printf("The level is %u. Give a number from 1 to %d to change it.\n", state->level,
               AMZ_MAX_LEVEL);
        return;
    }
    state->level = (unsigned)level;
    printf("The level is now %u.\n", state->level);
}

static void name_players(const play_state *state, amz_record *record)
{
    char engine[32];
    snprintf(engine, sizeof engine, "libamazons level %u", state->level);
    amz_record_set_tag(record, "White", state->engine_plays[AMZ_WHITE] ? engine : "?", NULL);
    amz_record_set_tag(record, "Black", state->engine_plays[AMZ_BLACK] ? engine : "?", NULL);
}

static void save(play_state *state, const char *path)
{
    if (!*path) {
        puts("Name the file, as in 'save game.pgn'.");
        return;
    }
    amz_record *record = record_to_save(&state->tree);
    if (!state->tree.loaded)
        name_players(state, record);
    if (save_game(record, &state->origin, path))
        mark_as_saved(&state->origin, &state->tree);
    amz_record_free(record);
}

static void load_and_show(play_state *state, const char *path, uint64_t number)
{
    if (!load_game(&state->tree, &state->origin, path, number))
        return;
    state->engine_waits = is_at_recorded_result(&state->tree);
    show_state(state);
}

static void load(play_state *state, const char *path)
{
    if (*path)
        load_and_show(state, path, 1);
    else
        puts("Name the file, as in 'load game.pgn'.");
}

static void choose_game(play_state *state, const char *text)
{
    if (!state->origin.path) {
        puts("This game is from no file. Load one first, as in 'load games.pgn'.");
        return;
    }
    uint64_t number = count_for("game", text);
    if (number > 0)
        load_and_show(state, state->origin.path, number);
}

static void start_again(play_state *state)
{
    start_tree(&state->tree, amz_record_game(state->tree.record, AMZ_NODE_ROOT));
    forget_origin(&state->origin);
    mark_as_saved(&state->origin, &state->tree);
    state->engine_waits = false;
    show_state(state);
}

static void back(play_state *state, const char *text)
{
    uint64_t plies = *text ? count_for("back", text) : 1;
    if (plies > 0)
        look_back(state, plies);
}

static void next(play_state *state, const char *text)
{
    uint64_t plies = *text ? count_for("next", text) : 1;
    if (plies > 0)
        look_forward(state, plies);
}

static void choose_variation(play_state *state, const char *text)
{
    uint64_t number = count_for("variation", text);
    if (number > 0)
        look_into_variation(state, number);
}

static void go_to_start(play_state *state)
{
    look_back(state, UINT64_MAX);
}

static void go_to_end(play_state *state)
{
    look_forward(state, UINT64_MAX);
}

static void flip(play_state *state)
{
    state->bottom = state->bottom == AMZ_WHITE ? AMZ_BLACK : AMZ_WHITE;
    show_state(state);
}

static void list_moves(play_state *state, const char *squares)
{
    show_moves(state->tree.game, state->bottom, squares);
}

static void show_fen(const play_state *state)
{
    char fen[AMZ_FEN_SIZE];
    amz_game_fen(state->tree.game, fen, sizeof fen);
    puts(fen);
}

static void show_commands(const play_state *state)
{
    (void)state;
    puts(help_text);
}

/* Each has one of the three functions. */
typedef struct prompt_command {
    const char *word;
    void (*show)(const play_state *state);
    void (*act)(play_state *state);
    void (*act_on)(play_state *state, const char *argument);
    bool needs_play;   /* the game must be going on */
    bool ignores_rest; /* of the line, as in 'undo move' */
} prompt_command;

static const prompt_command commands[] = {
    {"help", .show = show_commands, .ignores_rest = true},
    {"?", .show = show_commands, .ignores_rest = true},
    {"moves", .act_on = list_moves},
    {"hint", .show = give_hint, .needs_play = true, .ignores_rest = true},
    {"eval", .show = show_evaluation, .needs_play = true},
    {"undo", .act = take_back, .ignores_rest = true},
    {"redo", .act = play_again},
    {"go", .act = let_engine_move, .needs_play = true},
    {"level", .act_on = change_level},
    {"draw", .act = claim_draw, .needs_play = true, .ignores_rest = true},
    {"resign", .act = resign, .needs_play = true},
    {"board", .show = show_state, .ignores_rest = true},
    {"flip", .act = flip, .ignores_rest = true},
    {"history", .show = show_history},
    {"fen", .show = show_fen},
    {"back", .act_on = back},
    {"next", .act_on = next},
    {"start", .act = go_to_start},
    {"end", .act = go_to_end},
    {"variation", .act_on = choose_variation},
    {"save", .act_on = save},
    {"load", .act_on = load},
    {"game", .act_on = choose_game},
    {"new", .act = start_again, .ignores_rest = true},
};

static bool may_play(const play_state *state)
{
    if (is_over(state))
        puts("The game is over. You can still undo, save, load, start a new one or quit.");
    return !is_over(state);
}

static void run_command(play_state *state, const prompt_command *command, const char *argument)
{
    if (command->needs_play && !may_play(state))
        return;
    if (command->act_on)
        command->act_on(state, argument);
    else if (*argument && !command->ignores_rest)
        printf("Type '%s' with nothing after it.\n", command->word);
    else if (command->act)
        command->act(state);
    else
        command->show(state);
}

static void try_move(play_state *state, const char *text)
{
    amz_error error;
    amz_move move = amz_move_parse(state->tree.game, text, &error);
    if (move == AMZ_MOVE_NONE)
        printf("%s.\nTry again, or type 'moves' or 'help'.\n", error.message);
    else
        make_move(state, move);
}

static void obey(play_state *state, const char *line)
{
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        const char *argument = argument_of(line, commands[i].word);
        if (argument) {
            run_command(state, &commands[i], argument);
            return;
        }
    }
    if (*line && may_play(state))
        try_move(state, line);
}

/* The end of the input counts as a yes, as no other answer can come. */
static bool may_quit(const play_state *state)
{
    if (!is_terminal(stdin) || !has_unsaved_moves(&state->origin, &state->tree))
        return true;
    const char *answer = ask("The game is not saved. Quit anyway? (y/n) ");
    if (!answer || is_yes(answer))
        return true;
    puts("'save FILE' saves it.");
    return false;
}

bool prompt_player(play_state *state)
{
    char prompt[sizeof "White, move 4294967295> "] = "> ";
    if (!is_over(state))
        snprintf(prompt, sizeof prompt, "%s, move %" PRIu32 "> ", mover_name(state),
                 amz_game_move_number(state->tree.game));
    const char *line = ask(prompt);
    if (!line || argument_of(line, "quit") || argument_of(line, "exit"))
        return !may_quit(state);
    obey(state, line);
    return true;
}
