// Great climbs. The way crosses and recrosses a wide space, from a ledge on one side to a higher
// one on the other. Each crossing is a stage, and a flight of stages has one means of rising.
#include "../zones.h"

// In cells.
enum {
    SILL = 4,       // the width of a ledge
    ATTIC = 6,      // from a storey's last ledge to the floor above
    WALL = 2,       // the thickness of a tower's
    SUMP_DEPTH = 4, // under the prize, where the flood begins
};

// Draws a stage, with a pen at the wall end of the ledge that it leaves. Returns its rise.
typedef int Stage(Pen *pen, int width);

static int by_ring(Pen *pen, int width)
{
    int x = width / 2 + 2;
    pen_mast(pen, x - 2, -2, 9);
    pen_prop(pen, "yardarm_2", x - 2, 8);
    pen_ring(pen, x, 7, true);
    pen_coins(pen, x - 2, 2, 2, 3, 0);
    return pen_roll(pen, 4, 5);
}

static int by_awning(Pen *pen, int width)
{
    int rise = pen_roll(pen, 5, 6);
    int x = width - SILL - 6;
    zone_awning(pen, (PenSpot){x, 1}, 0, rise + 1);
    pen_ledge(pen, x - 2, 0, 5);
    pen_coins(pen, x + 1, rise - 1, 2, 1, 2);
    return rise;
}

static int by_wind(Pen *pen, int width)
{
    int rise = pen_roll(pen, 6, 8);
    int x = width - SILL - 5;
    SketchObject *wind = pen_box(pen, KIND_WIND, x, -1, 3, rise + 2);
    pen_set(pen, wind, "push", 0);
    pen_set(pen, wind, "lift", pen_roll(pen, 180, 230));
    pen_coins(pen, x + 1, 3, 2, 0, 2);
    return rise;
}

static int by_planks(Pen *pen, int width)
{
    for (int i = 0; i < 2; i++) {
        int x = SILL + 1 + i * (width - 2 * SILL) / 2 - i;
        SketchObject *plank = pen_deck(pen, KIND_PLANK, x, 3 + 2 * i, 2);
        pen_set(pen, plank, "delay", pen_graded(pen, 50, 26));
        pen_set(pen, plank, "returns", 90);
        pen_coins(pen, x + i, 3 + 2 * i, 1, 0, 0);
    }
    return 5;
}

static int by_spring(Pen *pen, int width)
{
    int rise = pen_roll(pen, 6, 8);
    int x = width - SILL - 6;
    pen_ledge(pen, x - 1, 1, 4);
    zone_spring(pen, x + 2, 1, rise - 1);
    return rise;
}

static int by_rigging(Pen *pen, int width)
{
    int rise = pen_roll(pen, 5, 7);
    int x = SILL + pen_roll(pen, 3, 4);
    int span = width - SILL - 3 - x;
    pen_fill(pen, MATERIAL_RIGGING, x, 0, span, rise);
    pen_prop(pen, "yardarm_2", x + span / 2, rise);
    pen_coins(pen, x + span / 2, 2, 2, 0, 2);
    return rise;
}

// One that the level has not had, if there is any.
static Stage *choose_means(Pen *pen)
{
    static const struct {
        const char *name;
        Stage *draw;
        int weights[LANDSCAPE_COUNT];
    } means[] = {
        {"ring flight", by_ring, {6, 6, 5, 5}},     {"awning flight", by_awning, {2, 2, 1, 7}},
        {"wind flight", by_wind, {2, 2, 6, 2}},     {"plank flight", by_planks, {3, 4, 3, 2}},
        {"spring flight", by_spring, {3, 2, 3, 2}}, {"rigging flight", by_rigging, {3, 3, 1, 1}},
    };
    int weights[COUNT_OF(means)];
    for (int i = 0; i < COUNT_OF(means); i++) {
        weights[i] =
            draft_has(pen->draft, means[i].name) ? 1 : 100 * means[i].weights[pen->landscape];
    }
    int chosen = pen_pick(pen, weights, COUNT_OF(means));
    draft_note(pen->draft, means[chosen].name);
    return means[chosen].draw;
}

typedef struct {
    int x, width;
    int y;       // that has been reached
    bool is_far; // on which side
} Ascent;

static int side_x(const Ascent *ascent, int from_wall)
{
    return ascent->is_far ? ascent->x + ascent->width - 1 - from_wall : ascent->x + from_wall;
}

static void climb_flight(Pen *pen, Ascent *ascent, int stages)
{
    Stage *stage = choose_means(pen);
    for (int i = 0; i < stages; i++) {
        Pen branch = pen_branch(pen, side_x(ascent, 0), ascent->y, ascent->is_far);
        int rise = stage(&branch, ascent->width);
        pen_ledge(&branch, ascent->width - SILL, rise, SILL);
        if (i == 0 && stages > 1 && pen_risk(pen, -30, 70)) {
            pen_patrol(&branch, KIND_GULL, ascent->width / 2, rise + 3, 3);
        }
        ascent->y += rise;
        ascent->is_far = !ascent->is_far;
    }
    pen_headroom(pen, ascent->x, ascent->y + 2, ascent->width);
}

void zone_crag(Pen *pen)
{
    int stages = pen_roll(pen, 3, 4);
    pen_walk(pen, 3);
    Ascent ascent = {pen->x, pen_roll(pen, 16, 18), pen->y, stages % 2 == 0};
    pen_keep_clear(pen, ascent.x, ascent.width);
    pen_walk(pen, ascent.width);
    if (pen->owes_gem) {
        secret_nook(pen, pen->x, pen->y, 1);
    }
    climb_flight(pen, &ascent, stages);
    pen->y = pen->home = ascent.y;
    pen_walk(pen, NOOK_DEPTH + 2);
}

// A ladder from the last ledge, through a hatch in a floor that spans the whole space.
static void lay_floor(Pen *pen, Ascent *ascent, bool has_gate)
{
    Pen branch = pen_branch(pen, side_x(ascent, 0), ascent->y, ascent->is_far);
    bool is_wooden = pen_chance(pen, 50);
    pen_fill(&branch, is_wooden ? MATERIAL_WOOD : MATERIAL_GROUND, 3, ATTIC - 2 + is_wooden,
             ascent->width - 3, 2 - is_wooden);
    pen_ledge(&branch, 0, ATTIC, 3);
    pen_fill(&branch, MATERIAL_LADDER, 1, 0, 1, ATTIC);
    if (has_gate) {
        SketchObject *gate = pen_box(&branch, KIND_GATE, 0, ATTIC - 2, 4, 1);
        pen_set_text(&branch, gate, "opens", pen_side(&branch, 1));
        draft_power_by_theft(pen->draft, gate);
    }
    ascent->y += ATTIC;
    pen_headroom(pen, ascent->x, ascent->y, ascent->width);
}

// The next flight starts across the floor from the hatch.
static void furnish_floor(Pen *pen, Ascent *ascent, int storey)
{
    if (storey % 2 == 1 || !pen_risk(pen, 30, 100)) {
        pen_checkpoint(pen, side_x(ascent, 4), ascent->y);
    } else {
        SketchObject *watcher = pen_watcher(pen, side_x(ascent, ascent->width / 2), ascent->y, 0);
        pen_switch_on(pen, watcher, "dozing");
    }
    ascent->is_far = !ascent->is_far;
    pen_prop(pen, storey % 2 ? "crates" : "sacks", side_x(ascent, 1), ascent->y);
}

// A door in a tower's wall, and a cache on a balcony outside.
static void add_balcony(Pen *pen, const Ascent *ascent)
{
    Pen branch = pen_branch(pen, side_x(ascent, -1), ascent->y, !ascent->is_far);
    pen_fill(&branch, MATERIAL_NONE, 0, 0, WALL, DOOR_HEIGHT);
    pen_fill(&branch, MATERIAL_WALL, 0, 0, WALL, DOOR_HEIGHT);
    pen_ledge(&branch, WALL, 0, 4);
    branch.owes_gem = pen->owes_gem;
    pen_cache(&branch, WALL + 2, 0);
    pen->owes_gem = false;
}

static void raise_walls(Pen *pen, const Ascent *ascent, int foot, int storey)
{
    int height = ascent->y - foot;
    bool is_timber = storey > 0 && pen_chance(pen, draft_is_built(pen->draft) ? 20 : 60);
    Material wall = is_timber ? MATERIAL_WOOD : MATERIAL_GROUND;
    pen_fill(pen, wall, ascent->x - WALL, foot, WALL, height);
    pen_fill(pen, wall, ascent->x + ascent->width, foot, WALL, height);
    if (storey % 2 == 0) {
        pen_fill(pen, is_timber ? MATERIAL_BOARDS : MATERIAL_WALL, ascent->x, foot, ascent->width,
                 height);
    }
    for (int side = 0; side < 2; side++) {
        int x = side ? ascent->x + ascent->width + WALL : ascent->x - WALL - 1;
        pen_fill(pen, wall, x, ascent->y - 1, 1, 1);
        pen_slope(pen, wall, side ? SLOPE_CEILING_RISE : SLOPE_CEILING_FALL, x, ascent->y - 2);
    }
}

// It stands free under the sky. Every other storey has no back wall, so that the view shows.
void zone_tower(Pen *pen)
{
    int storeys = pen_graded(pen, 2, 4);
    int ground = pen->y;
    pen_walk(pen, 7);
    Ascent ascent = {pen->x + WALL, pen_roll(pen, 17, 19), ground, false};
    pen_keep_clear(pen, pen->x - 4, ascent.width + 2 * WALL + 10);
    pen_walk(pen, ascent.width + 2 * WALL);
    for (int storey = 0; storey < storeys; storey++) {
        Ascent landing = ascent;
        climb_flight(pen, &ascent, pen_roll(pen, 2, 3));
        lay_floor(pen, &ascent, false);
        raise_walls(pen, &ascent, landing.y, storey);
        if (storey > 0) {
            add_balcony(pen, &landing);
        }
        if (storey + 1 < storeys) {
            furnish_floor(pen, &ascent, storey);
        }
    }
    pen_fill(pen, MATERIAL_NONE, ascent.x - WALL, ground, WALL, DOOR_HEIGHT + 1);
    pen_fill(pen, MATERIAL_WALL, ascent.x - WALL, ground, WALL, DOOR_HEIGHT + 1);
    zone_exit(pen, landmark_stand(pen, ascent.x + ascent.width / 2, ascent.y, ascent.width + 6));

    // Whoever falls off the far side can come back in.
    pen_fill(pen, MATERIAL_NONE, ascent.x + ascent.width, ground, WALL, DOOR_HEIGHT);
    pen_fill(pen, MATERIAL_WALL, ascent.x + ascent.width, ground, WALL, DOOR_HEIGHT);
    pen_walk(pen, 6);
}

static void dig_well(Pen *pen, int storeys, bool floods)
{
    pen_doorway(pen);
    Ascent ascent = {pen->x, pen_roll(pen, 17, 19), pen->y, floods};
    int bottom = pen->y - (floods ? SUMP_DEPTH : 0);
    pen_walk(pen, 3);
    pen->y = bottom;
    pen_walk(pen, ascent.width - 3);
    if (floods) {
        pen_ledge(pen, ascent.x + 3, ascent.y, ascent.width - 3);
        pen_fill(pen, MATERIAL_LADDER, ascent.x + 3, bottom, 1, SUMP_DEPTH);
        zone_prize(pen, (PenSpot){side_x(&ascent, 1), ascent.y});
    }
    for (int storey = 0; storey < storeys; storey++) {
        climb_flight(pen, &ascent, pen_roll(pen, 2, 3));
        if (pen->owes_gem && ascent.is_far && !floods) {
            secret_nook(pen, side_x(&ascent, -1), ascent.y, 1);
        }
        lay_floor(pen, &ascent, floods && storey == 0);
        if (storey + 1 < storeys) {
            furnish_floor(pen, &ascent, storey + floods);
        }
    }
    if (floods) {
        SketchObject *flood =
            pen_box(pen, KIND_FLOOD, ascent.x, bottom, ascent.width, ascent.y - 3 - bottom);
        pen_set(pen, flood, "speed", pen_graded(pen, 14, 24));
        pen_set(pen, flood, "hurry", 60);
        draft_power_by_theft(pen->draft, flood);
    }
    pen->y = pen->home = ascent.y;
    pen_doorway(pen);
    pen_walk(pen, 3);
}

void zone_buried_tower(Pen *pen)
{
    dig_well(pen, pen_graded(pen, 2, 4), false);
    zone_exit(pen, zone_landmark(pen));
}

void zone_well(Pen *pen)
{
    dig_well(pen, pen_graded(pen, 1, 2), false);
}

void zone_flooded_well(Pen *pen)
{
    dig_well(pen, pen_graded(pen, 2, 3), true);
}
