/* What a theme makes of the colours. Everything is drawn in those of the dark theme, and changed by
 * these two functions on its way out. */
#ifndef CAROM_RENDER_THEME_H
#define CAROM_RENDER_THEME_H

#include "render/look.h"

/* The terminal's own colour for text, or for its background. */
#define COLOR_DEFAULT ((Color)(2 * COLOR_THEMED))

extern const char *const theme_names[]; /* ends with NULL */

/* For a paper, or anything solid. */
Color theme_fill(Theme theme, Color color);

/* For text and thin lines, which need more contrast. `paper` is as it was drawn. */
Color theme_ink(Theme theme, Color ink, Color paper);

#endif
