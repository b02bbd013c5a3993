#include "squall/sim/dance.h"

#include "squall/sim/world.h"

enum {
    WET_TICKS = 36,
    POUR_TICKS = 36,
    POUR_REACH = PIXELS(4),
};

bool level_is_dance(const Level *level)
{
    return level->settings[LEVEL_RAIN_DANCE].number != 0;
}

int dance_score(const World *world)
{
    int score = world->progress.coins * DANCE_COIN_POINTS;
    for (int i = 0; i < DANCE_BARRELS; i++) {
        score += world->dance.barrels[i].points;
    }
    return score;
}

int dance_multiplier(const World *world)
{
    int count = 0;
    for (int i = 0; i < DANCE_BARRELS; i++) {
        count += world->tick < world->dance.barrels[i].wet_until;
    }
    return count;
}

bool dance_is_over(const World *world)
{
    return world->tick >= DANCE_TICKS || world->progress.defeats > 0;
}

// NULL if this barrel does not score. The last tick of a round still counts.
static DanceBarrel *scoring_barrel(World *world, const Level *level, int index)
{
    if (!level_is_dance(level) || world->tick > DANCE_TICKS || world->progress.defeats > 0) {
        return NULL;
    }
    IndexList barrels = level->vessels;
    for (int i = 0; i < int_min(barrels.count, DANCE_BARRELS); i++) {
        if (barrels.items[i] == index) {
            return &world->dance.barrels[i];
        }
    }
    return NULL;
}

void dance_note_catch(World *world, const Level *level, int index, Vec place)
{
    DanceBarrel *barrel = scoring_barrel(world, level, index);
    const Dance *dance = &world->dance;
    if (!barrel ||
        (world->tick < dance->pour_until && int_abs(place.x - dance->spout_x) <= POUR_REACH)) {
        return;
    }
    barrel->drops++;
    barrel->wet_until = world->tick + WET_TICKS;
    barrel->points += dance_multiplier(world);
}

void dance_note_tip(World *world, const Level *level, int index, Vec spout, bool is_full)
{
    DanceBarrel *barrel = scoring_barrel(world, level, index);
    if (barrel) {
        barrel->points += is_full ? barrel->drops * DANCE_TIP_POINTS : 0;
        barrel->drops = 0;
        world->dance.spout_x = spout.x;
        world->dance.pour_until = world->tick + POUR_TICKS;
    }
}

void dance_note_smash(World *world, const Level *level, int index)
{
    DanceBarrel *barrel = scoring_barrel(world, level, index);
    if (barrel) {
        barrel->drops = 0;
    }
}
