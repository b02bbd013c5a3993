#include "squall/view/level_art.h"

#include "sky.h"
#include "squall/view/actor_sprites.h"

void level_art_check(const Map *map, const Level *level, const AssetSearch *search,
                     Warnings *faults)
{
    sky_destroy(sky_create(search, map, level, faults));
    ActorSprites *sprites = actor_sprites_create(NULL);
    actor_sprites_load(sprites, level, search, map->path, faults);
    actor_sprites_destroy(sprites);
}
