#include <string.h>

#include "squall/base/hash.h"
#include "squall/formats/replay.h"
#include "support/scratch.h"
#include "support/snapshot.h"
#include "support/stage.h"

#define SAMPLE SOURCE_DIR "/tests/formats/samples/version-1.replay"

enum {
    RUN_TICKS = 1200,
    SNAPSHOT_INTERVAL = 250,
};

// A little of everything that moves.
static Stage *busy_stage(void)
{
    Stage *stage =
        stage_create(ROWS("                              ", "                              ",
                          "        H----                 ", "        H                     ",
                          " @   /\\ H    ^^^^^    12#     ", "#################~~~##########",
                          "##############################"),
                     false);
    stage_add(stage, "checkpoint", 160, 80, "");
    stage_add(stage, "guard", 300, 80, "");
    stage_add(stage, "crab", 190, 80, "");
    stage_add(stage, "cannon", 440, 80, "angle=205 gravity=120");
    stage_add(stage, "barrel", 8, 80, "");
    stage_add_box(stage, "rain", 0, 0, 120, 8, "wind=30");
    stage_add_box(stage, "platform", 230, 40, 32, 8, "dx=70 dy=-20");
    stage_start(stage);
    return stage;
}

// Random play with deaths, restarts and a change from the console. Gives the hash at every tick.
static void record_a_run(Stage *stage, Replay *replay, uint64_t hashes[RUN_TICKS + 1])
{
    World *world = stage->world;
    replay_begin(replay, stage->level, world);
    hashes[0] = snapshot_hash(world);
    for (int tick = 1; tick <= RUN_TICKS; tick++) {
        uint64_t chance = hash_add(HASH_START, tick / 9);
        Input input = {.buttons = (int32_t)(chance & (BUTTON_JUMP | BUTTON_ATTACK | BUTTON_FIRE)),
                       .aimed = 1,
                       .aim = (int32_t)(chance % 360)};
        input.buttons |=
            (chance % 5 == 0 ? BUTTON_LEFT : BUTTON_RIGHT) | (tick == 700 ? BUTTON_RESTART : 0);
        world_step(world, stage->level, input, NULL);
        replay_record_tick(replay, stage->level, (Input[MAX_HEROES]){input}, world);
        if (tick == 400) {
            Change change = {CHANGE_SPAWN, KIND_GULL, 0, {PIXELS(100), PIXELS(20)}};
            Error error;
            assert_true(world_change(world, stage->level, change, &error));
            replay_record_change(replay, stage->level, change, world);
        }
        hashes[tick] = snapshot_hash(world);
    }
    assert_true(world->progress.deaths > 0);
}

// Fault 25. tests/app/test_solve.c does the same in a fresh process.
SCRATCH_TEST(a_saved_run_has_the_same_hash_on_every_tick_and_from_any_snapshot)
{
    Stage *stage = busy_stage();
    uint64_t hashes[RUN_TICKS + 1];
    Replay replay = {0};
    Error error;
    record_a_run(stage, &replay, hashes);
    assert_true(replay_save(&replay, scratch_path(scratch, "run.replay"), &error));
    assert_true(replay_load(&replay, scratch_path(scratch, "run.replay"), &error));

    Stage *fresh = busy_stage();
    World *snapshot = stage->world;
    replay_start(&replay, fresh->level, fresh->world);
    do {
        assert_int_equal(snapshot_hash(fresh->world), hashes[fresh->world->tick]);
        if (fresh->world->tick % SNAPSHOT_INTERVAL == 0) {
            world_copy(snapshot, fresh->world);
            while (replay_step(&replay, fresh->level, snapshot, NULL)) {
                assert_int_equal(snapshot_hash(snapshot), hashes[snapshot->tick]);
            }
        }
    } while (replay_step(&replay, fresh->level, fresh->world, NULL));
    assert_int_equal(fresh->world->tick, RUN_TICKS);

    replay_free(&replay);
    stage_destroy(fresh);
    stage_destroy(stage);
}

// Every compiler and every release must agree.
TEST(the_hash_of_a_run_is_pinned)
{
    Stage *stage = busy_stage();
    uint64_t hashes[RUN_TICKS + 1];
    Replay replay = {0};
    record_a_run(stage, &replay, hashes);

    char text[HASH_TEXT_SIZE];
    hash_format(replay.hash, text);
    assert_string_equal(text, "bd85334fbc5b299d");
    replay_free(&replay);
    stage_destroy(stage);
}

static void expect_verdict(const Replay *replay, Stage *stage, Verdict verdict, const char *words)
{
    Error why = {""};
    assert_int_equal(replay_verify(replay, stage->level, stage->world, &why), verdict);
    assert_contains(why.text, words);
}

TEST(verifying_says_what_changed)
{
    Stage *stage = busy_stage();
    uint64_t hashes[RUN_TICKS + 1];
    Replay replay = {0};
    record_a_run(stage, &replay, hashes);
    expect_verdict(&replay, stage, REPLAY_MATCHES, "");

    Replay altered = replay;
    altered.hash++;
    expect_verdict(&altered, stage, REPLAY_DIFFERS, "it ends with the hash");
    altered.rules++;
    expect_verdict(&altered, stage, REPLAY_RULES_CHANGED, "the rules have changed");
    altered.level_hash++;
    expect_verdict(&altered, stage, REPLAY_LEVEL_CHANGED, "the level and the rules have changed");

    altered = replay;
    altered.level_hash++;
    expect_verdict(&altered, stage, REPLAY_LEVEL_CHANGED, "the run itself plays as it did");

    altered = replay;
    altered.deaths = 0;
    expect_verdict(&altered, stage, REPLAY_DIFFERS, "result and deaths");

    replay.inputs.steps[0].input.buttons ^= BUTTON_LEFT | BUTTON_RIGHT;
    expect_verdict(&replay, stage, REPLAY_DIFFERS, "leaves the recorded path at tick 1");
    replay_free(&replay);
    stage_destroy(stage);
}

TEST(version_1_still_opens)
{
    Replay replay = {0};
    Error error;
    assert_true(replay_load(&replay, SAMPLE, &error));
    assert_string_equal(replay.level, "../../app/room/room.tmj");
    assert_int_equal(replay.checkpoint_id, 7);
    assert_int_equal(replay.game_speed, 70);
    assert_int_equal(replay.variables.values[VARIABLE_RUN_SPEED], PIXELS(180.5));
    assert_int_equal(replay.inputs.ticks, 6);
    assert_int_equal(script_input_at(&replay.inputs, 5).aim, 315);
    assert_int_equal(replay.change_count, 3);
    assert_int_equal(replay.changes[2].change.subject, KIND_CRAB);

    Pose pose;
    assert_true(replay_pose_at(&replay, 6, &pose));
    assert_int_equal(pose.animation, ANIMATION_JUMP);
    assert_int_equal(pose.feet.x, PIXELS(43.5));
    assert_int_equal(pose.feet.y, PIXELS(140));
    replay_free(&replay);
}

SCRATCH_TEST(damage_is_named_and_located)
{
    static const char *const CASES[][3] = {
        {"\"format\": 1", "\"format\": 3", "from a newer Squall"},
        {"\"format\": 1", "\"other\": 1", "not a replay"},
        {"\"rules\": 1,", "\"rules\": 1", "bad.replay:6:"},
        {"0123456789abcdef", "0123", "16 hexadecimal digits"},
        {"3 right jump", "3 right hop", "inputs, item 2"},
        {"3 right jump", "900000 right", "limit of 4 hours"},
        {"180.5", "1e9", "run_speed"},
        {"\"tick\": 5", "\"tick\": 1", "changes, item 3"},
        {"\"crab\"", "\"squid\"", "squid"},
        {"4,-20*3", "4,-20*2000000000", "path, item 2"},
    };
    const char *text = scratch_read(scratch, SAMPLE);
    Replay replay = {0};
    Error error;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *place = strstr(text, CASES[i][0]);
        const char *bad = scratch_format(scratch, "%.*s%s%s", (int)(place - text), text,
                                         CASES[i][1], place + strlen(CASES[i][0]));
        assert_false(replay_parse(&replay, bad, strlen(bad), "bad.replay", &error));
        assert_contains(error.text, "bad.replay");
        assert_contains(error.text, CASES[i][2]);
    }
    for (size_t size = 0; size + 1 < strlen(text); size++) {
        assert_false(replay_parse(&replay, text, size, "cut.replay", &error));
        assert_int_equal(replay.inputs.ticks, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_saved_run_has_the_same_hash_on_every_tick_and_from_any_snapshot),
        cmocka_unit_test(the_hash_of_a_run_is_pinned),
        cmocka_unit_test(verifying_says_what_changed),
        cmocka_unit_test(version_1_still_opens),
        scratch_unit_test(damage_is_named_and_located),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
