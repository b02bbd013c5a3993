// What rests on what.
#include <string.h>

#include "squall/sim/scene.h"

// Everything that a support bears, each once however many things it straddles.
typedef struct {
    int actors[MAX_NEAR];
    int count;
    bool has_hero[MAX_HEROES];
    int carrier; // the actor that is about to move, or NOBODY
    Fixed sink;  // how far down it will go
} Load;

// Whether the body would go down with the carrier, or be left on something that stays.
static bool would_follow(const Load *load, const Scene *scene, Box box)
{
    Surroundings near;
    scene_space(scene, box_swept(box, (Vec){0, load->sink + 1}), load->carrier, &near);
    int kept = 0;
    for (int i = 0; i < near.space.obstacle_count; i++) {
        if (!kind_has(scene->world->actors[near.obstacles[i].id].kind, TRAIT_RIDER)) {
            near.obstacles[kept++] = near.obstacles[i];
        }
    }
    near.space.obstacle_count = kept;
    return mover_slide_y(&box, &near.space, load->sink, false) == load->sink;
}

static bool would_bear(const Load *load, const Scene *scene, Box support, const Body *body)
{
    if (load->sink < 0) {
        support.y = int_clamp(box_bottom(body->box), support.y + load->sink, support.y);
    }
    return body_rests_on(body, support) &&
           (load->sink <= 0 || would_follow(load, scene, body->box));
}

static void load_add(Load *load, int index)
{
    for (int i = 0; i < load->count; i++) {
        if (load->actors[i] == index) {
            return;
        }
    }
    if (load->count < MAX_NEAR) {
        load->actors[load->count++] = index;
    }
}

static inline void load_gather(Load *load, const Scene *scene, Box support)
{
    const World *world = scene->world;
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        load->has_hero[i] |= hero_is_exposed(hero) && would_bear(load, scene, support, &hero->body);
    }

    int near[MAX_NEAR];
    Fixed height = 1 - int_min(load->sink, 0);
    Box above = {support.x, support.y - height, support.w, height};
    int count = scene_find(scene, above, TRAIT_RIDER, near);
    for (int i = 0; i < count; i++) {
        if (would_bear(load, scene, support, &world->actors[near[i]].body)) {
            load_add(load, near[i]);
        }
    }
}

static inline int weigh(const Scene *scene, Box box, int carrier, Fixed sink)
{
    const World *world = scene->world;
    Load load;
    load.count = 0;
    load.carrier = carrier;
    load.sink = sink;
    memset(load.has_hero, 0, sizeof load.has_hero);
    load_gather(&load, scene, box);

    int weight = 0;
    for (int i = 0; i < load.count; i++) {
        const Actor *actor = &world->actors[load.actors[i]];
        weight += actor->weight;
        for (int j = 0; j < world->hero_count; j++) {
            load.has_hero[j] |= hero_hides_in(&world->heroes[j], load.actors[i]);
        }
        if (actor->solidity != SOLIDITY_NONE) {
            load_gather(&load, scene, actor->body.box);
        }
    }
    for (int i = 0; i < world->hero_count; i++) {
        weight += load.has_hero[i] ? HERO_WEIGHT : 0;
    }
    return weight;
}

int scene_weight_after(const Scene *scene, Box box, int carrier, Fixed sink)
{
    return weigh(scene, box, carrier, sink);
}

// Every plate and lift asks this in every tick, so it gets a copy that knows that nothing sinks.
__attribute__((flatten)) int scene_weight_on(const Scene *scene, Box box)
{
    return weigh(scene, box, NOBODY, 0);
}
