#include "lab/editor/wall_entry.h"

#include "base/text.h"
#include "lab/editor/gesture.h"
#include "lab/editor/things.h"

#include <ctype.h>
#include <string.h>

/* Cuts the text after the length: at a comma, or at the blank before a second number. */
static char *split_off_angle(char *text)
{
    for (char *at = text; *at; at++) {
        if (*at == ',' ||
            (*at == ' ' && (isdigit((unsigned char)at[1]) || strspn(at + 1, "+-.")))) {
            *at = '\0';
            return at + 1;
        }
    }
    return text + strlen(text);
}

/* A link's length and angle have the units and the limits that a wall's need. */
static bool read_value(Lab *lab, KeyId key, char *text, double *value)
{
    Setting setting;
    Error error;
    if (!setting_parse(schema_key(SECTION_LINK, key), text_trim(text), &lab->scene.pool, &setting,
                       &error))
        return lab_refuse(lab, &error);
    *value = setting.value.range.low;
    return true;
}

/* With no angle typed, the wall keeps its direction. */
static bool read_extent(Lab *lab, Vec2 *extent)
{
    Field field = lab->dialog.fields[0];
    char *angle = text_trim(split_off_angle(field.text));
    double length = 0;
    double degrees = 0;
    if (!read_value(lab, KEY_LENGTH, field.text, &length) ||
        (*angle && !read_value(lab, KEY_ANGLE, angle, &degrees)))
        return false;
    if (length == 0) {
        lab_notify(lab, NOTICE_PROBLEM, "a wall's length must be more than 0");
        return false;
    }
    const bool turned = *angle || vec2_square(*extent) == 0;
    *extent = vec2_scale(turned ? vec2_at_degrees(degrees) : vec2_direction(*extent), length);
    return true;
}

static bool is_straight_wall(const Part *part)
{
    return part->kind == THING_WALL && part->obstacle.line.count == 2;
}

bool wall_entry_current(const Lab *lab, Part *wall, Vec2 *points)
{
    Command command;
    Record record;
    const Thing selection = lab_selection(lab);
    if (lab->drawing.gesture.open) {
        if (!gesture_command(lab, &command, points) || command.kind != COMMAND_PUT_PART)
            return false;
        *wall = command.part;
    } else {
        if (selection.kind != THING_WALL ||
            !things_get(player_world(lab->player), selection, &record))
            return false;
        *wall = record.part;
    }
    return is_straight_wall(wall);
}

static bool accept(Lab *lab)
{
    Vec2 points[MOST_POINTS_A_WALL];
    Part wall = things_new_part(player_world(lab->player), THING_WALL);
    Part current;
    Vec2 ends[] = {lab->drawing.gesture.anchor, lab->drawing.gesture.anchor};
    if (wall_entry_current(lab, &current, points)) {
        wall = current;
        memcpy(ends, wall.obstacle.line.points, sizeof ends);
    }
    Vec2 extent = vec2_sub(ends[1], ends[0]);
    if (!read_extent(lab, &extent))
        return false;
    const double length = vec2_length(extent);
    ends[1] = (Vec2){number_denoise(ends[0].x + extent.x, length),
                     number_denoise(ends[0].y + extent.y, length)};
    wall.obstacle.line = (Polyline){ends, COUNT_OF(ends)};
    if (!gesture_put(lab, (Command){.kind = COMMAND_PUT_PART, .part = wall}))
        return false;
    lab->drawing.gesture.open = false;
    lab->drawing.cursor = ends[1];
    return true;
}

bool wall_entry_take_key(Lab *lab, Press key)
{
    const Gesture *gesture = &lab->drawing.gesture;
    Vec2 points[MOST_POINTS_A_WALL];
    Part wall;
    if (!((key >= '0' && key <= '9') || (key == '.' && gesture->open)) ||
        !(gesture->open ? gesture->tool == TOOL_WALL : wall_entry_current(lab, &wall, points)))
        return false;
    Dialog *dialog = dialog_open(&lab->dialog, DIALOG_LINE, accept);
    dialog_add_field(dialog, "length, angle (as in 2 30): ", "");
    field_take_key(&dialog->fields[0], key);
    return true;
}
