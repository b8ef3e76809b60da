/* What there is: balls, the rules they move by, and the account of what has happened to them. */
#ifndef CAROM_PHYSICS_WORLD_H
#define CAROM_PHYSICS_WORLD_H

#include "base/color.h"
#include "base/vec2.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { STEPS_A_SECOND = 60, MOST_BALLS = 2000000 };

typedef uint32_t BallId; /* the number that users see, from 1 */
#define NO_BALL ((BallId)0)
#define NO_INDEX UINT32_MAX

typedef struct {
    Vec2 position; /* m, of the centre */
    Vec2 velocity; /* m/s */
    double radius; /* m */
    double mass;   /* kg */
} Ball;

/* What a ball carries that physics never reads. */
typedef struct {
    BallId id;
    Color color;
    const char *name; /* never NULL; the scene owns it */
} Tag;

typedef enum { BOUNDARY_WALLS, BOUNDARY_PERIODIC, BOUNDARY_OPEN } Boundary;
typedef enum { SOLVER_AUTO, SOLVER_EXACT, SOLVER_CONTACT, SOLVER_MIRROR } Solver;
typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_FLOOR, SIDE_CEILING, SIDE_NONE } Side;

/* Each ends with NULL. */
extern const char *const boundary_names[];
extern const char *const solver_names[];
extern const char *const side_names[];

typedef struct {
    Vec2 size; /* m; the box starts at the origin */
    Boundary boundary;
    Solver solver;
    double restitution;
    double wall_restitution; /* read it through rules_wall_restitution */
    bool walls_follow;       /* the walls take `restitution` */
    double gravity;          /* m/s², downwards */
    double floor_friction;
    double timescale; /* simulated seconds per real second */
} Rules;

typedef struct {
    double start;        /* J, the energy at time 0 */
    double lost;         /* J */
    double lost_moment;  /* J s, each loss times its time: gives the mean energy of a span */
    double added;        /* J */
    double wall_impulse; /* N s */
    double virial;       /* J s, impulse times centre distance */
    uint64_t ball_hits, wall_hits;
} Ledger;

/* The user's hand, which pulls one ball towards a point. */
typedef struct {
    BallId ball; /* NO_BALL when the hand is empty */
    Vec2 target; /* m */
    double lag;  /* s, how far the ball trails the target */
} Grip;

typedef struct {
    Rules rules;
    double time; /* s */
    Ball *balls;
    Tag *tags;
    uint32_t count;
    BallId last_id; /* the highest ever given */
    Grip grip;
    Ledger ledger;
} World;

World world_copy(const World *world);
void world_free(World *world);

/* Changes the count; new balls are the caller's to fill in. */
void world_resize(World *world, uint32_t count);

/* The ball's index, or NO_INDEX. */
uint32_t world_find(const World *world, BallId id);

/* Replaces the ball with this tag's id, or adds it. */
void world_put(World *world, const Ball *ball, const Tag *tag);
void world_remove(World *world, BallId id);

static inline double rules_step(const Rules *rules)
{
    return rules->timescale / STEPS_A_SECOND;
}

static inline double rules_wall_restitution(const Rules *rules)
{
    return rules->walls_follow ? rules->restitution : rules->wall_restitution;
}

/* The shortest way between two points, which may cross a periodic edge. */
static inline Vec2 rules_offset(const Rules *rules, Vec2 from, Vec2 to)
{
    Vec2 offset = vec2_sub(to, from);
    if (rules->boundary == BOUNDARY_PERIODIC) {
        if (fabs(offset.x) > rules->size.x / 2)
            offset.x -= copysign(rules->size.x, offset.x);
        if (fabs(offset.y) > rules->size.y / 2)
            offset.y -= copysign(rules->size.y, offset.y);
    }
    return offset;
}

/* Brings a point back into a periodic box; in other worlds it stays where it is. */
Vec2 rules_wrap(const Rules *rules, Vec2 point);

/* The nearest place for the centre of a ball that is clear of the walls. */
Vec2 rules_confine(const Rules *rules, Vec2 centre, double radius);

static inline bool side_is_upright(Side side)
{
    return side <= SIDE_RIGHT;
}

/* The unit vector that points out of the box. */
static inline Vec2 side_normal(Side side)
{
    const double sign = side == SIDE_RIGHT || side == SIDE_CEILING ? 1 : -1;
    return side_is_upright(side) ? (Vec2){sign, 0} : (Vec2){0, sign};
}

/* From a ball's rim to a wall; negative when they overlap. */
static inline double side_gap(const Rules *rules, const Ball *ball, Side side)
{
    const Vec2 at = ball->position;
    const double distances[] = {at.x, rules->size.x - at.x, at.y, rules->size.y - at.y};
    return distances[side] - ball->radius;
}

static inline double ball_kinetic(double mass, Vec2 velocity)
{
    return mass * vec2_square(velocity) / 2;
}

/* Moves a ball along its parabola, forwards or backwards. */
static inline void ball_fly(Ball *ball, double gravity, double duration)
{
    const double fall = gravity * duration;
    ball->position.x += ball->velocity.x * duration;
    ball->position.y += (ball->velocity.y - fall / 2) * duration;
    ball->velocity.y -= fall;
}

static inline void ledger_lose(Ledger *ledger, double energy, double time)
{
    ledger->lost += energy;
    ledger->lost_moment += energy * time;
}

static inline uint64_t ledger_hits(const Ledger *ledger)
{
    return ledger->ball_hits + ledger->wall_hits;
}

#endif
