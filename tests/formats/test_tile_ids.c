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
    for (const cJSON *item = json_first(tile, "properties"); item; item = item->next) {
        const char *name = json_text(item, "name");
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
        {SOURCE_DIR "/assets/tilesets/parch.tsj", 3824, "cc2f1ff0155e92ba"},
        {SOURCE_DIR "/assets/tilesets/cove_props.tsj", 98, "3e392594dbd2565b"},
        {SOURCE_DIR "/assets/tilesets/fort_props.tsj", 75, "34c9e0c534533978"},
        {SOURCE_DIR "/assets/tilesets/cave_props.tsj", 86, "3d999e48677801ca"},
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
