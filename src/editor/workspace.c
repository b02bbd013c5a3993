#include "workspace.h"

#include <stdlib.h>
#include <string.h>

#include "squall/edit/layers.h"
#include "squall/edit/properties.h"
#include "squall/edit/resize.h"
#include "squall/edit/storage.h"
#include "squall/edit/theme.h"
#include "squall/formats/map_level.h"
#include "squall/formats/parcels.h"

bool workspace_check(Workspace *work, bool succeeded, const Error *error)
{
    if (!succeeded) {
        messages_report(&work->app->messages, error);
        sounds_play_cue(&work->app->sounds, CUE_MENU_DENY);
    }
    return succeeded;
}

Rect workspace_viewport(const Workspace *work)
{
    Rect all = canvas_bounds(display_canvas(work->app->display));
    return (Rect){PALETTE_WIDTH, TOOLBAR_HEIGHT, all.w - PALETTE_WIDTH,
                  all.h - TOOLBAR_HEIGHT - STATUS_HEIGHT};
}

Vec workspace_pointer(const Workspace *work)
{
    return vec_from_point(lens_to_level(work->preview.lens, app_pointer(work->app)));
}

static void follow_cell(void *context, int layer, int column, int row)
{
    Workspace *work = context;
    scenery_touch(work->preview.scenery, layer, (Rect){column, row, 1, 1});
}

static bool is_same_layer(const MapLayer *a, const MapLayer *b)
{
    return a->id == b->id && strcmp(a->name, b->name) == 0;
}

// The current layer stays so as layers come, go and move. One that is renamed keeps its place.
static void follow_map(void *context, const Map *map, bool looks_alike)
{
    Workspace *work = context;
    const Map *old = document_map(work->document);
    preview_replace_map(&work->preview, map, looks_alike);
    if (work->layer < 0) {
        return;
    }
    const MapLayer *current = &old->layers[work->layer];
    if (old->layer_count != map->layer_count) {
        work->layer = NO_LAYER;
    } else if (is_same_layer(&map->layers[work->layer], current)) {
        return;
    }
    for (int i = 0; i < map->layer_count; i++) {
        work->layer = is_same_layer(&map->layers[i], current) ? i : work->layer;
    }
}

static void release_document(Workspace *work)
{
    preview_close(&work->preview);
    document_destroy(work->document);
    trail_clear(&work->trail);
    wins_free(&work->wins);
}

void workspace_init(Workspace *work, App *app)
{
    work->app = app;
    work->ui.app = app;
    work->last_event = app->now;
    work->brush_size = 1;
    work->smooths = true;
    work->kind = actor_kind_with_hint(HINT_PLENTIFUL);
}

void workspace_free(Workspace *work)
{
    release_document(work);
    free(work->clipping);
}

void workspace_adopt(Workspace *work, Document *document)
{
    Warnings warnings = {0};
    work->past_versions = work->document ? workspace_version(work) + 1 : 1;
    release_document(work);
    work->document = document;
    work->opened_revision = document_revision(document);
    preview_open(&work->preview, &work->app->art, document, &warnings);
    document_watch(document, (DocumentWatcher){work, follow_cell, follow_map});
    messages_warn(&work->app->messages, &warnings);

    wins_load(&work->wins, document, workspace_sound_level(work));
    bool has_terrain = document_terrain(document).autotiler != NULL;
    work->layer = layer_topmost_solid(document);
    work->tab = has_terrain ? TAB_TERRAIN : TAB_TILES;
    work->tool = has_terrain ? TOOL_BRUSH : TOOL_SELECT;
    work->ink = (Ink){.material = has_terrain ? MATERIAL_GROUND : MATERIAL_NONE};
    work->prop = 0;
    work->link_from = 0;
    selection_clear(&work->selected);

    const Level *level = work->preview.level;
    preview_look_at(&work->preview, workspace_viewport(work), level ? level->start : (Vec){0, 0});
    if (level) {
        sounds_enter_level(&work->app->sounds, &work->preview.theme, NULL);
    }
}

long workspace_version(const Workspace *work)
{
    return work->past_versions + document_revision(work->document);
}

void workspace_refresh(Workspace *work)
{
    selection_prune(&work->selected, work->document);
    if (!document_item(work->document, work->link_from)) {
        work->link_from = 0;
    }
    if (work->layer < 0) {
        work->layer = layer_topmost_solid(work->document);
    }
    int count = 0;
    const TerrainBrush *brushes = document_brushes(work->document, &count);
    int brush = work->ink.brush;
    if (brush != 0 && (brush > count || brushes[brush - 1].sample != work->ink.gid)) {
        work->ink = (Ink){0};
    }
}

Level *workspace_build_level(Workspace *work)
{
    Error error;
    Level *level = map_build_level(document_map(work->document), NULL, NULL, &error);
    if (!level) {
        preview_refresh(&work->preview);
        error_set(&error, "The game would refuse this level: %s",
                  work->preview.problems.items[0].text);
        workspace_check(work, false, &error);
        work->sidebar = SIDEBAR_PROBLEMS;
    }
    return level;
}

bool workspace_check_level(Workspace *work)
{
    Level *level = workspace_build_level(work);
    bool is_built = level != NULL;
    level_destroy(level);
    return is_built;
}

void workspace_put_level(Workspace *work, Parcel *parcel)
{
    parcel_put_level(parcel, document_tree(work->document), document_map(work->document)->path);
}

const Level *workspace_sound_level(Workspace *work)
{
    preview_refresh(&work->preview);
    return work->preview.problems.error_count == 0 ? work->preview.level : NULL;
}

bool workspace_is_proved(const Workspace *work)
{
    return work->preview.problems.error_count == 0 && wins_find(&work->wins, work->preview.level);
}

bool workspace_keep_win(Workspace *work, const Replay *run, Error *error)
{
    const Level *level = workspace_sound_level(work);
    return wins_add(&work->wins, level, run, error) &&
           (!storage_is_saved(work->document) ||
            wins_store(&work->wins, work->document, level, error));
}

bool workspace_try_set(Workspace *work, AskedProperty asked, const char *text, Error *error)
{
    if (asked.property == &level_properties().rows[LEVEL_THEME]) {
        work->prop = 0;
        return theme_change(work->document, text, error);
    }
    return item_set(work->document, asked.id, asked.property->name, text, error);
}

bool workspace_set(Workspace *work, AskedProperty asked, const char *text)
{
    Error error;
    return workspace_check(work, workspace_try_set(work, asked, text, &error), &error);
}

bool workspace_holds_key(const Workspace *work, SDL_Scancode key)
{
    return controls_is_held(&work->app->controls, (Binding){BINDING_KEY, (int)key});
}

bool workspace_holds_shift(const Workspace *work)
{
    return workspace_holds_key(work, SDL_SCANCODE_LSHIFT) ||
           workspace_holds_key(work, SDL_SCANCODE_RSHIFT);
}

bool workspace_holds_alt(const Workspace *work)
{
    return workspace_holds_key(work, SDL_SCANCODE_LALT) ||
           workspace_holds_key(work, SDL_SCANCODE_RALT);
}

void workspace_choose_tool(Workspace *work, Tool tool)
{
    work->tool = tool;
    work->link_from = 0;
    if (tool != TOOL_SELECT) {
        selection_clear(&work->selected);
    }
    if (tool == TOOL_ACTOR) {
        work->tab = TAB_ACTORS;
    } else if (tool_lays_ink(work->tool)) {
        work->tab = ink_is_terrain(work->ink) ? TAB_TERRAIN : TAB_TILES;
    }
}

void workspace_choose_ink(Workspace *work, Ink ink)
{
    bool draws_shapes =
        tool_lays_ink(work->tool) && (work->tool != TOOL_SLOPE || material_is_solid(ink.material));
    int count = 0;
    const TerrainBrush *brushes = document_brushes(work->document, &count);
    work->ink = ink;
    work->ink.gid = ink.brush != 0 ? brushes[ink.brush - 1].sample : ink.gid;
    workspace_choose_tool(work, draws_shapes ? work->tool : TOOL_BRUSH);
    if (ink.material != MATERIAL_NONE) {
        work->layer = layer_for_material(work->document, ink.material);
    }
}

void workspace_select(Workspace *work, int id)
{
    selection_clear(&work->selected);
    selection_toggle(&work->selected, id);
    if (item_properties(work->document, id).count > 0) {
        work->sidebar = SIDEBAR_INSPECTOR;
    }
}

void workspace_go_to(Workspace *work, Vec place, int id)
{
    Rect view = workspace_viewport(work);
    Point clear = point_at(view.x + (view.w - SIDEBAR_WIDTH) / 2, view.y + view.h / 2);
    preview_pan(&work->preview, view,
                point_moved(lens_vec(work->preview.lens, place), -clear.x, -clear.y));
    workspace_choose_tool(work, TOOL_SELECT);
    selection_clear(&work->selected);
    selection_toggle(&work->selected, id);
}

void workspace_resize(Workspace *work, Rect area)
{
    Box moved = cells_box(document_map(work->document), NO_LAYER, area);
    Error error;
    if (workspace_check(work, resize_map(work->document, area, &error), &error)) {
        selection_clear(&work->selected);
        trail_clear(&work->trail);
        Point by = {-lens_length(work->preview.lens, moved.x),
                    -lens_length(work->preview.lens, moved.y)};
        preview_pan(&work->preview, workspace_viewport(work), by);
    }
}
