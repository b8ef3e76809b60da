#include "physics/model/effort.h"

#include "physics/model/scales.h"

static const double CRUSHING_TRAVEL = 0.02; /* of the smallest radius */
static const double HEATING_TRAVEL = 0.01;  /* of the room in front of it */
static const double EASED = 0.25;           /* of the force that would stall it */
static const double EASED_OVERLAP = 0.015;

/* One hit may always add this much: (v + 2u)² is at most 2v² + 8u². */
static double work_allowed(const World *world, const Drive *drive)
{
    const double speed = drive_top_speed(drive);
    return fabs(ledger_energy(&world->ledger)) + 4 * world->apparatus.scale.mass * speed * speed;
}

static void plan_review(const World *world, BoxSide *side, double time)
{
    const double radius = world->apparatus.scale.radius;
    Effort *effort = &side->effort;
    effort->impulse = 0;
    effort->reviewed = time;
    effort->review = time + lesser(scales_falling_time(radius, world->rules.gravity),
                                   radius / drive_top_speed(&side->drive));
}

static void stall(World *world, Side side, double time, double travel)
{
    BoxSide *stalled = &world->apparatus.sides[side];
    drive_rebase(&stalled->drive, time);
    stalled->drive.waiting = true;
    world->ledger.stalled |= 1U << side;
    stalled->effort.travel = travel;
    plan_review(world, stalled, time);
}

static Vec2 room_at(const World *world, double time)
{
    Rules then = world->rules;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        then.insets[side] = apparatus_stroke(&world->apparatus, side, time).inset;
    const Bounds room = rules_room(&then);
    return vec2_sub(room.high, room.low);
}

/* The limit that holds: the `fresh` one, once the side is `travel` past its mark, or is passing it
 * in another stroke. */
static double limit_of(EffortMark *mark, const Stroke *stroke, double travel, double fresh)
{
    if (mark->limit == 0 || mark->until != stroke->until ||
        fabs(stroke->inset - mark->inset) > travel)
        *mark = (EffortMark){stroke->inset, fresh, stroke->until};
    return mark->limit;
}

double effort_as_on_box(const World *world, double impulse, double time)
{
    if (!world->apparatus.has_sides)
        return impulse;
    const Vec2 room = room_at(world, time);
    return impulse / (rules_side_length(&world->rules, room) /
                      rules_side_length(&world->rules, world->rules.size));
}

void effort_bear(World *world, Side side, double impulse, double time)
{
    world->ledger.wall_impulse += effort_as_on_box(world, impulse, time);
    if (!world->apparatus.has_sides)
        return;
    BoxSide *bearer = &world->apparatus.sides[side];
    Effort *effort = &bearer->effort;
    const Stroke stroke = apparatus_stroke(&world->apparatus, side, time);
    effort->impulse += impulse;
    if (stroke.speed <= 0 || drive_is_free(&bearer->drive)) {
        effort->crushing.limit = effort->heating.limit = effort->work = 0;
        return;
    }
    const Vec2 room = room_at(world, time);
    const double radius = world->apparatus.scale.radius;
    const double allowed = work_allowed(world, &bearer->drive);
    const double crushing = CRUSHING_TRAVEL * radius;
    const double heating =
        lesser(HEATING_TRAVEL * (side_is_upright(side) ? room.x : room.y), radius);
    const double lifting = world->apparatus.scale.mass * world->rules.gravity * heating;
    const double limit = limit_of(&effort->crushing, &stroke, crushing, effort->work + allowed);
    const double energy = ledger_energy(&world->ledger);
    effort->work += impulse * stroke.speed;
    if (effort->work > limit)
        stall(world, side, time, crushing);
    else if (energy > limit_of(&effort->heating, &stroke, heating, energy + allowed + lifting))
        stall(world, side, time, heating);
}

unsigned effort_waiting(const World *world)
{
    unsigned waiting = 0;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        waiting |= (unsigned)world->apparatus.sides[side].drive.waiting << side;
    return waiting;
}

double effort_next_review(const World *world)
{
    double next = HUGE_VAL;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        if (world->apparatus.sides[side].drive.waiting)
            next = lesser(next, world->apparatus.sides[side].effort.review);
    return next;
}

bool effort_review(World *world, double overlap)
{
    bool resumed = false;
    for (BoxSide *side = world->apparatus.sides; side < world->apparatus.sides + SIDE_NONE;
         side++) {
        Effort *effort = &side->effort;
        if (!side->drive.waiting || effort->review > world->time)
            continue;
        const double force = effort->impulse / (world->time - effort->reviewed);
        if (overlap > EASED_OVERLAP ||
            force * effort->travel > EASED * work_allowed(world, &side->drive)) {
            plan_review(world, side, world->time);
            continue;
        }
        drive_rebase(&side->drive, world->time);
        side->drive.waiting = false;
        *effort = (Effort){0};
        resumed = true;
    }
    return resumed;
}
