// What system.h promises on every system. It uses nothing of POSIX, and also runs on Windows.
#include <stdlib.h>
#include <string.h>

#include "squall/base/files.h"
#include "squall/base/text.h"
#include "support/check.h"

#define MANY_SCRIPTS "Zo\u00eb \u0416\u0443\u043a \u6d77 \U0001F99C"

// Declares a test whose body has an empty `folder`.
#define FOLDER_TEST(name)                        \
    static void name##_body(const char *folder); \
    static void name(void **state)               \
    {                                            \
        name##_body(*state);                     \
    }                                            \
    static void name##_body(const char *folder)

#define folder_unit_test(name) cmocka_unit_test_setup_teardown(name, make_folder, remove_folder)

static int make_folder(void **state)
{
    Error error;
    *state = memory_allocate(FILE_PATH_SIZE, 1);
    return !file_make_temporary_folder(".", *state, &error);
}

static int remove_folder(void **state)
{
    file_remove_tree(*state);
    bool is_left = file_name_is_taken(*state);
    free(*state);
    return is_left;
}

static void write_text(const char *path, const char *text)
{
    Error error;
    if (!file_write(path, FILE_TEXT, text, strlen(text), &error)) {
        fail_msg("%s", error.text);
    }
}

static void assert_holds(const char *path, const char *text)
{
    FileData data;
    Error error;
    assert_true(file_read(path, &data, &error));
    assert_string_equal(data.bytes, text);
    free(data.bytes);
}

static void assert_holds_only(const char *folder, const char *name)
{
    Listing listing = listing_read(folder);
    assert_int_equal(listing.count, 1);
    assert_string_equal(listing.names[0], name);
    listing_free(&listing);
}

FOLDER_TEST(names_in_any_script_and_bytes_of_any_value_come_back_as_they_went)
{
    static const char bytes[] = "one\ntwo\r\n\x1a and more";
    char path[FILE_PATH_SIZE];
    path_join(path, folder, MANY_SCRIPTS ".txt");
    write_text(path, bytes);
    assert_holds(path, bytes);
    assert_holds_only(folder, MANY_SCRIPTS ".txt");

    char real[FILE_PATH_SIZE];
    assert_int_equal(system_real_path(real, path), SYSTEM_OK);
    assert_true(system_root_length(real) > 0);
    assert_null(strchr(real, '\\'));
    assert_string_equal(path_name(real), MANY_SCRIPTS ".txt");
}

FOLDER_TEST(a_path_may_be_far_longer_than_260_bytes)
{
    char path[FILE_PATH_SIZE];
    text_copy(path, sizeof path, folder);
    while (strlen(path) < 900) {
        path_join(path, path, "a folder with a name that is not short at all");
    }
    Error error;
    assert_true(file_make_folders(path, &error));
    path_join(path, path, "deep.txt");
    write_text(path, "first");
    write_text(path, "second");
    assert_holds(path, "second");
}

FOLDER_TEST(a_write_replaces_the_whole_file_and_leaves_nothing_else)
{
    char path[FILE_PATH_SIZE];
    path_join(path, folder, "save.txt");
    write_text(path, "old");
    uint64_t stamp = file_stamp(path);
    write_text(path, "new");
    assert_holds(path, "new");
    assert_int_not_equal(file_stamp(path), stamp);
    assert_holds_only(folder, "save.txt");
}

static void close_soon(void *file)
{
    system_sleep(MILLISECONDS(100));
    fclose(file);
}

// As a virus scanner would, or another copy of the game.
FOLDER_TEST(a_passing_reader_does_not_spoil_a_write)
{
    char path[FILE_PATH_SIZE];
    path_join(path, folder, "save.txt");
    write_text(path, "old");
    FILE *file = NULL;
    assert_int_equal(system_open(path, false, &file), SYSTEM_OK);
    SystemThread *reader = system_thread_start(close_soon, file);
    assert_non_null(reader);
    write_text(path, "new");
    system_thread_join(reader);
    assert_holds(path, "new");
}

FOLDER_TEST(failures_have_their_names)
{
    char path[FILE_PATH_SIZE];
    path_join(path, folder, "no folder/file");
    assert_int_equal(system_describe(path, &(DiskEntry){0}), SYSTEM_ABSENT);
    assert_int_equal(system_create(path, NULL, "", 0, false), SYSTEM_ABSENT);
    assert_int_equal(system_describe("", &(DiskEntry){0}), SYSTEM_ABSENT);
    assert_int_equal(system_make_folder(folder), SYSTEM_TAKEN);
    assert_int_equal(system_create(folder, NULL, "", 0, false), SYSTEM_TAKEN);

    path_join(path, folder, "file");
    assert_int_equal(system_remove(path), SYSTEM_ABSENT);
    assert_int_equal(system_create(path, NULL, "kept", 4, true), SYSTEM_OK);
    assert_int_equal(system_create(path, NULL, "lost", 4, true), SYSTEM_TAKEN);
    assert_holds(path, "kept");

    const char *words = system_explain(system_remove_folder(folder));
    assert_true(strlen(words) > 0 && !strchr(". \n", words[strlen(words) - 1]));
}

FOLDER_TEST(a_folder_moves_with_all_that_is_in_it)
{
    char from[FILE_PATH_SIZE];
    char to[FILE_PATH_SIZE];
    char path[FILE_PATH_SIZE];
    path_join(from, folder, "from");
    path_join(to, folder, "to");
    path_join(path, from, "file.txt");
    assert_int_equal(system_make_folder(from), SYSTEM_OK);
    write_text(path, "cargo");
    assert_int_equal(system_rename(from, to), SYSTEM_OK);
    assert_holds_only(folder, "to");
    assert_holds_only(to, "file.txt");
}

FOLDER_TEST(a_lock_has_one_holder_at_a_time)
{
    char path[FILE_PATH_SIZE];
    path_join(path, folder, "save.lock");
    SystemLock *first = NULL;
    SystemLock *second = NULL;
    assert_int_equal(system_lock(path, &first), SYSTEM_OK);
    assert_int_equal(system_lock(path, &second), SYSTEM_TAKEN);
    assert_null(second);
    system_unlock(first);
    assert_int_equal(system_lock(path, &second), SYSTEM_OK);

    // The editor removes its lock's file before it lets go.
    assert_int_equal(system_remove(path), SYSTEM_OK);
    system_unlock(second);
    assert_false(file_name_is_taken(path));
}

FOLDER_TEST(files_are_dated_by_the_calendar)
{
    char path[FILE_PATH_SIZE];
    path_join(path, folder, "dated.txt");
    write_text(path, "12345");
    DiskEntry entry;
    assert_int_equal(system_describe(path, &entry), SYSTEM_OK);
    assert_int_equal(entry.size, 5);
    assert_between(system_calendar_time() - entry.written, -SECONDS(3600), SECONDS(3600));

    // Noon in UTC on 15 June 2001, so within a day of that in any zone.
    LocalTime when = system_local_time(SECONDS(992606400));
    assert_int_equal(when.year, 2001);
    assert_int_equal(when.month, 6);
    assert_between(when.day, 15, 16);
}

TEST(a_process_knows_itself)
{
    char path[FILE_PATH_SIZE];
    assert_int_equal(system_program_path(path), SYSTEM_OK);
    assert_true(text_starts_with(path_name(path), "test_system"));
    assert_true(system_process_is_running(system_process_id()));
    assert_false(system_process_is_running(INT32_MAX - 3));
    assert_false(system_process_is_running(0));
    assert_true(system_processor_count() >= 1);
}

static void fill_the_stack(void *sum)
{
    volatile char room[4 * MEBIBYTE];
    for (size_t i = 0; i < sizeof room; i += 1024) {
        room[i] = 1;
        *(int *)sum += room[i];
    }
}

TEST(a_thread_has_a_deep_stack)
{
    int sum = 0;
    system_thread_join(system_thread_start(fill_the_stack, &sum));
    assert_int_equal(sum, 4096);
}

TEST(numbers_are_printed_as_iso_c_says)
{
    Phrase printed = phrase_format("%zu %lld %g %.0f", (size_t)7, 1LL << 40, 1e-5, 2.5);
    assert_string_equal(printed.text, "7 1099511627776 1e-05 2");
    assert_true(strtod("0.1", NULL) == 0.1);
}

TEST(a_translation_may_reorder_its_arguments)
{
    Phrase printed = phrase_format("%3$s: 100%% of $%2$.1f in %1$02d", 7, 2.5, "Kit");
    assert_string_equal(printed.text, "Kit: 100% of $2.5 in 07");
    assert_string_equal(phrase_format("%d$ and 1%%1$", 5).text, "5$ and 1%1$");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_unit_test(names_in_any_script_and_bytes_of_any_value_come_back_as_they_went),
        folder_unit_test(a_path_may_be_far_longer_than_260_bytes),
        folder_unit_test(a_write_replaces_the_whole_file_and_leaves_nothing_else),
        folder_unit_test(a_passing_reader_does_not_spoil_a_write),
        folder_unit_test(failures_have_their_names),
        folder_unit_test(a_folder_moves_with_all_that_is_in_it),
        folder_unit_test(a_lock_has_one_holder_at_a_time),
        folder_unit_test(files_are_dated_by_the_calendar),
        cmocka_unit_test(a_process_knows_itself),
        cmocka_unit_test(a_thread_has_a_deep_stack),
        cmocka_unit_test(numbers_are_printed_as_iso_c_says),
        cmocka_unit_test(a_translation_may_reorder_its_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
