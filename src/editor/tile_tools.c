#include "tile_tools.h"

#include "object_tools.h"
#include "squall/base/language.h"
#include "squall/edit/layers.h"

static Stroke begin_stroke(const Workspace *work, Ink ink, const char *name)
{
    Stroke stroke = {work->document, work->layer, .ink = ink};
    stroke_begin(&stroke, ink.material == MATERIAL_NONE && ink.gid == 0 ? TR_NOOP("Erase") : name);
    return stroke;
}

static Cell cell_of(const Workspace *work, Vec point)
{
    return cell_at(document_map(work->document), work->layer, point);
}

static bool draw_shape(Workspace *work, const Drag *drag, Error *error)
{
    static const char *const names[TOOL_COUNT] = {[TOOL_SLOPE] = TR_NOOP("Slope"),
                                                  [TOOL_RECTANGLE] = TR_NOOP("Rectangle"),
                                                  [TOOL_LINE] = TR_NOOP("Line"),
                                                  [TOOL_FILL] = TR_NOOP("Fill")};
    Cell from = cell_of(work, drag->from);
    Cell to = cell_of(work, drag->to);
    Stroke stroke = begin_stroke(work, drag->ink, names[work->tool]);
    if (work->tool == TOOL_SLOPE) {
        stroke_ramp(&stroke, from, to);
    } else if (work->tool == TOOL_RECTANGLE) {
        stroke_area(&stroke, cells_between(from, to));
    } else if (work->tool == TOOL_LINE) {
        stroke_line(&stroke, from, to, work->brush_size);
    } else {
        stroke_fill(&stroke, from);
    }
    return stroke_end(&stroke, error);
}

// An actor, else terrain, else the frontmost tile.
static void pick(Workspace *work)
{
    const Map *map = document_map(work->document);
    const Item *item = object_tools_target(work);
    Vec at = workspace_pointer(work);
    if (item && item->kind != NO_KIND) {
        work->kind = item->kind;
        workspace_choose_tool(work, TOOL_ACTOR);
        return;
    }
    Ink found = {0};
    int layer = work->layer;
    for (int i = 0; i < map->layer_count; i++) {
        Ink ink = paint_pick(work->document, i, cell_at(map, i, at));
        if (map->layers[i].visible && ink.gid != 0 &&
            (ink_is_terrain(ink) || !ink_is_terrain(found))) {
            found = ink;
            layer = i;
        }
    }
    if (found.gid != 0) {
        workspace_choose_ink(work, work->tab == TAB_TILES ? (Ink){.gid = found.gid} : found);
        work->layer = layer;
    }
}

static bool check_can_paint(const Workspace *work, bool erases, Error *error)
{
    const Map *map = document_map(work->document);
    if (work->layer < 0 || map->layers[work->layer].type != MAP_LAYER_TILES) {
        return error_set(error, "Choose a tile layer to paint on, or add one, under Layers");
    }
    if (!map->layers[work->layer].visible) {
        return error_set(error, "The layer \"%s\" is hidden", map->layers[work->layer].name);
    }
    MapTile tile;
    return erases || work->ink.material != MATERIAL_NONE || map_tile(map, work->ink.gid, &tile) ||
           error_set(error, "Choose a tile from the palette first");
}

// With a back wall for the ink, erasing takes the terrain in front of it where there is any.
static int layer_to_erase(const Workspace *work, Cell cell)
{
    int ground = layer_for_material(work->document, MATERIAL_GROUND);
    bool is_hidden = material_is_back_wall(work->ink.material) &&
                     paint_pick(work->document, ground, cell).gid != 0;
    return is_hidden ? ground : work->layer;
}

void tile_tools_press(Workspace *work, Drag *drag, int button)
{
    bool erases = button == SDL_BUTTON_RIGHT || work->tool == TOOL_ERASE;
    const Item *item = erases ? object_tools_target(work) : NULL;
    Error error;
    if (work->tool == TOOL_PICK) {
        pick(work);
    } else if (item) {
        object_tools_delete(work, item->id);
    } else if (workspace_check(work, check_can_paint(work, erases, &error), &error)) {
        bool is_freehand = work->tool == TOOL_BRUSH || work->tool == TOOL_ERASE ||
                           (work->tool == TOOL_SLOPE && erases);
        if (is_freehand) {
            drag_begin(work, drag, DRAG_STROKE, button);
        } else {
            drag_begin_effect(work, drag, draw_shape, button);
        }
        drag->ink = erases ? (Ink){0} : work->ink;
        if (is_freehand) {
            Cell cell = cell_of(work, drag->from);
            drag->stroke = begin_stroke(work, drag->ink, TR_NOOP("Paint"));
            drag->stroke.layer = erases ? layer_to_erase(work, cell) : work->layer;
            drag->stroke.smooths = work->smooths;
            stroke_line(&drag->stroke, cell, cell, work->brush_size);
        }
    }
}
