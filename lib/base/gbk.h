/* SPDX-License-Identifier: MIT */
/* GBK, through the system's converter: its table is larger than this whole library. */
#ifndef AMZI_BASE_GBK_H
#define AMZI_BASE_GBK_H

#include "base/buffer.h"

/* Opened on first use. Start it zeroed, and use it in one direction only. */
typedef struct amzi_gbk {
    void *converter;
    bool missing; /* the system has no such converter */
} amzi_gbk;

/* Each adds the converted text and returns true, or else adds nothing. */
bool amzi_from_gbk(amzi_gbk *gbk, amzi_buffer *out, const char *bytes, size_t count);
bool amzi_to_gbk(amzi_gbk *gbk, amzi_buffer *out, const char *text, size_t count);

void amzi_gbk_close(amzi_gbk *gbk);

#endif
