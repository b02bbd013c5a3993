// Places off the way, for the curious.
#include "../zones.h"

enum {
    CELLAR_DEPTH = 6, // cells, from floor to floor
    CELLAR_HEIGHT = 4,
};

void secret_nook(Pen *pen, int x, int y, int side)
{
    int near = side > 0 ? x : x - NOOK_DEPTH + 1;
    pen_dig(pen, near, y, NOOK_DEPTH, DOOR_HEIGHT);
    pen_prop(pen, "vines", x + side, y + DOOR_HEIGHT - 1)->in_front = true;
    pen_cache(pen, x + side * (NOOK_DEPTH - 2), y);
}

PenSpot secret_cellar(Pen *pen)
{
    int length = pen_roll(pen, 10, 13);
    int first = pen->x + 2;
    int floor = pen->y - CELLAR_DEPTH;
    bool runs_back = pen_chance(pen, 50);
    int hatch = runs_back ? first + length - 3 : first + 1;
    pen_walk(pen, length + 4);

    pen_dig(pen, first, floor, length, CELLAR_HEIGHT);
    pen_dig(pen, hatch, floor, 2, CELLAR_DEPTH);
    pen_ledge(pen, hatch, pen->y, 2);
    pen_fill(pen, MATERIAL_LADDER, hatch + runs_back, floor, 1, CELLAR_DEPTH);
    pen_coins(pen, hatch + !runs_back, pen->y - 3, 2, 0, -1);

    int middle = first + length / 2;
    if (pen_risk(pen, 0, 90)) {
        pen_dig(pen, middle - 1, floor - 1, 2, 1);
        pen_fill(pen, MATERIAL_SPIKES, middle - 1, floor - 1, 2, 1);
    } else {
        pen_patrol(pen, KIND_CRAB, middle, floor, 1);
    }
    return (PenSpot){runs_back ? first + 1 : first + length - 2, floor};
}

// A spring, and then a jump or two between high ledges.
void zone_roost(Pen *pen)
{
    pen_walk(pen, 1);
    pen_ramp(pen, -1, false);
    pen_stand(pen, KIND_SPRING, pen->x + 1, pen->y);
    pen_coins(pen, pen->x + 1, pen->y + 3, 3, 0, 1);

    int x = pen->x + 3;
    int y = pen->y + 5;
    pen_ledge(pen, x, y, 3);
    for (int jumps = pen_roll(pen, 1, 2); jumps > 0; jumps--) {
        x += 3 + pen_graded(pen, 2, 3);
        y += pen_roll(pen, 1, 2);
        if (jumps > 1) {
            pen_deck(pen, KIND_PLANK, x, y, 3);
        } else {
            pen_ledge(pen, x, y, 3);
        }
    }
    pen_cache(pen, x + 1, y);

    pen_walk(pen, 6);
    pen_ramp(pen, 1, true);
    pen_walk(pen, x + 5 - pen->x);
}

void zone_cellar(Pen *pen)
{
    PenSpot end = secret_cellar(pen);
    pen_cache(pen, end.x, end.y);
}

// A burrow one cell high leads back under a bank, behind leaves.
void zone_burrow(Pen *pen)
{
    int length = pen_roll(pen, 3, 5);
    pen_ramp(pen, 2, true);
    pen_walk(pen, length + 4);
    pen->y -= JUMP_RISE;
    pen_dig(pen, pen->x - length, pen->y, length, 1);
    pen_dig(pen, pen->x - length - 3, pen->y, 3, 2);
    pen_cache(pen, pen->x - length - 2, pen->y);
    pen_picture(pen, "creepers", pen->x - 2, pen->y + 2, 2)->in_front = true;
    pen_walk(pen, 6);
    pen_ramp(pen, 1, true);
}

// Only a ring leads up to it.
void zone_perch(Pen *pen)
{
    int height = pen_roll(pen, 6, 7);
    PenSpot eye = {pen->x + 5, pen->y + height + 3};
    pen_hung_ring(pen, pen_gallows(pen), eye, pen->y);
    pen_ledge(pen, eye.x + 3, pen->y + height, 3);
    pen_cache(pen, eye.x + 4, pen->y + height);
    pen_ramp(pen, -1, true);
    pen_walk(pen, 9);
    pen_ramp(pen, 1, true);
}
