// Fog is drawn as bands that follow the contours of its brightness.
#include <math.h>

#include "fog_state.h"

enum {
    BESIDE_A_THING = 208, // the brightness round one that can be used
    THING_MARGIN = 4,     // px round it that are as bright
    FEATHER = 24,         // px over which a cleared place fades into the fog
    DITHER = 5, // alternate rows are this much brighter and darker, which feathers the contours
};

// From dark to lit. REMEMBERED lies in the middle of the fourth.
static const Color bands[BAND_COUNT] = {
    {17, 13, 34, 255}, {18, 15, 39, 232}, {21, 20, 47, 204}, {24, 24, 56, 168},
    {24, 24, 56, 130}, {24, 24, 56, 88},  {24, 24, 56, 44},  {0, 0, 0, 0},
};

static void sample_memory(Fog *fog, Rect nodes)
{
    for (int y = 0; y < nodes.h; y++) {
        uint8_t *samples = &fog->samples[y * nodes.w];
        for (int x = 0; x < nodes.w; x++) {
            // The sky over the level is known where its top row is open, but not through a roof.
            int node = node_index(fog, nodes.x + x, nodes.y + y);
            samples[x] =
                nodes.y + y < 0 && fog->matter[node] == MATTER_ROCK ? 0 : fog->memory[node];
        }
    }
}

static void sample_light(Fog *fog, Rect nodes, const LightPatch *patch)
{
    Rect part = patch_part(patch, nodes);
    for (int y = part.y; y < part.y + part.h && patch->is_lit; y++) {
        uint8_t *samples =
            &fog->samples[(patch->row + y - nodes.y) * nodes.w + patch->column + part.x - nodes.x];
        for (int x = 0; x < part.w; x++) {
            uint8_t light = (uint8_t)patch->light[y][part.x + x];
            samples[x] = samples[x] > light ? samples[x] : light;
        }
    }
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

// A row of samples and the one under it. Most of the fog is even, so it lists the columns that
// differ from the one before.
typedef struct {
    const uint8_t *above, *below;
    int count;
    int *changes;
    int change_count;
} SampleRows;

static void find_changes(SampleRows *rows)
{
    int found = 0;
    for (int column = 1; column < rows->count; column++) {
        rows->changes[found] = column;
        found += (rows->above[column] != rows->above[column - 1]) |
                 (rows->below[column] != rows->below[column - 1]);
    }
    rows->change_count = found;
}

static int sample_between(const SampleRows *rows, int column, int depth)
{
    return rows->above[column] * (NODE_SPACING - depth) + rows->below[column] * depth;
}

// How many px along, from one sample to the next, a row first leaves `band`.
static int edge_of_band(int band, int left, int right, int dither)
{
    int edge = (((band + (right > left)) << BAND_SHIFT) - dither) * NODE_SPACING * NODE_SPACING;
    int start = left * NODE_SPACING;
    return (right > left ? edge - 1 - start : start - edge) / int_abs(right - left) + 1;
}

// One row of pixels, `depth` px below the upper samples, as runs of one band.
static void draw_row(Fog *fog, const SampleRows *rows, int depth, Point start)
{
    int dither = depth % 2 == 0 ? DITHER : -DITHER;
    int left = sample_between(rows, 0, depth);
    int band = band_of(left * NODE_SPACING, dither);
    int run_start = 0;
    for (int i = 0; i < rows->change_count; i++) {
        int column = rows->changes[i];
        int right = sample_between(rows, column, depth);
        int last_band = band_of(right * NODE_SPACING, dither);
        for (; band != last_band; band += right > left ? 1 : -1) {
            int at = (column - 1) * NODE_SPACING + edge_of_band(band, left, right, dither);
            batch_quad(&fog->batches[band],
                       (Quad){start.x + (float)run_start, start.y, (float)(at - run_start), 1});
            run_start = at;
        }
        left = right;
    }
    batch_quad(&fog->batches[band], (Quad){start.x + (float)run_start, start.y,
                                           (float)(rows->count * NODE_SPACING - run_start), 1});
}

static Point first_sample(const Fog *fog, const Drawing *drawing)
{
    return lens_point(drawing->lens,
                      point_at(node_position(fog->sampled.x), node_position(fog->sampled.y)));
}

// Covers the squares between samples that are all in the darkest band, which is opaque.
static void cover_unknown(const Fog *fog, const Drawing *drawing)
{
    Point corner = first_sample(fog, drawing);
    int count = fog->sampled.w;
    for (int y = 0; y + 1 < fog->sampled.h; y++) {
        const uint8_t *above = &fog->samples[y * count];
        for (int x = 0; x < count; x++) {
            int first = x;
            while (x < count && (int_max(above[x], above[x + count]) + DITHER) >> BAND_SHIFT == 0) {
                x++;
            }
            if (x - 1 > first) {
                Point at =
                    point_moved(corner, (float)(first * NODE_SPACING), (float)(y * NODE_SPACING));
                canvas_cover_quad(
                    drawing->canvas,
                    (Quad){at.x, at.y, (float)((x - 1 - first) * NODE_SPACING), NODE_SPACING});
            }
        }
    }
}

void fog_cover(Fog *fog, const Drawing *drawing, const Clearing *clearings, int clearing_count)
{
    Box view = lens_visible(drawing->lens, canvas_bounds(drawing->canvas));
    Rect nodes = {node_holding(view.x) - 1, node_holding(view.y) - 1, node_holding(view.w) + 4,
                  node_holding(view.h) + 4};
    fog->samples = memory_grow(fog->samples, &fog->sample_capacity, nodes.w * nodes.h, 1);
    sample_memory(fog, nodes);
    for (int i = 0; i < MAX_HEROES; i++) {
        sample_light(fog, nodes, &fog->shown[i]);
    }
    clear_puzzles(fog, nodes, drawing);
    for (int i = 0; i < clearing_count; i++) {
        clear_around(fog, nodes, clearings[i]);
    }
    fog->sampled = nodes;
    cover_unknown(fog, drawing);
}

void fog_draw(Fog *fog, const Drawing *drawing)
{
    Rect nodes = fog->sampled;
    for (int band = 0; band < BAND_COUNT; band++) {
        batch_begin(&fog->batches[band], drawing->canvas, bands[band], BLEND_OVER);
    }
    Point corner = first_sample(fog, drawing);
    fog->changes = memory_grow(fog->changes, &fog->change_capacity, nodes.w, sizeof(int));
    for (int row = 0; row + 1 < nodes.h; row++) {
        const uint8_t *above = fog->samples + row * nodes.w;
        SampleRows rows = {above, above + nodes.w, nodes.w, fog->changes, 0};
        find_changes(&rows);
        for (int depth = 0; depth < NODE_SPACING; depth++) {
            draw_row(fog, &rows, depth,
                     point_moved(corner, 0, (float)(row * NODE_SPACING + depth)));
        }
    }
    for (int band = 0; band < BAND_COUNT; band++) {
        batch_end(&fog->batches[band]);
    }
}
