/* The forces in an engine's world. */
#include "physics/contact/contact.h"
#include "physics/engine.h"
#include "physics/model/slowing.h"

static void show(Force force, ForceVisit *visit, void *context)
{
    if (force.along != 0)
        visit(context, &force);
}

static void visit_applied(const World *world, ForceVisit *visit, void *context)
{
    const Apparatus *apparatus = &world->apparatus;
    const Vec2 gravity = rules_gravity(&world->rules);
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        const BallId id = world->tags[i].id;
        const Vec2 cloth = slowing_acceleration(ball, world->rules.deceleration);
        show(force_from_afar(FORCE_WEIGHT, id, ball->position, vec2_scale(gravity, ball->mass)),
             visit, context);
        if (world->rules.deceleration > 0)
            show(force_from_afar(FORCE_CLOTH, id, ball->position, vec2_scale(cloth, ball->mass)),
                 visit, context);
        if (world_has_drag(world))
            show(force_from_afar(FORCE_DRAG, id, ball->position,
                                 drag_force(world_drag(world, i), ball->velocity)),
                 visit, context);
        for (const Attractor *peg = apparatus->attractors;
             peg < apparatus->attractors + apparatus->attractor_count; peg++) {
            Force force =
                force_from_afar(FORCE_ATTRACTION, id, ball->position,
                                vec2_scale(attractor_field(peg, ball->position), ball->mass));
            force.b = (Thing){THING_PEG, peg->id};
            show(force, visit, context);
        }
    }
}

/* In `exact` only sleepers rest, except before it has had its first look. */
static bool may_have_contacts(const Engine *engine)
{
    const Solver kind = engine_solver(engine);
    return kind == SOLVER_CONTACT ||
           (kind == SOLVER_EXACT && engine->world.time == engine->started &&
            engine->world.sleepers.count == 0);
}

void engine_visit_forces(Engine *engine, ForceVisit *visit, void *context)
{
    const World *world = engine_world(engine);
    visit_applied(world, visit, context);
    for (uint32_t i = 0; i < world->sleepers.count; i++)
        visit(context, &world->sleepers.contacts[i].force);
    if (!may_have_contacts(engine))
        return;
    if (engine->solver == &contact_solver && contact_has_forces(engine->state)) {
        contact_visit_forces(engine->state, world, visit, context);
        return;
    }
    Engine copy = engine_copy(engine);
    if (copy.solver != &contact_solver)
        engine_switch_to(&copy, &contact_solver);
    contact_find_forces(copy.state, &copy.world);
    contact_visit_forces(copy.state, &copy.world, visit, context);
    engine_free(&copy);
}

/* The stepping solver knows how still a free piston is. */
static bool has_moving_side(const Engine *engine)
{
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        const BoxSide *own = &engine->world.apparatus.sides[side];
        if (own->described && !(engine->solver == &contact_solver && drive_is_free(&own->drive)) &&
            drive_has_travel(&own->drive, engine->world.time))
            return true;
    }
    return false;
}

bool engine_is_at_rest(Engine *engine)
{
    if (has_moving_side(engine))
        return false;
    if (engine->solver == &contact_solver && contact_is_still(engine->state))
        return true;
    if ((engine->world.rules.gravity > 0 || engine->world.apparatus.attractor_count > 0) &&
        engine_ball_count(engine) > 0)
        return false;
    const World *world = engine_world(engine);
    for (uint32_t i = 0; i < world->count; i++)
        if (vec2_square(world->balls[i].velocity) > 0 || world_spin(world, i).rate != 0)
            return false;
    return world_spring_energy(world) == 0 && world->mouse_joint.ball == NO_BALL;
}
