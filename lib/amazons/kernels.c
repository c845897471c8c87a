/* SPDX-License-Identifier: MIT */
/* The Amazons kernels in plain C, for vectors of 128 bits, and for AVX2. */
#include "amazons/generate.h"
#include "amazons/moves.h"
#include "base/vectors.h"

static size_t list_amazon_plain(const amzi_amazons *board, unsigned from, amz_move *moves)
{
    return amzi_list_by_lines(board, from, moves, false);
}

/* Sums the spans at every destination with the amazons still at home, then adds what they free. */
static size_t count_amazons_plain(const amzi_amazons *board, unsigned side)
{
    uint16_t slides[AMZI_SLIDE_ROOM], *end = slides;
    size_t count = 0;
    amzi_squares amazons = board->amazons[side];
    for (unsigned left = board->amazon_count[side]; left > 0; left--) {
        unsigned from = amzi_take_square(&amazons);
        AMZI_UNROLL
        for (unsigned axis = 0; axis < AMZI_AXES; axis++)
            count += amzi_shots_back(amzi_span_at(board->lines, from, axis));
        end = amzi_write_slides(board->lines, from, end);
    }
    for (const uint16_t *slide = slides; slide < end; slide++)
        count += amzi_mobility_at(board->lines, amzi_to(*slide));
    return count;
}

const amzi_amazons_kernels amzi_amazons_plain = {list_amazon_plain, count_amazons_plain, false};

/*
 * Counting moves with vectors, inlined into two kernels. It visits no destination:
 *
 *     moves = sum over empty squares of (amazons that see it) * (squares that it sees)
 *             + the shots back through the squares that the amazons leave
 *
 * A rank is 16 bytes. One scan runs up the board and one down, carrying for each file and diagonal
 * the last piece passed, as a code: 8 * step + (1 if it is the mover's). Later steps are larger, so
 * a maximum does the carrying. The six codes that arrive at a square sum to 8 * (27 - the squares
 * that it sees) + the amazons that see it. Along ranks, tables answer.
 */

#if AMZI_VECTORS
/* By a rank's line: 27 + how many squares of that rank each file sees, or 0 if it is not empty. */
AMZI_ALIGNED(16) static uint8_t rank_mobility[AMZI_LINE_MASKS][16];

/* Of each of amzi_spans: amzi_shots_back(), and a number, which is 10 * its first place + its
 * length. */
static uint8_t shots_back_at[AMZI_MAX_SIDE][AMZI_LINE_MASKS];
static uint8_t span_numbers[AMZI_MAX_SIDE][AMZI_LINE_MASKS];

/* By that number: 1 on the files of a span along a rank. */
AMZI_ALIGNED(16) static uint8_t span_files[AMZI_MAX_SIDE * AMZI_MAX_SIDE][16];

static void fill_scan_tables(void)
{
    for (size_t place = 0; place < AMZI_MAX_SIDE; place++) {
        for (size_t line = 0; line < AMZI_LINE_MASKS; line++) {
            const amzi_span *span = &amzi_spans[place][line];
            unsigned most = (3 * AMZI_MAX_SPAN + span->length) * (line >> place & 1);
            rank_mobility[line][place] = (uint8_t)most;
            shots_back_at[place][line] = (uint8_t)amzi_shots_back(span);
            span_numbers[place][line] =
                (uint8_t)(AMZI_MAX_SIDE * (place - span->back) + span->length);
        }
        for (size_t length = 0; place + length < AMZI_MAX_SIDE; length++)
            memset(span_files[AMZI_MAX_SIDE * place + length] + place, 1, length + 1);
    }
}

/* Adds the slides along ranks, and the shots back, to the moves that the scans have found. */
AMZI_VECTOR AMZI_INLINE size_t finish_count(const amzi_amazons *board, unsigned side,
                                            const amzi_u8x16 *mobility, amzi_u16x8 sums)
{
    size_t count = 0;
    for (size_t word = 0; word < 2; word++)
        for (uint64_t amazons = board->amazons[side].words[word]; amazons;) {
            unsigned from = amzi_square_of_bit[64 * word + amzi_take_bit(&amazons)];
            size_t span = span_numbers[amzi_file(from)][board->lines[amzi_rank(from)]];
            sums += amzi_dot_pairs(mobility[amzi_rank(from)], amzi_load_bytes(span_files[span]));
            AMZI_UNROLL
            for (unsigned axis = 0; axis < AMZI_AXES; axis++)
                count += shots_back_at[amzi_place_of(from, axis)]
                                      [board->lines[amzi_line_of(from, axis)]];
        }
    return count + amzi_sum_lanes(sums);
}

/* The codes that a scan carries, to the rank that it is about to pass. */
typedef struct rank_scan {
    amzi_u8x16 code_of_occupant, file, left, right;
} rank_scan;

AMZI_VECTOR AMZI_INLINE rank_scan start_scan(unsigned side)
{
    amzi_u32x4 codes = {0x100U << 8 * side};
    rank_scan scan = {(amzi_u8x16)codes, {0}, {0}, {0}};
    return scan;
}

AMZI_VECTOR AMZI_INLINE void pass_rank(rank_scan *scan, amzi_u8x16 occupants)
{
    const amzi_u8x16 one_step = {0, 8, 8, 8};
    /* Rotations, which bring in a wall. */
    const amzi_u8x16 leftwards = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0};
    const amzi_u8x16 rightwards = {15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
    scan->code_of_occupant += one_step;
    amzi_u8x16 codes = amzi_look_up(scan->code_of_occupant, occupants);
    scan->file = amzi_max_bytes(scan->file, codes);
    scan->left = amzi_look_up(amzi_max_bytes(scan->left, codes), leftwards);
    scan->right = amzi_look_up(amzi_max_bytes(scan->right, codes), rightwards);
}

AMZI_VECTOR AMZI_INLINE size_t count_by_scans(const amzi_amazons *board, unsigned side)
{
    amzi_u8x16 from_below[AMZI_MAX_SIDE], mobility[AMZI_MAX_SIDE];
    rank_scan up = start_scan(side), down = up;
    AMZI_UNROLL
    for (size_t rank = 0; rank < AMZI_MAX_SIDE; rank++) {
        from_below[rank] = up.file + up.left + up.right;
        pass_rank(&up, amzi_load_bytes(board->occupants + AMZI_RANK_STRIDE * rank));
    }

    amzi_u16x8 sums = {0};
    AMZI_UNROLL
    for (size_t step = 0; step < AMZI_MAX_SIDE; step++) {
        size_t rank = AMZI_MAX_SIDE - 1 - step;
        amzi_u8x16 codes = from_below[rank] + down.file + down.left + down.right;
        amzi_u8x16 most = amzi_load_bytes(rank_mobility[board->lines[rank]]);
        mobility[rank] = most - amzi_min_bytes(codes >> 3, most);
        sums += amzi_dot_pairs(mobility[rank], codes & 7);
        pass_rank(&down, amzi_load_bytes(board->occupants + AMZI_RANK_STRIDE * rank));
    }
    return finish_count(board, side, mobility, sums);
}

AMZI_VECTOR static size_t count_amazons_vector(const amzi_amazons *board, unsigned side)
{
    return count_by_scans(board, side);
}
#endif

/* Listing gains from the wider vectors. Counting does not, but its instructions get shorter. */
#if AMZI_X86
AMZI_AVX2 static size_t count_amazons_avx2(const amzi_amazons *board, unsigned side)
{
    return count_by_scans(board, side);
}

AMZI_AVX2 static size_t list_amazon_avx2(const amzi_amazons *board, unsigned from, amz_move *moves)
{
    return amzi_list_by_lines(board, from, moves, true);
}
#endif

amzi_amazons_kernels amzi_amazons_kernel;

void amzi_amazons_init(amzi_cpu cpu)
{
    amzi_grid_init();
    amzi_amazons_kernel = amzi_amazons_plain;
#if AMZI_VECTORS
    if (cpu >= AMZI_CPU_VECTOR) {
        fill_scan_tables();
        amzi_amazons_kernel.count = count_amazons_vector;
    }
#else
    (void)cpu;
#endif
#if AMZI_X86
    if (cpu >= AMZI_CPU_AVX2) {
        amzi_amazons_kernel.list = list_amazon_avx2;
        amzi_amazons_kernel.count = count_amazons_avx2;
    }
#endif
#if AMZI_X86_512
    if (cpu >= AMZI_CPU_AVX512)
        amzi_amazons_use_avx512(&amzi_amazons_kernel);
#endif
}
