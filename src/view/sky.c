#include "sky.h"

#include <stdlib.h>
#include <string.h>

#include "squall/sim/sky_change.h"
#include "squall/view/draw.h"

enum {
    // Each step of the light bakes all that is in sight again, so it takes few, and far apart.
    LIGHT_STEPS = 24,
    SHORTEST_LIGHT_STEP = 4, // ticks
};

typedef struct {
    Theme theme;
    Backdrop *backdrop; // NULL if the map's own colour is behind it
    Light light;
    int fade_ticks;
} Outlook;

struct Sky {
    const Map *map;
    const Level *level;
    Outlook *outlooks; // the level's own, and then one for each change
    int count;
    int from, to; // indices into those
    int fade_ticks, faded_ticks;
    Light light;
    Texture *incoming; // the new backdrop, drawn whole so that its layers fade as one
};

static void load_outlook(Outlook *outlook, const AssetSearch *search, const Map *map,
                         const Value *settings, Warnings *warnings)
{
    Error error;
    theme_of_level(&outlook->theme, search, settings, map->path, warnings);
    const char *backdrop = theme_backdrop(&outlook->theme, map, settings);
    outlook->backdrop = backdrop[0] ? backdrop_load(search, backdrop, &error) : NULL;
    if (backdrop[0] && !outlook->backdrop) {
        warnings_add(warnings, "%s", error.text);
    }
    if (!light_load(&outlook->light, outlook->theme.parts[THEME_LIGHT], &error)) {
        warnings_add(warnings, "%s", error.text);
    }
}

Sky *sky_create(const AssetSearch *search, const Map *map, const Level *level, Warnings *warnings)
{
    IndexList changes = sky_changes_in(level);
    Sky *sky = memory_allocate(1, sizeof *sky);
    sky->map = map;
    sky->level = level;
    sky->count = changes.count + 1;
    sky->outlooks = memory_allocate((size_t)sky->count, sizeof(Outlook));
    load_outlook(&sky->outlooks[0], search, map, level->settings, warnings);
    for (int i = 0; i < changes.count; i++) {
        Value settings[LEVEL_PROPERTY_COUNT];
        sky_change_settings(level, changes.items[i], settings);
        load_outlook(&sky->outlooks[i + 1], search, map, settings, warnings);
        sky->outlooks[i + 1].fade_ticks = sky_change_ticks(level, changes.items[i]);
    }
    sky->light = sky->outlooks[0].light;
    return sky;
}

void sky_destroy(Sky *sky)
{
    if (!sky) {
        return;
    }
    for (int i = 0; i < sky->count; i++) {
        backdrop_destroy(sky->outlooks[i].backdrop);
    }
    texture_destroy(sky->incoming);
    free(sky->outlooks);
    free(sky);
}

static int wanted_outlook(const Sky *sky, const World *world)
{
    IndexList changes = sky_changes_in(sky->level);
    int wanted = changes.count;
    while (wanted > 0 && !sky_change_is_on(world, sky->level, changes.items[wanted - 1])) {
        wanted--;
    }
    return wanted;
}

// From 0 to 1.
static float progress(const Sky *sky)
{
    return sky->from == sky->to ? 1 : (float)sky->faded_ticks / (float)sky->fade_ticks;
}

// A fade can turn back at any moment, but a third sky waits for it to end.
static void head_for(Sky *sky, int wanted)
{
    if (sky->from == sky->to) {
        sky->to = wanted;
        sky->fade_ticks = sky->outlooks[int_max(sky->from, wanted)].fade_ticks;
        sky->faded_ticks = 0;
    } else if (wanted == sky->from) {
        sky->from = sky->to;
        sky->to = wanted;
        sky->faded_ticks = sky->fade_ticks - sky->faded_ticks;
    }
}

bool sky_tick(Sky *sky, const World *world, bool at_once)
{
    int wanted = wanted_outlook(sky, world);
    if (wanted == sky->to && sky->from == sky->to) {
        return false;
    }
    if (wanted != sky->to) {
        head_for(sky, wanted);
    }
    sky->faded_ticks++;
    if (at_once || sky->faded_ticks >= sky->fade_ticks) {
        sky->to = at_once ? wanted : sky->to;
        sky->from = sky->to;
    } else if (sky->faded_ticks % int_max(sky->fade_ticks / LIGHT_STEPS, SHORTEST_LIGHT_STEP) !=
               0) {
        return false;
    }
    Light light = light_between(&sky->outlooks[sky->from].light, &sky->outlooks[sky->to].light,
                                progress(sky));
    bool has_changed = memcmp(&light, &sky->light, sizeof light) != 0;
    sky->light = light;
    return has_changed;
}

const Theme *sky_theme(const Sky *sky)
{
    return &sky->outlooks[sky->to].theme;
}

const Light *sky_light(const Sky *sky)
{
    return sky->level->rules->lights_scenery ? &sky->light : NULL;
}

float sky_rain(const Sky *sky)
{
    float before = sky->outlooks[sky->from].theme.has_storm;
    return before + ((float)sky_theme(sky)->has_storm - before) * progress(sky);
}

static void draw_outlook(const Sky *sky, int index, Canvas *canvas, BackdropView view)
{
    Color plain = sky->map->background;
    if (sky->outlooks[index].backdrop) {
        backdrop_draw(sky->outlooks[index].backdrop, canvas, view);
    } else {
        draw_clear(canvas, (Color){plain.red, plain.green, plain.blue, UINT8_MAX});
    }
}

void sky_draw(Sky *sky, Canvas *canvas, BackdropView view)
{
    draw_outlook(sky, sky->from, canvas, view);
    if (strcmp(sky->outlooks[sky->from].theme.parts[THEME_BACKDROP],
               sky_theme(sky)->parts[THEME_BACKDROP]) == 0) {
        texture_destroy(sky->incoming);
        sky->incoming = NULL;
        return;
    }
    Rect all = canvas_bounds(canvas);
    Rect held = sky->incoming ? texture_bounds(sky->incoming) : (Rect){0};
    if (held.w != all.w || held.h != all.h) {
        texture_destroy(sky->incoming);
        sky->incoming = texture_create(all.w, all.h);
    }
    Canvas *aside = canvas_create(texture_image(sky->incoming));
    canvas_push_cover_of(aside, canvas);
    draw_outlook(sky, sky->to, aside, view);
    canvas_destroy(aside);
    texture_touch(sky->incoming, all);
    canvas_copy(canvas, sky->incoming, all, quad_from_rect(all),
                (Paint){.fade = 1 - progress(sky)});
}
