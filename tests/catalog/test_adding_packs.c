// Adding a pack, playing it from its file, and finding its levels afterwards.
#include <stdlib.h>
#include <string.h>

#include "squall/catalog/packs.h"
#include "support/packs.h"

#define PACKS USER_FOLDER "/packs"
#define SAMPLES SOURCE_DIR "/tests/formats/samples/"

static const char *write_reef(Scratch *scratch, const char *manifest, const char *level)
{
    return PACKS_ZIP(scratch, "reef.squall", {"pack.json", .text = manifest},
                     {"one.tmj", .text = level});
}

static Outcome add_reef(Scratch *scratch, const char *manifest, const char *level)
{
    return packs_expect_done(run_squall(scratch, "add", write_reef(scratch, manifest, level)));
}

static int ticks_to_win(Scratch *scratch, const char *level)
{
    const char *script = scratch_write(scratch, "right.txt", "200 right");
    Outcome outcome = packs_expect_done(run_squall(scratch, "sim", level, "--input", script));
    assert_contains(outcome.out, "\"won\"");
    return (int)number_after(outcome.out, "ticks");
}

SCRATCH_TEST(a_folder_zipped_by_hand_is_added_without_its_clutter)
{
    PACKS_ZIP(scratch, "hand.zip", {"My Reef/", .text = "", .mode = 0040755},
              {"__MACOSX/My Reef/._pack.json", .text = "x"}, {"My Reef/.DS_Store", .text = "x"},
              {"My Reef/Icon\r", .text = ""},
              {"My Reef\\pack.json",
               .text = "{'format':1,'id':'reef','levels':['\u00eele\\\\02-one.tmx']}"},
              {"My Reef\\\u00eele\\02-one.tmx",
               .text = "<map width='9' height='3' tilewidth='16' tileheight='16'><objectgroup>"
                       "<object type='player' x='8' y='32'/><object type='exit' x='90' y='32'/>"
                       "<object type='solid' x='0' y='32' width='144' height='16'/>"
                       "</objectgroup></map>",
               .is_deflated = true});
    packs_expect_done(run_squall(scratch, "add", "hand.zip"));
    assert_string_equal(scratch_list(scratch, PACKS "/reef"), ".receipt.json pack.json \u00eele ");
    assert_int_equal(ticks_to_win(scratch, "reef/\u00eele/one"),
                     ticks_to_win(scratch, "hand.zip/\u00eele/02-one"));
}

SCRATCH_TEST(a_newer_copy_replaces_the_old_whose_replays_still_verify)
{
    PACKS_ZIP(scratch, "old.squall", {"pack.json", .text = REEF_BY("Ada")},
              {"one.tmj", .text = WALK_LEVEL(60, "")}, {"dropped.tmj", .text = WALK_LEVEL(60, "")});
    packs_expect_done(run_squall(scratch, "add", "old.squall"));
    assert_contains(run_squall(scratch, "add", "old.squall").out, "already added");
    int ticks = ticks_to_win(scratch, "reef/one");
    packs_expect_done(run_squall(scratch, "solve", "reef/one", "-o", "run.replay"));
    assert_contains(scratch_read(scratch, "run.replay"), "\"level\": \"reef/one\"");
    packs_expect_done(run_squall(scratch, "replay", "run.replay", "--verify"));

    assert_contains(add_reef(scratch, REEF_BY("Ada"), WALK_LEVEL(160, "")).out, "replaced");
    assert_string_equal(scratch_list(scratch, PACKS), ".lock reef ");
    assert_string_equal(scratch_list_tree(scratch, PACKS), "reef/one.tmj reef/pack.json ");
    assert_true(ticks_to_win(scratch, "reef/one") > ticks);
    packs_expect_done(run_squall(scratch, "replay", "run.replay", "--verify"));
    assert_contains(run_squall(scratch, "sim", "reef/ome").err, "did you mean reef/one?");
}

SCRATCH_TEST(edits_and_other_packs_of_the_same_id_are_kept)
{
    maps_write_text(scratch, USER_FOLDER "/levels/reef/pack.json", REEF_BY("Ada"));
    maps_write_text(scratch, USER_FOLDER "/levels/reef/one.tmj", WALK_LEVEL(40, ""));
    int own = ticks_to_win(scratch, "reef/one");
    assert_contains(add_reef(scratch, REEF_BY("Ada"), WALK_LEVEL(80, "")).err, "left as it is");
    int adas = ticks_to_win(scratch, "reef/one");
    assert_true(adas > own);
    assert_int_equal(ticks_to_win(scratch, USER_FOLDER "/levels/reef/one.tmj"), own);

    assert_contains(add_reef(scratch, REEF_BY("Bo"), WALK_LEVEL(120, "")).out, "as reef-2");
    assert_contains(add_reef(scratch, REEF_BY("Bo"), WALK_LEVEL(160, "")).out, "replaced");
    assert_true(ticks_to_win(scratch, "reef-2/one") > adas);
    assert_int_equal(ticks_to_win(scratch, "reef/one"), adas);

    maps_write_text(scratch, PACKS "/reef/one.tmj", WALK_LEVEL(40, ""));
    assert_contains(add_reef(scratch, REEF_BY("Ada"), WALK_LEVEL(80, "")).err, "reef-edited");
    assert_int_equal(ticks_to_win(scratch, "reef-edited/one"), own);
    assert_int_equal(ticks_to_win(scratch, "reef/one"), adas);
}

SCRATCH_TEST(a_replacement_that_was_cut_short_is_finished)
{
    add_reef(scratch, REEF_BY("Ada"), WALK_LEVEL(80, ""));
    process_run(scratch, WORDS("mv", PACKS "/reef", PACKS "/.new-reef"));
    ticks_to_win(scratch, "reef/one");
    assert_string_equal(scratch_list(scratch, PACKS), ".lock reef ");
}

SCRATCH_TEST(checking_keeps_nothing_and_playing_adds_nothing)
{
    const char *reef = write_reef(scratch, REEF_BY("Ada"), WALK_LEVEL(80, ""));
    assert_contains(packs_expect_done(run_squall(scratch, "check", reef)).out,
                    "\"The Reef\" by Ada");
    assert_string_equal(scratch_list_tree(scratch, USER_FOLDER), "");

    packs_expect_done(run_squall(scratch, "solve", reef, "-o", "run.replay"));
    assert_int_equal(run_squall(scratch, "sim", "reef/one").status, 1);
    packs_expect_done(run_squall(scratch, "replay", "run.replay", "--verify"));

    Paths paths = packs_paths(scratch);
    AddedPack added;
    Error error;
    Pack *opened = packs_open(&paths, reef, NULL, &error);
    assert_false(packs_is_added(&paths, opened));
    assert_true(packs_add(&paths, opened->folder, &added, NULL, &error));
    assert_true(packs_is_added(&paths, opened));
    pack_destroy(opened);
}

SCRATCH_TEST(only_the_last_few_that_were_opened_are_kept)
{
    Paths paths = packs_paths(scratch);
    for (int i = 0; i < 12; i++) {
        const char *manifest = scratch_format(scratch, REEF_BY("%d"), i);
        Error error;
        Pack *pack =
            packs_open(&paths, write_reef(scratch, manifest, WALK_LEVEL(80, "")), NULL, &error);
        assert_non_null(pack);
        pack_destroy(pack);
        system_sleep(MILLISECONDS(20)); // so that their dates differ
    }
    Listing kept = listing_read(scratch_path(scratch, USER_FOLDER "/cache"));
    assert_int_equal(kept.count, 8);
    listing_free(&kept);
}

SCRATCH_TEST(the_console_names_and_loads_a_packs_levels)
{
    add_reef(scratch, REEF_BY("Ada"), WALK_LEVEL(80, ""));
    Outcome outcome = run_squall(scratch, "--exec", "levels; load reef/one; wait 2; status; quit");
    assert_contains(outcome.out, "\nreef/one\t");
    assert_contains(outcome.out, "\"screen\":\"play\"");
}

SCRATCH_TEST(a_pack_of_format_1_opens_with_its_proofs)
{
    const char *sample = SAMPLES "version-1.squall";
    Outcome outcome = packs_expect_done(run_squall(scratch, "add", sample));
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "sample/01-room: proved");
    assert_contains(outcome.out, "sample/02-cove: proved");
    assert_true(scratch_exists(scratch, PACKS "/sample/squall-art/tilesets/cove.png"));
}

SCRATCH_TEST(a_receipt_of_format_1_still_vouches_for_its_files)
{
    add_reef(scratch, REEF_BY("Ada"), WALK_LEVEL(80, ""));
    scratch_copy(scratch, SAMPLES "receipt-1.json", PACKS "/reef/.receipt.json");
    assert_contains(add_reef(scratch, REEF_BY("Ada"), WALK_LEVEL(80, "")).out, "already added");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_folder_zipped_by_hand_is_added_without_its_clutter),
        scratch_unit_test(a_newer_copy_replaces_the_old_whose_replays_still_verify),
        scratch_unit_test(edits_and_other_packs_of_the_same_id_are_kept),
        scratch_unit_test(a_replacement_that_was_cut_short_is_finished),
        scratch_unit_test(checking_keeps_nothing_and_playing_adds_nothing),
        scratch_unit_test(only_the_last_few_that_were_opened_are_kept),
        scratch_unit_test(the_console_names_and_loads_a_packs_levels),
        scratch_unit_test(a_pack_of_format_1_opens_with_its_proofs),
        scratch_unit_test(a_receipt_of_format_1_still_vouches_for_its_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
