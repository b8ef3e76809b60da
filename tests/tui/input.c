#include "tui/input.h"
#include "test.h"

static void describe(void *context, const Event *event)
{
    static const char *const kinds[] = {"", "", "answer", "down", "drag", "up", "in", "out"};
    static const char *const specials[] = {"Up", "Down", "Right", "Left", "BackTab", "Delete"};
    char **text = context;
    if (event->kind == EVENT_KEY && event->key >= PRESS_UP)
        *text = format("%s<%s>", *text, specials[event->key - PRESS_UP]);
    else if (event->kind == EVENT_KEY)
        *text = format(event->key < ' ' ? "%s<%d>" : "%s%lc", *text, event->key);
    else
        *text = format("%s<%s %d %d>", *text, kinds[event->kind], event->column, event->row);
}

/* A '|' stands for a pause. */
static const char *const cases[][2] = {
    {"a\u00e9\n", "a\u00e9<13>"},
    {"\033[A\033OB\033[1;5C\033[Z\033\t\033[3~", "<Up><Down><Right><BackTab><BackTab><Delete>"},
    {"\033[<0;250;3M\033[<32;251;3M\033[<0;251;3m", "<down 249 2><drag 250 2><up 250 2>"},
    {"\033[<64;1;1M\033[<65;1;1M\033[<2;1;1M\033[<0;1Mx", "<in 0 0><out 0 0>x"},
    {"\033[0n", "<answer 0 0>"},
    {"\033[|0|n", "<answer 0 0>"},
    {"\033|[0n", "<27><answer 0 0>"},
    {"\033[M qqx", "x"},
    {"\033OQ\033[15~\033[[A\033[?1;2cx", "x"},
    {"\033|\033\033q", "<27><27><27>q"},
    {"\xff\xc3x", "x"},
};

TEST_EACH(bytes_become_events_and_no_stray_keys, COUNT_OF(cases))
{
    Input input = {0};
    char *seen = "";
    char *rest = format("%s", cases[_i][0]);
    for (const char *burst; (burst = strsep(&rest, "|"));) {
        input_feed(&input, (const unsigned char *)burst, strlen(burst), describe, &seen);
        input_time_out(&input, describe, &seen);
    }
    ck_assert_str_eq(seen, cases[_i][1]);
}
END_TEST
