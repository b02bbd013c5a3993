// Reading a cell's surroundings, and painting. The tiles themselves are the only record of what
// each cell is made of, so a map needs nothing else to stay editable.
#include "rules.h"
#include "squall/base/fixed.h"

typedef struct {
    const Autotiler *autotiler;
    AutotileLayer layer;
} Brush;

static const int step_across[SIDE_COUNT] = {0, 1, 0, -1};
static const int step_down[SIDE_COUNT] = {-1, 0, 1, 0};

// How much of each side of its cell a shape fills, in halves.
static const int side_filled[SLOPE_COUNT][SIDE_COUNT] = {
    [SLOPE_NONE] = {2, 2, 2, 2},         [SLOPE_RISE] = {0, 2, 2, 0},
    [SLOPE_FALL] = {0, 0, 2, 2},         [SLOPE_RISE_LOW] = {0, 1, 2, 0},
    [SLOPE_RISE_HIGH] = {0, 2, 2, 1},    [SLOPE_FALL_HIGH] = {0, 1, 2, 2},
    [SLOPE_FALL_LOW] = {0, 0, 2, 1},     [SLOPE_CEILING_RISE] = {2, 0, 0, 2},
    [SLOPE_CEILING_FALL] = {2, 2, 0, 0},
};

static bool is_inside(AutotileLayer layer, int column, int row)
{
    return column >= 0 && column < layer.columns && row >= 0 && row < layer.rows;
}

static Terrain terrain_at(const Brush *brush, int column, int row)
{
    const AutotileLayer *layer = &brush->layer;
    int index = int_clamp(row, 0, layer->rows - 1) * layer->columns +
                int_clamp(column, 0, layer->columns - 1);
    uint32_t gid = layer->gids[index];
    return gid < layer->first_gid ? (Terrain){0}
                                  : rules_terrain(brush->autotiler, gid - layer->first_gid);
}

static bool side_is_open(const Brush *brush, Terrain terrain, int column, int row, CellSide side)
{
    Terrain next = terrain_at(brush, column + step_across[side], row + step_down[side]);
    int facing = side_filled[next.slope][(side + 2) % SIDE_COUNT];
    bool bare = material_is_solid(terrain.material) && facing < side_filled[terrain.slope][side];
    if (side == SIDE_NORTH && facing == 0 && terrain.material == MATERIAL_WATER) {
        // Water has a surface under a sloping ceiling, unless it goes on beside the slope.
        bare = terrain_at(brush, column - 1, row - 1).material != MATERIAL_WATER &&
               terrain_at(brush, column + 1, row - 1).material != MATERIAL_WATER;
    }
    return bare || !rules_join(brush->autotiler, terrain.material, next.material);
}

// Each corner's shade comes from the nearest cell that is not buried, so that the four tiles round
// a corner agree on it.
static void find_shades(const Brush *brush, Material material, int column, int row, int shades[4])
{
    static const int corner_across[4] = {0, 1, 1, 0};
    static const int corner_down[4] = {0, 0, 1, 1};
    for (int corner = 0; corner < 4; corner++) {
        shades[corner] = AUTOTILE_REACH - 1;
    }

    for (int dy = -AUTOTILE_REACH; dy <= AUTOTILE_REACH; dy++) {
        for (int dx = -AUTOTILE_REACH; dx <= AUTOTILE_REACH; dx++) {
            Terrain other = terrain_at(brush, column + dx, row + dy);
            if (other.slope == SLOPE_NONE &&
                rules_join(brush->autotiler, material, other.material)) {
                continue;
            }
            for (int corner = 0; corner < 4; corner++) {
                int across = int_max(dx - corner_across[corner], corner_across[corner] - dx - 1);
                int down = int_max(dy - corner_down[corner], corner_down[corner] - dy - 1);
                shades[corner] = int_clamp(int_max(across, down) - 1, 0, shades[corner]);
            }
        }
    }
}

static void retile(const Brush *brush, int column, int row)
{
    Terrain terrain = terrain_at(brush, column, row);
    if (terrain.material == MATERIAL_NONE) {
        return;
    }

    Terrain above = terrain_at(brush, column, row - 1);
    Facts facts = {{[FACT_SHAPE] = (int)terrain.slope}};
    if (terrain.slope == SLOPE_NONE && above.slope != SLOPE_NONE &&
        rules_join(brush->autotiler, terrain.material, above.material)) {
        facts.of[FACT_ABOVE] = (int)above.slope;
    }
    if (rules_join(brush->autotiler, terrain.material, above.material)) {
        Material higher = terrain_at(brush, column, row - 2).material;
        facts.of[FACT_DEPTH] = 1 + rules_join(brush->autotiler, terrain.material, higher);
    }
    for (CellSide side = 0; side < SIDE_COUNT; side++) {
        facts.of[FACT_OPEN + side] = side_is_open(brush, terrain, column, row, side);
    }
    find_shades(brush, terrain.material, column, row, &facts.of[FACT_SHADE]);

    // A slope's cap runs on into the cell below, so the two must be of one kind.
    Material material = terrain.material;
    if (slope_is_floor(above.slope) && rules_are_kin(brush->autotiler, material, above.material)) {
        material = above.material;
    }

    int tile = rules_choose(brush->autotiler, material, &facts, column, row);
    if (tile >= 0) {
        const AutotileLayer *layer = &brush->layer;
        layer->gids[row * layer->columns + column] = layer->first_gid + (uint32_t)tile;
    }
}

Terrain autotile_read(const Autotiler *autotiler, AutotileLayer layer, int column, int row)
{
    Brush brush = {autotiler, layer};
    return is_inside(layer, column, row) ? terrain_at(&brush, column, row) : (Terrain){0};
}

bool autotile_put(const Autotiler *autotiler, AutotileLayer layer, int column, int row,
                  Terrain terrain)
{
    bool erasing = terrain.material == MATERIAL_NONE;
    int tile = erasing ? 0 : autotiler_sample(autotiler, terrain);
    if (tile < 0 || !is_inside(layer, column, row)) {
        return false;
    }
    layer.gids[row * layer.columns + column] = erasing ? 0 : layer.first_gid + (uint32_t)tile;
    return true;
}

void autotile_refresh(const Autotiler *autotiler, AutotileLayer layer, Rect area)
{
    Brush brush = {autotiler, layer};
    area = rect_intersection(rect_grown(area, AUTOTILE_REACH),
                             (Rect){0, 0, layer.columns, layer.rows});
    for (int row = area.y; row < area.y + area.h; row++) {
        for (int column = area.x; column < area.x + area.w; column++) {
            retile(&brush, column, row);
        }
    }
}

// How much the cell on one side offers to lean on, counting the one diagonally beyond it.
static int support(const Brush *brush, int column, int row, int across, int down)
{
    Terrain beside = terrain_at(brush, column + across, row);
    Terrain diagonal = terrain_at(brush, column + across, row + down);
    int score = 0;
    if (material_is_solid(beside.material)) {
        score += 2 * side_filled[beside.slope][across > 0 ? SIDE_WEST : SIDE_EAST];
    }
    return score + terrain_is_block(diagonal);
}

Slope autotile_suggest_slope(const Autotiler *autotiler, AutotileLayer layer, int column, int row)
{
    Brush brush = {autotiler, layer};
    bool is_ceiling =
        material_is_solid(autotile_read(autotiler, layer, column, row - 1).material) &&
        !material_is_solid(autotile_read(autotiler, layer, column, row + 1).material);
    int down = is_ceiling ? -1 : 1;
    bool leans_right =
        support(&brush, column, row, 1, down) >= support(&brush, column, row, -1, down);
    if (is_ceiling) {
        return leans_right ? SLOPE_CEILING_FALL : SLOPE_CEILING_RISE;
    }
    return leans_right ? SLOPE_RISE : SLOPE_FALL;
}
