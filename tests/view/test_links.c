// The ropes, chains and pipes that show what each switch works.
#include "../../src/view/link_routes.h"
#include "../../src/view/links.h"
#include "squall/platform/display.h"
#include "squall/view/draw.h"
#include "support/studio.h"

static const Color blank = {255, 0, 255, 255};
static const Rect whole_view = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};

// A pit lies between the hero and the gate, whose label is "gate".
static Studio *open_yard(const char *statements)
{
    return studio_open(phrase_format("map\n"
                                     "........................\n"
                                     "........................\n"
                                     "....................g...\n"
                                     "..@.................g...\n"
                                     "########....############\n"
                                     "########....############\n"
                                     "########################\n"
                                     "########################\n"
                                     "end\nkey g gate label=gate\n%s\n",
                                     statements)
                           .text);
}

static void draw_alone(Studio *studio, const Links *links)
{
    Scene scene;
    Drawing drawing = studio_drawing(studio, &scene);
    draw_clear(studio->canvas, blank);
    links_draw(links, &drawing);
}

// Pixels of `color` in `area`; or, if its alpha is 0, of any.
static int count_link(const char *statements, Rect area, Color color)
{
    Studio *studio = open_yard(statements);
    Links *links = links_create(studio->level);
    draw_alone(studio, links);
    int count = color.alpha ? count_color(&studio->image, area, color)
                            : area.w * area.h - count_color(&studio->image, area, blank);
    links_destroy(links);
    studio_close(studio);
    return count;
}

static bool draws_a_link(const char *statements)
{
    return count_link(statements, whole_view, (Color){0}) > 0;
}

TEST(a_route_keeps_to_the_rock_round_a_pit)
{
    Studio *studio = open_yard("rules 2");
    LinkRouter *router = link_router_create(&studio->level->grid);
    LinkRoute route = link_router_find(router, (RouteEnd){40, 64, 1}, (RouteEnd){328, 64, 1}, 0);
    assert_true(route.points[0].x == 40 && route.points[route.count - 1].x == 328);
    assert_between(route.count, 4, 8);
    for (int i = 1; i < route.count; i++) {
        Point from = route.points[i - 1];
        Point to = route.points[i];
        assert_true((from.x == to.x) != (from.y == to.y));
        for (int step = 1; step < 20; step++) {
            Vec place = vec_from_point(point_between(from, to, (float)step / 20));
            assert_true(grid_contains(&studio->level->grid, place, MARK_SOLID));
        }
    }
    link_router_destroy(router);
    studio_close(studio);
}

TEST(only_what_can_be_seen_is_linked_unless_the_switch_says_otherwise)
{
    assert_true(draws_a_link("rules 2\nactor lever 3,3 target=gate"));
    assert_false(draws_a_link("rules 1\nactor lever 3,3 target=gate"));
    assert_false(draws_a_link("rules 2\nactor lever 3,3 target=gate link=none"));
    assert_false(draws_a_link("rules 2\nactor trigger 3,3 1x1 target=gate"));
    assert_true(draws_a_link("rules 2\nactor trigger 3,3 1x1 target=gate link=rope"));
    assert_false(draws_a_link("rules 2\nactor crab 14,3 target=gate"));
    assert_false(
        draws_a_link("rules 2\nactor lever 3,3 target=a\nactor relay 9,1 label=a target=b\n"
                     "actor relay 12,1 label=b target=a"));
}

TEST(a_link_runs_through_its_relay_in_the_style_of_its_ends)
{
    const Rect at_relay = {10 * CELL_PIXELS, 0, CELL_PIXELS, CELL_PIXELS};
    const Rect at_gate = {20 * CELL_PIXELS, 4 * CELL_PIXELS, CELL_PIXELS, 4};
    const char *relayed = "rules 2\nactor plate 4,3 target=a\nactor relay 10,0 label=a target=gate";
    assert_true(count_link(relayed, at_relay, COLOR_MIST) > 0);
    assert_true(count_link(relayed, at_gate, COLOR_STEEL) > 0);
    assert_int_equal(count_link(relayed, whole_view, COLOR_LAGOON), 0);
    assert_true(count_link("rules 2\nactor lever 3,3 target=a\nactor rain 14,0 2x3 label=a",
                           whole_view, COLOR_LAGOON) > 0);
}

// The column of the pulse's head, which is its only white that is five pixels wide; or -1.
static int find_pulse(const Studio *studio)
{
    for (int i = 0; i < VIEW_WIDTH * 8 * CELL_PIXELS; i++) {
        if (count_color(&studio->image, (Rect){i % (VIEW_WIDTH - 5), i / VIEW_WIDTH, 5, 1},
                        COLOR_WHITE) == 5) {
            return i % (VIEW_WIDTH - 5);
        }
    }
    return -1;
}

TEST(a_pulse_runs_from_the_switch_when_it_is_thrown)
{
    Studio *studio = open_yard("rules 2\nactor lever 2,3 target=gate");
    Links *links = links_create(studio->level);
    int places[3];
    for (int look = 0; look < COUNT_OF(places); look++) {
        for (int tick = 0; tick < 15; tick++) {
            studio_run(studio, look == 1 && tick == 0 ? BUTTON_USE : 0, 1);
            links_tick(links, studio->world, false);
        }
        draw_alone(studio, links);
        places[look] = find_pulse(studio);
    }
    assert_int_equal(places[0], -1);
    assert_between(places[1], 48, places[2] - 48);
    links_destroy(links);
    studio_close(studio);
}

TEST(no_look_of_a_link_or_an_enemy_changes_the_hash)
{
    Studio *plain = open_yard("rules 2\nactor crab 14,3 target=gate");
    Studio *fancy = open_yard(
        "rules 2\nactor crab 14,3 target=gate link=pipe tint=#3060c0\nactor sky 1,1 light=night");
    assert_true(plain->level->hash == fancy->level->hash);
    studio_close(plain);
    studio_close(fancy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_keeps_to_the_rock_round_a_pit),
        cmocka_unit_test(only_what_can_be_seen_is_linked_unless_the_switch_says_otherwise),
        cmocka_unit_test(a_link_runs_through_its_relay_in_the_style_of_its_ends),
        cmocka_unit_test(a_pulse_runs_from_the_switch_when_it_is_thrown),
        cmocka_unit_test(no_look_of_a_link_or_an_enemy_changes_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
