AM_CPPFLAGS = -I$(srcdir)/src -D_GNU_SOURCE $(CURSES_CFLAGS) $(MINPACK_CFLAGS) $(IMAGES_CFLAGS)
# Without fused multiply-add, every compiler and processor gives the same bits.
LANGUAGE = -std=c11 -ffp-contract=off -fno-math-errno -Wno-psabi
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wdouble-promotion -Wshadow -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wundef -Wvla
AM_CFLAGS = $(LANGUAGE) $(WARNINGS) $(WERROR)
ARFLAGS = cr
LDADD = libcarom.a $(CURSES_LIBS) $(MINPACK_LIBS) $(IMAGES_LIBS)

bin_PROGRAMS = carom
carom_SOURCES = src/cli/main.c

noinst_LIBRARIES = libcarom.a
include src/sources.am
nodist_libcarom_a_SOURCES = builtin_scenes.c physics_checksum.c

if HAVE_AVX2
noinst_LIBRARIES += libavx2.a
libavx2_a_SOURCES = src/physics/contact/constraint/sweep.c src/physics/contact/impact/search.c \
	src/physics/contact/motion.c src/physics/exact/events.c
libavx2_a_CFLAGS = $(AM_CFLAGS) -mavx2 -mbmi -mbmi2 -DAVX2_VARIANT
LDADD += libavx2.a
endif

# In the order of --list. The first is the default. Each has a topic in src/scene/topics.c.
scenesdir = $(pkgdatadir)/scenes
dist_scenes_DATA = \
	data/scenes/masses.ini data/scenes/pair.ini data/scenes/toss.ini data/scenes/mirror.ini \
	data/scenes/cradle.ini data/scenes/break.ini data/scenes/pi.ini data/scenes/drop.ini \
	data/scenes/gas.ini data/scenes/brownian.ini data/scenes/mixing.ini data/scenes/pile.ini \
	data/scenes/cooling.ini data/scenes/galton.ini data/scenes/piston.ini \
	data/scenes/effusion.ini data/scenes/shaker.ini data/scenes/stadium.ini data/scenes/pinball.ini \
	data/scenes/race.ini data/scenes/superball.ini data/scenes/loop.ini \
	data/scenes/hourglass.ini data/scenes/brazil.ini data/scenes/pool.ini \
	data/scenes/crash.ini data/scenes/recoil.ini data/scenes/ballistic.ini \
	data/scenes/newton.ini data/scenes/chaos.ini data/scenes/accretion.ini \
	data/scenes/atwood.ini data/scenes/terminal.ini data/scenes/orbit.ini \
	data/scenes/rutherford.ini data/scenes/balloon.ini data/scenes/chute.ini

builtin_scenes.c: data/embed-scenes $(dist_scenes_DATA) Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) data/embed-scenes $(dist_scenes_DATA)) >$@.tmp && mv $@.tmp $@

# A checkpoint holds the solver's own state, which only the same source can go on from.
physics_checksum.c: $(libcarom_a_SOURCES)
	$(AM_V_GEN)sum=$$(cd $(srcdir)/src/physics && export LC_ALL=C && cat *.[ch] */*.[ch] */*/*.[ch] | cksum) && \
		echo "const char physics_checksum[] = \"$$sum\";" >$@

examplesdir = $(pkgdatadir)/examples
dist_examples_DATA = data/examples/pucks.csv

dist_man_MANS = man/carom.1 man/carom-scene.5 man/carom-tutorial.7 man/carom-reports.7 \
	man/carom-physics.7

completionsdir = $(datadir)/bash-completion/completions
completions_DATA = completions/carom

# bash looks for the file under the command's own name.
completions/carom: data/carom.bash
	$(AM_V_GEN)$(MKDIR_P) completions && cp $(srcdir)/data/carom.bash $@

AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror
EXTRA_DIST = NEWS README.md bootstrap src/README.md data/carom.bash data/carom.gif data/embed-scenes \
	data/unpack-packages
EXTRA_PROGRAMS =
CLEANFILES = builtin_scenes.c physics_checksum.c completions/carom $(EXTRA_PROGRAMS)

include data/gallery/gallery.am
include tests/bench/bench.am
include tests/fuzz/fuzz.am
include tests/tests.am
