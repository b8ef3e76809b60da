#include "render/cells/samples.h"

#include "render/cells/dots.h"

static const double AHEAD_STRENGTH = 0.45;

wchar_t samples_glyph(const Look *look)
{
    return look->glyphs == GLYPHS_ASCII ? L'x' : L'\u00d7';
}

void samples_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes, bool over_balls)
{
    for (const Shape *shape = shapes->items; shape < shapes->items + shapes->count; shape++) {
        if (shape->kind != SHAPE_MARK || (shape->role == ROLE_TRACKED) != over_balls)
            continue;
        const Vec2 place = camera_to_screen(camera, shape->mark.centre);
        if (!area_holds(camera->area, place.x, place.y))
            continue;
        Cell *cell = canvas_cell(canvas, (int)place.x, (int)place.y);
        if (shape->role == ROLE_TRACKED)
            *cell = (Cell){L'X', shape->color, PAPER, STYLE_REVERSE};
        else if (shape->role == ROLE_SAMPLE)
            *cell = (Cell){samples_glyph(&canvas->look), shape->color, cell->paper, STYLE_PLAIN};
        else if (shape->role == ROLE_SAMPLE_AHEAD && cell->glyph != samples_glyph(&canvas->look))
            dots_point(&(DotPen){canvas, camera->area,
                                 look_faded(&canvas->look, shape->color, AHEAD_STRENGTH), ':',
                                 false},
                       place);
    }
}
