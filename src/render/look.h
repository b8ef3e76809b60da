/* What the terminal can show, and carom's colours. */
#ifndef CAROM_RENDER_LOOK_H
#define CAROM_RENDER_LOOK_H

#include "base/color.h"

typedef enum { GLYPHS_AUTO, GLYPHS_QUAD, GLYPHS_HALF, GLYPHS_ASCII, GLYPHS_PIXELS } Glyphs;
typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_256, DEPTH_DIRECT } Depth;
typedef enum { THEME_DARK, THEME_LIGHT, THEME_TERMINAL } Theme;

extern const char *const glyphs_names[]; /* ends with NULL */

#define USUAL_CELL_ASPECT 2.0

typedef struct {
    Glyphs glyphs; /* of cells: never GLYPHS_AUTO or GLYPHS_PIXELS */
    Depth depth;
    double cell_aspect; /* height over width */
    bool lean;          /* no shading or trails, to spare a slow link */
    Theme theme;
} Look;

enum {
    COLOR_THEMED = 1 << 24,       /* set in a colour that suits the theme already */
    BRIGHTEST_FILL_ON_WHITE = 145 /* a luma */
};

/* Those of the dark theme; see theme.h. All lie in the 256-colour palette. */
enum {
    PAPER = 0x121212,
    PAPER_BAR = 0x262626,
    PAPER_FIELD = 0x3a3a3a,
    PAPER_CLOTH = 0x005f00,
    INK_DARK = 0x080808,
    INK_FAINT = 0x585858,
    INK_MUTED = 0x9e9e9e,
    INK = 0xe4e4e4,
    INK_BRIGHT = 0xffffff,
    INK_ACCENT = 0xffd75f,
    INK_ALERT = 0xff8787,
    INK_HELD = 0xff0000,
    INK_OBSTACLE = 0xb2b2b2,
    INK_WARM = 0xd70000,
    INK_TEPID = 0xaf87af,
    INK_COLD = 0x005fff,
    INK_POCKET = 0x875fd7,
    INK_SOURCE = 0x5fd7af,
};

typedef struct {
    Color body, shadow, light;
} Shades;

/* Whether a cell's paper is the ground, with nothing solid on it. */
static inline bool look_is_bare(Color paper)
{
    return paper == PAPER || paper == PAPER_CLOTH;
}

/* Lightens a colour that would be lost on the paper. */
Color look_visible(Color color);

/* How bright it looks, from 0 to 255. */
int look_luma(Color color);

/* Black or white, whichever can be read on this colour. */
Color look_ink_on(Color fill);

/* Darkens a colour that would be lost on white. */
Color look_deepened(Color color, int most_luma);

Shades look_shades(const Look *look, Color visible);

/* `strength` runs from 1, the colour itself, down to 0, the faintest that still shows. */
Color look_faded(const Look *look, Color visible, double strength);

/* The number that the terminal knows the nearest colour by. */
int look_color_number(Depth depth, Color color);

/* The other way, for a number of the 256 past the basic colours. */
Color look_numbered_color(int number);

static inline bool glyphs_are_cells(Glyphs glyphs)
{
    return glyphs != GLYPHS_AUTO && glyphs != GLYPHS_PIXELS;
}

#endif
