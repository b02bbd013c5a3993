#include "search.h"

#include <stdlib.h>

#include "expansion.h"
#include "key.h"
#include "play.h"
#include "risk.h"
#include "squall/base/hash.h"
#include "squall/base/parallel.h"

// A node's priority is in ticks: those spent, those estimated times GREED, its wounds, and these.
enum {
    GROUND_CROWDING_TICKS = 4, // for each node already expanded in the same cell
    AIR_CROWDING_TICKS = 16,
    MOMENT_TICKS = 12,
    MOMENT_CROWDING_TICKS = 32,
};

enum {
    EAGER_WAITS = 8, // a long wait is dear, so after this many it is tried only now and then
    OUTWAIT_INTERVAL = 8,
    WAIT_INTERVAL = 64,
};

// While the search gains ground it takes one node at a time, since the next is most likely a child
// of the last. The longer it is held up, the more it takes at once, and threads share those. How
// many it takes never depends on how many threads there are.
enum {
    LARGEST_BATCH = 32,
    STALLED_NODES = 1024, // for each node in a batch
    NODES_PER_THREAD = 2, // at least
};

struct Search {
    SearchTree tree;
    Queue queue;
    CountMap crowds;
    World *start, *child;
    Expander *expanders[MAX_THREADS];

    Expansion batch[LARGEST_BATCH];
    int batch_size;
    int merged;  // of the batch, into the tree
    int stalled; // nodes expanded since the best was found

    bool is_hopeless;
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

Search *search_create(SearchSetup setup, const World *start)
{
    Search *search = memory_allocate(1, sizeof(Search));
    search->tree.setup = setup;
    search->start = world_create();
    search->child = world_create();
    world_copy(search->start, start);
    episodes_init(&search->tree.episodes, &search->tree.setup);

    Position position = {.world = search->start};
    SearchNode root = {.key = position_key(&setup, &position),
                       .parent = NO_NODE,
                       .held = STEADY_TICKS,
                       .episode = episodes_find(&search->tree.episodes, &position, NO_EPISODE, 0)};
    add_node(search, root, start);

    for (int i = 0; i < setup.plan.count && !search->is_hopeless; i++) {
        const Task *task = task_of(search, i);
        if (!task->waypoint &&
            planner_is_walled_in(&search->tree.episodes.planner, start, task->actor)) {
            search->is_hopeless = true;
            search->progress.goal = task->actor;
        }
    }
    return search;
}

void search_destroy(Search *search)
{
    episodes_free(&search->tree.episodes);
    for (int i = 0; i < MAX_THREADS; i++) {
        expander_destroy(search->expanders[i]);
    }
    for (int i = 0; i < LARGEST_BATCH; i++) {
        for (int j = 0; j < MAX_CHOICES; j++) {
            free(search->batch[i].offspring[j].world.words);
        }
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
        episode->waits++ % OUTWAIT_INTERVAL != 0) {
        hints.timed_switch = NO_ACTOR;
    }
    bool is_waiting = task_of(search, episode->task)->type == TASK_WAIT;
    expansion->index = index;
    expansion->hints = hints;
    expansion->waits_long =
        is_waiting && (episode->waits < EAGER_WAITS || episode->waits % WAIT_INTERVAL == 0);
    episode->waits += is_waiting;
}

static void expand(void *context, int item, int worker)
{
    Search *search = context;
    if (!search->expanders[worker]) {
        search->expanders[worker] = expander_create(&search->tree, search->start);
    }
    expander_expand(search->expanders[worker], &search->batch[item]);
}

static void expand_batch(Search *search)
{
    int wanted = int_clamp(search->stalled / STALLED_NODES, 1, LARGEST_BATCH);
    search->batch_size = search->merged = 0;
    while (search->batch_size < wanted && search->queue.count > 0) {
        prepare(search, &search->batch[search->batch_size++], take_next(search));
    }
    int threads = int_min(search->tree.setup.threads, search->batch_size / NODES_PER_THREAD);
    parallel_for(search->batch_size, threads, expand, search);
}

// Returns whether an offspring has won.
static bool merge(Search *search, const Expansion *expansion)
{
    const SearchNode *parent = &expansion->node;
    World *world = search->child;
    search->tree.nodes[expansion->index] = *parent;
    for (int i = 0; i < expansion->count; i++) {
        const Offspring *offspring = &expansion->offspring[i];
        SearchNode node = offspring->node;
        if (!offspring->has_won && !tree_note_arrival(&search->tree, &node)) {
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
    if (search->is_hopeless) {
        return SEARCH_WALLED_IN;
    }
    if (search->merged == search->batch_size) {
        expand_batch(search);
    }
    if (search->batch_size == 0) {
        return SEARCH_EXHAUSTED;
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
    progress->goal = search->progress.goal;
    progress->wounds = search->tree.nodes[search->best].wounds;
}

void search_route(const Search *search, Script *script)
{
    Choice *choices = NULL;
    int count = 0;
    int capacity = 0;
    for (int i = search->best; search->tree.nodes[i].parent != NO_NODE;
         i = search->tree.nodes[i].parent) {
        choices = memory_grow(choices, &capacity, count + 1, sizeof(Choice));
        choices[count++] = search->tree.nodes[i].choice;
    }

    script_free(script);
    Position position = {.world = world_create(), .record = script};
    uint64_t key = search->tree.nodes[0].key;
    world_copy(position.world, search->start);
    while (count > 0) {
        choice_play(&search->tree.setup, &position, choices[--count], &key);
    }
    free(position.world);
    free(choices);
}
