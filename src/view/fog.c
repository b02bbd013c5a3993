// Brightness is kept at nodes 8 px apart, and drawn as bands that follow its contours.
#include "fog.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "squall/sim/sight.h"
#include "squall/sim/view_zone.h"
#include "squall/view/draw.h"

enum {
    NODE_SPACING = 8, // px
    SOAK_NODES = 7,   // as far as light can spread from what is seen
    PATCH_RADIUS = FOG_REACH / NODE_SPACING + SOAK_NODES,
    PATCH_SIDE = 2 * PATCH_RADIUS + 1,
    FULLY_LIT_REACH = 216, // px; from here to FOG_REACH it dims

    // Brightness. Light starts above full, so that the first of the rock is fully lit.
    BRIGHT = 255,
    REMEMBERED = 112,
    SOURCE = 400,
    ROCK_LOSS = 66, // for each node that it soaks through
    AIR_LOSS = 230,
    RISE_A_TICK = 44,
    FALL_A_TICK = 16,
    BESIDE_A_THING = 208, // that can be used
    THING_MARGIN = 4,     // px round it that are as bright
    FEATHER = 24,         // px over which a cleared place fades into the fog
    CLEARING_A_TICK = 12,

    BAND_SHIFT = 5,
    BAND_COUNT = (BRIGHT + 1) >> BAND_SHIFT,
    DITHER = 5, // alternate rows are this much brighter and darker, which feathers the contours
};

// From dark to lit. REMEMBERED lies in the middle of the fourth.
static const Color bands[BAND_COUNT] = {
    {17, 13, 34, 255}, {18, 15, 39, 232}, {21, 20, 47, 204}, {24, 24, 56, 168},
    {24, 24, 56, 130}, {24, 24, 56, 88},  {24, 24, 56, 44},  {0, 0, 0, 0},
};

typedef enum {
    MATTER_UNASKED,
    MATTER_AIR,
    MATTER_ROCK,
} Matter;

typedef struct {
    uint8_t matter;
    uint8_t memory; // the brightest that it has been, up to REMEMBERED
} FogNode;

// The nodes around a hero, which are the only ones that can be lit.
typedef struct {
    bool is_lit;     // anywhere
    int column, row; // of the first
    int16_t light[PATCH_SIDE][PATCH_SIDE];
} LightPatch;

struct Fog {
    const Grid *grid;
    int columns, rows;
    FogNode *nodes;
    LightPatch shown[MAX_HEROES];
    Box zone; // that is clear, or was last
    int zone_light;
    bool is_in_zone;

    // Room for drawing.
    uint8_t *samples;
    int sample_capacity;
    Batch batches[BAND_COUNT];
};

Fog *fog_create(const Level *level)
{
    Fog *fog = memory_allocate(1, sizeof *fog);
    fog->grid = &level->grid;
    fog->columns = int_max((int)divide_up(level->grid.width, PIXELS(NODE_SPACING)), 1);
    fog->rows = int_max((int)divide_up(level->grid.height, PIXELS(NODE_SPACING)), 1);
    fog->nodes = memory_allocate((size_t)fog->columns * (size_t)fog->rows, sizeof(FogNode));
    return fog;
}

void fog_destroy(Fog *fog)
{
    if (fog) {
        free(fog->nodes);
        free(fog->samples);
        free(fog);
    }
}

// Nodes sit in the middles of their squares, so that none lies on the face of a wall.
static int node_position(int node)
{
    return node * NODE_SPACING + NODE_SPACING / 2;
}

static int node_holding(Fixed position)
{
    return (int)divide_down(position, PIXELS(NODE_SPACING));
}

// Outside the level, the nearest node stands in.
static FogNode *node_at(const Fog *fog, int column, int row)
{
    return &fog->nodes[int_clamp(row, 0, fog->rows - 1) * fog->columns +
                       int_clamp(column, 0, fog->columns - 1)];
}

static bool is_rock(const Fog *fog, int column, int row)
{
    if (!rect_contains((Rect){0, 0, fog->columns, fog->rows}, column, row)) {
        return false;
    }
    FogNode *node = node_at(fog, column, row);
    if (node->matter == MATTER_UNASKED) {
        Vec point = {PIXELS(node_position(column)), PIXELS(node_position(row))};
        node->matter = grid_contains(fog->grid, point, MARK_SOLID) ? MATTER_ROCK : MATTER_AIR;
    }
    return node->matter == MATTER_ROCK;
}

static int patch_light(const LightPatch *patch, int column, int row)
{
    column -= patch->column;
    row -= patch->row;
    bool inside = patch->is_lit && rect_contains((Rect){0, 0, PATCH_SIDE, PATCH_SIDE}, column, row);
    return inside ? patch->light[row][column] : 0;
}

static int16_t direct_light(float across, float down)
{
    float left = (FOG_REACH - sqrtf(across * across + down * down)) / (FOG_REACH - FULLY_LIT_REACH);
    return (int16_t)int_clamp((int)(left * BRIGHT), 0, SOURCE);
}

// Lights the nodes inside the outline of the hero's sight.
static void shine(LightPatch *patch, const Scene *scene, const Hero *hero)
{
    Outline outline;
    sight_hero_outline(scene, hero, PIXELS(FOG_REACH), &outline);
    Point corners[OUTLINE_POINTS];
    for (int i = 0; i < outline.count; i++) {
        corners[i] = point_from_vec(outline.points[i]);
    }
    Point eye = point_from_vec(outline.centre);
    float first = (float)node_position(patch->column);

    for (int row = 0; row < PATCH_SIDE && outline.count > 0; row++) {
        float y = (float)node_position(patch->row + row);
        float crossings[MAX_CROSSINGS];
        int count = polygon_crossings(corners, outline.count, y, crossings);
        for (int i = 0; i + 1 < count; i += 2) {
            int from = int_max((int)ceilf((crossings[i] - first) / NODE_SPACING), 0);
            int to =
                int_min((int)floorf((crossings[i + 1] - first) / NODE_SPACING), PATCH_SIDE - 1);
            for (int column = from; column <= to; column++) {
                patch->light[row][column] =
                    direct_light(first + (float)(column * NODE_SPACING) - eye.x, y - eye.y);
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
        node_at(fog, nodes.x + i % nodes.w, nodes.y + i / nodes.w)->memory = REMEMBERED;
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

// With no hero, the light fades where it was.
static void follow_hero(Fog *fog, const Scene *scene, const Hero *hero, LightPatch *shown,
                        bool at_once)
{
    LightPatch patch = {.column = shown->column, .row = shown->row};
    if (hero) {
        light_round(fog, scene, hero, &patch);
    }
    Rect level = {0, 0, fog->columns, fog->rows};
    for (int y = 0; y < PATCH_SIDE; y++) {
        for (int x = 0; x < PATCH_SIDE; x++) {
            int column = patch.column + x;
            int row = patch.row + y;
            int goal = int_min(patch.light[y][x], BRIGHT);
            int before = at_once ? goal : patch_light(shown, column, row);
            int light = int_clamp(goal, before - FALL_A_TICK, before + RISE_A_TICK);
            patch.light[y][x] = (int16_t)light;
            patch.is_lit |= light > 0;
            if (light > 0 && rect_contains(level, column, row)) {
                FogNode *node = node_at(fog, column, row);
                node->memory = (uint8_t)int_clamp(light, node->memory, REMEMBERED);
            }
        }
    }
    *shown = patch;
}

void fog_tick(Fog *fog, const Scene *scene, const Viewers *viewers, bool at_once)
{
    follow_zones(fog, scene, viewers, at_once);
    for (int i = 0; i < MAX_HEROES; i++) {
        if (viewers->at[i] || fog->shown[i].is_lit) {
            follow_hero(fog, scene, viewers->at[i], &fog->shown[i], at_once);
        }
    }
}

static int brightness(const Fog *fog, int column, int row)
{
    // The sky over the level is known where its top row is open, but not through a roof.
    const FogNode *node = node_at(fog, column, row);
    int light = row < 0 && node->matter == MATTER_ROCK ? 0 : node->memory;
    for (int i = 0; i < MAX_HEROES; i++) {
        light = int_max(light, patch_light(&fog->shown[i], column, row));
    }
    return light;
}

// A hidden watcher's ring shows the ground around him as if it were remembered.
static void clear_around(Fog *fog, Rect nodes, Clearing clearing)
{
    Box box = box_around(clearing.circle);
    Rect area = {node_holding(box.x), node_holding(box.y), node_holding(box.w) + 2,
                 node_holding(box.h) + 2};
    area = rect_intersection(area, nodes);
    Point centre = point_from_vec(clearing.circle.centre);
    for (int row = area.y; row < area.y + area.h; row++) {
        for (int column = area.x; column < area.x + area.w; column++) {
            float distance = hypotf((float)node_position(column) - centre.x,
                                    (float)node_position(row) - centre.y);
            float depth =
                fminf((pixels_from_fixed(clearing.circle.radius) - distance) / NODE_SPACING, 1);
            uint8_t *sample = &fog->samples[(row - nodes.y) * nodes.w + column - nodes.x];
            *sample = (uint8_t)int_max(*sample, (int)(depth * clearing.strength * REMEMBERED));
        }
    }
}

static void clear_box(Fog *fog, Rect nodes, Box box, int light)
{
    Box reach = box_grown(box, PIXELS(FEATHER), PIXELS(FEATHER));
    Rect area = {node_holding(reach.x), node_holding(reach.y), node_holding(reach.w) + 2,
                 node_holding(reach.h) + 2};
    area = rect_intersection(area, nodes);
    Quad inner = lens_box((Lens){.zoom = 1}, box);
    for (int row = area.y; row < area.y + area.h; row++) {
        for (int column = area.x; column < area.x + area.w; column++) {
            float x = (float)node_position(column);
            float y = (float)node_position(row);
            float across = x - float_clamp(x, inner.x, inner.x + inner.w);
            float down = y - float_clamp(y, inner.y, inner.y + inner.h);
            float depth = 1 - sqrtf(across * across + down * down) / FEATHER;
            uint8_t *sample = &fog->samples[(row - nodes.y) * nodes.w + column - nodes.x];
            *sample = (uint8_t)int_max(*sample, (int)(depth * (float)light));
        }
    }
}

// Switches, machines and whatever else a puzzle is made of. Creatures and treasure stay hidden.
static bool is_part_of_a_puzzle(const Placement *placement)
{
    unsigned hidden = TRAIT_UNSEEN | TRAIT_STAGING | TRAIT_ENEMY | TRAIT_WATCHER | TRAIT_TREASURE;
    unsigned useful = TRAIT_RING | TRAIT_VESSEL | TRAIT_CARRIER | TRAIT_BARRIER | TRAIT_CHECKPOINT;
    return !kind_has(placement->kind, hidden) &&
           (kind_has(placement->kind, useful) || placement->targets.count > 0 ||
            placement->is_linked || (actor_kind(placement->kind)->hints & HINT_GOAL));
}

static void clear_puzzles(Fog *fog, Rect nodes, const Drawing *drawing)
{
    const Scene *scene = drawing->scene;
    if (fog->zone_light > 0) {
        clear_box(fog, nodes, box_grown(fog->zone, PIXELS(NODE_SPACING), PIXELS(NODE_SPACING)),
                  fog->zone_light);
    }
    for (int i = 0; i < scene->level->placement_count && scene->level->rules->shows_what_counts;
         i++) {
        const Actor *actor = &scene->world->actors[i];
        if (!actor->gone && is_part_of_a_puzzle(&scene->level->placements[i]) &&
            drawing_is_near(drawing, actor->body.box, THING_MARGIN + FEATHER)) {
            clear_box(fog, nodes,
                      box_grown(actor->body.box, PIXELS(THING_MARGIN), PIXELS(THING_MARGIN)),
                      BESIDE_A_THING);
        }
    }
}

// `between` is a brightness times NODE_SPACING squared.
static int band_of(int between, int dither)
{
    return int_clamp(between / (NODE_SPACING * NODE_SPACING) + dither, 0, BRIGHT) >> BAND_SHIFT;
}

// One row of pixels, `depth` px below the row of samples `above`, as runs of one band.
static void draw_row(Fog *fog, const uint8_t *above, int count, int depth, Point start)
{
    const uint8_t *below = above + count;
    int dither = depth % 2 == 0 ? DITHER : -DITHER;
    int left = above[0] * (NODE_SPACING - depth) + below[0] * depth;
    int band = band_of(left * NODE_SPACING, dither);
    int run_start = 0;
    for (int column = 1; column < count; column++) {
        int right = above[column] * (NODE_SPACING - depth) + below[column] * depth;
        int last_band = band_of(right * NODE_SPACING, dither);
        for (int x = 1; x <= NODE_SPACING && band != last_band; x++) {
            int here = band_of(left * (NODE_SPACING - x) + right * x, dither);
            int at = (column - 1) * NODE_SPACING + x;
            if (here != band) {
                batch_quad(&fog->batches[band],
                           (Quad){start.x + (float)run_start, start.y, (float)(at - run_start), 1});
                band = here;
                run_start = at;
            }
        }
        left = right;
    }
    batch_quad(&fog->batches[band], (Quad){start.x + (float)run_start, start.y,
                                           (float)(count * NODE_SPACING - run_start), 1});
}

void fog_draw(Fog *fog, const Drawing *drawing, const Clearing *clearings, int clearing_count)
{
    Box view = lens_visible(drawing->lens, canvas_bounds(drawing->canvas));
    Rect nodes = {node_holding(view.x) - 1, node_holding(view.y) - 1, node_holding(view.w) + 4,
                  node_holding(view.h) + 4};
    fog->samples = memory_grow(fog->samples, &fog->sample_capacity, nodes.w * nodes.h, 1);
    for (int y = 0; y < nodes.h; y++) {
        for (int x = 0; x < nodes.w; x++) {
            fog->samples[y * nodes.w + x] = (uint8_t)brightness(fog, nodes.x + x, nodes.y + y);
        }
    }
    clear_puzzles(fog, nodes, drawing);
    for (int i = 0; i < clearing_count; i++) {
        clear_around(fog, nodes, clearings[i]);
    }

    for (int band = 0; band < BAND_COUNT; band++) {
        batch_begin(&fog->batches[band], drawing->canvas, bands[band], BLEND_OVER);
    }
    Point corner =
        lens_point(drawing->lens, point_at(node_position(nodes.x), node_position(nodes.y)));
    for (int y = 0; y < (nodes.h - 1) * NODE_SPACING; y++) {
        draw_row(fog, fog->samples + y / NODE_SPACING * nodes.w, nodes.w, y % NODE_SPACING,
                 point_moved(corner, 0, (float)y));
    }
    for (int band = 0; band < BAND_COUNT; band++) {
        batch_end(&fog->batches[band]);
    }
}
