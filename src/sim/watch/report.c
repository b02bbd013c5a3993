// What a watcher shows of himself to the view, the trace and the solver.
#include "errands.h"
#include "squall/base/hash.h"
#include "squall/sim/sight.h"
#include "watcher.h"

static void show_action(const World *world, const Actor *actor, ActorReport *report)
{
    const Chore *chore = errand_chore(world, actor);
    const struct {
        const char *clip;
        int ticks;
    } actions[] = {
        [ACTION_SHOUT] = {"shout", watcher_type(actor)->shout_ticks},
        [ACTION_PARRY] = {"parry", PARRY_TICKS},
        [ACTION_STAGGER] = {"stagger", STAGGER_TICKS},
        [ACTION_RISE] = {"rise", RISE_TICKS},
        [ACTION_CHORE] = {chore ? chore->clip : NULL,
                          chore && !chore->clip_repeats ? chore->ticks : 0},
    };
    report->clip = actions[actor->memory[MIND_ACTION]].clip;
    report->clip_length = actions[actor->memory[MIND_ACTION]].ticks;
    report->clip_ticks = int_max(report->clip_length - actor->memory[MIND_ACTION_TICKS], 0);
}

static void show_attack(const Level *level, const Actor *actor, ActorReport *report)
{
    int elapsed;
    const AttackPhase *phase = attack_phase(level, actor, &elapsed);
    report->is_aiming = report->has_target && (phase->flags & PHASE_AIMS);
    report->is_open = (phase->flags & PHASE_OPEN) != 0;
    if (phase->flags & PHASE_THREATENS) {
        report->threat = watcher_attack(level, actor)->threat(actor);
    }

    report->clip = phase->clip;
    if (report->is_open && actor->memory[MIND_FLINCH] > 0) {
        report->clip = "hurt";
    } else if (!(phase->flags & PHASE_UNTIMED)) {
        report->clip_ticks = elapsed;
        report->clip_length = phase->ticks;
    }
}

// NULL for the state's own clip.
static const char *clip_on_foot(const World *world, const Actor *actor)
{
    bool is_still = actor->body.velocity.x == 0;
    if (actor->memory[MIND_FLINCH] > 0) {
        return "hurt";
    }
    if (errand_is(world, actor, CHORE_ALARM) && !is_still) {
        return "run_alarm";
    }
    if (actor->state == WATCHER_SEARCH && !is_still) {
        return actor->memory[MIND_ALERTNESS] > WARY ? "chase" : "patrol";
    }
    if (actor->state == WATCHER_CHASE && is_still) {
        return "suspicious";
    }
    return actor->state == WATCHER_PATROL && is_still ? "idle" : NULL;
}

static void show_clip(const World *world, const Level *level, const Actor *actor,
                      ActorReport *report)
{
    if (travel_is_crossing(actor)) {
        report->clip = travel_crossing_clip(level, actor);
        return;
    }
    bool is_attacking = actor->memory[MIND_ATTACK] > 0;
    if (is_attacking) {
        show_attack(level, actor, report);
    } else {
        report->clip = clip_on_foot(world, actor);
    }

    // A parry is shown over a wind-up, but nothing hides a blow as it falls.
    WatcherAction action = (WatcherAction)actor->memory[MIND_ACTION];
    if (is_attacking ? action == ACTION_PARRY && report->clip_length == 0 : action != ACTION_NONE) {
        show_action(world, actor, report);
    }
}

static uint32_t phase_of(const Actor *actor)
{
    enum {
        COARSE_TICKS = 16,
        COARSE_ALERTNESS = 34,
    };
    const int32_t *mind = actor->memory;
    const int32_t features[] = {
        actor->facing,
        actor->body.box.x >> CELL_SHIFT,
        (mind[MIND_PATIENCE] + mind[MIND_ACTION_TICKS]) / COARSE_TICKS,
        (mind[MIND_ATTACK] + COARSE_TICKS - 1) / COARSE_TICKS,
        mind[MIND_ALERTNESS] / COARSE_ALERTNESS,
        mind[MIND_HEALTH],
    };
    return (uint32_t)hash_words(HASH_START, features, sizeof features);
}

void watcher_describe(const World *world, const Level *level, int index, ActorReport *report)
{
    static const Emote emotes[WATCHER_STATE_COUNT] = {
        [WATCHER_SUSPICIOUS] = EMOTE_QUESTION, [WATCHER_CHASE] = EMOTE_ALERT,
        [WATCHER_SEARCH] = EMOTE_QUESTION,     [WATCHER_DOWN] = EMOTE_OUT_COLD,
        [WATCHER_DOZING] = EMOTE_ASLEEP,
    };
    const Actor *actor = &world->actors[index];
    bool is_staggered = actor->memory[MIND_ACTION] == ACTION_STAGGER;
    report->emote = is_staggered ? EMOTE_DIZZY : emotes[actor->state];
    if (actor->state == WATCHER_DOWN) {
        return;
    }

    report->has_target = mind_has_target(actor);
    report->has_goal = actor->state == WATCHER_CHASE || actor->state == WATCHER_SEARCH ||
                       actor->state == WATCHER_RETURN;
    report->target = report->has_target ? mind_target(actor) : (Vec){0, 0};
    report->goal = report->has_goal ? mind_goal(world, actor) : (Vec){0, 0};
    report->alertness = actor->memory[MIND_ALERTNESS];
    report->eye = watcher_eye(actor);
    report->sight = mind_cone(actor).reach;
    report->tracking = mind_is_tracking(level, actor) ? TRACKING_RADIUS : 0;
    report->hearing = watcher_hearing(actor, world_placement(world, level, index)->values);
    report->health = actor->memory[MIND_HEALTH];
    report->full_health = world_placement(world, level, index)->values[WATCHER_HEALTH].number;
    report->angle = actor->memory[MIND_ANGLE];
    report->phase = phase_of(actor);
    show_clip(world, level, actor, report);
    report->is_open |= is_staggered;
}
