/* SPDX-License-Identifier: MIT */
/* amazons convert: writes the games of files in another format, or one of their positions. */
#include "source.h"
#include "streams.h"
#include "subcommand.h"

#include <stdlib.h>

/* The formats of games come first, and from TARGET_SVG those of a position. */
typedef enum target {
    TARGET_PGN,
    TARGET_SGF,
    TARGET_LIST,
    TARGET_CCGC,
    TARGET_SVG,
    TARGET_FEN,
    TARGET_CGSUITE,
    TARGET_OPENSPIEL
} target;

static const char *const target_names[] = {"pgn", "sgf",     "list",      "ccgc", "svg",
                                           "fen", "cgsuite", "openspiel", NULL};

static void refuse_needless_flags(const options *given, target format)
{
    if (format < TARGET_SVG && (given->flip || given->territory || given->has_turn))
        fail("--turn, --flip and --territory are for the formats of a position");
    if (format != TARGET_SVG && (given->animate || given->size))
        fail("--animate and --size are for svg, not %s", target_names[format]);
    if (given->export_format && format != TARGET_PGN)
        fail("--export is for pgn, not %s", target_names[format]);
    if (given->has_notation && format != TARGET_PGN && format != TARGET_LIST)
        fail("--notation is for pgn and list, not %s", target_names[format]);
}

static amz_writer *make_writer(const options *given)
{
    amz_error error;
    amz_writer *writer = amz_writer_new(format_named(given->target_format), &error);
    if (!writer)
        fail("%s", error.message);
    amz_writer_set_notation(writer, given->notation);
    amz_writer_set_export(writer, given->export_format);
    return writer;
}

static int convert_games(const options *given)
{
    amz_writer *writer = make_writer(given);
    source input;
    amz_record *record;
    open_source(&input, given);
    while ((record = next_record(&input)) != NULL) {
        write_game(&input, writer, record, stdout, "the output");
        amz_record_free(record);
    }
    amz_writer_free(writer);
    return close_source(&input);
}

static amz_picture *make_picture(const amz_game *game, const options *given)
{
    amz_error error;
    amz_picture *picture = amz_picture_new();
    if (!picture)
        fail("out of memory");
    amz_picture_set_bottom(picture, given->flip ? AMZ_BLACK : AMZ_WHITE);
    amz_picture_set_size(picture, given->size);
    if (given->territory &&
        amz_picture_shade_territory(picture, game, AMZ_METRIC_QUEEN, &error) != AMZ_OK)
        fail("%s", error.message);
    return picture;
}

static void print_svg(const amz_game *game, const amz_picture *picture, bool animate)
{
    size_t (*draw)(const amz_game *, const amz_picture *, char *, size_t) =
        animate ? amz_game_animated_svg : amz_game_svg;
    size_t size = draw(game, picture, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text)
        fail("out of memory");
    draw(game, picture, text, size);
    fputs(text, stdout);
    free(text);
}

static int convert_position(const options *given, target format)
{
    char text[1024]; /* enough for any FEN or grid */
    amz_game *game = read_position(given);
    amz_picture *picture = make_picture(game, given);
    if (format == TARGET_SVG) {
        print_svg(game, picture, given->animate);
    } else if (format == TARGET_FEN) {
        amz_game_fen(game, text, sizeof text);
        puts(text);
    } else {
        bool cgsuite = format == TARGET_CGSUITE;
        if (!amz_game_diagram(game, cgsuite ? AMZ_DIAGRAM_CGSUITE : AMZ_DIAGRAM_OPENSPIEL, text,
                              sizeof text))
            fail("%s has only Amazons, not %s", target_names[format], amz_game_variant(game));
        puts(text);
    }
    amz_picture_free(picture);
    amz_game_free(game);
    return EXIT_SUCCESS;
}

static int run_convert(const options *given)
{
    int index = find_choice(target_names, given->target_format);
    if (index < 0)
        fail("cannot write '%s' (see --help)", given->target_format);
    refuse_needless_flags(given, (target)index);
    if (index >= TARGET_SVG)
        return convert_position(given, (target)index);
    return convert_games(given);
}

static void set_target_format(options *given, const char *value)
{
    given->target_format = value;
}

static void set_export(options *given, const char *value)
{
    (void)value;
    given->export_format = true;
}

static void set_flip(options *given, const char *value)
{
    (void)value;
    given->flip = true;
}

static void set_territory(options *given, const char *value)
{
    (void)value;
    given->territory = true;
}

static void set_animate(options *given, const char *value)
{
    (void)value;
    given->animate = true;
}

static void set_size(options *given, const char *value)
{
    uint64_t size = read_number("the size", value, UINT64_MAX);
    if (size < 1 || size > AMZ_MAX_PICTURE_SIZE)
        fail("the size must be from 1 to %d pixels, not %s", AMZ_MAX_PICTURE_SIZE, value);
    given->size = (uint32_t)size;
}

static const flag to_flag = {
    .name = "to",
    .value_name = "FORMAT",
    .help = "for games: pgn (the default), sgf, list or ccgc\n"
            "for a position: svg, fen, cgsuite or openspiel",
    .set = set_target_format,
    .choices = target_names,
};

static const flag export_flag = {
    .name = "export",
    .help = "write PGN's export format, with the whole Seven Tag Roster",
    .set = set_export,
};

static const flag flip_flag = {
    .name = "flip",
    .help = "draw Black at the bottom",
    .set = set_flip,
};

static const flag territory_flag = {
    .name = "territory",
    .help = "shade each side's territory",
    .set = set_territory,
};

static const flag animate_flag = {
    .name = "animate",
    .help = "play the game in the picture, up to its end or to --turn",
    .set = set_animate,
};

static const flag size_flag = {
    .name = "size",
    .value_name = "PIXELS",
    .help = "the picture's longer side (default: 45 for each square)",
    .set = set_size,
};

const subcommand convert_command = {
    .name = "convert",
    .operand = "[FILE...]",
    .repeats_operand = true,
    .summary = "write a record file in another format, or as a picture",
    .description =
        "Writes the games of record files to standard output in another format, and warns of\n"
        "what that leaves out. A bad game or file is reported, and the rest are still written.\n"
        "With no FILE, or with -, it reads standard input.\n"
        "The formats of a position take one game, which may be just a FEN.",
    .flags = {SOURCE_FLAGS, &to_flag, &notation_flag, &export_flag, &flip_flag, &territory_flag,
              &turn_flag, &animate_flag, &size_flag},
    .defaults = {.target_format = "pgn"},
    .run = run_convert,
};
