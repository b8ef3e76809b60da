/* Pistons, warm sides and obstacles, by keys and the mouse. */
#include "desk.h"
#include "physics/collide/fixtures.h"

#define BALL "[ball]\nx=4\ny=4\nvx=2\n"
#define GAS "[fill]\ncount=200\nradius=0.05\ntemperature=8\n"
#define WALL "[wall]\npoints=8,0 8,6\n"

static Desk desk_with(const char *scene)
{
    write_file("s", scene);
    return desk_open("s");
}

static void play(Desk *desk, double seconds)
{
    desk_type(desk, " ");
    desk_wait(desk, seconds, 0.02);
    desk_type(desk, " ");
}

static const BoxSide *side_of(Desk *desk, Side side)
{
    return &desk_world(desk)->apparatus.sides[side];
}

static const char *const scripts[][3] = {
    {GAS "[right]\nat=2\n", "", "[ ] piston"},
    {GAS "[floor]\ntemperature=2\n", "", "h/H cool/heat"},
    {GAS "[right]\nat=2\n", "", "200 balls  temperature 8     pressure -     area 126"},
    {GAS, "[", "the right wall goes to 0.8 m in"},
    {GAS, "[[[", "the right wall goes to 2.4 m in"},
    {GAS "[right]\nat=2\n", "[[[]", "the right wall goes to 1.2 m in"},
    {GAS, "]", "the right wall is all the way out"},
    {GAS "[left]\nat=15\n", "[", "the left wall can go no further in"},
    {GAS "[ceiling]\nat=1\n", "[", "the ceiling goes to 1.45 m in"},
    {GAS "[right]\namplitude=0.1\n", "[", "the ceiling goes to"},
    {GAS, "H", "the right wall is at kT = 10"},
    {GAS "[right]\nat=1\n[floor]\ntemperature=5\n", "h", "the floor is at kT = 4"},
    {BALL "[world]\nboundary=open\n", "[", "this world has no walls"},
    {BALL "[world]\nboundary=periodic\n", "H", "this world has no walls"},
    {BALL "[world]\nsolver=mirror\n", "[", "the mirror solver takes only plain balls"},
    {BALL WALL, ":solver=mirror\r", "the mirror solver takes only plain balls"},
    {BALL WALL "[world]\nboundary=open\n", "w", "wall 0.95  open"},
    {BALL WALL, ":wall1.restitution=0.5\rn", "(1+0.5)"},
    {BALL WALL, "n:wall1.restitution=0.5\r", "(1+0.5)"},
    {BALL "[right]\nto=5\n", "n", "work done"},
    {BALL, ":left.at=17\r", "would meet or cross"},
    {BALL WALL, "n", "ball 1 and wall1"},
    {BALL WALL, "ne", "(1+0.95)"},
    {BALL WALL, ":wall2.color=red\r", "wall2"},
    {BALL "[pocket]\nleft=4.1\n", "......", "0 balls  1 pocketed"},
};

TEST_EACH(keys_work_on_the_apparatus, COUNT_OF(scripts))
{
    Desk desk = desk_with(scripts[_i][0]);
    desk_type(&desk, scripts[_i][1]);
    ASSERT_HAS(desk_screen(&desk), scripts[_i][2]);
    desk_close(&desk);
}
END_TEST

TEST(a_plain_gas_keeps_its_status_bar_and_hints)
{
    Desk desk = desk_with(GAS);
    ASSERT_HAS(desk_screen(&desk), " hits ");
    ASSERT_LACKS(desk_screen(&desk), "piston");
    ASSERT_LACKS(desk_screen(&desk), "heat");
    desk_close(&desk);
}
END_TEST

TEST(the_piston_goes_where_it_is_sent_and_back)
{
    Desk desk = desk_with(GAS);
    desk_type(&desk, "[[");
    play(&desk, 3);
    ASSERT_NEAR(desk_world(&desk)->rules.insets[SIDE_RIGHT], 1.6, 1e-12);
    desk_type(&desk, "]]");
    play(&desk, 3);
    ASSERT_HAS(desk_screen(&desk), "area 144");
    desk_type(&desk, "q");
    ck_assert(desk.lab->quit);
    desk_close(&desk);
}
END_TEST

TEST(a_restart_keeps_typed_values_and_puts_the_piston_back)
{
    Desk desk = desk_with(BALL WALL);
    desk_type(&desk, ":wall1.color=#102030\r:floor.amplitude=0.1\r[");
    play(&desk, 0.5);
    desk_type(&desk, "[Hr");
    ck_assert(desk_world(&desk)->time == 0 && desk_world(&desk)->rules.insets[SIDE_RIGHT] == 0);
    ck_assert_uint_eq(desk_world(&desk)->apparatus.lists[THING_WALL].parts[0].tag.color, 0x102030);
    ASSERT_NEAR(side_of(&desk, SIDE_FLOOR)->drive.amplitude, 0.1, 0);
    ck_assert(side_of(&desk, SIDE_RIGHT)->temperature != UNSET);
    desk_type(&desk, "q");
    ASSERT_HAS(desk_screen(&desk), "not saved");
    desk_close(&desk);
}
END_TEST

static double shown_pressure(Desk *desk)
{
    return strtod(strstr(desk_screen(desk), "pressure ") + strlen("pressure "), NULL);
}

TEST(the_pressure_is_that_of_the_last_moments_and_rewinds)
{
    Desk desk = desk_with(GAS "[right]\nat=0\n[event]\ntime=4\nset=floor.temperature=200\n");
    play(&desk, 3);
    const Moment moment = player_moment(desk.lab->player);
    const double cold = shown_pressure(&desk);
    ASSERT_NEAR(cold, 200 * 8 / 144.0, 2);
    play(&desk, 12);
    ASSERT_NEAR(shown_pressure(&desk) / (totals_of(desk_world(&desk)).kinetic / 144), 1, 0.15);
    player_seek(desk.lab->player, moment);
    desk_wait(&desk, 0, 1);
    ASSERT_NEAR(shown_pressure(&desk), cold, 0);
    desk_close(&desk);
}
END_TEST

TEST(a_waiting_piston_is_announced_until_it_is_drawn_back)
{
    Desk desk = desk_with(BALL "[right]\nto=15.5\nspeed=8\n");
    play(&desk, 2.2);
    ASSERT_HAS(desk_screen(&desk), "the right wall must wait");
    desk_type(&desk, "]");
    play(&desk, 1);
    ASSERT_LACKS(desk_screen(&desk), "must wait");
    ck_assert_double_lt(desk_world(&desk)->rules.insets[SIDE_RIGHT], 14.5);
    desk_close(&desk);
}
END_TEST

TEST(a_paused_drag_slides_along_a_wall_and_round_its_end)
{
    Desk desk = desk_with(BALL WALL "[right]\nat=3\n");
    desk_mouse(&desk, 0, (Vec2){4, 4}, 'M');
    desk_mouse(&desk, 32, (Vec2){12, 2}, 'M');
    ASSERT_NEAR(desk_world(&desk)->balls[0].position.x, 7.5, 1e-5);
    ASSERT_NEAR(desk_world(&desk)->balls[0].position.y, 2, 0.6);
    desk_mouse(&desk, 32, (Vec2){15.5, 8}, 'M');
    ASSERT_NEAR(desk_world(&desk)->balls[0].position.x, 12.5, 1e-9);
    desk_close(&desk);
}
END_TEST

TEST(a_paused_drag_stops_in_a_narrow_groove)
{
    Desk desk = desk_with("[ball]\nx=8\ny=8\n[wall]\npoints=7,9 8,2 9,9\n");
    desk_mouse(&desk, 0, (Vec2){8, 8}, 'M');
    desk_mouse(&desk, 32, (Vec2){8, 0.6}, 'M');
    const World *world = desk_world(&desk);
    ASSERT_NEAR(world->balls[0].position.y, 2 + 0.5 * sqrt(50), 0.2);
    ASSERT_NEAR(fixtures_deepest(world, world->balls).gap, 0, 0);
    desk_close(&desk);
}
END_TEST

TEST(a_new_ball_is_clear_of_obstacles_and_sides_and_moves_no_other)
{
    Desk desk = desk_with("[ball]\nx=1\ny=1\n[peg]\nx=3\ny=4.5\nradius=2\n[right]\nat=11\n");
    desk_type(&desk, "aaa");
    const World *world = desk_world(&desk);
    ck_assert(world->count == 4 && world->balls[0].position.x == 1);
    for (const Ball *ball = world->balls; ball < world->balls + 4; ball++)
        ck_assert(fixtures_deepest(world, ball).gap == 0 && ball->position.x <= 4.5);
    desk_close(&desk);
}
END_TEST

TEST_EACH(a_new_start_has_what_the_user_set_and_nothing_that_events_did, 3)
{
    Desk desk = desk_with(
        BALL WALL "[event]\ntime=0.1\nset=gravity=3\n[event]\ntime=0.1\nset=wall1.thickness=1\n");
    play(&desk, 0.5);
    desk_type(&desk, "e:wall1.restitution=0.25\r:right.to=2\r");
    desk_type(&desk, (const char *[]){"r", "R", "rR"}[_i]);
    const World *world = desk_world(&desk);
    const Obstacle *wall = &world->apparatus.lists[THING_WALL].parts[0].obstacle;
    ck_assert(world->time == 0 && world->rules.gravity == 0 && world->rules.restitution == 0.95);
    ck_assert(wall->thickness == 0 && wall->surface.restitution == 0.25);
    ck_assert(side_of(&desk, SIDE_RIGHT)->drive.at == 0 &&
              side_of(&desk, SIDE_RIGHT)->drive.to == 2);
    desk_close(&desk);
}
END_TEST

TEST(a_restart_drops_a_ball_from_a_source_that_was_pushed)
{
    Desk desk = desk_with("[source]\nx=4\ny=4\nvx=2\n");
    play(&desk, 0.5);
    desk_type(&desk, "\t:vx=5\rry");
    ck_assert(desk_world(&desk)->time == 0 && desk_world(&desk)->count == 0);
    desk_close(&desk);
}
END_TEST

TEST(the_piston_and_its_heat_are_replayed_after_a_rewind)
{
    Desk desk = desk_with(GAS);
    play(&desk, 0.2);
    const Moment before = player_moment(desk.lab->player);
    play(&desk, 0.2);
    desk_type(&desk, "[[HH");
    play(&desk, 1);
    const Moment after = player_moment(desk.lab->player);
    const double energy = totals_of(desk_world(&desk)).energy;
    player_seek(desk.lab->player, before);
    desk_wait(&desk, 0, 1);
    ck_assert(!side_of(&desk, SIDE_RIGHT)->described);
    player_seek(desk.lab->player, after);
    desk_wait(&desk, 0, 1);
    ck_assert_double_gt(desk_world(&desk)->ledger.added, 0);
    ASSERT_NEAR(totals_of(desk_world(&desk)).energy, energy, 0);
    desk_close(&desk);
}
END_TEST

TEST_EACH(a_held_ball_is_neither_pulled_nor_thrown_through_a_wall, 2)
{
    Desk desk = desk_with(
        format("[world]\nsolver=%s\n[ball]\nx=4\ny=4\nradius=0.2\n[wall]\npoints=8,0 8,4 8,9\n",
               _i ? "contact" : "auto"));
    desk_type(&desk, " ");
    desk_mouse(&desk, 0, (Vec2){4, 4}, 'M');
    for (int i = 0; i < 20; i++) {
        desk_mouse(&desk, 32, (Vec2){i % 4 ? 15 : 1, 1 + 3 * (i % 3)}, 'M');
        desk_wait(&desk, 0.1, 0.02);
        ck_assert_double_lt(desk_world(&desk)->balls[0].position.x, 7.82);
    }
    desk_wait(&desk, 2, 0.02);
    ASSERT_NEAR(desk_world(&desk)->balls[0].position.x, 7.8, 0.02);
    desk_mouse(&desk, 32, (Vec2){9, 4}, 'M');
    desk_mouse(&desk, 0, (Vec2){15, 4}, 'm');
    desk_wait(&desk, 0.5, 0.02);
    ck_assert_double_lt(desk_world(&desk)->balls[0].position.x, 7.82);
    desk_close(&desk);
}
END_TEST

TEST_EACH(every_key_works_in_a_world_with_no_balls, 3)
{
    Desk desk =
        desk_with(format("[world]\nboundary=%s\n[peg]\nx=1\ny=1\n[probe]\n", boundary_names[_i]));
    for (const char *key = ".nb,eEwWGg[]Hh\t\rxvvtcppppzfZuuurR"; *key; key++) {
        desk_type(&desk, format("%c", *key));
        play(&desk, 0.05);
        ASSERT_LACKS(desk_screen(&desk), "nan");
    }
    desk_type(&desk, "a");
    ck_assert_uint_eq(desk_world(&desk)->count, 1);
    desk_close(&desk);
}
END_TEST

TEST(a_free_piston_takes_edits_while_an_event_is_to_come)
{
    Desk desk = desk_open("balloon");
    play(&desk, 0.2);
    desk_type(&desk, ":ceiling.push=100\r");
    ck_assert_double_eq(side_of(&desk, SIDE_CEILING)->drive.push, 100);
    desk_close(&desk);
}
END_TEST

TEST(a_blocks_form_has_the_word)
{
    Desk desk = desk_with(BALL "inertia=block\n");
    desk_type(&desk, "\t\r");
    ASSERT_HAS(desk_screen(&desk), " block");
    desk_close(&desk);
}
END_TEST
