#include "squall/edit/cell_geometry.h"

#include <math.h>

static MapPoint offset_of(const Map *map, int layer)
{
    return layer >= 0 ? map->layers[layer].offset : (MapPoint){0};
}

Cell cell_at(const Map *map, int layer, Vec point)
{
    MapPoint place = map_from_level(map, point);
    MapPoint offset = offset_of(map, layer);
    return (Cell){(int)floor((place.x - offset.x) / map->tile_width),
                  (int)floor((place.y - offset.y) / map->tile_height)};
}

Box cells_box(const Map *map, int layer, Rect cells)
{
    MapPoint corner = offset_of(map, layer);
    corner.x += (double)cells.x * map->tile_width;
    corner.y += (double)cells.y * map->tile_height;
    Vec from = map_to_level(map, corner);
    Vec to = map_to_level(map, (MapPoint){corner.x + (double)cells.w * map->tile_width,
                                          corner.y + (double)cells.h * map->tile_height});
    return (Box){from.x, from.y, to.x - from.x, to.y - from.y};
}

Rect cells_between(Cell a, Cell b)
{
    return rect_union((Rect){a.column, a.row, 1, 1}, (Rect){b.column, b.row, 1, 1});
}

int cells_apart(Cell from, Cell to)
{
    return int_max(int_abs(to.column - from.column), int_abs(to.row - from.row));
}

Cell cell_along(Cell from, Cell to, int step)
{
    int steps = int_max(cells_apart(from, to), 1);
    return (Cell){from.column + (int)divide_nearest((to.column - from.column) * step, steps),
                  from.row + (int)divide_nearest((to.row - from.row) * step, steps)};
}

Rect cells_bounds(const Cell *cells, int count)
{
    Rect bounds = {0};
    for (int i = 0; i < count; i++) {
        bounds = rect_union(bounds, cells_between(cells[i], cells[i]));
    }
    return bounds;
}

static int clamp_start(int start, int length, int least, int room)
{
    int most = least + room - length;
    return int_clamp(start, int_min(least, most), int_max(least, most));
}

Rect cells_kept_inside(const Map *map, Rect area)
{
    if (!map->infinite) {
        area.x = clamp_start(area.x, area.w, map->extent.x, map->extent.w);
        area.y = clamp_start(area.y, area.h, map->extent.y, map->extent.h);
    }
    return area;
}
