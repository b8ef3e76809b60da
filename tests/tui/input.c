#include "tui/input.h"
#include "base/random.h"
#include "test.h"

static void describe(void *context, const Event *event)
{
    static const char *const kinds[] = {"", "",       "down",  "drag",       "up",     "in",  "out",
                                        "", "answer", "kitty", "attributes", "colors", "cell"};
    static const char *const specials[] = {"Up",   "Down", "Right",  "Left",     "BackTab",
                                           "Home", "End",  "PageUp", "PageDown", "Delete"};
    char **text = context;
    if (event->kind == EVENT_KEY && event->key >= PRESS_UP)
        *text = format("%s<%s>", *text, specials[event->key - PRESS_UP]);
    else if (event->kind == EVENT_PASTE)
        *text = format("%s(%lc)", *text, event->key);
    else if (event->kind == EVENT_KEY)
        *text = format(event->key < ' ' ? "%s<%d>" : "%s%lc", *text, event->key);
    else
        *text = format("%s<%s %d %d>", *text, kinds[event->kind], event->column, event->row);
}

/* A '|' stands for a pause, and two for a long silence. */
static const char *const cases[][2] = {
    {"a\u00e9\n", "a\u00e9<13>"},
    {"\033[A\033OB\033[1;5C\033[Z\033\t\033[3~", "<Up><Down><Right><BackTab><BackTab><Delete>"},
    {"\033[<0;250;3M\033[<32;251;3M\033[<0;251;3m", "<down 249 2><drag 250 2><up 250 2>"},
    {"\033[<64;1;1M\033[<65;1;1M\033[<2;1;1M\033[<0;1Mx", "<in 0 0><out 0 0>x"},
    {"\033[0n", "<answer 0 0>"},
    {"\033[|0|n", "<answer 0 0>"},
    {"\033|[0n", "<27><answer 0 0>"},
    {"\033[M qqx", "x"},
    {"\033OQ\033[15~\033[[A\033[?1;2cx", "<attributes 0 0>x"},
    {"\033|\033\033|q", "<27><27><27>q"},
    {"\033\033[0n", "<27><answer 0 0>"},
    {"\033[H\033OH\033[1~\033[7~\033[F\033[4~", "<Home><Home><Home><Home><End><End>"},
    {"\033[5~\033[6~", "<PageUp><PageDown>"},
    {"\033OMabc\033Oq\033On", "<13>abc1."},
    {"\033[3$a\033[2$b\033[?1;2$yc", "<Delete>abc"},
    {"\033x\033\r\033\177\033\u00e9\033.a\033\033[A", "a<Up>"},
    {"\033[|x\033O|x\033]|x\033P|x", "xxxx"},
    {"\033[|5||\033[|0|.||\033[|12\r\033[|3x\033[|A", "50.12<13>3xA"},
    {"\033[|3~\033[3|~\033[|<0;1|;1M", "<Delete><Delete><down 0 0>"},
    {"\033]11;rgb:00/00/00\aa\033P>q\033\\b", "ab"},
    {"\033[200~x\r\n\u00e9\003\033[A\n\033[201~q", "(x)( )(\u00e9)q"},
    {"\033[200~x|\033[0ns\033|[|2|01~q", "(x)<answer 0 0>(s)q"},
    {"\033[200~x|\003q", "(x)<3>q"},
    {"\xff\xc3x", "x"},
    {"\033|[||\033|P||\033|]x\033||_|", "<27>[<27>P<27>]x<27>_"},
    {"\033|[A\033Px|y", "<27><Up>y"},
    {"\033_Gi=31;OK\033\\\033_Gi=31;EINVAL\033\\", "<kitty 0 0>"},
    {"\033[?62;4;22c\033[?4;6c\033[?1;0;16S\033[6;20;10t",
     "<attributes 1 0><attributes 0 0><colors 16 0><cell 10 20>"},
    {"\033]11;rg||b:0/0/0\aa\033[|?6||2;1cb", "a<attributes 0 0>b"},
};

TEST_EACH(bytes_become_events_and_no_stray_keys, COUNT_OF(cases))
{
    Input input = {0};
    char *seen = "";
    char *rest = format("%s", cases[_i][0]);
    for (const char *burst; (burst = strsep(&rest, "|"));) {
        input_feed(&input, (const unsigned char *)burst, strlen(burst), describe, &seen);
        (*burst ? input_time_out : input_give_up)(&input, describe, &seen);
    }
    ck_assert_str_eq(seen, cases[_i][1]);
}
END_TEST

static const char *const answers[] = {
    "\033[0n",          "\033[?62;4c",     "\033[6;20;10t",      "\033[12;40R",
    "\033[>1;95c",      "\033[?2026;2$y",  "\033_Gi=1;OK\033\\", "\033P>|gG\033\\",
    "\033P1+rgg\033\\", "\033]11;rgb:e\a",
};

static void count_keys(void *context, const Event *event)
{
    int *counts = context;
    if (event->kind == EVENT_KEY)
        counts[event->key == PRESS_ESCAPE]++;
}

/* Each bit of `pauses` is a place between two bytes. */
TEST_EACH(an_answer_is_never_typed_however_it_is_split, COUNT_OF(answers))
{
    const size_t length = strlen(answers[_i]);
    for (unsigned pauses = 0; pauses < 2U << length; pauses++) {
        Input input = {.owed = pauses >> length};
        int counts[2] = {0};
        for (size_t i = 0; i < length; i++) {
            input_feed(&input, (const unsigned char *)answers[_i] + i, 1, count_keys, counts);
            if (pauses >> i & 1)
                input_time_out(&input, count_keys, counts);
        }
        input_feed(&input, (const unsigned char *)"q", 1, count_keys, counts);
        /* With nothing asked, an ESC that stands alone cannot be told from the key. */
        if (counts[0] != 1 || counts[1] != (!input.owed && pauses & 1))
            ck_abort_msg("pauses %x gave %d keys and %d Esc", pauses, counts[0], counts[1]);
    }
}
END_TEST

TEST(esc_comes_through_while_an_answer_is_owed)
{
    Input input = {.owed = true};
    char *seen = "";
    for (const char *key = "\033x\033"; *key; key++) {
        input_feed(&input, (const unsigned char *)key, 1, describe, &seen);
        input_time_out(&input, describe, &seen);
    }
    input_feed(&input, (const unsigned char *)"\033[0n", 4, describe, &seen);
    ck_assert_str_eq(seen, "<27>x<27><answer 0 0>");
}
END_TEST

typedef struct {
    int keys;
    Event last;
    uint64_t hash;
} Tally;

static void tally(void *context, const Event *event)
{
    Tally *seen = context;
    if (event->kind == EVENT_NONE || event->key < 0 || event->key > PRESS_DELETE)
        ck_abort_msg("an event of kind %d with key %d", event->kind, event->key);
    seen->keys += event->kind != EVENT_PASTE && !event_is_answer(event);
    seen->last = *event;
    seen->hash = (seen->hash * 31 + event->kind) * 31 + (uint64_t)event->key;
}

static void feed(Input *input, const char *text, Tally *seen)
{
    input_feed(input, (const unsigned char *)text, strlen(text), tally, seen);
}

/* Mostly the bytes that sequences are made of, but no 2, so that no paste ends. */
static void fill_with_noise(Random *random, unsigned char *bytes, size_t count)
{
    static const char likely[] = "\033\033\033\033[[[[O]P<;;0013$~MmnA\\\a\r";
    for (size_t i = 0; i < count; i++) {
        bytes[i] = random_below(random, 4)
                       ? (unsigned char)likely[random_below(random, sizeof likely - 1)]
                       : (unsigned char)random_below(random, 256);
        bytes[i] = bytes[i] == '2' ? '9' : bytes[i];
    }
}

TEST(noise_reads_alike_in_any_pieces_and_never_hides_a_later_answer_or_key)
{
    Random random = {1};
    for (int trial = 0; trial < 20000; trial++) {
        unsigned char bytes[80];
        const size_t count = random_below(&random, sizeof bytes);
        fill_with_noise(&random, bytes, count);
        Input whole = {0};
        Input pieces = {0};
        Tally seen = {0};
        Tally seen_in_pieces = {0};
        input_feed(&whole, bytes, count, tally, &seen);
        for (size_t i = 0; i < count; i++)
            input_feed(&pieces, bytes + i, 1, tally, &seen_in_pieces);
        if (seen.hash != seen_in_pieces.hash)
            ck_abort_msg("trial %d reads otherwise in pieces", trial);
        for (size_t i = 0; i < count; i++) {
            input_feed(&whole, bytes + i, 1, tally, &seen);
            if (random_below(&random, 3) == 0)
                input_time_out(&whole, tally, &seen);
        }
        feed(&whole, "\033[0n", &seen);
        const EventKind answer = seen.last.kind;
        feed(&whole, "q", &seen);
        if (answer != EVENT_ANSWER || seen.last.kind != EVENT_KEY || seen.last.key != 'q')
            ck_abort_msg("trial %d hides what follows", trial);
    }
}
END_TEST

TEST(pasted_noise_presses_no_key)
{
    Random random = {2};
    for (int trial = 0; trial < 20000; trial++) {
        unsigned char bytes[80];
        const size_t count = random_below(&random, sizeof bytes);
        fill_with_noise(&random, bytes, count);
        Input input = {0};
        Tally seen = {0};
        feed(&input, "\033[200~", &seen);
        input_feed(&input, bytes, count, tally, &seen);
        feed(&input, "\033[201~q", &seen);
        if (seen.keys != 1 || seen.last.key != 'q')
            ck_abort_msg("trial %d pressed %d keys", trial, seen.keys);
    }
}
END_TEST
