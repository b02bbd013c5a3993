#include "squall/view/art.h"

#include "asset.h"
#include "squall/view/outfits.h"

bool art_load(Art *art, const char *assets_folder, Error *error)
{
    *art = (Art){0};
    art->folder = arena_copy_text(&art->arena, assets_folder);
    char fonts[FILE_PATH_SIZE];
    char sprites[FILE_PATH_SIZE];
    path_join(fonts, assets_folder, "fonts");
    path_join(sprites, assets_folder, "sprites");
    art->sprites = sprites_load(sprites, error);
    art->text = art->sprites ? font_load(fonts, "text", error) : NULL;
    art->title = art->text ? font_load(fonts, "title", error) : NULL;
    if (!art->title) {
        art_free(art);
        return false;
    }
    for (int i = 0; i < MAX_HEROES; i++) {
        art->crew[i] = sprites_copy_kind(art->sprites, "player");
        outfit_wear_crew(art->crew[i], i);
    }
    return true;
}

void art_free(Art *art)
{
    for (int i = 0; i < MAX_HEROES; i++) {
        sprites_destroy(art->crew[i]);
    }
    sprites_destroy(art->sprites);
    font_destroy(art->text);
    font_destroy(art->title);
    arena_free(&art->arena);
    *art = (Art){0};
}

Texture *art_load_texture(const Art *art, const char *name, Error *error)
{
    return asset_load_texture(art->folder, name, error);
}
