/* SPDX-License-Identifier: MIT */
/* The weights of the networks. The build makes each NAME.inc from the NAME.bin in this folder,
 * which `./run train` writes. tools/dev/c_source/weights.py gives the format. */
#include "engine/amazons/weights.h"

const int16_t amzi_value_rows[AMZI_VALUE_ROWS][AMZI_VALUE_UNITS] = {
#include "engine/amazons/value_rows.inc"
};

const int16_t amzi_value_mixing[AMZI_MIXED_UNITS][AMZI_POOLED_UNITS] = {
#include "engine/amazons/value_mixing.inc"
};

const int16_t amzi_value_outputs[AMZI_STAGES][AMZI_MIXED_UNITS] = {
#include "engine/amazons/value_outputs.inc"
};

const int16_t amzi_slide_rows[AMZI_SLIDE_ROWS][AMZI_POLICY_UNITS] = {
#include "engine/amazons/slide_rows.inc"
};

const int16_t amzi_slide_outputs[1][AMZI_POLICY_UNITS] = {
#include "engine/amazons/slide_outputs.inc"
};

const int16_t amzi_arrow_rows[AMZI_ARROW_ROWS][AMZI_POLICY_UNITS] = {
#include "engine/amazons/arrow_rows.inc"
};

const int16_t amzi_arrow_outputs[1][AMZI_POLICY_UNITS] = {
#include "engine/amazons/arrow_outputs.inc"
};
