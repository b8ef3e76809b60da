#include "lab/dialog/help.h"

#include "base/scalar.h"
#include "base/text.h"
#include "lab/action/actions.h"
#include "lab/editor/tool_kinds.h"
#include "render/panels/panel.h"

#include <assert.h>

enum { TAB_ROWS = 2, GAP = 2, MOST_PAGES = 12, MOST_LINES = 16, LABEL_BYTES = 24 };

typedef struct {
    char label[LABEL_BYTES];
    const char *meaning;
} HelpLine;

typedef struct {
    const char *name;
    HelpLine lines[MOST_LINES];
    int count;
} HelpPage;

/* The sizes are those of all pages together, so that the panel stands still as they turn. */
typedef struct {
    HelpPage pages[MOST_PAGES];
    int count;
    int most_rows, label_columns, meaning_columns;
} Help;

static const char *const drawing_keys[][2] = {
    {"click, drag", "use the tool"},
    {"arrows", "move the cursor"},
    {"Enter", "click at the cursor"},
    {"Tab", "go to the next thing"},
    {"e", "type its values"},
    {"0-9", "type a wall's length and angle"},
    {"x", "delete it"},
    {"y Y", "undo, redo"},
    {"g", "snap to round values, or not"},
    {"z Z", "zoom, for a finer grid"},
    {"space", "leave, and run"},
    {"Esc", "leave; then ? has all other keys"},
};

static HelpPage *add_page(Help *help, const char *name)
{
    assert(help->count < MOST_PAGES);
    help->pages[help->count].name = name;
    return &help->pages[help->count++];
}

static void add_line(Help *help, HelpPage *page, const char *label, const char *meaning)
{
    assert(page->count < MOST_LINES);
    HelpLine *line = &page->lines[page->count++];
    snprintf(line->label, sizeof line->label, "%s", label);
    line->meaning = meaning;
    help->most_rows = int_max(help->most_rows, page->count);
    help->label_columns = int_max(help->label_columns, text_width(label) + GAP);
    help->meaning_columns = int_max(help->meaning_columns, text_width(meaning));
}

static void list_actions(Help *help)
{
    HelpPage *basics = add_page(help, "Basics");
    HelpPage *page = basics;
    for (const Action *action = actions; action->label; action++) {
        if (action->heading)
            page = add_page(help, action->heading);
        add_line(help, page, action->label, action->meaning);
        if (action->basic)
            add_line(help, basics, action->label, action->meaning);
    }
}

static void add_tool(Help *help, HelpPage *page, const ToolKind *tool)
{
    char label[LABEL_BYTES];
    snprintf(label, sizeof label, "%s %s", tool->key, tool->name);
    add_line(help, page, label, tool->help);
}

static void list_drawing(Help *help)
{
    HelpPage *page = add_page(help, "Tools");
    for (Tool button = TOOL_MOVE; button < (Tool)TOOL_BUTTONS; button++) {
        add_tool(help, page, &tool_kinds[button]);
        if (tool_kinds[button].twin != button)
            add_tool(help, page, &tool_kinds[tool_kinds[button].twin]);
    }
    page = add_page(help, "Drawing");
    for (size_t i = 0; i < COUNT_OF(drawing_keys); i++)
        add_line(help, page, drawing_keys[i][0], drawing_keys[i][1]);
}

static int tabs_width(const Help *help, int first, int last)
{
    int width = 0;
    for (int page = first; page <= last; page++)
        width += text_width(help->pages[page].name) + GAP;
    return width;
}

static void draw_tabs(Pen pen, const Help *help, int open)
{
    int first = 0;
    while (first < open && tabs_width(help, first, open) > pen.end - pen.column)
        first++;
    for (int page = first; page < help->count; page++) {
        pen.style = page == open ? STYLE_REVERSE : STYLE_PLAIN;
        pen_print(&pen, page == open ? INK_ACCENT : INK_MUTED, " %s ", help->pages[page].name);
    }
}

void help_draw(Lab *lab, Canvas *canvas)
{
    Dialog *dialog = &lab->dialog;
    Help help = {0};
    if (lab->drawing.on)
        list_drawing(&help);
    else
        list_actions(&help);
    const int open = (dialog->page % help.count + help.count) % help.count;
    const HelpPage *page = &help.pages[open];
    const int width = int_max(tabs_width(&help, 0, help.count - 1),
                              help.label_columns + help.meaning_columns + 1);
    const Area outer =
        panel_centred(canvas, width + 2 * PANEL_FRAME, help.most_rows + TAB_ROWS + PANEL_FRAME);
    const int hidden = int_max(page->count + TAB_ROWS + PANEL_FRAME - outer.rows, 0);
    const Area inner = panel_draw(canvas, outer, hidden > 0 ? "Keys (arrows scroll)" : "Keys");
    dialog->focus = (size_t)int_min((int)dialog->focus, hidden);
    draw_tabs(pen_in(canvas, inner, 0), &help, open);
    for (int row = (int)dialog->focus; row < page->count; row++) {
        Pen pen = pen_in(canvas, inner, TAB_ROWS + row - (int)dialog->focus);
        pen.style = STYLE_BOLD;
        pen_print(&pen, INK_ACCENT, " %-*s", help.label_columns, page->lines[row].label);
        pen.style = STYLE_PLAIN;
        pen_text(&pen, INK, page->lines[row].meaning);
    }
}
