// Boxes on sloping floors, ceilings and walls.
#include "support/check.h"
#include "support/walker.h"

// Every tick is on the ground, at full speed, and no steeper than 45 degrees.
static void walk_smoothly(Walker *walker, Fixed speed, Fixed distance)
{
    for (Fixed gone = int_abs(speed); gone <= distance; gone += int_abs(speed)) {
        Box before = walker->body.box;
        walker_walk(walker, speed);
        assert_true(walker->body.grounded);
        assert_int_equal(walker->body.hit_x, 0);
        assert_int_equal(walker->body.hit_y, 1);
        assert_int_equal(walker->body.box.x, before.x + speed);
        assert_between(walker->body.box.y - before.y, -int_abs(speed), int_abs(speed));
    }
}

static void walk_there_and_back(Walker *walker, Fixed distance)
{
    static const Fixed speeds[] = {37, WALKER_RUN, PIXELS(7) + 1, 4 * CELL_SIZE};
    walker_settle(walker);
    Box start = walker->body.box;
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        walk_smoothly(walker, speeds[i], distance);
        walk_smoothly(walker, -speeds[i], distance);
        assert_memory_equal(&walker->body.box, &start, sizeof start);
    }
}

static const char *const HILLS[] = {
    "                          ",
    "                          ",
    "   /\\      1234      /#\\  ",
    "  /##\\   12####34  12###\\ ",
    " /####\\/#########\\/######\\",
    "##########################",
    NULL,
};

static void cross_hills(Variant variant)
{
    Walker walker;
    walker_start(&walker, HILLS, variant, (Vec){1, 5 * CELL_SIZE});
    walk_there_and_back(&walker, 25 * CELL_SIZE);
    walker_free(&walker);
}

// Faults 9 and 11: running down slopes and over crests.
TEST(hills_are_ground_all_the_way)
{
    for_each_variant(cross_hills);
}

// Fault 9, on polygons that span many cells at gradients that no tile has.
TEST(every_gradient_is_ground_all_the_way)
{
    for (Fixed rise = PIXELS(100); rise > 0; rise -= 1111) {
        for (Mark mark = MARK_SOLID; mark <= MARK_ONEWAY; mark++) {
            const Fixed floor = PIXELS(150) + 3;
            const Vec hill[] = {
                {PIXELS(30), floor}, {PIXELS(130), floor - rise}, {PIXELS(230), floor}};
            GridBuilder *builder = grid_builder_create(PIXELS(288), PIXELS(160));
            grid_builder_add_box(builder, (Box){0, floor, PIXELS(288), PIXELS(9)}, MARK_SOLID,
                                 SURFACE_STONE);
            grid_builder_add_polygon(builder, hill, COUNT_OF(hill), mark, SURFACE_SAND);

            static const char *const open_air[] = {"                  ", NULL};
            Walker walker;
            walker_start(&walker, open_air, (Variant){false, 0}, (Vec){1, floor});
            grid_free(&walker.grid);
            Error error;
            assert_true(grid_builder_finish(builder, &walker.grid, &error));
            walk_there_and_back(&walker, PIXELS(260));
            walk_smoothly(&walker, PIXELS(2), PIXELS(124));
            assert_int_equal(box_bottom(walker.body.box), floor - rise);
            assert_int_equal(grid_surface_under(&walker.grid, walker.body.box), SURFACE_SAND);
            walker_free(&walker);
        }
    }
}

static void land_and_idle(Variant variant)
{
    for (int x = 0; x < 400; x += 7) {
        Walker walker;
        walker_start(&walker, HILLS, variant, (Vec){PIXELS(x), CELL_SIZE});
        walker_settle(&walker);
        Body landed = walker.body;
        assert_int_equal(landed.box.x, PIXELS(x) + variant.nudge);
        for (int tick = 0; tick < 5; tick++) {
            walker_walk(&walker, 0);
            assert_memory_equal(&walker.body, &landed, sizeof landed);
        }
        walker_free(&walker);
    }
}

// Fault 10: landing on a slope.
TEST(a_body_does_not_slide_on_a_floor)
{
    for_each_variant(land_and_idle);
}

static const char *const VAULT[] = {"#########", "#7 9#7 9#", "7       9", "",
                                    "",          "#########", NULL};

static void jump_into_vault(Variant variant)
{
    for (int x = 0; x < 130; x++) {
        Walker walker;
        walker_start(&walker, VAULT, variant, (Vec){PIXELS(x), 5 * CELL_SIZE});
        walker.options.corner_slide = PIXELS(4);
        for (int tick = 0; tick < 20 && walker.body.hit_y == 0; tick++) {
            walker_move(&walker, (Vec){0, -PIXELS(5)});
        }
        assert_int_equal(walker.body.hit_y, -1);
        assert_int_equal(walker.body.box.x, PIXELS(x) + variant.nudge);
        walker_free(&walker);
    }
}

// Fault 11: jumping straight up into a sloping ceiling.
TEST(a_ceiling_does_not_deflect_a_jump)
{
    for_each_variant(jump_into_vault);
}

static void cross_bridges(Variant variant)
{
    static const char *const bridged[] = {"", "", "  /--34   ", " /#  ##34 ", "##########", NULL};
    static const char *const open[] = {"", "", "  /  34   ", " /#  ##34 ", "##########", NULL};
    for (int bridge = 0; bridge < 3; bridge++) {
        Walker walker;
        walker_start(&walker, bridge == 0 ? bridged : open, variant, (Vec){1, 4 * CELL_SIZE});
        if (bridge > 0) {
            Box deck = {3 * CELL_SIZE, 2 * CELL_SIZE, 2 * CELL_SIZE, PIXELS(8)};
            walker_set_obstacle(&walker, deck, bridge == 1);
        }
        walk_there_and_back(&walker, 9 * CELL_SIZE);
        walker_free(&walker);
    }
}

TEST(slopes_join_oneways_and_obstacles_smoothly)
{
    for_each_variant(cross_bridges);
}

static void fall_onto_steep_wall(Variant variant)
{
    static const char *const rows[] = {"", "", "   (#", "   ##", "", "", "#####", NULL};
    Walker walker;
    walker_start(&walker, rows, variant, (Vec){PIXELS(50), CELL_SIZE});
    while (box_right(walker.body.box) > PIXELS(56)) {
        assert_false(walker.body.grounded);
        walker_walk(&walker, 0);
    }
    walker_settle(&walker);
    assert_int_equal(box_bottom(walker.body.box), 3 * CELL_SIZE);
    walker_free(&walker);
}

TEST(a_steep_slope_is_a_wall_to_slide_down)
{
    for_each_variant(fall_onto_steep_wall);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hills_are_ground_all_the_way),
        cmocka_unit_test(every_gradient_is_ground_all_the_way),
        cmocka_unit_test(a_body_does_not_slide_on_a_floor),
        cmocka_unit_test(a_ceiling_does_not_deflect_a_jump),
        cmocka_unit_test(slopes_join_oneways_and_obstacles_smoothly),
        cmocka_unit_test(a_steep_slope_is_a_wall_to_slide_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
