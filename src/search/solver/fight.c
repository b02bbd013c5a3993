#include "fight.h"

#include "squall/sim/bottle.h"
#include "water.h"

enum {
    MOST_STEPS = 3, // to one wound
    ARENA_REACH = PIXELS(480),
    PACE = PIXELS_PER_SECOND(150),
    WAITING_DISTANCE = PIXELS(72),
    ABOVE = PIXELS(20), // where his middle should be, to come down on a weak spot

    // What each is thought to cost, until it is done.
    RIPENING_TICKS = 40,
    UNCORKING_TICKS = 30,
    SLIDING_TICKS = 12,
    HOOKING_TICKS = 40,
    HELPER_TICKS = 100, // for each watcher who is on his feet near the boss
};

static bool wants_water(const ActorReport *report)
{
    return report->opening == OPENING_RAIN || report->opening == OPENING_SLIDE;
}

Fight fight_find(const Roster *roster, const World *world)
{
    const Level *level = roster->level;
    for (int i = 0; i < roster->bosses.count; i++) {
        int boss = roster->bosses.items[i];
        ActorReport report = actor_describe(world, level, boss);
        if (report.stage == 0 || report.opening == OPENING_NONE) {
            continue;
        }
        // He fetches it before the first step to a wound, since the later ones will not wait.
        bool is_full = bottle_is_full(played_hero(world));
        bool is_raining = wants_water(&report) && report.is_ripe && water_is_carried(world, level);
        return (Fight){
            .boss = boss,
            .steps_left = MOST_STEPS * report.health + report.steps_left,
            .needs_water = report.opening != OPENING_CUT && !is_full && !is_raining,
            .wants_cork_out = wants_water(&report) && report.is_ripe,
        };
    }
    return (Fight){.boss = NO_ACTOR};
}

static int estimate_opening(const World *world, const Level *level, int boss)
{
    ActorReport report = actor_describe(world, level, boss);
    const Hero *hero = played_hero(world);
    Vec away = vec_subtract(box_feet(report.weak_spot), played_feet(world));
    if (report.opening == OPENING_SWING) {
        away.y -= ABOVE;
    } else if (!hero->body.grounded && away.y < 4 * CELL_SIZE) {
        away.y = 0; // a jump is no detour
    }
    if (report.opening == OPENING_CUT) {
        return (int_abs(away.x) + int_abs(away.y)) / PACE;
    }

    int ticks = report.is_ripe ? 0 : RIPENING_TICKS;
    ticks +=
        (int_abs(int_abs(away.x) - (report.is_ripe ? 0 : WAITING_DISTANCE)) + int_abs(away.y)) /
        PACE;
    if (report.opening == OPENING_SWING) {
        return ticks + (hero_comes_from_rope(hero) ? 0 : HOOKING_TICKS);
    }
    return ticks + (bottle_is_full(hero) ? UNCORKING_TICKS : 0) +
           (report.opening == OPENING_SLIDE && !hero_throws_spray(hero) ? SLIDING_TICKS : 0);
}

int fight_estimate(const World *world, const Level *level, int boss)
{
    Box arena = box_grown(world->actors[boss].body.box, ARENA_REACH, ARENA_REACH / 4);
    int ticks = estimate_opening(world, level, boss);
    for (int i = 0; i < level->movers.count; i++) {
        const Actor *actor = &world->actors[level->movers.items[i]];
        if (actor_kind(actor->kind)->watcher && !actor->gone && !actor_is_down(actor) &&
            box_overlaps(arena, actor->body.box)) {
            ticks += HELPER_TICKS;
        }
    }
    return ticks;
}
