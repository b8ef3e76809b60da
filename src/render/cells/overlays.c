#include "render/cells/overlays.h"

#include "base/scalar.h"
#include "base/text.h"
#include "render/cells/arrow.h"
#include "render/motion.h"
#include "render/speeds.h"

static const double TYPICAL_ARROW = 0.11; /* of the view's width */
static const double SHUNNED_CLUTTER = 7;  /* outweighs a trail, but not a ball */
static const double LONGEST_NORMAL = 24;  /* columns */

static void put_text(Canvas *canvas, const Camera *camera, Vec2 place, Color ink, const char *text)
{
    if (!area_holds(area_inset(camera->area, -1, -1), place.x, place.y) || place.x < 0 ||
        place.y < 0)
        return;
    Pen pen = {canvas, (int)place.x, (int)place.y, canvas->columns, STYLE_BOLD};
    pen_text(&pen, ink, text);
}

/* Arrows start at the rim, and their scale follows the energy put in, not the present speeds: so
 * they can be compared before and after a collision. */
static void draw_vectors(Canvas *canvas, const Camera *camera, const Picture *picture,
                         const Totals *totals)
{
    const World *world = picture->world;
    const ReferenceFrame frame = motion_frame(world, totals, picture->view.figures.centre_frame);
    const bool momenta = picture->view.vectors == VECTORS_MOMENTUM;
    const double crowding = greater(1, sqrt(world->count <= MOST_ARROWS ? world->count / 12.0 : 1));
    const double metres = TYPICAL_ARROW * camera->area.columns / camera->scale.x / crowding /
                          speeds_typical(world, totals);
    Arrow arrows[MOST_ARROWS];
    size_t count = 0;
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        if (world->count > MOST_ARROWS && world->tags[i].id != picture->view.selected)
            continue;
        const Vec2 velocity = motion_of_ball(world, i, &frame).velocity;
        const double weight = momenta ? ball->mass * world->count / totals->mass : 1;
        const double length = vec2_length(velocity) * weight * metres;
        const Vec2 direction = vec2_direction(velocity);
        if (length * camera->scale.x > 0.5 &&
            bounds_meet(bounds_around(ball->position, ball->radius), camera_view(camera)))
            arrows[count++] = arrow_from(
                camera,
                vec2_add_scaled(ball->position, direction, ball->radius + 0.9 / camera->scale.x),
                direction, length, momenta ? INK_ACCENT : INK_BRIGHT);
    }
    for (size_t i = 0; i < count; i++)
        arrow_draw_shaft(canvas, camera, &arrows[i]);
    for (size_t i = 0; i < count; i++)
        arrow_draw_head(canvas, &arrows[i]);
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

/* Writes a label on whichever side of a thing is clearest, and least towards `shunned`, a direction
 * on the screen. */
static void put_beside(Canvas *canvas, const Camera *camera, Vec2 centre, Vec2 radius, Vec2 shunned,
                       Color ink, const char *label)
{
    static const Vec2 sides[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};
    const int width = text_width(label);
    const Area area = camera->area;
    const double middle =
        clamp(centre.x - width / 2.0, area.left, area.left + area.columns - width);
    const Vec2 places[] = {{centre.x + radius.x + 1.5, centre.y},
                           {centre.x - radius.x - width - 0.5, centre.y},
                           {middle, centre.y - radius.y - 0.7},
                           {middle, centre.y + radius.y + 0.7}};
    size_t best = 0;
    double least = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const double cost = clutter_at(canvas, area, places[i], width) +
                            SHUNNED_CLUTTER * vec2_dot(sides[i], shunned);
        best = cost < least ? i : best;
        least = lesser(cost, least);
    }
    put_text(canvas, camera, places[best], ink, label);
}

/* In the ball's own colour, and away from `partner`, the way to what it hit. */
static void draw_name(Canvas *canvas, const Camera *camera, const World *world, BallId id,
                      Vec2 partner)
{
    const uint32_t index = world_find(world, id);
    if (index == NO_INDEX)
        return;
    const Tag *tag = &world->tags[index];
    char numbered[24];
    snprintf(numbered, sizeof numbered, "ball %u", (unsigned)id);
    put_beside(canvas, camera, camera_to_screen(camera, world->balls[index].position),
               camera_span(camera, world->balls[index].radius), (Vec2){partner.x, -partner.y},
               look_visible(tag->color), *tag->name ? tag->name : numbered);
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
    const Arrow normal = arrow_from(camera, tail, impact->normal, length, INK_BRIGHT);
    arrow_draw_shaft(canvas, camera, &normal);
    arrow_draw_head(canvas, &normal);
    draw_name(canvas, camera, world, impact->a.id, impact->normal);
    draw_name(canvas, camera, world, impact->b.id, vec2_scale(impact->normal, -1));
    put_beside(canvas, camera, wall ? normal.tail : normal.head, (Vec2){0.5, 0.3}, (Vec2){0, 0},
               INK_BRIGHT, "n");
}

void overlays_draw(Canvas *canvas, const Camera *camera, const Picture *picture,
                   const Totals *totals)
{
    const World *world = picture->world;
    if (picture->view.vectors != VECTORS_NONE)
        draw_vectors(canvas, camera, picture, totals);
    if (picture->card && picture->card->stuck)
        draw_name(canvas, camera, world, picture->card->a.id, (Vec2){0, 0});
    else if (picture->card)
        draw_collision(canvas, camera, world, picture->card);
    const uint32_t selected = world_find(world, picture->view.selected);
    if (selected != NO_INDEX && !picture->card)
        draw_brackets(canvas, camera, &world->balls[selected]);
    if (picture->view.centre_of_mass && world->count > 0)
        put_text(canvas, camera, camera_to_screen(camera, totals->centre), INK_BRIGHT, "+cm");
}
