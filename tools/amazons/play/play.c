/* SPDX-License-Identifier: MIT */
/* amazons play: a game at the terminal, against the engine or another person. */
#include "names.h"
#include "platform.h"
#include "play/input.h"
#include "play/load.h"
#include "play/prompt.h"
#include "source.h"
#include "streams.h"
#include "subcommand.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static void welcome(const play_state *state)
{
    const char *variant = amz_game_variant(state->tree.game);
    for (amz_side side = AMZ_WHITE; side <= AMZ_BLACK; side++)
        if (state->engine_plays[side])
            printf("The engine plays %s at level %u of %d.\n", side_name(side), state->level,
                   AMZ_MAX_LEVEL);
    if (amz_game_rules(state->tree.game) == AMZ_RULES_AMAZONS)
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

static void play_until_quit(play_state *state)
{
    do {
        while (!is_over(state) && is_engines_turn(state) && !state->engine_waits)
            let_engine_move(state);
    } while (!is_unattended(state) && prompt_player(state));
}

static int run_play(const options *given)
{
    if (given->operand && (given->variant || given->fen))
        fail("a file has its own start: leave out --variant and --fen");
    if (given->game && !given->operand)
        fail("--game chooses a game of a file: name the file");
    bool white = given->engine_plays[AMZ_WHITE], black = given->engine_plays[AMZ_BLACK];
    play_state state = {
        .engine_plays = {white, black},
        .level = given->level,
        .bottom = white && !black ? AMZ_BLACK : AMZ_WHITE,
    };
    if (!given->operand)
        start_tree(&state.tree, start_game(given->variant, given->fen));
    else if (!load_game(&state.tree, &state.origin, given->operand, given->game ? given->game : 1))
        return EXIT_FAILURE;
    mark_as_saved(&state.origin, &state.tree);
    state.engine_waits = is_at_recorded_result(&state.tree) && !is_unattended(&state);
    state.engine = amz_engine_new(0, NULL);
    state.limits = amz_limits_new();
    uint64_t seed = given->has_seed ? given->seed : (uint64_t)time(NULL);
    if (amz_engine_set_seed(state.engine, seed) != AMZ_OK ||
        amz_limits_set_seconds(state.limits, given->seconds) != AMZ_OK)
        fail("out of memory");

    welcome(&state);
    open_input();
    play_until_quit(&state);
    close_input();
    amz_limits_free(state.limits);
    amz_engine_free(state.engine);
    free_tree(&state.tree);
    forget_origin(&state.origin);
    return EXIT_SUCCESS;
}

static const char *const engine_sides[] = {"white", "black", "both", "none", NULL};

static void set_engine_sides(options *given, const char *value)
{
    if (find_choice(engine_sides, value) < 0)
        fail("the engine plays white, black, both or none, not '%s'", value);
    bool both = strcmp(value, "both") == 0;
    given->engine_plays[AMZ_WHITE] = both || strcmp(value, "white") == 0;
    given->engine_plays[AMZ_BLACK] = both || strcmp(value, "black") == 0;
}

static const flag engine_flag = {
    .name = "engine",
    .value_name = "SIDE",
    .help = "what the engine plays: black (the default), white, both or none",
    .set = set_engine_sides,
    .choices = engine_sides,
};

static const flag level_flag = {
    .name = "level",
    .value_name = "NUMBER",
    .help = "its skill, from 1 for a beginner to 10 (default: 3)",
    .set = set_level,
};

static const flag seed_flag = {
    .name = "seed",
    .value_name = "NUMBER",
    .help = "fixes its random choices (default: new for each game)",
    .set = set_seed,
};

const subcommand play_command = {
    .name = "play",
    .operand = "[FILE]",
    .summary = "play a game against the engine or a person",
    .description =
        "Plays a game at the terminal, from the start or from the end of a game in FILE.",
    .flags = {&variant_flag, &fen_flag, &engine_flag, &level_flag, &thinking_time_flag, &seed_flag,
              &game_flag},
    .defaults = {.engine_plays = {[AMZ_BLACK] = true}, .level = 3, .seconds = 1},
    .run = run_play,
};
