#include "physics/model/preview.h"

#include "physics/model/free_side.h"

static Accounts accounts_of(const World *world)
{
    Accounts accounts = {.ledger = world->ledger};
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        accounts.work[side] = world->apparatus.accounts[side].work;
    return accounts;
}

void preview_begin(LedgerPreview *preview, World *world)
{
    preview->before = accounts_of(world);
    for (Side side = SIDE_LEFT; world->apparatus.free_sides >> side; side++) {
        const double work = free_side_pending_work(world, side, world->time);
        world->apparatus.accounts[side].work += work;
        ledger_add(&world->ledger, work, world->time);
    }
}

void preview_end(LedgerPreview *preview, const World *world)
{
    preview->as_shown = accounts_of(world);
    preview->shown = true;
}

void preview_withdraw(LedgerPreview *preview, World *world)
{
    if (!preview->shown)
        return;
    Ledger *ledger = &world->ledger;
    const Ledger *before = &preview->before.ledger;
    const Ledger *shown = &preview->as_shown.ledger;
    ledger->lost = before->lost + (ledger->lost - shown->lost);
    ledger->added = before->added + (ledger->added - shown->added);
    ledger->lost_moment = before->lost_moment + (ledger->lost_moment - shown->lost_moment);
    ledger->wall_impulse = before->wall_impulse;
    ledger->virial = before->virial;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        world->apparatus.accounts[side].work = preview->before.work[side];
    preview->shown = false;
}
