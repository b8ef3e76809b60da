#include "desk.h"
#include "render/panels/graph.h"

/* The titles of all the pages in turn, each followed by a bar. */
static const char *titles_of(Desk *desk)
{
    static const char *const titles[] = {"pressure (", "balls in each", "kT in each",  "energy (",
                                         "momentum (", "velocity vx",   "velocity vy", "position x",
                                         "position y", "speed (m"};
    const char *seen = "";
    for (desk_type(desk, "p"); desk->lab->view.plot != PLOT_NONE; desk_type(desk, "p")) {
        const char *screen = desk_screen(desk);
        for (size_t i = 0; i < COUNT_OF(titles); i++)
            if (strstr(screen, titles[i]))
                seen = format("%s%s", seen, titles[i]);
        seen = format("%s|", seen);
    }
    return seen;
}

static Graph graph_on(Desk *desk, Plot plot)
{
    const Picture picture = {
        .world = desk_world(desk), .records = &desk->lab->player->records, .view = desk->lab->view};
    const Graph graph = graph_of(&picture, plot);
    for (size_t i = 0; i < graph.curve_count; i++)
        keep(graph.curves[i].points);
    return graph;
}

static void play(Desk *desk, double seconds)
{
    desk_type(desk, " ");
    desk_wait(desk, seconds, 0.04);
    desk_type(desk, " ");
}

static Vec2 end_of(const Curve *curve)
{
    return curve->points[curve->count - 1];
}

static const char *const offers[][2] = {
    {"| x=2 vx=1 | x=5", "energy (|momentum (|velocity vx|position x|"},
    {"gravity=1 | y=3", "energy (|momentum (|velocity vy|position y|"},
    {"pair", "energy (|momentum (|velocity vx|velocity vy|position x|position y|"},
    {"pool", "energy (|momentum (|"},
    {"gas", "speed (m|energy (|momentum (|"},
    {"piston", "pressure (|speed (m|energy (|momentum (|"},
    {"effusion", "balls in each|kT in each|speed (m|energy (|momentum (|"},
};

TEST_EACH(the_plots_suit_the_scene, COUNT_OF(offers))
{
    Desk desk = desk_open(offers[_i][0]);
    desk_screen(&desk);
    ck_assert_str_eq(titles_of(&desk), offers[_i][1]);
    desk_close(&desk);
}
END_TEST

TEST(a_tall_window_has_several_plots_on_a_page_and_pages_turn_back)
{
    Desk desk = desk_open("pair");
    desk.rows = 48;
    desk_screen(&desk);
    ck_assert_str_eq(titles_of(&desk),
                     "energy (momentum (velocity vx|velocity vyposition xposition y|");
    desk_type(&desk, "P");
    ASSERT_HAS(desk_screen(&desk), "2/2");
    desk_close(&desk);
}
END_TEST

TEST(each_ball_has_its_curve_which_rewinds)
{
    Desk desk = desk_open("| x=2 vx=2 radius=0.5 name=cue color=pink | x=5 radius=0.5 color=pink");
    play(&desk, 2);
    Graph graph = graph_on(&desk, PLOT_VX);
    ck_assert_str_eq(graph.curves[0].name, "cue");
    ck_assert_uint_eq(graph.curves[0].ink, desk_world(&desk)->tags[0].color);
    ck_assert_uint_ne(graph.curves[1].ink, graph.curves[0].ink);
    ASSERT_NEAR(graph.curves[0].points[0].y, 2, 0);
    ASSERT_NEAR(end_of(&graph.curves[0]).y, 0, 1e-12);
    ASSERT_NEAR(end_of(&graph.curves[1]).y, 2, 1e-12);
    desk_type(&desk, "b,,");
    graph = graph_on(&desk, PLOT_X);
    ck_assert_uint_gt(graph.curves[0].count, 50);
    for (size_t i = 0; i < graph.curves[0].count; i++)
        ASSERT_NEAR(graph.curves[0].points[i].y, 2 + 2 * graph.curves[0].points[i].x, 1e-9);
    desk_close(&desk);
}
END_TEST

TEST(a_deleted_ball_keeps_its_curve)
{
    Desk desk = desk_open("| x=2 vx=1 | x=9");
    desk_type(&desk, "......\tx......");
    const Graph graph = graph_on(&desk, PLOT_X);
    ck_assert_str_eq(graph.curves[1].name, "ball 1");
    ASSERT_NEAR(end_of(&graph.curves[1]).x, 0.1, 0.02);
    desk_close(&desk);
}
END_TEST

TEST(the_measured_pressure_follows_the_gas_law)
{
    Desk desk = desk_open("piston");
    play(&desk, 10);
    const Graph graph = graph_on(&desk, PLOT_PRESSURE);
    const Curve *measured = &graph.curves[0];
    const Curve *ideal = &graph.curves[1];
    ASSERT_NEAR(end_of(ideal).x, 8 * (15 - 0.4 * desk_world(&desk)->time), 0.1);
    const Vec2 middle = measured->points[measured->count / 2];
    ASSERT_NEAR(middle.x, ideal->points[ideal->count / 2].x, 0.2);
    ASSERT_NEAR(middle.y / ideal->points[ideal->count / 2].y, 1.1, 0.2);
    desk_close(&desk);
}
END_TEST

TEST(a_scene_keeps_no_log_for_plots_that_it_cannot_have)
{
    Desk desk = desk_open("gas");
    desk_type(&desk, "....");
    const Records *records = &desk.lab->player->records;
    ck_assert(records->totals.count > 0 && !records->piston.entries);
    ck_assert_uint_eq(records->balls.count + records->probes.count, 0);
    desk_close(&desk);
}
END_TEST

TEST_EACH(zero_lies_on_its_own_tick_at_any_height, 30)
{
    Desk desk = desk_open(_i % 2 ? "| x=9 vx=-0.3 y=2 | x=3 y=6" : "| x=9 vx=0.7 y=2 | x=3 y=6");
    desk.rows = 12 + _i / 2;
    play(&desk, 4);
    desk_screen(&desk);
    desk_type(&desk, "ppp");
    ASSERT_HAS(desk_screen(&desk), " 0+2222222222");
    desk_close(&desk);
}
END_TEST

TEST(curves_that_run_together_both_show_in_their_own_colours)
{
    Desk desk = desk_open("gravity=1 | y=0.5 radius=0.5");
    play(&desk, 4);
    desk_type(&desk, "p");
    const Graph graph = graph_on(&desk, PLOT_ENERGY);
    canvas_reset(&desk.canvas, 80, 24, (Look){GLYPHS_QUAD, DEPTH_256, 2, false, THEME_DARK});
    lab_draw(desk.lab, &desk.canvas);
    for (size_t curve = 0; curve < 3; curve++) {
        int cells = 0;
        for (int i = 0; i < 80 * 24; i++)
            cells += desk.canvas.cells[i].glyph >> 8 == 0x28 &&
                     desk.canvas.cells[i].ink == graph.curves[curve].ink;
        ck_assert_int_ge(cells, 4);
    }
    desk_close(&desk);
}
END_TEST

TEST(the_centre_frame_applies_to_the_whole_of_each_curve)
{
    Desk desk = desk_open("| x=2 vx=2 mass=1 | x=12 mass=3");
    desk_type(&desk, "......C");
    const Graph velocities = graph_on(&desk, PLOT_VX);
    ASSERT_NEAR(velocities.curves[0].points[0].y, 1.5, 1e-12);
    ASSERT_NEAR(end_of(&velocities.curves[1]).y, -0.5, 1e-12);
    ASSERT_NEAR(graph_on(&desk, PLOT_ENERGY).curves[0].points[0].y, 1.5, 1e-12);
    ASSERT_NEAR(graph_on(&desk, PLOT_MOMENTUM).curves[0].points[0].y, 0, 0);
    desk_close(&desk);
}
END_TEST

TEST(plots_do_not_give_hidden_results_away)
{
    Desk desk = desk_open("pair");
    desk.columns = 160;
    desk_type(&desk, "pn");
    ASSERT_HAS(desk_screen(&desk), "time (s)");
    desk_type(&desk, "i");
    ASSERT_LACKS(desk_screen(&desk), "time (s)");
    desk_close(&desk);
}
END_TEST
