#include "render/panels/fitted.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/text.h"
#include "measure/dimension.h"

enum { MOST_PLACES = 7, FIELD_ROWS_A_LINE = 6, ROOMY_ROWS = 28, GAP = 3, MISFIT_DIGITS = 2 };
static const double LARGEST_PLAIN = 1e7;

FittedText fitted_text(const FittedKey *key, bool ascii)
{
    const char *sign = ascii ? "+/-" : "\u00b1";
    const Dimension unit = {.symbol = unit_symbol(key->unit)};
    /* An error that starts with 1 or 2 gets a second digit. */
    const double places = -floor(log10(key->error / 3));
    FittedText text;
    if (places <= MOST_PLACES && fabs(key->value) + key->error < LARGEST_PLAIN)
        snprintf(text.text, sizeof text.text, "%.*f %s %.*f", (int)greater(places, 0), key->value,
                 sign, (int)greater(places, 0), key->error);
    else
        snprintf(text.text, sizeof text.text, "%s %s %s",
                 number_short(key->value, MOST_PLACES).text, sign,
                 number_short(key->error, 1).text);
    if (unit.symbol) {
        text_append(text.text, sizeof text.text, " ");
        text_append(text.text, sizeof text.text,
                    ascii ? dimension_plain_symbol(&unit).text : unit.symbol);
    }
    return text;
}

/* Items flow from row to row, and stop at the last. */
typedef struct {
    Canvas *canvas;
    Area area;
    Pen pen;
    int row;
} Flow;

static void add_item(Flow *flow, const char *name, Color ink, const char *value)
{
    const int width = text_width(name) + 1 + text_width(value);
    if (flow->pen.column > flow->area.left && flow->pen.column + width > flow->pen.end) {
        if (flow->row + 1 >= flow->area.rows)
            return;
        flow->pen = pen_in(flow->canvas, flow->area, ++flow->row);
    }
    pen_print(&flow->pen, INK_MUTED, "%s ", name);
    pen_text(&flow->pen, ink, value);
    flow->pen.column += GAP;
}

static void add_keys(Flow *flow, const Measurements *measured, bool of_start)
{
    const bool ascii = flow->canvas->look.glyphs == GLYPHS_ASCII;
    for (size_t i = 0; i < measured->fitted_count; i++)
        if (measured->fitted[i].of_start == of_start)
            add_item(flow, measured->fitted[i].name, of_start ? INK : INK_ACCENT,
                     fitted_text(&measured->fitted[i], ascii).text);
}

void fitted_draw(Canvas *canvas, Area *field, const Picture *picture)
{
    const Measurements *measured = picture->measured;
    if (field->rows < FIELD_ROWS_A_LINE)
        return;
    const bool as_fitted = picture->as_fitted && !picture->view.figures.hidden;
    const Area area = {field->left + 1, field->top, field->columns - 2,
                       field->rows / FIELD_ROWS_A_LINE};
    Flow flow = {canvas, area, pen_in(canvas, area, 0), 0};
    bool only_start = true;
    for (size_t i = 0; i < measured->fitted_count; i++)
        only_start &= measured->fitted[i].of_start;
    if (as_fitted)
        add_keys(&flow, measured, false);
    if (picture->misfit) {
        char misfit[2 * NUMBER_ROOM];
        snprintf(misfit, sizeof misfit, "%s m",
                 number_short(picture->misfit->rms, MISFIT_DIGITS).text);
        add_item(&flow, "misfit", INK, misfit);
    }
    add_item(&flow, "measured", INK_BRIGHT, "X");
    if (as_fitted && (only_start || field->rows >= ROOMY_ROWS))
        add_keys(&flow, measured, true);
    area_take_top(field, flow.row + 1);
}
