#include "lab/action/actions.h"

#include "lab/action/controls.h"
#include "lab/action/edit.h"
#include "lab/action/export.h"
#include "lab/action/files.h"
#include "lab/action/reading.h"
#include "lab/action/restart.h"
#include "lab/action/save.h"
#include "lab/action/sides.h"
#include "lab/action/undo.h"
#include "lab/action/view.h"
#include "lab/change.h"
#include "lab/dialog/form.h"
#include "lab/editor/tools.h"

#include <string.h>

enum { MOST_HINTS = 7 };

/* clang-format off */
const Action actions[] = {
    {{' '}, "space", "pause or run", controls_pause, BUSY_INTERRUPTS, .heading = "Time",
     .hint = {"space", "pause", 7}, .hint_when = HINT_ALWAYS, .basic = true},
    {{'.', ','}, ". ,", "step forward, back", controls_step,
     .hint = {".", "step", 3}, .hint_when = HINT_PAUSED},
    {{'n', 'b'}, "n b", "next, previous collision", controls_find_collision,
     .hint = {"n", "next hit", 2}, .hint_when = HINT_ALWAYS & ~HINT_EMPTY, .basic = true},
    {{'-', '+', '_', '='}, "- +", "play slower, faster", controls_speed, .while_busy = BUSY_PASSES},
    {{'r', 'R'}, "r R", "restart; with a new seed", .run = restart_or_reseed, .basic = true},

    {{'e', 'E'}, "e E", "restitution down, up", controls_restitution, .heading = "World",
     .hint = {"e/E", "restitution", 4}, .hint_when = HINT_PLAIN | HINT_CARD, .basic = true},
    {{'w', 'W'}, "w W", "the walls' restitution", .run = controls_wall_restitution},
    {{'m', 'M'}, "m M", "friction down, up", .run = controls_friction},
    {{'j'}, "j", "balls that hit stick", .run = controls_sticking},
    {{'g', 'G'}, "g G", "gravity down, up", .run = controls_gravity},
    {{'[', ']'}, "[ ]", "piston in, out", sides_move,
     .hint = {"[ ]", "piston", 6}, .hint_when = HINT_PISTON},
    {{'h', 'H'}, "h H", "cool, heat a side", sides_heat,
     .hint = {"h/H", "cool/heat", 5}, .hint_when = HINT_PISTON | HINT_WARM},

    {{PRESS_TAB, PRESS_BACK_TAB}, "Tab", "select a ball; Shift goes back", view_select, .heading = "Balls", .basic = true},
    {{PRESS_UP, PRESS_DOWN, PRESS_RIGHT, PRESS_LEFT}, "arrows", "push it; with none, pan", edit_push,
     .hint = {"arrows", "push", 4}, .hint_when = HINT_SELECTED},
    {{PRESS_ENTER}, "Enter", "type its values", form_open,
     .hint = {"Enter", "edit", 5}, .hint_when = HINT_SELECTED, .basic = true},
    {{'a', 'x', PRESS_DELETE}, "a x", "add a ball, delete it", edit_add_or_delete,
     .hint = {"a", "add a ball", 6}, .hint_when = HINT_EMPTY},
    {{'d'}, "d", "draw walls, balls and more", tools_open, .basic = true,
     .hint = {"d", "draw", 7}, .hint_when = HINT_EMPTY},
    {{'y', 'Y'}, "y Y", "undo, redo", .run = undo_or_redo},
    {{PRESS_ESCAPE}, "Esc", "deselect, close, stop", view_deselect, BUSY_INTERRUPTS,
     .hint = {"Esc", "close", 6}, .hint_when = HINT_SELECTED | HINT_CARD},

    {{'v'}, "v", "velocity, momentum, forces", view_next_vectors, BUSY_PASSES, .heading = "View"},
    {{'t'}, "t", "trails", view_toggle_trails, .while_busy = BUSY_PASSES},
    {{'k'}, "k", "colour by speed", view_toggle_speed_colors, .while_busy = BUSY_PASSES},
    {{'#'}, "#", "ruler", view_toggle_ruler, .while_busy = BUSY_PASSES},
    {{'c'}, "c", "centre of mass", view_toggle_centre, .while_busy = BUSY_PASSES},
    {{'p', 'P'}, "p P", "next, previous plots", view_next_plot, .while_busy = BUSY_PASSES},
    {{'z', 'Z'}, "z Z", "zoom in, out", view_zoom_by_key, .while_busy = BUSY_PASSES},
    {{'f'}, "f", "follow the ball", view_follow, .while_busy = BUSY_PASSES},
    {{'u'}, "u", "next set of glyphs", view_next_glyphs, .while_busy = BUSY_PASSES},

    {{'l'}, "l", "table of the balls", reading_toggle_table, BUSY_PASSES, .heading = "Numbers"},
    {{'C'}, "C", "centre-of-mass frame", reading_toggle_frame, .while_busy = BUSY_PASSES},
    {{'i'}, "i", "hide, show the results", reading_toggle_results, .while_busy = BUSY_PASSES},

    {{0}, "click", "select a ball", .heading = "Mouse"},
    {{0}, "drag", .meaning = "hold a ball; let go to throw", .basic = true},
    {{0}, "wheel", .meaning = "zoom"},

    {{'o'}, "o", "open a scene", files_ask_scene, .heading = "Files", .basic = true,
     .hint = {"o", "scenes", 1}, .hint_when = HINT_PLAIN | HINT_EMPTY},
    {{'s', PRESS_SAVE}, "s", "save the start or the present", save_scene,
     .hint = {"s", "save", 6}, .hint_when = HINT_UNSAVED},
    {{'X'}, "X", "save a picture or a movie", .run = export_ask_name},
    {{':'}, ":", "type any KEY=VALUE", .run = edit_ask_setting},
    {{'?'}, "?", "this help", view_open_help, BUSY_PASSES,
     .hint = {"?", "help", 9}, .hint_when = HINT_ALWAYS},
    {{'q', PRESS_INTERRUPT}, "q", "quit", files_quit, BUSY_INTERRUPTS,
     .hint = {"q", "quit", 8}, .hint_when = HINT_ALWAYS, .basic = true},
    {.label = NULL},
};
/* clang-format on */

static const Action *find(Press key, int *which)
{
    for (const Action *action = actions; action->label; action++)
        for (*which = 0; *which < MOST_ACTION_KEYS; ++*which)
            if (key && action->keys[*which] == key)
                return action;
    return NULL;
}

void actions_run(Lab *lab, Press key)
{
    int which = 0;
    const Action *action = find(key, &which);
    if (action)
        action->run(lab, which);
}

WhileBusy actions_while_busy(Press key)
{
    int which;
    const Action *action = find(key, &which);
    return action ? action->while_busy : BUSY_PASSES;
}

static void drop_least(Hints *hints)
{
    size_t least = 0;
    for (size_t i = 1; i < hints->count; i++)
        if (hints->items[i].priority < hints->items[least].priority)
            least = i;
    memmove(&hints->items[least], &hints->items[least + 1],
            (--hints->count - least) * sizeof *hints->items);
}

static Hints hints_for(unsigned when, bool paused)
{
    Hints hints = {.count = 0};
    for (const Action *action = actions; action->label; action++) {
        if (!(action->hint_when & when))
            continue;
        Hint *hint = &hints.items[hints.count++];
        *hint = action->hint;
        if (action->run == controls_pause && paused)
            hint->meaning = "run";
        if (action->run == controls_find_collision && when == HINT_CARD)
            *hint = (Hint){"n/b", "next/back", hint->priority};
        if (hints.count > MOST_HINTS)
            drop_least(&hints);
    }
    return hints;
}

static unsigned plain_when(const World *world, bool paused)
{
    if (world->count == 0 && world->apparatus.lists[THING_SOURCE].count == 0)
        return HINT_EMPTY;
    return HINT_PLAIN | (paused ? HINT_PAUSED : 0) |
           (sides_piston(world) != SIDE_NONE ? HINT_PISTON : 0) |
           (sides_warm(world) != SIDE_NONE ? HINT_WARM : 0);
}

Hints actions_hints(const Lab *lab)
{
    const bool paused = lab->playback.paused;
    if (lab->player->card.number > 0)
        return hints_for(HINT_CARD, paused);
    const unsigned when = lab_selected(lab) != NO_INDEX
                              ? HINT_SELECTED
                              : plain_when(player_world(lab->player), paused);
    return hints_for(when | (unsaved_any(lab) ? HINT_UNSAVED : 0), paused);
}

Hints actions_plain_hints(void)
{
    return hints_for(HINT_PLAIN, false);
}
