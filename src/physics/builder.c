// Makes a grid: its cells, and the sharing of patterns between them.
#include "builder.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/base/language.h"
#include "squall/base/memory.h"

enum {
    MAX_SIDE_CELLS = 1 << 16, // more than a map's, since its tiles may be tall
    MAX_CELLS = 1 << 26,
    MAX_EDGES = 1 << 21,
    MAX_WORK = 1 << 29,
    WORK_PER_EDGE = 4,
    FIRST_SLOT_COUNT = 256,
    NARROW_LADDER = 2 * CELL_SIZE,
};

GridBuilder *grid_builder_create(Fixed width, Fixed height)
{
    GridBuilder *builder = memory_allocate(1, sizeof *builder);
    int64_t columns = divide_up(int_max(width, 0), CELL_SIZE);
    int64_t rows = divide_up(int_max(height, 0), CELL_SIZE);
    if (columns > MAX_SIDE_CELLS || rows > MAX_SIDE_CELLS || columns * rows > MAX_CELLS) {
        builder->failure = tr("the level is too large: the limit is 65,536 cells of 16 px a side, "
                              "and 67,108,864 in all");
        return builder;
    }

    builder->grid = (Grid){
        .width = width,
        .height = height,
        .columns = (int)columns,
        .rows = (int)rows,
        .hash = hash_add(hash_add(HASH_START, width), height),
        .flags = memory_allocate((size_t)(columns * rows), sizeof(uint8_t)),
        .details = memory_allocate((size_t)(columns * rows), sizeof(CellDetail)),
    };
    builder->pattern_count = NO_PATTERN + 1;
    builder->slot_count = FIRST_SLOT_COUNT;
    builder->slots = memory_allocate(FIRST_SLOT_COUNT, sizeof(int));
    return builder;
}

bool grid_builder_finish(GridBuilder *builder, Grid *grid, Error *error)
{
    const char *failure = builder->failure;
    if (failure) {
        grid_free(&builder->grid);
    } else {
        builder_bury_edges(builder);
    }
    *grid = builder->grid;
    free(builder->slots);
    free(builder->outline);
    free(builder->visits);
    free(builder);
    return !failure || error_set(error, "%s", failure);
}

bool builder_spend(GridBuilder *builder, int64_t work)
{
    builder->work += work;
    if (builder->work > MAX_WORK && !builder->failure) {
        builder->failure = tr("the collision shapes are past the limit: too many, or too large");
    }
    return !builder->failure;
}

void builder_fill(GridBuilder *builder, int cell, Mark mark, Surface surface)
{
    Grid *grid = &builder->grid;
    grid->flags[cell] |= (uint8_t)(1U << mark);
    if (mark == MARK_SOLID) {
        grid->flags[cell] &= (uint8_t) ~(CELL_SOLID_EDGES | CELL_LEDGES);
        // Reading first leaves untouched pages unallocated, which is most of a large map.
        if (grid->details[cell].surface != surface) {
            grid->details[cell].surface = surface & 7U;
        }
    }
}

static uint64_t pattern_hash(const Pattern *pattern, const PatternEdge *edges)
{
    uint64_t sum = (uint64_t)pattern->next << 32 | (uint32_t)pattern->middle;
    sum = sum * 31 + (pattern->role << 8 | pattern->mark << 4 | pattern->surface);
    for (int i = 0; i < pattern->edge_count; i++) {
        Segment edge = edges[i].segment;
        sum = hash_add(sum, edge.from.x * INT64_C(0x10001) + edge.from.y * INT64_C(0x100000003) +
                                edge.to.x * INT64_C(0x1000005) + edge.to.y);
    }
    return hash_add(sum, pattern->corner_inside);
}

static bool patterns_equal(const Grid *grid, const Pattern *a, const Pattern *b)
{
    return a->next == b->next && a->role == b->role && a->mark == b->mark &&
           a->surface == b->surface && a->corner_inside == b->corner_inside &&
           a->middle == b->middle && a->edge_count == b->edge_count &&
           memcmp(&grid->edges[a->first_edge], &grid->edges[b->first_edge],
                  (size_t)a->edge_count * sizeof(PatternEdge)) == 0;
}

// The slot that holds this pattern, or else the empty one where it belongs.
static int *find_slot(GridBuilder *builder, const Pattern *pattern)
{
    const Grid *grid = &builder->grid;
    uint64_t place = pattern_hash(pattern, &grid->edges[pattern->first_edge]);
    for (;; place++) {
        int *slot = &builder->slots[place & (uint64_t)(builder->slot_count - 1)];
        if (*slot == NO_PATTERN || patterns_equal(grid, &grid->patterns[*slot], pattern)) {
            return slot;
        }
    }
}

static void grow_slots(GridBuilder *builder)
{
    free(builder->slots);
    builder->slot_count *= 2;
    builder->slots = memory_allocate((size_t)builder->slot_count, sizeof(int));
    for (int i = NO_PATTERN + 1; i < builder->pattern_count; i++) {
        *find_slot(builder, &builder->grid.patterns[i]) = i;
    }
}

static int chain_edge_count(const Grid *grid, const Pattern *pattern)
{
    int count = 0;
    for (; pattern; pattern = pattern_next(grid, pattern)) {
        count += pattern->edge_count;
    }
    return count;
}

// The index of a pattern whose edges have been written past the last one kept.
static int intern_pattern(GridBuilder *builder, const Pattern *pattern)
{
    int *slot = find_slot(builder, pattern);
    if (*slot != NO_PATTERN) {
        return *slot;
    }

    Grid *grid = &builder->grid;
    int cell_edge_count = chain_edge_count(grid, pattern);
    builder_spend(builder, cell_edge_count);
    builder->edge_count += pattern->edge_count;
    if (cell_edge_count > MAX_CELL_EDGES) {
        builder->failure = tr("the collision shapes are past the limit of 1,024 edges in one cell");
    } else if (builder->edge_count > MAX_EDGES) {
        builder->failure =
            tr("the collision shapes are past the limit of 2,097,152 different edges");
    }

    int index = builder->pattern_count++;
    grid->patterns =
        memory_grow(grid->patterns, &builder->pattern_capacity, index + 1, sizeof(Pattern));
    grid->patterns[index] = *pattern;
    *slot = index;
    if (builder->pattern_count * 2 > builder->slot_count) {
        grow_slots(builder);
    }
    return index;
}

static Side side_along(Segment edge)
{
    if (edge.from.y == edge.to.y) {
        bool rightward = edge.to.x > edge.from.x;
        if (edge.from.y == (rightward ? 0 : CELL_SIZE)) {
            return rightward ? SIDE_TOP : SIDE_BOTTOM;
        }
    } else if (edge.from.x == edge.to.x) {
        bool downward = edge.to.y > edge.from.y;
        if (edge.from.x == (downward ? CELL_SIZE : 0)) {
            return downward ? SIDE_RIGHT : SIDE_LEFT;
        }
    }
    return SIDE_NONE;
}

void builder_add_pattern(GridBuilder *builder, int cell, Pattern pattern, const Segment *edges)
{
    Grid *grid = &builder->grid;
    bool is_solid = pattern.mark == MARK_SOLID;
    bool stops_bodies = is_solid || pattern.role == ROLE_LEDGE;
    if (!builder_spend(builder, WORK_PER_EDGE * pattern.edge_count) ||
        (stops_bodies && (grid->flags[cell] & CELL_SOLID))) {
        return;
    }

    pattern.next = grid->details[cell].pattern;
    pattern.first_edge = builder->edge_count;
    grid->edges = memory_grow(grid->edges, &builder->edge_capacity,
                              builder->edge_count + pattern.edge_count, sizeof(PatternEdge));
    for (int i = 0; i < pattern.edge_count; i++) {
        Side side = is_solid && pattern.role == ROLE_AREA ? side_along(edges[i]) : SIDE_NONE;
        grid->edges[pattern.first_edge + i] = (PatternEdge){edges[i], side};
    }

    grid->details[cell].pattern = (unsigned)intern_pattern(builder, &pattern) & 0xffffffU;
    grid->flags[cell] |= CELL_MIXED;
    if (stops_bodies) {
        grid->flags[cell] |= is_solid ? CELL_SOLID_EDGES : CELL_LEDGES;
    }
}

Fixed builder_ladder_middle(Mark mark, Fixed left, Fixed right)
{
    if (mark != MARK_LADDER) {
        return 0;
    }
    if (right - left < NARROW_LADDER) {
        return left + (right - left) / 2;
    }
    return (int_max(left, 0) + int_min(right, CELL_SIZE)) / 2;
}
