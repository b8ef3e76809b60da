#include "base/color.h"

#include "base/scalar.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The first PALETTE_SIZE are the palette. The bright ones lie on the 256-colour cube. */
enum { PALETTE_SIZE = 6 };
static const struct {
    const char *name;
    Color color;
} named[] = {
    {"red", 0xff5f5f},    {"orange", 0xffaf00},  {"green", 0x5fd75f},  {"cyan", 0x00d7d7},
    {"blue", 0x5f87ff},   {"magenta", 0xd75fd7}, {"yellow", 0xffd75f}, {"sky", 0x5fd7ff},
    {"purple", 0xaf5fff}, {"pink", 0xff87af},    {"lime", 0xafff5f},   {"teal", 0x00af87},
    {"brown", 0xaf875f},  {"white", 0xeeeeee},   {"gray", 0x9e9e9e},   {"grey", 0x9e9e9e},
    {"black", 0x000000},
};

bool color_parse(const char *text, Color *color)
{
    if (text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == 6 && !text[7]) {
        *color = (Color)strtoul(text + 1, NULL, 16);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (strcasecmp(text, named[i].name) == 0) {
            *color = named[i].color;
            return true;
        }
    }
    return false;
}

ColorText color_text(Color color)
{
    ColorText result = {""};
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (named[i].color == color) {
            memcpy(result.text, named[i].name, strlen(named[i].name));
            return result;
        }
    }
    result.text[0] = '#';
    for (int i = 6; i > 0; i--, color >>= 4)
        result.text[i] = "0123456789abcdef"[color & 15];
    return result;
}

const char *color_name(size_t index)
{
    return index < COUNT_OF(named) ? named[index].name : NULL;
}

Color color_from_palette(size_t index)
{
    return named[index % PALETTE_SIZE].color;
}

Color color_mix(Color a, Color b, double share)
{
    const Channels from = color_split(a);
    const Channels to = color_split(b);
    return color_join((Channels){from.red + (int)(share * (to.red - from.red)),
                                 from.green + (int)(share * (to.green - from.green)),
                                 from.blue + (int)(share * (to.blue - from.blue))});
}
