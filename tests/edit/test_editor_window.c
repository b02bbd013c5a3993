// The editor in a real window, with real mouse and key events. See desk.h for the places.
#include <signal.h>
#include <stdlib.h>

#include "squall/platform/clock.h"
#include "support/desktop.h"
#include "support/editing.h"
#include "support/maps.h"

#define CLICK(x, y) "mousemove", #x, #y, "click", "1"
#define DRAG(from_x, from_y, to_x, to_y) \
    "mousemove", #from_x, #from_y, "mousedown", "1", "mousemove", #to_x, #to_y, "mouseup", "1"

SCRATCH_TEST(a_level_is_built_tested_saved_and_solved)
{
    Desktop desktop = desktop_open(scratch);
    desktop_launch(&desktop, WORDS(SQUALL_PROGRAM, "edit"));

    // The cove; a hill; a wall that is too high to jump, with a hole for a gate.
    desktop_do(&desktop, CLICK(140, 180), DRAG(412, 259, 460, 259));
    desktop_do(&desktop, "key", "r", DRAG(556, 67, 572, 211));
    // From the palette: a lever and a gate, which are then linked, and a row of coins.
    desktop_do(&desktop, CLICK(83, 42), CLICK(71, 188), CLICK(524, 259), CLICK(97, 188),
               CLICK(556, 259));
    desktop_do(&desktop, "key", "k", CLICK(524, 259), CLICK(556, 245));
    desktop_do(&desktop, CLICK(97, 84), DRAG(412, 211, 460, 211));
    assert_contains(desktop_status(&desktop), "\"modified\":true,\"problems\":0");

    desktop_do(&desktop, CLICK(576, 14));
    double start = number_after(desktop_await_status(&desktop, "\"screen\":\"play\""), "x");
    desktop_do(&desktop, "keydown", "Right");
    assert_true(number_after(desktop_await_ticks(&desktop, 20), "x") > start);
    desktop_do(&desktop, "keyup", "Right", "key", "F4");
    desktop_await_status(&desktop, "\"screen\":\"editor\"");

    desktop_do(&desktop, "key", "ctrl+s", "type", "Skull Rock");
    desktop_do(&desktop, "key", "Return");
    process_await(&desktop.game, "Saved skull-rock");

    Document *saved = editing_open(scratch_path(scratch, USER_FOLDER "/levels/skull-rock.tmj"));
    assert_int_equal(editing_terrain(saved, 17, 17).slope, SLOPE_RISE);
    assert_int_equal(editing_terrain(saved, 28, 9).material, MATERIAL_GROUND);
    assert_int_equal(editing_count(saved, KIND_COIN), 3 + 4);
    assert_int_equal(item_number(saved, editing_last(saved, KIND_LEVER)->id, "target", 0),
                     editing_last(saved, KIND_GATE)->id);
    document_destroy(saved);
    assert_int_equal(run_squall(scratch, "solve", "skull-rock", "-o", "won.replay").status, 0);
    assert_contains(run_squall(scratch, "replay", "won.replay", "--verify").out, "\"won\"");
}

// Into the field of the file chooser that is open.
static void choose_file(Desktop *desktop, const char *path)
{
    desktop_do(desktop, CLICK(300, 60), "type", path);
    desktop_do(desktop, "key", "Return");
}

// The core of docs/making-a-pack.md.
SCRATCH_TEST(a_pack_is_made_shared_and_won_elsewhere)
{
    const char *tiles = maps_write_image(scratch, "art/rock.png", "R");
    const char *tune = scratch_copy(scratch, GAME_ASSETS "/sounds/coin.ogg", "art/jig.ogg");
    Desktop desktop = desktop_open(scratch);
    desktop_launch(&desktop, WORDS(SQUALL_PROGRAM, "edit"));
    desktop_do(&desktop, "key", "Return", "key", "5", "key", "Return");
    desktop_await_status(&desktop, "\"popup\":\"name\"");
    desktop_do(&desktop, "type", "The Reef");
    desktop_do(&desktop, "key", "Return", "key", "Escape", "key", "ctrl+i", "key", "Return");
    choose_file(&desktop, tiles);
    desktop_await_status(&desktop, "\"popup\":\"tileset\"");
    desktop_do(&desktop, "key", "Return", DRAG(300, 99, 348, 99));
    desktop_do(&desktop, "key", "ctrl+i", "key", "Down", "key", "Down", "key", "Return");
    choose_file(&desktop, tune);
    process_await(&desktop.game, "Imported \"jig\"");

    desktop_do(&desktop, "key", "5", CLICK(560, 93), "key", "Return", CLICK(560, 93), "key",
               "Return");
    desktop_do(&desktop, CLICK(560, 175), CLICK(560, 326));
    process_await(&desktop.game, "Shared ");

    const char *file = scratch_path(scratch, "sent.squall");
    assert_done(
        file_move(scratch_path(scratch, USER_FOLDER "/shared/the-reef.squall"), file, &error));
    assert_int_equal(
        process_run(scratch, WORDS("rm", "-r", scratch_path(scratch, USER_FOLDER "/levels"),
                                   scratch_path(scratch, "art")))
            .status,
        0);
    assert_int_equal(run_squall(scratch, "--user-dir", "friend", "add", file).status, 0);
    assert_contains(scratch_read(scratch, "friend/packs/the-reef/pack.json"), "\"level-3.tmj\",\n");
    assert_string_equal(scratch_list(scratch, "friend/packs/the-reef/music"), "jig.ogg ");
    assert_contains(run_squall(scratch, "--user-dir", "friend", "replay",
                               "friend/packs/the-reef/level-1.replay", "--verify")
                        .out,
                    "\"won\"");
    Document *first = editing_open(scratch_path(scratch, "friend/packs/the-reef/level-1.tmj"));
    const Map *map = document_map(first);
    assert_int_equal(map_cell(&map->layers[layer_topmost_solid(first)], 12, 7),
                     map->tilesets[map->tileset_count - 1].first_gid);
    document_destroy(first);
}

SCRATCH_TEST(a_stroke_survives_being_killed_with_the_button_still_down)
{
    const char *path = scratch_path(scratch, "reef.tmj");
    Desktop desktop = desktop_open(scratch);
    desktop_launch(&desktop, WORDS(SQUALL_PROGRAM, "edit", path));
    desktop_do(&desktop, "mousemove", "444", "99", "mousedown", "1", "mousemove", "508", "99");
    system_sleep(SECONDS(5)); // the most that may be lost
    process_signal(&desktop.game, SIGKILL);
    assert_false(file_exists(path));

    setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(run_squall(scratch, "edit", path, "--exec", "recover; save; quit").status, 0);
    Document *saved = editing_open(path);
    assert_int_equal(editing_terrain(saved, 24, 7).material, MATERIAL_GROUND);
    document_destroy(saved);
}

// Keys are named by their X codes, which say where they are and not what they type.
SCRATCH_TEST(fault_50_shortcuts_work_on_every_layout)
{
    static const struct {
        const char *layout, *undo, *save, *zoom_out, *zoom_in;
    } layouts[] = {
        {"ru", "37+52", "37+39", "20", "21"},
        {"fr", "37+25", "37+39", "15", "21"},
        {"de", "37+29", "37+39", "61", "50+19"},
    };
    Desktop desktop = desktop_open(scratch);
    desktop_launch(&desktop, WORDS(SQUALL_PROGRAM, "edit", scratch_path(scratch, "reef.tmj"),
                                   "--exec", "place gem 9 9; place gem 9 9; place gem 9 9"));
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        desktop_run(&desktop, WORDS("setxkbmap", layouts[i].layout));
        desktop_do(&desktop, "key", layouts[i].zoom_out, layouts[i].zoom_out, layouts[i].zoom_in,
                   layouts[i].undo, layouts[i].save);
        desktop_run(&desktop, WORDS("setxkbmap", "us"));
        assert_contains(desktop_status(&desktop), "\"zoom\":0.5");
        desktop_do(&desktop, "key", "equal");

        Document *saved = editing_open(scratch_path(scratch, "reef.tmj"));
        assert_int_equal(editing_count(saved, KIND_GEM), 2 - i);
        document_destroy(saved);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_level_is_built_tested_saved_and_solved),
        scratch_unit_test(a_pack_is_made_shared_and_won_elsewhere),
        scratch_unit_test(a_stroke_survives_being_killed_with_the_button_still_down),
        scratch_unit_test(fault_50_shortcuts_work_on_every_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
