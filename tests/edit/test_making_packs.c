// Packs, sharing and proofs in the editor.
#include <string.h>

#include "squall/catalog/level_proof.h"
#include "squall/formats/map_level.h"
#include "squall/formats/pack.h"
#include "squall/session/session.h"
#include "squall/sim/door.h"
#include "support/desk.h"
#include "support/process.h"

#define REEF USER_FOLDER "/levels/the-reef"

static void leave_proving_to_the_maker(App *app)
{
    desk_press(app, SDL_SCANCODE_P, KMOD_LCTRL | KMOD_LSHIFT);
}

// With the exit a short walk from the start.
static App *open_short_level(Scratch *scratch)
{
    App *app = desk_open_new(scratch);
    leave_proving_to_the_maker(app);
    int exit = editing_last(desk_document(app), KIND_EXIT)->id;
    assert_done(items_delete(desk_document(app), &exit, 1, &error));
    editing_place(desk_document(app), KIND_EXIT, 10, 16);
    return app;
}

static bool is_proved(App *app)
{
    return strstr(rig_execute(app, "status"), "\"proved\":true") != NULL;
}

// Runs `commands` in the play-test first. Returns what the editor says of the win.
static const char *walk_to_the_exit(App *app, SDL_Scancode play, const char *commands)
{
    desk_press(app, play, KMOD_NONE);
    rig_execute(app, commands);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_frames(app, 1);
    rig_unseen_ticks(app, 600);
    rig_key(SDL_SCANCODE_RIGHT, false);
    rig_frames(app, 1);
    rig_settle(app);
    assert_string_equal(rig_screen_name(app), "editor");
    return rig_last_line(app);
}

SCRATCH_TEST(a_clean_win_is_kept_until_an_edit_changes_how_the_level_plays)
{
    const char *path = scratch_path(scratch, "new.tmj");
    App *app = open_short_level(scratch);
    assert_contains(walk_to_the_exit(app, SDL_SCANCODE_F4, "wait 1"), "That proves the level");
    assert_true(is_proved(app));
    assert_false(scratch_exists(scratch, "new.replay"));
    rig_execute(app, "property 0 title Stroll; save");
    assert_true(level_proof_exists(path));

    rig_execute(app, "place crab 600 200");
    assert_false(is_proved(app));
    rig_execute(app, "save");
    assert_false(scratch_exists(scratch, "new.replay"));
    rig_execute(app, "undo; save");
    assert_true(is_proved(app) && level_proof_exists(path));
    rig_close(app);

    app = desk_open_new(scratch);
    assert_true(is_proved(app));
    rig_close(app);
}

SCRATCH_TEST(a_win_with_help_is_no_proof)
{
    App *app = open_short_level(scratch);
    rig_execute(app, "save");
    desk_point(230, 240);
    rig_frames(app, 1);
    assert_contains(walk_to_the_exit(app, SDL_SCANCODE_P, "wait 1"), "Only a win from the start");
    assert_contains(walk_to_the_exit(app, SDL_SCANCODE_F4, "warp 120 240"),
                    "no help from the console");
    app->play_options.game_speed = 50;
    assert_contains(walk_to_the_exit(app, SDL_SCANCODE_F4, "wait 1"), "no assist");
    assert_false(is_proved(app));
    assert_false(scratch_exists(scratch, "new.replay"));
    rig_close(app);
}

static const char *level_order(Scratch *scratch)
{
    Pack *pack = NULL;
    assert_done(pack = pack_read(scratch_path(scratch, REEF), NULL, &error));
    const char *names = "";
    for (int i = 0; i < pack->level_count; i++) {
        names = scratch_format(scratch, "%s%s ", names, pack->levels[i].name);
    }
    pack_destroy(pack);
    return names;
}

SCRATCH_TEST(levels_are_added_ordered_renamed_and_removed)
{
    App *app = open_short_level(scratch);
    walk_to_the_exit(app, SDL_SCANCODE_F4, "wait 1");
    assert_contains(rig_execute(app, "save; pack"), "in no pack");
    rig_execute(app, "pack new \"The Reef\"; pack level Lagoon; pack level Lagoon");
    assert_contains(
        rig_execute(app, scratch_format(scratch, "pack add %s", scratch_path(scratch, "new.tmj"))),
        "4. new-2: proved");
    rig_execute(app,
                "pack move lagoon-2 1; pack rename new \"First Light\"; pack rename new-2 End");
    rig_execute(app, "pack remove lagoon");
    assert_string_equal(level_order(scratch), "lagoon-2 first-light end ");
    assert_string_equal(scratch_list(scratch, REEF),
                        "end.replay end.tmj first-light.replay first-light.tmj lagoon-2.tmj "
                        "lagoon.tmj pack.json squall-tiles ");
    assert_contains(rig_execute(app, "status"), "the-reef/first-light.tmj\",\"modified\":false");
    assert_contains(scratch_read(scratch, REEF "/end.tmj"), "\"End\"");
    assert_contains(rig_execute(app, "pack move end 4"), "from 1 to 3");
    rig_close(app);
}

#define DOOR(id, properties)                                                                    \
    "{\"id\":" #id                                                                              \
    ",\"type\":\"door\",\"x\":0,\"y\":0,\"width\":16,\"height\":16,\"properties\":[" properties \
    "]}"
#define TEXT(name, value) "{\"name\":\"" name "\",\"type\":\"string\",\"value\":\"" value "\"}"

// clang-format off
static const char hub_text[] =
    "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":8,\"height\":8,\"tilewidth\":16,"
    "\"tileheight\":16,\"tilesets\":[],\"properties\":[{\"name\":\"rules\",\"type\":\"int\",\"value\":2}],"
    "\"layers\":[{\"type\":\"objectgroup\",\"name\":\"actors\",\"properties\":["
    TEXT("when", "won 0, not done lagoon ,done chart") "],\"objects\":["
    DOOR(1, TEXT("to", "lagoon") ",{\"name\":\"price\",\"type\":\"int\",\"value\":5}") ","
    DOOR(2, TEXT("to", "chart") "," TEXT("when", "done lagoon.tmj")) "]}]}";
// clang-format on

SCRATCH_TEST(the_hub_follows_a_level_that_is_renamed)
{
    App *app = open_short_level(scratch);
    rig_execute(app, "pack new \"The Reef\"; pack level Lagoon; pack level Chart");
    const char *hub = scratch_write(scratch, REEF "/hub.tmj", hub_text);
    scratch_write(scratch, REEF "/pack.json",
                  "{\"format\":1,\"id\":\"the-reef\",\"hub\":\"hub.tmj\","
                  "\"levels\":[\"new.tmj\",\"lagoon.tmj\",\"chart.tmj\"]}");
    rig_execute(app, "pack rename lagoon Shallows");
    assert_contains(scratch_read(scratch, REEF "/hub.tmj"), "\"done shallows\"");

    // And while it is the level that is open. A level's name must not be taken for a mode's.
    rig_close(app);
    app = rig_open(scratch, SCREEN_EDITOR, hub);
    rig_execute(app, "pack rename shallows Voyage; pack rename chart Map");
    assert_contains(scratch_read(scratch, REEF "/hub.tmj"), "won 0, not done voyage.tmj ,done map");
    assert_contains(rig_execute(app, "status"), "hub.tmj\",\"modified\":false");
    Level *level = NULL;
    assert_done(level = map_load_level(hub, NULL, &error));
    assert_string_equal(door_at(level, 0).to, "voyage.tmj");
    assert_string_equal(door_at(level, 0).building, "lagoon"); // as players' saves have it
    assert_string_equal(door_at(level, 1).to, "chart");
    level_destroy(level);

    rig_execute(app, "pack open new");
    scratch_write(scratch, REEF "/hub.tmj", "{");
    assert_contains(rig_execute(app, "pack rename map Atlas"), "was renamed, but not in the hub");
    rig_close(app);
}

SCRATCH_TEST(a_long_condition_is_followed_to_its_end)
{
    App *app = open_short_level(scratch);
    rig_execute(app, "pack new \"The Reef\"; pack level Lagoon; pack level Chart");
    const char *rest = strstr(hub_text, "not done lagoon");
    scratch_write(scratch, REEF "/hub.tmj",
                  scratch_format(scratch, "%.*s%2000s", (int)(rest - hub_text), hub_text, rest));
    scratch_write(scratch, REEF "/pack.json",
                  "{\"format\":1,\"id\":\"the-reef\",\"hub\":\"hub.tmj\","
                  "\"levels\":[\"new.tmj\",\"lagoon.tmj\",\"chart.tmj\"]}");
    rig_execute(app, "pack rename lagoon Shallows");
    assert_contains(scratch_read(scratch, REEF "/hub.tmj"), "  not done shallows ,done chart\"");
    rig_close(app);
}

SCRATCH_TEST(the_story_and_the_chart_are_edited_and_undone_in_the_popup)
{
    App *app = open_short_level(scratch);
    rig_execute(app, "pack new \"The Reef\"");
    desk_press(app, SDL_SCANCODE_5, KMOD_NONE);
    rig_click(app, 120, 73); // Story
    rig_click(app, 90, 111); // before the level
    const char *const pages[] = {"Second", "First"};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        rig_click(app, 560, 93); // New page
        rig_type(pages[i]);
        desk_press(app, SDL_SCANCODE_ESCAPE, KMOD_NONE);
    }
    rig_click(app, 560, 175); // Earlier
    rig_click(app, 185, 73);  // Chart
    rig_click(app, 90, 262);  // the game's
    desk_drag(app, 300, 150, 398, 190);
    desk_drag(app, 398, 190, 250, 100);
    rig_click(app, 60, 326); // Undo
    rig_close(app);

    Pack *pack = NULL;
    assert_done(pack = pack_read(scratch_path(scratch, REEF), NULL, &error));
    assert_int_equal(pack->levels[0].before.count, 2);
    assert_string_equal(pack->levels[0].before.pages[0].text, "First");
    assert_string_equal(pack->chart_image, "pictures/chart.png");
    assert_between(pack->levels[0].spot_x, 316, 324);
    pack_destroy(pack);
}

SCRATCH_TEST(share_saves_proves_between_frames_and_says_where_the_file_is)
{
    App *app = open_short_level(scratch);
    desk_press(app, SDL_SCANCODE_E, KMOD_LCTRL);
    assert_false(document_is_modified(desk_document(app)));
    while (text_starts_with(rig_last_line(app), "Saved")) {
        rig_frames(app, 1);
    }
    assert_contains(rig_last_line(app), "/shared/new.squall");
    assert_contains(run_squall(scratch, "check", USER_FOLDER "/shared/new.squall").out, "proved");
    assert_true(is_proved(app) && scratch_exists(scratch, "new.replay"));

    desk_press(app, SDL_SCANCODE_ESCAPE, KMOD_NONE);
    editing_paint(desk_document(app), MATERIAL_GROUND, (Rect){8, 13, 5, 4});
    assert_contains(
        rig_execute(app, scratch_format(scratch, "share %s", scratch_path(scratch, "b.squall"))),
        "it has no proof");
    assert_false(scratch_exists(scratch, "b.squall"));
    rig_close(app);
}

SCRATCH_TEST(renaming_starts_from_the_title)
{
    App *app = open_short_level(scratch);
    rig_execute(app, "property 0 title \"Skull Rock\"; pack new \"The Reef\"");
    desk_press(app, SDL_SCANCODE_5, KMOD_NONE);
    rig_click(app, 560, 156); // Rename
    desk_press(app, SDL_SCANCODE_RETURN, KMOD_NONE);
    assert_string_equal(level_setting(desk_document(app), LEVEL_TITLE).text, "Skull Rock");
    assert_string_equal(level_order(scratch), "skull-rock ");
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_clean_win_is_kept_until_an_edit_changes_how_the_level_plays),
        scratch_unit_test(a_win_with_help_is_no_proof),
        scratch_unit_test(levels_are_added_ordered_renamed_and_removed),
        scratch_unit_test(the_hub_follows_a_level_that_is_renamed),
        scratch_unit_test(a_long_condition_is_followed_to_its_end),
        scratch_unit_test(the_story_and_the_chart_are_edited_and_undone_in_the_popup),
        scratch_unit_test(share_saves_proves_between_frames_and_says_where_the_file_is),
        scratch_unit_test(renaming_starts_from_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
