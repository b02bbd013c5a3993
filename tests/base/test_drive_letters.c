// Paths on a system whose roots are drives. The code under test is compiled here with such roots.
#define system_root_length drive_root_length
#include "../../src/base/files/paths.c" // NOLINT(bugprone-suspicious-include)
#include "support/check.h"

size_t drive_root_length(const char *path)
{
    if (text_starts_with(path, "//")) {
        return strlen("//server/share/");
    }
    return path[0] && text_starts_with(path + 1, ":/") ? strlen("C:/") : path[0] == '/';
}

TEST(a_drive_is_a_root)
{
    char path[FILE_PATH_SIZE];
    path_normalise(path, "C:/a/./../../b//c");
    assert_string_equal(path, "C:/b/c");
    path_join(path, "C:/levels", "D:/tiles.png");
    assert_string_equal(path, "D:/tiles.png");
    path_folder(path, path);
    assert_string_equal(path, "D:/");
    assert_true(path_is_inside("D:/tiles.png", "D:/"));
    assert_false(path_is_inside("D:/", "D:/"));
    path_relative(path, "C:/", "C:/a/b");
    assert_string_equal(path, "a/b");
    path_relative(path, "C:/a/b", "C:/a/c");
    assert_string_equal(path, "../c");
    path_relative(path, "C:/a", "D:/a/b");
    assert_string_equal(path, "D:/a/b");
}

TEST(only_two_slashes_that_were_given_name_a_server)
{
    char path[FILE_PATH_SIZE];
    path_join(path, "//server/share/a", "../../b");
    assert_string_equal(path, "//server/share/b");
    path_join(path, "/", "server/share/b");
    assert_string_equal(path, "/server/share/b");
    path_follow_links(path, "/server/share/b");
    assert_string_equal(path, "/server/share/b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drive_is_a_root),
        cmocka_unit_test(only_two_slashes_that_were_given_name_a_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
