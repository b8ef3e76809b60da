#include "lab/editor/tools.h"

#include "lab/action/edit.h"
#include "lab/action/view.h"
#include "lab/dialog/form.h"
#include "lab/editor/aim.h"
#include "lab/editor/gesture.h"
#include "lab/editor/hand.h"
#include "lab/editor/snap.h"
#include "lab/editor/things.h"
#include "lab/editor/tool_kinds.h"
#include "lab/editor/wall_entry.h"
#include "render/panels/status.h"

#include <string.h>

enum { BUTTON_EXTRA = 4 }; /* columns: the key, and three blanks */

/* An arrow may point out of the box, but nothing can be put there. */
static void set_cursor(Lab *lab, Vec2 point)
{
    Drawing *drawing = &lab->drawing;
    const Rules *rules = player_rules(lab->player);
    if (drawing->gesture.open && gesture_is_arrow(&drawing->gesture))
        drawing->cursor = point;
    else if (rules->boundary == BOUNDARY_OPEN)
        drawing->cursor = snap_point(lab, point);
    else
        drawing->cursor = bounds_nearest((Bounds){{0, 0}, rules->size}, snap_point(lab, point));
}

void tools_open(Lab *lab, int which)
{
    (void)which;
    /* A key may come before a scene's first frame, and the grid needs a scale. */
    if (!lab_has_been_drawn(lab)) {
        Layout *layout = &lab->layout;
        layout->camera =
            camera_fit(player_world(lab->player), measurements_if_any(&lab->scene.measured),
                       layout->viewport, layout->cell_aspect, 1, NULL);
    }
    lab->playback.paused = true;
    lab->player->card.number = 0;
    lab->drawing = (Drawing){.on = true, .unsnapped = lab->drawing.unsnapped};
    if (player_time(lab->player) > 0)
        lab_notify(lab, NOTICE_NEWS, "this is not the start; r goes there");
    set_cursor(lab, camera_centre(&lab->layout.camera));
    if (lab_selected(lab) != NO_INDEX)
        lab->drawing.cursor = player_world(lab->player)->balls[lab_selected(lab)].position;
}

static void close_mode(Lab *lab)
{
    lab->drawing = (Drawing){.unsnapped = lab->drawing.unsnapped};
    lab->view.selected = NO_BALL;
}

static void keep_cursor_in_view(Lab *lab)
{
    const Vec2 cursor = lab->drawing.cursor;
    const Vec2 beyond = vec2_sub(cursor, bounds_nearest(camera_view(&lab->layout.camera), cursor));
    if (lab->view.zoom > 1 && vec2_square(beyond) > 0)
        view_look_at(lab, cursor);
}

static void step_cursor(Lab *lab, Vec2 direction)
{
    Drawing *drawing = &lab->drawing;
    const Vec2 scale = lab->layout.camera.scale;
    const double cell = direction.x != 0 ? 1 / scale.x : -1 / scale.y;
    set_cursor(lab, vec2_add_scaled(drawing->cursor, direction,
                                    drawing->unsnapped ? cell : snap_spacing(lab)));
    if (!drawing->gesture.open)
        lab_select(lab, snap_pick(lab, drawing->cursor));
    keep_cursor_in_view(lab);
}

static void select_next(Lab *lab, int step)
{
    const World *world = player_world(lab->player);
    const Thing next = things_next(world, lab_selection(lab), step);
    if (next.kind == THING_NONE)
        return;
    lab_select(lab, next);
    lab->drawing.cursor = things_place(world, next);
    keep_cursor_in_view(lab);
}

static void begin(Lab *lab, Tool tool, Thing held, Vec2 point)
{
    if (tool == TOOL_AIM && held.kind != THING_BALL) {
        lab_notify(lab, NOTICE_PROBLEM, "start on a ball, and end where its arrow should");
        return;
    }
    lab_select(lab, held);
    gesture_begin(lab, tool, held, point);
}

static void press_enter(Lab *lab)
{
    Drawing *drawing = &lab->drawing;
    if (drawing->gesture.open) {
        gesture_go_on(lab);
        return;
    }
    /* Tab may have selected a thing that lies under another. */
    const Thing selected = lab_selection(lab);
    const bool suits = drawing->tool == TOOL_MOVE
                           ? selected.kind != THING_NONE
                           : drawing->tool == TOOL_AIM && selected.kind == THING_BALL;
    const Thing held = suits ? selected : snap_pick(lab, drawing->cursor);
    if (drawing->tool == TOOL_MOVE && held.kind == THING_NONE)
        lab_notify(lab, NOTICE_PROBLEM, "there is nothing here to move; ? lists the tools");
    begin(lab, drawing->tool, held, drawing->cursor);
    if (tool_kinds[drawing->tool].ending == ENDS_AT_ONCE) {
        gesture_end(lab);
    } else if (drawing->gesture.open && drawing->tool == TOOL_AIM) {
        const Ball *ball = &player_world(lab->player)->balls[lab_selected(lab)];
        drawing->cursor = drawing->gesture.anchor =
            vec2_add_scaled(ball->position, ball->velocity, drawing->gesture.lookahead);
    }
}

/* Returns whether the key was one that goes on with a gesture. */
static bool take_gesture_key(Lab *lab, Press key)
{
    Drawing *drawing = &lab->drawing;
    if (key >= PRESS_UP && key <= PRESS_LEFT)
        step_cursor(lab, arrow_direction(key));
    else if (key == PRESS_TAB || key == PRESS_BACK_TAB)
        select_next(lab, key == PRESS_TAB ? 1 : -1);
    else if (key == PRESS_ENTER)
        press_enter(lab);
    else if (key == 'g')
        drawing->unsnapped = !drawing->unsnapped;
    else if (key == 'z' || key == 'Z')
        view_zoom(lab, key == 'z' ? 2 : 0.5, drawing->cursor);
    else
        return wall_entry_take_key(lab, key);
    return true;
}

bool tools_take_key(Lab *lab, Press key)
{
    Drawing *drawing = &lab->drawing;
    drawing->button_down = false; /* a release outside the window may never come */
    if (drawing->on && take_gesture_key(lab, key))
        return true;
    const bool was_open = drawing->gesture.open;
    drawing->gesture.open = false;
    if (key == PRESS_ESCAPE && was_open)
        return true;
    if (!drawing->on)
        return false;
    for (Tool tool = TOOL_MOVE; tool < TOOL_COUNT; tool++) {
        if (key == *tool_kinds[tool].key) {
            drawing->tool = tool;
            return true;
        }
    }
    switch (key) {
    case 'e':
        form_open(lab, 0);
        return true;
    case 'x':
    case PRESS_DELETE:
        edit_delete(lab);
        return true;
    case 'd':
    case PRESS_ESCAPE:
        close_mode(lab);
        return true;
    case ' ':
    case 'n':
        close_mode(lab);
        return false;
    default:
        return false;
    }
}

Tool tools_on_button(const Lab *lab, Tool button)
{
    return lab->drawing.tool == tool_kinds[button].twin ? lab->drawing.tool : button;
}

Area tools_button(const Lab *lab, Tool button)
{
    const int rows = lab->layout.screen_rows;
    Area area = {0, rows - 2, 0, status_rows(rows) >= 2};
    for (Tool before = TOOL_MOVE; before <= button; before++) {
        area.left += area.columns;
        area.columns = (int)strlen(tool_kinds[tools_on_button(lab, before)].name) + BUTTON_EXTRA;
    }
    return area;
}

static bool press_button(Lab *lab, Vec2 cell, Vec2 point)
{
    Drawing *drawing = &lab->drawing;
    for (Tool button = TOOL_MOVE; drawing->on && button < (Tool)TOOL_BUTTONS; button++) {
        if (area_holds(tools_button(lab, button), cell.x, cell.y)) {
            drawing->tool = drawing->tool == button ? tool_kinds[button].twin : button;
            drawing->gesture.open = false;
            break;
        }
    }
    drawing->gesture.open &= !drawing->button_down; /* its release never came */
    drawing->button_down = false;
    if (!area_holds(lab->layout.field, cell.x, cell.y))
        return drawing->on;
    const bool takes_arrows = drawing->tool == TOOL_MOVE || drawing->tool == TOOL_AIM;
    const Thing aimed = takes_arrows ? aim_pick_arrow(lab, point) : NO_THING;
    if (!drawing->on && aimed.kind == THING_NONE)
        return false;
    hand_let_go(lab);
    *lab->notice.text.message = '\0';
    set_cursor(lab, point);
    if (!drawing->gesture.open && aimed.kind != THING_NONE)
        begin(lab, TOOL_AIM, aimed, point);
    else if (!drawing->gesture.open)
        begin(lab, drawing->tool, snap_pick(lab, point), point);
    if (drawing->gesture.open && drawing->gesture.tool == TOOL_AIM)
        drawing->cursor = drawing->gesture.anchor = point;
    drawing->button_down = drawing->gesture.open;
    return true;
}

bool tools_take_mouse(Lab *lab, const Event *event)
{
    Drawing *drawing = &lab->drawing;
    if (!lab_has_been_drawn(lab) || event->kind == EVENT_WHEEL_UP ||
        event->kind == EVENT_WHEEL_DOWN)
        return false;
    const Vec2 cell = {event->column + 0.5, event->row + 0.5};
    const Vec2 point = camera_to_world(&lab->layout.camera, cell);
    if (event->kind == EVENT_MOUSE_DOWN)
        return press_button(lab, cell, point);
    if (!drawing->button_down)
        return drawing->on;
    set_cursor(lab, point);
    if (event->kind == EVENT_MOUSE_UP) {
        drawing->button_down = false;
        if (gesture_has_moved(lab) || tool_kinds[drawing->gesture.tool].ending != ENDS_ELSEWHERE)
            gesture_go_on(lab);
    }
    return true;
}

static Hints gesture_hints(const Drawing *drawing, Hint grid)
{
    const Gesture *gesture = &drawing->gesture;
    const bool bending = gesture->tool == TOOL_ARC && gesture->waypoint_count > 0;
    Hints hints = {{{"arrows", "cursor", 3},
                    {"Enter", bending ? "bend it through here" : tool_kinds[gesture->tool].end, 6},
                    grid,
                    {"Esc", "cancel", 5}},
                   4};
    if (gesture->tool == TOOL_WALL)
        hints.items[hints.count++] = (Hint){"0-9", "type a length", 4};
    return hints;
}

Hints tools_hints(const Lab *lab)
{
    const Drawing *drawing = &lab->drawing;
    const Hint grid = {"g", drawing->unsnapped ? "grid" : "no grid", 2};
    if (drawing->gesture.open)
        return gesture_hints(drawing, grid);
    const ToolKind *tool = &tool_kinds[drawing->tool];
    const ToolKind *twin = &tool_kinds[tool->twin];
    const Hint enter = {"Enter", tool->begin, 8};
    const Hint other = twin == tool ? (Hint){"Tab", "next", 3} : (Hint){twin->key, twin->name, 5};
    const Hint undo = {"y", "undo", 4};
    const Hint help = {"?", "help", 9};
    const Hint done = {"Esc", "done", 9};
    if (lab_selection(lab).kind == THING_NONE)
        return (Hints){{{"arrows", "cursor", 7}, enter, other, grid, undo, help, done}, 7};
    return (Hints){{enter, {"e", "values", 7}, {"x", "delete", 6}, other, undo, help, done}, 7};
}
