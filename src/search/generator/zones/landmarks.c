// The very large props, made into places to climb. Cells count from the top left of the picture, as
// in docs/scenery.md, and a picture is never mirrored.
#include "../zones.h"

enum {
    MAX_FLOORS = 5,
    MAX_RINGS = 4,
    NARROW = 22,    // cells: no wider one fits on a tower
    NO_WAY_UP = -1, // it is within a jump of another floor
};

typedef struct {
    int row, first, last;
    int way_up; // the column of a ladder to it, or a spring if it is to one side, from whatever is
                // beneath
} LandmarkFloor;

typedef struct {
    const char *name;
    Landscape landscape;
    int columns, rows; // above the ground
    bool suits_indoors;
    LandmarkFloor floors[MAX_FLOORS]; // the last is the top
    PenSpot rings[MAX_RINGS];
    const char *part; // a second picture, or NULL
    PenSpot part_corner;
} Landmark;

// clang-format off
static const Landmark landmarks[] = {
    {"whale", LANDSCAPE_HILLS, 33, 11, true, {{3, 11, 20, 20}, {2, 7, 9, NO_WAY_UP}}, {{0}},
     "whale_ribs", {0, 0}},
    {"galleon", LANDSCAPE_HILLS, 28, 33, true,
     {{25, 6, 15, 14}, {18, 0, 15, 13}, {11, 4, 14, 12}, {4, 13, 17, 14}},
     {{4, 12}, {0, 19}, {6, 26}}, NULL, {0}},
    {"mill", LANDSCAPE_HILLS, 28, 20, false, {{13, 12, 24, 23}, {2, 15, 21, 20}}, {{26, 8}},
     "mill_wheel", {2, 7}},
    {"lighthouse", LANDSCAPE_HILLS, 20, 27, false, {{16, 5, 14, 6}, {6, 6, 13, 12}},
     {{6, 7}, {13, 7}, {5, 17}, {14, 17}}, "lighthouse_beam", {0, 2}},
    {"lone_mast", LANDSCAPE_HILLS, 19, 28, true,
     {{19, 1, 17, 6}, {13, 3, 15, 12}, {7, 5, 13, 7}, {3, 8, 10, 10}},
     {{3, 14}, {15, 14}, {1, 20}, {17, 20}}, NULL, {0}},

    {"gatehouse", LANDSCAPE_WALLS, 26, 22, false,
     {{13, 8, 17, 17}, {9, 1, 7, 7}, {9, 18, 24, 18}, {6, 9, 16, NO_WAY_UP}}, {{0, 11}, {25, 11}},
     "gatehouse_fire", {10, 0}},
    {"windmill", LANDSCAPE_WALLS, 22, 24, false, {{19, 3, 18, 4}, {13, 6, 15, 14}, {6, 9, 12, 9}},
     {{6, 14}, {15, 14}}, "windmill_sails", {2, 0}},
    {"great_bell", LANDSCAPE_WALLS, 23, 22, true,
     {{15, 0, 3, 1}, {9, 0, 3, 3}, {15, 19, 22, 21}, {9, 19, 22, 19}, {2, 1, 21, 1}},
     {{4, 3}, {18, 3}, {11, 18}}, NULL, {0}},
    {"great_clock", LANDSCAPE_WALLS, 20, 20, true, {{18, 0, 19, NO_WAY_UP}, {10, 5, 16, 15}, {1, 0, 19, 6}},
     {{1, 2}, {18, 2}}, "clock_works", {0, 14}},
    {"dead_beacon", LANDSCAPE_WALLS, 14, 24, false, {{17, 9, 12, 12}, {12, 1, 4, 1}, {6, 3, 10, 4}},
     {{10, 7}, {1, 13}}, NULL, {0}},

    {"giant_toadstool", LANDSCAPE_CAVERNS, 26, 20, true,
     {{16, 1, 5, 2}, {14, 15, 18, 17}, {12, 20, 24, NO_WAY_UP}, {11, 7, 10, 7}, {1, 9, 16, 10}},
     {{2, 8}, {23, 8}}, NULL, {0}},
    {"pit_head", LANDSCAPE_CAVERNS, 20, 22, true, {{15, 2, 17, 3}, {8, 3, 16, 15}},
     {{3, 9}, {16, 9}}, "pit_wheel", {5, 0}},
    {"crystal_organ", LANDSCAPE_CAVERNS, 28, 22, true,
     {{18, 9, 18, 9}, {17, 1, 3, 1}, {13, 4, 6, 6}, {17, 24, 26, 26}, {13, 21, 23, 21}}, {{0}}, NULL, {0}},
    {"stone_face", LANDSCAPE_CAVERNS, 24, 22, true, {{8, 20, 22, 22}, {8, 1, 3, 1}, {1, 7, 16, 3}},
     {{2, 15}, {21, 15}}, "face_spout", {9, 15}},
    {"great_fossil", LANDSCAPE_CAVERNS, 32, 16, true, {{5, 13, 21, 14}}, {{4, 8}, {27, 9}}, NULL, {0}},

    {"statue", LANDSCAPE_TOWN, 20, 22, true,
     {{20, 1, 18, NO_WAY_UP}, {16, 5, 14, 14}, {13, 7, 12, NO_WAY_UP}, {6, 2, 6, 5}}, {{0}}, NULL, {0}},
    {"sundial", LANDSCAPE_TOWN, 16, 32, false, {{25, 2, 13, 3}, {19, 2, 13, 12}, {7, 1, 14, 3}},
     {{1, 8}, {14, 8}, {2, 20}, {13, 20}}, NULL, {0}},
    {"vault", LANDSCAPE_TOWN, 24, 22, true, {{8, 1, 22, 4}, {1, 10, 13, 13}}, {{1, 9}, {22, 9}},
     "vault_door", {6, 11}},
    {"great_tank", LANDSCAPE_TOWN, 30, 26, false, {{18, 1, 28, 7}, {2, 12, 17, 17}},
     {{3, 7}, {26, 7}, {1, 19}, {28, 19}}, NULL, {0}},
    {"tap", LANDSCAPE_TOWN, 21, 22, true, {{19, 0, 6, NO_WAY_UP}, {7, 5, 8, 5}, {2, 7, 14, 8}},
     {{14, 10}}, "tap_drip", {17, 12}},
};
// clang-format on

// Those that fit in few places are the likelier where they do.
static const Landmark *choose(Pen *pen, int widest)
{
    int weights[COUNT_OF(landmarks)];
    for (int i = 0; i < COUNT_OF(landmarks); i++) {
        const Landmark *landmark = &landmarks[i];
        bool fits = landmark->landscape == pen->landscape && landmark->columns <= widest &&
                    (landmark->suits_indoors || !pen->roofed);
        int weight = 100 * (1 + 2 * !landmark->suits_indoors + (landmark->columns > NARROW));
        weights[i] = !fits ? 0 : draft_has(pen->draft, landmark->name) ? 1 : weight;
    }
    const Landmark *chosen = &landmarks[pen_pick(pen, weights, COUNT_OF(landmarks))];
    draft_note(pen->draft, chosen->name);
    return chosen;
}

// The row of the floor, or of the ground, that is next below this one in its way up.
static int row_beneath(const Landmark *landmark, const LandmarkFloor *floor)
{
    int row = landmark->rows;
    for (const LandmarkFloor *other = landmark->floors; other < floor; other++) {
        if (other->row > floor->row && other->first <= floor->way_up &&
            floor->way_up <= other->last) {
            row = int_min(row, other->row);
        }
    }
    return row;
}

// `pen` runs to the right, from the picture's left edge and the ground.
static void add_floor(Pen *pen, const Landmark *landmark, const LandmarkFloor *floor)
{
    int y = landmark->rows - floor->row;
    pen_ledge(pen, floor->first, y, floor->last - floor->first + 1);
    if (floor->way_up == NO_WAY_UP) {
        return;
    }
    int foot = landmark->rows - row_beneath(landmark, floor);
    bool is_under = floor->first <= floor->way_up && floor->way_up <= floor->last;
    if (is_under) {
        pen_fill(pen, MATERIAL_LADDER, floor->way_up, foot, 1, y - foot);
    } else {
        zone_spring(pen, floor->way_up, foot, y - foot);
    }
}

static PenSpot build(Pen *pen, const Landmark *landmark, int x, int y)
{
    bool is_leftward = pen->direction < 0;
    int left = is_leftward ? x + landmark->columns - 1 : x;
    Pen picture = pen_branch(pen, left, y, is_leftward);
    int top_row = landmark->rows - 1;
    pen_prop(&picture, landmark->name, 0, top_row);
    if (landmark->part) {
        pen_prop(&picture, landmark->part, landmark->part_corner.x,
                 top_row - landmark->part_corner.y);
    }

    // Where the theme lacks the picture, the ledges get posts.
    bool is_drawn = sketch_kit_has_prop(pen->draft->kit, landmark->name);
    if (is_drawn) {
        pen_bare(pen, x, y, landmark->columns, landmark->rows);
    }
    const LandmarkFloor *top = landmark->floors;
    for (int i = 0; i < MAX_FLOORS && landmark->floors[i].row > 0; i++) {
        top = &landmark->floors[i];
        add_floor(&picture, landmark, top);
    }
    for (int i = 0; i < MAX_RINGS && landmark->rings[i].y > 0; i++) {
        pen_ring(&picture, landmark->rings[i].x, top_row - landmark->rings[i].y, is_drawn);
    }

    int height = int_max(landmark->rows + 1, landmark->rows - top->row + HEADROOM);
    pen_headroom(pen, x, y + height - HEADROOM, landmark->columns);
    pen_keep_clear(pen, x, landmark->columns);
    int middle = (top->first + top->last) / 2;
    return (PenSpot){is_leftward ? left - middle : left + middle, y + landmark->rows - top->row};
}

PenSpot landmark_stand(Pen *pen, int middle, int y, int widest)
{
    const Landmark *landmark = choose(pen, widest);
    return build(pen, landmark, middle - landmark->columns / 2, y);
}

PenSpot zone_landmark(Pen *pen)
{
    const Landmark *landmark = choose(pen, MAX_LEG);
    pen_walk(pen, 2);
    PenSpot top = build(pen, landmark, pen->x, pen->y);
    pen_walk(pen, landmark->columns + 2);
    return top;
}
