#include "objects.h"

#include <math.h>

#include "document_state.h"
#include "tree.h"

// Keeps the noise of scaling out of the file.
static double rounded(double length)
{
    const double parts = 1024;
    return round(length * parts) / parts;
}

double object_length(const Map *map, Fixed length)
{
    return rounded(fixed_to_pixels(length) / map->scale);
}

MapPoint object_position(const Map *map, int layer, Vec point)
{
    MapPoint place = map_from_level(map, point);
    MapPoint offset = map->layers[layer].offset;
    return (MapPoint){rounded(place.x - offset.x), rounded(place.y - offset.y)};
}

cJSON *object_create(const Map *map, int layer, const char *class_name, Vec position, Vec size)
{
    MapPoint place = object_position(map, layer, position);
    cJSON *node = cJSON_CreateObject();
    cJSON_AddNumberToObject(node, "id", 0);
    cJSON_AddStringToObject(node, "name", "");
    cJSON_AddStringToObject(node, "type", class_name);
    cJSON_AddNumberToObject(node, "x", place.x);
    cJSON_AddNumberToObject(node, "y", place.y);
    cJSON_AddNumberToObject(node, "width", object_length(map, size.x));
    cJSON_AddNumberToObject(node, "height", object_length(map, size.y));
    cJSON_AddNumberToObject(node, "rotation", 0);
    cJSON_AddTrueToObject(node, "visible");
    return node;
}

void objects_fix_ids(Document *document)
{
    for (int i = 0; document->index.has_bad_ids && i < document->index.count; i++) {
        cJSON *node = document->index.slots[i].node;
        if (json_number(node, "id") == 0) {
            tree_set_number(document, node, "id", document->index.items[i].id);
        }
    }
}

int object_add(Document *document, int layer, cJSON *node)
{
    objects_fix_ids(document);
    int highest = document->index.highest_id;
    int id = tree_take_id(document, "nextobjectid", int_min(highest, INT32_MAX - 1) + 1);
    json_put(node, "id", cJSON_CreateNumber(id));
    tree_append(document, tree_list(document, document->layers[layer].node, "objects"), node);
    return id;
}
