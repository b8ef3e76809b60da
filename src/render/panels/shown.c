#include "render/panels/shown.h"

#include "base/text.h"

#include <string.h>

enum { USUAL_DIGITS = 4, GAP = 2, LONGEST_NAME = 30 };

/* Room for a sign, a point and a leading zero, so that the row keeps still as the values change. */
enum { VALUE_MARGIN = 3 };

static bool is_among(Color ink, const Color *inks, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (inks[i] == ink)
            return true;
    return false;
}

Color shown_ink(const Shown *shown, const World *world, size_t column)
{
    static const Color inks[LOG_VALUES] = {0xffaf00, 0x5fd7ff, 0x5fd75f,
                                           0xd75fd7, 0xff5f5f, 0xafafff};
    const size_t count = shown->columns.count;
    Color chosen[LOG_VALUES];
    for (size_t i = 0; i < count; i++) {
        const Subject subject = names_joint(world, shown->columns.items[i].quantity.subject);
        const uint32_t index =
            subject.kind == SECTION_BALL ? world_find(world, subject.id) : NO_INDEX;
        const Color own = index == NO_INDEX ? NO_COLOR : look_visible(world->tags[index].color);
        chosen[i] = is_among(own, chosen, i) ? NO_COLOR : own;
    }
    for (size_t i = 0, next = 0; i < count; i++)
        for (; chosen[i] == NO_COLOR && next < LOG_VALUES; next++)
            if (!is_among(inks[next], chosen, count))
                chosen[i] = inks[next];
    return column < count ? chosen[column] : INK;
}

const Dimension *shown_plot(const Shown *shown, size_t plot)
{
    const Dimension *kinds[LOG_VALUES];
    size_t count = 0;
    for (size_t i = 0; i < shown->columns.count; i++) {
        const Quantity quantity = shown->columns.items[i].quantity;
        kinds[count] = quantity_dimension(quantity);
        size_t first = 0;
        while (kinds[first] != kinds[count])
            first++;
        count += first == count && quantity.id != QUANTITY_SOLVER && quantity.id != QUANTITY_TIME &&
                 quantity.suffix != SUFFIX_PERIOD;
    }
    return plot < count ? kinds[plot] : NULL;
}

static double largest_of(const Shown *shown, size_t column)
{
    double largest = 0;
    for (size_t i = 0; i < shown->log.count; i++)
        largest = greater(fabs(shown->log.entries[i].values[column]), largest);
    return largest;
}

static NumberText value_of_column(const Picture *picture, size_t column, int digits)
{
    const Shown *shown = &picture->records->shown;
    const Quantity quantity = shown->columns.items[column].quantity;
    const double value = shown->values[column];
    if (picture_hides_results(picture))
        return (NumberText){"?"};
    if (isnan(value))
        return (NumberText){"-"};
    return quantity.id == QUANTITY_SOLVER ? quantity_text(quantity, value, digits)
                                          : number_beside(value, largest_of(shown, column), digits);
}

/* Returns the rows that they need. With a NULL canvas it only counts them. */
static int lay_out(Canvas *canvas, Area area, const Picture *picture)
{
    const QuantityColumns *columns = &picture->records->shown.columns;
    const int asked = picture->view.figures.digits;
    const int digits = asked == ALL_DIGITS ? USUAL_DIGITS : asked;
    int row = 0;
    for (int i = 0, used = 0; i < (int)columns->count; i++) {
        const QuantityColumn *column = &columns->items[i];
        const DimensionSymbol unit = dimension_plain_symbol(quantity_dimension(column->quantity));
        const int name = text_bytes_within(column->name, LONGEST_NAME);
        const int width = int_min(text_width(column->name), LONGEST_NAME) + 1 + digits +
                          VALUE_MARGIN + 1 + (int)strlen(unit.text);
        if (used > 0 && used + width > area.columns) {
            row++;
            used = 0;
        }
        if (canvas) {
            Pen pen = pen_in(canvas, area, row);
            pen.column += used;
            pen_print(&pen, shown_ink(&picture->records->shown, picture->world, (size_t)i), "%.*s ",
                      name, column->name);
            pen_text(&pen, INK_BRIGHT, value_of_column(picture, (size_t)i, digits).text);
            pen_print(&pen, INK_MUTED, " %s", unit.text);
        }
        used += width + GAP;
    }
    return row + 1;
}

void shown_draw(Canvas *canvas, Area *field, const Picture *picture)
{
    if (!picture->records || picture->records->shown.columns.count == 0)
        return;
    const int rows =
        int_min(lay_out(NULL, area_inset(*field, 1, 0), picture), field->rows - LEAST_FIELD_ROWS);
    if (rows > 0)
        lay_out(canvas, area_inset(area_take_top(field, rows), 1, 0), picture);
}
