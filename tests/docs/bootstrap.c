/* What bootstrap decides, with stand-ins for the commands that build and install. */
#include "shell.h"

static void stand_in(const char *path, const char *body)
{
    write_file(path, format("#!/bin/sh\n%s\n", body));
    output_of(format("chmod +x %s", path));
}

/* An ordinary user's system, which has all that carom needs and no package manager. */
static void make_system(void)
{
    output_of(format("mkdir bin data && cp '%s' . && for c in dirname mkdir getconf; do "
                     "ln -s \"$(command -v $c)\" bin; done",
                     source_path("bootstrap")));
    stand_in("bin/id", "echo 1000");
    stand_in("bin/gcc", "true");
    stand_in("bin/make", "true");
    stand_in("bin/pkg-config", "true");
    stand_in("configure", "echo \"configure $* with $PKG_CONFIG_PATH\"");
    stand_in("data/unpack-packages", "shift; echo \"unpack $*\"");
}

static char *bootstrap(const char *goal)
{
    return output_of(format("PATH=$PWD/bin CC='gcc -m64' ./bootstrap %s 2>&1", goal));
}

TEST(a_compiler_with_flags_starts_no_install)
{
    make_system();
    stand_in("bin/apt-get", "true");
    const char *said = bootstrap("build");
    ASSERT_HAS(said, "configure --quiet");
    ASSERT_LACKS(said, "unpack");
}
END_TEST

TEST(packages_are_unpacked_only_if_sudo_refuses)
{
    make_system();
    stand_in("bin/apt-get", "true");
    stand_in("bin/pkg-config", "[ \"$2\" != ncursesw ]");
    stand_in("bin/sudo", "true");
    ASSERT_HAS(bootstrap("build"), "installing, through sudo: libncurses-dev\n");
    stand_in("bin/sudo", "false");
    ASSERT_HAS(bootstrap("build"), "unpack libncurses-dev\n");
}
END_TEST

TEST(homebrews_ncurses_is_on_the_path_of_pkg_config)
{
    make_system();
    stand_in("bin/brew", "echo /opt/homebrew");
    ASSERT_HAS(bootstrap("build"), "with /opt/homebrew/opt/ncurses/lib/pkgconfig");
}
END_TEST
