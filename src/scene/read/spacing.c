#include "scene/read/spacing.h"

#include "base/memory.h"
#include "base/scalar.h"

#include <math.h>
#include <stdlib.h>

static int compare_y(const void *left, const void *right)
{
    const Vec2 *a = left;
    const Vec2 *b = right;
    return (a->y > b->y) - (a->y < b->y);
}

static int compare_x(const void *left, const void *right)
{
    const Vec2 *a = left;
    const Vec2 *b = right;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : compare_y(left, right);
}

/* Among the points within `least` of the line x = `middle`. */
static double least_across(const Vec2 *points, size_t count, double middle, double least,
                           Vec2 *strip)
{
    size_t near = 0;
    for (size_t i = 0; i < count; i++)
        if (fabs(points[i].x - middle) < least)
            strip[near++] = points[i];
    qsort(strip, near, sizeof *strip, compare_y);
    for (size_t i = 0; i < near; i++)
        for (size_t j = i + 1; j < near && strip[j].y - strip[i].y < least; j++)
            least = lesser(least, vec2_length(vec2_sub(strip[j], strip[i])));
    return least;
}

/* Divide and conquer, from the bottom up: a grid would need the answer to size its cells. */
double spacing_least(Vec2 *points, size_t count, double most)
{
    qsort(points, count, sizeof *points, compare_x);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || compare_x(&points[kept - 1], &points[i]) != 0)
            points[kept++] = points[i];
    Vec2 *strip = memory_zeroed(kept + 1, sizeof *strip);
    double least = most;
    for (size_t half = 1; half < kept; half *= 2)
        for (size_t first = 0; first + half < kept; first += 2 * half)
            least = least_across(points + first, kept - first < 2 * half ? kept - first : 2 * half,
                                 points[first + half].x, least, strip);
    free(strip);
    return least;
}
