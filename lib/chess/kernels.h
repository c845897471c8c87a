/* SPDX-License-Identifier: MIT */
/* The chess routines that come in a version for each instruction set. All give the same output. */
#ifndef AMZI_CHESS_KERNELS_H
#define AMZI_CHESS_KERNELS_H

#include "base/cpu.h"
#include "chess/apply.h"

typedef struct amzi_chess_kernels {
    /* Lists the legal moves into AMZI_CHESS_MAX_MOVES entries. */
    size_t (*list)(const amzi_chess *board, amz_move *moves);
    size_t (*count)(const amzi_chess *board);
    /* Perft at depth 2. */
    uint64_t (*count_replies)(const amzi_chess *board);
} amzi_chess_kernels;

AMZI_EXTERN amzi_chess_kernels amzi_chess_kernel;

void amzi_chess_use_portable(amzi_chess_kernels *kernels);
#if AMZI_X86
void amzi_chess_use_avx2(amzi_chess_kernels *kernels);
#endif

/* The body of count_replies, so that each kernel compiles it for its own instruction set. */
AMZI_INLINE uint64_t amzi_count_replies(const amzi_chess *board,
                                        size_t (*count)(const amzi_chess *))
{
    amz_move moves[AMZI_CHESS_MAX_MOVES];
    size_t move_count = amzi_chess_kernel.list(board, moves);

    uint64_t replies = 0;
    for (size_t i = 0; i < move_count; i++) {
        amzi_chess next = *board; /* quicker than undoing */
        amzi_chess_apply(&next, moves[i], false);
        replies += count(&next);
    }
    return replies;
}

#endif
