/* SPDX-License-Identifier: MIT */
/* The variants: each is a rule set and a start. */
#ifndef AMZI_GAME_VARIANT_H
#define AMZI_GAME_VARIANT_H

#include "base/types.h"

typedef struct amzi_variant {
    const char *name;
    amz_rules rules;
    const char *start; /* a FEN */
} amzi_variant;

typedef enum amzi_variant_index {
    AMZI_VARIANT_AMAZONS,
    AMZI_VARIANT_CROSS,
    AMZI_VARIANT_8X8,
    AMZI_VARIANT_6X6,
    AMZI_VARIANT_ROYAL,
    AMZI_VARIANT_ROYAL_WHITE,
    AMZI_VARIANT_ROYAL_BLACK,
    AMZI_VARIANT_CHESS,
    AMZI_VARIANTS
} amzi_variant_index;

AMZI_EXTERN const amzi_variant amzi_variants[AMZI_VARIANTS];

/* Returns NULL, and fills the error, for an unknown name. */
const amzi_variant *amzi_variant_named(const char *name, amz_error *error);

/* The variant that a set-up looks most like. */
const amzi_variant *amzi_variant_for(amz_rules rules, const amzi_setup *setup);

#endif
