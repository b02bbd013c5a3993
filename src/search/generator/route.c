#include "route.h"

#include <ctype.h>
#include <string.h>

#include "pieces.h"
#include "zones.h"

// An itinerary has a letter for each stop after the landing. A small one is filled from the table
// of pieces:
//
//     o  an obstacle     p  a post of the watch     m  a machine or a puzzle     x  the hoard
//     w  a swing         u  a way up                d  a way down
//     r  a swing, and t any other piece, that can be crossed both ways
//
// The rest give the island its shape:
//
//     [  ]  into rock, and out              U  D  turn round, up or down a shaft
//     C  a crag      W  a well              T  a tower, with the exit on top
//     P  a pit       K  a sinkhole
//     L  a landmark                         Y  a landmark, with the exit on top
//     S  a landmark with a prize on top     H  turn round, down a shaft that the theft opens
//     F  a well that the theft floods       R  back to the landing, against the roused watch
//
// A digit after a letter is the least difficulty that has the stop. The caves are all under rock.
typedef struct {
    IslandShape shape;
    const char *stops;
} Itinerary;

static const Itinerary itineraries[] = {
    {SHAPE_STRIP, "o w p L m2 o4 w3 p5 x"},
    {SHAPE_STRIP, "d w p2 d L m3 d4 o5 x"},
    {SHAPE_STRIP, "u p [ m3 w ] L d2 o4 p5 x"},
    {SHAPE_TOWER, "o w p2 m4 T"},
    {SHAPE_TOWER, "u w o3 T"},
    {SHAPE_TOWER, "w [ m o4 U u U ] p5 Y"},
    {SHAPE_TOWER, "C w p2 C m3 u5 Y"},
    {SHAPE_TOWER, "w [ p W ] o4 C Y"},
    {SHAPE_PIT, "w o P [ m3 p5 Y"},
    {SHAPE_PIT, "L p3 P [ w m2 x"},
    {SHAPE_PIT, "p o2 K [ m3 d o5 Y"},
    {SHAPE_PIT, "d L K [ p2 D m3 o4 x"},
    {SHAPE_PIT, "p2 d D w d3 D d m4 o5 Y"},
    {SHAPE_HEIST, "o2 w p m4 S H d w3 o5 x"},
    {SHAPE_HEIST, "t r t2 t4 S R"},
    {SHAPE_HEIST, "p2 d [ w m4 F ] o5 Y"},
};

enum {
    MAX_STOPS = 24,
    GEMS = 2,
    PATIENCE = 20, // tries at one itinerary
    RIGHTWARD_PERCENT = 60,
};

// In cells.
enum {
    SHORTEST_SHAFT = 11,
    LONGEST_SHAFT = 34,
    SHORTEST_CHAMBER = 14,
    CLIMB_COST = 2, // how many cells along each one up or down counts as
};

typedef struct {
    Draft draft;
    Pen pen;
    bool is_under_rock;   // the next stop is
    int since_checkpoint; // cells
    PenSpot landing;

    // The leg being drawn, and the shaft that leads to it.
    DraftMark leg, previous_leg;
    int shaft_sign; // 1 if it leads up
} Route;

static void take_cover(Pen *pen, bool roofed)
{
    pen->roofed = roofed;
    pen->surface = roofed && pen->landscape == LANDSCAPE_HILLS ? MATERIAL_SAND : MATERIAL_GROUND;
}

static bool is_roofed(const Route *route)
{
    return route->is_under_rock || route->draft.landscape == LANDSCAPE_CAVERNS;
}

static void offer_checkpoint(Route *route)
{
    Pen *pen = &route->pen;
    if (route->since_checkpoint < pen_graded(pen, 50, 80)) {
        return;
    }
    route->since_checkpoint = 0;
    pen_checkpoint(pen, pen->x + 2, pen->y);
    pen_bare(pen, pen->x + 1, pen->y, 3, 1);
    if (pen->roofed || pen->landscape == LANDSCAPE_WALLS) {
        pen_prop(pen, "lamp_post", pen->x + 4, pen->y);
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
    take_cover(pen, is_roofed(route));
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

static bool turn_round(Route *route, char stop)
{
    Pen *pen = &route->pen;
    bool goes_up = stop == 'U';
    int width = pen_roll(pen, 8, 9);
    if (goes_up) {
        pen_doorway(pen);
    }
    pen_walk(pen, width);
    if (stop == 'H') {
        zone_hatch(pen, width);
    }
    if (!end_leg(route)) {
        return false;
    }

    route->is_under_rock = true;
    begin_leg(route, pen->column + (pen->x - 1) * pen->direction, pen->row - pen->y,
              -pen->direction);
    pen->shaft_width = width;
    route->shaft_sign = goes_up ? 1 : -1;
    route->since_checkpoint += CLIMB_COST * SHORTEST_SHAFT;
    pen_walk(pen, width);
    if (!goes_up) {
        pen_doorway(pen);
    }
    pen_walk(pen, 1);
    draft_note(&route->draft, goes_up ? "shaft up" : "shaft down");
    return true;
}

// There is a mouth wherever the way goes in or out, and often a narrow place between chambers.
static void pass_into(Pen *pen, bool roofed)
{
    bool is_by_shaft = pen->x < pen->shaft_width + SHORTEST_CHAMBER;
    int percent = is_by_shaft ? 0 : draft_is_built(pen->draft) ? 90 : 60;
    if (roofed != pen->roofed || (roofed && pen_chance(pen, percent))) {
        take_cover(pen, true);
        pen_doorway(pen);
    }
    take_cover(pen, roofed);
    pen_walk(pen, 1);
}

static void draw_noted(Pen *pen, const char *name, void (*draw)(Pen *pen))
{
    draft_note(pen->draft, name);
    draw(pen);
}

static void draw_stop(Pen *pen, char stop)
{
    PenSpot top;
    switch (stop) {
    case 'C':
        draw_noted(pen, "crag", zone_crag);
        break;
    case 'W':
        draw_noted(pen, "well", zone_well);
        break;
    case 'F':
        draw_noted(pen, "flood", zone_flooded_well);
        break;
    case 'T':
        draw_noted(pen, "tower", pen->roofed ? zone_buried_tower : zone_tower);
        break;
    case 'P':
        draw_noted(pen, "pit", zone_pit);
        break;
    case 'K':
        draw_noted(pen, "sinkhole", zone_sinkhole);
        break;
    case 'S':
        draw_noted(pen, "strongroom", zone_strongroom);
        break;
    case 'L':
        top = zone_landmark(pen);
        pen_cache(pen, top.x, top.y);
        break;
    case 'Y':
        zone_exit(pen, zone_landmark(pen));
        break;
    default:
        pieces_draw(pen, stop);
        break;
    }
}

static bool is_zone(char stop)
{
    return isalpha((unsigned char)stop) && !strchr("UDHRxY", stop);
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
            zone_count += is_zone(*letter);
        }
    }
    stops[count] = '\0';
    return zone_count;
}

static void visit(Route *route, char stop)
{
    Pen *pen = &route->pen;
    if (pen->roofed == is_roofed(route)) {
        offer_checkpoint(route);
    }
    pass_into(pen, is_roofed(route));
    offer_checkpoint(route);
    PenSpot from = {pen->x, pen->y};
    draw_stop(pen, stop);
    route->since_checkpoint += pen->x - from.x + CLIMB_COST * int_abs(pen->y - from.y);
}

static void return_to_landing(Route *route)
{
    draft_note(&route->draft, "raid");
    zone_rouse(&route->pen, route->pen.x - 30);
    zone_exit(&route->pen, route->landing);
}

static bool follow(Route *route, const char *stops, int zone_count)
{
    Pen *pen = &route->pen;
    int zones_drawn = 0;
    for (const char *stop = stops; *stop; stop++) {
        if (*stop == '[' || *stop == ']') {
            route->is_under_rock = *stop == '[';
        } else if (*stop == 'R') {
            return_to_landing(route);
        } else if (!strchr("UDH", *stop)) {
            visit(route, *stop);
        } else if (!turn_round(route, *stop)) {
            return false;
        }

        // Each half of the route has a gem. If no zone in it had a cache, one is added.
        int half = zones_drawn * GEMS / zone_count;
        zones_drawn += is_zone(*stop);
        if (zones_drawn * GEMS / zone_count > half) {
            if (pen->owes_gem) {
                route->is_under_rock |= *stop == 'P' || *stop == 'K';
                visit(route, 'g');
            }
            pen->owes_gem = zones_drawn < zone_count;
        }
    }
    zone_land_end(pen);
    return end_leg(route);
}

static void wire_theft(Draft *draft, const char *gale)
{
    if (gale[0]) {
        SketchObject *sky = sketch_add_actor(draft->sketch, KIND_SKY, draft->theft->area);
        sketch_set_text(draft->sketch, sky, "backdrop", gale);
        sketch_set_text(draft->sketch, sky, "music", "chase");
        draft_power_by_theft(draft, sky);
    }
    int row = property_find_role(actor_kind(KIND_RELAY)->properties, ROLE_POWER);
    sketch_set_targets(draft->sketch, draft->theft, row, draft->spoils, draft->spoil_count);
}

// Fails if the legs ran into each other.
static bool try_itinerary(const char *itinerary, Draft draft, const char *gale)
{
    Route route = {.draft = draft, .pen.owes_gem = true};
    char stops[MAX_STOPS] = "";
    int zone_count = plan_stops(itinerary, draft.difficulty, stops);
    draft.pieces[0] = '\0';
    begin_leg(&route, 0, 0, rng_chance(draft.rng, RIGHTWARD_PERCENT) ? 1 : -1);
    sketch_set_text(draft.sketch, NULL, "facing", pen_side(&route.pen, 1));
    pieces_draw(&route.pen, 'a');
    route.landing = (PenSpot){route.pen.x + 2, route.pen.y};
    pen_walk(&route.pen, strchr(stops, 'R') ? 5 : 1);

    bool fits = follow(&route, stops, zone_count);
    if (fits && route.draft.theft) {
        wire_theft(&route.draft, gale);
    }
    if (fits) {
        draft_finish(&route.draft);
    }
    draft_free(&route.draft);
    return fits;
}

static const char *choose_itinerary(Rng *rng, IslandShape shape)
{
    for (;;) {
        const Itinerary *itinerary = &itineraries[rng_range(rng, 0, COUNT_OF(itineraries) - 1)];
        if (itinerary->shape == shape) {
            return itinerary->stops;
        }
    }
}

Sketch *route_lay_out(Rng *rng, const RoutePlan *plan, char pieces[ROUTE_TEXT_SIZE])
{
    // Each is given many tries, or those that fit most easily would be the commonest.
    const char *itinerary = NULL;
    for (int tries = 0;; tries++) {
        itinerary = tries % PATIENCE == 0 ? choose_itinerary(rng, plan->shape) : itinerary;
        Draft draft = {.sketch = sketch_create(plan->theme->name, 1, 1),
                       .kit = plan->kit,
                       .landscape = plan->theme->landscape,
                       .rng = rng,
                       .difficulty = plan->difficulty,
                       .pieces = pieces};
        if (try_itinerary(itinerary, draft, plan->gale)) {
            draft.sketch->seed = rng_next(rng);
            return draft.sketch;
        }
        sketch_destroy(draft.sketch);
    }
}
