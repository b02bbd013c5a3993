// The cost of moving boxes and of casting sight rays.
#include <math.h>
#include <stdlib.h>

#include "squall/bench/bench.h"
#include "squall/physics/ray.h"

enum {
    USUAL_BODIES = 1000,
    RAYS = 100000,
};

static void walk(CourseWalker *walker, const Space *space, Fixed speed, bool jumps)
{
    Body *body = &walker->body;
    body->velocity.x = walker->direction * speed;
    body->velocity.y = int_min(body->velocity.y + WALKER_GRAVITY, WALKER_MAX_FALL);
    if (jumps && body->grounded) {
        body->velocity.y = -WALKER_JUMP_SPEED;
    }
    body_move(body, space, (MoveOptions){0});
    if (body->hit_x != 0) {
        walker->direction = -body->hit_x;
    }
}

double bench_body_step(const Grid *grid, int bodies)
{
    Space space = {.grid = grid};
    Nanoseconds best = 0;
    for (int round = 0; round < BENCH_ROUNDS; round++) {
        CourseWalker *walkers = course_place_walkers(grid, bodies);
        Nanoseconds began = system_processor_time();
        for (int tick = 0; tick < WALKER_TICKS; tick++) {
            for (int i = 0; i < bodies; i++) {
                walk(&walkers[i], &space, WALKER_SPEED, (tick + i) % WALKER_JUMP_PERIOD == 0);
            }
        }
        best = bench_least(best, began);
        free(walkers);
    }
    return (double)best / bodies / WALKER_TICKS;
}

// How many of 1,000 walkers were ever inside a solid or outside the map at this speed.
static int count_lost_bodies(const Grid *grid, int cells_a_tick)
{
    Space space = {.grid = grid};
    CourseWalker *walkers = course_place_walkers(grid, USUAL_BODIES);
    int lost = 0;
    for (int i = 0; i < USUAL_BODIES; i++) {
        bool is_lost = false;
        for (int tick = 0; tick < WALKER_TICKS && !is_lost; tick++) {
            walk(&walkers[i], &space, cells_a_tick * CELL_SIZE,
                 (tick + i) % WALKER_JUMP_PERIOD == 0);
            Box box = walkers[i].body.box;
            is_lost = space_blocks(&space, box) || box.y < 0 || box_bottom(box) > grid->height;
        }
        lost += is_lost;
    }
    free(walkers);
    return lost;
}

double bench_sight_ray(const Grid *grid, const Segment *rays, int count, int *blocked)
{
    Space space = {.grid = grid};
    Nanoseconds best = 0;
    for (int round = 0; round < BENCH_ROUNDS; round++) {
        Nanoseconds began = system_processor_time();
        *blocked = 0;
        for (int i = 0; i < count; i++) {
            *blocked += !ray_is_clear(&space, rays[i].from, rays[i].to);
        }
        best = bench_least(best, began);
    }
    return (double)best / count;
}

bool bench_physics(BenchReport *report, const Paths *paths, Error *error)
{
    (void)paths;
    (void)error;
    Sketch *course = course_create("cove", COURSE_COLUMNS, COURSE_ROWS);
    Grid grid;
    course_build_grid(course, &grid);

    double step = INFINITY;
    double crowded_step = INFINITY;
    for (int turn = 0; turn < BENCH_TURNS; turn++) {
        step = fmin(step, bench_body_step(&grid, USUAL_BODIES));
        crowded_step = fmin(crowded_step, bench_body_step(&grid, 10 * USUAL_BODIES));
    }
    bench_report(report, step, "ns", "body step, 1,000 bodies");
    bench_report(report, crowded_step / step, "x", "body step, 10,000 bodies against 1,000");
    for (int cells = 1; cells <= 100; cells *= 10) {
        bench_report(report, count_lost_bodies(&grid, cells), "bodies", "lost at %d cells a tick",
                     cells);
    }

    Segment *rays = course_place_rays(&grid, RAYS);
    int blocked = 0;
    bench_report(report, bench_sight_ray(&grid, rays, RAYS, &blocked), "ns", "sight ray");

    free(rays);
    grid_free(&grid);
    sketch_destroy(course);
    return true;
}
