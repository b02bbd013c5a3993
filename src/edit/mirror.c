#include "mirror.h"

#include "objects.h"
#include "patch.h"
#include "squall/edit/items.h"
#include "squall/edit/properties.h"
#include "squall/formats/json.h"
#include "tree.h"

uint32_t mirror_gid(const Document *document, uint32_t gid)
{
    static const Slope opposites[SLOPE_COUNT] = {
        [SLOPE_RISE] = SLOPE_FALL,
        [SLOPE_FALL] = SLOPE_RISE,
        [SLOPE_RISE_LOW] = SLOPE_FALL_LOW,
        [SLOPE_FALL_LOW] = SLOPE_RISE_LOW,
        [SLOPE_RISE_HIGH] = SLOPE_FALL_HIGH,
        [SLOPE_FALL_HIGH] = SLOPE_RISE_HIGH,
        [SLOPE_CEILING_RISE] = SLOPE_CEILING_FALL,
        [SLOPE_CEILING_FALL] = SLOPE_CEILING_RISE,
    };
    TerrainSet set = document_terrain(document);
    Terrain terrain = terrain_of_gid(set, gid);
    if (terrain.material == MATERIAL_NONE) {
        return gid ^ GID_FLIP_X;
    }
    terrain.slope = opposites[terrain.slope];
    int id = terrain.slope == SLOPE_NONE ? -1 : autotiler_sample(set.autotiler, terrain);
    return id < 0 ? gid : set.first_gid + (uint32_t)id;
}

// Its corners are turned about the middle of its own box.
static void mirror_outline(Document *document, const Item *item, cJSON *node)
{
    const char *key = json_member(node, "polygon") ? "polygon" : "polyline";
    cJSON *points = cJSON_Duplicate(json_member(node, key), true);
    MapArea area = item->source->area;
    for (cJSON *point = points ? points->child : NULL; point; point = point->next) {
        json_put(point, "x", cJSON_CreateNumber(2 * area.x + area.w - json_number(point, "x")));
    }
    if (points) {
        tree_set(document, node, key, points);
    }
}

static bool mirror_item(Document *document, int id, Box area, Error *error)
{
    const Item *item = document_item(document, id);
    cJSON *node = document_slot_of(document, item).node;
    Fixed by = area.x + box_right(area) - box_right(item->box) - item->box.x;
    tree_set_number(document, node, "x",
                    item->source->position.x + object_length(document->map, by));
    mirror_outline(document, item, node);

    const Property *track = item_role(document, id, ROLE_TRACK_X);
    Fixed reach = item_role_number(document, id, ROLE_TRACK_X);
    return (reach == 0 ||
            item_set_number(document, id, track->name, -fixed_to_pixels(reach), error)) &&
           (!item_can_flip(document, id) || item_flip(document, id, error));
}

bool mirror_items(Document *document, int first_id, int count, Box area, Error *error)
{
    bool ok = document_refresh(document, error);
    for (int i = 0; ok && i < count; i++) {
        ok = mirror_item(document, first_id + i, area, error);
    }
    return ok;
}
