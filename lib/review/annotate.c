/* SPDX-License-Identifier: MIT */
/*
 * Putting a review into its record. An earlier review is known by the commands that it wrote:
 *
 *     [%review ?? loses 43%]       on a move that it marked
 *     [%review loses 12% (?)]      on one that has the user's own mark
 *     [%review better line]        at the end of a variation
 *     [%verdict White wins by 3]
 *     [%winning a1-b1/a1]          on a move that threw a win away
 */
#include "record/record.h"
#include "review/review.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    /* The scores that stand for a proved win of unknown length. Estimates are kept below them. */
    SHOWN_AMAZONS_WIN = 1000,
    SHOWN_CHESS_WIN = 10000,

    REMARK_SIZE = 48,
    LAST_MOVE_MARK = 6 /* the marks from 1 to this one judge a move, which can have only one */
};

/* The characters that one of a pattern stands for, or NULL for just itself. */
static const char *characters_for(char sign)
{
    switch (sign) {
    case '#':
        return "0123456789";
    case '*':
        return "?!";
    case '@': /* moves of Amazons, and `and 3 more` */
        return "abcdefghijmnor0123456789-/ \n";
    case ' ':
        return " \n";
    default:
        return NULL;
    }
}

static bool matches_command(const char *at, const char *pattern)
{
    for (size_t length; *pattern; pattern++, at += length) {
        length = characters_for(*pattern) ? strspn(at, characters_for(*pattern)) : *at == *pattern;
        if (length == 0)
            return false;
    }
    return true;
}

static const char better_line_command[] = "[%review better line]";

static bool is_own_command(const char *at)
{
    static const char *const patterns[] = {
        better_line_command,      "[%review * loses #%]",       "[%review loses #%]",
        "[%review loses #% (*)]", "[%verdict White wins]",      "[%verdict White wins by #]",
        "[%verdict Black wins]",  "[%verdict Black wins by #]",
    };
    for (size_t i = 0; i < AMZI_COUNT_OF(patterns); i++)
        if (matches_command(at, patterns[i]))
            return true;
    return matches_command(at, "[%winning @]") && at[strcspn(at, "/]")] == '/';
}

/* It stands beside any command of the user's that has the same name. */
static amz_status append_command(amz_record *record, amz_node node, const char *name,
                                 const char *argument, amz_error *error)
{
    amzi_buffer text = AMZI_EMPTY_BUFFER;
    amzi_add(&text, amz_record_comment(record, node, AMZ_COMMENT_AFTER));
    amzi_add(&text, text.length > 0 ? " " : "");
    amzi_add_command(&text, name, argument);
    return amzi_replace_comment(record, node, &text, error);
}

/* A line that someone has since annotated, branched or extended is theirs. */
static bool is_untouched_better_line(const amz_record *record, amz_node node)
{
    for (;;) {
        if (amz_record_marks(record, node, NULL, 0) > 0 ||
            *amz_record_comment(record, node, AMZ_COMMENT_BEFORE))
            return false;
        const char *comment = amz_record_comment(record, node, AMZ_COMMENT_AFTER);
        amz_node next = amz_record_child(record, node);
        if (next == AMZ_NODE_NONE)
            return matches_command(comment, better_line_command) && !strchr(comment, ']')[1];
        if (*comment || amz_record_sibling(record, next) != AMZ_NODE_NONE)
            return false;
        node = next;
    }
}

static void erase_better_lines(amz_record *record, amz_node played)
{
    amz_node next = amz_record_sibling(record, played);
    while (next != AMZ_NODE_NONE) {
        amz_node variation = next;
        next = amz_record_sibling(record, variation);
        if (is_untouched_better_line(record, variation))
            amz_record_remove(record, variation);
    }
}

/* Takes off the mark that a command says the review gave. */
static void erase_mark(amz_record *record, amz_node node, const char *command)
{
    uint8_t marks[AMZ_MAX_MARKS];
    size_t count = amz_record_marks(record, node, marks, AMZ_MAX_MARKS), kept = 0;
    const char *symbol = amzi_after_word(command, "[%review ");
    for (size_t grade = 0; symbol && grade < AMZI_GRADE_COUNT; grade++) {
        const char *rest = amzi_after_word(symbol, amzi_grades[grade].symbol);
        if (!rest || !amzi_is_ascii_space(*rest))
            continue;
        for (size_t i = 0; i < count; i++)
            if (marks[i] != (uint8_t)amzi_grades[grade].judgement)
                marks[kept++] = marks[i];
        amz_record_set_marks(record, node, marks, kept, NULL);
    }
}

/* For a node of the main line, and the variations that could be played instead of it. */
static amz_status erase_review(amz_record *record, amz_node node, amz_error *error)
{
    amzi_buffer kept = AMZI_EMPTY_BUFFER;
    erase_better_lines(record, node);
    for (const char *at = amz_record_comment(record, node, AMZ_COMMENT_AFTER); *at; at++) {
        if (*at != '[' || !is_own_command(at)) {
            amzi_add_char(&kept, *at);
            continue;
        }
        erase_mark(record, node, at);
        at = strchr(at, ']');
        at += at[1] == ' ';
    }
    return amzi_replace_comment(record, node, &kept, error);
}

static amz_status write_evaluation(amz_review *review, const amzi_reviewed_position *position,
                                   amz_error *error)
{
    int score = position->mover == AMZ_WHITE ? position->score : -position->score;
    if (position->has_length) {
        unsigned moves = position->is_over ? 0 : (unsigned)abs(amz_score_moves(score));
        double mate = score > 0 || moves == 0 ? INFINITY : -INFINITY; /* `#0` has no sign */
        return amz_record_set_evaluation(review->record, position->node, mate, moves, error);
    }
    int win = review->is_amazons ? SHOWN_AMAZONS_WIN : SHOWN_CHESS_WIN;
    int most = amzi_verdict_at(position) != AMZ_ONGOING ? win : win - 1;
    return amz_record_set_evaluation(review->record, position->node,
                                     amzi_clamp(score, -most, most) / 100.0, 0, error);
}

/* The mark goes on the node that the move leads to. */
static amz_status write_grade(amz_record *record, const amzi_reviewed_position *position,
                              amz_error *error)
{
    amz_node node = position[1].node;
    uint8_t marks[AMZ_MAX_MARKS];
    size_t count = amz_record_marks(record, node, marks, AMZ_MAX_MARKS);
    bool has_own = count == AMZ_MAX_MARKS;
    for (size_t i = 0; i < count; i++)
        has_own |= marks[i] > 0 && marks[i] <= LAST_MOVE_MARK;
    char remark[REMARK_SIZE];
    const char *symbol = position->grade->symbol;
    if (has_own) {
        snprintf(remark, sizeof remark, "loses %d%% (%s)", amzi_percent_lost(position), symbol);
    } else {
        memmove(marks + 1, marks, count++); /* it is written first, next to the move */
        marks[0] = (uint8_t)position->grade->judgement;
        snprintf(remark, sizeof remark, "%s loses %d%%", symbol, amzi_percent_lost(position));
    }
    amz_status status = amz_record_set_marks(record, node, marks, count, error);
    return status == AMZ_OK ? append_command(record, node, "review", remark, error) : status;
}

/* A variation that begins with the better move is the record's own, and stays as it is. */
static amz_status write_better_line(amz_record *record, const amzi_reviewed_position *position,
                                    amz_error *error)
{
    if (amz_record_find(record, position->node, position->better[0]) != AMZ_NODE_NONE)
        return AMZ_OK;
    amz_node end = amz_record_add_line(record, position->node, position->better,
                                       position->better_length, error);
    if (end == AMZ_NODE_NONE)
        return error->status;
    return append_command(record, end, "review", "better line", error);
}

/* A best move takes a lead of n to the opponent's of 1 - n. */
static bool has_new_lead(const amzi_reviewed_position *position)
{
    return position->has_lead &&
           (!position[-1].has_lead || position->lead != 1 - position[-1].lead);
}

/* Where the proved winner or lead changes, and at the end. */
static amz_status write_verdict(amz_review *review, size_t turn, amz_error *error)
{
    const amzi_reviewed_position *position = &review->positions[turn];
    amz_result verdict = amzi_verdict_at(position);
    bool is_news = turn == 0 || verdict != amzi_verdict_at(position - 1) || has_new_lead(position);
    if (!review->is_amazons || verdict == AMZ_ONGOING || !(is_news || turn == review->turns))
        return AMZ_OK;
    return append_command(review->record, position->node, "verdict",
                          amzi_verdict_text(position).text, error);
}

/* For the move from a position. */
static amz_status write_turn(amz_review *review, const amzi_reviewed_position *position,
                             amz_error *error)
{
    amz_status status = write_evaluation(review, position + 1, error);
    if (status == AMZ_OK && position->grade)
        status = write_grade(review->record, position, error);
    if (status == AMZ_OK && position->grade)
        status = write_better_line(review->record, position, error);
    if (status == AMZ_OK && *position->winning_moves)
        status = append_command(review->record, position[1].node, "winning",
                                position->winning_moves, error);
    return status;
}

amz_status amzi_annotate_review(amz_review *review, amz_error *error)
{
    amz_status status = AMZ_OK;
    for (size_t turn = 0; turn <= review->turns && status == AMZ_OK; turn++) {
        status = erase_review(review->record, review->positions[turn].node, error);
        if (status == AMZ_OK && turn > 0)
            status = write_turn(review, &review->positions[turn - 1], error);
        if (status == AMZ_OK)
            status = write_verdict(review, turn, error);
    }
    return status;
}
