// A ray is followed twice, a vanishing distance to its left and to its right, and is stopped only
// when both are. Neither copy can meet a corner or run along an edge, so there are no special
// cases: a graze stops one copy, and the seam between two solids stops both.
#include "squall/physics/ray.h"

#include "cell.h"
#include "normal.h"
#include "wide.h"

enum {
    WALL_DEPTH = 1 << 29
};

typedef struct {
    Vec from, move;
    unsigned flags;  // CastFlags
    bool sight_only; // any hit will do, and what the ray ends on is not in its way
    int side;        // -1 or 1: which copy this is
} Ray;

typedef struct {
    bool found;
    bool stops_both; // the other copy is sure to be stopped as well
    Fraction time;
    Vec direction; // out of what it hit
    int obstacle;
    Mark mark;
} RayCrossing;

// Steps from cell to cell along a ray.
typedef struct {
    int column, row;
    int steps_left;
    int64_t error; // below zero when the next column comes before the next row
    bool came_across;
} Walk;

static Vec ray_tilt(const Ray *ray)
{
    return (Vec){-ray->side * ray->move.y, ray->side * ray->move.x};
}

// The unit square that holds the point just past `point`, going `lean`, on this copy of the ray.
static Vec unit_holding(const Ray *ray, Vec point, Vec lean)
{
    Vec tilt = ray_tilt(ray);
    return (Vec){point.x - ((lean.x != 0 ? lean.x : tilt.x) < 0),
                 point.y - ((lean.y != 0 ? lean.y : tilt.y) < 0)};
}

static void keep_first(RayCrossing *first, RayCrossing crossing)
{
    if (!first->found || fraction_less(crossing.time, first->time)) {
        *first = crossing;
    }
}

static RayCrossing crossing_at_start(const Ray *ray, int obstacle, Mark mark)
{
    return (RayCrossing){true, false, {0, 1}, {-ray->move.x, -ray->move.y}, obstacle, mark};
}

static void cross_edge(const Ray *ray, Segment edge, Role role, Mark mark, int obstacle,
                       RayCrossing *first)
{
    Vec offset = vec_subtract(edge.from, ray->from);
    int64_t from_side = ray->side * vec_cross(ray->move, offset);
    int64_t to_side = ray->side * vec_cross(ray->move, vec_subtract(edge.to, ray->from));
    if ((from_side > 0) == (to_side > 0)) {
        return;
    }

    Vec along = vec_subtract(edge.to, edge.from);
    Fraction time = {vec_cross(along, offset), vec_cross(along, ray->move)};
    Vec direction = {along.y, -along.x};
    if (time.denominator < 0) {
        if (role == ROLE_LEDGE) {
            return;
        }
        time = (Fraction){-time.numerator, -time.denominator};
        direction = (Vec){-along.y, along.x};
    }

    // A drop that came to rest exactly on a line could not tell its sides apart in the next move,
    // so a line stops a cast that ends on it.
    bool counts_start = role == ROLE_LEDGE;
    bool counts_end = role == ROLE_LINE && !ray->sight_only;
    if (time.numerator + counts_start > 0 && time.numerator - counts_end < time.denominator) {
        bool stops_both = from_side != 0 && to_side != 0;
        keep_first(first, (RayCrossing){true, stops_both, time, direction, obstacle, mark});
    }
}

static void cross_box(const Ray *ray, Box box, int obstacle, RayCrossing *first)
{
    if (box_contains(box, unit_holding(ray, ray->from, ray->move))) {
        keep_first(first, crossing_at_start(ray, obstacle, MARK_SOLID));
        return;
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        cross_edge(ray, box_side(box, side), ROLE_AREA, MARK_SOLID, obstacle, first);
    }
}

static void cross_obstacles(const Space *space, const Ray *ray, RayCrossing *first)
{
    Box bounds = box_swept((Box){ray->from.x - 1, ray->from.y - 1, 2, 2}, ray->move);
    if (bounds.x < 0) {
        cross_box(ray, (Box){-WALL_DEPTH, bounds.y, WALL_DEPTH, bounds.h}, NO_OBSTACLE, first);
    }
    if (box_right(bounds) > space->grid->width) {
        cross_box(ray, (Box){space->grid->width, bounds.y, WALL_DEPTH, bounds.h}, NO_OBSTACLE,
                  first);
    }

    for (int i = 0; i < space->obstacle_count; i++) {
        const Obstacle *obstacle = &space->obstacles[i];
        if (!box_overlaps(bounds, obstacle->box)) {
            continue;
        }
        if (!obstacle->oneway) {
            cross_box(ray, obstacle->box, obstacle->id, first);
        } else if (ray->flags & CAST_ONEWAYS) {
            cross_edge(ray, box_side(obstacle->box, SIDE_TOP), ROLE_LEDGE, MARK_ONEWAY,
                       obstacle->id, first);
        }
    }
}

static bool ray_meets(const Ray *ray, const Pattern *pattern)
{
    if (pattern->mark == MARK_ONEWAY) {
        return pattern->role == ROLE_LEDGE && (ray->flags & CAST_ONEWAYS);
    }
    return pattern->mark == MARK_SOLID ||
           (pattern->mark == MARK_WATER && (ray->flags & CAST_WATER));
}

static void cross_mixed_cell(const Grid *grid, const Ray *ray, int column, int row, bool is_first,
                             RayCrossing *first)
{
    if (is_first) {
        Probe start = {ray->from, ray->move, ray_tilt(ray)};
        if (cell_contains(grid, column, row, start, MARK_SOLID)) {
            keep_first(first, crossing_at_start(ray, NO_OBSTACLE, MARK_SOLID));
        } else if ((ray->flags & CAST_WATER) &&
                   cell_contains(grid, column, row, start, MARK_WATER)) {
            keep_first(first, crossing_at_start(ray, NO_OBSTACLE, MARK_WATER));
        }
    }

    EdgeCursor cursor = cell_edges(grid, column, row);
    Segment edge;
    while (cell_next_edge(&cursor, &edge)) {
        if (ray_meets(ray, cursor.pattern)) {
            cross_edge(ray, edge, cursor.pattern->role, cursor.pattern->mark, NO_OBSTACLE, first);
        }
    }
}

static RayCrossing enter_full_cell(const Ray *ray, Walk walk, bool is_first, Mark mark)
{
    RayCrossing crossing = crossing_at_start(ray, NO_OBSTACLE, mark);
    Box cell = cell_box(walk.column, walk.row);
    Vec move = ray->move;
    int64_t off_centre = vec_cross(move, vec_subtract(box_centre(cell), ray->from));
    int64_t half_width = ((int64_t)int_abs(move.x) + int_abs(move.y)) * (CELL_SIZE / 2);
    crossing.stops_both = -half_width < off_centre && off_centre < half_width;
    if (is_first) {
        return crossing;
    }

    if (walk.came_across) {
        Fixed gap = move.x > 0 ? cell.x - ray->from.x : ray->from.x - box_right(cell);
        crossing.time = (Fraction){gap, int_abs(move.x)};
        crossing.direction.y = 0;
    } else {
        Fixed gap = move.y > 0 ? cell.y - ray->from.y : ray->from.y - box_bottom(cell);
        crossing.time = (Fraction){gap, int_abs(move.y)};
        crossing.direction.x = 0;
    }
    return crossing;
}

static Walk walk_start(const Ray *ray)
{
    Vec move = ray->move;
    Vec start = unit_holding(ray, ray->from, move);
    Vec end = unit_holding(ray, vec_add(ray->from, move), (Vec){-move.x, -move.y});
    Walk walk = {.column = start.x >> CELL_SHIFT, .row = start.y >> CELL_SHIFT};
    walk.steps_left =
        int_abs((end.x >> CELL_SHIFT) - walk.column) + int_abs((end.y >> CELL_SHIFT) - walk.row);

    Vec exit = cell_origin(walk.column + (move.x > 0), walk.row + (move.y > 0));
    walk.error = (int64_t)int_abs(exit.x - ray->from.x) * int_abs(move.y) -
                 (int64_t)int_abs(exit.y - ray->from.y) * int_abs(move.x);
    // Settle ties: at a corner by which side this copy passes, and along an axis by keeping to it.
    bool columns_first = move.y == 0 || ray->side * int_sign(move.x) * int_sign(move.y) < 0;
    walk.error -= columns_first;
    return walk;
}

// A steep ray, such as a raindrop's, goes down a column for many cells at a time. Passes over those
// that hold nothing `wanted`, and returns how many they were.
static int descend(const Grid *grid, Walk *walk, int64_t row_cost, unsigned wanted, int most)
{
    if (!cell_exists(grid, walk->column, walk->row)) {
        return 0;
    }
    const uint8_t *flags = &grid->flags[cell_index(grid, walk->column, walk->row)];
    most = int_min(most, grid->rows - 1 - walk->row);
    int rows = 0;
    for (; rows < most && walk->error >= 0 && !(*flags & wanted); rows++) {
        flags += grid->columns;
        walk->error -= row_cost;
    }
    walk->row += rows;
    walk->came_across &= rows == 0;
    return rows;
}

static void cross_grid(const Grid *grid, const Ray *ray, RayCrossing *first)
{
    unsigned full = CELL_SOLID | (ray->flags & CAST_WATER ? CELL_WATER : 0);
    unsigned wanted = full | (ray->flags == CAST_SOLIDS ? CELL_SOLID_EDGES : CELL_MIXED);
    Vec step = {int_sign(ray->move.x), int_sign(ray->move.y)};
    int64_t column_cost = (int64_t)int_abs(ray->move.y) * CELL_SIZE;
    int64_t row_cost = (int64_t)int_abs(ray->move.x) * CELL_SIZE;

    Walk walk = walk_start(ray);
    bool is_steep = ray->move.y > 2 * (int64_t)int_abs(ray->move.x);
    for (int steps = 0; steps <= walk.steps_left; steps++) {
        steps += is_steep ? descend(grid, &walk, row_cost, wanted, walk.steps_left - steps) : 0;
        unsigned flags = 0;
        if (cell_exists(grid, walk.column, walk.row)) {
            flags = grid->flags[cell_index(grid, walk.column, walk.row)] & wanted;
        }
        if (flags & full) {
            Mark mark = flags & CELL_SOLID ? MARK_SOLID : MARK_WATER;
            keep_first(first, enter_full_cell(ray, walk, steps == 0, mark));
            return;
        }
        if (flags) {
            // An edge runs on beyond its cell, so a later cell may yet hold an earlier hit.
            cross_mixed_cell(grid, ray, walk.column, walk.row, steps == 0, first);
            if (first->found && ray->sight_only) {
                return;
            }
        }

        // Masks in place of a branch, which would be mispredicted at every other cell.
        walk.came_across = walk.error < 0;
        int across = -(int)walk.came_across;
        walk.column += step.x & across;
        walk.row += step.y & ~across;
        walk.error += ((column_cost + row_cost) & across) - row_cost;
    }
}

static RayCrossing first_crossing(const Space *space, const Ray *ray)
{
    RayCrossing first = {.found = false};
    if (ray->move.x != 0 || ray->move.y != 0) {
        cross_grid(space->grid, ray, &first);
        cross_obstacles(space, ray, &first);
    }
    return first;
}

bool ray_is_clear(const Space *space, Vec from, Vec to)
{
    Ray ray = {from, vec_subtract(to, from), CAST_SOLIDS, true, 1};
    RayCrossing crossing = first_crossing(space, &ray);
    if (!crossing.found || crossing.stops_both) {
        return !crossing.found;
    }
    ray.side = -1;
    return !first_crossing(space, &ray).found;
}

static Vec crossing_point(const Ray *ray, Fraction time)
{
    Vec travelled = {(Fixed)fraction_of(time, ray->move.x), (Fixed)fraction_of(time, ray->move.y)};
    return vec_add(ray->from, travelled);
}

Vec ray_end(const Space *space, Vec from, Vec to, unsigned flags)
{
    Ray ray = {from, vec_subtract(to, from), flags, false, 1};
    RayCrossing crossing = first_crossing(space, &ray);
    if (!crossing.found || crossing.stops_both) {
        return crossing.found ? crossing_point(&ray, crossing.time) : to;
    }
    Hit hit;
    return ray_cast(space, from, to, flags, &hit) ? hit.point : to;
}

bool ray_cast(const Space *space, Vec from, Vec to, unsigned flags, Hit *hit)
{
    Ray ray = {from, vec_subtract(to, from), flags, false, 1};
    RayCrossing last = first_crossing(space, &ray);
    if (!last.found) {
        return false;
    }
    ray.side = -1;
    RayCrossing other = first_crossing(space, &ray);
    if (!other.found) {
        return false;
    }

    if (fraction_less(last.time, other.time) ||
        (!fraction_less(other.time, last.time) &&
         normal_is_preferred(normal_from(other.direction), normal_from(last.direction),
                             ray.move))) {
        last = other;
    }
    *hit = (Hit){
        .time = (int32_t)fraction_of(last.time, TIME_ONE),
        .point = crossing_point(&ray, last.time),
        .normal = normal_from(last.direction),
        .obstacle = last.obstacle,
        .mark = last.mark,
    };
    return true;
}
