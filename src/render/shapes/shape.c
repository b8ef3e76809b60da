#include "render/shapes/shape.h"

#include "base/memory.h"
#include "render/look.h"

#include <stdlib.h>

static const double BLOCK_REACH =
    1.2; /* in radii: an obstacle this near its centre tilts a block */

Shape *shapes_add(Shapes *shapes, Shape shape)
{
    shapes->items =
        memory_reserve(shapes->items, &shapes->capacity, shapes->count + 1, sizeof(Shape));
    shapes->items[shapes->count] = shape;
    return &shapes->items[shapes->count++];
}

void shapes_add_line(Shapes *shapes, Role role, Color color, Vec2 from, Vec2 to)
{
    shapes_add(shapes, (Shape){SHAPE_LINE, role, color, .line = {from, to, .strength = 1}});
}

void shapes_add_mark(Shapes *shapes, Role role, Color color, Vec2 centre, double radius)
{
    shapes_add(shapes, (Shape){SHAPE_MARK, role, color, .mark = {centre, radius}});
}

const Bounds *shapes_add_box(Shapes *shapes, Bounds view, Role role, Color color, Bounds box)
{
    if (!bounds_meet(box, view))
        return NULL;
    const Bounds seen = {bounds_nearest(view, box.low), bounds_nearest(view, box.high)};
    return &shapes_add(shapes, (Shape){SHAPE_BOX, role, color, .box = seen})->box;
}

void shapes_free(Shapes *shapes)
{
    free(shapes->items);
    *shapes = (Shapes){0};
}

const BallBatch *shapes_balls(const Shapes *shapes)
{
    const Shape *shape = shapes->items;
    while (shape->kind != SHAPE_BALLS)
        shape++;
    return &shape->balls;
}

Shifts shapes_image_shifts(const Rules *rules)
{
    const int reach = rules_wraps(rules);
    const int rise = rules_wraps_upwards(rules);
    Shifts shifts;
    shifts.count = 0;
    for (int across = -reach; across <= reach; across++)
        for (int up = -rise; up <= rise; up++)
            shifts.items[shifts.count++] = (Vec2){across * rules->size.x, up * rules->size.y};
    return shifts;
}

Color shapes_paper(const Rules *rules)
{
    return rules->deceleration > 0 && rules->boundary != BOUNDARY_OPEN ? PAPER_CLOTH : PAPER;
}

typedef struct {
    const Piece *pieces;
    Vec2 point;
    Touch touch;
} Nearest;

static void keep_nearest(void *context, const uint32_t *pieces, size_t count, Vec2 shift)
{
    Nearest *nearest = context;
    for (size_t i = 0; i < count; i++) {
        const Touch touch =
            piece_touch(&nearest->pieces[pieces[i]], vec2_sub(nearest->point, shift), 0);
        if (touch.gap < nearest->touch.gap)
            nearest->touch = touch;
    }
}

Touch shapes_nearest_piece(const World *world, Vec2 point, double reach)
{
    const PieceGrid *grid = &world->apparatus.grid;
    Nearest nearest = {grid->pieces, point, {.gap = HUGE_VAL}};
    if (grid->count > 0)
        piece_grid_search(grid, &world->rules, bounds_around(point, reach), keep_nearest, &nearest);
    return nearest.touch;
}

Vec2 shapes_block_axis(const World *world, uint32_t index)
{
    if (world_spin(world, index).inertia != BLOCK_INERTIA)
        return (Vec2){0, 0};
    const Ball *ball = &world->balls[index];
    const Touch touch = shapes_nearest_piece(world, ball->position, BLOCK_REACH * ball->radius);
    return touch.gap < BLOCK_REACH * ball->radius ? vec2_left(touch.normal) : (Vec2){1, 0};
}

bool shapes_has_spoke(const World *world, uint32_t index)
{
    const Spin spin = world_spin(world, index);
    return (spin.rate != 0 || spin.angle != 0) && spin.inertia != BLOCK_INERTIA;
}
