// The course of a duel, from the boss's entrance to his defeat.
#include "duel.h"

#include "../switches.h"
#include "squall/base/hash.h"
#include "squall/sim/stakes.h"

enum {
    SURVEY_STEP = PIXELS(4),
    THRESHOLD = PIXELS(24),       // a hero this far into the arena is clear of its gate
    GREETING_HEIGHT = PIXELS(48), // and must be this near its floor
    ARENA_HEIGHT = PIXELS(320),
    ARENA_FRINGE = PIXELS(96), // from which he is still attacked
    FIXED_AIM_TICKS = 26,
    PHASE_TICKS = 8,
};

static const Value *values_of(const Duel *duel, const World *world, const Level *level, int index)
{
    return world_placement(world, level, index)->values + duel->first_row;
}

bool duel_check(const Duel *duel, const Level *level, int index, Error *error)
{
    const Placement *placement = &level->placements[index];
    for (int phase = 0; phase <= DUEL_PHASES; phase++) {
        int row = duel->first_row + DUEL_FIGHT_LINK + phase;
        int link = placement->values[row].link;
        if (link >= 0 && !kind_has(level->placements[link].kind, TRAIT_POWERED)) {
            return error_set(error, "\"%s\" links to %s, which no switch can work",
                             actor_kind(placement->kind)->properties.rows[row].name,
                             level_name_of(level, link).text);
        }
    }
    return true;
}

// A gate is a wall even while it is open, since it may shut.
static bool can_stand(const Level *level, Box box)
{
    for (int i = 0; i < level->solids.count; i++) {
        const Placement *solid = &level->placements[level->solids.items[i]];
        if (kind_has(solid->kind, TRAIT_BARRIER) && box_overlaps(solid->box, box)) {
            return false;
        }
    }
    Space terrain = {.grid = &level->grid};
    return !space_blocks(&terrain, box) && !grid_overlaps(terrain.grid, box, MARK_SPIKES) &&
           !grid_overlaps(terrain.grid, box, MARK_WATER) &&
           mover_is_supported(box_on_feet(box_feet(box), 2, box.h), &terrain, false);
}

static Fixed arena_end(const Level *level, Box box, int side, Fixed range)
{
    Vec step = {side * SURVEY_STEP, 0};
    for (Fixed gone = 0; gone < range && can_stand(level, box_moved(box, step));
         gone += SURVEY_STEP) {
        box = box_moved(box, step);
    }
    return box_feet(box).x;
}

static int health_in_phase(const Value *values, int phase)
{
    return values[DUEL_FULL_HEALTH].number * (DUEL_PHASES - phase) / DUEL_PHASES;
}

void duel_start(const Duel *duel, World *world, const Level *level, int index)
{
    Actor *boss = &world->actors[index];
    const Value *values = values_of(duel, world, level, index);
    Box landed = boss->body.box;
    Fixed depth = level->grid.height;
    if (mover_slide_y(&landed, &(Space){.grid = &level->grid}, depth, false) < depth) {
        boss->body.box = landed;
    }
    boss->home = duel_feet(boss);
    boss->body.grounded = true;
    boss->memory[DUEL_LEFT] = arena_end(level, boss->body.box, -1, values[DUEL_RANGE].number);
    boss->memory[DUEL_RIGHT] = arena_end(level, boss->body.box, 1, values[DUEL_RANGE].number);
    boss->facing = 2 * boss->home.x < boss->memory[DUEL_LEFT] + boss->memory[DUEL_RIGHT] ? 1 : -1;
    boss->memory[DUEL_PHASE] = boss->stays_on;
    boss->memory[DUEL_HEALTH] = health_in_phase(values, boss->stays_on);
    if (boss->stays_on == DUEL_PHASES) {
        boss->state = duel->down;
        switch_send(world, level, index, true);
    }
}

void duel_enter(const Duel *duel, Tick *tick, int index, int state)
{
    Actor *boss = tick_actor(tick, index);
    if (state == THEN_READY) {
        state = duel->choose_ready(boss);
    } else if (state == THEN_ATTACK) {
        state = duel->choose_attack(tick, index);
        boss->memory[DUEL_ATTACKS]++;
    }

    const Stance *stance = &duel->stances[state];
    actor_enter_afresh(tick->world, boss, state);
    boss->memory[DUEL_FROM_X] = duel_feet(boss).x;
    boss->memory[DUEL_FROM_Y] = duel_feet(boss).y;
    if (stance->flags & STANCE_AIMS) {
        duel_aim(tick, index);
    }
    if (stance->begin) {
        stance->begin(tick, index);
    }
    if (stance->flags & STANCE_SOUNDS) {
        Vec place = stance->event == EVENT_LAND ? duel_feet(boss) : box_centre(boss->body.box);
        tick_emit(tick, stance->event, index, place, boss->facing);
    }
    if (stance->flags & STANCE_OPEN) {
        duel_cue(duel, tick, index, DUEL_ON_OPEN);
    }
}

static void send_power(const Duel *duel, Tick *tick, int index, int row, int power)
{
    int link = duel_value(duel, tick, index, row).link;
    if (link >= 0) {
        tick_actor(tick, link)->power += power;
    }
}

static void begin_phase(const Duel *duel, Tick *tick, int index)
{
    const Actor *boss = tick_actor(tick, index);
    send_power(duel, tick, index, DUEL_FIGHT_LINK + 1 + boss->memory[DUEL_PHASE], 1);
    tick_emit(tick, EVENT_STAGE, index, box_centre(boss->body.box), boss->memory[DUEL_PHASE] + 1);
}

static void make_entrance(const Duel *duel, Tick *tick, int index)
{
    send_power(duel, tick, index, DUEL_FIGHT_LINK, 1);
    begin_phase(duel, tick, index);
    duel_face_hero(tick, index);
    duel_enter(duel, tick, index, duel->entrance);
}

// A phase that is won stays won, and gives the heroes their hearts back.
static void end_phase(const Duel *duel, Tick *tick, int index)
{
    Actor *boss = tick_actor(tick, index);
    send_power(duel, tick, index, DUEL_FIGHT_LINK + 1 + boss->memory[DUEL_PHASE], -1);
    boss->stays_on = ++boss->memory[DUEL_PHASE];
    boss->memory[DUEL_WOUNDS] = 0;
    for (int i = 0; i < tick->world->hero_count; i++) {
        Hero *hero = &tick->world->heroes[i];
        if (hero->hearts > 0 && hero->hearts < level_hearts(tick->level) &&
            !level_has_stakes(tick->level)) {
            hero->hearts = level_hearts(tick->level);
            tick_emit(tick, EVENT_HEART, hero_id(hero), box_centre(hero->body.box), 0);
        }
    }
    if (boss->stays_on < DUEL_PHASES) {
        begin_phase(duel, tick, index);
    } else {
        send_power(duel, tick, index, DUEL_FIGHT_LINK, -1);
        switch_send(tick->world, tick->level, index, true);
    }
}

// In a flood, or on spikes that he was placed on.
static void succumb(const Duel *duel, Tick *tick, int index)
{
    Actor *boss = tick_actor(tick, index);
    if (boss->state == DUEL_WAITING) {
        make_entrance(duel, tick, index);
    }
    while (boss->memory[DUEL_PHASE] < DUEL_PHASES) {
        end_phase(duel, tick, index);
    }
    boss->memory[DUEL_HEALTH] = 0;
    duel_enter(duel, tick, index, duel->down);
}

static bool has_hero_in(const World *world, const Actor *boss, Fixed margin, Fixed height)
{
    Fixed left = boss->memory[DUEL_LEFT] - margin;
    Box area = {left, boss->home.y - height, boss->memory[DUEL_RIGHT] + margin - left, height};
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        if (hero_is_exposed(hero) && box_contains(area, box_centre(hero->body.box))) {
            return true;
        }
    }
    return false;
}

bool duel_step(const Duel *duel, Tick *tick, int index)
{
    Actor *boss = tick_actor(tick, index);
    boss->body.velocity = (Vec){0, 0};
    if (boss->state != duel->down && boss->body.grounded &&
        actor_is_in_hazard(&tick->scene, boss)) {
        succumb(duel, tick, index);
    }
    if (boss->state == DUEL_WAITING) {
        if (has_hero_in(tick->world, boss, -THRESHOLD, GREETING_HEIGHT)) {
            make_entrance(duel, tick, index);
        }
        return false;
    }

    const Stance *stance = &duel->stances[boss->state];
    int age = world_state_age(tick->world, boss);
    if (age == 0) {
        return false;
    }
    if ((stance->flags & STANCE_AIMS) && age < stance->ticks - FIXED_AIM_TICKS) {
        duel_aim(tick, index);
    }
    if (stance->act) {
        stance->act(tick, index, int_min(age, stance->ticks > 0 ? stance->ticks : age));
    }
    if (stance != &duel->stances[boss->state]) {
        return false;
    }

    bool has_hurt = stance->blow && heroes_hurt_in(tick, stance->blow(boss));
    if (has_hurt) {
        duel_cue(duel, tick, index, DUEL_ON_TOUCH);
    }
    if (stance->ticks > 0 && age >= stance->ticks) {
        bool is_alone = stance->next == THEN_ATTACK &&
                        !has_hero_in(tick->world, boss, ARENA_FRINGE, ARENA_HEIGHT);
        duel_enter(duel, tick, index, is_alone ? THEN_READY : stance->next);
    }
    return has_hurt;
}

bool duel_parry(const Duel *duel, Tick *tick, int index)
{
    if (duel_has_flag(duel, tick_actor(tick, index), STANCE_OPEN)) {
        return false;
    }
    duel_cue(duel, tick, index, DUEL_ON_PARRY);
    return true;
}

void duel_strike(const Duel *duel, Tick *tick, int index, Blow blow)
{
    Actor *boss = tick_actor(tick, index);
    if (blow.type == BLOW_SHOT && is_hero_id(blow.source)) {
        tick_emit(tick, EVENT_PARRY, index, box_centre(boss->body.box), blow.direction);
    }
    if (blow.type != BLOW_CUTLASS || !duel_has_flag(duel, boss, STANCE_OPEN)) {
        return;
    }

    boss->facing = -blow.direction;
    boss->memory[DUEL_ATTACKS] = 0;
    boss->memory[DUEL_WOUNDS]++;
    const Value *values = values_of(duel, tick->world, tick->level, index);
    if (--boss->memory[DUEL_HEALTH] == health_in_phase(values, boss->memory[DUEL_PHASE] + 1)) {
        end_phase(duel, tick, index);
    }
    duel_enter(duel, tick, index, boss->memory[DUEL_HEALTH] > 0 ? duel->hurt : duel->down);
}

void duel_describe(const Duel *duel, const World *world, const Level *level, int index,
                   bool shows_variant, ActorReport *report)
{
    const Actor *boss = &world->actors[index];
    const Stance *stance = &duel->stances[boss->state];
    int age = world_state_age(world, boss);
    bool is_fighting = boss->state != DUEL_WAITING && boss->state != duel->down;

    report->clip = shows_variant && stance->variant ? stance->variant : actor_state_name(boss);
    report->clip_ticks = age;
    report->clip_length = stance->flags & STANCE_LOOPS ? 0 : stance->ticks;
    report->health = boss->memory[DUEL_HEALTH];
    report->full_health = values_of(duel, world, level, index)[DUEL_FULL_HEALTH].number;
    report->stage = is_fighting ? boss->memory[DUEL_PHASE] + 1 : 0;
    report->stage_count = DUEL_PHASES;
    report->is_open = duel_has_flag(duel, boss, STANCE_OPEN);
    report->threat = stance->threat ? stance->threat(boss) : (Box){0};
    report->eye = duel_muzzle(duel, boss);
    if (stance->flags & STANCE_AIMS) {
        report->is_aiming = true;
        report->has_target = true;
        report->target = duel_goal(boss);
        report->angle = duel_angle(duel, boss);
    }
    const int32_t features[] = {
        boss->body.box.x >> CELL_SHIFT,
        boss->memory[DUEL_TO_X] >> (CELL_SHIFT + 1),
        boss->memory[DUEL_HEALTH],
        boss->memory[DUEL_ATTACKS],
        shows_variant,
        is_fighting ? age / PHASE_TICKS : 0,
    };
    report->phase = (uint32_t)hash_words(HASH_START, features, sizeof features);
}
