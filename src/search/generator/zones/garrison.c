// The Admiral's men and guns.
#include "../zones.h"

// In cells.
enum {
    STOREY = 5, // from floor to floor
    PLINTH = 2, // the post stands this high, so that the hero can come near unseen
};

void zone_pitch_roof(Pen *pen, int x, int y, int width)
{
    for (int i = 0; i < 2; i++) {
        pen_fill(pen, MATERIAL_ROOF, x + i, y + i, width - 2 * i, 1);
        pen_slope(pen, MATERIAL_ROOF, SLOPE_RISE, x + i, y + i);
        pen_slope(pen, MATERIAL_ROOF, SLOPE_FALL, x + width - 1 - i, y + i);
    }
    pen_headroom(pen, x, y + 1, width);
}

// The way through is watched. The way round is over the roof, or through the loft.
static void build_house(Pen *pen, int x, int width)
{
    int floor = pen->y;
    bool has_loft = pen_chance(pen, 45);
    bool is_stone = draft_is_built(pen->draft) && pen_chance(pen, 60);
    int eaves = floor + (has_loft ? 2 : 1) * STOREY - 1;
    pen_fill(pen, is_stone ? MATERIAL_WALL : MATERIAL_BOARDS, x, floor, width, eaves - floor);
    pen_fill(pen, MATERIAL_WOOD, x, floor - 1, width, 1);
    zone_pitch_roof(pen, x - 1, eaves, width + 2);
    pen_stand(pen, KIND_LANTERN, x + width / 2, floor + 2);

    if (has_loft) {
        int loft = floor + STOREY;
        pen_fill(pen, MATERIAL_WOOD, x, loft - 1, width, 1);
        pen_ledge(pen, x - 3, loft, 3);
        pen_ledge(pen, x + width, loft, 2);
        pen_fill(pen, MATERIAL_LADDER, x - 3, floor, 1, STOREY);
        pen_prop(pen, "keg", x + 1, loft);
        pen_cache(pen, x + width - 3, loft);
        if (pen_risk(pen, 0, 80)) {
            pen_watcher(pen, x + width / 2, loft, 2);
        }
    } else {
        pen_ledge(pen, x - 5, floor + JUMP_RISE, 3);
        pen_coins(pen, x + 2, eaves + 2, (width - 3) / 2, 2, 0);
    }
}

// Or it is along a gangway between two lookouts.
static void build_lookouts(Pen *pen, int x, int width)
{
    const int side = 4;
    int deck = pen->y + STOREY + 1;
    for (int at = x - 3; at <= x + width; at += width + 3) {
        pen_ledge(pen, at, deck, side);
        pen_fill(pen, MATERIAL_BOARDS, at, deck, side, DOOR_HEIGHT + 1);
        zone_pitch_roof(pen, at - 1, deck + DOOR_HEIGHT + 1, side + 2);
    }
    pen_fill(pen, MATERIAL_LADDER, x - 2, pen->y, 1, deck - pen->y);
    pen_ledge(pen, x + 3, deck, width - 5);
    pen_coins(pen, x + 3, deck, (width - 4) / 2, 2, 0);
    pen_cache(pen, x + width + 2, deck);
}

void zone_guard_post(Pen *pen)
{
    pen_walk(pen, 2);
    pen->y += PLINTH;
    int house = pen->x + 7;
    int width = pen_roll(pen, 10, 14);
    int yard = pen_roll(pen, 7, 10);
    pen_walk(pen, house - pen->x + width + yard);
    if (pen_chance(pen, 35)) {
        build_lookouts(pen, house, width);
    } else {
        build_house(pen, house, width);
    }

    SketchObject *cover = pen_stand(pen, KIND_BARREL, house + 1, pen->y);
    pen_switch_on(pen, cover, "fixed");
    pen_prop(pen, "crates", house + width - 3, pen->y);
    pen_watcher(pen, house + width / 2 + 1, pen->y, width / 2 - 2);
    if (pen_risk(pen, 0, 110)) {
        pen_watcher(pen, house + width + yard / 2, pen->y, 2);
    }
    pen->y -= PLINTH;
    pen_walk(pen, 3);
}

// Each gun rakes a trench of its own, whose near end stops the balls.
void zone_battery(Pen *pen)
{
    int rise = pen->y > pen->home ? 1 : 2;
    for (int guns = pen_graded(pen, 1, 2) + pen_roll(pen, 0, 1); guns > 0; guns--) {
        int length = pen_roll(pen, 9, 12);
        pen_walk(pen, 3);
        pen->y--;
        if (pen_risk(pen, 90, 30)) {
            pen_ledge(pen, pen->x + 3, pen->y + JUMP_RISE, 3);
        }
        pen_coins(pen, pen->x + 2, pen->y, length / 3, 2, 0);
        pen_walk(pen, length);

        pen_cannon(pen, pen->x - 2, pen->y, 180);
        pen_prop(pen, "shot", pen->x - 1, pen->y);
        pen->y += rise + 1;
    }
    pen_walk(pen, 3);
}
