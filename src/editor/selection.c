#include "selection.h"

Selection selection_of(const Selected *selected)
{
    return (Selection){selected->cells, selected->ids, selected->id_count};
}

bool selection_is_empty(const Selected *selected)
{
    return selected->id_count == 0 && selected->cells.w == 0;
}

void selection_clear(Selected *selected)
{
    selected->id_count = 0;
    selected->cells = (Rect){0};
}

void selection_toggle(Selected *selected, int id)
{
    for (int i = 0; i < selected->id_count; i++) {
        if (selected->ids[i] == id) {
            selected->ids[i] = selected->ids[--selected->id_count];
            return;
        }
    }
    if (selected->id_count < COUNT_OF(selected->ids)) {
        selected->ids[selected->id_count++] = id;
    }
}

void selection_take_area(Selected *selected, const Document *document, Rect cells)
{
    const Map *map = document_map(document);
    Box area = cells_box(map, NO_LAYER, cells);
    int count = 0;
    const Item *items = document_items(document, &count);
    selection_clear(selected);
    selected->cells = cells;
    for (int i = 0; i < count; i++) {
        if (map->layers[items[i].layer].visible && box_contains(area, box_centre(items[i].box))) {
            selected->ids[selected->id_count++] = items[i].id;
        }
    }
}

void selection_prune(Selected *selected, const Document *document)
{
    for (int i = selected->id_count - 1; i >= 0; i--) {
        if (!document_item(document, selected->ids[i])) {
            selected->ids[i] = selected->ids[--selected->id_count];
        }
    }
}

const Item *selection_single(const Selected *selected, const Document *document)
{
    bool is_single = selected->id_count == 1 && selected->cells.w == 0;
    return is_single ? document_item(document, selected->ids[0]) : NULL;
}
