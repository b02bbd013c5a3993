#include "squall/sim/stakes.h"

#include "squall/sim/crew.h"

bool stakes_are_lost(const World *world, const Level *level)
{
    bool are_lost = level_has_stakes(level);
    for (int i = 0; i < world->hero_count; i++) {
        are_lost &= !hero_is_aboard(&world->heroes[i]) || world->heroes[i].hearts == 0;
    }
    return are_lost;
}

bool stakes_find_heart(World *world, const Level *level, Hero *hero)
{
    if (!level_has_stakes(level) || hero->hearts > 0) {
        return true;
    }
    Hero *richest = hero;
    for (Hero *mate = world->heroes; mate < world->heroes + world->hero_count; mate++) {
        richest = hero_is_aboard(mate) && mate->hearts > richest->hearts ? mate : richest;
    }
    if (richest->hearts < 2) {
        return false;
    }
    richest->hearts--;
    hero->hearts++;
    return true;
}

void stakes_charge_for_going_back(World *world, const Level *level)
{
    for (Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        if (level_has_stakes(level) && hero->mode == HERO_FREE && !hero->body.grounded &&
            hero->hearts > 1) {
            hero->hearts--;
            world->progress.wounds++;
        }
    }
}

void stakes_hand_over(World *world, const Level *level, Hero *leaver)
{
    if (stakes_are_lost(world, level)) {
        world->heroes[crew_first(world)->number].hearts = leaver->hearts;
        leaver->hearts = 0;
    }
}
