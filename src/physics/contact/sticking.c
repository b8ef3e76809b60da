#include "physics/contact/sticking.h"

#include "physics/collide/separate.h"
#include "physics/collide/stick.h"

/* Whether both balls are still as they were when the contact was listed. */
static bool is_intact(const Substep *substep, Slot slot)
{
    const Batch *batch = &substep->list->batches[slot / LANES];
    const unsigned lane = slot % LANES;
    const World *world = substep->world;
    return batch_kind(substep->list, slot / LANES) == CONSTRAINT_PAIR &&
           !world_is_vacant(world, batch->a[lane]) && !world_is_vacant(world, batch->b[lane]) &&
           world->balls[batch->a[lane]].radius + world->balls[batch->b[lane]].radius ==
               batch->reach[lane];
}

void sticking_join(const Substep *substep, const Slot *suspects, size_t count, Run *run)
{
    World *world = substep->world;
    for (size_t i = 0; i < count; i++) {
        DueImpact due;
        if (!is_intact(substep, suspects[i]) || !detect_impact(substep, suspects[i], &due))
            continue;
        due.collision.time = world->time - due.ago;
        stick_together(world, &due.collision, run);
    }
    for (Slot slot = 0; slot < substep->list->distant_pairs.end * LANES; slot++) {
        const Batch *batch = &substep->list->batches[slot / LANES];
        const uint32_t a = batch->a[slot % LANES];
        const uint32_t b = batch->b[slot % LANES];
        if (batch->gap[slot % LANES] >= 0 || !is_intact(substep, slot) ||
            separate_depth(&world->rules, &world->balls[a], &world->balls[b]) == 0)
            continue;
        const Collision collision = stick_collision(world, a, b);
        stick_together(world, &collision, run);
    }
}
