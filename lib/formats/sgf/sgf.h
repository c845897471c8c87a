/* SPDX-License-Identifier: MIT */
/* SGF, and Little Golem's export, which differs in its moves and in telling no start. */
#ifndef AMZI_FORMATS_SGF_SGF_H
#define AMZI_FORMATS_SGF_SGF_H

#include "formats/parser.h"

/* Reads a game. Even after a fault it leaves parser->at past the game's end. */
void amzi_read_sgf_game(amzi_parser *parser);

typedef struct amzi_sgf_property {
    const char *start;
    char name[8];      /* its capitals; longer names are cut */
    const char *value; /* the first, from its opening bracket */
    bool is_move;
} amzi_sgf_property;

/* Whether a node's properties end here. */
AMZI_INLINE bool amzi_sgf_ends_node(const char *at)
{
    return *at == ';' || *at == '(' || *at == ')';
}

/* Reads a property and passes all its values. */
bool amzi_sgf_take_property(amzi_parser *parser, amzi_sgf_property *property);

/* Returns a value's closing bracket, or NULL. */
const char *amzi_sgf_value_end(const char *value);

/* Returns the same property's next value, or NULL. */
const char *amzi_sgf_next_value(const char *value);

/* Adds a value's text without its escapes. */
void amzi_sgf_add_text(amzi_buffer *out, const char *value);

/* The same for all the values of a property, each after a space unless the text is empty. */
void amzi_sgf_add_texts(amzi_buffer *out, const amzi_sgf_property *property);

/* Whether the property has one of these names, which spaces separate. */
AMZI_INLINE bool amzi_sgf_is(const amzi_sgf_property *property, const char *names)
{
    for (const char *at = names; (at = strchr(at, *property->name)) != NULL; at++) {
        size_t length = 1;
        while (property->name[length] && property->name[length] == at[length])
            length++;
        if ((at == names || at[-1] == ' ') && !property->name[length] && at[length] <= ' ')
            return true;
    }
    return false;
}

/* Reads the start from the root node. That of a Little Golem game may be left to guess. */
bool amzi_sgf_read_root(amzi_parser *parser);

/* PGN's word for SGF's `+T`, in the tag Termination. */
#define AMZI_TIME_FORFEIT "time forfeit"

bool amzi_sgf_is_information(const amzi_sgf_property *property);

/* Sets the tags that the property stands for. */
bool amzi_sgf_take_information(amzi_parser *parser, const amzi_sgf_property *property);

/* The property for a tag, or NULL. */
const char *amzi_sgf_name_of_tag(const char *tag);

/* Whether what follows the `+` of RE is a loss on time. */
bool amzi_sgf_is_time(const char *margin);

/* The same digits with the other sign. There must be room for one. */
amzi_decimal amzi_negated(amzi_decimal number);

/* `game` stands at the record's start, and has room in its history for any line. */
amz_status amzi_write_sgf(amzi_buffer *out, const amz_record *record, amz_game *game,
                          amz_error *error);

#endif
