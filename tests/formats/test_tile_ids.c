// Levels store tile ids, so a released id must keep its meaning. The art may change, and tiles may
// be added at the end; then raise that tileset's count here and take the new hash.
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/hash.h"
#include "squall/formats/json.h"
#include "support/check.h"

static uint64_t hash_text(uint64_t hash, const cJSON *item)
{
    const char *text = cJSON_GetStringValue(item);
    return text ? hash_bytes(hash, text, strlen(text)) : hash;
}

static uint64_t hash_meaning(uint64_t hash, const cJSON *tile)
{
    hash = hash_text(hash_add(hash, json_member(tile, "id")->valueint), json_member(tile, "type"));
    const cJSON *properties = json_member(tile, "properties");
    for (const cJSON *item = properties ? properties->child : NULL; item; item = item->next) {
        const char *name = cJSON_GetStringValue(json_member(item, "name"));
        if (strcmp(name, "name") == 0 || strcmp(name, "material") == 0 ||
            strcmp(name, "fits") == 0) {
            hash = hash_text(hash, json_member(item, "value"));
        }
    }
    return hash;
}

TEST(released_ids_keep_their_meanings)
{
    static const struct {
        const char *path;
        int count;
        const char *hash;
    } released[] = {
        {SOURCE_DIR "/assets/tilesets/cove.tsj", 3824, "cc2f1ff0155e92ba"},
        {SOURCE_DIR "/assets/tilesets/fort.tsj", 3824, "cc2f1ff0155e92ba"},
        {SOURCE_DIR "/assets/tilesets/cave.tsj", 3824, "cc2f1ff0155e92ba"},
        {SOURCE_DIR "/assets/tilesets/cove_props.tsj", 80, "6971bce814fe5835"},
        {SOURCE_DIR "/assets/tilesets/fort_props.tsj", 57, "a7c068e98a1ef0a4"},
        {SOURCE_DIR "/assets/tilesets/cave_props.tsj", 56, "3d74ac59a2907312"},
    };
    for (int i = 0; i < COUNT_OF(released); i++) {
        Error error;
        cJSON *tileset = json_read_file(released[i].path, &error);
        assert_non_null(tileset);

        uint64_t hash = HASH_START;
        for (const cJSON *tile = json_member(tileset, "tiles")->child;
             tile && json_member(tile, "id")->valueint < released[i].count; tile = tile->next) {
            hash = hash_meaning(hash, tile);
        }
        cJSON_Delete(tileset);

        char text[HASH_TEXT_SIZE];
        hash_format(hash, text);
        assert_string_equal(text, released[i].hash);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(released_ids_keep_their_meanings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
