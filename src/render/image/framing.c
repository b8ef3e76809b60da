#include "render/image/framing.h"

#include "base/number.h"
#include "base/scalar.h"
#include "render/motion.h"

#include <stdio.h>

enum { MOST_PLACES = 6, ENERGY_DIGITS = 4 };
static const double LARGEST_PLAIN_TIME = 1e7; /* s */

Bounds framing_view(const Picture *picture, Bounds whole)
{
    const World *world = picture->world;
    const View *view = &picture->view;
    if (view->zoom <= 1 && !view->follow)
        return whole;
    Vec2 centre = picture_focus(picture, totals_of(world).centre);
    const bool open = world->rules.boundary == BOUNDARY_OPEN;
    const Vec2 half = vec2_scale(vec2_sub(whole.high, whole.low), 0.5 / view->zoom);
    if (!open)
        centre =
            bounds_nearest((Bounds){vec2_add(whole.low, half), vec2_sub(whole.high, half)}, centre);
    return (Bounds){vec2_sub(centre, half), vec2_add(centre, half)};
}

/* Trailing zeros stay, so that the caption of a movie keeps its width. */
static NumberText time_text(double time, double spacing)
{
    const int places = (int)greater(ceil(-log10(spacing)), 0);
    NumberText text;
    if (places <= MOST_PLACES && time < LARGEST_PLAIN_TIME)
        snprintf(text.text, sizeof text.text, "%.*f", places, time);
    else
        snprintf(text.text, sizeof text.text, "%.3e", time);
    return text;
}

static NumberText energy_text(const Picture *picture)
{
    if (picture_hides_results(picture))
        return (NumberText){"?"};
    const Totals totals = totals_of(picture->world);
    const bool centre_frame = picture->view.figures.centre_frame;
    const double energy = motion_frame(picture->world, &totals, centre_frame).energy;
    NumberText text;
    snprintf(text.text, sizeof text.text, "%#.*g", ENERGY_DIGITS, energy);
    return fabs(energy) >= pow(10, ENERGY_DIGITS - 1) ? number_short(energy, ENERGY_DIGITS) : text;
}

Caption framing_caption(const Picture *picture, double spacing)
{
    Caption caption;
    const NumberText time = time_text(picture->world->time, spacing);
    if (picture->strobe)
        snprintf(caption.text, sizeof caption.text, "t = %.32s s, a flash every %.32s s", time.text,
                 number_short(picture->strobe->interval, 6).text);
    else
        snprintf(caption.text, sizeof caption.text, "energy %s J     t = %s s",
                 energy_text(picture).text, time.text);
    return caption;
}
