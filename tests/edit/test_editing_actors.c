// Placing, linking and checking a level's actors.
#include <string.h>

#include "support/editing.h"
#include "support/maps.h"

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
    assert_contains(editing_problems(scratch, document), "(lever) is linked to nothing");
    assert_contains(editing_problems(scratch, document), "(gate) has no switch");

    Error refusal;
    assert_false(
        item_toggle_link(document, lever, editing_last(document, KIND_COIN)->id, &refusal));
    assert_done(item_toggle_link(document, lever, gate, &error));
    assert_done(item_toggle_link(document, lever, platform, &error));
    assert_int_equal(item_number(document, lever, "target2", 0), platform);
    assert_int_equal(item_number(document, platform, "needs", 0), 1);
    assert_string_equal(editing_problems(scratch, document), "");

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
    const char *problems = editing_problems(scratch, document);
    assert_contains(problems, "! Object 2 (lever): \"target\" links to object 99");
    assert_contains(problems, "! Object 3 (guard): \"sight\"");
    assert_contains(problems, "There is no exit");
    assert_contains(problems, "Object 4 (coin) is inside a wall");
    assert_contains(problems, "Object 5 (gem) is outside the level");

    Error refusal;
    assert_false(item_set(document, 3, "sight", "500", &refusal));
    assert_done(item_set(document, 3, "sight", "100", &error));
    assert_null(strstr(editing_problems(scratch, document), "guard"));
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
    assert_string_equal(editing_problems(scratch, document), "");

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
        scratch_unit_test(every_kind_can_be_placed_moved_and_deleted),
        scratch_unit_test(positions_are_the_simulations_whatever_the_size_of_the_art),
        scratch_unit_test(links_are_made_checked_and_cleared),
        cmocka_unit_test(a_bent_track_is_a_path_that_goes_with_its_platform),
        scratch_unit_test(one_fault_hides_no_other),
        cmocka_unit_test(flipping_a_cannon_mirrors_its_aim),
        scratch_unit_test(a_sketch_has_the_newer_kinds_and_properties),
        scratch_unit_test(the_editor_and_sketches_name_no_kind),
        scratch_unit_test(an_actor_stands_where_it_is_put_on_a_layer_with_an_offset),
        scratch_unit_test(removing_a_layer_clears_every_link_into_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
