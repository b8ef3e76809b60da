/* The manual lists everything, and its examples work. */
#include "cli/options.h"
#include "desk.h"
#include "lab/action/actions.h"
#include "lab/editor/tool_kinds.h"
#include "measure/quantity.h"
#include "scene/topics.h"
#include "shell.h"

static const char *const pages[] = {"man/carom.1", "man/carom-scene.5", "man/carom-reports.7",
                                    "man/carom-physics.7", "man/carom-tutorial.7"};

/* On the screen an example would wait for keys, so there it gets a short report instead. */
static const char PRELUDE[] = "set -e; carom() { case \" $* \" in *' -r '* | *' --report '* | *' "
                              "--list '*) command carom \"$@\" ;; "
                              "*) command carom \"$@\" -r frame -t 0.1 ;; esac; }\n";

/* The page without the escapes that change only how it looks. */
static char *page(const char *path)
{
    return output_of(format("sed -e 's/\\\\f[BIRP]//g; s/\\\\-/-/g; s/\\\\&//g; s/\\\\(aq/'\\''/g; "
                            "s/\\\\(dq/\"/g; s/\\\\e/\\\\/g' '%s'",
                            source_path(path)));
}

/* Whether `word` stands alone in the tag of an entry, such as "-e, --restitution E". */
static bool has_entry(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, "\n.TP")); at++) {
        const char *tag = strchr(at + 1, '\n') + 1;
        const char *line = format(" %.*s ", (int)strcspn(tag, "\n"), tag);
        if (strstr(line, format(" %s ", word)) || strstr(line, format(" %s,", word)))
            return true;
    }
    return false;
}

#define ASSERT_ENTRY(text, word) ck_assert_msg(has_entry(text, word), "no entry for %s", word)

TEST(the_manual_has_every_option_key_report_quantity_and_scene)
{
    const char *text = page("man/carom.1");
    const char *reports = page("man/carom-reports.7");
    const char *both = format("%s%s", text, reports);
    for (OptionId id = 0; id < OPTION_NONE; id++) {
        const Option *option = &option_table[id];
        ASSERT_ENTRY(both, option->letter ? format("-%c, --%s", option->letter, option->name)
                                          : format("--%s", option->name));
    }
    for (const Action *action = actions; action->label; action++)
        ASSERT_ENTRY(strstr(text, ".SH KEYS"), action->label);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++)
        ASSERT_ENTRY(strstr(text, ".SS Drawing"), tool_kinds[tool].key);
    for (const ReportKind *kind = report_kinds; kind->name; kind++)
        ASSERT_ENTRY(strstr(reports, ".SH REPORTS"), kind->name);
    for (QuantityId id = 0; id < QUANTITY_COUNT; id++)
        ASSERT_ENTRY(strstr(reports, ".SH QUANTITIES"), quantity_kinds[id].name);
    for (const char *const *suffix = suffix_names; *suffix; suffix++)
        ASSERT_ENTRY(strstr(reports, ".SH QUANTITIES"), format(".%s", *suffix));
    const char *table = strstr(text, ".SH SCENES");
    for (const Topic *topic = topics; topic->name; topic++) {
        for (const char *const *name = topic->scenes; *name; name++) {
            table = strstr(table,
                           format("\n%s\t%s\t", name == topic->scenes ? topic->name : "", *name));
            ck_assert_msg(table, "no row for %s under %s", *name, topic->name);
        }
    }
}
END_TEST

TEST(the_scene_page_has_every_section_key_choice_and_colour)
{
    const char *text = page("man/carom-scene.5");
    for (const Section *section = schema; section < schema + SECTION_NONE; section++) {
        ASSERT_HAS(text, format("[%s]", section->name));
        for (const Key *key = section->keys; key < section->keys + section->key_count; key++) {
            ASSERT_ENTRY(text, key->name);
            for (const char *const *choice = key->choices; choice && *choice; choice++)
                ASSERT_HAS(text, *choice);
        }
    }
    for (size_t i = 0; color_name(i); i++)
        ASSERT_HAS(text, color_name(i));
}
END_TEST

/* Each line has keys, and after two blanks what they do. Returns the screen that they leave. */
static const char *screen_after(const char *lines)
{
    Desk desk = desk_open("masses");
    char *rest = format("%s", lines);
    for (char *line; (line = strsep(&rest, "\n")) && *line;) {
        *strstr(line, "  ") = '\0';
        for (const char *word; (word = strsep(&line, " "));)
            desk_type(&desk, strcmp(word, "Enter") == 0 ? "\r"
                             : strcmp(word, "Tab") == 0 ? "\t"
                             : strcmp(word, "Esc") == 0 ? "\033"
                                                        : word);
    }
    const char *screen = desk_screen(&desk);
    desk_close(&desk);
    return screen;
}

/* A comment before each example says what it is: "file NAME", "run", "run if COMMAND", "output" of
 * the run before it, "keys, which show TEXT", or "formula". */
TEST_EACH(the_manuals_examples_work, COUNT_OF(pages))
{
    char *text = page(pages[_i]);
    const int examples = count_of(text, "\n.EX\n");
    const char *printed = "";
    write_file("pucks.csv", read_file(source_path("data/examples/pucks.csv")));
    int checked = 0;
    for (char *at = text; (at = strstr(at, ".\\\" example: ")); checked++) {
        at += strlen(".\\\" example: ");
        const char *kind = strsep(&at, "\n");
        const char *start = strstr(at, ".EX\n") + strlen(".EX\n");
        const char *body = format("%.*s", (int)(strstr(start, ".EE\n") - start), start);
        if (strncmp(kind, "file ", 5) == 0)
            write_file(kind + 5, body);
        else if (strncmp(kind, "keys, which show ", 17) == 0)
            ASSERT_HAS(screen_after(body), kind + 17);
        else if (strcmp(kind, "output") == 0)
            ASSERT_HAS(printed, body);
        else if (strcmp(kind, "run") == 0 ||
                 (strncmp(kind, "run if ", 7) == 0 && shell(kind + 7).status == 0))
            printed = output_of(format("%s%s", PRELUDE, body));
    }
    ck_assert(checked > 0 && checked == examples);
}
END_TEST

TEST(the_readmes_examples_work)
{
    char *rest = read_file(source_path("README.md"));
    int run = 0;
    for (const char *line; (line = strsep(&rest, "\n"));) {
        if (strncmp(line, "build/carom ", 12) == 0) {
            ck_assert_str_ne(output_of(format("%s%s", PRELUDE, line + strlen("build/"))), "");
            run++;
        }
    }
    ck_assert_int_ge(run, 4);
}
END_TEST

static const char *const completions[][2] = {
    {"carom --re", "--restitution --report --repeat"},
    {"carom c", "cradle cooling crash chaos chute"},
    {"carom -r s", "summary series sweep state scene"},
    {"carom --glyphs h", "half"},
    {"carom -p mi", "mirror mixing"},
};

TEST_EACH(bash_completes_options_scenes_and_values, COUNT_OF(completions))
{
    write_file("try", format(". '%s'; COMP_WORDS=(%s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                             "_carom; printf %%s \"${COMPREPLY[*]}\"",
                             source_path("data/carom.bash"), completions[_i][0]));
    ck_assert_str_eq(output_of("bash try"), completions[_i][1]);
}
END_TEST

/* The command and the word, as they stand on the line, and what is offered. */
static const char *const typed_paths[][3] = {
    {"~/bin/carom", "cr", "cradle crash"},   {"$HOME/bin/carom", "cr", "cradle crash"},
    {"carom", "my\\ s", "my scene.ini"},     {"carom", "\"my s", "my scene.ini"},
    {"carom", "~/my\\ s", "~/my scene.ini"},
};

TEST_EACH(bash_completes_after_a_tilde_and_across_blanks, COUNT_OF(typed_paths))
{
    write_file("my scene.ini", "");
    write_file(
        "try",
        format("mkdir bin; ln -s \"$(command -v carom)\" bin; HOME=$PWD; . '%s'; "
               "COMP_WORDS=('%s' '%s'); COMP_CWORD=1; _carom; printf %%s \"${COMPREPLY[*]}\"",
               source_path("data/carom.bash"), typed_paths[_i][0], typed_paths[_i][1]));
    ck_assert_str_eq(output_of("bash try"), typed_paths[_i][2]);
}
END_TEST
