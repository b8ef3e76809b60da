#include "lab/dialog/help.h"

#include "base/scalar.h"
#include "base/text.h"
#include "lab/action/actions.h"
#include "render/panels/panel.h"

enum { FRAME = 2, TAB_ROWS = 2, GAP = 2, BASICS = 0 };

typedef struct {
    int pages, most_rows;
    int label_columns, meaning_columns;
} Extent;

static const char *name_of(int page)
{
    for (const Action *action = actions; action->label; action++)
        if (action->heading && --page == 0)
            return action->heading;
    return "Basics";
}

/* NULL past the end of the page. */
static const Action *action_at(int page, int row)
{
    int headings = 0;
    for (const Action *action = actions; action->label; action++) {
        headings += action->heading != NULL;
        if ((page == BASICS ? action->basic : headings == page) && row-- == 0)
            return action;
    }
    return NULL;
}

static int rows_of(int page)
{
    int rows = 0;
    while (action_at(page, rows))
        rows++;
    return rows;
}

/* Of all pages together, so that the panel stands still as they turn. */
static Extent measure(void)
{
    Extent extent = {.pages = 1, .most_rows = rows_of(BASICS)};
    for (const Action *action = actions; action->label; action++) {
        if (action->heading)
            extent.most_rows = int_max(extent.most_rows, rows_of(extent.pages++));
        extent.label_columns = int_max(extent.label_columns, text_width(action->label) + GAP);
        extent.meaning_columns = int_max(extent.meaning_columns, text_width(action->meaning));
    }
    return extent;
}

static int tabs_width(int first, int last)
{
    int width = 0;
    for (int page = first; page <= last; page++)
        width += text_width(name_of(page)) + GAP;
    return width;
}

static void draw_tabs(Pen pen, int open, int pages)
{
    int first = 0;
    while (first < open && tabs_width(first, open) > pen.end - pen.column)
        first++;
    for (int page = first; page < pages; page++) {
        pen.style = page == open ? STYLE_REVERSE : STYLE_PLAIN;
        pen_print(&pen, page == open ? INK_ACCENT : INK_MUTED, " %s ", name_of(page));
    }
}

void help_draw(Dialog *dialog, Canvas *canvas)
{
    const Extent extent = measure();
    const int page = (dialog->page % extent.pages + extent.pages) % extent.pages;
    const int width =
        int_max(tabs_width(0, extent.pages - 1), extent.label_columns + extent.meaning_columns + 1);
    const Area outer =
        panel_centred(canvas, width + 2 * FRAME, extent.most_rows + TAB_ROWS + FRAME);
    const int hidden = int_max(rows_of(page) + TAB_ROWS + FRAME - outer.rows, 0);
    const Area inner = panel_draw(canvas, outer, hidden > 0 ? "Keys (arrows scroll)" : "Keys");
    dialog->focus = (size_t)int_min((int)dialog->focus, hidden);
    draw_tabs(pen_in(canvas, inner, 0), page, extent.pages);
    for (int row = (int)dialog->focus; row < rows_of(page); row++) {
        const Action *action = action_at(page, row);
        Pen pen = pen_in(canvas, inner, TAB_ROWS + row - (int)dialog->focus);
        pen.style = STYLE_BOLD;
        pen_print(&pen, INK_ACCENT, " %-*s", extent.label_columns, action->label);
        pen.style = STYLE_PLAIN;
        pen_text(&pen, INK, action->meaning);
    }
}
