#include "cli/option_table.h"

#include "report/report.h"

enum { HELP_INDENT = 26 };

const Option option_table[OPTION_NONE] = {
    [OPTION_RESTITUTION] = {"restitution", 'e', 0, "E", "from 0 (no rebound) to 1 (elastic)",
                            "The world", .prefix = "restitution="},
    [OPTION_GRAVITY] = {"gravity", 'g', 0, "G", "the pull downwards, such as 9.8",
                        .prefix = "gravity="},
    [OPTION_SEED] = {"seed", 0, 0, "N", "for every random draw", .prefix = "seed="},
    [OPTION_COUNT] = {"count", 'n', 0, "N", "the number of balls in each fill",
                      .prefix = "fill.count="},
    [OPTION_SET] = {"set", 's', 0, "KEY=VALUE", "any key of the world, fill.KEY or ball2.KEY",
                    .prefix = ""},
    [OPTION_BALL] = {"ball", 0, 0, "KEYS", .meaning = "add a ball, such as 'mass=2 x=1 vx=3'"},
    [OPTION_PAUSED] = {"paused", 'p', USES_TERMINAL, NULL, "start paused", .heading = "The screen"},
    [OPTION_SPEED] = {"speed", 0, USES_SPEED, "X", .meaning = "playback speed, from 1/64 to 64"},
    [OPTION_FPS] = {"fps", 0, USES_TERMINAL, "N", .meaning = "at most N frames a second (60)"},
    [OPTION_GLYPHS] = {"glyphs", 0, USES_CELLS, "SET",
                       .meaning = "auto, quad, half, ascii or pixels"},
    [OPTION_ARROWS] = {"arrows", 0, USES_ARROWS, "KIND",
                       .meaning = "none, velocity, momentum or forces"},
    [OPTION_COLOR] = {"color", 0, USES_TERMINAL, "WHEN", .meaning = "auto or never"},
    [OPTION_THEME] = {"theme", 0, USES_IMAGE, "NAME", .meaning = "dark, light or terminal"},
    [OPTION_NO_MOUSE] = {"no-mouse", 0, USES_TERMINAL, NULL,
                         .meaning = "leave the mouse to the terminal"},
    [OPTION_DIGITS] = {"digits", 0, USES_DIGITS, "N",
                       "significant digits in reports and on the card", .heading = "Numbers"},
    [OPTION_CENTRE_FRAME] = {"centre-frame", 0, USES_CENTRE_FRAME, NULL,
                             .meaning = "show motion about the centre of mass"},
    [OPTION_SHOW] = {"show", 0, USES_SHOW, "A,B", "quantities, such as ball1.vx,link1.tension.max",
                     .heading = "Measuring, on the screen or in a report"},
    [OPTION_STOP] = {"stop", 0, 0, "CONDITION", .meaning = "stop at rest, or such as 'ball1.y<0'"},
    [OPTION_SOLVE] = {"solve", 0, 0, "KEY=A..B", .meaning = "find the value of a key that gives:"},
    [OPTION_FOR] = {"for", 0, 0, "Q=VALUE",
                    .meaning = "a quantity this value at the end, or max or min"},
    [OPTION_DATA] = {"data", 0, 0, "FILE", .meaning = "lay measured tracks over the model"},
    [OPTION_FIT] = {"fit", 0, 0, "A,B", .meaning = "fit keys to them, such as restitution,start"},
    [OPTION_REPORT] = {"report", 'r', 0, "KIND", "run flat out and print one of:",
                       .heading = "Reports, which need no terminal"},
    [OPTION_UNTIL] = {"until", 't', 0, "T", .meaning = "end at this time (10)"},
    [OPTION_FROM] = {"from", 0, USES_FROM, "T",
                     .meaning = "start logs and averages at this time (0)"},
    [OPTION_EVERY] = {"every", 0, USES_EVERY, "DT",
                      .meaning = "the time between samples (one step)"},
    [OPTION_PLOT] = {"plot", 0, USES_PLOT, "A,B", "what to plot (--show, or the energies)",
                     .heading = "Charts and images"},
    [OPTION_AGAINST] = {"against", 0, USES_PLOT, "Q",
                        .meaning = "what goes along the bottom (time)"},
    [OPTION_ALONG] = {"along", 0, USES_ALONG, "x|y", .meaning = "the axis of a profile (y)"},
    [OPTION_OF] = {"of", 0, USES_OF, "Q[=A..B]", .meaning = "what a histogram counts (speed)"},
    [OPTION_BINS] = {"bins", 0, USES_BINS, "N", .meaning = "the bins of either (20)"},
    [OPTION_SIZE] = {"size", 0, USES_CELLS, "COLSxROWS", .meaning = "the size of a frame (80x24)"},
    [OPTION_PIXELS] = {"pixels", 0, USES_IMAGE, "WxH", .meaning = "the size of an image (960x540)"},
    [OPTION_OUTPUT] = {"output", 'o', 0, "FILE",
                       .meaning = "write to FILE; repeat -r KIND -o FILE for more"},
    [OPTION_VARY] = {"vary", 0, 0, "KEY=A..B:N", "a run for each of N values, or for each of A,B,C",
                     .heading = "Many runs, and long ones"},
    [OPTION_REPEAT] = {"repeat", 0, 0, "N", .meaning = "average each over N seeds"},
    [OPTION_JOBS] = {"jobs", 0, 0, "N", .meaning = "runs at once (one on each core)"},
    [OPTION_CHECKPOINT] = {"checkpoint", 0, 0, "FILE",
                           .meaning = "save the run there, and go on from it"},
    [OPTION_CHECKPOINT_EVERY] = {"checkpoint-every", 0, 0, "SECONDS",
                                 .meaning = "the real time between saves (60)"},
    [OPTION_LIST] = {"list", 'l', 0, NULL, "list the built-in scenes", .heading = "About carom"},
    [OPTION_HELP] = {"help", 'h', 0, NULL, .meaning = "show this help"},
    [OPTION_VERSION] = {"version", 'V', 0, NULL, .meaning = "show the version"},
};

void option_table_print_help(FILE *out)
{
    fputs("Usage: carom [OPTION]... [SCENE]\n"
          "A collision lab for the terminal. SCENE is a built-in name, a scene file, a CSV\n"
          "table of balls or tracks, a particle file, XYZ, or - for standard input.\n",
          out);
    for (OptionId id = OPTION_RESTITUTION; id < OPTION_NONE; id++) {
        const Option *option = &option_table[id];
        if (option->heading)
            fprintf(out, "\n%s:\n", option->heading);
        const int width = fprintf(out, "  %s --%s %s",
                                  option->letter ? (char[]){'-', option->letter, ',', '\0'} : "   ",
                                  option->name, option->value ? option->value : "");
        if (width >= HELP_INDENT)
            fputc('\n', out);
        fprintf(out, "%*s%s\n", width < HELP_INDENT ? HELP_INDENT - width : HELP_INDENT, "",
                option->meaning);
        for (const ReportKind *kind = report_kinds; id == OPTION_REPORT && kind->name; kind++)
            fprintf(out, "%*s%-*s%s\n", HELP_INDENT / 2, "", HELP_INDENT / 2, kind->name,
                    kind->meaning);
    }
    fputs("\nOn the screen, ? lists the keys. To learn carom, start with carom-tutorial(7);\n"
          "the manual is carom(1), carom-scene(5) and carom-reports(7).\n",
          out);
}
