#include "lab/editor/aim.h"

#include "lab/editor/things.h"

enum { MOST_DRAGGABLE_ARROWS = 40 };
static const double ARROW_CLEARANCE = 3; /* columns from the rim, past the selection's bracket */
static const double LONGEST_ARROW = 0.3; /* of the view's width */

bool aim_has_arrow(const Lab *lab, uint32_t index)
{
    const World *world = player_world(lab->player);
    return lab->playback.paused && lab->player->card.number == 0 && !lab->hand.moved &&
           (world->tags[index].id == lab->view.selected ||
            (lab->drawing.on && world->count <= MOST_DRAGGABLE_ARROWS &&
             vec2_square(world->balls[index].velocity) > 0));
}

double aim_lookahead(const Lab *lab)
{
    if (lab->drawing.gesture.open)
        return lab->drawing.gesture.lookahead;
    const World *world = player_world(lab->player);
    const Bounds view = camera_view(&lab->layout.camera);
    double pace = 1 / world->rules.timescale;
    for (uint32_t i = 0; i < world->count; i++)
        if (aim_has_arrow(lab, i))
            pace = greater(pace, vec2_length(world->balls[i].velocity) /
                                     (LONGEST_ARROW * (view.high.x - view.low.x)));
    return 1 / round_figure(pace);
}

Vec2 aim_arrow_head(const Lab *lab, const Ball *ball, double lookahead)
{
    const Camera *camera = &lab->layout.camera;
    const Area area = camera->area;
    const double length = greater(vec2_length(ball->velocity) * lookahead,
                                  ball->radius + ARROW_CLEARANCE / camera->scale.x);
    const Vec2 head = camera_to_screen(
        camera, vec2_add_scaled(ball->position, vec2_direction(ball->velocity), length));
    return camera_to_world(camera,
                           (Vec2){clamp(head.x, area.left + 0.5, area.left + area.columns - 0.5),
                                  clamp(head.y, area.top + 0.5, area.top + area.rows - 0.5)});
}

Thing aim_pick_arrow(const Lab *lab, Vec2 point)
{
    const World *world = player_world(lab->player);
    const Camera *camera = &lab->layout.camera;
    const Vec2 cell = camera_to_screen(camera, point);
    const double lookahead = aim_lookahead(lab);
    if (things_ball_near(world, point, 0) != NO_INDEX)
        return NO_THING;
    for (uint32_t i = 0; i < world->count; i++) {
        if (!aim_has_arrow(lab, i))
            continue;
        const Vec2 head =
            camera_to_screen(camera, aim_arrow_head(lab, &world->balls[i], lookahead));
        if (fabs(head.x - cell.x) < 1.5 && fabs(head.y - cell.y) < 1)
            return (Thing){THING_BALL, world->tags[i].id};
    }
    return NO_THING;
}
