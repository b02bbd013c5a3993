// My levels: its order, its previews, and renaming and deleting.
#include <string.h>

#include "squall/game/library.h"
#include "squall/game/previews.h"
#include "support/playing.h"

#define LEVELS USER_FOLDER "/levels/"
#define PICTURES USER_FOLDER "/thumbnails"

static const FilePreview *await_preview(Previews *previews, const char *path)
{
    const FilePreview *preview = NULL;
    while (!(preview = previews_find(previews, path))) {
        previews_update(previews);
        system_sleep(MILLISECONDS(1));
    }
    return preview;
}

static void write_pack(Scratch *scratch, const char *folder, const char *title)
{
    playing_write_dash(scratch, scratch_format(scratch, "%s/one.tmj", folder), ".@..X.");
    scratch_write(scratch, scratch_format(scratch, "%s/pack.json", folder),
                  scratch_format(scratch,
                                 "{\"format\": 1, \"id\": \"reef\", \"title\": \"%s\", \"author\": "
                                 "\"Ann\", \"levels\": [\"one.tmj\"]}",
                                 title));
}

SCRATCH_TEST(packs_folders_and_levels_are_listed_in_natural_order)
{
    write_pack(scratch, LEVELS "a", "Reef 10");
    write_pack(scratch, USER_FOLDER "/packs/z", "reef 9");
    const char *const files[] = {"level 10.tmj", "Level 2.tmj", "old/x.tmj", "bad/pack.json"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        scratch_write(scratch, scratch_format(scratch, LEVELS "%s", files[i]), "{");
    }
    App *app = rig_open(scratch, SCREEN_MY_LEVELS, NULL);
    FolderList list = library_list(&app->paths, app->paths.user_levels);
    const char *const names[] = {"bad", "reef 9", "Reef 10", "old", "Level 2", "level 10"};
    assert_int_equal(list.count, COUNT_OF(names));
    for (int i = 0; i < list.count; i++) {
        assert_string_equal(list.items[i].name, names[i]);
    }
    folder_list_free(&list);
    rig_close(app);
}

// Fault 28.
SCRATCH_TEST(a_preview_has_a_picture_an_author_and_a_proof_or_else_the_cause)
{
    write_pack(scratch, LEVELS "reef", "The Reef");
    const char *pack = scratch_path(scratch, LEVELS "reef");
    const char *broken = scratch_write(scratch, LEVELS "broken.tmj", "{\n\"width\": ,");
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    Previews *previews = previews_create(&app->paths, PREVIEW_ALL);
    assert_true(await_preview(previews, broken)->is_broken);
    assert_contains(await_preview(previews, broken)->error.text, "broken.tmj:2:10");
    const FilePreview *preview = await_preview(previews, pack);
    assert_string_equal(preview->author.text, "Ann");
    assert_non_null(preview->thumbnail);
    assert_false(preview->is_proved);

    const char *cached = scratch_list(scratch, PICTURES);
    const char *picture = scratch_path(scratch, scratch_format(scratch, PICTURES "/%.37s", cached));
    uint64_t stamp = file_stamp(picture);
    assert_int_equal(
        run_squall(scratch, "solve", LEVELS "reef/one.tmj", "-o", LEVELS "reef/one.replay").status,
        0);
    previews_forget(previews);
    assert_true(await_preview(previews, pack)->is_proved);
    assert_true(stamp != 0 && file_stamp(picture) == stamp);

    playing_write_dash(scratch, LEVELS "reef/one.tmj", ".@......X.");
    previews_forget(previews);
    assert_false(await_preview(previews, pack)->is_proved);
    assert_false(file_exists(picture));
    assert_int_equal(strlen(scratch_list(scratch, PICTURES)), strlen(cached));
    previews_destroy(previews);
    rig_close(app);
}

SCRATCH_TEST(of_500_levels_only_those_in_sight_are_read_and_the_last_plays)
{
    const char *model = playing_write_dash(scratch, LEVELS "level 1.tmj", ".@..X.");
    for (int i = 2; i <= 500; i++) {
        scratch_copy(scratch, model, scratch_format(scratch, LEVELS "level %d.tmj", i));
    }
    scratch_write(scratch, LEVELS "level 3.tmj", "not a map");
    App *app = rig_open(scratch, SCREEN_MY_LEVELS, NULL);
    const size_t name_size = 38;
    while (strlen(scratch_list(scratch, PICTURES)) < 4 * name_size) {
        rig_frames(app, 1);
    }
    rig_frames(app, 20);
    assert_int_equal(strlen(scratch_list(scratch, PICTURES)), 4 * name_size);
    rig_tap(app, SDL_SCANCODE_END);
    rig_tap(app, SDL_SCANCODE_RETURN);
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    assert_string_equal(app_session(app)->name, "level 500");
    rig_close(app);
}

static void rename_to(App *app, const char *name)
{
    for (int i = 0; i < 3; i++) {
        rig_tap(app, SDL_SCANCODE_RIGHT);
    }
    rig_tap(app, SDL_SCANCODE_RETURN);
    rig_type(name);
    rig_tap(app, SDL_SCANCODE_RETURN);
}

SCRATCH_TEST(a_renamed_level_keeps_its_proof_time_and_ghost_and_replaces_nothing)
{
    const char *level = playing_write_dash(scratch, LEVELS "sub/a.tmj", ".@..X.");
    scratch_write(scratch, LEVELS "sub/ab.tmj", "precious");
    const char *proof = LEVELS "sub/a.replay";
    assert_int_equal(run_squall(scratch, "solve", level, "-o", proof).status, 0);
    App *app = rig_open(scratch, SCREEN_MY_LEVELS, NULL);
    rig_tap(app, SDL_SCANCODE_RETURN); // into the folder
    rig_tap(app, SDL_SCANCODE_RETURN);
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    int ticks = playing_dash(app, 0).ticks;
    playing_press(app, SDL_SCANCODE_RETURN, "my_levels");

    const char *const refused[] = {"b", "/../../x", "?"}; // each is typed after the "a"
    for (int i = 0; i < COUNT_OF(refused); i++) {
        rename_to(app, refused[i]);
        rig_tap(app, SDL_SCANCODE_ESCAPE);
        rig_tap(app, SDL_SCANCODE_ESCAPE);
        assert_string_equal(scratch_list(scratch, LEVELS "sub"), "a.replay a.tmj ab.tmj ");
    }
    assert_string_equal(scratch_read(scratch, LEVELS "sub/ab.tmj"), "precious");
    rename_to(app, " é");
    assert_string_equal(scratch_list(scratch, LEVELS "sub"), "a é.replay a é.tmj ab.tmj ");
    const char *renamed_proof = LEVELS "sub/a é.replay";
    assert_int_equal(run_squall(scratch, "replay", renamed_proof, "--verify").status, 0);
    rig_tap(app, SDL_SCANCODE_RETURN);
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    rig_frames(app, 1);
    assert_int_equal(playing_best(app).ticks, ticks);
    assert_non_null(app_session(app)->presenter.ghost);
    rig_close(app);
}

SCRATCH_TEST(a_pad_alone_renames_deletes_and_undoes)
{
    write_pack(scratch, LEVELS "reef", "Reef");
    scratch_write(scratch, LEVELS "broken.tmj", "{");
    App *app = rig_open(scratch, SCREEN_MY_LEVELS, NULL);
    SDL_Joystick *pad = rig_plug_pad();
    rig_frames(app, 1);
    rig_work_pad(app, pad, "rrrAdrrAS"); // from Done, down and round to the 2
    assert_contains(scratch_read(scratch, LEVELS "reef/pack.json"), "\"Reef2\"");

    rig_work_pad(app, pad, "rrrrA");
    assert_string_equal(scratch_list(scratch, LEVELS), "broken.tmj ");
    rig_work_pad(app, pad, "lA");
    assert_string_equal(scratch_list(scratch, LEVELS), "");
    rig_work_pad(app, pad, "A");
    rig_work_pad(app, pad, "lllA");
    assert_string_equal(scratch_list(scratch, LEVELS), "broken.tmj reef ");
    assert_true(scratch_exists(scratch, LEVELS "reef/one.tmj"));
    rig_unplug_pad(pad);
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(packs_folders_and_levels_are_listed_in_natural_order),
        scratch_unit_test(a_preview_has_a_picture_an_author_and_a_proof_or_else_the_cause),
        scratch_unit_test(of_500_levels_only_those_in_sight_are_read_and_the_last_plays),
        scratch_unit_test(a_renamed_level_keeps_its_proof_time_and_ghost_and_replaces_nothing),
        scratch_unit_test(a_pad_alone_renames_deletes_and_undoes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
