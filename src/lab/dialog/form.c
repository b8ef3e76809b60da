#include "lab/dialog/form.h"

#include "base/text.h"
#include "lab/action/edit.h"
#include "lab/change.h"
#include "lab/editor/things.h"
#include "scene/fields.h"
#include "scene/lookup.h"
#include "scene/parts.h"
#include "scene/record.h"

#include <assert.h>

enum { FORM_DIGITS = 6 };

static const Key *form_key(SectionKind kind, const char *name)
{
    const Key *key = lookup_key(kind, name);
    assert(key);
    return key;
}

/* A ball stores neither its speed nor its angle. */
static bool value_of_key(SectionKind kind, const Record *record, const Key *key, Setting *setting)
{
    if (kind != SECTION_BALL || key->way != WAY_POLAR)
        return record_get(record, key, setting);
    const Vec2 direction = vec2_direction(record->ball.ball.velocity);
    *setting = setting_of(key, key->id == KEY_SPEED ? vec2_length(record->ball.ball.velocity)
                                                    : atan2(direction.y, direction.x) * 180 / PI);
    return true;
}

/* Too many to show are left out whole, as a part of them would be taken for all. */
static void add_points(Dialog *dialog, const char *label, Polyline line)
{
    char text[FIELD_BYTES] = "";
    size_t length = 0;
    for (uint32_t i = 0; i < line.count && length < sizeof text; i++)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s,%s", i > 0 ? " " : "",
                                   number_short(line.points[i].x, FORM_DIGITS).text,
                                   number_short(line.points[i].y, FORM_DIGITS).text);
    dialog_add_field(dialog, label, length < sizeof text ? text : "");
}

static void add_range(Dialog *dialog, const char *label, Range range)
{
    char text[2 * sizeof(NumberText) + 2];
    snprintf(text, sizeof text, "%s%s%s", number_short(range.low, FORM_DIGITS).text,
             range.high > range.low ? ".." : "",
             range.high > range.low ? number_short(range.high, FORM_DIGITS).text : "");
    dialog_add_field(dialog, label, text);
}

static void fill(Dialog *dialog, SectionKind kind, const Record *record, bool with_spin)
{
    for (size_t i = 0; schema[kind].form[i]; i++) {
        const Key *key = form_key(kind, schema[kind].form[i]);
        if (!with_spin && (key->id == KEY_SPIN || key->id == KEY_INERTIA))
            continue;
        Setting setting;
        NumberText scratch;
        if (!value_of_key(kind, record, key, &setting))
            dialog_add_field(dialog, key->name, "");
        else if (key->type == TYPE_REAL && !setting_word(key, setting.value.range.low))
            add_range(dialog, key->name, setting.value.range);
        else if (key->type == TYPE_POINTS)
            add_points(dialog, key->name, setting.value.line);
        else
            dialog_add_field(dialog, key->name, setting_text(&setting, &scratch));
    }
}

/* A value that a part can do without is taken away by erasing it. */
static bool read_field(Lab *lab, Field field, Settings *settings, Error *error)
{
    const Key *key = form_key(settings->kind, field.label);
    const char *text = text_trim(field.text);
    const bool optional = key->preset == UNSET || isinf(key->preset) || key->preset == NO_COLOR;
    Setting setting = setting_of(key, key->preset);
    return ((!*text && optional) || setting_parse(key, text, &lab->scene.pool, &setting, error)) &&
           settings_add(settings, &setting, error);
}

static Command command_to_set(Lab *lab, Record record, const Settings *settings)
{
    if (settings->kind == SECTION_BALL) {
        Random random = {player_moment(lab->player).tick};
        fields_set_ball(&record.ball, settings, &random);
        return (Command){.kind = COMMAND_PUT, .record = record.ball};
    }
    for (size_t i = 0; i < settings->count; i++)
        parts_amend(&record.part, &settings->given[i], player_time(lab->player));
    return (Command){.kind = COMMAND_PUT_PART, .part = record.part};
}

/* Only the fields that were typed in are read, so the others keep all their digits. */
static bool accept(Lab *lab)
{
    Dialog *dialog = &lab->dialog;
    const Thing thing = lab_selection(lab);
    Settings settings = {.kind = section_of_thing(thing.kind)};
    for (size_t i = 0; i < dialog->field_count; i++) {
        Error error;
        if (dialog->fields[i].typed && !read_field(lab, dialog->fields[i], &settings, &error)) {
            dialog->focus = i;
            field_offer(&dialog->fields[i]);
            return lab_refuse(lab, &error);
        }
    }
    Record record;
    return settings.count == 0 || !things_get(player_world(lab->player), thing, &record) ||
           lab_edit(lab, command_to_set(lab, record, &settings));
}

void form_open(Lab *lab, int which)
{
    (void)which;
    const World *world = player_world(lab->player);
    const Thing thing = lab_selection(lab);
    Record record;
    if (!edit_warn_if_unselected(lab) && things_get(world, thing, &record))
        fill(dialog_open(&lab->dialog, DIALOG_FORM, accept), section_of_thing(thing.kind), &record,
             world->spins != NULL);
}
