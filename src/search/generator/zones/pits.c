// Two great pits. In one, shelves jut from the two walls in turn, and the way runs along each and
// drops off its end onto the root of the next, which is always safe. The other is a sinkhole with
// only stubs of shelves, between which he swings.
#include "../zones.h"

// In cells.
enum {
    ROOT = 7,   // of safe ground, on which he lands
    THROAT = 5, // between a shelf's end and the other wall
    CLEARANCE = 9,
};

// Draws up to 17 cells of a shelf.
typedef void Shelf(Pen *pen);

static void spikes(Pen *pen, int width)
{
    pen_fill(pen, MATERIAL_SPIKES, pen->x, pen->y - 2, width, 1);
    for (int i = 0; i < width; i++) {
        pen_floor(pen, pen->x++, pen->y - 2);
    }
}

static void chute(Pen *pen)
{
    int drop = pen_roll(pen, 2, 3);
    pen_shower(pen, pen->x - 3, pen->y - drop, 2 * drop + 5, drop + 5);
    pen_ramp(pen, -drop, true);
    pen_walk(pen, 2);
    pen_arc(pen, pen->x - 1, pen->y, pen->x + 8, pen->y);
    spikes(pen, pen_graded(pen, 7, 9));
}

static void teeth(Pen *pen)
{
    zone_spike_pit(pen);
    pen->y--;
    zone_spike_pit(pen);
}

static void sentry(Pen *pen)
{
    pen_ramp(pen, -2, true);
    pen_watcher(pen, pen->x + 6, pen->y, 3);
    pen_stand(pen, KIND_BARREL, pen->x + 1, pen->y);
    pen_walk(pen, 11);
}

static void rope(Pen *pen)
{
    pen_ring(pen, pen->x + 5, pen->y + 5, false);
    pen_coins(pen, pen->x + 4, pen->y + 1, 2, 2, 0);
    spikes(pen, pen_roll(pen, 10, 12));
}

static void gun(Pen *pen)
{
    pen->y--;
    pen_coins(pen, pen->x + 2, pen->y, 4, 2, 0);
    pen_walk(pen, 14);
    pen_cannon(pen, pen->x - 1, pen->y, 180);
    pen->y++;
}

static void canvas(Pen *pen)
{
    zone_awning(pen, (PenSpot){pen->x + 4, pen->y}, pen->y - 2, 4);
    pen_coins(pen, pen->x + 5, pen->y + 3, 2, 2, 0);
    spikes(pen, 10);
}

static void slope(Pen *pen)
{
    pen_coins(pen, pen->x + 1, pen->y - 1, 3, 2, -1);
    pen_ramp(pen, -3, true);
    pen_patrol(pen, KIND_CRAB, pen->x + 3, pen->y, 2);
    pen_walk(pen, 6);
    pen_ramp(pen, -pen_roll(pen, 1, 2), true);
}

static Shelf *choose_shelf(Pen *pen)
{
    static const struct {
        const char *name;
        Shelf *draw;
        int weight;
    } shelves[] = {
        {"chute shelf", chute, 4}, {"spiked shelf", teeth, 2}, {"watched shelf", sentry, 3},
        {"ring shelf", rope, 4},   {"gun shelf", gun, 2},      {"awning shelf", canvas, 2},
    };
    int weights[COUNT_OF(shelves)];
    for (int i = 0; i < COUNT_OF(shelves); i++) {
        weights[i] = draft_has(pen->draft, shelves[i].name) ? 1 : 100 * shelves[i].weight;
    }
    int chosen = pen_pick(pen, weights, COUNT_OF(shelves));
    draft_note(pen->draft, shelves[chosen].name);
    return shelves[chosen].draw;
}

// Puts rock under what has been drawn, thickest at the wall. Returns the lowest that it reaches
// beyond the root.
static int underpin(Pen *pen)
{
    int lowest = 0;
    for (int x = 0; x < pen->x; x++) {
        lowest = int_min(lowest, pen->columns[x].floor);
    }
    for (int x = 0; x < pen->x; x++) {
        int floor = pen->columns[x].floor;
        int near = int_min(pen->columns[int_max(x - 1, 0)].floor,
                           pen->columns[int_min(x + 1, pen->x - 1)].floor);
        int bottom = int_min(int_min(floor, near) - 2, -5 + x * 2 / 3);
        pen_fill(pen, MATERIAL_GROUND, x, bottom, 1, floor - bottom);
    }
    return lowest - 2;
}

// Gives a pit its back wall and its far wall, with a way through at the foot.
static void enclose(Pen *pen, int first, int rim, int bed)
{
    int width = pen->x - first;
    pen_keep_clear(pen, first, width);
    pen_headroom(pen, first, rim - (pen->roofed ? 0 : JUMP_RISE), width);
    if (pen->landscape != LANDSCAPE_CAVERNS) {
        pen_fill(pen, MATERIAL_WALL, first, bed, width, rim - CLEARANCE - bed);
    }
    pen->home = pen->y;
    pen->roofed = true;
    pen_doorway(pen);
}

void zone_pit(Pen *pen)
{
    int width = pen_roll(pen, 32, 38);
    int shelves = 2 * pen_graded(pen, 2, 3) - (pen->roofed && pen->shaft_width > 0 ? 2 : 0);
    int first = pen->x;
    int rim = pen->y;
    for (int i = 0; i < shelves; i++) {
        bool is_far = i % 2 == 1;
        Pen shelf = pen_branch(pen, is_far ? first + width - 1 : first, pen->y, is_far);
        shelf.surface = MATERIAL_GROUND;
        if (i == shelves / 2) {
            pen_checkpoint(&shelf, 2, 0);
        }
        if (i % 2 == 0 && i > 0 && pen->owes_gem) {
            secret_nook(pen, first - 1, pen->y, -1);
        }
        pen_walk(&shelf, ROOT);
        (i == 0 ? slope : choose_shelf(pen))(&shelf);
        pen_walk(&shelf, width - THROAT - shelf.x);
        pen_coins(&shelf, shelf.x + 1, shelf.y - 2, 2, 0, -3);
        pen->y += underpin(&shelf) - CLEARANCE + (i > 0 ? 2 : 1);
    }
    pen_ornament(pen, first + width / 2, pen->y);
    pen_walk(pen, width);
    enclose(pen, first, rim, pen->y);
}

// `stub` starts at its wall.
static void jut(Pen *stub, int length, bool has_flag)
{
    stub->surface = MATERIAL_GROUND;
    if (has_flag) {
        pen_checkpoint(stub, 2, 0);
    } else if (pen_risk(stub, -30, 70)) {
        pen_cannon(stub, 0, 0, 0);
    }
    pen_walk(stub, length);
    underpin(stub);
}

void zone_sinkhole(Pen *pen)
{
    int stub = pen_graded(pen, 8, 6);
    int gap = 2 * pen_roll(pen, 6, 7) + 1;
    int swings = 2 * pen_graded(pen, 1, 2) + 1;
    int fall = pen_roll(pen, 6, 7);
    int first = pen->x;
    int middle = first + stub + gap / 2;
    int rim = pen->y;
    Chasm chasm = chasm_open(pen, swings * fall);
    pen_mast(pen, middle, chasm.bed, rim + 6);
    for (int i = 0; i < swings; i++) {
        bool is_far = i % 2 == 1;
        int way = is_far ? -1 : 1;
        Pen shelf = pen_branch(pen, is_far ? first + 2 * stub + gap - 1 : first, pen->y, is_far);
        jut(&shelf, stub, i % 3 == 0);
        if (i == 2 && pen->owes_gem) {
            secret_nook(pen, first - 1, pen->y, -1);
        }
        pen_prop(pen, "yardarm_2", middle, pen->y + 4);
        pen_ring(pen, middle - 2 * way, pen->y + 3, true);
        pen_coins(pen, middle - way, pen->y - 3, 3, 2 * way, 0);
        pen->y -= fall;
    }
    pen->x = first + stub + gap;
    chasm_close(&chasm);
    pen_walk(pen, stub);
    enclose(pen, first, rim, chasm.bed);
}
