#include "report/xyz.h"

#include "report/row.h"
#include "scene/census.h"

#include <string.h>

static NumberText rounded(const Report *report, double value)
{
    return number_exact(number_round(value, report->options.figures.digits));
}

/* A level of a colour as a share of the full one, and a blank. */
static char *write_share(char *text, int level)
{
    static struct {
        char text[sizeof "0.00392"];
        uint8_t length;
    } shares[256];
    if (shares[level].length == 0)
        shares[level].length =
            (uint8_t)(stpcpy(shares[level].text, number_short(level / 255.0, 3).text) -
                      shares[level].text);
    memcpy(text, shares[level].text, sizeof shares[level].text);
    text += shares[level].length;
    *text = ' ';
    return text + 1;
}

/* Extended XYZ is three-dimensional: the balls lie at z = 0, in a cell as deep as the largest. */
void report_xyz_sample(Report *report)
{
    const World *world = engine_world(report->engine);
    double depth = world->count > 0 ? 0 : 1;
    for (uint32_t i = 0; i < world->count; i++)
        depth = greater(depth, 2 * world->balls[i].radius);
    FillSpan spans[MOST_FILLS];
    const size_t span_count = census_fill_spans(report->scene, spans);
    /* OVITO reads velo and mass, and ASE momenta and masses. */
    fprintf(report->out,
            "%u\nLattice=\"%s 0 0 0 %s 0 0 0 %s\" "
            "Properties=species:S:1:id:I:1:pos:R:3:velo:R:3:momenta:R:3:radius:R:1:masses:R:1:"
            "color:R:3:mass:R:1:fill:I:1 "
            "Time=%s pbc=\"%s F\"\n",
            (unsigned)world->count, rounded(report, world->rules.size.x).text,
            rounded(report, world->rules.size.y).text, rounded(report, depth).text,
            rounded(report, world->time).text,
            world->rules.boundary == BOUNDARY_PERIODIC ? "T T" : "F F");
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        const Channels color = color_split(world->tags[i].color);
        const double values[] = {ball->position.x,
                                 ball->position.y,
                                 0,
                                 ball->velocity.x,
                                 ball->velocity.y,
                                 0,
                                 ball->mass * ball->velocity.x,
                                 ball->mass * ball->velocity.y,
                                 0,
                                 ball->radius,
                                 ball->mass};
        char row[(COUNT_OF(values) + 6) * NUMBER_ROOM];
        char *end = number_write_whole(stpcpy(row, "X "), world->tags[i].id);
        *end++ = ' ';
        end = row_write_numbers(report, end, values, COUNT_OF(values), ' ');
        end = write_share(write_share(write_share(end, color.red), color.green), color.blue);
        end = row_write_numbers(report, end, &ball->mass, 1, ' ');
        end = number_write_whole(end, census_fill_of(spans, span_count, world->tags[i].id));
        row_print(report, row, end + 1);
    }
}
