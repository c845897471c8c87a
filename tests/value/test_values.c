/* SPDX-License-Identifier: MIT */
/* Known values, and the limits of a handle. Python's tests have the algebra and the text. */
#include "support/support.h"

static amz_value value_of_grid(amz_values *values, const char *grid, amz_limits *limits,
                               amz_error *error)
{
    amz_game *game = new_game("amazons", grid);
    amz_value value = amz_game_value(game, values, limits, error);
    amz_game_free(game);
    return value;
}

/* Reads a number such as -3/4, and goes past it. */
static double read_fraction(char **text)
{
    double numerator = (double)strtol(*text, text, 10);
    return **text == '/' ? numerator / (double)strtol(*text + 1, text, 10) : numerator;
}

TEST(values_are_those_of_cgsuite)
{
    amz_values *values = amz_values_new(0, NULL);
    FILE *file = open_data("values.tsv");
    row line;
    int rows = 0;
    for (read_row(file, '\t', &line); read_row(file, '\t', &line); rows++) {
        char text[200];
        double mean, temperature;
        amz_outcome outcome;
        amz_value value = value_of_grid(values, line.fields[0], NULL, NULL);
        amz_value_format(values, value, AMZ_VALUE_STYLE_USUAL, text, sizeof text);
        assert_string_equal(text, line.fields[1]);
        assert_int_equal(amz_value_parse(values, text, NULL, NULL), value);
        amz_value_measure(values, value, AMZ_MEASURE_TEMPERATURE, &temperature, NULL);
        amz_value_measure(values, value, AMZ_MEASURE_MEAN, &mean, NULL);
        amz_value_compare(values, value, AMZ_VALUE_ZERO, NULL, &outcome, NULL);
        CHECK(temperature == read_fraction(&line.fields[2]) &&
                  mean == read_fraction(&line.fields[3]) && "PLRN"[outcome] == *line.fields[4],
              "%s", line.fields[0]);
    }
    assert_int_equal(rows, 70);
    amz_values_free(values);
}

TEST(thermographs_are_those_of_cgsuite)
{
    amz_values *values = amz_values_new(0, NULL);
    FILE *file = open_data("thermographs.tsv");
    row line;
    int rows = 0;
    for (read_row(file, '\t', &line); read_row(file, '\t', &line); rows++) {
        amz_value value = value_of_grid(values, line.fields[0], NULL, NULL);
        char *at = line.fields[1];
        for (amz_side side = AMZ_WHITE; side <= AMZ_BLACK; side++) {
            double numbers[20];
            size_t count = amz_value_wall(values, value, side, numbers, COUNT_OF(numbers), NULL);
            at += strspn(at, "LR: ");
            for (size_t i = 0; i < count; i++) {
                at += strspn(at, "(, ");
                CHECK(numbers[i] == read_fraction(&at), "%s", line.fields[0]);
                at += strspn(at, ") ");
            }
            assert_int_equal(*at, side == AMZ_WHITE ? 'R' : '\0');
        }
        CHECK(amz_value_svg(values, value, NULL, 0, NULL) > 0, "%s", line.fields[0]);
    }
    assert_int_equal(rows, 10);
    amz_values_free(values);
}

TEST(work_that_is_cut_short_leaves_nothing_wrong_behind)
{
    const char *grid = "..X##|#....|O###.";
    amz_values *values = amz_values_new(0, NULL);
    amz_limits *limits = amz_limits_new();
    amz_error error;
    amz_value value = AMZ_VALUE_NONE;
    uint64_t nodes = 1;
    for (; !value; nodes++) {
        amz_limits_set_nodes(limits, nodes);
        value = value_of_grid(values, grid, limits, &error);
        assert_true(value || error.reason == AMZ_REASON_NODE_LIMIT);
    }
    assert_true(nodes > 20);
    const char *known = "{6|0,{0|-1/2},{2|-1,+-2,{1,+-1|-1}},{2,{2|0}|{0|-1},-1/2},"
                        "{1|{1|-1,+-1},{1/2|0,v*}||-3/4}}";
    assert_int_equal(value, amz_value_parse(values, known, NULL, NULL));
    amz_limits_free(limits);
    amz_values_free(values);
}

TEST(a_full_handle_says_so_and_keeps_its_values)
{
    amz_values *values = amz_values_new(1 << 20, NULL);
    amz_value before = amz_value_parse(values, "{4|-2}", NULL, NULL);
    amz_error error;
    assert_int_equal(value_of_grid(values, "X...|....|....|...O", NULL, &error), AMZ_VALUE_NONE);
    assert_int_equal(error.status, AMZ_ERROR_STOPPED);
    assert_int_equal(error.reason, AMZ_REASON_MEMORY_LIMIT);
    assert_int_equal(amz_value_parse(values, "{4|-2}", NULL, NULL), before);
    assert_int_equal(amz_value_add(values, before, UINT32_MAX, NULL, &error), AMZ_VALUE_NONE);
    assert_int_equal(error.status, AMZ_ERROR_ARGUMENT);
    amz_values_free(values);
}

TEST(both_styles_of_text_read_back)
{
    const char *texts[] = {"-5/4", "1/2^^*", "v3*2", "*7", "+-(1*)", "{{4|3}||2|1|||0}", "^+-1"};
    amz_values *values = amz_values_new(0, NULL);
    amz_value sum = AMZ_VALUE_ZERO;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        sum = amz_value_add(values, sum, amz_value_parse(values, texts[i], NULL, NULL), NULL, NULL);
        assert_int_not_equal(sum, AMZ_VALUE_NONE);
        for (amz_value_style style = 0; style <= AMZ_VALUE_STYLE_NAMED; style++) {
            static char text[AMZ_MAX_VALUE_TEXT];
            amz_value_format(values, sum, style, text, sizeof text);
            assert_int_equal(amz_value_parse(values, text, NULL, NULL), sum);
        }
    }
    amz_values_free(values);
}
