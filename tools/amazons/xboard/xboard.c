/* SPDX-License-Identifier: MIT */
/* amazons xboard: an engine that speaks XBoard's protocol, version 2. */
#include "xboard/xboard.h"

#include <stdlib.h>
#include <string.h>

xboard_state xboard;

/* XBoard leaves the name "amazons" out of its menu of variants, so that game has this one too. */
static const char menu_name[] = "amazons-10x10";

/* The protocol has commands of its own for the other two. */
static bool is_option(setting which)
{
    return which != HASH && which != THREADS && which != SETTING_COUNT;
}

static void introduce(void)
{
    say("feature done=0 myname=\"libamazons %s\"", amz_version());
    say("feature ping=1 setboard=1 playother=1 usermove=1 analyze=1 exclude=1 highlight=1");
    say("feature memory=1 smp=1 colors=0 sigint=0 sigterm=0 nps=0");
    printf("feature variants=\"normal,%s", menu_name);
    for (size_t i = 0; amz_variant_name(i); i++)
        if (strcmp(amz_variant_name(i), "chess") != 0)
            printf(",%s", amz_variant_name(i));
    say("\"");
    for (setting which = HASH; which < SETTING_COUNT; which++)
        if (is_option(which))
            say("feature option=\"%s -spin %d %d %d\"", spins[which].name, gui.settings[which],
                spins[which].least, spins[which].most);
    say("feature done=1");
}

static void set_memory(char *text)
{
    change_setting(HASH, text);
}

static void set_cores(char *text)
{
    change_setting(THREADS, text);
}

static void set_option(char *name)
{
    char *value = name + strcspn(name, "=");
    if (*value)
        *value++ = '\0';
    setting which = find_setting(name);
    if (is_option(which))
        change_setting(which, value);
    else
        say("Error (unknown option): %.40s", name);
}

/* Does as adopt_game() does. */
static bool replace_game(amz_game *game)
{
    if (!adopt_game(game))
        return false;
    xboard.control.first_ply = 0;
    note_new_position();
    return true;
}

static void start_new_game(void)
{
    replace_game(allocated(amz_game_new("chess", NULL, NULL)));
    renew_engine();
    if (xboard.mode != ANALYZING)
        xboard.mode = PLAYING;
    xboard.own_side = AMZ_BLACK;
    xboard.against_computer = false;
    xboard.control.left = xboard.control.period;
    xboard.control.depth = 0;
}

/* The letters name XBoard's pictures in its own order, White's and then Black's, each with the King
 * last. The Amazon gets a crown, because XBoard moves its picture of an amazon as a pawn. */
static void describe_variant(const amz_game *game)
{
    bool is_chess = amz_game_rules(game) == AMZ_RULES_CHESS;
    const char *letters = is_chess ? "PNBRQ..........AKpnbrq..........ak" : "....Q.....q.";
    char fen[AMZ_FEN_SIZE];
    amz_game_fen(game, fen, sizeof fen);
    say("setup (%s) %dx%d+0_fairy %s", letters, amz_game_width(game), amz_game_height(game), fen);
    say("piece %s", is_chess ? "A& QN" : "Q& mQ");
}

static void choose_variant(char *name)
{
    const char *known_as = name;
    if (strcmp(name, "normal") == 0)
        known_as = "chess";
    else if (strcmp(name, menu_name) == 0)
        known_as = "amazons";
    amz_game *game = amz_game_new(known_as, NULL, NULL);
    if (!game)
        say("Error (unknown variant): %.40s", name);
    else if (strcmp(amz_game_variant(game), "chess") != 0)
        describe_variant(game);
    replace_game(game);
}

static void set_board(char *fen)
{
    amz_error error;
    if (!replace_game(amz_game_new(amz_game_variant(gui.game), fen, &error)))
        say("tellusererror Illegal position: %s", error.message);
}

static bool play_text(const char *text, amz_error *error)
{
    if (strcmp(text, "@@@@") == 0)
        return amz_game_pass(gui.game, error) == AMZ_OK;
    amz_move move = read_xboard_move(text, error);
    return move != AMZ_MOVE_NONE && amz_game_apply(gui.game, move, error) == AMZ_OK;
}

/* A refusal's reason is told apart, as XBoard would search it for the names of commands, such as
 * "board". It counts ranks from 1, and so is left out in Amazons. */
static void take_move(char *text)
{
    amz_error error;
    if (gui.position_refused) {
        say("Illegal move: %.40s", text);
        return;
    }
    if (!play_text(text, &error)) {
        say("Illegal move: %.40s", text);
        if (amz_game_rules(gui.game) == AMZ_RULES_CHESS)
            say("telluser %s", error.message);
    }
    note_new_position();
}

static void take_back(size_t plies, const char *name)
{
    if (gui.position_refused || amz_game_history(gui.game, NULL, 0) < plies) {
        say("Error (no move to take back): %s", name);
        return;
    }
    for (size_t i = 0; i < plies; i++)
        amz_game_undo(gui.game);
    note_new_position();
}

static void undo_ply(void)
{
    take_back(1, "undo");
}

static void undo_move_each(void)
{
    take_back(2, "remove");
}

/* In Amazons XBoard knows only her step, which then stands for all the shots after it. */
static bool is_named(const amz_game *game, amz_move move, const char *text)
{
    if (strcmp(text, "all") == 0)
        return true;
    if (amz_game_rules(game) == AMZ_RULES_AMAZONS)
        return take_square(game, &text) == amz_move_from(move) &&
               take_square(game, &text) == amz_move_to(move);
    return strcmp(text, move_text(game, move, AMZ_NOTATION_UCI)) == 0;
}

static void include_moves(char *text)
{
    bool found = false;
    for (size_t i = 0; i < amz_game_count_moves(gui.game); i++) {
        amz_move move = amz_game_nth_move(gui.game, i);
        if (is_named(gui.game, move, text)) {
            add_move(&xboard.included, move);
            found = true;
        }
    }
    if (!found && strcmp(text, "all") != 0)
        say("telluser %.40s is not a legal move", text);
}

static void exclude_moves(char *text)
{
    move_list *included = &xboard.included;
    size_t kept = 0;
    for (size_t i = 0; i < included->count; i++)
        if (!is_named(gui.game, included->moves[i], text))
            included->moves[kept++] = included->moves[i];
    if (kept == included->count && strcmp(text, "all") != 0)
        say("telluser %.40s is not among the moves being analyzed", text);
    included->count = kept;
}

static void force(void)
{
    xboard.mode = FORCED;
}

static void play_mover(void)
{
    xboard.mode = PLAYING;
    xboard.own_side = amz_game_side_to_move(gui.game);
    if (gui.position_refused)
        say("Error (there is no position): go");
}

static void play_other(void)
{
    xboard.mode = PLAYING;
    xboard.own_side = amz_game_side_to_move(gui.game) == AMZ_WHITE ? AMZ_BLACK : AMZ_WHITE;
}

static void start_analysis(void)
{
    xboard.mode = ANALYZING;
}

static void say_pong(char *number)
{
    say("pong %s", number);
}

static const command commands[] = {
    {"new", ABORTS, .run = start_new_game},
    {"force", ABORTS, .run = force},
    {"result", ABORTS, .run = force},
    {"exit", ABORTS, .run = force},
    {"quit", QUITS, .run = force},
    {"usermove", FOLLOWS, .run_on = take_move},
    {"variant", FOLLOWS, .run_on = choose_variant},
    {"setboard", FOLLOWS, .run_on = set_board},
    {"undo", FOLLOWS, .run = undo_ply},
    {"remove", FOLLOWS, .run = undo_move_each},
    {"go", FOLLOWS, .run = play_mover},
    {"playother", FOLLOWS, .run = play_other},
    {"analyze", FOLLOWS, .run = start_analysis},
    {"include", FOLLOWS, .run_on = include_moves},
    {"exclude", FOLLOWS, .run_on = exclude_moves},
    {"memory", FOLLOWS, .run_on = set_memory},
    {"cores", FOLLOWS, .run_on = set_cores},
    {"option", FOLLOWS, .run_on = set_option},
    {"protover", FOLLOWS, .run = introduce},
    {"ping", WAITS, .run_on = say_pong},
    {"hint", WAITS, .run = think_of_hint},
    {"level", WAITS, .run_on = set_time_control},
    {"st", ALONGSIDE, .run_on = set_move_time},
    {"sd", ALONGSIDE, .run_on = set_search_depth},
    {"time", ALONGSIDE, .run_on = set_time_left},
    {"?", HURRIES, .run = move_now},
    {"lift", ALONGSIDE, .run_on = lift_piece},
    {"put", ALONGSIDE, .run = put_piece},
};

/* Notes leave a search alone, and most need nothing done. */
static const char *const notes[] = {
    "accepted", "computer", "post", "nopost", "bk",     "xboard", "rejected", "random", "otim",
    "hard",     "easy",     "draw", "name",   "rating", "ics",    "hover",    ".",      "",
};

static void take_note(char *line)
{
    const char *name = next_word(&line);
    if (strcmp(name, "accepted") == 0 && strcmp(next_word(&line), "highlight") == 0)
        xboard.has_marks = true;
    else if (strcmp(name, "computer") == 0)
        xboard.against_computer = true;
    else if (strcmp(name, "post") == 0 || strcmp(name, "nopost") == 0)
        xboard.posts = strcmp(name, "post") == 0;
    else if (strcmp(name, "bk") == 0)
        say(" There is no opening book.\n");
}

/* A GUI that rejects the feature `usermove` sends a move alone. */
static void take_bare_move(char *line)
{
    amz_error error;
    amz_move move = read_xboard_move(line, &error);
    if (move == AMZ_MOVE_NONE && error.status == AMZ_ERROR_MALFORMED_MOVE)
        say("Error (unknown command): %.40s", line);
    else
        take_move(line);
}

/* A note and a bare move get the whole line. */
static command find_command(char **line)
{
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (starts_with_word(*line, commands[i].name)) {
            *line = after_word(*line);
            return commands[i];
        }
    }
    for (size_t i = 0; i < sizeof notes / sizeof *notes; i++)
        if (starts_with_word(*line, notes[i]))
            return (command){.effect = ALONGSIDE, .run_on = take_note};
    return (command){.effect = FOLLOWS, .run_on = take_bare_move};
}

static const protocol xboard_protocol = {
    "tellusererror", find_command, use_search, NULL, think_if_due, spell_for_people, say_thinking,
};

static int run_xboard(char **operands)
{
    (void)operands;
    /* 40 moves in five minutes hold until the GUI says otherwise. */
    xboard.control = (time_control){.moves_in_period = 40, .period = 300};
    open_engine(&xboard_protocol);
    start_new_game();
    converse();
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
