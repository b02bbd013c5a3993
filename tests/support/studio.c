#include "support/studio.h"

#include <stdlib.h>
#include <string.h>

#include "squall/formats/map_level.h"
#include "squall/platform/display.h"

#define ASSETS SOURCE_DIR "/assets"

static void require(bool is_done, const Error *error)
{
    if (!is_done) {
        fail_msg("%s", error->text);
        abort();
    }
}

Map *studio_map(Sketch *sketch)
{
    Error error;
    SketchKit *kit = sketch_kit_for(sketch, ASSETS, &error);
    cJSON *tree = kit != NULL ? sketch_to_json(sketch, kit, &error) : NULL;
    Map *map = tree != NULL ? map_from_json(tree, "studio.tmj", NULL, &error) : NULL;
    require(map != NULL, &error);
    cJSON_Delete(tree);
    sketch_kit_destroy(kit);
    sketch_destroy(sketch);
    return map;
}

Studio *studio_open(const char *text)
{
    Error error;
    Studio *studio = memory_allocate(1, sizeof *studio);
    Sketch *sketch = sketch_parse(text, "sketch", &error);
    require(sketch != NULL && art_load(&studio->art, ASSETS, &error), &error);
    studio->map = studio_map(sketch);
    studio->level = map_build_level(studio->map, NULL, NULL, &error);
    require(studio->level != NULL, &error);

    studio->world = world_create();
    studio->previous = world_create();
    world_start(studio->world, studio->level, NULL, FROM_START);
    world_copy(studio->previous, studio->world);
    studio->view = level_view_create(&studio->art, studio->map, studio->level, NULL);
    studio->image = image_create(VIEW_WIDTH, VIEW_HEIGHT);
    studio->canvas = canvas_create(&studio->image);
    return studio;
}

void studio_close(Studio *studio)
{
    level_view_destroy(studio->view);
    art_free(&studio->art);
    canvas_destroy(studio->canvas);
    image_free(&studio->image);
    free(studio->world);
    free(studio->previous);
    level_destroy(studio->level);
    map_destroy(studio->map);
    free(studio);
}

void studio_run(Studio *studio, int buttons, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        world_copy(studio->previous, studio->world);
        world_step(studio->world, studio->level, (Input){.buttons = buttons}, &studio->events);
        level_view_tick(studio->view, studio->world, &studio->events);
    }
}

void studio_draw(Studio *studio)
{
    level_view_draw(studio->view, studio->canvas,
                    (Moment){.world = studio->world, .previous = studio->previous, .blend = 1});
}

Image image_copy(const Image *image)
{
    Image copy = image_create(image->width, image->height);
    memcpy(copy.pixels, image->pixels, (size_t)copy.width * (size_t)copy.height * sizeof(Color));
    return copy;
}

Image studio_snapshot(Studio *studio)
{
    studio_draw(studio);
    return image_copy(&studio->image);
}

Drawing studio_drawing(Studio *studio, Scene *scene)
{
    scene_init(scene, studio->world, studio->level);
    return (Drawing){
        .canvas = studio->canvas, .art = &studio->art, .lens.zoom = 1, .scene = scene, .blend = 1};
}

Color pixel_at(const Image *image, int x, int y)
{
    return image->pixels[y * image->width + x];
}

bool pixels_equal(Color a, Color b)
{
    return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

int count_color(const Image *image, Rect area, Color color)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            count += pixels_equal(pixel_at(image, x, y), color);
        }
    }
    return count;
}

int count_differences(const Image *a, const Image *b, Rect area)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            count += !pixels_equal(pixel_at(a, x, y), pixel_at(b, x, y));
        }
    }
    return count;
}
