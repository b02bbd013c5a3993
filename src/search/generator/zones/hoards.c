// Where a level is won.
#include "../zones.h"

SketchObject *zone_exit(Pen *pen, PenSpot spot)
{
    SketchObject *exit = pen_stand(pen, KIND_EXIT, spot.x, spot.y);
    pen_bare(pen, spot.x - 1, spot.y, 3, 1);
    pen_headroom(pen, spot.x - 2, spot.y, 5);
    if (pen->draft->theft) {
        pen_set(pen, exit, "needs", 1);
        draft_power_by_theft(pen->draft, exit);
    }
    return exit;
}

void zone_land_end(Pen *pen)
{
    pen_walk(pen, 3);
    if (!pen->roofed && pen->shaft_width == 0) {
        pen_ramp(pen, -pen_roll(pen, 1, 3), false);
        pen_walk(pen, 3);
    }
}

static void set_chest(Pen *pen, int x, int y)
{
    zone_exit(pen, (PenSpot){x, y});
    pen_arc(pen, x - 3, y, x + 3, y);
    pen_prop(pen, "keg", x + 2, y);
}

// On a mound, in what is left of a tower.
void zone_ruin(Pen *pen)
{
    int steps = pen_roll(pen, 2, 3);
    pen_walk(pen, 3);
    pen_coins(pen, pen->x + 1, pen->y + 1, steps, 2, 1);
    pen_ramp(pen, steps, true);

    int peak = pen_roll(pen, 1, 5);
    for (int i = 0; i < 7; i++) {
        pen_fill(pen, MATERIAL_WALL, pen->x + i, pen->y, 1, 6 - int_abs(i - peak) / 2 * 2);
    }
    set_chest(pen, pen->x + 3, pen->y);
    pen_walk(pen, 7);
    pen_ramp(pen, -steps, false);
}

// Over the stores.
void zone_gallery(Pen *pen)
{
    int x = pen->x + 7;
    int gallery = pen->y + 5;
    pen_walk(pen, 17);
    pen_ledge(pen, x - 4, pen->y + JUMP_RISE, 3);
    pen_coins(pen, x - 4, pen->y + JUMP_RISE, 3, 1, 0);
    pen_fill(pen, MATERIAL_WOOD, x, gallery - 1, 9, 1);
    pen_fill(pen, MATERIAL_BOARDS, x + 1, pen->y, 7, gallery - pen->y);
    pen_prop(pen, "crates", x + 3, pen->y);
    pen_coins(pen, x + 5, pen->y, 3, 1, 0);
    set_chest(pen, x + 4, gallery);
}

// Where the ship that carried it ran aground.
void zone_stranded_hulk(Pen *pen)
{
    pen_walk(pen, 3);
    pen->surface = MATERIAL_SAND;
    pen_ramp(pen, -pen_roll(pen, 1, 2), true);
    pen_coins(pen, pen->x, pen->y, 3, 1, 0);
    pen_prop(pen, "wreck", pen->x + 11, pen->y);
    pen_bare(pen, pen->x + 3, pen->y, 12, 1);
    set_chest(pen, pen->x + 5, pen->y);
    pen_walk(pen, 16);
    pen_ramp(pen, 1, false);
}

// One last swing away.
void zone_islet(Pen *pen)
{
    pen_walk(pen, 5);
    Chasm chasm = chasm_open(pen, 1);
    pen_hung_ring(pen, pen_gallows(pen), (PenSpot){pen->x + 5, pen->y + 6}, chasm.bed);
    pen->x += pen_graded(pen, 10, 12);
    pen->y--;
    chasm_close(&chasm);
    pen->surface = MATERIAL_SAND;
    pen_walk(pen, 3);
    pen_ramp(pen, 1, true);
    set_chest(pen, pen->x + 2, pen->y);
    pen_walk(pen, 6);
}
