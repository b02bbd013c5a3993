// Themes as data, and the search by which they and all other art and sound are found.
#include <string.h>

#include "squall/formats/level_assets.h"
#include "squall/formats/theme.h"
#include "support/maps.h"
#include "support/process.h"

#define ASSETS SOURCE_DIR "/assets"
#define PACK "{\"format\":1,\"id\":\"reef\",\"title\":\"Reef\",\"author\":\"\",\"levels\":[]}"
#define GROUND "map\n........\n........\n.@....X.\n########\nend\n"

static AssetSearch search_of_pack(Scratch *scratch)
{
    scratch_write(scratch, "reef/pack.json", PACK);
    return asset_search(scratch_write(scratch, "reef/deep/one.tmj", ""), ASSETS);
}

// The path that is found, or else the error.
static const char *seek(Scratch *scratch, const AssetSearch *search, const char *reference)
{
    char path[FILE_PATH_SIZE];
    Error error;
    bool is_found = asset_find(search, ASSET_MUSIC, reference, path, &error);
    assert_true(is_found == (path[0] != '\0'));
    return scratch_format(scratch, "%s", is_found ? path : error.text);
}

static void set(Level *level, LevelProperty row, const char *text)
{
    Error error;
    assert_true(property_parse(&level_properties().rows[row], text, &level->settings[row], &error));
}

SCRATCH_TEST(the_nearest_file_of_a_name_is_found)
{
    AssetSearch search = search_of_pack(scratch);
    assert_contains(seek(scratch, &search, "cove"), "/assets/music/cove.");
    scratch_write(scratch, "reef/music/cove.ogg", "");
    assert_contains(seek(scratch, &search, "cove"), "/reef/music/cove.ogg");
    scratch_write(scratch, "reef/deep/music/cove.ogg", "");
    assert_contains(seek(scratch, &search, "Cove"), "/reef/deep/music/cove.ogg");
    assert_contains(seek(scratch, &search, "../music/cove.ogg"), "/reef/music/cove.ogg");
    assert_contains(seek(scratch, &search, "titel"), "did you mean \"title\"?");
    assert_contains(seek(scratch, &search, "music/cove.mp3"), "must end with .json or .ogg");
}

SCRATCH_TEST(nothing_leads_out_of_a_pack)
{
    AssetSearch search = search_of_pack(scratch);
    const char *secret = scratch_write(scratch, "secret.ogg", "");
    scratch_link(scratch, secret, "reef/music/linked.ogg");
    scratch_link(scratch, scratch->folder, "reef/deep/door");
    const char *const ways[] = {"../../secret.ogg", "..\\..\\secret.ogg", secret,
                                "linked",           "door/secret.ogg",    "../../absent.ogg"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        assert_contains(seek(scratch, &search, ways[i]), "leads outside the pack");
    }
    AssetSearch loose = asset_search(scratch_write(scratch, "loose/one.tmj", ""), ASSETS);
    assert_contains(seek(scratch, &loose, "../secret.ogg"), "/secret.ogg");
}

TEST(a_level_overrides_its_theme)
{
    AssetSearch search = asset_search(NULL, ASSETS);
    Level *level = level_create(rules_find(RULES_NEWEST), 1);
    Theme theme;
    set(level, LEVEL_THEME, "fort");
    theme_of_level(&theme, &search, level->settings, "a.tmj", NULL);
    assert_contains(theme.parts[THEME_MUSIC], "music/fort.");
    assert_contains(theme.parts[THEME_STORM_AMBIENCE], "ambience/rain.");
    assert_true(theme.has_storm);

    Warnings warnings = {0};
    set(level, LEVEL_MUSIC, "boss");
    set(level, LEVEL_WEATHER, "clear");
    set(level, LEVEL_AMBIENCE, "none");
    set(level, LEVEL_BACKDROP, "nowhere");
    theme_of_level(&theme, &search, level->settings, "a.tmj", &warnings);
    assert_contains(theme.parts[THEME_MUSIC], "music/boss.");
    assert_string_equal(theme.parts[THEME_AMBIENCE], "");
    assert_contains(theme.parts[THEME_BACKDROP], "backdrops/fort.json");
    assert_false(theme.has_storm);
    assert_int_equal(warnings.count, 1);
    assert_contains(warnings.items[0].text, "a.tmj: map properties: \"backdrop\": there is no");
    level_destroy(level);
}

TEST(a_theme_of_format_1_is_read_whole)
{
    static const char *const files[THEME_PART_COUNT] = {
        "cave", "cave_props", "", "cave", "cove_sunset", "night", "cave", "", "sea"};
    AssetSearch search = asset_search(SOURCE_DIR "/tests/formats/samples/a.tmj", ASSETS);
    Theme theme;
    Error error;
    assert_true(theme_load(&theme, &search, "theme-1.json", &error));
    for (int part = 0; part < THEME_PART_COUNT; part++) {
        char name[ASSET_NAME_SIZE];
        assert_string_equal(asset_name(theme.parts[part], name), files[part]);
    }
    assert_string_equal(theme.title, "The Reef");
    assert_int_equal(theme.order, 7);
    assert_int_equal(theme.landscape, LANDSCAPE_CAVERNS);
    assert_true(theme.has_storm && !theme.has_lightning);
}

SCRATCH_TEST(a_faulty_theme_names_its_file_and_member)
{
    static const char *const cases[][2] = {
        {"{\"format\":2}", "reef.json: it has format 2, which needs a newer Squall"},
        {"{\"like\":\"other\"}", "\"like\" goes round in a circle"},
        {"{\"tiles\":\"coral\"}", "reef.json: \"tiles\": there is no tileset called \"coral\""},
        {"{\"weather\":\"snow\"}", "reef.json: \"weather\" must be one of auto|clear|storm|rain"},
        {"{\"musik\":\"cove\"}", "unknown member \"musik\"; did you mean \"music\"?"},
        {"{\"music\":7}", "reef.json: \"music\" must be"},
    };
    AssetSearch search = search_of_pack(scratch);
    scratch_write(scratch, "reef/themes/other.json", "{\"like\":\"reef\"}");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Theme theme;
        Error error;
        scratch_write(scratch, "reef/themes/reef.json", cases[i][0]);
        assert_false(theme_load(&theme, &search, "reef", &error));
        assert_contains(error.text, cases[i][1]);
    }
}

SCRATCH_TEST(a_levels_own_files_are_listed_and_the_games_are_not)
{
    AssetSearch search = search_of_pack(scratch);
    scratch_write(scratch, "reef/themes/reef.json",
                  "{\"format\":1,\"like\":\"cove\",\"backdrop\":\"deep\",\"tiles\":\"coral\"}");
    scratch_write(scratch, "reef/backdrops/deep.json",
                  "{\"layers\":[{\"image\":\"own.png\"},{\"image\":\"cove_sky.png\"}]}");
    scratch_write(scratch, "reef/backdrops/own.png", "");
    scratch_write(scratch, "reef/backdrops/unused.png", "");
    scratch_write(scratch, "reef/ambience/sea.ogg", "");
    scratch_write(scratch, "reef/tilesets/coral.tsj",
                  "{\"name\":\"coral\",\"tilewidth\":16,\"tileheight\":16,\"image\":\"c.png\"}");
    scratch_copy(scratch, ASSETS "/icons/squall-32.png", "reef/tilesets/c.png");
    Level *level = level_create(rules_find(RULES_NEWEST), 1);
    set(level, LEVEL_THEME, "reef");

    Listing files = {0};
    Error error;
    if (!level_assets_list(level, &search, &files, &error)) {
        fail_msg("%s", error.text);
    }
    char names[PHRASE_SIZE] = "";
    for (int i = 0; i < files.count; i++) {
        text_append(names, sizeof names, "%s ", path_name(files.names[i]));
    }
    assert_string_equal(names, "reef.json sea.ogg deep.json own.png coral.tsj c.png ");
    listing_free(&files);
    level_destroy(level);
}

SCRATCH_TEST(sketches_and_the_generator_take_a_packs_theme)
{
    search_of_pack(scratch);
    scratch_write(scratch, "reef/themes/reef.json", "{\"format\":1,\"like\":\"cave\"}");
    scratch_write(scratch, "reef/a.txt", "rules 2\ntheme reef\n" GROUND);
    assert_int_equal(run_squall(scratch, "sketch", "reef/a.txt", "-o", "reef/a.tmj").status, 0);
    assert_contains(scratch_read(scratch, "reef/a.tmj"), "cave.tsj");
    assert_int_equal(run_squall(scratch, "check", "reef/a.tmj").status, 0);
    Outcome made = run_squall(scratch, "generate", "--seed", "1", "--difficulty", "1", "--theme",
                              "reef", "-o", "reef/b.tmj");
    assert_contains(made.out, ", reef, ");

    scratch_write(scratch, "reef/themes/reef.json", "{\"like\":\"cave\",\"music\":\"jig\"}");
    Outcome checked = run_squall(scratch, "check", "reef/a.tmj");
    assert_int_equal(checked.status, 1);
    assert_contains(checked.err, "a.tmj: map properties: \"theme\": ");
    assert_contains(checked.err, "reef.json: \"music\": there is no tune called \"jig\"");

    scratch_write(scratch, "b.txt", "theme moon\n" GROUND);
    assert_contains(run_squall(scratch, "sketch", "b.txt", "-o", "b.tmj").err,
                    "b.txt:1:7: there is no theme called \"moon\"");
}

SCRATCH_TEST(under_rules_2_no_look_changes_the_hash)
{
    static const char *const looks[] = {
        "", ",'theme':'cove'",
        ",'theme':'x','backdrop':'x','light':'x','music':'x','ambience':'x'"};
    uint64_t hashes[COUNT_OF(looks)];
    for (int i = 0; i < COUNT_OF(looks); i++) {
        // The saw is a hazard only by another game's word.
        MapText text = {
            .members = scratch_format(scratch, "'properties':{'rules':2%s},", looks[i]),
            .layers = scratch_format(scratch,
                                     "%s,{'type':'objectgroup','name':'Collisions','objects':[%s]}",
                                     maps_layer(scratch, "'name':'ground'", FLOOR_ROWS),
                                     "{'id':1,'x':0,'y':64,'width':32,'height':16},"
                                     "{'id':2,'type':'Saw','x':48,'y':48,'width':16,'height':16}"),
        };
        OpenMap open = maps_open(scratch, maps_write(scratch, text));
        assert_contains(maps_marks(scratch, open.level), "^");
        hashes[i] = open.level->hash;
        maps_close(&open);
        assert_true(hashes[i] == hashes[0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_nearest_file_of_a_name_is_found),
        scratch_unit_test(nothing_leads_out_of_a_pack),
        cmocka_unit_test(a_level_overrides_its_theme),
        cmocka_unit_test(a_theme_of_format_1_is_read_whole),
        scratch_unit_test(a_faulty_theme_names_its_file_and_member),
        scratch_unit_test(a_levels_own_files_are_listed_and_the_games_are_not),
        scratch_unit_test(sketches_and_the_generator_take_a_packs_theme),
        scratch_unit_test(under_rules_2_no_look_changes_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
