// Reading the JSON descriptions that lie beside the art.
#pragma once

#include "squall/formats/assets.h"
#include "squall/platform/texture.h"

// Fills `target` from a description. Images are named from `folder`.
typedef bool AssetReader(void *target, const cJSON *description, const char *folder, Error *error);

// Reads `folder`/`name`.json, checks its format and hands it to `reader`. Errors name the file.
bool asset_read(const char *folder, const char *name, AssetReader *reader, void *target,
                Error *error);

// NULL on failure.
Texture *asset_load_texture(const char *folder, const char *name, Error *error);

// The path of the picture that the member "image" names.
bool asset_get_image_path(const cJSON *object, const char *folder, char path[FILE_PATH_SIZE],
                          Error *error);

// Loads the picture that the member "image" names. NULL on failure.
Texture *asset_get_image(const cJSON *object, const char *folder, Error *error);

// A description that was found by a search.
typedef struct {
    const AssetSearch *search;
    AssetKind kind;
    const char *path;
} AssetFile;

// The same two, for a description that may be a stranger's.
bool asset_find_image_path(const cJSON *object, const AssetFile *file, char path[FILE_PATH_SIZE],
                           Error *error);
Texture *asset_find_image(const cJSON *object, const AssetFile *file, Error *error);

// Reads an array of exactly `count` whole numbers, of which the first four are a rectangle in
// `bounds`.
bool asset_get_frame(const cJSON *array, Rect bounds, int *numbers, int count, Error *error);
