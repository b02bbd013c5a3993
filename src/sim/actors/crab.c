#include "../enemy.h"
#include "squall/base/language.h"

enum {
    FACING,
    PATROL,
    SPEED
};

enum {
    WALK,
    DOWN
};

enum {
    LAST_TURN,
    WOUNDS,
};

enum {
    DOWN_TICKS = 40,
    FLIP_SPEED = PIXELS_PER_SECOND(150),
};

static const Property properties[] = {
    [FACING] = CHOICE_PROPERTY("facing", "left", "left|right", "The way it first walks.",
                               .role = ROLE_FACING),
    [PATROL] = NUMBER_PROPERTY("patrol", 48, 0, 4096, "px",
                               "How far it walks each way. Walls and ledges turn it sooner.",
                               .role = ROLE_PATROL),
    [SPEED] = NUMBER_PROPERTY("speed", 30, 0, 240, "px/s", "How fast it walks."),
    ENEMY_PROPERTIES(1),
};

static void start(World *world, const Level *level, int index)
{
    Actor *crab = &world->actors[index];
    crab->facing = world_placement(world, level, index)->values[FACING].number ? 1 : -1;
    crab->weight = 2;
}

static void defeat(Tick *tick, int index)
{
    Actor *crab = tick_actor(tick, index);
    actor_enter(tick->world, crab, DOWN);
    crab->body.velocity = (Vec){0, -FLIP_SPEED};
    tick_emit(tick, EVENT_DEFEAT, index, box_centre(crab->body.box), 0);
}

static void step(Tick *tick, int index)
{
    Actor *crab = tick_actor(tick, index);
    const Value *values = tick_values(tick, index);
    if (crab->state == DOWN) {
        crab->gone = world_state_age(tick->world, crab) >= DOWN_TICKS;
        actor_fall_and_move(tick, index);
        return;
    }

    if (tick->level->rules->hazards_hurt_creatures && actor_is_in_hazard(&tick->scene, crab)) {
        defeat(tick, index);
        return;
    }

    bool walks = crab->body.grounded && values[PATROL].number > 0;
    Fixed strayed = (box_feet(crab->body.box).x - crab->home.x) * crab->facing;
    if (walks && (crab->body.hit_x == crab->facing || strayed >= values[PATROL].number ||
                  !actor_has_footing_ahead(tick, index, crab->facing))) {
        crab->facing *= actor_should_turn(tick, index, &crab->memory[LAST_TURN]) ? -1 : 1;
        walks = false;
    }
    crab->body.velocity.x = walks ? crab->facing * speed_per_tick(values[SPEED].number) : 0;
    actor_fall_and_move(tick, index);
}

static void touch(Tick *tick, int index, Hero *hero)
{
    if (tick_actor(tick, index)->state == WALK) {
        hero_meet_small_enemy(tick, hero, index);
    }
}

static void strike(Tick *tick, int index, Blow blow)
{
    Actor *crab = tick_actor(tick, index);
    crab->gone = blow.type == BLOW_CRUSH;
    if (crab->state == WALK && blow.type != BLOW_WATER &&
        enemy_take_blow(tick, index, blow, &crab->memory[WOUNDS])) {
        defeat(tick, index);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Actor *crab = &world->actors[index];
    report->phase = (uint32_t)(crab->body.box.x >> (CELL_SHIFT + 1)) * 2 + (crab->facing > 0);
    if (crab->state != DOWN) {
        enemy_report_health(world_placement(world, level, index), crab->memory[WOUNDS], report);
    }
}

static const Reaction reactions[] = {
    {EVENT_DEFEAT, .sound = "crab"},
};

const ActorKind crab_kind = {
    .name = "crab",
    .help = TR_NOOP("Walks to and fro, and pinches. A stomp, a cut or a shot defeats it."),
    .width = 18,
    .height = 12,
    .traits = TRAIT_RIDER | TRAIT_TARGET | TRAIT_ENEMY,
    .properties = PROPERTIES(properties),
    .states = STATES("walk", "down"),
    .down_state = DOWN,
    .look = {.reactions = REACTIONS(reactions)},
    .start = start,
    .step = step,
    .signal = enemy_is_down,
    .touch = touch,
    .strike = strike,
    .describe = describe,
};
