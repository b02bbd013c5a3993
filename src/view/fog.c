// What the heroes see and remember, from tick to tick.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "fog_state.h"
#include "polygon.h"
#include "squall/sim/sight.h"
#include "squall/sim/view_zone.h"

enum {
    FULLY_LIT_REACH = 216, // px; from here to FOG_REACH it dims

    // Brightness. Light starts above full, so that the first of the rock is fully lit.
    SOURCE = 400,
    ROCK_LOSS = 66, // for each node that it soaks through
    AIR_LOSS = 230,
    RISE_A_TICK = 44,
    FALL_A_TICK = 16,
    CLEARING_A_TICK = 12,
};

Fog *fog_create(const Level *level)
{
    Fog *fog = memory_allocate(1, sizeof *fog);
    fog->grid = &level->grid;
    fog->columns = int_max((int)divide_up(level->grid.width, PIXELS(NODE_SPACING)), 1);
    fog->rows = int_max((int)divide_up(level->grid.height, PIXELS(NODE_SPACING)), 1);
    fog->matter = memory_allocate((size_t)fog->columns, (size_t)fog->rows);
    fog->memory = memory_allocate((size_t)fog->columns, (size_t)fog->rows);
    return fog;
}

void fog_destroy(Fog *fog)
{
    if (fog) {
        free(fog->matter);
        free(fog->memory);
        free(fog->samples);
        free(fog->changes);
        free(fog);
    }
}

static bool is_rock(const Fog *fog, int column, int row)
{
    if (!rect_contains((Rect){0, 0, fog->columns, fog->rows}, column, row)) {
        return false;
    }
    uint8_t *matter = &fog->matter[node_index(fog, column, row)];
    if (*matter == MATTER_UNASKED) {
        Vec point = {PIXELS(node_position(column)), PIXELS(node_position(row))};
        *matter = grid_contains(fog->grid, point, MARK_SOLID) ? MATTER_ROCK : MATTER_AIR;
    }
    return *matter == MATTER_ROCK;
}

static int16_t direct_light(float across, float down)
{
    float left = (FOG_REACH - sqrtf(across * across + down * down)) / (FOG_REACH - FULLY_LIT_REACH);
    return (int16_t)int_clamp((int)(left * BRIGHT), 0, SOURCE);
}

// The first of a patch's columns that is not to the left of `x`.
static int column_from(Point corner, float x)
{
    return int_clamp((int)ceilf((x - corner.x) / NODE_SPACING), 0, PATCH_SIDE);
}

// Lights the nodes inside the outline of the hero's sight.
static void shine(LightPatch *patch, const Scene *scene, const Hero *hero)
{
    Outline outline;
    sight_hero_outline(scene, hero, PIXELS(FOG_REACH), &outline);
    Point points[OUTLINE_POINTS];
    for (int i = 0; i < outline.count; i++) {
        points[i] = point_from_vec(outline.points[i]);
    }
    PolygonScan scan;
    polygon_scan_begin(&scan, points, outline.count);

    Point corner = point_at(node_position(patch->column), node_position(patch->row));
    Point eye = point_from_vec(outline.centre);
    for (int row = 0; row < PATCH_SIDE; row++) {
        float y = corner.y + (float)(row * NODE_SPACING);
        int found = polygon_scan_line(&scan, y);
        for (int i = 0; i + 1 < found; i += 2) {
            int end = column_from(corner, scan.crossings[i + 1]);
            for (int column = column_from(corner, scan.crossings[i]); column < end; column++) {
                patch->light[row][column] =
                    direct_light(corner.x + (float)(column * NODE_SPACING) - eye.x, y - eye.y);
            }
        }
    }
}

// Gates and solid platforms cut sight as rock does, so light must soak into them too to show their
// faces.
typedef struct {
    bool at[PATCH_SIDE][PATCH_SIDE];
} Obstructed;

static void find_obstacles(Obstructed *obstructed, const LightPatch *patch, const Scene *scene)
{
    Box area = {PIXELS(patch->column * NODE_SPACING), PIXELS(patch->row * NODE_SPACING),
                PIXELS(PATCH_SIDE * NODE_SPACING), PIXELS(PATCH_SIDE * NODE_SPACING)};
    int found[MAX_NEAR];
    int count = scene_find(scene, area, TRAIT_SOLID, found);
    for (int i = 0; i < count; i++) {
        Box box = scene->world->actors[found[i]].body.box;
        box = box_moved(
            box, (Vec){PIXELS(NODE_SPACING / 2) - area.x, PIXELS(NODE_SPACING / 2) - area.y});
        Rect nodes = {node_holding(box.x), node_holding(box.y), node_holding(box.w),
                      node_holding(box.h)};
        nodes = rect_intersection(nodes, (Rect){0, 0, PATCH_SIDE, PATCH_SIDE});
        for (int row = nodes.y; row < nodes.y + nodes.h; row++) {
            for (int column = nodes.x; column < nodes.x + nodes.w; column++) {
                obstructed->at[row][column] = true;
            }
        }
    }
}

// One sweep of a distance transform: `way` is 1 from the top left, or -1 from the bottom right.
static void soak(const Fog *fog, const Obstructed *obstructed, LightPatch *patch, int way)
{
    int start = way > 0 ? 1 : PATCH_SIDE - 2;
    for (int row = start; row > 0 && row < PATCH_SIDE - 1; row += way) {
        const int16_t *before = patch->light[row - way];
        int16_t *light = patch->light[row];
        for (int column = start; column > 0 && column < PATCH_SIDE - 1; column += way) {
            int straight = int_max(before[column], light[column - way]);
            int diagonal = int_max(before[column - 1], before[column + 1]);
            if (int_max(straight, diagonal) - ROCK_LOSS <= light[column]) {
                continue;
            }
            bool rock = obstructed->at[row][column] ||
                        is_rock(fog, patch->column + column, patch->row + row);
            int loss = rock ? ROCK_LOSS : AIR_LOSS;
            int spread = int_max(straight - loss, diagonal - loss * 7 / 5);
            light[column] = (int16_t)int_max(light[column], spread);
        }
    }
}

static void remember(Fog *fog, Box box)
{
    Rect nodes = {node_holding(box.x), node_holding(box.y), node_holding(box.w) + 1,
                  node_holding(box.h) + 1};
    nodes = rect_intersection(nodes, (Rect){0, 0, fog->columns, fog->rows});
    for (int i = 0; i < nodes.w * nodes.h; i++) {
        fog->memory[node_index(fog, nodes.x + i % nodes.w, nodes.y + i / nodes.w)] = REMEMBERED;
    }
}

static bool holds_anyone(Box zone, const Viewers *viewers)
{
    bool holds = false;
    for (int i = 0; i < MAX_HEROES; i++) {
        holds |= viewers->at[i] && box_overlaps(zone, viewers->at[i]->body.box);
    }
    return holds;
}

// Of several that hold a hero, the largest is cleared.
static void follow_zones(Fog *fog, const Scene *scene, const Viewers *viewers, bool at_once)
{
    IndexList zones = view_zones_in(scene->level);
    Box zone = {0};
    for (int i = 0; i < zones.count; i++) {
        Box box = scene->level->placements[zones.items[i]].box;
        if (holds_anyone(box, viewers) &&
            view_zone_is_on(scene->world, scene->level, zones.items[i]) &&
            (int64_t)box.w * box.h > (int64_t)zone.w * zone.h) {
            zone = box;
        }
    }
    fog->is_in_zone = zone.w > 0;
    if (fog->is_in_zone && memcmp(&zone, &fog->zone, sizeof zone) != 0) {
        fog->zone = zone;
        fog->zone_light = 0;
        remember(fog, zone);
    }
    int step = at_once ? BRIGHT : CLEARING_A_TICK;
    fog->zone_light = int_clamp(fog->zone_light + (fog->is_in_zone ? step : -step), 0, BRIGHT);
}

Box fog_cleared(const Fog *fog)
{
    return fog->is_in_zone ? fog->zone : (Box){0};
}

static void light_round(const Fog *fog, const Scene *scene, const Hero *hero, LightPatch *patch)
{
    Vec eye = sight_hero_eye(hero);
    patch->column = node_holding(eye.x) - PATCH_RADIUS;
    patch->row = node_holding(eye.y) - PATCH_RADIUS;
    shine(patch, scene, hero);
    Obstructed obstructed = {0};
    find_obstacles(&obstructed, patch, scene);
    soak(fog, &obstructed, patch, 1);
    soak(fog, &obstructed, patch, -1);
}

// Holds `patch` to within a tick's change of what was shown.
static void ease(LightPatch *patch, const LightPatch *shown)
{
    Rect shared = patch_part(patch, (Rect){shown->column, shown->row, PATCH_SIDE, PATCH_SIDE});
    for (int y = 0; y < PATCH_SIDE; y++) {
        int16_t before[PATCH_SIDE] = {0};
        if (shown->is_lit && rect_contains(shared, shared.x, y)) {
            memcpy(before + shared.x,
                   &shown->light[y + patch->row - shown->row]
                                [shared.x + patch->column - shown->column],
                   (size_t)shared.w * sizeof before[0]);
        }
        int16_t *light = patch->light[y];
        for (int x = 0; x < PATCH_SIDE; x++) {
            int16_t least = (int16_t)(before[x] - FALL_A_TICK);
            int16_t most = (int16_t)(before[x] + RISE_A_TICK);
            light[x] = (int16_t)(light[x] < least ? least : light[x] > most ? most : light[x]);
        }
    }
}

static void remember_light(Fog *fog, const LightPatch *patch)
{
    Rect part = patch_part(patch, (Rect){0, 0, fog->columns, fog->rows});
    for (int y = part.y; y < part.y + part.h; y++) {
        uint8_t *restrict memory =
            &fog->memory[node_index(fog, patch->column + part.x, patch->row + y)];
        const int16_t *light = &patch->light[y][part.x];
        for (int x = 0; x < part.w; x++) {
            uint8_t seen = (uint8_t)(light[x] < REMEMBERED ? light[x] : REMEMBERED);
            memory[x] = memory[x] > seen ? memory[x] : seen;
        }
    }
}

// With no hero, nothing is seen, so the light fades where it was.
static void look(const Fog *fog, const Scene *scene, const Hero *hero, LightPatch *seen)
{
    memset(seen->light, 0, sizeof seen->light);
    if (!hero) {
        return;
    }
    light_round(fog, scene, hero, seen);
    for (int y = 0; y < PATCH_SIDE; y++) {
        for (int x = 0; x < PATCH_SIDE; x++) {
            seen->light[y][x] = (int16_t)(seen->light[y][x] < BRIGHT ? seen->light[y][x] : BRIGHT);
        }
    }
}

static void show(Fog *fog, const LightPatch *seen, LightPatch *shown, bool at_once)
{
    static const LightPatch dark;
    LightPatch patch = *seen;
    if (!at_once) {
        ease(&patch, shown);
    }
    patch.is_lit = memcmp(patch.light, dark.light, sizeof dark.light) != 0;
    remember_light(fog, &patch);
    *shown = patch;
}

// Looking is costly, so a crew takes turns at it. Light takes longer than that to fade in.
void fog_tick(Fog *fog, const Scene *scene, const Viewers *viewers, bool at_once)
{
    follow_zones(fog, scene, viewers, at_once);
    int turns = 0;
    for (int i = 0; i < MAX_HEROES; i++) {
        turns += viewers->at[i] != NULL;
    }
    fog->ticks++;
    for (int i = 0, turn = 0; i < MAX_HEROES; i++) {
        const Hero *hero = viewers->at[i];
        if (!hero && !fog->shown[i].is_lit) {
            continue;
        }
        if (!hero || fog->ticks % turns == turn++ || at_once || !fog->shown[i].is_lit) {
            look(fog, scene, hero, &fog->seen[i]);
        }
        show(fog, &fog->seen[i], &fog->shown[i], at_once);
    }
}
