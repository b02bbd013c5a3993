// Puts props into the plan, and notes the cells that they take.
#include "scenery.h"

void scenery_reserve(SceneryPlan *scenery, Rect area, unsigned planes)
{
    const Sketch *sketch = scenery->sketch;
    area = rect_intersection(area, sketch_bounds(sketch));
    for (int row = area.y; row < area.y + area.h; row++) {
        for (int column = area.x; column < area.x + area.w; column++) {
            scenery->taken[row * sketch->columns + column] |= (uint8_t)planes;
        }
    }
}

Rect prop_area(const PropKind *prop, int column, int row)
{
    return (Rect){column - prop->anchor_column, row - prop->anchor_row, prop->columns, prop->rows};
}

bool scenery_place(SceneryPlan *scenery, const PropKind *prop, PropPlane plane, int column, int row)
{
    const Sketch *sketch = scenery->sketch;
    Rect area = prop_area(prop, column, row);
    int bottom = area.y + area.h - 1;
    if (area.x < 0 || area.x >= sketch->columns || bottom < 0 || bottom >= sketch->rows) {
        return false;
    }

    scenery->tiles =
        memory_grow(scenery->tiles, &scenery->capacity, scenery->count + 1, sizeof(SceneryTile));
    scenery->tiles[scenery->count++] =
        (SceneryTile){prop->tile, bottom * sketch->columns + area.x, plane};
    scenery_reserve(scenery, area, 1U << plane);
    return true;
}
