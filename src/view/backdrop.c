#include "squall/view/backdrop.h"

#include <math.h>
#include <stdlib.h>

#include "asset.h"
#include "squall/platform/display.h"
#include "squall/view/draw.h"

enum {
    LARGEST_NUMBER = 4096,
    MOST_PARALLAX = 4,
    // px of climbing. In a taller level the layers sink more slowly, so that they stay in view.
    LONGEST_CLIMB = 1200,
    SMALLEST_REPEAT = 16, // px each way, so that the copies of a layer are never countless
    LIGHTNING_BEHIND = 1, // the bolt is drawn after this many layers
};

typedef struct {
    Texture *texture; // its frames are stacked from the top
    int y;            // in a 640x360 view from the level's bottom
    Point parallax;
    double drift; // px/s
    int frames, ticks;
    int climb; // px that it sinks from any level's bottom to its top, or 0 to go by `parallax`
    bool repeats_down;
} BackdropLayer;

struct Backdrop {
    Color top, bottom;
    BackdropLayer layers[BACKDROP_LAYER_LIMIT];
    int layer_count;
    BackdropLayer lightning; // may have no texture
};

static bool read_parallax(const cJSON *list, Point *parallax, Error *error)
{
    double across = cJSON_GetNumberValue(cJSON_GetArrayItem(list, 0)); // or else NaN
    double down = cJSON_GetNumberValue(cJSON_GetArrayItem(list, 1));
    if (cJSON_GetArraySize(list) != 2 ||
        !(fabs(across) <= MOST_PARALLAX && fabs(down) <= MOST_PARALLAX)) {
        return error_set(error, "\"parallax\" must be two numbers, from -%d to %d", MOST_PARALLAX,
                         MOST_PARALLAX);
    }
    *parallax = (Point){(float)across, (float)down};
    return true;
}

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
        !json_get_int(item, "climb", 0, LARGEST_NUMBER, &layer->climb, error) ||
        !json_get_bool(item, "repeat_y", &layer->repeats_down, error) ||
        !json_get_array(item, "parallax", &parallax, error)) {
        return false;
    }
    Rect bounds = texture_bounds(layer->texture);
    if (layer->repeats_down && int_min(bounds.w, bounds.h / layer->frames) < SMALLEST_REPEAT) {
        return error_set(error, "with \"repeat_y\", each frame must be %d px or more each way",
                         SMALLEST_REPEAT);
    }
    return !parallax || read_parallax(parallax, &layer->parallax, error);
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
    if (cJSON_GetArraySize(layers) > BACKDROP_LAYER_LIMIT) {
        return error_set(error, "a backdrop may have at most %d layers", BACKDROP_LAYER_LIMIT);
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

// How many px a layer has gone down by, since the camera was at the level's bottom.
static float sinking(const BackdropLayer *layer, BackdropView view)
{
    if (layer->climb > 0) {
        return view.span > 0 ? (float)layer->climb * fminf(view.height / view.span, 1) : 0;
    }
    bool is_slowed = !layer->repeats_down && view.span > LONGEST_CLIMB;
    return view.height * layer->parallax.y * (is_slowed ? LONGEST_CLIMB / view.span : 1);
}

// Where row `y` of a 640x360 view lies on the canvas. A taller canvas shows more sky.
static float row_on_canvas(const Canvas *canvas, BackdropView view, int y,
                           const BackdropLayer *layer)
{
    float shift = canvas_snap(canvas, sinking(layer, view) * view.scale);
    return (float)canvas_bounds(canvas).h + (float)(y - VIEW_HEIGHT) * view.scale + shift;
}

// With no `paint`, it only adds the layer to the canvas's cover.
static void lay_out_layer(const BackdropLayer *layer, Canvas *canvas, BackdropView view,
                          const Paint *paint)
{
    Rect source = texture_bounds(layer->texture);
    source.h /= layer->frames;
    source.y = (int)view.ticks / int_max(layer->ticks, 1) % layer->frames * source.h;

    double moved =
        layer->drift * view.ticks / TICKS_PER_SECOND - view.across * layer->parallax.x + view.shift;
    float width = (float)source.w * view.scale;
    float first = (float)(moved - ceil(moved / source.w) * source.w) * view.scale;
    float height = (float)source.h * view.scale;
    float top = row_on_canvas(canvas, view, layer->y, layer);
    int rows = 1;
    if (layer->repeats_down) {
        top -= ceilf(top / height) * height;
        rows = (int)ceilf(((float)canvas_bounds(canvas).h - top) / height);
    }
    for (int row = 0; row < rows; row++) {
        Quad target = {.y = top + (float)row * height, .h = height};
        for (int copy = 0; first + (float)copy * width < (float)canvas_bounds(canvas).w; copy++) {
            target.x = canvas_snap(canvas, first + (float)copy * width);
            target.w = canvas_snap(canvas, first + (float)(copy + 1) * width) - target.x;
            if (paint) {
                canvas_copy(canvas, layer->texture, source, target, *paint);
            } else {
                canvas_cover_copy(canvas, layer->texture, source, target);
            }
        }
    }
}

// A whole number, so that its pixels stay square.
static float scale_to_fit(const Backdrop *backdrop, int height)
{
    int own = VIEW_HEIGHT;
    for (int i = 0; i < backdrop->layer_count; i++) {
        own = int_max(own, VIEW_HEIGHT + backdrop->layers[i].climb);
    }
    return fmaxf(roundf((float)height / (float)own), 1);
}

void backdrop_draw(const Backdrop *backdrop, Canvas *canvas, BackdropView view)
{
    view.scale = view.scale != 0 ? view.scale : 1;
    view.scale = view.is_whole ? scale_to_fit(backdrop, canvas_bounds(canvas).h) : view.scale;
    view.height = fmaxf(view.height, 0);
    for (int i = backdrop->layer_count - 1; i >= 0; i--) {
        canvas_push_cover(canvas);
        lay_out_layer(&backdrop->layers[i], canvas, view, NULL);
    }

    Quad all = quad_from_rect(canvas_bounds(canvas));
    float middle = row_on_canvas(canvas, view, VIEW_HEIGHT / 2, &backdrop->layers[0]);
    draw_quad(canvas, (Quad){0, 0, all.w, middle}, backdrop->top);
    draw_quad(canvas, (Quad){0, middle, all.w, all.h - middle}, backdrop->bottom);

    for (int i = 0; i < backdrop->layer_count; i++) {
        if (i == LIGHTNING_BEHIND && view.lightning > 0 && backdrop->lightning.texture) {
            lay_out_layer(&backdrop->lightning, canvas, view, &(Paint){.fade = 1 - view.lightning});
        }
        canvas_pop_cover(canvas);
        lay_out_layer(&backdrop->layers[i], canvas, view, &(Paint){0});
    }
}
