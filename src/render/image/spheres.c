#include "render/image/spheres.h"

#include "render/image/figures.h"
#include "render/speeds.h"
#include "render/theme.h"

/* Radii in pixels. */
static const double LEAST_RADIUS = 0.5;
static const double LEAST_RIMMED = 2.5;
enum { MOST_SHADED = 5000 }; /* balls; each gradient takes time, and room in a file */

static const double LEAST_RADIUS_OF_FEW =
    1.5; /* in the surface's units; few specks would be lost */
enum { FEWEST_SHADES = 6, MOST_SHADES = 64 };

static const double RIM_DARKNESS = 0.45;
static const double FAINTEST_GHOST = 0.45; /* of the newest one's tint */
static const double GHOST_OPACITY = 0.6;
static const double GHOST_TINT = 0.5;

typedef struct {
    Disk disks[9];
    int count;
} Images;

/* More than one where a ball lies across a periodic edge. */
static Images images_of(const Viewport *viewport, const Rules *rules, Vec2 position, double radius)
{
    const Shifts shifts = shapes_image_shifts(rules);
    Images images = {.count = 0};
    for (int i = 0; i < shifts.count; i++) {
        const Vec2 centre = vec2_add(position, shifts.items[i]);
        if (bounds_meet(bounds_around(centre, radius), viewport->view))
            images.disks[images.count++] = viewport_disk(viewport, centre, radius);
    }
    return images;
}

/* On white a pale ball keeps its colour, as its rim sets it off. */
static Color own_color(const ImageSurface *surface, Color own)
{
    return surface->spec.theme == THEME_DARK ? look_visible(own) : own;
}

Color spheres_color(const ImageSurface *surface, const World *world, uint32_t index,
                    double speed_band)
{
    return speed_band > 0 ? speeds_ball_color(world, index, speed_band)
                          : own_color(surface, world->tags[index].color);
}

/* The shading, from the highlight at 0 to the far rim at 1. The middle of a ball has its own
 * colour. */
static const double SHADING_STOPS[] = {0, 0.33, 0.5, 1};
static const Vec2 HIGHLIGHT = {-0.4, -0.4}; /* in radii from the centre */

static Color shade_at(Color color, double offset)
{
    return offset < SHADING_STOPS[1]
               ? color_mix(color, INK_BRIGHT, 0.65 * (1 - offset / SHADING_STOPS[1]))
               : color_mix(color, 0,
                           0.3 * greater(offset - SHADING_STOPS[2], 0) / (1 - SHADING_STOPS[2]));
}

static void shade_by_gradient(cairo_t *cairo, Vec2 centre, double radius, Color color)
{
    const Vec2 light = vec2_add_scaled(centre, HIGHLIGHT, radius);
    cairo_pattern_t *pattern =
        cairo_pattern_create_radial(light.x, light.y, 0, centre.x, centre.y, radius);
    for (size_t i = 0; i < COUNT_OF(SHADING_STOPS); i++) {
        const Channels c = color_split(shade_at(color, SHADING_STOPS[i]));
        cairo_pattern_add_color_stop_rgb(pattern, SHADING_STOPS[i], c.red / 255.0, c.green / 255.0,
                                         c.blue / 255.0);
    }
    cairo_set_source(cairo, pattern);
    cairo_pattern_destroy(pattern);
    cairo_arc(cairo, centre.x, centre.y, radius, 0, 2 * PI);
    cairo_fill(cairo);
}

static void fill_disk(const ImageSurface *surface, Vec2 centre, double radius, Color color)
{
    cairo_arc(surface->cairo, centre.x, centre.y, radius, 0, 2 * PI);
    surface_set_color(surface, color, 1);
    cairo_fill(surface->cairo);
}

/* ImageMagick misreads cairo's gradients in SVG, and every program can read disks. */
static void shade_by_disks(const ImageSurface *surface, Vec2 centre, double radius, Color color)
{
    const int disks = (int)clamp(1.5 * radius, FEWEST_SHADES, MOST_SHADES);
    for (int i = disks; i > 0; i--) {
        const double offset = (double)i / disks;
        fill_disk(surface, vec2_add_scaled(centre, HIGHLIGHT, radius * (1 - offset)),
                  radius * offset, shade_at(color, offset - 0.5 / disks));
    }
}

static void draw_ball(const ImageSurface *surface, Vec2 centre, double radius, Color color,
                      bool shaded)
{
    if (radius < LEAST_RIMMED) {
        fill_disk(surface, centre, greater(radius, LEAST_RADIUS),
                  theme_fill(surface->spec.theme, color));
        return;
    }
    /* The rim lies inside the radius, so that balls in contact just touch. */
    const double inner = radius - lesser(surface->unit, radius / 6);
    fill_disk(surface, centre, radius, color_mix(color, 0, RIM_DARKNESS));
    if (!shaded)
        fill_disk(surface, centre, inner, color);
    else if (surface->spec.format == IMAGE_SVG)
        shade_by_disks(surface, centre, inner, color);
    else
        shade_by_gradient(surface->cairo, centre, inner, color);
}

void spheres_draw(const Viewport *viewport, const World *world, double speed_band, bool flat)
{
    const bool few = world->count <= MOST_SHADED;
    const double least = few ? LEAST_RADIUS_OF_FEW * viewport->surface->unit : 0;
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        const Color color = spheres_color(viewport->surface, world, i, speed_band);
        const Images images = images_of(viewport, &world->rules, ball->position, ball->radius);
        for (int k = 0; k < images.count; k++)
            draw_ball(viewport->surface, images.disks[k].centre,
                      greater(images.disks[k].radius, least), color, few && !flat);
    }
}

static void draw_ghost(const Viewport *viewport, const Ghost *ghost, Vec2 centre, double strength)
{
    const ImageSurface *surface = viewport->surface;
    const Color color = theme_fill(surface->spec.theme, own_color(surface, ghost->color));
    const double radius = greater(ghost->radius * viewport->scale, LEAST_RADIUS);
    cairo_arc(surface->cairo, centre.x, centre.y, radius, 0, 2 * PI);
    /* Pale as well as clear, for programs that ignore opacity. */
    surface_set_color(surface, color_mix(surface_paper(surface), color, GHOST_TINT * strength),
                      GHOST_OPACITY);
    if (radius < LEAST_RIMMED) {
        cairo_fill(surface->cairo);
        return;
    }
    cairo_fill_preserve(surface->cairo);
    if (!isnan(ghost->angle)) {
        cairo_move_to(surface->cairo, centre.x, centre.y);
        cairo_rel_line_to(surface->cairo, -SPOKE_LENGTH * radius * sin(ghost->angle),
                          -SPOKE_LENGTH * radius * cos(ghost->angle));
    }
    viewport_stroke(viewport, color_mix(surface_paper(surface), color, strength), 1, 1);
}

void spheres_draw_ghosts(const Viewport *viewport, const World *world, const Strobe *strobe)
{
    for (size_t i = 0; i < strobe->cord_count; i++)
        figures_draw_cord(viewport, &strobe->cords[i], surface_ink(viewport->surface, INK_FAINT),
                          GHOST_OPACITY * GHOST_TINT);
    for (size_t i = 0; i < strobe->count; i++) {
        const Ghost *ghost = &strobe->ghosts[i];
        const double span = world->time - strobe->ghosts[0].time;
        const double age = span > 0 ? (world->time - ghost->time) / span : 0;
        const Images images = images_of(viewport, &world->rules, ghost->position, ghost->radius);
        for (int k = 0; k < images.count; k++)
            draw_ghost(viewport, ghost, images.disks[k].centre, 1 - age * (1 - FAINTEST_GHOST));
    }
}

static void draw_trail(const Viewport *viewport, const World *world, const Trails *trails,
                       uint32_t index, double speed_band)
{
    const ImageSurface *surface = viewport->surface;
    const Trail *trail = trails_find(trails, world->tags[index].id);
    double rest = LONGEST_TRAIL * (viewport->view.high.x - viewport->view.low.x);
    Vec2 point = world->balls[index].position;
    for (size_t age = 0; trail && age < trail->length && rest > 0; age++) {
        const Vec2 older = trails_point(trails, trail, age);
        const Vec2 way = rules_offset(&world->rules, point, older);
        if (!isfinite(way.x))
            break;
        viewport_trace_line(viewport, point, vec2_add(point, way));
        const bool crossed_edge = vec2_square(vec2_sub(older, point)) > 2 * vec2_square(way);
        if (crossed_edge)
            cairo_new_sub_path(surface->cairo);
        rest -= vec2_length(way);
        point = older;
    }
    viewport_stroke(
        viewport, theme_fill(surface->spec.theme, spheres_color(surface, world, index, speed_band)),
        0.5, 1.5);
}

void spheres_draw_trails(const Viewport *viewport, const World *world, const Trails *trails,
                         double speed_band)
{
    for (uint32_t i = 0; world->count <= MOST_TRAILS && i < world->count; i++)
        draw_trail(viewport, world, trails, i, speed_band);
}
