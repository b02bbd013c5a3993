#include "squall/formats/tileset_copy.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/base/text.h"
#include "squall/formats/references.h"
#include "squall/formats/tiled_file.h"

enum {
    STEM_LIMIT = 64, // bytes kept of a file's name, and of its ending
    NAME_SIZE = 2 * STEM_LIMIT + HASH_TEXT_SIZE + 1,
};

typedef struct {
    char text[NAME_SIZE];
} CopyName;

// Its folders have their links followed, so that they can be compared.
typedef struct {
    const Map *map;
    char old_folder[FILE_PATH_SIZE], new_folder[FILE_PATH_SIZE];
    char copies[FILE_PATH_SIZE]; // squall-tiles/ in the new folder, which may be a link
    char assets[FILE_PATH_SIZE]; // "" if everything is copied
    CopyName *image_names;       // for each of the map's images; "" until it is copied
    bool *may_be_outside;        // for each, whether it is copied from outside `old_folder` too
    int write_count;
    Warnings *notices;
} Copier;

// "rock.png" and "rock-OLDHASH.png" both become "rock-HASH.png". Only plain characters are kept, so
// the name means the same on every system.
static CopyName name_by_content(const char *path, const char *ending, FileData data)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_. ()+";
    const int digits = HASH_TEXT_SIZE - 1;
    const char *stem = path_name(path);
    const char *end = path_ending(path);
    int length = (int)(end - stem);
    if (length > digits && end[-digits - 1] == '-' &&
        strspn(end - digits, "0123456789abcdef") == (size_t)digits) {
        length -= digits + 1;
    }

    CopyName name;
    char hash[HASH_TEXT_SIZE];
    hash_format(hash_bytes(HASH_START, data.bytes, data.size), hash);
    snprintf(name.text, sizeof name.text, "%.*s-%s%.*s", int_min(length, STEM_LIMIT), stem, hash,
             STEM_LIMIT, ending);
    for (char *letter = name.text; *(letter += strspn(letter, plain));) {
        *letter = '_';
    }
    return name;
}

// A copy that is there already is left alone, unless it has been damaged.
static bool store(Copier *copier, const CopyName *name, FileData data, Error *error)
{
    char path[FILE_PATH_SIZE];
    path_join(path, copier->copies, name->text);
    if (file_is_copy_of(path, data)) {
        return true;
    }
    copier->write_count++;
    return file_check_not_link(copier->copies, error) && file_make_folders(copier->copies, error) &&
           file_write_copy(path, data.bytes, data.size, error);
}

// `file` may be a link.
static bool is_in(const char *folder, const char *file)
{
    char real[FILE_PATH_SIZE];
    path_follow_links(real, file);
    return path_is_inside(real, folder);
}

static bool is_the_games(const Copier *copier, const char *file)
{
    return !copier->assets[0] || is_in(copier->assets, file);
}

static void note_tileset_of(const Map *map, uint32_t gid, bool *is_placed)
{
    MapTile tile;
    if (map_tile(map, gid, &tile)) {
        is_placed[tile.tileset] = true;
    }
}

// For each tileset, whether a cell or an object has one of its tiles. The caller frees it.
static bool *find_placed_tilesets(const Map *map)
{
    bool *is_placed = memory_allocate((size_t)map->tileset_count, sizeof(bool));
    for (int i = 0; i < map->layer_count; i++) {
        const MapLayer *layer = &map->layers[i];
        int cell_count = layer->cells ? layer->extent.w * layer->extent.h : 0;
        for (int cell = 0; cell < cell_count; cell++) {
            if (cell == 0 || layer->cells[cell] != layer->cells[cell - 1]) {
                note_tileset_of(map, layer->cells[cell], is_placed);
            }
        }
        for (int object = 0; object < layer->object_count; object++) {
            note_tileset_of(map, layer->objects[object].gid, is_placed);
        }
    }
    return is_placed;
}

static void allow_image(Copier *copier, int image)
{
    if (image != MAP_NO_IMAGE) {
        copier->may_be_outside[image] = true;
    }
}

// Whoever saves the level has not seen a hidden layer or an unused tileset, so those may take
// nothing from outside the level's own folder. A tileset that is itself outside it did not come
// with the level, and is trusted to name its own images.
static void allow_images_in_use(Copier *copier)
{
    const Map *map = copier->map;
    for (int i = 0; i < map->layer_count; i++) {
        const MapLayer *layer = &map->layers[i];
        if (layer->visible && layer->opacity > 0 && layer->tint.alpha > 0) {
            allow_image(copier, layer->image);
        }
    }

    bool *is_placed = find_placed_tilesets(map);
    for (int i = 0; i < map->tileset_count; i++) {
        const MapTileset *tileset = &map->tilesets[i];
        if (is_placed[i] || (tileset->path[0] && !is_in(copier->old_folder, tileset->path))) {
            allow_image(copier, tileset->image);
            for (int tile = 0; tile < tileset->tile_count; tile++) {
                allow_image(copier, tileset->tiles[tile].image);
            }
        }
    }
    free(is_placed);
}

// Its index among the map's images, or MAP_NO_IMAGE if it is not to be copied.
static int find_image(const Copier *copier, const char *path)
{
    const Map *map = copier->map;
    for (int i = 0; i < map->image_count; i++) {
        if (!map->images[i].missing && strcmp(map->images[i].path, path) == 0 &&
            (copier->may_be_outside[i] || is_in(copier->old_folder, path) ||
             is_the_games(copier, path))) {
            return i;
        }
    }
    return MAP_NO_IMAGE;
}

// Leaves `name` empty if the image is to stay where it is, as one too large to read does.
static bool copy_image(Copier *copier, const char *path, CopyName *name, Error *error)
{
    int index = find_image(copier, path);
    if (index == MAP_NO_IMAGE) {
        return true;
    }
    CopyName *known = &copier->image_names[index];
    FileData data = {0};
    Error stays;
    bool ok = true;
    if (!known->text[0] && file_read(path, &data, &stays)) {
        *known = name_by_content(path, path_ending(path), data);
        int writes = copier->write_count;
        ok = store(copier, known, data, error);
        if (ok && copier->write_count > writes && !is_in(copier->old_folder, path) &&
            !is_the_games(copier, path)) {
            warnings_add(copier->notices,
                         "Copied %s into %s, though it is outside the level's folder", path,
                         TILESET_COPY_FOLDER);
        }
    }
    *name = *known;
    free(data.bytes);
    return ok;
}

// Makes `path` lead from `folder` to the copy, if there is one, or else to where the file is.
static void refer(const Copier *copier, const char *folder, const CopyName *name,
                  char path[FILE_PATH_SIZE])
{
    if (name->text[0]) {
        path_join(path, copier->copies, name->text);
    } else {
        path_follow_links(path, path);
    }
    path_relative(path, folder, path);
}

static bool rewrite_in_tileset(void *context, const cJSON *reference, char path[FILE_PATH_SIZE],
                               Error *error)
{
    Copier *copier = context;
    CopyName name = {""};
    bool ok = strcmp(reference->string, "image") != 0 || copy_image(copier, path, &name, error);
    refer(copier, copier->copies, &name, path);
    return ok;
}

// The reader takes any JSON object for a tileset with no tiles, so being read proves nothing.
static bool is_tileset(const Map *map, const char *path)
{
    for (int i = 0; i < map->tileset_count; i++) {
        const MapTileset *tileset = &map->tilesets[i];
        if (strcmp(tileset->path, path) == 0) {
            return tileset->image != MAP_NO_IMAGE || tileset->tile_count > 0 ||
                   file_holds(path, FILE_TILESET);
        }
    }
    return false;
}

// Leaves `name` empty if the tileset is to stay where it is, as one that has gone does.
static bool copy_tileset(Copier *copier, const char *path, CopyName *name, Error *error)
{
    Error stays;
    cJSON *tree = is_tileset(copier->map, path) ? tiled_file_read(path, &stays) : NULL;
    if (!tree) {
        return true;
    }
    char *text = references_rewrite(tree, path, rewrite_in_tileset, copier, error)
                     ? json_print_readable(tree, error)
                     : NULL;
    bool ok = text != NULL;
    if (ok) {
        FileData data = {text, strlen(text)};
        *name = name_by_content(path, tiled_file_is_xml(path) ? ".tsj" : path_ending(path), data);
        ok = store(copier, name, data, error);
    }
    free(text);
    cJSON_Delete(tree);
    return ok;
}

static bool rewrite_in_level(void *context, const cJSON *reference, char path[FILE_PATH_SIZE],
                             Error *error)
{
    Copier *copier = context;
    bool is_its_own = !is_the_games(copier, path);
    // A paste leaves absolute paths, which would lead nowhere on another machine.
    bool is_absolute = strcmp(reference->valuestring, path) == 0 && file_exists(path);
    if (is_its_own && !is_absolute && strcmp(copier->old_folder, copier->new_folder) == 0) {
        path[0] = '\0';
        return true;
    }
    CopyName name = {""};
    if (is_its_own && is_absolute && is_in(copier->new_folder, path)) {
        refer(copier, copier->new_folder, &name, path);
        return true;
    }
    bool ok =
        (strcmp(reference->string, "source") != 0 || copy_tileset(copier, path, &name, error)) &&
        (strcmp(reference->string, "image") != 0 || copy_image(copier, path, &name, error));
    refer(copier, copier->new_folder, &name, path);
    return ok;
}

bool tileset_copy_for(cJSON *tree, const Map *map, const char *level, const char *assets,
                      Warnings *notices, Error *error)
{
    Copier copier = {.map = map,
                     .notices = notices,
                     .image_names = memory_allocate((size_t)map->image_count, sizeof(CopyName)),
                     .may_be_outside = memory_allocate((size_t)map->image_count, sizeof(bool))};
    path_real_folder(copier.old_folder, map->path);
    path_real_folder(copier.new_folder, level);
    path_join(copier.copies, copier.new_folder, TILESET_COPY_FOLDER);
    if (assets) {
        path_follow_links(copier.assets, assets);
    }
    allow_images_in_use(&copier);
    bool ok = references_rewrite(tree, map->path, rewrite_in_level, &copier, error);

    // The copies must be on the disk before the level that names them is.
    if (ok && copier.write_count > 0) {
        file_flush_folder(copier.copies);
    }
    free(copier.image_names);
    free(copier.may_be_outside);
    return ok;
}
