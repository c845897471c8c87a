/* SPDX-License-Identifier: MIT */
#include "subcommand.h"

#include "interrupt.h"
#include "platform.h"
#include "progress.h"
#include "streams.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum {
    HELP_COLUMN = 19,
    FIRST_CODE = 256 /* getopt_long returns this plus a flag's index, clear of any letter */
};

static const flag help_flag = {.name = "help", .help = "show this text"};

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

static bool takes_variant(const subcommand *command)
{
    for (size_t i = 0; command->flags[i]; i++)
        if (command->flags[i]->set == set_variant)
            return true;
    return false;
}

void show_help(const subcommand *command)
{
    printf("Usage: %s [OPTIONS]", program_name());
    if (command->operand)
        printf(" %s", command->operand);
    printf("\n%s\n\n", command->description);
    for (size_t i = 0; command->flags[i]; i++)
        show_flag(command->flags[i]);
    show_flag(&help_flag);
    if (!takes_variant(command))
        return;
    puts("\nVariants:");
    for (size_t i = 0; amz_variant_name(i); i++)
        printf("  %s\n", amz_variant_name(i));
}

/* getopt_long takes abbreviations too, but a script that used one would break on a new flag. */
static bool is_spelled_out(const flag *row, const char *word)
{
    return strcspn(word + strlen("--"), "=") == strlen(row->name);
}

/* Takes the flag at argv[optind], and its value. */
static void take_flag(const subcommand *command, options *given, int argc, char **argv)
{
    struct option known[MAX_FLAGS + 1] = {{0}};
    for (int i = 0; command->flags[i]; i++) {
        known[i].name = command->flags[i]->name;
        known[i].has_arg = command->flags[i]->value_name ? required_argument : no_argument;
        known[i].val = FIRST_CODE + i;
    }

    /* "+" keeps the arguments in order, and ":" leaves the messages to us. */
    const char *word = argv[optind];
    int code = getopt_long(argc, argv, "+:", known, NULL);
    bool lacks_value = code == ':';
    int index = (lacks_value ? optopt : code) - FIRST_CODE;
    if (index < 0 || !is_spelled_out(command->flags[index], word))
        fail("unknown option '%s' (see --help)", word);
    if (lacks_value)
        fail("%s needs a value", word);
    command->flags[index]->set(given, optarg);
}

static void take_operand(const subcommand *command, options *given, char *word)
{
    if (!command->operand || (given->operand && !command->repeats_operand))
        fail("unexpected argument '%s' (see --help; a FEN needs quotes)", word);
    given->operands[given->operand_count++] = word;
    given->operand = given->operands[0];
}

/* Returns false if help is asked for. Any other word with one dash, such as -1, is an operand. */
static bool read_arguments(const subcommand *command, options *given, int argc, char **argv)
{
    given->operands = argv + 1; /* they take the places of words that have been read */
    while (optind < argc && strcmp(argv[optind], "--") != 0) {
        char *word = argv[optind];
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
            return false;
        if (strncmp(word, "--", 2) == 0) {
            take_flag(command, given, argc, argv);
        } else {
            take_operand(command, given, word);
            optind++;
        }
    }
    for (int i = optind + 1; i < argc; i++)
        take_operand(command, given, argv[i]);
    return true;
}

int run_subcommand(const subcommand *command, int argc, char **argv)
{
    options given = command->defaults;
    int status = EXIT_SUCCESS;
    use_binary_streams();
    catch_interrupts();
    if (read_arguments(command, &given, argc, argv))
        status = command->run(&given);
    else
        show_help(command);
    end_progress();
    check_output();
    exit_if_interrupted();
    return status;
}
