#include <stdio.h>
#include <string.h>

#include "squall/formats/map_level.h"
#include "squall/formats/sketch.h"
#include "squall/formats/tileset_copy.h"
#include "support/maps.h"
#include "support/process.h"

static SketchKit *load_kit(const char *name)
{
    Error error = {0};
    AssetSearch search = asset_search(NULL, SOURCE_DIR "/assets");
    Theme theme;
    assert_true(theme_load(&theme, &search, name, &error));
    SketchKit *kit = sketch_kit_load(&theme, &error);
    assert_string_equal(error.text, "");
    return kit;
}

static Map *build_map(const Sketch *sketch, const SketchKit *kit)
{
    Error error = {0};
    cJSON *tree = sketch_to_json(sketch, kit, &error);
    assert_string_equal(error.text, "");
    Map *map = map_from_json(tree, "sketch.tmj", NULL, &error);
    assert_string_equal(error.text, "");
    cJSON_Delete(tree);
    return map;
}

// How many times a prop appears, by its name or, for NULL, whatever it is.
static int count_props(const Map *map, const char *name)
{
    int count = 0;
    for (const MapLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (int i = 0; layer->cells && i < layer->extent.w * layer->extent.h; i++) {
            MapTile tile;
            bool filled = map_tile(map, layer->cells[i], &tile);
            const cJSON *own = filled ? map_property(&tile.properties, "name") : NULL;
            count += own && (!name || strcmp(own->valuestring, name) == 0);
        }
    }
    return count;
}

static Sketch *create_field(const char *theme)
{
    Sketch *sketch = sketch_create(theme, 60, 16);
    sketch_fill(sketch, (Rect){0, 12, 60, 4}, MATERIAL_GROUND);
    return sketch;
}

// The manual's "Example", as a file.
static const char *write_example(Scratch *scratch)
{
    char *text = strstr(scratch_read(scratch, SOURCE_DIR "/docs/sketches.md"), "\ntitle \"");
    *strstr(text, "```") = '\0';
    return scratch_write(scratch, "walk.txt", text);
}

SCRATCH_TEST(the_manuals_example_stands_alone_and_can_be_won)
{
    Outcome made = run_squall(scratch, "sketch", write_example(scratch), "-o", "here/walk.tmj",
                              "--standalone");
    assert_string_equal(made.err, "");
    assert_contains(made.out, "30x8 cells, 7 objects");
    assert_int_equal(rename(scratch_path(scratch, "here"), scratch_path(scratch, "there")), 0);
    assert_contains(scratch_read(scratch, "there/walk.tmj"), "\"squall-tiles/cove-");

    scratch_write(scratch, "moves", "60 right\n30 right jump\n8 right\n30 right jump\n120 right\n");
    Outcome played = run_squall(scratch, "sim", "there/walk.tmj", "--input", "moves");
    assert_string_equal(played.err, "");
    assert_contains(played.out, "\"won\"");
}

SCRATCH_TEST(the_same_sketch_gives_the_same_bytes_with_relative_tilesets)
{
    const char *source = write_example(scratch);
    assert_int_equal(run_squall(scratch, "sketch", source, "-o", "a.tmj").status, 0);
    assert_int_equal(run_squall(scratch, "sketch", source, "-o", "b.tmj").status, 0);
    assert_string_equal(scratch_read(scratch, "a.tmj"), scratch_read(scratch, "b.tmj"));
    assert_contains(scratch_read(scratch, "a.tmj"), "\"source\": \"../");
    assert_int_equal(run_squall(scratch, "sim", "a.tmj", "--ticks", "1").status, 0);
}

SCRATCH_TEST(only_a_large_map_is_compressed)
{
    for (int rows = 64; rows <= 65; rows++) {
        scratch_write(scratch, "wide.txt",
                      scratch_format(
                          scratch, "room 256x%d\nland ground 0,9 256,9\nactor player 2,8\n", rows));
        assert_int_equal(run_squall(scratch, "sketch", "wide.txt", "-o", "wide.tmj").status, 0);
        assert_int_equal(strstr(scratch_read(scratch, "wide.tmj"), "\"zlib\"") != NULL, rows > 64);
        assert_int_equal(run_squall(scratch, "sim", "wide.tmj", "--ticks", "1").status, 0);
    }
}

SCRATCH_TEST(a_faulty_sketch_replaces_nothing)
{
    scratch_write(scratch, "old.tmj", "old");
    scratch_write(scratch, "bad.txt", "map\n...\n.@.\n###\nend\nprop plam 1,1\n");
    Outcome outcome = run_squall(scratch, "sketch", "bad.txt", "-o", "old.tmj");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "bad.txt: line 6: prop \"plam\" at 1,1: this theme has no such");
    assert_string_equal(scratch_read(scratch, "old.tmj"), "old");
    assert_int_equal(run_squall(scratch, "sketch", "bad.txt", "-o", "./bad.txt").status, 2);
}

// Returns the "source" by which a map at `level` comes to refer to its copy of the tileset.
static const char *copy_beside(Scratch *scratch, const char *tileset, const char *level)
{
    const char *path = scratch_write(scratch, level, "");
    const char *text =
        scratch_format(scratch,
                       "{\"width\":1,\"height\":1,\"tilewidth\":1,\"tileheight\":1,\"layers\":[],"
                       "\"tilesets\":[{\"firstgid\":1,\"source\":\"%s\"}]}",
                       tileset);
    Error error;
    cJSON *tree = json_parse(text, strlen(text), path, &error);
    Map *map = map_from_json(tree, path, NULL, &error);
    assert_true(map && tileset_copy_for(tree, map, path, NULL, NULL, &error));
    const char *source =
        scratch_format(scratch, "%s", json_text(json_first(tree, "tilesets"), "source"));
    map_destroy(map);
    cJSON_Delete(tree);
    return source;
}

SCRATCH_TEST(tileset_copies_are_named_by_content)
{
    const char *tileset = maps_write_text(scratch, "art/rock.tsj",
                                          "{'image':'rock.png','tilewidth':1,'tileheight':1}");
    maps_write_image(scratch, "art/rock.png", "R");
    const char *first = copy_beside(scratch, tileset, "levels/a.tmj");
    const char *copy = scratch_path(scratch, scratch_format(scratch, "levels/%s", first));
    assert_string_equal(copy_beside(scratch, copy, "other/b.tmj"), first);

    scratch_write(scratch, copy, "damaged");
    assert_string_equal(copy_beside(scratch, tileset, "levels/a.tmj"), first);
    assert_contains(scratch_read(scratch, copy), "\"rock-");

    maps_write_image(scratch, "art/rock.png", "G");
    assert_string_not_equal(copy_beside(scratch, tileset, "levels/a.tmj"), first);
    assert_true(file_exists(copy));
}

TEST(dressing_keeps_off_bare_places_and_never_changes_play)
{
    static const char *const themes[] = {"cove", "fort", "cave"};
    for (int number = 0; number < COUNT_OF(themes); number++) {
        const char *theme = themes[number];
        SketchKit *kit = load_kit(theme);
        Sketch *sketch = create_field(theme);
        sketch_stand_actor(sketch, KIND_PLAYER, 1, 11);
        Map *dressed = build_map(sketch, kit);
        sketch_keep_bare(sketch, (Rect){0, 0, 60, 16});
        Map *bare = build_map(sketch, kit);
        assert_between(count_props(dressed, NULL), 5, 120);
        assert_int_equal(count_props(bare, NULL), 0);

        Error error;
        Level *dressed_level = map_build_level(dressed, NULL, NULL, &error);
        Level *bare_level = map_build_level(bare, NULL, NULL, &error);
        assert_int_equal(dressed_level->hash, bare_level->hash);

        level_destroy(dressed_level);
        level_destroy(bare_level);
        map_destroy(dressed);
        map_destroy(bare);
        sketch_destroy(sketch);
        sketch_kit_destroy(kit);
    }
}

TEST(ledges_get_the_supports_that_suit_them)
{
    SketchKit *kit = load_kit("cove");
    Sketch *sketch = create_field("cove");
    sketch->dressing = 0;
    sketch_fill(sketch, (Rect){2, 8, 3, 1}, MATERIAL_LEDGE); // over the ground
    sketch_fill(sketch, (Rect){10, 0, 9, 1}, MATERIAL_GROUND);
    sketch_fill(sketch, (Rect){12, 3, 4, 1}, MATERIAL_LEDGE); // under a roof
    sketch_fill(sketch, (Rect){30, 2, 1, 10}, MATERIAL_GROUND);
    sketch_fill(sketch, (Rect){31, 4, 3, 1}, MATERIAL_LEDGE); // against a wall

    Map *map = build_map(sketch, kit);
    assert_int_equal(count_props(map, "post_top"), 2);
    assert_int_equal(count_props(map, "post"), 6);
    assert_int_equal(count_props(map, "brace"), 1);
    assert_int_equal(count_props(map, "rope"), 4);
    assert_int_equal(count_props(map, "bracket_left"), 1);
    map_destroy(map);
    sketch_destroy(sketch);
    sketch_kit_destroy(kit);
}

TEST(named_props_may_share_a_cell_but_not_leave_the_map)
{
    SketchKit *kit = load_kit("cove");
    Sketch *sketch = create_field("cove");
    sketch->dressing = 0;
    sketch_add_prop(sketch, "shell", 5, 11);
    sketch_add_prop(sketch, "star", 5, 11);
    Map *map = build_map(sketch, kit);
    assert_int_equal(count_props(map, NULL), 2);

    Error error;
    sketch_add_prop(sketch, "wreck", 0, 11);
    assert_null(sketch_to_json(sketch, kit, &error));
    assert_contains(error.text, "outside the map");
    map_destroy(map);
    sketch_destroy(sketch);
    sketch_kit_destroy(kit);
}

TEST(a_prop_with_a_size_repeats_end_to_end)
{
    Error error;
    SketchKit *kit = load_kit("cove");
    Sketch *sketch = sketch_parse("map\n........\n........\n........\n@.......\n########\nend\n"
                                  "prop gallery 1,1 7x3\nprop rail 0,3 8x1 front\n",
                                  "a.txt", &error);
    assert_non_null(sketch);
    Map *map = build_map(sketch, kit);
    assert_int_equal(count_props(map, "gallery"), 3 * 2);
    assert_int_equal(count_props(map, "rail"), 8);
    map_destroy(map);
    sketch_destroy(sketch);
    sketch_kit_destroy(kit);
}

static Map *build_parch_with(const SketchKit *kit, const char *prop)
{
    Sketch *sketch = sketch_create("parch", 60, 30);
    sketch_fill(sketch, (Rect){0, 26, 60, 4}, MATERIAL_GROUND);
    sketch_add_prop(sketch, prop, 10, 4);
    Map *map = build_map(sketch, kit);
    sketch_destroy(sketch);
    return map;
}

TEST(only_a_level_with_a_landmark_needs_the_landmarks_tileset)
{
    SketchKit *kit = load_kit("parch");
    Map *plain = build_parch_with(kit, "arch");
    assert_int_equal(plain->tileset_count, 2);

    Map *grand = build_parch_with(kit, "vault");
    assert_int_equal(grand->tileset_count, 3);
    assert_int_equal(count_props(grand, "vault"), 1);
    map_destroy(plain);
    map_destroy(grand);
    sketch_kit_destroy(kit);
}

SCRATCH_TEST(a_landmark_with_a_vast_id_is_refused)
{
    Error error;
    AssetSearch search = asset_search(NULL, SOURCE_DIR "/assets");
    Theme theme;
    assert_true(theme_load(&theme, &search, "cove", &error));
    const char *path =
        scratch_write(scratch, "vast.tsj",
                      "{\"tiles\": [{\"id\": 2147483647, \"imagewidth\": 16, \"imageheight\": 16,"
                      "\"properties\": [{\"name\": \"name\", \"value\": \"tower\"},"
                      "{\"name\": \"place\", \"value\": \"wall\"},"
                      "{\"name\": \"layer\", \"value\": \"far\"}]}]}");
    snprintf(theme.parts[THEME_LANDMARKS], sizeof theme.parts[THEME_LANDMARKS], "%s", path);
    assert_null(sketch_kit_load(&theme, &error));
    assert_contains(error.text, "vast.tsj: prop \"tower\": its id must be from 0 to");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_manuals_example_stands_alone_and_can_be_won),
        scratch_unit_test(the_same_sketch_gives_the_same_bytes_with_relative_tilesets),
        scratch_unit_test(only_a_large_map_is_compressed),
        scratch_unit_test(a_faulty_sketch_replaces_nothing),
        scratch_unit_test(tileset_copies_are_named_by_content),
        cmocka_unit_test(dressing_keeps_off_bare_places_and_never_changes_play),
        cmocka_unit_test(ledges_get_the_supports_that_suit_them),
        cmocka_unit_test(named_props_may_share_a_cell_but_not_leave_the_map),
        cmocka_unit_test(a_prop_with_a_size_repeats_end_to_end),
        cmocka_unit_test(only_a_level_with_a_landmark_needs_the_landmarks_tileset),
        scratch_unit_test(a_landmark_with_a_vast_id_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
