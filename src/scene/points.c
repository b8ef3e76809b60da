#include "scene/points.h"

#include "base/number.h"
#include "base/text.h"
#include "scene/keys.h"

#include <string.h>

/* A number or a fraction. Returns what follows it, or NULL. */
static const char *scan_coordinate(const char *text, double *value)
{
    const char *rest = number_scan(text_skip_space(text), value);
    double divisor = 1;
    if (rest && *rest == '/')
        rest = number_scan(rest + 1, &divisor);
    if (!rest || divisor == 0)
        return NULL;
    *value /= divisor;
    return rest;
}

static const char *scan_point(const char *text, Vec2 *point)
{
    const char *rest = scan_coordinate(text, &point->x);
    if (!rest || *(rest = text_skip_space(rest)) != ',')
        return NULL;
    rest = scan_coordinate(rest + 1, &point->y);
    return rest && (!*rest || text_skip_space(rest) > rest) ? rest : NULL;
}

bool points_parse(const char *text, TextPool **pool, Polyline *line, Error *error)
{
    Vec2 points[MOST_POINTS_A_WALL];
    uint32_t count = 0;
    for (; *(text = text_skip_space(text)); count++) {
        if (count == MOST_POINTS_A_WALL)
            return error_set(error, "a wall may have at most %d points; go on in another [wall]",
                             MOST_POINTS_A_WALL);
        const char *rest = scan_point(text, &points[count]);
        if (!rest)
            return error_set(error,
                             "point %u, at '%.30s', is not x,y; write points such as 0,6 7,2.5 "
                             "with blanks between them and no units",
                             (unsigned)count + 1, text);
        if (greater(fabs(points[count].x), fabs(points[count].y)) > LARGEST_MAGNITUDE)
            return error_set(error, "point %u is farther out than %g; choose other units",
                             (unsigned)count + 1, LARGEST_MAGNITUDE);
        text = rest;
    }
    const size_t size = count * sizeof *points;
    *line = (Polyline){memcpy(pool_reserve(pool, size), points, size), count};
    return true;
}

void points_write(FILE *out, Polyline line)
{
    for (uint32_t i = 0; i < line.count; i++)
        fprintf(out, "%s%s,%s", i > 0 ? "  " : "", number_exact(line.points[i].x).text,
                number_exact(line.points[i].y).text);
}
