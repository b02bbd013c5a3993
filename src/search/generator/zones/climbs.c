// The ways up and down: cliffs, and the shafts in which the route turns round.
#include "../zones.h"

typedef enum {
    MEANS_STEP,
    MEANS_LADDER,
    MEANS_RIGGING,
    MEANS_SPRING, // these three are for going up only
    MEANS_HOIST,
    MEANS_PLANK,
} Means;

// Ledges along both sides of a well, with a gap between them.
typedef struct {
    Pen *pen;
    int x, width;
    int y;    // of the ledge that has been reached
    bool far; // which side that is on
    bool has_near_wall;
} Scaffold;

enum {
    WELL_GAP = 2,      // cells
    SPRING_SPARE = 28, // px that a spring throws the hero beyond his ledge
};

void zone_spring(Pen *pen, int x, int y, int rise)
{
    pen_set(pen, pen_stand(pen, KIND_SPRING, x, y), "height", rise * SKETCH_CELL + SPRING_SPARE);
    pen_coins(pen, x, y + 2, 2, 0, 1);
}

static int ledge_width(const Scaffold *scaffold, bool far)
{
    return (scaffold->width - WELL_GAP + far) / 2;
}

static int ledge_start(const Scaffold *scaffold, bool far)
{
    return far ? scaffold->x + scaffold->width - ledge_width(scaffold, far) : scaffold->x;
}

static void add_stage(Scaffold *scaffold, Means means, int rise)
{
    Pen *pen = scaffold->pen;
    int from = scaffold->y;
    bool crosses = means == MEANS_STEP || means == MEANS_PLANK || means == MEANS_HOIST;
    bool far = scaffold->far != crosses;
    int x = ledge_start(scaffold, far);
    int width = ledge_width(scaffold, far);
    scaffold->far = far;
    scaffold->y += rise;

    if (means == MEANS_PLANK) {
        pen_set(pen, pen_deck(pen, KIND_PLANK, x, scaffold->y, width), "delay", 50);
    } else {
        pen_ledge(pen, x, scaffold->y, width);
    }

    if (!far && scaffold->has_near_wall && !draft_is_built(pen->draft) && pen_chance(pen, 70)) {
        int depth = pen_roll(pen, 1, 3);
        pen_dig(pen, x - depth, scaffold->y, depth, DOOR_HEIGHT);
    }

    if (means == MEANS_LADDER) {
        pen_fill(pen, MATERIAL_LADDER, x + 1, from, 1, rise);
    } else if (means == MEANS_RIGGING) {
        pen_fill(pen, MATERIAL_RIGGING, far ? x : x + width - 2, from, 2, rise);
    } else if (means == MEANS_SPRING) {
        zone_spring(pen, far ? x + width - 1 : x, from, rise);
    } else if (means == MEANS_HOIST) {
        int gap = scaffold->x + ledge_width(scaffold, false);
        SketchObject *hoist = pen_deck(pen, KIND_PLATFORM, gap, from + 1, WELL_GAP);
        pen_set(pen, hoist, "dy", (1 - rise) * SKETCH_CELL);
        pen_set(pen, hoist, "speed", pen_graded(pen, 56, 72));
        pen_set(pen, hoist, "pause", 30);
        pen_switch_on(pen, hoist, "oneway");
    } else {
        pen_coins(pen, x + 1, scaffold->y, 1, 0, 0);
    }
}

// Builds up to a floor at `top`, on the far side. Returns the height of a firm ledge part of the
// way up the near side, or the floor's if it has none.
static int build_scaffold(Scaffold scaffold, int top, bool for_going_up)
{
    Pen *pen = scaffold.pen;
    int landing = scaffold.y;
    Means last = MEANS_STEP;
    while (top - scaffold.y > JUMP_RISE) {
        int room = top - scaffold.y - 2;
        Means means = (Means)pen_roll(pen, MEANS_STEP, for_going_up ? MEANS_PLANK : MEANS_RIGGING);
        if (last != MEANS_STEP || room < 5 || (means == MEANS_PLANK && !pen_risk(pen, 0, 100))) {
            means = MEANS_STEP;
        }
        bool is_jumped = means == MEANS_STEP || means == MEANS_PLANK;
        int rise = is_jumped ? JUMP_RISE - !pen_risk(pen, 50, 100) : pen_roll(pen, 5, 7);
        add_stage(&scaffold, means, int_min(rise, room));
        if (!scaffold.far && means != MEANS_PLANK && top - scaffold.y > HEADROOM) {
            landing = scaffold.y;
        }
        last = means;
    }
    if (!scaffold.far) {
        add_stage(&scaffold, MEANS_STEP, top - scaffold.y);
    }
    return landing;
}

void zone_shaft(Pen *pen, int other_y)
{
    int width = pen->shaft_width;
    int bottom = int_min(other_y, 0);
    int top = int_max(other_y, 0);
    bool goes_up = other_y < 0;
    pen_dig(pen, 0, bottom, width, top - bottom);
    int landing = build_scaffold((Scaffold){pen, 0, width, bottom, true, true}, top, goes_up);
    if (!goes_up) {
        pen_coins(pen, (width - 1) / 2, top - 1, 4, 0, -2);
        pen_coins(pen, width - 2, bottom, 3, 2, 0);
    }
    if (pen_chance(pen, 60)) {
        secret_nook(pen, -1, landing, -1);
    }
}

// Each of these draws the foot of a rock face and a way up it, and returns its height.

static int face_with_scaffold(Pen *pen)
{
    int width = pen_roll(pen, 8, 9);
    int height = pen_roll(pen, 8, 12);
    pen_walk(pen, width + 1);
    build_scaffold((Scaffold){pen, pen->x - width, width, pen->y, pen_chance(pen, 50), false},
                   pen->y + height, true);
    return height;
}

static int face_with_ladder(Pen *pen)
{
    int height = pen_roll(pen, 5, 7);
    int width = pen_roll(pen, 1, 2);
    pen_walk(pen, 4);
    pen_ledge(pen, pen->x - 3, pen->y + height, 3);
    pen_fill(pen, width > 1 ? MATERIAL_RIGGING : MATERIAL_LADDER, pen->x - 3, pen->y, width,
             height);
    return height;
}

static int face_with_spring(Pen *pen)
{
    int height = pen_roll(pen, 5, 7);
    pen_walk(pen, 5);
    zone_spring(pen, pen->x - 3, pen->y, height);
    return height;
}

// A slab hangs before the face, and the hero jumps from wall to wall between them.
static int face_with_chimney(Pen *pen)
{
    const int flue = 3;
    const int slab = 3;
    int height = pen_roll(pen, 7, 9);
    pen_walk(pen, 2 + slab + flue);

    int x = pen->x - flue - slab;
    pen_fill(pen, MATERIAL_WALL, x + 1, pen->y, slab + flue - 1, height - 1);
    pen_fill(pen, MATERIAL_GROUND, x, pen->y + 2, slab, height - 1);
    pen_slope(pen, MATERIAL_GROUND, SLOPE_CEILING_FALL, x, pen->y + 2);
    pen_headroom(pen, x, pen->y + height + 1, slab);
    pen_coins(pen, pen->x - 2, pen->y + 2, height / 2, 0, 2);
    return height;
}

void zone_cliff_climb(Pen *pen)
{
    static int (*const faces[])(Pen *) = {face_with_scaffold, face_with_ladder, face_with_spring,
                                          face_with_chimney};
    int choices = COUNT_OF(faces) - !pen_risk(pen, -50, 150);
    int face = pen_roll(pen, 0, choices - 1);
    for (int tier = 0; tier < 2; tier++) {
        int height = faces[face](pen);
        PenSpot foot = {pen->x, pen->y};
        pen->y += height;
        pen_walk(pen, 3);
        if (tier == 0 && (pen->owes_gem || pen_chance(pen, 50))) {
            secret_nook(pen, foot.x, foot.y, 1);
        }
        pen_ramp(pen, pen_roll(pen, 0, 2), true);
        pen_walk(pen, 1);
        face = (face + pen_roll(pen, 1, choices - 1)) % choices;
    }
    pen->home = pen->y;
}

// He steps onto one lift, rain fills a barrel on the other, and up he goes. A ring under his serves
// if it leaves without him.
void zone_counterweight(Pen *pen)
{
    const int clearance = 4; // cells under the barrel's lift, when that is down
    int height = pen_roll(pen, 7, 9);
    int speed = pen_roll(pen, 80, 110);
    pen_walk(pen, 9);
    PenSpot cage = {pen->x, pen->y};
    PenSpot pan = {pen->x - 5, pen->y + height + clearance};
    pen->y -= 2;
    pen_walk(pen, 3);

    SketchObject *low = pen_deck(pen, KIND_LIFT, cage.x, cage.y, 3);
    SketchObject *high = pen_deck(pen, KIND_LIFT, pan.x - 1, pan.y, 3);
    pen_set(pen, low, "partner", high->id);
    pen_set(pen, low, "travel", 0);
    pen_set(pen, low, "rope", (pan.y + 4 - cage.y) * SKETCH_CELL);
    pen_set(pen, low, "speed", speed);
    pen_set(pen, high, "travel", height * SKETCH_CELL);
    pen_set(pen, high, "counterweight", 10);
    pen_set(pen, high, "rope", 4 * SKETCH_CELL);
    pen_set(pen, high, "speed", speed);
    if (!pen->roofed) {
        pen_mast(pen, pan.x + 3, cage.y, pan.y + 5);
        pen_beam(pen, pan.x - 1, pan.y + 4, cage.x + 4 - pan.x);
    }

    SketchObject *barrel = pen_stand(pen, KIND_BARREL, pan.x, pan.y);
    SketchObject *rain = pen_box(pen, KIND_RAIN, pan.x, pan.y, 1, 4);
    SketchObject *trigger = pen_box(pen, KIND_TRIGGER, cage.x + 1, cage.y, 2, 1);
    SketchObject *ring = pen_ring(pen, cage.x, cage.y - 1, true);
    pen_set(pen, barrel, "drum", 0);
    pen_set(pen, rain, "rate", 50);
    pen_switch_on(pen, rain, "invert");
    pen_set(pen, trigger, "target", rain->id);
    pen_switch_on(pen, trigger, "once");
    pen_set(pen, ring, "hanger", low->id);
    pen_fill(pen, MATERIAL_RIGGING, cage.x + 2, cage.y + height - 4, 1, 4);
    pen_coins(pen, cage.x + 1, cage.y + 3, 3, 0, 2);
    int ticks = 50 + height * SKETCH_CELL * TICKS_PER_SECOND / speed;
    pen_waypoint(pen, (PenSpot){cage.x + 1, cage.y}, phrase_format("%d", ticks).text);

    pen->y = cage.y + height;
    pen_walk(pen, 6);
    pen->home = pen->y;
}

// No drop is too deep to see, and a ladder leads back up each.
void zone_descent(Pen *pen)
{
    for (int tier = 0; tier < 2; tier++) {
        int height = pen_roll(pen, 5, 6);
        pen_walk(pen, NOOK_DEPTH + 1);
        pen_ledge(pen, pen->x, pen->y, 2);
        pen->y -= height;
        pen_fill(pen, MATERIAL_LADDER, pen->x + 1, pen->y, 1, height);
        pen_coins(pen, pen->x + 3, pen->y + height - 1, 3, 1, -2);
        if (tier == 1) {
            secret_nook(pen, pen->x - 1, pen->y, -1);
        }
        pen_walk(pen, 6);
        pen_ramp(pen, -pen_roll(pen, 1, 3), tier == 1);
    }
    pen_walk(pen, 2);
    pen->home = pen->y;
}
