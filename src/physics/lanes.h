/* Arithmetic on four doubles at once. With or without AVX2, every lane gets the same bits.
 *
 * The files that compute with it are compiled twice, and name what they export by LANES_VARIANT. */
#ifndef CAROM_PHYSICS_LANES_H
#define CAROM_PHYSICS_LANES_H

#include "base/scalar.h"
#include "base/vec2.h"

#ifdef AVX2_VARIANT
#define LANES_VARIANT(name) name##_avx2
#else
#define LANES_VARIANT(name) name##_plain
#endif

/* The fastest variant that this processor can run. */
#ifdef HAVE_AVX2
#define LANES_BEST(name)                                                                           \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? &name##_avx2               \
                                                                      : &name##_plain)
#else
#define LANES_BEST(name) (&name##_plain)
#endif

enum { LANES = 4 };
typedef double Lanes __attribute__((vector_size(LANES * sizeof(double))));

#ifdef __AVX2__
#include <immintrin.h>
#endif

/* All ones in the lanes where a comparison held. */
typedef __typeof__((Lanes){0} < (Lanes){0}) LaneMask;

typedef struct {
    Lanes x, y;
} LaneVec2;

/* Four vectors that are the rows of a matrix, or its columns. */
typedef struct {
    Lanes of[LANES];
} LaneMatrix;

static inline Lanes lanes_all(double value)
{
    return (Lanes){value, value, value, value};
}

static inline Lanes lanes_load(const double *four)
{
    Lanes lanes;
    __builtin_memcpy(&lanes, four, sizeof lanes);
    return lanes;
}

static inline Lanes lanes_dot(LaneVec2 a, LaneVec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline Lanes lanes_cross(LaneVec2 a, LaneVec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* Zero outside the mask. */
static inline Lanes lanes_where(LaneMask mask, Lanes value)
{
    return (Lanes)(mask & (LaneMask)value);
}

/* With zeros in the others. */
static inline Lanes lanes_first_two(Lanes value)
{
    return lanes_where((Lanes){1, 1, 0, 0} > 0, value);
}

/* The first two of each. */
static inline Lanes lanes_join(Lanes a, Lanes b)
{
    return (Lanes){a[0], a[1], b[0], b[1]};
}

static inline Lanes lanes_magnitude(Lanes value)
{
    return (Lanes)((LaneMask)value & ~(LaneMask)lanes_all(-0.0));
}

#ifdef __AVX2__

static inline Lanes lanes_choose(LaneMask mask, Lanes yes, Lanes no)
{
    return _mm256_blendv_pd(no, yes, (Lanes)mask);
}

static inline Lanes lanes_greater(Lanes a, Lanes b)
{
    return _mm256_max_pd(a, b);
}

static inline Lanes lanes_lesser(Lanes a, Lanes b)
{
    return _mm256_min_pd(a, b);
}

/* The least of the four, in every lane. */
static inline Lanes lanes_least(Lanes value)
{
    value = _mm256_min_pd(value, _mm256_permute2f128_pd(value, value, 1));
    return _mm256_min_pd(value, _mm256_permute_pd(value, 5));
}

static inline Lanes lanes_sqrt(Lanes value)
{
    return _mm256_sqrt_pd(value);
}

static inline unsigned lanes_bits(LaneMask mask)
{
    return (unsigned)_mm256_movemask_pd((Lanes)mask);
}

static inline LaneVec2 lanes_gather(const Vec2 *v0, const Vec2 *v1, const Vec2 *v2, const Vec2 *v3)
{
    const Lanes even = _mm256_loadu2_m128d(&v2->x, &v0->x);
    const Lanes odd = _mm256_loadu2_m128d(&v3->x, &v1->x);
    return (LaneVec2){_mm256_unpacklo_pd(even, odd), _mm256_unpackhi_pd(even, odd)};
}

static inline void lanes_take_pair(Vec2 *sum, __m128d term)
{
    _mm_storeu_pd(&sum->x, _mm_sub_pd(_mm_loadu_pd(&sum->x), term));
}

static inline void lanes_take_from(LaneVec2 terms, Vec2 *v0, Vec2 *v1, Vec2 *v2, Vec2 *v3)
{
    const Lanes even = _mm256_unpacklo_pd(terms.x, terms.y);
    const Lanes odd = _mm256_unpackhi_pd(terms.x, terms.y);
    lanes_take_pair(v0, _mm256_castpd256_pd128(even));
    lanes_take_pair(v1, _mm256_castpd256_pd128(odd));
    lanes_take_pair(v2, _mm256_extractf128_pd(even, 1));
    lanes_take_pair(v3, _mm256_extractf128_pd(odd, 1));
}

static inline LaneMatrix lanes_transpose(Lanes a, Lanes b, Lanes c, Lanes d)
{
    const Lanes even[] = {_mm256_unpacklo_pd(a, b), _mm256_unpacklo_pd(c, d)};
    const Lanes odd[] = {_mm256_unpackhi_pd(a, b), _mm256_unpackhi_pd(c, d)};
    return (LaneMatrix){{_mm256_permute2f128_pd(even[0], even[1], 0x20),
                         _mm256_permute2f128_pd(odd[0], odd[1], 0x20),
                         _mm256_permute2f128_pd(even[0], even[1], 0x31),
                         _mm256_permute2f128_pd(odd[0], odd[1], 0x31)}};
}

static inline LaneMatrix lanes_transpose_three(Lanes a, Lanes b, Lanes c)
{
    const Lanes outer[] = {_mm256_permute2f128_pd(a, c, 0x20), _mm256_permute2f128_pd(a, c, 0x31)};
    const Lanes inner[] = {_mm256_zextpd128_pd256(_mm256_castpd256_pd128(b)),
                           _mm256_zextpd128_pd256(_mm256_extractf128_pd(b, 1))};
    return (LaneMatrix){
        {_mm256_unpacklo_pd(outer[0], inner[0]), _mm256_unpackhi_pd(outer[0], inner[0]),
         _mm256_unpacklo_pd(outer[1], inner[1]), _mm256_unpackhi_pd(outer[1], inner[1])}};
}

static inline Lanes lanes_swap_last_two(Lanes value)
{
    return _mm256_permute_pd(value, 6);
}

#else

static inline Lanes lanes_choose(LaneMask mask, Lanes yes, Lanes no)
{
    return (Lanes)((mask & (LaneMask)yes) | (~mask & (LaneMask)no));
}

static inline Lanes lanes_greater(Lanes a, Lanes b)
{
    return lanes_choose(a > b, a, b);
}

static inline Lanes lanes_lesser(Lanes a, Lanes b)
{
    return lanes_choose(a < b, a, b);
}

static inline Lanes lanes_least(Lanes value)
{
    return lanes_all(lesser(lesser(value[0], value[2]), lesser(value[1], value[3])));
}

static inline Lanes lanes_sqrt(Lanes value)
{
    return (Lanes){sqrt(value[0]), sqrt(value[1]), sqrt(value[2]), sqrt(value[3])};
}

static inline unsigned lanes_bits(LaneMask mask)
{
    return (unsigned)((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
}

static inline LaneVec2 lanes_gather(const Vec2 *v0, const Vec2 *v1, const Vec2 *v2, const Vec2 *v3)
{
    return (LaneVec2){{v0->x, v1->x, v2->x, v3->x}, {v0->y, v1->y, v2->y, v3->y}};
}

static inline void lanes_take_from(LaneVec2 terms, Vec2 *v0, Vec2 *v1, Vec2 *v2, Vec2 *v3)
{
    *v0 = vec2_sub(*v0, (Vec2){terms.x[0], terms.y[0]});
    *v1 = vec2_sub(*v1, (Vec2){terms.x[1], terms.y[1]});
    *v2 = vec2_sub(*v2, (Vec2){terms.x[2], terms.y[2]});
    *v3 = vec2_sub(*v3, (Vec2){terms.x[3], terms.y[3]});
}

static inline LaneMatrix lanes_transpose(Lanes a, Lanes b, Lanes c, Lanes d)
{
    return (LaneMatrix){{{a[0], b[0], c[0], d[0]},
                         {a[1], b[1], c[1], d[1]},
                         {a[2], b[2], c[2], d[2]},
                         {a[3], b[3], c[3], d[3]}}};
}

static inline LaneMatrix lanes_transpose_three(Lanes a, Lanes b, Lanes c)
{
    return lanes_transpose(a, b, c, lanes_all(0));
}

static inline Lanes lanes_swap_last_two(Lanes value)
{
    return (Lanes){value[0], value[1], value[3], value[2]};
}

#endif

/* The shortest of the offsets that differ from this by a period. */
static inline Lanes lanes_nearest_copy(Lanes offset, double period)
{
    return offset - lanes_where(offset > period / 2, lanes_all(period)) +
           lanes_where(offset < -period / 2, lanes_all(period));
}

/* The same each way. A period may be infinite. */
static inline LaneVec2 lanes_nearest_copies(LaneVec2 offset, Vec2 period)
{
    if (__builtin_expect(period.x == HUGE_VAL, true))
        return offset;
    return (LaneVec2){lanes_nearest_copy(offset.x, period.x),
                      lanes_nearest_copy(offset.y, period.y)};
}

/* A least value, and the first lane that holds it. Even NaN gives a lane that exists. */
typedef struct {
    double value;
    uint32_t lane;
} Least;

static inline Least lanes_least_of_four(Lanes values)
{
    const Lanes least = lanes_least(values);
    return (Least){least[0],
                   (uint32_t)__builtin_ctz(lanes_bits(values == least) | 1U << (LANES - 1))};
}

static inline Least lanes_least_of_eight(Lanes low, Lanes high)
{
    const Lanes least = lanes_least(lanes_lesser(low, high));
    const unsigned holders = lanes_bits(low == least) | lanes_bits(high == least) << LANES;
    return (Least){least[0], (uint32_t)__builtin_ctz(holders | 1U << (2 * LANES - 1))};
}

#endif
