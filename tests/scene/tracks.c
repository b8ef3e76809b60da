/* Tracks, as the programs that measure them export them. */
#include "reading.h"

#include "scene/build.h"
#include "scene/load.h"

/* Two balls at steady speeds, 4 apart at their closest. */
#define WIDE "0,1,2,7,2\n0.5,1.5,2,6.5,2\n1,2,2,6,2\n"
#define TWO "x,y,vx,radius\n1,2,1,2\n7,2,-1,2\n"
#define NAMED "x,y,vx,radius,name\n1,2,1,2,mass A\n7,2,-1,2,mass B\n"
#define ONE "x,y,vx,radius\n1,0,1,0.01\n"

/* A file, and the balls that it gives. */
static const char *const layouts[][2] = {
    {"t,x1,y1,x2,y2\n" WIDE, TWO},
    {"t,x0,y0,x1,y1\n" WIDE, TWO},
    {"Pucks on air, second try\n\n# t x_{1} y_{1} x_{2} y_{2}\n0 1 2 7 2\n1 2 2 6 2\n", TWO},
    {"y2;x2 (cm);Time [ms];y1;x1\n2;700;5000;2;1\n2;650,0;5500;2;1,5\n2;600;6000;2;2\n", TWO},
    {"t,x1,y1,x2,y2\ns,m,m,cm,m\n1,2,2,600,2\n0,1,2,700,2\n0.5,,,NaN,\n", TWO},
    {"#multi:\n,mass A,,mass B,,\nt,x,y,x,y,\n" WIDE, NAMED},
    {"mass A\t\t\t\tmass B\nt\tx\ty\tv_{x}\tt\tx\ty\n0\t1\t2\t\t0.5\t6.5\t2\n"
     "1\t2\t2\t1\t1\t6\t2\n\t\t\t\t2\t5\t2\n",
     NAMED},
    {"time,mass_A.x,mass_A.y,mass B y,mass B x\n0,1,2,2,7\n1,2,2,2,6\n", NAMED},
    {"\"VideoAnalysis: Time (s)\",\"VideoAnalysis: X (m)\",\"VideoAnalysis: Y (m)\","
     "\"VideoAnalysis: X Velocity (m/s)\",\"VideoAnalysis: X 2 (m)\",\"VideoAnalysis: Y 2 (m)\"\n"
     "0,1,2,9,7,2\n1,2,2,9,6,2\n",
     TWO},
    {"x,y,t,x,y,t\n1,2,0,6.5,2,0.5\n2,2,1,6,2,1\n", TWO},
    {"time,id,x,y,vx,vy\n0,1,1,2,9,9\n0,2,7,2,9,9\n1,1,2,2,9,9\n1,2,6,2,9,9\n", TWO},
    {"frame,t,particle,x,y\n0,0,0,1,2\n1,1,0,2,2\n0,0,1,7,2\n1,1,1,6,2\n", TWO},
    {"t,name,x,y\n0,mass A,1,2\n0,mass B,7,2\n1,mass A,2,2\n1,mass B,6,2\n", NAMED},
    {"Latest: Time (s),Latest: Position (m),Latest: Velocity (m/s)\n0,1,5\n1,2,5\n", ONE},
    {"time_ms,x_cm,x error,x fitted\n0,100,1,3\n1000,200,1,3\n", ONE},
    {"t,x\nNaN,7\n0,1\n1,2\n", ONE},
    {"t,x1,x2\n0,1,\n1,2,\n", ONE},
    {"y(m),t(s),\n1,0,4.5\n2,1,5.5\n", "x,y,vy,radius\n0,1,1,0.01\n"},
    {"Date and Time,Time (s) Run #1,Position (m) Run #1,Time (s) Run #2,Position (m) Run #2\n"
     "today,0,1,0,1\ntoday,1,2,0.5,2\n",
     "x,y,vx,radius\n1,0,1,0.01\n1,0.1,2,0.01\n"},
    {"t,x,y\n3,2,2\n3.0,5,5\n", "x,y\n2,2\n5,5\n"},
    {"x,y,T (K),reaction time\n2,2,290,1\n5,5,300,2\n", "x,y\n2,2\n5,5\n"},
};

TEST_EACH(each_layout_gives_a_ball_for_each_track, COUNT_OF(layouts))
{
    const char *open = strstr(layouts[_i][1], "radius") ? "boundary,open\n" : "";
    ck_assert_str_eq(table_of(layouts[_i][0]), table_of(format("%s%s", open, layouts[_i][1])));
}
END_TEST

static const char *const refusals[][2] = {
    {"0.0;1.5;2\n0.1;2.5;2\n", "f:1: these numbers have no header"},
    {"0;1,5;2\n1;2,5;2\n", "f:1: these numbers have no header"},
    {"frame,x,y\n1,1,2\n2,2,2\n", "f:1: these tracks have frames but no times"},
    {"t,vx,vy\n0,1,2\n1,2,2\n", "f:1: these tracks have times but no positions"},
    {"t,x\n0,\n1,\n", "f:1: these tracks have no samples"},
    {"t,x1,y1\n", "f:1: these tracks have no samples"},
    {"t,x (px)\n0,1\n1,2\n", "f:1: the unit in 'x (px)' is not known"},
    {"t,x\n0,1\n1,far\n", "f:3: x must be a finite number"},
    {"t,x\n0,1\n1,2..3\n", "f:3: x must be one number"},
    {"t,x\n0,1\n0,5,1,5\n1,2\n", "f:3: the row has more cells"},
    {"t;x\n0;1\n1;1,200\n", "f:3: '1,200' is ambiguous"},
    {"t,x\n0,1\n0,5\n1,2\n1,6\n", "add a column id"},
    {"time,a,b,x,y,impulse,a_vx_before\n1,1,2,3,3,1,1\n2,1,2,3,3,1,1\n", "a collisions report"},
    {"time,a,b,x,y,nx,ny,normal,tangent,torque\n1,1,2,3,3\n2,1,2,3,3\n", "a contacts report"},
    {"time,balls,mass,ball_hits\n0,6,6.1,0\n1,6,6.1,0\n", "a series report"},
};

TEST_EACH(tracks_are_refused_by_their_cause, COUNT_OF(refusals))
{
    const Reading reading = reading_of(refusals[_i][0]);
    ck_assert_ptr_null(reading.table);
    ASSERT_HAS(reading.said, refusals[_i][1]);
}
END_TEST

/* A header over WIDE, and the balls of its two tracks or the error. */
static const char *const matches[][2] = {
    {"t,x,y,x,y", "4 7"},
    {"t,x1,y1,x2,y2", "4 7"},
    {"t,x7,y7,x9,y9", "7 9"},
    {"t,ball9.x,ball9.y,ball4.x,ball4.y", "4 9"},
    {",Heavy_cart,,other,\nt,x,y,x,y", "9 4"},
    {"t,id,x,y,z", "f: it has a track for ball 1, and the scene has no such ball"},
    {"t,x,x,x,x", "f: it has 4 tracks, and the scene only 3 balls"},
};

TEST_EACH(tracks_go_to_balls_by_id_or_name_and_else_in_order, COUNT_OF(matches))
{
    write_file("s", "id,x,name\n4,1,\n7,3,\n9,5,heavy cart\n");
    write_file("f", format("%s\n" WIDE, matches[_i][0]));
    Scene scene;
    World world;
    Error error;
    ck_assert(scene_load(&scene, "s", &error) && scene_build(&scene, &world, &error, &error) &&
              scene_load_tracks(&scene, "f", NULL, &error));
    const MeasuredTrack *tracks = scene.measured.items;
    ck_assert_str_eq(measurements_match(&scene.measured, &world, &error)
                         ? format("%u %u", (unsigned)tracks[0].ball, (unsigned)tracks[1].ball)
                         : error.message,
                     matches[_i][1]);
    world_free(&world);
    scene_free(&scene);
}
END_TEST

TEST(the_noise_is_told_from_the_motion_and_its_hits)
{
    Random random = {1};
    char *text = "t,x\n";
    for (int i = 0; i < 400; i++) {
        const double t = i * 0.02 + 0.005 * (i % 3);
        text = format("%s%g,%.9f\n", text, t, fabs(sin(t)) + 0.003 * random_normal(&random));
    }
    Scene scene;
    ck_assert(scene_load_bytes(&scene, "f", text, strlen(text), &(Error){0}));
    ASSERT_NEAR(scene.measured.noise, 0.003, 0.0005);
    ASSERT_NEAR(scene.measured.items[0].velocity.x, 1, 0.06);
    scene_free(&scene);
}
END_TEST
