#include "shell.h"

#include <sys/wait.h>

Outcome shell(const char *command)
{
    const int status = system(format("(%s\n) </dev/null >.out 2>.err", command));
    const Outcome outcome = {WEXITSTATUS(status), read_file(".out"), read_file(".err")};
    remove(".out");
    remove(".err");
    return outcome;
}

char *output_of(const char *command)
{
    const Outcome outcome = shell(command);
    ck_assert_msg(outcome.status == 0, "%.500s: status %d: %.2000s", command, outcome.status,
                  outcome.err);
    return outcome.out;
}

double value_in(const char *summary, const char *name)
{
    const char *line = strstr(format("\n%s", summary), format("\n%s ", name));
    ck_assert_msg(line != NULL, "no %s in %s", name, summary);
    return strtod(line + strlen(name) + 2, NULL);
}

double cell_in(const char *csv, int row, const char *column)
{
    char *rest = format("%s", csv);
    char *header = strsep(&rest, "\n");
    char *line = NULL;
    for (int i = 0; i <= row; i++)
        line = strsep(&rest, "\n");
    while (header && line) {
        const char *cell = strsep(&line, ",");
        if (strcmp(strsep(&header, ","), column) == 0)
            return strtod(cell, NULL);
    }
    ck_abort_msg("no %s in row %d of %.1000s", column, row, csv);
    return 0;
}
