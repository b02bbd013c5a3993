#include "squall/formats/sketch.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/terminal.h"
#include "squall/base/text.h"

void sketch_resize(Sketch *sketch, int columns, int rows)
{
    assert(columns > 0 && columns <= SKETCH_MAX_SIDE && rows > 0 && rows <= SKETCH_MAX_SIDE);
    assert(columns * rows <= SKETCH_MAX_CELLS);

    free(sketch->cells);
    sketch->columns = columns;
    sketch->rows = rows;
    sketch->cells = memory_allocate((size_t)columns * (size_t)rows, sizeof(SketchCell));
}

Sketch *sketch_create(const char *theme, int columns, int rows)
{
    Sketch *sketch = memory_allocate(1, sizeof *sketch);
    sketch_resize(sketch, columns, rows);
    sketch->dressing = 100;
    sketch->next_id = 1;
    sketch->settings[LEVEL_THEME] = arena_copy_text(&sketch->arena, theme);
    return sketch;
}

void sketch_destroy(Sketch *sketch)
{
    if (!sketch) {
        return;
    }
    arena_free(&sketch->arena);
    free(sketch->cells);
    free(sketch->objects);
    free(sketch->props);
    free(sketch);
}

SketchCell sketch_at(const Sketch *sketch, int column, int row)
{
    return sketch->cells[int_clamp(row, 0, sketch->rows - 1) * sketch->columns +
                         int_clamp(column, 0, sketch->columns - 1)];
}

void sketch_put(Sketch *sketch, int column, int row, Terrain terrain)
{
    assert(terrain.slope == SLOPE_NONE || material_is_solid(terrain.material));
    if (column < 0 || column >= sketch->columns || row < 0 || row >= sketch->rows) {
        return;
    }

    SketchCell *cell = &sketch->cells[row * sketch->columns + column];
    if (material_is_back_wall(terrain.material)) {
        cell->wall = terrain.material;
    } else {
        cell->terrain = terrain;
    }
}

void sketch_fill(Sketch *sketch, Rect area, Material material)
{
    area = rect_intersection(area, sketch_bounds(sketch));
    for (int i = 0; i < area.w * area.h; i++) {
        sketch_put(sketch, area.x + i % area.w, area.y + i / area.w,
                   (Terrain){material, SLOPE_NONE});
    }
}

void sketch_keep_bare(Sketch *sketch, Rect area)
{
    area = rect_intersection(area, sketch_bounds(sketch));
    for (int row = area.y; row < area.y + area.h; row++) {
        for (int column = area.x; column < area.x + area.w; column++) {
            sketch->cells[row * sketch->columns + column].bare = true;
        }
    }
}

static SketchObject *add_object(Sketch *sketch, int kind)
{
    SketchObject *object = arena_allocate(&sketch->arena, 1, sizeof *object);
    object->id = sketch->next_id++;
    object->kind = kind;
    sketch->objects = memory_grow(sketch->objects, &sketch->object_capacity,
                                  sketch->object_count + 1, sizeof(SketchObject *));
    sketch->objects[sketch->object_count++] = object;
    return object;
}

SketchObject *sketch_add_actor(Sketch *sketch, KindId kind, Box area)
{
    size_t property_count = (size_t)actor_kind(kind)->properties.count;
    SketchObject *object = add_object(sketch, kind);
    object->area = area;
    object->values = arena_allocate(&sketch->arena, property_count, sizeof(const char *));
    return object;
}

SketchObject *sketch_stand_actor(Sketch *sketch, KindId kind, int column, int row)
{
    const ActorKind *about = actor_kind(kind);
    Vec feet = {PIXELS(column * SKETCH_CELL + SKETCH_CELL / 2), PIXELS((row + 1) * SKETCH_CELL)};
    return sketch_add_actor(sketch, kind,
                            box_on_feet(feet, PIXELS(about->width), PIXELS(about->height)));
}

SketchObject *sketch_add_path(Sketch *sketch, const Vec *points, int count, bool closed)
{
    assert(count >= 2);
    Vec *copy = arena_allocate(&sketch->arena, (size_t)count, sizeof(Vec));
    memcpy(copy, points, (size_t)count * sizeof(Vec));

    SketchObject *object = add_object(sketch, NO_KIND);
    object->area = (Box){points[0].x, points[0].y, 0, 0};
    object->points = copy;
    object->point_count = count;
    object->closed = closed;
    return object;
}

bool sketch_set(Sketch *sketch, SketchObject *object, const char *name, const char *text,
                Error *error)
{
    assert(!object || object->kind != NO_KIND);
    PropertyTable table = object ? actor_kind(object->kind)->properties : level_properties();
    int row = property_find(table, name);
    if (row < 0) {
        const char *owner = object ? actor_kind(object->kind)->name : "level";
        const char *meant = property_suggest(table, name);
        return meant ? error_set(error, "%s has no property \"%s\"; did you mean \"%s\"?", owner,
                                 name, meant)
                     : error_set(error, "%s has no property \"%s\"", owner, name);
    }

    Value value = {0};
    if (!property_parse(&table.rows[row], text, &value, error)) {
        return false;
    }
    const char **values = object ? object->values : sketch->settings;
    values[row] = arena_copy_text(&sketch->arena, text);
    return true;
}

void sketch_set_text(Sketch *sketch, SketchObject *object, const char *name, const char *text)
{
    Error error;
    if (!sketch_set(sketch, object, name, text, &error)) {
        terminal_print(stderr, "%s", error.text);
        assert(false && "the property is valid");
    }
}

void sketch_set_number(Sketch *sketch, SketchObject *object, const char *name, int number)
{
    char text[NUMBER_TEXT_SIZE];
    sketch_set_text(sketch, object, name, text_from_number(text, number));
}

void sketch_set_targets(Sketch *sketch, SketchObject *object, int row, const int32_t *ids,
                        int count)
{
    int32_t *copy = arena_allocate(&sketch->arena, (size_t)count, sizeof *copy);
    object->targets = memcpy(copy, ids, (size_t)count * sizeof *copy);
    object->target_count = count;
    object->target_row = row;
}

SketchProp *sketch_add_prop(Sketch *sketch, const char *name, int column, int row)
{
    sketch->props = memory_grow(sketch->props, &sketch->prop_capacity, sketch->prop_count + 1,
                                sizeof(SketchProp));
    SketchProp *prop = &sketch->props[sketch->prop_count++];
    *prop =
        (SketchProp){.name = arena_copy_text(&sketch->arena, name), .column = column, .row = row};
    return prop;
}
