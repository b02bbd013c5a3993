#include "squall/view/level_view.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "debug_overlay.h"
#include "far_rain.h"
#include "focus.h"
#include "fog.h"
#include "gear.h"
#include "hazards.h"
#include "hud.h"
#include "links.h"
#include "particles.h"
#include "signs.h"
#include "sky.h"
#include "squall/platform/display.h"
#include "squall/sim/crew.h"
#include "squall/view/actors.h"
#include "squall/view/camera.h"
#include "squall/view/crew_look.h"
#include "squall/view/rainfall.h"
#include "squall/view/scenery.h"
#include "squall/view/senses.h"
#include "veils.h"
#include "water.h"

enum {
    WIPE_TICKS = 14,  // to close, and again to open
    JOLT_REACH = 400, // px from the hero, at which a blast no longer shakes the view
    BLACK_TICKS = 2,  // of the wipe's being quite shut, while the view cuts
    DUSK_TICKS = 45,  // for the dark to fall, or to lift
};

struct LevelView {
    const Art *art;
    const Map *map;
    const Level *level;
    ViewOptions options;
    AssetSearch search;
    Wording wording;
    Scenery *scenery;
    Sky *sky;
    Links *links;
    ActorSprites *actor_sprites;
    Rainfall *rainfall;
    int boss; // an actor's index, or NOBODY
    Fog *fog; // NULL in a level without it

    bool has_started;
    int ticks; // its own clock, which neither deaths nor rewinding turn back
    int since_respawn;
    int darkness; // from 0 to DUSK_TICKS
    Lens lens;
    Camera camera;
    HeroLook heroes[MAX_HEROES];
    ViewFocus focus;
    Hud hud;
    SignBubble bubble;
    Rect sign_area; // on the canvas, as of the last frame
    Dialogue *dialogue;
    Ripples ripples;
    Particles particles;
};

// How far each type of event shakes the view, in px, whoever it happens to.
static const float shakes[EVENT_TYPE_COUNT] = {
    [EVENT_HURT] = 3,     [EVENT_DEATH] = 4,   [EVENT_HIT] = 1.5F, [EVENT_STOMP] = 1.5F,
    [EVENT_SMASH] = 2.5F, [EVENT_BURST] = 4,   [EVENT_BELL] = 4,   [EVENT_PARRY] = 2,
    [EVENT_TAKEDOWN] = 2, [EVENT_SHATTER] = 1,
};

static int find_boss(const Level *level)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (actor_kind(kind)->look.title && level->by_kind[kind].count > 0) {
            return level->by_kind[kind].items[0];
        }
    }
    return NOBODY;
}

static void follow_weather(LevelView *view)
{
    const Theme *theme = sky_theme(view->sky);
    rainfall_set_storm(view->rainfall, theme->has_storm, theme->has_lightning);
}

static void follow_sky(LevelView *view, const World *world, bool at_once)
{
    if (sky_tick(view->sky, world, at_once) && sky_light(view->sky)) {
        (at_once ? scenery_set_light : scenery_shift_light)(view->scenery, sky_light(view->sky));
    }
    follow_weather(view);
}

LevelView *level_view_create(const Art *art, const Map *map, const Level *level, Warnings *warnings)
{
    LevelView *view = memory_allocate(1, sizeof *view);
    view->art = art;
    view->map = map;
    view->level = level;
    view->boss = find_boss(level);
    view->lens.zoom = 1;
    view->camera.view = (Point){VIEW_WIDTH, VIEW_HEIGHT};
    view->scenery = scenery_create(map, warnings);
    view->rainfall = rainfall_create();
    view->fog = level->settings[LEVEL_FOG].number ? fog_create(level) : NULL;

    view->search = asset_search(map_home(map), art->folder);
    view->wording = wording_open(&view->search, warnings);
    view->wording.is_the_games |= level->settings[LEVEL_STAKES].number != 0; // as Voyage's are
    view->dialogue =
        dialogue_create(art, level, &view->search, &view->wording, map->path, warnings);
    view->links = links_create(level);
    view->actor_sprites = actor_sprites_create(art->sprites);
    actor_sprites_load(view->actor_sprites, level, &view->search, map->path, warnings);
    view->sky = sky_create(&view->search, map, level, warnings);
    scenery_set_light(view->scenery, sky_light(view->sky));
    follow_weather(view);
    return view;
}

void level_view_destroy(LevelView *view)
{
    if (view) {
        dialogue_destroy(view->dialogue);
        wording_close(&view->wording);
        scenery_destroy(view->scenery);
        sky_destroy(view->sky);
        links_destroy(view->links);
        actor_sprites_destroy(view->actor_sprites);
        rainfall_destroy(view->rainfall);
        fog_destroy(view->fog);
        free(view);
    }
}

const char *level_view_text(const LevelView *view, const char *text)
{
    return wording_show(&view->wording, text);
}

ViewOptions *level_view_options(LevelView *view)
{
    return &view->options;
}

static bool is_dark(const LevelView *view, const World *world)
{
    return view->boss != NOBODY && actor_describe(world, view->level, view->boss).darkens;
}

void level_view_follow(LevelView *view, const Pose *ghost)
{
    focus_follow(&view->focus, ghost);
}

static void cut_camera(LevelView *view, const World *world, Point size)
{
    Hero hero = focus_for_camera(&view->focus, world);
    camera_cut(&view->camera, world, view->level, &hero, size);
}

static void tick_camera(LevelView *view, const World *world)
{
    Hero hero = focus_for_camera(&view->focus, world);
    camera_tick(&view->camera, world, &hero);
}

static ButtonNames buttons_of(const LevelView *view, const World *world, int number)
{
    return world_has_crew(world) ? view->options.crew_buttons[number] : view->options.buttons;
}

static void tick_dialogue(LevelView *view, const Scene *scene, const Events *events)
{
    ButtonNames buttons = buttons_of(view, scene->world, crew_first(scene->world)->number);
    DialogueSetting setting = {{view->options.dialogue, buttons},
                               camera_area(&view->camera),
                               focus_hero(&view->focus, scene->world),
                               view->sign_area};
    dialogue_tick(view->dialogue, scene, events, setting);
}

void level_view_reset(LevelView *view, const World *world)
{
    Scene scene;
    scene_init(&scene, world, view->level);
    view->has_started = true;
    view->since_respawn = WIPE_TICKS;
    view->darkness = is_dark(view, world) ? DUSK_TICKS : 0;
    memset(view->heroes, 0, sizeof view->heroes);
    view->hud = (Hud){.was_seen = world->progress.seen != 0};
    view->bubble = (SignBubble){0};
    view->ripples.count = 0;
    view->particles.count = 0;
    cut_camera(view, world, view->camera.view);
    Box area = camera_area(&view->camera);
    view->lens.origin = point_from_vec((Vec){area.x, area.y});
    links_tick(view->links, world, true);
    follow_sky(view, world, true);
    rainfall_reset(view->rainfall, &scene, area);
    tick_dialogue(view, &scene, NULL);
    if (view->fog) {
        Viewers viewers = focus_viewers(&view->focus, world);
        fog_tick(view->fog, &scene, &viewers, true);
    }
}

static void feel(LevelView *view, const World *world, const Event *event)
{
    const Hero *hero =
        view->focus.follows_ghost ? &view->focus.ghost : world_nearest_hero(world, event->position);
    Fixed distance = vec_length(vec_subtract(event->position, box_centre(hero->body.box)));
    float nearness = 1 - pixels_from_fixed(distance) / JOLT_REACH;
    if (nearness > 0) {
        Reaction own = actor_reaction(event);
        float shake = fmaxf(shakes[event->type], (float)own.shake / 10);
        camera_shake(&view->camera, view->options.no_shake ? 0 : shake * nearness);
    }
}

static bool has_respawned(const Events *events)
{
    for (int i = 0; events && i < events->count; i++) {
        if (events->items[i].type == EVENT_RESPAWN) {
            return true;
        }
    }
    return false;
}

void level_view_tick(LevelView *view, const World *world, const Events *events)
{
    if (!view->has_started || has_respawned(events)) {
        level_view_reset(view, world);
        view->since_respawn = has_respawned(events) ? 0 : WIPE_TICKS;
    }
    view->ticks++;
    view->since_respawn = int_min(view->since_respawn + 1, WIPE_TICKS + 1);
    view->darkness = int_clamp(view->darkness + (is_dark(view, world) ? 1 : -1), 0, DUSK_TICKS);
    tick_camera(view, world);
    for (int i = 0; events && i < events->count; i++) {
        feel(view, world, &events->items[i]);
    }

    Scene scene;
    scene_init(&scene, world, view->level);
    Box area = camera_area(&view->camera);
    for (int i = 0; i < world->hero_count; i++) {
        hero_look_tick(&view->heroes[i], &scene, &world->heroes[i], events);
    }
    hud_tick(&view->hud, world, events);
    Viewers viewers = focus_viewers(&view->focus, world);
    sign_bubble_tick(&view->bubble, &scene, &viewers);
    tick_dialogue(view, &scene, events);
    ripples_tick(&view->ripples, world);
    particles_tick(&view->particles, view->art, world, events, area);
    links_tick(view->links, world, false);
    follow_sky(view, world, false);
    rainfall_tick(view->rainfall, &scene, area);
    if (view->fog) {
        fog_tick(view->fog, &scene, &viewers, false);
    }
}

void level_view_hold(LevelView *view, const World *world)
{
    Scene scene;
    scene_init(&scene, world, view->level);
    view->ticks++;
    view->since_respawn = int_min(view->since_respawn + 1, WIPE_TICKS + 1);
    tick_camera(view, world);
    rainfall_tick(view->rainfall, &scene, camera_area(&view->camera));
    tick_dialogue(view, &scene, &(Events){.count = 0});
}

Dialogue *level_view_dialogue(const LevelView *view)
{
    return view->dialogue;
}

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

// In the dark each hero keeps a pool of light. Lightning shows the rest.
static void draw_darkness(const LevelView *view, const Drawing *drawing)
{
    if (view->darkness == 0 || view->options.debug) {
        return;
    }
    float depth = (float)view->darkness / DUSK_TICKS * (1 - lightning(view));
    Point pools[MAX_HEROES];
    int count = focus_all_centres(&view->focus, drawing, pools);
    veil_darkness(drawing->canvas, pools, count, depth);
    actors_draw(drawing, DEPTH_MISSILES); // again, since a shot must never be hard to see
}

static void draw_atmosphere(LevelView *view, const Drawing *drawing)
{
    draw_darkness(view, drawing);
    particles_draw(&view->particles, drawing);
    veil_glare(drawing->canvas, lightning(view));
    if (drawing->fogged) {
        Clearing clearings[MAX_NOISES];
        int count = ripples_clearings(&view->ripples, drawing, clearings, MAX_NOISES);
        fog_draw(view->fog, drawing, clearings, count);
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
        debug_overlay_draw(drawing);
    }
    if (!view->options.no_hud) {
        for (int i = 0; i < moment.world->hero_count && !view->focus.follows_ghost; i++) {
            gear_draw_hints(drawing, &moment.world->heroes[i]);
            use_hint_draw(drawing, &moment.world->heroes[i], buttons_of(view, moment.world, i),
                          dialogue_talker(view->dialogue));
        }
        view->sign_area = sign_bubble_draw(&view->bubble, drawing,
                                           buttons_of(view, moment.world, view->bubble.reader));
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
        cut_camera(view, moment.world, (Point){all.w, all.h});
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
                       .fogged = view->fog && !view->options.debug ? &viewers : NULL};
    view->lens = camera_lens(&view->camera, blend, focus_position(&view->focus, &drawing),
                             canvas_density(canvas));
    drawing.lens = view->lens;

    int64_t milliseconds = ticks_to_milliseconds(view->ticks);
    scenery_set_tile_by_tile(view->scenery, view->options.tile_by_tile);
    draw_backdrop(view, &drawing, (float)view->ticks + blend, false);
    scenery_draw(view->scenery, canvas, view->lens, SCENERY_BEHIND, milliseconds);
    draw_inhabitants(view, &drawing, moment);
    scenery_draw(view->scenery, canvas, view->lens, SCENERY_IN_FRONT, milliseconds);
    draw_deeps(&drawing);
    draw_atmosphere(view, &drawing);
    draw_interface(view, &drawing, moment);
}

Lens level_view_lens(const LevelView *view)
{
    return view->lens;
}

const AssetSearch *level_view_search(const LevelView *view)
{
    return &view->search;
}

const Theme *level_view_theme(const LevelView *view)
{
    return sky_theme(view->sky);
}

bool level_view_is_stormy(const LevelView *view, const World *world)
{
    return rainfall_is_stormy(view->rainfall, world, view->level);
}

bool level_view_thunders(const LevelView *view)
{
    return rainfall_thunders(view->rainfall);
}

int level_view_baked_textures(const LevelView *view)
{
    return scenery_stats(view->scenery).textures;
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
    follow_sky(view, world, true);
    draw_backdrop(view, &drawing, 0, view->level->rules->lights_scenery && lens.zoom == 1);
    scenery_render(view->scenery, SCENERY_BEHIND, region.x, region.y, image);
    draw_inhabitants(view, &drawing, (Moment){.world = world});
    scenery_render(view->scenery, SCENERY_IN_FRONT, region.x, region.y, image);
    draw_deeps(&drawing);

    canvas_destroy(drawing.canvas);
    free(world);
}
