// Stamps, flipped pastes, the minimap, and switches with several targets.
#include <stdlib.h>
#include <string.h>

#include "../../src/editor/editor_state.h"
#include "squall/edit/stamps.h"
#include "support/desk.h"
#include "support/maps.h"

// The kinds that an object's `target` leads to.
static const char *targets_of(Scratch *scratch, const Document *document, int id)
{
    LinkTargets targets;
    link_targets(document_item(document, id),
                 property_find(item_properties(document, id), "target"), &targets);
    const char *names = "";
    for (int i = 0; i < targets.count; i++) {
        names = scratch_format(scratch, "%s%s ", names,
                               actor_kind(document_item(document, targets.ids[i])->kind)->name);
    }
    return names;
}

// A trigger that works a spawner, a gate and a relay, with ids in that order. Returns its own.
static int wire_ambush(Document *document)
{
    const KindId kinds[] = {KIND_SPAWNER, KIND_GATE, KIND_RELAY};
    int trigger = editing_place(document, KIND_TRIGGER, 11, 8);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        int target = editing_place(document, kinds[i], 13 + 2 * i, 8);
        assert_done(item_toggle_link(document, trigger, target, &error));
    }
    return trigger;
}

SCRATCH_TEST(a_list_of_targets_outlives_saving_cutting_and_unlinking)
{
    Document *document = editing_open(COVE_TEMPLATE);
    int trigger = wire_ambush(document);
    assert_done(storage_save(document, scratch_path(scratch, "a.tmj"), false, &error));
    document_destroy(document);
    assert_contains(scratch_read(scratch, "a.tmj"), "\"type\": \"list\"");
    document = editing_open(scratch_path(scratch, "a.tmj"));
    assert_string_equal(targets_of(scratch, document, trigger), "spawner gate relay ");
    assert_int_equal(item_link_count(document, trigger + 3), 1);

    Selection cut = {.ids = (const int[]){trigger + 1, trigger + 2}, .id_count = 2};
    char *clipping = clipboard_copy(document, cut);
    PasteResult pasted;
    assert_done(selection_delete(document, cut, &error));
    assert_string_equal(targets_of(scratch, document, trigger), "relay ");
    assert_done(clipboard_paste(document, clipping, (Cell){20, 4}, &pasted, &error));
    assert_string_equal(targets_of(scratch, document, trigger), "relay spawner gate ");
    assert_done(item_toggle_link(document, trigger, pasted.first_id, &error));
    assert_string_equal(targets_of(scratch, document, trigger), "relay gate ");
    free(clipping);
    document_destroy(document);
}

SCRATCH_TEST(a_stamp_serves_another_island_in_another_run)
{
    App *app = desk_open_new(scratch);
    editing_paint(desk_document(app), MATERIAL_WOOD, (Rect){10, 9, 9, 1});
    int trigger = wire_ambush(desk_document(app));
    int outside = editing_place(desk_document(app), KIND_GATE, 30, 8);
    assert_done(item_toggle_link(desk_document(app), trigger, outside, &error));
    assert_contains(rig_execute(app, "stamp ambush 9 3 11"), "needs both COLUMNS and ROWS");
    rig_execute(app, "stamp \"A/b: ambush\" 9 3 11 7");
    assert_contains(rig_execute(app, "stamp \"a/B: Ambush\" 9 3 2 2"), "already");
    rig_close(app);
    assert_string_equal(scratch_list(scratch, USER_FOLDER "/stamps"),
                        "squall-tiles stamp-1.json stamp-1.png ");

    app = rig_open(scratch, SCREEN_EDITOR, GAME_ASSETS "/templates/fort.tmj");
    Document *fort = desk_document(app);
    int tilesets = document_map(fort)->tileset_count;
    rig_execute(app, "stamp \"A/b: ambush\" 2 0");
    assert_int_equal(editing_terrain(fort, 3, 6).material, MATERIAL_WOOD);
    assert_int_equal(document_map(fort)->tileset_count, tilesets);
    assert_string_equal(targets_of(scratch, fort, editing_last(fort, KIND_TRIGGER)->id),
                        "spawner gate relay ");
    rig_close(app);
}

SCRATCH_TEST(a_stamp_outlives_the_tileset_that_it_came_from)
{
    const char *folder = scratch_path(scratch, "stamps");
    char path[FILE_PATH_SIZE];
    MapText text = {.layers = maps_layer(scratch, "'name':'ground'", FLOOR_ROWS)};
    Document *document = editing_open(maps_write(scratch, text));
    assert_done(
        stamp_save(folder, "Floor", document, (Selection){.cells = {0, 4, 2, 1}}, path, &error));
    document_destroy(document);
    assert_int_equal(system_remove(scratch_path(scratch, "sheet.png")), SYSTEM_OK);
    assert_done(stamp_rename(path, "Deck", &error));

    scratch_copy(scratch, SOURCE_DIR "/tests/edit/samples/stamp-1.json", "stamps/sample.json");
    scratch_write(scratch, "stamps/later.json", "{\"format\": 2}");
    Warnings warnings = {0};
    StampList list = stamp_list_read(folder, &warnings);
    assert_int_equal(list.count, 2);
    assert_contains(warnings.items[0].text, "later.json: it is from a later version");
    document = editing_open(COVE_TEMPLATE);
    for (int i = 0; i < list.count; i++) {
        char *clipping = NULL;
        PasteResult pasted;
        assert_done(clipping = stamp_load(list.items[i].path, &error));
        assert_done(clipboard_paste(document, clipping, (Cell){5, 2}, &pasted, &error));
        free(clipping);
    }
    const Map *map = document_map(document);
    assert_string_equal(list.items[0].name, "Deck");
    assert_false(map->images[map->tilesets[map->tileset_count - 1].image].missing);
    assert_contains(map->images[map->tilesets[map->tileset_count - 1].image].path,
                    "stamps/squall-tiles");
    assert_string_equal(targets_of(scratch, document, editing_last(document, KIND_LEVER)->id),
                        "gate ");
    assert_done(stamp_delete(path, &error));
    assert_false(file_exists(path));
    stamp_list_free(&list);
    document_destroy(document);
}

TEST(a_flipped_paste_turns_slopes_actors_and_tracks)
{
    Document *document = editing_open(COVE_TEMPLATE);
    Stroke stroke = {document, layer_topmost_solid(document), .ink.material = MATERIAL_GROUND};
    stroke_begin(&stroke, "Slope");
    stroke_area(&stroke, (Rect){10, 5, 6, 1});
    stroke_ramp(&stroke, (Cell){10, 4}, (Cell){11, 3});
    assert_done(stroke_end(&stroke, &error));
    int ids[] = {editing_place(document, KIND_GUARD, 14, 4), 0};
    ids[1] = editing_place(document, KIND_PLATFORM, 13, 1);
    assert_done(item_set_number(document, ids[1], "dx", 48, &error));

    char *clipping = clipboard_copy(document, (Selection){{10, 1, 6, 5}, ids, 2});
    PasteResult pasted;
    assert_done(clipboard_paste_flipped(document, clipping, (Cell){20, 1}, &pasted, &error));
    assert_int_equal(editing_terrain(document, 25, 4).slope, SLOPE_FALL);
    assert_int_equal(box_feet(document_item(document, pasted.first_id)->box).x,
                     PIXELS(21 * 16 + 8));
    assert_int_equal(item_number(document, pasted.first_id, "facing", 0), 1);
    assert_int_equal(item_number(document, pasted.first_id + 1, "dx", 0), -PIXELS(48));
    free(clipping);
    document_destroy(document);
}

SCRATCH_TEST(the_minimap_moves_the_view_and_costs_the_same_at_any_size)
{
    App *app = desk_open_new(scratch);
    Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    Workspace *work = &editor->work;
    long samples = editor->minimap.samples;
    assert_done(resize_map(work->document, (Rect){0, 0, 56 * 5, 23 * 5}, &error));
    rig_click(app, 300, 2);
    assert_true(samples > 0 && editor->minimap.version == workspace_version(work));
    assert_int_equal(editor->minimap.samples, samples);

    // Its picture is 112 px wide from x = 505, so this is three quarters of the way along.
    const char *before = editing_text(scratch, work->document);
    desk_drag(app, 520, 320, 589, 320);
    Box seen = lens_visible(work->preview.lens, workspace_viewport(work));
    assert_between(box_centre(seen).x / CELL_SIZE, 208, 212);
    assert_string_equal(editing_text(scratch, work->document), before);
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_list_of_targets_outlives_saving_cutting_and_unlinking),
        scratch_unit_test(a_stamp_serves_another_island_in_another_run),
        scratch_unit_test(a_stamp_outlives_the_tileset_that_it_came_from),
        cmocka_unit_test(a_flipped_paste_turns_slopes_actors_and_tracks),
        scratch_unit_test(the_minimap_moves_the_view_and_costs_the_same_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
