// Expanding a node: making its world, and trying each choice there. It changes nothing that is
// shared, so several nodes can be expanded at once.
#pragma once

#include "choices.h"
#include "episodes.h"

enum {
    NO_NODE = -1,
    WOUND_TICKS = 1200, // what a lost heart adds to a node's score
    STEADY_TICKS = 8, // a person can be asked to hold a button for this long, or to time it as well
};

// Only expanded nodes keep their worlds. The rest are guesses, until they are made from their
// parents.
typedef struct {
    const uint32_t *world;
    uint64_t key;
    int32_t parent;
    int32_t episode;
    int32_t spent;
    int32_t outlook;
    int32_t score; // its priority, but for crowding
    uint32_t cell;
    Choice choice;
    uint8_t wounds;
    uint8_t held; // ticks for which its buttons have not changed, up to STEADY_TICKS
    bool is_grounded;
} SearchNode;

// What a search has found so far.
typedef struct {
    SearchSetup setup;
    Episodes episodes;
    CountMap seen; // from a key to the least that was spent to come to it, plus 1
    SearchNode *nodes;
    int node_count, node_capacity;
} SearchTree;

typedef struct {
    SearchNode node; // still in its parent's episode, and not yet scored
    int task;
    bool has_won;
    PackedWorld world;
} Offspring;

typedef struct {
    int index; // of the node
    ChoiceHints hints;
    bool waits_long;

    // What came of it. A node whose guess was wrong has no offspring.
    SearchNode node;
    Offspring offspring[MAX_CHOICES];
    int count;
} Expansion;

// One thread's room to work in.
typedef struct Expander Expander;

// Borrows the tree and its first world.
Expander *expander_create(const SearchTree *tree, const World *start);

// The worlds of the nodes that it expanded go with it. NULL is allowed.
void expander_destroy(Expander *expander);
size_t expander_bytes(const Expander *expander);

void expander_expand(Expander *expander, Expansion *expansion);

// Notes that the search has come to an offspring's key. Returns whether that is news.
bool tree_note_arrival(SearchTree *tree, const SearchNode *node);
