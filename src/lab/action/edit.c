#include "lab/action/edit.h"

#include "base/scalar.h"
#include "lab/action/restart.h"
#include "lab/action/view.h"
#include "lab/change.h"
#include "lab/editor/things.h"
#include "physics/collide/separate.h"
#include "scene/names.h"
#include "timeline/assign.h"

#include <string.h>

enum { PLACES_TRIED = 400 };
static const double PUSH_SHARE = 0.1; /* of the box's shorter side, each second of playing */
static const double GOLDEN_ANGLE = 2.399963229728653;

static double shorter_side(const World *world)
{
    return lesser(world->rules.size.x, world->rules.size.y);
}

bool edit_warn_if_unselected(Lab *lab)
{
    const bool none = lab_selection(lab).kind == THING_NONE;
    if (none)
        lab_notify(lab, NOTICE_PROBLEM, "select %s first, with Tab or a click",
                   lab->drawing.on ? "something" : "a ball");
    return none;
}

void edit_push(Lab *lab, int which)
{
    const Vec2 direction = arrow_direction(PRESS_UP + which);
    if (lab_selected(lab) == NO_INDEX && lab->view.zoom > 1) {
        view_pan(lab, direction);
    } else if (!edit_warn_if_unselected(lab)) {
        const World *world = player_world(lab->player);
        Command put = command_for_ball(world, lab_selected(lab));
        put.record.ball.velocity = vec2_add_scaled(
            put.record.ball.velocity, direction,
            round_figure(PUSH_SHARE * shorter_side(world) / world->rules.timescale));
        put.unsaved = lab->playback.paused;
        lab_command(lab, &put);
    }
}

/* Spirals out from the middle of the view. If no place is clear, the others must make room. */
static Vec2 find_room(const Lab *lab, const World *world, Ball ball)
{
    const Vec2 middle =
        lab_has_been_drawn(lab) ? camera_centre(&lab->layout.camera) : ball.position;
    const double pitch = greater(ball.radius, shorter_side(world) / 2 / sqrt(PLACES_TRIED));
    const double radius = ball.radius;
    ball.radius *= 1.1;
    for (int i = 0; i < PLACES_TRIED; i++) {
        ball.position =
            rules_wrap(&world->rules,
                       vec2_add_scaled(middle, (Vec2){cos(i * GOLDEN_ANGLE), sin(i * GOLDEN_ANGLE)},
                                       pitch * sqrt(i)));
        if (separate_is_clear(world, &ball, NO_INDEX))
            return ball.position;
    }
    return rules_confine(&world->rules, middle, radius);
}

/* The new ball is like the selected one, or else the last. */
static void add_ball(Lab *lab)
{
    const World *world = player_world(lab->player);
    Command put = {.kind = COMMAND_PUT, .record = things_new_ball(world, lab_selected(lab))};
    put.record.ball.position = find_room(lab, world, put.record.ball);
    if (lab_edit(lab, put))
        lab_select(lab, command_subject(&put));
}

void edit_delete(Lab *lab)
{
    const Thing thing = lab_selection(lab);
    const Command removal = thing.kind == THING_BALL
                                ? (Command){.kind = COMMAND_REMOVE, .removed = thing.id}
                                : (Command){.kind = COMMAND_REMOVE_PART, .removed_part = thing};
    if (edit_warn_if_unselected(lab) || !lab_edit(lab, removal))
        return;
    lab_notify(lab, NOTICE_NEWS, "deleted %s %u; y undoes",
               schema[section_of_thing(thing.kind)].name, (unsigned)thing.id);
    lab_select(lab, NO_THING);
}

void edit_add_or_delete(Lab *lab, int which)
{
    if (which == 0)
        add_ball(lab);
    else
        edit_delete(lab);
}

static bool change_shown(Lab *lab, const Setting *setting)
{
    WatchRequest request = lab->watching;
    request.show = setting->value.text;
    Error error;
    if (*request.show && !watch_check_shown(request.show, player_world(lab->player), &error))
        return lab_refuse(lab, &error);
    /* A scene for the mirror solver cannot have the key. */
    if (player_rules(lab->player)->solver != SOLVER_MIRROR) {
        settings_override(&lab->scene.world, setting);
        lab->unsaved.world = true;
    }
    lab_watch(lab, request);
    return true;
}

static bool change_setting(Lab *lab, const Override *override)
{
    if (override->setting.key->id == KEY_SHOW)
        return change_shown(lab, &override->setting);
    if (override->kind == SECTION_FILL || override->setting.key->id == KEY_SEED)
        return restart_rebuild(lab, override);
    if (!assign_is_live(override)) {
        settings_override(&lab->scene.world, &override->setting);
        lab->unsaved.world = true;
        return true;
    }
    Random random = {player_moment(lab->player).tick};
    Command command;
    Error error;
    if (!assign_command(override, player_world(lab->player), &random, &command, &error))
        return lab_refuse(lab, &error);
    if (override->kind != SECTION_BALL)
        command.origin = *override;
    return lab_edit(lab, command);
}

static bool accept_setting(Lab *lab)
{
    const char *text = lab->dialog.fields[0].text;
    Override override;
    Error error;
    if (!text[strspn(text, " ")])
        return true;
    if (!names_parse_override(text, lab_selected_id(lab), &lab->scene, player_world(lab->player),
                              &override, &error))
        return lab_refuse(lab, &error);
    return change_setting(lab, &override);
}

void edit_ask_setting(Lab *lab, int which)
{
    (void)which;
    Dialog *dialog = dialog_open(&lab->dialog, DIALOG_LINE, accept_setting);
    dialog_add_field(dialog, ":", "");
    dialog->example = "KEY=VALUE, such as gravity=1.6 or ball2.mass=3";
}
