#include "support/duellist.h"

#include <stdlib.h>
#include <string.h>

#include "squall/sim/bottle.h"

enum {
    GLANCE_TICKS = 5,   // between looks at whether his plan is still safe
    RETHINK_TICKS = 20, // between looks for a better one
    IDEAS = 14,
    DESPERATE_IDEAS = 150,
    SLACK_TICKS = 3,
    TAP_TICKS = 4,
    STEP_WORTH = 2000,
    WATER_WORTH = 400,
    HURT = -1000000,
};

Duellist duellist_create(const World *world, const Level *level, int boss, Vec well, uint64_t seed)
{
    Duellist duellist = {
        level, boss, well, {seed}, world_create(), world_create(), .trial = world_create()};
    world_copy(duellist.seen, world);
    return duellist;
}

void duellist_destroy(Duellist *duellist)
{
    free(duellist->seen);
    free(duellist->now);
    free(duellist->trial);
}

static bool is_attacking(const ActorReport *report)
{
    return report->threat.w > 0 || report->is_aiming;
}

// A tick in his mind's eye, in which no attack begins that he has not seen announced.
static ActorReport imagine(const Duellist *duellist, World *world, int32_t buttons)
{
    Actor before = world->actors[duellist->boss];
    ActorReport was = actor_describe(world, duellist->level, duellist->boss);
    int spawned = world->spawn_count;
    world_step(world, duellist->level, (Input){.buttons = buttons}, NULL);
    for (int i = duellist->level->placement_count; i < world->actor_count; i++) {
        world->actors[i].gone |=
            world->actors[i].serial > spawned && kind_has(world->actors[i].kind, TRAIT_HAZARD);
    }
    ActorReport is = actor_describe(world, duellist->level, duellist->boss);
    if (is_attacking(&is) && !is_attacking(&was)) {
        world->actors[duellist->boss] = before;
        world->actors[duellist->boss].state_since++;
        return was;
    }
    return is;
}

static int worth_of(const Duellist *duellist, const World *world, const ActorReport *boss)
{
    const Hero *hero = &world->heroes[0];
    bool has_water = bottle_is_full(hero) || boss->opening == OPENING_CUT ||
                     (hero->wet > 0 && hero->bottle == 0 && boss->is_ripe);
    Vec goal = has_water ? box_feet(boss->weak_spot) : duellist->well;
    Vec away = vec_subtract(goal, box_feet(hero->body.box));
    bool waits = has_water && !boss->is_ripe && boss->opening != OPENING_CUT;
    int distance = int_abs(fixed_floor(int_abs(away.x)) - (waits ? 110 : 0));
    bool swings = has_water && boss->opening == OPENING_SWING && hero_comes_from_rope(hero);
    return -STEP_WORTH * (3 * boss->health + boss->steps_left) - distance / 2 +
           (has_water ? WATER_WORTH : 2 * hero->bottle) + (bottle_is_full(hero) ? 60 : 0) +
           (swings ? 40 - fixed_floor(away.y > 0 ? 0 : -away.y) / 2 : 0);
}

// Its worth if he is `late` ticks late in beginning it, and goes on with his old plan until then.
static int judge(Duellist *duellist, const int32_t *plan, int late)
{
    World *world = duellist->trial;
    world_copy(world, duellist->now);
    int hearts = world->heroes[0].hearts;
    int total = 0;
    for (int tick = 0; tick < DUELLIST_HORIZON; tick++) {
        ActorReport boss =
            imagine(duellist, world, tick < late ? duellist->plan[tick] : plan[tick - late]);
        if (world->heroes[0].hearts < hearts) {
            return HURT + tick;
        }
        total += worth_of(duellist, world, &boss);
    }
    return total / DUELLIST_HORIZON;
}

static void dream_up(Duellist *duellist, int32_t *plan)
{
    static const int32_t ways[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_LEFT, BUTTON_RIGHT, 0};
    static const int32_t deeds[] = {0,
                                    0,
                                    BUTTON_JUMP,
                                    BUTTON_JUMP,
                                    BUTTON_DOWN,
                                    BUTTON_DOWN,
                                    BUTTON_HOOK,
                                    BUTTON_ATTACK,
                                    BUTTON_THROW,
                                    BUTTON_HOOK | BUTTON_JUMP,
                                    BUTTON_HOOK | BUTTON_UP,
                                    BUTTON_THROW | BUTTON_DOWN};
    Rng *rng = &duellist->rng;
    int32_t way = ways[rng_range(rng, 0, COUNT_OF(ways) - 1)];
    int tick = rng_chance(rng, 30) ? rng_range(rng, 8, 40) : 0;
    memcpy(plan, duellist->plan, (size_t)tick * sizeof *plan);
    while (tick < DUELLIST_HORIZON) {
        way = rng_chance(rng, 30) ? ways[rng_range(rng, 0, COUNT_OF(ways) - 1)] : way;
        int32_t deed = deeds[rng_range(rng, 0, COUNT_OF(deeds) - 1)];
        int length = rng_range(rng, 8, 30);
        for (int held = 0; held < length && tick < DUELLIST_HORIZON; held++) {
            plan[tick++] = way | (held < TAP_TICKS ? deed : deed & ~(BUTTON_THROW | BUTTON_ATTACK));
        }
    }
}

static void think(Duellist *duellist, bool seeks_better)
{
    world_copy(duellist->now, duellist->seen);
    for (int i = 0; i < duellist->pressed_count; i++) {
        imagine(duellist, duellist->now, duellist->pressed[i]);
    }
    int best = judge(duellist, duellist->plan, 0);
    int32_t chosen[DUELLIST_HORIZON];
    bool has_chosen = false;
    for (int i = 0; i < (best < HURT / 2 ? DESPERATE_IDEAS : seeks_better ? IDEAS : 0); i++) {
        int32_t idea[DUELLIST_HORIZON];
        dream_up(duellist, idea);
        int worth = judge(duellist, idea, 0);
        for (int late = SLACK_TICKS; late > 0 && worth > best; late--) {
            worth = int_min(worth, judge(duellist, idea, late));
        }
        if (worth > best) {
            best = worth;
            memcpy(chosen, idea, sizeof idea);
            has_chosen = true;
        }
    }
    if (has_chosen) {
        int late = rng_range(&duellist->rng, 0, SLACK_TICKS);
        memcpy(duellist->plan + late, chosen, (size_t)(DUELLIST_HORIZON - late) * sizeof *chosen);
    }
}

int32_t duellist_choose(Duellist *duellist)
{
    int tick = duellist->seen->tick + duellist->pressed_count;
    if (tick % GLANCE_TICKS == 0) {
        think(duellist, tick % RETHINK_TICKS == 0);
    }

    int32_t buttons = duellist->plan[0];
    memmove(duellist->plan, duellist->plan + 1, (DUELLIST_HORIZON - 1) * sizeof buttons);
    duellist->plan[DUELLIST_HORIZON - 1] &= BUTTON_LEFT | BUTTON_RIGHT | BUTTON_HOOK;
    if (duellist->pressed_count == DUELLIST_LAG) {
        world_step(duellist->seen, duellist->level, (Input){.buttons = duellist->pressed[0]}, NULL);
        memmove(duellist->pressed, duellist->pressed + 1, (DUELLIST_LAG - 1) * sizeof buttons);
        duellist->pressed_count--;
    }
    duellist->pressed[duellist->pressed_count++] = buttons;
    return buttons;
}
