// Turns a draft into cells, and shapes the land round what was drawn.
#include <limits.h>
#include <stdlib.h>

#include "draft.h"

// In cells.
enum {
    BORDER = 5, // the rock between a passage and the edge of the map
    SKY = 4,    // over the highest ground
    LEAP = 6,   // a hill stands out of reach of all that is this near
    HILL_COVER = 3,
    BITE_HEIGHT = 4, // at most
};

enum {
    BITE_PERCENT = 50,
    FLANK_PERCENT = 45, // of columns by which a hill falls a cell
};

// The cells that the map needs. It ends at once where the way is open, so the sea runs off it.
static Rect measure(const Draft *draft)
{
    bool has_sky = draft->landscape != LANDSCAPE_CAVERNS;
    int left = INT_MAX;
    int top = INT_MAX;
    int right = INT_MIN;
    int bottom = INT_MIN;
    for (int i = 0; i < draft->hollow_count; i++) {
        Rect area = draft->hollows[i].area;
        int border = draft->hollows[i].under_sky ? 0 : BORDER;
        left = int_min(left, area.x - border);
        right = int_max(right, area.x + area.w + border);
        top = int_min(top, area.y - (has_sky ? SKY + HILL_COVER : 0) - border);
        bottom = int_max(bottom, area.y + area.h + BORDER);
    }
    return (Rect){left, top, right - left, bottom - top};
}

static bool is_air(const Sketch *sketch, int column, int row)
{
    return sketch_at(sketch, column, row).terrain.material == MATERIAL_NONE;
}

static bool is_rock(const Sketch *sketch, int column, int row)
{
    Terrain terrain = sketch_at(sketch, column, row).terrain;
    return terrain.slope == SLOPE_NONE &&
           (terrain.material == MATERIAL_GROUND || terrain.material == MATERIAL_SAND);
}

// The least height, above the bottom of the map, of a hill in this column.
static int hill_height(const Draft *draft, int column)
{
    int height = 0;
    for (int i = 0; i < draft->hollow_count; i++) {
        Rect area = draft->hollows[i].area;
        int reach = draft->hollows[i].under_sky ? LEAP : BORDER;
        if (column >= area.x - reach && column < area.x + area.w + reach) {
            height = int_max(height, draft->sketch->rows - area.y + HILL_COVER);
        }
    }
    return height;
}

// A hill that must be high in one place is a broad one, and not a fin.
static void broaden(Rng *rng, int *heights, int count)
{
    for (int i = 1; i < count; i++) {
        heights[i] = int_max(heights[i], heights[i - 1] - rng_chance(rng, FLANK_PERCENT));
    }
    for (int i = count - 2; i >= 0; i--) {
        heights[i] = int_max(heights[i], heights[i + 1] - rng_chance(rng, FLANK_PERCENT));
    }
}

static void shape_hill(Draft *draft, int first, int count)
{
    Sketch *sketch = draft->sketch;
    int *heights = memory_allocate((size_t)count, sizeof(int));
    for (int i = 0; i < count; i++) {
        heights[i] = hill_height(draft, first + i);
    }
    broaden(draft->rng, heights, count);
    draft_roughen(draft, heights, count, JUMP_RISE - 1);

    for (int i = 0; i < count; i++) {
        int top = sketch->rows - heights[i];
        bool rises = i + 1 < count && heights[i + 1] > heights[i];
        bool falls = i > 0 && heights[i - 1] > heights[i];
        sketch_fill(sketch, (Rect){first + i, 0, 1, top}, MATERIAL_NONE);
        if (draft_is_built(draft)) {
            sketch_fill(sketch, (Rect){first + i, top - 2, 1, 2}, MATERIAL_WALL);
        } else if (rises != falls) {
            sketch_put(sketch, first + i, top - 1,
                       (Terrain){MATERIAL_GROUND, rises ? SLOPE_RISE : SLOPE_FALL});
        }
    }
    free(heights);
}

// Call this when only the sky has been cut out.
static void shape_hills(Draft *draft)
{
    int length = 0;
    for (int column = 0; column <= draft->sketch->columns; column++) {
        if (column < draft->sketch->columns && !is_air(draft->sketch, column, 0)) {
            length++;
        } else if (length > 0) {
            shape_hill(draft, column - length, length);
            length = 0;
        }
    }
}

static void paint(Sketch *sketch, DraftStroke stroke)
{
    if (stroke.only_bares) {
        sketch_keep_bare(sketch, stroke.area);
        return;
    }
    Material material = stroke.terrain.material;
    bool floods = material == MATERIAL_WATER || material == MATERIAL_SPIKES;
    for (int i = 0; i < stroke.area.w * stroke.area.h; i++) {
        int column = stroke.area.x + i % stroke.area.w;
        int row = stroke.area.y + i / stroke.area.w;
        bool is_hidden =
            material == MATERIAL_WALL && sketch_at(sketch, column, row).wall == MATERIAL_BOARDS;
        if (!is_hidden && (!floods || is_air(sketch, column, row))) {
            sketch_put(sketch, column, row, stroke.terrain);
        }
    }
}

// Rounds the corners of ceilings, wherever that leaves room to jump.
static void vault_ceilings(Sketch *sketch)
{
    for (int row = 1; row < sketch->rows; row++) {
        for (int column = 0; column < sketch->columns; column++) {
            bool left = is_rock(sketch, column - 1, row);
            bool right = is_rock(sketch, column + 1, row);
            if (left != right && is_rock(sketch, column, row - 1) && is_air(sketch, column, row) &&
                is_air(sketch, column, row + 1) && is_air(sketch, column, row + 2)) {
                Slope slope = left ? SLOPE_CEILING_RISE : SLOPE_CEILING_FALL;
                sketch_put(sketch, column, row, (Terrain){MATERIAL_GROUND, slope});
            }
        }
    }
}

// Bushes need three cells of floor, so baring every third keeps them out of the cove's tunnels.
// Columns under a ledge are left, since they may have a post.
static void weed_tunnels(Sketch *sketch)
{
    for (int column = 0; column < sketch->columns; column += 3) {
        bool under_ledge = false;
        for (int row = 0; row < sketch->rows; row++) {
            SketchCell cell = sketch_at(sketch, column, row);
            under_ledge = cell.terrain.material == MATERIAL_LEDGE ||
                          (under_ledge && !is_rock(sketch, column, row));
            if (cell.wall != MATERIAL_NONE && !under_ledge && is_rock(sketch, column, row + 1)) {
                sketch_keep_bare(sketch, (Rect){column, row, 1, 1});
            }
        }
    }
}

// Whether bare rock faces bare sky here, for a bite's height and a little more each way.
static bool is_sheer(const Sketch *sketch, int column, int row, int inwards)
{
    if (column + 2 * inwards < 0 || column + 2 * inwards >= sketch->columns) {
        return false;
    }
    for (int y = row - 2; y < row + BITE_HEIGHT + 2; y++) {
        bool is_outside = is_air(sketch, column - inwards, y) &&
                          sketch_at(sketch, column - inwards, y).wall == MATERIAL_NONE;
        if (!is_outside || !is_rock(sketch, column, y) || !is_rock(sketch, column + inwards, y) ||
            !is_rock(sketch, column + 2 * inwards, y)) {
            return false;
        }
    }
    return true;
}

// Takes bites out of sheer rock faces, where that opens no way into anything.
static void weather_cliffs(Draft *draft)
{
    Sketch *sketch = draft->sketch;
    for (int cell = 0; cell < sketch->columns * sketch->rows; cell++) {
        int column = cell / sketch->rows;
        int row = cell % sketch->rows;
        int inwards = is_air(sketch, column - 1, row) ? 1 : -1;
        if (is_sheer(sketch, column, row, inwards) && rng_chance(draft->rng, BITE_PERCENT)) {
            int height = rng_range(draft->rng, 2, BITE_HEIGHT);
            sketch_fill(sketch, (Rect){column, row, 1, height}, MATERIAL_NONE);
            sketch_put(sketch, column, row + height,
                       (Terrain){MATERIAL_GROUND, inwards > 0 ? SLOPE_RISE : SLOPE_FALL});
        }
    }
}

void draft_finish(Draft *draft)
{
    Sketch *sketch = draft->sketch;
    Rect bounds = measure(draft);
    draft_move(draft, (DraftMark){0}, -bounds.x, -bounds.y);
    sketch_resize(sketch, bounds.w, bounds.h);
    sketch_fill(sketch, (Rect){0, 0, bounds.w, bounds.h}, MATERIAL_GROUND);

    for (int i = 0; i < draft->hollow_count; i++) {
        Rect area = draft->hollows[i].area;
        if (draft->hollows[i].under_sky) {
            area = (Rect){area.x, 0, area.w, area.y + area.h};
        }
        sketch_fill(sketch, area, MATERIAL_NONE);
    }
    if (draft->landscape != LANDSCAPE_CAVERNS) {
        shape_hills(draft);
    }
    for (int i = 0; i < draft->stroke_count; i++) {
        paint(sketch, draft->strokes[i]);
    }
    if (!draft_is_built(draft)) {
        weather_cliffs(draft);
    }
    vault_ceilings(sketch);
    if (draft->landscape == LANDSCAPE_HILLS) {
        weed_tunnels(sketch);
    }
}
