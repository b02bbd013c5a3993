// Painting and resizing a level. In the cove's template the ground is row 17 on the left, and row
// 18 from column 12; a pool lies under a ledge from column 30 to 36.
#include "squall/edit/scenery.h"
#include "support/editing.h"
#include "support/maps.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_brush_turns_single_steps_into_slopes),
        cmocka_unit_test(a_ramp_stands_on_the_ground_and_water_finds_its_level),
        cmocka_unit_test(scenery_follows_the_terrain_and_stays_as_it_was_elsewhere),
        cmocka_unit_test(only_what_was_touched_needs_baking_again),
        cmocka_unit_test(resizing_carries_the_ground_on_and_keeps_actors_in_place),
        scratch_unit_test(resizing_keeps_an_image_layer_in_place_against_the_tiles),
        cmocka_unit_test(digging_into_sand_finds_sand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
