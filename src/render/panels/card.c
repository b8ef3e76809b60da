#include "render/panels/card.h"

#include "base/scalar.h"
#include "base/text.h"
#include "render/motion.h"
#include "render/panels/card_table.h"
#include "scene/schema.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FEWEST_DIGITS = 2, FEWEST_DIGITS_FOR_UNITS = 4, SHARE_DIGITS = 3, REPORT_NAME_WIDTH = 30 };

enum { ROOM_FOR_PICTURE = 4 }; /* rows that the card leaves free, if that is easily done */

static const double LEAST_SLIDE = 1e-6; /* of the approach speed; any less is round-off */

const char *card_side_phrase(Side side)
{
    static const char *const phrases[] = {"the left wall", "the right wall", "the floor",
                                          "the ceiling"};
    return phrases[side];
}

static bool is_warm(const CardWriter *writer)
{
    return writer->wall && writer->impact->temperature != UNSET;
}

/* A free piston that is pressed against its stop is a wall like any other. */
static bool recoils(const CardWriter *writer)
{
    const Party *side = &writer->impact->b;
    return writer->wall && side->mass > 0 && !vec2_equal(side->before, side->after);
}

/* m/s, of a belt along the tangent. */
static double belt_speed(const CardWriter *writer)
{
    return vec2_dot(writer->impact->b.before, vec2_left(writer->impact->normal));
}

static bool slips(const CardWriter *writer)
{
    return writer->impact->response.slip != 0;
}

static int digits_wanted(const CardWriter *writer)
{
    const int usual = writer->on_screen ? CARD_SCREEN_DIGITS : CARD_USUAL_DIGITS;
    return writer->figures.digits == ALL_DIGITS ? usual : writer->figures.digits;
}

static void write_title(CardWriter *writer)
{
    const Impact *impact = writer->impact;
    char opening[96];
    const int start =
        snprintf(opening, sizeof opening, "%s %" PRIu64 " at t=%s: ",
                 impact->burst > 0 ? "Burst"
                 : impact->link    ? "Snap"
                                   : "Collision",
                 impact_ordinal(impact), number_short(impact->time, digits_wanted(writer)).text);
    const Phrase first = card_ball(writer, &impact->a);
    Phrase other;
    if (writer->wall)
        snprintf(other.text, sizeof other.text, "%s",
                 impact->link                ? "its pivot"
                 : impact->wall == SIDE_NONE ? schema_name(impact->obstacle).text
                                             : card_side_phrase(impact->wall));
    else
        other = card_ball(writer, &impact->b);
    char closing[48] = "";
    if (impact->link)
        snprintf(closing, sizeof closing, ", as link%u pulls taut", (unsigned)impact->link);
    CardRow *row = card_add_row(writer, "", "", "%s%s and %s%s", opening, first.text, other.text,
                                impact->stuck ? " stick together" : closing);
    row->heading = true;
    row->mentions[0] = (Mention){start, start + (int)strlen(first.text)};
    const int second = row->mentions[0].end + (int)strlen(" and ");
    if (!writer->wall)
        row->mentions[1] = (Mention){second, second + (int)strlen(other.text)};
}

static void write_name(CardWriter *writer, const Party *party)
{
    if (party->id != NO_BALL && *party->name)
        card_add_row(writer, "name", "", "ball %u is %.*s", (unsigned)party->id,
                     text_bytes_within(party->name, REPORT_NAME_WIDTH), party->name);
}

/* What the screen says in the title, in the table's corner and at the ends of rows. */
static void write_notes(CardWriter *writer)
{
    write_name(writer, &writer->impact->a);
    write_name(writer, &writer->impact->b);
    if (writer->figures.centre_frame)
        card_add_row(writer, "frame", "", "%s",
                     writer->wall ? "that of the box, as for every hit on a wall"
                                  : "that of the pair's centre of mass");
    card_add_row(writer, "units", "", "s, kg, m/s, rad/s; momentum kg m/s; impulse N s; energy J");
}

static void write_approach(CardWriter *writer)
{
    const Impact *impact = writer->impact;
    const unsigned a = impact->a.id;
    const unsigned b = impact->b.id;
    const NumberText speed = card_scalar(writer, impact->response.approach);
    if (writer->fit > FIT_WHOLE && !slips(writer) && !writer->wall) {
        card_add_row(writer, "approach speed", "", "u = (v%u - v%u) . n = %s m/s, with n = %s", a,
                     b, speed.text, card_vector(writer, impact->normal).text);
        return;
    }
    if (slips(writer))
        card_add_row(writer, "normal", "", "n = %s, tangent t = %s",
                     card_vector(writer, impact->normal).text,
                     card_vector(writer, vec2_left(impact->normal)).text);
    else
        card_add_row(writer, "normal", "", "n = %s", card_vector(writer, impact->normal).text);
    if (writer->moving)
        card_add_row(writer, "approach speed", "m/s",
                     "u = (v%u - w) . n = %s, as it moves at w = %s", a, speed.text,
                     card_vector(writer, impact->b.before).text);
    else if (writer->wall)
        card_add_row(writer, "approach speed", "m/s", "u = v%u . n = %s", a, speed.text);
    else
        card_add_row(writer, "approach speed", "m/s", "u = (v%u - v%u) . n = %s", a, b, speed.text);
}

static void write_impulse(CardWriter *writer)
{
    const Impact *impact = writer->impact;
    const NumberText speed = card_scalar(writer, impact->response.approach);
    const NumberText e = card_scalar(writer, impact->restitution);
    const NumberText mass = card_scalar(writer, impact->a.mass);
    const NumberText impulse = card_scalar_result(writer, impact->response.impulse);
    if (impact->mirrored && !writer->wall)
        card_add_row(writer, "impulse", "",
                     "%s, on one ball only: the mirror solver ignores the law", impulse.text);
    else if (is_warm(writer))
        card_add_row(writer, "impulse", "J", "%s: it leaves at random, as from a gas at kT = %s",
                     impulse.text, card_scalar(writer, impact->temperature).text);
    else if (recoils(writer))
        card_add_row(writer, "impulse", "N s", "(1+e)u/(1/m+1/M) = (1+%s)*%s/(1/%s+1/%s) = %s",
                     e.text, speed.text, mass.text, card_scalar(writer, impact->b.mass).text,
                     impulse.text);
    else if (writer->wall && impact->response.friction != 0 && !slips(writer))
        card_add_row(writer, "impulse", "N s", "(1+e) u m = (1+%s) * %s * %s = %s, friction %s",
                     e.text, speed.text, mass.text, impulse.text,
                     card_scalar_result(writer, fabs(impact->response.friction)).text);
    else if (writer->wall)
        card_add_row(writer, "impulse", "N s", "(1+e) u m = (1+%s) * %s * %s = %s", e.text,
                     speed.text, mass.text, impulse.text);
    else
        card_add_row(writer, "impulse", "N s", "(1+e)u/(1/m%u+1/m%u) = (1+%s)*%s/(1/%s+1/%s) = %s",
                     (unsigned)impact->a.id, (unsigned)impact->b.id, e.text, speed.text, mass.text,
                     card_scalar(writer, impact->b.mass).text, impulse.text);
}

/* The law for two bodies does not give it, so it has no formula. */
static void write_shared_impulse(CardWriter *writer)
{
    const Impact *impact = writer->impact;
    const bool links = vec2_square(impact->a.from_links) + vec2_square(impact->b.from_links) > 0;
    const bool others = vec2_square(impact->a.from_others) + vec2_square(impact->b.from_others) > 0;
    card_add_row(writer, "impulse", "", "%s%s, found together with those of %s",
                 card_scalar_result(writer, impact->response.impulse).text,
                 writer->on_screen ? " N s" : "",
                 links && others ? "links and other contacts"
                 : others        ? "other contacts"
                 : impact->link  ? "other links"
                                 : "links");
    if (impact->response.friction != 0)
        card_add_row(writer, "friction", "N s", "%s along t",
                     card_scalar_result(writer, impact->response.friction).text);
}

/* A string does not rebound, whatever the restitution. */
static void write_snap(CardWriter *writer)
{
    const Impact *impact = writer->impact;
    const unsigned a = impact->a.id;
    const unsigned b = impact->b.id;
    const NumberText speed = card_scalar(writer, impact->response.approach);
    const NumberText mass = card_scalar(writer, impact->a.mass);
    const NumberText impulse = card_scalar_result(writer, impact->response.impulse);
    card_add_row(writer, "along string", "", "n = %s", card_vector(writer, impact->normal).text);
    if (writer->wall)
        card_add_row(writer, "stretch speed", "m/s", "u = v%u . n = %s", a, speed.text);
    else
        card_add_row(writer, "stretch speed", "m/s", "u = (v%u - v%u) . n = %s", a, b, speed.text);
    if (impact->shared)
        write_shared_impulse(writer);
    else if (writer->wall)
        card_add_row(writer, "impulse", "N s", "with no rebound, u m = %s * %s = %s", speed.text,
                     mass.text, impulse.text);
    else
        card_add_row(writer, "impulse", "N s",
                     "with no rebound, u/(1/m%u+1/m%u) = %s/(1/%s+1/%s) = %s", a, b, speed.text,
                     mass.text, card_scalar(writer, impact->b.mass).text, impulse.text);
}

static void write_sticking(CardWriter *writer)
{
    const Party *a = &writer->impact->a;
    const Party *b = &writer->impact->b;
    const unsigned first = a->id;
    const unsigned second = b->id;
    card_add_row(writer, "momentum kept", "", "m%u v%u + m%u v%u = (m%u + m%u) v", first, first,
                 second, second, first, second);
    card_add_row(writer, " ", "", "%s * %s + %s * %s = %s v", card_scalar(writer, a->mass).text,
                 card_vector(writer, a->before).text, card_scalar(writer, b->mass).text,
                 card_vector(writer, b->before).text, card_scalar(writer, a->mass + b->mass).text);
    card_add_row(writer, "shared velocity", "m/s", "v = %s, speed %s",
                 card_vector_result(writer, a->after).text,
                 card_scalar_result(writer, vec2_length(a->after)).text);
}

static void write_burst(CardWriter *writer)
{
    const Impact *impact = writer->impact;
    const NumberText reduced = card_scalar(writer, 1 / (1 / impact->a.mass + 1 / impact->b.mass));
    const NumberText impulse = card_scalar_result(writer, impact->response.impulse);
    write_approach(writer);
    card_add_row(writer, "reduced mass", "kg", "m = 1/(1/m%u+1/m%u) = 1/(1/%s+1/%s) = %s",
                 (unsigned)impact->a.id, (unsigned)impact->b.id,
                 card_scalar(writer, impact->a.mass).text, card_scalar(writer, impact->b.mass).text,
                 reduced.text);
    if (impact->response.approach == 0)
        card_add_row(writer, "impulse", "",
                     "sqrt(2 m E) = sqrt(2 * %s * %s) = %s, equal and opposite", reduced.text,
                     card_scalar(writer, impact->burst).text, impulse.text);
    else
        card_add_row(writer, "impulse", "", "m (u + sqrt(u^2 + 2E/m)) = %s, equal and opposite",
                     impulse.text);
}

static void write_slip(CardWriter *writer)
{
    const unsigned a = writer->impact->a.id;
    const unsigned b = writer->impact->b.id;
    const NumberText slip = card_scalar(writer, writer->impact->response.slip);
    if (writer->wall && belt_speed(writer) != 0)
        card_add_row(writer, "slip", "m/s", "s = (v%u - w) . t + r%u spin%u = %s", a, a, a,
                     slip.text);
    else if (writer->wall)
        card_add_row(writer, "slip", "m/s", "s = v%u . t + r%u spin%u = %s", a, a, a, slip.text);
    else
        card_add_row(writer, "slip", "m/s", "s = (v%u - v%u) . t + r%u spin%u + r%u spin%u = %s", a,
                     b, a, a, b, b, slip.text);
}

/* How far an impulse along the tangent changes the speed of a party's rim. */
static double rim_mobility(const Party *party)
{
    return party->id == NO_BALL ? 0 : (1 + 1 / party->inertia) / party->mass;
}

static void write_friction(CardWriter *writer)
{
    const Impact *impact = writer->impact;
    const Response *response = &impact->response;
    const NumberText friction = card_scalar_result(writer, response->friction);
    const char *sign = response->slip < 0 ? "-" : "";
    if (fabs(response->friction) >= impact->friction * response->impulse)
        card_add_row(writer, "friction", "N s", "slides: %smu impulse = %s%s * %s = %s", sign, sign,
                     card_scalar(writer, impact->friction).text,
                     card_scalar_result(writer, response->impulse).text, friction.text);
    else
        card_add_row(writer, "friction", "N s", "grips: (1+es)s/%s((1+1/k)/m) = (1+%s)*%s/%s = %s",
                     writer->wall ? "" : "sum", card_scalar(writer, impact->spin_restitution).text,
                     card_scalar(writer, response->slip).text,
                     card_scalar(writer, rim_mobility(&impact->a) + rim_mobility(&impact->b)).text,
                     friction.text);
}

/* A restitution of 0 stops only the approach, which is easily taken for sticking. */
static bool slide_past(const CardWriter *writer)
{
    const Impact *impact = writer->impact;
    return !writer->wall && !impact->mirrored && !impact->link && !impact->shared &&
           impact->restitution == 0 &&
           vec2_length(vec2_sub(impact->a.after, impact->b.after)) >
               LEAST_SLIDE * impact->response.approach;
}

static void write_loss(CardWriter *writer)
{
    const Impact *impact = writer->impact;
    if (writer->figures.hidden) {
        card_add_row(writer, "energy lost", "J", "?");
        return;
    }
    const double before = motion_kinetic(&impact->a, false) + motion_kinetic(&impact->b, false);
    const double share = before > 0 ? 100 * impact->response.lost / before : 0;
    card_add_row(writer, "energy lost", "", "%s%s (%.*g%%%s)%s",
                 card_scalar(writer, impact->response.lost).text, writer->on_screen ? " J" : "",
                 SHARE_DIGITS, number_round(share, writer->figures.digits),
                 writer->on_screen ? " of the kinetic" : "",
                 slide_past(writer) ? writer->on_screen ? "; they slide past: j sticks"
                                                        : "; they slide past: stick would join them"
                 : impact->shared   ? impact->link ? ", in this string" : ", at this contact"
                                    : "");
}

static void write_recoil(CardWriter *writer)
{
    const Impact *impact = writer->impact;
    card_add_row(writer, "piston after", "m/s", "w + impulse n / M = %s",
                 card_vector_result(writer, impact->b.after).text);
}

/* A side's work is its impulse times its speed inwards. What else a warm one adds is heat. */
static void write_gain(CardWriter *writer)
{
    const Response *response = &writer->impact->response;
    const double inwards = -vec2_dot(writer->impact->b.before, writer->impact->normal);
    const double work = response->impulse * inwards;
    const NumberText heat = card_scalar_result(writer, response->added - work);
    if (!is_warm(writer) && belt_speed(writer) * response->friction != 0)
        card_add_row(writer, "work done", "J", "-%sfriction w . t = %s, energy lost %s",
                     inwards != 0 && !recoils(writer) ? "impulse w . n - " : "",
                     card_scalar_result(writer, response->added).text,
                     card_scalar_result(writer, response->lost).text);
    else if (recoils(writer))
        write_loss(writer);
    else if (!is_warm(writer))
        card_add_row(writer, "work done", "J", "-impulse w . n = %s * %s = %s, energy lost %s",
                     card_scalar_result(writer, response->impulse).text,
                     card_scalar(writer, inwards).text, card_scalar_result(writer, work).text,
                     card_scalar_result(writer, response->lost).text);
    else if (writer->moving)
        card_add_row(writer, "heat given", "J", "%s, work done %s", heat.text,
                     card_scalar_result(writer, work).text);
    else
        card_add_row(writer, "heat given", "J", "%s", heat.text);
}

static void write_bounce(CardWriter *writer)
{
    write_approach(writer);
    if (writer->impact->shared) {
        write_shared_impulse(writer);
        return;
    }
    write_impulse(writer);
    if (slips(writer)) {
        write_slip(writer);
        write_friction(writer);
    }
}

static CardWriter writer_for(const Impact *seen, Figures figures, bool on_screen)
{
    const bool wall = seen->b.id == NO_BALL;
    CardWriter writer = {.impact = seen,
                         .figures = figures,
                         .wall = wall,
                         .moving = wall && vec2_square(seen->b.before) > 0,
                         .on_screen = on_screen};
    writer.digits = digits_wanted(&writer);
    return writer;
}

static void write_card(CardWriter *writer)
{
    const Impact *impact = writer->impact;
    writer->card = (Card){.height = 0};
    write_title(writer);
    if (impact->stuck)
        write_sticking(writer);
    else if (impact->burst > 0)
        write_burst(writer);
    else if (impact->link)
        write_snap(writer);
    else
        write_bounce(writer);
    card_write_table(writer);
    if (recoils(writer))
        write_recoil(writer);
    if (impact->burst > 0)
        card_add_row(writer, "energy added", "J", "E = %s",
                     card_scalar(writer, impact->burst).text);
    else if (writer->moving || is_warm(writer))
        write_gain(writer);
    else
        write_loss(writer);
}

Card card_for_report(const Impact *impact, Figures figures)
{
    const Impact seen = motion_of_impact(impact, figures.centre_frame);
    CardWriter writer = writer_for(&seen, figures, false);
    write_card(&writer);
    write_notes(&writer);
    return writer.card;
}

Card card_for_screen(const Impact *impact, Figures figures, int columns, int rows)
{
    const Impact seen = motion_of_impact(impact, figures.centre_frame);
    CardWriter writer = writer_for(&seen, figures, true);
    for (;;) {
        write_card(&writer);
        const bool crowds = writer.fit == FIT_WHOLE && writer.card.height > rows - ROOM_FOR_PICTURE;
        if (crowds || (writer.card.height > rows && writer.fit < FIT_NO_SPEED))
            writer.fit++;
        else if ((writer.card.width > columns && writer.digits > FEWEST_DIGITS) ||
                 (writer.card.width_with_units > columns &&
                  writer.digits > FEWEST_DIGITS_FOR_UNITS))
            writer.digits--;
        else
            return writer.card;
    }
}
