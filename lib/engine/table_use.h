/* SPDX-License-Identifier: MIT */
/* The one call that other folders make behind the engine's public interface. */
#ifndef AMZI_ENGINE_TABLE_USE_H
#define AMZI_ENGINE_TABLE_USE_H

#include <amazons/engine.h>

/* Sets the table's use, and returns the old one. A table that is to be kept starts empty, so that
 * the engine's past changes nothing. */
amz_table_use amzi_engine_restart_table(amz_engine *engine, amz_table_use use);

#endif
