/* SPDX-License-Identifier: MIT */
#include "gui/engine.h"

#include "gui/text.h"
#include "streams.h"

#include <strings.h>

const spin spins[SETTING_COUNT] = {
    [HASH] = {"Hash", 32, 1, 65536},
    [SKILL_LEVEL] = {"Skill Level", AMZ_MAX_LEVEL, 1, AMZ_MAX_LEVEL},
    [SEED] = {"Seed", 0, 0, 1000000000},
    [MOVE_OVERHEAD] = {"Move Overhead", 30, 0, 5000},
    [THREADS] = {"Threads", 1, 1, AMZ_MAX_THREADS},
    [MULTI_PV] = {"MultiPV", 1, 1, 500},
};

static bool apply_settings(amz_engine *handle, const int *settings, amz_error *error)
{
    amz_engine_set_level(handle, (unsigned)settings[SKILL_LEVEL]);
    amz_engine_set_seed(handle, (uint64_t)settings[SEED]);
    return amz_engine_set_threads(handle, (unsigned)settings[THREADS], error) == AMZ_OK;
}

bool renew_engine(gui_engine *engine, amz_error *error)
{
    size_t mebibytes = (size_t)engine->settings[HASH];
    bool addressable = mebibytes <= SIZE_MAX >> 20;
    amz_engine *handle = addressable ? amz_engine_new(mebibytes << 20, NULL) : NULL;
    if (!handle || !apply_settings(handle, engine->settings, NULL)) {
        amz_engine_free(handle);
        snprintf(error->message, sizeof error->message, "there is no memory for a Hash of %d",
                 engine->settings[HASH]);
        return false;
    }
    amz_engine_free(engine->handle);
    engine->handle = handle;
    return true;
}

void open_engine(gui_engine *engine)
{
    amz_error error;
    engine->handle = NULL;
    for (size_t i = 0; i < SETTING_COUNT; i++)
        engine->settings[i] = spins[i].usual;
    if (!renew_engine(engine, &error))
        fail("%s", error.message);
}

void close_engine(gui_engine *engine)
{
    amz_engine_free(engine->handle);
}

setting find_setting(const char *name)
{
    setting which = HASH;
    while (which < SETTING_COUNT && strcasecmp(name, spins[which].name) != 0)
        which++;
    return which;
}

static bool read_spin(const spin *option, const char *text, int *value, amz_error *error)
{
    double number;
    if (!parse_number(text, &number)) {
        snprintf(error->message, sizeof error->message, "%s needs a number, not '%.40s'",
                 option->name, text);
        return false;
    }
    if (number < option->least || number > option->most) {
        snprintf(error->message, sizeof error->message, "%s must be from %d to %d", option->name,
                 option->least, option->most);
        return false;
    }
    *value = (int)number;
    return true;
}

bool change_setting(gui_engine *engine, setting which, const char *text, amz_error *error)
{
    int old_value = engine->settings[which];
    if (!read_spin(&spins[which], text, &engine->settings[which], error))
        return false;
    bool changed = which == HASH ? renew_engine(engine, error)
                                 : apply_settings(engine->handle, engine->settings, error);
    if (!changed)
        engine->settings[which] = old_value;
    return changed;
}
