/* SPDX-License-Identifier: MIT */
/* A review in words, for its summary, its comments and its graph. */
#include "base/error.h"
#include "picture/picture.h"
#include "review/review.h"

#include <stdlib.h>
#include <string.h>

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

void amzi_put_whose_move(amzi_text *text, const amzi_reviewed_position *position)
{
    amzi_put(text, player_tags[position->mover]);
    amzi_put(text, "'s move ");
    amzi_put_number(text, position->move_number);
}

void amzi_put_loss(amzi_text *text, const amzi_reviewed_position *position)
{
    amzi_put(text, "loses ");
    amzi_put_number(text, (uint64_t)(100 * position->loss)); /* down, to agree with the grade */
    amzi_put_char(text, '%');
}

void amzi_put_verdict(amzi_text *text, const amz_review *review, size_t turn)
{
    bool white_wins = amzi_verdict_at(&review->positions[turn]) == AMZ_WHITE_WINS;
    amzi_put(text, white_wins ? "White wins" : "Black wins");
    if (review->positions[turn].has_lead) {
        amzi_put(text, " by ");
        amzi_put_number(text, (uint64_t)abs(review->positions[turn].lead));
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
    for (const amzi_reviewed_position *position = review->positions;
         position->move != AMZ_MOVE_NONE; position++) {
        if (position->mover != side || !amzi_is_judged(position))
            continue;
        moves++;
        lost_millionths += (uint64_t)(1e6 * position->loss);
        if (position->grade)
            graded[position->grade - amzi_grades]++;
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
    const amzi_reviewed_position *first = &review->positions[review->turns];
    amz_result verdict = amzi_verdict_at(first);
    if (!review->is_amazons || verdict == AMZ_ONGOING)
        return;
    while (first > review->positions && amzi_verdict_at(first - 1) == verdict)
        first--;
    amzi_put_verdict(text, review, review->turns);
    if (first == review->positions) {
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
