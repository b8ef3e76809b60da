/* A file that only one program has open at a time. Closing it, or dying, lets go of it. */
#ifndef CAROM_BASE_LOCK_H
#define CAROM_BASE_LOCK_H

#include <stdbool.h>
#include <stdio.h>

/* For reading and writing, and never through a link. Returns NULL and sets errno, to EWOULDBLOCK if
 * another has it. Its holder may remove or rename it before closing it. */
FILE *lock_open(const char *path, bool create);

#endif
