#include "scenery.h"

#include <stdlib.h>

#include "squall/base/text.h"

static bool refuse_name(const SketchKit *kit, const char *name, Error *error)
{
    for (int i = 0; i < kit->prop_count; i++) {
        if (text_is_near_miss(name, kit->props[i].name)) {
            return error_set(error, "this theme has no such prop; did you mean \"%s\"?",
                             kit->props[i].name);
        }
    }
    return error_set(error, "this theme has no such prop");
}

static bool place_named(SceneryPlan *scenery, const SketchProp *asked, Error *error)
{
    const PropKind *prop = kit_find_prop(scenery->kit, asked->name);
    if (!prop) {
        return refuse_name(scenery->kit, asked->name, error);
    }
    PropPlane plane = asked->in_front ? PLANE_FRONT : prop->plane;
    for (int down = 0; down < int_max(asked->rows, 1); down += prop->rows) {
        for (int across = 0; across < int_max(asked->columns, 1); across += prop->columns) {
            if (!scenery_place(scenery, prop, plane, asked->column + across, asked->row + down)) {
                return error_set(error, "the bottom left of its picture is outside the map");
            }
        }
    }
    return true;
}

// Small props next to an actor would muddle its outline.
static void keep_clear_of_actors(SceneryPlan *scenery)
{
    const Fixed cell = PIXELS(SKETCH_CELL);
    for (int i = 0; i < scenery->sketch->object_count; i++) {
        const SketchObject *object = scenery->sketch->objects[i];
        Box box = object->area;
        if (object->kind == NO_KIND || (actor_kind(object->kind)->traits & TRAIT_UNSEEN)) {
            continue;
        }
        int left = (int)divide_down(box.x, cell);
        int top = (int)divide_down(box.y - (box.h == 0), cell);
        int right = (int)divide_up(box_right(box), cell);
        int bottom = (int)divide_up(box_bottom(box), cell);
        scenery_reserve(scenery, (Rect){left, top, right - left, bottom - top}, 1U << PLANE_NEAR);
    }
}

bool scenery_compose(SceneryPlan *scenery, const Sketch *sketch, const SketchKit *kit, Error *error)
{
    *scenery = (SceneryPlan){.sketch = sketch, .kit = kit};
    scenery->taken = memory_allocate((size_t)sketch->columns * (size_t)sketch->rows, 1);

    for (int i = 0; i < sketch->prop_count; i++) {
        const SketchProp *asked = &sketch->props[i];
        if (!place_named(scenery, asked, error)) {
            error_locate(error, "prop \"%s\" at %d,%d", asked->name, asked->column, asked->row);
            return asked->line > 0 && error_locate(error, "line %d", asked->line);
        }
    }

    keep_clear_of_actors(scenery);
    scenery_add_supports(scenery);
    scenery_add_dressing(scenery);
    return true;
}

void scenery_free(SceneryPlan *scenery)
{
    free(scenery->tiles);
    free(scenery->taken);
}
