#include "squall/view/level_view.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "level_view_state.h"
#include "squall/platform/display.h"
#include "squall/sim/crew.h"

enum {
    JOLT_REACH = 400 // px from the hero, at which a blast no longer shakes the view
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

void level_view_follow_sky(LevelView *view, const World *world, bool at_once)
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

void level_view_take_wording(LevelView *view, Wording wording)
{
    wording_close(&view->wording);
    view->wording = wording;
}

const Wording *level_view_wording(const LevelView *view)
{
    return &view->wording;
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

void level_view_cut_camera(LevelView *view, const World *world, Point size)
{
    Hero hero = focus_for_camera(&view->focus, world);
    camera_cut(&view->camera, world, view->level, &hero, size);
}

// What goes on even while a scene holds play.
static void pass_time(LevelView *view, const World *world)
{
    view->ticks++;
    view->since_respawn = int_min(view->since_respawn + 1, WIPE_TICKS + 1);
    Hero hero = focus_for_camera(&view->focus, world);
    camera_tick(&view->camera, world, &hero);
}

ButtonNames level_view_buttons(const LevelView *view, const World *world, int number)
{
    return world_has_crew(world) ? view->options.crew_buttons[number] : view->options.buttons;
}

static void tick_dialogue(LevelView *view, const Scene *scene, const Events *events)
{
    ButtonNames buttons = level_view_buttons(view, scene->world, crew_first(scene->world)->number);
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
    level_view_cut_camera(view, world, view->camera.view);
    Box area = camera_area(&view->camera);
    view->lens.origin = point_from_vec((Vec){area.x, area.y});
    links_tick(view->links, world, true);
    level_view_follow_sky(view, world, true);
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
    view->darkness = int_approach(view->darkness, is_dark(view, world) ? DUSK_TICKS : 0, 1);
    pass_time(view, world);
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
    level_view_follow_sky(view, world, false);
    rainfall_tick(view->rainfall, &scene, area);
    if (view->fog) {
        fog_tick(view->fog, &scene, &viewers, false);
    }
}

void level_view_hold(LevelView *view, const World *world)
{
    Scene scene;
    scene_init(&scene, world, view->level);
    pass_time(view, world);
    rainfall_tick(view->rainfall, &scene, camera_area(&view->camera));
    tick_dialogue(view, &scene, &(Events){.count = 0});
}

Dialogue *level_view_dialogue(const LevelView *view)
{
    return view->dialogue;
}

Lens level_view_lens(const LevelView *view)
{
    return view->lens;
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
