#include "render/card.h"

#include "base/error.h"
#include "base/number.h"
#include "base/scalar.h"
#include "scene/schema.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { FEWEST_DIGITS = 2, TABLE_COLUMNS = 3, GUTTER = 2 };

static const double LEAST_SLIDE = 1e-6; /* of the approach speed; any less is round-off */

/* Each quantity has a row for before and one for after. */
enum { VELOCITY_ROW = 1, SPIN_ROW = 3, MOMENTUM_ROW = 5, KINETIC_ROW = 7, TABLE_ROWS = 9 };

typedef struct {
    char text[72];
} Figure;

typedef struct {
    const Impact *impact;
    bool wall;   /* a side or an obstacle */
    bool moving; /* a side */
    int digits;
    Card card;
} Writer;

PRINTF_LIKE(3) static void add_row(Writer *writer, const char *label, const char *format, ...)
{
    char *row = writer->card.rows[writer->card.height++];
    const int used =
        snprintf(row, sizeof writer->card.rows[0], "%-*s", *label ? CARD_LABEL_WIDTH : 0, label);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row + used, sizeof writer->card.rows[0] - (size_t)used, format, arguments);
    va_end(arguments);
    writer->card.width = int_max(writer->card.width, (int)strlen(row));
}

static NumberText scalar(const Writer *writer, double value)
{
    return number_short(value, writer->digits);
}

static Figure vector(const Writer *writer, Vec2 value, double scale)
{
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "(%s, %s)",
             number_beside(value.x, scale, writer->digits).text,
             number_beside(value.y, scale, writer->digits).text);
    return figure;
}

const char *card_side_phrase(Side side)
{
    static const char *const phrases[] = {"the left wall", "the right wall", "the floor",
                                          "the ceiling"};
    return phrases[side];
}

static bool is_warm(const Writer *writer)
{
    return writer->wall && writer->impact->temperature != UNSET;
}

static bool slips(const Writer *writer)
{
    return writer->impact->response.slip != 0;
}

static bool turns(const Party *party)
{
    return party->spin_before != 0 || party->spin_after != 0;
}

static double kinetic_of(const Party *party, bool after)
{
    const Ball ball = {.radius = party->radius, .mass = party->mass};
    const Spin spin = {.rate = after ? party->spin_after : party->spin_before,
                       .inertia = party->inertia};
    return ball_kinetic(party->mass, after ? party->after : party->before) +
           spin_energy(&ball, spin);
}

static void write_title(Writer *writer)
{
    const Impact *impact = writer->impact;
    char other[32];
    if (writer->wall)
        snprintf(other, sizeof other, "%s",
                 impact->wall == SIDE_NONE ? schema_name(impact->obstacle).text
                                           : card_side_phrase(impact->wall));
    else
        snprintf(other, sizeof other, "ball %u", (unsigned)impact->b.id);
    add_row(writer, "", "%s %" PRIu64 " at t=%s: ball %u and %s%s",
            impact->burst > 0 ? "Burst" : "Collision", impact_ordinal(impact),
            number_short(impact->time, CARD_MOST_DIGITS).text, (unsigned)impact->a.id, other,
            impact->stuck ? " stick together" : "");
}

static void write_approach(Writer *writer)
{
    const Impact *impact = writer->impact;
    const unsigned a = impact->a.id;
    const unsigned b = impact->b.id;
    const NumberText speed = scalar(writer, impact->response.approach);
    if (slips(writer))
        add_row(writer, "normal", "n = %s, tangent t = %s", vector(writer, impact->normal, 1).text,
                vector(writer, vec2_left(impact->normal), 1).text);
    else
        add_row(writer, "normal", "n = %s", vector(writer, impact->normal, 1).text);
    if (writer->moving)
        add_row(writer, "approach speed", "u = (v%u - w) . n = %s, as it moves at w = %s", a,
                speed.text, vector(writer, impact->b.before, 0).text);
    else if (writer->wall)
        add_row(writer, "approach speed", "u = v%u . n = %s", a, speed.text);
    else
        add_row(writer, "approach speed", "u = (v%u - v%u) . n = %s", a, b, speed.text);
}

static void write_impulse(Writer *writer)
{
    const Impact *impact = writer->impact;
    const NumberText speed = scalar(writer, impact->response.approach);
    const NumberText e = scalar(writer, impact->restitution);
    const NumberText mass = scalar(writer, impact->a.mass);
    const NumberText impulse = scalar(writer, impact->response.impulse);
    if (impact->mirrored && !writer->wall)
        add_row(writer, "impulse", "%s, on one ball only: the mirror solver ignores the law",
                impulse.text);
    else if (is_warm(writer))
        add_row(writer, "impulse", "%s: it leaves at random, as from a gas at kT = %s",
                impulse.text, scalar(writer, impact->temperature).text);
    else if (writer->wall && impact->response.friction > 0 && !slips(writer))
        add_row(writer, "impulse", "(1+e) u m = (1+%s) * %s * %s = %s, friction %s", e.text,
                speed.text, mass.text, impulse.text,
                scalar(writer, impact->response.friction).text);
    else if (writer->wall)
        add_row(writer, "impulse", "(1+e) u m = (1+%s) * %s * %s = %s", e.text, speed.text,
                mass.text, impulse.text);
    else
        add_row(writer, "impulse", "(1+e)u/(1/m%u+1/m%u) = (1+%s)*%s/(1/%s+1/%s) = %s",
                (unsigned)impact->a.id, (unsigned)impact->b.id, e.text, speed.text, mass.text,
                scalar(writer, impact->b.mass).text, impulse.text);
}

static void write_sticking(Writer *writer)
{
    const Party *a = &writer->impact->a;
    const Party *b = &writer->impact->b;
    const unsigned first = a->id;
    const unsigned second = b->id;
    const double scale = vec2_length(a->before) + vec2_length(b->before);
    add_row(writer, "momentum kept", "m%u v%u + m%u v%u = (m%u + m%u) v", first, first, second,
            second, first, second);
    add_row(writer, " ", "%s * %s + %s * %s = %s v", scalar(writer, a->mass).text,
            vector(writer, a->before, scale).text, scalar(writer, b->mass).text,
            vector(writer, b->before, scale).text, scalar(writer, a->mass + b->mass).text);
    add_row(writer, "shared velocity", "v = %s, speed %s", vector(writer, a->after, scale).text,
            number_beside(vec2_length(a->after), scale, writer->digits).text);
}

static void write_burst(Writer *writer)
{
    const Impact *impact = writer->impact;
    const NumberText reduced = scalar(writer, 1 / (1 / impact->a.mass + 1 / impact->b.mass));
    const NumberText impulse = scalar(writer, impact->response.impulse);
    write_approach(writer);
    add_row(writer, "reduced mass", "m = 1/(1/m%u+1/m%u) = 1/(1/%s+1/%s) = %s",
            (unsigned)impact->a.id, (unsigned)impact->b.id, scalar(writer, impact->a.mass).text,
            scalar(writer, impact->b.mass).text, reduced.text);
    if (impact->response.approach == 0)
        add_row(writer, "impulse", "sqrt(2 m E) = sqrt(2 * %s * %s) = %s, equal and opposite",
                reduced.text, scalar(writer, impact->burst).text, impulse.text);
    else
        add_row(writer, "impulse", "m (u + sqrt(u^2 + 2E/m)) = %s, equal and opposite",
                impulse.text);
}

static void write_slip(Writer *writer)
{
    const unsigned a = writer->impact->a.id;
    const unsigned b = writer->impact->b.id;
    const NumberText slip = scalar(writer, writer->impact->response.slip);
    if (writer->wall)
        add_row(writer, "slip", "s = v%u . t + r%u spin%u = %s", a, a, a, slip.text);
    else
        add_row(writer, "slip", "s = (v%u - v%u) . t + r%u spin%u + r%u spin%u = %s", a, b, a, a, b,
                b, slip.text);
}

/* How far an impulse along the tangent changes the speed of a party's rim. */
static double rim_mobility(const Party *party)
{
    return party->id == NO_BALL ? 0 : (1 + 1 / party->inertia) / party->mass;
}

static void write_friction(Writer *writer)
{
    const Impact *impact = writer->impact;
    const Response *response = &impact->response;
    const NumberText friction = scalar(writer, response->friction);
    const char *sign = response->slip < 0 ? "-" : "";
    if (fabs(response->friction) >= impact->friction * response->impulse)
        add_row(writer, "friction", "slides: %smu impulse = %s%s * %s = %s", sign, sign,
                scalar(writer, impact->friction).text, scalar(writer, response->impulse).text,
                friction.text);
    else
        add_row(writer, "friction", "grips: (1+es)s/%s((1+1/k)/m) = (1+%s)*%s/%s = %s",
                writer->wall ? "" : "sum", scalar(writer, impact->spin_restitution).text,
                scalar(writer, response->slip).text,
                scalar(writer, rim_mobility(&impact->a) + rim_mobility(&impact->b)).text,
                friction.text);
}

/* A column of the table: one party, or the sum of both. */
static void fill_column(const Writer *writer, const Party *parties, size_t count, Figure *column)
{
    double momentum_scale = 0;
    for (size_t i = 0; i < count; i++)
        momentum_scale +=
            parties[i].mass * (vec2_length(parties[i].before) + vec2_length(parties[i].after));
    const double speed_scale = momentum_scale / parties->mass;
    if (count == 1)
        snprintf(column[0].text, sizeof column[0].text, "ball %u", (unsigned)parties->id);
    else
        column[0] = (Figure){"total"};
    for (int after = 0; after <= 1; after++) {
        Vec2 momentum = {0, 0};
        double kinetic = 0;
        for (size_t i = 0; i < count; i++) {
            const Vec2 velocity = after ? parties[i].after : parties[i].before;
            momentum = vec2_add_scaled(momentum, velocity, parties[i].mass);
            kinetic += kinetic_of(&parties[i], after);
        }
        column[VELOCITY_ROW + after] =
            count == 1 ? vector(writer, after ? parties->after : parties->before, speed_scale)
                       : (Figure){""};
        if (count == 1)
            snprintf(column[SPIN_ROW + after].text, sizeof column[0].text, "%s",
                     number_beside(after ? parties->spin_after : parties->spin_before,
                                   fabs(parties->spin_before) + fabs(parties->spin_after),
                                   writer->digits)
                         .text);
        column[MOMENTUM_ROW + after] = vector(writer, momentum, momentum_scale);
        snprintf(column[KINETIC_ROW + after].text, sizeof column[0].text, "%s",
                 number_beside(kinetic, 1e-9 * momentum_scale * speed_scale, writer->digits).text);
    }
}

static void write_table(Writer *writer)
{
    static const char *const labels[TABLE_ROWS] = {" ",
                                                   "velocity before",
                                                   "         after",
                                                   "spin     before",
                                                   "         after",
                                                   "momentum before",
                                                   "         after",
                                                   "kinetic  before",
                                                   "         after"};
    const Party parties[] = {writer->impact->a, writer->impact->b};
    Figure table[TABLE_COLUMNS][TABLE_ROWS] = {{{""}}};
    fill_column(writer, parties, 1, table[0]);
    if (!writer->wall) {
        fill_column(writer, parties + 1, 1, table[1]);
        fill_column(writer, parties, 2, table[2]);
    }
    int widths[TABLE_COLUMNS] = {0};
    for (int column = 0; column < TABLE_COLUMNS; column++)
        for (int row = 0; row < TABLE_ROWS; row++)
            widths[column] =
                int_max(widths[column], int_max((int)strlen(table[column][row].text), 12) + GUTTER);
    const bool turning = turns(&parties[0]) || turns(&parties[1]);
    writer->card.table_row = writer->card.height;
    for (int row = 0; row < TABLE_ROWS; row++)
        if (turning || row < SPIN_ROW || row >= MOMENTUM_ROW)
            add_row(writer, labels[row], "%-*s%-*s%s", *table[1][row].text ? widths[0] : 0,
                    table[0][row].text, *table[2][row].text ? widths[1] : 0, table[1][row].text,
                    table[2][row].text);
}

/* A restitution of 0 stops only the approach, which is easily taken for sticking. */
static bool slide_past(const Writer *writer)
{
    const Impact *impact = writer->impact;
    return !writer->wall && !impact->mirrored && impact->restitution == 0 &&
           vec2_length(vec2_sub(impact->a.after, impact->b.after)) >
               LEAST_SLIDE * impact->response.approach;
}

static void write_loss(Writer *writer)
{
    const Impact *impact = writer->impact;
    const double before = kinetic_of(&impact->a, false) + kinetic_of(&impact->b, false);
    add_row(writer, "energy lost", "%s (%.3g%%)%s", scalar(writer, impact->response.lost).text,
            before > 0 ? 100 * impact->response.lost / before : 0,
            slide_past(writer) ? "; they slide past: stick would join them" : "");
}

/* A side's work is its impulse times its speed inwards. What else a warm one adds is heat. */
static void write_gain(Writer *writer)
{
    const Response *response = &writer->impact->response;
    const double inwards = -vec2_dot(writer->impact->b.before, writer->impact->normal);
    const double work = response->impulse * inwards;
    const NumberText heat = scalar(writer, response->added - work);
    if (!is_warm(writer))
        add_row(writer, "work done", "-impulse w . n = %s * %s = %s, energy lost %s",
                scalar(writer, response->impulse).text, scalar(writer, inwards).text,
                scalar(writer, work).text, scalar(writer, response->lost).text);
    else if (writer->moving)
        add_row(writer, "heat given", "%s, work done %s", heat.text, scalar(writer, work).text);
    else
        add_row(writer, "heat given", "%s", heat.text);
}

static void write_bounce(Writer *writer)
{
    write_approach(writer);
    write_impulse(writer);
    if (slips(writer)) {
        write_slip(writer);
        write_friction(writer);
    }
}

Card card_write(const Impact *impact, int columns)
{
    const bool wall = impact->b.id == NO_BALL;
    const bool moving = wall && vec2_square(impact->b.before) > 0;
    for (int digits = CARD_MOST_DIGITS;; digits--) {
        Writer writer = {.impact = impact, .wall = wall, .moving = moving, .digits = digits};
        write_title(&writer);
        if (impact->stuck)
            write_sticking(&writer);
        else if (impact->burst > 0)
            write_burst(&writer);
        else
            write_bounce(&writer);
        write_table(&writer);
        if (impact->burst > 0)
            add_row(&writer, "energy added", "E = %s", scalar(&writer, impact->burst).text);
        else if (moving || is_warm(&writer))
            write_gain(&writer);
        else
            write_loss(&writer);
        if (writer.card.width <= columns || digits == FEWEST_DIGITS)
            return writer.card;
    }
}
