// Questions about a world by place. The step and the view ask them through the same code, so
// what is drawn is what detects.
#pragma once

#include <string.h>

#include "squall/sim/world.h"

enum {
    MAX_NEAR = 128 // the most actors that one question gives
};

// Borrows the world and the level. Cheap to make, so it lives on the stack for a tick or a frame.
typedef struct {
    const World *world;
    const Level *level;
    ActorGrid movers;
} Scene;

// The space around one place. `space` points into it, so it must not be copied.
typedef struct {
    Space space;
    Obstacle obstacles[MAX_NEAR];
} Surroundings;

void scene_init(Scene *scene, const World *world, const Level *level);

// The same, but of the level's movers it finds only these.
void scene_init_with(Scene *scene, const World *world, const Level *level, IndexList movers);

// Files one of its movers again, if that has moved.
static inline void scene_follow_mover(Scene *scene, int index)
{
    const Box *box = &scene->world->actors[index].body.box;
    if (memcmp(&scene->movers.actors[index].box, box, sizeof *box) != 0) {
        actor_grid_move(&scene->movers, index, *box);
    }
}

// Writes, in order of index, the actors that overlap `area` and have all of `traits` (0 for any).
int scene_find(const Scene *scene, Box area, unsigned traits, int found[MAX_NEAR]);

// The same for any traits, but it may leave out fixtures that are neither solids nor targets.
int scene_find_in_the_way(const Scene *scene, Box area, int found[MAX_NEAR]);

// Gathers the grid and the solid actors in `area`, but for actor `except` (or NOBODY).
// Obstacles' ids are actors' indices. Returns the space inside `surroundings`.
const Space *scene_space(const Scene *scene, Box area, int except, Surroundings *surroundings);

// Whether any hero, even a hiding or a dead one, overlaps the box.
bool scene_has_hero_in(const Scene *scene, Box box);

// Whether a hero or a rider does, so that no solid may appear there.
bool scene_is_occupied(const Scene *scene, Box box);

// What Use would work on: the usable actor in reach that is nearest the hero's hand, or NOBODY.
// A talker is chosen only if there is nothing else.
int scene_usable(const Scene *scene, const Hero *hero);

// The total weight, in drops, that rests on top of `box`, stacks included.
int scene_weight_on(const Scene *scene, Box box);

// What that would be once `box` had gone down by `sink`, or up if that is negative, with the actor
// `carrier`: less what it would leave on a ledge, and with what it would pick up from one.
int scene_weight_after(const Scene *scene, Box box, int carrier, Fixed sink);

// Whether the body's feet are on the top edge of `support`, and it is not leaving.
bool body_rests_on(const Body *body, Box support);

// Moves a box to the nearest place that is clear of the terrain and of solid actors,
// but for actor `except` (or NOBODY). Fails if it finds none.
bool scene_find_room(const Scene *scene, int except, Box *box);
