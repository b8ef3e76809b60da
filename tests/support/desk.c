#include "desk.h"

#include "scene/load.h"

static void draw(Desk *desk)
{
    canvas_reset(&desk->canvas, desk->columns, desk->rows,
                 (Look){glyphs_are_cells(desk->lab->glyphs) ? desk->lab->glyphs : GLYPHS_ASCII,
                        desk->depth, 2, false, THEME_DARK});
    lab_draw(desk->lab, &desk->canvas);
}

Desk desk_open(const char *name)
{
    Scene scene;
    Error error;
    if (strpbrk(name, "=|"))
        scene = scene_of(name);
    else
        ck_assert_msg(scene_load(&scene, name, &error), "%s", error.message);
    World world = build(&scene);
    Desk desk = {lab_new(&scene, &world), .columns = 80, .rows = 24, .now = 1};
    desk.lab->playback.paused = true;
    draw(&desk);
    return desk;
}

void desk_close(Desk *desk)
{
    lab_free(desk->lab);
    canvas_free(&desk->canvas);
}

static void take(void *context, const Event *event)
{
    Desk *desk = context;
    lab_take_event(desk->lab, event, desk->now);
}

static void finish(Desk *desk)
{
    while (lab_is_busy(desk->lab))
        lab_work(desk->lab, desk->now);
}

void desk_type(Desk *desk, const char *bytes)
{
    input_feed(&desk->input, (const unsigned char *)bytes, strlen(bytes), take, desk);
    input_time_out(&desk->input, take, desk);
    input_give_up(&desk->input, take, desk);
    finish(desk);
    draw(desk);
}

void desk_wait(Desk *desk, double seconds, double frame)
{
    lab_advance(desk->lab, desk->now);
    for (int i = 0; i < (int)round(seconds / frame); i++) {
        desk->now += frame;
        lab_advance(desk->lab, desk->now);
        finish(desk);
    }
    finish(desk);
}

void desk_mouse(Desk *desk, int button, Vec2 place, char final)
{
    const Vec2 cell = camera_to_screen(&desk->lab->layout.camera, place);
    desk_type(desk, format("\033[<%d;%d;%d%c", button, (int)cell.x + 1, (int)cell.y + 1, final));
}

char *canvas_text(const Canvas *canvas)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    canvas_write(canvas, out);
    fclose(out);
    return keep(text);
}

char *desk_screen(Desk *desk)
{
    draw(desk);
    return canvas_text(&desk->canvas);
}

const World *desk_world(Desk *desk)
{
    return player_world(desk->lab->player);
}

void desk_assert_script(const char *const script[3])
{
    Desk desk = desk_open(script[0]);
    desk_type(&desk, script[1]);
    ASSERT_HAS(desk_screen(&desk), script[2]);
    ASSERT_LACKS(desk_screen(&desk), "cut short");
    desk_close(&desk);
}
