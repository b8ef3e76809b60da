#include "lab/dialog/menu_draw.h"

#include "base/scalar.h"
#include "base/text.h"
#include "render/panels/panel.h"
#include "render/panels/status.h"
#include "render/screen.h"

enum {
    MOST_COLUMNS = 120,
    MOST_ROWS = 34,
    LEAST_LIST_COLUMNS = 22,
    LEAST_PREVIEW_COLUMNS = 24,
    LEAST_PICTURE_ROWS = 7,
    CAPTION_ROWS = 4,
    FILTER_ROWS = 2,
    GAP = 2,
};

static void scroll_to_focus(Menu *menu)
{
    /* One row more on each side shows a heading, or that the list goes on. */
    const int margin = menu->list.rows > 2;
    menu->first_row = int_min(menu->first_row, menu->focus - margin);
    menu->first_row = int_max(menu->first_row, menu->focus + margin + 1 - menu->list.rows);
    menu->first_row = int_max(int_min(menu->first_row, menu->row_count - menu->list.rows), 0);
}

static void draw_row(Pen pen, const MenuRow *row, bool focused)
{
    if (row->heading) {
        pen.style = STYLE_BOLD;
        pen_text(&pen, INK_MUTED, row->item->group);
        return;
    }
    const Color ink = focused ? INK_ACCENT : INK;
    pen.style = focused ? STYLE_REVERSE : STYLE_PLAIN;
    pen_text(&pen, ink, focused ? "> " : "  ");
    const bool cut = text_width(row->item->name) > pen.end - pen.column;
    pen.end -= cut;
    pen_text(&pen, ink, row->item->name);
    pen.end += cut;
    pen_print(&pen, ink, "%-*s", int_max(pen.end - pen.column, 0), cut ? "~" : "");
}

static void draw_scrollbar(const Menu *menu, Canvas *canvas)
{
    const Area list = menu->list;
    const int hidden = menu->row_count - list.rows;
    if (hidden <= 0)
        return;
    const wchar_t *glyphs = canvas->look.glyphs == GLYPHS_ASCII ? L"|#" : L"│█";
    const int length = int_max(list.rows * list.rows / menu->row_count, 1);
    const int top = (list.rows - length) * menu->first_row / hidden;
    for (int row = 0; row < list.rows; row++) {
        const bool thumb = row >= top && row < top + length;
        canvas_put(canvas, list.left + list.columns, list.top + row, glyphs[thumb],
                   thumb ? INK_MUTED : INK_FAINT);
    }
}

static void draw_list(Menu *menu, Canvas *canvas)
{
    scroll_to_focus(menu);
    for (int row = 0; row < int_min(menu->list.rows, menu->row_count - menu->first_row); row++)
        draw_row(pen_in(canvas, menu->list, row), &menu->rows[menu->first_row + row],
                 menu->first_row + row == menu->focus);
    if (menu->row_count == 0)
        canvas_wrap(canvas, menu->list, INK_MUTED, "Nothing matches.");
    draw_scrollbar(menu, canvas);
}

/* A frame of the scene's start, less its status bar. */
static void draw_picture(Canvas *canvas, Area area, const World *world)
{
    Canvas frame = {0};
    canvas_reset(&frame, area.columns, area.rows + status_rows(canvas->rows), canvas->look);
    screen_draw(&frame, &(Picture){.world = world,
                                   .start_temperature = (double)NAN,
                                   .title = "",
                                   .about = "",
                                   .view = FIRST_VIEW,
                                   .grabbed = NO_BALL,
                                   .speed = 1});
    for (int row = 0; row < area.rows; row++)
        for (int column = 0; column < area.columns; column++)
            *canvas_cell(canvas, area.left + column, area.top + row) =
                *canvas_cell(&frame, column, row);
    canvas_free(&frame);
}

static void draw_preview(Menu *menu, Canvas *canvas, Area area)
{
    const MenuItem *item = menu_chosen(menu);
    const Opening *opening = menu_open_chosen(menu, OPEN_TO_PREVIEW);
    const bool ready = opening->state == OPENING_READY;
    const int picture_rows = area.rows - CAPTION_ROWS;
    if (ready && picture_rows >= LEAST_PICTURE_ROWS) {
        draw_picture(canvas, (Area){area.left, area.top, area.columns, picture_rows},
                     &opening->world);
        area.top += picture_rows;
        area.rows -= picture_rows;
    }
    const char *title = ready ? settings_text(&opening->scene.world, KEY_TITLE) : "";
    Pen pen = pen_in(canvas, area, 0);
    pen.style = STYLE_BOLD;
    pen_text(&pen, INK_ACCENT, *title ? title : item->name);
    pen.style = STYLE_PLAIN;
    if (ready && opening->world.count > 0)
        pen_print(&pen, INK_MUTED, "  %u ball%s", (unsigned)opening->world.count,
                  opening->world.count == 1 ? "" : "s");
    const Area text = {area.left, area.top + 1, area.columns, int_max(area.rows - 1, 0)};
    if (opening->state == OPENING_FAILED)
        canvas_wrap(canvas, text, INK_ALERT, opening->error.message);
    else if (opening->state == OPENING_TOO_LARGE)
        canvas_wrap(canvas, text, INK, "Too large to preview. Enter opens it.");
    else
        canvas_wrap(canvas, text, INK,
                    *item->about ? item->about : settings_text(&opening->scene.world, KEY_ABOUT));
}

Pen menu_draw(Menu *menu, Canvas *canvas)
{
    menu->panel = panel_centred(canvas, MOST_COLUMNS, int_min(MOST_ROWS, canvas->rows - 1));
    const Area inner = panel_draw(canvas, menu->panel, "Open a scene");
    const int list_columns = int_max(inner.columns / 4, LEAST_LIST_COLUMNS);
    const Area preview = {inner.left + list_columns + GAP, inner.top,
                          inner.columns - list_columns - GAP, inner.rows};
    const bool previewing = preview.columns >= LEAST_PREVIEW_COLUMNS;
    const Area left = {inner.left, inner.top, previewing ? list_columns : inner.columns,
                       inner.rows};
    menu->list = (Area){left.left, left.top + FILTER_ROWS, left.columns,
                        int_max(left.rows - FILTER_ROWS, 0)};
    draw_list(menu, canvas);
    if (previewing && menu_chosen(menu))
        draw_preview(menu, canvas, preview);
    return pen_in(canvas, left, 0);
}
