#include "render/image/surface.h"

#include "base/text.h"
#include "render/theme.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <pango/pangocairo.h>

static const double CAPITAL_HEIGHT = 0.73; /* of the size of the text */
static const double HALO_WIDTH = 0.25;     /* likewise */

enum { MOST_TEXT_BYTES = 1024, REPLACEMENT_CHARACTER = 0xfffd };

/* Whoever closes the stream reports its errors, with the file's name. */
static cairo_status_t write_bytes(void *out, const unsigned char *bytes, unsigned count)
{
    fwrite(bytes, 1, count, out);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *new_target(ImageSpec spec, FILE *out)
{
    if (spec.format == IMAGE_PDF) {
        cairo_surface_t *target =
            cairo_pdf_surface_create_for_stream(write_bytes, out, spec.width, spec.height);
        /* With no date, a run gives the same bytes each time. */
        cairo_pdf_surface_set_metadata(target, CAIRO_PDF_METADATA_CREATE_DATE, "");
        return target;
    }
    if (spec.format != IMAGE_SVG)
        return cairo_image_surface_create(spec.format == IMAGE_NONE ? CAIRO_FORMAT_ARGB32
                                                                    : CAIRO_FORMAT_RGB24,
                                          spec.width, spec.height);
    cairo_surface_t *target =
        cairo_svg_surface_create_for_stream(write_bytes, out, spec.width, spec.height);
    cairo_svg_surface_set_document_unit(target, CAIRO_SVG_UNIT_PX);
    return target;
}

/* Text must not be tuned to this machine's display. */
static PangoContext *new_text_context(void)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, false);
    return context;
}

ImageSurface surface_open(ImageSpec spec, FILE *out)
{
    spec.theme = spec.theme == THEME_DARK ? THEME_DARK : THEME_LIGHT;
    cairo_surface_t *target = new_target(spec, out);
    const ImageSurface surface = {
        spec, out, cairo_create(target), new_text_context(),
        lesser((double)spec.width / USUAL_IMAGE.width, (double)spec.height / USUAL_IMAGE.height)};
    cairo_surface_destroy(target);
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
    g_object_unref(surface->text_context);
    surface->cairo = NULL;
    return status == CAIRO_STATUS_SUCCESS ||
           error_set(error, "cannot draw the image: %s", cairo_status_to_string(status));
}

uint32_t *surface_pixels(const ImageSurface *surface)
{
    if (surface->spec.format == IMAGE_SVG || surface->spec.format == IMAGE_PDF)
        return NULL;
    cairo_surface_t *target = cairo_get_target(surface->cairo);
    cairo_surface_flush(target);
    return (void *)cairo_image_surface_get_data(target);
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

static bool is_noncharacter(wchar_t character)
{
    return (character >= 0xfdd0 && character <= 0xfdef) || (character & 0xfffe) == 0xfffe;
}

/* Cairo gives up on the whole image at one broken byte or noncharacter. */
static void set_text(PangoLayout *layout, const char *text)
{
    char defused[MOST_TEXT_BYTES];
    snprintf(defused, sizeof defused, "%s", text);
    text_defuse(defused);
    GString *clean = g_string_new(NULL);
    for (const char *rest = defused; *rest;) {
        const wchar_t character = text_next(&rest);
        g_string_append_unichar(clean, is_noncharacter(character) ? REPLACEMENT_CHARACTER
                                                                  : (gunichar)character);
    }
    pango_layout_set_text(layout, clean->str, -1);
    g_string_free(clean, true);
}

static PangoLayout *lay_out(const ImageSurface *surface, TextStyle style, const char *text)
{
    PangoLayout *layout = pango_layout_new(surface->text_context);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, style.monospaced ? "monospace" : "sans-serif");
    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, greater(style.size * PANGO_SCALE, 1));
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_single_paragraph_mode(layout, true);
    if (style.room > 0) {
        pango_layout_set_width(layout, pango_units_from_double(style.room));
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    set_text(layout, text);
    return layout;
}

static double width_of(PangoLayoutLine *line)
{
    PangoRectangle extents;
    pango_layout_line_get_extents(line, NULL, &extents);
    return pango_units_to_double(extents.width);
}

void surface_text(const ImageSurface *surface, Vec2 place, TextStyle style, const char *text)
{
    cairo_t *cairo = surface->cairo;
    PangoLayout *layout = lay_out(surface, style, text);
    PangoLayoutLine *line = pango_layout_get_line_readonly(layout, 0);
    const Vec2 start = {place.x - style.anchor * width_of(line),
                        place.y + CAPITAL_HEIGHT * style.size / 2};
    if (style.halo) {
        cairo_move_to(cairo, start.x, start.y);
        pango_cairo_layout_line_path(cairo, line);
        surface_set_color(surface, surface_paper(surface), 1);
        cairo_set_line_width(cairo, HALO_WIDTH * style.size);
        cairo_stroke(cairo);
    }
    cairo_move_to(cairo, start.x, start.y);
    surface_set_color(surface, style.color, 1);
    /* In SVG cairo would write outlines anyway, but as symbols, which ImageMagick leaves out. */
    if (surface->spec.format == IMAGE_SVG) {
        pango_cairo_layout_line_path(cairo, line);
        cairo_fill(cairo);
    } else {
        pango_cairo_show_layout_line(cairo, line);
    }
    cairo_new_path(cairo);
    g_object_unref(layout);
}

double surface_text_width(const ImageSurface *surface, TextStyle style, const char *text)
{
    PangoLayout *layout = lay_out(surface, style, text);
    const double width = width_of(pango_layout_get_line_readonly(layout, 0));
    g_object_unref(layout);
    return width;
}
