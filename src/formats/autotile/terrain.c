#include <string.h>

#include "squall/base/fixed.h"
#include "squall/formats/autotile.h"

const char *material_name(Material material)
{
    static const char *const names[MATERIAL_COUNT] = {
        "air",    "ground",  "sand",   "wood",  "roof", "ledge",
        "ladder", "rigging", "spikes", "water", "wall", "boards",
    };
    return names[material];
}

Material material_find(const char *name)
{
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        if (strcmp(name, material_name(material)) == 0) {
            return material;
        }
    }
    return MATERIAL_NONE;
}

bool material_is_solid(Material material)
{
    return material >= MATERIAL_GROUND && material <= MATERIAL_ROOF;
}

bool material_is_back_wall(Material material)
{
    return material == MATERIAL_WALL || material == MATERIAL_BOARDS;
}

bool slope_is_floor(Slope slope)
{
    return slope >= SLOPE_RISE && slope <= SLOPE_FALL_LOW;
}

bool terrain_is_block(Terrain terrain)
{
    return material_is_solid(terrain.material) && terrain.slope == SLOPE_NONE;
}
