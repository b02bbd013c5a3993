#include "preview.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "squall/edit/cell_geometry.h"
#include "squall/edit/properties.h"
#include "squall/editor/level_check.h"
#include "squall/formats/level_assets.h"
#include "squall/view/actors.h"
#include "squall/view/compose.h"
#include "squall/view/draw.h"
#include "squall/view/senses.h"

enum {
    FIT_MARGIN = 4,        // view pixels round a map that is shown whole
    LARGEST_PICTURE = 256, // px a side
};

// Building a level takes about as long for each object as for this many cells.
enum {
    CELLS_PER_OBJECT = 256,
    OBJECTS_PER_PAUSE = 512,
};

static const Nanoseconds pause_length = MILLISECONDS(25);

static const float zooms[] = {0.125F, 0.25F, 0.5F, 1, 2, 3, 4};

static void drop_pictures(Preview *preview)
{
    for (int i = 0; i < PREVIEW_PICTURES; i++) {
        texture_destroy(preview->pictures[i].texture);
        preview->pictures[i] = (TilePicture){0};
    }
}

void preview_open(Preview *preview, const Art *art, Document *document, Warnings *warnings)
{
    *preview = (Preview){.art = art, .document = document, .lens.zoom = 1, .revision = -1};
    preview->world = world_create();
    preview->scenery = scenery_create(document_map(document), warnings);
    preview->rainfall = rainfall_create();
    preview->actor_sprites = actor_sprites_create(art->sprites);
    preview_refresh(preview);
}

void preview_close(Preview *preview)
{
    drop_pictures(preview);
    actor_sprites_destroy(preview->actor_sprites);
    rainfall_destroy(preview->rainfall);
    backdrop_destroy(preview->backdrop);
    scenery_destroy(preview->scenery);
    level_destroy(preview->level);
    free(preview->world);
}

void preview_replace_map(Preview *preview, const Map *map, bool looks_alike)
{
    if (looks_alike) {
        scenery_swap_map(preview->scenery, map);
    } else {
        scenery_set_map(preview->scenery, map);
        drop_pictures(preview);
        preview->repaints++;
    }
}

static void follow_theme(Preview *preview)
{
    const Map *map = document_map(preview->document);
    Value settings[LEVEL_PROPERTY_COUNT];
    for (int row = 0; row < LEVEL_PROPERTY_COUNT; row++) {
        settings[row] = level_setting(preview->document, (LevelProperty)row);
    }
    AssetSearch search = document_search(preview->document);
    theme_of_level(&preview->theme, &search, settings, map->path, NULL);
    rainfall_set_storm(preview->rainfall, preview->theme.has_storm, false);
    Light light;
    Error is_among_problems;
    light_load(&light, preview->theme.parts[THEME_LIGHT], &is_among_problems);
    scenery_set_light(preview->scenery, map->rules->lights_scenery ? &light : NULL);

    const char *backdrop = theme_backdrop(&preview->theme, map, settings);
    if (strcmp(backdrop, preview->backdrop_path) != 0) {
        Error leaves_a_plain_sky;
        backdrop_destroy(preview->backdrop);
        preview->backdrop = backdrop_load(&search, backdrop, &leaves_a_plain_sky);
        text_copy(preview->backdrop_path, sizeof preview->backdrop_path, backdrop);
    }
}

// Checking decodes pictures, so names that have been found sound are not checked again.
static void follow_assets(Preview *preview, Warnings *warnings)
{
    const Map *map = document_map(preview->document);
    AssetSearch search = document_search(preview->document);
    uint64_t names = level_assets_hash(preview->level);
    Error fault;
    int count_before = warnings->count;
    if (names != preview->sound_names &&
        !level_check_assets(map, preview->level, &search, warnings, &fault)) {
        warnings_add(warnings, "%s", fault.text);
    }
    preview->sound_names = warnings->count == count_before ? names : 0;
    actor_sprites_load(preview->actor_sprites, preview->level, &search, map->path, warnings);
}

void preview_refresh(Preview *preview)
{
    if (preview->revision == document_revision(preview->document)) {
        return;
    }
    preview->revision = document_revision(preview->document);
    preview->builds++;
    level_destroy(preview->level);
    preview->level = problems_find(preview->document, &preview->problems);
    if (preview->level) {
        Warnings warnings = {0};
        AssetSearch search = document_search(preview->document);
        level_check_further(scenery_composer(preview->scenery), document_map(preview->document),
                            preview->level, &search, &warnings);
        follow_assets(preview, &warnings);
        problems_add_warnings(&preview->problems, preview->document, &warnings);
        world_start(preview->world, preview->level, NULL, FROM_START);
    }

    follow_theme(preview);
}

void preview_update(Preview *preview, Nanoseconds now)
{
    long revision = document_revision(preview->document);
    if (revision != preview->awaited) {
        Rect extent = document_map(preview->document)->extent;
        int objects = 0;
        document_items(preview->document, &objects);
        objects += extent.w * extent.h / CELLS_PER_OBJECT;
        preview->awaited = revision;
        preview->due = now + objects / OBJECTS_PER_PAUSE * pause_length;
    }
    if (now >= preview->due) {
        preview_refresh(preview);
    }
}

void preview_advance(Preview *preview, Rect viewport)
{
    preview->ticks++;
    if (preview->level) {
        Scene scene;
        scene_init(&scene, preview->world, preview->level);
        rainfall_tick(preview->rainfall, &scene, lens_visible(preview->lens, viewport));
    }
}

Box preview_bounds(const Preview *preview)
{
    const Map *map = document_map(preview->document);
    return cells_box(map, NO_LAYER, map->extent);
}

static void draw_sky(const Preview *preview, Canvas *canvas)
{
    Color own = document_map(preview->document)->background;
    if (!preview->backdrop) {
        draw_clear(canvas, own.alpha > 0 ? (Color){own.red, own.green, own.blue, 255} : COLOR_SKY);
        return;
    }
    Box seen = lens_visible(preview->lens, canvas_bounds(canvas));
    float height = pixels_from_fixed(box_bottom(preview_bounds(preview)) - box_bottom(seen));
    backdrop_draw(preview->backdrop, canvas,
                  (BackdropView){.across = fmaxf(preview->lens.origin.x, 0),
                                 .height = fmaxf(height, 0),
                                 .span = pixels_from_fixed(preview_bounds(preview).h - seen.h),
                                 .ticks = (float)preview->ticks});
}

// Notes which items the world shows about where they are, and hides the actors whose items have
// gone.
static void match_actors(Preview *preview, bool is_shown[MAP_OBJECT_LIMIT])
{
    const Fixed leeway = PIXELS(8);
    int count = 0;
    const Item *items = document_items(preview->document, &count);
    for (int i = 0; preview->level && i < preview->level->placement_count; i++) {
        Actor *actor = &preview->world->actors[i];
        const Item *item = document_item(preview->document, preview->level->placements[i].id);
        actor->gone |= !item;
        if (item && !actor->gone) {
            Vec strayed = vec_subtract(box_feet(actor->body.box), box_feet(item->box));
            is_shown[item - items] |= vec_length(strayed) <= leeway;
        }
    }
}

// The hero, actors with no picture in play, and those that the level left out or had to move.
static void draw_unshown(const Preview *preview, Canvas *canvas, const bool *is_shown)
{
    Box seen = lens_visible(preview->lens, canvas_bounds(canvas));
    int count = 0;
    const Item *items = document_items(preview->document, &count);
    for (int i = 0; i < count; i++) {
        if (items[i].kind == NO_KIND || !box_overlaps(seen, items[i].box)) {
            continue;
        }
        const ActorKind *kind = actor_kind(items[i].kind);
        bool has_no_actor = (kind->hints & HINT_START) || (kind->traits & TRAIT_UNSEEN);
        if (has_no_actor || !is_shown[i]) {
            actor_draw_kind(canvas, preview->art, preview->lens, items[i].kind, items[i].box,
                            (Paint){.fade = has_no_actor ? 0 : 0.4F});
        }
    }
}

static void shade_surroundings(const Preview *preview, Canvas *canvas)
{
    Quad all = quad_from_rect(canvas_bounds(canvas));
    Quad map = lens_box(preview->lens, preview_bounds(preview));
    Batch batch;
    batch_begin(&batch, canvas, color_faded(COLOR_INK, 0.82F), BLEND_OVER);
    batch_quad(&batch, (Quad){0, 0, all.w, map.y});
    batch_quad(&batch, (Quad){0, map.y + map.h, all.w, all.h - map.y - map.h});
    batch_quad(&batch, (Quad){0, map.y, map.x, map.h});
    batch_quad(&batch, (Quad){map.x + map.w, map.y, all.w - map.x - map.w, map.h});
    batch_end(&batch);
    draw_frame(canvas, (Quad){map.x - 1, map.y - 1, map.w + 2, map.h + 2}, COLOR_STEEL);
}

void preview_draw(Preview *preview, Canvas *canvas)
{
    int64_t milliseconds = ticks_to_milliseconds(preview->ticks);
    Scene scene;
    Drawing drawing = {canvas, preview->art, preview->lens,
                       &scene, .blend = 1,   .actor_sprites = preview->actor_sprites};
    bool is_shown[MAP_OBJECT_LIMIT] = {false};
    match_actors(preview, is_shown);
    draw_sky(preview, canvas);
    scenery_draw(preview->scenery, canvas, preview->lens, SCENERY_BEHIND, milliseconds);
    if (preview->level) {
        scene_init(&scene, preview->world, preview->level);
        senses_draw_light(&drawing);
        for (Depth depth = DEPTH_FURNITURE; depth < DEPTH_END; depth++) {
            actors_draw(&drawing, (Depth)depth);
        }
        rainfall_draw(preview->rainfall, &drawing);
    }
    scenery_draw(preview->scenery, canvas, preview->lens, SCENERY_IN_FRONT, milliseconds);
    shade_surroundings(preview, canvas);
    draw_unshown(preview, canvas, is_shown);
}

static Point middle_of(Rect viewport)
{
    return point_at(viewport.x + viewport.w / 2, viewport.y + viewport.h / 2);
}

static float clamped(float value, float low, float high)
{
    return low > high ? (low + high) / 2 : float_clamp(value, low, high);
}

// Puts `middle` in the middle of the viewport, but no nearer to the map's edges than `inset`.
static void centre_on(Preview *preview, Rect viewport, Point middle, Point inset)
{
    float zoom = preview->lens.zoom;
    Quad map = lens_box((Lens){.zoom = zoom}, preview_bounds(preview));
    Point at = middle_of(viewport);
    preview->lens.origin.x =
        roundf(clamped(middle.x * zoom, inset.x, map.w - inset.x) - at.x) / zoom;
    preview->lens.origin.y =
        roundf(clamped(middle.y * zoom, inset.y, map.h - inset.y) - at.y) / zoom;
}

void preview_pan(Preview *preview, Rect viewport, Point by)
{
    Point middle = lens_to_level(preview->lens, point_moved(middle_of(viewport), by.x, by.y));
    centre_on(preview, viewport, middle, (Point){0, 0});
}

void preview_look_at(Preview *preview, Rect viewport, Vec place)
{
    centre_on(preview, viewport, point_from_vec(place), point_at(viewport.w / 2, viewport.h / 2));
}

void preview_zoom(Preview *preview, Rect viewport, int steps, Point about)
{
    int index = 0;
    while (zooms[index] < preview->lens.zoom) {
        index++;
    }
    Point held = lens_to_level(preview->lens, about);
    preview->lens.zoom = zooms[int_clamp(index + steps, 0, COUNT_OF(zooms) - 1)];
    Point moved = lens_point(preview->lens, held);
    preview_pan(preview, viewport, point_moved(moved, -about.x, -about.y));
}

void preview_fit(Preview *preview, Rect viewport)
{
    Box map = preview_bounds(preview);
    Rect room = rect_grown(viewport, -FIT_MARGIN);
    int index = COUNT_OF(zooms) - 1;
    while (index > 0 && (pixels_from_fixed(map.w) * zooms[index] > (float)room.w ||
                         pixels_from_fixed(map.h) * zooms[index] > (float)room.h)) {
        index--;
    }
    preview->lens.zoom = zooms[index];
    preview_look_at(preview, viewport, box_centre(map));
}

void preview_draw_tile(Preview *preview, Canvas *canvas, uint32_t gid, Quad area, Paint paint)
{
    MapTile tile;
    if (!map_tile(document_map(preview->document), gid, &tile) || tile.source.w <= 0 ||
        tile.source.h <= 0) {
        return;
    }
    float scale = fminf(area.w / (float)tile.source.w, area.h / (float)tile.source.h);
    Point size = {fmaxf(roundf((float)tile.source.w * scale), 1),
                  fmaxf(roundf((float)tile.source.h * scale), 1)};
    int longer = int_max(tile.source.w, tile.source.h);
    int side = int_min(int_min((int)fmaxf(size.x, size.y), longer), LARGEST_PICTURE);

    TilePicture *picture = &preview->pictures[(gid + (uint32_t)side * 97) % PREVIEW_PICTURES];
    if (!picture->texture || picture->gid != gid || picture->side != side) {
        texture_destroy(picture->texture);
        Image image = compose_tile(scenery_composer(preview->scenery), gid, NULL,
                                   int_max(tile.source.w * side / longer, 1),
                                   int_max(tile.source.h * side / longer, 1));
        *picture = (TilePicture){gid, side, texture_from_image(image)};
    }
    Quad target = {area.x + floorf((area.w - size.x) / 2), area.y + floorf((area.h - size.y) / 2),
                   size.x, size.y};
    canvas_copy(canvas, picture->texture, texture_bounds(picture->texture), target, paint);
}
