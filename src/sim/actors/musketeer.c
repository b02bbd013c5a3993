// A musketeer: a guard who shoots from where he stands.
#include "../projectile.h"
#include "../watch/watcher.h"
#include "squall/base/language.h"
#include "squall/sim/rain.h"
#include "squall/sim/sight.h"

enum {
    RUN_SPEED = PIXELS_PER_SECOND(90),
    BANG_RADIUS = PIXELS(160),
    RECOIL_TICKS = 14,
    RELOAD_TICKS = 50,

    // The plain attack aims at where the hero is. His aim is fixed for the last of its ticks, which
    // is the hero's cue to move.
    PLAIN_AIM_TICKS = 46,
    PLAIN_FIXED_TICKS = 18,
    PLAIN_SHOT_SPEED = 300, // px/s

    // The hard attack aims at where the hero will be.
    HARD_TRACKING_TICKS = 20,
    LONGEST_TRACKING_TICKS = 56,
    HARD_FIXED_TICKS = 16,
    HARD_SHOT_SPEED = 420, // px/s
    LEAD_ROUNDS = 3,
    FIZZLE_TICKS = 40,
};

static const Property properties[] = {WATCHER_PROPERTIES(176, 32, 2)};

static bool is_in_range(const Tick *tick, int index, const Hero *hero)
{
    (void)hero;
    return tick_actor(tick, index)->body.grounded;
}

static void raise_musket(Tick *tick, int index)
{
    Actor *musketeer = tick_actor(tick, index);
    tick_emit(tick, EVENT_AIM, index, watcher_eye(musketeer), 0);
    musketeer->memory[MIND_ANGLE] = musketeer->facing > 0 ? 0 : 180;
}

static void fire(Tick *tick, int index, int speed)
{
    const Actor *musketeer = tick_actor(tick, index);
    Vec muzzle = watcher_eye(musketeer);
    Launch launch = {muzzle, DEGREES(musketeer->memory[MIND_ANGLE]), PIXELS(speed), 0};
    projectile_fire(tick, KIND_SHOT, launch, index);
    noise_make(tick, muzzle, BANG_RADIUS, index);
}

static void aim_straight(Tick *tick, int index, int elapsed)
{
    Actor *musketeer = tick_actor(tick, index);
    actor_stand(tick, index);
    if (elapsed == 0) {
        raise_musket(tick, index);
    }
    Vec line = vec_subtract(mind_target(musketeer), watcher_eye(musketeer));
    line.y -= HERO_HEIGHT / 2;
    if (elapsed < PLAIN_AIM_TICKS - PLAIN_FIXED_TICKS && line.x * musketeer->facing > 0) {
        musketeer->memory[MIND_ANGLE] = vec_angle(line);
    }
}

static void shoot(Tick *tick, int index, int elapsed)
{
    actor_stand(tick, index);
    if (elapsed == 0) {
        fire(tick, index, PLAIN_SHOT_SPEED);
    }
}

static const AttackPhase plain_phases[] = {
    {"aim", aim_straight, PLAIN_AIM_TICKS, PHASE_AIMS | PHASE_UNTIMED},
    {"shoot", shoot, RECOIL_TICKS, PHASE_UNTIMED},
    {"idle", NULL, RELOAD_TICKS, PHASE_UNTIMED | PHASE_ENDS},
};

static const Attack plain_attack = {
    .run_speed = RUN_SPEED,
    .is_in_range = is_in_range,
    .phases = plain_phases,
};

enum {
    TRACK,
    HOLD,
    SHOOT,
    RELOAD,
    FIZZLE,
};

// The middle of the hero after `ticks`, if he keeps his pace and falls as bodies do.
static Vec foresee(const Tick *tick, const Hero *hero, int ticks)
{
    Box box = hero->body.box;
    if (!hero->body.grounded) {
        int64_t gravity = variables_gravity(&tick->world->variables);
        int64_t drop = (hero->body.velocity.y + gravity * ticks / 2) * ticks;
        Space terrain = {.grid = &tick->level->grid};
        mover_slide_y(&box, &terrain, drop < SIGHT_LIMIT ? (Fixed)drop : SIGHT_LIMIT, false);
    }
    return vec_add(box_centre(box), (Vec){hero->body.velocity.x * ticks, 0});
}

// Where a shot fired after `delay` ticks would meet the hero.
static Vec meeting_place(const Tick *tick, const Actor *musketeer, const Hero *hero, int delay)
{
    Vec muzzle = watcher_eye(musketeer);
    Vec place = box_centre(hero->body.box);
    for (int round = 0; round < LEAD_ROUNDS; round++) {
        Fixed range = int_min(vec_length(vec_subtract(place, muzzle)), 2 * SIGHT_LIMIT);
        place = foresee(tick, hero, delay + range / PIXELS_PER_SECOND(HARD_SHOT_SPEED));
    }

    // A hero who runs at him will be stopped short, and not get behind him.
    Box box = musketeer->body.box;
    Fixed middle = box_centre(box).x;
    bool will_be_stopped =
        box_overlaps(box_swept(hero->body.box, (Vec){place.x - box_centre(hero->body.box).x, 0}),
                     box) &&
        hero->body.grounded && !hero_is_low(hero);
    if (will_be_stopped) {
        int side = box_centre(hero->body.box).x < middle ? -1 : 1;
        return (Vec){middle + side * SIGHT_LIMIT, muzzle.y};
    }
    return place;
}

// Nobody can tell what a hero will do on landing, so he fixes his aim on a run or a rise.
static bool is_predictable(const Hero *hero)
{
    return hero->body.grounded ? hero->landing == 0 : hero->body.velocity.y < 0;
}

static void aim_ahead(Tick *tick, int index, int elapsed)
{
    Actor *musketeer = tick_actor(tick, index);
    const Hero *hero = mind_seen_hero(tick, index);
    if (elapsed == 0) {
        raise_musket(tick, index);
    }
    if (hero) {
        int delay = int_max(HARD_TRACKING_TICKS - elapsed, 0) + HARD_FIXED_TICKS;
        Vec place = meeting_place(tick, musketeer, hero, delay);
        mind_face(musketeer, place);
        musketeer->memory[MIND_ANGLE] = vec_angle(vec_subtract(place, watcher_eye(musketeer)));
    }
    if (elapsed >= HARD_TRACKING_TICKS && (!hero || is_predictable(hero))) {
        attack_play_phase(tick, index, HOLD);
    } else {
        actor_stand(tick, index);
    }
}

static void shoot_if_dry(Tick *tick, int index, int elapsed)
{
    Vec muzzle = watcher_eye(tick_actor(tick, index));
    if (elapsed == 0 && tick->level->rules->rain_douses && rain_is_over(&tick->scene, muzzle)) {
        tick_emit(tick, EVENT_MISFIRE, index, muzzle, 0);
        attack_play_phase(tick, index, FIZZLE);
        return;
    }
    actor_stand(tick, index);
    if (elapsed == 0) {
        fire(tick, index, HARD_SHOT_SPEED);
    }
}

// He keeps his face to the hero meanwhile.
static void reload(Tick *tick, int index, int elapsed)
{
    (void)elapsed;
    Actor *musketeer = tick_actor(tick, index);
    mind_face(musketeer, mind_target(musketeer));
    actor_stand(tick, index);
}

static const AttackPhase hard_phases[] = {
    [TRACK] = {"aim", aim_ahead, LONGEST_TRACKING_TICKS, PHASE_AIMS | PHASE_UNTIMED},
    [HOLD] = {"aim", NULL, HARD_FIXED_TICKS, PHASE_AIMS | PHASE_UNTIMED | PHASE_CONTINUES},
    [SHOOT] = {"shoot", shoot_if_dry, RECOIL_TICKS, 0},
    [RELOAD] = {"reload", reload, RELOAD_TICKS, PHASE_UNTIMED | PHASE_ENDS},
    [FIZZLE] = {"fizzle", NULL, FIZZLE_TICKS, PHASE_OPEN | PHASE_ENDS},
};

static const Attack hard_attack = {
    .run_speed = RUN_SPEED,
    .bars_the_way = true,
    .is_in_range = is_in_range,
    .phases = hard_phases,
};

static const WatcherType type = {
    .eye = {PIXELS(5), -PIXELS(14)},
    .has_hands = true,
    .shout_ticks = 18,
    .attack = &plain_attack,
    .hard_attack = &hard_attack,
};

static const Reaction reactions[] = {
    WATCHMAN_VOICE,
    {EVENT_FIRE, .sound = "musket"},
    {EVENT_MISFIRE, "fizzle", .burst = {"mist", 2, SCATTER_UP, .speed = 50}},
};

const ActorKind musketeer_kind = {
    WATCHER_KIND(&type),
    .name = "musketeer",
    .help = TR_NOOP("A guard who takes aim at what he sees, and then shoots."),
    .width = 12,
    .height = 24,
    .properties = PROPERTIES(properties),
    .look = {.who = "guard", .reactions = REACTIONS(reactions)},
};
