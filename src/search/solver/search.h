// One weighted A* search.
#pragma once

#include "setup.h"

typedef struct Search Search;

typedef enum {
    SEARCH_GOING,
    SEARCH_WON,
    SEARCH_EXHAUSTED,
    SEARCH_WALLED_IN, // the lattice shows that the exit, or the actor to visit, is out of reach
} SearchStatus;

// Borrows what the setup points to, and copies `start`.
Search *search_create(SearchSetup setup, const World *start);
void search_destroy(Search *search);

// Expands one node.
SearchStatus search_step(Search *search);

size_t search_bytes(const Search *search);

// Fills in what `progress` says of the best route so far.
void search_describe(const Search *search, SolverProgress *progress);

// Appends that route's inputs.
void search_append_route(const Search *search, Script *script);
