#include "squall/session/hit_stop.h"

#include "squall/sim/actor.h"

enum {
    REACH = PIXELS(400)
};

// In ticks, whoever it happens to. A kind's own reaction may be longer.
static const int usual_ticks[EVENT_TYPE_COUNT] = {
    [EVENT_PRIZE] = 10, [EVENT_HURT] = 5,  [EVENT_DEATH] = 4, [EVENT_HIT] = 3,
    [EVENT_STOMP] = 2,  [EVENT_BURST] = 4, [EVENT_PARRY] = 4, [EVENT_TAKEDOWN] = 3,
};

int hit_stop_ticks(const Events *events, Vec hero)
{
    int ticks = 0;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (vec_length(vec_subtract(event->position, hero)) < REACH) {
            ticks =
                int_max(ticks, int_max(usual_ticks[event->type], actor_reaction(event).hit_stop));
        }
    }
    return ticks;
}
