#include "tileset_popup.h"

#include <stdlib.h>

#include "dialog_box.h"
#include "number_field.h"
#include "squall/base/image_header.h"
#include "squall/base/language.h"
#include "squall/edit/layers.h"
#include "squall/view/compose.h"

// In pixels.
enum {
    POPUP_WIDTH = 590,
    POPUP_HEIGHT = 294,
    TOOLS_WIDTH = 124,
    TOOL_ROW = 17,
    SMALLEST_SWATCH = 17,
    LARGEST_SWATCH = 33,
};

enum {
    TOOL_TERRAIN = TILE_USE_COUNT, // beside the uses
    COVER_SAMPLE = 8,              // px a side, of the picture by which a tile is judged
    COLLECTION_COLUMNS = 13,
    SWATCH_CACHE = 1021,
};

typedef struct {
    Workspace *work;
    TilesetDraft *draft;
    Composer *composer;
    int tool;
    int first_column, first_row; // in sight
    struct {
        uint32_t gid;
        Texture *texture;
    } swatches[SWATCH_CACHE];
} TilesetPopup;

// A tile that is at least half filled is most likely ground.
static void suggest_uses(TilesetDraft *draft, Composer *composer)
{
    for (uint32_t id = 0; draft->says_nothing && id < draft->tileset->id_count; id++) {
        Image tile = compose_tile(composer, id + 1, NULL, COVER_SAMPLE, COVER_SAMPLE);
        int filled = 0;
        for (int i = 0; i < tile.width * tile.height; i++) {
            filled += tile.pixels[i].alpha == UINT8_MAX;
        }
        draft->uses[id] = 2 * filled >= COVER_SAMPLE * COVER_SAMPLE ? TILE_SOLID : TILE_SCENERY;
        image_free(&tile);
    }
}

static void drop_swatches(TilesetPopup *popup)
{
    for (int i = 0; i < SWATCH_CACHE; i++) {
        texture_destroy(popup->swatches[i].texture);
        popup->swatches[i].texture = NULL;
    }
    composer_destroy(popup->composer);
    popup->composer = NULL;
}

static void look_at_draft(TilesetPopup *popup)
{
    drop_swatches(popup);
    popup->composer = composer_create(popup->draft->map);
    suggest_uses(popup->draft, popup->composer);
}

// Each use has a shape of its own, as well as a colour.
static void draw_use(Canvas *canvas, Rect cell, int use)
{
    static const struct {
        int count;
        int8_t lines[4][4]; // from and to, in eighths of the cell
    } signs[TOOL_TERRAIN + 1] = {
        [TILE_SOLID] = {4, {{2, 2, 6, 2}, {6, 2, 6, 6}, {6, 6, 2, 6}, {2, 6, 2, 2}}},
        [TILE_ONEWAY] = {4, {{0, 1, 8, 1}, {4, 3, 4, 7}, {4, 3, 2, 5}, {4, 3, 6, 5}}},
        [TILE_RISE] = {3, {{1, 7, 7, 1}, {7, 1, 7, 7}, {7, 7, 1, 7}}},
        [TILE_FALL] = {3, {{1, 1, 7, 7}, {7, 7, 1, 7}, {1, 7, 1, 1}}},
        [TILE_LADDER] = {4, {{2, 0, 2, 8}, {6, 0, 6, 8}, {2, 2, 6, 2}, {2, 6, 6, 6}}},
        [TILE_SPIKES] = {4, {{0, 7, 2, 1}, {2, 1, 4, 7}, {4, 7, 6, 1}, {6, 1, 8, 7}}},
        [TILE_WATER] = {3, {{0, 2, 5, 2}, {3, 4, 8, 4}, {0, 6, 5, 6}}},
        [TOOL_TERRAIN] = {4, {{3, 0, 3, 8}, {5, 0, 5, 8}, {0, 3, 8, 3}, {0, 5, 8, 5}}},
    };
    const Color colors[TOOL_TERRAIN + 1] = {
        [TILE_SOLID] = COLOR_WHITE, [TILE_ONEWAY] = COLOR_GOLD,  [TILE_RISE] = COLOR_WHITE,
        [TILE_FALL] = COLOR_WHITE,  [TILE_LADDER] = COLOR_FLAME, [TILE_SPIKES] = COLOR_CORAL,
        [TILE_WATER] = COLOR_FOAM,  [TOOL_TERRAIN] = COLOR_LEAF};
    const int eighths = 8;
    for (int shadow = 1; shadow >= 0 && use != TILE_SCENERY; shadow--) {
        Batch batch;
        batch_begin(&batch, canvas, shadow ? COLOR_INK : colors[use], BLEND_OVER);
        Rect at = {cell.x + shadow, cell.y + shadow, cell.w - 2, cell.h - 2};
        for (int i = 0; i < signs[use].count; i++) {
            const int8_t *line = signs[use].lines[i];
            batch_line(
                &batch, point_at(at.x + line[0] * at.w / eighths, at.y + line[1] * at.h / eighths),
                point_at(at.x + line[2] * at.w / eighths, at.y + line[3] * at.h / eighths), 0);
        }
        batch_end(&batch);
    }
}

static void draw_tile(TilesetPopup *popup, Canvas *canvas, uint32_t id, Rect cell)
{
    uint32_t slot = id % SWATCH_CACHE;
    if (!popup->swatches[slot].texture || popup->swatches[slot].gid != id + 1) {
        texture_destroy(popup->swatches[slot].texture);
        popup->swatches[slot].gid = id + 1;
        popup->swatches[slot].texture =
            texture_from_image(compose_tile(popup->composer, id + 1, NULL, cell.w, cell.h));
    }
    Texture *texture = popup->swatches[slot].texture;
    draw_rect(canvas, cell, COLOR_SLATE);
    canvas_copy(canvas, texture, texture_bounds(texture), quad_from_rect(cell), (Paint){0});
    draw_use(canvas, cell, (int)popup->draft->uses[id]);
}

static void use_tool(TilesetPopup *popup, uint32_t id, Rect sheet)
{
    Workspace *work = popup->work;
    Error error;
    bool is_clicked = ui_hit(&work->ui, sheet, NULL);
    if (popup->tool != TOOL_TERRAIN) {
        work->ui.held = is_clicked ? sheet : work->ui.held;
        if (ui_is_held(&work->ui, sheet)) {
            popup->draft->uses[id] = (TileUse)popup->tool;
        }
    } else if (is_clicked &&
               workspace_check(work, tileset_draft_add_terrain(popup->draft, id, &error), &error)) {
        messages_notify(&work->app->messages, "Those nine tiles are now a terrain for the brush");
    }
}

static void run_sheet(TilesetPopup *popup, Rect room)
{
    Ui *ui = &popup->work->ui;
    const MapTileset *tileset = popup->draft->tileset;
    int columns = tileset->image == MAP_NO_IMAGE ? COLLECTION_COLUMNS : tileset->columns;
    int rows = (int)divide_up(tileset->id_count, columns);
    int pitch = columns * LARGEST_SWATCH < room.w - UI_SCROLLBAR ? LARGEST_SWATCH : SMALLEST_SWATCH;
    Rect bar = ui_cut_bottom(&room, UI_SCROLLBAR);
    int shown_rows = ui_list(ui, &room, pitch, rows, &popup->first_row);
    int shown_columns = int_min(columns, room.w / pitch);
    popup->first_column = int_min(popup->first_column, columns - shown_columns);
    ui_scrollbar(ui, bar, &popup->first_column, shown_columns, columns);

    Rect sheet = {room.x, room.y, shown_columns * pitch, shown_rows * pitch};
    Rect hot = {0};
    for (int i = 0; i < shown_columns * shown_rows; i++) {
        Rect cell = {room.x + i % shown_columns * pitch, room.y + i / shown_columns * pitch, pitch,
                     pitch};
        uint32_t id = (uint32_t)((popup->first_row + i / shown_columns) * columns +
                                 popup->first_column + i % shown_columns);
        MapTile tile;
        if (!map_tile(popup->draft->map, id + 1, &tile)) {
            continue;
        }
        if (rect_contains(cell, ui->x, ui->y)) {
            hot = cell;
            use_tool(popup, id, sheet);
        }
        if (ui->canvas) {
            draw_tile(popup, ui->canvas, id, (Rect){cell.x, cell.y, pitch - 1, pitch - 1});
        }
    }
    if (ui->canvas && hot.w > 0) {
        int side = (popup->tool == TOOL_TERRAIN ? 3 : 1) * pitch + 1;
        draw_frame(ui->canvas, quad_from_rect((Rect){hot.x - 1, hot.y - 1, side, side}),
                   COLOR_GOLD);
    }
}

static void run_grid(TilesetPopup *popup, Rect *room)
{
    static const Property rows[] = {
        INT_PROPERTY("width", 16, 1, IMAGE_SIDE_LIMIT, "",
                     "Of a tile, in pixels. It sets the height of a square one too."),
        INT_PROPERTY("height", 16, 1, IMAGE_SIDE_LIMIT, "", "Of a tile, in pixels."),
        INT_PROPERTY("margin", 0, 0, IMAGE_SIDE_LIMIT, "", "Pixels round the picture's edge."),
        INT_PROPERTY("spacing", 0, 0, IMAGE_SIDE_LIMIT, "",
                     "Pixels between one tile and the next."),
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const MapTileset *tileset = popup->draft->tileset;
        TileGrid grid = {tileset->tile_width, tileset->tile_height, tileset->margin,
                         tileset->spacing};
        int *const numbers[] = {&grid.width, &grid.height, &grid.margin, &grid.spacing};
        bool is_square = grid.width == grid.height;
        Error error;
        if (!number_field_row(popup->work, room, &rows[i], numbers[i])) {
            continue;
        }
        grid.height = i == 0 && is_square ? grid.width : grid.height;
        drop_swatches(popup); // before the map that they came from
        workspace_check(popup->work, tileset_draft_cut(popup->draft, grid, &error), &error);
        look_at_draft(popup);
    }
    ui_cut_top(room, UI_PADDING / 2);
}

static void run_tools(TilesetPopup *popup, Rect room)
{
    static const char *const words[TOOL_TERRAIN + 1][2] = {
        [TILE_SCENERY] = {TR_NOOP("Scenery"), TR_NOOP("Only for looks.")},
        [TILE_SOLID] = {TR_NOOP("Solid"),
                        TR_NOOP("Stops everything. A shape that was drawn in Tiled is kept.")},
        [TILE_ONEWAY] = {TR_NOOP("One-way"),
                         TR_NOOP("The hero jumps up through it, and stands on it.")},
        [TILE_RISE] = {TR_NOOP("Slope up"), TR_NOOP("Solid, and rising to the right.")},
        [TILE_FALL] = {TR_NOOP("Slope down"), TR_NOOP("Solid, and falling to the right.")},
        [TILE_LADDER] = {TR_NOOP("Ladder"), TR_NOOP("For climbing.")},
        [TILE_SPIKES] = {TR_NOOP("Spikes"), TR_NOOP("Deadly.")},
        [TILE_WATER] = {TR_NOOP("Water"), TR_NOOP("Deadly where it is deep.")},
        [TOOL_TERRAIN] = {TR_NOOP("Terrain of 3×3"),
                          TR_NOOP("Click the top left of nine tiles that make a block: its "
                                  "corners, edges and middle. The brush then paints with them.")},
    };
    Ui *ui = &popup->work->ui;
    if (popup->draft->is_bare) {
        run_grid(popup, &room);
    }
    for (int tool = 0; tool < COUNT_OF(words); tool++) {
        Rect row = ui_cut_top(&room, TOOL_ROW);
        popup->tool =
            ui_cell(ui, row, popup->tool == tool, tr(words[tool][1])) ? tool : popup->tool;
        Rect sign = rect_grown(ui_cut_left(&row, TOOL_ROW), -2);
        if (ui->canvas) {
            draw_use(ui->canvas, rect_moved(sign, 2, 1), tool);
        }
        ui_label(ui, rect_padded(row, -UI_PADDING, 0), tr(words[tool][0]), COLOR_WHITE, ALIGN_LEFT);
    }
    ui_cut_top(&room, UI_PADDING / 2);
    if (ui_button(ui, ui_cut_top(&room, TOOL_ROW), tr("Mark every tile"),
                  popup->tool == TOOL_TERRAIN ? WIDGET_DISABLED : WIDGET_NORMAL, NULL)) {
        for (uint32_t id = 0; id < popup->draft->tileset->id_count; id++) {
            popup->draft->uses[id] = (TileUse)popup->tool;
        }
    }
}

// Leaves the maker with its first terrain in hand, or else with its tiles in the palette.
static bool apply(Workspace *work, const TilesetDraft *draft, Error *error)
{
    uint32_t first_gid = tileset_draft_apply(draft, work->document, error);
    if (first_gid == 0) {
        return false;
    }
    int count = 0;
    const TerrainBrush *brushes = document_brushes(work->document, &count);
    Ink ink = {.gid = first_gid};
    for (uint32_t id = draft->tileset->id_count; id-- > 0;) {
        ink.gid =
            draft->uses[id] == TILE_SOLID ? first_gid + id : ink.gid; // the first may be blank
    }
    for (int i = count - 1; i >= 0; i--) {
        ink.brush = brushes[i].first_gid == first_gid ? i + 1 : ink.brush;
    }
    workspace_choose_ink(work, ink);
    work->layer = layer_topmost_solid(work->document);
    work->shown_tiles = first_gid;
    messages_notify(&work->app->messages, "The tileset \"%s\" is ready to paint with",
                    draft->tileset->name);
    return true;
}

static bool run(void *state, Ui *ui, MenuAction action)
{
    TilesetPopup *popup = state;
    Phrase heading = phrase_format(tr("The tileset \"%.60s\""), popup->draft->tileset->name);
    Rect room = dialog_box_board(ui, heading.text, POPUP_WIDTH, POPUP_HEIGHT);
    Rect foot = ui_cut_bottom(&room, UI_BUTTON);
    ui_cut_bottom(&room, UI_PADDING / 2);
    run_tools(popup, ui_cut_left(&room, TOOLS_WIDTH));
    ui_cut_left(&room, UI_PADDING);
    run_sheet(popup, room);

    int answer =
        dialog_box_confirm(ui, &foot, popup->draft->replaces ? tr("Done") : tr("Import"), action);
    ui_label(ui, foot,
             tr("Choose a mark on the left, and drag over the tiles that should have it."),
             COLOR_PEARL, ALIGN_LEFT);
    Error error;
    return answer == 0
               ? workspace_check(popup->work, apply(popup->work, popup->draft, &error), &error)
               : answer != NO_ANSWER;
}

static void release(void *state)
{
    TilesetPopup *popup = state;
    drop_swatches(popup);
    tileset_draft_destroy(popup->draft);
}

void tileset_popup_open(Workspace *work, TilesetDraft *draft)
{
    static const PopupType type = {"tileset", sizeof(TilesetPopup), run, .release = release};
    TilesetPopup *popup = popups_open(&work->popups, &work->ui, &type);
    popup->work = work;
    popup->draft = draft;
    popup->tool = TILE_SOLID;
    look_at_draft(popup);
}

bool tileset_popup_skip(Workspace *work, TilesetDraft *draft, Error *error)
{
    Composer *composer = composer_create(draft->map);
    suggest_uses(draft, composer);
    composer_destroy(composer);
    bool ok = apply(work, draft, error);
    tileset_draft_destroy(draft);
    return ok;
}
