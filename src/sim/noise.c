// Noise spreads as a ring. Listeners look at the rings themselves, so what is drawn is what is
// heard.
#include <string.h>

#include "squall/sim/rain.h"
#include "tick.h"

enum {
    RING_SPEED = PIXELS_PER_SECOND(240),

    // The least that reaches a watcher's back before a runner's cutlass can, wherever the steps
    // fall.
    LOUD_FOOTFALL = PIXELS(102),
    ORDINARY_FOOTFALL = PIXELS(40), // half of what a footfall has beyond this is added
};

// Gives up the oldest ring that alarms nobody, or else the oldest of all.
static void make_room(World *world)
{
    int oldest = 0;
    for (int i = world->noise_count - 1; i >= 0; i--) {
        if (!world->noises[i].alarms) {
            oldest = i;
        }
    }
    world->noise_count--;
    memmove(&world->noises[oldest], &world->noises[oldest + 1],
            (size_t)(world->noise_count - oldest) * sizeof(Noise));
}

Noise *noise_make(Tick *tick, Vec origin, Fixed radius, int source)
{
    World *world = tick->world;
    if (world->noise_count == MAX_NOISES) {
        make_room(world);
    }

    if (rain_is_over(&tick->scene, origin)) {
        radius /= 2;
    }

    world->noises[world->noise_count++] = (Noise){
        .origin = origin,
        .full_radius = radius,
        .source = source,
        .alarms = !tick_is_watcher(tick, source),
    };
    tick_emit(tick, EVENT_NOISE, source, origin, radius);
    return &world->noises[world->noise_count - 1];
}

void noise_make_footfall(Tick *tick, const Hero *hero, Fixed radius)
{
    Vec feet = box_feet(hero->body.box);
    if (tick->level->rules->loud_footfalls && hero->wet == 0) {
        radius = LOUD_FOOTFALL + int_max(radius - ORDINARY_FOOTFALL, 0) / 2;
        noise_make(tick, feet, radius, hero_id(hero))->type = NOISE_FOOTFALL;
    } else {
        noise_make(tick, feet, radius, hero_id(hero));
    }
}

void noise_drown_out(World *world, int source)
{
    Noise *newest = &world->noises[int_max(world->noise_count - 1, 0)];
    if (world->noise_count > 0 && newest->source == source && newest->radius == 0) {
        newest->alarms = false;
    }
}

void noise_step(World *world)
{
    int kept = 0;
    for (int i = 0; i < world->noise_count; i++) {
        Noise ring = world->noises[i];
        if (ring.radius < ring.full_radius) {
            ring.last_radius = ring.radius;
            ring.radius = int_min(ring.radius + RING_SPEED, ring.full_radius);
            world->noises[kept++] = ring;
        }
    }
    world->noise_count = kept;
}
