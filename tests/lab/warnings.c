/* What a file's warnings look like on the screen. */
#include "desk.h"

TEST(every_warning_is_shown_until_a_key)
{
    write_file("t.csv", "x,mass,remark\n0.2,1\n0.8,2\nTotal,3\n");
    Desk desk = desk_open("t.csv");
    ASSERT_HAS(desk_screen(&desk), "column 'remark'");
    ASSERT_HAS(desk_screen(&desk), "row 'Total'");
    ASSERT_HAS(desk_screen(&desk), "no radius is given");
    desk_type(&desk, ".");
    ASSERT_LACKS(desk_screen(&desk), "t.csv:");
    desk_close(&desk);
}
END_TEST

TEST(warnings_past_the_screen_are_pointed_to)
{
    char *text = "x,mass\n2,1\n";
    for (int i = 0; i < 15; i++)
        text = format("%sa note that is long enough for its warning to wrap\n", text);
    write_file("t.csv", text);
    Desk desk = desk_open("t.csv");
    ASSERT_HAS(desk_screen(&desk), "t.csv:3:");
    ASSERT_HAS(desk_screen(&desk), "more warnings are shown when you quit");
    desk_close(&desk);
}
END_TEST
