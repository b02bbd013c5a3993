// A gate bars the way. Waypoints tell the solver how each is opened.
#include <stdio.h>

#include "../zones.h"

// In cells.
enum {
    GATEHOUSE_HEIGHT = 11, // more than can be jumped from anything near it
    SHED_HEIGHT = 6,
};

enum {
    DROPS_TO_OPEN = 45, // more than the hero weighs, even in the barrel
    FILL_TICKS = 70,
    PUSH_TICKS_PER_CELL = 15,
};

static void cap_gatehouse(Pen *pen, int x, int top, int width)
{
    if (!draft_is_built(pen->draft) && pen_chance(pen, 70)) {
        pen_slope(pen, MATERIAL_GROUND, SLOPE_RISE, x, top - 1);
        pen_fill(pen, MATERIAL_GROUND, x + width, top - 4, 1, 3);
        pen_slope(pen, MATERIAL_GROUND, SLOPE_FALL, x + width, top - 1);
        pen_slope(pen, MATERIAL_GROUND, SLOPE_CEILING_RISE, x + width, top - 4);
    } else if (!draft_is_built(pen->draft) || pen_chance(pen, 40)) {
        zone_pitch_roof(pen, x - 1, top, width + 2);
    } else {
        pen_fill(pen, MATERIAL_GROUND, x - 1, top - 1, width + 2, 1);
        pen_prop(pen, pen->landscape == LANDSCAPE_TOWN ? "cupola" : "pennant", x + width / 2, top);
    }
}

void zone_archway(Pen *pen)
{
    int x = pen->x;
    int width = pen_roll(pen, 3, 6);
    pen_walk(pen, width + 3);
    for (int i = 0; i < width; i++) {
        pen->columns[x + i].lintel = DOOR_HEIGHT;
    }
    if (!pen->roofed) {
        int top = pen->y + pen_roll(pen, GATEHOUSE_HEIGHT, GATEHOUSE_HEIGHT + 2);
        pen_fill(pen, MATERIAL_WALL, x, pen->y, width, DOOR_HEIGHT);
        pen_fill(pen, MATERIAL_GROUND, x, pen->y + DOOR_HEIGHT, width, top - pen->y - DOOR_HEIGHT);
        cap_gatehouse(pen, x, top, width);
        pen_headroom(pen, x, top + 2 - HEADROOM, width);
    }
}

SketchObject *zone_gatehouse(Pen *pen)
{
    SketchObject *gate = pen_box(pen, KIND_GATE, pen->x + 1, pen->y, 1, DOOR_HEIGHT);
    pen_set(pen, gate, "speed", 200);
    zone_archway(pen);
    return gate;
}

// A shed with a tank of water for a roof, which runs on to the gatehouse.
static void build_shed(Pen *pen, PenSpot yard, int length)
{
    int roof = yard.y + SHED_HEIGHT;
    int width = pen->x - yard.x + 1;
    pen_fill(pen, MATERIAL_WOOD, yard.x, yard.y - 1, length, 1);
    pen_fill(pen, MATERIAL_BOARDS, yard.x - 1, yard.y, width, SHED_HEIGHT);
    pen_bare(pen, yard.x, yard.y, length, 1);
    pen_fill(pen, MATERIAL_WOOD, yard.x - 2, roof, width + 1, 1);
    pen_fill(pen, MATERIAL_WOOD, yard.x - 2, roof + 1, 1, 1);
    pen_fill(pen, MATERIAL_WATER, yard.x - 1, roof + 1, width, 1);
    pen_headroom(pen, yard.x, roof - 2, length);
}

// A leak over a plate at one end of the yard, and a barrel to be pushed there: forwards if `push`
// is 1, and back if it is -1.
static void spring_leak(Pen *pen, PenSpot end, int push, const SketchObject *gate)
{
    SketchObject *leak = pen_box(pen, KIND_RAIN, end.x, end.y, 1, SHED_HEIGHT);
    leak->area.x += PIXELS(4);
    leak->area.w -= PIXELS(8);
    pen_set(pen, leak, "rate", 30);

    SketchObject *plate = pen_stand(pen, KIND_PLATE, end.x, end.y);
    plate->area.x -= PIXELS(4 * push * pen->direction);
    pen_set(pen, plate, "weight", DROPS_TO_OPEN);
    pen_set(pen, plate, "target", gate->id);
    pen_switch_on(pen, plate, "once");

    int distance = pen_roll(pen, 3, 4);
    int barrel = end.x - push * distance;
    pen_stand(pen, KIND_BARREL, barrel, end.y);

    // The hero must jump over it: before he pushes it back, or after he has pushed it on.
    const char *on = pen_side(pen, 1);
    const char *back = pen_side(pen, -1);
    int ticks = (distance + 2) * PUSH_TICKS_PER_CELL + FILL_TICKS;
    char script[96];
    if (push > 0) {
        snprintf(script, sizeof script, "%d %s\n16 %s jump\n30", ticks, on, on);
    } else {
        snprintf(script, sizeof script, "16 %s jump\n12 %s\n20\n%d %s", on, on, ticks, back);
    }
    pen_wait_for(pen, pen_waypoint(pen, (PenSpot){barrel - 2, end.y}, script), plate, "down");
}

// The yard is sunk, so that a barrel cannot be lost and stops in the right place.
void zone_rain_puzzle(Pen *pen)
{
    bool pushes_back = pen_risk(pen, 0, 120);
    bool pushes_on = !pushes_back || pen_risk(pen, -60, 40);
    int length = pushes_back && pushes_on ? pen_roll(pen, 15, 16) : pen_roll(pen, 9, 12);
    pen_walk(pen, 4);
    pen->y--;
    PenSpot yard = {pen->x, pen->y};
    pen_walk(pen, length);
    pen->y++;
    pen_walk(pen, 2);
    build_shed(pen, yard, length);

    SketchObject *gate = zone_gatehouse(pen);
    pen_set(pen, gate, "needs", pushes_back + pushes_on);
    if (pushes_back) {
        spring_leak(pen, yard, -1, gate);
    }
    if (pushes_on) {
        spring_leak(pen, (PenSpot){yard.x + length - 1, yard.y}, 1, gate);
    }
}

static PenSpot build_gantry(Pen *pen)
{
    int x = pen->x + 2;
    int top = pen->y + 6;
    pen_walk(pen, 12);
    pen_ledge(pen, x + 6, pen->y + JUMP_RISE, 3);
    pen_ledge(pen, x, top, 4);
    pen_arc(pen, x + 2, top, x + 7, pen->y + JUMP_RISE);
    if (pen_risk(pen, 20, 100)) {
        pen_patrol(pen, KIND_CRAB, x + 5, pen->y, 3);
    }
    return (PenSpot){x + 1, top};
}

// The lever is up a gantry or down a cellar. In hard levels it springs back.
void zone_lever_gate(Pen *pen)
{
    bool is_aloft = pen_chance(pen, 50);
    PenSpot spot = is_aloft ? build_gantry(pen) : secret_cellar(pen);
    bool is_timed = pen_risk(pen, -30, 100);
    pen_walk(pen, 3);
    SketchObject *gate = zone_gatehouse(pen);

    SketchObject *lever = pen_stand(pen, KIND_LEVER, spot.x, spot.y);
    pen_set(pen, lever, "target", gate->id);
    if (is_timed) {
        pen_set(pen, lever, "timer", (is_aloft ? 4 : 8) * TICKS_PER_SECOND);
    }
    pen_waypoint(pen, spot, "1 use");
}
