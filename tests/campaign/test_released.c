// What release 1.0 stored opens whole: its proofs, and a user folder that it wrote.
#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/formats/map_level.h"
#include "squall/game/rain_dance.h"
#include "support/playing.h"

#define RELEASED SOURCE_DIR "/assets/released/1.0"
#define OLD_USER_FOLDER SOURCE_DIR "/tests/campaign/user-1.0"

// Players' files hold these numbers, so no change to the game may move them.
static const struct {
    const char *name;
    const char *hash;
} levels[] = {
    {"01-castaway", "e26f4ddcdd60f8f2"},        {"02-the-wreck", "e8197d82b6c219a0"},
    {"03-first-drop", "d0adb3d82f96bde7"},      {"04-broadside", "749170ef3d087e6c"},
    {"05-night-watch", "326ff934b72c052a"},     {"06-creaking-boards", "9a43c9ebc297b867"},
    {"07-squall", "819f7c79eb933934"},          {"08-the-drummer", "995208dc9710e720"},
    {"09-pea-soup", "8789c5cdd95fc543"},        {"10-ballast", "931e6b923fda0a04"},
    {"11-crosswind", "a63bc2cc45c45455"},       {"12-the-cistern", "0dddacaefda743fe"},
    {"13-admiral-drought", "f7f14545757f3c51"}, {"rain-dance", "2684f53fedd7fbcb"},
};

enum {
    PROOF_COUNT = 106
};

static const char proofs_digest[] = "ca7470a055f35d31"; // of all their names and bytes

// Returns the number of its proofs, and folds them into `digest`.
static int verify_proofs(Scratch *scratch, const LevelList *proofs, const char *name,
                         const Level *level, uint64_t *digest)
{
    int count = 0;
    World *world = arena_allocate(&scratch->arena, 1, sizeof(World));
    for (const LevelEntry *file = proofs->items; file < proofs->items + proofs->count; file++) {
        if (strncmp(file->name, name, strlen(name)) != 0) {
            continue;
        }
        const char *text = scratch_read(scratch, file->path);
        *digest =
            hash_bytes(hash_bytes(*digest, file->name, strlen(file->name)), text, strlen(text));

        Replay proof = {0};
        Error error;
        if (!replay_load(&proof, file->path, &error) ||
            replay_verify(&proof, level, world, &error) != REPLAY_MATCHES) {
            fail_msg("%s: %s", file->name, error.text);
        }
        assert_true(world->won);
        replay_free(&proof);
        count++;
    }
    return count;
}

SCRATCH_TEST(every_released_proof_is_unchanged_and_verifies_on_its_released_level)
{
    LevelList proofs = {0};
    level_list_add_files(&proofs, RELEASED, ".replay");
    int count = 0;
    uint64_t digest = HASH_START;
    char text[HASH_TEXT_SIZE];
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Error error;
        Level *level = map_load_level(scratch_format(scratch, RELEASED "/%s.tmj", levels[i].name),
                                      NULL, &error);
        assert_non_null(level);
        hash_format(level->hash, text);
        assert_string_equal(text, levels[i].hash);
        count += verify_proofs(scratch, &proofs, levels[i].name, level, &digest);
        level_destroy(level);
    }
    level_list_free(&proofs);
    assert_int_equal(count, PROOF_COUNT);
    hash_format(digest, text);
    assert_string_equal(text, proofs_digest);
}

static void run(Scratch *scratch, const char *const *words)
{
    Outcome outcome = process_run(scratch, words);
    if (outcome.status != 0) {
        fail_msg("%s failed: %s", words[0], outcome.err);
    }
}

static void copy_old_user_folder(Scratch *scratch)
{
    const char *old = OLD_USER_FOLDER;
    run(scratch, WORDS("mkdir", "data"));
    run(scratch, WORDS("cp", "-R", old, USER_FOLDER));
}

static void assert_plays_in_full(Scratch *scratch, const char *replay, const char *level)
{
    run(scratch, WORDS("game/bin/squall", "replay", replay, "--verify"));
    Outcome shown = process_run(
        scratch, WORDS("game/bin/squall", "replay", replay, "--exec", "step 9000; status; quit"));
    assert_contains(shown.out, level);
    assert_contains(shown.out, "\"won\":true");
    assert_null(strstr(shown.out, "warning"));
}

SCRATCH_TEST(a_released_replay_finds_its_level_when_the_campaign_has_another_or_none)
{
    const char *build = BUILD_DIR;
    const char *ghost = USER_FOLDER "/ghosts/01-castaway.replay";
    const char *level = "game/share/squall/levels/01-castaway.tmj";
    copy_old_user_folder(scratch);
    run(scratch, WORDS("cmake", "--install", build, "--prefix", scratch_path(scratch, "game")));

    run(scratch, WORDS("cp", "game/share/squall/levels/02-the-wreck.tmj", level));
    assert_plays_in_full(scratch, ghost, "released/1.0/01-castaway.tmj");
    scratch_write(scratch, level, "not a map");
    assert_plays_in_full(scratch, ghost, "released/1.0/01-castaway.tmj");
    run(scratch, WORDS("rm", level));
    assert_plays_in_full(scratch, ghost, "released/1.0/01-castaway.tmj");
    assert_int_equal(process_run(scratch, WORDS("game/bin/squall", "check", "01-castaway")).status,
                     1);

    // Only the hash leads there, and an altered replay still fails.
    char *text = scratch_read(scratch, ghost);
    char *name = strstr(text, "01-castaway");
    name[0] = '9';
    assert_plays_in_full(scratch, scratch_write(scratch, "renamed.replay", text),
                         "01-castaway.tmj");
    strstr(text, " right")[-1] ^= 1;
    scratch_write(scratch, "altered.replay", text);
    Outcome altered =
        process_run(scratch, WORDS("game/bin/squall", "replay", "altered.replay", "--verify"));
    assert_int_equal(altered.status, 1);
    assert_contains(altered.err, "the replay was altered");
}

SCRATCH_TEST(the_list_of_replays_opens_a_released_rain_dance_on_its_own_deck)
{
    copy_old_user_folder(scratch);
    App *app = rig_open(scratch, SCREEN_REPLAYS, NULL);
    rig_tap(app, SDL_SCANCODE_RETURN);
    const Session *session = app_session(app);
    assert_non_null(session);
    assert_contains(session->map->path, "released/1.0/rain-dance.tmj");
    assert_int_equal(session->run.mode, RUN_WATCHED);
    assert_int_equal(session->run.replay.inputs.ticks, DANCE_TICKS);
    assert_int_equal(save_find(&app->profile.save, rain_dance_key(0, 0).text).score, 143);
    rig_close(app);
}

static void assert_has_record_and_ghost(App *app, int ticks)
{
    const Session *session = app_session(app);
    Record best = playing_best(app);
    assert_int_equal(best.ticks, ticks);
    assert_true(best.is_done && best.medals[MEDAL_TIME]);
    rig_frames(app, 1);
    assert_non_null(session->presenter.ghost);
    assert_int_equal(session->presenter.ghost->inputs.ticks, ticks);
    assert_int_equal(session->presenter.ghost->level_hash, session->level->hash);
}

SCRATCH_TEST(released_records_and_ghosts_stay_attached_to_their_levels)
{
    copy_old_user_folder(scratch);
    App *app =
        rig_open(scratch, SCREEN_PLAY, scratch_path(scratch, USER_FOLDER "/levels/mine.tmj"));
    assert_has_record_and_ghost(app, 265);
    assert_int_equal(app->profile.notices.count, 0);
    rig_close(app);
    const char *ghost = USER_FOLDER "/ghosts/mine-0a91d6b1b68d22ba.replay";
    assert_int_equal(run_squall(scratch, "replay", ghost, "--verify").status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(every_released_proof_is_unchanged_and_verifies_on_its_released_level),
        scratch_unit_test(a_released_replay_finds_its_level_when_the_campaign_has_another_or_none),
        scratch_unit_test(the_list_of_replays_opens_a_released_rain_dance_on_its_own_deck),
        scratch_unit_test(released_records_and_ghosts_stay_attached_to_their_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
