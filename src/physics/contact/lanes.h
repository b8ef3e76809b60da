/* Arithmetic on four doubles at once. With or without AVX2, every lane gets the same bits. */
#ifndef CAROM_PHYSICS_CONTACT_LANES_H
#define CAROM_PHYSICS_CONTACT_LANES_H

#include "physics/contact/batch.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

/* All ones in the lanes where a comparison held. */
typedef __typeof__((Lanes){0} < (Lanes){0}) LaneMask;

typedef struct {
    Lanes x, y;
} LaneVec2;

static inline Lanes lanes_all(double value)
{
    return (Lanes){value, value, value, value};
}

/* Zero outside the mask. */
static inline Lanes lanes_where(LaneMask mask, Lanes value)
{
    return (Lanes)(mask & (LaneMask)value);
}

static inline Lanes lanes_choose(LaneMask mask, Lanes yes, Lanes no)
{
    return (Lanes)((mask & (LaneMask)yes) | (~mask & (LaneMask)no));
}

#ifdef __AVX2__

static inline Lanes lanes_greater(Lanes a, Lanes b)
{
    return _mm256_max_pd(a, b);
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

static inline void lanes_scatter(LaneVec2 value, Vec2 *v0, Vec2 *v1, Vec2 *v2, Vec2 *v3)
{
    _mm256_storeu2_m128d(&v2->x, &v0->x, _mm256_unpacklo_pd(value.x, value.y));
    _mm256_storeu2_m128d(&v3->x, &v1->x, _mm256_unpackhi_pd(value.x, value.y));
}

#else

static inline Lanes lanes_greater(Lanes a, Lanes b)
{
    return lanes_choose(a > b, a, b);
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

static inline void lanes_scatter(LaneVec2 value, Vec2 *v0, Vec2 *v1, Vec2 *v2, Vec2 *v3)
{
    *v0 = (Vec2){value.x[0], value.y[0]};
    *v1 = (Vec2){value.x[1], value.y[1]};
    *v2 = (Vec2){value.x[2], value.y[2]};
    *v3 = (Vec2){value.x[3], value.y[3]};
}

#endif

#endif
