/* SPDX-License-Identifier: MIT */
/* Running a subcommand: its flags, its help, and what Ctrl-C does meanwhile. */
#include "command.h"
#include "platform.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    HELP_COLUMN = 19
};

common_flags common = {.threads = 1};
const char *const notation_names[] = {"standard", "uci", "san", "long", "words", "botzone", NULL};

static void show_flag(const flag *row)
{
    int column = printf("  --%s %s", row->name, row->value_name ? row->value_name : "");
    for (const char *line = row->help; *line; column = 0) {
        int length = (int)strcspn(line, "\n");
        printf("%*s%.*s\n", HELP_COLUMN - column, "", length, line);
        line += length;
        if (*line == '\n')
            line++;
    }
}

/* Abbreviations are not taken, as a script that used one would break on a new flag. */
static const flag *find_flag(const subcommand *command, const char *name, size_t length)
{
    for (const flag *row = command->flags; row->name; row++)
        if (strlen(row->name) == length && strncmp(row->name, name, length) == 0)
            return row;
    return NULL;
}

void show_help(const subcommand *command)
{
    printf("Usage: %s [OPTIONS]", program_name);
    if (command->operand)
        printf(" %s", command->operand);
    printf("\n%s\n\n", command->description);
    for (const flag *row = command->flags; row->name; row++)
        show_flag(row);
    show_flag(&(flag){"help", .help = "show this text"});
    if (!find_flag(command, "variant", strlen("variant")))
        return;
    puts("\nVariants:");
    for (size_t i = 0; amz_variant_name(i); i++)
        printf("  %s\n", amz_variant_name(i));
}

uint64_t read_number(const char *name, const char *text, uint64_t least, uint64_t most)
{
    if (!*text || strspn(text, "0123456789") != strlen(text))
        fail("%s must be a whole number, not '%s'", name, text);
    errno = 0;
    uint64_t number = strtoull(text, NULL, 10);
    if (number < least && most == UINT64_MAX)
        fail("%s must be at least %" PRIu64, name, least);
    if (errno || number < least || number > most)
        fail("%s must be from %" PRIu64 " to %" PRIu64 ", not %s", name, least, most, text);
    return number;
}

static double read_seconds(const char *name, const char *text, bool allows_zero)
{
    char *end;
    double seconds = strtod(text, &end);
    if (end == text || *end || isnan(seconds) || seconds < 0)
        fail("%s must be a number of seconds, not '%s'", name, text);
    if (seconds == 0 && !allows_zero)
        fail("%s must be more than 0", name);
    return seconds;
}

static int read_choice(const char *name, const char *text, const char *const *choices)
{
    char list[128] = "";
    for (int i = 0; choices[i]; i++) {
        if (strcmp(choices[i], text) == 0)
            return i;
        const char *separator = choices[i + 1] ? ", " : " or ";
        size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i > 0 ? separator : "", choices[i]);
    }
    fail("%s must be %s, not '%s'", name, list, text);
}

static void store_value(const flag *row, const char *value)
{
    char name[32];
    snprintf(name, sizeof name, "--%s", row->name);
    if (!value)
        fail("%s needs a value", name);
    if (row->text)
        *row->text = value;
    else if (row->choice)
        *row->choice = read_choice(name, value, row->choices);
    else if (row->seconds)
        *row->seconds = read_seconds(name, value, row->allows_zero);
    else
        *row->number =
            read_number(name, value, row->allows_zero ? 0 : 1, row->most ? row->most : UINT64_MAX);
}

/* Takes the flag that is the first of the words, and its value. Returns the last word taken. */
static char **take_flag(const subcommand *command, char **words)
{
    const char *name = *words + strlen("--"), *equals = strchr(name, '=');
    const flag *row = find_flag(command, name, strcspn(name, "="));
    if (!row || (equals && !row->value_name))
        fail("unknown option '%s' (see --help)", *words);
    if (row->is_given)
        *row->is_given = true;
    if (row->value_name)
        store_value(row, equals ? equals + 1 : *++words);
    return words;
}

/* Leaves only the operands in `words`. Returns false if help is asked for. Any other word with one
 * dash, such as -1, is an operand. */
static bool read_arguments(const subcommand *command, char **words)
{
    size_t count = 0;
    bool flags_ended = false;
    for (char **word = words; *word; word++) {
        if (!flags_ended && (strcmp(*word, "--help") == 0 || strcmp(*word, "-h") == 0))
            return false;
        if (!flags_ended && strcmp(*word, "--") == 0)
            flags_ended = true;
        else if (!flags_ended && strncmp(*word, "--", 2) == 0)
            word = take_flag(command, word);
        else if (command->operand && (count == 0 || strstr(command->operand, "...")))
            words[count++] = *word;
        else
            fail("unexpected argument '%s' (see --help; a FEN needs quotes)", *word);
    }
    words[count] = NULL;
    return true;
}

amz_game *start_game(const char *variant, const char *fen)
{
    amz_error error;
    amz_game *game = amz_game_new(variant, fen, &error);
    if (!game && error.column)
        fail("--fen, column %" PRIu32 ": %s", error.column, error.message);
    if (!game)
        fail("%s", error.message);
    return game;
}

amz_engine *new_engine(void)
{
    amz_engine *engine = allocated(amz_engine_new(0, NULL));
    require_memory(amz_engine_set_threads(engine, (unsigned)common.threads, NULL) == AMZ_OK);
    return engine;
}

amz_limits *new_limits(double seconds, uint64_t nodes)
{
    amz_limits *limits = allocated(amz_limits_new());
    amz_limits_set_seconds(limits, seconds);
    amz_limits_set_nodes(limits, nodes);
    return limits;
}

static amz_limits *_Atomic limits_to_stop;
static atomic_bool interrupted;

static _Noreturn void end_process(void)
{
    abandon_safe_files();
    exit_as_interrupted();
}

static void handle_interrupt(void)
{
    amz_limits *limits = limits_to_stop;
    abandon_progress();
    if (!limits)
        end_process();
    interrupted = true;
    amz_limits_stop(limits);
}

void stop_on_interrupt(amz_limits *limits)
{
    limits_to_stop = limits;
}

void exit_if_interrupted(void)
{
    if (interrupted)
        end_process();
}

int run_subcommand(const subcommand *command, char **argv)
{
    int status = EXIT_SUCCESS;
    use_binary_streams();
    catch_signals(handle_interrupt, abandon_safe_files);
    atexit(abandon_safe_files);
    if (read_arguments(command, argv + 1))
        status = command->run(argv + 1);
    else
        show_help(command);
    end_progress();
    check_output();
    exit_if_interrupted();
    return status;
}
