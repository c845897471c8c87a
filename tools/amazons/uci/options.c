/* SPDX-License-Identifier: MIT */
#include "uci/options.h"

#include "gui/text.h"

#include <stdio.h>
#include <strings.h>

void list_options(const uci_state *uci)
{
    for (size_t i = 0; i < SETTING_COUNT; i++)
        printf("option name %s type spin default %d min %d max %d\n", spins[i].name,
               uci->engine.settings[i], spins[i].least, spins[i].most);
    puts("option name Ponder type check default false");
    printf("option name UCI_Variant type combo default %s", amz_game_variant(uci->game));
    for (size_t i = 0; amz_variant_name(i); i++)
        printf(" var %s", amz_variant_name(i));
    putchar('\n');
}

static void change_variant(uci_state *uci, const char *name)
{
    amz_error error;
    amz_game *game = amz_game_new(name, NULL, &error);
    if (!game) {
        say("info string error: %s", error.message);
        return;
    }
    char fen[AMZ_FEN_SIZE];
    amz_game_free(uci->game);
    uci->game = game;
    uci->position_refused = false;
    amz_game_fen(game, fen, sizeof fen);
    say("info string variant %s files %d ranks %d pocket 0 template fairy startpos %s",
        amz_game_variant(game), amz_game_width(game), amz_game_height(game), fen);
}

void set_option(uci_state *uci, char *text)
{
    amz_error error;
    words_until(&text, "name");
    const char *name = words_until(&text, "value");
    const char *value = words_until(&text, "");
    setting which = find_setting(name);
    if (which != SETTING_COUNT) {
        if (!change_setting(&uci->engine, which, value, &error))
            say("info string error: %s", error.message);
    } else if (strcasecmp(name, "UCI_Variant") == 0) {
        change_variant(uci, value);
    } else if (strcasecmp(name, "Ponder") != 0) {
        say("info string error: there is no option '%s'", name);
    }
}
