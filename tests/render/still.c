/* Pictures of the screen's view, which may be zoomed in. */
#include "worlds.h"

#ifdef HAVE_IMAGES

#include "render/image/still.h"

#include <cairo.h>

enum { WIDTH = 480, HEIGHT = 270, WHITE = 0xffffff };

typedef struct {
    Color at[HEIGHT][WIDTH];
} Pixels;

static const Pixels *still_of(const char *description, View view, const Trails *trails)
{
    World world = world_of(description);
    FILE *out = fopen("a.png", "wb");
    Error error;
    ck_assert(still_write((ImageSpec){IMAGE_PNG, WIDTH, HEIGHT, THEME_LIGHT},
                          &(Picture){.world = &world, .view = view, .trails = trails}, 24, out,
                          &error));
    fclose(out);
    world_free(&world);
    cairo_surface_t *image = cairo_image_surface_create_from_png("a.png");
    const uint32_t *data = (const uint32_t *)cairo_image_surface_get_data(image);
    Pixels *pixels = keep(malloc(sizeof *pixels));
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        pixels->at[i / WIDTH][i % WIDTH] = data[i] & WHITE;
    cairo_surface_destroy(image);
    return pixels;
}

static bool are_same(const Pixels *a, const Pixels *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* Each is seen at (8, 4). The places are in pixels right of and below the middle. */
static const struct {
    const char *description;
    int on[2], off[2]; /* `off` is 0 if it fills the view */
} close_ups[] = {
    {"| x=8 y=2 radius=2 color=red", {0, 5}, {0, -5}},
    {"| x=8 y=3 radius=2 color=red", {0, -60}, {0}},
    {"| x=1 | [peg] x=8 y=2 radius=2", {0, 5}, {0, -5}},
    {"| x=1 | [pocket] x=8 y=3 radius=2", {0, -60}, {0}},
    {"| x=1 | [wall] points=\"5,3 14,6\"", {60, -21}, {0, -20}},
    {"| x=5 y=3 | [link] a=1 x=14 y=6", {60, -21}, {0, -20}},
};

TEST_EACH(a_thing_stays_in_place_at_any_zoom, COUNT_OF(close_ups))
{
    static const double zooms[] = {100, 1e4, 1e6};
    const int *on = close_ups[_i].on;
    const int *off = close_ups[_i].off;
    for (size_t i = 0; i < COUNT_OF(zooms); i++) {
        const Pixels *pixels =
            still_of(close_ups[_i].description, (View){zooms[i], .centre = {8, 4}}, NULL);
        ck_assert_uint_ne(pixels->at[HEIGHT / 2 + on[1]][WIDTH / 2 + on[0]], WHITE);
        if (off[1] != 0)
            ck_assert_uint_eq(pixels->at[HEIGHT / 2 + off[1]][WIDTH / 2 + off[0]], WHITE);
    }
}
END_TEST

TEST(a_ball_out_of_view_has_no_arrow)
{
    const char *description = "| x=8 y=6.4 radius=0.1 vx=1";
    const View plain = {3, .centre = {8, 4.5}};
    View arrows = plain;
    arrows.vectors = VECTORS_VELOCITY;
    ck_assert(are_same(still_of(description, arrows, NULL), still_of(description, plain, NULL)));
}
END_TEST

TEST(coloured_by_speed_nothing_depends_on_a_balls_own_colour)
{
    static const Trails trails = {{{1, 1, {{2, 2}}}}, .count = 1};
    const View view = {1, .trails = true, .by_speed = true};
    ck_assert(are_same(still_of("| radius=2 name=a color=black", view, &trails),
                       still_of("| radius=2 name=a color=white", view, &trails)));
}
END_TEST

#endif
