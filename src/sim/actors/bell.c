// A ship's bell, which falls through one-ways onto whoever is below.
#include "../boss/admiral.h"
#include "squall/base/language.h"

enum {
    JAMMED = POWERED_PROPERTY_COUNT
};

enum {
    HANGING,
    LOOSE,
    FALLING,
    FALLEN
};

enum {
    PEAL_RADIUS = PIXELS(224),
    CHIME_RADIUS = PIXELS(128),
    CREAK_TICKS = 60,
    SAG = PIXELS(6), // of a loose bell, which also sways
    SWAY = PIXELS(2),
    SWAY_DEGREES_A_TICK = 360 / CREAK_TICKS,
};

static const Property properties[] = {
    POWERED_PROPERTIES("It falls while this many are on."),
    BOOL_PROPERTY("jammed", false,
                  "It only comes loose, and falls when the Admiral next crashes below it."),
};

bool bell_shake(Tick *tick, int index)
{
    Actor *bell = tick_actor(tick, index);
    if (bell->state == LOOSE) {
        bell->body.box.x = tick->level->placements[index].box.x;
        actor_enter(tick->world, bell, FALLING);
        tick_emit(tick, EVENT_CRACK, index, box_centre(bell->body.box), 0);
    }
    return bell->state == FALLING;
}

static void sway(Tick *tick, int index)
{
    Actor *bell = tick_actor(tick, index);
    int age = world_state_age(tick->world, bell) % CREAK_TICKS;
    Vec offset = {vec_from_angle(age * SWAY_DEGREES_A_TICK, SWAY).y, SAG};
    bell->body.box = box_moved(tick->level->placements[index].box, offset);
    if (age == 1) {
        tick_emit(tick, EVENT_CREAK, index, box_centre(bell->body.box), 0);
    }
}

static void strike_what_is_below(Tick *tick, int index)
{
    Box box = tick_actor(tick, index)->body.box;
    // A jammed bell falls at the moment of victory, which must not cost the last heart.
    if (!tick_values(tick, index)[JAMMED].number) {
        heroes_hurt_in(tick, box);
    }
    int found[MAX_NEAR];
    int count = scene_find(&tick->scene, box, TRAIT_TARGET, found);
    for (int i = 0; i < count; i++) {
        if (found[i] != index) {
            tick_strike(tick, found[i], (Blow){BLOW_CANNONBALL, index, .direction = 1});
        }
    }
}

static void fall(Tick *tick, int index)
{
    Actor *bell = tick_actor(tick, index);
    Body *body = &bell->body;
    const Variables *variables = &tick->world->variables;
    body->velocity.y = int_min(body->velocity.y + variables_gravity(variables),
                               variables_speed(variables, VARIABLE_MAX_FALL));
    body_move(body, &(Space){.grid = &tick->level->grid}, (MoveOptions){.through_oneways = true});
    strike_what_is_below(tick, index);

    bell->gone = body->box.y > tick->level->grid.height;
    if (body->grounded) {
        actor_enter(tick->world, bell, FALLEN);
        tick_emit(tick, EVENT_BELL, index, box_feet(body->box), 0);
        noise_make(tick, box_centre(body->box), PEAL_RADIUS, index);
    }
}

static void step(Tick *tick, int index)
{
    Actor *bell = tick_actor(tick, index);
    const Value *values = tick_values(tick, index);
    if (bell->state == HANGING && switch_is_triggered(bell, values)) {
        actor_enter(tick->world, bell, LOOSE);
        if (!values[JAMMED].number) {
            bell_shake(tick, index);
        }
    } else if (bell->state == LOOSE) {
        sway(tick, index);
    } else if (bell->state == FALLING) {
        fall(tick, index);
    }
}

static void strike(Tick *tick, int index, Blow blow)
{
    if (is_hero_id(blow.source) && blow.type != BLOW_WATER) {
        Vec centre = box_centre(tick_actor(tick, index)->body.box);
        tick_emit(tick, EVENT_BELL, index, centre, 0);
        noise_make(tick, centre, CHIME_RADIUS, blow.source);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    (void)level;
    report->clip = world->actors[index].state == LOOSE ? "falling" : NULL;
}

const ActorKind bell_kind = {
    .name = "bell",
    .help = TR_NOOP("Rings when struck. Once powered it falls, and knocks out whoever is below."),
    .width = 28,
    .height = 28,
    .traits = TRAIT_TARGET | TRAIT_POWERED | TRAIT_PLACED,
    .hints = HINT_AIRBORNE,
    .properties = PROPERTIES(properties),
    .states = STATES("hanging", "loose", "falling", "fallen"),
    .look = {.depth = DEPTH_MISSILES, .style = STYLE_HANGING},
    .step = step,
    .strike = strike,
    .describe = describe,
};
