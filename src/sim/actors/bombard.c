// A zone that is shelled from afar.
#include "../shelling.h"
#include "../switches.h"
#include "squall/base/language.h"

enum {
    IDLE,
    FIRING,
};

enum {
    PERIOD = POWERED_PROPERTY_COUNT,
    WARNING,
    SALVO,
    SPOTS,
    REPEATS,
};

enum {
    HAS_SET_OFF, // a hero has moved since the respawn
    ROUNDS,      // fired so far
};

enum {
    MERCY_TICKS = 3 * TICKS_PER_SECOND, // for which a hero who respawns may stand still
    SALVO_SPACING = BLAST_WIDTH + PIXELS(32),
    PHASE_TICKS = 24,
};

static const Property properties[] = {
    POWERED_PROPERTIES("It fires while this many are on."),
    [PERIOD] = INT_PROPERTY("period", 80, 6, 3600, "ticks", "From each round to the next."),
    [WARNING] = INT_PROPERTY("warning", 54, 30, 240, "ticks",
                             "From a shell's mark and whistle to its burst."),
    [SALVO] = INT_PROPERTY("salvo", 1, 1, 5, "shells",
                           "Aimed at each hero in a round. The extra ones fall behind him."),
    [SPOTS] =
        PATH_PROPERTY("spots", "A line on whose corners it fires in turn, and not at heroes."),
    [REPEATS] = BOOL_PROPERTY("repeats", false, "It begins its spots again after the last."),
};

static bool is_target(const Actor *bombard, const Hero *hero)
{
    return hero_is_in_play(hero) && hero->mode != HERO_WON &&
           box_overlaps(bombard->body.box, hero->body.box);
}

// A set piece that a switch begins goes on wherever the heroes are.
static bool has_work(const World *world, const Actor *bombard, const Placement *placement)
{
    const Value *values = placement->values;
    int spots = values[SPOTS].point_count;
    bool has_target = false;
    for (int i = 0; i < world->hero_count; i++) {
        has_target |= is_target(bombard, &world->heroes[i]);
    }
    if (spots == 0) {
        return has_target && bombard->memory[HAS_SET_OFF];
    }
    return (has_target || placement->is_linked) &&
           (values[REPEATS].number || bombard->memory[ROUNDS] < spots);
}

static void fire_at(Tick *tick, int index, const Hero *hero)
{
    const Value *values = tick_values(tick, index);
    Box zone = tick_actor(tick, index)->body.box;
    int warning = values[WARNING].number;
    Fixed aim = int_clamp(shell_lead(tick->world, hero, warning), zone.x, box_right(zone) - 1);
    for (int i = 0; i < values[SALVO].number; i++) {
        Vec from = {aim - hero->facing * i * SALVO_SPACING, zone.y};
        if (box_contains(zone, from)) {
            shell_drop(tick, from, warning);
        }
    }
}

static void fire(Tick *tick, int index)
{
    Actor *bombard = tick_actor(tick, index);
    const Value *values = tick_values(tick, index);
    int round = bombard->memory[ROUNDS]++;
    if (values[SPOTS].point_count > 0) {
        Fixed x = values[SPOTS].points[round % values[SPOTS].point_count].x;
        shell_drop(tick, (Vec){x, bombard->body.box.y}, values[WARNING].number);
        return;
    }
    for (int i = 0; i < tick->world->hero_count; i++) {
        if (is_target(bombard, &tick->world->heroes[i])) {
            fire_at(tick, index, &tick->world->heroes[i]);
        }
    }
}

static void step(Tick *tick, int index)
{
    World *world = tick->world;
    Actor *bombard = tick_actor(tick, index);
    const Placement *placement = &tick->level->placements[index];
    const Value *values = placement->values;
    for (int i = 0; i < world->hero_count; i++) {
        bombard->memory[HAS_SET_OFF] |= world->buttons[i] != 0 && world->clock > 1;
    }
    bombard->memory[HAS_SET_OFF] |= world->clock >= MERCY_TICKS;

    // It keeps its beat, so that crossing its edge to and fro draws no extra fire.
    if (bombard->state == FIRING && world_state_age(world, bombard) % values[PERIOD].number != 0) {
        return;
    }
    bool has_power = !placement->is_linked || switch_is_triggered(bombard, values);
    actor_enter(world, bombard, has_power && has_work(world, bombard, placement) ? FIRING : IDLE);
    if (bombard->state == FIRING) {
        fire(tick, index);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Actor *bombard = &world->actors[index];
    if (bombard->state == FIRING) {
        int period = level->placements[index].values[PERIOD].number;
        report->is_urgent = true;
        report->phase = (uint32_t)(world_state_age(world, bombard) % period / PHASE_TICKS);
    }
}

const ActorKind bombard_kind = {
    .name = "bombard",
    .help = TR_NOOP(
        "Drops shells from its top edge on where each hero inside it is running to. With no "
        "switch linked to it, it always has power."),
    .width = 160,
    .height = 128,
    .traits = TRAIT_SIZED | TRAIT_FIXTURE | TRAIT_UNSEEN | TRAIT_POWERED | TRAIT_PLACED,
    .hints = HINT_AIRBORNE,
    .properties = PROPERTIES(properties),
    .states = STATES("idle", "firing"),
    .look = {.style = STYLE_ICON},
    .step = step,
    .describe = describe,
};
