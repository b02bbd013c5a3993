// Chasms that are too wide to jump, with rings over them.
#include "../zones.h"

// In cells.
enum {
    RUN_UP = 5,
    RING_HEIGHT = 6, // over the lip
    ROPE = 6,        // of an easy swing
};

// Rings from the pen onward, each `rise` above the last. Leaves the pen at the far lip, and returns
// the x of the first ring.
static int string_rings(const Chasm *chasm, Gallows gallows, int count, int rise)
{
    Pen *pen = chasm->pen;
    int first = pen->x + pen_roll(pen, 4, 5);
    int x = first;
    for (int i = 0; i < count; i++) {
        x += i == 0 ? 0 : pen_roll(pen, 8, pen_graded(pen, 9, rise > 0 ? 10 : 12));
        pen->y += i == 0 ? 0 : rise;
        int y = pen->y + RING_HEIGHT + pen_roll(pen, 0, 1);
        pen_hung_ring(pen, gallows, (PenSpot){x, y}, chasm->bed);
        pen_coins(pen, x - 1, y - ROPE, 2, 2, 0);
    }
    pen->x = x + pen_roll(pen, 6, pen_graded(pen, 6, 7));
    return first;
}

static void land(const Chasm *chasm)
{
    chasm_close(chasm);
    pen_walk(chasm->pen, 6);
    chasm->pen->home = chasm->pen->y;
}

void zone_ring_chain(Pen *pen)
{
    pen_walk(pen, RUN_UP);
    Chasm chasm = chasm_open(pen, 0);
    Gallows gallows = pen_gallows(pen);
    int first = string_rings(&chasm, gallows, pen_graded(pen, 2, 3) + pen_roll(pen, 0, 1), 0);
    if (pen->owes_gem) {
        pen_headroom(pen, first + 3, pen->y + 4, 3);
        pen_cache(pen, first + 5, pen->y + RING_HEIGHT + 1);
    }
    if (pen_risk(pen, -20, 80)) {
        pen_patrol(pen, KIND_GULL, pen->x - 4, pen->y + 8, 3);
        pen_headroom(pen, pen->x - 8, pen->y + 4, 8);
    }
    land(&chasm);
}

void zone_ring_stair(Pen *pen)
{
    pen_walk(pen, RUN_UP);
    Chasm chasm = chasm_open(pen, 0);
    Gallows gallows = pen_gallows(pen);
    int count = pen_roll(pen, 2, pen_graded(pen, 3, 4));
    string_rings(&chasm, gallows, count, pen_roll(pen, 2, 3));
    land(&chasm);
}

// Guns fire up between the rings, from rocks that are too low to be any help.
void zone_ring_gauntlet(Pen *pen)
{
    pen_walk(pen, RUN_UP);
    Chasm chasm = chasm_open(pen, 0);
    Gallows gallows = pen_gallows(pen);
    int x = pen->x + 4;
    for (int guns = pen_graded(pen, 1, 2); guns >= 0; guns--) {
        pen_hung_ring(pen, gallows, (PenSpot){x, pen->y + RING_HEIGHT + 1}, chasm.bed);
        pen_coins(pen, x, pen->y + 1, 1, 0, 0);
        if (guns > 0) {
            int spacing = pen_roll(pen, 9, 11);
            int rock = x + spacing / 2;
            pen_fill(pen, MATERIAL_GROUND, rock - 1, chasm.bed, 3, pen->y - 2 - chasm.bed);
            SketchObject *gun = pen_cannon(pen, rock, pen->y - 2, 270);
            pen_set(pen, gun, "speed", 260);
            pen_set(pen, gun, "gravity", 200);
            x += spacing;
        }
    }
    pen->x = x + 6;
    land(&chasm);
}

// The ring rides under a platform, and the hero under the ring.
void zone_ring_ferry(Pen *pen)
{
    const int track = 9; // cells over the lip
    int travel = pen_roll(pen, 7, pen_graded(pen, 8, 12));
    pen_walk(pen, RUN_UP);
    Chasm chasm = chasm_open(pen, 0);
    int x = pen->x + 3;
    SketchObject *trolley = pen_deck(pen, KIND_PLATFORM, x - 1, pen->y + track, 3);
    pen_set(pen, trolley, "dx", travel * SKETCH_CELL * pen->direction);
    pen_set(pen, trolley, "speed", pen_graded(pen, 80, 110));
    pen_set(pen, trolley, "pause", 24);
    pen_switch_on(pen, trolley, "oneway");
    SketchObject *ring = pen_ring(pen, x, pen->y + track - 2, false);
    pen_set(pen, ring, "hanger", trolley->id);
    pen_set(pen, ring, "line", 24);
    pen_headroom(pen, x, pen->y + track - 3, travel);
    pen_coins(pen, x + 2, pen->y + 2, travel / 2, 2, 0);
    if (!pen->roofed) {
        pen_mast(pen, x - 2, chasm.bed, pen->y + track);
        pen_mast(pen, x + travel + 2, chasm.bed, pen->y + track);
    }
    pen->x = x + travel + 5;
    land(&chasm);
}

// From a wharf, by its crane, down onto whoever guards the other side.
void zone_crane(Pen *pen)
{
    const int gantry = 4; // cells
    int drop = pen_roll(pen, 2, 4);
    pen_ramp(pen, pen_roll(pen, 1, 3), true);
    pen->surface = MATERIAL_WOOD;
    pen_prop(pen, "crates", pen->x + 1, pen->y);
    pen_walk(pen, RUN_UP + 2);
    pen_mast(pen, pen->x - 1, pen->y, pen->y + gantry - 1);
    pen_prop(pen, phrase_format("crane_%s_6", pen_side(pen, 1)).text, pen->x - 1, pen->y + gantry);
    pen_ring(pen, pen->x + 5, pen->y + gantry + 3, true);
    pen_headroom(pen, pen->x - 1, pen->y + gantry, 8);
    pen_coins(pen, pen->x + 3, pen->y + 1, 3, 2, 0);

    Chasm chasm = chasm_open(pen, drop);
    pen->x += pen_roll(pen, 11, pen_graded(pen, 12, 14));
    pen->y -= drop;
    chasm_close(&chasm);
    pen_face(pen, pen_watcher(pen, pen->x + 4, pen->y, 0), 1);
    pen_prop(pen, "sacks", pen->x + 8, pen->y);
    pen_walk(pen, 11);
    pen->home = pen->y;
}

// Single swings, with a narrow place to land between them.
void zone_stack_swings(Pen *pen)
{
    pen_walk(pen, RUN_UP);
    Chasm chasm = chasm_open(pen, 0);
    Gallows gallows = pen_gallows(pen);
    for (int rests = pen_graded(pen, 1, 2); rests > 0; rests--) {
        string_rings(&chasm, gallows, 1, 0);
        int width = pen_graded(pen, 6, 4);
        pen->y = chasm.bank + pen_roll(pen, 0, 1);
        if (pen_risk(pen, 0, 70)) {
            pen_set(pen, pen_deck(pen, KIND_PLANK, pen->x, pen->y, width), "delay", 50);
        } else {
            pen_fill(pen, MATERIAL_GROUND, pen->x + 1, chasm.bed, width - 2, pen->y - chasm.bed);
            pen_fill(pen, MATERIAL_GROUND, pen->x, pen->y - 2, width, 2);
        }
        pen->x += width;
    }
    string_rings(&chasm, gallows, 1, 0);
    land(&chasm);
}

// Sheer faces, up which he reels.
void zone_ring_cliff(Pen *pen)
{
    for (int tiers = pen_roll(pen, 2, 3); tiers > 0; tiers--) {
        int height = pen_roll(pen, 6, 7);
        pen_walk(pen, pen_roll(pen, 7, 9));
        PenSpot eye = {pen->x - 3, pen->y + height + 3};
        pen_coins(pen, eye.x, pen->y + 4, 2, 0, 2);
        if (!pen->roofed) {
            pen_prop(pen, phrase_format("crane_%s_4", pen_side(pen, -1)).text, eye.x + 4,
                     eye.y - 3);
        }
        pen_ring(pen, eye.x, eye.y, !pen->roofed);
        pen_headroom(pen, eye.x, eye.y - 3, 1);
        if (tiers == 1 && pen->owes_gem) {
            secret_nook(pen, pen->x, pen->y, 1);
        }
        pen->y += height;
    }
    pen_walk(pen, NOOK_DEPTH + 2);
    pen->home = pen->y;
}
