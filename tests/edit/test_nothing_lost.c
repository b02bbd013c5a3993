// Faults 37 and 38: no operation on a document loses anything in silence.
#include <stdlib.h>
#include <string.h>

#include "squall/edit/problems.h"
#include "squall/edit/scenery.h"
#include "support/editing.h"
#include "support/maps.h"

static int place_prop(Document *document, const char *name)
{
    const MapTileset *props = scenery_tileset(document);
    int id = 0;
    for (int i = 0; id == 0 && i < props->tile_count; i++) {
        if (strcmp(prop_text(&props->tiles[i], "name"), name) == 0) {
            assert_done(id = prop_place(document, props->first_gid + props->tiles[i].id,
                                        (Vec){PIXELS(300), PIXELS(288)}, &error));
        }
    }
    assert_int_not_equal(id, 0);
    return id;
}

// As "TILESET/NAME".
static const char *name_of_prop(Scratch *scratch, const Document *document, int id)
{
    const Map *map = document_map(document);
    MapTile tile;
    assert_non_null(document_item(document, id));
    assert_true(map_tile(map, document_item(document, id)->source->gid, &tile));
    return scratch_format(scratch, "%s/%s", map->tilesets[tile.tileset].name,
                          prop_text(&tile, "name"));
}

// Cuts the objects, and pastes them into `to`.
static PasteResult cut_and_paste(Document *from, Document *to, const int *ids, int count)
{
    Selection selection = {.ids = ids, .id_count = count};
    char *clipping = clipboard_copy(from, selection);
    PasteResult result;
    assert_done(selection_delete(from, selection, &error));
    assert_done(clipboard_paste(to, clipping, (Cell){1, 1}, &result, &error));
    free(clipping);
    return result;
}

SCRATCH_TEST(fault_37_what_is_pasted_from_elsewhere_is_saved_beside_the_level)
{
    const char *const paths[] = {scratch_path(scratch, "one/cove.tmj"),
                                 scratch_path(scratch, "two/fort.tmj")};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Document *template =
            editing_open(i == 0 ? COVE_TEMPLATE : GAME_ASSETS "/templates/fort.tmj");
        assert_done(storage_save(template, paths[i], false, &error));
        document_destroy(template);
    }
    Document *cove = editing_open(paths[0]);
    Document *fort = editing_open(paths[1]);
    int palm = cut_and_paste(cove, fort, (int[]){place_prop(cove, "palm")}, 1).first_id;

    // An embedded tileset, and a property that names a file.
    MapText text = {.objects = "{'id':1,'gid':2,'x':0,'y':16,'properties':[{'name':'notes','type':'"
                               "file','value':'notes.txt'}]}"};
    scratch_write(scratch, "notes.txt", "");
    Document *plain = editing_open(maps_write(scratch, text));
    cut_and_paste(plain, fort, (int[]){1}, 1);
    assert_done(storage_save(fort, paths[1], false, &error));
    document_destroy(plain);
    document_destroy(cove);
    document_destroy(fort);

    const char *saved = scratch_read(scratch, paths[1]);
    assert_null(strstr(saved, scratch->folder));
    assert_null(strstr(saved, "../one"));
    assert_contains(saved, "\"squall-tiles/sheet-");
    assert_contains(saved, "\"../notes.txt\"");
    fort = editing_open(paths[1]);
    assert_string_equal(name_of_prop(scratch, fort, palm), "cove_props/palm");
    document_destroy(fort);
}

SCRATCH_TEST(fault_38_looking_through_the_themes_changes_nothing)
{
    static const char *const round[] = {"fort", "cave", "none", "cove"};
    Document *document = editing_open(COVE_TEMPLATE);
    place_prop(document, "palm");
    const char *before = editing_text(scratch, document);
    for (int i = 0; i < COUNT_OF(round); i++) {
        assert_done(theme_change(document, round[i], &error));
    }
    assert_string_equal(editing_text(scratch, document), before);
    document_destroy(document);
}

SCRATCH_TEST(fault_38_a_prop_outlasts_an_island_that_lacks_it)
{
    const char *path = scratch_path(scratch, "level.tmj");
    Document *document = editing_open(COVE_TEMPLATE);
    int palm = place_prop(document, "palm");
    int fern = place_prop(document, "fern");
    Box box = document_item(document, fern)->box;
    assert_done(theme_change(document, "cave", &error));
    assert_done(storage_save(document, path, false, &error));
    document_destroy(document);

    document = editing_open(path);
    assert_string_equal(name_of_prop(scratch, document, palm), "cove_props/palm");
    assert_string_equal(name_of_prop(scratch, document, fern), "cave_props/fern");
    assert_done(theme_change(document, "cove", &error));
    assert_string_equal(name_of_prop(scratch, document, palm), "cove_props/palm");
    assert_string_equal(name_of_prop(scratch, document, fern), "cove_props/fern");
    assert_memory_equal(&document_item(document, fern)->box, &box, sizeof box);
    assert_int_equal(document_map(document)->tileset_count, 2);
    document_destroy(document);
}

static void check_wiring(Scratch *scratch, const Document *document)
{
    int gate = editing_last(document, KIND_GATE)->id;
    int waypoint = editing_last(document, KIND_WAYPOINT)->id;
    Value until;
    assert_done(item_get(document, waypoint,
                         property_find(item_properties(document, waypoint), "until"), &until,
                         &error));
    assert_string_equal(until.text, scratch_format(scratch, "%d open", gate));
    assert_int_equal(item_number(document, editing_last(document, KIND_LEVER)->id, "target", 0),
                     gate);
}

SCRATCH_TEST(fault_38_links_survive_a_cut_and_paste_of_either_end_or_both)
{
    static const KindId kinds[] = {KIND_GATE, KIND_LEVER, KIND_WAYPOINT};
    Document *document = editing_open(COVE_TEMPLATE);
    int gate = editing_place(document, KIND_GATE, 20, 17);
    assert_done(
        item_toggle_link(document, editing_place(document, KIND_LEVER, 8, 16), gate, &error));
    assert_done(item_set(document, editing_place(document, KIND_WAYPOINT, 9, 16), "until",
                         scratch_format(scratch, "%d open", gate), &error));
    for (int subset = 1; subset < 1 << COUNT_OF(kinds); subset++) {
        int ids[COUNT_OF(kinds)];
        int count = 0;
        for (int i = 0; i < COUNT_OF(kinds); i++) {
            if (subset >> i & 1) {
                ids[count++] = editing_last(document, kinds[i])->id;
            }
        }
        assert_int_equal(cut_and_paste(document, document, ids, count).lost_links, 0);
        check_wiring(scratch, document);
    }

    // In another level they cannot, and are counted.
    Document *fort = editing_open(GAME_ASSETS "/templates/fort.tmj");
    int ids[] = {editing_last(document, KIND_LEVER)->id, editing_last(document, KIND_PLAYER)->id};
    PasteResult result = cut_and_paste(document, fort, ids, 2);
    assert_int_equal(result.lost_links, 1);
    assert_true(result.lost_start);
    document_destroy(fort);
    document_destroy(document);
}

TEST(fault_38_tiles_are_not_moved_over_the_edge)
{
    Document *document = editing_open(COVE_TEMPLATE);
    Error refusal;
    assert_false(
        selection_move(document, (Selection){.cells = {0, 17, 4, 4}}, (Cell){-1, 0}, &refusal));
    assert_contains(refusal.text, "over the edge");
    assert_false(document_is_modified(document));
    document_destroy(document);
}

SCRATCH_TEST(fault_38_a_loop_stays_a_loop_and_a_shape_stays_on_its_layer)
{
    MapText text = {
        .layers = "{'type':'objectgroup','name':'collision','objects':[{'id':9,'x':0,'y':64,'width'"
                  ":96,'height':16}]}",
        .objects = scratch_format(
            scratch,
            "{'id':1,'type':'platform','x':0,'y':0,'properties':[{'name':'path','value':2}]},"
            "{'id':2,'x':0,'y':0,'polygon':[%s]}",
            maps_repeat(scratch, "{'x':0,'y':0},{'x':9,'y':0},", 200, "{'x':9,'y':9}")),
    };
    Document *document = editing_open(maps_write(scratch, text));
    Vec corners[MAX_PATH_CORNERS];
    int count = item_track(document, 1, corners);
    corners[1].y = CELL_SIZE;
    assert_done(item_set_track(document, 1, corners, count, &error));
    assert_int_equal(document_item(document, 2)->source->shape, MAP_SHAPE_POLYGON);
    assert_int_equal(document_item(document, 2)->source->point_count, 401);

    int floor = cut_and_paste(document, document, (int[]){9}, 1).first_id;
    assert_int_equal(document_item(document, floor)->layer, 0);
    document_destroy(document);
}

TEST(fault_38_problems_that_do_not_fit_are_counted)
{
    const int extra = 10;
    Document *document = editing_open(COVE_TEMPLATE);
    for (int i = 0; i < MAX_PROBLEMS - 1 + extra; i++) {
        editing_place(document, KIND_COIN, i % 20, 21);
    }
    Problems problems;
    level_destroy(problems_find(document, &problems));
    assert_int_equal(problems.count, MAX_PROBLEMS);
    assert_string_equal(problems.items[MAX_PROBLEMS - 1].text, "And 10 more");
    document_destroy(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(fault_37_what_is_pasted_from_elsewhere_is_saved_beside_the_level),
        scratch_unit_test(fault_38_looking_through_the_themes_changes_nothing),
        scratch_unit_test(fault_38_a_prop_outlasts_an_island_that_lacks_it),
        scratch_unit_test(fault_38_links_survive_a_cut_and_paste_of_either_end_or_both),
        cmocka_unit_test(fault_38_tiles_are_not_moved_over_the_edge),
        scratch_unit_test(fault_38_a_loop_stays_a_loop_and_a_shape_stays_on_its_layer),
        cmocka_unit_test(fault_38_problems_that_do_not_fit_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
