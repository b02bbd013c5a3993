// Who is aboard, and who is in play.
#include "squall/sim/crew.h"

unsigned crew_aboard(const World *world)
{
    unsigned aboard = 0;
    for (int i = 0; i < world->hero_count; i++) {
        aboard |= hero_is_aboard(&world->heroes[i]) ? 1U << i : 0;
    }
    return aboard;
}

int crew_size(const World *world)
{
    int size = 0;
    for (int i = 0; i < world->hero_count; i++) {
        size += hero_is_aboard(&world->heroes[i]);
    }
    return size;
}

const Hero *crew_first(const World *world)
{
    const Hero *hero = world->heroes;
    while (!hero_is_aboard(hero)) {
        hero++;
    }
    return hero;
}

static const Hero *first_in_play(const World *world)
{
    for (int i = 0; i < world->hero_count; i++) {
        if (hero_is_in_play(&world->heroes[i])) {
            return &world->heroes[i];
        }
    }
    return NULL;
}

static const Hero *first_left_behind(const World *world)
{
    for (int i = 0; i < world->hero_count; i++) {
        if (world->heroes[i].mode == HERO_CARRIED && world->heroes[i].was_left_behind) {
            return &world->heroes[i];
        }
    }
    return NULL;
}

bool crew_is_down(const World *world)
{
    return !first_in_play(world) && !first_left_behind(world);
}

bool crew_follows(const World *world, const Hero *hero)
{
    return hero_is_in_play(hero) || (hero == first_left_behind(world) && !first_in_play(world));
}
