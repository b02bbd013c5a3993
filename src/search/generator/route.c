#include "route.h"

#include <ctype.h>
#include <string.h>

#include "zones.h"

#include "squall/base/text.h"

// An itinerary has a letter for each stop between the landing and the treasure room:
//
//     s  a zone on the shore          ^  a cliff climb      U  turn round, up a shaft
//     o  a zone in the open           v  a descent          D  turn round, down a shaft
//     r  a zone under rock
//
// A digit after a letter is the least difficulty that has the stop. The caves are all under rock.
static const char *const itineraries[] = {
    "s o2 ^ o o4 D r r3 D r r5", "s o3 r r U r U o o2 v4 s5", "s ^ o o2 v3 o5 D r r r4",
    "s o2 ^4 r D r D r r r3 o5", "r r r4 r5 U o o2 ^ o o3",   "r r r4 U r r3 U o ^2 o o5",
    "s o o4 ^ r3 D r r r2 r5",
};

typedef struct {
    const char *name;
    void (*draw)(Pen *pen);
    const char *stops; // the letters that it may stand for
    int weights[3];    // in the cove, the fort and the caves
} Zone;

static const Zone zones[] = {
    {"beach", zone_beach, "s", {11, 0, 3}},
    {"rigging", zone_rigging, "s", {9, 9, 6}},
    {"upland", zone_upland, "o", {5, 3, 0}},
    {"cave", zone_cave, "ro", {0, 0, 6}},
    {"cave", zone_cave, "r", {7, 2, 0}},
    {"fork", zone_fork, "or", {3, 2, 3}},
    {"stacks", zone_stacks, "sor", {3, 2, 4}},
    {"bridge", zone_bridge, "sor", {3, 3, 3}},
    {"ferry", zone_ferry, "sor", {2, 3, 3}},
    {"guard post", zone_guard_post, "or", {3, 9, 4}},
    {"battery", zone_battery, "or", {2, 5, 2}},
    {"rain puzzle", zone_rain_puzzle, "or", {4, 4, 4}},
    {"lever gate", zone_lever_gate, "or", {2, 3, 3}},
    {"cliff climb", zone_cliff_climb, "^", {1, 1, 1}},
    {"descent", zone_descent, "v", {1, 1, 1}},
};

enum {
    MAX_STOPS = 16,
    GEMS = 3,
    PATIENCE = 20, // tries at one itinerary
    RIGHTWARD_PERCENT = 80,
    FRESHNESS = 1000, // how much likelier a zone is if the level has not had it
};

// In cells.
enum {
    SHORTEST_SHAFT = 11,
    LONGEST_SHAFT = 28,
    SHORTEST_CHAMBER = 14,
};

typedef struct {
    Draft draft;
    Pen pen;
    char *names;
    bool used[COUNT_OF(zones)];
    int since_checkpoint; // cells

    // The leg being drawn, and the shaft that leads to it.
    DraftMark leg, previous_leg;
    int shaft_sign; // 1 if it leads up
} Route;

static void note(Route *route, const char *name)
{
    text_append(route->names, ROUTE_TEXT_SIZE, "%s%s", route->names[0] ? ", " : "", name);
}

static void take_cover(Pen *pen, bool roofed)
{
    pen->roofed = roofed;
    pen->surface = roofed && pen->landscape == LANDSCAPE_HILLS ? MATERIAL_SAND : MATERIAL_GROUND;
}

static void draw_zone(Route *route, const char *name, void (*draw)(Pen *pen))
{
    int first = route->pen.x;
    draw(&route->pen);
    route->since_checkpoint += route->pen.x - first;
    note(route, name);
}

static const Zone *choose_zone(Route *route, char stop)
{
    int running_totals[COUNT_OF(zones)];
    int total = 0;
    for (int i = 0; i < COUNT_OF(zones); i++) {
        if (strchr(zones[i].stops, stop)) {
            total += zones[i].weights[route->pen.landscape] * (route->used[i] ? 1 : FRESHNESS);
        }
        running_totals[i] = total;
    }

    int pick = pen_roll(&route->pen, 0, total - 1);
    int chosen = 0;
    while (running_totals[chosen] <= pick) {
        chosen++;
    }
    route->used[chosen] = true;
    return &zones[chosen];
}

static void offer_checkpoint(Route *route)
{
    Pen *pen = &route->pen;
    if (route->since_checkpoint < pen_graded(pen, 50, 85)) {
        return;
    }
    route->since_checkpoint = 0;
    pen_stand(pen, KIND_CHECKPOINT, pen->x + 1, pen->y);
    if (pen->roofed || pen->landscape == LANDSCAPE_WALLS) {
        pen_prop(pen, "lamp_post", pen->x + 3, pen->y);
    }
    pen_walk(pen, 5);
}

static void begin_leg(Route *route, int column, int row, int direction)
{
    Pen *pen = &route->pen;
    route->previous_leg = route->leg;
    route->leg = draft_mark(&route->draft);
    *pen = (Pen){
        .draft = &route->draft,
        .landscape = route->draft.landscape,
        .column = column,
        .row = row,
        .direction = direction,
        .owes_gem = pen->owes_gem,
    };
}

// A leg is drawn level with the one before. This moves it just clear, and digs the shaft between.
static bool end_leg(Route *route)
{
    Pen *pen = &route->pen;
    Draft *draft = &route->draft;
    pen_finish(pen);
    if (pen->shaft_width == 0) {
        return true;
    }

    int height = 0;
    while (height < SHORTEST_SHAFT || draft_clashes(draft, route->leg, route->leg)) {
        if (++height > LONGEST_SHAFT) {
            return false;
        }
        draft_move(draft, route->leg, 0, -route->shaft_sign);
        pen->row -= route->shaft_sign;
    }

    DraftMark shaft = draft_mark(draft);
    zone_shaft(pen, -route->shaft_sign * height);
    return !draft_clashes(draft, shaft, route->previous_leg);
}

static bool turn_round(Route *route, bool goes_up, bool comes_out_roofed)
{
    Pen *pen = &route->pen;
    int width = pen_roll(pen, 8, 9);
    if (goes_up) {
        pen_doorway(pen);
    }
    pen_walk(pen, width);
    if (!end_leg(route)) {
        return false;
    }

    begin_leg(route, pen->column + (pen->x - 1) * pen->direction, pen->row - pen->y,
              -pen->direction);
    pen->shaft_width = width;
    route->shaft_sign = goes_up ? 1 : -1;
    route->since_checkpoint += 2 * SHORTEST_SHAFT;
    take_cover(pen, comes_out_roofed);
    pen_walk(pen, width);
    if (!goes_up) {
        pen_doorway(pen);
    }
    pen_walk(pen, 1);
    note(route, goes_up ? "shaft up" : "shaft down");
    return true;
}

// Leaves out the stops that are beyond the difficulty, and returns how many zones remain.
static int plan_stops(const char *itinerary, int difficulty, char stops[MAX_STOPS])
{
    int count = 0;
    int zone_count = 0;
    for (const char *letter = itinerary; *letter; letter++) {
        bool is_stop = *letter != ' ' && !isdigit((unsigned char)*letter);
        if (is_stop && (!isdigit((unsigned char)letter[1]) || letter[1] - '0' <= difficulty)) {
            stops[count++] = *letter;
            zone_count += *letter != 'U' && *letter != 'D';
        }
    }
    stops[count] = '\0';
    return zone_count;
}

// Whether the way is under rock at this stop. A climb or a shaft keeps to what came before it.
static bool is_roofed(const Route *route, char stop)
{
    if (route->pen.landscape == LANDSCAPE_CAVERNS || stop == 'r') {
        return true;
    }
    return stop != 's' && stop != 'o' && route->pen.roofed;
}

// There is a mouth wherever the way goes in or out, and often a narrow place between chambers.
static void pass_into(Pen *pen, bool roofed)
{
    bool is_by_shaft = pen->x < pen->shaft_width + SHORTEST_CHAMBER;
    int percent = is_by_shaft ? 0 : pen->landscape == LANDSCAPE_WALLS ? 90 : 50;
    if (roofed != pen->roofed || (roofed && pen_chance(pen, percent))) {
        take_cover(pen, true);
        pen_doorway(pen);
    }
    take_cover(pen, roofed);
    pen_walk(pen, 1);
}

static bool follow(Route *route, const char *stops, int zone_count)
{
    Pen *pen = &route->pen;
    int zones_drawn = 0;
    for (const char *stop = stops; *stop; stop++) {
        if (*stop == 'U' || *stop == 'D') {
            if (!turn_round(route, *stop == 'U', *stop == 'D' || is_roofed(route, stop[1]))) {
                return false;
            }
            continue;
        }

        offer_checkpoint(route);
        pass_into(pen, is_roofed(route, *stop));
        const Zone *zone = choose_zone(route, *stop);
        draw_zone(route, zone->name, zone->draw);

        // Each third of the route has a gem. If no zone in it had a cache, one is added.
        int third = zones_drawn++ * GEMS / zone_count;
        if (zones_drawn * GEMS / zone_count > third) {
            if (pen->owes_gem) {
                draw_zone(route, "secret", zone_secret);
            }
            pen->owes_gem = zones_drawn < zone_count;
        }
    }
    pass_into(pen, pen->roofed);
    draw_zone(route, "treasure room", zone_treasure_room);
    return end_leg(route);
}

// Fails if the legs ran into each other.
static bool try_itinerary(const char *itinerary, Draft draft, char names[ROUTE_TEXT_SIZE])
{
    Route route = {.draft = draft, .pen.owes_gem = true, .names = names};
    char stops[MAX_STOPS] = "";
    int zone_count = plan_stops(itinerary, draft.difficulty, stops);
    names[0] = '\0';
    begin_leg(&route, 0, 0, rng_chance(draft.rng, RIGHTWARD_PERCENT) ? 1 : -1);
    take_cover(&route.pen, is_roofed(&route, stops[0]));
    draw_zone(&route, "landing", zone_landing);

    bool fits = follow(&route, stops, zone_count);
    if (fits) {
        draft_finish(&route.draft);
    }
    draft_free(&route.draft);
    return fits;
}

Sketch *route_lay_out(Rng *rng, const Theme *theme, int difficulty, char names[ROUTE_TEXT_SIZE])
{
    // Each is given many tries, or those that fit most easily would be the commonest.
    int first = rng_range(rng, 0, COUNT_OF(itineraries) - 1);
    for (int tries = 0;; tries++) {
        const char *itinerary = itineraries[(first + tries / PATIENCE) % COUNT_OF(itineraries)];
        Draft draft = {.sketch = sketch_create(theme->name, 1, 1),
                       .landscape = theme->landscape,
                       .rng = rng,
                       .difficulty = difficulty};
        if (try_itinerary(itinerary, draft, names)) {
            draft.sketch->seed = rng_next(rng);
            return draft.sketch;
        }
        sketch_destroy(draft.sketch);
    }
}
