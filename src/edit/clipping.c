#include "clipping.h"

#include <string.h>

#include "document_state.h"

Phrase clipping_mark_level(const Document *document)
{
    return phrase_format(
        "%llx", (unsigned long long)document_hash_bytes(document->path, strlen(document->path)));
}

Phrase clipping_mark_tileset(const Document *document, int tileset)
{
    if (tileset == document->terrain_tileset) {
        return (Phrase){"terrain"};
    }
    const MapTileset *set = &document->map->tilesets[tileset];
    uint64_t picture =
        set->image == MAP_NO_IMAGE ? 0 : document_hash_file(document->map->images[set->image].path);
    return phrase_format("%.128s %d %llx", set->name, set->tile_width, (unsigned long long)picture);
}
