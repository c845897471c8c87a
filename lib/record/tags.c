/* SPDX-License-Identifier: MIT */
#include "record/tags.h"

#include "base/error.h"
#include "base/utf8.h"

#include <amazons/notation.h>

#include <stdlib.h>

static amz_result result_of_text(const char *text)
{
    for (int result = AMZ_WHITE_WINS; text && result <= AMZ_DRAW; result++)
        if (strcmp(text, amz_result_text((amz_result)result)) == 0)
            return (amz_result)result;
    return AMZ_ONGOING;
}

amz_result amz_record_result(const amz_record *record)
{
    return result_of_text(amz_record_tag(record, "Result"));
}

const char *amzi_skip_tag_name(const char *text)
{
    const char *at = text;
    while (amzi_is_alphanumeric(*at) || (at > text && *at && strchr("_+#=:-", *at)))
        at++;
    return at - text <= AMZI_MAX_TAG_NAME ? at : text;
}

static size_t tag_index(const amz_record *record, const char *name)
{
    size_t index = 0;
    while (index < record->tag_count &&
           (*record->tags[index] != *name || strcmp(record->tags[index], name) != 0))
        index++;
    return index;
}

const char *amz_record_tag_name(const amz_record *record, size_t index)
{
    return record && index < record->tag_count ? record->tags[index] : NULL;
}

const char *amz_record_tag(const amz_record *record, const char *name)
{
    const char *tag = record && name ? amz_record_tag_name(record, tag_index(record, name)) : NULL;
    return tag ? amzi_tag_value(tag) : NULL;
}

static bool is_start_tag(const char *name)
{
    return strcmp(name, "Variant") == 0 || strcmp(name, "SetUp") == 0 || strcmp(name, "FEN") == 0;
}

static void remove_tag(amz_record *record, size_t index)
{
    if (index == record->tag_count)
        return;
    free(record->tags[index]);
    for (record->tag_count--; index < record->tag_count; index++)
        record->tags[index] = record->tags[index + 1];
}

amz_status amzi_put_tag(amz_record *record, const char *name, const char *value, amz_error *error)
{
    size_t index = tag_index(record, name);
    if (!value) {
        remove_tag(record, index);
        return AMZ_OK;
    }
    size_t name_size = strlen(name) + 1, value_size = strlen(value) + 1;
    if (value_size > AMZI_MAX_TEXT_BYTES + 1)
        return amzi_fail(error, AMZ_ERROR_LIMIT, AMZ_REASON_NONE,
                         "a tag is longer than the limit of 1 MiB");
    /* The tags of the result and the start are added whatever the number. */
    if (index == record->tag_count && index >= AMZI_MAX_TAGS && !is_start_tag(name) &&
        strcmp(name, "Result") != 0)
        return amzi_fail(error, AMZ_ERROR_LIMIT, AMZ_REASON_NONE, "a game has more than %d tags",
                         AMZI_MAX_TAGS);
    if (index == record->tag_capacity) {
        void *tags =
            amzi_grow_table((void *)record->tags, &record->tag_capacity, 16, sizeof *record->tags);
        if (!tags)
            return amzi_fail_memory(error);
        record->tags = (char **)tags;
    }
    char *tag = (char *)malloc(name_size + value_size);
    if (!tag)
        return amzi_fail_memory(error);
    memcpy(tag, name, name_size);
    memcpy(tag + name_size, value, value_size);
    if (index < record->tag_count)
        free(record->tags[index]);
    else
        record->tag_count++;
    record->tags[index] = tag;
    return AMZ_OK;
}

/* Returns why a caller may not set this tag, or NULL. */
static const char *tag_objection(const char *name, const char *value)
{
    if (!*name || *amzi_skip_tag_name(name))
        return "a tag's name is up to 255 letters, digits and _";
    if (is_start_tag(name))
        return "it describes the start, which is fixed when the record is made";
    if (strcmp(name, "Result") == 0 &&
        (!value || (!result_of_text(value) && strcmp(value, "*") != 0)))
        return "the result is 1-0, 0-1, 1/2-1/2 or *";
    return NULL;
}

amz_status amz_record_set_tag(amz_record *record, const char *name, const char *value,
                              amz_error *error)
{
    if (!record || !name)
        return amzi_fail_null(error, record ? "tag's name" : "record");
    const char *objection = tag_objection(name, value);
    if (objection)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "cannot set the tag \"%s\": %s", amzi_quote(name, NULL).text, objection);
    amzi_buffer copy = AMZI_EMPTY_BUFFER;
    amz_status status = amzi_accept_text(&copy, value ? value : "", error);
    if (status == AMZ_OK)
        status = amzi_put_tag(record, name, value ? amzi_buffer_text(&copy) : NULL, error);
    free(copy.data);
    return status;
}

amz_status amzi_tag_variant(amz_record *record, amz_error *error)
{
    const amzi_variant *variant = record->game.origin.variant;
    if (variant == &amzi_variants[AMZI_VARIANT_CHESS] || amz_record_tag(record, "Variant"))
        return AMZ_OK;
    return amzi_put_tag(record, "Variant", variant->name, error);
}

amz_status amzi_tag_position(amz_record *record, const amz_game *start, amz_error *error)
{
    if (amz_record_tag(record, "FEN"))
        return AMZ_OK;
    char fen[AMZ_FEN_SIZE], usual_fen[AMZ_FEN_SIZE];
    amz_game usual;
    amzi_game_begin(&usual, start->origin.variant, NULL, NULL);
    amz_game_fen(&usual, usual_fen, sizeof usual_fen);
    amz_game_fen(start, fen, sizeof fen);
    if (strcmp(fen, usual_fen) == 0)
        return AMZ_OK;
    amz_status status = amzi_put_tag(record, "SetUp", "1", error);
    return status == AMZ_OK ? amzi_put_tag(record, "FEN", fen, error) : status;
}
