// A document's steps: applying records, gathering them, and undoing and redoing them.
#include <assert.h>
#include <string.h>

#include "document_state.h"

static void exchange_cell(Document *document, UndoRecord *record)
{
    uint32_t *cell = cell_cache_find(&document->cells, document_tile_layer(document, record->layer),
                                     record->column, record->row);
    assert(cell);
    uint32_t gid = record->gid;
    record->gid = *cell;
    *cell = gid;

    if (document->is_stale ||
        !map_set_cell(document->map, record->layer, record->column, record->row, gid)) {
        document->is_stale = true;
    } else if (document->watcher.cell_changed) {
        document->watcher.cell_changed(document->watcher.context, record->layer, record->column,
                                       record->row);
    }
}

static bool note_object(Document *document, ChangedObject object)
{
    for (int i = 0; i < document->changed_count; i++) {
        if (document->changed[i].slot.node == object.slot.node) {
            return true;
        }
    }
    if (document->changed_count == MOST_CHANGED_OBJECTS) {
        return false;
    }
    document->changed[document->changed_count++] = object;
    return true;
}

// Notes the one object that a record changes. Returns false if it may change more of the map.
static bool note_change(Document *document, const UndoRecord *record)
{
    cJSON *node = record->present ? record->present : record->absent;
    if (record->parent == document->tree) {
        return strcmp(node->string, "nextobjectid") == 0;
    }
    const Item *item = item_index_find_node(&document->index, record->parent);
    if (item) {
        return strcmp(node->string, "id") != 0 &&
               note_object(document,
                           (ChangedObject){item->layer, document_slot_of(document, item)});
    }
    for (int layer = 0; layer < document->layer_count; layer++) {
        if (document->map->layers[layer].type == MAP_LAYER_OBJECTS &&
            json_member(document->layers[layer].node, "objects") == record->parent) {
            return note_object(document, (ChangedObject){layer, {record->parent, node}});
        }
    }
    return false;
}

// Applying a record turns it into its opposite.
static void exchange(Document *document, UndoRecord *record)
{
    if (!record->parent) {
        exchange_cell(document, record);
    } else if (!document->is_stale && note_change(document, record)) {
        record_swap_nodes(record);
    } else {
        cell_cache_flush(&document->cells);
        record_swap_nodes(record);
        document_index_layers(document);
        document->is_stale = true;
    }
    document->revision++;
}

static void exchange_all(Document *document, RecordSpan span, bool backwards)
{
    for (int i = 0; i < span.count; i++) {
        exchange(document, &span.records[backwards ? span.count - 1 - i : i]);
    }
}

void document_apply(Document *document, UndoRecord record)
{
    assert(document->depth > 0);
    exchange(document, &record);
    undo_log_add(&document->history, record);
}

void document_begin(Document *document, const char *name)
{
    if (document->depth++ == 0 && document->history.pending_count == 0) {
        document->history.pending_name = name;
    }
}

void document_take_back(Document *document)
{
    UndoLog *history = &document->history;
    exchange_all(document, (RecordSpan){history->pending, history->pending_count}, true);

    // This fails only if a tileset has gone from the disk, and the next step reports that.
    Error ignored;
    document_refresh(document, &ignored);
    undo_log_drop_pending(history);
}

bool document_cancel(Document *document)
{
    assert(document->depth > 0);
    document->depth--;
    document_take_back(document);
    return false;
}

bool document_end(Document *document, Error *error)
{
    assert(document->depth > 0);
    if (document->depth == 1 && !document_refresh(document, error)) {
        return document_cancel(document);
    }
    if (--document->depth == 0 && !document->is_held) {
        undo_log_keep_pending(&document->history, document->revision);
    }
    return true;
}

bool document_finish(Document *document, bool succeeded, Error *error)
{
    return succeeded ? document_end(document, error) : document_cancel(document);
}

void document_hold(Document *document)
{
    assert(document->depth == 0);
    document->is_held = true;
}

bool document_release(Document *document)
{
    bool is_changed = document->history.pending_count > 0;
    document->is_held = false;
    undo_log_keep_pending(&document->history, document->revision);
    return is_changed;
}

const char *document_undo_name(const Document *document)
{
    return undo_log_undo_name(&document->history);
}

const char *document_redo_name(const Document *document)
{
    return undo_log_redo_name(&document->history);
}

static void step(Document *document, bool backwards)
{
    UndoLog *history = &document->history;
    assert(document->depth == 0 && history->pending_count == 0);
    exchange_all(document, backwards ? undo_log_step_back(history) : undo_log_step_forward(history),
                 backwards);
}

// A step that leads to a map that cannot be read is not taken.
static bool try_step(Document *document, bool backwards, Error *error)
{
    step(document, backwards);
    if (!document_refresh(document, error)) {
        step(document, !backwards);
        return false;
    }
    return true;
}

bool document_undo(Document *document, Error *error)
{
    return document_undo_name(document) ? try_step(document, true, error)
                                        : error_set(error, "There is nothing to undo");
}

bool document_redo(Document *document, Error *error)
{
    return document_redo_name(document) ? try_step(document, false, error)
                                        : error_set(error, "There is nothing to redo");
}

bool document_is_modified(const Document *document)
{
    return undo_log_is_modified(&document->history);
}
