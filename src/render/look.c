#include "render/look.h"

#include "base/scalar.h"

#include <math.h>
#include <stdlib.h>

const char *const glyphs_names[] = {"auto", "quad", "half", "ascii", "pixels", NULL};

/* The 256-colour palette is 16 basic colours, a cube of six levels, and a ramp of 24 greys. */
enum { CUBE_START = 16, TOP_LEVEL = 5, GREY_START = 232, GREYS = 24 };

enum { LEAST_LUMA = 100, DARKEST_UNDER_BLACK = 110, LEAST_CHROMA = 28 }; /* of 255 */

static int level_of(int channel)
{
    return channel < 48 ? 0 : channel < 115 ? 1 : (channel - 35) / 40;
}

static int channel_of(int level)
{
    return level == 0 ? 0 : 55 + 40 * level;
}

static int brightest(Channels c)
{
    return int_max(c.red, int_max(c.green, c.blue));
}

static int chroma(Channels c)
{
    return brightest(c) - int_min(c.red, int_min(c.green, c.blue));
}

static int luma(Channels c)
{
    return (3 * c.red + 6 * c.green + c.blue) / 10;
}

static int moved_channel(int channel, double factor, double step)
{
    return channel_of((int)clamp(round(level_of(channel) * factor + step), 0, TOP_LEVEL));
}

/* Mixing and then rounding to the cube would turn colours muddy, so this moves by its levels. */
static Color moved_in_cube(Color color, double factor, double step)
{
    const Channels c = color_split(color);
    return color_join((Channels){moved_channel(c.red, factor, step),
                                 moved_channel(c.green, factor, step),
                                 moved_channel(c.blue, factor, step)});
}

Color look_visible(Color color)
{
    const Channels c = color_split(color);
    if (luma(c) >= LEAST_LUMA)
        return color;
    if (chroma(c) < LEAST_CHROMA)
        return INK_MUTED;
    const int top = brightest(c);
    const Channels bright = {c.red * 255 / top, c.green * 255 / top, c.blue * 255 / top};
    const double lack = greater(LEAST_LUMA + 15 - luma(bright), 0) / (256 - luma(bright));
    return color_mix(color_join(bright), INK_BRIGHT, lack);
}

int look_luma(Color color)
{
    return luma(color_split(color));
}

Color look_ink_on(Color fill)
{
    return look_luma(fill) < DARKEST_UNDER_BLACK ? INK_BRIGHT : INK_DARK;
}

Color look_deepened(Color color, int most_luma)
{
    /* All greys darken alike, so that white stays lighter than grey. */
    if (chroma(color_split(color)) < LEAST_CHROMA)
        return color_mix(0, color, most_luma / 255.0);
    while (look_luma(color) > most_luma)
        color = moved_in_cube(color, 1, -1);
    return color;
}

static Shades shades_of(const Look *look, Color visible)
{
    if (look->lean)
        return (Shades){visible, visible, visible};
    if (look->depth == DEPTH_8)
        return (Shades){visible, visible, INK};
    /* A dull colour has only black below it in the cube, and among blocks that is clear. */
    const Color shadow = moved_in_cube(visible, 1, -1);
    if (look->depth == DEPTH_DIRECT || chroma(color_split(visible)) < LEAST_CHROMA || shadow == 0)
        return (Shades){visible, color_mix(visible, 0, 0.27), color_mix(visible, INK_BRIGHT, 0.6)};
    return (Shades){visible, shadow, moved_in_cube(visible, 0.5, 3)};
}

Shades look_shades(const Look *look, Color visible)
{
    if (look->theme == THEME_DARK || look->lean)
        return shades_of(look, visible);
    if (look->depth == DEPTH_8)
        return (Shades){visible, visible, visible};
    const Shades deep = shades_of(look, look_deepened(visible, BRIGHTEST_FILL_ON_WHITE));
    return (Shades){visible, deep.shadow | COLOR_THEMED, deep.light | COLOR_THEMED};
}

/* On a background that is not known, the nearest thing to fading is turning grey. */
static Color faded_off_dark(const Look *look, Color visible, double strength)
{
    const Color deep = look_deepened(visible, BRIGHTEST_FILL_ON_WHITE);
    const Color ground = look->theme == THEME_LIGHT ? 0xffffff : 0x808080;
    const Color faded =
        look->depth == DEPTH_8 ? deep : color_mix(ground, deep, 0.4 + 0.6 * strength);
    return faded | COLOR_THEMED;
}

Color look_faded(const Look *look, Color visible, double strength)
{
    if (look->theme != THEME_DARK)
        return faded_off_dark(look, visible, strength);
    const Channels c = color_split(visible);
    if (look->depth != DEPTH_256 || chroma(c) < LEAST_CHROMA)
        return color_mix(PAPER, visible, 0.3 + 0.7 * strength);
    /* The lesser channels round down, or a faded blue would turn teal; and blue is dark already. */
    const double top = level_of(brightest(c));
    const double faded_top = lesser(
        greater(round(top * strength), c.blue > c.green && c.blue > c.red + 60 ? 2 : 1), top);
    return moved_in_cube(visible, faded_top / top, -0.3);
}

/* The basic colours are numbered by three bits: red, green and blue. */
static int basic_number(Channels c)
{
    if (chroma(c) < LEAST_CHROMA)
        return brightest(c) < 0x48 ? 0 : 7;
    const int half = brightest(c) - chroma(c) / 2;
    return (c.red > half) | (c.green > half) << 1 | (c.blue > half) << 2;
}

int look_color_number(Depth depth, Color color)
{
    const Channels c = color_split(color);
    if (depth == DEPTH_DIRECT)
        return (int)color;
    if (depth != DEPTH_256)
        return basic_number(c);
    if (color == 0xffffff)
        return GREY_START - 1; /* the ramp stops short of white */
    if (chroma(c) < LEAST_CHROMA)
        return GREY_START + int_min(int_max(luma(c) - 3, 0) / 10, GREYS - 1);
    return CUBE_START + 36 * level_of(c.red) + 6 * level_of(c.green) + level_of(c.blue);
}

Color look_numbered_color(int number)
{
    const int grey = 8 + 10 * (number - GREY_START);
    const int cube = number - CUBE_START;
    return color_join(
        number >= GREY_START
            ? (Channels){grey, grey, grey}
            : (Channels){channel_of(cube / 36), channel_of(cube / 6 % 6), channel_of(cube % 6)});
}
