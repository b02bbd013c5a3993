#include "squall/edit/paint.h"

#include <stdlib.h>

#include "cells.h"
#include "document_state.h"
#include "dressing.h"
#include "wang.h"

enum {
    RAMP_DEPTH = 12 // cells of ground that a ramp builds to reach what is below it
};

static bool is_tile_layer(const Map *map, int layer)
{
    return layer >= 0 && layer < map->layer_count && map->layers[layer].type == MAP_LAYER_TILES;
}

bool paint_cell(Document *document, int layer, Cell cell, uint32_t gid, Error *error)
{
    const Map *map = document->map;
    MapTile tile;
    if (!is_tile_layer(map, layer)) {
        return error_set(error, "There is no tile layer to paint on");
    }
    if (gid != 0 && (!map_tile(map, gid, &tile) || map->tilesets[tile.tileset].from_template)) {
        return error_set(error, "Tile %u is in none of the level's tilesets", gid);
    }
    Rect extent = map->layers[layer].extent;
    if (!map->infinite && !rect_contains(extent, cell.column, cell.row)) {
        return error_set(error, "Cell %d, %d is outside the map, which has %d columns and %d rows",
                         cell.column, cell.row, extent.w, extent.h);
    }

    document_begin(document, "Paint");
    bool has_room =
        gid == 0 || cells_reserve(document, layer, (Rect){cell.column, cell.row, 1, 1}, error);
    if (has_room) {
        cells_set(document, layer, cell.column, cell.row, gid);
    }
    return document_finish(document, has_room, error);
}

Ink paint_pick(const Document *document, int layer, Cell cell)
{
    if (!is_tile_layer(document->map, layer)) {
        return (Ink){0};
    }
    uint32_t gid = map_cell(&document->map->layers[layer], cell.column, cell.row);
    const TerrainBrush *brush = brush_list_find(&document->brushes, gid);
    return (Ink){terrain_of_gid(document_terrain(document), gid).material, gid,
                 brush ? (int)(brush - document->brushes.items) + 1 : 0};
}

static const TerrainBrush *brush_of(const Document *document, Ink ink)
{
    bool is_known = ink.brush > 0 && ink.brush <= document->brushes.count;
    return is_known ? &document->brushes.items[ink.brush - 1] : NULL;
}

Rect paint_reach(const Document *document, Ink ink, Rect area)
{
    int least = brush_of(document, ink) ? brush_of(document, ink)->least_width : 0;
    return (Rect){area.x, area.y, int_max(area.w, least), int_max(area.h, least)};
}

// Cell `step` of the ramp that best follows a drag, at 45 degrees or at one in two. Returns its
// shape, or SLOPE_NONE past its end.
static Slope ramp_cell(Cell from, Cell to, int step, Cell *cell)
{
    // It is laid from its low end, which for a level drag is where the drag began.
    Cell low = to.row > from.row ? to : from;
    Cell high = to.row > from.row ? from : to;
    int run = int_abs(high.column - low.column) + 1;
    int rise = low.row - high.row + 1;
    bool is_gentle = 2 * run > 3 * rise;
    bool rises = high.column >= low.column;
    if (step >= (is_gentle ? 2 * rise : rise)) {
        return SLOPE_NONE;
    }

    *cell = (Cell){low.column + (rises ? step : -step), low.row - (is_gentle ? step / 2 : step)};
    if (!is_gentle) {
        return rises ? SLOPE_RISE : SLOPE_FALL;
    }
    if (step % 2 == 0) {
        return rises ? SLOPE_RISE_LOW : SLOPE_FALL_LOW;
    }
    return rises ? SLOPE_RISE_HIGH : SLOPE_FALL_HIGH;
}

void stroke_begin(Stroke *stroke, const char *name)
{
    document_begin(stroke->document, name);
}

static void note_cell(Stroke *stroke, int column, int row)
{
    stroke->cells = memory_grow(stroke->cells, &stroke->capacity, stroke->count + 1, sizeof(Cell));
    stroke->cells[stroke->count++] = (Cell){column, row};
}

static bool is_earth(Material material)
{
    return material == MATERIAL_GROUND || material == MATERIAL_SAND;
}

static bool open_patch(Stroke *stroke, Rect area, Patch *patch)
{
    Error is_left_out;
    bool erases = stroke->ink.material == MATERIAL_NONE && stroke->ink.gid == 0;
    if (!is_tile_layer(stroke->document->map, stroke->layer) ||
        !cells_reserve(stroke->document, stroke->layer, erases ? (Rect){0} : area, &is_left_out)) {
        return false;
    }
    *patch = patch_open(stroke->document, stroke->layer, area);
    return true;
}

// Retiles round the cells that were noted from `first` on.
static void close_patch(Stroke *stroke, Patch *patch, int first)
{
    if (stroke->count > first) {
        Rect changed = cells_bounds(stroke->cells + first, stroke->count - first);
        // A road goes on from the cell before, which may not show it yet.
        const TerrainBrush *brush = brush_of(stroke->document, stroke->ink);
        first -=
            brush && first > 0 && cells_apart(stroke->cells[first - 1], stroke->cells[first]) <= 1;
        wang_paint(patch, brush, stroke->cells + first, stroke->count - first);
        patch_retile(patch, changed);
    }
    patch_close(patch);
}

static void put_terrain(Stroke *stroke, Patch *patch, int column, int row, Terrain terrain)
{
    Terrain old = patch_read(patch, column, row);
    if (rect_contains(patch->extent, column, row) &&
        (old.material != terrain.material || old.slope != terrain.slope)) {
        patch_put(patch, column, row, terrain);
        note_cell(stroke, column, row);
    }
}

static void put_ink(Stroke *stroke, Patch *patch, int column, int row)
{
    Terrain old = patch_read(patch, column, row);
    Terrain below = patch_read(patch, column, row + 1);
    if (brush_of(stroke->document, stroke->ink)) {
        note_cell(stroke, column, row); // which is tiled as the patch is closed
        return;
    }
    if (stroke->ink.material == MATERIAL_NONE && stroke->ink.gid != 0) {
        patch_put_gid(patch, column, row, stroke->ink.gid);
        return;
    }
    bool was_terrain =
        ink_is_terrain(paint_pick(stroke->document, stroke->layer, (Cell){column, row}));
    patch_put_gid(patch, column, row, 0);
    patch_put(patch, column, row, (Terrain){stroke->ink.material, SLOPE_NONE});
    if (rect_contains(patch->extent, column, row) &&
        (was_terrain || stroke->ink.material != MATERIAL_NONE)) {
        note_cell(stroke, column, row);
    }

    // Buried tiles do not say which cap they belong to, so digging hands the cap down. A slope that
    // is built on becomes a block.
    bool digs = !material_is_solid(stroke->ink.material);
    if (digs && is_earth(old.material) && is_earth(below.material) && terrain_is_block(below)) {
        patch_put(patch, column, row + 1, (Terrain){old.material, SLOPE_NONE});
    } else if (!digs && slope_is_floor(below.slope)) {
        patch_put(patch, column, row + 1, (Terrain){below.material, SLOPE_NONE});
    }
}

void stroke_area(Stroke *stroke, Rect area)
{
    Patch patch;
    int first = stroke->count;
    area = paint_reach(stroke->document, stroke->ink, area);
    if (!open_patch(stroke, area, &patch)) {
        return;
    }
    area = rect_intersection(area, patch.extent);
    for (int i = 0; i < area.w * area.h; i++) {
        put_ink(stroke, &patch, area.x + i % area.w, area.y + i / area.w);
    }
    close_patch(stroke, &patch, first);
}

void stroke_line(Stroke *stroke, Cell from, Cell to, int width)
{
    for (int step = 0; step <= cells_apart(from, to); step++) {
        Cell cell = cell_along(from, to, step);
        int back = (width - 1) / 2;
        stroke_area(stroke, (Rect){cell.column - back, cell.row - back, width, width});
    }
}

static bool is_alike(Ink a, Ink b)
{
    if (a.material == MATERIAL_NONE || b.material == MATERIAL_NONE) {
        return a.brush != 0 ? a.brush == b.brush : a.gid == b.gid;
    }
    return a.material == b.material || (is_earth(a.material) && is_earth(b.material));
}

// Notes the cells of `bounds` that a fill reaches, which double as its queue.
static void flood(Stroke *reach, Cell start, Rect bounds)
{
    static const Cell sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Ink wanted = paint_pick(reach->document, reach->layer, start);
    bool *is_seen = memory_allocate((size_t)bounds.w * (size_t)bounds.h, sizeof(bool));
    is_seen[(start.row - bounds.y) * bounds.w + start.column - bounds.x] = true;
    note_cell(reach, start.column, start.row);

    for (int i = 0; i < reach->count; i++) {
        for (int side = 0; side < COUNT_OF(sides); side++) {
            Cell next = {reach->cells[i].column + sides[side].column,
                         reach->cells[i].row + sides[side].row};
            int index = (next.row - bounds.y) * bounds.w + next.column - bounds.x;
            if (rect_contains(bounds, next.column, next.row) && !is_seen[index] &&
                is_alike(wanted, paint_pick(reach->document, reach->layer, next))) {
                is_seen[index] = true;
                note_cell(reach, next.column, next.row);
            }
        }
    }
    free(is_seen);
}

void stroke_fill(Stroke *stroke, Cell start)
{
    Rect bounds = stroke->document->map->extent;
    if (!rect_contains(bounds, start.column, start.row)) {
        return;
    }
    if (stroke->ink.material == MATERIAL_WATER) {
        bounds = rect_intersection(bounds, (Rect){bounds.x, start.row, bounds.w, bounds.h});
    }
    Stroke reach = {.document = stroke->document, .layer = stroke->layer};
    flood(&reach, start, bounds);

    Patch patch;
    int first = stroke->count;
    if (open_patch(stroke, cells_bounds(reach.cells, reach.count), &patch)) {
        for (int i = 0; i < reach.count; i++) {
            put_ink(stroke, &patch, reach.cells[i].column, reach.cells[i].row);
        }
        close_patch(stroke, &patch, first);
    }
    free(reach.cells);
}

static void put_ramp_column(Stroke *stroke, Patch *patch, Cell cell, Terrain slope)
{
    put_terrain(stroke, patch, cell.column, cell.row, slope);
    int depth = 1;
    while (depth <= RAMP_DEPTH &&
           !terrain_is_block(patch_read(patch, cell.column, cell.row + depth))) {
        depth++;
    }
    // Over a long drop it is only one cell thick, unless the map ends first.
    bool is_founded = depth <= RAMP_DEPTH ||
                      !rect_contains(patch->extent, cell.column, cell.row + RAMP_DEPTH + 1);
    for (int down = 1; down < (is_founded ? depth : 2); down++) {
        put_terrain(stroke, patch, cell.column, cell.row + down,
                    (Terrain){slope.material, SLOPE_NONE});
    }
}

void stroke_ramp(Stroke *stroke, Cell from, Cell to)
{
    Material material =
        material_is_solid(stroke->ink.material) ? stroke->ink.material : MATERIAL_GROUND;
    Rect area = cells_between(from, to);
    area = rect_padded(area, 2 * area.h, 0);
    area.h += RAMP_DEPTH;

    Patch patch;
    int first = stroke->count;
    stroke->ink = (Ink){.material = material};
    if (!document_terrain(stroke->document).autotiler || !open_patch(stroke, area, &patch)) {
        return;
    }
    if (cells_apart(from, to) > 0) {
        Cell cell;
        Slope slope;
        for (int step = 0; (slope = ramp_cell(from, to, step, &cell)) != SLOPE_NONE; step++) {
            put_ramp_column(stroke, &patch, cell, (Terrain){material, slope});
        }
    } else if (rect_contains(patch.extent, from.column, from.row)) {
        Slope slope = autotile_suggest_slope(
            patch.autotiler, patch.tiles, from.column - patch.extent.x, from.row - patch.extent.y);
        put_terrain(stroke, &patch, from.column, from.row, (Terrain){material, slope});
    }
    close_patch(stroke, &patch, first);
}

// Puts a slope on one side of a block, if that is a step one cell high.
static void smooth_side(Stroke *stroke, Patch *patch, Cell block, int side)
{
    int column = block.column + side;
    Terrain top = patch_read(patch, block.column, block.row);
    Terrain beside = patch_read(patch, column, block.row);
    Terrain beyond = patch_read(patch, column + side, block.row);
    bool is_step = terrain_is_block(top) && is_earth(top.material) &&
                   !terrain_is_block(patch_read(patch, block.column, block.row - 1)) &&
                   beside.material == MATERIAL_NONE &&
                   patch_read(patch, column, block.row - 1).material == MATERIAL_NONE;
    Terrain under = patch_read(patch, column, block.row + 1);
    if (is_step && terrain_is_block(under) && !terrain_is_block(beyond)) {
        put_terrain(stroke, patch, column, block.row,
                    (Terrain){top.material, side < 0 ? SLOPE_RISE : SLOPE_FALL});
    }
}

// Removes a slope whose high side the stroke has dug away.
static void drop_stranded_slope(Stroke *stroke, Patch *patch, Cell hole, int side)
{
    Slope leaning_on_it = side < 0 ? SLOPE_RISE : SLOPE_FALL;
    if (patch_read(patch, hole.column, hole.row).material == MATERIAL_NONE &&
        patch_read(patch, hole.column + side, hole.row).slope == leaning_on_it) {
        put_terrain(stroke, patch, hole.column + side, hole.row, (Terrain){0});
    }
}

static void smooth(Stroke *stroke)
{
    int first = stroke->count;
    Patch patch =
        patch_open(stroke->document, stroke->layer, cells_bounds(stroke->cells, stroke->count));
    for (int i = 0; i < first; i++) {
        for (int side = -1; side <= 1; side += 2) {
            smooth_side(stroke, &patch, stroke->cells[i], side);
            drop_stranded_slope(stroke, &patch, stroke->cells[i], side);
        }
    }
    close_patch(stroke, &patch, first);
}

static void forget_cells(Stroke *stroke)
{
    free(stroke->cells);
    stroke->cells = NULL;
    stroke->count = 0;
    stroke->capacity = 0;
}

bool stroke_end(Stroke *stroke, Error *error)
{
    bool ok = document_refresh(stroke->document, error);
    if (ok && stroke->count > 0 && stroke->smooths && stroke->ink.brush == 0 &&
        stroke->document->history.pending_count > 0) {
        smooth(stroke);
    }
    if (ok && stroke->count > 0 && stroke->document->history.pending_count > 0) {
        Rect area = cells_bounds(stroke->cells, stroke->count);
        ok = dressing_follow(stroke->document, area, stroke->cells, stroke->count, error);
    }
    forget_cells(stroke);
    return document_finish(stroke->document, ok, error);
}

void stroke_cancel(Stroke *stroke)
{
    forget_cells(stroke);
    document_cancel(stroke->document);
}
