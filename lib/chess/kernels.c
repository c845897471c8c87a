/* SPDX-License-Identifier: MIT */
/* The chess kernels in plain C, and for vectors of 128 bits. */
#include "chess/replies.h"

static size_t list_chess_plain(const amzi_chess *board, amz_move *moves)
{
    return amzi_generate(board, true, NULL, moves);
}

static size_t count_chess_plain(const amzi_chess *board)
{
    return amzi_generate(board, false, NULL, NULL);
}

static uint64_t count_replies_plain(const amzi_chess *board)
{
    amz_move moves[AMZI_CHESS_MAX_MOVES];
    return amzi_count_played(board, moves, list_chess_plain(board, moves), count_chess_plain);
}

const amzi_chess_kernels amzi_chess_plain = {list_chess_plain, count_chess_plain,
                                             count_replies_plain};

/* Two lanes are too few for the method of avx2.c. What these CPUs add is a count of bits. */
#if AMZI_VECTORS
AMZI_VECTOR static size_t list_chess_vector(const amzi_chess *board, amz_move *moves)
{
    return amzi_generate(board, true, NULL, moves);
}

AMZI_VECTOR static size_t count_chess_vector(const amzi_chess *board)
{
    return amzi_generate(board, false, NULL, NULL);
}

AMZI_VECTOR static uint64_t count_replies_vector(const amzi_chess *board)
{
    return amzi_count_replies(board, list_chess_vector, count_chess_vector);
}

static const amzi_chess_kernels chess_vector_kernels = {list_chess_vector, count_chess_vector,
                                                        count_replies_vector};
#endif

amzi_chess_kernels amzi_chess_kernel;

void amzi_chess_init(amzi_cpu cpu)
{
    amzi_chess_attacks_init();
    amzi_chess_apply_init();
    amzi_chess_kernel = amzi_chess_plain;
#if AMZI_VECTORS
    if (cpu >= AMZI_CPU_VECTOR)
        amzi_chess_kernel = chess_vector_kernels;
#else
    (void)cpu;
#endif
#if AMZI_X86
    if (cpu >= AMZI_CPU_AVX2)
        amzi_chess_kernel = amzi_chess_avx2;
#endif
#if AMZI_X86_512
    if (cpu >= AMZI_CPU_AVX512)
        amzi_chess_kernel = amzi_chess_avx512;
#endif
}
