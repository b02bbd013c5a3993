#include "squall/game/island_report.h"

#include "squall/base/language.h"
#include "squall/view/palette.h"

enum {
    DASH_LENGTH = 2, // px
    CROSS_REACH = 2, // px
    DEEP_WATER = 2,  // cells
};

static Color ink_for(SketchCell cell)
{
    switch (cell.terrain.material) {
    case MATERIAL_NONE:
        return cell.wall == MATERIAL_NONE ? (Color){0} : COLOR_SAND;
    case MATERIAL_WATER:
        return COLOR_LAGOON;
    case MATERIAL_SPIKES:
        return COLOR_WINE;
    default:
        return material_is_solid(cell.terrain.material) ? COLOR_PINE : COLOR_TEAK;
    }
}

static void plot(Image *map, int x, int y, Color color)
{
    if (rect_contains((Rect){0, 0, map->width, map->height}, x, y)) {
        map->pixels[y * map->width + x] = color;
    }
}

// The proof's way, in dashes, with a cross at its end. `scale` is the level's units to a pixel.
static void plot_way(Image *map, const Replay *proof, Fixed scale)
{
    Vec last = {-1, -1};
    int length = 0;
    for (int i = 0; i < proof->paths[0].count; i++) {
        Vec feet = proof->paths[0].poses[i].feet;
        Vec at = {feet.x / scale, (feet.y - HERO_HEIGHT) / scale};
        if (at.x != last.x || at.y != last.y) {
            last = at;
            if (length++ / DASH_LENGTH % 2 == 0) {
                plot(map, at.x, at.y, COLOR_CRIMSON);
            }
        }
    }
    for (int i = -CROSS_REACH; i <= CROSS_REACH; i++) {
        for (int thickness = 0; thickness < 2; thickness++) {
            plot(map, last.x + i + thickness, last.y + i, COLOR_WINE);
            plot(map, last.x + i + thickness, last.y - i, COLOR_WINE);
        }
    }
}

Image island_report_map(const Generated *island)
{
    const Fixed cell = PIXELS(SKETCH_CELL);
    Fixed scale = (Fixed)int_max((int)divide_up(island->columns * cell, ISLAND_MAP_WIDTH),
                                 (int)divide_up(island->rows * cell, ISLAND_MAP_HEIGHT));
    Image map = image_create(island->columns * cell / scale, island->rows * cell / scale);
    for (int y = 0; y < map.height; y++) {
        for (int x = 0; x < map.width; x++) {
            int column = x * scale / cell;
            SketchCell here = sketch_at(island->sketch, column, y * scale / cell);
            SketchCell above = sketch_at(island->sketch, column, (y - 1) * scale / cell);
            bool is_surface = material_is_solid(here.terrain.material) &&
                              !material_is_solid(above.terrain.material);
            plot(&map, x, y, is_surface ? COLOR_MAHOGANY : ink_for(here));
        }
    }
    plot_way(&map, island->proof, scale);
    return map;
}

static bool is_deadly(const Sketch *sketch, int column, int row)
{
    Material material = sketch_at(sketch, column, row).terrain.material;
    return material == MATERIAL_SPIKES ||
           (material == MATERIAL_WATER &&
            sketch_at(sketch, column, row - DEEP_WATER).terrain.material == MATERIAL_WATER);
}

// Stretches of spikes or deep water. Each is counted at its top left.
static int count_pits(const Sketch *sketch)
{
    int count = 0;
    for (int column = 1; column < sketch->columns; column++) {
        for (int row = 0; row < sketch->rows; row++) {
            bool begins = is_deadly(sketch, column, row) && !is_deadly(sketch, column, row - 1);
            for (int near = -1; begins && near <= 1; near++) {
                begins = !is_deadly(sketch, column - 1, row + near);
            }
            count += begins;
        }
    }
    return count;
}

static const char *describe_peril(const Level *level)
{
    if (level->by_kind[KIND_FLOOD].count > 0) {
        return TR_NOOP("Beware of the flood!");
    }
    if (level->settings[LEVEL_FOG].number) {
        return TR_NOOP("Beware of the fog!");
    }
    if (level->by_kind[KIND_BOMBARD].count > 0) {
        return TR_NOOP("Beware of falling shells!");
    }
    return level->by_kind[KIND_ALARM].count > 0 ? TR_NOOP("Beware of the alarm!") : NULL;
}

IslandReport island_report(const Generated *island)
{
    const Level *level = island->level;
    IslandReport report = {
        .title = phrase_format("%s", island->title),
        .coins = level->coins.count,
        .guns = level->by_kind[KIND_CANNON].count + level->by_kind[KIND_BOMBARD].count,
        .pits = count_pits(island->sketch),
        .peril = describe_peril(level),
    };
    for (int i = 0; i < level->placement_count; i++) {
        report.watchers += kind_has(level->placements[i].kind, TRAIT_WATCHER);
    }
    return report;
}
