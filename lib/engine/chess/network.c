/* SPDX-License-Identifier: MIT */
/* The weights of the networks. The build makes each NAME.inc from the NAME.bin in this folder,
 * which `./run train` writes. tools/dev/c_source/weights.py gives the format. */
#include "engine/chess/weights.h"

const int16_t amzi_chess_rows[AMZI_CHESS_ROWS][AMZI_CHESS_UNITS] = {
#include "engine/chess/chess_rows.inc"
};

const int16_t amzi_chess_outputs[2][AMZI_CHESS_UNITS] = {
#include "engine/chess/chess_outputs.inc"
};
