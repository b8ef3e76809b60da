#include "render/shapes/shape.h"

#include "base/memory.h"
#include "render/look.h"

#include <stdlib.h>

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
    const int reach = rules->boundary == BOUNDARY_PERIODIC;
    Shifts shifts;
    shifts.count = 0;
    for (int across = -reach; across <= reach; across++)
        for (int up = -reach; up <= reach; up++)
            shifts.items[shifts.count++] = (Vec2){across * rules->size.x, up * rules->size.y};
    return shifts;
}

Color shapes_paper(const Rules *rules)
{
    return rules->deceleration > 0 && rules->boundary != BOUNDARY_OPEN ? PAPER_CLOTH : PAPER;
}

bool shapes_has_spoke(const World *world, uint32_t index)
{
    const Spin spin = world_spin(world, index);
    return spin.rate != 0 || spin.angle != 0;
}
