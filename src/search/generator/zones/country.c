// Ground that is mostly run over, put together from short beats.
#include "../zones.h"

typedef void Beat(Pen *pen);

static void slope(Pen *pen)
{
    int rise = pen_drift(pen, 3);
    bool gentle = pen_chance(pen, 65);
    if (gentle && int_abs(rise) > 1) {
        pen_coins(pen, pen->x + 1, pen->y + (rise > 0), int_abs(rise), 2, rise > 0 ? 1 : -1);
    }
    pen_ramp(pen, rise, gentle);
    pen_walk(pen, pen_roll(pen, 2, 4));
}

static void hamlet(Pen *pen)
{
    pen_ornament(pen, pen->x + 3, pen->y);
    pen_bare(pen, pen->x, pen->y, 7, 1);
    pen_walk(pen, 7);
}

static void step(Pen *pen)
{
    pen->y += pen_drift(pen, JUMP_RISE);
    pen_walk(pen, pen_roll(pen, 4, 6));
}

// A crab has a hollow to himself.
static void crab_hollow(Pen *pen)
{
    int reach = pen_roll(pen, 2, 3);
    pen_ramp(pen, -1, true);
    int middle = pen->x + reach;
    pen_set(pen, pen_patrol(pen, KIND_CRAB, middle, pen->y, reach), "speed",
            pen_graded(pen, 24, 52));
    if (pen_chance(pen, 50)) {
        pen_arc(pen, middle - 2, pen->y, middle + 2, pen->y);
    }
    pen_walk(pen, 2 * reach + 1);
    pen->y += pen_roll(pen, 1, 2);
    pen_walk(pen, pen_roll(pen, 3, 4));
}

// Shallow enough to wade.
static void tide_pool(Pen *pen)
{
    int first = pen->x;
    pen_ramp(pen, -2, false);
    pen_walk(pen, pen_roll(pen, 3, 6));
    pen_ramp(pen, 2, false);
    pen_fill(pen, MATERIAL_WATER, first, pen->y - 2, pen->x - first, 1);
    if (pen_chance(pen, 60)) {
        pen_ledge(pen, first + 3, pen->y + 1, pen->x - first - 5);
        pen_coins(pen, first + 3, pen->y + 1, pen->x - first - 5, 1, 0);
    }
    pen_walk(pen, 2);
}

void zone_spike_pit(Pen *pen)
{
    int width = pen_graded(pen, 2, 3) + pen_roll(pen, 0, 1);
    int depth = pen_roll(pen, 1, 2);
    pen_walk(pen, 1);
    pen_arc(pen, pen->x - 1, pen->y, pen->x + width, pen->y);
    pen_fill(pen, MATERIAL_SPIKES, pen->x, pen->y - depth, width, 1);
    for (int i = 0; i < width; i++) {
        pen_floor(pen, pen->x++, pen->y - depth);
    }
    pen_walk(pen, pen_graded(pen, 4, 2));
}

static void lookout(Pen *pen)
{
    int x = pen->x + 1;
    pen_walk(pen, 10);
    pen_ledge(pen, x, pen->y + 3, 3);
    pen_ledge(pen, x + 5, pen->y + 6, 3);
    pen_coins(pen, x, pen->y + 3, 3, 1, 0);
    if (pen_chance(pen, 50)) {
        pen_cache(pen, x + 6, pen->y + 9);
        pen_headroom(pen, x + 5, pen->y + 7, 3);
    } else {
        pen_coins(pen, x + 5, pen->y + 6, 3, 1, 0);
    }
    if (pen_risk(pen, 20, 100)) {
        pen_patrol(pen, KIND_CRAB, x + 4, pen->y, 3);
    }
}

// Deals the beats in a shuffled order, so that none comes twice.
static void deal(Pen *pen, Beat **beats, int count, int length)
{
    int end = pen->x + length;
    for (int i = 0; i < count && pen->x < end; i++) {
        int pick = pen_roll(pen, i, count - 1);
        Beat *beat = beats[pick];
        beats[pick] = beats[i];
        bool is_spared = beat == zone_spike_pit && !pen_risk(pen, 30, 100);
        (is_spared ? slope : beat)(pen);
    }
}

static void add_gull(Pen *pen, int first)
{
    int middle = (first + pen->x) / 2;
    int y = pen->columns[middle].head - 1;
    if (!pen->roofed && pen_risk(pen, 10, 100)) {
        pen_patrol(pen, KIND_GULL, middle, y, 4);
    }
}

void zone_beach(Pen *pen)
{
    Beat *before[] = {slope, hamlet, crab_hollow};
    Beat *after[] = {slope, crab_hollow, lookout, zone_spike_pit};
    int first = pen->x;
    pen->surface = MATERIAL_SAND;
    deal(pen, before, COUNT_OF(before), 6);
    tide_pool(pen);
    deal(pen, after, COUNT_OF(after), 14);
    add_gull(pen, first);
}

void zone_upland(Pen *pen)
{
    Beat *beats[] = {slope, hamlet, step, crab_hollow, zone_spike_pit, zone_spike_pit, lookout};
    int first = pen->x;
    deal(pen, beats, COUNT_OF(beats), 28);
    add_gull(pen, first);
}

void zone_cave(Pen *pen)
{
    Beat *beats[] = {slope, slope, step, crab_hollow, zone_spike_pit, zone_spike_pit, tide_pool};
    deal(pen, beats, COUNT_OF(beats), 28);
}

// Shells fall on the open ground, and planks give shelter until they are passed.
void zone_shelling(Pen *pen)
{
    const int height = 14; // cells
    Beat *beats[] = {slope, slope, step, hamlet, zone_spike_pit};
    pen_walk(pen, 3);
    PenSpot start = {pen->x, pen->y};
    deal(pen, beats, COUNT_OF(beats), 26);
    for (int x = start.x + pen_roll(pen, 4, 7); x < pen->x - 4; x += pen_roll(pen, 9, 13)) {
        pen_ledge(pen, x, pen->columns[x].head - 2, 3);
    }
    int low = int_min(start.y, pen->y) - 4;
    int top = int_max(start.y, pen->y) + height;
    SketchObject *guns = pen_box(pen, KIND_BOMBARD, start.x, low, pen->x - start.x - 2, top - low);
    pen_set(pen, guns, "period", pen_graded(pen, 130, 70));
    pen_headroom(pen, start.x, top - HEADROOM, 1);
    pen_walk(pen, 5);
}

// Piles a hillock on a flat top, and puts a cache on its crest.
static void heap_up(Pen *pen, int x, int y, int width)
{
    for (int layers = pen_roll(pen, 1, 4); layers > 0 && width >= 8; layers--) {
        int before = pen_roll(pen, 2, 3);
        x += before;
        width -= before + pen_roll(pen, 1, 2);
        pen_fill(pen, MATERIAL_GROUND, x, y, width, 1);
        pen_slope(pen, MATERIAL_GROUND, SLOPE_RISE_LOW, x - 2, y);
        pen_slope(pen, MATERIAL_GROUND, SLOPE_RISE_HIGH, x - 1, y);
        pen_slope(pen, MATERIAL_GROUND, SLOPE_FALL, x + width, y);
        pen_headroom(pen, x, ++y, width);
    }
    pen_cache(pen, x + width / 2, y);
}

// A tunnel runs under a knoll: the low road has the danger, and the high road the climb.
void zone_fork(Pen *pen)
{
    int top = pen->y + 5;
    pen_ledge(pen, pen->x + 1, pen->y + 3, 3);
    pen_walk(pen, 4);
    pen_ramp(pen, -1, true);

    int first = pen->x;
    pen_ramp(pen, -1, true);
    int floor = pen->y;
    pen_walk(pen, 3);
    if (pen_risk(pen, 20, 100)) {
        zone_spike_pit(pen);
    } else {
        pen_coins(pen, pen->x, floor, 3, 1, 0);
        pen_walk(pen, 3);
    }
    pen_patrol(pen, KIND_CRAB, pen->x + 2, floor, 2);
    pen_walk(pen, pen_roll(pen, 5, 7));
    pen_ramp(pen, 1, true);

    int width = pen->x - first;
    pen_fill(pen, MATERIAL_WALL, first + 1, floor - 2, width - 2, top - floor + 1);
    pen_fill(pen, MATERIAL_GROUND, first, top - 2, width, 2);
    pen_slope(pen, MATERIAL_GROUND, SLOPE_CEILING_FALL, first, top - 2);
    pen_slope(pen, MATERIAL_GROUND, SLOPE_CEILING_RISE, first + width - 1, top - 2);
    pen_headroom(pen, first, top, width);
    heap_up(pen, first, top, width);

    pen_ramp(pen, 1, true);
    pen_walk(pen, 4);
}
