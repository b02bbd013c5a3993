#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "squall/base/fixed.h"
#include "squall/formats/save.h"
#include "squall/formats/settings.h"
#include "squall/system/system.h"
#include "support/scratch.h"

#define SAMPLES SOURCE_DIR "/tests/formats/saves/"
#define CASTAWAY_TIME "campaign/times/castaway-e26f4ddcdd60f8f2"

// Writes one record as a newly started game would.
static bool store(const char *folder, const char *key, Record record)
{
    Save save = {0};
    Error error;
    save_improve(&save, key, record);
    bool written = save_write(&save, folder, NULL, &error);
    save_free(&save);
    return written;
}

static Record fetch(const char *folder, const char *key, Warnings *notices)
{
    Save save = {0};
    save_read(&save, folder, notices);
    Record record = save_find(&save, key);
    save_free(&save);
    return record;
}

SCRATCH_TEST(the_first_formats_still_load)
{
    scratch_copy(scratch, SAMPLES "save-1.json", "save.json");
    scratch_copy(scratch, SAMPLES "settings-1.json", "settings.json");
    Warnings notices = {0};

    Record record = fetch(scratch->folder, "campaign/levels/castaway", &notices);
    assert_true(record.is_done && record.medals[MEDAL_GEMS] && record.medals[MEDAL_TIME]);
    assert_false(record.medals[MEDAL_UNSEEN]);
    assert_int_equal(fetch(scratch->folder, CASTAWAY_TIME, &notices).ticks, 2400);
    assert_int_equal(record.gems, 3);
    assert_int_equal(fetch(scratch->folder, "rain-dance/1", &notices).score, 1234);

    Settings settings = settings_default();
    settings_read(&settings, scratch->folder, &notices);
    const int values[SETTING_COUNT] = {80, 30, 100, 0, 2, 2, 0, 0, 1, 1, 0, 70, 0, 1};
    assert_memory_equal(settings.values, values, sizeof values);
    assert_string_equal(settings.bindings[0].lists[4], "key:25 key:29 pad:b");
    assert_int_equal(notices.count, 0);
}

SCRATCH_TEST(the_second_format_of_saves_still_loads)
{
    scratch_copy(scratch, SAMPLES "save-2.json", "save.json");
    Warnings notices = {0};
    assert_int_equal(fetch(scratch->folder, "campaign/levels/castaway", &notices).coins, 41);
    assert_int_equal(fetch(scratch->folder, CASTAWAY_TIME, &notices).ticks, 2400);
    assert_true(fetch(scratch->folder, "campaign/levels/the-wreck", &notices).is_open);
    assert_int_equal(fetch(scratch->folder, "campaign/doors/training", &notices).coins, 30);
    assert_false(fetch(scratch->folder, "campaign/doors/voyage", &notices).is_done);
    assert_int_equal(notices.count, 0);
}

SCRATCH_TEST(records_only_improve)
{
    assert_true(
        store(scratch->folder, "a", (Record){true, {true, false, false}, 900, 3, 0, 40, true}));
    assert_true(
        store(scratch->folder, "a", (Record){true, {false, false, true}, 500, 1, 7, 30, false}));
    assert_true(store(scratch->folder, "a", (Record){.ticks = 0}));

    Record record = fetch(scratch->folder, "a", NULL);
    assert_true(record.is_done && record.medals[MEDAL_GEMS] && record.medals[MEDAL_TIME]);
    assert_false(record.medals[MEDAL_UNSEEN]);
    assert_int_equal(record.ticks, 500);
    assert_int_equal(record.gems, 3);
    assert_int_equal(record.score, 7);
    assert_true(record.coins == 40 && record.is_open);
}

SCRATCH_TEST(a_damaged_save_is_set_aside_and_the_last_good_copy_used)
{
    static const char *const damages[] = {
        "",
        "{\"format\": 1, \"records\": {\"a\": {\"ti",
        "[]",
        "{\"records\": {}}",
        "{\"format\": \"one\", \"records\": {}}",
        "{\"format\": 1}",
        "{\"format\": 1, \"records\": {\"a\": {\"ticks\": 1}, \"b\": {\"ticks\": -5}}}",
    };
    assert_true(store(scratch->folder, "a", (Record){.ticks = 500}));
    for (int i = 0; i < COUNT_OF(damages); i++) {
        scratch_write(scratch, "save.json", damages[i]);
        const char *kept = scratch_format(scratch, "save.damaged-%d.json", i + 1);
        Warnings notices = {0};

        assert_int_equal(fetch(scratch->folder, "a", &notices).ticks, 500);
        assert_int_equal(notices.count, 2);
        assert_contains(notices.items[0].text, kept);
        assert_contains(notices.items[1].text, "last good copy");
        assert_string_equal(scratch_read(scratch, kept), damages[i]);

        notices.count = 0;
        assert_int_equal(fetch(scratch->folder, "a", &notices).ticks, 500);
        assert_int_equal(notices.count, 0);
    }
}

SCRATCH_TEST(with_no_good_copy_both_are_kept_and_the_player_is_told)
{
    scratch_write(scratch, "save.json", "first");
    scratch_write(scratch, "save.backup.json", "second");
    Warnings notices = {0};

    assert_false(fetch(scratch->folder, "a", &notices).is_done);
    assert_contains(notices.items[notices.count - 1].text, "no good copy");
    assert_true(store(scratch->folder, "a", (Record){.is_done = true}));
    assert_string_equal(scratch_read(scratch, "save.damaged-1.json"), "first");
    assert_string_equal(scratch_read(scratch, "save.damaged-2.json"), "second");
}

static void assert_left_alone(Scratch *scratch, const char *cause)
{
    Warnings notices = {0};
    assert_int_equal(fetch(scratch->folder, "a", &notices).ticks, 500);
    assert_contains(notices.items[0].text, "left as it is");
    assert_contains(notices.items[0].text, cause);
    assert_false(store(scratch->folder, "b", (Record){.ticks = 1}));
    assert_false(scratch_exists(scratch, "save.damaged-1.json"));
}

SCRATCH_TEST(a_save_that_cannot_be_read_for_now_is_left_alone)
{
    const char *path = scratch_path(scratch, "save.json");
    const char *away = scratch_path(scratch, "away");
    assert_true(store(scratch->folder, "a", (Record){.ticks = 500}));
    const char *text = scratch_read(scratch, path);
    if (geteuid() != 0) {
        chmod(path, 0);
        assert_left_alone(scratch, "Permission denied");
    }

    assert_int_equal(remove(path), 0);
    assert_int_equal(mkdir(path, S_IRWXU), 0);
    assert_left_alone(scratch, "is a folder");

    assert_int_equal(remove(path), 0);
    assert_int_equal(symlink(away, path), 0);
    assert_left_alone(scratch, "a link to a file that is not there");
    scratch_write(scratch, away, "{\"format\": 1, \"rec");
    assert_left_alone(scratch, "cut short");

    scratch_write(scratch, away, text);
    assert_true(store(scratch->folder, "b", (Record){.ticks = 77}));
    assert_true(system_is_link(path));
    assert_contains(scratch_read(scratch, away), "77");
}

SCRATCH_TEST(a_level_named_in_latin_1_keeps_its_record_and_spoils_no_other)
{
    assert_true(store(scratch->folder, "Zo\xc3\xab", (Record){.ticks = 7}));
    assert_true(store(scratch->folder, "caf\xe9", (Record){.ticks = 9}));
    assert_int_equal(fetch(scratch->folder, "caf\xe9", NULL).ticks, 9);
    assert_int_equal(fetch(scratch->folder, "Zo\xc3\xab", NULL).ticks, 7);
}

SCRATCH_TEST(files_from_a_newer_version_are_never_overwritten)
{
    const char *newer = "{\"format\": 3, \"records\": \"of another shape\", \"volume\": []}";
    scratch_write(scratch, "save.json", newer);
    scratch_write(scratch, "settings.json", newer);
    Warnings notices = {0};
    Error error;

    assert_true(store(scratch->folder, "a", (Record){.ticks = 500}));
    assert_int_equal(fetch(scratch->folder, "a", &notices).ticks, 500);
    assert_contains(notices.items[0].text, "newer version");
    Settings settings = settings_default();
    settings_set(&settings, SETTING_TIMER, 1);
    assert_true(settings_write(&settings, scratch->folder, &notices, &error));

    assert_string_equal(scratch_read(scratch, "save.json"), newer);
    assert_string_equal(scratch_read(scratch, "settings.json"), newer);
    assert_false(scratch_exists(scratch, "save.backup.json"));
}

SCRATCH_TEST(copies_that_save_at_the_same_moment_lose_nothing)
{
    enum {
        COPIES = 3,
        RECORDS = 12,
    };
    pid_t copies[COPIES];
    for (int copy = 0; copy < COPIES; copy++) {
        copies[copy] = fork();
        assert_true(copies[copy] >= 0);
        if (copies[copy] == 0) {
            bool written = true;
            for (int i = copy; i < RECORDS; i += COPIES) {
                written &= store(scratch->folder, scratch_format(scratch, "%d", i),
                                 (Record){.score = i + 1});
            }
            _exit(!written);
        }
    }
    for (int copy = 0; copy < COPIES; copy++) {
        int status = -1;
        waitpid(copies[copy], &status, 0);
        assert_int_equal(status, 0);
    }
    for (int i = 0; i < RECORDS; i++) {
        assert_int_equal(fetch(scratch->folder, scratch_format(scratch, "%d", i), NULL).score,
                         i + 1);
    }
}

SCRATCH_TEST(two_copies_keep_each_others_settings)
{
    Settings first = settings_default();
    Settings second = settings_default();
    Error error;
    settings_set(&first, SETTING_MUSIC_VOLUME, 20);
    settings_set_bindings(&first, 0, 0, "key:5 pad:a");
    settings_set(&second, SETTING_SCALING, 1);
    assert_true(settings_write(&first, scratch->folder, NULL, &error));
    assert_true(settings_write(&second, scratch->folder, NULL, &error));

    Settings both = settings_default();
    settings_read(&both, scratch->folder, NULL);
    assert_int_equal(both.values[SETTING_MUSIC_VOLUME], 20);
    assert_int_equal(both.values[SETTING_SCALING], 1);
    assert_string_equal(both.bindings[0].lists[0], "key:5 pad:a");
}

SCRATCH_TEST(a_bad_setting_is_named_and_none_of_its_file_is_used)
{
    scratch_write(scratch, "settings.json", "{\"format\": 1, \"volume\": 5, \"game_speed\": 0}");
    Settings settings = settings_default();
    Warnings notices = {0};
    settings_read(&settings, scratch->folder, &notices);
    assert_contains(notices.items[0].text, "settings.json: \"game_speed\"");
    assert_int_equal(settings.values[SETTING_MASTER_VOLUME], 100);
    assert_int_equal(settings.values[SETTING_GAME_SPEED], 100);
}

TEST(a_worse_run_takes_nothing_from_a_record_in_memory)
{
    Save save = {0};
    save_improve(&save, "a", (Record){.is_done = true, .ticks = 500, .gems = 3, .score = 7});
    save_improve(&save, "a", (Record){.ticks = 900, .gems = 1, .score = 2});

    Record record = save_find(&save, "a");
    assert_true(record.is_done);
    assert_int_equal(record.ticks, 500);
    assert_int_equal(record.gems, 3);
    assert_int_equal(record.score, 7);
    save_free(&save);
}

SCRATCH_TEST(a_newer_versions_spare_copy_is_left_alone_when_its_save_is_damaged)
{
    const char *newer = "{\"format\": 3, \"records\": \"of another shape\"}";
    scratch_write(scratch, "save.json", "{\"form");
    scratch_write(scratch, "save.backup.json", newer);

    assert_true(store(scratch->folder, "a", (Record){.ticks = 500}));
    assert_int_equal(fetch(scratch->folder, "a", NULL).ticks, 500);
    assert_string_equal(scratch_read(scratch, "save.backup.json"), newer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_first_formats_still_load),
        scratch_unit_test(the_second_format_of_saves_still_loads),
        scratch_unit_test(records_only_improve),
        scratch_unit_test(a_damaged_save_is_set_aside_and_the_last_good_copy_used),
        scratch_unit_test(with_no_good_copy_both_are_kept_and_the_player_is_told),
        scratch_unit_test(a_save_that_cannot_be_read_for_now_is_left_alone),
        scratch_unit_test(a_level_named_in_latin_1_keeps_its_record_and_spoils_no_other),
        scratch_unit_test(files_from_a_newer_version_are_never_overwritten),
        scratch_unit_test(copies_that_save_at_the_same_moment_lose_nothing),
        scratch_unit_test(two_copies_keep_each_others_settings),
        scratch_unit_test(a_bad_setting_is_named_and_none_of_its_file_is_used),
        cmocka_unit_test(a_worse_run_takes_nothing_from_a_record_in_memory),
        scratch_unit_test(a_newer_versions_spare_copy_is_left_alone_when_its_save_is_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
