#include "squall/view/mood.h"

enum {
    SURVEY_TICKS = 4, // far less than a beat, for which the music has to wait anyway
    CHASE_LINGERS = 2 * TICKS_PER_SECOND,
    SUSPICION_LINGERS = 2 * TICKS_PER_SECOND,
    SNEAK_LINGERS = TICKS_PER_SECOND,
    SNEAK_BEGINS = TICKS_PER_SECOND / 2, // so that a tap, to soften a landing, changes nothing
    SPOTTED_REST = 10 * TICKS_PER_SECOND,
    SUSPICION_REACH = PIXELS(480), // from a hero: what worries a watcher further off is not felt
};

typedef struct {
    bool is_chased, is_urgent, is_suspected;
    int stage;
} Threats;

static bool is_near_a_hero(const World *world, const Actor *actor)
{
    Vec place = box_centre(actor->body.box);
    Vec hero = box_centre(world_nearest_hero(world, place)->body.box);
    return vec_length(vec_subtract(place, hero)) <= SUSPICION_REACH;
}

static Threats find_threats(const World *world, const Level *level)
{
    Threats threats = {0};
    for (int i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        if (actor->gone || !actor_kind(actor->kind)->describe) {
            continue;
        }
        ActorReport report = actor_describe(world, level, i);
        threats.is_urgent |= report.is_urgent;
        threats.stage = int_max(threats.stage, report.stage);
        if (kind_has(actor->kind, TRAIT_WATCHER) && !kind_has(actor->kind, TRAIT_BOSS)) {
            threats.is_chased |= report.emote == EMOTE_ALERT;
            threats.is_suspected |= report.emote == EMOTE_QUESTION && is_near_a_hero(world, actor);
        }
    }
    return threats;
}

static unsigned feel_threats(MoodTracker *tracker, Threats threats)
{
    unsigned stings = 0;
    if (threats.is_chased && tracker->chase == 0 && tracker->spotted_rest == 0) {
        stings |= 1U << STING_SPOTTED;
        tracker->spotted_rest = SPOTTED_REST;
    }
    if (threats.is_chased || threats.is_urgent) {
        tracker->chase = CHASE_LINGERS;
    }
    if (threats.is_suspected) {
        tracker->suspicion = SUSPICION_LINGERS;
    }
    if (threats.stage > tracker->furthest_stage) {
        stings |= 1U << STING_STAGE;
        tracker->furthest_stage = threats.stage;
    }
    tracker->stage = threats.stage;
    return stings;
}

static bool is_everyone_stealthy(const World *world)
{
    int stealthy = 0;
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        if (hero_is_exposed(hero) && !hero->sneaking) {
            return false;
        }
        stealthy += hero_is_in_play(hero);
    }
    return stealthy > 0;
}

static void count_down(int32_t *ticks)
{
    *ticks = int_max(*ticks - 1, 0);
}

unsigned mood_follow(MoodTracker *tracker, const World *world, const Level *level,
                     const Events *events)
{
    unsigned stings = 0;
    for (int i = 0; i < events->count; i++) {
        stings |= events->items[i].type == EVENT_WIN ? 1U << STING_WIN : 0;
        stings |= events->items[i].type == EVENT_PRIZE ? 1U << STING_PRIZE : 0;
    }
    if (world->won) {
        *tracker = (MoodTracker){0};
        return stings;
    }

    count_down(&tracker->chase);
    count_down(&tracker->suspicion);
    count_down(&tracker->sneak);
    count_down(&tracker->spotted_rest);
    tracker->stealth =
        is_everyone_stealthy(world) ? int_min(tracker->stealth + 1, SNEAK_BEGINS) : 0;
    if (tracker->stealth == SNEAK_BEGINS || (tracker->stealth > 0 && tracker->sneak > 0)) {
        tracker->sneak = SNEAK_LINGERS;
    }
    if (world->tick % SURVEY_TICKS == 0) {
        stings |= feel_threats(tracker, find_threats(world, level));
    }
    return stings;
}

Mood mood_now(const MoodTracker *tracker)
{
    Mood mood = mood_up_to_stage(tracker->stage);
    if (tracker->chase > 0) {
        return mood | MOOD_CHASE;
    }
    mood |= tracker->suspicion > 0 ? MOOD_SUSPICION : 0;
    return mood | (tracker->sneak > 0 && tracker->stage == 0 ? MOOD_SNEAK : 0);
}
