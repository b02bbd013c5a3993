// The same walkers and rays, on the same course, in Chipmunk and in Squall.
// Chipmunk gets every advantage that we know of: each row's solid cells are merged into long boxes,
// bodies ignore each other, and the fastest of its spatial indexes counts.
#include <chipmunk/chipmunk.h>
#include <math.h>
#include <stdlib.h>

#include "squall/bench/bench.h"

enum {
    BODIES = 1000,
    RAYS = 100000,
    HASH_SLOTS = 100000,
    WALKER_GROUP = 1,
};

// The cell sizes tried for its spatial hash, in px; 0 stands for its bounding-box tree.
static const int indexes[] = {0, 16, 32, 64, 128};

typedef struct {
    cpBody *body;
    int direction;
    bool grounded;
} Walker;

typedef struct {
    cpSpace *space;
    cpShape **shapes;
    int shape_count, shape_capacity;
    Walker walkers[BODIES];
    int walker_count;
} Peer;

static cpVect vect(Vec vector)
{
    return cpv(fixed_to_pixels(vector.x), fixed_to_pixels(vector.y));
}

static double per_second(Fixed per_tick)
{
    return fixed_to_pixels(per_tick) * TICKS_PER_SECOND;
}

static cpShape *add_shape(Peer *peer, cpShape *shape)
{
    peer->shapes =
        memory_grow(peer->shapes, &peer->shape_capacity, peer->shape_count + 1, sizeof(cpShape *));
    peer->shapes[peer->shape_count++] = shape;
    return cpSpaceAddShape(peer->space, shape);
}

static void add_cells(Peer *peer, Rect area)
{
    cpBB bounds = cpBBNew(area.x * CELL_PIXELS, area.y * CELL_PIXELS,
                          (area.x + area.w) * CELL_PIXELS, (area.y + area.h) * CELL_PIXELS);
    add_shape(peer, cpBoxShapeNew2(cpSpaceGetStaticBody(peer->space), bounds, 0));
}

static void add_row(Peer *peer, const Sketch *course, int row)
{
    int run = 0;
    for (int column = 0; column <= course->columns; column++) {
        Terrain terrain =
            column < course->columns ? sketch_at(course, column, row).terrain : (Terrain){0};
        if (terrain.material != MATERIAL_NONE && terrain.slope == SLOPE_NONE) {
            run++;
            continue;
        }
        if (run > 0) {
            add_cells(peer, (Rect){column - run, row, run, 1});
            run = 0;
        }
        if (terrain.slope != SLOPE_NONE) {
            Vec corners[3];
            course_slope_corners(course, column, row, corners);
            cpVect points[] = {vect(corners[0]), vect(corners[1]), vect(corners[2])};
            add_shape(peer, cpPolyShapeNew(cpSpaceGetStaticBody(peer->space), 3, points,
                                           cpTransformIdentity, 0));
        }
    }
}

static Peer *peer_create(const Sketch *course, const Grid *grid, int index, int bodies)
{
    Peer *peer = memory_allocate(1, sizeof *peer);
    peer->space = cpSpaceNew();
    if (index > 0) {
        cpSpaceUseSpatialHash(peer->space, index, HASH_SLOTS);
    }
    cpSpaceSetGravity(peer->space, cpv(0, per_second(WALKER_GRAVITY) * TICKS_PER_SECOND));
    for (int row = 0; row < course->rows; row++) {
        add_row(peer, course, row);
    }
    add_cells(peer, (Rect){-1, 0, 1, course->rows});
    add_cells(peer, (Rect){course->columns, 0, 1, course->rows});

    CourseWalker *ours = course_place_walkers(grid, bodies);
    for (; peer->walker_count < bodies; peer->walker_count++) {
        CourseWalker model = ours[peer->walker_count];
        cpBody *body = cpSpaceAddBody(peer->space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(body, vect(box_centre(model.body.box)));
        cpVect size = vect((Vec){model.body.box.w, model.body.box.h});
        cpShapeSetFilter(add_shape(peer, cpBoxShapeNew(body, size.x, size.y, 0)),
                         cpShapeFilterNew(WALKER_GROUP, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
        peer->walkers[peer->walker_count] = (Walker){.body = body, .direction = model.direction};
    }
    free(ours);
    return peer;
}

static void peer_destroy(Peer *peer)
{
    cpSpaceFree(peer->space);
    for (int i = 0; i < peer->shape_count; i++) {
        cpShapeFree(peer->shapes[i]);
    }
    for (int i = 0; i < peer->walker_count; i++) {
        cpBodyFree(peer->walkers[i].body);
    }
    free(peer->shapes);
    free(peer);
}

static void note_contact(cpBody *body, cpArbiter *arbiter, void *data)
{
    (void)body;
    Walker *walker = data;
    cpVect normal = cpArbiterGetNormal(arbiter);
    walker->grounded |= normal.y > 0.7;
    if (normal.x * walker->direction > 0.9) {
        walker->direction = -walker->direction;
    }
}

static void peer_step(Peer *peer, int tick, Fixed speed)
{
    for (int i = 0; i < peer->walker_count; i++) {
        Walker *walker = &peer->walkers[i];
        walker->grounded = false;
        cpBodyEachArbiter(walker->body, note_contact, walker);
        double fall = cpfmin(cpBodyGetVelocity(walker->body).y, per_second(WALKER_MAX_FALL));
        if (walker->grounded && (tick + i) % WALKER_JUMP_PERIOD == 0) {
            fall = -per_second(WALKER_JUMP_SPEED);
        }
        cpBodySetVelocity(walker->body, cpv(walker->direction * per_second(speed), fall));
    }
    cpSpaceStep(peer->space, 1.0 / TICKS_PER_SECOND);
}

static double peer_body_step(const Sketch *course, const Grid *grid, int index)
{
    Peer *peer = peer_create(course, grid, index, BODIES);
    Nanoseconds began = system_processor_time();
    for (int tick = 0; tick < WALKER_TICKS; tick++) {
        peer_step(peer, tick, WALKER_SPEED);
    }
    Nanoseconds spent = system_processor_time() - began;
    peer_destroy(peer);
    return (double)spent / BODIES / WALKER_TICKS;
}

// Its bodies always sink in a little, so only those whose very centre is buried count as lost.
static int peer_lost_bodies(const Sketch *course, const Grid *grid, int cells_a_tick)
{
    Peer *peer = peer_create(course, grid, 0, BODIES);
    bool is_lost[BODIES] = {false};
    int lost = 0;
    cpBB bounds = cpBBNew(0, 0, fixed_to_pixels(grid->width), fixed_to_pixels(grid->height));
    for (int tick = 0; tick < WALKER_TICKS; tick++) {
        peer_step(peer, tick, cells_a_tick * CELL_SIZE);
        for (int i = 0; i < BODIES; i++) {
            cpVect centre = cpBodyGetPosition(peer->walkers[i].body);
            if (!is_lost[i] &&
                (!cpBBContainsVect(bounds, centre) ||
                 grid_contains(grid, (Vec){PIXELS(centre.x), PIXELS(centre.y)}, MARK_SOLID))) {
                is_lost[i] = true;
                lost++;
            }
        }
    }
    peer_destroy(peer);
    return lost;
}

static double peer_sight_ray(const Sketch *course, const Grid *grid, int index, const Segment *rays,
                             int *blocked)
{
    Peer *peer = peer_create(course, grid, index, 0);
    Nanoseconds best = 0;
    for (int round = 0; round < BENCH_ROUNDS; round++) {
        Nanoseconds began = system_processor_time();
        *blocked = 0;
        for (int i = 0; i < RAYS; i++) {
            *blocked += cpSpaceSegmentQueryFirst(peer->space, vect(rays[i].from), vect(rays[i].to),
                                                 0, CP_SHAPE_FILTER_ALL, NULL) != NULL;
        }
        best = bench_least(best, began);
    }
    peer_destroy(peer);
    return (double)best / RAYS;
}

// The least of each, in nanoseconds.
typedef struct {
    double ours, theirs;
} Race;

static void report_race(BenchReport *report, const char *work, Race race)
{
    bench_report(report, race.ours, "ns", "%s, Squall", work);
    bench_report(report, race.theirs, "ns", "%s, Chipmunk", work);
    bench_report(report, race.theirs / race.ours, "x", "%s, Chipmunk against Squall", work);
}

int main(void)
{
    Sketch *course = course_create("cove", COURSE_COLUMNS, COURSE_ROWS);
    Grid grid;
    course_build_grid(course, &grid);
    Segment *rays = course_place_rays(&grid, RAYS);

    Race step = {INFINITY, INFINITY};
    Race ray = step;
    int we_blocked = 0;
    int they_blocked = 0;
    for (int turn = 0; turn < BENCH_TURNS * COUNT_OF(indexes); turn++) {
        int index = indexes[turn % COUNT_OF(indexes)];
        step.ours = fmin(step.ours, bench_body_step(&grid, BODIES));
        step.theirs = fmin(step.theirs, peer_body_step(course, &grid, index));
        ray.ours = fmin(ray.ours, bench_sight_ray(&grid, rays, RAYS, &we_blocked));
        ray.theirs = fmin(ray.theirs, peer_sight_ray(course, &grid, index, rays, &they_blocked));
    }

    BenchReport report = {0};
    report_race(&report, "body step", step);
    for (int cells = 1; cells <= 100; cells *= 10) {
        bench_report(&report, peer_lost_bodies(course, &grid, cells), "bodies",
                     "lost at %d cells a tick, Chipmunk", cells);
    }
    report_race(&report, "sight ray", ray);
    bench_report(&report, we_blocked, "rays", "blocked, Squall");
    bench_report(&report, they_blocked, "rays", "blocked, Chipmunk");

    free(rays);
    grid_free(&grid);
    sketch_destroy(course);
    return 0;
}
