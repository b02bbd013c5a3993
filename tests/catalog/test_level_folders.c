// Listing a folder of levels, deleting with undo, and the proof that goes with a level.
#include <string.h>

#include "squall/catalog/folders.h"
#include "squall/catalog/level_proof.h"
#include "support/packs.h"

#define LEVELS USER_FOLDER "/levels/"
#define TITLED(rules, title) \
    "'properties':[{'name':'rules','value':" #rules "},{'name':'title','value':'" title "'}],"

SCRATCH_TEST(packs_and_folders_come_first_and_numbers_count)
{
    static const char *const files[] = {LEVELS "b10.tmj",     LEVELS "B2.tmx",
                                        LEVELS "b2.replay",   LEVELS "a.tmj",
                                        LEVELS "z/y/x.tmj",   LEVELS "art/a.png",
                                        LEVELS ".git/a.tmj",  LEVELS "own/pack.json",
                                        LEVELS "gift.squall", USER_FOLDER "/packs/added/pack.json"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        scratch_write(scratch, files[i], "");
    }
    scratch_link(scratch, ".", LEVELS "art/circle");
    Paths paths = packs_paths(scratch);
    FolderList list = folder_list(&paths, paths.user_levels);
    const char *names = "";
    for (int i = 0; i < list.count; i++) {
        names = scratch_format(scratch, "%s%d:%s ", names, list.items[i].type, list.items[i].name);
    }
    assert_string_equal(names, "0:added 0:own 1:gift 2:z 3:a 3:B2 3:b10 ");
    folder_list_free(&list);
    assert_true(folder_compare_names("99999999999999999999", "100000000000000000000") < 0);
}

SCRATCH_TEST(a_deleted_level_comes_back_with_its_proof)
{
    const char *level = maps_write_text(scratch, LEVELS "a.tmj", WALK_LEVEL(90, ""));
    const char *proof = LEVELS "a.tmj.replay";
    packs_expect_done(run_squall(scratch, "solve", "a", "-o", proof));
    Paths paths = packs_paths(scratch);
    Trashed trashed;
    Error error;
    assert_true(trash_put(&paths, level, &trashed, &error));
    assert_string_equal(scratch_list(scratch, LEVELS), "");

    scratch_write(scratch, level, "another");
    assert_false(trash_restore(&trashed, &error));
    system_remove(level);
    assert_true(trash_restore(&trashed, &error));
    assert_true(level_proof_exists(level));

    const char *renamed = scratch_path(scratch, LEVELS "b.tmj");
    assert_true(file_move(level, renamed, &error) && level_proof_follow(level, renamed, &error));
    proof = LEVELS "b.tmj.replay";
    packs_expect_done(run_squall(scratch, "replay", proof, "--verify"));
}

// Saves the level, offers a run of `script` as its proof unless that is NULL, and gives the length
// of the proof that is left, or 0.
static int save_and_play(Scratch *scratch, const char *text, const char *script, int game_speed)
{
    const char *path = maps_write_text(scratch, "a.tmj", text);
    Error error;
    Level *level = map_load_level(path, NULL, &error);
    Script inputs = {0};
    Replay run = {0};
    level_proof_update(level, path);
    if (script) {
        assert_true(script_parse(&inputs, script, strlen(script), "script", &error));
        replay_from_script(&run, level, NULL, FROM_START, &inputs);
        run.game_speed = game_speed;
        level_proof_keep(level, path, &run, &error);
    }
    int ticks = level_proof_find(level, path, &run, &error) ? run.inputs.ticks : 0;
    assert_int_equal(scratch_exists(scratch, "a.replay"), ticks > 0);
    script_free(&inputs);
    replay_free(&run);
    level_destroy(level);
    return ticks;
}

SCRATCH_TEST(only_a_fair_win_is_kept_and_then_only_a_faster_one)
{
    const char *level = WALK_LEVEL(90, "");
    assert_int_equal(save_and_play(scratch, level, "5 right", 0), 0);
    assert_int_equal(save_and_play(scratch, level, "99 right", 50), 0);
    int slow = save_and_play(scratch, level, "9\n99 right", 0);
    assert_int_equal(save_and_play(scratch, level, "99 right", 0), slow - 9);
    assert_int_equal(save_and_play(scratch, level, "9\n99 right", 0), slow - 9);
}

SCRATCH_TEST(a_proof_outlives_new_words_but_not_a_moved_exit)
{
    static const char *const versions[][3] = {
        {WALK_LEVEL(90, TITLED(1, "A")), WALK_LEVEL(90, TITLED(1, "B")),
         WALK_LEVEL(70, TITLED(1, "B"))},
        {WALK_LEVEL(90, TITLED(2, "A")), WALK_LEVEL(90, TITLED(2, "B")),
         WALK_LEVEL(70, TITLED(2, "B"))},
    };
    for (int i = 0; i < 2; i++) {
        int ticks = save_and_play(scratch, versions[i][0], "99 right", 0);
        assert_true(ticks > 0);
        assert_int_equal(save_and_play(scratch, versions[i][1], NULL, 0), ticks);
        packs_expect_done(run_squall(scratch, "replay", "a.replay", "--verify"));
        assert_int_equal(save_and_play(scratch, versions[i][2], NULL, 0), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(packs_and_folders_come_first_and_numbers_count),
        scratch_unit_test(a_deleted_level_comes_back_with_its_proof),
        scratch_unit_test(only_a_fair_win_is_kept_and_then_only_a_faster_one),
        scratch_unit_test(a_proof_outlives_new_words_but_not_a_moved_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
