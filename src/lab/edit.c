#include "lab/edit.h"

#include "base/scalar.h"
#include "base/text.h"
#include "lab/controls.h"
#include "lab/unsaved.h"
#include "lab/view.h"
#include "physics/collide/separate.h"
#include "scene/fields.h"
#include "scene/lookup.h"
#include "scene/record.h"
#include "timeline/assign.h"

#include <assert.h>
#include <string.h>

enum { PLACES_TRIED = 400, FORM_DIGITS = 6 };
static const double PUSH_SHARE = 0.1;        /* of the box's shorter side, each second of playing */
static const double NEW_RADIUS_SHARE = 0.08; /* of the same, in an empty world */
static const double GOLDEN_ANGLE = 2.399963229728653;

static double shorter_side(const World *world)
{
    return lesser(world->rules.size.x, world->rules.size.y);
}

/* A command that would put the ball back as it is. */
static Command command_to_put(Lab *lab, uint32_t index)
{
    return command_for_ball(player_world(lab->player), index);
}

static bool warn_if_unselected(Lab *lab)
{
    if (lab_selected(lab) == NO_INDEX)
        lab_notify(lab, NOTICE_PROBLEM, "select a ball first, with Tab or a click");
    return lab_selected(lab) == NO_INDEX;
}

void edit_push(Lab *lab, int which)
{
    static const Vec2 directions[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    if (lab_selected(lab) == NO_INDEX && lab->view.zoom > 1) {
        view_pan(lab, directions[which]);
    } else if (!warn_if_unselected(lab)) {
        const World *world = player_world(lab->player);
        Command put = command_to_put(lab, lab_selected(lab));
        put.record.ball.velocity = vec2_add_scaled(
            put.record.ball.velocity, directions[which],
            round_figure(PUSH_SHARE * shorter_side(world) / world->rules.timescale));
        put.unsaved = lab->playback.paused;
        lab_command(lab, &put);
    }
}

/* Spirals out from the middle of the view. If no place is clear, the others will have to make room.
 */
static Vec2 find_room(const Lab *lab, const World *world, Ball ball)
{
    const Vec2 middle =
        lab->layout.camera.scale.x > 0 ? camera_centre(&lab->layout.camera) : ball.position;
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
    Command put = {.kind = COMMAND_PUT, .record = fields_new_ball(world, world->last_id)};
    put.record.ball.radius = NEW_RADIUS_SHARE * shorter_side(world);
    if (world->count > 0) {
        const Ball *model =
            &world->balls[lab_selected(lab) == NO_INDEX ? world->count - 1 : lab_selected(lab)];
        put.record.ball.radius = model->radius;
        put.record.ball.mass = model->mass;
    }
    put.record.ball.position = find_room(lab, world, put.record.ball);
    if (lab_edit(lab, put))
        lab->view.selected = put.record.tag.id;
}

void edit_add_or_delete(Lab *lab, int which)
{
    if (which == 0) {
        add_ball(lab);
    } else if (!warn_if_unselected(lab) &&
               lab_edit(lab, (Command){.kind = COMMAND_REMOVE, .removed = lab->view.selected})) {
        lab_notify(lab, NOTICE_NEWS, "deleted ball %u", (unsigned)lab->view.selected);
        lab->view.selected = NO_BALL;
    }
}

static bool refuse(Lab *lab, const Error *error)
{
    lab_notify(lab, NOTICE_PROBLEM, "%s", error->message);
    return false;
}

static bool change_ball(Lab *lab, BallId id, const Settings *settings)
{
    const uint32_t index = world_find(player_world(lab->player), id);
    if (index == NO_INDEX) {
        lab_notify(lab, NOTICE_PROBLEM, "there is no ball %u", (unsigned)id);
        return false;
    }
    Random random = {player_moment(lab->player).tick};
    Command put = command_to_put(lab, index);
    fields_set_ball(&put.record, settings, &random);
    return lab_edit(lab, put);
}

static const Key *form_key(SectionKind kind, const char *name)
{
    const Key *key = lookup_key(kind, name);
    assert(key);
    return key;
}

static void fill_form(Dialog *dialog, SectionKind kind, const Record *record, bool with_spin)
{
    for (size_t i = 0; schema[kind].form[i]; i++) {
        const Key *key = form_key(kind, schema[kind].form[i]);
        if (!with_spin && (key->id == KEY_SPIN || key->id == KEY_INERTIA))
            continue;
        Setting setting;
        NumberText scratch;
        if (!record_get(record, key, &setting))
            dialog_add_field(dialog, key->name, "");
        else if (key->type == TYPE_REAL)
            dialog_add_field(dialog, key->name,
                             number_short(setting.value.range.low, FORM_DIGITS).text);
        else
            dialog_add_field(dialog, key->name, setting_text(&setting, &scratch));
    }
}

/* Only the fields that were typed in are read, so the others keep all their digits. */
static bool accept_values(Lab *lab)
{
    Dialog *dialog = &lab->dialog;
    Settings settings = {.kind = SECTION_BALL};
    for (size_t i = 0; i < dialog->field_count; i++) {
        Setting setting;
        Error error;
        if (!dialog->fields[i].typed)
            continue;
        Field field = dialog->fields[i]; /* trimmed in a copy, as the cursor may be past the end */
        if (!setting_parse(form_key(settings.kind, field.label), text_trim(field.text),
                           &lab->scene.pool, &setting, &error)) {
            dialog->focus = i;
            field_offer(&dialog->fields[i]);
            return refuse(lab, &error);
        }
        settings_override(&settings, &setting);
    }
    return settings.count == 0 || change_ball(lab, lab->view.selected, &settings);
}

void edit_ask_values(Lab *lab, int which)
{
    (void)which;
    if (warn_if_unselected(lab))
        return;
    Record record;
    if (schema_get(player_world(lab->player), SECTION_BALL, lab_selected(lab), &record))
        fill_form(dialog_open(&lab->dialog, DIALOG_FORM, accept_values), SECTION_BALL, &record,
                  player_world(lab->player)->spins != NULL);
}

static bool change_setting(Lab *lab, const Override *override)
{
    if (override->kind == SECTION_FILL || override->setting.key->id == KEY_SEED)
        return controls_rebuild(lab, override);
    if (!assign_is_live(override)) {
        settings_override(&lab->scene.world, &override->setting);
        lab->unsaved.world = true;
        return true;
    }
    Random random = {player_moment(lab->player).tick};
    Command command;
    Error error;
    if (!assign_command(override, player_world(lab->player), &random, &command, &error))
        return refuse(lab, &error);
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
    if (!override_parse(text, lab_selected(lab) == NO_INDEX ? NO_BALL : lab->view.selected,
                        &lab->scene.pool, &override, &error))
        return refuse(lab, &error);
    return change_setting(lab, &override);
}

void edit_ask_setting(Lab *lab, int which)
{
    (void)which;
    Dialog *dialog = dialog_open(&lab->dialog, DIALOG_LINE, accept_setting);
    dialog_add_field(dialog, ":", "");
    dialog->example = "KEY=VALUE, such as gravity=1.6 or ball2.mass=3";
}
