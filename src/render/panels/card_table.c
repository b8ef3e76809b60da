#include "render/panels/card_table.h"

#include "base/scalar.h"
#include "base/text.h"
#include "render/motion.h"

#include <stdio.h>
#include <string.h>

enum { TABLE_COLUMNS = 3, GUTTER = 2, LEAST_CELL_WIDTH = 12, MOST_ANGLE_DIGITS = 4 };

/* Each quantity has a row for before and one for after. */
enum {
    HEADING_ROW = 0,
    VELOCITY_ROW = 1,
    SPIN_ROW = 3,
    MOMENTUM_ROW = 5,
    KINETIC_ROW = 7,
    SPEED_ROW = 9,
    LINKS_ROW = 11, /* these two are single rows */
    OTHERS_ROW = 12,
    TABLE_ROWS = 13
};

/* What others gave stands between the momenta before and after. */
static const int ORDER[TABLE_ROWS] = {HEADING_ROW,      VELOCITY_ROW, VELOCITY_ROW + 1, SPIN_ROW,
                                      SPIN_ROW + 1,     MOMENTUM_ROW, LINKS_ROW,        OTHERS_ROW,
                                      MOMENTUM_ROW + 1, KINETIC_ROW,  KINETIC_ROW + 1,  SPEED_ROW,
                                      SPEED_ROW + 1};

static const struct {
    const char *label, *unit;
} ROWS[TABLE_ROWS] = {
    {" ", ""},
    {"velocity before", "m/s"},
    {"         after", "m/s"},
    {"spin     before", "rad/s"},
    {"         after", "rad/s"},
    {"momentum before", "kg m/s"},
    {"         after", "kg m/s"},
    {"kinetic  before", "J"},
    {"         after", "J"},
    {"speed    before", "m/s"},
    {"         after", "m/s"},
    {"    from links", "N s"},
    {"    from others", "N s"},
};

typedef struct {
    Phrase cells[TABLE_ROWS];
} Column;

static Phrase phrase_of(NumberText number)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s", number.text);
    return phrase;
}

/* The direction is anticlockwise from +x, as the key `angle` is. */
static Phrase speed_and_direction(const CardWriter *writer, Vec2 velocity)
{
    velocity = card_significant(writer, velocity);
    Phrase phrase = phrase_of(card_scalar(writer, vec2_length(velocity)));
    const double degrees = atan2(velocity.y + 0.0, velocity.x) * 180 / PI; /* never -180 */
    const int digits =
        writer->on_screen ? int_min(writer->digits, MOST_ANGLE_DIGITS) : writer->digits;
    const size_t used = strlen(phrase.text);
    if (vec2_square(velocity) > 0)
        snprintf(phrase.text + used, sizeof phrase.text - used, " at %s deg",
                 number_short(degrees, digits).text);
    return phrase;
}

/* The impulse that links, or else other contacts, gave at the same instant. */
static Vec2 share_of(const Party *parties, size_t count, int row)
{
    Vec2 sum = {0, 0};
    double scale = 0;
    for (const Party *party = parties; party < parties + count; party++) {
        sum = vec2_add(sum, row == LINKS_ROW ? party->from_links : party->from_others);
        scale += party->mass * (vec2_length(party->before) + vec2_length(party->after));
    }
    return motion_denoise(sum, scale);
}

/* One party, or the sum of both. */
static Column column_of(const CardWriter *writer, const Party *parties, size_t count)
{
    Column column = {{count == 1 ? card_ball(writer, parties) : (Phrase){"total"}}};
    Phrase *cells = column.cells;
    for (int after = 0; after <= 1; after++) {
        double kinetic = 0;
        for (size_t i = 0; i < count; i++)
            kinetic += motion_kinetic(&parties[i], after);
        cells[MOMENTUM_ROW + after] = card_vector(writer, motion_momentum(parties, count, after));
        cells[KINETIC_ROW + after] = phrase_of(card_scalar(writer, kinetic));
        if (count > 1)
            continue;
        const Vec2 velocity = after ? parties->after : parties->before;
        cells[VELOCITY_ROW + after] = card_vector(writer, velocity);
        cells[SPEED_ROW + after] = speed_and_direction(writer, velocity);
        cells[SPIN_ROW + after] =
            phrase_of(card_scalar(writer, after ? parties->spin_after : parties->spin_before));
    }
    for (int row = VELOCITY_ROW + 1; writer->figures.hidden && row < LINKS_ROW; row += 2)
        if (*cells[row].text)
            cells[row] = (Phrase){"?"};
    for (int row = LINKS_ROW; row <= OTHERS_ROW; row++)
        cells[row] = card_vector_result(writer, share_of(parties, count, row));
    if (writer->fit >= FIT_ONE_SPIN && count == 1) {
        const Phrase after = cells[SPIN_ROW + 1];
        text_append(cells[SPIN_ROW].text, sizeof after.text, ", after ");
        text_append(cells[SPIN_ROW].text, sizeof after.text, after.text);
    }
    return column;
}

static bool turns(const Party *party)
{
    return party->spin_before != 0 || party->spin_after != 0;
}

static bool leaves_x_axis(const CardWriter *writer, const Party *party)
{
    return card_significant(writer, party->before).y != 0 ||
           card_significant(writer, party->after).y != 0;
}

static bool is_shown(const CardWriter *writer, int row)
{
    const Party *a = &writer->impact->a;
    const Party *b = &writer->impact->b;
    if (row == SPIN_ROW || row == SPIN_ROW + 1)
        return (turns(a) || turns(b)) && (row == SPIN_ROW || writer->fit < FIT_ONE_SPIN);
    if (row >= LINKS_ROW)
        return vec2_square(share_of(a, 1, row)) + vec2_square(share_of(b, 1, row)) > 0;
    if (row >= SPEED_ROW)
        return (leaves_x_axis(writer, a) || leaves_x_axis(writer, b)) &&
               writer->fit < (row == SPEED_ROW ? FIT_ONE_SPEED : FIT_NO_SPEED);
    return true;
}

static const char *label_of(const CardWriter *writer, int row)
{
    if (row == HEADING_ROW && writer->on_screen && writer->figures.centre_frame)
        return writer->wall ? "box's frame" : "pair's frame";
    return row == SPEED_ROW + 1 && writer->fit >= FIT_ONE_SPEED ? "speed    after"
                                                                : ROWS[row].label;
}

static bool is_of_speed(int row)
{
    return row == SPEED_ROW || row == SPEED_ROW + 1;
}

/* Scripts read a report's other rows, so there the speeds do not move them. */
static int width_of(const CardWriter *writer, const Column *column, int for_row)
{
    const bool with_speeds = writer->on_screen || is_of_speed(for_row);
    int width = writer->on_screen ? 0 : LEAST_CELL_WIDTH;
    for (int row = 0; row < TABLE_ROWS; row++)
        if (is_shown(writer, row) && (with_speeds || !is_of_speed(row)))
            width = int_max(width, text_width(column->cells[row].text));
    return width;
}

static void write_row(CardWriter *writer, const Column *columns, int count, int row)
{
    char text[TABLE_COLUMNS * sizeof(Phrase)] = "";
    Mention mentions[TABLE_COLUMNS] = {{0}};
    int start = 0;
    for (int i = 0; i < count; i++) {
        const char *cell = columns[i].cells[row].text;
        /* On the screen, blanks fill the last cell too, so that the units line up. */
        const bool last =
            !writer->on_screen && (i + 1 == count || !*columns[i + 1].cells[row].text);
        const int blanks = int_max(width_of(writer, &columns[i], row) - text_width(cell), 0) +
                           (i + 1 < count ? GUTTER : 0);
        mentions[i] =
            (Mention){CARD_LABEL_WIDTH + start, CARD_LABEL_WIDTH + start + (int)strlen(cell)};
        snprintf(text + start, sizeof text - (size_t)start, "%s%*s", cell, last ? 0 : blanks, "");
        start = (int)strlen(text);
    }
    CardRow *added = card_add_row(writer, label_of(writer, row), ROWS[row].unit, "%s", text);
    added->heading = row == HEADING_ROW;
    if (added->heading)
        memcpy(added->mentions, mentions, sizeof added->mentions);
}

void card_write_table(CardWriter *writer)
{
    const Party parties[] = {writer->impact->a, writer->impact->b};
    Column columns[TABLE_COLUMNS] = {column_of(writer, parties, 1)};
    if (!writer->wall) {
        columns[1] = column_of(writer, parties + 1, 1);
        columns[2] = column_of(writer, parties, 2);
    }
    for (int i = 0; i < TABLE_ROWS; i++)
        if (is_shown(writer, ORDER[i]))
            write_row(writer, columns, writer->wall ? 1 : TABLE_COLUMNS, ORDER[i]);
}
