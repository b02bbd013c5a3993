// A powder keg with a fuse. Rain puts it out, and a wet slide sends it rolling.
#include "../boss/keg.h"

#include "../population.h"
#include "../shelling.h"
#include "squall/base/language.h"
#include "squall/sim/rain.h"

enum {
    LIT,
    DUD,
    ROLLING,
};

enum {
    FLIGHT_TICKS = 36,
    FUSE_TICKS = 210,
    DUD_TICKS = 240,
    ROLLING_SPEED = PIXELS_PER_SECOND(420),
    FIZZ_TICKS = 18,
    PHASE_TICKS = 12,
};

void keg_toss(Tick *tick, Vec hand, Vec landing)
{
    int index = tick_spawn(tick, KIND_KEG, hand);
    if (index != NOBODY) {
        Body *body = &tick_actor(tick, index)->body;
        scene_find_room(&tick->scene, index, &body->box);
        body->velocity = vec_scale(vec_subtract(landing, hand), 1, FLIGHT_TICKS);
        body->velocity.y -= variables_gravity(&tick->world->variables) * FLIGHT_TICKS / 2;
        tick_refile(tick, index);
    }
}

const Actor *keg_find(const World *world, const Level *level)
{
    return population_find_spawned(world, level, KIND_KEG);
}

bool keg_is_rolling(const Actor *keg)
{
    return keg->state == ROLLING;
}

static void fall_apart(Tick *tick, int index)
{
    Actor *keg = tick_actor(tick, index);
    keg->gone = true;
    tick_emit(tick, EVENT_SMASH, index, box_centre(keg->body.box), 0);
}

static void roll(Tick *tick, int index)
{
    const Actor *keg = tick_actor(tick, index);
    int near[MAX_NEAR];
    int count = scene_find(&tick->scene, keg->body.box, TRAIT_WATCHER, near);
    for (int i = 0; i < count; i++) {
        Blow blow = {BLOW_CANNONBALL, index, keg->facing, box_centre(keg->body.box)};
        tick_strike(tick, near[i], blow);
    }
    if (count > 0 || keg->body.hit_x != 0) {
        fall_apart(tick, index);
    }
}

static void step(Tick *tick, int index)
{
    Actor *keg = tick_actor(tick, index);
    int age = world_state_age(tick->world, keg);
    if (keg->body.grounded) {
        keg->body.velocity.x = keg->state == ROLLING ? keg->facing * ROLLING_SPEED : 0;
    }
    actor_fall_and_move(tick, index);

    if (keg->state == ROLLING) {
        roll(tick, index);
    } else if (keg->state == DUD && age >= DUD_TICKS) {
        fall_apart(tick, index);
    } else if (keg->state == LIT && rain_is_over(&tick->scene, box_centre(keg->body.box))) {
        actor_enter(tick->world, keg, DUD);
        tick_emit(tick, EVENT_DOUSE, index, box_centre(keg->body.box), 0);
    } else if (keg->state == LIT && age >= FUSE_TICKS) {
        keg->gone = true;
        blast_make(tick, index, box_feet(keg->body.box));
    }
}

static void touch(Tick *tick, int index, Hero *hero)
{
    Actor *keg = tick_actor(tick, index);
    if (hero_throws_spray(hero) && keg->state != ROLLING) {
        keg->facing = hero->facing;
        keg->body.velocity.x = keg->facing * ROLLING_SPEED;
        actor_enter(tick->world, keg, ROLLING);
        tick_emit(tick, EVENT_HIT, index, box_centre(keg->body.box), keg->facing);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    (void)level;
    const Actor *keg = &world->actors[index];
    int age = world_state_age(world, keg);
    if (keg->state == LIT) {
        report->clip = "lit";
        report->clip_ticks = age;
        report->clip_length = FUSE_TICKS;
        report->threat = keg->body.grounded ? blast_box(box_feet(keg->body.box)) : (Box){0};
    }
    report->phase = (uint32_t)(age / PHASE_TICKS);
}

static const Reaction reactions[] = {
    {EVENT_BLAST, .burst = {"blast", .count = 1}, .shake = 35},
    {EVENT_HIT, "keg_boot", .hit_stop = 3},
};

const ActorKind keg_kind = {
    .name = "keg",
    .help = TR_NOOP(
        "A lit powder keg, which the Admiral throws. Rain puts it out, and a wet slide sends it "
        "rolling."),
    .width = 14,
    .height = 14,
    .traits = TRAIT_SPAWNED | TRAIT_RIDER | TRAIT_HAZARD,
    .states = STATES("lit", "dud", "rolling"),
    .look = {.reactions = REACTIONS(reactions), .refrain = {"fuse", FIZZ_TICKS, 1 << LIT}},
    .step = step,
    .touch = touch,
    .describe = describe,
};
