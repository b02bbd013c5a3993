// The templates, and what changing the theme or pasting from another does to a level.
#include <stdlib.h>
#include <string.h>

#include "squall/edit/scenery.h"
#include "support/editing.h"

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
        assert_string_equal(editing_problems(scratch, document), "");
        document_destroy(document);
    }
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
    assert_string_equal(editing_problems(scratch, document), "");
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
    assert_string_equal(editing_problems(scratch, document), "");
    document_destroy(document);
    document_destroy(before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(each_template_is_what_its_sketch_makes_and_can_be_won),
        scratch_unit_test(a_clipping_takes_the_style_of_the_level_that_it_is_pasted_in),
        scratch_unit_test(another_theme_redraws_the_same_level),
        scratch_unit_test(terrain_is_pasted_as_it_was_among_tiles_that_have_other_ids),
        scratch_unit_test(a_theme_whose_tiles_have_other_ids_redraws_the_level_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
