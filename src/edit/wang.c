// A cell's corner or edge has terrain only where every cell that shares it holds a tile of the set.
// So the cells that are painted are the cells that are filled, as with the islands' terrain.
#include "wang.h"

#include <stdlib.h>
#include <string.h>

#include "document_state.h"
#include "squall/base/hash.h"

// What a tile costs for each way in which it is not the one wanted. Few sets have every tile.
enum {
    COST_WRONG_TERRAIN = 512,
    COST_NO_BORDER = 16,    // terrain at a point that should have none
    COST_OTHER_TERRAIN = 8, // on top of that, if it is not the cell's own
    COST_NO_TOP = 4,        // or if that point is the top, where the hero walks
    COST_NEVER_CHOSEN = 2,  // its probability is 0
    COST_SPARE = 1,
};

typedef struct {
    const WangSet *set;
    WangId points;
    int terrain; // the cell's own
} Wish;

typedef struct {
    Patch *patch;
    const TerrainBrush *brush;
    Rect area; // the changed cells and their neighbours
    bool *is_changed;

    // The tiles that best meet the last wish, which is most often the next one too.
    Wish wish;
    int cost;
    int *fits;
    int fit_count, fit_capacity;
} WangPainter;

static bool is_changed(const WangPainter *painter, int column, int row)
{
    Rect area = painter->area;
    return rect_contains(area, column, row) &&
           painter->is_changed[(row - area.y) * area.w + column - area.x];
}

static uint32_t gid_at(const WangPainter *painter, int column, int row)
{
    return map_cell(&painter->patch->document->map->layers[painter->patch->layer], column, row);
}

// Rows and columns go on past the edges of a map that has edges.
static Cell neighbour(const WangPainter *painter, Cell cell, int across, int down)
{
    Rect extent = painter->patch->extent;
    Cell next = {cell.column + across, cell.row + down};
    if (!painter->patch->document->map->infinite) {
        next.column = int_clamp(next.column, extent.x, extent.x + extent.w - 1);
        next.row = int_clamp(next.row, extent.y, extent.y + extent.h - 1);
    }
    return next;
}

static bool is_painted(const WangPainter *painter, const TerrainBrush *own, Cell cell)
{
    return painter->brush && painter->brush->set == own->set &&
           is_changed(painter, cell.column, cell.row);
}

static bool shows(WangId points, int terrain)
{
    return memchr(points.at, terrain, sizeof points.at) != NULL;
}

static int wanted_at(const WangPainter *painter, const TerrainBrush *own, Cell cell, int point,
                     int present)
{
    const int sharers = 4;
    bool is_touched = false;
    int facing = 0; // on the edge of an unpainted cell that has none of the brush's terrain
    for (int i = 0; i < sharers; i++) {
        Cell other = neighbour(painter, cell, i % 2 * wang_across(point), i / 2 * wang_down(point));
        WangId points;
        if (is_painted(painter, own, other)) {
            is_touched = true;
        } else if (!brush_set_holds(own, gid_at(painter, other.column, other.row), &points) ||
                   (painter->brush && is_changed(painter, other.column, other.row))) {
            return 0;
        } else if (painter->brush && !shows(points, painter->brush->terrain)) {
            bool is_this = other.column == cell.column && other.row == cell.row;
            facing = points.at[is_this ? point : (point + WANG_POINTS / 2) % WANG_POINTS];
        }
    }
    if (!is_touched) {
        return present;
    }
    // A set of edges draws roads and fences, which join only each other.
    return !own->set->has_corners && facing != 0 ? facing : painter->brush->terrain;
}

static int cost_of(Wish wish, WangId points)
{
    int cost = 0;
    for (int point = 0; point < WANG_POINTS; point++) {
        int has = points.at[point];
        if (wish.points.at[point] != 0) {
            cost += has != wish.points.at[point] ? COST_WRONG_TERRAIN : 0;
        } else if (has != 0) {
            cost += COST_NO_BORDER + (has != wish.terrain ? COST_OTHER_TERRAIN : 0) +
                    (wang_down(point) < 0 ? COST_NO_TOP : 0);
        }
    }
    return cost;
}

static void find_fits(WangPainter *painter, Wish wish)
{
    if (wish.set == painter->wish.set && wish.terrain == painter->wish.terrain &&
        memcmp(&wish.points, &painter->wish.points, sizeof(WangId)) == 0) {
        return;
    }
    painter->wish = wish;
    painter->cost = INT32_MAX;
    for (int i = 0; i < wish.set->tile_count; i++) {
        const WangTile *tile = &wish.set->tiles[i];
        int cost = cost_of(wish, tile->points) + (tile->weight > 0 ? 0 : COST_NEVER_CHOSEN) +
                   (tile->is_spare ? COST_SPARE : 0);
        painter->fit_count = cost < painter->cost ? 0 : painter->fit_count;
        painter->cost = int_min(painter->cost, cost);
        if (cost == painter->cost) {
            painter->fits = memory_grow(painter->fits, &painter->fit_capacity,
                                        painter->fit_count + 1, sizeof(int));
            painter->fits[painter->fit_count++] = i;
        }
    }
}

// By the cell's place, so that a shape does not flicker while it is dragged out.
static uint32_t draw_lot(const WangPainter *painter, Cell cell)
{
    const WangTile *tiles = painter->wish.set->tiles;
    double total = 0;
    for (int i = 0; i < painter->fit_count; i++) {
        total += tiles[painter->fits[i]].weight;
    }
    double lot = total * (uint32_t)HASH_NUMBERS(HASH_START, cell.column, cell.row) / UINT32_MAX;
    uint32_t id = 0;
    for (int i = 0; i < painter->fit_count && lot >= 0; i++) {
        id = tiles[painter->fits[i]].id;
        lot -= tiles[painter->fits[i]].weight;
    }
    return id;
}

// The brush whose set the cell is to be tiled from, or NULL to leave it alone.
static const TerrainBrush *brush_for(const WangPainter *painter, Cell cell)
{
    bool is_near = false;
    for (int point = 0; point < WANG_POINTS; point++) {
        is_near |=
            is_changed(painter, cell.column + wang_across(point), cell.row + wang_down(point));
    }
    if (is_changed(painter, cell.column, cell.row)) {
        return painter->brush;
    }
    WangId points;
    uint32_t gid = gid_at(painter, cell.column, cell.row);
    const TerrainBrush *found =
        is_near && gid != 0 ? brush_list_find(&painter->patch->document->brushes, gid) : NULL;
    // A tile may be in several sets.
    bool shares_set = found && painter->brush && brush_set_holds(painter->brush, gid, &points);
    return shares_set && found->set != painter->brush->set ? painter->brush : found;
}

static void fit_cell(WangPainter *painter, Cell cell)
{
    const TerrainBrush *own = brush_for(painter, cell);
    if (!own) {
        return;
    }
    WangId present = {{0}};
    bool is_held = brush_set_holds(own, gid_at(painter, cell.column, cell.row), &present);
    Wish wish = {own->set, .terrain = own->terrain};
    bool is_bare = true;
    for (int point = 0; point < WANG_POINTS; point++) {
        if (point % 2 ? own->set->has_corners : own->set->has_edges) {
            wish.points.at[point] =
                (uint8_t)wanted_at(painter, own, cell, point, present.at[point]);
            is_bare = is_bare && wish.points.at[point] == 0;
        }
    }
    find_fits(painter, wish);
    if (is_bare && !own->set->has_edges && !is_painted(painter, own, cell)) {
        patch_put_gid(painter->patch, cell.column, cell.row, 0); // a sliver that has no corner left
    } else if (!is_held || cost_of(wish, present) > painter->cost) {
        patch_put_gid(painter->patch, cell.column, cell.row,
                      draw_lot(painter, cell) + own->first_gid);
    }
}

void wang_paint(Patch *patch, const TerrainBrush *brush, const Cell *cells, int count)
{
    if (patch->document->brushes.count == 0) {
        return;
    }
    Rect area = rect_intersection(rect_grown(cells_bounds(cells, count), 1), patch->area);
    WangPainter painter = {patch, brush, area,
                           .is_changed = memory_allocate((size_t)(area.w * area.h) + 1, 1)};
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        if (rect_contains(area, cell->column, cell->row)) {
            painter.is_changed[(cell->row - area.y) * area.w + cell->column - area.x] = true;
        }
    }
    for (int i = 0; i < area.w * area.h; i++) {
        fit_cell(&painter, (Cell){area.x + i % area.w, area.y + i / area.w});
    }
    free(painter.is_changed);
    free(painter.fits);
}
