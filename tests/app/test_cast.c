// Characters as data: the game's own, a pack's, and faulty ones.
#include <stdlib.h>
#include <string.h>

#include "squall/formats/character.h"
#include "squall/formats/level_assets.h"
#include "squall/formats/map_level.h"
#include "squall/view/art.h"
#include "support/process.h"

#define ASSETS SOURCE_DIR "/assets"
#define PICTURE ASSETS "/cast/kit/calm.png"

// A description in format 1, which must always be read.
#define MATE                                                                                  \
    "{\"format\": 1, \"name\": \"First Mate\", \"color\": \"#102030\", \"voice\": \"reed\", " \
    "\"pitch\": 0.5, \"part\": \"companion\", "                                               \
    "\"portraits\": {\"dry\": \"dry.png\", \"wet\": \"more/wet.png\"}}"

static const char *make_level(Scratch *scratch, const char *talker)
{
    scratch_write(
        scratch, "talk.txt",
        scratch_format(scratch, "rules 2\nmap\n....\n@t.X\n####\nend\nkey t talker %s\n", talker));
    assert_int_equal(run_squall(scratch, "sketch", "talk.txt", "-o", "talk.tmj").status, 0);
    return scratch_path(scratch, "talk.tmj");
}

static void add_mate(Scratch *scratch, const char *description)
{
    scratch_write(scratch, "cast/mate.json", description);
    scratch_copy(scratch, PICTURE, "cast/dry.png");
    scratch_copy(scratch, PICTURE, "cast/more/wet.png");
}

SCRATCH_TEST(a_level_brings_its_own_characters_and_they_are_packed_with_it)
{
    add_mate(scratch, MATE);
    scratch_copy(scratch, PICTURE, "cast/parrot.png");
    scratch_copy(scratch, PICTURE, "cast/silent.png");
    const char *path =
        make_level(scratch, "who=\"Old Tom\"\n> mate (wet): Aye.\n> Parrot: Aye.\n> kit: No.");
    Error error;
    Level *level = map_load_level(path, NULL, &error);
    AssetSearch search = asset_search(path, ASSETS);
    Troupe *troupe = memory_allocate(1, sizeof *troupe);
    assert_true(troupe_read(troupe, level, &search, path, NULL, &error));

    static const char *const names[] = {"Old Tom", "First Mate", "Parrot", "Kit"};
    assert_int_equal(troupe->count, COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(troupe->characters[i].name, names[i]);
    }
    const Character *mate = &troupe->characters[1];
    assert_string_equal(mate->voice, "voice_reed");
    assert_true(mate->part == PART_COMPANION && mate->color.blue == 0x30 && mate->pitch == 0.5F);
    assert_int_equal(character_find_mood(mate, "Wet"), 1);
    assert_int_equal(troupe->characters[2].mood_count, 1);

    Listing files = {0};
    assert_true(level_assets_list(level, &search, &files, &error));
    assert_int_equal(files.count, 4); // the mate's three, and the parrot's
    listing_free(&files);
    troupe_free(troupe);
    free(troupe);
    level_destroy(level);
}

SCRATCH_TEST(check_names_the_fault_in_a_character)
{
    static const struct {
        const char *description, *cause;
    } faults[] = {
        {"{\"format\": 2}", "mate.json: it has format 2"},
        {"{\"voice\": \"../x\"}", "mate.json: \"voice\""},
        {"{\"pitch\": 9}", "mate.json: \"pitch\""},
        {"{\"portraits\": {\"dry\": 3}}", "mate.json: \"portraits\": \"dry\" must be"},
        {"{\"portraits\": {\"dry\": \"gone.png\"}}", "\"dry\": there is no file \"gone.png\""},
        {"{\"sprite\": \"gone\"}", "\"sprite\": there is no sprite called \"gone\""},
    };
    const char *level = make_level(scratch, "who=mate text=Aye.");
    for (int i = 0; i < COUNT_OF(faults); i++) {
        add_mate(scratch, faults[i].description);
        Outcome outcome = run_squall(scratch, "check", level);
        assert_int_equal(outcome.status, 1);
        assert_non_null(strstr(outcome.err, faults[i].cause));
    }
}

SCRATCH_TEST(check_warns_of_slips_and_of_a_portrait_that_is_no_picture)
{
    scratch_write(scratch, "cast/parrot.png", "Pieces of eight");
    Outcome outcome = run_squall(
        scratch, "check", make_level(scratch, "who=toly\n> kit (peckish): Hm.\n> parrot: Hm."));
    assert_int_equal(outcome.status, 0);
    assert_non_null(strstr(outcome.err, "\"toly\" is not in the cast; did you mean \"tolly\"?"));
    assert_non_null(strstr(outcome.err, "kit has no mood \"peckish\""));
    assert_non_null(strstr(outcome.err, "parrot.png"));
}

SCRATCH_TEST(each_of_the_games_own_has_portraits_a_voice_and_a_figure)
{
    AssetSearch search = asset_search(NULL, ASSETS);
    Listing cast = asset_names(&search, ASSET_CAST);
    Art art;
    Error error;
    assert_true(art_load(&art, ASSETS, &error));
    const char *talker = "who=kit";
    for (int i = 0; i < cast.count; i++) {
        talker = scratch_format(scratch, "%s\n> %s (calm): Hello.", talker, cast.names[i]);
        if (strcmp(cast.names[i], "kit") != 0) {
            assert_non_null(sprites_find_in(art.sprites, cast.names[i], "idle"));
            assert_non_null(sprites_find_in(art.sprites, cast.names[i], "talk"));
        }
    }
    assert_true(cast.count >= 11);
    Outcome outcome = run_squall(scratch, "check", make_level(scratch, talker));
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    for (int i = 0; character_voice_sound(i); i++) {
        assert_true(file_exists(
            scratch_format(scratch, ASSETS "/sounds/%s.ogg", character_voice_sound(i))));
    }
    art_free(&art);
    listing_free(&cast);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_level_brings_its_own_characters_and_they_are_packed_with_it),
        scratch_unit_test(check_names_the_fault_in_a_character),
        scratch_unit_test(check_warns_of_slips_and_of_a_portrait_that_is_no_picture),
        scratch_unit_test(each_of_the_games_own_has_portraits_a_voice_and_a_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
