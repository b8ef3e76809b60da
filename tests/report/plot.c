#include "base/color.h"
#include "render/image/plot_axis.h"
#include "render/image/plot_trace.h"
#include "shell.h"

static const struct {
    double lowest, highest;
    bool whole;
    const char *first, *second, *last;
} axes[] = {
    {0.3, 9.2, false, "0", "2", "10"},
    {-0.31, 0.52, false, "-0.4", "-0.2", "0.6"},
    {1000.001, 1000.0049, false, "1000.001", "1000.002", "1000.005"},
    {5, 5 + 1e-13, false, "0", "1", "5"},
    {0, 0, false, "0", "0.2", "1"},
    {HUGE_VAL, -HUGE_VAL, false, "0", "0.2", "1"},
    {0, 2, true, "0", "1", "2"},
};

TEST_EACH(ticks_are_round_and_enclose_the_values, COUNT_OF(axes))
{
    const PlotAxis axis =
        plot_axis_of_values(axes[_i].lowest, axes[_i].highest, 5.5, axes[_i].whole);
    const NumberText labels[] = {plot_axis_label(&axis, 0), plot_axis_label(&axis, 1),
                                 plot_axis_label(&axis, axis.tick_count - 1)};
    ck_assert_str_eq(labels[0].text, axes[_i].first);
    ck_assert_str_eq(labels[1].text, axes[_i].second);
    ck_assert_str_eq(labels[2].text, axes[_i].last);
}
END_TEST

TEST(a_long_trace_keeps_its_peaks_and_gaps)
{
    static PlotTrace trace;
    static Vec2 points[MOST_TRACE_POINTS];
    enum { SAMPLES = 1000000, PEAK = 123457, DIP = 123460, GAP = 700001 };
    plot_trace_start(&trace, 0, SAMPLES);
    for (int i = 0; i <= SAMPLES; i++)
        plot_trace_add(&trace, i, i == PEAK ? 9 : i == DIP ? -9 : i == GAP ? (double)NAN : i % 3);
    const size_t count = plot_trace_points(&trace, points);
    int peaks = 0;
    int gaps = 0;
    for (size_t i = 1; i < count; i++) {
        ck_assert(!(points[i].x <= points[i - 1].x));
        peaks +=
            (points[i].x == PEAK && points[i].y == 9) || (points[i].x == DIP && points[i].y == -9);
        gaps += isnan(points[i].y) != 0;
    }
    ck_assert_int_eq(peaks, 2);
    ck_assert_int_eq(gaps, 1);
    ck_assert_double_eq(points[count - 1].x, SAMPLES);
}
END_TEST

#ifdef HAVE_IMAGES
#include <cairo.h>

#define CARTS "carom --ball 'x=0 vx=1 radius=0.5 name=cart' --ball 'x=2 radius=0.5' -t 4 -r plot "

static const Color FIRST_INK = 0x262626, SECOND_INK = 0x0b69c7;

static const char *const refusals[][2] = {
    {CARTS "--plot kinetik", "--plot: unknown quantity 'kinetik'; did you mean kinetic?"},
    {CARTS "--plot happiness", "the world has time, balls, mass, "},
    {CARTS "--plot vx", "did you mean ball1.vx?"},
    {CARTS "--plot ball1.vz", "did you mean vx? a ball has "},
    {CARTS "--plot ball3.vx", "this world has no ball3"},
    {CARTS "--plot solver", "solver cannot be plotted"},
    {CARTS "--plot pocketed", "this world has no pocketed"},
    {CARTS "--plot px,", "a name is empty"},
    {CARTS "--plot px,mass,balls,energy,overlap,ball1.x,ball1.vx", "at most 6 panels"},
    {"carom gas -r plot --plot $(seq -f ball%g.x -s , 13)", "at most 12 curves"},
};

TEST_EACH(what_cannot_be_plotted_is_refused_with_a_hint, COUNT_OF(refusals))
{
    char command[256];
    snprintf(command, sizeof command, "%s -o refused.png", refusals[_i][0]);
    const Outcome outcome = shell(command);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, refusals[_i][1]);
    ASSERT_LACKS(output_of("ls -A"), "refused");
}
END_TEST

TEST(a_plot_comes_in_each_format)
{
    ASSERT_HAS(output_of(CARTS "-o p.pdf && head -c 4 p.pdf"), "%PDF");
    const char *svg = output_of(CARTS "--set 'title=<script>' -o p.svg && cat p.svg");
    ASSERT_HAS(svg, "<svg");
    ASSERT_LACKS(svg, "<script");
    ASSERT_HAS(output_of(CARTS "-t 0 --pixels 64x64 -o p.png && head -c 4 p.png"), "PNG");
}
END_TEST

/* The mean row of a colour in some columns under the legend, or NaN if it is not there. */
static double row_of(const char *path, Color ink, int left, int right)
{
    enum { UNDER_LEGEND = 70, OVER_LABELS = 480 };
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    ck_assert_int_eq(cairo_image_surface_get_height(image), 540);
    const unsigned char *bytes = cairo_image_surface_get_data(image);
    const ptrdiff_t stride = cairo_image_surface_get_stride(image);
    double sum = 0;
    int count = 0;
    for (int row = UNDER_LEGEND; row < OVER_LABELS; row++) {
        for (int column = left; column < right; column++) {
            Color pixel;
            memcpy(&pixel, bytes + row * stride + column * (ptrdiff_t)sizeof pixel, sizeof pixel);
            sum += (pixel & 0xffffff) == ink ? row : 0;
            count += (pixel & 0xffffff) == ink;
        }
    }
    cairo_surface_destroy(image);
    return count > 0 ? sum / count : (double)NAN;
}

/* Equal masses swap their velocities at t=1, a quarter of the way along. */
TEST(curves_are_where_the_run_says_in_their_colours)
{
    output_of(CARTS "--plot cart.vx,ball2.vx -o swap.png");
    const double moving = row_of("swap.png", FIRST_INK, 120, 260);
    const double resting = row_of("swap.png", SECOND_INK, 120, 260);
    ck_assert_double_gt(resting - moving, 350);
    ck_assert_double_eq_tol(row_of("swap.png", SECOND_INK, 310, 900), moving, 2);
    ck_assert_double_eq_tol(row_of("swap.png", FIRST_INK, 310, 900), resting, 2);
}
END_TEST

TEST(lost_is_red_whatever_it_is_plotted_with)
{
    output_of("carom pair -e 0.5 -r plot --plot lost -o a.png && "
              "carom pair -e 0.5 -r plot --plot kinetic,lost -o b.png");
    ck_assert(isfinite(row_of("a.png", 0xb3202c, 120, 900)));
    ck_assert(isfinite(row_of("b.png", 0xb3202c, 120, 900)));
}
END_TEST

TEST(a_quantity_that_is_named_twice_is_one_curve)
{
    output_of(CARTS "--plot px,ball1.x -o a.png && " CARTS
                    "--plot px,PX,ball1.x,ball1.x -o b.png && cmp a.png b.png");
}
END_TEST

TEST(each_unit_has_its_own_panel)
{
    output_of(CARTS "--plot mass -o one.png && " CARTS "--plot mass,px -o two.png");
    ck_assert_double_lt(row_of("one.png", FIRST_INK, 120, 900), 100);
    ck_assert_double_gt(row_of("two.png", FIRST_INK, 120, 900), 150);
    ck_assert(isnan(row_of("two.png", SECOND_INK, 120, 900)));
}
END_TEST

/* The second ball is removed at t=1. */
TEST(the_curve_of_a_ball_ends_with_it)
{
    write_file("s", "[world]\nboundary=open\n[event]\ntime=1\nremove=ball2\n");
    output_of(CARTS "s --plot ball1.x,ball2.x -o gone.png");
    ck_assert(!isnan(row_of("gone.png", SECOND_INK, 120, 260)));
    ck_assert(isnan(row_of("gone.png", SECOND_INK, 310, 900)));
    ck_assert(!isnan(row_of("gone.png", FIRST_INK, 310, 900)));
}
END_TEST
#endif
