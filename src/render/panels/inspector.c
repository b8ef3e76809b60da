#include "render/panels/inspector.h"

#include "base/number.h"
#include "base/text.h"
#include "render/free_body.h"
#include "render/motion.h"
#include "render/panels/panel.h"
#include "scene/schema.h"

enum { DIGITS = 4, FORCE_DIGITS = 3, LABEL_WIDTH = 9, MOST_ROWS = 12 + MOST_BODY_FORCES };

typedef struct {
    const char *label;
    Color ink; /* of the label */
    char figures[64];
    char unit[48]; /* left out if there is no room */
    int rank;      /* where rows are short, the highest go first */
} Row;

typedef struct {
    char title[128];
    Ball ball; /* to keep clear of */
    Row rows[MOST_ROWS];
    int count;
} Listing;

static Row *add_row(Listing *listing, int rank, const char *label, const char *figures,
                    const char *unit)
{
    Row *row = &listing->rows[listing->count++];
    *row = (Row){label, INK_MUTED, .rank = rank};
    text_append(row->figures, sizeof row->figures, figures);
    text_append(row->unit, sizeof row->unit, unit);
    return row;
}

static void add_scalar(Listing *listing, int rank, const char *label, double value,
                       const char *unit)
{
    add_row(listing, rank, label, number_short(value, DIGITS).text, unit);
}

static void add_vector(Listing *listing, int rank, const char *label, Vec2 value, const char *unit)
{
    const double scale = fabs(value.x) + fabs(value.y);
    Row *row = add_row(listing, rank, label, number_beside(value.x, scale, DIGITS).text, unit);
    text_append(row->figures, sizeof row->figures, ", ");
    text_append(row->figures, sizeof row->figures, number_beside(value.y, scale, DIGITS).text);
}

/* As the quantity `angle`: of ball `a` from the other end, anticlockwise from straight down. */
static double angle_of(const World *world, const Link *link)
{
    const Vec2 offset = world_link_offset(world, link);
    return number_denoise(atan2(0 - offset.x, offset.y) * 180 / PI, 180);
}

/* A rod or a spring that pushes has a tension below 0. */
static double tension_of(const World *world, const Link *link, BallId ball, Vec2 force)
{
    if (link->kind == LINK_STRING)
        return vec2_length(force);
    const Vec2 inwards = vec2_direction(world_link_offset(world, link));
    return vec2_dot(force, inwards) * (ball == link->a ? 1 : -1);
}

static void add_force(Listing *listing, const World *world, BallId ball, const BodyForce *force)
{
    const BodyForceLook *look = &body_force_looks[force->kind];
    const Part *link =
        force->from.kind == THING_LINK ? apparatus_find(&world->apparatus, force->from) : NULL;
    const double size =
        link ? tension_of(world, &link->link, ball, force->value) : vec2_length(force->value);
    Row *row = add_row(listing, 2, force->kind == BODY_ATTRACTION ? "attract." : look->name,
                       number_short(size, FORCE_DIGITS).text, "");
    row->ink = look->ink;
    text_append(row->figures, sizeof row->figures, " N");
    if (link)
        snprintf(row->unit, sizeof row->unit, "at %.16s deg",
                 number_short(angle_of(world, &link->link), FORCE_DIGITS).text);
    else if (force->side != SIDE_NONE || force->from.kind != THING_NONE)
        snprintf(row->unit, sizeof row->unit, "from %.32s",
                 force->side != SIDE_NONE ? side_names[force->side]
                                          : schema_name(force->from).text);
}

static void list_forces(Listing *listing, const Picture *picture, BallId id)
{
    FreeBody body = {.ball = id};
    if (picture->engine)
        free_bodies_read(picture->engine, &body, 1);
    if (body.count == 0)
        return;
    add_vector(listing, 1, "accel.", vec2_scale(body.net, 1 / listing->ball.mass), "m/s^2");
    for (size_t i = 0; i < body.count; i++)
        add_force(listing, picture->world, id, &body.forces[i]);
}

/* Beside a free-body diagram it is brief, to leave room for that. */
static void list_ball(Listing *listing, const Picture *picture, const Totals *totals,
                      uint32_t index)
{
    const World *world = picture->world;
    const Tag *tag = &world->tags[index];
    const bool brief = picture->view.vectors == VECTORS_FORCES;
    listing->ball = world->balls[index];
    snprintf(listing->title, sizeof listing->title, "ball %u%s%.100s", (unsigned)tag->id,
             *tag->name ? " " : "", tag->name);
    add_scalar(listing, 0, "mass", listing->ball.mass, "kg");
    if (!brief)
        add_vector(listing, 1, "position", listing->ball.position, "m");
    if (picture_hides_results(picture)) {
        add_row(listing, 0, "velocity", "?", "");
        return;
    }
    const ReferenceFrame frame = motion_frame(world, totals, picture->view.figures.centre_frame);
    const BallMotion motion = motion_of_ball(world, index, &frame);
    const Spin spin = world_spin(world, index);
    Ball seen = listing->ball;
    seen.velocity = motion.velocity;
    if (!brief)
        add_vector(listing, 0, "velocity", motion.velocity, "m/s");
    add_scalar(listing, brief ? 0 : 3, "speed", vec2_length(motion.velocity), "m/s");
    if (world->spins)
        add_scalar(listing, 2, "spin", spin.rate, "rad/s");
    const double energy = world_energy_of(world, &seen, spin);
    if (!brief) {
        add_vector(listing, 1, "momentum", motion.momentum, "kg m/s");
        add_scalar(listing, 1, "energy", energy, "J");
    }
    if (!brief && (world->rules.gravity > 0 || energy != motion.kinetic))
        add_scalar(listing, 3, "kinetic", motion.kinetic, "J");
    list_forces(listing, picture, tag->id);
}

static void list_link(Listing *listing, const Picture *picture, const Part *part)
{
    const World *world = picture->world;
    const Link *link = &part->link;
    const Vec2 offset = world_link_offset(world, link);
    const Ball *a = &world->balls[world_find(world, link->a)];
    FreeBody body = {.ball = link->a};
    double tension = 0;
    if (picture->engine)
        free_bodies_read(picture->engine, &body, 1);
    for (const BodyForce *force = body.forces; force < body.forces + body.count; force++)
        if (force->from.kind == THING_LINK && force->from.id == part->tag.id)
            tension = tension_of(world, link, link->a, force->value);
    listing->ball = (Ball){.position = vec2_add_scaled(a->position, offset, 0.5),
                           .radius = vec2_length(offset) / 2 + a->radius};
    snprintf(listing->title, sizeof listing->title, "link %u%s%.100s", (unsigned)part->tag.id,
             *part->tag.name ? " " : "", part->tag.name);
    add_scalar(listing, 0, "tension", tension, "N");
    add_scalar(listing, 0, "angle", angle_of(world, link), "deg from down");
    add_scalar(listing, 0, "length", link->length, "m");
}

/* It has no rows if there is nothing to show. */
static void list(Listing *listing, const Picture *picture, const Totals *totals)
{
    const World *world = picture->world;
    const uint32_t selected = world_find(world, picture->view.selected);
    const Part *link =
        picture->selected_link
            ? apparatus_find(&world->apparatus, (Thing){THING_LINK, picture->selected_link})
            : NULL;
    listing->count = 0;
    if (link && !picture->card)
        list_link(listing, picture, link);
    else if (picture->inspecting && selected != NO_INDEX && !picture->card)
        list_ball(listing, picture, totals, selected);
}

int inspector_rows(const Picture *picture, const Totals *totals)
{
    Listing listing;
    list(&listing, picture, totals);
    return listing.count > 0 ? listing.count + PANEL_FRAME : 0;
}

static void drop_a_row(Listing *listing)
{
    int last = 0;
    for (int i = 1; i < listing->count; i++)
        last = listing->rows[i].rank >= listing->rows[last].rank ? i : last;
    for (listing->count--; last < listing->count; last++)
        listing->rows[last] = listing->rows[last + 1];
}

void inspector_draw(Canvas *canvas, Area field, const Camera *camera, const Picture *picture,
                    const Totals *totals)
{
    Listing listing;
    list(&listing, picture, totals);
    if (listing.count == 0)
        return;
    while (listing.count > 1 && listing.count + PANEL_FRAME > field.rows)
        drop_a_row(&listing);
    const Area inner = panel_draw(
        canvas,
        panel_beside(field, camera, &listing.ball, INSPECTOR_COLUMNS, listing.count + PANEL_FRAME),
        listing.title);
    for (int i = 0; i < listing.count; i++) {
        const Row *row = &listing.rows[i];
        Pen pen = pen_in(canvas, inner, i);
        pen_print(&pen, row->ink, "%-*s", LABEL_WIDTH, row->label);
        pen_text(&pen, INK, row->figures);
        if (pen.column + text_width(row->unit) < pen.end)
            pen_print(&pen, INK_MUTED, " %s", row->unit);
    }
}
