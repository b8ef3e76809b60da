/* Actions that change only what is seen. */
#ifndef CAROM_LAB_ACTION_VIEW_H
#define CAROM_LAB_ACTION_VIEW_H

#include "lab/lab.h"

/* What the screen shows now, but for its hints. It holds until the lab next changes. */
Picture view_picture(Lab *lab);

/* Keeps the point `fixed` where it is on the screen. */
void view_zoom(Lab *lab, double factor, Vec2 fixed);

void view_look_at(Lab *lab, Vec2 point);

/* By a fraction of the view. */
void view_pan(Lab *lab, Vec2 direction);

ActionHandler view_zoom_by_key, view_follow, view_select, view_deselect, view_next_vectors,
    view_toggle_trails, view_toggle_speed_colors, view_toggle_ruler, view_toggle_centre,
    view_next_plot, view_next_glyphs, view_open_help;

#endif
