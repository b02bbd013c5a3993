// Seeded random edits of every kind, undone and redone.
#include <stdlib.h>

#include "squall/base/rng.h"
#include "squall/edit/problems.h"
#include "squall/edit/scenery.h"
#include "support/editing.h"
#include "support/maps.h"

enum {
    EDIT_KINDS = 15
};

static Cell random_cell(Rng *rng, const Document *document)
{
    Rect extent = rect_padded(document_map(document)->extent, 2, 2);
    int column = rng_range(rng, extent.x, extent.x + extent.w - 1);
    return (Cell){column, rng_range(rng, extent.y, extent.y + extent.h - 1)};
}

static Rect random_area(Rng *rng, const Document *document)
{
    Cell corner = random_cell(rng, document);
    int width = rng_range(rng, 1, 6);
    return (Rect){corner.column, corner.row, width, rng_range(rng, 1, 4)};
}

static int random_item(Rng *rng, const Document *document)
{
    int count = 0;
    const Item *items = document_items(document, &count);
    return count > 0 ? items[rng_range(rng, 0, count - 1)].id : THE_LEVEL;
}

static void random_stroke(Rng *rng, Document *document, int layer, Error *error)
{
    Stroke stroke = {document, layer, .smooths = rng_chance(rng, 50)};
    stroke.ink.material = (Material)rng_range(rng, 0, MATERIAL_COUNT - 1);
    if (!document_terrain(document).autotiler) {
        stroke.ink = (Ink){.gid = (uint32_t)rng_range(rng, 0, 3)};
    }
    Cell from = random_cell(rng, document);
    Cell to = random_cell(rng, document);
    stroke_begin(&stroke, "Paint");
    switch (rng_range(rng, 0, 3)) {
    case 0:
        stroke_line(&stroke, from, to, rng_range(rng, 1, 3));
        break;
    case 1:
        stroke_area(&stroke, random_area(rng, document));
        break;
    case 2:
        stroke_fill(&stroke, from);
        break;
    default:
        stroke_ramp(&stroke, from, to);
    }
    if (rng_chance(rng, 15)) {
        stroke_cancel(&stroke);
    } else {
        stroke_end(&stroke, error);
    }
}

static void random_layer_edit(Rng *rng, Document *document, int layer, Error *error)
{
    switch (layer < 0 ? 0 : rng_range(rng, 0, 4)) {
    case 0:
        layer_add(document, layer, "more", error);
        break;
    case 1:
        layer_remove(document, layer, error);
        break;
    case 2:
        layer_rename(document, layer, "other", error);
        break;
    case 3:
        layer_set_visible(document, layer, rng_chance(rng, 50), error);
        break;
    default:
        layer_move(document, layer, rng_chance(rng, 50) ? 1 : -1, error);
    }
}

static void random_property(Rng *rng, Document *document, int id, Error *error)
{
    PropertyTable table = item_properties(document, id);
    if (table.count > 0) {
        const char *name = table.rows[rng_range(rng, 0, table.count - 1)].name;
        item_set_number(document, id, name, rng_range(rng, 0, 2), error);
    }
}

static void random_paste(Rng *rng, Document *document, Selection selection, Error *error)
{
    char *clipping = clipboard_copy(document, selection);
    PasteResult pasted;
    clipboard_paste(document, clipping, random_cell(rng, document), &pasted, error);
    free(clipping);
}

// Some are refused, which must leave no trace either.
static void random_edit(Rng *rng, Document *document, int kind)
{
    const Map *map = document_map(document);
    const Vec track[] = {{0, 0}, {CELL_SIZE, 0}, {CELL_SIZE, CELL_SIZE}};
    int layer = map->layer_count > 0 ? rng_range(rng, 0, map->layer_count - 1) : -1;
    int id = random_item(rng, document);
    Selection selection = {random_area(rng, document), &id, 1};
    Box box = cells_box(map, NO_LAYER, selection.cells);
    Error error;
    switch (kind) {
    case 0:
        paint_cell(document, layer, random_cell(rng, document), 2 | GID_FLIP_X, &error);
        break;
    case 1:
        item_place(document, (KindId)rng_range(rng, 0, KIND_COUNT - 1), box, &error);
        break;
    case 2:
        id = item_place(document, KIND_PLATFORM, box, &error);
        item_set_track(document, id, track, rng_range(rng, 2, 3), &error);
        item_toggle_link(document, item_place(document, KIND_LEVER, box, &error), id, &error);
        break;
    case 3:
        item_resize(document, id, box, &error);
        item_flip(document, id, &error);
        break;
    case 4:
        random_property(rng, document, rng_chance(rng, 30) ? THE_LEVEL : id, &error);
        break;
    case 5:
        random_layer_edit(rng, document, layer, &error);
        break;
    case 6:
        selection_move(document, selection, (Cell){rng_range(rng, -3, 3), 1}, &error);
        break;
    case 7:
        selection_delete(document, selection, &error);
        break;
    case 8:
        random_paste(rng, document, selection, &error);
        break;
    case 9:
        resize_map(document, rect_padded(map->extent, rng_range(rng, -2, 2), 1), &error);
        break;
    case 10:
        theme_change(document,
                     (const char *[]){"none", "cove", "fort", "cave"}[rng_range(rng, 0, 3)],
                     &error);
        break;
    case 11:
        prop_place(document,
                   scenery_tileset(document) ? scenery_tileset(document)->first_gid + 10 : 1,
                   box_feet(box), &error);
        break;
    case 12:
        document_undo(document, &error);
        break;
    default:
        random_stroke(rng, document, kind % 2 ? layer : layer_topmost_solid(document), &error);
    }
}

static void check_object(const Document *document, const MapObject *read, const MapObject *kept)
{
    assert_int_equal(read->id, kept->id);
    assert_int_equal(read->order, kept->order);
    assert_int_equal(read->kind, kept->kind);
    assert_int_equal(read->gid, kept->gid);
    assert_int_equal(read->is_decoration, kept->is_decoration);
    assert_int_equal(read->point_count, kept->point_count);
    assert_true(read->position.x == kept->position.x && read->position.y == kept->position.y);
    assert_true(read->area.w == kept->area.w && read->area.h == kept->area.h);
    assert_int_equal(read->properties.count, kept->properties.count);
    for (int i = 0; i < read->properties.count; i++) {
        assert_true(
            cJSON_Compare(read->properties.items[i].value, kept->properties.items[i].value, true));
    }
    assert_ptr_equal(document_item(document, read->id)->source, kept);
}

// The map that is drawn must be the one that would be read from the tree.
static void check_in_step(Document *document)
{
    const Map *kept = document_map(document);
    Map *read = NULL;
    assert_done(read = map_from_json(document_tree(document), kept->path, NULL, &error));
    assert_int_equal(read->layer_count, kept->layer_count);
    for (int i = 0; i < read->layer_count; i++) {
        const MapLayer *layer = &read->layers[i];
        assert_int_equal(layer->object_count, kept->layers[i].object_count);
        assert_int_equal(layer->filled_count, kept->layers[i].filled_count);
        assert_int_equal(layer->in_front, kept->layers[i].in_front);
        for (int place = 0; place < layer->object_count; place++) {
            check_object(document, &layer->objects[place], &kept->layers[i].objects[place]);
        }
        if (layer->filled_count > 0) {
            assert_memory_equal(layer->cells, kept->layers[i].cells,
                                (size_t)(layer->extent.w * layer->extent.h) * sizeof(uint32_t));
        }
    }
    map_destroy(read);
}

static void check_seed(Scratch *scratch, const char *path, uint64_t seed, int edits)
{
    Rng rng = {seed};
    Document *document = editing_open(path);
    const char *original = editing_text(scratch, document);
    for (int i = 0; i < edits; i++) {
        random_edit(&rng, document, i < EDIT_KINDS ? i : rng_range(&rng, 0, EDIT_KINDS - 1));
        check_in_step(document);
    }
    Problems problems;
    level_destroy(problems_find(document, &problems));
    const char *edited = editing_text(scratch, document);
    assert_string_not_equal(edited, original);

    int steps = 0;
    for (; document_undo_name(document); steps++) {
        assert_done(document_undo(document, &error));
        check_in_step(document);
    }
    assert_string_equal(editing_text(scratch, document), original);
    assert_false(document_is_modified(document));

    while (steps-- > 0) {
        assert_done(document_redo(document, &error));
    }
    assert_string_equal(editing_text(scratch, document), edited);
    document_destroy(document);
}

// SQUALL_SEEDS asks for more than the usual few.
static void check_seeds(Scratch *scratch, const char *path, int usual, int edits)
{
    const char *asked = getenv("SQUALL_SEEDS");
    for (long seed = asked ? strtol(asked, NULL, 10) : usual; seed > 0; seed--) {
        check_seed(scratch, path, (uint64_t)seed, edits);
    }
}

SCRATCH_TEST(undoing_everything_gives_back_an_island_level)
{
    check_seeds(scratch, COVE_TEMPLATE, 1, 20);
}

SCRATCH_TEST(undoing_everything_gives_back_a_compressed_map_in_groups)
{
    MapText text = {
        .members = "'editor':{'x':[1,null]},'properties':{'Fog':'false'},",
        .layers = scratch_format(
            scratch,
            "{'type':'group','name':'g','offsetx':3,'layers':[%s,{'type':'tilelayer','name':'z',"
            "'width':6,'height':5,'encoding':'base64','compression':'zlib',"
            "'data':'eAFjYBgYAAAAeAAB'}]},{'type':'imagelayer','name':'sky','image':'sheet.png'}",
            maps_layer(scratch, "'name':'ground'", FLOOR_ROWS)),
        .objects = "{'type':'player','x':8,'y':64},{'gid':2,'x':20,'y':30,'mood':'blue'}",
    };
    check_seeds(scratch, maps_write(scratch, text), 12, 60);
}

SCRATCH_TEST(undoing_everything_gives_back_an_infinite_map)
{
    MapText text = {
        .members = "'infinite':true,",
        .layers = "{'type':'tilelayer','name':'ground','chunks':[{'x':-4,'y':-2,'width':4,"
                  "'height':2,'data':[0,0,0,0,1,1,1,1]}]}",
        .objects = PLAYER_OBJECT,
    };
    check_seeds(scratch, maps_write(scratch, text), 8, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(undoing_everything_gives_back_an_island_level),
        scratch_unit_test(undoing_everything_gives_back_a_compressed_map_in_groups),
        scratch_unit_test(undoing_everything_gives_back_an_infinite_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
