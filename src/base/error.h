/* Failures travel up as a message, and are printed once, at the top. */
#ifndef CAROM_BASE_ERROR_H
#define CAROM_BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef struct {
    char message[768];
    bool usage; /* an option is at fault, not a file or the run */
} Error;

/* These return false, so that a caller can fail in one line. Control characters are replaced. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

#endif
