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
    int64_t error;                 // below zero when the next column comes before the next row
    int64_t column_cost, row_cost; // what a step across adds to that, and a step down takes
    Vec step;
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
    Walk walk = {
        .column = start.x >> CELL_SHIFT,
        .row = start.y >> CELL_SHIFT,
        .column_cost = (int64_t)int_abs(move.y) * CELL_SIZE,
        .row_cost = (int64_t)int_abs(move.x) * CELL_SIZE,
        .step = {int_sign(move.x), int_sign(move.y)},
    };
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

// How many steps from its cell are sure to keep a walk inside the grid.
static int room_in_grid(const Grid *grid, const Walk *walk)
{
    int across = walk->step.x < 0 ? walk->column : grid->columns - 1 - walk->column;
    int down = walk->step.y < 0 ? walk->row : grid->rows - 1 - walk->row;
    return walk->step.x == 0 ? down : walk->step.y == 0 ? across : int_min(across, down);
}

// Takes one step, and then more for as long as the cells hold nothing `wanted`.
static void walk_on(const Grid *grid, Walk *walk, unsigned wanted)
{
    bool is_inside = cell_exists(grid, walk->column, walk->row);
    int most = is_inside ? int_min(walk->steps_left, room_in_grid(grid, walk)) : 0;
    const uint8_t *flags = grid->flags;
    ptrdiff_t cell = is_inside ? cell_index(grid, walk->column, walk->row) : 0;
    ptrdiff_t down = (ptrdiff_t)walk->step.y * grid->columns;
    int steps = 0;
    int columns = 0;
    do {
        walk->came_across = walk->error < 0;
        columns += walk->came_across;
        cell += walk->came_across ? walk->step.x : down;
        walk->error += walk->came_across ? walk->column_cost : -walk->row_cost;
    } while (++steps < most && !(flags[cell] & wanted));

    walk->column += columns * walk->step.x;
    walk->row += (steps - columns) * walk->step.y;
    walk->steps_left -= steps;
}

static void cross_grid(const Grid *grid, const Ray *ray, RayCrossing *first)
{
    unsigned full = CELL_SOLID | (ray->flags & CAST_WATER ? CELL_WATER : 0);
    unsigned wanted = full | (ray->flags == CAST_SOLIDS ? CELL_SOLID_EDGES : CELL_MIXED);

    Walk walk = walk_start(ray);
    for (bool is_first = true; walk.steps_left >= 0; is_first = false) {
        unsigned flags = 0;
        if (cell_exists(grid, walk.column, walk.row)) {
            flags = grid->flags[cell_index(grid, walk.column, walk.row)] & wanted;
        }
        if (flags & full) {
            Mark mark = flags & CELL_SOLID ? MARK_SOLID : MARK_WATER;
            keep_first(first, enter_full_cell(ray, walk, is_first, mark));
            return;
        }
        if (flags) {
            // An edge runs on beyond its cell, so a later cell may yet hold an earlier hit.
            cross_mixed_cell(grid, ray, walk.column, walk.row, is_first, first);
            if (first->found && ray->sight_only) {
                return;
            }
        }
        walk_on(grid, &walk, wanted);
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

// Most rain falls straight down through bare cells onto a full one, whose top this finds.
static bool drops_onto_block(const Grid *grid, Vec from, Vec to, Fixed *top)
{
    int column = from.x >> CELL_SHIFT;
    int first = from.y >> CELL_SHIFT;
    if (to.x != from.x || from.x % CELL_SIZE == 0 || from.x >= grid->width ||
        !cell_exists(grid, column, first)) {
        return false;
    }
    int last = int_min((to.y - 1) >> CELL_SHIFT, grid->rows - 1);
    const uint8_t *flags = &grid->flags[cell_index(grid, column, first)];
    int row = first;
    for (; row < last && *flags == 0; row++) {
        flags += grid->columns;
    }
    *top = row * CELL_SIZE;
    return row > first && (*flags & CELL_SOLID);
}

Vec ray_end(const Space *space, Vec from, Vec to, unsigned flags)
{
    Fixed top = 0;
    if (space->obstacle_count == 0 && drops_onto_block(space->grid, from, to, &top)) {
        return (Vec){from.x, top};
    }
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
