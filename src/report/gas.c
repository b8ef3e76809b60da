#include "report/gas.h"

#include "measure/gauge.h"
#include "render/motion.h"

static bool works_on_balls(const BoxSide *side)
{
    return side->described && (side->temperature != UNSET || side->drive.to != UNSET ||
                               side->drive.amplitude > 0 || drive_is_free(&side->drive));
}

bool gas_is_shown(const World *world)
{
    const Rules *rules = &world->rules;
    if (!world->apparatus.used || rules->boundary == BOUNDARY_OPEN ||
        world->count < FEWEST_IN_CROWD)
        return false;
    bool driven = false;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        driven |= works_on_balls(&world->apparatus.sides[side]);
    return driven || (rules->gravity == 0 && rules->restitution == 1 && !rules->stick &&
                      !world_has_links(world) && !world_has_drag(world) &&
                      world->apparatus.attractor_count == 0);
}

GasState gas_state(const World *world, double pressure, bool centre_frame)
{
    const Totals totals = totals_of(world);
    return (GasState){totals_temperature(world, &totals), pressure, rules_area(&world->rules),
                      motion_frame(world, &totals, centre_frame).energy};
}
