/* SPDX-License-Identifier: MIT */
/* What the subcommands share, in a section for each file. */
#ifndef COMMAND_H
#define COMMAND_H

#include <amazons/amazons.h>

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>

/* streams.c: failing with a message, reading lines and cutting them into words, and answering. */

extern const char *program_name; /* as the user called it, such as "amazons perft" */

/* Prints the program's name and a message on standard error, as printf does. */
void report_error(const char *format, ...);

/* Does the same, and exits with status 1. */
_Noreturn void fail(const char *format, ...);

/* Both fail with "out of memory" if the argument is false or NULL. The second returns it. */
void require_memory(bool has_it);
void *allocated(void *pointer);

/* Flushes standard output, and fails if any of it could not be written. */
void check_output(void);

/* Prints a whole line, as printf does, from either thread. */
void say(const char *format, ...);

/* Returns the next line of standard input without the spaces at its ends, or NULL at the end. It
 * lasts until the next call. */
char *read_line(void);
extern unsigned long lines_read;

/* Cuts the spaces from both ends of a line. */
char *trimmed(char *line);

/* Cuts the next word from a text. Returns "" at its end. */
char *next_word(char **text);

/* Cuts the words before a keyword, or else all of them, and joins them by single spaces. */
char *words_until(char **text, const char *keyword);

bool starts_with_word(const char *text, const char *word);

/* Skips a text's first word, and the spaces after it. */
char *after_word(char *text);

/* Returns false unless the whole text is a finite number. */
bool parse_number(const char *text, double *value);

/* progress.c: one line on standard error, if that is a terminal, that says how long work goes. */

/* Sets the line, as printf does. It is drawn twice a second, so quick work shows nothing. */
void show_progress(const char *format, ...);

/* Call this before printing. If the stream is a terminal, it takes the line away until the next
 * show_progress(). */
void hide_progress_from(FILE *stream);

/* Takes the line away, and resets its clock. */
void end_progress(void);

/* Blanks the line from a signal handler, just before the process ends. */
void abandon_progress(void);

/* subcommand.c: describing a subcommand, and running it from a command line. */

enum {
    MAX_FLAGS = 16
};

/* One row of a subcommand's table, which parsing, --help and completion all read. A flag with a
 * value has one of the four pointers that say where it goes. */
typedef struct flag {
    const char *name;       /* without the dashes */
    const char *value_name; /* NULL if it takes no value */
    const char *help;       /* may have several lines */
    bool *is_given;         /* may be NULL */
    const char **text;
    int *choice; /* an index into `choices` */
    uint64_t *number;
    double *seconds;
    const char *const *choices; /* up to a NULL */
    uint64_t most;              /* of a number; 0 for no limit */
    bool allows_zero;           /* as a number or as seconds */
} flag;

/* What the flags that several subcommands have were given. */
typedef struct common_flags {
    const char *variant, *fen, *encoding;
    int notation, format; /* indices into the names below */
    uint64_t game;        /* 0 for all */
    uint64_t turn, threads;
    bool has_notation, has_format, has_turn, strict;
} common_flags;

extern common_flags common;
extern const char *const notation_names[]; /* by amz_notation */
extern const char *const format_names[];   /* by amz_format, from AMZ_FORMAT_PGN */

/* Their rows. SOURCE_FLAGS are those that source.c reads. */
/* clang-format off */
#define VARIANT_FLAG "variant", "NAME",                                                            \
    "the game to play (default: amazons, or what the FEN implies)", .text = &common.variant
#define FEN_FLAG "fen", "FEN", "the position to start from (default: the variant's start)",        \
    .text = &common.fen
#define GAME_FLAG "game", "NUMBER", "take only this game of the file, counting from 1",            \
    .number = &common.game
#define TURN_FLAG "turn", "NUMBER", "take the position after so many turns (default: the last)",   \
    .number = &common.turn, .is_given = &common.has_turn, .allows_zero = true
#define NOTATION_FLAG "notation", "NAME",                                                          \
    "how to write moves: standard, uci, san, long, words or botzone",                              \
    .choices = notation_names, .choice = &common.notation, .is_given = &common.has_notation
#define THREADS_FLAG "threads", "NUMBER", "search on so many threads (default: 1)",                \
    .number = &common.threads, .most = AMZ_MAX_THREADS
#define THINKING_TIME_FLAG "seconds", "TIME", "the most that it thinks about a move (default: 1)"
#define SOURCE_FLAGS                                                                               \
    {"variant", "NAME", "the variant of games that name none (default: guessed)",                  \
     .text = &common.variant},                                                                     \
    {"fen", "FEN", "the start of such games", .text = &common.fen},                                \
    {"from", "FORMAT", "pgn, sgf, list, ccgc, little-golem, botzone or epd (default: detected)",   \
     .choices = format_names, .choice = &common.format, .is_given = &common.has_format},           \
    {"encoding", "NAME", "the file's encoding, such as CP1251 (default: as declared, or UTF-8)",   \
     .text = &common.encoding},                                                                    \
    {"strict", NULL, "take a game with a warning for a bad game", .is_given = &common.strict},     \
    {GAME_FLAG}
/* clang-format on */

typedef struct subcommand {
    const char *name;
    const char *operand;         /* as the usage line shows it, with "..." for several, or NULL */
    const char *summary;         /* its line in `amazons --help` */
    const char *description;     /* for its own --help */
    flag flags[MAX_FLAGS + 1];   /* up to one without a name; --help is implied */
    int (*run)(char **operands); /* they end with NULL; returns the exit status */
} subcommand;

void show_help(const subcommand *command);

/* Reads the arguments after argv[0], and runs the subcommand. Returns the exit status. */
int run_subcommand(const subcommand *command, char **argv);

/* Reads decimal digits, and fails on anything else. `name` says what they are, for the message. */
uint64_t read_number(const char *name, const char *text, uint64_t least, uint64_t most);

/* Starts the game that --variant and --fen ask for, or fails. */
amz_game *start_game(const char *variant, const char *fen);

/* These fail if there is no memory. The engine has --threads, and a limit of 0 is none. */
amz_engine *new_engine(void);
amz_limits *new_limits(double seconds, uint64_t nodes);

/* Ctrl-C blanks the progress line, abandons the files being written, and ends the process. After
 * this call it only stops the calls that use these limits, so that what they found can be printed.
 * NULL undoes it. */
void stop_on_interrupt(amz_limits *limits);

/* Ends the process if a Ctrl-C has stopped such limits. */
void exit_if_interrupted(void);

/* display.c: showing pieces, boards, moves and scores to a person. */

const char *side_name(amz_side side);

/* Returns "White wins", "Black wins" or "The game is drawn". */
const char *result_words(amz_result result);

/* The piece must be a side's, and not an arrow. */
amz_side owner_of(amz_piece piece);

/* Returns a word such as "rook". Royals have a capital, so an amazon has one only in chess. */
const char *piece_name(const amz_game *game, amz_piece piece);

/* Returns "King" or "Amazon" for the royal that is in check, or NULL. */
const char *royal_in_check(const amz_game *game);

/* Returns the letter of what stands on a square, as FEN has it, or `empty`. */
char letter_at(const amz_game *game, amz_square square, char empty);

/* Draws in colour on a terminal, unless NO_COLOR is set, and else plainly. A marked square that is
 * empty shows a plus sign. */
void show_board(const amz_game *game, amz_side bottom, const amz_square *marks, size_t mark_count);

/* Returns the text of a legal move, which lasts until the next call. */
const char *move_text(const amz_game *game, amz_move move, amz_notation notation);

/* Plays a legal move or a pass, or fails. */
void apply_or_fail(amz_game *game, amz_move move);

/* Text that is folded to fit a terminal. Start one with {0}, or with the columns that are printed
 * already. */
typedef struct paragraph {
    size_t column;
    size_t indent; /* of each line after the first */
} paragraph;

/* Prints a text that is never split, on a new line if it does not fit. */
void put_word(paragraph *out, const char *word);

/* Prints a text of any length. Control characters count as spaces, as it may come from a file. */
void put_text(paragraph *out, const char *text);

/* Prints a sentence or two, as printf does. */
void put_sentence(paragraph *out, const char *format, ...);

/* Prints numbered moves that start from the game's position. */
void put_moves(paragraph *out, const amz_game *game, const amz_move *moves, size_t count);

/* Ends the line, unless it is empty. */
void end_paragraph(paragraph *out);

enum {
    MAX_LINE_MOVES = 100,
    SCORE_TEXT_SIZE = 40
};

/* One line of the engine's last search. All of it is for the side to move. */
typedef struct engine_line {
    amz_move moves[MAX_LINE_MOVES];
    size_t length;
    bool won, lost;              /* by proof */
    int percent;                 /* the chance of winning; 0 or 100 only by proof */
    char score[SCORE_TEXT_SIZE]; /* "+0.35", "mates in 2 moves" or "loses in at most 9 turns" */
} engine_line;

/* `game` is the one that was searched. */
engine_line get_engine_line(const amz_engine *engine, const amz_game *game, size_t index);

/* moves.c: a piece that the user asks about, as in "d1", or one step of it, as in "d1-d7". */

enum {
    MAX_DESTINATIONS = 35
};

typedef struct selection {
    amz_square from;
    amz_square to; /* AMZ_SQUARE_NONE if only the piece was named */
    amz_square destinations[MAX_DESTINATIONS];
    size_t destination_count;
    char fault[112]; /* why the text was refused */
} selection;

/* Returns false unless the text names a piece of the side to move, and at most one place where it
 * can go. */
bool select_piece(selection *chosen, const amz_game *game, const char *text);

bool is_selected(const selection *chosen, amz_move move);

/* source.c: reading the games of the files that the command line names. */

typedef struct source {
    char **paths;
    size_t file_count, files_begun;

    /* The file being read. */
    const char *name;
    FILE *file;
    amz_reader *reader;        /* NULL between files */
    uint64_t size, bytes_read; /* the size is 0 if it is not known */
    int read_error;            /* an errno, or 0 */
    uint64_t game;             /* the number of the last one read */
    bool game_has_warnings;

    /* So far, in all files. */
    uint64_t games, bad_games, games_with_warnings, bad_files;
} source;

/* Prepares to read the files, or with none standard input, or fails on a wrong flag. `input` must
 * stay in place until it is closed. */
void open_source(source *input, char **paths);

/* Returns the next good game that was asked for, or NULL. It reports the bad games and files that
 * it passes, and the warnings about good and bad. */
amz_record *next_record(source *input);

/* Whether a path leads to one of the files to be read. */
bool is_input(const source *input, const char *path);

/* Reports and counts an error in the game last read. */
void report_bad_game(source *input, const amz_error *error);

/* Reports warnings about the game with that number, or 0 for none, in the file of that name. */
void report_warnings(const char *name, uint64_t game, const amz_error *warnings, size_t count);

/* Writes a record of the game last read, and warns of what the format leaves out. If it is not
 * written it is a bad game, and false is returned. It fails if the stream, named `path`, does.
 * With no stream it only tries, and gives no warning. */
bool write_game(source *input, const amz_writer *writer, const amz_record *record, FILE *stream,
                const char *path);

/* Returns the exit status, a failure after any bad game or file. */
int close_source(source *input);

/* Returns a position of the file's one game, at --turn or else its end, or fails. */
amz_game *read_position(char **paths);

/* Returns PGN or SGF if a path ends in their extension, and else AMZ_FORMAT_AUTO. */
amz_format format_of_path(const char *path);

/* safe_file.c: the one way that the command writes a file: into a temporary file beside it, which
 * is renamed when it is complete. Until then the old file stays whole, however the process ends.
 *
 * A link is followed. What cannot be replaced, such as a device, a pipe or the file that standard
 * output goes to, is written directly. Functions that return false have set errno. */

typedef struct safe_file {
    FILE *stream;
    int descriptor;               /* of the stream, for signal handlers; -1 once it is closed */
    char target[FILENAME_MAX];    /* with links followed */
    char temporary[FILENAME_MAX]; /* empty if the target is written directly */
    atomic_long kept_size;        /* as of the last keep_written() */
    struct safe_file *older;      /* in the list of open files */
} safe_file;

/* Writes a file at one go. After a failure, nothing has changed. */
bool write_whole_file(const char *path, const char *text);

bool is_written_directly(const char *path);

/* Whether write_whole_file() could begin. Nothing is changed. */
bool can_write_file(const char *path);

/* NULL is standard output. `file` must stay in place until it is committed or abandoned, and of two
 * open files the newer must go first. */
bool open_safe_file(safe_file *file, const char *path);

/* Flushes the stream, and marks what it holds as too dear to lose if the file is abandoned. */
bool keep_written(safe_file *file);

/* Puts the file in its place. If that fails, it is still to be abandoned. */
bool commit_safe_file(safe_file *file);

/* Leaves the old file as it was. If keep_written() has marked anything, it says on standard error
 * where that is: in the temporary file, or under the target's name if no file has it. */
void abandon_safe_file(safe_file *file);

/* Abandons all open files, just before the process ends. A signal handler may call it. */
void abandon_safe_files(void);

/* Whether committing the file would replace what a path names, which need not exist yet. */
bool will_replace(const safe_file *file, const char *path);

#endif
