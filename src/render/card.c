#include "render/card.h"

#include "base/error.h"
#include "base/number.h"
#include "base/scalar.h"
#include "scene/schema.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { FEWEST_DIGITS = 2, TABLE_ROWS = 7, TABLE_COLUMNS = 3, GUTTER = 2 };

typedef struct {
    char text[72];
} Figure;

typedef struct {
    const Impact *impact;
    bool wall;   /* a side or an obstacle */
    bool moving; /* a side */
    int digits;
    Card card;
    int row;
} Writer;

PRINTF_LIKE(3) static void add_row(Writer *writer, const char *label, const char *format, ...)
{
    char *row = writer->card.rows[writer->row++];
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

static void write_approach(Writer *writer)
{
    const Impact *impact = writer->impact;
    const unsigned a = impact->a.id;
    const unsigned b = impact->b.id;
    const NumberText speed = scalar(writer, impact->response.approach);
    char other[32];
    if (writer->wall)
        snprintf(other, sizeof other, "%s",
                 impact->wall == SIDE_NONE ? schema_name(impact->obstacle).text
                                           : card_side_phrase(impact->wall));
    else
        snprintf(other, sizeof other, "ball %u", b);
    add_row(writer, "", "Collision %" PRIu64 " at t=%s: ball %u and %s", impact->number,
            number_short(impact->time, CARD_MOST_DIGITS).text, a, other);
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
    else if (writer->wall && impact->response.friction > 0)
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
            kinetic += ball_kinetic(parties[i].mass, velocity);
        }
        column[1 + after] =
            count == 1 ? vector(writer, after ? parties->after : parties->before, speed_scale)
                       : (Figure){""};
        column[3 + after] = vector(writer, momentum, momentum_scale);
        snprintf(column[5 + after].text, sizeof column[0].text, "%s",
                 number_beside(kinetic, 1e-9 * momentum_scale * speed_scale, writer->digits).text);
    }
}

static void write_table(Writer *writer)
{
    static const char *const labels[TABLE_ROWS] = {" ",
                                                   "velocity before",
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
    for (int row = 0; row < TABLE_ROWS; row++)
        add_row(writer, labels[row], "%-*s%-*s%s", *table[1][row].text ? widths[0] : 0,
                table[0][row].text, *table[2][row].text ? widths[1] : 0, table[1][row].text,
                table[2][row].text);
}

static void write_loss(Writer *writer)
{
    const Impact *impact = writer->impact;
    const double before = ball_kinetic(impact->a.mass, impact->a.before) +
                          ball_kinetic(impact->b.mass, impact->b.before);
    add_row(writer, "energy lost", "%s (%.3g%%)", scalar(writer, impact->response.lost).text,
            before > 0 ? 100 * impact->response.lost / before : 0);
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

Card card_write(const Impact *impact, int columns)
{
    const bool wall = impact->b.id == NO_BALL;
    const bool moving = wall && vec2_square(impact->b.before) > 0;
    for (int digits = CARD_MOST_DIGITS;; digits--) {
        Writer writer = {.impact = impact, .wall = wall, .moving = moving, .digits = digits};
        write_approach(&writer);
        write_impulse(&writer);
        write_table(&writer);
        if (moving || is_warm(&writer))
            write_gain(&writer);
        else
            write_loss(&writer);
        if (writer.card.width <= columns || digits == FEWEST_DIGITS)
            return writer.card;
    }
}
