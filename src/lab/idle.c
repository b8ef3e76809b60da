#include "lab/idle.h"

#include "base/scalar.h"

static const double CLOCK_INTERVAL = 0.25; /* s, real */

/* In columns a second. Sleep is too strict a test: in a large pile, a few loose balls roll to and
 * fro under the others for good. */
static const double UNSEEN_SPEED = 0.02;

static bool looks_still(const Lab *lab, const World *world)
{
    const double limit = UNSEEN_SPEED / (lab->layout.camera.scale.x * lab_rate(lab));
    if (lab->hand.ball != NO_BALL || world->mouse_joint.ball != NO_BALL ||
        world_has_moving_sides(world))
        return false;
    for (uint32_t i = 0; i < world->count; i++)
        if (vec2_square(world->balls[i].velocity) > limit * limit ||
            fabs(world_spin(world, i).rate) * world->balls[i].radius > limit)
            return false;
    return true;
}

/* A ball that has just been let go is slow too, and trails go on shrinking after their balls stop.
 */
static double settling_time(const Lab *lab, const World *world)
{
    return greater(CLOCK_INTERVAL * lab_rate(lab),
                   world->count <= MOST_TRAILS ? trails_span(&world->rules) : 0);
}

/* The time of the next source or event, or of a change that a rewind has left in the future. */
static double next_change(const Player *player, const World *world)
{
    const History *history = &player->history;
    const size_t next = player->present.next_command;
    return lesser(apparatus_due(&world->apparatus),
                  next < history->command_count ? history->commands[next].when.time : HUGE_VAL);
}

void idle_review(Lab *lab)
{
    const World *world = player_world(lab->player);
    Rest *rest = &lab->rest;
    if (world->time >= rest->until || !looks_still(lab, world))
        rest->since = world->time;
    rest->until = next_change(lab->player, world);
    if (lab->player->task == TASK_NONE && world->time > rest->since + settling_time(lab, world))
        playback_idle(&lab->playback,
                      lesser((rest->until - lab->playback.goal) / lab_rate(lab), CLOCK_INTERVAL));
}

void idle_end(Lab *lab)
{
    lab->rest = (Rest){0};
    playback_wake(&lab->playback);
}
