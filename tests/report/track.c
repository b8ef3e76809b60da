/* The report that does not wrap. */
#include "shell.h"

#define PERIODIC "[world]\nboundary=periodic\n"

static const struct {
    const char *scene, *last_rows;
} flights[] = {
    {PERIODIC "[ball]\nx=1\ny=1\nvx=3\nvy=-1\n", "\n100,1,301,-99,3,-1\n"},
    {PERIODIC "solver=contact\n[ball]\nx=1\ny=1\nvx=150\n", "\n100,1,15001,1,150,0\n"},
    {PERIODIC "[ball]\nx=1\ny=1\nvx=-2\nspin=4\n", "\n100,1,-199,1,-2,0,4\n"},
    {"[world]\nboundary=open\n[ball]\nx=1\ny=1\nvx=3\n", "\n100,1,301,1,3,0\n"},
    {"[ball]\nx=1\ny=1\n[event]\ntime=1\nset=ball1.x=15\n", "\n100,1,15,1,0,0\n"},
    {PERIODIC "[ball]\nx=1\ny=1\n[event]\ntime=0\nset=ball1.vx=9\n", "\n100,1,901,1,9,0\n"},
    {PERIODIC "solver=contact\n[ball]\nx=1\ny=1\n[event]\ntime=50\nset=ball1.vx=9\n",
     "\n100,1,451,1,9,0\n"},
    {PERIODIC "[source]\nx=1\ny=1\nvx=5\nstart=10\ncount=1\n", "\n100,1,451,1,5,0\n"},
    {PERIODIC "[ball]\nid=7\nx=1\ny=1\nvx=1\n[ball]\nid=9\nx=1\ny=3\nvx=2\n"
              "[ball]\nid=2\nx=1\ny=5\nvx=-3\n[event]\ntime=40\nremove=ball7\n",
     "\n100,9,201,3,2,0\n100,2,-299,5,-3,0\n"},
};

TEST_EACH(a_track_does_not_wrap_between_far_samples, COUNT_OF(flights))
{
    write_file("s", flights[_i].scene);
    const char *track = output_of("carom s -r track -t 100 --every 100 --digits 6");
    ASSERT_HAS(track, flights[_i].last_rows);
    ASSERT_HAS(track, strstr(flights[_i].scene, "spin") ? "time,id,x,y,vx,vy,spin\n"
                                                        : "time,id,x,y,vx,vy\n");
}
END_TEST

/* The heavy balls make the light ones far faster than any was at the start. */
TEST_EACH(a_track_is_the_same_however_it_is_sampled_and_leaves_the_run_alone, 2)
{
    write_file("s", format(PERIODIC "width=4\nheight=3\nsolver=%s\n[fill]\ncount=4\nmass=100\n"
                                    "radius=0.3\nspeed=2\n[fill]\ncount=4\nmass=1\nradius=0.1\n",
                           _i ? "contact" : "exact"));
    ck_assert_str_eq(
        output_of("carom s -r track -t 20 --from 20"),
        output_of("carom s -r track -t 20 --every 0.02 -o all; head -n 1 all; tail -n 8 all"));
    ck_assert_str_eq(output_of("carom s -t 20 -r track -o track -r state -o state; cat state"),
                     output_of("carom s -t 20 -r state"));
}
END_TEST
