#include "physics/contact/dormant.h"

#include "base/memory.h"

void dormant_walk(DormantList *dormant, Walk *walk)
{
    if (dormant->contacts)
        WALK_PART(walk, dormant->contacts, dormant->count, dormant->capacity);
}

void dormant_keep(DormantList *dormant, const BatchList *list, Slot slot, Pair pair, double mass,
                  double per_substep)
{
    const size_t batch = slot / LANES;
    const unsigned lane = slot % LANES;
    DormantContact contact = {.pair = pair,
                              .kind = batch_kind(list, batch),
                              .normal = list->batches[batch].normal_impulse[lane] * per_substep};
    if (list->frictions) {
        contact.tangent = list->frictions[batch].tangent_impulse[lane] * per_substep;
        contact.rolling = list->frictions[batch].rolling_impulse[lane] * per_substep;
    }
    if (contact.kind == CONSTRAINT_FIXTURE && pair.b < SIDE_NONE) {
        contact.drag = list->drag_impulses[batch][lane] * per_substep;
        contact.side_force = mass * contact.normal;
    }
    dormant->contacts =
        memory_reserve(dormant->contacts, &dormant->capacity, dormant->count + 1, sizeof contact);
    dormant->contacts[dormant->count++] = contact;
    dormant->side_force += contact.side_force;
}

void dormant_renumber(DormantList *dormant, const uint32_t *new_indices)
{
    size_t kept = 0;
    for (size_t i = 0; i < dormant->count; i++) {
        DormantContact contact = dormant->contacts[i];
        contact.pair.a = new_indices[contact.pair.a];
        if (contact.kind == CONSTRAINT_PAIR)
            contact.pair.b = new_indices[contact.pair.b];
        if (contact.pair.a != NO_INDEX && contact.pair.b != NO_INDEX)
            dormant->contacts[kept++] = contact;
    }
    dormant->count = kept;
}

void dormant_restore(const DormantContact *contact, BatchList *list, Pair pair, double per_substep)
{
    const Slot slot = batch_list_find(list, contact->kind, pair.a, pair.b);
    if (slot == NO_INDEX)
        return;
    const size_t batch = slot / LANES;
    for (unsigned lane = 0; lane < LANES; lane++) {
        if (list->batches[batch].a[lane] != pair.a)
            continue;
        list->batches[batch].normal_impulse[lane] = contact->normal / per_substep;
        if (list->frictions) {
            list->frictions[batch].tangent_impulse[lane] = contact->tangent / per_substep;
            list->frictions[batch].rolling_impulse[lane] = contact->rolling / per_substep;
        }
        if (contact->kind == CONSTRAINT_FIXTURE)
            list->drag_impulses[batch][lane] = contact->drag / per_substep;
    }
}
