#include "lab/dialog/dialog_draw.h"

#include "base/scalar.h"
#include "base/text.h"
#include "lab/action/files.h"
#include "lab/dialog/help.h"
#include "lab/dialog/menu_draw.h"
#include "lab/editor/things.h"
#include "render/image/movie.h"
#include "render/panels/panel.h"

#include <assert.h>
#include <string.h>

enum { SAVE_COLUMNS = 64, SAVE_ROWS = 5, PROGRESS_ROWS = 2, FORM_VALUE = 24 };

/* A text that is too long loses as much of its start as keeps the cursor in view. */
static void draw_typing(Pen *pen, const Dialog *dialog)
{
    const Field *field = &dialog->fields[dialog->focus];
    char before[FIELD_BYTES];
    snprintf(before, sizeof before, "%.*s", (int)field->cursor, field->text);
    const char *after = field->text + field->cursor;
    const wchar_t under = *after ? text_next(&after) : L' ';
    const char *shown = before;
    for (int excess = text_width(before) + wcwidth(under) - (pen->end - pen->column);
         excess > 0 && *shown;)
        excess -= int_max(wcwidth(text_next(&shown)), 0);
    const bool offered = field->offered && *field->text;
    pen->style = offered ? STYLE_REVERSE : STYLE_PLAIN;
    pen_text(pen, offered ? INK_ACCENT : INK, shown);
    pen->style = STYLE_REVERSE;
    if (!offered)
        pen_print(pen, INK_ACCENT, "%lc", (wint_t)under);
    pen->style = STYLE_PLAIN;
    pen_text(pen, INK, after);
}

static void draw_form(Lab *lab, Canvas *canvas)
{
    const Dialog *dialog = &lab->dialog;
    const Thing thing = lab_selection(lab);
    assert(thing.kind != THING_NONE);
    const World *world = player_world(lab->player);
    const Ball beside = thing.kind == THING_BALL ? world->balls[lab_selected(lab)]
                                                 : (Ball){.position = things_place(world, thing)};
    int label_width = 0;
    for (size_t i = 0; i < dialog->field_count; i++)
        label_width = int_max(label_width, (int)strlen(dialog->fields[i].label) + 2);
    char title[32];
    snprintf(title, sizeof title, "Edit %s %u", schema[section_of_thing(thing.kind)].name,
             (unsigned)thing.id);
    const Area inner =
        panel_draw(canvas,
                   panel_beside(lab->layout.field, &lab->layout.camera, &beside,
                                label_width + FORM_VALUE, (int)dialog->field_count + PANEL_FRAME),
                   title);
    const size_t first = (size_t)int_max((int)dialog->focus + 1 - inner.rows, 0);
    for (size_t i = first; i < dialog->field_count; i++) {
        Pen pen = pen_in(canvas, inner, (int)(i - first));
        pen_print(&pen, i == dialog->focus ? INK_ACCENT : INK_MUTED, "%-*s", label_width,
                  dialog->fields[i].label);
        if (i == dialog->focus)
            draw_typing(&pen, dialog);
        else
            pen_text(&pen, INK, dialog->fields[i].text);
    }
}

static void draw_menu(Lab *lab, Canvas *canvas)
{
    const Dialog *dialog = &lab->dialog;
    Pen pen = menu_draw(dialog->menu, canvas);
    draw_typing(&pen, dialog);
    if (!*dialog->fields[0].text)
        pen_text(&pen, INK_MUTED, " type to filter");
}

static void draw_choice(Pen *pen, bool chosen, const char *text)
{
    pen->style = chosen ? STYLE_BOLD : STYLE_PLAIN;
    pen_print(pen, chosen ? INK_ACCENT : INK_MUTED, "(%c) %s   ", chosen ? '*' : ' ', text);
}

/* Returns the inside of the panel, whose first two rows it has filled. */
static Area draw_file_name(const Lab *lab, Canvas *canvas, const char *title)
{
    const Dialog *dialog = &lab->dialog;
    const Area inner =
        panel_draw(canvas, panel_centred(canvas, SAVE_COLUMNS, SAVE_ROWS + PANEL_FRAME), title);
    Pen pen = pen_in(canvas, inner, 0);
    pen_text(&pen, INK_MUTED, dialog->fields[0].label);
    const int indent = pen.column;
    draw_typing(&pen, dialog);
    const FilePath folder = files_saving_folder(lab);
    pen = pen_in(canvas, inner, 1);
    pen.column = indent;
    if (!strchr(dialog->fields[0].text, '/'))
        pen_print(&pen, INK_MUTED, "in %s", *folder.text ? folder.text : "the working directory");
    return inner;
}

static void draw_save(Lab *lab, Canvas *canvas)
{
    const Dialog *dialog = &lab->dialog;
    const Area inner = draw_file_name(lab, canvas, "Save");
    char present[64];
    snprintf(present, sizeof present, "the present, t=%.4g s", player_time(lab->player));
    Pen pen = pen_in(canvas, inner, 3);
    draw_choice(&pen, !dialog->of_present, "the start, with your edits");
    pen = pen_in(canvas, inner, 4);
    draw_choice(&pen, dialog->of_present, present);
}

static void draw_export(Lab *lab, Canvas *canvas)
{
    const Area inner = draw_file_name(lab, canvas, "Picture or movie");
    const bool movie = image_format_of(lab->dialog.fields[0].text) == IMAGE_GIF;
    const double spacing = movie_spacing(player_rules(lab->player), lab->playback.speed);
    Pen pen = pen_in(canvas, inner, 3);
    pen_text(&pen, movie ? INK_MUTED : INK_ACCENT, ".png .svg .pdf  ");
    draw_choice(&pen, !movie && !lab->dialog.strobe, "this view");
    draw_choice(&pen, !movie && lab->dialog.strobe, "a strobe picture");
    pen = pen_in(canvas, inner, 4);
    pen_print(&pen, movie ? INK_ACCENT : INK_MUTED,
              ".gif            a movie of the run so far, %.1f s long",
              movie_seconds(player_time(lab->player), spacing));
}

static void draw_progress(Lab *lab, Canvas *canvas)
{
    const double done = lab->dialog.progress;
    const Area inner =
        panel_draw(canvas, panel_centred(canvas, SAVE_COLUMNS, PROGRESS_ROWS + PANEL_FRAME),
                   "Replaying the run");
    Pen pen = pen_in(canvas, inner, 0);
    pen_print(&pen, INK, "%3d%%  %s", (int)(100 * done), lab->dialog.fields[0].text);
    pen = pen_in(canvas, inner, 1);
    for (int column = 0; column < inner.columns; column++) {
        const bool filled = column < done * inner.columns;
        pen.style = filled ? STYLE_REVERSE : STYLE_PLAIN;
        pen_text(&pen, filled ? INK_ACCENT : INK_FAINT, filled ? " " : ".");
    }
}

static void draw_question(Lab *lab, Canvas *canvas)
{
    const Dialog *dialog = &lab->dialog;
    static const char answers[] = " (y/n)";
    char text[sizeof dialog->question + sizeof answers];
    snprintf(text, sizeof text, "%s%s", dialog->question, answers);
    panel_draw_notice(canvas, (Area){0, 0, canvas->columns, canvas->rows}, INK_ACCENT, text);
}

static void draw_line(Lab *lab, Canvas *canvas)
{
    const Dialog *dialog = &lab->dialog;
    const Area row = {0, canvas->rows - 1, canvas->columns, 1};
    canvas_fill(canvas, row, PAPER);
    Pen pen = pen_in(canvas, area_inset(row, 1, 0), 0);
    pen_text(&pen, INK_ACCENT, dialog->fields[0].label);
    draw_typing(&pen, dialog);
    if (dialog->example && !*dialog->fields[0].text)
        pen_print(&pen, INK_MUTED, " %s", dialog->example);
}

/* clang-format off */
static const struct {
    void (*draw)(Lab *lab, Canvas *canvas);
    Hints hints;
} dialog_looks[] = {
    [DIALOG_HELP] = {help_draw,
        {{{"Tab", "more keys", 3}, {"Esc", "close", 2}, {"man carom", "manual", 1}}, 3}},
    [DIALOG_MENU] = {draw_menu,
        {{{"arrows", "choose", 2}, {"Tab", "next group", 1}, {"Enter", "open", 4},
          {"Esc", "cancel", 3}}, 4}},
    [DIALOG_LINE] = {.draw = draw_line},
    [DIALOG_SAVE] = {draw_save,
        {{{"Tab", "present or start", 1}, {"Enter", "save", 3}, {"Esc", "cancel", 2}}, 3}},
    [DIALOG_EXPORT] = {draw_export,
        {{{"Tab", "view or strobe", 1}, {"Enter", "save", 3}, {"Esc", "cancel", 2}}, 3}},
    [DIALOG_PROGRESS] = {draw_progress, {{{"Esc", "stop", 1}}, 1}},
    [DIALOG_FORM] = {draw_form,
        {{{"Tab", "next value", 1}, {"Enter", "apply", 3}, {"Esc", "cancel", 2}}, 3}},
    [DIALOG_QUESTION] = {.draw = draw_question},
};
/* clang-format on */

Hints dialog_hints(const Dialog *dialog)
{
    return dialog_looks[dialog->kind].hints;
}

void dialog_draw(Lab *lab, Canvas *canvas)
{
    dialog_looks[lab->dialog.kind].draw(lab, canvas);
}
