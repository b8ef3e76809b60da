#include "physics/contact/population.h"

#include "physics/collide/pocket.h"
#include "physics/collide/stick.h"
#include "physics/contact/books.h"
#include "physics/contact/impact/predict.h"
#include "physics/contact/impact/strike.h"
#include "physics/contact/joint/joints.h"
#include "physics/contact/lag.h"
#include "physics/contact/neighbors.h"
#include "physics/contact/particles.h"
#include "physics/contact/sleep/sleep.h"
#include "physics/model/scales.h"

void population_plan(ContactSolver *solver, World *world)
{
    particles_write_all(solver, world);
    solver->scales.radius = scales_typical_radius(world);
    solver->scales.balls = world->count;
    neighbors_plan(solver, world);
    solver->substep.end = solver->substep.now;
}

uint32_t population_add(ContactSolver *solver, World *world, uint32_t index)
{
    const uint32_t slot = particles_add(solver, world, index);
    if (grid_suits(&solver->grid, solver->particles[slot].radius) &&
        solver_ball_count(solver) <= 2 * solver->scales.balls)
        neighbors_list(solver, world, slot);
    else
        population_plan(solver, world);
    if (isinf(solver->substep.end))
        solver->substep.end = solver->substep.now;
    predict_for(solver, world, slot);
    return slot;
}

void population_remove(ContactSolver *solver, World *world, uint32_t slot)
{
    sleep_wake(solver, world, slot);
    FOR_EACH_EDGE (edge, solver, slot) {
        if (solver->neighbors[edge->neighbor].state != NEIGHBOR_RESTING)
            continue;
        strike_release(solver, world, edge->neighbor);
        if (edge->other >= FIRST_BALL_SLOT)
            predict_for(solver, world, edge->other);
    }
    if (slot == solver->hand.slot) {
        books_enter_hand(solver, world);
        solver->hand.slot = NO_INDEX;
    }
    neighbors_unlist(solver, slot);
    particles_remove(solver, slot);
    if (isinf(solver->substep.end))
        solver->substep.end = solver->substep.now;
}

/* Hands a ball to the world as it is now, and returns its index there. */
static uint32_t take_out(ContactSolver *solver, World *world, uint32_t slot)
{
    const uint32_t index = solver->infos[slot].index;
    particles_write(solver, world, slot);
    population_remove(solver, world, slot);
    return index;
}

/* The links change with their balls, so the substep ends here, and the next takes them in afresh.
 */
static void prepare_links(ContactSolver *solver, World *world, bool linked)
{
    joints_write(solver, world);
    if (!linked)
        return;
    solver->books.work -= solver->joints.dissipating ? 0 : joints_work_so_far(solver);
    for (uint32_t body = 1; body < solver->joints.body_count; body++) {
        const uint32_t slot = solver->joints.bodies[body].slot;
        sleep_wake(solver, world, slot);
        const BallRecord now = particles_now(solver, slot);
        particles_redirect(solver, slot, vec2_add(now.ball.velocity, lag_of(solver, world, slot)),
                           now.spin.rate);
    }
    joints_forget(solver);
    solver->due.count = 0;
    solver->substep.end = solver->substep.now;
    solver->relinking = true;
}

void population_pocket(ContactSolver *solver, World *world, uint32_t slot, uint32_t pocket)
{
    prepare_links(solver, world, solver->infos[slot].body != 0);
    const uint32_t index = take_out(solver, world, slot);
    pocket_take(world, pocket, index, &world->balls[index], world_spin(world, index));
}

void population_stick(ContactSolver *solver, World *world, uint32_t index, Run *run)
{
    const Neighbor pair = solver->neighbors[index];
    prepare_links(solver, world,
                  solver->infos[pair.a].body != 0 || solver->infos[pair.b].body != 0);
    world_place_sides(world, world->time);
    const uint32_t a = take_out(solver, world, pair.a);
    const Collision collision = stick_collision(world, a, take_out(solver, world, pair.b));
    const uint32_t slot = population_add(solver, world, stick_together(world, &collision, run));
    if (solver->infos[slot].id == world->mouse_joint.ball)
        solver->hand = (Hand){.slot = slot};
}
