#include "render/image/surface.h"

#include "base/text.h"
#include "render/theme.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

static const double CAPITAL_HEIGHT = 0.73; /* of the size of the text */
static const double HALO_WIDTH = 0.25;     /* likewise */
static const char ELLIPSIS[] = "…";

typedef struct {
    char text[1024];
} Line;

/* Whoever closes the stream reports its errors, with the file's name. */
static cairo_status_t write_bytes(void *out, const unsigned char *bytes, unsigned count)
{
    fwrite(bytes, 1, count, out);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *new_surface(ImageSpec spec, FILE *out)
{
    if (spec.format == IMAGE_PDF)
        return cairo_pdf_surface_create_for_stream(write_bytes, out, spec.width, spec.height);
    if (spec.format != IMAGE_SVG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, spec.width, spec.height);
    cairo_surface_t *target =
        cairo_svg_surface_create_for_stream(write_bytes, out, spec.width, spec.height);
    cairo_svg_surface_set_document_unit(target, CAIRO_SVG_UNIT_PX);
    return target;
}

ImageSurface surface_open(ImageSpec spec, FILE *out)
{
    spec.theme = spec.theme == THEME_DARK ? THEME_DARK : THEME_LIGHT;
    cairo_surface_t *target = new_surface(spec, out);
    const ImageSurface surface = {
        spec, out, cairo_create(target),
        lesser((double)spec.width / USUAL_IMAGE.width, (double)spec.height / USUAL_IMAGE.height)};
    cairo_surface_destroy(target);
    /* Text must not be tuned to this machine's display. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(surface.cairo, options);
    cairo_font_options_destroy(options);
    cairo_set_line_join(surface.cairo, CAIRO_LINE_JOIN_ROUND);
    surface_clear(&surface);
    return surface;
}

bool surface_finish(ImageSurface *surface, Error *error)
{
    cairo_surface_t *target = cairo_get_target(surface->cairo);
    cairo_status_t status = cairo_status(surface->cairo);
    if (status == CAIRO_STATUS_SUCCESS && surface->spec.format == IMAGE_PNG)
        status = cairo_surface_write_to_png_stream(target, write_bytes, surface->out);
    cairo_surface_finish(target);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(target);
    cairo_destroy(surface->cairo);
    surface->cairo = NULL;
    return status == CAIRO_STATUS_SUCCESS ||
           error_set(error, "cannot draw the image: %s", cairo_status_to_string(status));
}

void surface_clear(const ImageSurface *surface)
{
    surface_set_color(surface, surface_paper(surface), 1);
    cairo_paint(surface->cairo);
}

Color surface_paper(const ImageSurface *surface)
{
    return theme_fill(surface->spec.theme, PAPER);
}

Color surface_ink(const ImageSurface *surface, Color dark_ink)
{
    return theme_ink(surface->spec.theme, dark_ink, PAPER);
}

void surface_set_color(const ImageSurface *surface, Color color, double opacity)
{
    const Channels c = color_split(color);
    cairo_set_source_rgba(surface->cairo, c.red / 255.0, c.green / 255.0, c.blue / 255.0, opacity);
}

static double advance_of(const ImageSurface *surface, const Line *line)
{
    cairo_text_extents_t extents;
    cairo_text_extents(surface->cairo, line->text, &extents);
    return extents.x_advance;
}

/* Chooses the font too. Cairo gives up on the whole surface at one broken byte. */
static Line fit_line(const ImageSurface *surface, TextStyle style, const char *text)
{
    cairo_select_font_face(surface->cairo, "sans-serif", CAIRO_FONT_SLANT_NORMAL,
                           style.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(surface->cairo, style.size);
    Line whole;
    snprintf(whole.text, sizeof whole.text - sizeof ELLIPSIS, "%s", text);
    text_defuse(whole.text);
    Line line = whole;
    for (int columns = text_width(whole.text) - 1;
         style.room > 0 && columns >= 0 && advance_of(surface, &line) > style.room; columns--)
        memcpy(line.text + text_bytes_within(whole.text, columns), ELLIPSIS, sizeof ELLIPSIS);
    return line;
}

void surface_text(const ImageSurface *surface, Vec2 place, TextStyle style, const char *text)
{
    cairo_t *cairo = surface->cairo;
    cairo_save(cairo);
    const Line line = fit_line(surface, style, text);
    const Vec2 start = {place.x - style.anchor * advance_of(surface, &line),
                        place.y + CAPITAL_HEIGHT * style.size / 2};
    if (style.halo) {
        cairo_move_to(cairo, start.x, start.y);
        cairo_text_path(cairo, line.text);
        surface_set_color(surface, surface_paper(surface), 1);
        cairo_set_line_width(cairo, HALO_WIDTH * style.size);
        cairo_stroke(cairo);
    }
    cairo_move_to(cairo, start.x, start.y);
    surface_set_color(surface, style.color, 1);
    /* In SVG cairo would write outlines anyway, but as symbols, which ImageMagick leaves out. */
    if (surface->spec.format == IMAGE_SVG) {
        cairo_text_path(cairo, line.text);
        cairo_fill(cairo);
    } else {
        cairo_show_text(cairo, line.text);
    }
    cairo_new_path(cairo);
    cairo_restore(cairo);
}

double surface_text_width(const ImageSurface *surface, TextStyle style, const char *text)
{
    const Line line = fit_line(surface, style, text);
    return advance_of(surface, &line);
}
