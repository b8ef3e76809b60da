#include "render/free_body.h"

#include "render/look.h"

static const double NEGLIGIBLE = 2e-4; /* of the greatest force on the ball */

const BodyForceLook body_force_looks[BODY_FORCE_KINDS] = {
    [BODY_WEIGHT] = {"weight", "W", 0xff5f5f},         [BODY_NORMAL] = {"normal", "N", 0x5fafff},
    [BODY_FRICTION] = {"friction", "f", 0xffaf00},     [BODY_TENSION] = {"tension", "T", 0x5fd75f},
    [BODY_SPRING] = {"spring", "S", 0x5fd75f},         [BODY_DRAG] = {"drag", "D", 0x00d7d7},
    [BODY_ATTRACTION] = {"attraction", "G", 0xd787ff}, [BODY_HAND] = {"hand", "H", 0xff87d7},
    [BODY_NET] = {"net", "net", INK_BRIGHT},
};

typedef struct {
    const World *world;
    FreeBody *bodies;
    size_t count;
} Reader;

static void add(FreeBody *body, BodyForce force)
{
    body->net = vec2_add(body->net, force.value);
    BodyForce *place = body->forces;
    if (body->count < MOST_BODY_FORCES) {
        body->forces[body->count++] = force;
        return;
    }
    for (BodyForce *other = body->forces; other < body->forces + body->count; other++)
        place = vec2_square(other->value) < vec2_square(place->value) ? other : place;
    if (vec2_square(force.value) > vec2_square(place->value))
        *place = force;
}

static BodyForceKind kind_of(const World *world, const Force *force)
{
    static const BodyForceKind kinds[] = {[FORCE_WEIGHT] = BODY_WEIGHT,
                                          [FORCE_CONTACT] = BODY_NORMAL,
                                          [FORCE_LINK] = BODY_TENSION,
                                          [FORCE_CLOTH] = BODY_FRICTION,
                                          [FORCE_HAND] = BODY_HAND,
                                          [FORCE_DRAG] = BODY_DRAG,
                                          [FORCE_ATTRACTION] = BODY_ATTRACTION};
    const Part *link =
        force->kind == FORCE_LINK ? apparatus_find(&world->apparatus, force->b) : NULL;
    return link && link->link.kind == LINK_SPRING ? BODY_SPRING : kinds[force->kind];
}

static void take(void *context, const Force *force)
{
    const Reader *reader = context;
    for (FreeBody *body = reader->bodies; body < reader->bodies + reader->count; body++) {
        const bool is_b = force->b.kind == THING_BALL && force->b.id == body->ball;
        if (!is_b && force->a != body->ball)
            continue;
        BodyForce own = {kind_of(reader->world, force),
                         is_b ? force_on_b(force) : force_on_a(force), force->point,
                         is_b ? (Thing){THING_BALL, force->a} : force->b, force->side};
        if (force->kind == FORCE_CONTACT) {
            const Vec2 friction =
                vec2_scale(vec2_left(force->normal), is_b ? force->tangent : -force->tangent);
            own.value = vec2_sub(own.value, friction);
            add(body, own);
            own.kind = BODY_FRICTION;
            own.value = friction;
        }
        add(body, own);
    }
}

/* Also puts them in the order of their kinds. */
static void drop_negligible(FreeBody *body)
{
    const FreeBody all = *body;
    double least = 0;
    for (size_t i = 0; i < all.count; i++)
        least = greater(least, NEGLIGIBLE * vec2_length(all.forces[i].value));
    body->count = 0;
    for (BodyForceKind kind = BODY_WEIGHT; kind < BODY_NET; kind++)
        for (size_t i = 0; i < all.count; i++)
            if (all.forces[i].kind == kind && vec2_length(all.forces[i].value) > least)
                body->forces[body->count++] = all.forces[i];
    body->net =
        (Vec2){fabs(all.net.x) > least ? all.net.x : 0, fabs(all.net.y) > least ? all.net.y : 0};
}

void free_bodies_read(Engine *engine, FreeBody *bodies, size_t count)
{
    engine_visit_forces(engine, take, &(Reader){engine_world(engine), bodies, count});
    for (size_t i = 0; i < count; i++)
        drop_negligible(&bodies[i]);
}
