// A guard: a lantern and a cudgel.
#include "../watch/watcher.h"
#include "squall/base/language.h"

enum {
    WIND_UP_RANGE = PIXELS(10), // less than his reach, so a hero who stands still is always hit

    // The plain attack: one jab, straight ahead.
    JAB_REACH = PIXELS(16),
    JAB_TICK = 14,
    JAB_TICKS = 3,

    // The hard attack: an arc, from over his head down to his knees.
    ARC_REACH = PIXELS(20), // longer than a cutlass
    ARC_ABOVE_HEAD = PIXELS(32),
    ARC_ABOVE_FEET = PIXELS(13), // so a slide passes under
    ARC_TICKS = 6,
    OPEN_TICKS = 40,
    WIND_UP_TICKS = 20,
    HURRIED_WIND_UP_TICKS = 12, // at a hero who has got over him or past him
    LONGEST_WIND_UP_TICKS = 60,
    TOO_FAST_TO_WAIT_FOR = PIXELS_PER_SECOND(160),
    RUN_SPEED = PIXELS_PER_SECOND(112),
};

static const Property properties[] = {WATCHER_PROPERTIES(144, 36, 3)};

static bool is_in_jabbing_range(const Tick *tick, int index, const Hero *hero)
{
    Box area = attack_box_ahead(tick_actor(tick, index), WIND_UP_RANGE);
    return attack_reaches(tick, index, hero, area);
}

static void jab(Tick *tick, int index, int elapsed)
{
    const Actor *guard = tick_actor(tick, index);
    actor_stand(tick, index);
    if (elapsed == JAB_TICK) {
        tick_emit(tick, EVENT_SWING, index, box_centre(guard->body.box), guard->facing);
    }
    if (elapsed >= JAB_TICK && elapsed < JAB_TICK + JAB_TICKS) {
        attack_hit(tick, index, attack_box_ahead(guard, JAB_REACH));
    }
}

static const AttackPhase jab_phases[] = {
    {"attack", jab, 24, PHASE_UNTIMED},
    {"idle", NULL, 18, PHASE_UNTIMED | PHASE_ENDS},
};

static const Attack plain_attack = {
    .run_speed = RUN_SPEED,
    .is_in_range = is_in_jabbing_range,
    .phases = jab_phases,
};

enum {
    WIND_UP,
    STRIKE,
    OPEN,
    OVERHEAD,
    OPEN_AFTER_OVERHEAD,
};

static Box arc_of(const Actor *guard)
{
    Box box = box_swept(guard->body.box, (Vec){guard->facing * ARC_REACH, -ARC_ABOVE_HEAD});
    box.h -= ARC_ABOVE_FEET;
    return box;
}

// He begins when the hero, at his present speed, will be there as the blow falls.
static bool is_arriving(const Tick *tick, int index, const Hero *hero)
{
    Box box = box_grown(tick_actor(tick, index)->body.box, WIND_UP_RANGE, 0);
    Box range = box_swept(box, (Vec){0, -ARC_ABOVE_HEAD});
    Box path = box_swept(hero->body.box, (Vec){hero->body.velocity.x * WIND_UP_TICKS, 0});
    return hero->invulnerable < WIND_UP_TICKS &&
           attack_reaches(tick, index, hero, hero->body.box) && box_overlaps(path, range);
}

// He turns to follow the hero, and waits for one who ducks too slowly to get clear.
static void wind_up(Tick *tick, int index, int elapsed)
{
    Actor *guard = tick_actor(tick, index);
    const Hero *hero = mind_seen_hero(tick, index);
    mind_face(guard, mind_target(guard));
    bool is_high = mind_target(guard).y < box_centre(guard->body.box).y;
    int heading = guard->facing > 0 ? 0 : 180;
    if (elapsed == 0) {
        // The angle keeps the side that the hero came from.
        bool is_over = hero && is_high && hero->body.velocity.x * guard->facing > 0;
        guard->memory[MIND_ANGLE] = is_over ? 180 - heading : heading;
        tick_emit(tick, EVENT_WIND_UP, index, box_centre(guard->body.box), guard->facing);
    }

    bool is_past = guard->memory[MIND_ANGLE] != heading;
    bool is_ready = elapsed >= (is_past ? HURRIED_WIND_UP_TICKS : WIND_UP_TICKS);
    bool is_ducking =
        hero && hero_is_low(hero) && int_abs(hero->body.velocity.x) < TOO_FAST_TO_WAIT_FOR;
    if (is_ready && !is_ducking) {
        attack_play_phase(tick, index, is_high ? OVERHEAD : STRIKE);
    } else if (is_ducking && is_past && !is_in_jabbing_range(tick, index, hero)) {
        travel_step(tick, index, guard->facing * RUN_SPEED);
    } else {
        actor_stand(tick, index);
    }
}

static void swing(Tick *tick, int index, int elapsed)
{
    const Actor *guard = tick_actor(tick, index);
    actor_stand(tick, index);
    if (elapsed == 0) {
        tick_emit(tick, EVENT_SWING, index, box_centre(guard->body.box), guard->facing);
    }
    attack_hit(tick, index, arc_of(guard));
}

static const AttackPhase arc_phases[] = {
    [WIND_UP] = {"wind_up", wind_up, LONGEST_WIND_UP_TICKS, PHASE_THREATENS | PHASE_UNTIMED},
    [STRIKE] = {"strike", swing, ARC_TICKS, PHASE_THREATENS},
    [OPEN] = {"open", NULL, OPEN_TICKS, PHASE_OPEN | PHASE_ENDS},
    [OVERHEAD] = {"overhead", swing, ARC_TICKS, PHASE_THREATENS},
    [OPEN_AFTER_OVERHEAD] = {"open", NULL, OPEN_TICKS, PHASE_OPEN | PHASE_ENDS},
};

static const Attack hard_attack = {
    .run_speed = RUN_SPEED,
    .parries = true,
    .bars_the_way = true,
    .is_in_range = is_arriving,
    .threat = arc_of,
    .phases = arc_phases,
};

static const WatcherType type = {
    .eye = {PIXELS(5), -PIXELS(14)},
    .has_hands = true,
    .shout_ticks = 18,
    .attack = &plain_attack,
    .hard_attack = &hard_attack,
};

static const Reaction reactions[] = {WATCHMAN_VOICE};

const ActorKind guard_kind = {
    WATCHER_KIND(&type),
    .name = "guard",
    .help = TR_NOOP("Patrols with a lantern, looks into noises, and strikes at arm's length."),
    .width = 12,
    .height = 24,
    .properties = PROPERTIES(properties),
    .look = {.who = "guard", .reactions = REACTIONS(reactions)},
};
