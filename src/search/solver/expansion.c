#include "expansion.h"

#include <stdlib.h>
#include <string.h>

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

enum {
    REPLAYED_TICKS = 16 // to save memory, a choice no longer than this is played again if wanted
};

struct Expander {
    const SearchTree *tree;
    const SearchSetup *setup;
    const World *start;
    WorldStore store;
    const World *parent; // of the choice in hand
    World *child;
    Script inputs; // of the last choice that was played in earnest
};

void expansion_free(Expansion *expansion)
{
    for (int i = 0; i < MAX_CHOICES; i++) {
        free(expansion->offspring[i].world.words);
    }
    free(expansion->world);
    free(expansion->near);
    free(expansion->focus);
}

Expander *expander_create(const SearchTree *tree, const World *start)
{
    Expander *expander = memory_allocate(1, sizeof(Expander));
    expander->tree = tree;
    expander->setup = &tree->setup;
    expander->start = start;
    expander->child = world_create();
    world_store_init(&expander->store, start);
    return expander;
}

void expander_destroy(Expander *expander)
{
    if (expander) {
        world_store_free(&expander->store);
        script_free(&expander->inputs);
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

static const Outcome *keep_outcome(Expander *expander, const World *world)
{
    const Script *inputs = &expander->inputs;
    Outcome outcome = {world_store_put(&expander->store, world), *inputs};
    outcome.inputs.steps = world_store_keep(&expander->store, inputs->steps,
                                            (size_t)inputs->count * sizeof(ScriptStep));
    return world_store_keep(&expander->store, &outcome, sizeof outcome);
}

// Plays a node's choice in earnest. Returns false if that goes otherwise than was guessed.
static bool confirm(Expander *expander, SearchNode *node, World *world)
{
    const SearchTree *tree = expander->tree;
    const SearchNode *parent = &tree->nodes[node->parent];
    Position position = {world, episode_of(tree, parent)->task, .record = &expander->inputs};
    script_truncate(&expander->inputs, 0);
    world_store_get(&expander->store, parent->outcome->world, world);
    int hearts = played_hero(world)->hearts;
    node->key = parent->key;
    return choice_play(expander->setup, &position, node->choice, &node->key) && !world->won &&
           position.task == episode_of(tree, node)->task &&
           hearts - played_hero(world)->hearts <= (uint8_t)(node->wounds - parent->wounds);
}

static bool make_world(Expander *expander, SearchNode *node, World *world)
{
    if (node->outcome) {
        world_store_get(&expander->store, node->outcome->world, world);
        return true;
    }
    if (node->parent == NO_NODE) {
        world_copy(world, expander->start);
    } else if (!confirm(expander, node, world)) {
        return false;
    }
    node->outcome = keep_outcome(expander, world);
    return true;
}

void expander_append_inputs(Expander *expander, const SearchNode *node, Script *script)
{
    if (node->outcome) {
        script_extend(script, &node->outcome->inputs);
    } else if (node->parent != NO_NODE) {
        SearchNode guess = *node;
        confirm(expander, &guess, expander->child);
        script_extend(script, &expander->inputs);
    }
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
static bool may_guess(const Expander *expander, const Expansion *expansion, Choice choice)
{
    const Episode *episode = episode_of(expander->tree, &expansion->node);
    const Body *body = &played_hero(expansion->world)->body;
    return !(expansion->expects_to_go_on && choice == expansion->node.choice) &&
           !(choice & (CHOICE_LONG_WAIT | CHOICE_LOB | CHOICE_OUTWAIT)) &&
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
static bool play_choice(Expander *expander, const Expansion *expansion, Offspring *offspring)
{
    SearchNode *node = &offspring->node;
    int task = episode_of(expander->tree, &expansion->node)->task;
    script_truncate(&expander->inputs, 0);
    for (;; offspring->is_guess = false) {
        bool guesses = offspring->is_guess;
        Position position = {.world = expander->child,
                             .task = task,
                             .record = guesses ? NULL : &expander->inputs,
                             .focus = guesses ? expansion->focus : NULL};
        world_copy(expander->child, guesses ? expansion->near : expansion->world);
        node->key = expansion->node.key;
        bool is_good = choice_play(expander->setup, &position, node->choice, &node->key);
        offspring->task = position.task;
        offspring->ticks = expander->child->tick - expansion->world->tick;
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

void expander_try(Expander *expander, const Expansion *expansion, Offspring *offspring)
{
    const SearchTree *tree = expander->tree;
    SearchNode *node = &offspring->node;
    expander->parent = expansion->world;
    offspring->is_worth_merging = false;
    if (!play_choice(expander, expansion, offspring)) {
        return;
    }
    charge(expander, &expansion->node, offspring);
    offspring->has_won = expander->child->won;
    offspring->is_worth_merging =
        offspring->has_won ||
        is_news(tree, node, count_map_get(&tree->seen, arrival_key(tree, node)));
    if (offspring->is_worth_merging) {
        bool is_worth_keeping = expansion->expects_to_go_on || offspring->ticks > REPLAYED_TICKS;
        node->outcome = !offspring->is_guess && is_worth_keeping
                            ? keep_outcome(expander, expander->child)
                            : NULL;
        packed_world_set(&offspring->world, expander->child);
    }
}

void expander_open(Expander *expander, Expansion *expansion)
{
    if (!expansion->world) {
        expansion->world = world_create();
        expansion->near = world_create();
        expansion->focus = memory_allocate(1, sizeof(Focus));
    }
    expansion->node = expander->tree->nodes[expansion->index];
    expansion->count = 0;
    if (!make_world(expander, &expansion->node, expansion->world)) {
        return;
    }
    world_copy(expansion->near, expansion->world);
    play_focus(expander->setup, expansion->focus, expansion->near);

    Choice choices[MAX_CHOICES];
    expansion->count = choices_list(expander->setup, expansion->world, expansion->hints, choices);
    if (expansion->waits_long) {
        choices[expansion->count++] = CHOICE_LONG_WAIT;
    }
    for (int i = 0; i < expansion->count; i++) {
        expansion->offspring[i].node = (SearchNode){
            .parent = expansion->index, .episode = expansion->node.episode, .choice = choices[i]};
        expansion->offspring[i].is_guess = may_guess(expander, expansion, choices[i]);
    }
}
