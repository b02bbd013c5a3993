#include "tilesets.h"

#include "document_state.h"
#include "tree.h"

uint32_t tilesets_add(Document *document, cJSON *node, Error *error)
{
    // Room is left for the tileset before it to grow, as it may in a later version of the game.
    const uint32_t spacing = 1000;
    uint32_t end = 1;
    for (int i = 0; i < document->map->tileset_count; i++) {
        const MapTileset *tileset = &document->map->tilesets[i];
        end = tileset->from_template ? end : tileset->first_gid + tileset->id_count;
    }
    uint32_t first = (end / spacing + 2) * spacing + 1;
    json_put(node, "firstgid", cJSON_CreateNumber(first));
    tree_append(document, tree_list(document, document->tree, "tilesets"), node);
    return document_refresh(document, error) ? first : 0;
}

uint32_t tilesets_add_file(Document *document, const char *path, Error *error)
{
    cJSON *node = cJSON_CreateObject();
    cJSON_AddStringToObject(node, "source", path);
    return tilesets_add(document, node, error);
}

Slot tilesets_slot_of(const Document *document, const MapTileset *tileset)
{
    cJSON *node = json_first(document->tree, "tilesets");
    while (node && json_number(node, "firstgid") != tileset->first_gid) {
        node = node->next;
    }
    return (Slot){json_member(document->tree, "tilesets"), node};
}
