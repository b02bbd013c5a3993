// Boxes against floors, walls, corners and one-ways.
#include <string.h>

#include "support/check.h"
#include "support/walker.h"

static Vec cells(int column, int row)
{
    return (Vec){column * CELL_SIZE, row * CELL_SIZE};
}

static void press_until_still(Walker *walker, Fixed speed)
{
    for (int tick = 0; tick < 200 && walker->body.hit_x == 0; tick++) {
        walker_walk(walker, speed);
    }
    Body at_contact = walker->body;
    assert_int_equal(at_contact.hit_x, 1);
    assert_int_equal(at_contact.hit_y, 1);

    for (int tick = 0; tick < 60; tick++) {
        walker_walk(walker, 1 + tick * tick * 4);
        assert_memory_equal(&walker->body, &at_contact, sizeof(Body));
    }
    walker_walk(walker, -speed);
    assert_int_equal(walker->body.box.x, at_contact.box.x - speed);
    assert_int_equal(walker->body.hit_x, 0);
}

static void stand_and_press(Variant variant)
{
    static const char *const terrains[][6] = {
        {"        ", "     #  ", "     #  ", "     #  ", "########", NULL},
        {"        ", "        ", "        ", "        ", "########", NULL}, // the map's edge
        {"   9####", "    9###", "     9##", "      9#", "########", NULL},
        {"########", "        ", "     /##", "    /###", "########", NULL},
        {"    9###", "     9##", "     12#", "   12###", "########", NULL},
        {"      ##", "      ##", "     /##", "    /###", "########", NULL}, // fault 12
        {"      ##", "      ##", "      ##", "    12##", "########", NULL}, // fault 12
        {"        ", "        ", "        ", "    (###", "########", NULL},
        {"        ", "        ", "        ", "    _   ", "########", NULL},
        {"        ", "        ", "    |   ", "        ", "########", NULL},
    };
    for (int i = 0; i < COUNT_OF(terrains); i++) {
        Walker walker;
        walker_start(&walker, terrains[i], variant, cells(0, 4));
        walker_settle(&walker);
        Body standing = walker.body;
        for (int tick = 0; tick < 10; tick++) {
            walker_walk(&walker, 0);
            assert_memory_equal(&walker.body, &standing, sizeof(Body));
        }
        press_until_still(&walker, WALKER_RUN);
        if (i == 5 || i == 6) {
            assert_int_equal(box_right(walker.body.box) + WALKER_RUN, 6 * CELL_SIZE);
        }
        walker_free(&walker);
    }
}

// Faults 1 and 12: standing, or holding into a wall, a wedge or the wall at the top of a slope.
TEST(contact_is_steady)
{
    for_each_variant(stand_and_press);
}

static void run_along_floors(Variant variant)
{
    for (const char *tile = "#_-"; *tile; tile++) {
        char floor[201] = {0};
        memset(floor, *tile, 200);
        const char *const rows[] = {"", "", floor, NULL};
        Walker walker;
        walker_start(&walker, rows, variant, cells(0, 2));
        walker_settle(&walker);
        while (walker.body.box.x < 198 * CELL_SIZE) {
            Box before = walker.body.box;
            walker_walk(&walker, WALKER_RUN);
            assert_int_equal(walker.body.box.x, before.x + WALKER_RUN);
            assert_int_equal(walker.body.box.y, before.y);
            assert_true(walker.body.grounded);
        }
        walker_free(&walker);
    }
}

static void fall_along_walls(Variant variant)
{
    static const char *const walls[] = {" # ", " | ", " \\ "};
    for (int i = 0; i < COUNT_OF(walls); i++) {
        const char *rows[31] = {NULL};
        for (int row = 0; row < 30; row++) {
            rows[row] = walls[i];
        }
        Walker walker;
        walker_start(&walker, rows, variant, cells(0, 2));
        for (int tick = 0; walker.body.box.y < 28 * CELL_SIZE; tick++) {
            walker_walk(&walker, WALKER_RUN);
            assert_int_equal(walker.body.hit_y, 0);
            assert_true(tick < 5 || walker.body.hit_x == 1);
        }
        walker_free(&walker);
    }
}

// Fault 2: the seams between tiles.
TEST(seams_do_not_snag)
{
    for_each_variant(run_along_floors);
    for_each_variant(fall_along_walls);
}

static const char *const LONE_TILE[] = {"         ", "", "", "", "    #", "", "", "", "", NULL};

static void approach_tile_from_all_round(Variant variant)
{
    const Box tile = {4 * CELL_SIZE, 4 * CELL_SIZE, CELL_SIZE, CELL_SIZE};
    Walker walker;
    walker_start(&walker, LONE_TILE, variant, cells(0, 2));
    for (int corner = 0; corner < 4; corner++) {
        Vec touching = {corner & 1 ? box_right(tile) : tile.x - WALKER_WIDTH,
                        corner & 2 ? box_bottom(tile) : tile.y - WALKER_HEIGHT};
        for (int degrees = 0; degrees < 360; degrees += 5) {
            Vec velocity = vec_from_angle(degrees, PIXELS(3));
            Box start = {touching.x - 4 * velocity.x + variant.nudge, touching.y - 4 * velocity.y,
                         WALKER_WIDTH, WALKER_HEIGHT};
            walker.body = (Body){.box = start};
            for (int tick = 0; tick < 8 && !box_overlaps(start, tile); tick++) {
                Fixed before = walker.body.box.y;
                walker_move(&walker, velocity);
                assert_true(walker.body.box.y >= before + int_min(velocity.y, 0));
            }
        }
    }

    // Exactly corner to corner, it passes in x and lands.
    walker.body =
        (Body){.box = {tile.x - WALKER_WIDTH, tile.y - WALKER_HEIGHT, WALKER_WIDTH, WALKER_HEIGHT}};
    walker_move(&walker, (Vec){PIXELS(2), PIXELS(2)});
    assert_int_equal(walker.body.hit_x, 0);
    assert_int_equal(walker.body.hit_y, 1);

    // The least bit lower, it is a wall.
    walker.body = (Body){
        .box = {tile.x - WALKER_WIDTH, tile.y - WALKER_HEIGHT + 1, WALKER_WIDTH, WALKER_HEIGHT}};
    walker_move(&walker, (Vec){PIXELS(2), PIXELS(2)});
    assert_int_equal(walker.body.hit_x, 1);
    assert_int_equal(walker.body.hit_y, 0);
    walker_free(&walker);
}

static void squeeze_between_diagonal_tiles(Variant variant)
{
    static const char *const rows[] = {"    ", "  # ", " #  ", "    ", NULL};
    for (Fixed speed = 1; speed <= 4 * CELL_SIZE; speed *= 4) {
        Walker walker;
        walker_start(&walker, rows, variant, cells(1, 2));
        walker.body.box = (Box){2 * CELL_SIZE - 2, 2 * CELL_SIZE - 2, 1, 1};
        for (int tick = 0; tick < 4; tick++) {
            walker_move(&walker, (Vec){speed, speed});
        }
        assert_int_equal(box_right(walker.body.box), 2 * CELL_SIZE);
        assert_int_equal(box_bottom(walker.body.box), 2 * CELL_SIZE);
        walker_free(&walker);
    }
}

// Fault 3: a tile's corners.
TEST(corners_neither_swallow_nor_lift)
{
    for_each_variant(approach_tile_from_all_round);
    for_each_variant(squeeze_between_diagonal_tiles);
}

static void fall_at_every_speed(Variant variant)
{
    static const char *const surfaces[] = {" # ", " - ", " H ", " / "};
    for (int i = 0; i < COUNT_OF(surfaces); i++) {
        const char *const rows[] = {"", "", "", "", "", surfaces[i], "", "###", NULL};
        Walker walker;
        walker_start(&walker, rows, variant, cells(1, 1));
        Body start = walker.body;
        Fixed dip = i == 3 ? 2 * CELL_SIZE - box_right(start.box) : 0;
        for (Fixed speed = PIXELS(1); speed <= 4 * CELL_SIZE; speed += FIXED_ONE / 2) {
            walker.body = start;
            walker.body.box.y -= variant.nudge;
            for (int tick = 0; tick < 100 && !walker.body.grounded; tick++) {
                walker_move(&walker, (Vec){0, speed});
            }
            assert_int_equal(box_bottom(walker.body.box), 5 * CELL_SIZE + dip);
            assert_int_equal(walker.body.velocity.y, 0);
        }
        walker_free(&walker);
    }
}

// Fault 5: fast falls.
TEST(a_fall_ends_on_the_first_surface)
{
    for_each_variant(fall_at_every_speed);
}

static void peak_near_oneway(Variant variant)
{
    static const char *const rows[] = {"", "", "---", "", "", "###", NULL};
    for (Fixed above = -1; above <= 1; above++) {
        Walker walker;
        walker_start(&walker, rows, variant, cells(1, 5));
        for (int tick = 0; tick < 12; tick++) {
            walker_move(&walker, (Vec){WALKER_GRAVITY, -PIXELS(4) - (tick == 0 ? above : 0)});
            assert_int_equal(walker.body.hit_y, 0);
        }
        assert_int_equal(box_bottom(walker.body.box), 2 * CELL_SIZE - above);
        walker.body.velocity.y = 0;
        walker_settle(&walker);
        assert_int_equal(box_bottom(walker.body.box), (above < 0 ? 5 : 2) * CELL_SIZE);

        walker.options.through_oneways = true;
        walker_walk(&walker, 0);
        walker_settle(&walker);
        assert_int_equal(box_bottom(walker.body.box), 5 * CELL_SIZE);
        walker_free(&walker);
    }
}

// Fault 13: feet that peak just below, at and above a one-way.
TEST(a_oneway_holds_only_what_got_above_it)
{
    for_each_variant(peak_near_oneway);
}

static void cross_oneways(Variant variant)
{
    static const char *const with[] = {"", "", "   --H", "", "  ---H", "########", NULL};
    static const char *const without[] = {"", "", "", "", "", "########", NULL};
    for (int jumps = 0; jumps <= 1; jumps++) {
        Walker crossing;
        Walker free;
        walker_start(&crossing, with, variant, cells(jumps * 2, 5));
        walker_start(&free, without, variant, cells(jumps * 2, 5));
        crossing.body.velocity.y = free.body.velocity.y = jumps * -PIXELS(6);
        for (int tick = 0; tick < (jumps ? 23 : 40); tick++) {
            walker_walk(&crossing, WALKER_RUN);
            walker_walk(&free, WALKER_RUN);
            assert_memory_equal(&crossing.body, &free.body, sizeof(Body));
        }
        walker_free(&crossing);
        walker_free(&free);
    }
}

// Fault 14: a one-way from below and from the side.
TEST(a_oneway_does_not_bend_a_path_through_it)
{
    for_each_variant(cross_oneways);
}

static void clip_corner_with_head(Variant variant)
{
    static const char *const rows[] = {"", "", "  #  ", "", "", "", "#####", NULL};
    for (int overlap = 1; overlap <= 5; overlap++) {
        Walker walker;
        walker_start(&walker, rows, variant, (Vec){PIXELS(19 + overlap) + 1, 6 * CELL_SIZE});
        walker.options.corner_slide = PIXELS(4);
        Fixed start = walker.body.box.x;
        for (int tick = 0; tick < 10; tick++) {
            walker_move(&walker, (Vec){0, -PIXELS(5)});
        }
        assert_int_equal(walker.body.box.x, overlap <= 4 ? PIXELS(20) : start);
        assert_int_equal(walker.body.box.y, overlap <= 4 ? PIXELS(22) : 3 * CELL_SIZE);
        walker_free(&walker);
    }
}

TEST(a_head_slips_past_a_corner)
{
    for_each_variant(clip_corner_with_head);
}

TEST(tested_cells_are_those_ahead_and_below)
{
    Walker walker;
    walker_start(&walker, LONE_TILE, (Variant){false, 0}, cells(4, 4));
    walker.body.velocity = (Vec){PIXELS(1), PIXELS(1)};
    Box tested[8];
    assert_int_equal(mover_tested_cells(walker.body, &walker.space, tested, 8), 3);
    assert_int_equal(tested[2].y, 4 * CELL_SIZE);
    assert_int_equal(mover_tested_cells(walker.body, &walker.space, tested, 1), 1);
    walker_free(&walker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contact_is_steady),
        cmocka_unit_test(seams_do_not_snag),
        cmocka_unit_test(corners_neither_swallow_nor_lift),
        cmocka_unit_test(a_fall_ends_on_the_first_surface),
        cmocka_unit_test(a_oneway_holds_only_what_got_above_it),
        cmocka_unit_test(a_oneway_does_not_bend_a_path_through_it),
        cmocka_unit_test(a_head_slips_past_a_corner),
        cmocka_unit_test(tested_cells_are_those_ahead_and_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
