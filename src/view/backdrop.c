#include "squall/view/backdrop.h"

#include <math.h>
#include <stdlib.h>

#include "asset.h"
#include "squall/platform/display.h"
#include "squall/view/draw.h"

enum {
    MAX_LAYERS = 12,
    LARGEST_NUMBER = 4096,
    LIGHTNING_BEHIND = 1, // the bolt is drawn after this many layers
};

typedef struct {
    Texture *texture; // its frames are stacked from the top
    int y;            // in a 640x360 view from the level's bottom
    Point parallax;
    double drift; // px/s
    int frames, ticks;
} BackdropLayer;

struct Backdrop {
    Color top, bottom;
    BackdropLayer layers[MAX_LAYERS];
    int layer_count;
    BackdropLayer lightning; // may have no texture
};

static bool read_layer(BackdropLayer *layer, const cJSON *item, const AssetFile *file, Error *error)
{
    const cJSON *parallax = NULL;
    layer->frames = 1;
    layer->texture = asset_find_image(item, file, error);
    if (!layer->texture ||
        !json_get_int(item, "y", -LARGEST_NUMBER, LARGEST_NUMBER, &layer->y, error) ||
        !json_get_number(item, "drift", -LARGEST_NUMBER, LARGEST_NUMBER, &layer->drift, error) ||
        !json_get_int(item, "frames", 1, texture_bounds(layer->texture).h, &layer->frames, error) ||
        !json_get_int(item, "ticks", 0, LARGEST_NUMBER, &layer->ticks, error) ||
        !json_get_array(item, "parallax", &parallax, error)) {
        return false;
    }
    if (cJSON_GetArraySize(parallax) == 2) {
        layer->parallax.x = (float)parallax->child->valuedouble;
        layer->parallax.y = (float)parallax->child->next->valuedouble;
    }
    return true;
}

static bool read_backdrop(Backdrop *backdrop, const cJSON *description, const AssetFile *file,
                          Error *error)
{
    const cJSON *layers = NULL;
    const cJSON *lightning = NULL;
    if (!json_require(description, "top", error) ||
        !json_get_color(description, "top", &backdrop->top, error) ||
        !json_require(description, "bottom", error) ||
        !json_get_color(description, "bottom", &backdrop->bottom, error) ||
        !json_require(description, "layers", error) ||
        !json_get_array(description, "layers", &layers, error) ||
        !json_get_object(description, "lightning", &lightning, error)) {
        return false;
    }
    if (cJSON_GetArraySize(layers) > MAX_LAYERS) {
        return error_set(error, "a backdrop may have at most %d layers", MAX_LAYERS);
    }
    for (const cJSON *item = layers->child; item; item = item->next) {
        if (!read_layer(&backdrop->layers[backdrop->layer_count++], item, file, error)) {
            return error_locate(error, "layer %d", backdrop->layer_count);
        }
    }
    return !lightning || read_layer(&backdrop->lightning, lightning, file, error);
}

Backdrop *backdrop_load(const AssetSearch *search, const char *path, Error *error)
{
    cJSON *description = asset_read_description(path, error);
    if (!description) {
        return NULL;
    }
    Backdrop *backdrop = memory_allocate(1, sizeof *backdrop);
    if (!read_backdrop(backdrop, description, &(AssetFile){search, ASSET_BACKDROP, path}, error)) {
        error_locate(error, "%s", path);
        backdrop_destroy(backdrop);
        backdrop = NULL;
    }
    cJSON_Delete(description);
    return backdrop;
}

void backdrop_destroy(Backdrop *backdrop)
{
    if (!backdrop) {
        return;
    }
    for (int i = 0; i < backdrop->layer_count; i++) {
        texture_destroy(backdrop->layers[i].texture);
    }
    texture_destroy(backdrop->lightning.texture);
    free(backdrop);
}

// Where row `y` of a 640x360 view lies on the canvas. A taller canvas shows more sky.
static float row_on_canvas(const Canvas *canvas, BackdropView view, int y, float parallax)
{
    float shift = canvas_snap(canvas, view.height * parallax * view.scale);
    return (float)canvas_bounds(canvas).h + (float)(y - VIEW_HEIGHT) * view.scale + shift;
}

static void draw_layer(const BackdropLayer *layer, Canvas *canvas, BackdropView view, Paint paint)
{
    Rect source = texture_bounds(layer->texture);
    source.h /= layer->frames;
    source.y = (int)view.ticks / int_max(layer->ticks, 1) % layer->frames * source.h;

    double moved =
        layer->drift * view.ticks / TICKS_PER_SECOND - view.across * layer->parallax.x + view.shift;
    float width = (float)source.w * view.scale;
    float first = (float)(moved - ceil(moved / source.w) * source.w) * view.scale;
    Quad target = {0, row_on_canvas(canvas, view, layer->y, layer->parallax.y), 0,
                   (float)source.h * view.scale};
    for (int copy = 0; first + (float)copy * width < (float)canvas_bounds(canvas).w; copy++) {
        target.x = canvas_snap(canvas, first + (float)copy * width);
        target.w = canvas_snap(canvas, first + (float)(copy + 1) * width) - target.x;
        canvas_copy(canvas, layer->texture, source, target, paint);
    }
}

void backdrop_draw(const Backdrop *backdrop, Canvas *canvas, BackdropView view)
{
    view.scale = view.scale != 0 ? view.scale : 1;
    view.height = fmaxf(view.height, 0);
    Quad all = quad_from_rect(canvas_bounds(canvas));
    float middle = row_on_canvas(canvas, view, VIEW_HEIGHT / 2, backdrop->layers[0].parallax.y);
    draw_quad(canvas, (Quad){0, 0, all.w, middle}, backdrop->top);
    draw_quad(canvas, (Quad){0, middle, all.w, all.h - middle}, backdrop->bottom);

    for (int i = 0; i < backdrop->layer_count; i++) {
        if (i == LIGHTNING_BEHIND && view.lightning > 0 && backdrop->lightning.texture) {
            draw_layer(&backdrop->lightning, canvas, view, (Paint){.fade = 1 - view.lightning});
        }
        draw_layer(&backdrop->layers[i], canvas, view, (Paint){0});
    }
}
