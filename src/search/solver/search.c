#include "search.h"

#include <stdlib.h>

#include "episodes.h"
#include "key.h"
#include "play.h"
#include "risk.h"
#include "squall/base/hash.h"

// A node's priority is in ticks: those spent, those estimated times GREED, and these.
enum {
    WOUND_TICKS = 1200,
    SHOT_TICKS = 200,
    THROW_TICKS = 60,
    SPILL_TICKS = 1200,
    FIDGET_TICKS = 12,         // for a swing or a use
    GROUND_CROWDING_TICKS = 4, // for each node already expanded in the same cell
    AIR_CROWDING_TICKS = 16,
    FIGHT_WOUNDS = 10, // as many as one in a fight counts for, since the way round it may be long
    MOMENT_TICKS = 12,
    MOMENT_CROWDING_TICKS = 32,
    PATIENCE = 4, // standing still costs this many times less than moving
};

// A smooth search also pays for each change of buttons, and more for what is hard to do by hand.
enum {
    STEADY_TICKS = 8, // a person can be asked to hold a button for this long, or to time it as well
    CHANGE_TICKS = 8,
    HASTE_TICKS = 60,  // for changing sooner than that
    SWERVE_TICKS = 30, // for steering against his own speed
    CATCH_TICKS = 30, // for catching a ring, so that he swings and does not hop from catch to catch
    WORTH_REDOING = 30, // a key is searched again if it is reached for this much less
};

enum {
    NO_NODE = -1,
    EAGER_WAITS = 8, // a long wait is dear, so after this many it is tried only now and then
    OUTWAIT_INTERVAL = 8,
    WAIT_INTERVAL = 64,
};

// Only expanded nodes keep their worlds. The rest are made again from their parents.
typedef struct {
    const uint32_t *world;
    uint64_t key;
    int32_t parent;
    int32_t episode;
    int32_t spent;
    int32_t score; // its priority, but for crowding
    uint32_t cell;
    Choice choice;
    uint8_t wounds;
    uint8_t held; // ticks for which its buttons have not changed, up to STEADY_TICKS
    bool is_grounded;
} SearchNode;

struct Search {
    SearchSetup setup;
    Episodes episodes;
    WorldStore store;
    Queue queue;
    CountMap seen, crowds;
    SearchNode *nodes;
    int node_count, node_capacity;
    World *start, *parent, *child;

    // The last node's most promising child is often the next to be expanded, so its world is kept.
    World *favourite_world;
    int favourite;

    bool is_hopeless;
    int best;
    int best_outlook; // its score, but for what it has spent
    SolverProgress progress;
};

static const Task *task_of(const Search *search, int task)
{
    return &search->setup.plan.tasks[task];
}

// Each task counts alike, and the present one by how much nearer he has come.
static int percent_done(const Search *search, const World *world, int task)
{
    const Actor *actors = world->actors;
    Vec goal = box_feet(actors[task_of(search, task)->actor].body.box);
    Box from = task > 0 ? actors[task_of(search, task - 1)->actor].body.box
                        : played_hero(search->start)->body.box;
    int64_t whole = vec_length(vec_subtract(goal, box_feet(from))) + 1;
    int64_t left = vec_length(vec_subtract(goal, played_feet(world)));
    int part = left < whole ? (int)(100 - 100 * left / whole) : 0;
    return world->won ? 100 : int_min((100 * task + part) / search->setup.plan.count, 99);
}

static void note_best(Search *search, const World *world, const Episode *episode, int outlook)
{
    search->best = search->node_count - 1;
    search->best_outlook = outlook;
    search->progress = (SolverProgress){
        .percent = percent_done(search, world, episode->task),
        .furthest = played_feet(world),
        .ticks = world->tick,
        .goal = episode->subgoal.actor,
    };
}

static int32_t *crowd_around(Search *search, const SearchNode *node)
{
    return count_map_at(&search->crowds, hash_add(HASH_START, node->cell));
}

static int crowding(Search *search, const SearchNode *node)
{
    if (search->episodes.items[node->episode].subgoal.type == SUBGOAL_FIGHT) {
        return MOMENT_CROWDING_TICKS * *crowd_around(search, node);
    }
    return (node->is_grounded ? GROUND_CROWDING_TICKS : AIR_CROWDING_TICKS) *
           *crowd_around(search, node);
}

// Roughly where the barrel beside the hero is, or 0. Moving one makes a searched place new again.
static int32_t barrel_at_hand(const Roster *roster, const World *world)
{
    IndexList barrels = roster->vessels;
    Box reach = box_grown(played_hero(world)->body.box, 2 * CELL_SIZE, 4 * CELL_SIZE);
    for (int i = 0; i < barrels.count; i++) {
        Box box = world->actors[barrels.items[i]].body.box;
        if (box_overlaps(reach, box)) {
            return 1 + box.x / (2 * CELL_SIZE);
        }
    }
    return 0;
}

static void add_node(Search *search, SearchNode node, const World *world)
{
    const Episode *episode = &search->episodes.items[node.episode];
    const Body *body = &played_hero(world)->body;
    int outlook = episodes_outlook(&search->episodes, episode, world);
    node.score = node.spent + WOUND_TICKS * node.wounds + outlook +
                 GREED * risk_estimate(&search->setup, world);

    node.is_grounded = body->grounded;
    const int32_t cell[] = {body->box.x >> CELL_SHIFT,
                            body->box.y >> CELL_SHIFT,
                            body->grounded,
                            body->grounded && node.choice == 0,
                            barrel_at_hand(search->setup.roster, world),
                            episode->offset};
    node.cell = (uint32_t)hash_words(HASH_START, cell, sizeof cell);
    if (episode->subgoal.type == SUBGOAL_FIGHT) {
        // In a fight it is a moment that gets crowded, and not a place, so the search moves on.
        node.cell =
            (uint32_t)HASH_NUMBERS(HASH_START, world->clock / MOMENT_TICKS, episode->offset);
    }

    search->nodes = memory_grow(search->nodes, &search->node_capacity, search->node_count + 1,
                                sizeof(SearchNode));
    search->nodes[search->node_count] = node;
    queue_push(&search->queue,
               (QueueItem){node.score + crowding(search, &node), search->node_count++});

    if (world->won || node.parent == NO_NODE ||
        (body->grounded && outlook < search->best_outlook)) {
        note_best(search, world, episode, outlook);
    }
}

Search *search_create(SearchSetup setup, const World *start)
{
    Search *search = memory_allocate(1, sizeof(Search));
    search->setup = setup;
    search->start = world_create();
    search->parent = world_create();
    search->child = world_create();
    search->favourite_world = world_create();
    search->favourite = NO_NODE;
    world_copy(search->start, start);
    episodes_init(&search->episodes, &search->setup);
    world_store_init(&search->store, start);

    Position position = {.world = search->start};
    SearchNode root = {.world = world_store_put(&search->store, start),
                       .key = position_key(&setup, &position),
                       .parent = NO_NODE,
                       .held = STEADY_TICKS,
                       .episode = episodes_find(&search->episodes, &position, NO_EPISODE, 0)};
    add_node(search, root, start);

    for (int i = 0; i < setup.plan.count && !search->is_hopeless; i++) {
        const Task *task = task_of(search, i);
        if (!task->waypoint &&
            planner_is_walled_in(&search->episodes.planner, start, task->actor)) {
            search->is_hopeless = true;
            search->progress.goal = task->actor;
        }
    }
    return search;
}

void search_destroy(Search *search)
{
    episodes_free(&search->episodes);
    world_store_free(&search->store);
    count_map_free(&search->seen);
    count_map_free(&search->crowds);
    free(search->queue.items);
    free(search->nodes);
    free(search->start);
    free(search->parent);
    free(search->child);
    free(search->favourite_world);
    free(search);
}

// A cell that has been searched much is put off, so no dead end can hold the search for long.
static int take_next(Search *search)
{
    while (search->queue.count > 0) {
        QueueItem item = queue_pop(&search->queue);
        const SearchNode *node = &search->nodes[item.node];
        int priority = node->score + crowding(search, node);
        if (priority - item.priority <= crowding(search, node) / 8) {
            ++*crowd_around(search, node);
            return item.node;
        }
        queue_push(&search->queue, (QueueItem){priority, item.node});
    }
    return NO_NODE;
}

static void swap_worlds(World **a, World **b)
{
    World *first = *a;
    *a = *b;
    *b = first;
}

static void recall_world(Search *search, int index)
{
    SearchNode *node = &search->nodes[index];
    if (node->parent == NO_NODE) {
        world_copy(search->parent, search->start);
        return;
    }
    if (index == search->favourite) {
        swap_worlds(&search->parent, &search->favourite_world);
    } else {
        const SearchNode *parent = &search->nodes[node->parent];
        Position position = {search->parent, search->episodes.items[parent->episode].task, NULL};
        uint64_t key = parent->key;
        world_store_get(&search->store, parent->world, search->parent);
        choice_play(&search->setup, &position, node->choice, &key);
    }
    search->favourite = NO_NODE;
    node->world = world_store_put(&search->store, search->parent);
}

// Called with the newest node's world in `child`.
static void keep_if_favourite(Search *search)
{
    int newest = search->node_count - 1;
    if (search->favourite == NO_NODE ||
        search->nodes[newest].score <= search->nodes[search->favourite].score) {
        search->favourite = newest;
        swap_worlds(&search->child, &search->favourite_world);
    }
}

static bool water_is_spilt(const Search *search)
{
    IndexList barrels = search->setup.roster->vessels;
    for (int i = 0; i < barrels.count; i++) {
        int index = barrels.items[i];
        if (search->child->actors[index].weight < search->parent->actors[index].weight) {
            return true;
        }
    }
    return false;
}

// Of the move that took the parent world to the child. Meddling is dear, since a waypoint further
// on may count on things being as they were.
static int price_of(const Search *search, Choice choice, bool ends_task)
{
    // What a waypoint has him do is not held against him, nor is a wait that cannot be helped.
    int ticks =
        ends_task || (choice & CHOICE_OUTWAIT) ? 0 : search->child->tick - search->parent->tick;
    if (choice & BUTTON_THROW) {
        return THROW_TICKS + (choice & CHOICE_LOB ? 0 : ticks);
    }
    if (choice & (BUTTON_ATTACK | BUTTON_USE | BUTTON_FIRE)) {
        return ticks + (choice & BUTTON_FIRE ? SHOT_TICKS : FIDGET_TICKS) +
               (!ends_task && water_is_spilt(search) ? SPILL_TICKS : 0);
    }
    return choice == 0 && played_hero(search->parent)->body.grounded ? ticks / PATIENCE : ticks;
}

static int price_of_fingering(const Search *search, const SearchNode *parent, Choice choice)
{
    const Hero *before = played_hero(search->parent);
    int32_t buttons = (int32_t)(choice & CHOICE_BUTTONS);
    if (buttons == played_buttons(search->parent)) {
        return 0;
    }
    Fixed speed = before->body.velocity.x;
    bool swerves = buttons & (speed > 0 ? BUTTON_LEFT : speed < 0 ? BUTTON_RIGHT : 0);
    bool catches = !hero_is_roped(before) && (buttons & BUTTON_HOOK);
    return CHANGE_TICKS + (parent->held < STEADY_TICKS ? HASTE_TICKS : 0) +
           (swerves ? SWERVE_TICKS : 0) + (catches ? CATCH_TICKS : 0);
}

// Notes that the search has come to the node's key. Returns whether that is news.
static bool note_arrival(Search *search, const SearchNode *node)
{
    bool is_afresh = subgoal_retraces_steps(&search->episodes.items[node->episode].subgoal);
    int32_t *least =
        count_map_at(&search->seen, is_afresh ? hash_add(node->key, node->episode) : node->key);
    bool is_news = *least == 0 || (search->setup.is_smooth && node->spent + WORTH_REDOING < *least);
    *least = is_news ? node->spent + 1 : *least;
    return is_news;
}

static bool try_choice(Search *search, int index, Choice choice, int outlook)
{
    SearchNode parent = search->nodes[index];
    World *world = search->child;
    int task = search->episodes.items[parent.episode].task;
    Position position = {world, task, NULL};
    SearchNode node = {
        .key = parent.key, .parent = index, .episode = parent.episode, .choice = choice};

    world_copy(world, search->parent);
    if (!choice_play(&search->setup, &position, choice, &node.key)) {
        return false;
    }

    int wounds = int_max(played_hero(search->parent)->hearts - played_hero(world)->hearts, 0);
    bool is_steady = played_buttons(world) == played_buttons(search->parent);
    node.wounds = (uint8_t)(parent.wounds + wounds);
    node.held = (uint8_t)int_min((is_steady ? parent.held : 0) + world->tick - search->parent->tick,
                                 STEADY_TICKS);
    node.spent = parent.spent + price_of(search, choice, position.task > task) +
                 (search->setup.is_smooth ? price_of_fingering(search, &parent, choice) : 0);
    const Subgoal *subgoal = &search->episodes.items[parent.episode].subgoal;
    node.spent += subgoal->is_in_fight ? (FIGHT_WOUNDS - 1) * WOUND_TICKS * wounds : 0;
    if (subgoal->type == SUBGOAL_FIGHT) {
        // A boss cannot be hurried, so time that is lived through counts as progress.
        node.spent -= (world->tick - search->parent->tick) * 3 / 2;
    }
    if (!world->won) {
        if (!note_arrival(search, &node)) {
            return false;
        }
        node.episode = episodes_find(&search->episodes, &position, parent.episode, outlook);
    }
    add_node(search, node, world);
    keep_if_favourite(search);
    return world->won;
}

SearchStatus search_step(Search *search)
{
    if (search->is_hopeless) {
        return SEARCH_WALLED_IN;
    }
    int index = take_next(search);
    if (index == NO_NODE) {
        return SEARCH_EXHAUSTED;
    }
    recall_world(search, index);

    Choice choices[MAX_CHOICES];
    Episode *episode = &search->episodes.items[search->nodes[index].episode];
    ChoiceHints hints = subgoal_hints(&episode->subgoal);
    hints.is_stuck = *crowd_around(search, &search->nodes[index]) > 1;
    if (hints.timed_switch != NO_ACTOR && played_hero(search->parent)->body.grounded &&
        episode->waits++ % OUTWAIT_INTERVAL != 0) {
        hints.timed_switch = NO_ACTOR;
    }
    int count = choices_list(&search->setup, search->parent, hints, choices);
    if (task_of(search, episode->task)->type == TASK_WAIT) {
        if (episode->waits < EAGER_WAITS || episode->waits % WAIT_INTERVAL == 0) {
            choices[count++] = CHOICE_LONG_WAIT;
        }
        episode->waits++;
    }

    int outlook = episodes_outlook(&search->episodes, episode, search->parent);
    for (int i = 0; i < count; i++) {
        if (try_choice(search, index, choices[i], outlook)) {
            return SEARCH_WON;
        }
    }
    return SEARCH_GOING;
}

size_t search_bytes(const Search *search)
{
    // Growing a table takes its old room and twice as much again.
    size_t tables =
        (size_t)search->node_capacity * sizeof(SearchNode) + count_map_bytes(&search->seen) +
        (size_t)search->queue.capacity * sizeof(QueueItem) + count_map_bytes(&search->crowds);
    return 2 * tables + search->store.bytes + guide_bytes(&search->episodes.planner.guide);
}

void search_describe(const Search *search, SolverProgress *progress)
{
    progress->percent = search->progress.percent;
    progress->furthest = search->progress.furthest;
    progress->ticks = search->progress.ticks;
    progress->goal = search->progress.goal;
    progress->wounds = search->nodes[search->best].wounds;
}

void search_route(const Search *search, Script *script)
{
    Choice *choices = NULL;
    int count = 0;
    int capacity = 0;
    for (int i = search->best; search->nodes[i].parent != NO_NODE; i = search->nodes[i].parent) {
        choices = memory_grow(choices, &capacity, count + 1, sizeof(Choice));
        choices[count++] = search->nodes[i].choice;
    }

    script_free(script);
    Position position = {.world = world_create(), .record = script};
    uint64_t key = search->nodes[0].key;
    world_copy(position.world, search->start);
    while (count > 0) {
        choice_play(&search->setup, &position, choices[--count], &key);
    }
    free(position.world);
    free(choices);
}
