#include "lab/action/view.h"

#include "base/scalar.h"
#include "render/panels/plots.h"
#include "render/shapes/forces.h"
#include "render/shapes/vectors.h"

static const double MOST_ZOOM = 1e6;
static const double KEY_ZOOM = 1.5;
static const double PAN_SHARE = 0.15;

static Vec2 centre_of_view(const Lab *lab)
{
    return lab_has_been_drawn(lab) ? camera_centre(&lab->layout.camera)
                                   : vec2_scale(player_rules(lab->player)->size, 0.5);
}

/* Several events may come before the next frame, and each builds on the last. */
static void aim_camera(Lab *lab)
{
    Layout *layout = &lab->layout;
    if (lab_has_been_drawn(lab))
        layout->camera = camera_fit(
            player_world(lab->player), measurements_if_any(&lab->scene.measured), layout->viewport,
            layout->cell_aspect, lab->view.zoom, lab->view.zoom > 1 ? &lab->view.centre : NULL);
}

void view_zoom(Lab *lab, double factor, Vec2 fixed)
{
    View *view = &lab->view;
    const double zoom = view->zoom * factor < 1.01 ? 1 : lesser(view->zoom * factor, MOST_ZOOM);
    view->centre = vec2_add_scaled(fixed, vec2_sub(centre_of_view(lab), fixed), view->zoom / zoom);
    view->zoom = zoom;
    aim_camera(lab);
}

void view_look_at(Lab *lab, Vec2 point)
{
    lab->view.centre = point;
    lab->view.follow = false;
    aim_camera(lab);
}

void view_pan(Lab *lab, Vec2 direction)
{
    const Bounds seen = camera_view(&lab->layout.camera);
    view_look_at(lab, vec2_add_scaled(centre_of_view(lab), direction,
                                      PAN_SHARE * (seen.high.y - seen.low.y)));
}

void view_zoom_by_key(Lab *lab, int which)
{
    const uint32_t selected = lab_selected(lab);
    view_zoom(lab, which == 0 ? KEY_ZOOM : 1 / KEY_ZOOM, centre_of_view(lab));
    if (selected != NO_INDEX)
        lab->view.centre = player_world(lab->player)->balls[selected].position;
    lab_notify(lab, NOTICE_NEWS, "zoom %.3gx", lab->view.zoom);
}

void view_follow(Lab *lab, int which)
{
    (void)which;
    View *view = &lab->view;
    view->follow = !view->follow;
    view->centre = centre_of_view(lab);
    /* With the whole box in view there would be nowhere to follow to. */
    if (view->follow && view->zoom == 1 &&
        player_world(lab->player)->rules.boundary != BOUNDARY_OPEN)
        view->zoom = KEY_ZOOM * KEY_ZOOM;
    lab_notify(lab, NOTICE_NEWS, "%s",
               !view->follow                   ? "not following"
               : lab_selected(lab) == NO_INDEX ? "following the centre of mass"
                                               : "following the selected ball");
}

void view_select(Lab *lab, int which)
{
    const World *world = player_world(lab->player);
    const uint32_t selected = lab_selected(lab);
    if (world->count == 0) {
        lab_notify(lab, NOTICE_PROBLEM, "there are no balls; a adds one");
        return;
    }
    lab->player->card.number = 0; /* it would hide the ball's numbers */
    const uint32_t next = selected == NO_INDEX ? 0 : selected + 1;
    const uint32_t previous = (selected == NO_INDEX ? 0 : selected) + world->count - 1;
    lab->view.selected = world->tags[(which == 0 ? next : previous) % world->count].id;
}

void view_deselect(Lab *lab, int which)
{
    (void)which;
    if (lab->player->card.number > 0)
        lab->player->card.number = 0;
    else
        lab->view.selected = NO_BALL;
}

void view_next_vectors(Lab *lab, int which)
{
    (void)which;
    const uint32_t balls = player_world(lab->player)->count;
    const Vectors vectors = lab->view.vectors = (lab->view.vectors + 1) % VECTORS_KINDS;
    if (vectors == VECTORS_NONE)
        lab_notify(lab, NOTICE_NEWS, "no arrows");
    else if (vectors == VECTORS_FORCES)
        lab_notify(lab, NOTICE_NEWS, "%s; a hit is an impulse, and has none",
                   balls > MOST_FREE_BODIES ? "lines show lasting forces" : "arrows show forces");
    else
        lab_notify(lab, NOTICE_NEWS, "arrows show %s%s", vectors_names[vectors],
                   balls > MOST_ARROWS ? "; among so many balls, only for the selected one" : "");
}

void view_toggle_trails(Lab *lab, int which)
{
    (void)which;
    lab->view.trails = !lab->view.trails;
    if (player_world(lab->player)->count > MOST_TRAILS)
        lab_notify(lab, NOTICE_NEWS, "trails %s; among so many balls, only for the selected one",
                   lab->view.trails ? "on" : "off");
}

void view_toggle_speed_colors(Lab *lab, int which)
{
    (void)which;
    lab->view.by_speed = !lab->view.by_speed;
}

void view_toggle_ruler(Lab *lab, int which)
{
    (void)which;
    lab->view.ruler = !lab->view.ruler;
}

void view_toggle_centre(Lab *lab, int which)
{
    (void)which;
    lab->view.centre_of_mass = !lab->view.centre_of_mass;
}

void view_next_plot(Lab *lab, int which)
{
    lab->view.plot = plots_turn_page(player_world(lab->player), &lab->player->records,
                                     measurements_if_any(&lab->scene.measured), lab->view.plot,
                                     which == 0 ? 1 : -1, lab->layout.screen_rows);
}

void view_next_glyphs(Lab *lab, int which)
{
    (void)which;
    lab->glyphs = lab->glyphs == GLYPHS_PIXELS ? GLYPHS_QUAD : lab->glyphs + 1;
    lab_notify(lab, NOTICE_NEWS, "glyphs: %s", glyphs_names[lab->glyphs]);
}

void view_open_help(Lab *lab, int which)
{
    (void)which;
    dialog_open(&lab->dialog, DIALOG_HELP, NULL);
}

Picture view_picture(Lab *lab)
{
    Player *player = lab->player;
    const Thing selection = lab_selection(lab);
    Picture picture = {
        .world = player_world(player),
        .solver = engine_solver(&player->present.engine),
        .start_temperature = lab->start_temperature,
        .title = scene_title(&lab->scene),
        .about = settings_text(&lab->scene.world, KEY_ABOUT),
        .view = lab->view,
        .grabbed = lab->hand.ball,
        .selected_link = selection.kind == THING_LINK && !lab->drawing.gesture.open &&
                                 lab->dialog.kind != DIALOG_FORM
                             ? selection.id
                             : 0,
        .engine = &player->present.engine,
        .trails = &player->trails,
        .records = &player->records,
        .path = &player->path.log,
        .card = player->card.number > 0 && lab->dialog.kind != DIALOG_FORM ? &player->card : NULL,
        .inspecting = !lab->hand.moved && !lab->drawing.on && !lab->drawing.gesture.open &&
                      (lab->dialog.kind == DIALOG_NONE || lab->dialog.kind == DIALOG_LINE),
        .paused = !lab_is_running(lab),
        .speed = lab->playback.speed,
        .achieved_speed = lab_is_running(lab) ? lab->playback.achieved : 0,
    };
    const bool unchanged = player->history.command_count == 0;
    picture_compare(&picture, &lab->scene.measured, unchanged ? &lab->misfit : NULL);
    picture.as_fitted = unchanged && lab->journal.applied == 0;
    const bool hidden = picture_hides_results(&picture);
    if (hidden || lab->drawing.on) /* drawing has arrows of its own */
        picture.view.vectors = VECTORS_NONE;
    if (hidden)
        picture.view.plot = PLOT_NONE;
    return picture;
}
