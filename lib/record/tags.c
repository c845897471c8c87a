/* SPDX-License-Identifier: MIT */
#include "record/record.h"

#include <stdlib.h>

/* Every value has room for the longest result, so that one can be changed without memory. */
enum {
    RESULT_SIZE = sizeof "1/2-1/2"
};

amz_result amzi_result_of_text(const char *text)
{
    for (int result = AMZ_WHITE_WINS; text && result <= AMZ_DRAW; result++)
        if (strcmp(text, amz_result_text((amz_result)result)) == 0)
            return (amz_result)result;
    return AMZ_ONGOING;
}

const char *amzi_skip_tag_name(const char *text)
{
    const char *at = text;
    while (amzi_is_alphanumeric(*at) || (at > text && *at && strchr("_+#=:-", *at)))
        at++;
    return at - text <= AMZI_MAX_TAG_NAME ? at : text;
}

bool amzi_is_start_tag(const char *name)
{
    return strcmp(name, "Variant") == 0 || strcmp(name, "SetUp") == 0 || strcmp(name, "FEN") == 0;
}

static size_t tag_index(const amzi_tags *tags, const char *name)
{
    size_t index = 0;
    while (index < tags->count &&
           (*tags->items[index] != *name || strcmp(tags->items[index], name) != 0))
        index++;
    return index;
}

const char *amzi_tags_get(const amzi_tags *tags, const char *name)
{
    size_t index = tag_index(tags, name);
    return index < tags->count ? amzi_tag_value(tags->items[index]) : NULL;
}

static void remove_tag(amzi_tags *tags, size_t index)
{
    if (index == tags->count)
        return;
    free(tags->items[index]);
    for (tags->count--; index < tags->count; index++)
        tags->items[index] = tags->items[index + 1];
}

bool amzi_tags_append(amzi_tags *tags, const char *name, size_t name_length, const char *value,
                      size_t value_length)
{
    if (tags->count == tags->capacity) {
        void *items =
            amzi_grow_table((void *)tags->items, &tags->capacity, 16, sizeof *tags->items);
        if (!items)
            return false;
        tags->items = (char **)items;
    }
    size_t value_size = value_length < RESULT_SIZE ? (size_t)RESULT_SIZE : value_length + 1;
    char *tag = (char *)malloc(name_length + 1 + value_size);
    if (!tag)
        return false;
    memcpy(tag, name, name_length);
    memcpy(tag + name_length + 1, value, value_length);
    tag[name_length] = tag[name_length + 1 + value_length] = '\0';
    tags->items[tags->count++] = tag;
    return true;
}

amz_status amzi_tags_put(amzi_tags *tags, const char *name, const char *value, amz_error *error)
{
    size_t index = tag_index(tags, name);
    if (!value) {
        remove_tag(tags, index);
        return AMZ_OK;
    }
    size_t value_length = strlen(value);
    if (value_length > AMZI_MAX_TEXT_BYTES)
        return amzi_fail(error, AMZ_ERROR_LIMIT, AMZ_REASON_NONE,
                         "a tag is longer than the limit of 1 MiB");
    /* The tags of the result and the start are added whatever the number. */
    if (index == tags->count && index >= AMZI_MAX_TAGS && !amzi_is_start_tag(name) &&
        strcmp(name, "Result") != 0)
        return amzi_fail(error, AMZ_ERROR_LIMIT, AMZ_REASON_NONE, "a game has more than %d tags",
                         AMZI_MAX_TAGS);
    if (!amzi_tags_append(tags, name, strlen(name), value, value_length))
        return amzi_fail_memory(error);
    if (index < tags->count - 1) { /* it takes the place of the old one */
        free(tags->items[index]);
        tags->items[index] = tags->items[--tags->count];
    }
    return AMZ_OK;
}

void amzi_tags_change_result(amzi_tags *tags, amz_result result)
{
    const char *text = amz_result_text(result);
    memcpy(tags->items[tag_index(tags, "Result")] + sizeof "Result", text, strlen(text) + 1);
}

void amzi_tags_free(amzi_tags *tags)
{
    for (size_t i = 0; i < tags->count; i++)
        free(tags->items[i]);
    free((void *)tags->items);
}
