#include "render/shapes/courses.h"

#include "render/look.h"

static const double DASHES_ACROSS = 100; /* the box */
enum { MOST_STRETCHES = 400 };           /* of one piece */

/* The present course is the first. */
typedef struct {
    Course items[MOST_COURSES + 1];
    size_t count;
    double dash; /* m */
} Courses;

/* Most pieces keep their place in the order, counted from one end or the other. */
static bool has_piece(const Course *course, const Course *own, size_t index)
{
    const size_t from_end = own->count - index;
    return (index < course->count &&
            strobe_same_piece(&course->pieces[index], &own->pieces[index])) ||
           (from_end <= course->count &&
            strobe_same_piece(&course->pieces[course->count - from_end], &own->pieces[index]));
}

static bool is_constant(const Courses *courses, size_t own, size_t index)
{
    for (size_t i = 0; i < courses->count; i++)
        if (!has_piece(&courses->items[i], &courses->items[own], index))
            return false;
    return true;
}

static bool covers(const Course *course, const Piece *like, Vec2 point, double slack)
{
    for (const Piece *piece = course->pieces; piece < course->pieces + course->count; piece++)
        if (piece->thickness == like->thickness &&
            piece_touch(piece, point, 0).gap + piece->thickness < slack)
            return true;
    return false;
}

/* In radians, anticlockwise from its start. */
static double turn_of(const Piece *arc)
{
    const Vec2 from = vec2_sub(arc->start, arc->axis);
    const Vec2 to = vec2_sub(arc->end, arc->axis);
    const double turn = atan2(vec2_dot(vec2_left(from), to), vec2_dot(from, to));
    return turn > 0 || (turn == 0 && !arc->major) ? turn : turn + 2 * PI;
}

static Vec2 point_along(const Piece *piece, double share)
{
    if (piece->shape != PIECE_ARC)
        return vec2_add_scaled(piece->start, vec2_sub(piece->end, piece->start), share);
    const Vec2 from = vec2_sub(piece->start, piece->axis);
    const double angle = share * turn_of(piece);
    return vec2_add_scaled(vec2_add_scaled(piece->axis, from, cos(angle)), vec2_left(from),
                           sin(angle));
}

static Piece stretch_of(const Piece *piece, double from, double to)
{
    Piece stretch = *piece;
    stretch.start = point_along(piece, from);
    stretch.end = point_along(piece, to);
    stretch.major = false;
    if (piece->shape == PIECE_SEGMENT)
        stretch.extent *= to - from;
    return stretch;
}

/* Each stretch is drawn for the first course that has it. */
static void add_stretches(Shapes *shapes, const Courses *courses, size_t own, const Piece *piece,
                          Color color)
{
    const double length = piece->shape == PIECE_ARC       ? piece->extent * turn_of(piece)
                          : piece->shape == PIECE_SEGMENT ? piece->extent
                                                          : 0;
    const int count = (int)clamp(ceil(length / courses->dash), 1, MOST_STRETCHES);
    for (int i = 0; i < count; i++) {
        const Vec2 middle = point_along(piece, (i + 0.5) / count);
        bool always = true;
        bool drawn = false;
        for (size_t k = 0; k < courses->count; k++) {
            const bool there =
                k == own || covers(&courses->items[k], piece, middle, courses->dash / 100);
            always &= there;
            drawn |= there && k < own;
        }
        if (!drawn && (always || i % 2 == 0))
            shapes_add(shapes,
                       (Shape){SHAPE_PIECE, always ? ROLE_OBSTACLE : ROLE_GHOST, color,
                               .piece = stretch_of(piece, (double)i / count, (i + 1.0) / count)});
    }
}

void shapes_mark_changed_course(Shapes *shapes, const World *world, const Strobe *strobe)
{
    const PieceGrid *grid = &world->apparatus.grid;
    Courses courses = {{{grid->pieces, grid->count}},
                       1 + strobe->course_count,
                       greater(world->rules.size.x, world->rules.size.y) / DASHES_ACROSS};
    for (size_t i = 0; i < strobe->course_count; i++)
        courses.items[1 + i] = strobe->courses[i];
    Shapes kept = *shapes;
    *shapes = (Shapes){0};
    /* The list has those that are in view, in the order of the grid. */
    size_t index = 0;
    for (const Shape *shape = kept.items; shape < kept.items + kept.count; shape++) {
        const bool obstacle = shape->role == ROLE_OBSTACLE && shape->kind == SHAPE_PIECE;
        while (obstacle && index < grid->count &&
               !strobe_same_piece(&grid->pieces[index], &shape->piece))
            index++;
        if (obstacle && index < grid->count && !is_constant(&courses, 0, index))
            add_stretches(shapes, &courses, 0, &shape->piece, shape->color);
        else
            shapes_add(shapes, *shape);
    }
    shapes_free(&kept);
    for (size_t own = 1; own < courses.count; own++)
        for (size_t i = 0; i < courses.items[own].count; i++)
            if (!is_constant(&courses, own, i))
                add_stretches(shapes, &courses, own, &courses.items[own].pieces[i], INK_OBSTACLE);
}
