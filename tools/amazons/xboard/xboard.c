/* SPDX-License-Identifier: MIT */
/* amazons xboard: an engine that speaks XBoard's protocol, version 2. */
#include "gui/dialogue.h"
#include "gui/text.h"
#include "gui/work.h"
#include "subcommand.h"
#include "xboard/game.h"

#include <stdlib.h>
#include <string.h>

/* The protocol has commands of its own for the other two. */
static bool is_option(setting which)
{
    return which != HASH && which != THREADS && which != SETTING_COUNT;
}

static void introduce(xboard_state *xboard)
{
    say("feature done=0 myname=\"libamazons %s\"", amz_version());
    say("feature ping=1 setboard=1 playother=1 usermove=1 analyze=1 exclude=1 highlight=1");
    say("feature memory=1 smp=1 colors=0 sigint=0 sigterm=0 nps=0");
    say_variants();
    for (setting which = HASH; which < SETTING_COUNT; which++)
        if (is_option(which))
            say("feature option=\"%s -spin %d %d %d\"", spins[which].name,
                xboard->engine.settings[which], spins[which].least, spins[which].most);
    say("feature done=1");
}

static void note_accepted(xboard_state *xboard, char *feature)
{
    if (strcmp(feature, "highlight") == 0)
        xboard->has_marks = true;
}

static void change(xboard_state *xboard, setting which, const char *value)
{
    amz_error error;
    if (!change_setting(&xboard->engine, which, value, &error))
        say("tellusererror %s", error.message);
}

static void set_memory(xboard_state *xboard, char *text)
{
    change(xboard, HASH, text);
}

static void set_cores(xboard_state *xboard, char *text)
{
    change(xboard, THREADS, text);
}

static void set_option(xboard_state *xboard, char *name)
{
    char *value = name + strcspn(name, "=");
    if (*value)
        *value++ = '\0';
    setting which = find_setting(name);
    if (is_option(which))
        change(xboard, which, value);
    else
        say("Error (unknown option): %.40s", name);
}

static void expect(bool was_read, const char *command, const char *form)
{
    if (!was_read)
        say("Error (expected %s): %s", form, command);
}

static void set_time_control(xboard_state *xboard, char *text)
{
    expect(read_level(&xboard->control, text, plies_played(xboard)), "level",
           "moves, minutes and an increment");
}

static void set_move_time(xboard_state *xboard, char *text)
{
    expect(read_move_time(&xboard->control, text), "st", "seconds");
}

static void set_depth(xboard_state *xboard, char *text)
{
    expect(read_depth(&xboard->control, text), "sd", "a depth from 1");
}

static void set_time_left(xboard_state *xboard, char *text)
{
    expect(read_time_left(&xboard->control, text), "time", "centiseconds");
}

static void force(xboard_state *xboard)
{
    xboard->mode = FORCED;
}

static void play_mover(xboard_state *xboard)
{
    xboard->mode = PLAYING;
    xboard->own_side = amz_game_side_to_move(xboard->game);
    if (xboard->position_refused)
        say("Error (there is no position): go");
}

static void play_other(xboard_state *xboard)
{
    xboard->mode = PLAYING;
    xboard->own_side = amz_game_side_to_move(xboard->game) == AMZ_WHITE ? AMZ_BLACK : AMZ_WHITE;
}

static void start_analysis(xboard_state *xboard)
{
    xboard->mode = ANALYZING;
}

static bool is_deciding(const xboard_state *xboard)
{
    return is_working() && xboard->purpose != FOR_ANALYSIS;
}

static void move_now(xboard_state *xboard)
{
    if (!is_deciding(xboard))
        return;
    stop_work();
    use_search(xboard);
}

static void give_hint(xboard_state *xboard)
{
    if (xboard->mode != ANALYZING && !xboard->position_refused)
        think_of_hint(xboard);
}

static void say_pong(xboard_state *xboard, char *number)
{
    (void)xboard;
    say("pong %s", number);
}

static void say_no_book(xboard_state *xboard)
{
    (void)xboard;
    say(" There is no opening book.\n");
}

static void post(xboard_state *xboard)
{
    xboard->posts = true;
}

static void stop_posting(xboard_state *xboard)
{
    xboard->posts = false;
}

static void note_computer(xboard_state *xboard)
{
    xboard->against_computer = true;
}

static void lift(xboard_state *xboard, char *text)
{
    const char *name = next_word(&text);
    amz_square square = take_square(xboard->game, &name);
    if (square == AMZ_SQUARE_NONE || xboard->position_refused)
        return;
    add_click(&xboard->entered, xboard->game, square);
    say_marks(xboard->game, &xboard->entered);
}

/* XBoard has just wiped the marks, and the arrows with them. */
static void put(xboard_state *xboard)
{
    if (amz_game_rules(xboard->game) == AMZ_RULES_AMAZONS)
        say_marks(xboard->game, &(clicks){0});
}

/* What a command does to a search. */
typedef enum manner {
    ALONGSIDE, /* nothing */
    WAITS,     /* it waits for a move or a hint, and leaves analysis alone */
    RESTARTS,  /* it waits for a move or a hint; analysis begins again after it */
    ABORTS     /* any search is dropped */
} manner;

/* One with neither function is ignored. */
typedef struct command {
    const char *name;
    manner effect;
    void (*run)(xboard_state *xboard);
    void (*run_on)(xboard_state *xboard, char *text);
} command;

static const command commands[] = {
    {"new", ABORTS, .run = start_new_game},
    {"force", ABORTS, .run = force},
    {"result", ABORTS, .run = force},
    {"exit", ABORTS, .run = force},
    {"quit", ABORTS, .run = force},
    {"usermove", RESTARTS, .run_on = take_move},
    {"variant", RESTARTS, .run_on = choose_variant},
    {"setboard", RESTARTS, .run_on = set_board},
    {"undo", RESTARTS, .run = undo_ply},
    {"remove", RESTARTS, .run = undo_move_each},
    {"go", RESTARTS, .run = play_mover},
    {"playother", RESTARTS, .run = play_other},
    {"analyze", RESTARTS, .run = start_analysis},
    {"include", RESTARTS, .run_on = include_moves},
    {"exclude", RESTARTS, .run_on = exclude_moves},
    {"memory", RESTARTS, .run_on = set_memory},
    {"cores", RESTARTS, .run_on = set_cores},
    {"option", RESTARTS, .run_on = set_option},
    {"protover", RESTARTS, .run = introduce},
    {"ping", WAITS, .run_on = say_pong},
    {"hint", WAITS, .run = give_hint},
    {"level", WAITS, .run_on = set_time_control},
    {"st", ALONGSIDE, .run_on = set_move_time},
    {"sd", ALONGSIDE, .run_on = set_depth},
    {"time", ALONGSIDE, .run_on = set_time_left},
    {"?", ALONGSIDE, .run = move_now},
    {"post", ALONGSIDE, .run = post},
    {"nopost", ALONGSIDE, .run = stop_posting},
    {"computer", ALONGSIDE, .run = note_computer},
    {"accepted", ALONGSIDE, .run_on = note_accepted},
    {"bk", ALONGSIDE, .run = say_no_book},
    {"lift", ALONGSIDE, .run_on = lift},
    {"put", ALONGSIDE, .run = put},
};

static bool is_ignored(const char *line)
{
    static const char *const names[] = {"",     "xboard", "rejected", "random", "otim",
                                        "hard", "easy",   "draw",     "name",   "rating",
                                        "ics",  "hover",  "."};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (starts_with_word(line, names[i]))
            return true;
    return false;
}

/* A GUI that rejects the feature `usermove` sends a move alone. */
static void take_bare_move(xboard_state *xboard, char *line)
{
    amz_error error;
    amz_move move = read_xboard_move(xboard->game, line, form_of_turns(xboard), &error);
    if (move == AMZ_MOVE_NONE && error.status == AMZ_ERROR_MALFORMED_MOVE)
        say("Error (unknown command): %.40s", line);
    else
        take_move(xboard, line);
}

static command find_command(const char *line)
{
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (starts_with_word(line, commands[i].name))
            return commands[i];
    if (is_ignored(line))
        return (command){.effect = ALONGSIDE};
    return (command){.effect = RESTARTS, .run_on = take_bare_move};
}

static urgency urgency_of(const char *line)
{
    if (starts_with_word(line, "quit"))
        return ENDS_SESSION;
    bool cuts = starts_with_word(line, "?") || find_command(line).effect == ABORTS;
    return cuts ? CUTS_SHORT : PATIENT;
}

static bool must_wait(const void *state, const char *line)
{
    manner effect = find_command(line).effect;
    return is_deciding(state) && (effect == WAITS || effect == RESTARTS);
}

static void obey(void *state, char *line)
{
    command found = find_command(line);
    bool interrupts = found.effect == RESTARTS || found.effect == ABORTS;
    if (interrupts)
        stop_work();
    if (found.run)
        found.run(state);
    else if (found.run_on)
        found.run_on(state, found.name ? line + word_span(line) : line);
    if (interrupts)
        think_if_due(state);
}

static void work_ended(void *state)
{
    use_search(state);
}

static void input_ended(void *state)
{
    if (is_deciding(state)) {
        wait_for_work();
        use_search(state);
    }
    stop_work();
}

static int run_xboard(const options *given)
{
    static const protocol rules = {urgency_of, must_wait, obey, work_ended, input_ended};
    xboard_state xboard = {.control = usual_time_control};
    (void)given;
    open_engine(&xboard.engine);
    open_search(&xboard.search, say_thinking, &xboard);
    start_new_game(&xboard);

    converse(&rules, &xboard);
    close_search(&xboard.search);
    close_engine(&xboard.engine);
    free(xboard.included.moves);
    amz_game_free(xboard.game);
    return EXIT_SUCCESS;
}

const subcommand xboard_command = {
    .name = "xboard",
    .summary = "be an engine for XBoard",
    .description = "An engine for XBoard, which speaks its protocol on standard input and output.\n"
                   "XBoard chooses the game:\n\n"
                   "  xboard -fcp 'amazons xboard' -variant royal-amazon-chess",
    .run = run_xboard,
};
