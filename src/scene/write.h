/* Writes a world so that it reads back with nothing rounded. */
#ifndef CAROM_SCENE_WRITE_H
#define CAROM_SCENE_WRITE_H

#include "scene/scene.h"

#include <stdio.h>

#define SAVED_SCENE_MARK "# A carom scene"

/* As a scene file, with the title, about and seed of the scene that it came from. */
void scene_write(FILE *out, const Scene *scene, const World *world);

/* Keys that the record does not store are taken from `others`, unless that is NULL. */
void scene_write_section(FILE *out, SectionKind kind, const Record *record, const Settings *others);

/* Its line, and its value alone. */
void scene_write_setting(FILE *out, const Setting *setting);
void scene_write_value(FILE *out, const Setting *setting);

/* The keys that it takes to describe this world's balls. Returns how many. */
size_t scene_table_columns(const World *world, const Key *columns[static MOST_SECTION_KEYS]);

/* As a ball table, rounded only if `digits` is not ALL_DIGITS. */
void scene_write_table(FILE *out, const World *world, int digits);

/* A cell of CSV that no spreadsheet runs as a formula. It takes up to LONGEST_TEXT bytes. */
void scene_write_text_cell(FILE *out, const char *text);

#endif
