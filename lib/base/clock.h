/* SPDX-License-Identifier: MIT */
/* Wall-clock time. */
#ifndef AMZI_BASE_CLOCK_H
#define AMZI_BASE_CLOCK_H

/* Seconds from some fixed moment. They never run backwards. */
double amzi_now(void);

#endif
