/* The world as an image, in a terminal that says it can show one; and direct colour. */
#include "desk.h"
#include "images.h"
#include "pty.h"
#include "tui/display.h"

#include <signal.h>

#define SIXEL "\033[6;20;10t\033[?62;4c"
#define KITTY "\033_Gi=31;OK\033\\\033[6;20;10t\033[?62c"

static Pty *start(const char *command, const char *abilities)
{
    Pty *pty = pty_start(command, 80, 24);
    pty->abilities = abilities;
    return pty;
}

static bool was_sent(const Pty *pty, const char *text)
{
    return memmem(pty->raw, pty->raw_length, text, strlen(text));
}

TEST(colorterm_gives_direct_colour)
{
    Pty *direct = start("COLORTERM=truecolor carom -p", NULL);
    Pty *plain = start("carom -p", NULL);
    PTY_AWAIT(direct, pty_pump(plain, 0) == 0 && count_of(pty_text(plain), "1.4") == 2 &&
                          count_of(pty_text(direct), "1.4") == 2);
    ck_assert(was_sent(direct, "8;2;") && !was_sent(plain, "8;2;"));
    pty_type(direct, "q");
    ck_assert_int_eq(pty_await_exit(direct), 0);
    pty_assert_restored(direct);
    pty_close(direct);
    pty_close(plain);
}
END_TEST

static const char *const refusals[][3] = {
#ifdef HAVE_IMAGES
    {"carom", "\033[?62c", "neither sixel nor kitty"},
    {"carom", "\033[?62;4c", "size of its cells"},
    {"carom", "", "neither sixel nor kitty"},
    {"TERM=tmux-256color carom", KITTY, "tmux and screen"},
#else
    {"carom", KITTY, "built without images"},
#endif
};

TEST_EACH(a_terminal_without_images_keeps_its_cells, COUNT_OF(refusals))
{
    Pty *pty = start(format("%s -p --glyphs pixels", refusals[_i][0]), refusals[_i][1]);
    pty_await(pty, refusals[_i][2]);
    PTY_AWAIT(pty, count_of(pty_text(pty), "1.4") == 2);
    ck_assert(!was_sent(pty, "\033P") && !was_sent(pty, "a=T"));
    pty_close(pty);
}
END_TEST

#ifdef HAVE_IMAGES

#include "lab/action/view.h"
#include "lab/editor/tools_draw.h"
#include "render/image/live.h"

static const Images *images_of(const Pty *pty)
{
    return images_read(pty->raw, pty->raw_length);
}

/* The bytes of one frame of images, as the encoder writes them. */
static void encode(Encoder *encoder, Stream *stream, Desk *desk)
{
    canvas_reset(&desk->canvas, desk->columns, desk->rows, (Look){GLYPHS_QUAD, DEPTH_256, 2});
    lab_draw_around_image(desk->lab, &desk->canvas);
    encoder_write(encoder, stream, desk->lab, &desk->canvas);
}

static cairo_surface_t *png_of(Desk *desk)
{
    const Area area = desk->lab->layout.image;
    FILE *out = fopen("a.png", "wb");
    ImageSurface surface = surface_open(
        (ImageSpec){IMAGE_PNG, area.columns * CELL_WIDTH, area.rows * CELL_HEIGHT, THEME_DARK},
        out);
    const Picture picture = view_picture(desk->lab);
    Error error;
    Shapes previews = {0};
    tools_add_shapes(&previews, desk->lab);
    live_draw(&surface, &desk->canvas, &desk->lab->layout, &picture, &previews);
    shapes_free(&previews);
    ck_assert(surface_finish(&surface, &error));
    fclose(out);
    return cairo_image_surface_create_from_png("a.png");
}

static int difference(Color first, Color second)
{
    const Channels a = color_split(first);
    const Channels b = color_split(second);
    return int_max(abs(a.red - b.red), int_max(abs(a.green - b.green), abs(a.blue - b.blue)));
}

static void assert_like_png(const Images *images, Desk *desk)
{
    const Area area = desk->lab->layout.image;
    cairo_surface_t *png = png_of(desk);
    const uint32_t *wanted = (const uint32_t *)cairo_image_surface_get_data(png);
    double sum = 0;
    int drawn = 0;
    for (int y = area.top * CELL_HEIGHT; y < (area.top + area.rows) * CELL_HEIGHT; y++) {
        for (int x = 0; x < area.columns * CELL_WIDTH; x++, wanted++) {
            const Color got = images->pixels[y][x];
            const bool text =
                canvas_cell(&desk->canvas, x / CELL_WIDTH, y / CELL_HEIGHT)->glyph != IMAGE_CELL;
            if (text ? got != NO_PIXEL : got == NO_PIXEL || difference(got, *wanted) > 48)
                ck_abort_msg("at %d, %d it shows %x for %x", x, y, got, *wanted);
            sum += text ? 0 : difference(got, *wanted);
            drawn += !text && (*wanted & 0xffffff) != PAPER;
        }
    }
    ck_assert_int_gt(drawn, 5000);
    ck_assert_double_lt(sum / drawn, 6);
    cairo_surface_destroy(png);
}

/* The window is wider than xterm's widest image, and the selected ball's panel lies over it. */
TEST_EACH(the_terminal_is_sent_what_a_png_would_have, 4)
{
    Desk desk = desk_open(_i < 2 ? "masses" : "pinball");
    Encoder *encoder =
        encoder_new(&(Graphics){.protocol = _i % 2 ? PROTOCOL_KITTY : PROTOCOL_SIXEL},
                    (CellSize){CELL_WIDTH, CELL_HEIGHT});
    Stream stream = {0};
    desk.columns = 110;
    desk_type(&desk, "..\tv");
    for (int frame = 0; frame < 3; frame++) {
        desk_type(&desk, "..");
        encode(encoder, &stream, &desk);
    }
    const size_t length = stream.length;
    encode(encoder, &stream, &desk);
    ck_assert_uint_eq(stream.length, length);
    const Images *images = images_read(stream.bytes, length);
    assert_like_png(images, &desk);
    ck_assert_int_le(images->widest, 1000);
    ck_assert_int_eq(images->kept, _i % 2);
    stream_free(&stream);
    encoder_free(encoder);
    desk_close(&desk);
}
END_TEST

/* Where the red ball of this scene shows, in cells; NaN if nowhere. */
#define RED_SCENE "[world]\nwidth=8\nheight=4\n[ball]\nx=2\ny=2\nradius=0.5\ncolor=#ff5f5f\n"

static Vec2 red_ball(const Pty *pty)
{
    const Images *images = images_of(pty);
    Vec2 sum = {0, 0};
    double count = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y += 2) {
        for (int x = 0; x < SCREEN_WIDTH; x += 2) {
            const Channels color = color_split(images->pixels[y][x]);
            const bool red = color.red > color.green + 40;
            sum = vec2_add_scaled(sum, (Vec2){x, y}, red);
            count += red;
        }
    }
    return (Vec2){sum.x / count / CELL_WIDTH, sum.y / count / CELL_HEIGHT};
}

/* Decoding is slow, so it waits for a pause in the output. */
#define AWAIT_IMAGE(pty, condition) PTY_AWAIT(pty, pty_pump(pty, 0.1) == 0 && (condition))

static Pty *start_with_image(int kitty, const char *before)
{
    write_file("red.ini", RED_SCENE);
    Pty *pty = start(format("%s carom red.ini -p --glyphs pixels", before), kitty ? KITTY : SIXEL);
    AWAIT_IMAGE(pty, red_ball(pty).x > 0);
    return pty;
}

TEST_EACH(the_image_follows_the_mouse_and_the_window, 2)
{
    Pty *pty = start_with_image(_i, "exec");
    const Vec2 ball = red_ball(pty);
    ASSERT_HAS(pty_text(pty), "PAUSED");
    pty_type(pty, format("\033[<0;%d;%dM\033[<32;%d;%dM\033[<0;%d;%dm\033", (int)ball.x + 1, 11,
                         (int)ball.x + 11, 11, (int)ball.x + 11, 11));
    AWAIT_IMAGE(pty, fabs(red_ball(pty).x - ball.x - 10) < 0.2);
    pty_resize(pty, 120, 30);
    AWAIT_IMAGE(pty, red_ball(pty).x > ball.x + 20);
    pty_type(pty, "u");
    AWAIT_IMAGE(pty, isnan(red_ball(pty).x) && strstr(pty_text(pty), "1 kg"));
    ck_assert_int_eq(images_of(pty)->kept, 0);
    pty_type(pty, "uuu");
    AWAIT_IMAGE(pty, red_ball(pty).x > 0);
    pty_close(pty);
}
END_TEST

TEST_EACH(a_still_world_sends_nothing_and_no_ending_leaves_an_image, 6)
{
    Pty *pty = start_with_image(_i % 2, "exec");
    ck_assert_uint_eq(pty_pump(pty, 0.3), 0);
    if (_i < 2)
        pty_type(pty, "q");
    else
        kill(pty->child, _i < 4 ? SIGTERM : SIGABRT);
    pty_await_exit(pty);
    ck_assert(isnan(red_ball(pty).x));
    ck_assert_int_eq(images_of(pty)->kept, 0);
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

TEST_EACH(the_image_goes_while_it_is_suspended, 2)
{
    write_file("job", "set -m; \"$@\"; echo stopped; read line; fg\n");
    Pty *pty = start_with_image(_i, "exec sh job");
    pty_type(pty, "\032");
    pty_await(pty, "stopped");
    ck_assert(isnan(red_ball(pty).x));
    ck_assert_int_eq(images_of(pty)->kept, 0);
    pty_type(pty, "\n");
    AWAIT_IMAGE(pty, red_ball(pty).x > 0);
    pty_type(pty, "q");
    pty_await_exit(pty);
    pty_close(pty);
}
END_TEST

/* Each answer comes as late as the bytes before it would make it, at 10 kB a second. */
TEST(a_slow_link_keeps_its_cells)
{
    Pty *pty = start("carom gas -p --glyphs pixels", SIXEL);
    pty->bytes_a_second = 1e4;
    for (const double deadline = pty_deadline(); !strstr(pty_text(pty), "link is too slow");)
        pty_pump_before(pty, deadline, "a notice");
    ck_assert(!was_sent(pty, "\033P"));
    pty_close(pty);
}
END_TEST

TEST(sixels_keep_to_the_terminals_colours)
{
    Pty *pty = start("carom -p --glyphs pixels", "\033[?1;0;16S" SIXEL);
    AWAIT_IMAGE(pty, images_of(pty)->images > 0);
    ck_assert_int_eq(images_of(pty)->most_colors, 16);
    pty_close(pty);
}
END_TEST

#endif
