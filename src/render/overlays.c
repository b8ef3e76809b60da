#include "render/overlays.h"

#include "base/scalar.h"
#include "base/text.h"
#include "render/dots.h"

static const double TYPICAL_ARROW = 0.11; /* of the view's width */
static const double NORMAL_COLUMNS = 7;   /* past the second ball */

/* One of eight, anticlockwise from +x. */
static int octant_of(Vec2 direction)
{
    return ((int)lround(atan2(direction.y, direction.x) / (PI / 4)) + 8) % 8;
}

static void put_text(Canvas *canvas, const Camera *camera, Vec2 place, Color ink, const char *text)
{
    if (!area_holds(area_inset(camera->area, -1, 0), place.x, place.y) || place.x < 0)
        return;
    Pen pen = {canvas, (int)place.x, (int)place.y, canvas->columns, STYLE_BOLD};
    pen_text(&pen, ink, text);
}

/* `length` is in metres. Returns the place of the head. */
static Vec2 draw_arrow(Canvas *canvas, const Camera *camera, Vec2 tail, Vec2 direction,
                       double length, Color ink)
{
    static const char *const heads[] = {">", "^", "^", "^", "<", "v", "v", "v"};
    const int octant = octant_of(direction);
    const Stylus stylus = {canvas, camera->area, ink, "-/|\\"[octant % 4], false};
    const Vec2 tip = vec2_add_scaled(tail, direction, length);
    const Vec2 head = camera_to_screen(camera, tip);
    dots_line(&stylus, camera_to_screen(camera, tail), head);
    if (canvas->look.glyphs != GLYPHS_QUAD) {
        put_text(canvas, camera, head, ink,
                 heads[fabs(direction.x) > fabs(direction.y) ? (direction.x > 0 ? 0 : 4) : octant]);
        return head;
    }
    const double barb = lesser(1.5 / camera->scale.x, length / 2);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 back = vec2_add_scaled(vec2_scale(direction, -1),
                                          (Vec2){-direction.y, direction.x}, 0.7 * side);
        dots_line(&stylus, head, camera_to_screen(camera, vec2_add_scaled(tip, back, barb)));
    }
    return head;
}

/* Arrows start at the rim, and their scale follows the energy put in, not the present speeds: so
 * they can be compared before and after a collision. */
static void draw_vectors(Canvas *canvas, const Camera *camera, const Picture *picture,
                         const Totals *totals)
{
    const World *world = picture->world;
    const double energy = greater(world->ledger.start + world->ledger.added, totals->kinetic);
    const double typical_speed = sqrt(2 * energy / totals->mass);
    const double crowding = greater(1, sqrt(world->count <= MOST_ARROWS ? world->count / 12.0 : 1));
    const double metres =
        TYPICAL_ARROW * camera->area.columns / camera->scale.x / crowding / typical_speed;
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        if (world->count > MOST_ARROWS && world->tags[i].id != picture->view.selected)
            continue;
        const double weight = picture->view.vectors == VECTORS_MOMENTUM
                                  ? ball->mass * world->count / totals->mass
                                  : 1;
        const double length = vec2_length(ball->velocity) * weight * metres;
        const Vec2 direction = vec2_direction(ball->velocity);
        if (length * camera->scale.x > 0.5)
            draw_arrow(
                canvas, camera,
                vec2_add_scaled(ball->position, direction, ball->radius + 0.9 / camera->scale.x),
                direction, length, picture->view.vectors == VECTORS_MOMENTUM ? INK_ACCENT : INK);
    }
}

static void draw_brackets(Canvas *canvas, const Camera *camera, const Ball *ball)
{
    const Vec2 centre = camera_to_screen(camera, ball->position);
    const double reach = camera_span(camera, ball->radius).x + 1;
    put_text(canvas, camera, (Vec2){centre.x - reach, centre.y}, INK, "[");
    put_text(canvas, camera, (Vec2){centre.x + reach, centre.y}, INK, "]");
}

/* Names a ball just above it, or below if that is out of view or where the other ball is. */
static void draw_number(Canvas *canvas, const Camera *camera, const World *world, BallId id,
                        Vec2 away)
{
    const uint32_t index = world_find(world, id);
    if (index == NO_INDEX)
        return;
    char label[24];
    snprintf(label, sizeof label, "ball %u", (unsigned)id);
    const Vec2 centre = camera_to_screen(camera, world->balls[index].position);
    const double reach = camera_span(camera, world->balls[index].radius).y + 0.7;
    const Area area = camera->area;
    const bool below =
        centre.y - reach < area.top || (away.y < -0.3 && centre.y + reach < area.top + area.rows);
    const double width = text_width(label);
    const double left =
        centre.x - width / 2 +
        away.x * greater(width / 2 + 1 - camera_span(camera, world->balls[index].radius).x, 0);
    put_text(canvas, camera,
             (Vec2){clamp(left, area.left, area.left + area.columns - width),
                    centre.y + (below ? reach : -reach)},
             INK_ACCENT, label);
}

static void draw_collision(Canvas *canvas, const Camera *camera, const World *world,
                           const Impact *impact)
{
    /* The normal is drawn past the second ball, or into the box behind a ball at a wall. */
    const bool wall = impact->wall != SIDE_NONE;
    const uint32_t passed = world_find(world, wall ? impact->a.id : impact->b.id);
    const double length = NORMAL_COLUMNS / camera->scale.x;
    const double clear =
        (passed == NO_INDEX ? 0 : 2 * world->balls[passed].radius) + 1 / camera->scale.x;
    const Vec2 tail =
        vec2_add_scaled(impact->point, impact->normal, wall ? -clear - length : clear);
    draw_arrow(canvas, camera, tail, impact->normal, length, INK_ACCENT);
    const Vec2 letter = vec2_add_scaled(tail, impact->normal,
                                        wall ? -2 / camera->scale.x : length + 2 / camera->scale.x);
    put_text(canvas, camera, camera_to_screen(camera, letter), INK_ACCENT, "n");
    draw_number(canvas, camera, world, impact->a.id, vec2_scale(impact->normal, -1));
    draw_number(canvas, camera, world, impact->b.id, impact->normal);
    put_text(canvas, camera, camera_to_screen(camera, impact->point), 0xffffff, "*");
}

void overlays_draw(Canvas *canvas, const Camera *camera, const Picture *picture,
                   const Totals *totals)
{
    const World *world = picture->world;
    if (picture->view.vectors != VECTORS_NONE)
        draw_vectors(canvas, camera, picture, totals);
    if (picture->card)
        draw_collision(canvas, camera, world, picture->card);
    const uint32_t selected = world_find(world, picture->view.selected);
    if (selected != NO_INDEX && !picture->card)
        draw_brackets(canvas, camera, &world->balls[selected]);
    if (picture->view.centre_of_mass && world->count > 0)
        put_text(canvas, camera, camera_to_screen(camera, totals->centre), 0xffffff, "+cm");
}
