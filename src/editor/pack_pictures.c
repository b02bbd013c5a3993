#include "pack_pictures.h"

#include <string.h>

#include "squall/edit/imports.h"

void pack_picture_free(PackPicture *picture)
{
    texture_destroy(picture->texture);
    *picture = (PackPicture){0};
}

Texture *pack_picture_get(PackPicture *picture, const PackEdit *edit, const char *name)
{
    if (strcmp(name, picture->name) != 0) {
        char path[FILE_PATH_SIZE];
        Error shows_nothing;
        pack_picture_free(picture);
        text_copy(picture->name, sizeof picture->name, name);
        if (!file_exists(pack_path(edit->pack, name, path))) {
            path_join(path, edit->files->work->app->paths.assets, name);
        }
        picture->texture = name[0] ? texture_load(path, &shows_nothing) : NULL;
    }
    return picture->texture;
}

bool pack_picture_import(const PackEdit *edit, const char *path, char name[FILE_PATH_SIZE],
                         Error *error)
{
    AssetSearch search =
        asset_search(pack_path(edit->pack, PACK_FILE, name), edit->files->work->app->paths.assets);
    Image image;
    if (!image_load(path, &image, error)) {
        return false;
    }
    image_free(&image);
    path_follow_links(name, path);
    bool is_the_games = asset_is_the_games(&search, name);
    if (!is_the_games && !import_picture(&search, path, name, error)) {
        return false;
    }
    path_relative(name, is_the_games ? search.game : import_home(&search), name);
    return true;
}
