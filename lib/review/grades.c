/* SPDX-License-Identifier: MIT */
#include "engine/review/grades.h"

const amzi_grade amzi_grades[AMZI_GRADE_COUNT] = {
    {AMZ_JUDGEMENT_INACCURACY, 0.05, "?!", "inaccuracy", "inaccuracies", "#2b7bc8"},
    {AMZ_JUDGEMENT_MISTAKE, 0.10, "?", "mistake", "mistakes", "#c97a00"},
    {AMZ_JUDGEMENT_BLUNDER, 0.20, "??", "blunder", "blunders", "#d6402f"},
};
