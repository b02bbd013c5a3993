#include "squall/ui/menu_scene.h"

#include <stdlib.h>

#include "squall/formats/map_level.h"
#include "squall/formats/script.h"
#include "squall/formats/theme.h"
#include "squall/platform/display.h"
#include "squall/view/actors.h"
#include "squall/view/backdrop.h"
#include "squall/view/hero_look.h"
#include "squall/view/rainfall.h"
#include "squall/view/scenery.h"

struct MenuScene {
    const Art *art;
    Map *map;
    Level *level;
    Script routine;
    Scenery *scenery;
    Backdrop *backdrop;
    Rainfall *rainfall;
    World *world, *previous;
    Pacer pacer;
};

static bool load(MenuScene *menu_scene, const char *assets, Nanoseconds now, Error *error)
{
    char path[FILE_PATH_SIZE];
    path_join(path, assets, "scenes/title.tmj");
    menu_scene->map = map_load(path, NULL, error);
    menu_scene->level =
        menu_scene->map ? map_build_level(menu_scene->map, NULL, NULL, error) : NULL;
    path_join(path, assets, "scenes/title.input");
    if (!menu_scene->level || !script_load(&menu_scene->routine, path, error)) {
        return false;
    }
    menu_scene->scenery = scenery_create(menu_scene->map, NULL);
    menu_scene->rainfall = rainfall_create();
    menu_scene->world = world_create();
    menu_scene->previous = world_create();
    world_start(menu_scene->world, menu_scene->level, NULL, FROM_START);
    world_copy(menu_scene->previous, menu_scene->world);
    pacer_start(&menu_scene->pacer, now);
    AssetSearch search = asset_search(NULL, menu_scene->art->folder);
    Theme theme;
    theme_of_level(&theme, &search, menu_scene->level->settings, menu_scene->map->path, NULL);
    menu_scene->backdrop = backdrop_load(&search, theme.parts[THEME_BACKDROP], error);
    return menu_scene->backdrop != NULL;
}

void menu_scene_destroy(MenuScene *menu_scene)
{
    if (!menu_scene) {
        return;
    }
    backdrop_destroy(menu_scene->backdrop);
    rainfall_destroy(menu_scene->rainfall);
    scenery_destroy(menu_scene->scenery);
    script_free(&menu_scene->routine);
    level_destroy(menu_scene->level);
    map_destroy(menu_scene->map);
    free(menu_scene->world);
    free(menu_scene->previous);
    free(menu_scene);
}

MenuScene *menu_scene_load(const Art *art, const char *assets, Nanoseconds now, Error *error)
{
    MenuScene *menu_scene = memory_allocate(1, sizeof(MenuScene));
    menu_scene->art = art;
    if (!load(menu_scene, assets, now, error)) {
        menu_scene_destroy(menu_scene);
        return NULL;
    }
    return menu_scene;
}

static void step(MenuScene *menu_scene, Box view)
{
    int place = menu_scene->world->tick % int_max(menu_scene->routine.ticks, 1);
    world_copy(menu_scene->previous, menu_scene->world);
    world_step(menu_scene->world, menu_scene->level, script_input_at(&menu_scene->routine, place),
               NULL);

    Scene scene;
    scene_init(&scene, menu_scene->world, menu_scene->level);
    rainfall_tick(menu_scene->rainfall, &scene, view);
}

static void draw_scene(const MenuScene *menu_scene, const Drawing *drawing)
{
    float ticks = (float)menu_scene->world->tick + drawing->blend;
    int64_t milliseconds = ticks_to_milliseconds(menu_scene->world->tick);
    int shift = (canvas_bounds(drawing->canvas).w - VIEW_WIDTH) / 2; // to stay with the logo
    backdrop_draw(menu_scene->backdrop, drawing->canvas,
                  (BackdropView){.ticks = ticks, .shift = shift});
    scenery_draw(menu_scene->scenery, drawing->canvas, drawing->lens, SCENERY_BEHIND, milliseconds);
    for (Depth depth = DEPTH_FURNITURE; depth < DEPTH_END; depth++) {
        actors_draw(drawing, depth);
    }
    hero_draw(drawing, &drawing->scene->world->heroes[0], &(HeroLook){0}, true);
    scenery_draw(menu_scene->scenery, drawing->canvas, drawing->lens, SCENERY_IN_FRONT,
                 milliseconds);
    rainfall_draw(menu_scene->rainfall, drawing);
}

void menu_scene_draw(MenuScene *menu_scene, Canvas *canvas, Nanoseconds now)
{
    // The view rests on the middle of the level's bottom edge.
    Rect bounds = canvas_bounds(canvas);
    const Grid *grid = &menu_scene->level->grid;
    Lens lens = {
        point_at((fixed_floor(grid->width) - bounds.w) / 2, fixed_floor(grid->height) - bounds.h),
        1};
    for (int due = pacer_advance(&menu_scene->pacer, now, NORMAL_SPEED); due > 0; due--) {
        step(menu_scene, lens_visible(lens, bounds));
    }
    Scene scene;
    scene_init(&scene, menu_scene->world, menu_scene->level);
    draw_scene(menu_scene, &(Drawing){canvas, menu_scene->art, lens, &scene, menu_scene->previous,
                                      .blend = pacer_blend(&menu_scene->pacer)});
}
