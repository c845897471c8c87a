/* SPDX-License-Identifier: MIT */
/* Any text is refused, or is a value that reads back in both styles and has a thermograph. */
#include "fuzz.h"

static void check_reading_back(amz_values *values, amz_value value, amz_value_style style)
{
    static char text[AMZ_MAX_VALUE_TEXT + 1];
    amz_error error;
    if (amz_value_format(values, value, style, text, sizeof text) >= sizeof text)
        return;
    amz_value again = amz_value_parse(values, text, NULL, &error);
    require(again == value || error.reason == AMZ_REASON_MEMORY_LIMIT, text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = as_string(data, size);
    amz_error error;
    amz_values *values = amz_values_new(1 << 20, NULL);
    amz_limits *limits = amz_limits_new();
    amz_limits_set_nodes(limits, 20000);
    amz_value value = amz_value_parse(values, text, limits, &error);
    if (value) {
        check_reading_back(values, value, AMZ_VALUE_STYLE_USUAL);
        check_reading_back(values, value, AMZ_VALUE_STYLE_NAMED);
        require(amz_value_negate(values, amz_value_negate(values, value)) == value, "negation");
        amz_value_svg(values, value, NULL, 0, NULL);
    }
    require(value || error.status == AMZ_ERROR_STOPPED ||
                (error.status == AMZ_ERROR_VALUE && error.column >= 1 && error.column <= size + 1),
            "a wrong error");
    amz_limits_free(limits);
    amz_values_free(values);
    free(text);
    return 0;
}
