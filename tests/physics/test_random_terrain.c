// Seeded random terrain, checked against the text that it was built from and against its mirror.
#include <string.h>

#include "squall/base/rng.h"
#include "squall/physics/ray.h"
#include "support/check.h"
#include "support/terrain.h"
#include "support/walker.h"

enum {
    COLUMNS = 20,
    ROWS = 14,
};

#define ANY_TILES "####/\\/\\123479()_|-H^~"

typedef struct {
    char text[ROWS][COLUMNS + 1];
    const char *rows[ROWS + 1];
    Walker plain, mirrored;
} Maze;

static Box random_box(Rng *rng)
{
    // Half of them lie on a coarse lattice, where edges and corners coincide exactly.
    Fixed unit = rng_chance(rng, 50) ? PIXELS(4) : 1;
    Box box;
    box.w = rng_range(rng, 1, PIXELS(20) / unit) * unit;
    box.h = rng_range(rng, 1, PIXELS(28) / unit) * unit;
    box.x = rng_range(rng, 0, COLUMNS * CELL_SIZE / unit) * unit;
    box.y = rng_range(rng, 0, (ROWS - 2) * CELL_SIZE / unit) * unit;
    return box;
}

static void maze_start(Maze *maze, Rng *rng, const char *tiles)
{
    memset(maze, 0, sizeof *maze);
    int density = rng_range(rng, 10, 45);
    for (int row = 0; row < ROWS; row++) {
        memset(maze->text[row], row == ROWS - 1 ? '#' : ' ', COLUMNS);
        for (int column = 0; row > 0 && row < ROWS - 1 && column < COLUMNS; column++) {
            if (rng_chance(rng, density)) {
                maze->text[row][column] = tiles[rng_range(rng, 0, (int)strlen(tiles) - 1)];
            }
        }
        maze->rows[row] = maze->text[row];
    }
    walker_start(&maze->plain, maze->rows, (Variant){false, 0}, (Vec){0, 0});
    walker_start(&maze->mirrored, maze->rows, (Variant){true, 0}, (Vec){0, 0});
}

static void maze_free(Maze *maze)
{
    walker_free(&maze->plain);
    walker_free(&maze->mirrored);
}

static void drive_body(Maze *maze, Rng *rng)
{
    static const Fixed top_speeds[] = {3, PIXELS(3), CELL_SIZE, 10 * CELL_SIZE, 100 * CELL_SIZE};
    Box box = random_box(rng);
    assert_true(space_find_room(&maze->plain.space, &box));
    maze->plain.body = maze->mirrored.body = (Body){.box = box};

    Fixed top = top_speeds[rng_range(rng, 0, COUNT_OF(top_speeds) - 1)];
    Vec velocity = {0, 0};
    for (int tick = 0; tick < (top > CELL_SIZE ? 10 : 150); tick++) {
        if (tick == 0 || rng_chance(rng, 15)) {
            velocity.x = rng_range(rng, -top, top);
            velocity.y = rng_range(rng, maze->plain.body.box.y < 0 ? 0 : -top, top);
            MoveOptions options = {rng_chance(rng, 20), 0};
            maze->plain.options = maze->mirrored.options = options;
        }
        walker_move(&maze->plain, velocity);
        walker_move(&maze->mirrored, velocity);

        const Body *body = &maze->plain.body;
        assert_memory_equal(body, &maze->mirrored.body, sizeof *body);
        assert_true(box_bottom(body->box) <= (ROWS - 1) * CELL_SIZE);
        if (velocity.y >= 0) {
            assert_int_equal(body->grounded,
                             mover_is_supported(body->box, &maze->plain.space,
                                                maze->plain.options.through_oneways));
        }
    }
}

TEST(random_moves_never_overlap_and_always_mirror)
{
    Rng rng = {1};
    for (int round = 0; round < 60; round++) {
        Maze maze;
        maze_start(&maze, &rng, ANY_TILES);
        for (int body = 0; body < 12; body++) {
            drive_body(&maze, &rng);
        }
        maze_free(&maze);
    }
}

// Any obstacle, however far away, turns the short cut for plain blocks off.
TEST(the_short_cut_among_blocks_changes_nothing)
{
    Rng rng = {4};
    Obstacle distant = {.box = {0, -1000 * CELL_SIZE, 1, 1}};
    for (int round = 0; round < 100; round++) {
        Maze maze;
        maze_start(&maze, &rng, round % 2 ? ANY_TILES : "###########/-");
        Space roundabout = {&maze.plain.grid, &distant, 1};
        for (int i = 0; i < 1000; i++) {
            Fixed unit = rng_chance(&rng, 50) ? PIXELS(4) : 1;
            Body quick = {.box = random_box(&rng)};
            quick.grounded = rng_chance(&rng, 50);
            quick.velocity.x = rng_range(&rng, -PIXELS(8) / unit, PIXELS(8) / unit) * unit;
            quick.velocity.y = rng_range(&rng, -PIXELS(8) / unit, PIXELS(8) / unit) * unit;
            MoveOptions options = {.corner_slide = i % 2 * PIXELS(4)};

            Body thorough = quick;
            body_move(&quick, &maze.plain.space, options);
            body_move(&thorough, &roundabout, options);
            assert_memory_equal(&quick, &thorough, sizeof quick);
        }
        maze_free(&maze);
    }
}

TEST(no_obstacle_could_move_a_body_that_stays_at_rest)
{
    Rng rng = {5};
    int rests = 0;
    for (int round = 0; round < 100; round++) {
        Maze maze;
        maze_start(&maze, &rng, ANY_TILES);
        for (int i = 0; i < 300; i++) {
            Body quick = {.box = random_box(&rng), .grounded = true, .hit_x = i % 3 - 1};
            mover_slide_y(&quick.box, &maze.plain.space, rng_range(&rng, 0, PIXELS(64)), false);
            quick.velocity = (Vec){i % 7 == 0, rng_range(&rng, -PIXELS(1), PIXELS(20))};
            Obstacle obstacle = {.box = random_box(&rng), .oneway = i % 2};
            obstacle.box.x = quick.box.x;

            Body thorough = quick;
            body_move(&thorough, &(Space){&maze.plain.grid, &obstacle, 1}, (MoveOptions){0});
            if (body_stay_at_rest(&quick, &maze.plain.grid)) {
                assert_memory_equal(&quick, &thorough, sizeof quick);
                rests++;
            }
        }
        maze_free(&maze);
    }
    assert_true(rests > 5000);
}

// Here too, any obstacle turns the short cut off.
TEST(the_short_cut_through_open_air_changes_no_cast)
{
    Rng rng = {6};
    Obstacle distant = {.box = {0, -1000 * CELL_SIZE, 1, 1}};
    for (int round = 0; round < 60; round++) {
        Maze maze;
        maze_start(&maze, &rng, ANY_TILES);
        for (int i = 0; i < 300; i++) {
            Box box = random_box(&rng);
            Circle circle = {{box.x, box.y}, PIXELS(i % 4 + 1)};
            Vec move = {box.w - PIXELS(12), box.h - PIXELS(12)};
            Hit quick = {0};
            Hit thorough = {0};
            Space roundabout = {&maze.plain.grid, &distant, 1};
            assert_int_equal(circle_cast(&maze.plain.space, circle, move, CAST_WATER, &quick),
                             circle_cast(&roundabout, circle, move, CAST_WATER, &thorough));
            assert_int_equal(quick.time, thorough.time);
        }
        maze_free(&maze);
    }
}

TEST(a_ray_ends_where_its_cast_hits)
{
    Rng rng = {7};
    for (int round = 0; round < 100; round++) {
        Maze maze;
        maze_start(&maze, &rng, ANY_TILES);
        for (int i = 0; i < 1000; i++) {
            Box box = random_box(&rng);
            Vec from = {box.x, box.y};
            Vec to = vec_add(from, vec_scale((Vec){i % 3 ? box.w - PIXELS(12) : 0, box.h}, 8, 1));
            unsigned flags = i % 2 ? CAST_SOLIDS : CAST_ONEWAYS | CAST_WATER;
            Hit hit = {.point = to};
            ray_cast(&maze.plain.space, from, to, flags, &hit);
            assert_true(vec_equal(ray_end(&maze.plain.space, from, to, flags), hit.point));
        }
        maze_free(&maze);
    }
}

TEST(overlaps_agree_with_the_text)
{
    Rng rng = {2};
    for (int round = 0; round < 40; round++) {
        Maze maze;
        maze_start(&maze, &rng, ANY_TILES);
        for (int i = 0; i < 1000; i++) {
            Box box = random_box(&rng);
            assert_int_equal(grid_overlaps(&maze.plain.grid, box, MARK_SOLID),
                             terrain_overlaps(maze.rows, false, box));
        }
        maze_free(&maze);
    }
}

static Vec flipped(Vec point)
{
    return (Vec){COLUMNS * CELL_SIZE - point.x, point.y};
}

// Whether a point is some way inside a solid, by the text.
static bool is_deep_inside(const Maze *maze, Vec point)
{
    for (int i = 0; i < 9; i++) {
        Box speck = {point.x + (i % 3 - 1) * 4, point.y + (i / 3 - 1) * 4, 1, 1};
        if (!terrain_overlaps(maze->rows, false, speck)) {
            return false;
        }
    }
    return true;
}

static void check_ray(const Maze *maze, Vec from, Vec to)
{
    const Space *space = &maze->plain.space;
    bool clear = ray_is_clear(space, from, to);
    assert_int_equal(clear, ray_is_clear(space, to, from));
    assert_int_equal(clear, ray_is_clear(&maze->mirrored.space, flipped(from), flipped(to)));

    Hit hit = {.point = to};
    Hit mirrored_hit = {.point = flipped(to)};
    bool found = ray_cast(space, from, to, CAST_SOLIDS, &hit);
    ray_cast(&maze->mirrored.space, flipped(from), flipped(to), CAST_SOLIDS, &mirrored_hit);
    assert_true(found != clear || hit.time == TIME_ONE);
    assert_true(vec_equal(hit.point, flipped(mirrored_hit.point)));
    if (found) {
        Box around = {hit.point.x - 2, hit.point.y - 2, 4, 4};
        assert_true(terrain_overlaps(maze->rows, false, around));
    }

    Vec open = vec_subtract(hit.point, from);
    for (int step = 0; step <= 40 && !vec_equal(hit.point, from); step++) {
        assert_false(is_deep_inside(maze, vec_add(from, vec_scale(open, step, 40))));
    }
}

// Fault 26: sight between random pairs of points.
TEST(rays_agree_both_ways_and_with_the_text)
{
    Rng rng = {3};
    for (int round = 0; round < 30; round++) {
        Maze maze;
        maze_start(&maze, &rng, ANY_TILES);
        for (int i = 0; i < 300; i++) {
            Box box = random_box(&rng);
            Vec from = {box.x, box.y};
            Vec move = {2 * box.w - PIXELS(24), 2 * box.h - PIXELS(24)};
            check_ray(&maze, from, vec_add(from, vec_scale(move, rng_range(&rng, 1, 4), 1)));
        }
        maze_free(&maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_moves_never_overlap_and_always_mirror),
        cmocka_unit_test(the_short_cut_among_blocks_changes_nothing),
        cmocka_unit_test(no_obstacle_could_move_a_body_that_stays_at_rest),
        cmocka_unit_test(the_short_cut_through_open_air_changes_no_cast),
        cmocka_unit_test(a_ray_ends_where_its_cast_hits),
        cmocka_unit_test(overlaps_agree_with_the_text),
        cmocka_unit_test(rays_agree_both_ways_and_with_the_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
