// A ship moored under a cliff. The way on is up her rigging and along her yards.
#include "../zones.h"

// In cells.
enum {
    FREEBOARD = 2, // the deck, above the bank
    HULL_HEIGHT = 5,
    DRAUGHT = 2,
    CASTLE_LENGTH = 6,
    CASTLE_HEIGHT = 2,
    MAST_HEIGHT = 10, // these two are the props'
    TOPMAST_HEIGHT = 5,
    MAST_SPACING = 8,
};

static void build_hull(Pen *pen, int bow, int length, int deck)
{
    for (int i = 0; i < HULL_HEIGHT; i++) {
        int y = deck - 1 - i;
        int aft = int_max(i - 1, 0);
        pen_fill(pen, MATERIAL_WOOD, bow + i, y, length - i - aft, 1);
        pen_slope(pen, MATERIAL_WOOD, SLOPE_CEILING_FALL, bow + i, y);
        if (i > 0) {
            pen_slope(pen, MATERIAL_WOOD, SLOPE_CEILING_RISE, bow + length - aft - 1, y);
        }
    }
    pen_fill(pen, MATERIAL_WOOD, bow + length - CASTLE_LENGTH, deck, CASTLE_LENGTH, CASTLE_HEIGHT);
    pen_prop(pen, "porthole", bow + length - 2, deck)->in_front = true;
    pen_prop(pen, "porthole", bow + length - 4, deck)->in_front = true;
}

static void open_hold(Pen *pen, int bow, int length, int deck)
{
    int first = bow + HULL_HEIGHT + 1;
    int width = length - 2 * HULL_HEIGHT - 1;
    int floor = deck - HULL_HEIGHT + 1;
    int hatch = bow + 9;
    pen_fill(pen, MATERIAL_NONE, first, floor, width, DOOR_HEIGHT);
    pen_fill(pen, MATERIAL_BOARDS, first, floor, width, DOOR_HEIGHT + 1);
    pen_fill(pen, MATERIAL_LADDER, hatch, floor, 1, DOOR_HEIGHT + 1);
    pen_prop(pen, "keg", first, floor);
    pen_cache(pen, first + width - 2, floor);
}

static void hang_yard(Pen *pen, int mast, int y, int reach)
{
    pen_ledge(pen, mast - reach, y, 2 * reach + 1);
    pen_prop(pen, pen_chance(pen, 35) ? "torn_sail" : "sail", mast, y - 2);
}

// Returns the height of its lower yard.
static int step_mast(Pen *pen, int mast, int deck, int number, bool has_top)
{
    int yard = deck + 6 + number + pen_roll(pen, 0, 1);
    int height = MAST_HEIGHT + (has_top ? TOPMAST_HEIGHT : 0);
    int reach = pen_graded(pen, 3, 2);
    pen_prop(pen, "mast", mast, deck);
    pen_prop(pen, "jolly_roger", mast, deck + height);
    pen_headroom(pen, mast, deck + height - 2, 1);
    hang_yard(pen, mast, yard, reach);
    pen_coins(pen, mast + 1, yard, 2, 1, 0);

    if (number == 0 || !pen_risk(pen, 0, 100)) {
        pen_fill(pen, MATERIAL_RIGGING, mast - 2, deck, 2, yard - deck);
    }
    if (has_top) {
        int top = yard + 5;
        pen_prop(pen, "short_mast", mast, deck + MAST_HEIGHT);
        hang_yard(pen, mast, top, 2);
        pen_fill(pen, MATERIAL_RIGGING, mast - 2, yard, 1, top - yard);
        pen_cache(pen, mast + 1, top);
    }
    return yard;
}

void zone_rigging(Pen *pen)
{
    int masts = pen_risk(pen, 30, 80) ? 3 : 2;
    int topmast = pen_roll(pen, -1, 1); // which has one, if any
    pen_walk(pen, 3);

    int first = pen->x;
    int bow = first + 2;
    int length = masts * MAST_SPACING + 6;
    int deck = pen->y + FREEBOARD;
    int bed = deck - HULL_HEIGHT - 2;
    int end = bow + length + 1;
    build_hull(pen, bow, length, deck);
    pen_fill(pen, MATERIAL_WATER, first, bed, end - first, DRAUGHT + 2);

    pen_bare(pen, bow, deck, masts * MAST_SPACING + 2, MAST_HEIGHT + TOPMAST_HEIGHT);
    pen_prop(pen, "coil", bow + 2, deck);
    pen_prop(pen, "keg", bow + length - 2, deck + CASTLE_HEIGHT);

    int mast = 0;
    for (int i = 0; i < masts; i++) {
        mast = bow + 6 + i * MAST_SPACING;
        pen->y = step_mast(pen, mast, deck, i, i == topmast);
    }
    open_hold(pen, bow, length, deck);
    pen_patrol(pen, pen_risk(pen, 0, 90) ? KIND_GUARD : KIND_CRAB, bow + 12, deck, 2);

    // A gangway reaches out from the cliff to meet the last yard.
    int gangway = mast + 3 + pen_graded(pen, 2, 3);
    pen_ledge(pen, gangway, pen->y, end - gangway);
    while (pen->x < end) {
        pen_floor(pen, pen->x++, bed);
    }
    pen->home = pen->y;
    pen->surface = MATERIAL_GROUND;
    pen_walk(pen, 5);
}
