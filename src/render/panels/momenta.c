#include "render/panels/momenta.h"

#include "base/scalar.h"
#include "render/cells/arrow.h"
#include "render/cells/dots.h"
#include "render/motion.h"
#include <string.h>

enum { SIDES = 2, ARROWS = 3 };

static const double MOST_SKEW = 0.05;      /* the sine below which arrows would hide each other */
static const double SHORTEST_ARROW = 0.25; /* columns */

/* Two momenta, and their sum. */
typedef struct {
    const char *title;
    Vec2 parts[2], sum; /* kg m/s */
    Color inks[ARROWS];
} Chain;

/* A wall has no momentum to show, so its impulse takes the ball's from before to after. */
static Chain chain_of(const Impact *impact, bool after, bool hidden)
{
    const Party parties[] = {impact->a, impact->b};
    const Color ink = look_visible(impact->a.color);
    const Vec2 first = motion_momentum(parties, 1, after);
    if (after && hidden)
        return (Chain){.title = "after: ?"};
    if (impact->b.id != NO_BALL)
        return (Chain){after ? "after" : "momenta before",
                       {first, motion_momentum(parties + 1, 1, after)},
                       motion_momentum(parties, 2, after),
                       {ink, look_visible(impact->b.color), INK}};
    if (after || hidden)
        return (Chain){after ? "after" : "momentum before", {first}, .inks = {ink}};
    return (Chain){"before + impulse",
                   {first, vec2_sub(motion_momentum(parties, 1, true), first)},
                   .inks = {ink, INK_ACCENT}};
}

static Bounds bounds_of(const Chain *chain)
{
    const Vec2 joint = chain->parts[0];
    const Vec2 tip = vec2_add(joint, chain->parts[1]);
    return (Bounds){{lesser(0, lesser(joint.x, tip.x)), lesser(0, lesser(joint.y, tip.y))},
                    {greater(0, greater(joint.x, tip.x)), greater(0, greater(joint.y, tip.y))}};
}

/* In cells, from each arrow to the next: nothing, unless they lie along one line. */
static Vec2 spacing_of(const Chain *chain)
{
    const Vec2 a = chain->parts[0];
    const Vec2 b = chain->parts[1];
    if (fabs(vec2_dot(vec2_left(a), b)) > MOST_SKEW * vec2_length(a) * vec2_length(b))
        return (Vec2){0, 0};
    return fabs(a.x) + fabs(b.x) >= fabs(a.y) + fabs(b.y) ? (Vec2){0, 1} : (Vec2){2, 0};
}

/* The most columns for 1 kg m/s with which a chain fits. */
static double scale_for(const Chain *chain, Area area, double aspect)
{
    const Bounds bounds = bounds_of(chain);
    const Vec2 size = vec2_sub(bounds.high, bounds.low);
    const Vec2 room =
        vec2_add_scaled((Vec2){area.columns - 1, area.rows - 1}, spacing_of(chain), 1 - ARROWS);
    return lesser(size.x > 0 ? greater(room.x, 1) / size.x : HUGE_VAL,
                  size.y > 0 ? greater(room.y, 1) * aspect / size.y : HUGE_VAL);
}

static void draw_chain(Canvas *canvas, Area area, const Chain *chain, double scale)
{
    const Bounds bounds = bounds_of(chain);
    const Vec2 middle = vec2_scale(vec2_add(bounds.low, bounds.high), 0.5);
    const Vec2 cells = {scale, -scale / canvas->look.cell_aspect};
    const Vec2 spacing = spacing_of(chain);
    const Vec2 arrows[ARROWS] = {chain->parts[0], chain->parts[1], chain->sum};
    /* A level chain keeps to the middle of a row, or it would straddle two. */
    const bool level = (bounds.low.y - bounds.high.y) * cells.y < 1;
    const Vec2 centre = {area.left + area.columns / 2.0,
                         area.top + (level ? floor((area.rows - 1) / 2.0) + 0.5 : area.rows / 2.0)};
    Vec2 tips[ARROWS];
    bool drawn[ARROWS];
    /* The sum goes underneath, and the heads over all the shafts. */
    for (int i = ARROWS; i-- > 0;) {
        const Vec2 start = vec2_sub(i == 1 ? arrows[0] : (Vec2){0, 0}, middle);
        const Vec2 tail = vec2_add_scaled(
            (Vec2){centre.x + start.x * cells.x, centre.y + start.y * cells.y}, spacing, i - 1);
        tips[i] = vec2_add(tail, (Vec2){arrows[i].x * cells.x, arrows[i].y * cells.y});
        drawn[i] = vec2_length(arrows[i]) * scale >= SHORTEST_ARROW;
        if (drawn[i])
            dots_line(&(DotPen){canvas, area, chain->inks[i], dots_stroke(arrows[i]), false}, tail,
                      tips[i]);
    }
    for (int i = ARROWS; i-- > 0;)
        if (drawn[i] && area_holds(area, tips[i].x, tips[i].y))
            canvas_put(canvas, (int)tips[i].x, (int)tips[i].y,
                       arrow_head_glyph(canvas->look.glyphs, arrows[i]), chain->inks[i]);
}

void momenta_draw(Canvas *canvas, Area area, const Impact *impact, Figures figures)
{
    const Impact seen = motion_of_impact(impact, figures.centre_frame);
    const int columns = area.columns / SIDES;
    Chain chains[SIDES];
    Area plots[SIDES];
    double scale = HUGE_VAL;
    canvas_fill(canvas, area, PAPER_BAR);
    for (int side = 0; side < SIDES; side++) {
        const Area half =
            area_inset((Area){area.left + side * columns, area.top, columns, area.rows}, 1, 0);
        chains[side] = chain_of(&seen, side == 1, figures.hidden);
        plots[side] = (Area){half.left, half.top + 1, half.columns, half.rows - 1};
        scale = lesser(scale, scale_for(&chains[side], plots[side], canvas->look.cell_aspect));
        Pen pen = pen_in(canvas, half, 0);
        pen.column += int_max(half.columns - (int)strlen(chains[side].title), 0) / 2;
        pen_text(&pen, INK_MUTED, chains[side].title);
    }
    for (int side = 0; side < SIDES && isfinite(scale); side++)
        draw_chain(canvas, plots[side], &chains[side], scale);
}
