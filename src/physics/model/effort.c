#include "physics/model/effort.h"

#include "physics/model/tempo.h"

static const double TRAVEL = 0.02; /* of the smallest radius */
static const double EASED = 0.25;  /* of the force that would stall it */
static const double EASED_OVERLAP = 0.015;
static const double REVIEW_TEMPOS = 15;

/* One hit may always add this much: (v + 2u)² is at most 2v² + 8u². */
static double work_allowed(const World *world, const Drive *drive)
{
    const Ledger *ledger = &world->ledger;
    const double speed = drive_top_speed(drive);
    return fabs(ledger->start + ledger->added - ledger->lost) +
           4 * world->apparatus.scale.mass * speed * speed;
}

static void plan_review(World *world, Effort *effort, double time)
{
    effort->impulse = 0;
    effort->reviewed = time;
    effort->review =
        time + REVIEW_TEMPOS * tempo_of(&world->rules, world->apparatus.scale.radius, 0);
}

void effort_stall(World *world, Side side, double time)
{
    BoxSide *stalled = &world->apparatus.sides[side];
    drive_rebase(&stalled->drive, time);
    stalled->drive.waiting = true;
    plan_review(world, &stalled->effort, time);
}

static double perimeter_share(World *world, double time)
{
    Rules then = world->rules;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        then.insets[side] = apparatus_stroke(&world->apparatus, side, time).inset;
    const Bounds room = rules_room(&then);
    return (room.high.x - room.low.x + room.high.y - room.low.y) / (then.size.x + then.size.y);
}

void effort_bear(World *world, Side side, double impulse, double time)
{
    world->ledger.wall_impulse +=
        world->apparatus.has_sides ? impulse / perimeter_share(world, time) : impulse;
    BoxSide *bearer = &world->apparatus.sides[side];
    Effort *effort = &bearer->effort;
    const Stroke stroke = apparatus_stroke(&world->apparatus, side, time);
    effort->impulse += impulse;
    if (stroke.speed <= 0) {
        effort->allowed = 0;
        return;
    }
    if (effort->allowed == 0 ||
        fabs(stroke.inset - effort->inset) > TRAVEL * world->apparatus.scale.radius)
        *effort = (Effort){.inset = stroke.inset, .allowed = work_allowed(world, &bearer->drive)};
    effort->work += impulse * stroke.speed;
    if (effort->work > effort->allowed)
        effort_stall(world, side, time);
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
        if (overlap > EASED_OVERLAP || force * TRAVEL * world->apparatus.scale.radius >
                                           EASED * work_allowed(world, &side->drive)) {
            plan_review(world, effort, world->time);
            continue;
        }
        drive_rebase(&side->drive, world->time);
        side->drive.waiting = false;
        *effort = (Effort){0};
        resumed = true;
    }
    return resumed;
}
