/* SPDX-License-Identifier: MIT */
#include "picture/picture.h"

typedef struct piece_shape {
    const char *body;  /* filled and outlined */
    const char *lines; /* in the colour that shows on the body */
    const char *dots;  /* filled with that colour */
} piece_shape;

#define PLINTH    "M25 87h50v-4q0-7-8-7H33q-8 0-8 7z"
#define BALL(top) "M" top "a4 4 0 0 0 0 8 4 4 0 0 0 0-8z"

/* By kind. The Amazon is a crested helmet, which cannot be taken for the Queen's crown. */
static const piece_shape piece_shapes[AMZI_KINDS] = {
    {"", "", ""},
    {"M50 22a11.5 11.5 0 0 0-7 20.6L37 47v4h7q0 15-10 25h32Q56 66 56 51h7v-4l-6-4.4A11.5 11.5 0 0 "
     "0 50 22z" PLINTH,
     "", ""},
    {"M32 76c0-13 13-18 17-30-4 4-9 5-13 6l-7 7-9-4-2-7c6-7 10-14 14-20l6-4 1-11 9 8c19 1 28 20 23 "
     "55z" PLINTH,
     "M54 28c9 5 13 17 11 40", "M38 32a2.6 2.6 0 0 0 0 5.2 2.6 2.6 0 0 0 0-5.2z"},
    {BALL("50 11") "M50 19C38 28 32 37 32 46c0 7 4 12 9 15l-4 4 4 3-6 8h30l-6-8 4-3-4-4c5-3 9-8 "
                   "9-15 0-9-6-18-18-27z" PLINTH,
     "M56 33l-7 14M43 61h14", ""},
    {"M28 18h10v8h7v-8h10v8h7v-8h10v16l-8 7v27l5 8H31l5-8V41l-8-7z" PLINTH, "M38 41h24M38 68h24",
     ""},
    {"M32 76l2-10-16-34 17 19-2-28 12 25 5-29 5 29 12-25-2 28 17-19-16 34 2 10z" BALL("17 25")
         BALL("32.5 16") BALL("50 12") BALL("67.5 16") BALL("83 25") PLINTH,
     "M37 66q13-4 26 0", ""},
    {"M47.5 8h5v6h6v5h-6v8h-5v-8h-6v-5h6zM50 27c-10 0-10 10 0 23 10-13 10-23 0-23z"
     "M32 76l2-10C13 53 18 36 31 36c8 0 14 6 19 14 5-8 11-14 19-14 13 0 18 17-3 30l2 10z" PLINTH,
     "M37 66q13-4 26 0M50 52v11", ""},
    {"M19 41C18 21 33 9 50 9s32 12 31 32l-11 2C66 34 59 30 50 30s-16 4-20 13z"
     "M50 30c-14 0-22 9-22 22 0 10 1 17 5 24h34c4-7 5-14 5-24 0-13-8-22-22-22z" PLINTH,
     "M50 14v11M38 17l4 9M62 17l-4 9M28 25l7 6M72 25l-7 6",
     "M34 49q8-3 13.5 2v9l2.5 3 2.5-3v-9q5.5-5 13.5-2-2 7-10 8l1 17H43l1-17q-8-1-10-8z"},
};

#undef PLINTH
#undef BALL

static void write_path(amzi_text *text, const char *path, const char *paint, const char *color)
{
    if (*path)
        amzi_put_format(text, "<path d=\"%s\" %s=\"%s\"/>", path, paint, color);
}

void amzi_write_piece_shape(amzi_text *text, unsigned piece)
{
    if (piece == AMZ_ARROW) {
        amzi_put(text,
                 "<circle cx=\"50\" cy=\"50\" r=\"27\" fill=\"#7a3b2e\" stroke=\"#3d1c15\"/>");
        write_path(text, "M39 61l22-22m-11 1 11-1-1 11M37 55l7 1 1 7", "fill=\"none\" stroke",
                   "#f3dfc1");
        return;
    }
    const piece_shape *shape = &piece_shapes[amzi_kind(piece)];
    bool white = amzi_owner(piece) == AMZ_WHITE;
    const char *ink = white ? "#1c1a18" : "#ece6dc";
    write_path(text, shape->body, "stroke=\"#1c1a18\" fill", white ? "#fffdf7" : "#36322e");
    write_path(text, shape->lines, "fill=\"none\" stroke-width=\"2.4\" stroke", ink);
    write_path(text, shape->dots, "fill", ink);
}

const char *amzi_glyph_path(char glyph)
{
    static const char *const digits[] = {
        "M5 1C-.3 1-.3 15 5 15s5.3-14 0-14z",
        "M2 4l4-3v14",
        "M1 4c1-4 8-4 8 1 0 3-5 6-8 10h8",
        "M1 3c3-5 12 1 3 4.5 10 1 3 11-3 6",
        "M7.5 15V1L.5 11H10",
        "M8.5 1H2.5l-1 6c10-3 10 12-.5 7",
        "M8 1.5C1-1-1 15 5 15c5 0 5.5-8 0-8-2 0-3 1-3.7 3",
        "M1 1h8L4 15",
        "M5 7.5C-.5 6 1 1 5 1s5.5 5 0 6.5C-1 9 .5 15 5 15s6-6 0-7.5z",
        "M2 14.5C9 17 11 1 5 1 0 1-.5 9 5 9c2 0 3-1 3.7-3",
    };
    static const char *const letters[] = {
        "M2 6c3-2 6.5-1 6.5 2v7m0-5.5C-2 8-.5 19 8.5 13",
        "M1.5 0v15m0-8c10-7 10 13 0 6",
        "M8.5 6C-1.5 1-1.5 19 8.5 14",
        "M8.5 0v15m0-8c-10-7-10 13 0 6",
        "M1 10h8C9 3 1 3.5 1 10c0 5 5 6 7.5 4",
        "M8.5 .5C5-.5 4.5 2 4.5 4v11M1.5 5.5H8",
        "M8.5 5v10c0 4-4 4.5-6.5 3M8.5 7c-10-7-10 12 0 5.5",
        "M1.5 0v15m0-7c2-4 7-4 7 0v7",
        "M5 5.5V15M5 1v.3",
        "M6 5.5V16q0 3-3 2.5M6 1v.3",
    };
    return amzi_is_digit(glyph) ? digits[glyph - '0'] : letters[glyph - 'a'];
}
