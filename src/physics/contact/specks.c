#include "physics/contact/specks.h"

#include "physics/collide/fixtures.h"

static const double WARNING_SUBSTEPS = 2;

/* Between two things, it may be about to be crushed. */
static double speed_of_speck(const BatchList *list, const World *world, uint32_t index,
                             double warning)
{
    const Ball *speck = &world->balls[index];
    double fastest = 0;
    unsigned near = 0;
    for (Edge edge = list->first_edge[index]; edge != NO_INDEX; edge = list->next_edge[edge]) {
        const uint32_t other = edge_other(list, edge);
        const Ball *ball = batch_kind(list, edge_slot(edge) / LANES) == CONSTRAINT_PAIR
                               ? &world->balls[other]
                               : NULL;
        const double speed =
            vec2_length(ball ? vec2_sub(ball->velocity, speck->velocity) : speck->velocity);
        const double gap =
            ball ? vec2_length(rules_offset(&world->rules, speck->position, ball->position)) -
                       ball->radius - speck->radius
                 : fixture_touch(world, other, speck, NULL).gap;
        if (gap > speed * warning)
            continue;
        fastest = greater(fastest, speed);
        near++;
    }
    /* It must not leap a thin wall that is not yet in the list. */
    return greater(near > 1 ? SCHEDULE_MOST_CAUTION * fastest : fastest,
                   world->apparatus.used ? vec2_length(speck->velocity) : 0);
}

double specks_speed(const BatchList *list, const World *world, const Schedule *schedule)
{
    const double planned = schedule->planned_radius;
    const double warning = WARNING_SUBSTEPS * schedule_calm_substep(schedule);
    double speed = 0;
    for (uint32_t i = 0; planned > schedule->smallest_radius && i < world->count; i++)
        if (world->balls[i].radius < planned)
            speed = greater(speed, speed_of_speck(list, world, i, warning) * planned /
                                       world->balls[i].radius);
    return speed;
}
