#include "pen.h"

#include <assert.h>

#include "squall/search/generator.h"

enum {
    WANDER = 3,           // cells that the way may stray from home
    DOME = 3,             // cells by which the middle of a natural ceiling is raised
    TALLEST_RAMPART = 16, // cells
    HEAD_OVERLAP = 3,     // cells: a jump starts this far before what it reaches
};

int pen_roll(Pen *pen, int low, int high)
{
    return rng_range(pen->draft->rng, low, high);
}

bool pen_chance(Pen *pen, int percent)
{
    return rng_chance(pen->draft->rng, percent);
}

int pen_graded(const Pen *pen, int easiest, int hardest)
{
    int steps = pen->draft->difficulty - DIFFICULTY_EASIEST;
    return easiest + (int)divide_nearest((int64_t)(hardest - easiest) * steps,
                                         DIFFICULTY_HARDEST - DIFFICULTY_EASIEST);
}

bool pen_risk(Pen *pen, int easiest_percent, int hardest_percent)
{
    return pen_chance(pen, pen_graded(pen, easiest_percent, hardest_percent));
}

int pen_pick(Pen *pen, const int *weights, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
    }
    assert(total > 0);
    int chosen = 0;
    for (int pick = pen_roll(pen, 0, total - 1); pick >= weights[chosen]; chosen++) {
        pick -= weights[chosen];
    }
    return chosen;
}

Pen pen_branch(const Pen *pen, int x, int y, bool is_turned)
{
    return (Pen){.draft = pen->draft,
                 .landscape = pen->landscape,
                 .column = pen->column + x * pen->direction,
                 .row = pen->row - y,
                 .direction = is_turned ? -pen->direction : pen->direction,
                 .surface = pen->surface,
                 .roofed = pen->roofed};
}

int pen_drift(Pen *pen, int most)
{
    int size = pen_roll(pen, 1, most);
    return pen_roll(pen, -WANDER, WANDER - 1) >= pen->y - pen->home ? size : -size;
}

Rect pen_area(const Pen *pen, int x, int y, int width, int height)
{
    int left = pen->direction > 0 ? pen->column + x : pen->column - x - width + 1;
    return (Rect){left, pen->row - y - height + 1, width, height};
}

void pen_headroom(Pen *pen, int x, int y, int width)
{
    int end = int_min(x + width + HEAD_OVERLAP, MAX_LEG);
    for (int i = int_max(x - HEAD_OVERLAP, 0); i < end; i++) {
        PenColumn *column = &pen->columns[i];
        column->head = column->has_head ? int_max(column->head, y + HEADROOM) : y + HEADROOM;
        column->has_head = true;
    }
}

void pen_floor(Pen *pen, int x, int y)
{
    assert(x >= 0 && x < MAX_LEG);
    pen->columns[x].floor = y;
    pen->columns[x].roofed = pen->roofed;
    pen_headroom(pen, x, y, 1);
}

void pen_fill(Pen *pen, Material material, int x, int y, int width, int height)
{
    draft_stroke(pen->draft,
                 (DraftStroke){pen_area(pen, x, y, width, height), .terrain.material = material});
}

void pen_slope(Pen *pen, Material material, Slope slope, int x, int y)
{
    static const Slope mirrored[SLOPE_COUNT] = {
        [SLOPE_RISE] = SLOPE_FALL,
        [SLOPE_FALL] = SLOPE_RISE,
        [SLOPE_RISE_LOW] = SLOPE_FALL_LOW,
        [SLOPE_RISE_HIGH] = SLOPE_FALL_HIGH,
        [SLOPE_FALL_HIGH] = SLOPE_RISE_HIGH,
        [SLOPE_FALL_LOW] = SLOPE_RISE_LOW,
        [SLOPE_CEILING_RISE] = SLOPE_CEILING_FALL,
        [SLOPE_CEILING_FALL] = SLOPE_CEILING_RISE,
    };
    Terrain terrain = {material, pen->direction > 0 ? slope : mirrored[slope]};
    draft_stroke(pen->draft, (DraftStroke){pen_area(pen, x, y, 1, 1), .terrain = terrain});
}

void pen_walk(Pen *pen, int length)
{
    pen_fill(pen, pen->surface, pen->x, pen->y - 1, length, 1);
    for (int i = 0; i < length; i++) {
        pen_floor(pen, pen->x++, pen->y);
    }
}

static void walk_slope(Pen *pen, Slope slope)
{
    pen_slope(pen, pen->surface, slope, pen->x, pen->y);
    pen_headroom(pen, pen->x, pen->y + 1, 1);
    pen_walk(pen, 1);
}

void pen_ramp(Pen *pen, int rise, bool gentle)
{
    for (int i = 0; i < rise; i++) {
        walk_slope(pen, gentle ? SLOPE_RISE_LOW : SLOPE_RISE);
        if (gentle) {
            walk_slope(pen, SLOPE_RISE_HIGH);
        }
        pen->y++;
    }
    for (int i = 0; i > rise; i--) {
        pen->y--;
        walk_slope(pen, gentle ? SLOPE_FALL_HIGH : SLOPE_FALL);
        if (gentle) {
            walk_slope(pen, SLOPE_FALL_LOW);
        }
    }
}

void pen_doorway(Pen *pen)
{
    static const int arch[] = {5, 4, 4, 5};
    static const int neck[] = {6, 5, 4, 4, 5, 6};
    bool is_built = draft_is_built(pen->draft);
    int length = is_built ? COUNT_OF(arch) : COUNT_OF(neck);
    for (int i = 0; i < length; i++) {
        pen->columns[pen->x + i].lintel = is_built ? arch[i] : neck[i];
    }
    pen->columns[pen->x + length / 2].starts_chamber = true;
    pen_walk(pen, length);
}

void pen_dig(Pen *pen, int x, int y, int width, int height)
{
    draft_hollow(pen->draft, (Hollow){.area = pen_area(pen, x, y, width, height)});
    pen_fill(pen, MATERIAL_NONE, x, y, width, height);
    if (pen->landscape != LANDSCAPE_CAVERNS) {
        pen_fill(pen, MATERIAL_WALL, x, y, width, height);
    }
}

void pen_bare(Pen *pen, int x, int y, int width, int height)
{
    draft_stroke(pen->draft, (DraftStroke){pen_area(pen, x, y, width, height), .only_bares = true});
}

void pen_ledge(Pen *pen, int x, int y, int width)
{
    pen_fill(pen, MATERIAL_LEDGE, x, y - 1, width, 1);
    pen_headroom(pen, x, y, width);
}

void pen_keep_clear(Pen *pen, int x, int width)
{
    for (int i = x; i < x + width; i++) {
        pen->columns[i].is_clear = true;
    }
}

// The caves' own backdrop shows behind their passages, so these have no back wall.
static void roof_over(Pen *pen, int first, int count)
{
    int ceilings[MAX_LEG];
    for (int i = 0; i < count; i++) {
        PenColumn column = pen->columns[first + i];
        ceilings[i] = column.lintel ? column.floor + column.lintel
                                    : column.head + (pen->landscape == LANDSCAPE_CAVERNS);
    }
    for (int i = 0; i < count && !draft_is_built(pen->draft); i++) {
        ceilings[i] += int_min(int_min(i, count - 1 - i) / 3, DOME);
    }
    draft_roughen(pen->draft, ceilings, count, 1);

    for (int i = 0; i < count; i++) {
        PenColumn column = pen->columns[first + i];
        int height = column.lintel ? column.lintel : ceilings[i] - column.floor;
        Rect area = pen_area(pen, first + i, column.floor, 1, height);
        draft_hollow(pen->draft, (Hollow){.area = area});
        if (pen->landscape != LANDSCAPE_CAVERNS) {
            pen_fill(pen, MATERIAL_WALL, first + i, column.floor, 1, height);
        }
    }
}

// Ramparts and towers stand behind the fort's open ground.
static void build_behind(Pen *pen, int first, int count)
{
    bool is_tower = false;
    for (int x = first, end; x < first + count; x = end, is_tower = !is_tower) {
        int width = is_tower ? pen_roll(pen, 7, 11) : pen_roll(pen, 9, 22);
        end = int_min(x + width, first + count);
        int top = pen->columns[x].floor;
        for (int i = x; i < end; i++) {
            top = int_max(top, pen->columns[i].floor);
        }
        top += is_tower ? pen_roll(pen, 6, 10) : pen_roll(pen, -1, 2);

        for (int i = x; i < end && x > first; i++) {
            int floor = pen->columns[i].floor;
            int height = pen->columns[i].is_clear ? 0 : int_clamp(top - floor, 0, TALLEST_RAMPART);
            pen_fill(pen, MATERIAL_WALL, i, floor, 1, height);
        }
    }
}

static void open_up(Pen *pen, int first, int count)
{
    for (int x = first; x < first + count; x++) {
        PenColumn column = pen->columns[x];
        Rect area = pen_area(pen, x, column.floor, 1, column.head - column.floor);
        draft_hollow(pen->draft, (Hollow){area, .under_sky = true});
    }
    if (pen->landscape == LANDSCAPE_WALLS) {
        build_behind(pen, first, count);
    }
}

void pen_finish(Pen *pen)
{
    for (int first = 0, end = 0; first < pen->x; first = end) {
        bool roofed = pen->columns[first].roofed;
        do {
            end++;
        } while (end < pen->x && pen->columns[end].roofed == roofed &&
                 !pen->columns[end].starts_chamber);
        if (roofed) {
            roof_over(pen, first, end - first);
        } else {
            open_up(pen, first, end - first);
        }
    }
}
