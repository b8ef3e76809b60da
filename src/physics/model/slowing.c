#include "physics/model/slowing.h"

void slowing_fly(Ball *ball, double deceleration, double duration)
{
    const double stop = slowing_time(ball, deceleration);
    const double moving = lesser(duration, stop);
    ball->position =
        vec2_add_scaled(ball->position, ball->velocity, moving * (1 - moving / stop / 2));
    ball->velocity = moving < stop ? vec2_scale(ball->velocity, 1 - moving / stop) : (Vec2){0, 0};
}

void slowing_turn(Spin *spin, double radius, double deceleration, double duration)
{
    const double stop = deceleration > 0 ? fabs(spin->rate) * radius / deceleration : HUGE_VAL;
    if (duration >= stop || stop == 0) {
        spin->angle += spin->rate * stop / 2;
        spin->rate = 0;
        return;
    }
    spin->angle += spin->rate * duration * (1 - duration / stop / 2);
    spin->rate *= 1 - duration / stop;
}
