/* SPDX-License-Identifier: MIT */
/* amazons sau: an engine for the SAU Game Platform, which the Chinese championship uses.
 *
 * The platform's "black" moves first from the bottom, so it is the library's White. A square is two
 * capitals, the file and then the row from the top: DJDDGD is d1-d7/g7. */
#include "gui/gui.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define COORDINATES "ABCDEFGHIJ"

enum {
    TOP_RANK = 9,
    MOVE_LETTERS = 6
};

static struct {
    const char *name;
    uint64_t level, seed;
    bool has_seed;
    double seconds;
} given = {.name = "libamazons", .level = AMZ_MAX_LEVEL, .seconds = 1};

static amz_game *game;
static amz_engine *engine;
static amz_limits *limits;
static bool in_game;
static amz_move own_move; /* the game's last move if that is the engine's, or else AMZ_MOVE_NONE */
static move_list untried; /* the legal moves of that turn, less the refused ones */

static amz_square read_square(const char *letters)
{
    return amz_square_pack(letters[0] - 'A', TOP_RANK - (letters[1] - 'A'));
}

static void print_square(amz_square square)
{
    printf("%c%c", COORDINATES[amz_square_file(square)],
           COORDINATES[TOP_RANK - amz_square_rank(square)]);
}

/* Plays the best of the untried moves, or of all if `among` is NULL, and says it. */
static void play_best(const amz_move *among)
{
    amz_error error;
    if (!amz_engine_analyze(engine, game, 1, among, untried.count, limits, &error))
        fail("%s", error.message);
    amz_engine_line(engine, &own_move, 1);
    apply_or_fail(game, own_move);
    fputs("move ", stdout);
    print_square(amz_move_from(own_move));
    print_square(amz_move_to(own_move));
    print_square(amz_move_arrow(own_move));
    putchar('\n');
}

/* With no move there is nothing to say: the platform has seen that too, and sends `end`. */
static void take_turn(void)
{
    own_move = AMZ_MOVE_NONE;
    untried.count = amz_game_legal_moves(game, untried.moves, AMZ_MAX_MOVES);
    if (untried.count > 0)
        play_best(NULL);
}

/* This and the next three return what is wrong with the line, or NULL. */
static const char *begin_game(const char *colour)
{
    in_game = strcmp(colour, "black") == 0 || strcmp(colour, "white") == 0;
    amz_game_reset(game);
    own_move = AMZ_MOVE_NONE;
    if (strcmp(colour, "black") == 0)
        take_turn();
    return in_game ? NULL : "the colour must be black or white";
}

static const char *answer_move(const char *letters)
{
    static amz_error error;
    if (!in_game)
        return "no game is under way: 'new' begins one";
    if (strlen(letters) != MOVE_LETTERS || strspn(letters, COORDINATES) != MOVE_LETTERS)
        return "a move is six letters from A to J, such as DJDDGD";
    amz_move move =
        amz_move_pack(read_square(letters), read_square(letters + 2), read_square(letters + 4));
    if (amz_game_apply(game, move, &error) != AMZ_OK)
        return error.message;
    take_turn();
    return NULL;
}

/* After `error` the platform waits for another move. */
static const char *replace_move(void)
{
    if (!in_game || own_move == AMZ_MOVE_NONE)
        return "the engine has made no move that could be refused";
    amz_game_undo(game);
    size_t kept = 0;
    for (size_t i = 0; i < untried.count; i++)
        if (untried.moves[i] != own_move)
            untried.moves[kept++] = untried.moves[i];
    untried.count = kept;
    in_game = untried.count > 0;
    if (!in_game)
        return "every legal move was refused, so the game is abandoned";
    play_best(untried.moves);
    return NULL;
}

static const char *obey(char *line)
{
    if (starts_with_word(line, "new"))
        return begin_game(after_word(line));
    if (starts_with_word(line, "move"))
        return answer_move(after_word(line));
    if (strcmp(line, "error") == 0)
        return replace_move();
    if (strcmp(line, "name?") == 0)
        printf("name %s\n", given.name);
    else if (starts_with_word(line, "end"))
        in_game = false;
    else if (*line)
        return "expected name?, new, move, error, end or quit";
    return NULL;
}

static int run_sau(char **operands)
{
    (void)operands;
    if (!*given.name || strpbrk(given.name, "\r\n"))
        fail("the name must be one line, and not empty");
    game = start_game("amazons", NULL);
    engine = new_engine();
    limits = new_limits(given.seconds, 0);
    amz_engine_set_level(engine, (unsigned)given.level);
    amz_engine_set_seed(engine, given.has_seed ? given.seed : (uint64_t)time(NULL));

    int status = EXIT_SUCCESS;
    for (char *line = read_line(); line && strcmp(line, "quit") != 0; line = read_line()) {
        /* The protocol has no way to refuse a line, and the platform may start another game. */
        const char *fault = obey(line);
        if (fault) {
            report_error("line %lu: '%.40s': %s", lines_read, line, fault);
            status = EXIT_FAILURE;
        }
        check_output();
    }
    return status;
}

const subcommand sau_command = {
    .name = "sau",
    .summary = "be an engine for the Chinese championship's platform",
    .description =
        "An engine for 10x10 Amazons, which speaks the line protocol of the SAU Game Platform on\n"
        "standard input and output.",
    .flags =
        {
            {"name", "NAME", "what the engine calls itself (default: libamazons)",
             .text = &given.name},
            {"level", "NUMBER", "its skill, from 1 for a beginner to 10 (default: 10)",
             .number = &given.level, .most = AMZ_MAX_LEVEL},
            {THINKING_TIME_FLAG, .seconds = &given.seconds},
            {"seed", "NUMBER", "fixes its random choices (default: new for each run)",
             .number = &given.seed, .is_given = &given.has_seed, .allows_zero = true},
        },
    .run = run_sau,
};
