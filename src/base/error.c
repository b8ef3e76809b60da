#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    text_defuse(error->message);
    error->usage = false;
    return false;
}

bool error_prefix(Error *error, const char *format, ...)
{
    const Error cause = *error;
    char prefix[sizeof cause.message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prefix, sizeof prefix, format, arguments);
    va_end(arguments);
    error_set(error, "%s: %s", prefix, cause.message);
    error->usage = cause.usage;
    return false;
}
