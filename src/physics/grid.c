// Questions about a finished grid.
#include "squall/physics/grid.h"

#include <stdlib.h>

#include "cell.h"

void grid_free(Grid *grid)
{
    free(grid->flags);
    free(grid->details);
    free(grid->patterns);
    free(grid->edges);
    *grid = (Grid){0};
}

static Probe probe_at(Vec point)
{
    return (Probe){point, {1, 0}, {0, 1}};
}

static bool outline_enters(const Grid *grid, const Pattern *pattern, Box box, Vec origin)
{
    Box in_cell = box_moved(box, (Vec){-origin.x, -origin.y});
    for (int i = 0; i < pattern->edge_count; i++) {
        if (segment_enters_box(grid->edges[pattern->first_edge + i].segment, in_cell)) {
            return true;
        }
    }
    return false;
}

static bool mixed_cell_overlaps(const Grid *grid, int column, int row, Box box, Mark mark)
{
    Vec origin = cell_origin(column, row);
    bool has_mark = false;
    for (const Pattern *pattern = cell_first_pattern(grid, cell_index(grid, column, row)); pattern;
         pattern = pattern_next(grid, pattern)) {
        if (pattern->mark == mark) {
            has_mark = true;
            if (outline_enters(grid, pattern, box, origin)) {
                return true;
            }
        }
    }

    // No outline enters the box, so any one point speaks for all of it.
    Vec point = {int_max(box.x, origin.x), int_max(box.y, origin.y)};
    return has_mark && cell_contains(grid, column, row, probe_at(point), mark);
}

static bool cell_overlaps(const Grid *grid, int column, int row, Box box, Mark mark)
{
    unsigned flags = grid->flags[cell_index(grid, column, row)];
    return (flags & 1U << mark) ||
           ((flags & CELL_MIXED) && mixed_cell_overlaps(grid, column, row, box, mark));
}

bool grid_overlaps(const Grid *grid, Box box, Mark mark)
{
    if (mark == MARK_SOLID && (box.x < 0 || box_right(box) > grid->width)) {
        return true;
    }

    CellRange range = cell_range(grid, box);
    for (int row = range.first_row; row <= range.last_row; row++) {
        for (int column = range.first_column; column <= range.last_column; column++) {
            if (cell_overlaps(grid, column, row, box, mark)) {
                return true;
            }
        }
    }
    return false;
}

bool grid_is_bare(const Grid *grid, Box box)
{
    unsigned flags = box.x < 0 || box_right(box) > grid->width;
    CellRange range = cell_range(grid, box);
    for (int row = range.first_row; row <= range.last_row && flags == 0; row++) {
        for (int column = range.first_column; column <= range.last_column; column++) {
            flags |= grid->flags[cell_index(grid, column, row)];
        }
    }
    return flags == 0;
}

bool grid_is_plain_floor(const Grid *grid, Vec point)
{
    int column = point.x >> CELL_SHIFT;
    int row = point.y >> CELL_SHIFT;
    return point.y == row * CELL_SIZE && row > 0 && cell_exists(grid, column, row) &&
           (grid->flags[cell_index(grid, column, row)] & CELL_SOLID) &&
           grid->flags[cell_index(grid, column, row - 1)] == 0;
}

bool ledge_tops_ladder(const Grid *grid, Segment ledge)
{
    Fixed top = int_min(ledge.from.y, ledge.to.y);
    Box above = {ledge.from.x, top - 1, ledge.to.x - ledge.from.x, 1};
    return !grid_overlaps(grid, above, MARK_LADDER);
}

bool grid_contains(const Grid *grid, Vec point, Mark mark)
{
    if (point.x < 0 || point.x >= grid->width) {
        return mark == MARK_SOLID;
    }
    int column = point.x >> CELL_SHIFT;
    int row = point.y >> CELL_SHIFT;
    return cell_exists(grid, column, row) && grid->flags[cell_index(grid, column, row)] != 0 &&
           cell_contains(grid, column, row, probe_at(point), mark);
}

static Fixed ladder_middle(const Grid *grid, int column, int row)
{
    for (const Pattern *pattern = cell_first_pattern(grid, cell_index(grid, column, row)); pattern;
         pattern = pattern_next(grid, pattern)) {
        if (pattern->mark == MARK_LADDER && pattern->role != ROLE_LEDGE) {
            return column * CELL_SIZE + pattern->middle;
        }
    }
    return column * CELL_SIZE + CELL_SIZE / 2;
}

bool grid_find_ladder(const Grid *grid, Box box, Fixed *middle)
{
    Fixed centre = box_centre(box).x;
    Fixed nearest = INT32_MAX;
    CellRange range = cell_range(grid, box);
    for (int row = range.first_row; row <= range.last_row; row++) {
        for (int column = range.first_column; column <= range.last_column; column++) {
            if (!cell_overlaps(grid, column, row, box, MARK_LADDER)) {
                continue;
            }
            Fixed candidate = ladder_middle(grid, column, row);
            Fixed distance = int_abs(candidate - centre);
            if (distance < nearest) {
                nearest = distance;
                *middle = candidate;
            } else if (distance == nearest && candidate != *middle) {
                *middle = centre; // exactly between two: favour neither
            }
        }
    }
    return nearest != INT32_MAX;
}

// The surface of whatever in this cell the sole of a box touches, or -1.
static int surface_touched(const Grid *grid, int column, int row, Box sole)
{
    int cell = cell_index(grid, column, row);
    if (grid->flags[cell] & CELL_SOLID) {
        return grid->details[cell].surface;
    }
    for (const Pattern *pattern = cell_first_pattern(grid, cell); pattern;
         pattern = pattern_next(grid, pattern)) {
        bool bears = pattern->mark == MARK_SOLID || pattern->role == ROLE_LEDGE;
        if (bears && outline_enters(grid, pattern, sole, cell_origin(column, row))) {
            return (int)pattern->surface;
        }
    }
    return -1;
}

Surface grid_surface_under(const Grid *grid, Box box)
{
    Box sole = {box.x, box_bottom(box) - 1, box.w, 2};
    int surface = SURFACE_STONE;
    Fixed widest = 0;
    CellRange range = cell_range(grid, sole);
    for (int row = range.first_row; row <= range.last_row; row++) {
        for (int column = range.first_column; column <= range.last_column; column++) {
            Box cell = cell_box(column, row);
            Fixed width = int_min(box_right(box), box_right(cell)) - int_max(box.x, cell.x);
            int touched = surface_touched(grid, column, row, sole);
            if (touched >= 0 && (width > widest || (width == widest && touched > surface))) {
                widest = width;
                surface = touched;
            }
        }
    }
    return (Surface)surface;
}

static bool side_is_exposed(const Grid *grid, int column, int row, Side side, Mark mark)
{
    Vec outward = side_outward(side);
    Segment edge = box_side(cell_box(column, row), side);
    column += outward.x;
    row += outward.y;
    if (!cell_exists(grid, column, row)) {
        return true;
    }

    Vec along = vec_subtract(edge.to, edge.from);
    Vec back = {-along.x, -along.y};
    return !cell_contains(grid, column, row, (Probe){edge.from, along, outward}, mark) ||
           !cell_contains(grid, column, row, (Probe){edge.to, back, outward}, mark);
}

static bool edge_is_drawn(const Grid *grid, const Pattern *pattern, Segment segment)
{
    if (pattern->mark == MARK_ONEWAY) {
        return pattern->role == ROLE_LEDGE;
    }
    return pattern->role != ROLE_LEDGE || ledge_tops_ladder(grid, segment);
}

int grid_cell_edges(const Grid *grid, int column, int row, Edge *edges, int capacity)
{
    if (!cell_exists(grid, column, row)) {
        return 0;
    }

    int count = 0;
    unsigned flags = grid->flags[cell_index(grid, column, row)];
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        bool is_full = mark != MARK_ONEWAY && (flags & 1U << mark);
        for (Side side = 0; is_full && side < SIDE_COUNT; side++) {
            if (count < capacity && side_is_exposed(grid, column, row, side, mark)) {
                edges[count++] = (Edge){box_side(cell_box(column, row), side), mark};
            }
        }
    }

    EdgeCursor cursor = cell_edges(grid, column, row);
    Segment segment;
    while (!(flags & CELL_SOLID) && count < capacity && cell_next_edge(&cursor, &segment)) {
        const Pattern *pattern = cursor.pattern;
        if (edge_is_drawn(grid, pattern, segment)) {
            edges[count++] =
                (Edge){segment, pattern->role == ROLE_LEDGE ? MARK_ONEWAY : pattern->mark};
        }
    }
    return count;
}
