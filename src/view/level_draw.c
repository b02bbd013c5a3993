// Draws a LevelView, from the back to the front.
#include <math.h>
#include <stdlib.h>

#include "debug_overlay.h"
#include "far_rain.h"
#include "gear.h"
#include "hazards.h"
#include "level_view_state.h"
#include "squall/sim/crew.h"
#include "squall/view/actors.h"
#include "squall/view/crew_look.h"
#include "squall/view/senses.h"
#include "veils.h"
#include "water.h"

enum {
    BLACK_TICKS = 2 // of the wipe's being quite shut, while the view cuts
};

static float lightning(const LevelView *view)
{
    return view->options.no_flashes ? 0 : rainfall_lightning(view->rainfall);
}

static void draw_backdrop(const LevelView *view, const Drawing *drawing, float ticks, bool is_whole)
{
    Box area = lens_visible(drawing->lens, canvas_bounds(drawing->canvas));
    Fixed height = view->level->grid.height;
    sky_draw(view->sky, drawing->canvas,
             (BackdropView){drawing->lens.origin.x, pixels_from_fixed(height - box_bottom(area)),
                            ticks, lightning(view), .scale = drawing->lens.zoom,
                            .span = pixels_from_fixed(height - area.h), .is_whole = is_whole});
    bool has_blown_over =
        sky_theme(view->sky)->has_storm && !level_view_is_stormy(view, drawing->scene->world);
    if (view->level->rules->shows_what_counts && !has_blown_over) {
        far_rain_draw(drawing, ticks, sky_rain(view->sky));
    }
}

// A scene that holds him in a run shows him standing to listen.
static Hero posed_hero(const LevelView *view, const Hero *hero)
{
    Hero posed = *hero;
    if (dialogue_holds_play(view->dialogue) && hero->animation == ANIMATION_RUN) {
        posed.animation = ANIMATION_IDLE;
    }
    return posed;
}

static void draw_inhabitants(const LevelView *view, const Drawing *drawing, Moment moment)
{
    links_draw(view->links, drawing);
    senses_draw_light(drawing);
    actors_draw(drawing, DEPTH_FURNITURE);
    dialogue_draw_bystanders(view->dialogue, drawing);
    actors_draw(drawing, DEPTH_THINGS);
    if (view->level->rules->shows_what_counts) {
        water_draw_showers(drawing);
    }
    rainfall_draw(view->rainfall, drawing); // behind the creatures, so as not to scribble on them
    actors_draw(drawing, DEPTH_CREATURES);
    for (int i = 0; i < MAX_HEROES; i++) {
        if (moment.ghosts[i]) {
            hero_draw_ghost(drawing, moment.ghosts[i], moment.previous_ghosts[i]);
        }
    }
    for (int i = moment.world->hero_count - 1; i >= 0 && !view->focus.follows_ghost; i--) {
        Hero hero = posed_hero(view, &moment.world->heroes[i]);
        if (hero.mode != HERO_CARRIED) {
            hero_draw(drawing, &hero, &view->heroes[i], view->options.no_flashes);
        }
    }
    dialogue_draw_companion(view->dialogue, drawing);
    actors_draw(drawing, DEPTH_MISSILES);
}

// A gull flies through anything, so it and its passenger are in front of scenery and fog.
static void draw_crew(const LevelView *view, const Drawing *drawing)
{
    const World *world = drawing->scene->world;
    for (int i = world->hero_count - 1; i >= 0; i--) {
        if (world->heroes[i].mode == HERO_CARRIED) {
            hero_draw(drawing, &world->heroes[i], &view->heroes[i], view->options.no_flashes);
        }
        crew_draw_gull(drawing, &world->heroes[i], &view->heroes[i]);
    }
    crew_draw_marks(drawing);
}

static void draw_deeps(const Drawing *drawing)
{
    if (drawing->scene->level->rules->shows_what_counts) {
        water_draw_deeps(drawing);
        hazards_draw_floods(drawing);
    }
}

// A level narrower than the view ends at its walls.
static void draw_margins(const LevelView *view, const Drawing *drawing)
{
    Quad all = quad_from_rect(canvas_bounds(drawing->canvas));
    float left = lens_vec(drawing->lens, (Vec){0, 0}).x;
    float right = lens_vec(drawing->lens, (Vec){view->level->grid.width, 0}).x;
    const Quad margins[] = {{0, 0, left, all.h}, {right, 0, all.w - right, all.h}};
    canvas_fill(drawing->canvas, margins, COUNT_OF(margins), color_faded(COLOR_INK, 0.8F),
                BLEND_OVER);
}

// An iris that closes on the hero as he dies, and opens where he returns.
static void draw_wipe(const LevelView *view, const Drawing *drawing)
{
    const Hero *hero = focus_hero(&view->focus, drawing->scene->world);
    float ticks_open = hero->mode == HERO_DEAD
                           ? (float)(hero->dying - BLACK_TICKS) + 1 - drawing->blend
                           : (float)view->since_respawn - 1 + drawing->blend;
    if (ticks_open >= WIPE_TICKS - 1) {
        return;
    }
    veil_iris(drawing->canvas, focus_centre(&view->focus, drawing),
              fmaxf(ticks_open, 0) / (WIPE_TICKS - 1));
}

static bool shows_everything(const LevelView *view)
{
    return view->options.debug && !view->options.no_peeking;
}

// In the dark each hero keeps a pool of light. Lightning shows the rest.
static void draw_darkness(const LevelView *view, const Drawing *drawing)
{
    if (view->darkness == 0 || shows_everything(view)) {
        return;
    }
    float depth = (float)view->darkness / DUSK_TICKS * (1 - lightning(view));
    Point pools[MAX_HEROES];
    int count = focus_all_centres(&view->focus, drawing, pools);
    veil_darkness(drawing->canvas, pools, count, depth);
    actors_draw(drawing, DEPTH_MISSILES); // again, since a shot must never be hard to see
}

static void cover_with_fog(LevelView *view, const Drawing *drawing)
{
    if (drawing->fogged) {
        Clearing clearings[MAX_NOISES];
        int count = ripples_clearings(&view->ripples, drawing, clearings, MAX_NOISES);
        canvas_push_cover(drawing->canvas);
        fog_cover(view->fog, drawing, clearings, count);
    }
}

static void draw_atmosphere(LevelView *view, const Drawing *drawing)
{
    draw_darkness(view, drawing);
    particles_draw(&view->particles, drawing);
    veil_glare(drawing->canvas, lightning(view));
    if (drawing->fogged) {
        canvas_pop_cover(drawing->canvas);
        fog_draw(view->fog, drawing);
    }
    if (!view->options.no_margins) {
        draw_margins(view, drawing);
    }
    // With nobody to hear them, rings would only be clutter.
    if (drawing_has_watchers(drawing)) {
        ripples_draw(&view->ripples, drawing);
    }
    senses_draw_marks(drawing);
    hazards_draw_warnings(drawing);
    if (world_has_crew(drawing->scene->world)) {
        draw_crew(view, drawing);
    }
}

static void draw_interface(LevelView *view, const Drawing *drawing, Moment moment)
{
    if (view->options.debug) {
        debug_overlay_draw_readout(drawing);
    }
    if (!view->options.no_hud) {
        for (int i = 0; i < moment.world->hero_count && !view->focus.follows_ghost; i++) {
            gear_draw_hints(drawing, &moment.world->heroes[i]);
            use_hint_draw(drawing, &moment.world->heroes[i],
                          level_view_buttons(view, moment.world, i),
                          dialogue_talker(view->dialogue));
        }
        view->sign_area = sign_bubble_draw(
            &view->bubble, drawing, level_view_buttons(view, moment.world, view->bubble.reader));
    }
    draw_wipe(view, drawing);
    if (!view->options.no_hud && !view->options.no_gauges) {
        view->hud.footer = view->options.footer;
        hud_draw(&view->hud, drawing, view->boss, view->options.timer);
    }
    if (!view->options.no_hud) {
        dialogue_draw_words(view->dialogue, drawing);
    }
    for (int i = 0; i < MAX_HEROES; i++) {
        if (moment.reticles[i]) {
            Color tint = world_has_crew(moment.world) ? crew_color(i) : (Color){0};
            clip_draw(drawing->canvas, sprites_find(view->art->sprites, "ui/reticle"), 0,
                      *moment.reticles[i], (SpriteStyle){.paint.tint = tint});
        }
    }
}

void level_view_draw(LevelView *view, Canvas *canvas, Moment moment)
{
    Quad all = quad_from_rect(canvas_bounds(canvas));
    if (!view->has_started) {
        level_view_reset(view, moment.world);
    }
    if (all.w != view->camera.view.x || all.h != view->camera.view.y) {
        level_view_cut_camera(view, moment.world, (Point){all.w, all.h});
    }
    Scene scene;
    scene_init(&scene, moment.world, view->level);
    Viewers viewers = focus_viewers(&view->focus, moment.world);
    float blend = moment.previous ? moment.blend : 1;
    Drawing drawing = {canvas,
                       view->art,
                       view->lens,
                       &scene,
                       moment.previous,
                       blend,
                       .actor_sprites = view->actor_sprites,
                       .wording = &view->wording,
                       .cleared = view->fog ? fog_cleared(view->fog) : (Box){0},
                       .fogged = view->fog && !shows_everything(view) ? &viewers : NULL};
    view->lens = camera_lens(&view->camera, blend, focus_position(&view->focus, &drawing),
                             canvas_density(canvas));
    drawing.lens = view->lens;

    int64_t milliseconds = ticks_to_milliseconds(view->ticks);
    scenery_set_tile_by_tile(view->scenery, view->options.tile_by_tile);
    cover_with_fog(view, &drawing);
    canvas_push_cover(canvas);
    scenery_cover(view->scenery, canvas, view->lens, milliseconds);
    draw_backdrop(view, &drawing, (float)view->ticks + blend, false);
    canvas_pop_cover(canvas);
    scenery_draw(view->scenery, canvas, view->lens, SCENERY_BEHIND, milliseconds);
    draw_inhabitants(view, &drawing, moment);
    scenery_draw(view->scenery, canvas, view->lens, SCENERY_IN_FRONT, milliseconds);
    draw_deeps(&drawing);
    if (view->options.debug) {
        debug_overlay_draw(&drawing);
    }
    draw_atmosphere(view, &drawing);
    draw_interface(view, &drawing, moment);
}

void level_view_render(LevelView *view, Rect region, Image *image)
{
    const Map *map = view->map;
    World *world = world_create();
    world_start(world, view->level, NULL, FROM_START);
    Scene scene;
    scene_init(&scene, world, view->level);
    Lens lens = {{(float)((region.x - (double)map->bounds.x) * map->scale),
                  (float)((region.y - (double)map->bounds.y) * map->scale)},
                 (float)(1 / map->scale)};
    Drawing drawing = {canvas_create(image),
                       view->art,
                       lens,
                       &scene,
                       .blend = 1,
                       .actor_sprites = view->actor_sprites};

    rainfall_reset(view->rainfall, &scene, lens_visible(lens, canvas_bounds(drawing.canvas)));
    links_tick(view->links, world, true);
    level_view_follow_sky(view, world, true);
    draw_backdrop(view, &drawing, 0, view->level->rules->lights_scenery && lens.zoom == 1);
    scenery_render(view->scenery, SCENERY_BEHIND, region.x, region.y, image);
    draw_inhabitants(view, &drawing, (Moment){.world = world});
    scenery_render(view->scenery, SCENERY_IN_FRONT, region.x, region.y, image);
    draw_deeps(&drawing);

    canvas_destroy(drawing.canvas);
    free(world);
}
