#include "render/image/spheres.h"

#include "render/image/shading.h"
#include "render/speeds.h"
#include "render/theme.h"

/* Radii in pixels. */
static const double LEAST_RADIUS = 0.5;
static const double LEAST_RIMMED = 2.5;
enum { MOST_SHADED = 5000 }; /* balls; in SVG and PDF, each gradient takes room */

static const double LEAST_RADIUS_OF_FEW =
    1.5; /* in the surface's units; few specks would be lost */
enum { FEWEST_SHADES = 6, MOST_SHADES = 64 };

static const double BLOCK_CORNER = 0.15, BLOCK_FACE = 0.85; /* of half its side */
static const double RIM_DARKNESS = 0.45;
static const double FAINTEST_GHOST = 0.45; /* of the newest one's tint */
static const double GHOST_OPACITY = 0.6;
static const double GHOST_TINT = 0.5;

/* On white a pale ball keeps its colour, as its rim sets it off. */
static Color own_color(const ImageSurface *surface, Color own)
{
    return surface->spec.theme == THEME_DARK ? look_visible(own) : own;
}

Color spheres_color(const ImageSurface *surface, const BallBatch *balls, uint32_t index)
{
    const Tag *tag = &balls->world->tags[index];
    if (tag->id == balls->held)
        return INK_HELD;
    if (balls->dimmed)
        return theme_fill(surface->spec.theme, PAPER_FIELD);
    return balls->speed_band > 0 ? speeds_ball_color(balls->world, index, balls->speed_band)
                                 : own_color(surface, tag->color);
}

static void shade_by_gradient(cairo_t *cairo, Vec2 centre, double radius, Color color)
{
    const Vec2 light = vec2_add_scaled(centre, HIGHLIGHT, radius);
    cairo_pattern_t *pattern =
        cairo_pattern_create_radial(light.x, light.y, 0, centre.x, centre.y, radius);
    for (size_t i = 0; i < SHADING_STOPS; i++) {
        const Channels c = color_split(shading_at(color, shading_stops[i]));
        cairo_pattern_add_color_stop_rgb(pattern, shading_stops[i], c.red / 255.0, c.green / 255.0,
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
                  radius * offset, shading_at(color, offset - 0.5 / disks));
    }
}

/* The rim lies inside the radius, so that balls in contact just touch. */
static Sphere sphere_of(const ImageSurface *surface, Disk disk, Color color, bool shaded)
{
    if (disk.radius >= LEAST_RIMMED)
        return (Sphere){disk.centre,
                        disk.radius,
                        disk.radius - lesser(surface->unit, disk.radius / 6),
                        color,
                        color_mix(color, 0, RIM_DARKNESS),
                        shaded};
    const Color fill = theme_fill(surface->spec.theme, color);
    return (Sphere){disk.centre, disk.radius, disk.radius, fill, fill, false};
}

static void draw_in_vectors(const ImageSurface *surface, const Sphere *sphere)
{
    if (sphere->inner < sphere->radius)
        fill_disk(surface, sphere->centre, sphere->radius, sphere->rim);
    if (!sphere->shaded)
        fill_disk(surface, sphere->centre, sphere->inner, sphere->body);
    else if (surface->spec.format == IMAGE_SVG)
        shade_by_disks(surface, sphere->centre, sphere->inner, sphere->body);
    else
        shade_by_gradient(surface->cairo, sphere->centre, sphere->inner, sphere->body);
}

/* A square with rounded corners, whose base runs along `axis`, a direction of the world. */
static void trace_block(cairo_t *cairo, Vec2 centre, double reach, Vec2 axis)
{
    const double corner = BLOCK_CORNER * reach;
    Vec2 along = {axis.x, -axis.y};
    const double turn = atan2(along.y, along.x);
    cairo_new_sub_path(cairo);
    for (int quarter = 0; quarter < 4; quarter++) {
        const Vec2 place =
            vec2_add_scaled(centre, vec2_add(along, vec2_left(along)), reach - corner);
        cairo_arc(cairo, place.x, place.y, corner, turn + quarter * PI / 2,
                  turn + (quarter + 1) * PI / 2);
        along = vec2_left(along);
    }
    cairo_close_path(cairo);
}

static void draw_block(const ImageSurface *surface, const Sphere *sphere, Vec2 axis)
{
    const double reaches[] = {sphere->radius, sphere->inner, BLOCK_FACE * sphere->inner};
    const Color colors[] = {
        sphere->rim, sphere->shaded ? shading_at(sphere->body, 0.75) : sphere->body, sphere->body};
    for (size_t i = 0; i < COUNT_OF(reaches); i++) {
        trace_block(surface->cairo, sphere->centre, reaches[i], axis);
        surface_set_color(surface, colors[i], 1);
        cairo_fill(surface->cairo);
    }
}

/* A ball that lies across a periodic edge is drawn on each side. */
void spheres_draw(const Viewport *viewport, const BallBatch *balls, bool flat)
{
    const World *world = balls->world;
    const Shifts shifts = shapes_image_shifts(&world->rules);
    const bool few = world->count <= MOST_SHADED;
    const ImageSurface *surface = viewport->surface;
    const double least = greater(few ? LEAST_RADIUS_OF_FEW * surface->unit : 0, LEAST_RADIUS);
    const Bitmap bitmap = shading_begin(surface);
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        for (int k = 0; k < shifts.count; k++) {
            const Vec2 centre = vec2_add(ball->position, shifts.items[k]);
            if (!bounds_meet(bounds_around(centre, ball->radius), viewport->view))
                continue;
            Disk disk = viewport_disk(viewport, centre, ball->radius);
            disk.radius = greater(disk.radius, least);
            Sphere sphere = sphere_of(surface, disk, spheres_color(surface, balls, i),
                                      !flat && !balls->dimmed && (few || bitmap.pixels));
            if (balls->dimmed)
                sphere.rim = sphere.body = spheres_color(surface, balls, i);
            const Vec2 axis = shapes_block_axis(world, i);
            if (vec2_square(axis) > 0) {
                shading_end(surface);
                draw_block(surface, &sphere, axis);
                shading_begin(surface);
            } else if (bitmap.pixels) {
                shading_paint(&bitmap, &sphere);
            } else {
                draw_in_vectors(surface, &sphere);
            }
        }
    }
    shading_end(surface);
}

void spheres_draw_ghost(const Viewport *viewport, const GhostShape *ghost, Color own)
{
    const ImageSurface *surface = viewport->surface;
    const Color color = theme_fill(surface->spec.theme, own_color(surface, own));
    const Disk disk = viewport_disk(viewport, ghost->centre, ghost->radius);
    const Vec2 centre = disk.centre;
    const double radius = greater(disk.radius, LEAST_RADIUS);
    const double strength = FAINTEST_GHOST + (1 - FAINTEST_GHOST) * ghost->strength;
    if (vec2_square(ghost->axis) > 0)
        trace_block(surface->cairo, centre, radius, ghost->axis);
    else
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
