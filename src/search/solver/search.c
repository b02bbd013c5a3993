#include "search.h"

#include <stdlib.h>

#include "expansion.h"
#include "key.h"
#include "risk.h"
#include "squall/base/hash.h"

// A node's priority is in ticks: those spent, those estimated times GREED, its wounds, and these.
enum {
    GROUND_CROWDING_TICKS = 8, // for each node already expanded in the same cell
    AIR_CROWDING_TICKS = 32,
    MOMENT_TICKS = 12,
    MOMENT_CROWDING_TICKS = 32,
};

enum {
    OUTWAIT_INTERVAL = 8,  // a wait for a switch is dear, so only one node in this many tries it
    HOPELESS_NODES = 3000, // with no headway, after which a walled-in goal is as near as it gets
    WAITING_TICKS = 24,    // that each node earns toward a long wait
};

// While the search gains ground it takes one node at a time, since the next is most likely a child
// of the last. The longer it is held up, the more it takes at once. How many it takes never depends
// on how many threads there are.
enum {
    GAINING_NODES = 2,  // with fewer since the best was found, it is still gaining ground
    STALLED_NODES = 32, // for each node in a batch after the first
    LARGEST_BATCH = 8,
};

typedef struct {
    const Expansion *expansion;
    Offspring *offspring;
} Trial;

struct Search {
    SearchTree tree;
    Queue queue;
    CountMap crowds;
    World *start, *child;
    Expander *expanders[MAX_THREADS];

    Expansion batch[LARGEST_BATCH];
    int batch_size;
    Trial trials[LARGEST_BATCH * MAX_CHOICES]; // the batch's
    int trial_count;
    int merged;  // of the batch, into the tree
    int stalled; // nodes expanded since the best was found

    int walled_goal; // the exit or the actor to visit, if it is out of reach; or NO_ACTOR
    int best;
    int best_outlook; // its score, but for what it has spent
    SolverProgress progress;
};

static const Task *task_of(const Search *search, int task)
{
    return &search->tree.setup.plan.tasks[task];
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
    return world->won ? 100 : int_min((100 * task + part) / search->tree.setup.plan.count, 99);
}

static void note_best(Search *search, const World *world, const Episode *episode, int outlook)
{
    search->best = search->tree.node_count - 1;
    search->best_outlook = outlook;
    search->stalled = 0;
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
    if (search->tree.episodes.items[node->episode].subgoal.type == SUBGOAL_FIGHT) {
        return MOMENT_CROWDING_TICKS * *crowd_around(search, node);
    }
    int ticks = node->is_grounded ? GROUND_CROWDING_TICKS : AIR_CROWDING_TICKS;
    return (search->tree.setup.is_dogged ? ticks / 2 : ticks) * *crowd_around(search, node);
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
    const Episode *episode = &search->tree.episodes.items[node.episode];
    const Body *body = &played_hero(world)->body;
    int outlook = episodes_outlook(&search->tree.episodes, episode, world);
    node.score = node.spent + WOUND_TICKS * node.wounds + outlook +
                 GREED * risk_estimate(&search->tree.setup, world);

    node.outlook = outlook;
    node.is_grounded = body->grounded;
    const int32_t cell[] = {body->box.x >> CELL_SHIFT,
                            body->box.y >> CELL_SHIFT,
                            body->grounded,
                            body->grounded && node.choice == 0,
                            barrel_at_hand(search->tree.setup.roster, world),
                            episode->offset};
    node.cell = (uint32_t)hash_words(HASH_START, cell, sizeof cell);
    if (episode->subgoal.type == SUBGOAL_FIGHT) {
        // In a fight it is a moment that gets crowded, and not a place, so the search moves on.
        node.cell =
            (uint32_t)HASH_NUMBERS(HASH_START, world->clock / MOMENT_TICKS, episode->offset);
    }

    search->tree.nodes = memory_grow(search->tree.nodes, &search->tree.node_capacity,
                                     search->tree.node_count + 1, sizeof(SearchNode));
    search->tree.nodes[search->tree.node_count] = node;
    queue_push(&search->queue,
               (QueueItem){node.score + crowding(search, &node), search->tree.node_count++});

    if (world->won || node.parent == NO_NODE ||
        (body->grounded && outlook < search->best_outlook)) {
        note_best(search, world, episode, outlook);
    }
}

static int find_walled_goal(Search *search)
{
    for (int i = 0; i < search->tree.setup.plan.count; i++) {
        const Task *task = task_of(search, i);
        if (!task->waypoint &&
            planner_is_walled_in(&search->tree.episodes.planner, search->start, task->actor)) {
            return task->actor;
        }
    }
    return NO_ACTOR;
}

Search *search_create(SearchSetup setup, const World *start)
{
    Search *search = memory_allocate(1, sizeof(Search));
    search->tree.setup = setup;
    search->start = world_create();
    search->child = world_create();
    world_copy(search->start, start);
    episodes_init(&search->tree.episodes, &search->tree.setup);
    search->expanders[0] = expander_create(&search->tree, search->start);
    search->walled_goal = find_walled_goal(search);
    if (search->walled_goal != NO_ACTOR && setup.seeks_nearest) {
        guide_settle_for_nearest(&search->tree.episodes.planner.guide, start, search->walled_goal);
    }

    Position position = {.world = search->start};
    SearchNode root = {.key = position_key(&setup, &position),
                       .parent = NO_NODE,
                       .held = STEADY_TICKS,
                       .episode = episodes_find(&search->tree.episodes, &position, NO_EPISODE, 0)};
    add_node(search, root, start);
    return search;
}

void search_destroy(Search *search)
{
    episodes_free(&search->tree.episodes);
    for (int i = 0; i < MAX_THREADS; i++) {
        expander_destroy(search->expanders[i]);
    }
    for (int i = 0; i < LARGEST_BATCH; i++) {
        expansion_free(&search->batch[i]);
    }
    count_map_free(&search->tree.seen);
    count_map_free(&search->crowds);
    free(search->queue.items);
    free(search->tree.nodes);
    free(search->start);
    free(search->child);
    free(search);
}

// A cell that has been searched much is put off, so no dead end can hold the search for long.
static int take_next(Search *search)
{
    for (;;) {
        QueueItem item = queue_pop(&search->queue);
        const SearchNode *node = &search->tree.nodes[item.node];
        int priority = node->score + crowding(search, node);
        if (priority - item.priority <= crowding(search, node) / 8) {
            ++*crowd_around(search, node);
            return item.node;
        }
        queue_push(&search->queue, (QueueItem){priority, item.node});
    }
}

static void prepare(Search *search, Expansion *expansion, int index)
{
    const SearchNode *node = &search->tree.nodes[index];
    Episode *episode = &search->tree.episodes.items[node->episode];
    ChoiceHints hints = subgoal_hints(&episode->subgoal);
    hints.is_stuck = *crowd_around(search, node) > 1;
    if (hints.timed_switch != NO_ACTOR && node->is_grounded &&
        episode->outwaits++ % OUTWAIT_INTERVAL != 0) {
        hints.timed_switch = NO_ACTOR;
    }
    bool is_waiting = task_of(search, episode->task)->type == TASK_WAIT;
    expansion->index = index;
    expansion->hints = hints;
    expansion->expects_to_go_on = search->stalled < GAINING_NODES;

    // A long wait is paid for in full beforehand, and what it does not use is given back.
    expansion->waits_long = is_waiting && episode->wait_debt <= 0;
    if (is_waiting) {
        episode->wait_debt += expansion->waits_long ? LONGEST_WAIT_TICKS : -WAITING_TICKS;
    }
}

static Expander *expander_for(Search *search, int worker)
{
    if (!search->expanders[worker]) {
        search->expanders[worker] = expander_create(&search->tree, search->start);
    }
    return search->expanders[worker];
}

static void open_node(void *context, int item, int worker)
{
    Search *search = context;
    expander_open(expander_for(search, worker), &search->batch[item]);
}

static void try_choice(void *context, int item, int worker)
{
    Search *search = context;
    Trial trial = search->trials[item];
    expander_try(expander_for(search, worker), trial.expansion, trial.offspring);
}

static void list_trials(Search *search, bool are_guesses)
{
    for (int i = 0; i < search->batch_size; i++) {
        Expansion *expansion = &search->batch[i];
        for (int j = 0; j < expansion->count; j++) {
            if (expansion->offspring[j].is_guess == are_guesses) {
                search->trials[search->trial_count++] =
                    (Trial){expansion, &expansion->offspring[j]};
            }
        }
    }
}

static void expand_batch(Search *search)
{
    int wanted = int_min(1 + search->stalled / STALLED_NODES, LARGEST_BATCH);
    search->batch_size = search->merged = 0;
    while (search->batch_size < wanted && search->queue.count > 0) {
        prepare(search, &search->batch[search->batch_size++], take_next(search));
    }
    thread_pool_run(search->tree.setup.pool, search->batch_size, open_node, search);

    // The dearest go first, so that no thread is left with one of them at the end.
    search->trial_count = 0;
    list_trials(search, false);
    list_trials(search, true);
    thread_pool_run(search->tree.setup.pool, search->trial_count, try_choice, search);
}

static void refund_wait(Search *search, const Expansion *expansion)
{
    if (expansion->waits_long) {
        int used = expansion->count > 0 ? expansion->offspring[expansion->count - 1].ticks : 0;
        search->tree.episodes.items[expansion->node.episode].wait_debt -=
            int_max(LONGEST_WAIT_TICKS - used, 0);
    }
}

// Returns whether an offspring has won.
static bool merge(Search *search, const Expansion *expansion)
{
    const SearchNode *parent = &expansion->node;
    World *world = search->child;
    search->tree.nodes[expansion->index] = *parent;
    refund_wait(search, expansion);
    for (int i = 0; i < expansion->count; i++) {
        const Offspring *offspring = &expansion->offspring[i];
        SearchNode node = offspring->node;
        if (!offspring->is_worth_merging ||
            (!offspring->has_won && !tree_note_arrival(&search->tree, &node))) {
            continue;
        }
        world_unpack(world, offspring->world.words);
        if (world->won) {
            add_node(search, node, world);
            return true;
        }
        Position position = {.world = world, .task = offspring->task};
        node.episode =
            episodes_find(&search->tree.episodes, &position, parent->episode, parent->outlook);
        add_node(search, node, world);
    }
    return false;
}

SearchStatus search_step(Search *search)
{
    bool is_hopeless = search->walled_goal != NO_ACTOR;
    if (is_hopeless && (!search->tree.setup.seeks_nearest || search->stalled > HOPELESS_NODES)) {
        return SEARCH_WALLED_IN;
    }
    if (search->merged == search->batch_size) {
        expand_batch(search);
    }
    if (search->batch_size == 0) {
        return is_hopeless ? SEARCH_WALLED_IN : SEARCH_EXHAUSTED;
    }
    search->stalled++;
    return merge(search, &search->batch[search->merged++]) ? SEARCH_WON : SEARCH_GOING;
}

size_t search_bytes(const Search *search)
{
    // Growing a table takes its old room and twice as much again.
    size_t tables = (size_t)search->tree.node_capacity * sizeof(SearchNode) +
                    count_map_bytes(&search->tree.seen) +
                    (size_t)search->queue.capacity * sizeof(QueueItem) +
                    count_map_bytes(&search->crowds);
    size_t bytes = 2 * tables + guide_bytes(&search->tree.episodes.planner.guide);
    for (int i = 0; i < MAX_THREADS; i++) {
        bytes += expander_bytes(search->expanders[i]);
    }
    return bytes;
}

void search_describe(const Search *search, SolverProgress *progress)
{
    progress->percent = search->progress.percent;
    progress->furthest = search->progress.furthest;
    progress->ticks = search->progress.ticks;
    progress->goal = search->walled_goal != NO_ACTOR ? search->walled_goal : search->progress.goal;
    progress->wounds = search->tree.nodes[search->best].wounds;
}

void search_append_route(const Search *search, Script *script)
{
    const SearchNode *nodes = search->tree.nodes;
    int *path = NULL;
    int count = 0;
    int capacity = 0;
    for (int i = search->best; i != NO_NODE; i = nodes[i].parent) {
        path = memory_grow(path, &capacity, count + 1, sizeof(int));
        path[count++] = i;
    }
    while (count > 0) {
        expander_append_inputs(search->expanders[0], &nodes[path[--count]], script);
    }
    free(path);
}
