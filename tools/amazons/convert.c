/* SPDX-License-Identifier: MIT */
/* amazons convert: writes the games of files in another format, or one of their positions. */
#include "command.h"

#include <stdlib.h>

/* The formats of games come first, in the order of amz_format, and then those of a position. */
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

static struct {
    int target;
    uint64_t size;
    bool export_format, flip, territory, animate;
} given;

static void refuse_needless_flags(target format)
{
    if (format < TARGET_SVG && (given.flip || given.territory || common.has_turn))
        fail("--turn, --flip and --territory are for the formats of a position");
    if (format != TARGET_SVG && (given.animate || given.size))
        fail("--animate and --size are for svg, not %s", target_names[format]);
    if (given.export_format && format != TARGET_PGN)
        fail("--export is for pgn, not %s", target_names[format]);
    if (common.has_notation && format != TARGET_PGN && format != TARGET_LIST)
        fail("--notation is for pgn and list, not %s", target_names[format]);
}

static int convert_games(char **paths, target format)
{
    amz_writer *writer = allocated(amz_writer_new((amz_format)(AMZ_FORMAT_PGN + format), NULL));
    amz_writer_set_notation(writer, common.notation);
    amz_writer_set_export(writer, given.export_format);
    source input;
    amz_record *record;
    open_source(&input, paths);
    while ((record = next_record(&input)) != NULL) {
        write_game(&input, writer, record, stdout, "the output");
        amz_record_free(record);
    }
    amz_writer_free(writer);
    return close_source(&input);
}

static amz_picture *make_picture(const amz_game *game)
{
    amz_error error;
    amz_picture *picture = allocated(amz_picture_new());
    amz_picture_set_bottom(picture, given.flip ? AMZ_BLACK : AMZ_WHITE);
    amz_picture_set_size(picture, (uint32_t)given.size);
    if (given.territory &&
        amz_picture_shade_territory(picture, game, AMZ_METRIC_QUEEN, &error) != AMZ_OK)
        fail("%s", error.message);
    return picture;
}

static void print_svg(const amz_game *game, const amz_picture *picture, bool animate)
{
    size_t (*draw)(const amz_game *, const amz_picture *, char *, size_t) =
        animate ? amz_game_animated_svg : amz_game_svg;
    size_t size = draw(game, picture, NULL, 0) + 1;
    char *text = allocated(malloc(size));
    draw(game, picture, text, size);
    fputs(text, stdout);
    free(text);
}

static int convert_position(char **paths, target format)
{
    char text[1024]; /* enough for any FEN or grid */
    amz_game *game = read_position(paths);
    amz_picture *picture = make_picture(game);
    if (format == TARGET_SVG) {
        print_svg(game, picture, given.animate);
    } else if (format == TARGET_FEN) {
        amz_game_fen(game, text, sizeof text);
        puts(text);
    } else {
        amz_diagram style = format == TARGET_CGSUITE ? AMZ_DIAGRAM_CGSUITE : AMZ_DIAGRAM_OPENSPIEL;
        if (!amz_game_diagram(game, style, text, sizeof text))
            fail("%s has only Amazons, not %s", target_names[format], amz_game_variant(game));
        puts(text);
    }
    amz_picture_free(picture);
    amz_game_free(game);
    return EXIT_SUCCESS;
}

static int run_convert(char **paths)
{
    target format = (target)given.target;
    refuse_needless_flags(format);
    return format >= TARGET_SVG ? convert_position(paths, format) : convert_games(paths, format);
}

const subcommand convert_command = {
    .name = "convert",
    .operand = "[FILE...]",
    .summary = "write a record file in another format, or as a picture",
    .description =
        "Writes the games of record files to standard output in another format, and warns of\n"
        "what that leaves out. A bad game or file is reported, and the rest are still written.\n"
        "With no FILE, or with -, it reads standard input.\n"
        "The formats of a position take one game, which may be just a FEN.",
    .flags =
        {
            SOURCE_FLAGS,
            {"to", "FORMAT",
             "for games: pgn (the default), sgf, list or ccgc\n"
             "for a position: svg, fen, cgsuite or openspiel",
             .choices = target_names, .choice = &given.target},
            {NOTATION_FLAG},
            {"export", NULL, "write PGN's export format, with the whole Seven Tag Roster",
             .is_given = &given.export_format},
            {"flip", NULL, "draw Black at the bottom", .is_given = &given.flip},
            {"territory", NULL, "shade each side's territory", .is_given = &given.territory},
            {TURN_FLAG},
            {"animate", NULL, "play the game in the picture, up to its end or to --turn",
             .is_given = &given.animate},
            {"size", "PIXELS", "the picture's longer side (default: 45 for each square)",
             .number = &given.size, .most = AMZ_MAX_PICTURE_SIZE},
        },
    .run = run_convert,
};
