/* SPDX-License-Identifier: MIT */
/* Random games that lose a line, gain a word or have a move mistyped are read rightly or told. */
#include "support/records.h"

enum {
    MOST_PLIES = 90,
    TEXT_SIZE = 8000
};

typedef struct sample {
    amz_game *game;
    char text[TEXT_SIZE];
    size_t plies, places[MOST_PLIES]; /* where each move begins in the text */
} sample;

typedef struct layout {
    const char *head;          /* with the variant's name, unless it is to be guessed */
    const char *white, *black; /* what stands before each side's move, with its number */
    const char *tail;
} layout;

/* Those that number their rows come first. */
static const layout layouts[] = {
    {NULL, NULL, NULL, NULL}, /* PGN, by the library's writer */
    {"", "\n%u. ", " ", "\n1-0\n"},
    {"Variant: %s\n", "\n%u. ", " ", "\n"},
    {"White: Elm\nVariant: %s\n", "\n%u. ", "\n%u... ", "\n*\n"},
    {"Variant: %s\nMove,White,Black", "\n%u,", ",", "\n"},
    {"Variant: %s\n| # | White | Black |\n|---|---|---", " |\n| %u | ", " | ", " |\n"},
    {"[Event \"e\"]\n[Variant \"%s\"]\n", "\n%u.", " ", " *\n"},
    {"No;White;Black", ";fine\n%u;", ";", "\n"},
    {"No\tWhite\tTime\tBlack", "\t\"good, I think\"\n%u\t", "\t12\t", "\n"},
    {"No,Side,Move", ",quiet\n%u,White,", ",bold\n%u,Black,", ",\n"},
    {"", "\n", "\n", "\n"},
    {"Move", "\n", "\n", ""},
    {"", "\n\n", "\n\n", "\n"},
    {"", "\n- ", "\n- ", "\n"},
    {"", "\n", " ", "\n"},
    {"Variant: %s\nClub night", "\n", " ", "\n0-1\n"},
    {"", "\n", "\t", "\n"},
    {"White,Black", "\n", ",", "\n"},
    {"White,Black,Notes", ",a note\n", ",", "\n"},
    {"", "\nWhite: ", "\nBlack: ", "\n"},
    {"", "\nWhite ", "\nBlack ", "\n"},
    {"Variant: %s", "\nW ", "\nB ", "\n"},
    {"Took", " 0.3s\nNorth plays ", " 1200\nSouth plays ", " 1:05\n"},
    {"", "\nPlayer 1: ", "\nPlayer 2: ", "\n"},
    {"", "\n[12:00:%02u] Elm -> ", "\n[12:01:%02u] Fir -> ", "\n"},
    {"", "\nTurn %u, Elm: ", "\nTurn %u, Fir: ", "\n"},
};

enum {
    NUMBERED_LAYOUTS = 9
};

static void add_text(sample *out, const char *text)
{
    size_t length = strlen(out->text);
    snprintf(out->text + length, sizeof out->text - length, "%s", text);
}

static void write_in_layout(sample *out, const layout *style, const amz_move *moves)
{
    char part[100];
    snprintf(out->text, sizeof out->text, style->head, amz_game_variant(out->game));
    for (size_t ply = 0; ply < out->plies; ply++) {
        snprintf(part, sizeof part, ply % 2 ? style->black : style->white, (unsigned)ply / 2 + 1);
        add_text(out, part);
        out->places[ply] = strlen(out->text);
        add_text(out, text_of(out->game, moves[ply], AMZ_NOTATION_STANDARD));
        amz_game_apply(out->game, moves[ply], NULL);
    }
    add_text(out, style->tail);
}

static void find_places(sample *out, const amz_move *moves)
{
    const char *at = strstr(out->text, "\n\n");
    for (size_t ply = 0; ply < out->plies; ply++) {
        const char *move = text_of(out->game, moves[ply], AMZ_NOTATION_STANDARD);
        at = strstr(at, move);
        out->places[ply] = (size_t)(at - out->text);
        at += strlen(move);
        amz_game_apply(out->game, moves[ply], NULL);
    }
}

/* The game does not end on the board, so that any result suits it. */
static void make_sample(sample *out, size_t kinds, uint64_t *seed)
{
    const layout *style = &layouts[draw(seed, (uint32_t)kinds)];
    const char *variant = amz_variant_name(draw(seed, 8));
    if (style->head && !strstr(style->head, "%s"))
        variant = draw(seed, 2) ? "amazons" : "chess";
    out->game = new_game(variant, NULL);
    for (uint32_t left = 4 + draw(seed, draw(seed, 2) ? 4 : MOST_PLIES - 4); left > 0; left--) {
        amz_game_apply(out->game, amz_game_random_move(out->game, seed), NULL);
        if (amz_game_result(out->game, NULL) != AMZ_ONGOING)
            amz_game_undo(out->game);
    }
    amz_move moves[MOST_PLIES];
    out->plies = amz_game_history(out->game, moves, MOST_PLIES);
    amz_record *record = amz_record_new(out->game);
    snprintf(out->text, sizeof out->text, "%s", written(record, AMZ_FORMAT_PGN));
    amz_record_free(record);
    amz_game_reset(out->game);
    if (style->head)
        write_in_layout(out, style, moves);
    else
        find_places(out, moves);
}

typedef struct verdict {
    bool right;
    bool told, line_told; /* by a warning or an error */
    bool has_word;        /* in any record */
} verdict;

static const char made_up_word[] = "zorblat";

static void hear(verdict *seen, const amz_error *message, uint64_t line)
{
    seen->told = true;
    seen->line_told |= message->line == line;
}

static verdict judge(const char *text, const amz_game *game, uint64_t line)
{
    verdict seen = {true, false, false, false};
    amz_reader *reader = amz_reader_new_memory(text, strlen(text), NULL);
    amz_record *record;
    amz_error error, warnings[AMZ_MAX_WARNINGS];
    size_t games = 0;
    for (amz_status status; (status = amz_reader_next(reader, &record, &error)) != AMZ_END;
         games++) {
        amz_move read[MOST_PLIES] = {0}, played[MOST_PLIES] = {0};
        amz_record_moves(record, amz_record_end(record), read, MOST_PLIES);
        amz_game_history(game, played, MOST_PLIES);
        seen.right &= game && status == AMZ_OK && memcmp(read, played, sizeof read) == 0 &&
                      strcmp(amz_record_variant(record), amz_game_variant(game)) == 0;
        if (status != AMZ_OK)
            hear(&seen, &error, line);
        for (size_t i = amz_reader_warnings(reader, warnings, AMZ_MAX_WARNINGS); i-- > 0;)
            hear(&seen, &warnings[i], line);
        bool sgf = amz_reader_format(reader) == AMZ_FORMAT_SGF;
        seen.has_word |=
            !game && record &&
            strstr(written(record, sgf ? AMZ_FORMAT_SGF : AMZ_FORMAT_PGN), made_up_word);
        amz_record_free(record);
    }
    amz_reader_free(reader);
    seen.right &= games == 1;
    return seen;
}

static uint64_t line_at(const char *text, size_t place)
{
    uint64_t line = 1;
    for (size_t at = 0; at < place; at++)
        line += text[at] == '\n';
    return line;
}

/* Often near the start, where nothing shows the layout yet, or near the end, where no later move
 * can expose a fault. */
static size_t draw_ply(const sample *whole, uint64_t *seed)
{
    uint32_t where = draw(seed, 3), near = draw(seed, 3);
    return where == 0   ? near
           : where == 1 ? whole->plies - 1 - near
                        : draw(seed, (uint32_t)whole->plies);
}

static size_t samples(void)
{
    return deep() ? 600000 : 6000;
}

TEST(whole_games_are_right_and_give_no_warning)
{
    uint64_t seed = 1;
    for (size_t i = 0; i < samples() / 3; i++) {
        sample whole;
        make_sample(&whole, COUNT_OF(layouts), &seed);
        verdict seen = judge(whole.text, whole.game, 0);
        CHECK(seen.right && !seen.told, "%s", whole.text);
        amz_game_free(whole.game);
    }
}

/* Only a later number, or the loss of PGN's result, can show that moves are gone. */
static bool loss_can_show(const sample *whole, const char *rest)
{
    if (*whole->text == '[' && !strchr(rest, '*'))
        return true;
    bool numbered_rows =
        *whole->text != '[' && whole->places[whole->plies - 1] > (size_t)(rest - whole->text);
    return numbered_rows || strchr(rest, '.');
}

TEST(a_lost_line_is_told)
{
    uint64_t seed = 2;
    size_t tried = 0;
    for (size_t i = 0; i < samples(); i++) {
        sample whole;
        make_sample(&whole, NUMBERED_LAYOUTS, &seed);
        const char *start = whole.text + whole.places[draw_ply(&whole, &seed)];
        const char *rest = strchr(start, '\n') + 1;
        while (start[-1] != '\n')
            start--;
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, "%.*s%s", (int)(start - whole.text), whole.text, rest);
        if (loss_can_show(&whole, rest)) {
            CHECK(judge(text, whole.game, 0).told, "%s", text);
            tried++;
        }
        amz_game_free(whole.game);
    }
    assert_true(tried > samples() / 2);
}

/* Drops, changes, adds or swaps a character. */
static void mistype(char *word, uint64_t *seed)
{
    static const char keys[] = "abcdefghijklmnopqrstuvwxyzKQRBNAODS0123456789-/=. +#,;:()";
    size_t length = strlen(word), at = draw(seed, (uint32_t)length);
    uint32_t slip = draw(seed, 4);
    char key = keys[draw(seed, sizeof keys - 1)];
    if (slip == 0) {
        memmove(word + at, word + at + 1, length - at);
    } else if (slip == 1) {
        word[at] = key;
    } else if (slip == 2 || at + 1 == length) {
        at += draw(seed, 2);
        memmove(word + at + 1, word + at, length + 1 - at);
        word[at] = key;
    } else {
        key = word[at];
        word[at] = word[at + 1];
        word[at + 1] = key;
    }
}

/* Whether a word, less a stray sign at either end, is a legal move. Where no variant is named,
 * `Ad4` is one too. */
static bool is_another_move(const sample *whole, size_t ply, const char *word)
{
    amz_game *game = amz_game_clone(whole->game);
    while (amz_game_history(game, NULL, 0) > ply)
        amz_game_undo(game);
    size_t used = 0;
    word += strspn(word, " .=/-,;:()");
    bool legal = amz_move_parse_prefix(game, word, &used, NULL) &&
                 !word[used + strspn(word + used, " .=/-,;:()0")];
    legal |= amz_move_parse(game, word, NULL) != AMZ_MOVE_NONE;
    if (ply == 0 && amz_game_pass(game, NULL) == AMZ_OK) /* in a list, the top side may start */
        legal |= amz_game_rules(game) == AMZ_RULES_AMAZONS && amz_move_parse(game, word, NULL);
    amz_game_free(game);
    return legal || (*word == 'A' && !strstr(whole->text, "Variant"));
}

TEST(a_mistyped_move_is_told_on_its_line)
{
    uint64_t seed = 3;
    size_t told = 0;
    for (size_t i = 0; i < samples(); i++) {
        sample whole;
        make_sample(&whole, COUNT_OF(layouts), &seed);
        size_t ply = draw_ply(&whole, &seed), place = whole.places[ply],
               length = strcspn(whole.text + place, " ,;\t\n");
        char word[AMZ_MOVE_TEXT_SIZE], text[2 * TEXT_SIZE];
        snprintf(word, sizeof word, "%.*s", (int)length, whole.text + place);
        mistype(word, &seed);
        snprintf(text, sizeof text, "%.*s%s%s", (int)place, whole.text, word,
                 whole.text + place + length);
        if (!is_another_move(&whole, ply, word)) {
            verdict seen = judge(text, whole.game, line_at(text, place));
            /* In PGN, `a4 xg3` is one move, which may begin a line above, and `(` or `;` opens what
             * may go on below. */
            bool joined =
                *text == '[' && (strchr("x-:=", *word) || strpbrk(word, "(;")) && seen.told;
            CHECK(seen.right || seen.line_told || joined, "%s, on line %d of:\n%s", word,
                  (int)line_at(text, place), text);
            told += seen.told;
        }
        amz_game_free(whole.game);
    }
    assert_true(told > samples() / 2);
}

static const char *const valid_files[] = {
    "Club games\n% for another program\n[Event \"e\"]\n[White \"Elm, A.\"]\n[Date \"2026.01.02\"]\n"
    "[Result \"1-0\"]\n\n{start} 1. e4! $14 e5 (1... c5 {sharp} 2. Nf3) 2. Nf3 ; line\n"
    "Nc6 {[%clk 0:01:00]} 1-0\n\n{next}\n[Variant \"amazons\"]\n[SetUp \"1\"]\n"
    "[FEN \"Q2/3/2q w - - 0 1\"]\n\n1. a3-a2/a3 *\n\n",
    "(;GM[18]FF[4]CA[UTF-8]SZ[10]PW[Elm]RE[W+R]DT[2026-01-02]AP[Q:1]\nTAG[Board 3]\n"
    "AW[dj][gj][ag][jg]AB[da][ga][ad][jd]PL[W]\n;W[djddgd]TE[1]WL[9.5]NAG[14]C[hi]\n"
    "(;B[gagcga]IT[]V[1]LB[aa:x])\n(;C[or];B[]))\n\n(;GM[18]RE[0]IP[Q1/1q b])\n(;GM[18]RE[?])",
    "(;EV[null]PB[Fir]PW[Elm]SO[https://www.littlegolem.net];W[d1-d7/g7];B[g10-g8/g10])\n\n",
    "#[AM][Elm][Fir][先手胜][2026.01.02 某地][示例赛];\n1 d1d7(g7) g10g8(g10)\n2 a4a5(a4)\n"
    "#[AM][Elm][Fir][先后手胜][][]; 注\n1 DJDDGD\n",
    "2\n-1 -1 -1 -1 -1 -1\n2 0 2 4 5 4\n5 7 5 5 5 7\nsaved data\n",
    "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id \"one\"; hmvc 3;\n4k3/8/8/8/8/8/4P3/4K3 b - - 0 1 ;D1 "
    "5\n",
    "Club night\nWhite: Elm, Black: Fir\nArbiter: Ash\n1. e4 12s e5!\n# so far\n2. Nf3 (good) {x}\n"
    "Result: 1-0\n\nGame 2\nVariant: amazons\nd1-d7/g7 g10-g8/g10\n1/2-1/2\n",
    "Puzzle: (4k3/8/8/8/8/8/4P3/4K3 w)\n1. e4\n\nx.|.o b\n\n.O..\nO...\n...X\n..X.\nw\n",
    "No,White,Black,Notes\n1,e4,e5,\"so, so\"\n2,Nf3,,\n",
    "| # | White | Black |\n|---|---|---|\n| 1 | d1-d7/g7 | g10-g8/g10 |\n| 2 | a4-a5/a4 | 1-0 |\n",
    "North plays e4 0.3\nSouth plays e5 12\nNorth plays Nf3\nSouth plays Nc6\n",
    "> * d1-d7(g7)\n> g10-g8(i6)\n[\"g1g6\",\"P@c6\"]\n",
};

/* The word stands by itself, on the line or on one of its own. */
TEST(a_made_up_word_is_kept_or_its_line_is_named)
{
    for (size_t i = 0; i < COUNT_OF(valid_files); i++) {
        const char *file = valid_files[i];
        CHECK(!judge(file, NULL, 0).told, "%s\n%s", file, describe(file));
        for (size_t place = 0; place <= strlen(file); place++)
            for (const char *gap = " \n"; *gap && (file[place] & 0xC0) != 0x80; gap++) {
                char text[TEXT_SIZE];
                snprintf(text, sizeof text, "%.*s%c%s%c%s", (int)place, file, *gap, made_up_word,
                         *gap, file + place);
                verdict seen = judge(text, NULL, line_at(text, place + 1));
                /* A line break in the middle of something is a fault of the line above. */
                CHECK(seen.has_word || seen.line_told || (*gap == '\n' && seen.told), "%s\n%s",
                      text, describe(text));
            }
    }
}
