/* SPDX-License-Identifier: MIT */
/* The three judgements: what earns each, and how it is shown. */
#ifndef AMZI_ENGINE_REVIEW_GRADES_H
#define AMZI_ENGINE_REVIEW_GRADES_H

#include "base/compiler.h"

#include <amazons/review.h>

enum {
    AMZI_GRADE_COUNT = 3
};

typedef struct amzi_grade {
    amz_judgement judgement;
    double least_loss;
    const char *symbol, *name, *plural, *color;
} amzi_grade;

/* The mildest first. */
AMZI_EXTERN const amzi_grade amzi_grades[AMZI_GRADE_COUNT];

#endif
