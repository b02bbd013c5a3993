// Things that the hero takes by touching them.
#include "../tick.h"
#include "squall/base/language.h"
#include "squall/sim/stakes.h"

enum {
    SHOTS_IN_POWDER = 3
};

static void take(Tick *tick, int index, EventType event, int32_t total)
{
    Actor *pickup = tick_actor(tick, index);
    pickup->gone = true;
    tick_emit(tick, event, index, box_centre(pickup->body.box), total);
}

static void touch_coin(Tick *tick, int index, Hero *hero)
{
    (void)hero;
    take(tick, index, EVENT_COIN, ++tick->world->progress.coins);
}

static void touch_gem(Tick *tick, int index, Hero *hero)
{
    (void)hero;
    take(tick, index, EVENT_GEM, ++tick->world->progress.gems);
}

static void touch_heart(Tick *tick, int index, Hero *hero)
{
    if (hero->hearts < level_hearts(tick->level)) {
        take(tick, index, EVENT_HEART, ++hero->hearts);
    }
}

static void touch_powder(Tick *tick, int index, Hero *hero)
{
    if (hero->shots < HERO_MAX_SHOTS) {
        hero->shots = int_min(hero->shots + SHOTS_IN_POWDER, HERO_MAX_SHOTS);
        take(tick, index, EVENT_POWDER, hero->shots);
    }
}

const ActorKind coin_kind = {
    .name = "coin",
    .help = TR_NOOP("A doubloon. It stays collected after a death."),
    .width = 12,
    .height = 12,
    .traits = TRAIT_FIXTURE | TRAIT_PICKUP | TRAIT_TREASURE | TRAIT_COIN,
    .hints = HINT_AIRBORNE | HINT_PLENTIFUL,
    .symbol = '$',
    .look = {.depth = DEPTH_THINGS, .style = STYLE_PICKUP},
    .touch = touch_coin,
};

const ActorKind gem_kind = {
    .name = "gem",
    .help = TR_NOOP("Hidden treasure: finding all of a level's gems earns a medal."),
    .width = 14,
    .height = 14,
    .traits = TRAIT_FIXTURE | TRAIT_PICKUP | TRAIT_TREASURE | TRAIT_GEM,
    .hints = HINT_AIRBORNE,
    .symbol = 'G',
    .look = {.depth = DEPTH_THINGS, .style = STYLE_PICKUP},
    .touch = touch_gem,
};

const ActorKind heart_kind = {
    .name = "heart",
    .help = TR_NOOP("Gives back a heart. It waits until one is missing."),
    .width = 12,
    .height = 12,
    .traits = TRAIT_FIXTURE | TRAIT_PICKUP,
    .hints = HINT_AIRBORNE,
    .look = {.depth = DEPTH_THINGS, .style = STYLE_PICKUP},
    .touch = touch_heart,
};

const ActorKind powder_kind = {
    .name = "powder",
    .help = TR_NOOP("Three more pistol shots."),
    .width = 12,
    .height = 12,
    .traits = TRAIT_FIXTURE | TRAIT_PICKUP,
    .hints = HINT_AIRBORNE,
    .look = {.depth = DEPTH_THINGS, .style = STYLE_PICKUP},
    .touch = touch_powder,
};
