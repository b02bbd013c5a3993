#include "palette.h"

#include <math.h>
#include <string.h>

#include "importer.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/edit/imports.h"
#include "squall/edit/properties.h"
#include "squall/edit/scenery.h"
#include "squall/formats/labels.h"
#include "squall/view/actors.h"
#include "tileset_popup.h"

// In pixels.
enum {
    TAB_HEIGHT = 17,
    TAB_MARGINS = 4,
    MATERIAL_ROW = 19,
    SWATCH = 26,
    PROP_SWATCH = 33,
    TILE_SWATCH = 16,
    BRUSH_OPTIONS_HEIGHT = TAB_HEIGHT + 2 * UI_ROW + 2,
};

enum {
    LARGEST_BRUSH = 3, // cells
    TILE_COLUMNS = 6,
};

// Much of the art is too dark to see against the panel.
static void draw_backing(const Ui *ui, Rect area)
{
    if (ui->canvas) {
        draw_rect(ui->canvas, area, COLOR_SLATE);
    }
}

static void run_brush_options(Workspace *work, Rect *room)
{
    Ui *ui = &work->ui;
    ui_cut_top(room, 2);
    Rect row = ui_cut_top(room, TAB_HEIGHT);
    for (int size = LARGEST_BRUSH; size > 0; size--) {
        char label[NUMBER_TEXT_SIZE];
        if (ui_button(ui, ui_cut_right(&row, TAB_HEIGHT + 1), text_from_number(label, size),
                      ui_chosen(work->brush_size == size), tr("The brush's width, in cells"))) {
            work->brush_size = size;
        }
    }
    ui_label(ui, row, tr("Brush"), COLOR_PEARL, ALIGN_LEFT);
    if (ui_checkbox(ui, ui_cut_top(room, UI_ROW), tr("Smooth steps"), work->smooths,
                    tr("The brush turns single steps in the ground into slopes."))) {
        work->smooths = !work->smooths;
    }
    bool follows = scenery_follows(work->document);
    if (ui_checkbox(ui, ui_cut_top(room, UI_ROW), tr("Grow scenery"), follows,
                    tr("Plants, posts and the like follow the terrain."))) {
        scenery_set_follows(work->document, !follows);
    }
}

static void run_ink(Workspace *work, Rect row, Ink ink, const char *name, const char *tip)
{
    Ui *ui = &work->ui;
    if (ui_cell(ui, row, work->ink.material == ink.material && work->ink.brush == ink.brush, tip)) {
        workspace_choose_ink(work, ink);
    }
    Rect swatch = {row.x + 2, row.y + 1, TILE_SWATCH, TILE_SWATCH};
    draw_backing(ui, swatch);
    if (ui->canvas) {
        preview_draw_tile(&work->preview, ui->canvas, ink.gid, quad_from_rect(swatch), (Paint){0});
    }
    ui_cut_left(&row, TILE_SWATCH + UI_PADDING);
    ui_label(ui, row, name, COLOR_WHITE, ALIGN_LEFT);
}

static void run_material(Workspace *work, Rect row, Material material)
{
    static const char *const words[MATERIAL_COUNT][2] = {
        [MATERIAL_GROUND] = {TR_NOOP("Ground"), TR_NOOP("Solid rock.")},
        [MATERIAL_SAND] = {TR_NOOP("Sand"), TR_NOOP("Solid, and quiet to walk on.")},
        [MATERIAL_WOOD] = {TR_NOOP("Wood"), TR_NOOP("Solid, and loud to walk on.")},
        [MATERIAL_ROOF] = {TR_NOOP("Roof"), TR_NOOP("Solid shingles.")},
        [MATERIAL_LEDGE] = {TR_NOOP("Ledge"),
                            TR_NOOP("The hero jumps up through it, and stands on it.")},
        [MATERIAL_LADDER] = {TR_NOOP("Ladder"), TR_NOOP("For climbing.")},
        [MATERIAL_RIGGING] = {TR_NOOP("Rigging"), TR_NOOP("A ladder of any width.")},
        [MATERIAL_SPIKES] = {TR_NOOP("Spikes"), TR_NOOP("Deadly.")},
        [MATERIAL_WATER] = {TR_NOOP("Water"),
                            TR_NOOP("Deadly where it is deep. Fill pours it into a hollow.")},
        [MATERIAL_WALL] = {TR_NOOP("Stone wall"), TR_NOOP("Behind the action: only for looks.")},
        [MATERIAL_BOARDS] = {TR_NOOP("Board wall"), TR_NOOP("Behind the action: only for looks.")},
    };
    TerrainSet set = document_terrain(work->document);
    int sample = autotiler_sample(set.autotiler, (Terrain){material, SLOPE_NONE});
    run_ink(work, row, (Ink){material, .gid = sample < 0 ? 0 : set.first_gid + (uint32_t)sample},
            tr(words[material][0]), tr(words[material][1]));
}

// The level's own terrains come before the island's.
static void run_terrain(PalettePanel *palette, Workspace *work, Rect room)
{
    Ui *ui = &work->ui;
    int own = 0;
    const TerrainBrush *brushes = document_brushes(work->document, &own);
    int count = own + (document_terrain(work->document).autotiler ? MATERIAL_COUNT - 1 : 0);
    if (count == 0) {
        ui_paragraph(ui, &room, tr("This map has tiles of its own: find them under Tiles."),
                     COLOR_PEARL);
        return;
    }
    int *first = &palette->first[TAB_TERRAIN];
    Rect list = ui_cut_top(&room, int_min(count, (room.h - BRUSH_OPTIONS_HEIGHT) / MATERIAL_ROW) *
                                      MATERIAL_ROW);
    int shown = ui_list(ui, &list, MATERIAL_ROW, count, first);
    for (int i = *first; i < *first + shown; i++) {
        Rect row = ui_cut_top(&list, MATERIAL_ROW);
        if (i >= own) {
            run_material(work, row, (Material)(MATERIAL_GROUND + i - own));
        } else {
            Phrase tip =
                phrase_format(tr("%s, of the terrain set \"%s\". It goes on the current layer."),
                              brushes[i].name, brushes[i].set->name);
            run_ink(work, row, (Ink){.gid = brushes[i].sample, .brush = i + 1}, brushes[i].name,
                    tip.text);
        }
    }
    run_brush_options(work, &room);
}

static Rect grid_cell(Rect room, int side, int index)
{
    int columns = room.w / side;
    return (Rect){room.x + index % columns * side, room.y + index / columns * side, side, side};
}

static void run_kind(Workspace *work, KindId kind, Rect cell)
{
    Ui *ui = &work->ui;
    const ActorKind *what = actor_kind(kind);
    Phrase tip = phrase_format("%s: %s", label_in_full(label_of_kind(what->name), what->name).text,
                               tr(what->help));
    bool is_allowed = level_allows_kind(work->document, kind);
    if (!is_allowed) {
        text_append(tip.text, sizeof tip.text, " %s",
                    phrase_format(tr("It needs rules %d."), RULES_NEWEST).text);
    }
    draw_backing(ui, rect_grown(cell, -1));
    if (ui_cell(ui, cell, work->kind == kind, tip.text)) {
        work->kind = kind;
        workspace_choose_tool(work, TOOL_ACTOR);
    }
    ui_kind(ui, cell, kind, (Paint){.fade = is_allowed ? 0 : 0.6F});
}

static void run_actors(PalettePanel *palette, Workspace *work, Rect room)
{
    Ui *ui = &work->ui;
    KindId kinds[KIND_COUNT];
    int count = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (!(actor_kind(kind)->traits & TRAIT_SPAWNED)) {
            kinds[count++] = kind;
        }
    }
    int columns = room.w / SWATCH;
    int all_rows = (int)divide_up(count, columns);
    int *first = &palette->first[TAB_ACTORS];
    Rect grid = ui_cut_top(&room, int_min(all_rows, (room.h - UI_ROW) / SWATCH) * SWATCH + 2);
    grid.w += UI_SCROLLBAR; // which lies on the panel's frame, so as not to cost a column
    int rows = ui_list(ui, &grid, SWATCH, all_rows, first);
    for (int i = *first * columns; i < int_min(count, (*first + rows) * columns); i++) {
        run_kind(work, kinds[i], grid_cell(grid, SWATCH, i - *first * columns));
    }

    ui_heading(ui, &room, label_of_kind(actor_kind(work->kind)->name));
}

static void run_prop(Workspace *work, const MapTile *tile, uint32_t gid, Rect cell)
{
    Ui *ui = &work->ui;
    char name[LEVEL_NAME_SIZE];
    text_copy(name, sizeof name, prop_text(tile, "name"));
    for (char *bar = strchr(name, '_'); bar; bar = strchr(bar, '_')) {
        *bar = ' ';
    }
    work->prop = work->prop != 0 ? work->prop : gid;
    draw_backing(ui, rect_grown(cell, -1));
    if (ui_cell(ui, cell, work->prop == gid, label_of_prop(name))) {
        work->prop = gid;
        workspace_choose_tool(work, TOOL_PROP);
    }
    if (ui->canvas) {
        int side = int_min(int_max(tile->source.w, tile->source.h), PROP_SWATCH - 1);
        preview_draw_tile(&work->preview, ui->canvas, gid,
                          quad_from_rect(rect_grown(cell, (side - PROP_SWATCH) / 2)), (Paint){0});
    }
}

// The level takes the theme's landmarks in only when they are first asked for. Returns the tileset
// to show, or NULL as that changes.
static const MapTileset *run_landmarks(PalettePanel *palette, Workspace *work, Rect *room)
{
    const char *path = work->preview.theme.parts[THEME_LANDMARKS];
    const MapTileset *landmarks = NULL;
    char name[ASSET_NAME_SIZE];
    const Map *map = document_map(work->document);
    for (int i = 0; path[0] && i < map->tileset_count; i++) {
        landmarks = strcmp(map->tilesets[i].name, asset_name(path, name)) == 0 ? &map->tilesets[i]
                                                                               : landmarks;
    }
    bool are_shown = landmarks && palette->shows_landmarks;
    Error error;
    if (path[0] &&
        ui_button(&work->ui, ui_cut_bottom(room, TAB_HEIGHT), tr("Landmarks"), ui_chosen(are_shown),
                  tr("Large pieces, such as a wreck or a lighthouse"))) {
        palette->shows_landmarks = !are_shown;
        palette->first[TAB_PROPS] = 0;
        work->prop = 0;
        workspace_check(work, landmarks || import_use_tileset(work->document, path, &error) != 0,
                        &error);
        return NULL;
    }
    return are_shown ? landmarks : scenery_tileset(work->document);
}

static void run_props(PalettePanel *palette, Workspace *work, Rect room)
{
    if (!scenery_tileset(work->document)) {
        ui_paragraph(&work->ui, &room, tr("Props come with the islands' tiles."), COLOR_PEARL);
        return;
    }
    const MapTileset *props = run_landmarks(palette, work, &room);
    if (!props) {
        return;
    }
    int count = 0;
    for (int i = 0; i < props->tile_count; i++) {
        count += prop_is_placeable(&props->tiles[i]);
    }
    int columns = room.w / PROP_SWATCH;
    int *first = &palette->first[TAB_PROPS];
    int rows = ui_list(&work->ui, &room, PROP_SWATCH, (int)divide_up(count, columns), first);
    int index = -*first * columns;
    for (int i = 0; i < props->tile_count && index < rows * columns; i++) {
        const MapTile *tile = &props->tiles[i];
        if (prop_is_placeable(tile) && index++ >= 0) {
            run_prop(work, tile, props->first_gid + tile->id,
                     grid_cell(room, PROP_SWATCH, index - 1));
        }
    }
}

// A sheet is cut into strips as wide as the palette, so that neighbouring tiles stay together.
// Returns the id at a place in those strips, or -1.
static int tile_at(const MapTileset *tileset, int place)
{
    if (tileset->image == MAP_NO_IMAGE || tileset->columns <= 0) {
        return place < tileset->tile_count ? (int)tileset->tiles[place].id : -1;
    }
    int rows = (int)divide_up(tileset->id_count, tileset->columns);
    int row = place / TILE_COLUMNS;
    int column = row / rows * TILE_COLUMNS + place % TILE_COLUMNS;
    int id = row % rows * tileset->columns + column;
    return column < tileset->columns && id < (int)tileset->id_count ? id : -1;
}

static int tile_rows(const MapTileset *tileset)
{
    if (tileset->image == MAP_NO_IMAGE || tileset->columns <= 0) {
        return (int)divide_up(tileset->tile_count, TILE_COLUMNS);
    }
    return (int)(divide_up(tileset->id_count, tileset->columns) *
                 divide_up(tileset->columns, TILE_COLUMNS));
}

static void run_tileset_tools(Workspace *work, Rect row, int tileset)
{
    Ui *ui = &work->ui;
    if (ui_button(ui, ui_cut_left(&row, row.w / 2), tr("Import…"), WIDGET_NORMAL,
                  tr("A tileset of your own"))) {
        importer_choose_file(work, ASSET_TILESET, THE_LEVEL);
    }
    if (ui_button(ui, row, tr("Marks…"),
                  scenery_is_makers(work->document, tileset) ? WIDGET_NORMAL : WIDGET_DISABLED,
                  tr("Says which of your own tiles are solid, one-way and so on"))) {
        Error error;
        TilesetDraft *draft = tileset_draft_of(work->document, tileset, &error);
        if (workspace_check(work, draft != NULL, &error)) {
            tileset_popup_open(work, draft);
        }
    }
}

static void run_tiles(PalettePanel *palette, Workspace *work, Rect room)
{
    Ui *ui = &work->ui;
    const Map *map = document_map(work->document);
    int *first = &palette->first[TAB_TILES];
    if (map->tileset_count == 0) {
        ui_paragraph(ui, &room, tr("This map has no tilesets."), COLOR_PEARL);
        return;
    }
    int index = map->tileset_count - 1;
    while (index > 0 && map->tilesets[index].first_gid > work->shown_tiles) {
        index--;
    }
    const MapTileset *tileset = &map->tilesets[index];
    if (ui_button(ui, ui_cut_top(&room, TAB_HEIGHT), tileset->name,
                  map->tileset_count > 1 ? WIDGET_NORMAL : WIDGET_DISABLED,
                  tr("Click for the next tileset"))) {
        work->shown_tiles = map->tilesets[(index + 1) % map->tileset_count].first_gid;
        *first = 0;
    }
    ui_cut_top(&room, 2);
    run_tileset_tools(work, ui_cut_bottom(&room, TAB_HEIGHT), index);
    int rows =
        ui_list(ui, &room, TILE_SWATCH, tileset->from_template ? 0 : tile_rows(tileset), first);
    draw_backing(ui, (Rect){room.x, room.y, TILE_COLUMNS * TILE_SWATCH, rows * TILE_SWATCH});
    for (int i = 0; i < rows * TILE_COLUMNS; i++) {
        int id = tile_at(tileset, *first * TILE_COLUMNS + i);
        uint32_t gid = tileset->first_gid + (uint32_t)id;
        Rect cell = grid_cell(room, TILE_SWATCH, i);
        Phrase tip = phrase_format(tr("Tile %u"), gid);
        if (id >= 0 && ui_cell(ui, cell, false, tip.text)) {
            workspace_choose_ink(work, (Ink){.gid = gid});
        }
        if (id >= 0 && ui->canvas) {
            preview_draw_tile(&work->preview, ui->canvas, gid, quad_from_rect(cell), (Paint){0});
            if (!ink_is_terrain(work->ink) && (work->ink.gid & GID_TILE) == gid) {
                draw_frame(ui->canvas, quad_from_rect(cell), COLOR_GOLD);
            }
        }
    }
}

static void run_stamps(PalettePanel *palette, Workspace *work, Rect room)
{
    (void)work;
    stamp_panel_run(&palette->stamps, room);
}

static void open_tab(Workspace *work, Tab tab)
{
    int brushes = 0;
    document_brushes(work->document, &brushes);
    if (tab == TAB_TERRAIN && (brushes > 0 || document_terrain(work->document).autotiler)) {
        Ink first = brushes > 0 ? (Ink){.brush = 1} : (Ink){.material = MATERIAL_GROUND};
        workspace_choose_ink(work, ink_is_terrain(work->ink) ? work->ink : first);
    } else if (tab == TAB_STAMPS) {
        workspace_choose_tool(work, TOOL_SELECT);
    } else if (tab == TAB_ACTORS || (tab == TAB_PROPS && scenery_tileset(work->document))) {
        workspace_choose_tool(work, tab == TAB_ACTORS ? TOOL_ACTOR : TOOL_PROP);
    } else if (work->tool >= TOOL_ACTOR) {
        workspace_choose_tool(work, TOOL_BRUSH);
    }
    work->tab = tab;
}

static const struct {
    const char *name, *tip;
    void (*run)(PalettePanel *palette, Workspace *work, Rect room);
} tabs[TAB_COUNT] = {
    {TR_NOOP("Terrain"), TR_NOOP("Ground, water, ladders and spikes"), run_terrain},
    {TR_NOOP("Actors"), TR_NOOP("Treasure, enemies and machines"), run_actors},
    {TR_NOOP("Props"), TR_NOOP("Scenery, which is never solid"), run_props},
    {TR_NOOP("Tiles"), TR_NOOP("Single tiles, put down exactly as they are"), run_tiles},
    {TR_NOOP("Stamps"), TR_NOOP("Pieces of level that you have kept to use again"), run_stamps},
};

// The least that it can do with.
static int tab_width(const Ui *ui, int tab)
{
    return font_width(ui->app->art.text, tr(tabs[tab].name)) + TAB_MARGINS;
}

// Takes as many tabs as the row has room for, up to `end`. Returns the next.
static int run_tab_row(Workspace *work, Rect row, int first, int end)
{
    Ui *ui = &work->ui;
    int spare = row.w - tab_width(ui, first);
    int next = first + 1;
    while (next < end && tab_width(ui, next) <= spare) {
        spare -= tab_width(ui, next++);
    }
    for (int i = first; i < next; i++) {
        Rect area = ui_cut_left(&row, tab_width(ui, i) + spare / (next - first));
        if (ui_button(ui, area, tr(tabs[i].name), ui_chosen(work->tab == (Tab)i),
                      tr(tabs[i].tip))) {
            open_tab(work, (Tab)i);
        }
    }
    return next;
}

void palette_run(PalettePanel *palette, Workspace *work)
{
    Rect view = workspace_viewport(work);
    Rect room = ui_panel(&work->ui, PANEL_WOOD, (Rect){0, view.y, PALETTE_WIDTH, view.h});
    for (int tab = 0; tab < TAB_COUNT;) {
        Rect row = rect_padded(ui_cut_top(&room, TAB_HEIGHT), 2, 0);
        tab = run_tab_row(work, row, tab, tab < TAB_PROPS ? TAB_PROPS : TAB_COUNT);
    }
    ui_cut_top(&room, 3);
    tabs[work->tab].run(palette, work, room);
}
