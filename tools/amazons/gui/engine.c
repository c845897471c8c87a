/* SPDX-License-Identifier: MIT */
/* The engine as GUIs set it up. */
#include "gui/gui.h"

#include <strings.h>

const spin spins[SETTING_COUNT] = {
    [HASH] = {"Hash", 32, 1, 65536},
    [SKILL_LEVEL] = {"Skill Level", AMZ_MAX_LEVEL, 1, AMZ_MAX_LEVEL},
    [SEED] = {"Seed", 0, 0, 1000000000},
    [MOVE_OVERHEAD] = {"Move Overhead", 30, 0, 5000},
    [THREADS] = {"Threads", 1, 1, AMZ_MAX_THREADS},
    [MULTI_PV] = {"MultiPV", 1, 1, 500},
};

static bool apply_settings(const gui_engine *gui, amz_engine *handle)
{
    amz_error error;
    amz_engine_set_level(handle, (unsigned)gui->settings[SKILL_LEVEL]);
    amz_engine_set_seed(handle, (uint64_t)gui->settings[SEED]);
    if (amz_engine_set_threads(handle, (unsigned)gui->settings[THREADS], &error) == AMZ_OK)
        return true;
    say("%s %s", gui->rules->error_prefix, error.message);
    return false;
}

bool renew_engine(gui_engine *gui)
{
    size_t mebibytes = (size_t)gui->settings[HASH];
    bool addressable = mebibytes <= SIZE_MAX >> 20;
    amz_engine *handle = addressable ? amz_engine_new(mebibytes << 20, NULL) : NULL;
    if (!handle)
        say("%s there is no memory for a Hash of %d", gui->rules->error_prefix, (int)mebibytes);
    if (!handle || !apply_settings(gui, handle)) {
        amz_engine_free(handle);
        return false;
    }
    amz_engine_free(gui->handle);
    gui->handle = handle;
    return true;
}

void open_engine(gui_engine *gui, const protocol *rules, void *state)
{
    *gui = (gui_engine){
        .rules = rules, .state = state, .limits = amz_limits_new(), .news = new_event()};
    for (size_t i = 0; i < SETTING_COUNT; i++)
        gui->settings[i] = spins[i].usual;
    if (!gui->limits || !gui->news || !renew_engine(gui))
        fail("out of memory");
}

void close_engine(gui_engine *gui)
{
    free_event(gui->news);
    amz_limits_free(gui->limits);
    amz_engine_free(gui->handle);
    amz_game_free(gui->searched);
    amz_game_free(gui->game);
}

bool adopt_game(gui_engine *gui, amz_game *game)
{
    gui->position_refused = !game;
    if (!game)
        return false;
    amz_game_free(gui->game);
    gui->game = game;
    return true;
}

setting find_setting(const char *name)
{
    setting which = HASH;
    while (which < SETTING_COUNT && strcasecmp(name, spins[which].name) != 0)
        which++;
    return which;
}

void change_setting(gui_engine *gui, setting which, const char *text)
{
    const char *prefix = gui->rules->error_prefix;
    const spin *option = &spins[which];
    double number;
    if (!parse_number(text, &number)) {
        say("%s %s needs a number, not '%.40s'", prefix, option->name, text);
    } else if (number < option->least || number > option->most) {
        say("%s %s must be from %d to %d", prefix, option->name, option->least, option->most);
    } else {
        int old_value = gui->settings[which];
        gui->settings[which] = (int)number;
        if (!(which == HASH ? renew_engine(gui) : apply_settings(gui, gui->handle)))
            gui->settings[which] = old_value;
    }
}
