/* What the schema alone cannot say of the apparatus: the limits that involve several keys. */
#ifndef CAROM_SCENE_CHECK_H
#define CAROM_SCENE_CHECK_H

#include "base/error.h"
#include "scene/schema.h"

/* What is most at fault, so that a message can name its line. */
typedef struct {
    SectionKind kind;
    uint32_t id; /* of a part */
    KeyId key;   /* KEY_NONE for the section as a whole */
} Culprit;

/* One part, in a box with these rules. */
bool check_part(const Rules *rules, const Part *part, Culprit *culprit, Error *error);

/* The sides, and whether the solver suits the apparatus. */
bool check_box(const World *world, Culprit *culprit, Error *error);

/* All of the above, and the limits. It may come before apparatus_prepare. */
bool check_apparatus(const World *world, Culprit *culprit, Error *error);

/* That no source is shut in by obstacles. It must come after. */
bool check_sources(const World *world, Culprit *culprit, Error *error);

/* These need the balls, and the first must come before the others. */
bool check_link_ends(const World *world, Culprit *culprit, Error *error);
bool check_link_lengths(const World *world, Culprit *culprit, Error *error);
bool check_springs(const World *world, Culprit *culprit, Error *error);

#endif
