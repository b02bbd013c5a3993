#include "squall/sim/focus.h"

enum {
    RIM = PIXELS(64), // in which things stand still, but can be stood on or run into
};

static IndexList list_within(const World *world, IndexList all, Box area, int *room)
{
    IndexList list = {.items = room};
    for (int i = 0; i < all.count; i++) {
        const Actor *actor = &world->actors[all.items[i]];
        if (box_overlaps(actor->body.box, area) || kind_has(actor->kind, TRAIT_BOSS)) {
            room[list.count++] = all.items[i];
        }
    }
    return list;
}

void focus_set(Focus *focus, World *world, const Level *level, Box area)
{
    focus->solids = list_within(world, level->solids, area, focus->room[0]);
    focus->others = list_within(world, level->others, area, focus->room[1]);
    focus->movers = list_within(world, level->movers, box_grown(area, RIM, RIM), focus->room[2]);
    for (int index = 0; index < level->placement_count; index++) {
        focus->is_filed[index] = false;
    }
    for (int i = 0; i < focus->movers.count; i++) {
        focus->is_filed[focus->movers.items[i]] = true;
    }

    int kept = 0;
    for (int i = 0; i < world->drop_count; i++) {
        Vec place = world->drops[i].position;
        world->drops[kept] = world->drops[i];
        kept += box_overlaps(area, (Box){place.x, place.y, 1, 1});
    }
    world->drop_count = kept;
}
