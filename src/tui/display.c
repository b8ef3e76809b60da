#include "tui/display.h"

#include "base/clock.h"
#include "lab/draw.h"
#include "render/panels/status.h"
#include "tui/kitty.h"
#include "tui/rescue.h"

#include <string.h>

/* A terminal that knows these shows the text and the image between them at once. */
#define BEGIN_UPDATE "\033[?2026h"
#define END_UPDATE "\033[?2026l"
#define END_STRING "\033\\"
#define CLEAR_SCREEN "\033[m\033[2J"

/* Times the pacer's budget for a frame. A still image is sent once, and the link's speed wavers. */
static const double STILL_ALLOWANCE = 3, STRIKE_ALLOWANCE = 8;
static const double RETRY_INTERVAL = 3; /* s; a refused image may have become smaller */
enum { MOST_TRIALS = 4, MOST_STRIKES = 3, NOTHING_SENT = -1 };

void display_reset(Display *display)
{
    if (display->encoder)
        terminal_send(display->graphics.protocol == PROTOCOL_KITTY ? KITTY_DELETE_IMAGES
                                                                   : CLEAR_SCREEN);
    rescue_begin_with(NULL);
    encoder_free(display->encoder);
    display->encoder = NULL;
    painter_reset(&display->painter);
}

void display_free(Display *display)
{
    display_reset(display);
    canvas_free(&display->canvas);
    stream_free(&display->image);
}

static double allowance(const Lab *lab, const Pacer *pacer)
{
    return pacer_budget(pacer) * (lab_is_running(lab) ? 1 : STILL_ALLOWANCE);
}

static void explain(Display *display, Lab *lab, const char *cause)
{
    if (!display->explained)
        lab_notify(lab, NOTICE_NEWS, "no pixels: %s", cause);
    display->explained = true;
}

/* On the last row an image would scroll the screen. */
static bool has_room(const Terminal *terminal, CellSize cell)
{
    return status_rows(terminal->rows) > 1 && terminal->columns * cell.width <= MOST_IMAGE_SIDE &&
           terminal->rows * cell.height <= MOST_IMAGE_SIDE;
}

static bool may_try_image(Display *display, Lab *lab, const Terminal *terminal, const Pacer *pacer,
                          CellSize *cell)
{
    if (display->graphics.state == GRAPHICS_ASKED && clock_now() >= display->graphics.deadline)
        display->graphics.state = GRAPHICS_KNOWN;
    if (display->graphics.state != GRAPHICS_KNOWN)
        return false;
    const char *obstacle = graphics_obstacle(&display->graphics, terminal, cell);
    if (obstacle) {
        explain(display, lab, obstacle);
        return false;
    }
    if (!has_room(terminal, *cell)) {
        display->refused_bytes = 0;
        return false;
    }
    return display->refused_bytes <= allowance(lab, pacer) ||
           clock_now() >= display->refused_at + RETRY_INTERVAL;
}

/* A key must not wait long behind it. One slow answer is no reason to fall back to cells, though.
 */
static bool link_takes_image(Display *display, const Lab *lab, const Pacer *pacer)
{
    const double bytes = (double)display->image.length;
    if (bytes <= allowance(lab, pacer)) {
        display->strikes = 0;
        return true;
    }
    return display->encoder && ++display->strikes < MOST_STRIKES &&
           bytes <= STRIKE_ALLOWANCE * pacer_budget(pacer);
}

static void reset_canvas(Display *display, const Terminal *terminal, Look look)
{
    canvas_reset(&display->canvas, terminal->columns, terminal->rows, look);
}

static void start_showing(Display *display, Encoder *encoder)
{
    painter_reset(&display->painter);
    display->encoder = encoder;
    display->refused_bytes = 0;
    rescue_begin_with(display->graphics.protocol == PROTOCOL_KITTY
                          ? END_STRING KITTY_DELETE_IMAGES END_UPDATE
                          : END_STRING CLEAR_SCREEN END_UPDATE);
}

/* Draws the canvas and encodes the image. Returns whether they are to be sent. */
static bool prepare_image(Display *display, Lab *lab, const Terminal *terminal, const Pacer *pacer)
{
    CellSize cell;
    if (!may_try_image(display, lab, terminal, pacer, &cell))
        return false;
    Look look = terminal->look;
    look.depth = look.depth == DEPTH_8 ? DEPTH_256 : look.depth; /* to match the image's paper */
    look.cell_aspect = (double)cell.height / cell.width;
    reset_canvas(display, terminal, look);
    lab_draw_around_image(lab, &display->canvas);
    if (lab->layout.image.rows < 1 || lab->layout.image.columns < 1) {
        display->refused_bytes = 0;
        return false;
    }
    Encoder *encoder = display->encoder ? display->encoder : encoder_new(&display->graphics, cell);
    display->image.length = 0;
    encoder_write(encoder, &display->image, lab, &display->canvas);
    if (link_takes_image(display, lab, pacer)) {
        if (!display->encoder)
            start_showing(display, encoder);
        return true;
    }
    display->refused_bytes = (double)display->image.length;
    display->refused_at = clock_now();
    if (!display->encoder)
        encoder_free(encoder);
    return false;
}

static double send_with_image(Display *display, Lab *lab)
{
    const double bytes = (double)display->image.length;
    if (bytes > 0)
        terminal_send(BEGIN_UPDATE);
    const PaintResult painted = painter_paint(&display->painter, &display->canvas, HUGE_VAL, true);
    ansi_send(&display->image);
    if (bytes > 0)
        terminal_send(END_UPDATE);
    lab->changed = false;
    return painted.bytes + bytes;
}

static bool is_trial_due(const Display *display, const Pacer *pacer)
{
    return display->refused_bytes > 0 && display->trials < MOST_TRIALS && pacer->in_flight == 0;
}

/* Small frames tell little of a link's speed, and a still world sends none. Terminals ignore NUL.
 */
static double send_filler(Display *display, const Pacer *pacer)
{
    const size_t count = (size_t)lesser(pacer_budget(pacer), display->refused_bytes);
    display->trials++;
    display->image.length = 0;
    memset(stream_extend(&display->image, count), 0, count);
    ansi_send(&display->image);
    return (double)count;
}

static double send_cells(Display *display, Lab *lab, const Terminal *terminal, const Pacer *pacer)
{
    Look look = terminal->look;
    look.glyphs = glyphs_are_cells(lab->glyphs) ? lab->glyphs : look.glyphs;
    look.lean = pacer->lean && lab_is_running(lab);
    if (display->encoder)
        display_reset(display);
    if (display->refused_bytes > 0 && display->trials == MOST_TRIALS && pacer->in_flight == 0)
        explain(display, lab, "the link is too slow for them");
    reset_canvas(display, terminal, look);
    lab_draw(lab, &display->canvas);
    const PaintResult painted =
        painter_paint(&display->painter, &display->canvas, pacer_budget(pacer), false);
    lab->changed = !painted.whole;
    return painted.bytes +
           (painted.whole && is_trial_due(display, pacer) ? send_filler(display, pacer) : 0);
}

double display_frame(Display *display, Lab *lab, const Terminal *terminal, const Pacer *pacer)
{
    const bool wanted = lab->glyphs == GLYPHS_PIXELS;
    if (wanted && display->graphics.state == GRAPHICS_UNASKED &&
        graphics_ask(&display->graphics, clock_now()))
        return 0; /* the time that the answers take is not the link's */
    if (!wanted) {
        display->refused_bytes = 0;
        display->trials = 0;
        display->explained = false;
    }
    const double bytes = wanted && prepare_image(display, lab, terminal, pacer)
                             ? send_with_image(display, lab)
                             : send_cells(display, lab, terminal, pacer);
    return bytes > 0 ? bytes : NOTHING_SENT;
}

double display_due(const Display *display, const Lab *lab, const Pacer *pacer)
{
    if (lab->glyphs != GLYPHS_PIXELS || lab->seeking)
        return HUGE_VAL;
    if (display->graphics.state == GRAPHICS_ASKED)
        return display->graphics.deadline;
    if (display->refused_bytes == 0 || pacer->in_flight > 0)
        return HUGE_VAL;
    return display->trials < MOST_TRIALS || !display->explained ||
                   display->refused_bytes <= allowance(lab, pacer)
               ? 0
               : HUGE_VAL;
}
