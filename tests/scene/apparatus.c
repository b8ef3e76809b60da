/* Reading the sections of the apparatus, and what is refused. */
#include "reading.h"

/* "a|b" stands for two lines. */
static char *lines_of(const char *text)
{
    char *lines = format("%s\n", text);
    for (char *bar; (bar = strchr(lines, '|'));)
        *bar = '\n';
    return lines;
}

static const char *const refusals[][3] = {
    {"[wall]|points=1,1", "f:2:", "two or more points"},
    {"[wall]|thickness=1", "f:1:", "needs the key points"},
    {"[wall]|points=1,1 2m,2", "f:2:", "point 2"},
    {"[wall]|points=1,1 1/0,2", "f:2:", "point 2"},
    {"[wall]|points=1,1 1e50,2", "f:2:", "farther out"},
    {"[wall]|points=1,1 2,2|thickness=-1", "f:3:", "0 or more"},
    {"[peg]|rows=2", "f:2:", "need a spacing"},
    {"[peg]|x=1..2", "f:2:", "one number"},
    {"[peg]|restitution=2", "f:2:", "from 0 to 1"},
    {"[peg]|spacing=1|rows=1000|columns=101", "f:3:", "at most 100000 pegs"},
    {"[peg]|spacing=1|rows=1000|columns=100|[arc]|radius=1", "f:5:", "in all"},
    {"[peg]|id=2|[peg]|id=2", "f:4:", "peg2 already"},
    {"[arc]", "f:1:", "needs the key radius"},
    {"[world]|boundary=periodic|[arc]|radius=5", "f:3:", "within the 16 x 9 box"},
    {"[left]|at=7|[right]|to=9", "f:4:", "meet or cross"},
    {"[floor]|amplitude=4.5", "f:2:", "meet or cross"},
    {"[floor]|amplitude=0.1|frequency=10001", "f:3:", "at most 10000"},
    {"[left]|to=1|amplitude=1", "f:3:", "a piston or a shaker"},
    {"[left]|[left]", "f:2:", "given twice"},
    {"[world]|boundary=open|[floor]", "f:3:", "has no sides"},
    {"[wall]|points=0,4.5 16,4.5|[source]", "f:3:", "inside a wall"},
    {"[source]|x=0", "f:2:", "inside a side"},
    {"[source]|y=8..10", "f:2:", "outside"},
    {"[source]|radius=5", "f:2:", "wider"},
    {"[source]|rate=10001", "f:2:", "at most 10000"},
    {"[world]|timescale=100|[source]|rate=101", "f:4:", "at most 100 at timescale 100"},
    {"[pocket]|x=1", "f:1:", "needs x, y and radius"},
    {"[pocket]|x=1|left=2", "f:3:", "a rectangle or a circle"},
    {"[pocket]|left=3|right=2", "f:3:", "empty"},
    {"[probe]|name==1+1", "f:2:", "column's name"},
    {"[probe]|name=a|[probe]|name=A", "f:4:", "alike"},
    {"[event]|time=1", "f:1:", "does nothing"},
    {"[event]|set=gravity=1", "f:1:", "needs the key time"},
    {"[event]|time=1|remove=wall1", "f:3:", "there is no wall1"},
    {"[event]|time=1|set=ball2.vx=1", "f:3:", "there is no ball2"},
    {"[event]|time=1|remove=floor", "f:3:", "cannot be removed"},
    {"[fill]|count=1|[event]|time=1|remove=fill1", "f:5:", "by their ids"},
    {"[event]|time=1|set=seed=2", "f:3:", "when the scene is opened"},
    {"[event]|time=1|set=gravity=-1", "f:3:", "0 or more"},
    {"[event]|time=1|set=left.to=16", "f:3:", "meet or cross"},
    {"[peg]|[event]|time=2|set=peg1.x=1|[event]|time=1|remove=peg1", "f:4:", "event2 removes it"},
    {"[peg]|[source]|x=2|[event]|time=1|set=source1.x=8", "f:6:", "inside a wall"},
    {"[peg]|[source]|x=2|[event]|time=1|set=peg1.x=2", "f:6:", "inside a wall"},
    {"[world]|solver=mirror|[peg]", "f:2:", "mirror"},
    {"[world]|solver=mirror|[ball]|restitution=0.5", "f:2:", "mirror"},
    {"[world]|random_offset=xyz", "f:2:", "hexadecimal"},
};

TEST_EACH(bad_apparatus_is_refused_with_its_line, COUNT_OF(refusals))
{
    const Reading reading = reading_of(lines_of(refusals[_i][0]));
    ck_assert_msg(!reading.table, "%s was accepted", refusals[_i][0]);
    ASSERT_HAS(reading.said, refusals[_i][1]);
    ASSERT_HAS(reading.said, refusals[_i][2]);
}
END_TEST

static const struct {
    const char *start, *repeated;
    int most;
} limits[] = {
    {"", "[wall]|points=1,1 2,2|", 10000},
    {"", "[peg]|", 10000},
    {"", "[arc]|radius=1|", 10000},
    {"", "[source]|", 100},
    {"", "[pocket]|", 100},
    {"", "[probe]|", 32},
    {"", "[event]|time=1|set=gravity=1|", 1000},
    {"[wall]|points=", "1,1 ", 1000},
};

TEST_EACH(a_limit_is_reached_and_not_passed, COUNT_OF(limits))
{
    const size_t start = strlen(limits[_i].start);
    const size_t length = strlen(limits[_i].repeated);
    const size_t most = (size_t)limits[_i].most;
    char *text = keep(calloc(start + (most + 1) * length + 1, 1));
    memcpy(text, limits[_i].start, start);
    for (size_t i = 0; i <= most; i++)
        memcpy(text + start + i * length, limits[_i].repeated, length);
    ASSERT_HAS(reading_of(lines_of(text)).said, format("at most %zu ", most));
    text[start + most * length] = '\0';
    ck_assert_str_eq(reading_of(lines_of(text)).said, "");
}
END_TEST

TEST(things_have_their_defaults_units_and_ids)
{
    World world =
        world_of("| [peg] | [peg] id=7 radius=5cm | [peg] | [arc] radius=2 from=1rad | "
                 "[wall] points=\"1/2,6  7 , 2\" | [floor] amplitude=2mm frequency=0.1kHz | "
                 "[source] x=2 y=2 | [event] time=2min remove=peg8");
    const PartList *lists = world.apparatus.lists;
    const Part *pegs = lists[THING_PEG].parts;
    ck_assert(pegs[0].tag.id == 1 && pegs[1].tag.id == 7 && pegs[2].tag.id == 8);
    ck_assert(pegs[0].obstacle.radius == 0.1 && pegs[1].obstacle.radius == 0.05);
    ck_assert(pegs[0].obstacle.centre.x == 8 && pegs[0].obstacle.centre.y == 4.5);
    ASSERT_NEAR(lists[THING_ARC].parts[0].obstacle.from, 180 / PI, 1e-12);
    ASSERT_NEAR(lists[THING_ARC].parts[0].obstacle.to, 360, 0);
    const Polyline line = lists[THING_WALL].parts[0].obstacle.line;
    ck_assert(line.count == 2 && line.points[0].x == 0.5 && line.points[1].y == 2);
    const Drive *drive = &world.apparatus.sides[SIDE_FLOOR].drive;
    ck_assert(drive->amplitude == 0.002 && drive->frequency == 100);
    ASSERT_NEAR(lists[THING_SOURCE].parts[0].source.rate, 1, 0);
    ASSERT_NEAR(lists[THING_EVENT].parts[0].event.time, 120, 0);
    world_free(&world);
}
END_TEST

TEST(an_override_reaches_the_named_thing_alone)
{
    static const char *const texts[] = {
        "peg7.x=3",      "floor.amplitude=0.1", "left.amplitude=1",    "source1.vx=1..2",
        "fill2.count=3", "pocket1.top=2",       "event1.set=gravity=4"};
    Scene scene = scene_of("| [peg] id=7 | [peg] | [left] to=3 | [source] y=8 speed=5 | count=1 | "
                           "count=1 | [pocket] x=1 y=1 radius=1 | [event] time=1 remove=peg8");
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Override override;
        Error error;
        ck_assert(override_parse(texts[i], NO_BALL, &scene.pool, &override, &error) &&
                  scene_override(&scene, &override, &error));
    }
    World world = build(&scene);
    const PartList *lists = world.apparatus.lists;
    const BoxSide *sides = world.apparatus.sides;
    ck_assert(lists[THING_PEG].parts[0].obstacle.centre.x == 3 &&
              lists[THING_PEG].parts[1].obstacle.centre.x == 8);
    ck_assert(sides[SIDE_FLOOR].drive.amplitude == 0.1 && sides[SIDE_LEFT].drive.to == UNSET &&
              !sides[SIDE_RIGHT].described);
    const Recipe *recipe = &lists[THING_SOURCE].parts[0].source.recipe;
    ck_assert(recipe->vx.low == 1 && recipe->vx.high == 2 && recipe->speed.low == UNSET);
    ck_assert(!region_is_circle(&lists[THING_POCKET].parts[0].region));
    ck_assert_str_eq(lists[THING_EVENT].parts[0].event.set.text, "gravity=4");
    ck_assert_uint_eq(world.count, 4);
    world_free(&world);
    scene_free(&scene);
}
END_TEST

TEST_EACH(a_fill_keeps_clear_of_obstacles_and_sides, 2)
{
    const Reading reading = reading_of(lines_of(
        format("[left]|at=2|[wall]|points=0,6 7,2|thickness=0.3|[arc]|radius=2|[peg]|x=13|rows=3|"
               "spacing=1|[fill]|count=%d|radius=0.15",
               _i ? 800 : 100)));
    ck_assert_str_eq(reading.said, "");
    ASSERT_LACKS(reading.saved, "overlap");
}
END_TEST

static const char *const formats[][2] = {
    {"[world]|format=2|[ball]", "format = 1"},
    {"[world]|format=1|[peg]", "format = 2"},
    {"[world]|format=3|[ball]", "format = 1"},
    {"[source]|spin=0..5", "spin = 0..5"},
    {"[ceiling]", "format = 2"},
    {"[probe]", "format = 2"},
    {"[ball]|restitution=1", "format = 2"},
    {"[fill]|count=2|restitution=0..1", "format = 2"},
};

TEST_EACH(only_what_is_new_is_saved_as_format_2, COUNT_OF(formats))
{
    ASSERT_HAS(reading_of(lines_of(formats[_i][0])).saved, formats[_i][1]);
}
END_TEST

/* These files were saved by carom, and must never be edited or saved again. */
static const char *const saved_files[] = {
    "format-2/every-part", "format-2/piston",     "format-2/spin",
    "format-2/cloth",      "format-2/joined",     "format-3/forces",
    "format-3/channel",    "format-3/rough-pile", "format-3/long-spring"};

TEST_EACH(files_of_formats_2_and_3_open_whole, COUNT_OF(saved_files))
{
    const char *path = source_path(format("tests/fixtures/%s", saved_files[_i]));
    const char *text = read_file(format("%s.ini", path));
    const Reading reading = reading_of(text);
    ck_assert_str_eq(reading.said, "");
    ck_assert_str_eq(reading.table, read_file(format("%s.csv", path)));
    char *lines = format("%s", strstr(text, "[world]"));
    for (const char *line; (line = strsep(&lines, "\n"));)
        ASSERT_HAS(reading.saved, format("%s\n", line));
}
END_TEST
