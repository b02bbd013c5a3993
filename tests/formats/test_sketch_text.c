#include <string.h>

#include "squall/base/text.h"
#include "squall/formats/sketch.h"
#include "support/check.h"

static Sketch *parse(const char *text)
{
    Error error = {0};
    Sketch *sketch = sketch_parse(text, "a.txt", &error);
    assert_string_equal(error.text, "");
    return sketch;
}

static const SketchObject *first_of(const Sketch *sketch, int kind)
{
    int index = 0;
    while (sketch->objects[index]->kind != kind) {
        index++;
        assert_true(index < sketch->object_count);
    }
    return sketch->objects[index];
}

static const char *value_of(const SketchObject *object, const char *name)
{
    return object->values[property_find(actor_kind(object->kind)->properties, name)];
}

static void assert_box(Box box, int x, int y, int width, int height)
{
    Box wanted = {PIXELS(x), PIXELS(y), PIXELS(width), PIXELS(height)};
    assert_memory_equal(&box, &wanted, sizeof box);
}

TEST(slopes_take_their_shape_and_material_from_their_neighbours)
{
    Sketch *sketch = parse("map\n"
                           "&&&&&&&&&&\n"
                           "&/......\\&\n"
                           "/#\\.//%\\\\.\n"
                           "###%%%%%%%\n"
                           "end\n");
    const Slope floors[] = {SLOPE_RISE, SLOPE_NONE,      SLOPE_FALL,
                            SLOPE_NONE, SLOPE_RISE_LOW,  SLOPE_RISE_HIGH,
                            SLOPE_NONE, SLOPE_FALL_HIGH, SLOPE_FALL_LOW};
    for (int column = 0; column < COUNT_OF(floors); column++) {
        assert_int_equal(sketch_at(sketch, column, 2).terrain.slope, floors[column]);
    }
    assert_int_equal(sketch_at(sketch, 1, 1).terrain.slope, SLOPE_CEILING_RISE);
    assert_int_equal(sketch_at(sketch, 8, 1).terrain.slope, SLOPE_CEILING_FALL);
    assert_int_equal(sketch_at(sketch, 8, 1).terrain.material, MATERIAL_WOOD);
    assert_int_equal(sketch_at(sketch, 4, 2).terrain.material, MATERIAL_SAND);
    sketch_destroy(sketch);
}

// Both must give the same cells.
static void assert_drawn_as(const char *outlined, const char *typed)
{
    Sketch *made = parse(outlined);
    Sketch *wanted = parse(typed);
    assert_int_equal(made->columns, wanted->columns);
    assert_int_equal(made->rows, wanted->rows);
    for (int i = 0; i < made->columns * made->rows; i++) {
        assert_int_equal(made->cells[i].terrain.material, wanted->cells[i].terrain.material);
        assert_int_equal(made->cells[i].terrain.slope, wanted->cells[i].terrain.slope);
        assert_int_equal(made->cells[i].wall, wanted->cells[i].wall);
    }
    sketch_destroy(made);
    sketch_destroy(wanted);
}

TEST(an_outline_gives_the_slopes_that_typing_would)
{
    assert_drawn_as("room 2x4\nroom 9x4\nland sand -9,2 0,2 1,1 2,1 4,2 6,1 7,2 7,3 99,3\n"
                    "shape water 0,2 9,2 9,9 0,9\n",
                    "map\n"
                    "...........\n"
                    "../%\\\\//\\..\n"
                    "%%%%%%%%%~~\n"
                    "%%%%%%%%%%%\n"
                    "end\n");
    assert_drawn_as("room 6x4\nfill wood 0,0 6x4\nhollow boards 2,1 4,1 5,2 4,3 2,3 1,2\n",
                    "map\n&&&&&&\n&/..\\&\n&\\../&\n&&&&&&\nend\nfill boards 1,1 4x2\n");
    assert_drawn_as("room 2x6\nshape ground 0,0 2,6 0,6\n", "map\n..\n#.\n#.\n#.\n##\n##\nend\n");
}

TEST(a_line_of_actors_is_evenly_spaced_and_may_arch)
{
    Sketch *sketch = parse("room 10x8\nline coin 1,5 7,3 3 -1.5\n");
    assert_int_equal(sketch->object_count, 3);
    assert_box(sketch->objects[0]->area, 18, 84, 12, 12);
    assert_box(sketch->objects[1]->area, 66, 44, 12, 12);
    assert_box(sketch->objects[2]->area, 114, 52, 12, 12);
    sketch_destroy(sketch);
}

TEST(a_faulty_room_outline_or_line_is_refused_at_its_word)
{
    const char *const cases[][2] = {
        {"room", "a.txt:1:1: expected: room [COLUMN,ROW] COLUMNSxROWS"},
        {"room 4x-1", "a.txt:1:6: a room needs some cells"},
        {"room 4000x4000", "past the limit"},
        {"room 4x4\nshape ground 0,0 1,1", "a.txt:2:1: expected: shape MATERIAL and 3 or more"},
        {"room 4x4\nland mud 0,0 1,1", "a.txt:2:6: unknown material"},
        {"room 4x4\nhollow sand 0,0 1,1 0,1", "a.txt:2:8: behind a hollow"},
        {"room 4x4\nland sand 0,0 1.5,1", "a.txt:2:15:"},
        {"room 4x4\nline coin 0,0 3,0 1", "a.txt:2:19:"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(sketch_parse(cases[i][0], "a.txt", &error));
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(rooms_join_up_and_have_keys_and_cells_of_their_own)
{
    Sketch *sketch = parse("key a crab # everywhere\r\n"
                           "map\r\na.\r\n##\r\nend\r\n"
                           "map\n.a.\n###\nend\n"
                           "key a sign text=\"Say \\\"hi\\\" # twice\\n\"\n"
                           "fill water 0,0 1x1\n"
                           "map 1,2\n&\nend");
    assert_int_equal(sketch->columns, 5);
    assert_int_equal(sketch->rows, 3);
    assert_int_equal(box_feet(first_of(sketch, KIND_CRAB)->area).x, PIXELS(8));
    assert_box(first_of(sketch, KIND_SIGN)->area, 48, 0, 16, 16);
    assert_string_equal(value_of(first_of(sketch, KIND_SIGN), "text"), "Say \"hi\" # twice\n");
    assert_int_equal(sketch_at(sketch, 2, 0).terrain.material, MATERIAL_WATER);
    assert_int_equal(sketch_at(sketch, 1, 2).terrain.material, MATERIAL_WOOD);
    sketch_destroy(sketch);
}

TEST(a_back_wall_goes_on_behind_what_it_surrounds)
{
    Sketch *sketch = parse("map\n.......\n:$|:$..\n#######\nend\nfill boards 6,1 1x2");
    assert_int_equal(sketch_at(sketch, 1, 1).wall, MATERIAL_WALL);
    assert_int_equal(sketch_at(sketch, 2, 1).wall, MATERIAL_WALL);
    assert_int_equal(sketch_at(sketch, 4, 1).wall, MATERIAL_NONE);
    assert_int_equal(sketch_at(sketch, 6, 2).wall, MATERIAL_BOARDS);
    assert_int_equal(sketch_at(sketch, 6, 2).terrain.material, MATERIAL_GROUND);
    sketch_destroy(sketch);
}

TEST(blocks_of_a_sized_kind_are_one_actor)
{
    Sketch *sketch = parse("map\nppp.qq.r\n$$..qq..\nend\n"
                           "key p platform\nkey q platform\nkey r platform size=20x6 nudge=1,-2");
    assert_int_equal(sketch->object_count, 5);
    assert_box(sketch->objects[0]->area, 0, 0, 48, actor_kind(KIND_PLATFORM)->height);
    assert_box(sketch->objects[3]->area, 64, 0, 32, 32);
    assert_box(sketch->objects[4]->area, 111, -2, 20, 6);
    sketch_destroy(sketch);
}

TEST(links_name_labels_or_keys)
{
    Sketch *sketch = parse("map\nl.pp\nend\nkey l lever target=p\nkey p platform path=round id=5\n"
                           "map\n....\nend\npath round 0,0 1.5,0 1,1 loop");
    const SketchObject *path = first_of(sketch, -1);
    char id[NUMBER_TEXT_SIZE];
    assert_string_equal(value_of(first_of(sketch, KIND_PLATFORM), "path"),
                        text_from_number(id, path->id));
    assert_int_equal(path->points[1].x, PIXELS(88));
    assert_true(path->closed);
    assert_string_equal(value_of(first_of(sketch, KIND_LEVER), "target"), "5");
    sketch_destroy(sketch);
}

TEST(ids_hold_when_the_level_changes_elsewhere)
{
    Sketch *before = parse("map\n@.\nend\nmap\n.C.G\nend\nkey G gem label=high");
    Sketch *after = parse("map\n$$@$$X\nend\nmap\n$CG.\nend\nkey G gem label=high");
    assert_int_equal(first_of(before, KIND_CHECKPOINT)->id, first_of(after, KIND_CHECKPOINT)->id);
    assert_int_equal(first_of(before, KIND_GEM)->id, first_of(after, KIND_GEM)->id);
    sketch_destroy(before);
    sketch_destroy(after);
}

TEST(faults_are_located)
{
    static const char *const faults[][2] = {
        {"", "a.txt:1:1: the sketch has no map"},
        {"map\n..\n", "a.txt:1:1: this map has no \"end\""},
        {"map\n...\n..\nend", "a.txt:3:3: this row has 2 cells"},
        {"map\nend", "a.txt:1:1: a map needs some cells"},
        {"map\n..\nend\nmap 1,0\n.\nend", "a.txt:4:1: this map overlaps the one at line 1"},
        {"map 4000,4000\n.\nend", "a.txt:1:1: 4001x4001 cells is past the limit"},
        {"map 1e9,0\n.\nend", "a.txt:1:5: expected two numbers"},
        {"map\n.z\nend", "a.txt:2:2: no key says what 'z' is"},
        {"map\n. .\nend", "a.txt:2:2: a map takes only visible ASCII"},
        {"map\n./.\nend", "a.txt:2:2: this slope has nothing solid to lean on"},
        {"map\n///\n###\nend", "a.txt:2:2: a slope is one cell long"},
        {"map\npp\np.\nend\nkey p platform", "a.txt:2:1: the block of 'p'"},
        {"titel x\nmap\n.\nend", "a.txt:1:1: unknown statement \"titel\"; did you mean \"title\""},
        {"title Two words\nmap\n.\nend", "a.txt:1:11: title takes one value"},
        {"title \"Open\nmap\n.\nend", "a.txt:1:7: a quotation mark is never closed"},
        {"theme none\nmap\n.\nend", "a.txt:1:7: a sketch needs an island's theme"},
        {"map\n.\nend\nkey = crab", "a.txt:4:5: a key is one character"},
        {"map\n.\nend\nkey c crabb", "a.txt:4:7: unknown actor \"crabb\"; did you mean \"crab\""},
        {"map\np\nend\nkey p platform sped=1", "a.txt:4:16: platform has no property \"sped\""},
        {"map\np\nend\nkey p platform speed=-1", "a.txt:4:16: "},
        {"map\np\nend\nkey p platform path=x", "a.txt:4:16: no path is called \"x\""},
        {"map\nl$$\nend\nkey l lever target=$", "a.txt:4:13: more than one actor is called"},
        {"map\ncc\nend\nkey c crab id=3", "a.txt:4:12: two objects have the id 3"},
        {"map\nc\nend\nkey c crab size=4x4", "a.txt:4:12: a crab cannot have that size"},
        {"par 5\nmap\n.\nend\nPar 6", "a.txt:5:1: this Par is set already, on line 1"},
        {"seed 1\rseed 2\rmap\r.\rend", "a.txt:2:1: this seed is set already, on line 1"},
        {"map\nc\nend\nkey c crab\nkey c gull", "a.txt:5:1: this key is set already, on line 4"},
        {"map\nc\nend\nkey c crab speed=1 speed=2", "a.txt:4:20: speed is set already"},
        {"map\n.\nend\nfill lava 0,0 1x1", "a.txt:4:6: unknown material \"lava\""},
        {"map\n.\nend\nfill sand 0,0 2x1", "a.txt:4:11: 2x1 cells at 0,0 are not within"},
        {"map\n.\nend\nprop palm 0.5,0", "a.txt:4:11: expected whole cells"},
        {"map\n.\nend\npath p 0,0", "a.txt:4:1: expected: path LABEL"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Error error = {0};
        assert_null(sketch_parse(faults[i][0], "a.txt", &error));
        assert_contains(error.text, faults[i][1]);
    }
}

TEST(a_sketch_cut_short_anywhere_is_read_or_refused)
{
    const char whole[] = "title \"A \\\"b\\\"\"\nseed 3\nmap 1,1\nl//#pp\n######\nend\n"
                         "key l lever target=p\nkey p platform path=r size=8x8\n"
                         "key t prop palm front\npath r 0,0 1,1 loop\n"
                         "actor crab 0,0 1x1 label=c\nbare 0,0 1x1\n"
                         "prop palm 1,0 front\nfill wall 0,0 2x2\n";
    for (size_t length = 0; length < sizeof whole; length++) {
        char text[sizeof whole] = "";
        memcpy(text, whole, length);
        Error error = {0};
        Sketch *sketch = sketch_parse(text, "a.txt", &error);
        assert_true(sketch || (length < strlen(whole) && strstr(error.text, "a.txt:")));
        sketch_destroy(sketch);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slopes_take_their_shape_and_material_from_their_neighbours),
        cmocka_unit_test(an_outline_gives_the_slopes_that_typing_would),
        cmocka_unit_test(a_line_of_actors_is_evenly_spaced_and_may_arch),
        cmocka_unit_test(a_faulty_room_outline_or_line_is_refused_at_its_word),
        cmocka_unit_test(rooms_join_up_and_have_keys_and_cells_of_their_own),
        cmocka_unit_test(a_back_wall_goes_on_behind_what_it_surrounds),
        cmocka_unit_test(blocks_of_a_sized_kind_are_one_actor),
        cmocka_unit_test(links_name_labels_or_keys),
        cmocka_unit_test(ids_hold_when_the_level_changes_elsewhere),
        cmocka_unit_test(faults_are_located),
        cmocka_unit_test(a_sketch_cut_short_anywhere_is_read_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
