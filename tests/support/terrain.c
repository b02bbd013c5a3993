#include "support/terrain.h"

#include <string.h>

#include "support/check.h"

typedef struct {
    char symbol;
    Mark mark;
    Surface surface;
    int count;      // of corners: two make a line, and none the whole cell
    Vec corners[4]; // px
} Tile;

static const Tile TILES[] = {
    {'#', MARK_SOLID, SURFACE_STONE, 0, {{0, 0}}},
    {'W', MARK_SOLID, SURFACE_WOOD, 0, {{0, 0}}},
    {'S', MARK_SOLID, SURFACE_SAND, 0, {{0, 0}}},
    {'-', MARK_ONEWAY, SURFACE_WOOD, 0, {{0, 0}}},
    {'H', MARK_LADDER, SURFACE_WOOD, 0, {{0, 0}}},
    {'~', MARK_WATER, SURFACE_STONE, 0, {{0, 0}}},
    {'^', MARK_SPIKES, SURFACE_STONE, 4, {{0, 8}, {16, 8}, {16, 16}, {0, 16}}},
    {'_', MARK_SOLID, SURFACE_STONE, 4, {{0, 8}, {16, 8}, {16, 16}, {0, 16}}},
    {'/', MARK_SOLID, SURFACE_STONE, 3, {{0, 16}, {16, 0}, {16, 16}}},
    {'\\', MARK_SOLID, SURFACE_STONE, 3, {{0, 0}, {16, 16}, {0, 16}}},
    {'1', MARK_SOLID, SURFACE_STONE, 3, {{0, 16}, {16, 8}, {16, 16}}},
    {'2', MARK_SOLID, SURFACE_STONE, 4, {{0, 8}, {16, 0}, {16, 16}, {0, 16}}},
    {'3', MARK_SOLID, SURFACE_STONE, 4, {{0, 0}, {16, 8}, {16, 16}, {0, 16}}},
    {'4', MARK_SOLID, SURFACE_STONE, 3, {{0, 8}, {16, 16}, {0, 16}}},
    {'7', MARK_SOLID, SURFACE_STONE, 3, {{0, 0}, {16, 0}, {0, 16}}},
    {'9', MARK_SOLID, SURFACE_STONE, 3, {{0, 0}, {16, 0}, {16, 16}}},
    {'(', MARK_SOLID, SURFACE_STONE, 3, {{8, 16}, {16, 0}, {16, 16}}},
    {')', MARK_SOLID, SURFACE_STONE, 3, {{0, 0}, {8, 16}, {0, 16}}},
    {'|', MARK_SOLID, SURFACE_STONE, 2, {{8, 0}, {8, 16}}},
};

// The length of the longest row.
static int terrain_columns(const char *const *rows)
{
    int columns = 0;
    for (; *rows; rows++) {
        columns = int_max(columns, (int)strlen(*rows));
    }
    return columns;
}

static void add_tile(GridBuilder *builder, const Tile *tile, Vec origin, bool mirrored)
{
    Vec points[COUNT_OF(tile->corners)];
    for (int i = 0; i < tile->count; i++) {
        Vec corner = tile->corners[i];
        points[i].x = origin.x + PIXELS(mirrored ? CELL_PIXELS - corner.x : corner.x);
        points[i].y = origin.y + PIXELS(corner.y);
    }

    if (tile->count == 0) {
        Box cell = {origin.x, origin.y, CELL_SIZE, CELL_SIZE};
        grid_builder_add_box(builder, cell, tile->mark, tile->surface);
    } else if (tile->count == 2) {
        grid_builder_add_polyline(builder, points, tile->count, tile->mark, tile->surface);
    } else {
        grid_builder_add_polygon(builder, points, tile->count, tile->mark, tile->surface);
    }
}

void terrain_build(Grid *grid, const char *const *rows, bool mirrored)
{
    int columns = terrain_columns(rows);
    int row_count = 0;
    while (rows[row_count]) {
        row_count++;
    }

    GridBuilder *builder = grid_builder_create(columns * CELL_SIZE, row_count * CELL_SIZE);
    for (int row = 0; row < row_count; row++) {
        for (int column = 0; rows[row][column]; column++) {
            Vec origin = {(mirrored ? columns - 1 - column : column) * CELL_SIZE, row * CELL_SIZE};
            for (int i = 0; i < COUNT_OF(TILES); i++) {
                if (TILES[i].symbol == rows[row][column]) {
                    add_tile(builder, &TILES[i], origin, mirrored);
                }
            }
        }
    }
    Error error;
    assert_true(grid_builder_finish(builder, grid, &error));
}

// Each shape is written as an inequality on the part of the box that is in its cell.
static bool symbol_overlaps(char symbol, int left, int top, int right, int bottom)
{
    const int whole = CELL_SIZE;
    switch (symbol) {
    case '#':
    case 'W':
    case 'S':
        return true;
    case '_':
        return 2 * bottom > whole;
    case '/':
        return bottom + right > whole;
    case '\\':
        return bottom > left;
    case '1':
        return 2 * bottom + right > 2 * whole;
    case '2':
        return 2 * bottom + right > whole;
    case '3':
        return 2 * bottom > left;
    case '4':
        return 2 * bottom > whole + left;
    case '7':
        return top + left < whole;
    case '9':
        return top < right;
    case '(':
        return bottom + 2 * right > 2 * whole;
    case ')':
        return bottom > 2 * left;
    case '|':
        return 2 * left < whole && 2 * right > whole;
    default:
        return false;
    }
}

bool terrain_overlaps(const char *const *rows, bool mirrored, Box box)
{
    Fixed width = terrain_columns(rows) * CELL_SIZE;
    if (mirrored) {
        box.x = width - box.x - box.w;
    }
    if (box.x < 0 || box.x + box.w > width) {
        return true;
    }

    for (int row = 0; rows[row]; row++) {
        int top = int_max(box.y - row * CELL_SIZE, 0);
        int bottom = int_min(box.y + box.h - row * CELL_SIZE, CELL_SIZE);
        int length = top < bottom ? (int)strlen(rows[row]) : 0;
        for (int column = box.x / CELL_SIZE; column < length; column++) {
            int left = int_max(box.x - column * CELL_SIZE, 0);
            int right = int_min(box.x + box.w - column * CELL_SIZE, CELL_SIZE);
            if (left >= right) {
                break;
            }
            if (symbol_overlaps(rows[row][column], left, top, right, bottom)) {
                return true;
            }
        }
    }
    return false;
}
