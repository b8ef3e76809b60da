#include "physics/contact/drag.h"

#include "physics/collide/law.h"

static void change_drag(BatchList *list, World *world, size_t index, unsigned lane, double impulse)
{
    world->balls[list->batches[index].a[lane]].velocity.x +=
        impulse - list->drag_impulses[index][lane];
    list->drag_impulses[index][lane] = impulse;
}

void drag_solve(BatchList *list, World *world)
{
    for (size_t i = list->sides[SIDE_FLOOR].first;
         world->rules.floor_friction > 0 && i < list->sides[SIDE_FLOOR].end; i++) {
        const Batch *batch = &list->batches[i];
        for (unsigned lane = 0; lane < batch_size(batch); lane++) {
            const double stopping =
                list->drag_impulses[i][lane] - world->balls[batch->a[lane]].velocity.x;
            change_drag(list, world, i, lane,
                        law_coulomb(stopping,
                                    material_against(world, batch->a[lane], SIDE_FLOOR).drag,
                                    batch->normal_impulse[lane]));
        }
    }
}

void drag_warm_start(BatchList *list, World *world, double scale)
{
    const bool dragging = world->rules.floor_friction > 0;
    for (size_t i = list->sides[SIDE_FLOOR].first; i < list->sides[SIDE_FLOOR].end; i++) {
        const Lanes before = list->drag_impulses[i];
        list->drag_impulses[i] = lanes_all(0);
        for (unsigned lane = 0; dragging && lane < batch_size(&list->batches[i]); lane++)
            change_drag(list, world, i, lane, before[lane] * scale);
    }
}
