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

typedef struct sau_state {
    amz_game *game;
    amz_engine *engine;
    amz_limits *limits;
    const char *name;
    bool in_game;
    bool had_trouble;
    amz_move own_move; /* the game's last move if that is the engine's, or else AMZ_MOVE_NONE */
    move_list untried; /* the legal moves of that turn, less the refused ones */
} sau_state;

/* The protocol has no way to refuse a line, and the platform may still start another game. */
static void complain(sau_state *sau, const char *line, const char *cause)
{
    fprintf(stderr, "%s: line %lu: '%.40s': %s\n", program_name(), input_line_number(), line,
            cause);
    sau->had_trouble = true;
}

static amz_square read_square(const char *letters)
{
    return amz_square_pack(letters[0] - 'A', TOP_RANK - (letters[1] - 'A'));
}

static void print_square(amz_square square)
{
    printf("%c%c", COORDINATES[amz_square_file(square)],
           COORDINATES[TOP_RANK - amz_square_rank(square)]);
}

/* Plays the best of some moves, or of all if `among` is NULL, and says it. */
static void play_best(sau_state *sau, const amz_move *among, size_t count)
{
    amz_error error;
    amz_move move;
    if (!amz_engine_analyze(sau->engine, sau->game, 1, among, count, sau->limits, &error))
        fail("%s", error.message);
    amz_engine_line(sau->engine, &move, 1);
    apply_or_fail(sau->game, move);
    sau->own_move = move;
    fputs("move ", stdout);
    print_square(amz_move_from(move));
    print_square(amz_move_to(move));
    print_square(amz_move_arrow(move));
    putchar('\n');
}

/* With no move there is nothing to say: the platform has seen that too, and sends `end`. */
static void make_move(sau_state *sau)
{
    sau->own_move = AMZ_MOVE_NONE;
    sau->untried.count = amz_game_legal_moves(sau->game, sau->untried.moves, AMZ_MAX_MOVES);
    if (sau->untried.count > 0)
        play_best(sau, NULL, 0);
}

static void begin_game(sau_state *sau, const char *line, const char *colour)
{
    sau->in_game = strcmp(colour, "black") == 0 || strcmp(colour, "white") == 0;
    amz_game_reset(sau->game);
    sau->own_move = AMZ_MOVE_NONE;
    if (!sau->in_game)
        complain(sau, line, "the colour must be black or white");
    else if (strcmp(colour, "black") == 0)
        make_move(sau);
}

static void answer_move(sau_state *sau, const char *line, const char *letters)
{
    if (!sau->in_game) {
        complain(sau, line, "no game is under way: 'new' begins one");
        return;
    }
    if (strlen(letters) != MOVE_LETTERS || strspn(letters, COORDINATES) != MOVE_LETTERS) {
        complain(sau, line, "a move is six letters from A to J, such as DJDDGD");
        return;
    }
    amz_error error;
    amz_move move =
        amz_move_pack(read_square(letters), read_square(letters + 2), read_square(letters + 4));
    if (amz_game_apply(sau->game, move, &error) == AMZ_OK)
        make_move(sau);
    else
        complain(sau, line, error.message);
}

static void take_back_own_move(sau_state *sau)
{
    size_t kept = 0;
    for (size_t i = 0; i < sau->untried.count; i++)
        if (sau->untried.moves[i] != sau->own_move)
            sau->untried.moves[kept++] = sau->untried.moves[i];
    sau->untried.count = kept;
    sau->own_move = AMZ_MOVE_NONE;
    amz_game_undo(sau->game);
}

/* After `error` the platform waits for another move. */
static void replace_move(sau_state *sau, const char *line)
{
    if (!sau->in_game || sau->own_move == AMZ_MOVE_NONE) {
        complain(sau, line, "the engine has made no move that could be refused");
        return;
    }
    take_back_own_move(sau);
    sau->in_game = sau->untried.count > 0;
    if (sau->in_game)
        play_best(sau, sau->untried.moves, sau->untried.count);
    else
        complain(sau, line, "every legal move was refused, so the game is abandoned");
}

static void obey(sau_state *sau, const char *line)
{
    if (starts_with_word(line, "new"))
        begin_game(sau, line, line + word_span(line));
    else if (starts_with_word(line, "move"))
        answer_move(sau, line, line + word_span(line));
    else if (strcmp(line, "name?") == 0)
        printf("name %s\n", sau->name);
    else if (strcmp(line, "error") == 0)
        replace_move(sau, line);
    else if (starts_with_word(line, "end"))
        sau->in_game = false;
    else if (*line)
        complain(sau, line, "expected name?, new, move, error, end or quit");
}

static struct {
    const char *name;
    uint64_t level, seed;
    bool has_seed;
    double seconds;
} given = {.name = "libamazons", .level = AMZ_MAX_LEVEL, .seconds = 1};

static int run_sau(char **operands)
{
    (void)operands;
    if (!*given.name || strpbrk(given.name, "\r\n"))
        fail("the name must be one line, and not empty");
    sau_state sau = {
        .game = start_game("amazons", NULL),
        .engine = allocated(amz_engine_new(0, NULL)),
        .limits = allocated(amz_limits_new()),
        .name = given.name,
    };
    amz_engine_set_level(sau.engine, (unsigned)given.level);
    amz_engine_set_seed(sau.engine, given.has_seed ? given.seed : (uint64_t)time(NULL));
    amz_limits_set_seconds(sau.limits, given.seconds);

    for (const char *line = read_line(); line && strcmp(line, "quit") != 0; line = read_line()) {
        obey(&sau, line);
        check_output();
    }
    amz_limits_free(sau.limits);
    amz_engine_free(sau.engine);
    amz_game_free(sau.game);
    return sau.had_trouble ? EXIT_FAILURE : EXIT_SUCCESS;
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
