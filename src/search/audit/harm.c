#include "harm.h"

#include "squall/formats/labels.h"

enum {
    BLAME_REACH = PIXELS(28), // from the hero's middle: further than any blade reaches
};

static const char *const causes_of_death[] = {
    [DEATH_SPIKES] = CAUSE_NAME("spikes"),
    [DEATH_WATER] = CAUSE_NAME("water"),
    [DEATH_PIT] = CAUSE_NAME("pit"),
    [DEATH_CRUSH] = CAUSE_NAME("crushed"),
};

static bool is_near(Vec place, Box box)
{
    return box_contains(box_grown(box, BLAME_REACH, BLAME_REACH), place);
}

// Events do not say who dealt a wound, so it is put down to a missile that ended there, or else to
// the nearest creature.
static const char *cause_of_wound(const World *world, const Level *level, const Events *events,
                                  Vec place)
{
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        Box point = {event->position.x, event->position.y, 0, 0};
        bool is_blow = event->type == EVENT_IMPACT || event->type == EVENT_BLAST;
        if (is_blow && is_near(place, point)) {
            return actor_kind(event->kind)->name;
        }
    }

    Box surroundings = box_around((Circle){place, HERO_HEIGHT / 2 + FIXED_ONE});
    const char *cause =
        grid_overlaps(&level->grid, surroundings, MARK_SPIKES) ? causes_of_death[DEATH_SPIKES] : "";
    Fixed least = INT32_MAX;
    for (int index = 0; index < world->actor_count; index++) {
        const Actor *actor = &world->actors[index];
        const ActorKind *kind = actor_kind(actor->kind);
        bool is_creature =
            (kind->traits & TRAIT_TARGET) && !(kind->traits & (TRAIT_FIXTURE | TRAIT_SOLID));
        Fixed distance = vec_length(vec_subtract(box_centre(actor->body.box), place));
        if (is_creature && !actor->gone && !actor_is_down(actor) &&
            is_near(place, actor->body.box) && distance < least) {
            least = distance;
            cause = kind->name;
        }
    }
    return cause;
}

Harm harm_read(const World *world, const Level *level, const Events *events)
{
    Harm harm = {0};
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        bool is_fatal = event->type == EVENT_DEATH;
        if (event_is_heros(event) && (is_fatal || event->type == EVENT_HURT)) {
            // A fall is marked where he left the level.
            Vec place = {event->position.x, int_min(event->position.y, level->grid.height)};
            harm = (Harm){true, is_fatal, place,
                          is_fatal && event->value != DEATH_WOUNDS
                              ? causes_of_death[event->value]
                              : cause_of_wound(world, level, events, event->position)};
        }
    }
    return harm;
}
