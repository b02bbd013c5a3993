// Wet ground, and what a slide on it is good for.
#include "../zones.h"

enum {
    LEAST_LEAP = 9, // cells: more than a running jump can cross
};

// A wet hill with a lip at its foot.
static void run_down(Pen *pen, int drop)
{
    int first = pen->x + 1;
    pen_walk(pen, 4);
    while (drop > 0) {
        int part = int_min(drop, pen_roll(pen, 2, 4));
        bool is_gentle = pen_chance(pen, 60);
        pen_coins(pen, pen->x + 1, pen->y - 1, part - 1, is_gentle ? 2 : 1, -1);
        pen_ramp(pen, -part, is_gentle);
        drop -= part;
    }
    pen_walk(pen, 4);
    pen_rain_on(pen, first, pen->x);
}

static void leap(Pen *pen, int width, int drop)
{
    Chasm chasm = chasm_open(pen, drop);
    pen_arc(pen, pen->x - 1, pen->y, pen->x + width, pen->y - drop);
    pen->x += width;
    pen->y -= drop;
    chasm_close(&chasm);
}

// Dry ground and a rise, on which to lose his speed.
static void run_out(Pen *pen)
{
    pen_walk(pen, 8);
    pen_ramp(pen, 1, true);
    pen_walk(pen, 2);
    pen->home = pen->y;
}

void zone_wet_leap(Pen *pen)
{
    int drop = pen_roll(pen, 3, 9);
    run_down(pen, drop);
    int width = LEAST_LEAP + pen_roll(pen, 0, drop * pen_graded(pen, 2, 5) / 9);
    if (pen->owes_gem && drop > 5) {
        pen_headroom(pen, pen->x + 6, pen->y, 3);
        pen_cache(pen, pen->x + width - 1, pen->y + 4);
    }
    leap(pen, width, pen_roll(pen, 1, 2));
    run_out(pen);
}

// The leap falls short of the far side, but not of a ring.
void zone_flying_leap(Pen *pen)
{
    run_down(pen, pen_roll(pen, 4, 7));
    Chasm chasm = chasm_open(pen, 1);
    Gallows gallows = pen_gallows(pen);
    int x = pen->x + pen_roll(pen, 11, pen_graded(pen, 12, 15));
    pen_arc(pen, pen->x - 1, pen->y, x - 2, pen->y + 1);
    for (int rings = pen_roll(pen, 1, 2); rings > 0; rings--) {
        pen_hung_ring(pen, gallows, (PenSpot){x, pen->y + 7}, chasm.bed);
        x += rings > 1 ? pen_roll(pen, 10, 12) : 7;
    }
    pen->x = x;
    pen->y--;
    chasm_close(&chasm);
    run_out(pen);
}

// A rock or a hull, with one cell of room under it.
static void low_roof(Pen *pen, int length)
{
    int x = pen->x;
    pen_coins(pen, x + 1, pen->y, length / 2, 2, 0);
    pen_bare(pen, x - 2, pen->y, length + 4, 1);
    pen_walk(pen, length);
    Material material = pen->roofed || pen_chance(pen, 70) ? MATERIAL_GROUND : MATERIAL_WOOD;
    int height = pen_roll(pen, 6, 8);
    for (int i = 0; i < length; i++) {
        int from_end = draft_is_built(pen->draft) ? 2 : int_min(i, length - 1 - i);
        int top = height + int_min(from_end, 2);
        pen->columns[x + i].lintel = 2;
        pen_fill(pen, MATERIAL_WALL, x + i, pen->y, 1, 1);
        pen_fill(pen, material, x + i, pen->y + 1, 1, top - 1);
        if (from_end < 2 && !pen->roofed) {
            pen_slope(pen, material, i < 2 ? SLOPE_RISE : SLOPE_FALL, x + i, pen->y + top);
        }
    }
    pen_slope(pen, material, SLOPE_CEILING_FALL, x, pen->y + 1);
    pen_slope(pen, material, SLOPE_CEILING_RISE, x + length - 1, pen->y + 1);
    pen_headroom(pen, x, pen->y + height - 2, length);
}

void zone_low_arch(Pen *pen)
{
    for (int arches = pen_roll(pen, 1, 2); arches > 0; arches--) {
        run_down(pen, pen_roll(pen, 2, 4));
        low_roof(pen, pen_roll(pen, 5, 9));
    }
    int first = pen->x;
    pen_walk(pen, 10);
    pen_rain_on(pen, first, pen->x);
    if (pen_risk(pen, 30, 100)) {
        pen_face(pen, pen_patrol(pen, KIND_GUARD, first + 6, pen->y, 0), 1);
    }
    pen_ramp(pen, 1, true);
    pen_walk(pen, 3);
    pen->home = pen->y;
}

// Terraces, each a short leap from the next, to be taken in one slide.
void zone_cascade(Pen *pen)
{
    for (int terraces = pen_graded(pen, 2, 3); terraces > 0; terraces--) {
        run_down(pen, pen_roll(pen, 2, 3));
        int width = pen_roll(pen, 6, pen_graded(pen, 7, 10));
        leap(pen, width, pen_roll(pen, 2, 3));
        pen_walk(pen, 3);
    }
    run_out(pen);
}

// Hounds catch a runner. They do not catch a slide, or follow it over the ditch.
void zone_kennel(Pen *pen)
{
    run_down(pen, pen_roll(pen, 1, 3));
    int first = pen->x;
    int length = pen_roll(pen, 14, 20);
    pen_walk(pen, length);
    pen_rain_on(pen, first, pen->x);
    pen_prop(pen, "fence", first + 2, pen->y)->columns = 3;
    pen_prop(pen, "bones", first + length / 2, pen->y);
    pen_bare(pen, first, pen->y, length, 1);
    for (int i = 0, hounds = pen_graded(pen, 1, 3); i < hounds; i++) {
        SketchObject *hound = pen_patrol(pen, KIND_HOUND, first + 4 + 4 * i, pen->y, 0);
        if (i > 0 || pen_chance(pen, 50)) {
            pen_switch_on(pen, hound, "dozing");
        }
    }
    leap(pen, pen_graded(pen, 6, LEAST_LEAP), 1);
    run_out(pen);
}
