/* SPDX-License-Identifier: MIT */
/* amazons xboard: an engine that speaks XBoard's protocol, version 2. A function that obeys a
 * command gets the words after its name. */
#include "xboard/board.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MATE_SCORE = 100000,
    /* The protocol cannot say that an analysis has ended, and a GUI may be waiting for a depth. So
     * the last lines have one that none will ask to exceed. */
    FINAL_DEPTH = MAX_DEPTH
};

static const double instant = 0.001; /* for a clock that has run out */

/* Times are in seconds, and 0 is for what is not given. */
typedef struct time_control {
    unsigned moves_in_period;
    size_t first_ply; /* of the first period */
    double period, increment;
    double left;      /* on the engine's clock */
    double move_time; /* if given, there is no clock */
    unsigned depth;
} time_control;

static struct {
    enum {
        FORCED, /* it only follows the moves */
        PLAYING,
        ANALYZING
    } mode;
    amz_side own_side; /* while it is playing */
    bool against_computer;
    time_control control;
    bool is_hinting;    /* the last search was for a hint */
    move_list included; /* the moves to analyze */
    atomic_bool posts;  /* whether it shows its thinking */
} xboard;

/* Forgets what belonged to the last position, and shows the arrows of this one. */
static void note_new_position(void)
{
    xboard.included.count = amz_game_legal_moves(gui.game, xboard.included.moves, AMZ_MAX_MOVES);
    reset_marks();
}

/* The clock. */

static bool parse_amount(const char *text, double *value)
{
    return parse_number(text, value) && *value >= 0;
}

/* Reads "5" or "0:30". The protocol lets a "+" and later periods follow, to be ignored. */
static bool parse_period(char *text, double *seconds)
{
    double minutes;
    text[strcspn(text, "+")] = '\0';
    char *colon = strchr(text, ':');
    *seconds = 0;
    if (colon)
        *colon = '\0';
    if (!parse_amount(text, &minutes) || (colon && !parse_amount(colon + 1, seconds)))
        return false;
    *seconds += 60 * minutes;
    return true;
}

static void set_time_control(char *text)
{
    const double most_moves = 1e6;
    double moves, period, increment;
    if (!parse_amount(next_word(&text), &moves) || moves > most_moves ||
        !parse_period(next_word(&text), &period) || !parse_amount(next_word(&text), &increment)) {
        say("Error (expected moves, minutes and an increment): level");
        return;
    }
    xboard.control = (time_control){
        .moves_in_period = (unsigned)moves,
        .first_ply = amz_game_history(gui.game, NULL, 0),
        .period = period,
        .increment = increment,
        .left = period,
        .depth = xboard.control.depth,
    };
}

static void set_move_time(char *text)
{
    double seconds;
    if (parse_amount(text, &seconds))
        xboard.control.move_time = seconds > instant ? seconds : instant;
    else
        say("Error (expected seconds): st");
}

static void set_search_depth(char *text)
{
    double depth;
    if (parse_number(text, &depth) && depth >= 1)
        xboard.control.depth = depth < MAX_DEPTH ? (unsigned)depth : MAX_DEPTH;
    else
        say("Error (expected a depth from 1): sd");
}

static void set_time_left(char *text)
{
    double centiseconds;
    if (parse_number(text, &centiseconds))
        xboard.control.left = centiseconds / 100;
    else
        say("Error (expected centiseconds): time");
}

/* Thinking, and what is said of it. */

static search_order order_for_move(const time_control *control)
{
    const double part_used = 0.9; /* of a fixed time, since XBoard forfeits a move that is late */
    search_order order = {.depth = control->depth, .lines = 1};
    if (control->move_time > 0) {
        order.move_time = part_used * control->move_time;
        return order;
    }
    order.clock = control->left > instant ? control->left : instant;
    order.increment = control->increment;
    if (control->moves_in_period > 0) {
        size_t plies_played = amz_game_history(gui.game, NULL, 0);
        size_t plies = plies_played > control->first_ply ? plies_played - control->first_ply : 0;
        order.moves_to_go = control->moves_in_period - plies / 2 % control->moves_in_period;
    }
    return order;
}

static void say_thinking(const found_line *line)
{
    if (xboard.is_hinting || (xboard.mode == PLAYING && !xboard.posts))
        return;
    int score = line->score;
    if (line->mate_in != 0)
        score = line->mate_in + (score > 0 ? MATE_SCORE : -MATE_SCORE);
    say("%u %d %.0f %" PRIu64 " %s", line->depth, score, 100 * line->seconds, line->nodes,
        line->moves);
}

/* Between engines XBoard checks a claim to a win or a draw, and forfeits one that it cannot see.
 * It sees neither arrows nor that the Amazon is royal, so there the loser concedes, and a stalemate
 * is agreed. */
static bool claims_are_risky(void)
{
    return xboard.against_computer && strcmp(amz_game_variant(gui.game), "chess") != 0;
}

static void say_result(void)
{
    amz_ending why;
    amz_result result = amz_game_result(gui.game, &why);
    bool is_own_turn = amz_game_side_to_move(gui.game) == xboard.own_side;
    if (result == AMZ_ONGOING || (claims_are_risky() && !is_own_turn))
        return;
    if (claims_are_risky() && why == AMZ_ENDING_STALEMATE)
        say("offer draw");
    else
        say("%s {%s by %s}", amz_result_text(result),
            result == AMZ_DRAW ? "Draw" : result_words(result), amz_ending_text(why));
}

static void end_without_lines(const char *why)
{
    amz_result result = amz_game_result(gui.game, NULL);
    bool is_lost = result == AMZ_WHITE_WINS || result == AMZ_BLACK_WINS;
    say("%d %d 0 0 (%s)", FINAL_DEPTH, is_lost ? -MATE_SCORE : 0, why);
}

static void end_analysis(void)
{
    if (gui.found == 0)
        end_without_lines(gui.error.message);
    for (size_t i = 0; i < gui.found; i++) {
        found_line line = nth_found_line(i);
        line.depth = FINAL_DEPTH;
        say_thinking(&line);
    }
}

static void analyze(const move_list *included)
{
    search_order order = {.lines = (size_t)gui.settings[MULTI_PV], .is_endless = true};
    if (included->count < amz_game_count_moves(gui.game))
        order.among = included;
    if (included->count > 0)
        start_search(order);
    else
        end_without_lines("no moves");
}

/* Starts what the mode calls for, if anything. There must be no search. */
static void think_if_due(void)
{
    xboard.is_hinting = false;
    if (gui.position_refused || xboard.mode == FORCED)
        return;
    if (xboard.mode == ANALYZING)
        analyze(&xboard.included);
    else if (amz_game_side_to_move(gui.game) != xboard.own_side)
        return;
    else if (amz_game_result(gui.game, NULL) != AMZ_ONGOING)
        say_result();
    else
        start_search(less_overhead(order_for_move(&xboard.control)));
}

static void think_of_hint(void)
{
    search_order order = {.move_time = 0.5, .depth = xboard.control.depth, .lines = 1};
    if (xboard.mode == ANALYZING || gui.position_refused)
        return;
    xboard.is_hinting = true;
    start_search(order);
}

/* The protocol claims a draw by an offer just before the move that brings it about. */
static void play_move(const found_line *best)
{
    amz_game *game = gui.game;
    apply_or_fail(game, best->first_move);
    bool can_claim = amz_game_claimable_draws(game) != 0 && best->score <= 0;
    if (can_claim || amz_game_result(game, NULL) == AMZ_DRAW)
        say("offer draw");
    say_move(best->first_move);
    note_new_position();
    say_result();
}

/* XBoard would show only the first leg of a turn. */
static void say_hint(const amz_game *game, char *moves)
{
    bool is_turn = amz_game_rules(game) == AMZ_RULES_AMAZONS;
    say("%sHint: %s", is_turn ? "telluser " : "", next_word(&moves));
}

static void use_search(void)
{
    if (xboard.mode == ANALYZING) {
        end_analysis();
    } else if (gui.found > 0) {
        found_line best = nth_found_line(0);
        show_found_lines();
        if (xboard.is_hinting)
            say_hint(gui.game, best.moves);
        else
            play_move(&best);
    }
}

static void move_now(void)
{
    if (!gui.searcher.is_started || xboard.mode == ANALYZING)
        return;
    stop_search();
    use_search();
}

/* The settings and the game. */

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
        gui_has_marks = true;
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
