// The atlases that a level gives its own actors by `sprite`, and the recolourings that `tint` asks
// for.
#pragma once

#include "squall/formats/assets.h"
#include "squall/sim/level.h"
#include "squall/view/sprites.h"

typedef struct ActorSprites ActorSprites;

// Borrows the game's own sprites, which may be NULL if it is only to find faults.
ActorSprites *actor_sprites_create(const Sprites *stock);

// NULL is allowed.
void actor_sprites_destroy(ActorSprites *sprites);

// Loads what a level asks for, keeping what it has of that already. An actor whose picture is
// faulty keeps its kind's, with a warning that begins with `level_path`. `warnings` may be NULL.
void actor_sprites_load(ActorSprites *sprites, const Level *level, const AssetSearch *search,
                        const char *level_path, Warnings *warnings);

// NULL if that actor is drawn as its kind is, or `sprites` is NULL.
const Sprites *actor_sprites_of(const ActorSprites *sprites, int index);

// The clip "<kind>/<name>" or "<name>" of such an atlas, or NULL.
const Clip *actor_sprites_clip(const Sprites *own, const char *kind, const char *name);

// What such an atlas shows for a state that it has no clip for. Never NULL.
const Clip *actor_sprites_stand_in(const Sprites *own, const char *kind, bool is_moving);
