/* SPDX-License-Identifier: MIT */
/* amazons play: a game at the terminal, against the engine or another person. */
#include "play/play.h"
#include "platform.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

/* A bit for each amz_side. */
enum {
    PLAYS_WHITE = 1,
    PLAYS_BLACK = 2
};

static const char *const engine_sides[] = {"none", "white", "black", "both", NULL};

static struct {
    int engine_sides;
    uint64_t level, seed;
    bool has_seed;
    double seconds;
} given = {.engine_sides = PLAYS_BLACK, .level = 3, .seconds = 1};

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

static void load(play_state *state, const char *path)
{
    if (!*path)
        puts("Name the file, as in 'load game.pgn'.");
    else if (load_game(state, path, 1))
        show_state(state);
}

static void choose_game(play_state *state, uint64_t number)
{
    if (!state->origin.path)
        puts("This game is from no file. Load one first, as in 'load games.pgn'.");
    else if (load_game(state, state->origin.path, number))
        show_state(state);
}

static void start_again(play_state *state)
{
    begin_new_game(state, amz_record_game(state->at.record, AMZ_NODE_ROOT));
    show_state(state);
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

static void show_fen(const play_state *state)
{
    char fen[AMZ_FEN_SIZE];
    amz_game_fen(state->at.game, fen, sizeof fen);
    puts(fen);
}

static void show_commands(const play_state *state)
{
    (void)state;
    puts(help_text);
}

/* Each has one of the four functions. */
typedef struct prompt_command {
    const char *word;
    void (*show)(const play_state *state);
    void (*act)(play_state *state);
    void (*act_on)(play_state *state, const char *argument);
    void (*act_on_number)(play_state *state, uint64_t number);
    uint64_t usual_number; /* if none is typed; 0 if one must be */
    bool needs_play;       /* the game must be going on */
    bool ignores_rest;     /* of the line, as in 'undo move' */
} prompt_command;

static const prompt_command commands[] = {
    {"help", .show = show_commands, .ignores_rest = true},
    {"?", .show = show_commands, .ignores_rest = true},
    {"moves", .act_on = show_moves},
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
    {"back", .act_on_number = look_back, .usual_number = 1},
    {"next", .act_on_number = look_forward, .usual_number = 1},
    {"start", .act = go_to_start},
    {"end", .act = go_to_end},
    {"variation", .act_on_number = look_into_variation},
    {"save", .act_on = save_game},
    {"load", .act_on = load},
    {"game", .act_on_number = choose_game},
    {"new", .act = start_again, .ignores_rest = true},
};

static bool may_play(const play_state *state)
{
    if (is_over(state))
        puts("The game is over. You can still undo, save, load, start a new one or quit.");
    return !is_over(state);
}

static void run_on_number(play_state *state, const prompt_command *command, const char *text)
{
    uint64_t number = *text ? strtoull(text, NULL, 10) : command->usual_number;
    if (number == 0 || text[strspn(text, "0123456789")])
        printf("Give a whole number from 1, as in '%s 2'.\n", command->word);
    else
        command->act_on_number(state, number);
}

static void run_command(play_state *state, const prompt_command *command, const char *argument)
{
    if (command->needs_play && !may_play(state))
        return;
    if (command->act_on)
        command->act_on(state, argument);
    else if (command->act_on_number)
        run_on_number(state, command, argument);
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
    amz_move move = amz_move_parse(state->at.game, text, &error);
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
    if (!is_terminal(stdin) || !has_unsaved_moves(state))
        return true;
    const char *answer = ask("The game is not saved. Quit anyway? (y/n) ");
    if (!answer || is_yes(answer))
        return true;
    puts("'save FILE' saves it.");
    return false;
}

/* Asks for one line and obeys it. Returns false when the player leaves. */
static bool prompt_player(play_state *state)
{
    char prompt[sizeof "White, move 4294967295> "] = "> ";
    if (!is_over(state))
        snprintf(prompt, sizeof prompt, "%s, move %" PRIu32 "> ", mover_name(state),
                 amz_game_move_number(state->at.game));
    const char *line = ask(prompt);
    if (!line || argument_of(line, "quit") || argument_of(line, "exit"))
        return !may_quit(state);
    obey(state, line);
    return true;
}

static void welcome(const play_state *state)
{
    const char *variant = amz_game_variant(state->at.game);
    for (amz_side side = AMZ_WHITE; side <= AMZ_BLACK; side++)
        if (state->engine_plays[side])
            printf("The engine plays %s at level %u of %d.\n", side_name(side), state->level,
                   AMZ_MAX_LEVEL);
    if (amz_game_rules(state->at.game) == AMZ_RULES_AMAZONS)
        puts("Move an amazon (Q for White, q for Black) like a queen, then shoot an arrow\n"
             "from her in the same way. Whoever cannot move loses.\n"
             "Type the three squares, as in d1-d7/g7.");
    else if (strcmp(variant, "chess") != 0)
        puts("A Royal Amazon (A) moves as a queen or a knight. She can be checked and mated,\n"
             "as the King can. White has the capitals. Type a move, as in e4, Nf3 or g1f3.");
    else
        puts("White has the capitals. Type a move, as in e4, Nf3 or g1f3.");
    puts("Type 'help' for the commands.");
    show_state(state);
}

static bool is_unattended(const play_state *state)
{
    return state->engine_plays[AMZ_WHITE] && state->engine_plays[AMZ_BLACK] && !is_terminal(stdin);
}

static int run_play(char **paths)
{
    if (*paths && (common.variant || common.fen))
        fail("a file has its own start: leave out --variant and --fen");
    if (common.game && !*paths)
        fail("--game chooses a game of a file: name the file");
    bool white = given.engine_sides & PLAYS_WHITE, black = given.engine_sides & PLAYS_BLACK;
    play_state state = {
        .engine_plays = {white, black},
        .level = (unsigned)given.level,
        .bottom = white && !black ? AMZ_BLACK : AMZ_WHITE,
    };
    if (!*paths)
        begin_new_game(&state, start_game(common.variant, common.fen));
    else if (!load_game(&state, *paths, common.game ? common.game : 1))
        return EXIT_FAILURE;
    if (is_unattended(&state))
        state.engine_waits = false;
    state.engine = new_engine();
    state.limits = new_limits(given.seconds, 0);
    amz_engine_set_seed(state.engine, given.has_seed ? given.seed : (uint64_t)time(NULL));

    welcome(&state);
    do {
        while (!is_over(&state) && is_engines_turn(&state) && !state.engine_waits)
            let_engine_move(&state);
    } while (!is_unattended(&state) && prompt_player(&state));
    amz_limits_free(state.limits);
    amz_engine_free(state.engine);
    close_record(&state.at);
    forget_origin(&state.origin);
    return EXIT_SUCCESS;
}

const subcommand play_command = {
    .name = "play",
    .operand = "[FILE]",
    .summary = "play a game against the engine or a person",
    .description =
        "Plays a game at the terminal, from the start or from the end of a game in FILE.",
    .flags =
        {
            {VARIANT_FLAG},
            {FEN_FLAG},
            {"engine", "SIDE", "what the engine plays: black (the default), white, both or none",
             .choices = engine_sides, .choice = &given.engine_sides},
            {"level", "NUMBER", "its skill, from 1 for a beginner to 10 (default: 3)",
             .number = &given.level, .most = AMZ_MAX_LEVEL},
            {THINKING_TIME_FLAG, .seconds = &given.seconds},
            {"seed", "NUMBER", "fixes its random choices (default: new for each game)",
             .number = &given.seed, .is_given = &given.has_seed, .allows_zero = true},
            {GAME_FLAG},
        },
    .run = run_play,
};
