/* The force of a lasting contact, kept for a solver that is about to start. With friction it
 * depends on history, and cannot be worked out from where the balls are. */
#ifndef CAROM_PHYSICS_MODEL_SAVED_CONTACT_H
#define CAROM_PHYSICS_MODEL_SAVED_CONTACT_H

#include "physics/model/force.h"

/* As a Force has it. */
typedef struct {
    BallId a, b;           /* `b` is NO_BALL for a side or an obstacle */
    Vec2 normal;           /* it tells which of those is meant */
    double along, tangent; /* N */
    double torque;         /* N m */
} SavedContact;

typedef struct {
    SavedContact *items;
    uint32_t count;
} SavedContacts;

static inline SavedContact saved_contact_of(const Force *force)
{
    const bool pair = force->b.kind == THING_BALL;
    return (SavedContact){.a = force->a,
                          .b = pair ? force->b.id : NO_BALL,
                          .normal = pair ? (Vec2){0, 0} : force->normal,
                          .along = force->along,
                          .tangent = force->tangent,
                          .torque = force->torque};
}

#endif
