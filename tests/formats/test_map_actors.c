// How objects become actors, and the map's properties its settings.
#include <string.h>

#include "support/maps.h"
#include "support/process.h"

static const char *write_room(Scratch *scratch, const char *members, const char *objects)
{
    MapText text = {
        .members = members,
        .tiles = "{'id':0,'type':'solid'},{'id':1,'type':'guard','properties':{'patrol':5}}",
        .layers = maps_layer(scratch, "", FLOOR_ROWS),
        .objects = objects,
    };
    return maps_write(scratch, text);
}

static const char *write_actor(Scratch *scratch, const char *kind, const char *properties)
{
    return write_room(scratch, "",
                      scratch_format(scratch,
                                     "{'id':7,'type':'%s','x':40,'y':64,'properties':{%s}}", kind,
                                     properties));
}

SCRATCH_TEST(feet_go_at_a_point_or_the_bottom_centre)
{
    static const char *const guards[] = {
        "{'type':'guard','point':true,'x':40,'y':64}",
        "{'class':'GUARD','x':30,'y':24,'width':20,'height':40}",
        "{'type':'Guard','gid':3,'x':24,'y':64,'width':32,'height':32}",
        "{'gid':2,'x':32,'y':64}",
    };

    for (int i = 0; i < COUNT_OF(guards); i++) {
        OpenMap open = maps_open(scratch, write_room(scratch, "", guards[i]));
        const Placement *guard = &open.level->placements[0];
        Box expected = {PIXELS(34), PIXELS(40), PIXELS(12), PIXELS(24)};
        assert_int_equal(guard->kind, KIND_GUARD);
        assert_memory_equal(&guard->box, &expected, sizeof expected);
        assert_int_equal(placement_value(guard, "patrol").number, PIXELS(i == 3 ? 5 : 48));
        maps_close(&open);
    }
}

SCRATCH_TEST(boxes_and_paths_are_scaled_but_properties_are_not)
{
    MapText text = {
        .tile_width = 32,
        .tile_height = 32,
        .objects =
            "{'id':2,'type':'platform','x':20,'y':40,'width':60,'height':10,"
            "'properties':[{'name':'dx','value':50},{'name':'path','type':'object','value':3}]},"
            "{'id':3,'x':10,'y':10,'polyline':[{'x':0,'y':0},{'x':100,'y':20}]}",
    };
    OpenMap open = maps_open(scratch, maps_write(scratch, text));
    const Placement *platform = &open.level->placements[0];
    Box box = {PIXELS(10), PIXELS(20), PIXELS(30), PIXELS(5)};
    Vec path[] = {{PIXELS(5), PIXELS(5)}, {PIXELS(55), PIXELS(15)}};
    assert_memory_equal(&platform->box, &box, sizeof box);
    assert_int_equal(placement_value(platform, "dx").number, PIXELS(50));
    assert_int_equal(placement_value(platform, "path").point_count, COUNT_OF(path));
    assert_memory_equal(placement_value(platform, "path").points, path, sizeof path);
    maps_close(&open);
}

SCRATCH_TEST(objects_without_ids_are_numbered_in_file_order)
{
    const char *objects = "{'type':'coin','y':30},{'type':'bush','y':20},{'type':'exit','y':10}";
    OpenMap open = maps_open(scratch, write_room(scratch, "", objects));
    assert_int_equal(open.level->placement_count, 2);
    assert_int_equal(open.level->placements[level_find(open.level, 1)].kind, KIND_COIN);
    assert_int_equal(open.level->placements[level_find(open.level, 3)].kind, KIND_EXIT);
    maps_close(&open);
}

SCRATCH_TEST(text_that_parses_is_as_good_as_a_typed_value)
{
    OpenMap typed =
        maps_open(scratch, write_actor(scratch, "platform", "'speed':12.5,'oneway':true"));
    OpenMap old =
        maps_open(scratch, write_actor(scratch, "platform", "'speed':'12.5','oneway':'true'"));
    assert_true(placement_value(&old.level->placements[0], "oneway").number);
    assert_int_equal(old.level->hash, typed.level->hash);
    maps_close(&typed);
    maps_close(&old);
}

SCRATCH_TEST(a_known_property_of_the_wrong_type_or_range_is_an_error)
{
    static const char *const faults[][3] = {
        {"guard", "'sight':225", "224"},
        {"guard", "'patrol':'far'", "far"},
        {"guard", "'patrol':true", "patrol"},
        {"guard", "'patrol':[1]", "patrol"},
        {"guard", "'patrol':'nan'", "patrol"},
        {"guard", "'facing':'up'", "left"},
        {"guard", "'facing':1", "facing"},
        {"cannon", "'speed':3841", "3840"},
        {"cannon", "'period':0", "period"},
        {"cannon", "'period':1.5", "period"},
        {"barrel", "'capacity':-1", "capacity"},
        {"platform", "'oneway':'perhaps'", "oneway"},
        {"platform", "'path':99", "object 99, which does not exist"},
        {"platform", "'path':7", "not a polyline"},
        {"lever", "'target':99", "no actor has that id"},
    };

    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *error = maps_refusal(scratch, write_actor(scratch, faults[i][0], faults[i][1]));
        assert_contains(error, scratch_format(scratch, "object 7 (%s): ", faults[i][0]));
        assert_contains(error, faults[i][2]);
    }
}

SCRATCH_TEST(a_near_miss_gets_a_suggestion_and_the_unknown_is_ignored)
{
    const char *objects =
        "{'id':2,'type':'gaurd'},{'id':3,'type':'dragon'},"
        "{'id':4,'type':'guard','x':40,'y':64,'properties':{'patorl':9,'loot':[]}}";
    OpenMap open = maps_open(scratch, write_room(scratch, "", objects));
    assert_int_equal(open.level->placement_count, 1);
    assert_contains(open.warnings, "object 2: unknown class \"gaurd\"; did you mean \"guard\"?");
    assert_contains(open.warnings, "unknown property \"patorl\"; did you mean \"patrol\"?");
    assert_null(strstr(open.warnings, "dragon"));
    assert_null(strstr(open.warnings, "loot"));
    maps_close(&open);
}

SCRATCH_TEST(the_maps_properties_are_its_settings)
{
    const char *members = "'properties':{'theme':'fort','title':'Gaol','cutlass':false,'shots':0},";
    OpenMap open = maps_open(scratch, write_room(scratch, members, NULL));
    assert_string_equal(open.level->settings[LEVEL_THEME].text, "fort");
    assert_string_equal(open.level->settings[LEVEL_TITLE].text, "Gaol");
    assert_false(open.level->settings[LEVEL_CUTLASS].number);
    assert_int_equal(open.level->settings[LEVEL_SHOTS].number, 0);
    maps_close(&open);

    const char *path = write_room(scratch, "'properties':{'theme':'fort','shots':99},", NULL);
    assert_contains(maps_refusal(scratch, path), "map properties: \"shots\"");
}

SCRATCH_TEST(another_games_settings_do_not_stop_its_map_from_opening)
{
    const char *members = "'properties':{'music':'forest.ogg','theme':'desert','fog':0.5,'par':9},";
    OpenMap open = maps_open(scratch, write_room(scratch, members, NULL));
    assert_contains(open.warnings, "fog");
    Outcome checked = run_squall(scratch, "check", open.map->path);
    assert_int_equal(checked.status, 0);
    assert_contains(checked.err, "desert");
    assert_false(open.level->settings[LEVEL_FOG].number);
    assert_true(open.level->settings[LEVEL_PAR].number > 0);
    maps_close(&open);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(feet_go_at_a_point_or_the_bottom_centre),
        scratch_unit_test(boxes_and_paths_are_scaled_but_properties_are_not),
        scratch_unit_test(objects_without_ids_are_numbered_in_file_order),
        scratch_unit_test(text_that_parses_is_as_good_as_a_typed_value),
        scratch_unit_test(a_known_property_of_the_wrong_type_or_range_is_an_error),
        scratch_unit_test(a_near_miss_gets_a_suggestion_and_the_unknown_is_ignored),
        scratch_unit_test(the_maps_properties_are_its_settings),
        scratch_unit_test(another_games_settings_do_not_stop_its_map_from_opening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
