#include "support/remake.h"

#include <stdlib.h>
#include <string.h>

#include "squall/formats/json.h"
#include "squall/formats/layer_data.h"
#include "squall/formats/sketch.h"

// A map less what depends on where it was made: the way to its tilesets, and the bytes that one
// zlib or another compresses its cells to.
static cJSON *read_comparable(const char *path)
{
    Error error;
    cJSON *map = json_read_file(path, &error);
    assert_non_null(map);
    for (cJSON *tileset = json_first(map, "tilesets"); tileset; tileset = tileset->next) {
        const char *name = strstr(json_text(tileset, "source"), "/tilesets/");
        assert_non_null(name);
        json_put(tileset, "source", cJSON_CreateString(name));
    }
    int count = (int)(json_number(map, "width") * json_number(map, "height"));
    uint32_t *cells = memory_allocate((size_t)count, sizeof *cells);
    for (cJSON *layer = json_first(map, "layers"); layer; layer = layer->next) {
        if (json_member(layer, "data")) {
            assert_true(layer_data_decode(layer, layer, cells, count, &error));
            json_put(layer, "data", layer_data_encode(layer, cells, count));
        }
    }
    free(cells);
    return map;
}

bool remake_matches(Scratch *scratch, const char *source, const char *path, Error *why)
{
    const char *remade = scratch_path(scratch, "remade.tmj");
    Sketch *sketch = sketch_parse(scratch_read(scratch, source), source, why);
    SketchKit *kit = sketch ? sketch_kit_for(sketch, SOURCE_DIR "/assets", why) : NULL;
    bool written = kit && sketch_write(sketch, kit, remade, SKETCH_LINK_TILESETS, why);
    sketch_kit_destroy(kit);
    sketch_destroy(sketch);
    if (!written) {
        return false;
    }
    cJSON *expected = read_comparable(remade);
    cJSON *shipped = read_comparable(path);
    bool is_same = cJSON_Compare(expected, shipped, true);
    cJSON_Delete(expected);
    cJSON_Delete(shipped);
    return is_same || error_set(why, "it is not what its sketch makes; run `squall sketch` again");
}
