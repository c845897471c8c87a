/* SPDX-License-Identifier: MIT */
/* A board as lines of text. */
#ifndef AMZI_NOTATION_DIAGRAM_H
#define AMZI_NOTATION_DIAGRAM_H

#include "base/text.h"
#include "base/types.h"

#include <amazons/notation.h>

/* Writes nothing for an unknown style. */
void amzi_write_diagram(amzi_text *text, amz_rules rules, const amzi_setup *setup,
                        amz_diagram style);

#endif
