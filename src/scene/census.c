#include "scene/census.h"

#include "scene/assemble.h"

uint32_t census_read_fill(const Scene *scene, size_t index, uint32_t *last, Settings *settings,
                          bool *overridden)
{
    scene_read_section(scene, index, settings);
    const uint32_t id = assemble_id(settings, last);
    *overridden = scene_apply_overrides(scene, id, settings);
    return id;
}

uint32_t census_balls_in(const Scene *scene, size_t index, uint32_t *last_fill)
{
    if (scene->sections[index].kind != SECTION_FILL)
        return scene->sections[index].kind == SECTION_BALL;
    Settings settings;
    bool overridden;
    census_read_fill(scene, index, last_fill, &settings, &overridden);
    return (uint32_t)settings_number(&settings, KEY_COUNT);
}

uint64_t census_count_balls(const Scene *scene)
{
    uint64_t count = 0;
    uint32_t last_fill = 0;
    for (size_t i = 0; i < scene->section_count; i++)
        count += census_balls_in(scene, i, &last_fill);
    return count;
}

size_t census_fill_spans(const Scene *scene, FillSpan spans[static MOST_FILLS])
{
    size_t count = 0;
    uint32_t last_fill = 0;
    BallId last_ball = 0;
    for (size_t i = 0; count < scene->count_of_kind[SECTION_FILL]; i++) {
        Settings settings;
        bool overridden;
        if (scene->sections[i].kind == SECTION_BALL) {
            scene_read_section(scene, i, &settings);
            assemble_id(&settings, &last_ball);
        } else if (scene->sections[i].kind == SECTION_FILL) {
            const uint32_t fill = census_read_fill(scene, i, &last_fill, &settings, &overridden);
            const BallId first = last_ball + 1;
            last_ball += (uint32_t)settings_number(&settings, KEY_COUNT);
            spans[count++] = (FillSpan){fill, first, last_ball};
        }
    }
    return count;
}

uint32_t census_fill_of(const FillSpan *spans, size_t count, BallId ball)
{
    for (size_t i = 0; i < count && spans[i].first <= ball; i++)
        if (ball <= spans[i].last)
            return spans[i].fill;
    return 0;
}

uint32_t census_line_of_ball(const Scene *scene, uint32_t index)
{
    size_t section = 0;
    uint32_t last_fill = 0;
    for (uint32_t made = census_balls_in(scene, 0, &last_fill); made <= index;
         made += census_balls_in(scene, section, &last_fill))
        section++;
    return scene->sections[section].line;
}

uint32_t census_hanging_link(const Scene *scene, BallId ball)
{
    uint32_t last = 0;
    for (size_t i = 0; scene->count_of_kind[SECTION_LINK] > 0 && i < scene->section_count; i++) {
        if (scene->sections[i].kind != SECTION_LINK)
            continue;
        Settings settings;
        scene_read_section(scene, i, &settings);
        const uint32_t id = assemble_id(&settings, &last);
        scene_apply_overrides(scene, id, &settings);
        if (settings_find(&settings, KEY_ANGLE) && settings_number(&settings, KEY_A) == ball)
            return id;
    }
    return 0;
}
