/* SPDX-License-Identifier: MIT */
/*
 * The AVX-512 kernels. Listing finds all of a square's arrows at once. A table holds the square's
 * eight rays end to end in one vector, each closed by a stop that is never empty. One byte permute
 * fetches their emptiness, and one addition carries along every ray up to its first piece:
 *
 *     ray         c4 b4 a4 stop  e4 f4 g4 h4 i4 j4 stop ...
 *     empty        1  0  1  0     1  1  1  0  1  1  0
 *     + starts     0  1  1  0     0  0  0  1  1  1  0        (carries run to the right)
 *     reached      1  0  0  0     1  1  1  0  0  0  0        empty & ~sum
 */
#include "amazons/generate.h"
#include "amazons/moves.h"

#if AMZI_X86_512
#include <immintrin.h>

typedef struct ray_table {
    uint8_t squares[64];
    uint8_t bytes[64], bits[64]; /* where in the ranks' lines each square is; no bit for a stop */
} ray_table;

AMZI_ALIGNED(64) static ray_table ray_tables[AMZI_SQUARE_RANGE];
static uint64_t ray_starts[AMZI_SQUARE_RANGE];

/* Three permutations, which each spread 16 bytes over 16 moves. */
AMZI_ALIGNED(64) static uint8_t byte_spreads[3][64];

AMZI_AVX512 AMZI_INLINE uint64_t reached_entries(__m512i ranks, size_t square)
{
    const ray_table *rays = &ray_tables[square];
    /* The form without a mask draws a false warning from G++ 12. */
    __m512i bytes =
        _mm512_maskz_permutexvar_epi8(~(uint64_t)0, _mm512_loadu_si512(rays->bytes), ranks);
    uint64_t empty = _mm512_test_epi8_mask(bytes, _mm512_loadu_si512(rays->bits));
    return empty & ~(empty + ray_starts[square]);
}

AMZI_AVX512 AMZI_INLINE __m512i packed_squares(uint64_t entries, size_t square)
{
    return _mm512_maskz_compress_epi8(entries, _mm512_loadu_si512(ray_tables[square].squares));
}

AMZI_AVX512 AMZI_INLINE void write_sixteen(amz_move *moves, __m512i slide, __m512i arrows,
                                           size_t part)
{
    const uint64_t arrow_bytes = 0x4444444444444444;
    __m512i spread = _mm512_loadu_si512(byte_spreads[part]);
    _mm512_storeu_si512(moves + 16 * part,
                        _mm512_mask_permutexvar_epi8(slide, arrow_bytes, spread, arrows));
}

AMZI_AVX512 static size_t list_amazon_avx512(const amzi_amazons *board, unsigned from,
                                             amz_move *moves)
{
    __m512i origin = _mm512_maskz_set1_epi16(1U << amzi_rank(from), (short)(1 << amzi_file(from)));
    __m512i ranks = _mm512_or_si512(_mm512_loadu_si512(board->lines), origin);
    amz_move *end = moves;
    for (uint64_t slides = reached_entries(ranks, from); slides;) {
        unsigned to = ray_tables[from].squares[amzi_take_bit(&slides)];
        uint64_t shots = reached_entries(ranks, to);
        __m512i arrows = packed_squares(shots, to);
        __m512i slide = _mm512_set1_epi32((int)amzi_move(from, to, 0));
        size_t count = (size_t)__builtin_popcountll(shots);
        write_sixteen(end, slide, arrows, 0);
        write_sixteen(end, slide, arrows, 1);
        if (AMZI_RARELY(count > 32))
            write_sixteen(end, slide, arrows, 2);
        end += count;
    }
    return (size_t)(end - moves);
}

/* A playout draws the same moves as random.c. It makes sixteen tries at once, a lane each, and so
 * seldom mispredicts where they end. */

enum {
    TRIES = 16
};

typedef uint32_t try_lanes __attribute__((vector_size(64)));
typedef uint64_t try_words __attribute__((vector_size(64)));

/* What a square adds to all the lines. */
AMZI_ALIGNED(64) static uint16_t lines_of_square[AMZI_SQUARE_RANGE][AMZI_LINES];

/* The word of a try is the first one's times a factor, plus a term. These hold the even tries, and
 * then the odd. */
static try_words try_factors[2], try_terms[2];

AMZI_AVX512 AMZI_INLINE try_words scale_tries(try_words words, uint32_t bound)
{
    return (try_words)_mm512_maskz_mul_epu32(0xFF, (__m512i)words, _mm512_set1_epi64(bound));
}

AMZI_AVX512 AMZI_INLINE try_lanes upper_halves(try_words even, try_words odd)
{
    return (try_lanes)_mm512_mask_blend_epi32(0xAAAA, (__m512i)(even >> 32), (__m512i)odd);
}

AMZI_AVX512 AMZI_INLINE try_lanes lower_halves(try_words even, try_words odd)
{
    return upper_halves(even << 32, odd << 32);
}

AMZI_AVX512 AMZI_INLINE try_lanes pick_by_axis(try_lanes axis, uint32_t rank, uint32_t file,
                                               uint32_t diagonal, uint32_t antidiagonal)
{
    try_lanes values = {rank, file, diagonal, antidiagonal};
    return (try_lanes)_mm512_maskz_permutexvar_epi32(0xFFFF, (__m512i)axis, (__m512i)values);
}

/* The file times the weights' low byte, plus the rank times their next. The bytes have signs. */
AMZI_AVX512 AMZI_INLINE try_lanes weigh_squares(try_lanes squares, try_lanes weights)
{
    return (try_lanes)_mm512_maddubs_epi16((__m512i)((squares | squares << 4) & 0x0F0F),
                                           (__m512i)weights);
}

/* `a` in the lanes where `low` is below `high`, and `b` in the others. */
AMZI_AVX512 AMZI_INLINE try_lanes if_below(try_lanes low, try_lanes high, try_lanes a, try_lanes b)
{
    return (try_lanes)_mm512_mask_blend_epi32(_mm512_cmpge_epu32_mask((__m512i)low, (__m512i)high),
                                              (__m512i)a, (__m512i)b);
}

AMZI_AVX512 AMZI_INLINE try_lanes in_all_tries(uint32_t value)
{
    return (try_lanes)_mm512_set1_epi32((int)value);
}

/* The slides of each amazon, packed into a vector. */
typedef struct packed_slides {
    __m512i to[AMZ_MAX_SQUARES];
    uint32_t from[AMZ_MAX_SQUARES], before[AMZ_MAX_SQUARES];
    uint32_t amazons, count;
} packed_slides;

AMZI_AVX512 AMZI_INLINE try_lanes pick_squares(__m512i squares, try_lanes indices)
{
    return (try_lanes)_mm512_maskz_permutexvar_epi8(0x1111111111111111, (__m512i)indices, squares);
}

AMZI_AVX512 AMZI_INLINE void pack_slides(__m512i ranks, amzi_squares amazons, unsigned number,
                                         packed_slides *slides)
{
    uint32_t count = 0;
    for (size_t i = 0; i < number; i++) {
        unsigned from = slides->from[i] = amzi_take_square(&amazons);
        uint64_t reached = reached_entries(ranks, from);
        slides->to[i] = packed_squares(reached, from);
        slides->before[i] = count;
        count += amzi_count_bits(reached);
    }
    slides->amazons = number;
    slides->count = count;
}

AMZI_AVX512 AMZI_INLINE void slides_at(const packed_slides *slides, try_lanes indices,
                                       try_lanes *from, try_lanes *to)
{
    *from = in_all_tries(slides->from[0]);
    *to = pick_squares(slides->to[0], indices);
    for (size_t i = 1; i < slides->amazons; i++) {
        try_lanes before = in_all_tries(slides->before[i]);
        *from = if_below(indices, before, *from, in_all_tries(slides->from[i]));
        *to = if_below(indices, before, *to, pick_squares(slides->to[i], indices - before));
    }
}

/* Finds each try's arrow. Returns the tries whose arrow has a clear path. */
AMZI_AVX512 AMZI_INLINE __mmask16 aim_arrows(const __m512i lines[2], try_lanes from, try_lanes to,
                                             try_lanes axis, try_lanes target, try_lanes *arrow)
{
    /* amzi_line_of(), amzi_place_of() and amzi_line_without(). */
    try_lanes line_weights = pick_by_axis(axis, 0x100, 0x001, 0x1FF, 0x101);
    try_lanes place_weights = pick_by_axis(axis, 0x001, 0x100, 0x001, 0x001);
    try_lanes first_line = pick_by_axis(
        axis, 0, AMZI_FIRST_FILE, AMZI_FIRST_DIAGONAL + AMZI_MAX_SPAN, AMZI_FIRST_ANTIDIAGONAL);
    try_lanes line = weigh_squares(to, line_weights), place = weigh_squares(to, place_weights);
    try_lanes empty =
        (try_lanes)_mm512_permutex2var_epi16(lines[0], (__m512i)(first_line + line), lines[1]);
    empty |= (try_lanes)(weigh_squares(from, line_weights) == line) &
             (1 << weigh_squares(from, place_weights));

    /* amzi_paths and amzi_reach_offsets. */
    try_lanes own = 1 << place;
    try_lanes path = if_below(target, place, own - (own >> (target + 1)), (4 << target) - 2 * own);
    try_lanes steps = if_below(target, place, ~target, target + 1 - place);
    try_lanes stride = pick_by_axis(axis, 1, 16, 17, 256 - 15);
    *arrow = (to + (try_lanes)_mm512_mullo_epi16((__m512i)steps, (__m512i)stride)) & 255;
    return _mm512_cmpeq_epi32_mask((__m512i)(path & ~empty), _mm512_setzero_si512());
}

/* draw_by_rejection() of random.c. */
AMZI_AVX512 AMZI_INLINE amz_move reject_in_lanes(const __m512i lines[2],
                                                 const packed_slides *slides, uint64_t word)
{
    uint32_t bound = AMZI_MAX_SPAN * slides->count;
    try_lanes least_unbiased = in_all_tries((0U - bound) % bound);
    for (;;) {
        try_words even = word * try_factors[0] + try_terms[0],
                  odd = word * try_factors[1] + try_terms[1];
        word = amzi_next_try(odd[TRIES / 2 - 1]);
        try_lanes axis = lower_halves(even, odd) >> 30, from, to, arrow;
        even = scale_tries(even >> 32, AMZI_MAX_SPAN);
        odd = scale_tries(odd >> 32, AMZI_MAX_SPAN);
        try_lanes target = upper_halves(even, odd);
        even = scale_tries(even, slides->count);
        odd = scale_tries(odd, slides->count);
        slides_at(slides, upper_halves(even, odd), &from, &to);
        __mmask16 accepted =
            aim_arrows(lines, from, to, axis, target, &arrow) &
            _mm512_cmpge_epu32_mask((__m512i)lower_halves(even, odd), (__m512i)least_unbiased);
        if (!AMZI_RARELY(!accepted))
            return ((try_lanes)_mm512_maskz_compress_epi32(
                accepted, (__m512i)(from | to << 8 | arrow << 16)))[0];
    }
}

/* draw_by_counting() of random.c. A lane past the last slide holds a1, and counts for nothing. */
AMZI_AVX512 AMZI_INLINE amz_move count_in_lanes(__m512i ranks, const packed_slides *slides,
                                                uint64_t word)
{
    try_lanes first_slides = {0, 1, 2, 3, 4, 5}, from, to;
    slides_at(slides, first_slides, &from, &to);
    uint64_t shots[AMZI_FEW_SLIDES];
    uint32_t moves_before[AMZI_FEW_SLIDES], moves = 0;
    AMZI_UNROLL
    for (size_t i = 0; i < AMZI_FEW_SLIDES; i++) {
        shots[i] = reached_entries(ranks | _mm512_loadu_si512(lines_of_square[from[i]]), to[i]);
        moves_before[i] = moves;
        moves += amzi_count_bits(shots[i]) & amzi_mask_if(i < slides->count);
    }
    uint32_t index = amzi_random_below(&word, moves);
    size_t chosen = 0;
    AMZI_UNROLL
    for (size_t i = 1; i < AMZI_FEW_SLIDES; i++)
        chosen += moves_before[i] <= index;
    try_lanes arrow = pick_squares(packed_squares(shots[chosen], to[chosen]),
                                   in_all_tries(index - moves_before[chosen]));
    return amzi_move(from[chosen], to[chosen], arrow[0]);
}

AMZI_AVX512 unsigned amzi_play_out_avx512(const amzi_amazons *start, uint64_t *seed)
{
    __m512i lines[2] = {_mm512_loadu_si512(start->lines), _mm512_loadu_si512(start->lines + 32)};
    amzi_squares amazons[2] = {start->amazons[0], start->amazons[1]};
    for (unsigned side = start->side;; side ^= 1) {
        packed_slides slides;
        pack_slides(lines[0], amazons[side], start->amazon_count[side], &slides);
        if (slides.count == 0)
            return side ^ 1;
        uint64_t word = amzi_random(seed);
        amz_move move = slides.count > AMZI_FEW_SLIDES ? reject_in_lanes(lines, &slides, word)
                                                       : count_in_lanes(lines[0], &slides, word);
        AMZI_UNROLL
        for (size_t half = 0; half < 2; half++)
            lines[half] ^= _mm512_loadu_si512(lines_of_square[amzi_from(move)] + 32 * half) ^
                           _mm512_loadu_si512(lines_of_square[amzi_to(move)] + 32 * half) ^
                           _mm512_loadu_si512(lines_of_square[amzi_extra(move)] + 32 * half);
        amzi_squares_flip(&amazons[side], amzi_from(move));
        amzi_squares_flip(&amazons[side], amzi_to(move));
    }
}

static void fill_try_tables(void)
{
    uint64_t from_zero = 0, from_one = 1;
    for (size_t i = 0; i < TRIES; i++) {
        try_factors[i % 2][i / 2] = from_one - from_zero;
        try_terms[i % 2][i / 2] = from_zero;
        from_zero = amzi_next_try(from_zero);
        from_one = amzi_next_try(from_one);
    }
}

static void fill_ray_table(unsigned origin)
{
    ray_table *rays = &ray_tables[origin];
    unsigned entry = 0;
    for (unsigned ray = 0; ray < 2 * AMZI_AXES; ray++, entry++) {
        int forwards = amzi_axis_step(ray / 2);
        unsigned step = (unsigned)(ray % 2 ? forwards : -forwards);
        ray_starts[origin] |= amzi_bit(entry);
        for (unsigned square = origin + step; amzi_is_square(square); square += step, entry++) {
            rays->squares[entry] = (uint8_t)square;
            rays->bytes[entry] = (uint8_t)(square / 8);
            rays->bits[entry] = (uint8_t)(1U << square % 8);
        }
    }
}

void amzi_amazons_use_avx512(amzi_amazons_kernels *kernels)
{
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
        if (!amzi_is_square(square))
            continue;
        fill_ray_table(square);
        amzi_lines_flip(lines_of_square[square], square);
    }
    fill_try_tables();
    for (unsigned byte = 0; byte < sizeof byte_spreads; byte++)
        byte_spreads[byte / 64][byte % 64] = (uint8_t)(byte / 4);
    kernels->list = list_amazon_avx512;
    kernels->plays_out_avx512 = true;
}
#endif
