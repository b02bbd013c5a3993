#include "object_tools.h"

#include <string.h>

#include "handles.h"
#include "squall/base/language.h"
#include "squall/edit/items.h"
#include "squall/edit/links.h"
#include "squall/edit/properties.h"
#include "squall/edit/scenery.h"

enum {
    GRAB_REACH = 3,             // view pixels
    DROP_REACH = 3 * CELL_SIZE, // from which a thing that stands falls to the ground
};

static bool is_zone(int kind)
{
    return kind != NO_KIND && actor_kind_is_zone(actor_kind(kind));
}

static bool stands(int kind)
{
    return kind != NO_KIND && !(actor_kind(kind)->hints & HINT_AIRBORNE) && !is_zone(kind) &&
           !actor_kind_is_deck(actor_kind(kind));
}

// Stands a box on the ground that it is a little above or a little sunk in.
static Box grounded(const Workspace *work, Box box)
{
    if (!work->preview.level) {
        return box;
    }
    Space space = {&work->preview.level->grid, NULL, 0};
    for (Fixed lift = 0; lift <= 2 * CELL_SIZE; lift += CELL_SIZE / 2) {
        Box free = box_moved(box, (Vec){0, -lift});
        if (!space_blocks(&space, free)) {
            return mover_slide_y(&free, &space, DROP_REACH, false) < DROP_REACH ? free : box;
        }
    }
    return box;
}

static Box cell_box_at(const Workspace *work, Vec point)
{
    const Map *map = document_map(work->document);
    Cell cell = cell_at(map, NO_LAYER, point);
    return cells_box(map, NO_LAYER, cells_between(cell, cell));
}

Box object_tools_placement(const Workspace *work, Vec point)
{
    const ActorKind *kind = actor_kind(work->kind);
    Box cell = cell_box_at(work, point);
    Box box = box_on_feet(box_feet(cell), PIXELS(kind->width), PIXELS(kind->height));
    if (actor_kind_is_deck(kind) || actor_kind_is_zone(kind)) {
        return (Box){cell.x - box.w / CELL_SIZE / 2 * CELL_SIZE, cell.y, box.w, box.h};
    }
    return stands(work->kind) ? grounded(work, box) : box;
}

Vec object_tools_prop_place(const Workspace *work, Vec point)
{
    MapTile tile;
    Box cell = cell_box_at(work, point);
    bool is_known = map_tile(document_map(work->document), work->prop, &tile);
    return box_feet(
        is_known && strcmp(prop_text(&tile, "place"), "floor") == 0 ? grounded(work, cell) : cell);
}

const Item *object_tools_target(const Workspace *work)
{
    Fixed reach = (Fixed)(PIXELS(GRAB_REACH) / work->preview.lens.zoom);
    const Item *item = item_at(work->document, workspace_pointer(work), reach);
    if (work->tool == TOOL_LINK || work->link_from != 0) {
        return item && item->kind != NO_KIND
                   ? item
                   : item_zone_around(work->document, workspace_pointer(work));
    }
    if (!item || work->tool == TOOL_SELECT) {
        return item;
    }
    // Other tools reach through zones and scenery, unless those are what they are placing.
    if (is_zone(item->kind)) {
        return work->tool == TOOL_ACTOR && work->kind == item->kind ? item : NULL;
    }
    return (item->kind == NO_KIND) == (work->tool == TOOL_PROP) ? item : NULL;
}

static bool place_row(Workspace *work, const Drag *drag, Error *error)
{
    const Map *map = document_map(work->document);
    Cell from = cell_at(map, NO_LAYER, drag->from);
    Cell to = cell_at(map, NO_LAYER, drag->to);
    document_begin(work->document, "Place");
    for (int step = 0; step <= cells_apart(from, to); step++) {
        Cell cell = cell_along(from, to, step);
        Box box = cells_box(document_map(work->document), NO_LAYER, cells_between(cell, cell));
        if (!item_place(work->document, work->kind, box, error)) {
            return document_cancel(work->document);
        }
    }
    return document_end(work->document, error);
}

static Box dragged_box(const Workspace *work, const Drag *drag)
{
    const Map *map = document_map(work->document);
    Cell from = cell_at(map, NO_LAYER, drag->from);
    Cell to = cell_at(map, NO_LAYER, drag->to);
    const ActorKind *kind = actor_kind(work->kind);
    if (!(kind->traits & TRAIT_SIZED) || cells_apart(from, to) == 0) {
        return object_tools_placement(work, drag->to);
    }
    to.row = actor_kind_is_deck(kind) ? from.row : to.row;
    Box box = cells_box(map, NO_LAYER, cells_between(from, to));
    box.h = actor_kind_is_deck(kind) ? PIXELS(kind->height) : box.h;
    return box;
}

static bool place_actor(Workspace *work, const Drag *drag, Error *error)
{
    Document *document = work->document;
    document_begin(document, "Place");
    int id = item_place(document, work->kind, dragged_box(work, drag), error);
    bool ok = id != 0 && document_refresh(document, error) && item_suggest(document, id, error);
    if (!document_finish(document, ok, error)) {
        return false;
    }
    workspace_select(work, id);
    return true;
}

static bool place_prop(Workspace *work, const Drag *drag, Error *error)
{
    int id = prop_place(work->document, work->prop, object_tools_prop_place(work, drag->to), error);
    workspace_select(work, id);
    return id != 0;
}

static bool move_selection(Workspace *work, const Drag *drag, Error *error)
{
    Vec by = drag_snap(work, vec_subtract(drag->to, drag->from));
    if (drag->cells.w > 0) {
        const Map *map = document_map(work->document);
        Cell from = cell_at(map, NO_LAYER, drag->from);
        Cell to = cell_at(map, NO_LAYER, drag->to);
        Rect moved = cells_kept_inside(
            map, rect_moved(drag->cells, to.column - from.column, to.row - from.row));
        Cell cells = {moved.x - drag->cells.x, moved.y - drag->cells.y};
        Selection selection = {drag->cells, work->selected.ids, work->selected.id_count};
        work->selected.cells = moved;
        return (cells.column == 0 && cells.row == 0) ||
               selection_move(work->document, selection, cells, error);
    }
    const Item *item = selection_single(&work->selected, work->document);
    if (item && stands(item->kind) && !vec_equal(by, (Vec){0, 0}) && !workspace_holds_alt(work)) {
        by.y = grounded(work, box_moved(item->box, by)).y - item->box.y;
    }
    return items_move(work->document, work->selected.ids, work->selected.id_count, by, error);
}

static void finish_marquee(Workspace *work, const Drag *drag)
{
    const Map *map = document_map(work->document);
    Cell from = cell_at(map, NO_LAYER, drag->from);
    Cell to = cell_at(map, NO_LAYER, drag->to);
    Rect area = rect_intersection(cells_between(from, to), map->extent);
    if (cells_apart(from, to) > 0 && area.w > 0) {
        selection_take_area(&work->selected, work->document, area);
    } else if (item_zone_around(work->document, drag->to)) {
        workspace_select(work, item_zone_around(work->document, drag->to)->id);
    }
}

static void finish_link(Workspace *work, const Drag *drag)
{
    (void)drag;
    const Item *target = object_tools_target(work);
    int from = work->link_from;
    if (!target || (target->id == from && work->link_row < 0)) {
        return;
    }
    Error error;
    bool ok = work->link_row < 0
                  ? item_toggle_link(work->document, from, target->id, &error)
                  : item_toggle_link_in(work->document, from, work->link_row, target->id, &error);
    if (workspace_check(work, ok, &error)) {
        sounds_play_cue(&work->app->sounds, CUE_EDITOR_PLACE);
        work->link_from = 0;
    }
}

static void press_link(Workspace *work, Drag *drag, const Item *item, int button)
{
    const Item *from = document_item(work->document, work->link_from);
    if (!item || button == SDL_BUTTON_RIGHT) {
        work->link_from = 0;
        return;
    }
    if (!from || (work->link_row < 0 && item_is_switch(work->document, item) &&
                  !item_can_link(work->document, from, item))) {
        if (!item_is_switch(work->document, item)) {
            messages_notify(&work->app->messages,
                            "Start a link from a switch, such as a lever or a plate");
            return;
        }
        work->link_from = item->id;
        work->link_row = -1;
    }
    drag_begin(work, drag, DRAG_LINK, button);
    drag->finish = finish_link;
}

void object_tools_delete(Workspace *work, int id)
{
    Error error;
    if (workspace_check(work, items_delete(work->document, &id, 1, &error), &error)) {
        sounds_play_cue(&work->app->sounds, CUE_EDITOR_ERASE);
    }
}

static void press_delete(Workspace *work, const Item *item)
{
    int layer = 0;
    Cell cell;
    Error error;
    if (item) {
        object_tools_delete(work, item->id);
    } else if (work->tool == TOOL_PROP &&
               prop_find_in_cells(work->document, workspace_pointer(work), &layer, &cell)) {
        workspace_check(work, paint_cell(work->document, layer, cell, 0, &error), &error);
    } else {
        selection_clear(&work->selected);
    }
}

void object_tools_press(Workspace *work, Drag *drag, int button)
{
    const Item *item = object_tools_target(work);
    Box cells = cells_box(document_map(work->document), NO_LAYER, work->selected.cells);
    if (work->tool == TOOL_LINK || work->link_from != 0) {
        press_link(work, drag, item, button);
    } else if (handles_press(work, drag, button)) {
        return;
    } else if (button == SDL_BUTTON_RIGHT) {
        press_delete(work, item);
    } else if (item && workspace_holds_shift(work)) {
        work->selected.cells = (Rect){0};
        selection_toggle(&work->selected, item->id);
    } else if (box_contains(cells, workspace_pointer(work))) {
        drag_begin_effect(work, drag, move_selection, button);
    } else if (item && (work->tool != TOOL_PROP ||
                        item == selection_single(&work->selected, work->document))) {
        if (work->selected.cells.w > 0 ||
            !ids_contain(work->selected.ids, work->selected.id_count, item->id) ||
            work->selected.id_count == 1) {
            workspace_select(work, item->id);
        }
        drag_begin_effect(work, drag, move_selection, button);
    } else if (work->tool == TOOL_SELECT) {
        selection_clear(&work->selected);
        drag_begin(work, drag, DRAG_MARQUEE, button);
        drag->finish = finish_marquee;
    } else if (work->tool == TOOL_ACTOR && !level_allows_kind(work->document, work->kind)) {
        work->needs_newer_rules = true;
    } else {
        DragEffect *actors =
            actor_kind(work->kind)->hints & HINT_PLENTIFUL ? place_row : place_actor;
        selection_clear(&work->selected);
        drag_begin_effect(work, drag, work->tool == TOOL_PROP ? place_prop : actors, button);
    }
}
