#include "lab/action/controls.h"

#include "base/scalar.h"
#include "lab/change.h"
#include "scene/record.h"

static const double COEFFICIENT_STEP = 0.05;
static const double GRAVITY_MULTIPLES[] = {0, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16}; /* of the usual */

void controls_pause(Lab *lab, int which)
{
    (void)which;
    lab->playback.paused = !lab->playback.paused;
}

void controls_step(Lab *lab, int which)
{
    const double step = player_step(lab->player);
    const double time = player_time(lab->player) + (which == 0 ? step : -step);
    lab->playback.paused = true;
    if (which == 1 && player_time(lab->player) == 0)
        lab_notify(lab, NOTICE_NEWS, "this is the start");
    else if (time == player_time(lab->player))
        lab_notify(lab, NOTICE_PROBLEM, "a step is too short to count by now; raise the timescale");
    else
        player_seek(lab->player, (Moment){time > STEP_SLACK * step ? time : 0, ANY_TICK});
}

void controls_find_collision(Lab *lab, int which)
{
    lab->playback.paused = true;
    player_search(lab->player, which == 0 ? FORWARDS : BACKWARDS, lab_selected_id(lab));
}

void controls_speed(Lab *lab, int which)
{
    const double doublings = log2(lab->playback.speed);
    const double next = which % 2 == 0 ? ceil(doublings) - 1 : floor(doublings) + 1;
    lab->playback.speed = clamp(exp2(next), 1 / FASTEST_PLAYBACK, FASTEST_PLAYBACK);
    playback_rejoin(&lab->playback);
}

static void set_rule(Lab *lab, KeyId key, double old, double value)
{
    Command command = {.kind = COMMAND_RULES, .rules = *player_rules(lab->player)};
    const Setting setting = setting_of(schema_key(SECTION_WORLD, key), value);
    record_set(&command.rules, &setting);
    command.origin = (Override){SECTION_WORLD, EVERY_ID, setting};
    if (value != old)
        lab_command(lab, &command);
}

/* Rounded, so that steps down and up again come back to the same number. */
static double stepped(double coefficient, int which, double most)
{
    const double step = which == 0 ? -COEFFICIENT_STEP : COEFFICIENT_STEP;
    return clamp(round((coefficient + step) * 1e9) / 1e9, 0, most);
}

void controls_restitution(Lab *lab, int which)
{
    const double old = player_rules(lab->player)->restitution;
    set_rule(lab, KEY_RESTITUTION, old, stepped(old, which, 1));
}

void controls_wall_restitution(Lab *lab, int which)
{
    const double old = rules_wall_restitution(player_rules(lab->player));
    if (rules_has_floor(player_rules(lab->player)) ||
        player_world(lab->player)->apparatus.grid.count > 0)
        set_rule(lab, KEY_WALL_RESTITUTION, old, stepped(old, which, 1));
    else
        lab_notify(lab, NOTICE_PROBLEM, "this world has no walls");
}

void controls_friction(Lab *lab, int which)
{
    const double old = player_rules(lab->player)->friction;
    set_rule(lab, KEY_FRICTION, old, stepped(old, which, LARGEST_MAGNITUDE));
}

void controls_sticking(Lab *lab, int which)
{
    (void)which;
    const bool old = player_rules(lab->player)->stick;
    set_rule(lab, KEY_STICK, old, !old);
}

void controls_gravity(Lab *lab, int which)
{
    const double old = player_rules(lab->player)->gravity;
    double gravity = old;
    for (size_t i = 0; i < COUNT_OF(GRAVITY_MULTIPLES); i++) {
        const double level = lesser(GRAVITY_MULTIPLES[i] * lab->usual_gravity, LARGEST_MAGNITUDE);
        if (which == 0 ? level < old : level > old && gravity == old)
            gravity = level;
    }
    set_rule(lab, KEY_GRAVITY, old, gravity);
}
