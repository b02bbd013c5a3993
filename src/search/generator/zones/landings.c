// Where a level begins. The first cells of each are left free, since a raid ends there too.
#include "../zones.h"

enum {
    SEA_DEPTH = 4, // cells
};

// In a town the sea has dried to dust.
static void sea(Pen *pen, int width)
{
    int surface = pen->y - 2;
    if (pen->roofed || pen->landscape == LANDSCAPE_TOWN) {
        pen->surface = MATERIAL_SAND;
        pen_walk(pen, width - 2);
        pen_ramp(pen, -1, true);
        return;
    }
    pen_fill(pen, MATERIAL_WATER, pen->x, surface - SEA_DEPTH + 1, width, SEA_DEPTH);
    pen_keep_clear(pen, pen->x, width);
    pen_headroom(pen, pen->x, pen->y, width);
    for (int i = 0; i < width; i++) {
        pen_floor(pen, pen->x++, surface - SEA_DEPTH + 1);
    }
}

static void put_ashore(Pen *pen, int x, int y)
{
    pen_stand(pen, KIND_PLAYER, x, y);
    pen_bare(pen, x - 1, y, 3, 1);
}

static void beach(Pen *pen)
{
    pen->surface = pen->landscape == LANDSCAPE_WALLS ? MATERIAL_GROUND : MATERIAL_SAND;
}

void zone_jetty(Pen *pen)
{
    int jetty = pen_roll(pen, 5, 8);
    pen_prop(pen, pen_chance(pen, 50) ? "smack" : "rowing_boat", 4, pen->y - 2);
    sea(pen, jetty + 7);
    pen_ledge(pen, pen->x - jetty, pen->y + 1, jetty);
    pen_prop(pen, "lamp_post", pen->x + 3, pen->y);
    put_ashore(pen, pen->x - 2, pen->y + 1);
    beach(pen);
    pen_coins(pen, pen->x + 5, pen->y, 3, 1, 0);
    pen_walk(pen, 8);
    pen_ramp(pen, pen_roll(pen, 1, 2), true);
}

void zone_castaway(Pen *pen)
{
    sea(pen, pen_roll(pen, 5, 8));
    beach(pen);
    put_ashore(pen, pen->x + 3, pen->y);
    pen_prop(pen, "wreck", pen->x + 9, pen->y);
    pen_bare(pen, pen->x + 5, pen->y, 9, 1);
    pen_arc(pen, pen->x + 6, pen->y, pen->x + 12, pen->y);
    pen_walk(pen, 14);
    pen_ramp(pen, pen_roll(pen, 1, 3), true);
}

void zone_camp(Pen *pen)
{
    sea(pen, 5);
    beach(pen);
    pen_walk(pen, 3);
    pen_ramp(pen, pen_roll(pen, 1, 2), false);
    pen_ornament(pen, pen->x + 3, pen->y);
    put_ashore(pen, pen->x + 7, pen->y);
    pen_prop(pen, "crates", pen->x + 10, pen->y);
    pen_bare(pen, pen->x, pen->y, 7, 1);
    pen_walk(pen, 12);
    pen_coins(pen, pen->x + 1, pen->y, 2, 2, -1);
    pen_ramp(pen, -pen_roll(pen, 1, 2), true);
}

// He starts aloft, and sees the island before he is on it.
void zone_lookout(Pen *pen)
{
    int height = pen_roll(pen, 4, 6);
    sea(pen, 5);
    beach(pen);
    int x = pen->x + 5;
    pen_walk(pen, 15);
    pen_ledge(pen, x - 2, pen->y + height, 5);
    pen_fill(pen, MATERIAL_RIGGING, x - 2, pen->y, 1, height);
    pen_mast(pen, x, pen->y, pen->y + height + 3);
    pen_prop(pen, "jolly_roger", x, pen->y + height + 4);
    pen_stand(pen, KIND_PLAYER, x + 1, pen->y + height);
    pen_arc(pen, x + 3, pen->y + height, x + 9, pen->y);
}

// The first step is onto a wet hill.
void zone_slipway(Pen *pen)
{
    int drop = pen_roll(pen, 2, 4);
    sea(pen, 5);
    pen_walk(pen, 3);
    pen_ramp(pen, drop, false);
    put_ashore(pen, pen->x + 2, pen->y);
    pen_prop(pen, "anchor", pen->x + 5, pen->y);
    pen_walk(pen, 6);
    int first = pen->x;
    pen_coins(pen, first + 1, pen->y - 1, drop, 2, -1);
    pen_ramp(pen, -drop, true);
    pen_walk(pen, 6);
    pen_rain_on(pen, first, pen->x - 3);
    pen_ramp(pen, 1, true);
}
