#include "render/overlays.h"

#include "base/scalar.h"
#include "base/text.h"
#include "render/dots.h"
#include "render/motion.h"

static const double TYPICAL_ARROW = 0.11; /* of the view's width */
static const double LONGEST_NORMAL = 24;  /* columns */

/* One of eight, anticlockwise from +x. */
static int octant_of(Vec2 direction)
{
    return ((int)lround(atan2(direction.y, direction.x) / (PI / 4)) + 8) % 8;
}

static void put_text(Canvas *canvas, const Camera *camera, Vec2 place, Color ink, const char *text)
{
    if (!area_holds(area_inset(camera->area, -1, -1), place.x, place.y) || place.x < 0 ||
        place.y < 0)
        return;
    Pen pen = {canvas, (int)place.x, (int)place.y, canvas->columns, STYLE_BOLD};
    pen_text(&pen, ink, text);
}

/* `length` is in metres. Returns the place of the head. */
static Vec2 draw_arrow(Canvas *canvas, const Camera *camera, Vec2 tail, Vec2 direction,
                       double length, Color ink)
{
    static const wchar_t heads[] = L"\u25ba\u25e5\u25b2\u25e4\u25c4\u25e3\u25bc\u25e2";
    const int octant = octant_of(direction);
    const bool level = fabs(direction.x) > fabs(direction.y);
    const wchar_t plain_head = level ? L"<>"[direction.x > 0] : L"v^"[direction.y > 0];
    const DotPen dot_pen = {canvas, camera->area, ink, L"-/|\\"[octant % 4], false};
    const Vec2 head = dots_line(&dot_pen, camera_to_screen(camera, tail),
                                camera_to_screen(camera, vec2_add_scaled(tail, direction, length)));
    if (area_holds(camera->area, head.x, head.y))
        canvas_put(canvas, (int)head.x, (int)head.y,
                   canvas->look.glyphs == GLYPHS_QUAD ? heads[octant] : plain_head, ink);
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
    const ReferenceFrame frame = motion_frame(world, totals, picture->view.figures.centre_frame);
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
        const Vec2 velocity = motion_of_ball(world, i, &frame).velocity;
        const double length = vec2_length(velocity) * weight * metres;
        const Vec2 direction = vec2_direction(velocity);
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

/* How much a label at this place would hide. */
static int clutter_at(const Canvas *canvas, Area area, Vec2 place, int width)
{
    int clutter = 0;
    for (int i = 0; i < width; i++) {
        if (!area_holds(area, place.x + i, place.y)) {
            clutter += 20;
            continue;
        }
        const Cell *cell = canvas_cell(canvas, (int)place.x + i, (int)place.y);
        const bool solid = !look_is_bare(cell->paper) || glyph_is_block(cell->glyph) ||
                           cell->ink == INK_BRIGHT || cell->style != STYLE_PLAIN;
        clutter += solid ? 8 : cell->glyph != L' ';
    }
    return clutter;
}

/* Writes a label on whichever side of a thing is clearest. */
static void put_beside(Canvas *canvas, const Camera *camera, Vec2 centre, Vec2 radius, Color ink,
                       const char *label)
{
    const int width = text_width(label);
    const Area area = camera->area;
    const double middle =
        clamp(centre.x - width / 2.0, area.left, area.left + area.columns - width);
    const Vec2 places[] = {{centre.x + radius.x + 1.5, centre.y},
                           {centre.x - radius.x - width - 0.5, centre.y},
                           {middle, centre.y - radius.y - 0.7},
                           {middle, centre.y + radius.y + 0.7}};
    const Vec2 *best = places;
    for (size_t i = 1; i < COUNT_OF(places); i++)
        if (clutter_at(canvas, area, places[i], width) < clutter_at(canvas, area, *best, width))
            best = &places[i];
    put_text(canvas, camera, *best, ink, label);
}

static void draw_number(Canvas *canvas, const Camera *camera, const World *world, BallId id)
{
    const uint32_t index = world_find(world, id);
    if (index == NO_INDEX)
        return;
    char label[24];
    snprintf(label, sizeof label, "ball %u", (unsigned)id);
    put_beside(canvas, camera, camera_to_screen(camera, world->balls[index].position),
               camera_span(camera, world->balls[index].radius), INK_ACCENT, label);
}

/* The normal starts at the point of contact; at a wall, it ends there. */
static void draw_collision(Canvas *canvas, const Camera *camera, const World *world,
                           const Impact *impact)
{
    const bool wall = impact->b.id == NO_BALL;
    const uint32_t crossed = world_find(world, wall ? impact->a.id : impact->b.id);
    const double column = 1 / camera->scale.x;
    const double length = lesser(crossed == NO_INDEX ? 0 : 2 * world->balls[crossed].radius,
                                 LONGEST_NORMAL * column) +
                          2 * column;
    const Vec2 tail =
        vec2_add_scaled(impact->point, impact->normal, wall ? -length - column / 2 : 0);
    const Vec2 head = draw_arrow(canvas, camera, tail, impact->normal, length, INK_BRIGHT);
    put_beside(canvas, camera, wall ? camera_to_screen(camera, tail) : head, (Vec2){0.5, 0.3},
               INK_BRIGHT, "n");
    draw_number(canvas, camera, world, impact->a.id);
    draw_number(canvas, camera, world, impact->b.id);
}

void overlays_draw(Canvas *canvas, const Camera *camera, const Picture *picture,
                   const Totals *totals)
{
    const World *world = picture->world;
    if (picture->view.vectors != VECTORS_NONE)
        draw_vectors(canvas, camera, picture, totals);
    if (picture->card && picture->card->stuck)
        draw_number(canvas, camera, world, picture->card->a.id);
    else if (picture->card)
        draw_collision(canvas, camera, world, picture->card);
    const uint32_t selected = world_find(world, picture->view.selected);
    if (selected != NO_INDEX && !picture->card)
        draw_brackets(canvas, camera, &world->balls[selected]);
    if (picture->view.centre_of_mass && world->count > 0)
        put_text(canvas, camera, camera_to_screen(camera, totals->centre), INK_BRIGHT, "+cm");
}
