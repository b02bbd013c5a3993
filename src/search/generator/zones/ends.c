// Where a level begins and where it is won.
#include "../zones.h"

enum {
    SEA_DEPTH = 4, // cells
};

static void sea(Pen *pen, int width)
{
    int surface = pen->y - 2;
    pen_fill(pen, MATERIAL_WATER, pen->x, surface - SEA_DEPTH + 1, width, SEA_DEPTH);
    for (int i = 0; i < width; i++) {
        pen_headroom(pen, pen->x, pen->y, 1);
        pen_floor(pen, pen->x++, surface - SEA_DEPTH + 1);
    }
}

void zone_landing(Pen *pen)
{
    if (pen->roofed) {
        pen_walk(pen, 1);
        pen_ramp(pen, -1, false);
    } else {
        int jetty = pen_roll(pen, 3, 5);
        sea(pen, jetty + 3);
        pen_ledge(pen, pen->x - jetty, pen->y, jetty);
    }

    bool is_wrecked = !pen->roofed && pen->theme == THEME_COVE && pen_chance(pen, 60);
    pen->surface = pen->theme == THEME_FORT ? MATERIAL_GROUND : MATERIAL_SAND;
    pen_stand(pen, KIND_PLAYER, pen->x + 2, pen->y);
    pen_prop(pen, is_wrecked ? "wreck" : "lamp_post", pen->x + (is_wrecked ? 5 : 4), pen->y);
    pen_coins(pen, pen->x + 6, pen->y, 3, 1, 0);
    pen_walk(pen, 10);
    pen_ramp(pen, pen_roll(pen, 1, 2), true);
}

void zone_treasure_room(Pen *pen)
{
    int steps = pen_roll(pen, 2, 3);
    if (pen->roofed) {
        pen_doorway(pen);
    }
    int first = pen->x;
    int floor = pen->y;
    pen_walk(pen, 4);
    pen_prop(pen, "sacks", pen->x - 2, pen->y);
    for (int i = 0; i < steps; i++) {
        pen_coins(pen, pen->x, pen->y + 1, 2, 1, 0);
        pen_ramp(pen, 1, true);
    }

    int chest = pen->x + 3;
    int dais = pen->y;
    pen_stand(pen, KIND_EXIT, chest, dais);
    pen_arc(pen, chest - 3, dais, chest + 3, dais);
    pen_prop(pen, "keg", chest + 2, dais);
    pen_bare(pen, chest - 1, dais, 3, 1);
    pen_walk(pen, 7);
    pen_ramp(pen, -steps, false);
    pen_prop(pen, "crates", pen->x + 1, pen->y);
    pen_walk(pen, 4);

    if (pen->roofed) {
        pen_fill(pen, MATERIAL_BOARDS, first - 3, floor, pen->x - first + 3, steps + 2 * HEADROOM);
        pen_headroom(pen, chest - 2, dais + 1, 5);
        pen_prop(pen, "lamp_post", chest - 3, dais);
    } else {
        // What is left of a tower.
        for (int i = 0; i < 7; i++) {
            pen_fill(pen, MATERIAL_WALL, chest - 3 + i, dais, 1, 6 - int_abs(i - 2) / 2 * 2);
        }
        pen_ramp(pen, -1, true);
        pen_walk(pen, 3);
    }
}
