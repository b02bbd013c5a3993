#include "key.h"

#include "squall/base/hash.h"
#include "squall/sim/bottle.h"
#include "squall/sim/grapnel.h"
#include "squall/sim/wiring.h"

// What is closer than these counts as the same.
enum {
    PLACE_STEP = PIXELS(8),
    RUN_STEP = PIXELS_PER_SECOND(100),
    SWING_STEP = PIXELS_PER_SECOND(40), // finer, since pumping adds only a little in each swing
    FALL_STEP = PIXELS_PER_SECOND(70),
    ROPE_STEP = PIXELS(16),
    BOTTLE_STEP = BOTTLE_FULL / 4,
    CUTLASS_STEP_TICKS = 8,
};

// Beyond this, not even a platform whose track comes near him counts.
static Box region_around(Box hero)
{
    return box_grown(hero, 4 * WATCHER_NEAR, 4 * WATCHER_NEAR);
}

bool key_includes(const SearchSetup *setup, const World *world, int index)
{
    const Actor *actor = &world->actors[index];
    const Body *hero = &played_hero(world)->body;
    Box box = actor->body.box;
    if (actor->gone || level_is_staging(setup->level, index) ||
        !box_overlaps(region_around(hero->box), box)) {
        return false;
    }

    const ActorKind *kind = actor_kind(actor->kind);
    if ((kind->traits & TRAIT_BOSS) &&
        actor_describe(world, setup->level, index).opening != OPENING_NONE) {
        return true;
    }
    if (roster_travels(setup->roster, index)) {
        // Whoever is waiting may be waiting for two of them to come into step.
        bool is_waiting = played_buttons(world) == 0 && hero->grounded && hero->velocity.x == 0;
        Fixed rope = kind->traits & TRAIT_RING ? ROPE_LONGEST / 2 : 0;
        box = box_grown(setup->roster->entries[index].territory, is_waiting ? WATCHER_NEAR : rope,
                        rope);
    }
    bool rain_matters = setup->unseen || (setup->map->moves & (MOVE_SLIDE | MOVE_THROW));
    unsigned far_reaching = TRAIT_BOSS | (setup->unseen ? TRAIT_WATCHER | TRAIT_SHOWER : 0);
    Fixed reach = kind->traits & far_reaching ? WATCHER_NEAR : NEAR;
    return kind_has_phase(kind) && (!(kind->traits & TRAIT_SHOWER) || rain_matters) &&
           box_overlaps(box_grown(hero->box, reach, NEAR), box);
}

static uint64_t hero_key(const SearchSetup *setup, const Hero *hero)
{
    int fineness = setup->is_fine ? 2 : 1;
    const Body *body = &hero->body;
    bool is_roped = hero_is_roped(hero);
    const int32_t features[] = {
        (int32_t)divide_down(body->box.x, PLACE_STEP / fineness),
        (int32_t)divide_down(body->box.y, PLACE_STEP / fineness),
        (int32_t)divide_nearest(body->velocity.x, (is_roped ? SWING_STEP : RUN_STEP) / fineness),
        (int32_t)divide_nearest(body->velocity.y, FALL_STEP),
        body->grounded | (hero->jump == JUMP_HELD) << 1 | (hero->coyote > 0) << 2 |
            (hero->steering_lock > 0) << 3 | hero->air_jump_spent << 4 | (hero->pushing != 0) << 5 |
            hero->sliding << 6 | hero->flung << 7,
        hero->mode + 8 * hero->hearts + 64 * hero->shots +
            1024 * (setup->map->moves & MOVE_THROW ? hero->bottle / BOTTLE_STEP : 0),
        (hero->swinging + CUTLASS_STEP_TICKS / 2 - 1) / CUTLASS_STEP_TICKS,
        is_roped ? hero->ring + MAX_ACTORS * (hero->rope / ROPE_STEP) : 0,
    };
    return hash_words(HASH_START, features, sizeof features);
}

static uint64_t add_actor(uint64_t key, const SearchSetup *setup, const World *world, int index,
                          bool is_watched)
{
    const Actor *actor = &world->actors[index];
    if (actor->power != 0) {
        key = hash_add(key, index + (int64_t)actor->power * MAX_ACTORS);
    }
    const RosterEntry *entry =
        index < setup->level->placement_count ? &setup->roster->entries[index] : NULL;
    bool may_be_timed =
        entry && entry->has_targets && (wiring_is_on(world, index) || actor->power != 0);
    if (is_watched || may_be_timed ||
        ((!entry || entry->has_phase) && key_includes(setup, world, index))) {
        uint32_t phase =
            actor_describe(world, setup->level, roster_mover(setup->roster, index)).phase;
        key = hash_add(key, (int64_t)phase * 64 + actor->state);
    }
    return key;
}

uint64_t position_key(const SearchSetup *setup, const Position *position)
{
    const World *world = position->world;
    const Task *task = &setup->plan.tasks[position->task];
    int watched = task->type == TASK_WAIT ? task->waypoint->watched : NO_ACTOR;
    uint64_t key = hash_add(hero_key(setup, played_hero(world)), position->task);

    // Most actors are far off and unwired, and this loop is hot.
    Box region = region_around(played_hero(world)->body.box);
    for (int index = 0; index < world->actor_count; index++) {
        const Actor *actor = &world->actors[index];
        bool may_count =
            box_overlaps(region, actor->body.box) || (actor->power | actor->signal) != 0;
        if ((may_count && !level_is_staging(setup->level, index)) || index == watched) {
            key = add_actor(key, setup, world, index, index == watched);
        }
    }
    return key;
}
