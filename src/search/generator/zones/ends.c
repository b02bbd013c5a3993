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

    bool is_wrecked = !pen->roofed && pen->landscape == LANDSCAPE_HILLS && pen_chance(pen, 60);
    pen->surface = pen->landscape == LANDSCAPE_WALLS ? MATERIAL_GROUND : MATERIAL_SAND;
    pen_stand(pen, KIND_PLAYER, pen->x + 2, pen->y);
    pen_prop(pen, is_wrecked ? "wreck" : "lamp_post", pen->x + (is_wrecked ? 5 : 4), pen->y);
    pen_coins(pen, pen->x + 6, pen->y, 3, 1, 0);
    pen_walk(pen, 10);
    pen_ramp(pen, pen_roll(pen, 1, 2), true);
}

static void set_chest(Pen *pen, int x, int y)
{
    pen_stand(pen, KIND_EXIT, x, y);
    pen_arc(pen, x - 3, y, x + 3, y);
    pen_prop(pen, "keg", x + 2, y);
    pen_headroom(pen, x - 2, y + 1, 5);
}

// On a mound, in what is left of a tower.
static void chest_in_ruin(Pen *pen)
{
    int steps = pen_roll(pen, 2, 3);
    pen_coins(pen, pen->x + 1, pen->y + 1, steps, 2, 1);
    pen_ramp(pen, steps, true);

    int peak = pen_roll(pen, 1, 5);
    for (int i = 0; i < 7; i++) {
        pen_fill(pen, MATERIAL_WALL, pen->x + i, pen->y, 1, 6 - int_abs(i - peak) / 2 * 2);
    }
    set_chest(pen, pen->x + 3, pen->y);
    pen_bare(pen, pen->x + 2, pen->y, 3, 1);
    pen_walk(pen, 7);
    pen_ramp(pen, -steps, false);
}

// On a gallery, over the stores.
static void chest_on_gallery(Pen *pen)
{
    int x = pen->x + 4;
    int gallery = pen->y + 5;
    pen_walk(pen, 14);
    pen_ledge(pen, x - 4, pen->y + JUMP_RISE, 3);
    pen_coins(pen, x - 4, pen->y + JUMP_RISE, 3, 1, 0);
    pen_fill(pen, MATERIAL_WOOD, x, gallery - 1, 9, 1);
    pen_fill(pen, MATERIAL_BOARDS, x + 1, pen->y, 7, gallery - pen->y);
    pen_prop(pen, "crates", x + 3, pen->y);
    pen_coins(pen, x + 5, pen->y, 3, 1, 0);
    set_chest(pen, x + 4, gallery);
}

// Where the ship that carried it ran aground.
static void chest_by_wreck(Pen *pen)
{
    pen->surface = MATERIAL_SAND;
    pen_ramp(pen, -pen_roll(pen, 1, 2), true);
    pen_coins(pen, pen->x, pen->y, 3, 1, 0);
    pen_prop(pen, "wreck", pen->x + 11, pen->y);
    pen_bare(pen, pen->x + 3, pen->y, 12, 1);
    set_chest(pen, pen->x + 5, pen->y);
    pen_walk(pen, 16);
    pen_ramp(pen, 1, false);
}

void zone_treasure_room(Pen *pen)
{
    static void (*const settings[])(Pen *) = {chest_in_ruin, chest_on_gallery, chest_by_wreck};
    pen_prop(pen, pen->roofed ? "lamp_post" : "anchor", pen->x + 1, pen->y);
    pen_walk(pen, 4);
    settings[pen_roll(pen, 0, COUNT_OF(settings) - 1 - (pen->landscape == LANDSCAPE_WALLS))](pen);
    pen_prop(pen, "sacks", pen->x + 1, pen->y);
    pen_walk(pen, pen->roofed ? 3 : 7);
}
