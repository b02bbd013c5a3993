// Admiral Drought: the course of the fight from phase to phase. src/sim/boss/tactics.c has his
// attacks. The phase that a world starts in follows from its checkpoint alone.
#include "../boss/admiral.h"

#include "lantern.h"
#include "squall/base/hash.h"
#include "squall/base/language.h"

enum {
    GREETING_ACROSS = PIXELS(208),
    GREETING_DOWN = PIXELS(112),
    HURT_TICKS = 36,
    RETREAT_SPEED = PIXELS_PER_SECOND(200),
    CISTERN_STANDOFF = PIXELS(128),
    BELL_STANDOFF = PIXELS(176),
    PARRY_RADIUS = PIXELS(64),
    TOUCH_MERCY = PIXELS(4), // his box is this much smaller to the hero
};

static const Property properties[] = {
    SWITCH_PROPERTIES,
    LINK_PROPERTY("cistern", "The cistern that ends the second phase; he fights on both sides.",
                  .links_to = "cistern"),
    LINK_PROPERTY("bell", "The bell that ends the third; hang it beside a wall, on his right.",
                  .links_to = "bell"),
    LINK_PROPERTY("first_gate", "What he powers once the first phase is over.", .links_to = "gate"),
    LINK_PROPERTY("second_gate", "What he powers once the second is.", .links_to = "gate"),
    LINK_PROPERTY("second_checkpoint", "The checkpoint that starts the second phase.",
                  .links_to = "checkpoint"),
    LINK_PROPERTY("third_checkpoint", "The checkpoint that starts the third.",
                  .links_to = "checkpoint"),
    DUEL_PROPERTIES(54),
};

static bool duels(const World *world, const Level *level, int index)
{
    const Value *values = world_placement(world, level, index)->values;
    return level->rules->admiral_duels && values[ADMIRAL_CISTERN].link < 0 &&
           values[ADMIRAL_BELL].link < 0;
}

static bool check(const Level *level, int index, Error *error)
{
    static const struct {
        int row;
        KindId kind;
    } wanted[] = {
        {ADMIRAL_CISTERN, KIND_CISTERN},
        {ADMIRAL_BELL, KIND_BELL},
        {ADMIRAL_FIRST_GATE, KIND_GATE},
        {ADMIRAL_SECOND_GATE, KIND_GATE},
        {ADMIRAL_SECOND_CHECKPOINT, KIND_CHECKPOINT},
        {ADMIRAL_THIRD_CHECKPOINT, KIND_CHECKPOINT},
    };
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        int link = level->placements[index].values[wanted[i].row].link;
        if (link >= 0 && level->placements[link].kind != wanted[i].kind) {
            const Placement *linked = &level->placements[link];
            return error_set(error, "\"%s\" links to object %d (%s), which is not a %s",
                             properties[wanted[i].row].name, linked->id,
                             actor_kind(linked->kind)->name, actor_kind(wanted[i].kind)->name);
        }
    }
    return duel_check(&admiral_duel, level, index, error);
}

// In the second phase he changes sides of the cistern each time that it cracks.
static void choose_post(const Level *level, Actor *admiral, const Value *values)
{
    int phase = admiral->memory[ADMIRAL_PHASE];
    int landmark = values[phase == PHASE_SOUND ? ADMIRAL_CISTERN : ADMIRAL_BELL].link;
    if (phase == PHASE_SIGHT || landmark < 0) {
        return;
    }
    int side = admiral->memory[ADMIRAL_SETBACKS] % 2 == 0 ? 1 : -1;
    Fixed standoff = phase == PHASE_SOUND ? side * CISTERN_STANDOFF : -BELL_STANDOFF;
    admiral->home.x = box_centre(level->placements[landmark].box).x + standoff;
}

// Powers whatever the end of the present phase opens, and begins the next.
static void advance_phase(World *world, const Level *level, int index)
{
    Actor *admiral = &world->actors[index];
    const Value *values = world_placement(world, level, index)->values;
    int ended = admiral->memory[ADMIRAL_PHASE]++;
    admiral->memory[ADMIRAL_SETBACKS] = 0;
    if (ended == PHASE_CHARGE) {
        switch_send(world, level, index, true);
    } else if (values[ADMIRAL_FIRST_GATE + ended].link >= 0) {
        world->actors[values[ADMIRAL_FIRST_GATE + ended].link].power++;
    }
}

static void put_out_his_lanterns(World *world, const Level *level, int index)
{
    IndexList lanterns = level->by_kind[KIND_LANTERN];
    for (int i = 0; i < lanterns.count; i++) {
        for (int row = 0; row < SWITCH_TARGET_COUNT; row++) {
            if (level->placements[lanterns.items[i]].values[row].link == index) {
                lantern_put_out(world, level, lanterns.items[i]);
            }
        }
    }
}

static Phase phase_of_checkpoint(const Value *values, int checkpoint)
{
    if (checkpoint == FROM_START) {
        return PHASE_SIGHT;
    }
    if (checkpoint == values[ADMIRAL_THIRD_CHECKPOINT].link) {
        return PHASE_CHARGE;
    }
    return checkpoint == values[ADMIRAL_SECOND_CHECKPOINT].link ? PHASE_SOUND : PHASE_SIGHT;
}

// Only the present phase has flags, so that climbing past a gate skips nothing and walking back
// loses nothing. Any beyond his ship are left alone.
static void show_flags_of_phase(World *world, const Level *level, int index)
{
    const Placement *admiral = world_placement(world, level, index);
    IndexList flags = level->by_kind[KIND_CHECKPOINT];
    for (int i = 0; i < flags.count; i++) {
        int flag = flags.items[i];
        Phase phase = phase_of_checkpoint(admiral->values, flag);
        if (phase != PHASE_SIGHT || level->placements[flag].box.x < admiral->box.x) {
            world->actors[flag].gone = (int)phase != world->actors[index].memory[ADMIRAL_PHASE];
        }
    }
}

static void start(World *world, const Level *level, int index)
{
    if (duels(world, level, index)) {
        duel_start(&admiral_duel, world, level, index);
        return;
    }
    Actor *admiral = &world->actors[index];
    const Value *values = world_placement(world, level, index)->values;
    Phase phase = phase_of_checkpoint(values, world->progress.checkpoint);
    if (phase >= PHASE_SOUND) {
        put_out_his_lanterns(world, level, index);
        advance_phase(world, level, index);
    }
    if (phase == PHASE_CHARGE) {
        if (values[ADMIRAL_CISTERN].link >= 0) {
            cistern_start_burst(world, level, values[ADMIRAL_CISTERN].link);
        }
        advance_phase(world, level, index);
    }
    show_flags_of_phase(world, level, index);

    admiral->facing = -1;
    choose_post(level, admiral, values);
    admiral->body.box = box_on_feet(admiral->home, admiral->body.box.w, admiral->body.box.h);
    space_find_room(&(Space){.grid = &level->grid}, &admiral->body.box);
}

// Winning a phase earns its checkpoint at once, wherever the hero is.
static void win_phase(Tick *tick, int index)
{
    int ended = tick_actor(tick, index)->memory[ADMIRAL_PHASE];
    int checkpoint = tick_values(tick, index)[ADMIRAL_SECOND_CHECKPOINT + ended].link;
    advance_phase(tick->world, tick->level, index);
    show_flags_of_phase(tick->world, tick->level, index);
    if (checkpoint >= 0) {
        actor_kind(KIND_CHECKPOINT)->touch(tick, checkpoint, tick_nearest_hero(tick, index));
    }
}

static void notice_setbacks(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    int32_t *memory = admiral->memory;
    int cistern = tick_values(tick, index)[ADMIRAL_CISTERN].link;
    int setbacks = 0;
    bool is_phase_lost = false;

    if (memory[ADMIRAL_PHASE] == PHASE_SIGHT) {
        memory[ADMIRAL_LANTERNS] = int_max(memory[ADMIRAL_LANTERNS], admiral->power);
        setbacks = memory[ADMIRAL_LANTERNS] - admiral->power;
        is_phase_lost = admiral->power == 0;
    } else if (memory[ADMIRAL_PHASE] == PHASE_SOUND && cistern >= 0) {
        setbacks = cistern_cracks(tick_actor(tick, cistern));
        is_phase_lost = cistern_is_burst(tick_actor(tick, cistern));
    }
    if (setbacks <= memory[ADMIRAL_SETBACKS]) {
        return;
    }

    memory[ADMIRAL_SETBACKS] = setbacks;
    if (is_phase_lost) {
        win_phase(tick, index);
    }
    choose_post(tick->level, admiral, tick_values(tick, index));
    actor_enter_afresh(tick->world, admiral, ADMIRAL_HURT);
    tick_emit(tick, EVENT_ALERT, index, box_centre(admiral->body.box), 0);
}

static void await_hero(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    Box hero = tick_nearest_hero(tick, index)->body.box;
    actor_stand(tick, index);
    if (box_overlaps(box_grown(admiral->body.box, GREETING_ACROSS, GREETING_DOWN), hero)) {
        admiral->facing = hero.x < admiral->body.box.x ? -1 : 1;
        actor_enter(tick->world, admiral, ADMIRAL_LAUGH);
        tick_emit(tick, EVENT_CALL, index, admiral_eye(admiral), 0);
    }
}

static void recover(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    actor_stand(tick, index);
    if (world_state_age(tick->world, admiral) >= HURT_TICKS) {
        bool holds_ground = admiral->memory[ADMIRAL_PHASE] == PHASE_SIGHT;
        actor_enter(tick->world, admiral, holds_ground ? ADMIRAL_WALK : ADMIRAL_RETREAT);
    }
}

static void retreat(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    Fixed left = admiral->home.x - box_feet(admiral->body.box).x;
    if (!admiral_walk(tick, index, int_clamp(left, -RETREAT_SPEED, RETREAT_SPEED))) {
        admiral->facing = -admiral->facing;
        bool is_new_phase = admiral->memory[ADMIRAL_SETBACKS] == 0;
        actor_enter(tick->world, admiral, is_new_phase ? ADMIRAL_IDLE : ADMIRAL_LISTEN);
    }
}

static void step(Tick *tick, int index)
{
    if (duels(tick->world, tick->level, index)) {
        admiral_duel_step(tick, index);
        return;
    }
    if (tick->level->rules->hazards_hurt_creatures &&
        actor_is_in_hazard(&tick->scene, tick_actor(tick, index))) {
        tick_strike(tick, index, (Blow){BLOW_CRUSH, NOBODY, .direction = 1});
        return;
    }
    notice_setbacks(tick, index);
    switch (tick_actor(tick, index)->state) {
    case ADMIRAL_IDLE:
        await_hero(tick, index);
        break;
    case ADMIRAL_HURT:
        recover(tick, index);
        break;
    case ADMIRAL_RETREAT:
        retreat(tick, index);
        break;
    case ADMIRAL_DOWN:
        actor_stand(tick, index);
        break;
    default:
        admiral_fight(tick, index);
        break;
    }
}

static bool is_helpless(const Actor *admiral)
{
    return admiral->state == ADMIRAL_HURT || admiral->state == ADMIRAL_RETREAT ||
           admiral->state == ADMIRAL_STUNNED || admiral->state == ADMIRAL_DOWN;
}

static void touch(Tick *tick, int index, Hero *hero)
{
    const Actor *admiral = tick_actor(tick, index);
    Box harmful = box_grown(admiral->body.box, -TOUCH_MERCY, -TOUCH_MERCY);
    if (!duels(tick->world, tick->level, index) && !is_helpless(admiral) &&
        box_overlaps(harmful, hero->body.box)) {
        hero_hurt(tick, hero, box_centre(hero->body.box).x < box_centre(harmful).x ? -1 : 1);
    }
}

static bool parry(Tick *tick, int index, Blow blow)
{
    (void)blow;
    return duels(tick->world, tick->level, index) && duel_parry(&admiral_duel, tick, index);
}

// Only his own bell can fell him. He laughs off the hero's weapons.
static void strike(Tick *tick, int index, Blow blow)
{
    if (duels(tick->world, tick->level, index)) {
        admiral_duel_strike(tick, index, blow);
        return;
    }
    Actor *admiral = tick_actor(tick, index);
    bool is_bell = blow.source >= 0 && blow.source == tick_values(tick, index)[ADMIRAL_BELL].link;
    if (blow.type == BLOW_CRUSH || (is_bell && admiral->state != ADMIRAL_DOWN)) {
        while (admiral->memory[ADMIRAL_PHASE] != PHASE_BEATEN) {
            advance_phase(tick->world, tick->level, index);
        }
        actor_enter(tick->world, admiral, ADMIRAL_DOWN);
        tick_emit(tick, EVENT_DEFEAT, index, box_centre(admiral->body.box), 0);
        admiral->gone = blow.type == BLOW_CRUSH;
    } else if (is_hero_id(blow.source) && !is_helpless(admiral)) {
        tick_emit(tick, EVENT_CALL, index, admiral_eye(admiral), 0);
        noise_make(tick, box_feet(tick_hero(tick, blow.source)->body.box), PARRY_RADIUS,
                   blow.source);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    static const char *const clips[ADMIRAL_STATE_COUNT] = {
        [ADMIRAL_RETREAT] = "charge", [ADMIRAL_WIND_UP] = "laugh", [ADMIRAL_SKID] = "idle"};
    static const Emote emotes[ADMIRAL_STATE_COUNT] = {[ADMIRAL_LISTEN] = EMOTE_LISTENING,
                                                      [ADMIRAL_AIM] = EMOTE_ALERT,
                                                      [ADMIRAL_WIND_UP] = EMOTE_ALERT,
                                                      [ADMIRAL_STUNNED] = EMOTE_DIZZY,
                                                      [ADMIRAL_DOWN] = EMOTE_OUT_COLD};
    enum {
        COARSE_TICKS = 12
    };
    if (duels(world, level, index)) {
        admiral_duel_describe(world, level, index, report);
        return;
    }
    const Actor *admiral = &world->actors[index];
    bool is_alert = !is_helpless(admiral) && admiral->state != ADMIRAL_IDLE;
    bool is_waiting = admiral->state == ADMIRAL_IDLE || admiral->state == ADMIRAL_LISTEN ||
                      admiral->state == ADMIRAL_DOWN;

    report->clip = clips[admiral->state];
    report->emote = emotes[admiral->state];
    report->is_aiming = admiral->state == ADMIRAL_AIM;
    report->darkens = admiral->memory[ADMIRAL_PHASE] == PHASE_SOUND;
    report->eye = admiral_eye(admiral);
    report->sight = is_alert ? admiral_sight(admiral) : 0;
    report->hearing =
        is_alert && admiral->memory[ADMIRAL_PHASE] == PHASE_SOUND ? ADMIRAL_HEARING : 0;
    report->health = PHASE_BEATEN - admiral->memory[ADMIRAL_PHASE];
    report->full_health = PHASE_BEATEN;
    bool is_fighting = admiral->state != ADMIRAL_IDLE && report->health > 0;
    report->stage = is_fighting ? admiral->memory[ADMIRAL_PHASE] + 1 : 0;
    if (admiral->state == ADMIRAL_AIM || admiral->state == ADMIRAL_WIND_UP) {
        report->has_target = true;
        report->target = admiral_target(admiral);
        report->angle = admiral->memory[ADMIRAL_ANGLE];
        report->alertness = 100;
    }
    const int32_t features[] = {
        admiral->body.box.x >> CELL_SHIFT,
        admiral->facing,
        report->target.x >> CELL_SHIFT,
        report->target.y >> CELL_SHIFT,
        is_waiting ? 0 : world_state_age(world, admiral) / COARSE_TICKS,
    };
    report->phase = (uint32_t)hash_words(HASH_START, features, sizeof features);
}

static const Reaction reactions[] = {
    {EVENT_ALERT, .sound = "guard_alert"},
    {EVENT_CALL, .sound = "admiral_laugh"},
    {EVENT_FIRE, .sound = "musket"},
    {EVENT_HIT, .sound = "admiral_hurt"},
    {EVENT_WIND_UP, .sound = "admiral_snort"},
    {EVENT_SUSPECT, .sound = "guard_grunt"},
    {EVENT_CHARGE, .sound = "admiral_roar"},
    {EVENT_SHOUT, .sound = "admiral_signal"},
    {EVENT_MISFIRE, "fizzle", .burst = {"smoke", 3, SCATTER_UP, .speed = 40}},
    {EVENT_LAND, "admiral_crash", {"land_dust", .count = 1}, .shake = 35},
    {EVENT_SOAK, "admiral_slip", .hit_stop = 4},
    {EVENT_STOMP,
     "admiral_muffled",
     {"feather", 6, .speed = 150, .gravity = 90, .life = 50},
     25,
     6},
    {EVENT_STAGGER, NULL, {"sparkle", 6, .speed = 160}, .shake = 30, .hit_stop = 7},
    {EVENT_DEFEAT, "admiral_hurt", {"sparkle", 14, .speed = 216}, .shake = 40, .hit_stop = 10},
};

const ActorKind admiral_kind = {
    .name = "admiral",
    .help = TR_NOOP(
        "Admiral Drought, who is a switch that goes on when he is beaten. Keep his floor "
        "level. Under rules 2 he fights a duel, which needs a shower and rings overhead. Under "
        "rules 1, or with a cistern or a bell, link his lanterns to him."),
    .width = 20,
    .height = 36,
    .traits = TRAIT_RIDER | TRAIT_TARGET | TRAIT_WATCHER | TRAIT_POWERED | TRAIT_BOSS,
    .properties = PROPERTIES(properties),
    .states =
        STATES("idle", "laugh", "walk", "listen", "aim", "shoot", "hurt", "retreat", "wind_up",
               "charge", "skid", "stunned", "down", "enter", "fizzle", "paw", "brake", "puff",
               "squat", "bound", "flop", "heft", "toss", "signal", "jammed", "slip", "rage"),
    .down_state = ADMIRAL_DOWN,
    .look = {.reactions = REACTIONS(reactions),
             .title = TR_NOOP("Admiral Drought"),
             .who = "drought"},
    .check = check,
    .start = start,
    .step = step,
    .touch = touch,
    .parry = parry,
    .strike = strike,
    .describe = describe,
};
