// A switch's `target` as a list of objects, in both of Tiled's formats and in a sketch.
#include <stdio.h>

#include "support/maps.h"
#include "support/process.h"

#define GATES                                                    \
    "{'id':2,'type':'gate','x':32,'y':0,'width':8,'height':32}," \
    "{'id':3,'type':'gate','x':48,'y':0,'width':8,'height':32},"

static const char *write_lever(Scratch *scratch, int rules, const char *items)
{
    char members[128];
    char objects[1024];
    snprintf(members, sizeof members, "'properties':[{'name':'rules','type':'int','value':%d}],",
             rules);
    snprintf(objects, sizeof objects,
             PLAYER_OBJECT "," GATES "{'id':4,'type':'lever','point':true,'x':80,'y':64,"
                           "'properties':[{'name':'target','type':'list','value':[%s]}]}",
             items);
    return maps_write(scratch,
                      (MapText){.members = members,
                                .layers = maps_layer(scratch, "'name':'solid'", FLOOR_ROWS),
                                .objects = objects});
}

// Returns the level's hash.
static uint64_t assert_targets(Scratch *scratch, const char *path, int count)
{
    OpenMap open = maps_open(scratch, path);
    const Level *level = open.level;
    IndexList targets = level->placements[level->by_kind[KIND_LEVER].items[0]].targets;
    assert_int_equal(targets.count, count);
    for (int i = 0; i < count; i++) {
        assert_int_equal(level->placements[targets.items[i]].id, 2 + i);
    }
    uint64_t hash = level->hash;
    maps_close(&open);
    return hash;
}

SCRATCH_TEST(a_list_links_to_each_of_its_objects_and_all_count_in_the_hash)
{
    const char *both =
        "{'type':'object','value':0},{'type':'object','value':2},{'type':'object','value':3}";
    uint64_t two = assert_targets(scratch, write_lever(scratch, 2, both), 2);
    assert_true(two == assert_targets(scratch, write_lever(scratch, 2, "2,'3'"), 2));
    assert_true(two != assert_targets(scratch, write_lever(scratch, 2, "2"), 1));
    assert_targets(scratch, write_lever(scratch, 2, ""), 0);
}

SCRATCH_TEST(a_bad_list_is_refused_with_its_object)
{
    const char *const cases[][2] = {
        {"2,9", "object 4 (lever): \"target\" links to object 9, but no actor has that id"},
        {"2,4", "\"target\" links to object 4 (lever), which no switch can work"},
        {"2,{'type':'string','value':'door'}", "\"target\" must be an object's id, not \"door\""},
        {"2,{'type':'list','value':[3]}", "\"target\" must be a single value"},
        {"{}", "\"target\" must be a single value"},
        {maps_repeat(scratch, "2,", MOST_TARGETS, "3"), "past the limit of 256"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(maps_refusal(scratch, write_lever(scratch, 2, cases[i][0])), cases[i][1]);
    }
    assert_contains(maps_refusal(scratch, write_lever(scratch, 1, "2")),
                    "only if the map's \"rules\" are 2");
}

SCRATCH_TEST(a_list_is_read_from_xml)
{
    const char *path = maps_write_text(
        scratch, "map.tmx",
        "<map orientation='orthogonal' width='6' height='5' tilewidth='16' tileheight='16'>"
        "<properties><property name='rules' type='int' value='2'/></properties><objectgroup>"
        "<object id='1' type='solid' x='0' y='64' width='96' height='16'/>"
        "<object id='2' type='gate' x='32' y='0' width='8' height='32'/>"
        "<object id='3' type='gate' x='48' y='0' width='8' height='32'/>"
        "<object id='4' type='lever' x='80' y='64'><properties><property name='target' type='list'>"
        "<item type='object' value='2'/><item type='object' value='3'/>"
        "</property></properties></object></objectgroup></map>");
    assert_targets(scratch, path, 2);
}

SCRATCH_TEST(a_sketch_lists_targets_with_commas)
{
    const char *text =
        maps_write_text(scratch, "list.txt",
                        "rules 2\nmap\n......\n......\n......\n@l.a.b\n######\nend\n"
                        "key l lever target=a,far\nkey a gate id=2\nkey b gate id=3 label=far\n");
    const char *path = scratch_path(scratch, "list.tmj");
    assert_int_equal(run_squall(scratch, "sketch", text, "-o", path).status, 0);
    assert_targets(scratch, path, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_list_links_to_each_of_its_objects_and_all_count_in_the_hash),
        scratch_unit_test(a_bad_list_is_refused_with_its_object),
        scratch_unit_test(a_list_is_read_from_xml),
        scratch_unit_test(a_sketch_lists_targets_with_commas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
