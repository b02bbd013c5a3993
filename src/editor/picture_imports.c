#include "picture_imports.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/image_header.h"
#include "squall/edit/imports.h"
#include "squall/formats/character.h"
#include "squall/formats/pack.h"
#include "squall/platform/display.h"
#include "squall/view/backdrop.h"
#include "squall/view/sprites.h"

enum {
    FRAME_TICKS = 8,
    TALLEST_LAYER = 2 * VIEW_HEIGHT - 1, // px, past which a picture is made smaller
};

// Each layer that is added is this much nearer than the one behind it, up to the limit.
static const double parallax_step = 0.1;
static const double nearest_parallax = 0.8;

static cJSON *create_description(void)
{
    cJSON *description = cJSON_CreateObject();
    cJSON_AddNumberToObject(description, "format", ASSET_FORMAT);
    return description;
}

// Takes over the description, whose paths are from the file at `owner`.
static bool store(const AssetSearch *search, AssetKind kind, const char *stem, cJSON *description,
                  const char *owner, char path[FILE_PATH_SIZE], Error *error)
{
    bool ok = import_description(search, kind, stem, description, owner, path, error);
    cJSON_Delete(description);
    return ok;
}

static bool is_opaque(const Image *image)
{
    for (int i = 0; i < image->width * image->height; i++) {
        if (image->pixels[i].alpha != UINT8_MAX) {
            return false;
        }
    }
    return true;
}

static Image shrink(const Image *image, int factor)
{
    Image small = image_create(int_max(image->width / factor, 1), image->height / factor);
    for (int i = 0; i < small.width * small.height; i++) {
        Rect block = {i % small.width * factor, i / small.width * factor, factor, factor};
        small.pixels[i] = image_average(image, block);
    }
    return small;
}

// A photograph or a wallpaper is brought down to about the height of the view.
static bool import_layer(const AssetSearch *search, const char *picture, Image *image,
                         char copy[FILE_PATH_SIZE], Error *error)
{
    if (image->height <= TALLEST_LAYER) {
        return import_part_from(search, ASSET_BACKDROP, picture, copy, error);
    }
    Image small = shrink(image, image->height / VIEW_HEIGHT);
    image_free(image);
    *image = small;
    char stem[ASSET_NAME_SIZE];
    FileData data = {0};
    bool ok =
        image_encode_png(image, &data, error) &&
        import_part(search, ASSET_BACKDROP, asset_name(picture, stem), ".png", data, copy, error);
    free(data.bytes);
    return ok;
}

static cJSON *create_sky(const Image *image)
{
    Color top = image_average(image, (Rect){0, 0, image->width, 1});
    Phrase color = phrase_format("#%02x%02x%02x", top.red, top.green, top.blue);
    cJSON *sky = create_description();
    cJSON_AddStringToObject(sky, "top", color.text);
    cJSON_AddStringToObject(sky, "bottom", color.text);
    cJSON_AddArrayToObject(sky, "layers");
    return sky;
}

static bool add_layer(cJSON *layers, const char *file, int height, Error *error)
{
    if (!cJSON_IsArray(layers) || cJSON_GetArraySize(layers) >= BACKDROP_LAYER_LIMIT) {
        return error_set(error, "The backdrop has all the %d layers that it may have",
                         BACKDROP_LAYER_LIMIT);
    }
    const cJSON *behind = layers->child ? json_first(layers->child->prev, "parallax") : NULL;
    double across = fmin((behind ? behind->valuedouble : 0) + parallax_step, nearest_parallax);
    cJSON *layer = cJSON_CreateObject();
    cJSON_AddStringToObject(layer, "image", file);
    cJSON_AddNumberToObject(layer, "y", VIEW_HEIGHT - height);
    cJSON_AddItemToObject(layer, "parallax",
                          cJSON_CreateDoubleArray((const double[]){across, across / 2}, 2));
    return cJSON_AddItemToArray(layers, layer);
}

bool picture_import_backdrop(const AssetSearch *search, const char *picture, const char *present,
                             char path[FILE_PATH_SIZE], Error *error)
{
    Image image;
    if (!image_load(picture, &image, error)) {
        return false;
    }
    char copy[FILE_PATH_SIZE];
    char stem[ASSET_NAME_SIZE];
    bool is_sky = is_opaque(&image) || !present[0];
    cJSON *backdrop = is_sky ? create_sky(&image) : asset_read_description(present, error);
    bool ok = backdrop && import_layer(search, picture, &image, copy, error) &&
              add_layer(json_member(backdrop, "layers"), copy, image.height, error) &&
              import_description(search, ASSET_BACKDROP, asset_name(picture, stem), backdrop,
                                 is_sky ? copy : present, path, error);
    cJSON_Delete(backdrop);
    image_free(&image);
    return ok;
}

Phrase picture_suggest_frames(const char *picture)
{
    ImageHeader size;
    Error is_told_later;
    bool has_squares = image_header_read(picture, &size, &is_told_later) && size.height > 0 &&
                       size.width % size.height == 0;
    return phrase_format("%d", has_squares ? (int)(size.width / size.height) : 1);
}

// How many rows at the bottom are clear, so that its feet can be put on the ground.
static int clear_rows(const Image *image)
{
    int last = image->width * image->height - 1;
    while (last > 0 && image->pixels[last].alpha == 0) {
        last--;
    }
    return image->height - 1 - last / image->width;
}

static cJSON *create_atlas(const char *picture, const Image *image, int count)
{
    cJSON *atlas = create_description();
    cJSON_AddStringToObject(atlas, "image", path_name(picture));
    cJSON *clip = cJSON_AddObjectToObject(cJSON_AddObjectToObject(atlas, "clips"), "idle");
    cJSON_AddNumberToObject(clip, "ticks", FRAME_TICKS);
    cJSON_AddTrueToObject(clip, "loop");
    cJSON *frames = cJSON_AddArrayToObject(clip, "frames");
    int width = image->width / count;
    int feet = image->height - clear_rows(image);
    for (int i = 0; i < count; i++) {
        const int frame[] = {i * width, 0, width, image->height, width / 2, feet};
        cJSON_AddItemToArray(frames, cJSON_CreateIntArray(frame, COUNT_OF(frame)));
    }
    return atlas;
}

bool picture_import_sprite(const AssetSearch *search, const char *picture, const char *frames,
                           char path[FILE_PATH_SIZE], Error *error)
{
    Image image;
    if (!image_load(picture, &image, error)) {
        return false;
    }
    double count = 0;
    char stem[ASSET_NAME_SIZE];
    bool ok = text_to_number(frames ? frames : picture_suggest_frames(picture).text, &count) &&
              count >= 1 && count <= image.width && count == floor(count) &&
              image.width % (int)count == 0;
    ok = (ok || error_set(error, "%s: %d pixels cannot be cut into that many frames of equal width",
                          picture, image.width)) &&
         store(search, ASSET_SPRITE, asset_name(picture, stem),
               create_atlas(picture, &image, (int)count), picture, path, error);
    image_free(&image);
    return ok;
}

Phrase picture_suggest_name(const char *picture)
{
    char stem[ASSET_NAME_SIZE];
    return phrase_capitalised(asset_name(picture, stem));
}

static bool add_mood(const AssetSearch *search, const char *picture, const char *name,
                     const char *mood, char path[FILE_PATH_SIZE], Error *error)
{
    char id[PACK_ID_SIZE];
    char copy[FILE_PATH_SIZE];
    if (!asset_find(search, ASSET_CAST, pack_id_from(name, id), path, error) ||
        !path_is_inside(path, import_home(search)) || system_is_link(path)) {
        return error_set(
            error, "You have no character called %s; import a portrait with no mood first", name);
    }
    cJSON *character = asset_read_description(path, error);
    cJSON *portraits = json_member(character, "portraits");
    bool ok = character &&
              ((cJSON_IsObject(portraits) && !cJSON_GetObjectItem(portraits, mood) && mood[0] &&
                strlen(mood) < MOOD_NAME_SIZE && cJSON_GetArraySize(portraits) < MOST_MOODS) ||
               error_set(error, "%s has the mood \"%s\" already, or cannot take it", name, mood)) &&
              import_part_from(search, ASSET_CAST, picture, copy, error);
    if (ok) {
        char folder[FILE_PATH_SIZE];
        path_folder(folder, path);
        path_relative(copy, folder, copy);
        cJSON_AddStringToObject(portraits, mood, copy);
        char *text = json_print(character);
        ok = file_write_copy(path, text, strlen(text), error);
        free(text);
    }
    cJSON_Delete(character);
    return ok;
}

bool picture_import_portrait(const AssetSearch *search, const char *picture, const char *name,
                             char path[FILE_PATH_SIZE], Error *error)
{
    Image image;
    if (!image_load(picture, &image, error)) {
        return false;
    }
    image_free(&image);
    Phrase who = name ? phrase_format("%s", name) : picture_suggest_name(picture);
    char *mood = name && text_matches(name, "* (*)") ? strrchr(who.text, '(') : NULL;
    if (mood && mood > who.text) {
        mood[-1] = '\0';
        mood[strcspn(mood, ")")] = '\0';
        return add_mood(search, picture, who.text, mood + 1, path, error);
    }
    cJSON *character = create_description();
    cJSON_AddStringToObject(character, "name", who.text);
    cJSON_AddStringToObject(cJSON_AddObjectToObject(character, "portraits"), "calm",
                            path_name(picture));
    return store(search, ASSET_CAST, who.text, character, picture, path, error);
}

bool picture_check_description(const AssetSearch *search, AssetKind kind, const char *path,
                               Error *error)
{
    AssetSearch there = asset_search(path, search->game);
    Backdrop *backdrop = kind == ASSET_BACKDROP ? backdrop_load(&there, path, error) : NULL;
    Sprites *atlas = kind == ASSET_SPRITE ? sprites_load_atlas(&there, path, error) : NULL;
    bool is_sound = backdrop || atlas || (kind != ASSET_BACKDROP && kind != ASSET_SPRITE);
    backdrop_destroy(backdrop);
    sprites_destroy(atlas);
    return is_sound;
}
