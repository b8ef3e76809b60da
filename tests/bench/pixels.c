/* Runs the command on a pty that answers at once, as a terminal of 80 by 24 cells and 800 by 480
 * pixels would, and measures its frames, bytes and CPU time. */
#include "base/clock.h"
#include "base/scalar.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const double SECONDS = 10;

typedef struct {
    const char *name, *abilities;
} Terminal;

/* Finds a text in bytes that come one by one. Its first byte must not recur in it. */
typedef struct {
    const char *text;
    size_t matched;
} Matcher;

static bool completes(Matcher *matcher, char byte)
{
    matcher->matched =
        byte == matcher->text[matcher->matched] ? matcher->matched + 1 : byte == *matcher->text;
    if (matcher->text[matcher->matched])
        return false;
    matcher->matched = 0;
    return true;
}

static pid_t start(int master, char *const *arguments)
{
    ioctl(master, TIOCSWINSZ, &(struct winsize){24, 80, 800, 480});
    const pid_t child = fork();
    if (child != 0)
        return child;
    setsid();
    const int slave = open(ptsname(master), O_RDWR);
    dup2(slave, STDIN_FILENO);
    dup2(slave, STDOUT_FILENO);
    execve(arguments[0], arguments, (char *[]){"TERM=xterm-256color", "LANG=C.UTF-8", NULL});
    _exit(127);
}

static void say(int master, const char *text)
{
    if (write(master, text, strlen(text)) < 0)
        perror("pixels");
}

static void measure(char *command, char *scene, const Terminal *terminal, char *fps)
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0)
        exit(1);
    const pid_t child =
        start(master, (char *[]){command, scene, "--glyphs", "pixels", "--fps", fps, NULL});
    Matcher query = {"\033[5n"};
    Matcher attributes = {"\033[c"};
    Matcher image = {"\033[?2026h"};
    double frames = 0;
    double total = 0;
    for (const double end = clock_now() + SECONDS; clock_now() < end;) {
        char bytes[65536];
        const ssize_t count = poll(&(struct pollfd){master, POLLIN, 0}, 1, 100) > 0
                                  ? read(master, bytes, sizeof bytes)
                                  : 0;
        for (ssize_t i = 0; i < count; i++, total++) {
            frames += completes(&image, bytes[i]);
            if (completes(&attributes, bytes[i]))
                say(master, terminal->abilities);
            if (completes(&query, bytes[i]))
                say(master, "\033[0n");
        }
    }
    struct rusage usage;
    kill(child, SIGKILL);
    wait4(child, NULL, 0, &usage);
    close(master);
    const double cpu = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                       1e-6 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    printf("| %s | %s | %s | %.1f | %.0f%% | %.0f |\n", scene, terminal->name, fps,
           frames / SECONDS, 100 * cpu / SECONDS, total / frames / 1000);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    static const Terminal terminals[] = {{"sixel", "\033[?62;4c"},
                                         {"kitty", "\033_Gi=31;OK\033\\\033[?62c"}};
    if (argc != 2)
        return 2;
    puts("| Scene | Graphics | --fps | Frames a second | Of one core | kB a frame "
         "|\n|---|---|---|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        measure(argv[1], "masses", &terminals[i], "30");
        measure(argv[1], "masses", &terminals[i], "60");
        measure(argv[1], "gas", &terminals[i], "60");
    }
    return 0;
}
