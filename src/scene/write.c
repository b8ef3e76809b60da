#include "scene/write.h"

#include "physics/collide/separate.h"
#include "scene/fields.h"

#include <csv.h>
#include <string.h>

static void write_quoted(FILE *out, const char *text)
{
    fputc('"', out);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            fputc('\\', out);
        fputc(*text, out);
    }
    fputc('"', out);
}

static void write_setting(FILE *out, Setting setting)
{
    NumberText scratch;
    const char *value = fields_text(&setting, &scratch);
    if (!*value)
        return;
    fprintf(out, "%s = ", keys[setting.key].name);
    if (keys[setting.key].type == TYPE_TEXT)
        write_quoted(out, value);
    else
        fputs(value, out);
    fputc('\n', out);
}

void scene_write(FILE *out, const Scene *scene, const World *world)
{
    fprintf(out, "# A carom scene, saved at t=%s. See carom-scene(5).\n[world]\n",
            number_exact(world->time).text);
    write_setting(out, setting_of(KEY_FORMAT, SCENE_FORMAT));
    for (KeyId key = KEY_TITLE; key < KEY_OVERLAP; key++) {
        Setting rule;
        if (fields_get_rule(&world->rules, key, &rule))
            write_setting(out, rule);
        else if (settings_have(&scene->world, key) && !keys[key].field)
            write_setting(out, scene->world.of[key]);
    }
    if (separate_survey(world).overlaps > 0)
        write_setting(out, setting_of(KEY_OVERLAP, OVERLAP_KEEP));
    for (uint32_t i = 0; i < world->count; i++) {
        fputs("\n[ball]\n", out);
        for (KeyId key = KEY_ID; key <= KEY_NAME; key++)
            write_setting(out, fields_get_ball(&world->balls[i], &world->tags[i], key));
    }
}

/* A spreadsheet shows what follows an apostrophe as text, and never runs it as a formula. */
static void write_text_cell(FILE *out, const char *text)
{
    const char initial = text[strspn(text, " ")];
    char cell[LONGEST_TEXT + 2];
    const size_t length = (size_t)snprintf(cell, sizeof cell, "%s%s",
                                           initial && strchr("=+-@'", initial) ? "'" : "", text);
    if (strpbrk(cell, ",;\" "))
        csv_fwrite(out, cell, length);
    else
        fputs(cell, out);
}

void scene_write_table(FILE *out, const World *world)
{
    for (KeyId key = KEY_ID; key <= KEY_NAME; key++)
        fprintf(out, "%s%c", keys[key].name, key < KEY_NAME ? ',' : '\n');
    for (uint32_t i = 0; i < world->count; i++) {
        for (KeyId key = KEY_ID; key < KEY_NAME; key++) {
            NumberText scratch;
            const Setting setting = fields_get_ball(&world->balls[i], &world->tags[i], key);
            fputs(fields_text(&setting, &scratch), out);
            fputc(',', out);
        }
        write_text_cell(out, world->tags[i].name);
        fputc('\n', out);
    }
}
