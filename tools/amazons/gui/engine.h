/* SPDX-License-Identifier: MIT */
/* The engine as GUIs set it up. It may not be changed during a search. */
#ifndef COMMAND_GUI_ENGINE_H
#define COMMAND_GUI_ENGINE_H

#include <amazons/amazons.h>

#include <stdbool.h>

typedef enum setting {
    HASH, /* in MiB */
    SKILL_LEVEL,
    SEED,
    MOVE_OVERHEAD, /* the milliseconds that the GUI loses on each move */
    THREADS,
    MULTI_PV,
    SETTING_COUNT
} setting;

/* "Spin" is both protocols' word for an option that is a whole number. */
typedef struct spin {
    const char *name;
    int usual, least, most;
} spin;

extern const spin spins[SETTING_COUNT];

typedef struct gui_engine {
    amz_engine *handle;
    int settings[SETTING_COUNT];
} gui_engine;

void open_engine(gui_engine *engine);
void close_engine(gui_engine *engine);

/* Forgets all searches. Returns false, and changes nothing, if there is no memory for that. */
bool renew_engine(gui_engine *engine, amz_error *error);

/* Returns the setting with a name, in either case, or SETTING_COUNT. */
setting find_setting(const char *name);

/* Returns false, and changes nothing, if the value cannot be had. */
bool change_setting(gui_engine *engine, setting which, const char *text, amz_error *error);

#endif
