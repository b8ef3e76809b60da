AC_INIT([carom], [1.1.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_SED
AM_PROG_AR
AC_PROG_RANLIB
AC_SEARCH_LIBS([sqrt], [m])

m4_ifndef([PKG_CHECK_MODULES], [m4_fatal([pkg-config is needed to make configure])])
PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.1])
PKG_CHECK_MODULES([MINPACK], [cminpack])
AC_CHECK_HEADER([csv.h], [], [AC_MSG_ERROR([libcsv's header is missing])])
AC_CHECK_LIB([csv], [csv_parse], [], [AC_MSG_ERROR([libcsv is missing])])

AC_ARG_WITH([images],
  [AS_HELP_STRING([--without-images], [build without cairo, pango and cgif: no pictures, plots or movies])])
have_images=no
AS_IF([test "$with_images" != no],
  [PKG_CHECK_MODULES([IMAGES], [cairo >= 1.16 pangocairo >= 1.44 libpng >= 1.6.22 cgif >= 0.2.0],
    [have_images=yes
     dnl carom's warnings are not for glib's headers.
     IMAGES_CFLAGS=$(echo " $IMAGES_CFLAGS" | $SED 's/ -I/ -isystem /g')
     AC_DEFINE([HAVE_IMAGES], [1])],
    [AS_IF([test "$with_images" = yes], [AC_MSG_ERROR([cairo, pango, libpng or cgif is missing])])
     AC_MSG_WARN([cairo, pango, libpng or cgif is missing, so there will be no pictures, plots or movies])])])
AM_CONDITIONAL([HAVE_IMAGES], [test "$have_images" = yes])

dnl Only the tests need these.
PKG_CHECK_MODULES([TESTING], [check vterm], [can_test=yes], [can_test=no])
AC_SUBST([can_test])
AM_CONDITIONAL([CAN_TEST], [test "$can_test" = yes])

dnl Only the benchmarks use this.
AC_CHECK_LIB([box2d], [b2CreateWorld], [have_box2d=yes])
AM_CONDITIONAL([HAVE_BOX2D], [test "$have_box2d" = yes])

AC_MSG_CHECKING([whether the compiler can choose AVX2 at run time])
carom_cflags=$CFLAGS
CFLAGS="$CFLAGS -mavx2 -mbmi -mbmi2"
AC_LINK_IFELSE(
  [AC_LANG_PROGRAM([[#include <immintrin.h>]],
    [[double d[2] = {0}; (void)_mm256_loadu2_m128d(d, d); return __builtin_cpu_supports("avx2");]])],
  [have_avx2=yes
   AC_DEFINE([HAVE_AVX2], [1])],
  [have_avx2=no])
CFLAGS=$carom_cflags
AC_MSG_RESULT([$have_avx2])
AM_CONDITIONAL([HAVE_AVX2], [test "$have_avx2" = yes])

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat warnings in src as errors, for developers])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
