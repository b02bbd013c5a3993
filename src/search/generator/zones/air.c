// Wind and awnings.
#include "../zones.h"

// Gaps that only the wind carries him over. In hard levels it comes in gusts.
void zone_tailwind(Pen *pen)
{
    int lull = pen_risk(pen, -30, 90) ? pen_roll(pen, 50, 70) : 0;
    pen_walk(pen, 5);
    PenSpot start = {pen->x, pen->y};
    Chasm chasm = chasm_open(pen, 1);
    for (int gaps = pen_roll(pen, 2, 3); gaps > 0; gaps--) {
        int width = pen_roll(pen, 9, 10);
        pen_arc(pen, pen->x - 1, pen->y, pen->x + width, pen->y);
        pen->x += width;
        if (gaps > 1) {
            int rest = pen_graded(pen, 7, 5);
            pen->y = start.y - pen_roll(pen, 0, 1);
            pen_ledge(pen, pen->x, pen->y, rest);
            pen_prop(pen, "pennant", pen->x + 1, pen->y);
            pen->x += rest;
        }
    }
    pen->y = start.y - 1;
    chasm_close(&chasm);
    SketchObject *wind = pen_box(pen, KIND_WIND, start.x - 2, start.y - 2, pen->x - start.x + 2, 8);
    pen_set(pen, wind, "push", pen_roll(pen, 130, 150) * pen->direction);
    pen_set(pen, wind, "gust", 170);
    pen_set(pen, wind, "lull", lull);
    pen_walk(pen, 6);
}

// Columns of rising air, each taller than the last.
void zone_updraughts(Pen *pen)
{
    int rise = pen_roll(pen, 1, 3);
    pen_walk(pen, 4);
    Chasm chasm = chasm_open(pen, 0);
    for (int columns = pen_roll(pen, 2, 3); columns > 0; columns--) {
        int width = pen_graded(pen, 4, 3);
        pen->x += pen_roll(pen, 3, pen_graded(pen, 4, 5));
        pen->y += rise;
        int top = pen->y + 2;
        SketchObject *wind = pen_box(pen, KIND_WIND, pen->x, chasm.bed, width, top - chasm.bed);
        pen_set(pen, wind, "push", 0);
        pen_set(pen, wind, "lift", pen_roll(pen, 220, 260));
        pen_coins(pen, pen->x + 1, top - 2, 2, 0, 2);
        pen_headroom(pen, pen->x, top, width);
        pen->x += width;
    }
    pen->x += 3;
    chasm_close(&chasm);
    pen_walk(pen, 6);
    pen->home = pen->y;
}

void zone_awning(Pen *pen, PenSpot spot, int foot, int bounce)
{
    SketchObject *awning = pen_deck(pen, KIND_AWNING, spot.x, spot.y, 3);
    pen_set(pen, awning, "height", bounce * SKETCH_CELL);
    pen_headroom(pen, spot.x, spot.y + bounce - JUMP_RISE, 3);
    for (int side = 0; side <= 2 && spot.y > foot; side += 2) {
        pen_prop(pen, "post", spot.x + side, spot.y - 1)->rows = spot.y - foot;
    }
}

// Nothing but canvas, from bank to bank.
void zone_awnings(Pen *pen)
{
    pen_walk(pen, 4);
    Chasm chasm = chasm_open(pen, 1);
    pen->y--;
    for (int count = pen_roll(pen, 3, pen_graded(pen, 3, 5)); count > 0; count--) {
        int bounce = pen_roll(pen, 5, 7);
        pen->x += pen_roll(pen, 3, pen_graded(pen, 3, 4));
        zone_awning(pen, (PenSpot){pen->x, pen->y}, chasm.bed, bounce);
        if (count == 2 && pen->owes_gem) {
            pen_cache(pen, pen->x + 1, pen->y + bounce + 1);
        } else {
            pen_coins(pen, pen->x + 4, pen->y + bounce - 1, 1, 0, 0);
        }
        pen->x += 3;
        pen->y = int_clamp(pen->y + pen_roll(pen, -1, 2), chasm.bank, chasm.bank + 3);
    }
    pen->x += 3;
    pen->y = chasm.bank + 1;
    chasm_close(&chasm);
    pen_walk(pen, 5);
}

// A watched street ends at a wall. Awnings lead to the roofs, and the roofs lead on.
void zone_rooftops(Pen *pen)
{
    int street = pen->y;
    int roof = street + 4;
    int first = pen->x;
    pen_walk(pen, 3);
    for (int houses = pen_roll(pen, 2, 3); houses > 0; houses--) {
        int width = pen_roll(pen, 7, 10);
        int x = pen->x + 4;
        roof += pen_roll(pen, 1, 3);
        zone_awning(pen, (PenSpot){pen->x, street + 2}, street, roof - street + 1);
        pen_walk(pen, 4 + width);
        Material wall = draft_is_built(pen->draft) ? MATERIAL_WALL : MATERIAL_BOARDS;
        pen_fill(pen, wall, x, street, width - 1, roof - street);
        if (pen->landscape == LANDSCAPE_TOWN && pen_chance(pen, 60)) {
            pen_fill(pen, MATERIAL_GROUND, x, roof - 1, width - 1, 1);
            pen_prop(pen, "cupola", x + 2, roof);
            pen_headroom(pen, x, roof, width);
        } else {
            zone_pitch_roof(pen, x - 1, roof - 1, width + 1);
        }
        pen_coins(pen, x + 2, roof + 1, 3, 1, 0);
        if (houses == 1 || pen_risk(pen, -20, 80)) {
            pen_watcher(pen, x + width / 2, street, 2);
        }
    }
    pen_keep_clear(pen, first, pen->x + 3 - first);
    pen_cache(pen, pen->x - 3, street);
    zone_awning(pen, (PenSpot){pen->x, street + 2}, street, roof - street + 1);
    pen_walk(pen, 3);
    pen->y = roof;
    pen_walk(pen, 5);
    pen->home = pen->y;
}
