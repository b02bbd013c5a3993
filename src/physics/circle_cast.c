// Circles cast through a space: a sweep against each shape near the path.
#include "squall/physics/ray.h"

#include "cell.h"
#include "normal.h"

enum {
    WALL_DEPTH = 1 << 28
};

typedef struct {
    Circle circle;
    Vec move;
    unsigned marks; // bit N: shapes with mark N count

    // Impacts that begin by `wet_until` push it on to their end. Of the rest, the first is kept.
    int32_t wet_until;
    bool found;
    Hit first;
} CircleCast;

static void record(CircleCast *cast, Impact impact, int obstacle, Mark mark)
{
    if (impact.entry <= cast->wet_until) {
        cast->wet_until = int_max(cast->wet_until, impact.exit);
        return;
    }
    if (!cast->found || impact.entry < cast->first.time ||
        (impact.entry == cast->first.time &&
         normal_is_preferred(impact.normal, cast->first.normal, cast->move))) {
        Vec point = sweep_position(cast->circle.centre, cast->move, impact.entry);
        cast->first = (Hit){impact.entry, point, impact.normal, obstacle, mark};
        cast->found = true;
    }
}

static void meet_box(CircleCast *cast, Box box, int obstacle, Mark mark)
{
    Impact impact;
    if (sweep_circle_box(cast->circle, cast->move, box, &impact)) {
        record(cast, impact, obstacle, mark);
    }
}

static void meet_edge(CircleCast *cast, Segment edge, int obstacle, Mark mark)
{
    Impact impact;
    if (!sweep_circle_segment(cast->circle, cast->move, edge, &impact)) {
        return;
    }
    if (mark == MARK_ONEWAY) {
        Vec along = vec_subtract(edge.to, edge.from);
        Impact at_rest;
        if (impact.normal.y >= 0 || vec_cross(along, cast->move) <= 0 ||
            sweep_circle_segment(cast->circle, (Vec){0, 0}, edge, &at_rest)) {
            return;
        }
    }
    record(cast, impact, obstacle, mark);
}

static void meet_cell(CircleCast *cast, const Grid *grid, int column, int row)
{
    unsigned flags = grid->flags[cell_index(grid, column, row)];
    unsigned full = flags & cast->marks & (CELL_SOLID | CELL_WATER);
    if (full) {
        meet_box(cast, cell_box(column, row), NO_OBSTACLE,
                 full & CELL_SOLID ? MARK_SOLID : MARK_WATER);
    }
    if (!(flags & CELL_MIXED)) {
        return;
    }

    EdgeCursor cursor = cell_edges(grid, column, row);
    Segment edge;
    while (cell_next_edge(&cursor, &edge)) {
        Mark mark = cursor.pattern->mark;
        if ((cast->marks & 1U << mark) &&
            (mark != MARK_ONEWAY || cursor.pattern->role == ROLE_LEDGE)) {
            meet_edge(cast, edge, NO_OBSTACLE, mark);
        }
    }
}

static void meet_grid(CircleCast *cast, const Grid *grid)
{
    Segment path = {cast->circle.centre, vec_add(cast->circle.centre, cast->move)};
    Fixed radius = cast->circle.radius;
    CellRange rows = cell_range(grid, box_swept(box_around(cast->circle), cast->move));
    for (int row = rows.first_row; row <= rows.last_row; row++) {
        Fixed top = row * CELL_SIZE;
        CellRange near =
            segment_columns(grid, path, top - radius, top + CELL_SIZE + radius, radius);
        for (int column = near.first_column; column <= near.last_column; column++) {
            meet_cell(cast, grid, column, row);
        }
    }
}

// A circle that lies wholly inside a polygon meets none of its edges.
static void meet_surroundings(CircleCast *cast, const Grid *grid, Mark mark)
{
    if (!(cast->found && cast->first.time == 0) && grid_contains(grid, cast->circle.centre, mark)) {
        Vec back = {-cast->move.x, -cast->move.y};
        record(cast, (Impact){0, 0, normal_from(back)}, NO_OBSTACLE, mark);
    }
}

static void meet_obstacles(CircleCast *cast, const Space *space)
{
    Box path = box_grown(box_swept(box_around(cast->circle), cast->move), 0, CELL_SIZE);
    meet_box(cast, (Box){-WALL_DEPTH, path.y, WALL_DEPTH, path.h}, NO_OBSTACLE, MARK_SOLID);
    meet_box(cast, (Box){space->grid->width, path.y, WALL_DEPTH, path.h}, NO_OBSTACLE, MARK_SOLID);

    for (int i = 0; i < space->obstacle_count; i++) {
        const Obstacle *obstacle = &space->obstacles[i];
        if (!obstacle->oneway) {
            meet_box(cast, obstacle->box, obstacle->id, MARK_SOLID);
        } else if (cast->marks & 1U << MARK_ONEWAY) {
            meet_edge(cast, box_side(obstacle->box, SIDE_TOP), obstacle->id, MARK_ONEWAY);
        }
    }
}

// Most of a projectile's flight is through such air.
static bool is_in_open_air(const Grid *grid, Circle circle, Vec move)
{
    return grid_is_bare(grid, box_grown(box_swept(box_around(circle), move), 1, 1));
}

bool circle_cast(const Space *space, Circle circle, Vec move, unsigned flags, Hit *hit)
{
    if (circle.radius <= 0) {
        return ray_cast(space, circle.centre, vec_add(circle.centre, move), flags, hit);
    }
    if (space->obstacle_count == 0 && is_in_open_air(space->grid, circle, move)) {
        return false;
    }

    CircleCast cast = {.circle = circle, .move = move, .marks = 1U << MARK_SOLID, .wet_until = -1};
    cast.marks |= flags & CAST_ONEWAYS ? 1U << MARK_ONEWAY : 0;
    cast.marks |= flags & CAST_WATER ? 1U << MARK_WATER : 0;
    meet_grid(&cast, space->grid);
    meet_obstacles(&cast, space);
    meet_surroundings(&cast, space->grid, MARK_SOLID);
    if (flags & CAST_WATER) {
        meet_surroundings(&cast, space->grid, MARK_WATER);
    }
    if (cast.found) {
        *hit = cast.first;
    }
    return cast.found;
}

bool circle_cast_water(const Grid *grid, Circle circle, Vec move, Impact *impact)
{
    circle.radius = int_max(circle.radius, 1);
    if (is_in_open_air(grid, circle, move)) {
        return false;
    }
    CircleCast cast = {.circle = circle, .move = move, .marks = 1U << MARK_WATER, .wet_until = -1};
    meet_grid(&cast, grid);
    meet_surroundings(&cast, grid, MARK_WATER);
    if (!cast.found) {
        return false;
    }

    // A body of water is many shapes. Chain their impacts until one leaves the circle dry.
    *impact = (Impact){cast.first.time, -1, cast.first.normal};
    cast.wet_until = impact->entry;
    while (cast.wet_until > impact->exit) {
        impact->exit = cast.wet_until;
        cast.found = false;
        meet_grid(&cast, grid);
        Vec centre = sweep_position(circle.centre, move, impact->exit);
        if (cast.wet_until == impact->exit && grid_contains(grid, centre, MARK_WATER)) {
            cast.wet_until = cast.found ? cast.first.time : TIME_ONE;
        }
    }
    return true;
}
