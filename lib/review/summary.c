/* SPDX-License-Identifier: MIT */
#include "engine/review/summary.h"

#include "base/error.h"
#include "picture/canvas.h"

#include <string.h>

#include <stdlib.h>

/* By amz_side. They are also the names of the players' tags. */
static const char *const player_tags[] = {"White", "Black"};

void amzi_put_player(amzi_text *text, const amz_review *review, amz_side side)
{
    const char *name = amz_record_tag(review->record, player_tags[side]);
    amzi_put(text, player_tags[side]);
    if (name && *name && strcmp(name, "?") != 0) {
        amzi_put(text, " (");
        amzi_put(text, amzi_quote(name, NULL).text);
        amzi_put_char(text, ')');
    }
}

void amzi_put_whose_move(amzi_text *text, const amzi_stage *stage)
{
    amzi_put(text, player_tags[stage->mover]);
    amzi_put(text, "'s move ");
    amzi_put_number(text, stage->move_number);
}

void amzi_put_loss(amzi_text *text, const amzi_stage *stage)
{
    amzi_put(text, "loses ");
    amzi_put_number(text, (uint64_t)(100 * stage->loss)); /* down, to agree with the grade */
    amzi_put_char(text, '%');
}

void amzi_put_verdict(amzi_text *text, const amz_review *review, size_t turn)
{
    bool white_wins = amzi_verdict_at(&review->stages[turn]) == AMZ_WHITE_WINS;
    amzi_put(text, white_wins ? "White wins" : "Black wins");
    if (review->stages[turn].has_lead) {
        amzi_put(text, " by ");
        amzi_put_number(text, (uint64_t)abs(review->stages[turn].lead));
    }
}

static void put_tally(amzi_text *text, size_t count, const char *name, const char *plural)
{
    amzi_put_number(text, count);
    amzi_put_char(text, ' ');
    amzi_put(text, count == 1 ? name : plural);
}

static void put_summary_of_side(amzi_text *text, const amz_review *review, amz_side side)
{
    size_t moves = 0, graded[AMZI_GRADE_COUNT] = {0};
    uint64_t lost_millionths = 0; /* whole numbers add up alike on every machine */
    for (const amzi_stage *stage = review->stages; stage->move != AMZ_MOVE_NONE; stage++) {
        if (stage->mover != side || !amzi_is_judged(stage))
            continue;
        moves++;
        lost_millionths += (uint64_t)(1e6 * stage->loss);
        if (stage->grade)
            graded[stage->grade - amzi_grades]++;
    }
    amzi_put_player(text, review, side);
    amzi_put(text, ": ");
    put_tally(text, moves, "move", "moves");
    for (size_t i = 0; i < AMZI_GRADE_COUNT; i++) {
        amzi_put(text, ", ");
        put_tally(text, graded[i], amzi_grades[i].name, amzi_grades[i].plural);
    }
    if (moves > 0) {
        amzi_put(text, "; mean loss ");
        amzi_put_quotient(text, (int64_t)(lost_millionths / moves + 500), 10000, 1);
        amzi_put_char(text, '%');
    }
    amzi_put_char(text, '\n');
}

static void put_summary_of_ending(amzi_text *text, const amz_review *review)
{
    const amzi_stage *first = &review->stages[review->turns];
    amz_result verdict = amzi_verdict_at(first);
    if (!review->is_amazons || verdict == AMZ_ONGOING)
        return;
    while (first > review->stages && amzi_verdict_at(first - 1) == verdict)
        first--;
    amzi_put_verdict(text, review, review->turns);
    if (first == review->stages) {
        amzi_put(text, ", proved from the start");
    } else {
        amzi_put(text, ", proved after ");
        amzi_put_whose_move(text, first - 1);
    }
    amzi_put_char(text, '\n');
}

size_t amz_review_summary(const amz_review *review, char *text, size_t size)
{
    amzi_text summary = amzi_text_into(text, size);
    if (review) {
        put_summary_of_side(&summary, review, AMZ_WHITE);
        put_summary_of_side(&summary, review, AMZ_BLACK);
        put_summary_of_ending(&summary, review);
    }
    return amzi_text_end(&summary);
}
