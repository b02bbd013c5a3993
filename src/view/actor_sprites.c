#include "squall/view/actor_sprites.h"

#include <stdlib.h>
#include <string.h>

#include "recolor.h"
#include "squall/base/hash.h"

enum {
    MOST_VARIANTS = 64,
    MOST_PIXELS = 64 * 1000 * 1000, // over all of them
};

typedef struct {
    uint64_t key;     // stands for its file, its kind and its tint
    Sprites *sprites; // NULL if it could not be made
    Error fault;
    bool is_wanted;
} Variant;

struct ActorSprites {
    const Sprites *stock;
    Variant variants[MOST_VARIANTS];
    int variant_count;
    const Sprites **by_actor;
    int actor_count;
};

// What an actor asks for. `path` is "" for its kind's own atlas.
typedef struct {
    char path[FILE_PATH_SIZE];
    const char *kind;
    Color tint; // alpha 0 for none
} SpriteWish;

ActorSprites *actor_sprites_create(const Sprites *stock)
{
    ActorSprites *sprites = memory_allocate(1, sizeof *sprites);
    sprites->stock = stock;
    return sprites;
}

void actor_sprites_destroy(ActorSprites *sprites)
{
    if (!sprites) {
        return;
    }
    for (int i = 0; i < sprites->variant_count; i++) {
        sprites_destroy(sprites->variants[i].sprites);
    }
    free(sprites->by_actor);
    free(sprites);
}

const Sprites *actor_sprites_of(const ActorSprites *sprites, int index)
{
    return sprites && index >= 0 && index < sprites->actor_count ? sprites->by_actor[index] : NULL;
}

const Clip *actor_sprites_clip(const Sprites *own, const char *kind, const char *name)
{
    const Clip *clip = sprites_find_in(own, kind, name);
    return clip ? clip : sprites_find(own, name);
}

const Clip *actor_sprites_stand_in(const Sprites *own, const char *kind, bool is_moving)
{
    static const char *const names[] = {"idle", "walk", "patrol", "run", "fly", "chase"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Clip *clip = actor_sprites_clip(own, kind, names[(i + is_moving) % COUNT_OF(names)]);
        if (clip) {
            return clip;
        }
    }
    int count = 0;
    const Clip *clips = sprites_clips(own, &count);
    for (int i = 0; i < count; i++) {
        if (clip_suits(&clips[i], kind)) {
            return &clips[i];
        }
    }
    return NULL;
}

static const char *text_of(const Placement *placement, PropertyRole role)
{
    int row = property_find_role(actor_kind(placement->kind)->properties, role);
    return row < 0 ? "" : placement->values[row].text;
}

static bool read_wish(const Placement *placement, const AssetSearch *search, SpriteWish *wish,
                      Error *error)
{
    const char *sprite = text_of(placement, ROLE_SPRITE);
    const char *tint = text_of(placement, ROLE_TINT);
    wish->path[0] = '\0';
    wish->kind = actor_kind(placement->kind)->name;
    wish->tint = (Color){0};
    if (tint[0] && !color_parse(tint, &wish->tint)) {
        return error_set(error, "\"tint\" must be a colour, #RRGGBB, not \"%.60s\"", tint);
    }
    return asset_is_unnamed(sprite) ||
           asset_find(search, ASSET_SPRITE, sprite, wish->path, error) ||
           error_locate(error, "\"sprite\"");
}

static Sprites *make_variant(const ActorSprites *sprites, const AssetSearch *search,
                             const SpriteWish *wish, Error *error)
{
    int64_t held = 0;
    for (int i = 0; i < sprites->variant_count; i++) {
        held += sprites->variants[i].sprites ? sprites_pixels(sprites->variants[i].sprites) : 0;
    }
    if (held > MOST_PIXELS) {
        error_set(error, "the level's sprites are past the limit of %d pixels", MOST_PIXELS);
        return NULL;
    }
    Sprites *made = wish->path[0] ? sprites_load_atlas(search, wish->path, error)
                                  : sprites_copy_kind(sprites->stock, wish->kind);
    if (made && !actor_sprites_stand_in(made, wish->kind, false)) {
        error_set(error, "%s: it has no clip for a %s, such as \"idle\" or \"%s/idle\"", wish->path,
                  wish->kind, wish->kind);
        sprites_destroy(made);
        made = NULL;
    }
    if (!made) {
        error_locate(error, "\"sprite\"");
    } else if (wish->tint.alpha != 0) {
        recolor_sprites(made, actor_sprites_stand_in(made, wish->kind, true), wish->tint);
    }
    return made;
}

// The room of one that the level being loaded has not asked for, or NULL.
static Variant *spare_variant(ActorSprites *sprites)
{
    if (sprites->variant_count < MOST_VARIANTS) {
        return &sprites->variants[sprites->variant_count++];
    }
    for (Variant *variant = sprites->variants; variant < sprites->variants + MOST_VARIANTS;
         variant++) {
        if (!variant->is_wanted) {
            sprites_destroy(variant->sprites);
            variant->sprites = NULL;
            return variant;
        }
    }
    return NULL;
}

static bool grant(ActorSprites *sprites, const AssetSearch *search, const SpriteWish *wish,
                  const Sprites **granted, Error *error)
{
    uint64_t key = hash_bytes(file_stamp(wish->path), wish->kind, strlen(wish->kind));
    key = hash_bytes(key, &wish->tint, sizeof wish->tint);
    Variant *variant = NULL;
    for (int i = 0; i < sprites->variant_count; i++) {
        variant = sprites->variants[i].key == key ? &sprites->variants[i] : variant;
    }
    if (!variant) {
        variant = spare_variant(sprites);
        if (!variant) {
            return error_set(error, "a level may have at most %d different sprites and tints",
                             MOST_VARIANTS);
        }
        variant->key = key;
        variant->sprites = make_variant(sprites, search, wish, &variant->fault);
    }
    variant->is_wanted = true;
    *granted = variant->sprites;
    return variant->sprites || error_set(error, "%s", variant->fault.text);
}

static void drop_unwanted(ActorSprites *sprites)
{
    int kept = 0;
    for (int i = 0; i < sprites->variant_count; i++) {
        // A faulty one is tried again next time, since its picture may be mended by then.
        if (sprites->variants[i].is_wanted && sprites->variants[i].sprites) {
            sprites->variants[i].is_wanted = false;
            sprites->variants[kept++] = sprites->variants[i];
        } else {
            sprites_destroy(sprites->variants[i].sprites);
        }
    }
    memset(&sprites->variants[kept], 0, (size_t)(sprites->variant_count - kept) * sizeof(Variant));
    sprites->variant_count = kept;
}

void actor_sprites_load(ActorSprites *sprites, const Level *level, const AssetSearch *search,
                        const char *level_path, Warnings *warnings)
{
    free(sprites->by_actor);
    sprites->actor_count = level->placement_count;
    sprites->by_actor = memory_allocate((size_t)level->placement_count + 1, sizeof(Sprites *));
    for (int index = 0; index < level->placement_count; index++) {
        const Placement *placement = &level->placements[index];
        SpriteWish wish;
        Error error;
        bool is_sound = read_wish(placement, search, &wish, &error);
        if (is_sound && (wish.path[0] || (wish.tint.alpha != 0 && sprites->stock))) {
            is_sound = grant(sprites, search, &wish, &sprites->by_actor[index], &error);
        }
        if (!is_sound) {
            int named = placement->maker >= 0 ? placement->maker : index;
            warnings_add(warnings, "%s: %s: %s", level_path, level_name_of(level, named).text,
                         error.text);
        }
    }
    drop_unwanted(sprites);
}
