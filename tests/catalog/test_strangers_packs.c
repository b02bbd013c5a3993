// A pack that was made to do harm is refused by its cause, and what was there is left alone.
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/catalog/packs.h"
#include "squall/formats/archive.h"
#include "support/packs.h"

static const ZipPart manifest = {"pack.json", .text = REEF_BY("Ada")};
static const ZipPart level = {"one.tmj", .text = WALK_LEVEL(100, "")};

// The honest pack is added first, so that each refused one would have replaced it.
static void expect_refusal(Scratch *scratch, const char *zip, const char *cause)
{
    Paths paths = packs_paths(scratch);
    AddedPack added;
    Error error;
    const char *honest = PACKS_ZIP(scratch, "honest.squall", manifest, level);
    assert_true(packs_add(&paths, honest, &added, NULL, &error));
    assert_true(added.how == ADDED_NEW || added.how == ADDED_ALREADY);
    const char *before = scratch_list_tree(scratch, ".");

    if (packs_add(&paths, zip, &added, NULL, &error)) {
        fail_msg("it was added in spite of: %s", cause);
    }
    assert_ptr_equal(strstr(error.text, zip), error.text);
    assert_contains(error.text, cause);
    assert_null(strstr(error.text, ".squall-"));
    assert_string_equal(scratch_list_tree(scratch, "."), before);
    assert_string_equal(scratch_list(scratch, USER_FOLDER "/cache"), "");
}

typedef struct {
    ZipPart part;
    const char *cause;
} Intruder;

static void expect_each_refused(Scratch *scratch, const Intruder *intruders, int count)
{
    for (int i = 0; i < count; i++) {
        expect_refusal(scratch,
                       PACKS_ZIP(scratch, "bad.squall", manifest, level, intruders[i].part),
                       intruders[i].cause);
    }
}

SCRATCH_TEST(names_that_leave_the_pack_or_that_some_system_cannot_hold)
{
    const Intruder intruders[] = {
        {{"../../escaped", .text = "x"}, "../../escaped: the path has \"..\", which leads outside"},
        {{"a\\..\\..\\escaped", .text = "x"}, "leads outside"},
        {{"__MACOSX/../../escaped/", .text = ""}, "leads outside"},
        {{scratch_path(scratch, "escaped"), .text = "x"}, "absolute"},
        {{"C:escaped", .text = "x"}, "absolute"},
        {{"art/aux.png", .text = "x"}, "device"},
        {{"one.tmj:stream", .text = "x"}, "':'"},
        {{"art./a", .text = "x"}, "ends with a dot"},
        {{"a\tb", .text = "x"}, "control character"},
        {{maps_repeat(scratch, "a", 200, "b"), .text = "x"}, "limit of 200 bytes"},
        {{maps_repeat(scratch, "a/", 17, "b"), .text = "x"}, "16 folders deep"},
        {{"one.tmj", .text = "x"}, "duplicate name"},
        {{"ONE.tmj", .text = "x"}, "duplicate name"},
        {{"One.tmj/a", .text = "x"}, "duplicate name"},
        {{"inner/pack.json", .text = REEF_BY("Eve")}, "only one pack.json"},
    };
    expect_each_refused(scratch, intruders, COUNT_OF(intruders));
    expect_refusal(scratch,
                   PACKS_ZIP(scratch, "bad.squall", manifest, level, {"\u0416\u00c9", .text = "x"},
                             {"\u0436\u00e9", .text = "x"}),
                   "duplicate name");
}

SCRATCH_TEST(entries_that_are_not_plain_sound_files)
{
    const Intruder intruders[] = {
        {{"art", .text = "..", .mode = 0120777}, "art: it is a symbolic link"},
        {{"pipe", .text = "", .mode = 0010644}, "not an ordinary file"},
        {{"a", .text = "0123456789abcdef", .flags = 1}, "encrypted"},
        {{"a", .text = "x", .method = 12}, "method 12"},
        {{"a", .text = "x", .has_wrong_checksum = true}, "a: it is damaged"},
        {{"a", .text = "x", .is_deflated = true, .declared_size = 9}, "damaged"},
        {{"a", .text = "x", .declared_size = FILE_SIZE_LIMIT + 1}, "32 MiB a file"},
        {{"a", .zeros = MEBIBYTE, .is_deflated = true, .declared_size = 9}, "past its declared"},
    };
    expect_each_refused(scratch, intruders, COUNT_OF(intruders));
}

SCRATCH_TEST(too_many_files_or_bytes)
{
    ZipPart *parts = arena_allocate(&scratch->arena, ARCHIVE_FILE_LIMIT + 1, sizeof *parts);
    for (int i = 0; i <= ARCHIVE_FILE_LIMIT; i++) {
        parts[i] =
            (ZipPart){scratch_format(scratch, "%d", i), "x", .declared_size = FILE_SIZE_LIMIT};
    }
    expect_refusal(scratch, packs_write_zip(scratch, "bad.squall", parts, ARCHIVE_FILE_LIMIT + 1),
                   "too many files: it has 4097, and the limit is 4096");
    expect_refusal(scratch, packs_write_zip(scratch, "bad.squall", parts, 9), "256 MiB in all");
    ZipPart vast = {"pack.json", .zeros = MEBIBYTE + 1};
    expect_refusal(scratch, PACKS_ZIP(scratch, "bad.squall", vast), "the limit is 1 MiB");
}

// None of these files is one that pack.json leads to.
SCRATCH_TEST(paths_inside_its_files_that_leave_it)
{
    static const char *const texts[] = {
        "{'tilesets':[{'firstgid':1,'source':'../../x.tsj'}]}",
        "{'layers':[{'layers':[{'image':'/x.png'}]}]}",
        "{'layers':[{'objects':[{'template':'..\\\\..\\\\x.tj'}]}]}",
        "{'tiles':[{'id':0,'image':'a\\\\b/../../../x.png'}]}",
        "{'image':'../squall-art/../../x.png'}",
        "{'properties':[{'name':'Music','value':'../../x.ogg'}]}",
        "{'properties':{'sprite':'D:/x.json'}}",
        "{'properties':[{'name':'notes','type':'file','value':'../../x'}]}",
        "{'like':'../../x.json'}",
        "{'layers':[{'file':'../../x.ogg'}]}",
        "{'portraits':{'calm':'../../x.png'}}",
        "<tileset><image source='../../x.png'/></tileset>",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Intruder intruder = {{"deep/any.name", .text = texts[i]}, "leads outside the pack"};
        expect_each_refused(scratch, &intruder, 1);
    }
}

SCRATCH_TEST(what_is_no_pack_or_cannot_be_played)
{
    expect_refusal(scratch, scratch_write(scratch, "bad.squall", ""), "empty");
    expect_refusal(scratch, scratch_write(scratch, "bad.squall", "Ahoy"), "not a pack");
    expect_refusal(scratch, PACKS_ZIP(scratch, "bad.squall", level), "no pack.json");
    expect_refusal(scratch, PACKS_ZIP(scratch, "bad.squall", manifest), "one.tmj is missing");
    expect_refusal(scratch, PACKS_ZIP(scratch, "bad.squall", manifest, {"one.tmj", .text = "{\n?"}),
                   ": one.tmj:2:1");
    expect_refusal(scratch, PACKS_ZIP(scratch, "bad.squall", {"pack.json", .text = "{'format':7}"}),
                   "newer version");
    ZipPart mute = {"one.tmj",
                    .text = WALK_LEVEL(100, RULES_2_AND("{'name':'music','value':'a.ogg'}"))};
    expect_refusal(scratch, PACKS_ZIP(scratch, "bad.squall", manifest, mute), "no file \"a.ogg\"");
}

SCRATCH_TEST(a_pack_cannot_take_the_campaigns_names)
{
    const char *shipped =
        packs_expect_done(run_squall(scratch, "sim", "castaway", "--ticks=1")).out;
    PACKS_ZIP(scratch, "bad.squall",
              {"pack.json", .text = "{'format':1,'id':'Campaign','levels':['01-castaway.tmj']}"},
              {"01-castaway.tmj", .text = level.text});
    assert_contains(run_squall(scratch, "add", "bad.squall").out, "added as Campaign-2");
    static const char *const names[] = {"castaway", "77-castaway", "Campaign/castaway"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(run_squall(scratch, "sim", names[i], "--ticks=1").out, shipped);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(names_that_leave_the_pack_or_that_some_system_cannot_hold),
        scratch_unit_test(entries_that_are_not_plain_sound_files),
        scratch_unit_test(too_many_files_or_bytes),
        scratch_unit_test(paths_inside_its_files_that_leave_it),
        scratch_unit_test(what_is_no_pack_or_cannot_be_played),
        scratch_unit_test(a_pack_cannot_take_the_campaigns_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
