// A hound: short of sight, sharp of hearing, and fast.
#include "../watch/watcher.h"
#include "squall/base/language.h"

enum {
    HEARING = WATCHER_PROPERTY_COUNT,

    POUNCE_RANGE = PIXELS(26),
    JAW_LENGTH = PIXELS(3),
    RECOVERY_TICKS = 26,

    // The plain attack: he stops, crouches and springs.
    CROUCH_TICKS = 14,
    SPRING_TICKS = 12,
    SPRING_SPEED = PIXELS_PER_SECOND(180),

    // The hard attack: he snarls at the hero's heels, and pounces without stopping.
    HARD_RUN_SPEED = PIXELS_PER_SECOND(185),
    SNARL_TICKS = 16,
    POUNCE_TICKS = 14,
    POUNCE_SPEED = PIXELS_PER_SECOND(240),
    APEX_SPEED = PIXELS_PER_SECOND(40),
    HIGHEST_PREY = PIXELS(48), // above his back: one who falls from here lands into the pounce
};

static const Property properties[] = {
    WATCHER_PROPERTIES(48, 44, 2),
    [HEARING] = NUMBER_PROPERTY("hearing", 72, 0, 224, "px",
                                "The radius of his circle; he hears any noise that touches it."),
};

static Box jaws_of(const Actor *hound)
{
    return attack_box_ahead(hound, JAW_LENGTH);
}

static void bite_or_leap(Tick *tick, int index, Fixed speed)
{
    const Actor *hound = tick_actor(tick, index);
    bool has_bitten = attack_hit(tick, index, jaws_of(hound));
    travel_step(tick, index, has_bitten ? 0 : hound->facing * speed);
}

static bool is_in_springing_range(const Tick *tick, int index, const Hero *hero)
{
    Box area = attack_box_ahead(tick_actor(tick, index), POUNCE_RANGE);
    return attack_reaches(tick, index, hero, area);
}

static void crouch_and_spring(Tick *tick, int index, int elapsed)
{
    if (elapsed == 0) {
        tick_emit(tick, EVENT_CALL, index, watcher_eye(tick_actor(tick, index)), 0);
    }
    if (elapsed < CROUCH_TICKS) {
        actor_stand(tick, index);
    } else {
        bite_or_leap(tick, index, SPRING_SPEED);
    }
}

static const AttackPhase plain_phases[] = {
    {"attack", crouch_and_spring, CROUCH_TICKS + SPRING_TICKS, PHASE_UNTIMED},
    {"idle", NULL, RECOVERY_TICKS, PHASE_UNTIMED | PHASE_ENDS},
};

static const Attack plain_attack = {
    .run_speed = PIXELS_PER_SECOND(136),
    .is_in_range = is_in_springing_range,
    .phases = plain_phases,
};

// He begins on a jumper at the top of the jump, so as to meet the landing: a jump dodges him only
// if it answers his snarl.
static bool is_in_pouncing_range(const Tick *tick, int index, const Hero *hero)
{
    const Body *body = &hero->body;
    Box near = box_grown(tick_actor(tick, index)->body.box, POUNCE_RANGE, 0);
    Box range = box_swept(near, (Vec){0, body->grounded ? 0 : -HIGHEST_PREY});
    bool is_the_moment =
        body->grounded ? hero->landing == 0 : int_abs(body->velocity.y) < APEX_SPEED;
    return is_the_moment && hero->invulnerable < SNARL_TICKS &&
           attack_reaches(tick, index, hero, range);
}

static void snarl(Tick *tick, int index, int elapsed)
{
    Actor *hound = tick_actor(tick, index);
    Vec prey = mind_target(hound);
    mind_face(hound, prey);
    if (elapsed == 0) {
        tick_emit(tick, EVENT_CALL, index, watcher_eye(hound), 0);
    }
    Fixed gap = int_abs(prey.x - box_feet(hound->body.box).x) - hound->body.box.w;
    travel_step(tick, index, hound->facing * int_clamp(gap, 0, HARD_RUN_SPEED));
}

static void pounce(Tick *tick, int index, int elapsed)
{
    (void)elapsed;
    bite_or_leap(tick, index, POUNCE_SPEED);
}

static const AttackPhase hard_phases[] = {
    {"snarl", snarl, SNARL_TICKS, PHASE_UNTIMED},
    {"pounce", pounce, POUNCE_TICKS, PHASE_THREATENS},
    {"idle", NULL, RECOVERY_TICKS, PHASE_OPEN | PHASE_UNTIMED | PHASE_ENDS},
};

static const Attack hard_attack = {
    .run_speed = HARD_RUN_SPEED,
    .is_in_range = is_in_pouncing_range,
    .threat = jaws_of,
    .phases = hard_phases,
};

static const WatcherType type = {
    .eye = {PIXELS(7), -PIXELS(9)},
    .hearing_row = HEARING,
    .attack = &plain_attack,
    .hard_attack = &hard_attack,
};

static const Reaction reactions[] = {
    {EVENT_SUSPECT, .sound = "growl"}, {EVENT_ALERT, .sound = "bark"},
    {EVENT_GIVE_UP, .sound = "whine"}, {EVENT_SHOUT, .sound = "howl"},
    {EVENT_STAGGER, .sound = "whine"}, {EVENT_WAKE, .sound = "growl"},
    {EVENT_CALL, .sound = "bark"},
};

const ActorKind hound_kind = {
    WATCHER_KIND(&type),
    .name = "hound",
    .help =
        TR_NOOP("Sees little, but hears any noise that touches his circle; cannot climb ladders."),
    .width = 20,
    .height = 14,
    .properties = PROPERTIES(properties),
    .look = {.reactions = REACTIONS(reactions)},
};
