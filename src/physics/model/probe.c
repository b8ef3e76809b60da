#include "physics/model/probe.h"

ProbeReading probe_read(const World *world, const Part *probe)
{
    const Color color = probe->tag.color;
    const bool any_color = color == NO_COLOR;
    uint32_t balls = 0;
    double kinetic = 0;
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        if (!region_holds(&probe->region, ball->position) ||
            (!any_color && world->tags[i].color != color))
            continue;
        balls++;
        kinetic += ball_kinetic(ball->mass, ball->velocity);
    }
    return (ProbeReading){balls, balls > 0 ? kinetic / balls : (double)NAN};
}
