// Hashes of what a level says and of what can be seen of a run, with names in place of the
// program's own numbers. Stored replays and records hold these hashes, so the lists are fixed:
// rules that must hash more need an Identity of their own. docs/formats.md gives both lists.
#include "identity.h"

#include <string.h>

#include "squall/base/hash.h"
#include "squall/sim/bottle.h"
#include "squall/sim/crew.h"

// One may be added here, so long as its default is the game without it.
static const LevelProperty settings_in_play[] = {
    LEVEL_FOG,    LEVEL_AIRJUMP, LEVEL_CUTLASS, LEVEL_SHOTS,        LEVEL_GRAPNEL,
    LEVEL_BOTTLE, LEVEL_FACING,  LEVEL_HEARTS,  LEVEL_EMPTY_HEARTS, LEVEL_STAKES,
};

static int64_t name_code(const char *name)
{
    return (int64_t)(hash_bytes(HASH_START, name, strlen(name)) >> 1);
}

// 0 for a property at its default, so that one which a level leaves out is no part of it, and for
// text and the like, so that a sign can be reworded without spoiling the level's replays.
static uint64_t hash_property(const Property *property, Value value)
{
    if (property->type == PROPERTY_TEXT || property->only_looks ||
        value.number == property_default(property).number) {
        return 0;
    }

    char choice[CHOICE_NAME_SIZE];
    bool is_choice =
        property->type == PROPERTY_CHOICE && property_choice(property, value.number, choice);
    uint64_t hash = HASH_NUMBERS(HASH_START, name_code(property->name),
                                 is_choice ? name_code(choice) : value.number);
    for (int i = 0; i < value.point_count; i++) {
        hash = HASH_NUMBERS(hash, value.points[i].x, value.points[i].y);
    }
    return hash;
}

// Properties are summed, so that their order in a table is no part of the hash either.
static uint64_t hash_placement(uint64_t hash, const Placement *placement, const Level *level)
{
    const ActorKind *kind = actor_kind(placement->kind);
    Vec feet = box_feet(placement->box);
    hash = HASH_NUMBERS(hash, placement->id, level->kind_codes[placement->kind], feet.x, feet.y);
    if (kind->traits & TRAIT_SIZED) {
        hash = HASH_NUMBERS(hash, placement->box.w, placement->box.h);
    }
    for (int row = 0; row < kind->properties.count; row++) {
        const Property *property = &kind->properties.rows[row];
        Value value = placement->values[row];
        bool is_staged = property->type == PROPERTY_LINK && level_is_staging(level, value.link);
        hash += property->role == ROLE_POWER || is_staged ? 0 : hash_property(property, value);
    }
    for (int i = 0; i < placement->targets.count; i++) {
        int target = placement->targets.items[i];
        if (!level_is_staging(level, target)) {
            hash += HASH_NUMBERS(HASH_START, name_code("target"), level->placements[target].id);
        }
    }
    return hash;
}

static uint64_t hash_level(const Level *level)
{
    uint64_t hash =
        HASH_NUMBERS(level->grid.hash, level->rules->number, level->start.x, level->start.y);
    for (int i = 0; i < COUNT_OF(settings_in_play); i++) {
        LevelProperty row = settings_in_play[i];
        hash += hash_property(&level_properties().rows[row], level->settings[row]);
    }
    for (int index = 0; index < level->played_count; index++) {
        hash = hash_placement(hash, &level->placements[index], level);
    }
    return hash_add(hash, level->played_count);
}

static uint64_t hash_body(uint64_t hash, const Body *body)
{
    return HASH_NUMBERS(hash, body->box.x, body->box.y, body->box.w, body->box.h, body->velocity.x,
                        body->velocity.y);
}

static uint64_t hash_actor(uint64_t hash, const World *world, const Level *level, int index)
{
    const Actor *actor = &world->actors[index];
    ActorReport report = actor_describe(world, level, index);
    return HASH_NUMBERS(hash_body(hash, &actor->body), world_placement(world, level, index)->id,
                        level->kind_codes[actor->kind], name_code(actor_state_name(actor)),
                        actor->facing, report.fill, report.health);
}

static uint64_t hash_world(const World *world, const Level *level)
{
    const Progress *progress = &world->progress;
    int checkpoint_id = progress->checkpoint == FROM_START
                            ? FROM_START
                            : level->placements[progress->checkpoint].id;
    uint64_t hash = HASH_NUMBERS(HASH_START, world->tick, world->won, progress->deaths,
                                 progress->coins, progress->gems, progress->seen, checkpoint_id);

    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        hash = HASH_NUMBERS(hash_body(hash, &hero->body), hero->facing, hero->hearts, hero->shots,
                            hero->wet > 0, bottle_is_full(hero), hero_is_roped(hero));
        if (world_has_crew(world)) {
            hash = HASH_NUMBERS(hash, hero_is_aboard(hero), hero_is_in_play(hero));
        }
    }
    for (int index = 0; index < world->actor_count; index++) {
        if (!world->actors[index].gone && !level_is_staging(level, index)) {
            hash = hash_actor(hash, world, level, index);
        }
    }
    return hash;
}

const Identity observed_identity = {name_code, hash_level, hash_world};
