#include "expansion.h"

#include <stdlib.h>

#include "play.h"
#include "squall/base/hash.h"
#include "squall/sim/wiring.h"

// What a choice costs besides its ticks.
enum {
    SHOT_TICKS = 200,
    THROW_TICKS = 60,
    SPILL_TICKS = 1200,
    FIDGET_TICKS = 12, // for a swing or a use
    FIGHT_WOUNDS = 10, // as many as one in a fight counts for, since the way round it may be long
    PATIENCE = 4,      // standing still costs this many times less than moving
};

// A smooth search also pays for each change of buttons, and more for what is hard to do by hand.
enum {
    CHANGE_TICKS = 8,
    HASTE_TICKS = 60,  // for changing sooner than that
    SWERVE_TICKS = 30, // for steering against his own speed
    CATCH_TICKS = 30, // for catching a ring, so that he swings and does not hop from catch to catch
    WORTH_REDOING = 30, // a key is searched again if it is reached for this much less
};

struct Expander {
    const SearchTree *tree;
    const SearchSetup *setup;
    const World *start;
    WorldStore store;
    World *parent, *near, *child; // `near` is the parent, narrowed to the focus
    Focus focus;
};

Expander *expander_create(const SearchTree *tree, const World *start)
{
    Expander *expander = memory_allocate(1, sizeof(Expander));
    expander->tree = tree;
    expander->setup = &tree->setup;
    expander->start = start;
    expander->parent = world_create();
    expander->near = world_create();
    expander->child = world_create();
    world_store_init(&expander->store, start);
    return expander;
}

void expander_destroy(Expander *expander)
{
    if (expander) {
        world_store_free(&expander->store);
        free(expander->parent);
        free(expander->near);
        free(expander->child);
        free(expander);
    }
}

size_t expander_bytes(const Expander *expander)
{
    return expander ? expander->store.bytes : 0;
}

static const Episode *episode_of(const SearchTree *tree, const SearchNode *node)
{
    return &tree->episodes.items[node->episode];
}

// Plays the node's choice in earnest. Returns false if that goes otherwise than was guessed.
static bool make_world(Expander *expander, SearchNode *node)
{
    const SearchTree *tree = expander->tree;
    World *world = expander->parent;
    if (node->parent == NO_NODE) {
        world_copy(world, expander->start);
        return true;
    }
    const SearchNode *parent = &tree->nodes[node->parent];
    Position position = {.world = world, .task = episode_of(tree, parent)->task};
    world_store_get(&expander->store, parent->world, world);
    int hearts = played_hero(world)->hearts;
    node->key = parent->key;
    return choice_play(expander->setup, &position, node->choice, &node->key) && !world->won &&
           position.task == episode_of(tree, node)->task &&
           hearts - played_hero(world)->hearts <= (uint8_t)(node->wounds - parent->wounds);
}

static bool water_is_spilt(const Expander *expander)
{
    IndexList barrels = expander->setup->roster->vessels;
    for (int i = 0; i < barrels.count; i++) {
        int index = barrels.items[i];
        if (expander->child->actors[index].weight < expander->parent->actors[index].weight) {
            return true;
        }
    }
    return false;
}

// Of the move that took the parent world to the child. Meddling is dear, since a waypoint further
// on may count on things being as they were.
static int price_of(const Expander *expander, Choice choice, bool ends_task)
{
    // What a waypoint has him do is not held against him, nor is a wait that cannot be helped.
    int ticks =
        ends_task || (choice & CHOICE_OUTWAIT) ? 0 : expander->child->tick - expander->parent->tick;
    if (choice & BUTTON_THROW) {
        return THROW_TICKS + (choice & CHOICE_LOB ? 0 : ticks);
    }
    if (choice & (BUTTON_ATTACK | BUTTON_USE | BUTTON_FIRE)) {
        return ticks + (choice & BUTTON_FIRE ? SHOT_TICKS : FIDGET_TICKS) +
               (!ends_task && water_is_spilt(expander) ? SPILL_TICKS : 0);
    }
    return choice == 0 && played_hero(expander->parent)->body.grounded ? ticks / PATIENCE : ticks;
}

static int price_of_fingering(const Expander *expander, const SearchNode *parent, Choice choice)
{
    const Hero *before = played_hero(expander->parent);
    int32_t buttons = (int32_t)(choice & CHOICE_BUTTONS);
    if (buttons == played_buttons(expander->parent)) {
        return 0;
    }
    Fixed speed = before->body.velocity.x;
    bool swerves = buttons & (speed > 0 ? BUTTON_LEFT : speed < 0 ? BUTTON_RIGHT : 0);
    bool catches = !hero_is_roped(before) && (buttons & BUTTON_HOOK);
    return CHANGE_TICKS + (parent->held < STEADY_TICKS ? HASTE_TICKS : 0) +
           (swerves ? SWERVE_TICKS : 0) + (catches ? CATCH_TICKS : 0);
}

static uint64_t arrival_key(const SearchTree *tree, const SearchNode *node)
{
    bool is_afresh = subgoal_retraces_steps(&episode_of(tree, node)->subgoal);
    return is_afresh ? hash_add(node->key, node->episode) : node->key;
}

static bool is_news(const SearchTree *tree, const SearchNode *node, int32_t least)
{
    return least == 0 || (tree->setup.is_smooth && node->spent + WORTH_REDOING < least);
}

bool tree_note_arrival(SearchTree *tree, const SearchNode *node)
{
    int32_t *least = count_map_at(&tree->seen, arrival_key(tree, node));
    if (!is_news(tree, node, *least)) {
        return false;
    }
    *least = node->spent + 1;
    return true;
}

// A wait may be for something far off, and a long choice gives far things time to come near.
static bool may_guess(const Expander *expander, const SearchNode *parent, Choice choice)
{
    const Episode *episode = episode_of(expander->tree, parent);
    const Body *body = &played_hero(expander->parent)->body;
    return !(choice & (CHOICE_LONG_WAIT | CHOICE_LOB | CHOICE_OUTWAIT)) &&
           !(choice == 0 && body->grounded && body->velocity.x == 0) &&
           expander->setup->plan.tasks[episode->task].type != TASK_WAIT;
}

static bool has_switched(const Expander *expander)
{
    IndexList switches = expander->setup->roster->switches;
    for (int i = 0; i < switches.count; i++) {
        int index = switches.items[i];
        if (wiring_is_on(expander->child, index) != wiring_is_on(expander->parent, index)) {
            return true;
        }
    }
    return false;
}

// Leaves the outcome in `child`. A guess is not trusted if it ends a task or the level, or works a
// switch, whose machine may be out of focus.
static bool play_choice(Expander *expander, const SearchNode *parent, Offspring *offspring)
{
    SearchNode *node = &offspring->node;
    int task = episode_of(expander->tree, parent)->task;
    for (bool guesses = may_guess(expander, parent, node->choice);; guesses = false) {
        Position position = {
            .world = expander->child, .task = task, .focus = guesses ? &expander->focus : NULL};
        world_copy(expander->child, guesses ? expander->near : expander->parent);
        node->key = parent->key;
        bool is_good = choice_play(expander->setup, &position, node->choice, &node->key);
        offspring->task = position.task;
        if (!guesses ||
            (position.task == task && !expander->child->won && !has_switched(expander))) {
            return is_good;
        }
    }
}

static void charge(const Expander *expander, const SearchNode *parent, Offspring *offspring)
{
    const World *before = expander->parent;
    const World *after = expander->child;
    const Episode *episode = episode_of(expander->tree, parent);
    SearchNode *node = &offspring->node;
    int ticks = after->tick - before->tick;
    int wounds = int_max(played_hero(before)->hearts - played_hero(after)->hearts, 0);
    bool is_steady = played_buttons(after) == played_buttons(before);

    node->wounds = (uint8_t)(parent->wounds + wounds);
    node->held = (uint8_t)int_min((is_steady ? parent->held : 0) + ticks, STEADY_TICKS);
    node->spent =
        parent->spent + price_of(expander, node->choice, offspring->task > episode->task) +
        (expander->setup->is_smooth ? price_of_fingering(expander, parent, node->choice) : 0);
    node->spent += episode->subgoal.is_in_fight ? (FIGHT_WOUNDS - 1) * WOUND_TICKS * wounds : 0;
    if (episode->subgoal.type == SUBGOAL_FIGHT) {
        // A boss cannot be hurried, so time that is lived through counts as progress.
        node->spent -= ticks * 3 / 2;
    }
}

static void try_choice(Expander *expander, Expansion *expansion, Choice choice)
{
    const SearchTree *tree = expander->tree;
    const SearchNode *parent = &expansion->node;
    Offspring *offspring = &expansion->offspring[expansion->count];
    SearchNode *node = &offspring->node;
    *node = (SearchNode){.parent = expansion->index, .episode = parent->episode, .choice = choice};
    if (!play_choice(expander, parent, offspring)) {
        return;
    }
    charge(expander, parent, offspring);
    offspring->has_won = expander->child->won;
    if (offspring->has_won ||
        is_news(tree, node, count_map_get(&tree->seen, arrival_key(tree, node)))) {
        packed_world_set(&offspring->world, expander->child);
        expansion->count++;
    }
}

void expander_expand(Expander *expander, Expansion *expansion)
{
    expansion->node = expander->tree->nodes[expansion->index];
    expansion->count = 0;
    if (!make_world(expander, &expansion->node)) {
        return;
    }
    expansion->node.world = world_store_put(&expander->store, expander->parent);
    world_copy(expander->near, expander->parent);
    play_focus(expander->setup, &expander->focus, expander->near);

    Choice choices[MAX_CHOICES];
    int count = choices_list(expander->setup, expander->parent, expansion->hints, choices);
    if (expansion->waits_long) {
        choices[count++] = CHOICE_LONG_WAIT;
    }
    for (int i = 0; i < count; i++) {
        try_choice(expander, expansion, choices[i]);
    }
}
