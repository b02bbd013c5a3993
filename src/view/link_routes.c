// A cheapest path over cells and headings. Costs are small whole numbers, so the queue is a ring of
// lists, one for each cost.
#include "link_routes.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/memory.h"

enum {
    MARGIN = 10,           // cells round the two ends that a route may use
    MOST_CELLS = 1 << 15,  // in one search
    CELL_BUDGET = 1 << 20, // over all of a level's searches
    HEADINGS = 4,          // right, down, left and up
    NO_HEADING = HEADINGS,

    // Of crossing a cell.
    COST_FACE = 4, // solid, and beside the air
    COST_BURIED = 7,
    COST_LEDGE = 6, // along its underside
    COST_HANGING = 13,
    COST_STRUNG = 22, // level across the air, where it could be taken for something to stand on
    COST_TURN = 14,
    QUEUE_LISTS = 64, // more than any one step can cost
};

typedef enum {
    CELL_AIR,
    CELL_LEDGE,
    CELL_ROCK,
} CellMatter;

typedef struct {
    int *items;
    int count, capacity;
} StateList;

struct LinkRouter {
    const Grid *grid;
    int budget;
    Rect window; // in cells
    uint8_t matter[MOST_CELLS];
    // A state is a cell's index times HEADINGS, plus the heading by which it was entered.
    int32_t costs[MOST_CELLS * HEADINGS];
    uint8_t earlier_headings[MOST_CELLS * HEADINGS];
    StateList queue[QUEUE_LISTS];
};

static const int steps[HEADINGS][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

LinkRouter *link_router_create(const Grid *grid)
{
    LinkRouter *router = memory_allocate(1, sizeof *router);
    router->grid = grid;
    router->budget = CELL_BUDGET;
    return router;
}

void link_router_destroy(LinkRouter *router)
{
    for (int i = 0; i < QUEUE_LISTS; i++) {
        free(router->queue[i].items);
    }
    free(router);
}

static void survey(LinkRouter *router)
{
    Rect window = router->window;
    for (int i = 0; i < window.w * window.h; i++) {
        Box cell = {(window.x + i % window.w) * CELL_SIZE, (window.y + i / window.w) * CELL_SIZE,
                    CELL_SIZE, CELL_SIZE};
        Vec high = {cell.x + CELL_SIZE / 2, cell.y + CELL_SIZE / 4};
        Vec low = {high.x, high.y + CELL_SIZE / 2};
        bool is_rock = grid_contains(router->grid, high, MARK_SOLID) &&
                       grid_contains(router->grid, low, MARK_SOLID);
        router->matter[i] = is_rock                                          ? CELL_ROCK
                            : grid_overlaps(router->grid, cell, MARK_ONEWAY) ? CELL_LEDGE
                                                                             : CELL_AIR;
    }
}

// `x` and `y` are within the window.
static int crossing_cost(const LinkRouter *router, int x, int y, int heading)
{
    Rect window = {0, 0, router->window.w, router->window.h};
    CellMatter matter = (CellMatter)router->matter[y * window.w + x];
    if (matter != CELL_ROCK) {
        return heading % 2 == 1 ? COST_HANGING : matter == CELL_LEDGE ? COST_LEDGE : COST_STRUNG;
    }
    for (int i = 0; i < 9; i++) {
        int near_x = x + i % 3 - 1;
        int near_y = y + i / 3 - 1;
        if (rect_contains(window, near_x, near_y) &&
            router->matter[near_y * window.w + near_x] != CELL_ROCK) {
            return COST_FACE;
        }
    }
    return COST_BURIED;
}

static void offer(LinkRouter *router, int state, int cost, int earlier_heading)
{
    if (cost < router->costs[state]) {
        StateList *list = &router->queue[cost % QUEUE_LISTS];
        router->costs[state] = cost;
        router->earlier_headings[state] = (uint8_t)earlier_heading;
        list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof(int));
        list->items[list->count++] = state;
    }
}

static void expand(LinkRouter *router, int state)
{
    Rect window = {0, 0, router->window.w, router->window.h};
    int cell = state / HEADINGS;
    for (int heading = 0; heading < HEADINGS; heading++) {
        int x = cell % window.w + steps[heading][0];
        int y = cell / window.w + steps[heading][1];
        if (rect_contains(window, x, y)) {
            int cost =
                crossing_cost(router, x, y, heading) + (heading != state % HEADINGS) * COST_TURN;
            offer(router, (y * window.w + x) * HEADINGS + heading, router->costs[state] + cost,
                  state % HEADINGS);
        }
    }
}

// Returns the state in which the goal is reached, which it always is.
static int search(LinkRouter *router, int start, int goal)
{
    for (int state = 0; state < router->window.w * router->window.h * HEADINGS; state++) {
        router->costs[state] = INT32_MAX;
    }
    for (int i = 0; i < QUEUE_LISTS; i++) {
        router->queue[i].count = 0;
    }
    for (int heading = 0; heading < HEADINGS; heading++) {
        offer(router, start * HEADINGS + heading, 0, NO_HEADING);
    }
    for (int cost = 0;; cost++) {
        StateList *list = &router->queue[cost % QUEUE_LISTS];
        while (list->count > 0) {
            int state = list->items[--list->count];
            if (router->costs[state] == cost && state / HEADINGS == goal) {
                return state;
            }
            if (router->costs[state] == cost) {
                expand(router, state);
            }
        }
    }
}

// Adds a point, by way of a corner if need be. One in line with the last two replaces the last.
static void extend(LinkRoute *route, Point point)
{
    Point last = route->points[route->count - 1];
    if (last.x != point.x && last.y != point.y) {
        extend(route, (Point){point.x, last.y});
        last = route->points[route->count - 1];
    }
    if (last.x == point.x && last.y == point.y) {
        return;
    }
    Point before = route->points[int_max(route->count - 2, 0)];
    bool runs_on = route->count > 1 && (before.x == last.x ? last.x == point.x : last.y == point.y);
    route->count += !runs_on;
    route->points[route->count - 1] = point;
}

// The cell that a route from this end goes to first, which is inside the level.
static Rect cell_of(const Grid *grid, RouteEnd end)
{
    int x = int_clamp(end.x, 0, int_max(fixed_floor(grid->width) - 1, 0));
    int y = int_clamp(end.y + end.leaves * CELL_PIXELS / 2, 0,
                      int_max(fixed_floor(grid->height) - 1, 0));
    return (Rect){x / CELL_PIXELS, y / CELL_PIXELS, 1, 1};
}

// The middle of a cell; but in line with an end that is in the same column, to spare a jog.
static Point place_of(const LinkRouter *router, int cell, const RouteEnd ends[2], int lane)
{
    int column = router->window.x + cell % router->window.w;
    int row = router->window.y + cell / router->window.w;
    Point point = point_at(column * CELL_PIXELS + CELL_PIXELS / 2 + lane,
                           row * CELL_PIXELS + CELL_PIXELS / 2 + lane);
    int nearest = INT32_MAX;
    for (int i = 0; i < 2; i++) {
        Rect own = cell_of(router->grid, ends[i]);
        if (own.x == column && abs(own.y - row) < nearest) {
            nearest = abs(own.y - row);
            point.x = (float)ends[i].x;
        }
        point.y = own.y == row && ends[i].leaves == 0 ? (float)ends[i].y : point.y;
    }
    return point;
}

LinkRoute link_router_find(LinkRouter *router, RouteEnd from, RouteEnd to, int lane)
{
    const Grid *grid = router->grid;
    Rect first = cell_of(grid, from);
    Rect last = cell_of(grid, to);
    Rect level = {0, 0, int_max((int)divide_up(grid->width, CELL_SIZE), 1),
                  int_max((int)divide_up(grid->height, CELL_SIZE), 1)};
    Rect window = rect_intersection(rect_grown(rect_union(first, last), MARGIN), level);
    LinkRoute route = {{point_at(from.x, from.y)}, 1};
    if (window.w * window.h <= int_min(MOST_CELLS, router->budget)) {
        router->budget -= window.w * window.h;
        router->window = window;
        survey(router);
        // It searches backward, so that the way back from the goal is in order.
        const RouteEnd ends[] = {from, to};
        int state = search(router, (last.y - window.y) * window.w + last.x - window.x,
                           (first.y - window.y) * window.w + first.x - window.x);
        while (route.count < MOST_ROUTE_POINTS - 4) {
            extend(&route, place_of(router, state / HEADINGS, ends, lane));
            int earlier = router->earlier_headings[state];
            if (earlier == NO_HEADING) {
                break;
            }
            const int *step = steps[state % HEADINGS];
            state = (state / HEADINGS - step[1] * window.w - step[0]) * HEADINGS + earlier;
        }
    }
    extend(&route, point_at(to.x, to.y));
    return route;
}
