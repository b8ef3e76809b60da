#include "render/camera.h"

#include "base/scalar.h"
#include "render/shapes/apparatus.h"
#include "scene/keys.h"

static const double OPEN_MARGIN = 0.06; /* of the view, kept between the balls and its edge */
static const Bounds NOTHING = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};

/* Slides the span as little as will hold the balls, and widens it only if it must. So the view
 * moves smoothly, and depends on nothing but the moment. */
static void hold_in_view(double low, double high, double *start, double *length)
{
    *length = greater(*length, (high - low) / (1 - 2 * OPEN_MARGIN));
    *start = lesser(greater(0, high + *length * (OPEN_MARGIN - 1)), low - *length * OPEN_MARGIN);
}

static double keep_within(double centre, double view, double length)
{
    return view < length ? clamp(centre, view / 2, length - view / 2) : length / 2;
}

static Bounds bounds_of_all(const World *world)
{
    return shapes_extent(world, world->count > 0 ? totals_bounds(world) : NOTHING);
}

Camera camera_fit(const World *world, const Measurements *measured, Area field, double cell_aspect,
                  double zoom, const Vec2 *centre)
{
    const bool open = world->rules.boundary == BOUNDARY_OPEN;
    Vec2 corner = {0, 0};
    Vec2 size = world->rules.size;
    const Bounds held = open ? bounds_of_all(world) : NOTHING;
    if (open && measured) {
        const Bounds all = measurements_hold(measured, world, held);
        size = vec2_scale(vec2_sub(all.high, all.low), 1 / (1 - 2 * OPEN_MARGIN));
        size = (Vec2){greater(size.x, SMALLEST_MAGNITUDE), greater(size.y, SMALLEST_MAGNITUDE)};
        corner = vec2_add_scaled(vec2_scale(vec2_add(all.low, all.high), 0.5), size, -0.5);
    } else if (held.low.x <= held.high.x) {
        hold_in_view(held.low.x, held.high.x, &corner.x, &size.x);
        hold_in_view(held.low.y, held.high.y, &corner.y, &size.y);
    }
    const Area room = field.rows > 4 && field.columns > 8 ? area_inset(field, 1, 1) : field;
    const Vec2 cells = {int_max(room.columns, 1), int_max(room.rows, 1)};
    const double fit = zoom * lesser(cells.x / size.x, cells.y * cell_aspect / size.y);
    Camera camera = {room, .scale = {fit, -fit / cell_aspect}};
    Vec2 middle = centre ? *centre : vec2_add_scaled(corner, size, 0.5);
    if (!open) {
        const Vec2 box = {greater(round(size.x * fit), 1),
                          greater(round(size.y * fit / cell_aspect), 1)};
        camera.scale = (Vec2){box.x / size.x, -box.y / size.y};
        camera.area.columns = (int)lesser(box.x, room.columns);
        camera.area.rows = (int)lesser(box.y, room.rows);
        camera.area.left += (room.columns - camera.area.columns) / 2;
        camera.area.top += (room.rows - camera.area.rows + 1) / 2;
        middle.x = keep_within(middle.x, camera.area.columns / camera.scale.x, size.x);
        middle.y = keep_within(middle.y, camera.area.rows / -camera.scale.y, size.y);
    }
    camera.origin = (Vec2){middle.x - camera.area.columns / (2 * camera.scale.x),
                           middle.y - camera.area.rows / (2 * camera.scale.y)};
    return camera;
}

Camera camera_widened(const Camera *camera, Area area)
{
    return (Camera){area, camera_to_world(camera, (Vec2){area.left, area.top}), camera->scale};
}

void camera_even_scales(Camera *camera, double cell_aspect)
{
    const Vec2 middle = camera_centre(camera);
    const double scale = lesser(camera->scale.x, -camera->scale.y * cell_aspect);
    camera->scale = (Vec2){scale, -scale / cell_aspect};
    camera->origin = (Vec2){middle.x - camera->area.columns / (2 * camera->scale.x),
                            middle.y - camera->area.rows / (2 * camera->scale.y)};
}

Bounds camera_view(const Camera *camera)
{
    const Area area = camera->area;
    const Vec2 far =
        camera_to_world(camera, (Vec2){area.left + area.columns, area.top + area.rows});
    return (Bounds){{camera->origin.x, far.y}, {far.x, camera->origin.y}};
}

double round_figure(double value)
{
    const double decade = pow(10, floor(log10(value)));
    const double leading = value / decade - 1e-9;
    return decade * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
}
