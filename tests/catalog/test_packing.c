// What goes into a .squall file, and what stays out.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "squall/base/files.h"
#include "squall/catalog/game_art.h"
#include "squall/catalog/packer.h"
#include "support/packs.h"

#define ASSETS SOURCE_DIR "/assets/"
#define TILESET(source) "'tilesets':[{'firstgid':1,'source':'" source "'}],"
#define SHEET(image) "{'type':'tileset','tilewidth':1,'tileheight':1,'image':'" image "'}"

static void write_reef(Scratch *scratch, const char *level)
{
    maps_write_text(scratch, "reef/pack.json", REEF_BY("Ada"));
    maps_write_text(scratch, "reef/one.tmj", level);
}

static Outcome pack_reef(Scratch *scratch)
{
    return run_squall(scratch, "pack", "reef", "-o", "reef.squall");
}

static void expect_refusal(Scratch *scratch, const char *cause)
{
    Outcome outcome = pack_reef(scratch);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, cause);
    assert_false(scratch_exists(scratch, "reef.squall"));
}

static bool are_same_bytes(Scratch *scratch, const char *a, const char *b)
{
    return process_run(scratch, WORDS("cmp", a, b)).status == 0;
}

SCRATCH_TEST(it_takes_all_that_is_used_and_nothing_else)
{
    write_reef(scratch,
               WALK_LEVEL(90, TILESET("../shared/Rock.tsx") RULES_2_AND(
                                  "{'name':'theme','value':'reef'},"
                                  "{'name':'music','type':'file','value':'../tune.ogg'},"
                                  "{'name':'notes','type':'file','value':'../diary.txt'}")));
    maps_write_text(scratch, "reef/pack.json",
                    "{'format':1,'id':'reef','levels':['one.tmj'],'picture':'cover.png','x':[7],"
                    "'story':{'ending':[{'image':'pictures/ending_1.png'}]}}");
    maps_write_text(scratch, "shared/Rock.tsx",
                    "<tileset tilewidth='1' tileheight='1'><image source='rock.png'/></tileset>");
    maps_write_text(scratch, "reef/themes/reef.json", "{'like':'cove','backdrop':'deep'}");
    maps_write_text(scratch, "reef/backdrops/deep.json",
                    "{'top':'#000000','bottom':'#000000','layers':[{'image':'../art/sea.png'}]}");
    static const char *const images[] = {"shared/rock.png", "reef/art/sea.png", "reef/cover.png",
                                         "reef/art/unused.png"};
    for (int i = 0; i < COUNT_OF(images); i++) {
        scratch_write(scratch, images[i], "");
        maps_write_image(scratch, images[i], "RG");
    }
    scratch_copy(scratch, ASSETS "sounds/coin.ogg", "tune.ogg");
    static const char *const texts[] = {
        "reef/translations/de.po", "reef/LICENSE",  "diary.txt",
        "reef/notes.txt",          "reef/one.tmj~", "reef/.git/config"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        scratch_write(scratch, texts[i], "# words");
    }

    assert_contains(run_squall(scratch, "check", "reef").err, "rock.png is outside the pack");
    Outcome outcome = packs_expect_done(pack_reef(scratch));
    assert_contains(outcome.err, "/shared/rock.png is outside the folder");
    assert_contains(outcome.err, "/shared/Rock.tsx is outside the folder");
    assert_contains(outcome.err, "/tune.ogg is outside the folder");
    assert_string_equal(packs_list_zip(scratch, "reef.squall"),
                        "LICENSE art/sea.png backdrops/deep.json cover.png imported/rock.png "
                        "imported/rock.tsj imported/tune.ogg one.replay one.tmj pack.json "
                        "themes/reef.json translations/de.po ");
    assert_null(strstr(scratch_read(scratch, "unzipped/one.tmj"), "diary"));
    assert_contains(scratch_read(scratch, "unzipped/pack.json"), "\"x\": [7]");

    packs_expect_done(run_squall(scratch, "render", "reef/one.tmj", "-o", "before.png"));
    process_run(scratch, WORDS("rm", "-r", "reef", "shared", "tune.ogg"));
    assert_string_equal(packs_expect_done(run_squall(scratch, "add", "reef.squall")).err, "");
    packs_expect_done(run_squall(scratch, "render", "reef/one", "-o", "after.png"));
    assert_true(are_same_bytes(scratch, "before.png", "after.png"));
}

SCRATCH_TEST(a_character_may_be_only_a_portrait)
{
    write_reef(scratch, "{'properties':{'rules':2},'width':2,'height':2,'tilewidth':16,"
                        "'tileheight':16,'layers':[{'type':'objectgroup','objects':["
                        "{'type':'talker','properties':{'text':'polly: Ahoy'}}]}]}");
    scratch_copy(scratch, ASSETS "icons/squall-64.png", "reef/cast/polly.png");
    scratch_copy(scratch, ASSETS "icons/squall-64.png", "reef/cast/silent.png");
    packs_expect_done(run_squall(scratch, "pack", "reef", "-o", "reef.squall", "--unproved"));
    assert_string_equal(packs_list_zip(scratch, "reef.squall"),
                        "cast/polly.png one.tmj pack.json ");
}

SCRATCH_TEST(a_template_brings_its_tileset)
{
    write_reef(scratch, "{'width':2,'height':2,'tilewidth':16,'tileheight':16,'layers':["
                        "{'type':'objectgroup','objects':[{'template':'kit/pot.tx','y':9}]}]}");
    maps_write_text(scratch, "reef/kit/pot.tx",
                    "<template><tileset firstgid='1' source='../pots.tsj'/><object gid='1'/>"
                    "</template>");
    maps_write_text(scratch, "reef/pots.tsj", SHEET("pots.png"));
    maps_write_image(scratch, "reef/pots.png", "R");
    packs_expect_done(run_squall(scratch, "pack", "reef", "-o", "reef.squall", "--unproved"));
    assert_string_equal(packs_list_zip(scratch, "reef.squall"),
                        "kit/pot.tj one.tmj pack.json pots.png pots.tsj ");
}

SCRATCH_TEST(a_file_that_is_not_what_it_is_used_as_stays_at_home)
{
    maps_write_text(scratch, "secret.json", "{'password':'parrot'}");
    scratch_link(scratch, "../secret.json", "reef/link.png");
    scratch_link(scratch, "../secret.json", "reef/link.ogg");
    assert_int_equal(truncate(scratch_copy(scratch, ASSETS "sounds/win.ogg", "reef/cut.ogg"), 6000),
                     0);
    maps_write_text(scratch, "reef/linked.tsj", SHEET("link.png"));
    static const char *const cases[][2] = {
        {WALK_LEVEL(90, TILESET("../secret.json")), "secret.json: it is not a tileset"},
        {WALK_LEVEL(90, TILESET("linked.tsj")), "link.png: it is not an image"},
        {WALK_LEVEL(90, RULES_2_AND("{'name':'music','value':'link.ogg'}")), "not an Ogg"},
        {WALK_LEVEL(90, RULES_2_AND("{'name':'music','value':'cut.ogg'}")), "is cut short"},
        {WALK_LEVEL(90, RULES_2_AND("{'name':'theme','value':'../secret.json'}")), "not a desc"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_reef(scratch, cases[i][0]);
        expect_refusal(scratch, cases[i][1]);
    }
}

SCRATCH_TEST(the_same_folder_gives_the_same_bytes_anywhere)
{
    write_reef(scratch, WALK_LEVEL(90, ""));
    packs_expect_done(pack_reef(scratch));
    process_run(scratch, WORDS("mv", "reef", "moved"));
    process_run(scratch, WORDS("touch", "-t", "200102030405", "moved/one.tmj"));
    const char *program = SQUALL_PROGRAM;
    for (int i = 0; i < 2; i++) {
        packs_expect_done(process_run(
            scratch, WORDS("env", "TZ=XYZ-13", program, "pack", "moved", "-o", "moved/again.zip")));
        assert_true(are_same_bytes(scratch, "reef.squall", "moved/again.zip"));
    }
    assert_contains(run_squall(scratch, "pack", "moved", "-o", "moved/one.tmj").err, "is a level");
}

SCRATCH_TEST(the_games_art_is_named_and_comes_back_when_it_is_added)
{
    const char *sketch = ASSETS "source/templates/cove.txt";
    packs_expect_done(
        run_squall(scratch, "sketch", sketch, "-o", "mine/Skull Rock.tmj", "--standalone"));
    assert_true(scratch_exists(scratch, "mine/squall-tiles"));
    packs_expect_done(run_squall(scratch, "pack", "mine/Skull Rock.tmj", "-o", "a.squall"));
    assert_string_equal(packs_list_zip(scratch, "a.squall"),
                        "Skull Rock.replay Skull Rock.tmj pack.json ");
    assert_string_equal(packs_expect_done(run_squall(scratch, "check", "unzipped")).err, "");

    packs_expect_done(run_squall(scratch, "add", "a.squall"));
    packs_expect_done(run_squall(scratch, "pack", "skull-rock", "-o", "b.squall"));
    assert_true(are_same_bytes(scratch, "a.squall", "b.squall"));
    process_run_tiled(scratch, WORDS("tmxrasterizer", "mine/Skull Rock.tmj", "before.png"));
    process_run_tiled(scratch, WORDS("tmxrasterizer",
                                     USER_FOLDER "/packs/skull-rock/Skull Rock.tmj", "after.png"));
    assert_true(are_same_bytes(scratch, "before.png", "after.png"));
}

SCRATCH_TEST(a_copy_from_the_first_release_is_the_games_until_it_is_repainted)
{
    scratch_write(scratch, "reef/one.tmj", "");
    const char *copies = SOURCE_DIR "/tests/catalog/first-release-cove.tar.gz";
    packs_expect_done(process_run(scratch, WORDS("tar", "-C", "reef", "-xzf", copies)));
    write_reef(scratch, WALK_LEVEL(90, TILESET("squall-tiles/cove-ef03588765400121.tsj")));
    packs_expect_done(pack_reef(scratch));
    assert_string_equal(packs_list_zip(scratch, "reef.squall"), "one.replay one.tmj pack.json ");

    // Once the game's tileset has changed, only the release's table knows the copy.
    char name[FILE_PATH_SIZE];
    const char *later = scratch_path(scratch, "later");
    const char *copy = scratch_path(scratch, "reef/squall-tiles/cove-ef03588765400121.tsj");
    maps_write_text(scratch, "later/tilesets/cove.tsj", "{'name':'cove','tilecount':0}");
    assert_false(game_art_name(later, copy, name));
    scratch_copy(scratch, ASSETS "released/1.0/" GAME_ART_TABLE,
                 "later/released/1.0/" GAME_ART_TABLE);
    assert_true(game_art_name(later, copy, name));
    assert_string_equal(name, "tilesets/cove.tsj");

    scratch_copy(scratch, ASSETS "tilesets/fort.png",
                 "reef/squall-tiles/cove-d0adccd643a8a521.png");
    packs_expect_done(pack_reef(scratch));
    assert_contains(packs_list_zip(scratch, "reef.squall"),
                    "squall-tiles/cove-d0adccd643a8a521.png");
}

SCRATCH_TEST(a_tiled_project_gives_its_classes_and_no_more)
{
    write_reef(scratch, WALK_LEVEL(90, "'class':'isle',"));
    maps_write_text(scratch, "my.tiled-project",
                    "{'commands':[{'command':'upload'}],'propertyTypes':[{'name':'isle',"
                    "'useAs':['map'],'members':[{'name':'shots','value':0}]}]}");
    packs_expect_done(pack_reef(scratch));
    packs_list_zip(scratch, "reef.squall");
    assert_null(strstr(scratch_read(scratch, "unzipped/classes.tiled-project"), "upload"));
    process_run(scratch, WORDS("rm", "my.tiled-project"));
    assert_contains(run_squall(scratch, "add", "reef.squall").out, "reef/one: proved");
}

SCRATCH_TEST(a_level_needs_a_proof_that_holds)
{
    write_reef(scratch, WALK_LEVEL(90, ""));
    packs_expect_done(run_squall(scratch, "solve", "reef/one.tmj", "-o", "reef/one.replay"));
    Outcome outcome = run_squall(scratch, "pack", "reef", "-o", "kept.squall", "--unproved");
    assert_contains(outcome.out, "1 proved");

    write_reef(scratch, "{'width':2,'height':2,'tilewidth':16,'tileheight':16,'layers':[]}");
    expect_refusal(scratch, "one.tmj: it has no proof");
    outcome = run_squall(scratch, "pack", "reef", "-o", "reef.squall", "--unproved");
    assert_contains(outcome.out, "0 proved");
    assert_string_equal(packs_list_zip(scratch, "reef.squall"), "one.tmj pack.json ");

    PACKS_ZIP(scratch, "forged.squall", {"pack.json", .text = REEF_BY("Eve")},
              {"one.tmj", .text = WALK_LEVEL(180, "")},
              {"one.replay", .text = scratch_read(scratch, "reef/one.replay")});
    outcome = run_squall(scratch, "check", "forged.squall");
    assert_contains(outcome.out, "proof: unproved");
    assert_contains(outcome.err, "so it is no proof");
}

SCRATCH_TEST(it_works_in_slices_and_writes_only_at_the_end)
{
    write_reef(scratch, WALK_LEVEL(180, ""));
    Paths paths = packs_paths(scratch);
    Packer *packer =
        packer_create(&paths, (PackerOptions){.source = scratch_path(scratch, "reef"),
                                              .output = scratch_path(scratch, "reef.squall")});
    bool has_searched = false;
    while (packer_step(packer) == PACKER_WORKING) {
        assert_between(packer_progress(packer).percent, 0, 99);
        has_searched = has_searched || strcmp(packer_progress(packer).level, "one") == 0;
        assert_false(scratch_exists(scratch, "reef.squall"));
    }
    assert_true(has_searched);
    assert_int_equal(packer_progress(packer).percent, 100);
    assert_true(scratch_exists(scratch, "reef.squall"));
    packer_destroy(packer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(it_takes_all_that_is_used_and_nothing_else),
        scratch_unit_test(a_character_may_be_only_a_portrait),
        scratch_unit_test(a_template_brings_its_tileset),
        scratch_unit_test(a_file_that_is_not_what_it_is_used_as_stays_at_home),
        scratch_unit_test(the_same_folder_gives_the_same_bytes_anywhere),
        scratch_unit_test(the_games_art_is_named_and_comes_back_when_it_is_added),
        scratch_unit_test(a_copy_from_the_first_release_is_the_games_until_it_is_repainted),
        scratch_unit_test(a_tiled_project_gives_its_classes_and_no_more),
        scratch_unit_test(a_level_needs_a_proof_that_holds),
        scratch_unit_test(it_works_in_slices_and_writes_only_at_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
