#include "render/shapes/strobe.h"

#include "base/memory.h"
#include "render/shapes/shape.h"

#include <stdlib.h>

bool strobe_same_piece(const Piece *a, const Piece *b)
{
    return vec2_equal(a->start, b->start) && vec2_equal(a->end, b->end) &&
           vec2_equal(a->axis, b->axis) && a->thickness == b->thickness && a->major == b->major;
}

static void note_course(Strobe *strobe, const PieceGrid *grid)
{
    const Course *last =
        strobe->course_count > 0 ? &strobe->courses[strobe->course_count - 1] : NULL;
    bool same = last && last->count == grid->count;
    for (size_t i = 0; same && i < grid->count; i++)
        same = strobe_same_piece(&last->pieces[i], &grid->pieces[i]);
    if (!same && strobe->course_count < MOST_COURSES)
        strobe->courses[strobe->course_count++] =
            (Course){memory_copy(grid->pieces, grid->count, sizeof(Piece)), grid->count};
}

static void archive_course(Course *course, Archive *archive)
{
    size_t capacity = course->count;
    course->count = archive_whole(archive, course->count, SIZE_MAX);
    for (size_t i = 0; i < course->count && !archive->failed; i++) {
        course->pieces = memory_reserve(course->pieces, &capacity, i + 1, sizeof(Piece));
        Piece *piece = &course->pieces[i];
        if (archive->reading)
            *piece = (Piece){0};
        piece->shape = (PieceShape)archive_whole(archive, piece->shape, PIECE_ARC);
        piece->major = archive_whole(archive, piece->major, true);
        ARCHIVE_REALS(archive, &piece->start.x, &piece->start.y, &piece->end.x, &piece->end.y,
                      &piece->thickness, &piece->extent, &piece->axis.x, &piece->axis.y);
    }
}

void strobe_expose(Strobe *strobe, const World *world)
{
    note_course(strobe, &world->apparatus.grid);
    for (uint32_t i = 0; i < world->count; i++) {
        strobe->ghosts =
            memory_reserve(strobe->ghosts, &strobe->capacity, strobe->count + 1, sizeof(Ghost));
        strobe->ghosts[strobe->count++] =
            (Ghost){world->balls[i].position,
                    world->balls[i].radius,
                    shapes_has_spoke(world, i) ? world_spin(world, i).angle : (double)NAN,
                    world->time,
                    world->tags[i].color,
                    shapes_block_axis(world, i)};
    }
    const PartList *links = &world->apparatus.lists[THING_LINK];
    for (uint32_t i = 0; i < links->count; i++) {
        const Link *link = &links->parts[i].link;
        strobe->cords = memory_reserve(strobe->cords, &strobe->cord_capacity,
                                       strobe->cord_count + cord_count(link), sizeof(Cord));
        for (uint32_t k = 0; k < cord_count(link); k++)
            strobe->cords[strobe->cord_count++] = cord_of(world, link, k);
    }
}

/* Room is made as they are read, so that a wrong count cannot take all the memory. */
void strobe_archive(Strobe *strobe, Archive *archive)
{
    strobe->count = archive_whole(archive, strobe->count, SIZE_MAX);
    for (size_t i = 0; i < strobe->count && !archive->failed; i++) {
        strobe->ghosts = memory_reserve(strobe->ghosts, &strobe->capacity, i + 1, sizeof(Ghost));
        Ghost *ghost = &strobe->ghosts[i];
        if (archive->reading)
            *ghost = (Ghost){0};
        ARCHIVE_REALS(archive, &ghost->position.x, &ghost->position.y, &ghost->radius,
                      &ghost->angle, &ghost->time);
        ghost->color = (Color)archive_whole(archive, ghost->color, UINT32_MAX);
        if (archive->version >= 2)
            ARCHIVE_REALS(archive, &ghost->axis.x, &ghost->axis.y);
    }
    strobe->cord_count = archive_whole(archive, strobe->cord_count, SIZE_MAX);
    for (size_t i = 0; i < strobe->cord_count && !archive->failed; i++) {
        strobe->cords = memory_reserve(strobe->cords, &strobe->cord_capacity, i + 1, sizeof(Cord));
        Cord *cord = &strobe->cords[i];
        if (archive->reading)
            *cord = (Cord){0};
        cord->kind = (LinkKind)archive_whole(archive, cord->kind, LINK_SPRING);
        ARCHIVE_REALS(archive, &cord->start.x, &cord->start.y, &cord->end.x, &cord->end.y,
                      &cord->sag.x, &cord->sag.y, &cord->reach);
    }
    if (archive->version < 2)
        return;
    strobe->course_count = archive_whole(archive, strobe->course_count, MOST_COURSES);
    for (size_t i = 0; i < strobe->course_count; i++)
        archive_course(&strobe->courses[i], archive);
}

void strobe_free(Strobe *strobe)
{
    free(strobe->ghosts);
    free(strobe->cords);
    for (size_t i = 0; i < strobe->course_count; i++)
        free(strobe->courses[i].pieces);
    *strobe = (Strobe){0};
}
