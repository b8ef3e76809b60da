#include "render/image/format.h"

#include <string.h>
#include <strings.h>

static const char *const endings[IMAGE_NONE] = {".svg", ".pdf", ".png", ".gif"};

ImageFormat image_format_of(const char *path)
{
    const char *ending = path ? strrchr(path, '.') : NULL;
    for (ImageFormat format = IMAGE_SVG; ending && format < IMAGE_NONE; format++)
        if (strcasecmp(ending, endings[format]) == 0)
            return format;
    return IMAGE_NONE;
}

bool image_check_support(Error *error)
{
#ifdef HAVE_IMAGES
    (void)error;
    return true;
#else
    return error_set(error, "this carom was built without images; install cairo, pango and cgif "
                            "(libcairo2-dev, libpango1.0-dev and libcgif-dev), then configure and "
                            "build it again");
#endif
}
