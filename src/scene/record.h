/* Moves values into and out of a section's record, by where the schema says that they are stored.
 */
#ifndef CAROM_SCENE_RECORD_H
#define CAROM_SCENE_RECORD_H

#include "scene/settings.h"

/* Gives every stored key of the section its default. */
void record_preset(void *record, SectionKind kind);

/* Does nothing for a key that is not stored. Of a range, a number takes the lower end. */
void record_set(void *record, const Setting *setting);

/* The same, and the keys that compete with it go back to their defaults. */
void record_replace(void *record, SectionKind kind, const Setting *setting);

/* Sets each key that is given and stored, with ranges drawn in the schema's order. */
void record_apply(void *record, const Settings *settings, Random *random);

/* Returns false for a key that is not stored, or is unset. */
bool record_get(const void *record, const Key *key, Setting *setting);

bool record_differs(const Key *key, const void *one, const void *other);

#endif
