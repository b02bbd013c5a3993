#include "minimap.h"

#include <math.h>
#include <string.h>

#include "squall/base/language.h"
#include "squall/view/compose.h"

// In pixels.
enum {
    WIDEST = 112,
    TALLEST = 72,
    NARROWEST = 12, // so that a long, thin level can still be pointed at
    BORDER = 2,
    TILE_SAMPLE = 8, // a side, of the picture from which a tile's colour is found
};

enum {
    SAMPLES = 2 // each way, for each pixel, however many cells that stands for
};

Rect minimap_size(const Workspace *work)
{
    Rect extent = document_map(work->document)->extent;
    float scale = fminf((float)WIDEST / (float)int_max(extent.w, 1),
                        (float)TALLEST / (float)int_max(extent.h, 1));
    return (Rect){.w = int_max((int)((float)extent.w * scale), NARROWEST) + 2 * BORDER,
                  .h = int_max((int)((float)extent.h * scale), NARROWEST) + 2 * BORDER};
}

static Color tile_color(Minimap *minimap, Workspace *work, uint32_t gid)
{
    int slot = (int)(gid % MINIMAP_COLORS);
    if (minimap->tiles[slot].gid != gid) {
        Image tile = compose_tile(scenery_composer(work->preview.scenery), gid, NULL, TILE_SAMPLE,
                                  TILE_SAMPLE);
        Color color = image_average(&tile, (Rect){0, 0, TILE_SAMPLE, TILE_SAMPLE});
        // A plank or a ladder fills little of its cell, but matters as much as rock.
        color.alpha = (uint8_t)int_min(2 * color.alpha, UINT8_MAX);
        minimap->tiles[slot].gid = gid;
        minimap->tiles[slot].color = color;
        image_free(&tile);
    }
    return minimap->tiles[slot].color;
}

// Only what the hero can meet is shown at full strength.
static Color cell_color(Minimap *minimap, Workspace *work, int column, int row)
{
    const Map *map = document_map(work->document);
    Color color = COLOR_MIST;
    minimap->samples++;
    for (const MapLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        uint32_t gid = layer->visible && layer->cells ? map_cell(layer, column, row) & GID_TILE : 0;
        if (gid != 0) {
            bool is_scenery = layer->named_background || layer->named_foreground;
            Color tile = tile_color(minimap, work, gid);
            color = pixel_over(color_faded(tile, is_scenery ? 0.25F : 1), color);
        }
    }
    return color;
}

static void paint(Minimap *minimap, Workspace *work, int width, int height)
{
    if (minimap->repaints != work->preview.repaints || minimap->version < work->past_versions) {
        memset(minimap->tiles, 0, sizeof minimap->tiles);
    }
    minimap->repaints = work->preview.repaints;
    minimap->version = workspace_version(work);
    minimap->samples = 0;

    Rect extent = document_map(work->document)->extent;
    Image image = image_create(width, height);
    for (int i = 0; i < width * height; i++) {
        Color samples[SAMPLES * SAMPLES];
        for (int j = 0; j < COUNT_OF(samples); j++) {
            int x = i % width * SAMPLES + j % SAMPLES;
            int y = i / width * SAMPLES + j / SAMPLES;
            samples[j] = cell_color(minimap, work, extent.x + x * extent.w / (width * SAMPLES),
                                    extent.y + y * extent.h / (height * SAMPLES));
        }
        image.pixels[i] =
            image_average(&(Image){SAMPLES, SAMPLES, samples}, (Rect){0, 0, SAMPLES, SAMPLES});
    }
    texture_destroy(minimap->picture);
    minimap->picture = texture_from_image(image);
}

// From the level to the minimap.
static Quad shrunk(const Workspace *work, Rect area, Box box)
{
    Box bounds = preview_bounds(&work->preview);
    float across = (float)area.w / (float)int_max(bounds.w, 1);
    float down = (float)area.h / (float)int_max(bounds.h, 1);
    return (Quad){(float)area.x + (float)box.x * across, (float)area.y + (float)box.y * down,
                  fmaxf((float)box.w * across, 1), fmaxf((float)box.h * down, 1)};
}

// The start and the exit are larger than the rest.
static void draw_actors(const Workspace *work, Canvas *canvas, Rect area, bool are_ends)
{
    int count = 0;
    const Item *items = document_items(work->document, &count);
    float side = are_ends ? 3 : 1;
    Batch batch;
    batch_begin(&batch, canvas, are_ends ? COLOR_RED : COLOR_FLAME, BLEND_OVER);
    for (const Item *item = items; item < items + count; item++) {
        if (item->kind != NO_KIND &&
            ((actor_kind(item->kind)->hints & (HINT_START | HINT_GOAL)) != 0) == are_ends) {
            Point feet = quad_feet(shrunk(work, area, item->box));
            batch_quad(&batch,
                       (Quad){floorf(feet.x - side / 2), floorf(feet.y - side), side, side});
        }
    }
    batch_end(&batch);
}

static void draw(Minimap *minimap, Workspace *work, Rect area)
{
    Canvas *canvas = work->ui.canvas;
    Rect inside = rect_grown(area, -BORDER);
    if (!minimap->picture || minimap->version != workspace_version(work)) {
        paint(minimap, work, inside.w, inside.h);
    }
    draw_rect(canvas, area, COLOR_INK);
    draw_frame(canvas, quad_from_rect(area), COLOR_PINE);
    canvas_copy(canvas, minimap->picture, texture_bounds(minimap->picture), quad_from_rect(inside),
                (Paint){0});
    Rect outer = canvas_clip(canvas, rect_grown(area, -1));
    draw_actors(work, canvas, inside, false);
    draw_actors(work, canvas, inside, true);
    Quad seen = shrunk(work, inside, lens_visible(work->preview.lens, workspace_viewport(work)));
    draw_frame(canvas, (Quad){seen.x - 2, seen.y - 2, seen.w + 4, seen.h + 4}, COLOR_INK);
    draw_frame(canvas, (Quad){seen.x - 1, seen.y - 1, seen.w + 2, seen.h + 2}, COLOR_WHITE);
    canvas_clip(canvas, outer);
}

void minimap_run(Minimap *minimap, Workspace *work, Rect area)
{
    Ui *ui = &work->ui;
    if (ui_hit(ui, area, tr("Click or drag to move the view"))) {
        ui->held = area;
    }
    if (ui_is_held(ui, area)) {
        Rect inside = rect_grown(area, -BORDER);
        Box bounds = preview_bounds(&work->preview);
        int64_t x = int_clamp(ui->x - inside.x, 0, inside.w);
        int64_t y = int_clamp(ui->y - inside.y, 0, inside.h);
        preview_look_at(&work->preview, workspace_viewport(work),
                        (Vec){(Fixed)(x * bounds.w / inside.w), (Fixed)(y * bounds.h / inside.h)});
    }
    if (ui->canvas) {
        draw(minimap, work, area);
    }
}

void minimap_free(Minimap *minimap)
{
    texture_destroy(minimap->picture);
}
