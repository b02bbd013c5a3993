// Finds tidy ways for ropes, chains and pipes: square-cornered, and just inside the faces of
// floors, walls and ceilings wherever that is not much longer.
#pragma once

#include "squall/physics/grid.h"
#include "squall/platform/quad.h"

enum {
    MOST_ROUTE_POINTS = 48
};

// Where a route begins or ends, in level px.
typedef struct {
    int x, y;
    int leaves; // -1 upward, 1 downward, or 0 any way
} RouteEnd;

// Each piece is level or upright.
typedef struct {
    Point points[MOST_ROUTE_POINTS];
    int count;
} LinkRoute;

typedef struct LinkRouter LinkRouter;

// Borrows the grid.
LinkRouter *link_router_create(const Grid *grid);
void link_router_destroy(LinkRouter *router);

// `lane` is px by which it keeps right of and below the middles of cells, so that routes which
// share a wall lie side by side. Past a fixed amount of searching in all, routes are a plain L.
LinkRoute link_router_find(LinkRouter *router, RouteEnd from, RouteEnd to, int lane);
