#include "render/panels/readouts.h"

#include "base/scalar.h"
#include "base/text.h"
#include "render/panels/ball_table.h"
#include "render/panels/card.h"
#include "render/panels/counter.h"
#include "render/panels/fitted.h"
#include "render/panels/panel.h"
#include "render/panels/shown.h"

enum {
    LEAST_MOMENTA_COLUMNS = 36,
    MOST_MOMENTA_COLUMNS = 80,
};

static void draw_card_row(Pen pen, const CardRow *row, int label_width, const Impact *impact)
{
    const Color inks[] = {look_visible(impact->a.color), look_visible(impact->b.color)};
    const Color ink = row->heading ? INK_ACCENT : INK;
    pen_print(&pen, INK_MUTED, "%.*s", label_width, row->text);
    pen.style = row->heading ? STYLE_BOLD : STYLE_PLAIN;
    int done = label_width;
    for (size_t i = 0; i < COUNT_OF(row->mentions) && row->mentions[i].end > 0; i++) {
        const Mention mention = row->mentions[i];
        pen_print(&pen, ink, "%.*s", mention.start - done, row->text + done);
        pen_print(&pen, inks[i], "%.*s", mention.end - mention.start, row->text + mention.start);
        done = mention.end;
    }
    pen_text(&pen, ink, row->text + done);
    if (pen.column + text_width(row->unit) < pen.end)
        pen_print(&pen, INK_MUTED, " %s", row->unit);
}

/* It has no frame, so that it fits 80 columns. */
static void draw_card(Canvas *canvas, Area area, const Card *card, const Impact *impact)
{
    canvas_fill(canvas, area, PAPER_FIELD);
    const int margin = (area.columns - int_max(card->width_with_units, CARD_COLUMNS - 2)) / 2;
    const Area inner = area_inset(area, int_max(margin, 1), 0);
    for (int row = 0; row < card->height; row++)
        draw_card_row(pen_in(canvas, inner, row), &card->rows[row], row == 0 ? 0 : CARD_LABEL_WIDTH,
                      impact);
    if (area.rows < card->height || card->width > inner.columns)
        panel_draw_notice(canvas, area, INK_MUTED, "cut short: it needs a larger window");
}

/* Returns whether there was room for the momenta beside it. */
static bool dock_card(Canvas *canvas, Area *field, const Picture *picture, Area *momenta)
{
    const Figures figures = picture->view.figures;
    const int most_rows = field->rows - LEAST_FIELD_ROWS;
    const Card card = card_for_screen(picture->card, figures, field->columns - 2, most_rows);
    Area area = area_take_bottom(field, int_min(card.height, most_rows));
    const int spare = area.columns - int_max(card.width_with_units + 2, CARD_COLUMNS);
    if (spare >= LEAST_MOMENTA_COLUMNS)
        *momenta = area_take_right(&area, int_min(spare, MOST_MOMENTA_COLUMNS));
    draw_card(canvas, area, &card, picture->card);
    return spare >= LEAST_MOMENTA_COLUMNS;
}

Area readouts_draw(Canvas *canvas, Area field, const Picture *picture, const Totals *totals,
                   Area *momenta)
{
    *momenta = (Area){0};
    const bool momenta_left = picture->card && field.rows > LEAST_FIELD_ROWS &&
                              !dock_card(canvas, &field, picture, momenta);
    if (picture->measured)
        fitted_draw(canvas, &field, picture);
    if (!picture->card)
        shown_draw(canvas, &field, picture);
    const int table_rows = picture->view.table ? ball_table_rows(picture->world, field) : 0;
    if (table_rows > 0)
        ball_table_draw(canvas, area_take_bottom(&field, table_rows), picture, totals);
    if (momenta_left && field.columns / 2 >= LEAST_MOMENTA_COLUMNS)
        *momenta = area_take_right(&field, field.columns / 2);
    const int counter = counter_rows(picture->world, field);
    if (counter > 0)
        counter_draw(canvas, (Area){field.left, field.top, field.columns, counter}, picture);
    return (Area){field.left, field.top + counter, field.columns, field.rows - counter};
}
