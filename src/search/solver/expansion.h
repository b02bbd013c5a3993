// Expanding a node: making its world, and then trying each choice there. Neither changes anything
// that is shared, so several nodes can be opened at once, or several choices tried.
#pragma once

#include "choices.h"
#include "episodes.h"

enum {
    NO_NODE = -1,
    WOUND_TICKS = 1200, // what a lost heart adds to a node's score
    STEADY_TICKS = 8, // a person can be asked to hold a button for this long, or to time it as well
};

// What came of playing a choice in earnest.
typedef struct {
    const uint32_t *world; // in a WorldStore
    Script inputs;         // from the parent's world; the steps are in the same store
} Outcome;

typedef struct {
    const Outcome *outcome; // may be NULL until the node is opened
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
    int ticks; // that were played, even in vain
    bool is_guess;
    bool is_worth_merging;
    bool has_won;
    PackedWorld world;
} Offspring;

// A zeroed one is ready for use, and can be used again and again.
typedef struct {
    int index; // of the node
    ChoiceHints hints;
    bool waits_long;       // which is then the last of its choices
    bool expects_to_go_on; // by the node's own choice, so that is not worth guessing at

    // Once it is open. A node whose guess was wrong has no offspring.
    SearchNode node;
    World *world, *near; // `near` is narrowed to the focus
    Focus *focus;
    Offspring offspring[MAX_CHOICES]; // one for each choice
    int count;
} Expansion;

void expansion_free(Expansion *expansion);

// One thread's room to work in.
typedef struct Expander Expander;

// Borrows the tree and its first world.
Expander *expander_create(const SearchTree *tree, const World *start);

// The outcomes that it made go with it. NULL is allowed.
void expander_destroy(Expander *expander);
size_t expander_bytes(const Expander *expander);

// Makes the node's world, and lists its choices.
void expander_open(Expander *expander, Expansion *expansion);

// Fills in one of an open node's offspring.
void expander_try(Expander *expander, const Expansion *expansion, Offspring *offspring);

// Appends the inputs of a node's own choice, playing it if need be.
void expander_append_inputs(Expander *expander, const SearchNode *node, Script *script);

// Notes that the search has come to an offspring's key. Returns whether that is news.
bool tree_note_arrival(SearchTree *tree, const SearchNode *node);
