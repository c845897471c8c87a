/* SPDX-License-Identifier: MIT */
/* The amazons command, which hands its arguments to a subcommand.
 *
 * To add a subcommand, define it in a file of its own, name the file in meson.build, list it here,
 * and describe it in amazons.1.in. Its --help and its completion come from its table.
 *
 * amazons-uci and its like are this program too. The build gives their subcommand's name in the
 * macro ONLY_SUBCOMMAND, which is "" for amazons itself. */
#include "command.h"

#include <stdlib.h>
#include <string.h>

extern const subcommand play_command, replay_command, convert_command, analyze_command,
    review_command, moves_command, perft_command, random_command, uci_command, xboard_command,
    sau_command;

static const subcommand *const subcommands[] = {
    &play_command,   &replay_command, &convert_command, &analyze_command,
    &review_command, &moves_command,  &perft_command,   &random_command,
    &uci_command,    &xboard_command, &sau_command,     NULL,
};

static void show_usage(FILE *stream)
{
    fputs("Usage: amazons COMMAND [OPTIONS]\n"
          "Plays, checks and analyzes the Game of the Amazons and Royal Amazon Chess.\n\n"
          "Commands:\n",
          stream);
    for (size_t i = 0; subcommands[i]; i++)
        fprintf(stream, "  %-8s %s\n", subcommands[i]->name, subcommands[i]->summary);
    fputs("\n"
          "  --version  show the version\n"
          "  --help     show this text\n\n"
          "'amazons help COMMAND' lists a command's options, and 'man amazons' has them all.\n",
          stream);
}

/* Finds a subcommand, and puts its name in the messages from here on. */
static const subcommand *choose_subcommand(const char *name)
{
    static char full_name[32];
    for (size_t i = 0; subcommands[i]; i++) {
        if (strcmp(subcommands[i]->name, name) == 0) {
            snprintf(full_name, sizeof full_name, "amazons %s", subcommands[i]->name);
            program_name = full_name;
            return subcommands[i];
        }
    }
    if (*name == '-')
        fprintf(stderr, "amazons: give a command before '%s'\n\n", name);
    else
        fprintf(stderr, "amazons: unknown command '%s'\n\n", name);
    show_usage(stderr);
    exit(EXIT_FAILURE);
}

/* Prints, one a line, what may follow a word among a subcommand's arguments: the values of a flag
 * that takes one, and else the flags, with FILE if a file's name will do. */
static void list_arguments(const subcommand *command, const char *word)
{
    for (const flag *row = command->flags; row->name; row++) {
        if (!row->value_name || strncmp(word, "--", 2) != 0 || strcmp(word + 2, row->name) != 0)
            continue;
        for (size_t i = 0; strcmp(word, "--variant") == 0 && amz_variant_name(i); i++)
            puts(amz_variant_name(i));
        for (size_t i = 0; row->choices && row->choices[i]; i++)
            puts(row->choices[i]);
        return;
    }
    for (const flag *row = command->flags; row->name; row++)
        printf("--%s\n", row->name);
    puts("--help");
    if (command->operand && strstr(command->operand, "FILE"))
        puts("FILE");
}

/* The hidden `amazons __complete [COMMAND [WORD]]`, which completion.bash calls. */
static void list_completions(const char *name, const char *word)
{
    for (size_t i = 0; subcommands[i]; i++) {
        if (!name)
            puts(subcommands[i]->name);
        else if (strcmp(name, subcommands[i]->name) == 0)
            list_arguments(subcommands[i], word);
    }
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

int main(int argc, char **argv)
{
    if (*ONLY_SUBCOMMAND)
        return run_subcommand(choose_subcommand(ONLY_SUBCOMMAND), argv);
    if (argc < 2) {
        fputs("amazons: give a command\n\n", stderr);
        show_usage(stderr);
        return EXIT_FAILURE;
    }
    const char *first = argv[1], *second = argv[2];
    if (strcmp(first, "--version") == 0)
        printf("amazons %s\n", amz_version());
    else if (strcmp(first, "__complete") == 0)
        list_completions(second, second && argv[3] ? argv[3] : "");
    else if (!asks_for_help(first))
        return run_subcommand(choose_subcommand(first), argv + 1);
    else if (second && !asks_for_help(second))
        show_help(choose_subcommand(second));
    else
        show_usage(stdout);
    check_output();
    return EXIT_SUCCESS;
}
