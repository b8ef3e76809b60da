#include "lab/editor/hand.h"

#include "base/scalar.h"
#include "lab/action/view.h"
#include "lab/change.h"
#include "lab/editor/bob.h"
#include "lab/editor/slide.h"
#include "lab/editor/things.h"
#include "physics/model/mouse_joint.h"

#include <assert.h>

/* In seconds of real time. */
static const double MOUSE_JOINT_LAG = 0.03;
static const double ROLLING_LAG = 0.25; /* smooths the pointer's jumps, on which it would skid */
static const double LONGEST_CLICK = 0.25;
static const double THROWING_TIME = 0.12;  /* the last moments of a drag, which set the throw */
static const double QUICKEST_THROW = 0.03; /* a slow link may deliver a whole drag at once */

static const double PICK_MARGIN = 1.2; /* columns from a rim that still pick the ball */
static const double BOB_STEP = 1;      /* degrees */
static const double WHEEL_ZOOM = 1.25;

static PointerMove move_ago(const Hand *hand, size_t age)
{
    assert(age < hand->move_count && age < REMEMBERED_MOVES);
    return hand->moves[(hand->move_count - 1 - age) % REMEMBERED_MOVES];
}

static void remember(Hand *hand, PointerMove move)
{
    hand->moves[hand->move_count++ % REMEMBERED_MOVES] = move;
}

static void press(Lab *lab, PointerMove move)
{
    const Camera *camera = &lab->layout.camera;
    const World *world = player_world(lab->player);
    const Vec2 point = camera_to_world(camera, move.place);
    hand_let_go(lab);
    if (!area_holds(lab->layout.field, move.place.x, move.place.y))
        return;
    const uint32_t index = things_ball_near(world, point, PICK_MARGIN / camera->scale.x);
    lab->view.selected = lab->hand.ball = index == NO_INDEX ? NO_BALL : world->tags[index].id;
    if (index != NO_INDEX) {
        const Part *link = bob_link(world, lab->hand.ball);
        lab->hand.arc_link = link ? link->tag.id : 0;
        lab->hand.offset = rules_offset(&world->rules, point, world->balls[index].position);
    }
    remember(&lab->hand, move);
}

/* The pointer is only as fine as a cell, so a ball held within a row of a floor that would turn it
 * is set down on that floor. Returns whether it was. */
static bool lower_to_floor(const Lab *lab, const World *world, uint32_t index, Vec2 *target)
{
    const double lowest = rules_room(&world->rules).low.y + world->balls[index].radius;
    if (camera_span(&lab->layout.camera, target->y - lowest).y >= 1 || !grip_can_roll(world, index))
        return false;
    target->y = lowest;
    return true;
}

const Link *hand_arc_link(const Lab *lab)
{
    const Part *part = apparatus_find(&player_world(lab->player)->apparatus,
                                      (Thing){THING_LINK, lab->hand.arc_link});
    return part ? &part->link : NULL;
}

/* Running, the ball is pulled to the pointer. Paused, it is simply put there. */
static void drag_ball(Lab *lab)
{
    Hand *hand = &lab->hand;
    const World *world = player_world(lab->player);
    const uint32_t index = world_find(world, hand->ball);
    if (index == NO_INDEX)
        return;
    const Area area = lab->layout.camera.area;
    const Vec2 place = move_ago(hand, 0).place;
    const Vec2 inside = {clamp(place.x, area.left, area.left + area.columns),
                         clamp(place.y, area.top, area.top + area.rows)};
    Vec2 pointed = vec2_add(camera_to_world(&lab->layout.camera, inside), hand->offset);
    const Link *link = hand_arc_link(lab);
    if (link)
        pointed = bob_on_arc(world, link, pointed, BOB_STEP);
    const double lag =
        !link && lower_to_floor(lab, world, index, &pointed) ? ROLLING_LAG : MOUSE_JOINT_LAG;
    /* Pulled to a place behind a wall, it would bounce on that wall for as long as it was held. */
    const Vec2 target = slide_towards(world, world->balls[index], pointed);
    lab->view.follow = false; /* or the pointer would run away with the view */
    if (lab_is_running(lab)) {
        hand->gripping =
            lab_command(lab, &(Command){.kind = COMMAND_MOUSE_JOINT,
                                        .mouse_joint = {hand->ball, target, lag * lab_rate(lab)}});
        return;
    }
    Command put = command_for_ball(world, index);
    put.record.ball.position = target;
    lab_edit(lab, put);
}

static Vec2 throwing_velocity(const Lab *lab, double now)
{
    const Hand *hand = &lab->hand;
    const PointerMove last = move_ago(hand, 0);
    if (now - last.when > THROWING_TIME)
        return (Vec2){0, 0};
    size_t age = 1;
    while (age + 1 < hand->move_count && age + 1 < REMEMBERED_MOVES &&
           last.when - move_ago(hand, age + 1).when <= THROWING_TIME)
        age++;
    const PointerMove first = move_ago(hand, age);
    const Camera *camera = &lab->layout.camera;
    const double duration = greater(last.when - first.when, QUICKEST_THROW) * lab_rate(lab);
    return vec2_scale(
        vec2_sub(camera_to_world(camera, last.place), camera_to_world(camera, first.place)),
        1 / duration);
}

static void release(Lab *lab, double now)
{
    Hand *hand = &lab->hand;
    if (hand->gripping) {
        lab_command(
            lab, &(Command){.kind = COMMAND_THROW,
                            .velocity = hand->moved ? throwing_velocity(lab, now) : (Vec2){0, 0}});
        if (hand->moved)
            lab->view.selected = NO_BALL; /* a throw is to be watched, not inspected */
    }
    *hand = (Hand){0};
}

void hand_let_go(Lab *lab)
{
    if (lab->hand.gripping)
        lab_command(lab, &(Command){.kind = COMMAND_MOUSE_JOINT});
    lab->hand = (Hand){0};
}

void hand_tick(Lab *lab, double now)
{
    const Hand *hand = &lab->hand;
    if (hand->ball != NO_BALL && !hand->gripping && now - move_ago(hand, 0).when > LONGEST_CLICK)
        drag_ball(lab);
}

void hand_take_event(Lab *lab, const Event *event, double now)
{
    Hand *hand = &lab->hand;
    const PointerMove move = {now, {event->column + 0.5, event->row + 0.5}};
    if (!lab_has_been_drawn(lab))
        return;
    if (event->kind == EVENT_MOUSE_DOWN) {
        press(lab, move);
    } else if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN) {
        view_zoom(lab, event->kind == EVENT_WHEEL_UP ? WHEEL_ZOOM : 1 / WHEEL_ZOOM,
                  camera_to_world(&lab->layout.camera, move.place));
    } else if (hand->ball != NO_BALL) {
        if (vec2_square(vec2_sub(move.place, move_ago(hand, 0).place)) > 0) {
            hand->moved = true;
            remember(hand, move);
            drag_ball(lab);
        }
        if (event->kind == EVENT_MOUSE_UP)
            release(lab, now);
    }
}
