// What each operation does to a level. In the cove's template the ground is row 17 on the left, and
// row 18 from column 12; a pool lies under a ledge from column 30 to 36.
#include <stdlib.h>
#include <string.h>

#include "squall/edit/problems.h"
#include "squall/edit/scenery.h"
#include "support/editing.h"
#include "support/maps.h"

static const char *problems_of(Scratch *scratch, Document *document)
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

// How many props stand in these cells of any layer.
static int count_props(const Document *document, Rect area)
{
    const Map *map = document_map(document);
    int count = 0;
    for (int layer = 0; layer < map->layer_count; layer++) {
        for (int i = 0; i < area.w * area.h; i++) {
            count += map_cell(&map->layers[layer], area.x + i % area.w, area.y + i / area.w) >=
                     scenery_tileset(document)->first_gid;
        }
    }
    return count;
}

SCRATCH_TEST(each_template_is_what_its_sketch_makes_and_can_be_won)
{
    static const char *const themes[] = {"cove", "fort", "cave"};
    for (int i = 0; i < COUNT_OF(themes); i++) {
        const char *path = scratch_format(scratch, GAME_ASSETS "/templates/%s.tmj", themes[i]);
        const char *source =
            scratch_format(scratch, GAME_ASSETS "/source/templates/%s.txt", themes[i]);
        assert_int_equal(run_squall(scratch, "sketch", source, "-o", "made.tmj").status, 0);
        assert_string_equal(strstr(scratch_read(scratch, "made.tmj"), "\"layers\""),
                            strstr(scratch_read(scratch, path), "\"layers\""));
        assert_int_equal(run_squall(scratch, "solve", path, "-o", "won.replay").status, 0);

        Document *document = editing_open(path);
        Theme theme;
        assert_true(scenery_theme(document, &theme));
        assert_string_equal(theme.name, themes[i]);
        assert_string_equal(problems_of(scratch, document), "");
        document_destroy(document);
    }
}

TEST(the_brush_turns_single_steps_into_slopes)
{
    Document *document = editing_open(COVE_TEMPLATE);
    Stroke stroke = {
        document, layer_topmost_solid(document), {.material = MATERIAL_GROUND}, .smooths = true};
    stroke_begin(&stroke, "Paint");
    stroke_line(&stroke, (Cell){21, 17}, (Cell){25, 17}, 1);
    assert_done(stroke_end(&stroke, &error));

    assert_int_equal(editing_terrain(document, 20, 17).slope, SLOPE_RISE);
    assert_int_equal(editing_terrain(document, 23, 17).material, MATERIAL_GROUND);
    assert_int_equal(editing_terrain(document, 26, 17).slope, SLOPE_FALL);
    document_destroy(document);
}

TEST(a_ramp_stands_on_the_ground_and_water_finds_its_level)
{
    Document *document = editing_open(COVE_TEMPLATE);
    Stroke stroke = {document, layer_topmost_solid(document), .ink.material = MATERIAL_GROUND};
    stroke_begin(&stroke, "Slope");
    stroke_ramp(&stroke, (Cell){20, 17}, (Cell){25, 15});
    assert_done(stroke_end(&stroke, &error));
    assert_int_equal(editing_terrain(document, 20, 17).slope, SLOPE_RISE_LOW);
    assert_int_equal(editing_terrain(document, 25, 15).slope, SLOPE_RISE_HIGH);
    assert_true(material_is_solid(editing_terrain(document, 25, 17).material));

    editing_paint(document, MATERIAL_NONE, (Rect){2, 17, 4, 3});
    stroke.ink.material = MATERIAL_WATER;
    stroke_begin(&stroke, "Fill");
    stroke_fill(&stroke, (Cell){3, 18});
    assert_done(stroke_end(&stroke, &error));
    assert_int_equal(editing_terrain(document, 5, 19).material, MATERIAL_WATER);
    assert_int_equal(editing_terrain(document, 3, 17).material, MATERIAL_NONE);
    document_destroy(document);
}

TEST(scenery_follows_the_terrain_and_stays_as_it_was_elsewhere)
{
    const Rect under_ledge = {20, 12, 5, 6};
    const Rect far_off = {38, 0, 18, 23};
    Document *document = editing_open(COVE_TEMPLATE);
    int before = count_props(document, under_ledge);
    int elsewhere = count_props(document, far_off);

    editing_paint(document, MATERIAL_LEDGE, (Rect){20, 12, 5, 1});
    assert_true(count_props(document, under_ledge) >= before + 10); // two posts
    editing_paint(document, MATERIAL_NONE, (Rect){19, 12, 8, 11});
    assert_int_equal(count_props(document, under_ledge), 0);
    assert_int_equal(count_props(document, far_off), elsewhere);

    scenery_set_follows(document, false);
    editing_paint(document, MATERIAL_LEDGE, (Rect){20, 12, 5, 1});
    assert_int_equal(count_props(document, under_ledge), 0);
    document_destroy(document);
}

typedef struct {
    int cells, repaints;
} Tally;

static void tally_cell(void *context, int layer, int column, int row)
{
    (void)layer;
    assert_between(column, 22 - AUTOTILE_REACH, 22 + AUTOTILE_REACH);
    assert_between(row, 5 - AUTOTILE_REACH, 5 + AUTOTILE_REACH);
    ((Tally *)context)->cells++;
}

static void tally_map(void *context, const Map *map, bool looks_alike)
{
    (void)map;
    ((Tally *)context)->repaints += !looks_alike;
}

TEST(only_what_was_touched_needs_baking_again)
{
    Document *document = editing_open(COVE_TEMPLATE);
    Tally tally = {0};
    document_watch(document, (DocumentWatcher){&tally, tally_cell, tally_map});
    editing_paint(document, MATERIAL_WOOD, (Rect){22, 5, 1, 1});
    int guard = editing_place(document, KIND_GUARD, 20, 17);
    assert_done(item_set(document, guard, "patrol", "96", &error));
    assert_int_equal(tally.cells, 1);
    assert_int_equal(tally.repaints, 0);

    assert_done(layer_set_visible(document, 0, false, &error));
    assert_int_equal(tally.repaints, 1);
    document_destroy(document);
}

SCRATCH_TEST(every_kind_can_be_placed_moved_and_deleted)
{
    Document *document = editing_open(editing_copy_room(scratch));
    assert_done(level_move_up(document, &error));
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        Error refusal;
        if (actor_kind(kind)->traits & TRAIT_SPAWNED) {
            assert_int_equal(item_place(document, kind, (Box){0}, &refusal), 0);
            assert_contains(refusal.text, "only in play");
            continue;
        }
        int id = editing_place(document, kind, 5, 5);
        assert_done(items_move(document, &id, 1, (Vec){PIXELS(3), -PIXELS(16)}, &error));
        const Item *item = document_item(document, id);
        assert_int_equal(item->kind, kind);
        assert_true(vec_equal(box_feet(item->box), (Vec){PIXELS(91), PIXELS(80)}));
        assert_int_equal(item_is_resizable(item), (actor_kind(kind)->traits & TRAIT_SIZED) != 0);
        if (item_is_resizable(item)) {
            Box box = {PIXELS(8), PIXELS(16), PIXELS(40), PIXELS(24)};
            assert_done(item_resize(document, id, box, &error));
            assert_memory_equal(&document_item(document, id)->box, &box, sizeof box);
        }
        assert_done(items_delete(document, &id, 1, &error));
        assert_null(document_item(document, id));
    }
    document_destroy(document);
}

SCRATCH_TEST(positions_are_the_simulations_whatever_the_size_of_the_art)
{
    const char *layers = maps_layer(scratch, "'name':'ground'", FLOOR_ROWS);
    MapText text = {.tile_width = 64,
                    .tile_height = 64,
                    .layers = layers,
                    .objects = "{'type':'coin','x':0,'y':0},{'type':'gem','x':64,'y':0}"};
    Document *document = editing_open(maps_write(scratch, text));
    int id = editing_place(document, KIND_GATE, 2, 3);
    assert_int_equal(document_item(document, id)->source->position.x, 128);
    assert_int_equal(document_item(document, id)->source->area.h, 192);

    // The others had no ids in the file, and keep the ones that they were given.
    assert_int_equal(id, 3);
    assert_done(items_delete(document, (int[]){1}, 1, &error));
    assert_int_equal(editing_last(document, KIND_GEM)->id, 2);
    document_destroy(document);
}

SCRATCH_TEST(links_are_made_checked_and_cleared)
{
    Document *document = editing_open(COVE_TEMPLATE);
    int lever = editing_place(document, KIND_LEVER, 8, 16);
    int gate = editing_place(document, KIND_GATE, 20, 17);
    int platform = editing_place(document, KIND_PLATFORM, 24, 10);
    assert_contains(problems_of(scratch, document), "(lever) is linked to nothing");
    assert_contains(problems_of(scratch, document), "(gate) has no switch");

    Error refusal;
    assert_false(
        item_toggle_link(document, lever, editing_last(document, KIND_COIN)->id, &refusal));
    assert_done(item_toggle_link(document, lever, gate, &error));
    assert_done(item_toggle_link(document, lever, platform, &error));
    assert_int_equal(item_number(document, lever, "target2", 0), platform);
    assert_int_equal(item_number(document, platform, "needs", 0), 1);
    assert_string_equal(problems_of(scratch, document), "");

    assert_done(item_toggle_link(document, lever, platform, &error));
    assert_int_equal(item_number(document, platform, "needs", -1), 0);
    assert_done(items_delete(document, &gate, 1, &error));
    assert_int_equal(item_number(document, lever, "target", -1), 0);
    document_destroy(document);
}

TEST(a_bent_track_is_a_path_that_goes_with_its_platform)
{
    const Vec bent[] = {{0, 0}, {PIXELS(32), -PIXELS(48)}, {PIXELS(96), 0}};
    Vec corners[MAX_PATH_CORNERS];
    Document *document = editing_open(COVE_TEMPLATE);
    int platform = editing_place(document, KIND_PLATFORM, 24, 10);
    assert_done(item_set_track(document, platform, bent, 2, &error));
    assert_int_equal(item_number(document, platform, "dy", 0), -PIXELS(48));

    assert_done(item_set_track(document, platform, bent, 3, &error));
    Fixed path_x = editing_last(document, -1)->box.x;
    assert_done(items_move(document, &platform, 1, (Vec){CELL_SIZE, 0}, &error));
    assert_int_equal(editing_last(document, -1)->box.x, path_x + CELL_SIZE);
    assert_int_equal(item_track(document, platform, corners), 3);
    assert_memory_equal(corners, bent, sizeof bent);

    assert_done(items_delete(document, &platform, 1, &error));
    assert_int_equal(editing_count(document, -1), 0);
    document_destroy(document);
}

SCRATCH_TEST(one_fault_hides_no_other)
{
    MapText text = {
        .layers = maps_layer(scratch, "'name':'ground'", FLOOR_ROWS),
        .objects = PLAYER_OBJECT
        ",{'id':2,'type':'lever','x':24,'y':64,'properties':[{'name':'target','value':99}]},"
        "{'id':3,'type':'guard','x':40,'y':64,'properties':[{'name':'sight','value':999}]},"
        "{'id':4,'type':'coin','x':56,'y':79},{'id':5,'type':'gem','x':900,'y':8}",
    };
    Document *document = editing_open(maps_write(scratch, text));
    const char *problems = problems_of(scratch, document);
    assert_contains(problems, "! Object 2 (lever): \"target\" links to object 99");
    assert_contains(problems, "! Object 3 (guard): \"sight\"");
    assert_contains(problems, "There is no exit");
    assert_contains(problems, "Object 4 (coin) is inside a wall");
    assert_contains(problems, "Object 5 (gem) is outside the level");

    Error refusal;
    assert_false(item_set(document, 3, "sight", "500", &refusal));
    assert_done(item_set(document, 3, "sight", "100", &error));
    assert_null(strstr(problems_of(scratch, document), "guard"));
    document_destroy(document);
}

SCRATCH_TEST(a_clipping_takes_the_style_of_the_level_that_it_is_pasted_in)
{
    Document *cove = editing_open(COVE_TEMPLATE);
    int ids[] = {editing_place(cove, KIND_LEVER, 6, 4), editing_place(cove, KIND_GATE, 8, 4)};
    assert_done(item_toggle_link(cove, ids[0], ids[1], &error));
    editing_paint(cove, MATERIAL_SAND, (Rect){5, 5, 5, 1});
    char *clipping = clipboard_copy(cove, (Selection){{5, 2, 5, 4}, ids, 2});
    document_destroy(cove);

    PasteResult pasted;
    Document *fort = editing_open(GAME_ASSETS "/templates/fort.tmj");
    editing_place(fort, KIND_COIN, 1, 1);
    assert_done(clipboard_paste(fort, clipping, (Cell){25, 6}, &pasted, &error));
    assert_int_equal(document_map(fort)->tileset_count, 2);
    assert_int_equal(editing_terrain(fort, 29, 9).material, MATERIAL_SAND);
    assert_int_equal(item_number(fort, pasted.first_id, "target", 0),
                     editing_last(fort, KIND_GATE)->id);
    assert_int_equal(box_feet(document_item(fort, pasted.first_id)->box).x, PIXELS(26 * 16 + 8));
    document_destroy(fort);

    Document *room = editing_open(editing_copy_room(scratch));
    assert_done(clipboard_paste(room, clipping, (Cell){4, 2}, &pasted, &error));
    assert_int_equal(document_map(room)->tileset_count, 2); // the sand brought its own

    Error refusal;
    assert_false(clipboard_paste(room, "milk, eggs", (Cell){0, 0}, &pasted, &refusal));
    assert_contains(refusal.text, "no part of a level");
    document_destroy(room);
    free(clipping);
}

TEST(resizing_carries_the_ground_on_and_keeps_actors_in_place)
{
    Document *document = editing_open(COVE_TEMPLATE);
    Vec start = box_feet(editing_last(document, KIND_PLAYER)->box);
    assert_done(resize_map(document, (Rect){-4, -2, 44, 28}, &error));
    assert_int_equal(document_map(document)->extent.w, 44);
    assert_int_equal(editing_terrain(document, 0, 19).material, MATERIAL_GROUND);
    assert_int_equal(editing_terrain(document, 0, 18).material, MATERIAL_NONE);
    assert_true(material_is_solid(editing_terrain(document, 20, 27).material));
    assert_true(vec_equal(box_feet(editing_last(document, KIND_PLAYER)->box),
                          vec_add(start, (Vec){4 * CELL_SIZE, 2 * CELL_SIZE})));
    assert_int_equal(editing_count(document, KIND_EXIT), 1);

    Error refusal;
    assert_false(resize_map(document, (Rect){0, 0, 4096, 4096}, &refusal));
    assert_contains(refusal.text, "cells over all layers");
    document_destroy(document);
}

TEST(flipping_a_cannon_mirrors_its_aim)
{
    Document *document = editing_open(COVE_TEMPLATE);
    Error unplaced;
    int id = item_place(document, KIND_CANNON, (Box){PIXELS(200), PIXELS(100), 0, 0}, &unplaced);
    assert_done(item_set(document, id, "angle", "202.5", &error));
    assert_done(item_flip(document, id, &error));
    assert_int_equal(item_number(document, id, "angle", 0), PIXELS(337.5));
    document_destroy(document);
}

SCRATCH_TEST(another_theme_redraws_the_same_level)
{
    Document *document = editing_open(COVE_TEMPLATE);
    assert_done(theme_change(document, "cave", &error));
    Theme theme;
    assert_true(scenery_theme(document, &theme));
    assert_string_equal(theme.name, "cave");
    assert_string_equal(scenery_tileset(document)->name, "cave_props");
    assert_string_equal(level_setting(document, LEVEL_THEME).text, "cave");
    assert_int_equal(editing_terrain(document, 33, 20).material, MATERIAL_WATER);
    assert_string_equal(problems_of(scratch, document), "");
    document_destroy(document);
}

// The cove's template, in a theme whose tiles are the cove's under other ids.
static Document *open_reef(Scratch *scratch)
{
    Error unread;
    cJSON *tileset = json_read_file(GAME_ASSETS "/tilesets/cove.tsj", &unread);
    for (cJSON *tile = json_first(tileset, "tiles"); tile; tile = tile->next) {
        cJSON_SetNumberValue(json_member(tile, "id"), json_number(tile, "id") + 5);
    }
    cJSON_SetValuestring(json_member(tileset, "name"), "reef");
    scratch_copy(scratch, GAME_ASSETS "/tilesets/cove.png", "tilesets/cove.png");
    assert_done(
        json_write_file(scratch_path(scratch, "tilesets/reef.tsj"), FILE_TILESET, tileset, &error));
    cJSON_Delete(tileset);
    scratch_write(scratch, "themes/reef.json", "{\"like\":\"cove\",\"tiles\":\"reef\"}");

    Document *document = editing_open(COVE_TEMPLATE);
    storage_redirect(document, scratch_path(scratch, "a.tmj"), "");
    assert_done(theme_change(document, "reef", &error));
    return document;
}

static void assert_same_terrain(const Document *expected, const Document *actual)
{
    Rect extent = document_map(expected)->extent;
    for (int i = 0; i < extent.w * extent.h; i++) {
        Terrain was = editing_terrain(expected, i % extent.w, i / extent.w);
        Terrain is = editing_terrain(actual, i % extent.w, i / extent.w);
        assert_int_equal(is.material, was.material);
        assert_int_equal(is.slope, was.slope);
    }
}

SCRATCH_TEST(terrain_is_pasted_as_it_was_among_tiles_that_have_other_ids)
{
    Document *cove = editing_open(COVE_TEMPLATE);
    Document *reef = open_reef(scratch);
    for (int material = MATERIAL_GROUND; material <= MATERIAL_WATER; material++) {
        editing_paint(cove, (Material)material, (Rect){4 * material, 4, 3, 3});
    }
    char *text = clipboard_copy(cove, (Selection){.cells = document_map(cove)->extent});
    PasteResult result;
    assert_done(clipboard_paste(reef, text, (Cell){0, 0}, &result, &error));
    assert_same_terrain(cove, reef);
    free(text);
    document_destroy(reef);
    document_destroy(cove);
}

SCRATCH_TEST(a_theme_whose_tiles_have_other_ids_redraws_the_level_too)
{
    Document *before = editing_open(COVE_TEMPLATE);
    Document *document = open_reef(scratch);
    const Map *map = document_map(document);
    assert_string_equal(map_home(map), scratch_path(scratch, "a.tmj"));
    assert_string_equal(map->tilesets[document_terrain(document).tileset].name, "reef");
    assert_same_terrain(before, document);
    assert_string_equal(problems_of(scratch, document), "");
    document_destroy(document);
    document_destroy(before);
}

SCRATCH_TEST(a_sketch_has_the_newer_kinds_and_properties)
{
    scratch_write(
        scratch, "yard.txt",
        "rules 2\nbottle full\ngrapnel false\nneeds slide,throw\n"
        "map\n..ppp.O.\n...r....\n@.a..g.X\n########\nend\n"
        "key p platform dx=16\nkey r ring hanger=p\nkey a alarm target=g calm=300\nkey g gate\n");
    Outcome outcome = run_squall(scratch, "sketch", "yard.txt", "-o", "yard.tmj");
    assert_string_equal(outcome.err, "");

    Document *document = editing_open(scratch_path(scratch, "yard.tmj"));
    const Item *ring = editing_last(document, KIND_RING);
    assert_true(vec_equal(box_feet(ring->box), (Vec){PIXELS(104), PIXELS(16)}));
    assert_string_equal(level_setting(document, LEVEL_NEEDS).text, "slide,throw");
    assert_int_equal(level_setting(document, LEVEL_GRAPNEL).number, false);
    assert_string_equal(problems_of(scratch, document), "");

    // The Link tool hangs a ring from what can carry it, and from nothing else.
    int id = ring->id;
    int platform = editing_last(document, KIND_PLATFORM)->id;
    assert_false(item_can_link(document, ring, editing_last(document, KIND_GATE)));
    assert_done(item_toggle_link(document, id, platform, &error));
    assert_int_equal(item_number(document, id, "hanger", 0), platform);
    assert_int_equal(item_link_count(document, platform), 2);
    assert_int_equal(item_link_count(document, editing_last(document, KIND_GATE)->id), 1);
    document_destroy(document);
}

SCRATCH_TEST(the_editor_and_sketches_name_no_kind)
{
    static const char *const folders[] = {"edit", "editor", "formats/sketch"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        const char *folder = scratch_format(scratch, SOURCE_DIR "/src/%s", folders[i]);
        Listing listing = listing_read(folder);
        assert_true(listing.count > 0);
        for (int file = 0; file < listing.count; file++) {
            const char *text = scratch_read(
                scratch, scratch_format(scratch, "%s/%s", folder, listing.names[file]));
            for (const char *at = strstr(text, "KIND_"); at; at = strstr(at + 1, "KIND_")) {
                if (!text_starts_with(at, "KIND_COUNT")) {
                    fail_msg("%s/%s names %.20s", folders[i], listing.names[file], at);
                }
            }
        }
        listing_free(&listing);
    }
}

SCRATCH_TEST(resizing_keeps_an_image_layer_in_place_against_the_tiles)
{
    maps_write_image(scratch, "sky.png", "B");
    MapText text = {
        .layers = scratch_format(scratch, "%s,%s",
                                 "{'type':'imagelayer','image':'sky.png','offsetx':3,'offsety':5}",
                                 maps_layer(scratch, "'name':'ground'", FLOOR_ROWS))};
    Document *document = editing_open(maps_write(scratch, text));
    assert_done(resize_map(document, (Rect){-1, -2, 7, 7}, &error));
    MapPoint offset = document_map(document)->layers[0].offset;
    assert_true(offset.x == 3 + 16 && offset.y == 5 + 32);
    document_destroy(document);
}

SCRATCH_TEST(an_actor_stands_where_it_is_put_on_a_layer_with_an_offset)
{
    MapText text = {.layers = scratch_format(
                        scratch, "%s,%s", maps_layer(scratch, "'name':'ground'", FLOOR_ROWS),
                        "{'type':'objectgroup','name':'actors','offsetx':3,'offsety':5,"
                        "'objects':[" PLAYER_OBJECT "]}")};
    Document *document = editing_open(maps_write(scratch, text));
    int id = editing_place(document, KIND_CRAB, 2, 3);
    assert_int_equal(document_map(document)->layers[1].object_count, 2);
    assert_true(
        vec_equal(box_feet(document_item(document, id)->box), (Vec){PIXELS(40), PIXELS(64)}));
    document_destroy(document);
}

TEST(digging_into_sand_finds_sand)
{
    Document *document = editing_open(COVE_TEMPLATE);
    editing_paint(document, MATERIAL_SAND, (Rect){12, 2, 9, 9});
    for (int row = 2; row < 8; row++) {
        editing_paint(document, MATERIAL_NONE, (Rect){16, row, 1, 1});
        assert_int_equal(editing_terrain(document, 16, row + 1).material, MATERIAL_SAND);
    }
    document_destroy(document);
}

SCRATCH_TEST(removing_a_layer_clears_every_link_into_it)
{
    const char *path =
        scratch_write(scratch, "gates.tmj",
                      "{\"width\":9,\"height\":9,\"tilewidth\":16,\"tileheight\":16,"
                      "\"properties\":[{\"name\":\"rules\",\"value\":2}],\"layers\":["
                      "{\"type\":\"objectgroup\",\"objects\":[{\"id\":1,\"type\":\"lever\"}]},"
                      "{\"type\":\"objectgroup\",\"objects\":[{\"id\":2,\"type\":\"gate\"},"
                      "{\"id\":3,\"type\":\"gate\"}]}]}");
    Document *document = editing_open(path);
    int row = property_find_role(item_properties(document, 1), ROLE_POWER);
    assert_done(item_toggle_link_in(document, 1, row, 2, &error));
    assert_done(item_toggle_link_in(document, 1, row, 3, &error));
    assert_done(layer_remove(document, 1, &error));
    assert_int_equal(item_link_count(document, 2) + item_link_count(document, 3), 0);
    document_destroy(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(each_template_is_what_its_sketch_makes_and_can_be_won),
        cmocka_unit_test(the_brush_turns_single_steps_into_slopes),
        cmocka_unit_test(a_ramp_stands_on_the_ground_and_water_finds_its_level),
        cmocka_unit_test(scenery_follows_the_terrain_and_stays_as_it_was_elsewhere),
        cmocka_unit_test(only_what_was_touched_needs_baking_again),
        scratch_unit_test(every_kind_can_be_placed_moved_and_deleted),
        scratch_unit_test(positions_are_the_simulations_whatever_the_size_of_the_art),
        scratch_unit_test(links_are_made_checked_and_cleared),
        cmocka_unit_test(a_bent_track_is_a_path_that_goes_with_its_platform),
        scratch_unit_test(one_fault_hides_no_other),
        scratch_unit_test(a_clipping_takes_the_style_of_the_level_that_it_is_pasted_in),
        cmocka_unit_test(resizing_carries_the_ground_on_and_keeps_actors_in_place),
        cmocka_unit_test(flipping_a_cannon_mirrors_its_aim),
        scratch_unit_test(another_theme_redraws_the_same_level),
        scratch_unit_test(terrain_is_pasted_as_it_was_among_tiles_that_have_other_ids),
        scratch_unit_test(a_theme_whose_tiles_have_other_ids_redraws_the_level_too),
        scratch_unit_test(a_sketch_has_the_newer_kinds_and_properties),
        scratch_unit_test(the_editor_and_sketches_name_no_kind),
        scratch_unit_test(resizing_keeps_an_image_layer_in_place_against_the_tiles),
        scratch_unit_test(an_actor_stands_where_it_is_put_on_a_layer_with_an_offset),
        cmocka_unit_test(digging_into_sand_finds_sand),
        scratch_unit_test(removing_a_layer_clears_every_link_into_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
