#include "scene/place/crystal.h"

#include "scene/place/lattice.h"

static const double SOLID_PACKING = 0.72;
/* The pressure goes as one over the gap between neighbours. This is of the perfect crystal's. */
static const double LEAST_GAP = 0.85;
static const double MOST_RESHAPING = 2; /* of width over height, for the count to be kept */
enum { FEWEST_IN_CRYSTAL = 12 };

typedef struct {
    uint32_t count;
    Vec2 size; /* m */
} Crystal;

/* The hexagonal one of this spacing that is most like the world. It joins up round the edges
 * only with an even number of rows. */
static Crystal nearest_crystal(const World *world, double spacing)
{
    Crystal best = {0};
    double least_cost = HUGE_VAL;
    for (uint32_t rows = 2; rows <= world->count / 2; rows += 2) {
        const uint32_t columns = (world->count + rows / 2) / rows;
        const Crystal crystal = {rows * columns, {columns * spacing, rows * spacing * sqrt(3) / 2}};
        const double stretch =
            crystal.size.x / crystal.size.y * world->rules.size.y / world->rules.size.x;
        const double reshaping = greater(stretch, 1 / stretch);
        const double cost =
            reshaping > MOST_RESHAPING
                ? reshaping * world->count
                : fabs((double)crystal.count - world->count) + reshaping / MOST_RESHAPING;
        if (cost < least_cost) {
            least_cost = cost;
            best = crystal;
        }
    }
    return best;
}

Error crystal_advice(const World *world, const FillRegion *region)
{
    Error advice = {0};
    if (!region->wraps_x || !region->wraps_y || world->count < FEWEST_IN_CRYSTAL ||
        world->apparatus.grid.count > 0)
        return advice;
    const double radius = world->balls[0].radius;
    for (uint32_t i = 1; i < world->count; i++)
        if (world->balls[i].radius != radius)
            return advice;
    const double area_each = region_area(region) / world->count;
    const double spacing = sqrt(2 * area_each / sqrt(3));
    const double gap = spacing - 2 * radius;
    if (PI * radius * radius / area_each <= SOLID_PACKING || gap <= 0 ||
        lattice_fit(region->bounds, true, true, world->count).spacing - 2 * radius >=
            LEAST_GAP * gap)
        return advice;
    const Crystal crystal = nearest_crystal(world, spacing);
    error_set(&advice, "at this packing a crystal fits count = %u, width = %.9g, height = %.9g",
              (unsigned)crystal.count, crystal.size.x, crystal.size.y);
    return advice;
}
