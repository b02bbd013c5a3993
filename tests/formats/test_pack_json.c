#include <string.h>

#include "squall/formats/pack.h"
#include "support/scratch.h"

#define HEAD "{\"format\": 1, \"id\": \"reef\", "

static const char whole[] =
    HEAD "\"title\": \"The Reef\", \"author\": \"Kit\", \"hub\": \"port\", \"later\": {\"a\": 7},"
         "\"levels\": [\"01-one.tmj\", \".\\\\deep\\\\02-two.tmx\", \"3.tmj\"],"
         "\"chart\": {\"image\": \"chart.png\", \"spots\": {\"one\": [5, 6], \"gone\": [1, 1]}},"
         "\"islands\": [{\"title\": \"Sand\", \"levels\": [\"one\"], \"bonus\": {\"3\": 4}}],"
         "\"story\": {\"opening\": [{\"text\": \"Ahoy\"}], \"after\": {\"one\": [{}, {}]}}}";

static Pack *read_text(Scratch *scratch, const char *text, Warnings *warnings, Error *error)
{
    scratch_write(scratch, "reef/pack.json", text);
    return pack_read(scratch_path(scratch, "reef"), warnings, error);
}

SCRATCH_TEST(every_member_is_read)
{
    Warnings warnings = {0};
    Error error;
    Pack *pack = read_text(scratch, whole, &warnings, &error);
    assert_non_null(pack);
    assert_string_equal(pack->hub, "port.tmj");
    assert_int_equal(pack->level_count, 3);
    assert_string_equal(pack->levels[1].file, "deep/02-two.tmx");
    assert_string_equal(pack->levels[1].key, "deep/two");
    assert_int_equal(pack->levels[1].island, PACK_NONE);
    assert_int_equal(pack->levels[0].spot_y, 6);
    assert_int_equal(pack->levels[0].after.count, 2);
    assert_true(pack->levels[2].is_bonus);
    assert_int_equal(pack->levels[2].gems_needed, 4);
    assert_string_equal(pack->opening.pages[0].text, "Ahoy");
    assert_int_equal(warnings.count, 1);
    assert_contains(warnings.items[0].text, "\"gone\"");

    char top[FILE_PATH_SIZE];
    const char *level = scratch_write(scratch, "reef/deep/02-two.tmx", "");
    assert_true(pack_find_top(level, top));
    assert_string_equal(top, pack->folder);
    assert_int_equal(pack_level_at(pack, level), 1);
    assert_false(pack_find_top(scratch_path(scratch, "loose.tmj"), top));
    pack_destroy(pack);
}

SCRATCH_TEST(changes_keep_what_is_unknown_and_follow_a_rename)
{
    Error error;
    Pack *pack = read_text(scratch, whole, NULL, &error);
    assert_false(pack_set_text(pack, "id", "../up", &error));
    assert_false(pack_rename_level(pack, 0, "3.tmj", &error));
    assert_true(pack_rename_level(pack, 0, "first.tmj", &error));
    const char *order[] = {pack->levels[2].file, pack->levels[0].file};
    assert_true(pack_set_levels(pack, order, 2, &error));
    assert_true(pack_write(pack, &error));
    pack_destroy(pack);

    pack = pack_read(scratch_path(scratch, "reef"), NULL, &error);
    assert_string_equal(pack->id, "reef");
    assert_true(json_number(json_member(pack->tree, "later"), "a") == 7);
    const PackLevel *first = &pack->levels[1];
    assert_string_equal(first->name, "first");
    assert_true(first->has_spot && first->island == 0 && first->after.count == 2);
    pack_destroy(pack);
}

SCRATCH_TEST(a_fault_is_named_with_its_place)
{
    static const char *const cases[][2] = {
        {"{\n\"format\": }", "pack.json:2:11"},
        {"[]", "must be an object"},
        {"{\"format\": 2, \"id\": 5}", "format 2, and needs a newer version"},
        {"{\"format\": 1, \"levels\": []}", "\"id\" is missing"},
        {"{\"format\": 1, \"id\": \"a/b\"}", "\"id\" cannot be \"a/b\""},
        {"{\"format\": 1, \"id\": \"..\"}", "\"id\" cannot be"},
        {"{\"format\": 1, \"id\": \"Com1.x\"}", "device"},
        {"{\"format\": 1, \"id\": \"reef.\"}", "ends with a dot"},
        {HEAD "\"levels\": [3]}", "a list of file names"},
        {HEAD "\"levels\": [\"a\\\\..\\\\..\\\\b.tmj\"]}", "outside the pack"},
        {HEAD "\"levels\": [\"C:/b.tmj\"]}", "outside the pack"},
        {HEAD "\"levels\": [\"a.tmj\", \"A.tmj\"]}", "duplicate name"},
        {HEAD "\"levels\": [], \"picture\": \"/a.png\"}", "\"picture\": /a.png: the path is abs"},
        {HEAD "\"levels\": [], \"chart\": {\"spots\": {\"a\": [1]}}}", "\"chart\": the spot of"},
        {HEAD "\"levels\": [], \"islands\": [{}, {\"title\": 1}]}", "island 2: \"title\""},
        {HEAD "\"levels\": [], \"story\": {\"ending\": [{\"image\": \"../a\"}]}}",
         "\"story\": \"ending\", page 1: \"image\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Error error;
        assert_null(read_text(scratch, cases[i][0], NULL, &error));
        assert_contains(error.text, "reef/pack.json");
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(any_title_gives_an_id)
{
    static const char *const cases[][2] = {
        {" Kit's Reef! ", "kits-reef"}, {"?", "pack"}, {"NUL", "nul-pack"}, {"\xe9", "\u00e9"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char id[PACK_ID_SIZE];
        assert_string_equal(pack_id_from(cases[i][0], id), cases[i][1]);
    }
}

TEST(the_campaign_is_a_pack)
{
    Warnings warnings = {0};
    Error error;
    Pack *pack = pack_read(SOURCE_DIR "/levels", &warnings, &error);
    assert_non_null(pack);
    assert_int_equal(warnings.count, 0);
    assert_int_equal(pack_find_level(pack, "castaway"), 0);
    for (int i = 0; i < pack->level_count; i++) {
        char path[FILE_PATH_SIZE];
        assert_true(file_exists(pack_path(pack, pack->levels[i].file, path)));
    }
    pack_destroy(pack);
}

SCRATCH_TEST(a_level_keeps_its_story_when_another_comes_to_share_its_key)
{
    Error error;
    Pack *pack = read_text(scratch, whole, NULL, &error);
    const char *files[] = {"02-one.tmj", "01-one.tmj"};
    assert_true(pack_set_levels(pack, files, 2, &error));
    assert_int_equal(pack->levels[0].after.count, 0);
    assert_int_equal(pack->levels[1].after.count, 2);
    assert_int_equal(pack->levels[1].spot_y, 6);
    assert_int_equal(pack->levels[1].island, 0);
    pack_destroy(pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(every_member_is_read),
        scratch_unit_test(changes_keep_what_is_unknown_and_follow_a_rename),
        scratch_unit_test(a_fault_is_named_with_its_place),
        cmocka_unit_test(any_title_gives_an_id),
        cmocka_unit_test(the_campaign_is_a_pack),
        scratch_unit_test(a_level_keeps_its_story_when_another_comes_to_share_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
