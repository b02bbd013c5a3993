#include "support/editing.h"

#include <stdlib.h>

#include "squall/edit/problems.h"

Document *editing_open(const char *path)
{
    Document *document = NULL;
    assert_done(document = document_open(path, GAME_ASSETS, &error));
    return document;
}

const char *editing_copy_room(Scratch *scratch)
{
    scratch_copy(scratch, SOURCE_DIR "/tests/app/room/tiles.png", "room/tiles.png");
    return scratch_copy(scratch, ROOM_LEVEL, "room/room.tmj");
}

const char *editing_text(Scratch *scratch, Document *document)
{
    char *text = json_print(document_tree(document));
    const char *kept = arena_copy_text(&scratch->arena, text);
    free(text);
    return kept;
}

int editing_place(Document *document, KindId kind, int column, int row)
{
    Box feet = {column * CELL_SIZE + CELL_SIZE / 2, (row + 1) * CELL_SIZE, 0, 0};
    int id = 0;
    assert_done(id = item_place(document, kind, feet, &error));
    return id;
}

void editing_paint(Document *document, Material material, Rect area)
{
    Stroke stroke = {document, layer_for_material(document, material), .ink.material = material};
    stroke_begin(&stroke, "Paint");
    stroke_area(&stroke, area);
    assert_done(stroke_end(&stroke, &error));
}

Terrain editing_terrain(const Document *document, int column, int row)
{
    const MapLayer *layer = &document_map(document)->layers[layer_topmost_solid(document)];
    TerrainSet set = document_terrain(document);
    AutotileLayer tiles = {layer->cells, layer->extent.w, layer->extent.h, set.first_gid};
    return autotile_read(set.autotiler, tiles, column, row);
}

int editing_count(const Document *document, int kind)
{
    int total = 0;
    const Item *items = document_items(document, &total);
    int count = 0;
    for (int i = 0; i < total; i++) {
        count += items[i].kind == kind;
    }
    return count;
}

const Item *editing_last(const Document *document, int kind)
{
    int count = 0;
    const Item *items = document_items(document, &count);
    while (count > 0 && items[count - 1].kind != kind) {
        count--;
    }
    assert_true(count > 0);
    return &items[count - 1];
}

const char *editing_problems(Scratch *scratch, Document *document)
{
    Problems problems;
    Level *level = problems_find(document, &problems);
    assert_non_null(level);
    level_destroy(level);
    const char *all = "";
    for (int i = 0; i < problems.count; i++) {
        all = scratch_format(scratch, "%s%s%s\n", all, problems.items[i].is_error ? "! " : "",
                             problems.items[i].text);
    }
    return all;
}
