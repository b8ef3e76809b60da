#include "render/panels/momenta.h"

#include "base/scalar.h"
#include "render/cells/arrow.h"
#include "render/cells/dots.h"
#include "render/motion.h"
#include <string.h>

enum { SIDES = MOMENTA_SIDES, ARROWS = MOMENTA_ARROWS };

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

static void place_chain(MomentumArrow *placed, Area area, const Chain *chain, double scale,
                        double aspect)
{
    const Bounds bounds = bounds_of(chain);
    const Vec2 middle = vec2_scale(vec2_add(bounds.low, bounds.high), 0.5);
    const Vec2 cells = {scale, -scale / aspect};
    const Vec2 spacing = spacing_of(chain);
    const Vec2 arrows[ARROWS] = {chain->parts[0], chain->parts[1], chain->sum};
    /* A level chain keeps to the middle of a row, or it would straddle two. */
    const bool level = (bounds.low.y - bounds.high.y) * cells.y < 1;
    const Vec2 centre = {area.left + area.columns / 2.0,
                         area.top + (level ? floor((area.rows - 1) / 2.0) + 0.5 : area.rows / 2.0)};
    for (int i = 0; i < ARROWS; i++) {
        const Vec2 start = vec2_sub(i == 1 ? arrows[0] : (Vec2){0, 0}, middle);
        const Vec2 tail = vec2_add_scaled(
            (Vec2){centre.x + start.x * cells.x, centre.y + start.y * cells.y}, spacing, i - 1);
        const Vec2 tip = vec2_add(tail, (Vec2){arrows[i].x * cells.x, arrows[i].y * cells.y});
        if (vec2_length(arrows[i]) * scale >= SHORTEST_ARROW)
            placed[i] = (MomentumArrow){tail, tip, arrows[i], chain->inks[i]};
    }
}

static Area under_title(Area area)
{
    return (Area){area.left, area.top + 1, area.columns, area.rows - 1};
}

Momenta momenta_lay_out(Area area, double cell_aspect, const Impact *impact, Figures figures)
{
    const Impact seen = motion_of_impact(impact, figures.centre_frame);
    const int columns = area.columns / SIDES;
    Momenta momenta = {0};
    Chain chains[SIDES];
    double scale = HUGE_VAL;
    for (int side = 0; side < SIDES; side++) {
        const Area half =
            area_inset((Area){area.left + side * columns, area.top, columns, area.rows}, 1, 0);
        chains[side] = chain_of(&seen, side == 1, figures.hidden);
        momenta.sides[side].title = chains[side].title;
        momenta.sides[side].area = half;
        scale = lesser(scale, scale_for(&chains[side], under_title(half), cell_aspect));
    }
    for (int side = 0; side < SIDES && isfinite(scale); side++)
        place_chain(momenta.sides[side].arrows, under_title(momenta.sides[side].area),
                    &chains[side], scale, cell_aspect);
    return momenta;
}

/* The sum goes underneath, and the heads over all the shafts. */
static void draw_arrows(Canvas *canvas, Area area, const MomentumArrow *arrows)
{
    for (int i = ARROWS; i-- > 0;)
        if (vec2_square(arrows[i].momentum) > 0)
            dots_line(
                &(DotPen){canvas, area, arrows[i].ink, dots_stroke(arrows[i].momentum), false},
                arrows[i].tail, arrows[i].tip);
    for (int i = ARROWS; i-- > 0;)
        if (vec2_square(arrows[i].momentum) > 0 &&
            area_holds(area, arrows[i].tip.x, arrows[i].tip.y))
            canvas_put(canvas, (int)arrows[i].tip.x, (int)arrows[i].tip.y,
                       arrow_head_glyph(canvas->look.glyphs, arrows[i].momentum), arrows[i].ink);
}

void momenta_draw(Canvas *canvas, Area area, const Impact *impact, Figures figures)
{
    const Momenta momenta = momenta_lay_out(area, canvas->look.cell_aspect, impact, figures);
    canvas_fill(canvas, area, PAPER_BAR);
    for (int side = 0; side < SIDES; side++) {
        const Area half = momenta.sides[side].area;
        Pen pen = pen_in(canvas, half, 0);
        pen.column += int_max(half.columns - (int)strlen(momenta.sides[side].title), 0) / 2;
        pen_text(&pen, INK_MUTED, momenta.sides[side].title);
        draw_arrows(canvas, under_title(half), momenta.sides[side].arrows);
    }
}
