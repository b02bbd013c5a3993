// Deep water or spikes, crossed by a line of footholds.
#include "../zones.h"

typedef enum {
    FOOTHOLD_STACK,
    FOOTHOLD_PIER,
    FOOTHOLD_PLANK,
    FOOTHOLD_LIFT,
    FOOTHOLD_FERRY,
    FOOTHOLD_HOIST,
} FootholdSort;

enum {
    HIGHEST_FOOTHOLD = 4, // cells above the bank
};

// Leaves a gap that can be jumped with room to spare, and moves the pen to its far side.
static void leap(const Chasm *chasm, int rise)
{
    Pen *pen = chasm->pen;
    rise = int_clamp(pen->y + rise, chasm->bank, chasm->bank + HIGHEST_FOOTHOLD) - pen->y;
    int widest = rise >= 2 ? 3 : rise == 1 ? 4 : 5;
    int gap = int_min(pen_roll(pen, pen_graded(pen, 2, 4), pen_graded(pen, 2, 5)), widest);
    if (gap > 2 && pen_chance(pen, 45)) {
        pen_arc(pen, pen->x - 1, pen->y, pen->x + gap, pen->y + rise);
    }
    pen->x += gap;
    pen->y += rise;
}

static void stack(const Chasm *chasm, int width)
{
    Pen *pen = chasm->pen;
    bool is_undercut = width >= 4 && !draft_is_built(pen->draft) && pen->y > chasm->bank;
    pen_fill(pen, MATERIAL_GROUND, pen->x + is_undercut, chasm->bed, width - 2 * is_undercut,
             pen->y - chasm->bed);
    pen_fill(pen, MATERIAL_GROUND, pen->x, pen->y - 2, width, 2);
    pen_headroom(pen, pen->x, pen->y, width);
    pen->x += width;
}

static void plank(Pen *pen)
{
    for (int count = pen_roll(pen, 1, 3); count > 0; count--) {
        pen_set(pen, pen_deck(pen, KIND_PLANK, pen->x, pen->y, 2), "delay",
                pen_graded(pen, 48, 22));
        pen_coins(pen, pen->x + count % 2, pen->y, 1, 0, 0);
        pen->x += 2;
    }
}

// Each sinks under the hero, down to what kills. Of a pair, the other rises meanwhile.
static void sinking_lifts(const Chasm *chasm)
{
    const int rope = 6; // cells
    Pen *pen = chasm->pen;
    Gallows gallows = pen->roofed ? GALLOWS_CEILING : GALLOWS_MAST;
    const SketchObject *partner = NULL;
    for (int count = pen_roll(pen, 1, 2); count > 0; count--) {
        SketchObject *lift = pen_deck(pen, KIND_LIFT, pen->x, pen->y, 3);
        pen_set(pen, lift, "travel", (pen->y - chasm->bed) * SKETCH_CELL);
        pen_set(pen, lift, "speed", pen_graded(pen, 16, 36));
        if (partner) {
            pen_set(pen, lift, "partner", partner->id);
        }
        pen_hang_from(pen, gallows, (PenSpot){pen->x + 1, pen->y + rope}, chasm->bed);
        if (!pen->roofed) {
            pen_beam(pen, pen->x, pen->y + rope + 1, 3);
        }
        pen_coins(pen, pen->x + 1, pen->y + 1, 1, 0, 0);
        pen->x += count > 1 ? 3 + pen_roll(pen, 2, 3) : 3;
        partner = lift;
    }
}

// A platform that carries the hero along and up, and the pen with him.
static void carry(Pen *pen, int along, int up)
{
    int width = pen_graded(pen, 4, 3);
    SketchObject *platform = pen_deck(pen, KIND_PLATFORM, pen->x, pen->y, width);
    pen_set(pen, platform, "dx", along * SKETCH_CELL * pen->direction);
    pen_set(pen, platform, "dy", -up * SKETCH_CELL);
    pen_set(pen, platform, "speed", pen_graded(pen, 48, 76));
    pen_set(pen, platform, "pause", pen_graded(pen, 36, 16));
    pen_set(pen, platform, "phase", pen_roll(pen, 0, 99));
    pen_switch_on(pen, platform, "oneway");
    pen_coins(pen, pen->x + 2, pen->y + 1, (along + 2) / 2, 2, 0);
    pen_headroom(pen, pen->x, pen->y + int_max(up, 0), width + along);
    pen->x += width + along;
    pen->y += up;
}

static void place(const Chasm *chasm, FootholdSort foothold)
{
    Pen *pen = chasm->pen;
    int width = pen_graded(pen, 4, 2) + pen_roll(pen, 0, 2);
    bool is_low = pen->y - chasm->bank < HIGHEST_FOOTHOLD / 2;
    switch (foothold) {
    case FOOTHOLD_STACK:
        stack(chasm, width);
        break;
    case FOOTHOLD_PIER:
        pen_ledge(pen, pen->x, pen->y, width + 1);
        if (pen->owes_gem && pen_chance(pen, 40)) {
            pen_ledge(pen, pen->x, pen->y + JUMP_RISE, 3);
            pen_cache(pen, pen->x + 1, pen->y + 2 * JUMP_RISE);
        }
        pen->x += width + 1;
        break;
    case FOOTHOLD_PLANK:
        plank(pen);
        break;
    case FOOTHOLD_LIFT:
        sinking_lifts(chasm);
        break;
    case FOOTHOLD_FERRY:
        carry(pen, pen_roll(pen, 5, 8), 0);
        break;
    case FOOTHOLD_HOIST:
        carry(pen, 0, chasm->bank + (is_low ? HIGHEST_FOOTHOLD : 0) - pen->y);
        break;
    }
}

// Every other foothold is of the zone's own sort; those between are somewhere to rest.
static void cross(Pen *pen, FootholdSort first_sort, FootholdSort second_sort, FootholdSort rest)
{
    pen_walk(pen, 2);
    Chasm chasm = chasm_open(pen, 0);

    int first = pen->x;
    int length = pen_graded(pen, 14, 26) + pen_roll(pen, 0, 5);
    FootholdSort last = rest;
    for (int i = 0; pen->x - first < length; i++) {
        FootholdSort foothold = i % 2 ? rest : i % 4 ? second_sort : first_sort;
        if (foothold >= FOOTHOLD_FERRY || last >= FOOTHOLD_FERRY) {
            pen->x += pen_graded(pen, 1, 2);
        } else if (last == FOOTHOLD_LIFT) {
            leap(&chasm, -1);
        } else {
            leap(&chasm, pen_roll(pen, pen->y > chasm.bank ? -2 : 0, 2));
        }
        place(&chasm, foothold);
        last = foothold;
    }
    if (last >= FOOTHOLD_FERRY) {
        pen->x++;
    } else {
        leap(&chasm, pen_roll(pen, -2, 0));
    }
    chasm_close(&chasm);

    if (pen_risk(pen, -20, 90)) {
        int middle = (first + pen->x) / 2;
        int y = chasm.bank + HIGHEST_FOOTHOLD + 4;
        pen_headroom(pen, middle - 3, y - 4, 7);
        pen_patrol(pen, KIND_GULL, middle, y, 3);
    }
    pen_walk(pen, 3);
}

void zone_stacks(Pen *pen)
{
    cross(pen, FOOTHOLD_STACK, pen_chance(pen, 50) ? FOOTHOLD_PIER : FOOTHOLD_STACK,
          FOOTHOLD_STACK);
}

void zone_bridge(Pen *pen)
{
    cross(pen, pen_risk(pen, 30, 100) ? FOOTHOLD_PLANK : FOOTHOLD_PIER, FOOTHOLD_PLANK,
          FOOTHOLD_PIER);
}

void zone_ferry(Pen *pen)
{
    cross(pen, FOOTHOLD_FERRY, pen_chance(pen, 60) ? FOOTHOLD_HOIST : FOOTHOLD_FERRY,
          FOOTHOLD_STACK);
}

void zone_sinking_lifts(Pen *pen)
{
    cross(pen, FOOTHOLD_LIFT, FOOTHOLD_LIFT, pen_chance(pen, 50) ? FOOTHOLD_STACK : FOOTHOLD_PIER);
}
