#include "render/theme.h"

#include "base/scalar.h"

const char *const theme_names[] = {"dark", "light", "terminal", NULL};

enum { BRIGHTEST_INK_ON_WHITE = 115 }; /* a luma */

typedef struct {
    Color dark, light, terminal;
} Variants;

/* The terminal's background may be anything, so panels and the cloth keep their own. */
static const Variants papers[] = {
    {PAPER, 0xffffff, COLOR_DEFAULT},
    {PAPER_BAR, 0xeeeeee, PAPER_BAR},
    {PAPER_FIELD, 0xdadada, PAPER_FIELD},
    {PAPER_CLOTH, 0xd7ffd7, PAPER_CLOTH},
};

static const Variants faint = {INK_FAINT, 0x9e9e9e, 0x767676};

static const Variants inks[] = {
    {INK_MUTED, 0x585858, 0x808080},       {INK, 0x262626, COLOR_DEFAULT},
    {INK_BRIGHT, 0x080808, COLOR_DEFAULT}, {INK_ACCENT, 0xaf5f00, 0xd78700},
    {INK_ALERT, 0xd70000, 0xff5f5f},
};

static const Variants *find(const Variants *table, size_t count, Color dark)
{
    for (size_t i = 0; i < count; i++)
        if (table[i].dark == dark)
            return &table[i];
    return NULL;
}

static Color variant_for(const Variants *variants, Theme theme)
{
    return theme == THEME_LIGHT ? variants->light : variants->terminal;
}

Color theme_fill(Theme theme, Color color)
{
    if (theme == THEME_DARK || color & COLOR_THEMED)
        return color & ~(Color)COLOR_THEMED;
    const Variants *named = color == faint.dark ? &faint : find(papers, COUNT_OF(papers), color);
    return named ? variant_for(named, theme) : look_deepened(color, BRIGHTEST_FILL_ON_WHITE);
}

Color theme_ink(Theme theme, Color ink, Color paper)
{
    if (theme == THEME_DARK || ink & COLOR_THEMED || ink == faint.dark)
        return theme_fill(theme, ink);
    /* A coloured line keeps its colour over a faded bar; on a ball, only black or white shows. */
    const bool over_bar = paper & COLOR_THEMED && ink == INK_ACCENT;
    if (!over_bar && !find(papers, COUNT_OF(papers), paper))
        return look_ink_on(theme_fill(theme, paper));
    if (theme == THEME_TERMINAL && paper != PAPER)
        return ink;
    const Variants *named = find(inks, COUNT_OF(inks), ink);
    if (named)
        return variant_for(named, theme);
    return look_deepened(ink,
                         theme == THEME_LIGHT ? BRIGHTEST_INK_ON_WHITE : BRIGHTEST_FILL_ON_WHITE);
}
