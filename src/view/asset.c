#include "asset.h"

#include "squall/base/text.h"

#include <math.h>

enum {
    LARGEST_NUMBER = 16384,
};

bool asset_read(const char *folder, const char *name, AssetReader *reader, void *target,
                Error *error)
{
    char path[FILE_PATH_SIZE];
    path_join(path, folder, phrase_format("%s.json", name).text);
    cJSON *description = asset_read_description(path, error);
    if (!description) {
        return false;
    }
    bool read = reader(target, description, folder, error);
    cJSON_Delete(description);
    return read || error_locate(error, "%s", path);
}

Texture *asset_load_texture(const char *folder, const char *name, Error *error)
{
    char path[FILE_PATH_SIZE];
    path_join(path, folder, name);
    return texture_load(path, error);
}

bool asset_get_image_path(const cJSON *object, const char *folder, char path[FILE_PATH_SIZE],
                          Error *error)
{
    const char *name = "";
    if (!json_require(object, "image", error) || !json_get_text(object, "image", &name, error)) {
        return false;
    }
    path_join(path, folder, name);
    return true;
}

Texture *asset_get_image(const cJSON *object, const char *folder, Error *error)
{
    char path[FILE_PATH_SIZE];
    return asset_get_image_path(object, folder, path, error) ? texture_load(path, error) : NULL;
}

bool asset_find_image_path(const cJSON *object, const AssetFile *file, char path[FILE_PATH_SIZE],
                           Error *error)
{
    const char *name = "";
    return json_require(object, "image", error) && json_get_text(object, "image", &name, error) &&
           asset_find_part(file->search, file->path, file->kind, name, path, error);
}

Texture *asset_find_image(const cJSON *object, const AssetFile *file, Error *error)
{
    char path[FILE_PATH_SIZE];
    return asset_find_image_path(object, file, path, error) ? texture_load(path, error) : NULL;
}

bool asset_get_frame(const cJSON *array, Rect bounds, int *numbers, int count, Error *error)
{
    if (!cJSON_IsArray(array) || cJSON_GetArraySize(array) != count) {
        return error_set(error, "a frame must be an array of %d numbers", count);
    }
    const cJSON *item = array->child;
    for (int i = 0; i < count; i++, item = item->next) {
        if (!cJSON_IsNumber(item) || fabs(item->valuedouble) > LARGEST_NUMBER) {
            return error_set(error, "a frame must hold only numbers up to %d", LARGEST_NUMBER);
        }
        numbers[i] = item->valueint;
    }
    if (numbers[0] < 0 || numbers[1] < 0 || numbers[2] <= 0 || numbers[3] <= 0 ||
        numbers[0] + numbers[2] > bounds.w || numbers[1] + numbers[3] > bounds.h) {
        return error_set(error, "a frame is empty or lies outside the image");
    }
    return true;
}
