/* Colours and their names. */
#ifndef CAROM_BASE_COLOR_H
#define CAROM_BASE_COLOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t Color; /* 0xrrggbb */

typedef struct {
    char text[12];
} ColorText;

typedef struct {
    int red, green, blue; /* 0 to 255 */
} Channels;

static inline Channels color_split(Color color)
{
    return (Channels){(int)(color >> 16 & 255), (int)(color >> 8 & 255), (int)(color & 255)};
}

static inline Color color_join(Channels channels)
{
    return (Color)(channels.red << 16 | channels.green << 8 | channels.blue);
}

/* From `a` at a share of 0 to `b` at 1. */
Color color_mix(Color a, Color b, double share);

/* Reads a name or #rrggbb. */
bool color_parse(const char *text, Color *color);

/* The name if it has one, else #rrggbb. */
ColorText color_text(Color color);

/* The names in turn, then NULL. */
const char *color_name(size_t index);

/* The colour of the ball at `index`, when the scene gives it none. */
Color color_from_palette(size_t index);

#endif
