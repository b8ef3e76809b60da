/* The second line of an XYZ frame: in the extended format, pairs of key=value. */
#ifndef CAROM_SCENE_READ_XYZ_HEADER_H
#define CAROM_SCENE_READ_XYZ_HEADER_H

#include "scene/read/lines.h"
#include "scene/scene.h"

enum { XYZ_AXES = 3, LONGEST_XYZ_VALUE = 2 * LONGEST_TEXT };

typedef struct {
    bool given;
    bool wraps[2]; /* along x and y */
    Vec2 origin, size;
} XyzBox;

/* Copies the value of `name=`, without its quotes or brackets. NULL if the line has none. */
char *xyz_header_value(const Lines *line, const char *name, char value[static LONGEST_XYZ_VALUE]);

/* Reads the box, and any keys of the world, into the scene. */
bool xyz_header_read(const Lines *line, Scene *scene, XyzBox *box, Error *error);

#endif
