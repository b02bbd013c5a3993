#include "search.h"

#include <stdlib.h>

#include "errand.h"
#include "squall/base/hash.h"
#include "store.h"

// A node's priority is in ticks: those spent, those estimated times GREED, and these.
enum {
    GREED = 8,
    WOUND_TICKS = 1200,
    SHOT_TICKS = 200,
    SPILL_TICKS = 1200,
    FIDGET_TICKS = 12, // for a swing or a use
    TASK_REWARD = 400,
    ERRAND_REWARD = 100,
    SETBACK_TICKS = 400,
    GROUND_CROWDING_TICKS = 4, // for each node already expanded in the same cell
    AIR_CROWDING_TICKS = 16,
    PATIENCE = 4, // standing still costs this many times less than moving
};

enum {
    NO_NODE = -1,
    EAGER_WAITS = 8, // a long wait is dear, so after this many it is tried only now and then
    WAIT_INTERVAL = 64,
};

// Only expanded nodes keep their worlds. The rest are made again from their parents.
typedef struct {
    const uint32_t *world;
    uint64_t key;
    int32_t parent;
    int32_t stint;
    int32_t spent;
    int32_t score; // its priority, but for crowding
    uint32_t cell;
    Move move;
    uint8_t wounds;
    bool is_grounded;
} Node;

// The part of the search in which one errand holds.
typedef struct {
    Errand errand;
    int task;
    int offset; // makes its scores follow on from those of the stint that first led to it

    int waits;
} Stint;

struct Search {
    Rules rules;
    Dispatcher dispatcher;
    Vault vault;
    Queue queue;
    Tally seen, crowds, stint_numbers;
    Node *nodes;
    int node_count, node_capacity;
    Stint *stints;
    int stint_count, stint_capacity;
    World *start, *parent, *child;

    bool is_hopeless;
    int best;
    int best_promise; // its score, but for what it has spent
    SolverProgress progress;
};

static const Task *task_of(const Search *search, int task)
{
    return &search->rules.plan.tasks[task];
}

static int promise_of(const Stint *stint, const World *world)
{
    return stint->offset + GREED * errand_estimate(&stint->errand, world);
}

// Places a new stint's scores among the others'. `promise` is that of the node, in stint `last`,
// which led to it.
static void rank_stint(const Search *search, Stint *stint, const World *world, int last,
                       int promise)
{
    // What changed may have nothing to do with the errand, and then earns nothing.
    for (int i = search->stint_count - 1; i >= 0; i--) {
        const Stint *other = &search->stints[i];
        if (other->task == stint->task && other->errand.actor == stint->errand.actor &&
            other->errand.switch_index == stint->errand.switch_index) {
            stint->offset = other->offset;

            return;
        }
    }
    if (search->stint_count == 0) {
        return;
    }

    const Stint *before = &search->stints[last];
    int worked = before->errand.switch_index;
    int level_with_it = promise - GREED * errand_estimate(&stint->errand, world);
    if (stint->task > before->task) {
        stint->offset = level_with_it - TASK_REWARD;
    } else if (stint->errand.switch_index == NO_ACTOR ||
               (worked != NO_ACTOR && world->actors[worked].state != before->errand.switch_state)) {
        stint->offset = level_with_it - ERRAND_REWARD;
    } else {
        stint->offset = promise + SETBACK_TICKS; // he has undone something
    }
}

static int find_stint(Search *search, const Position *position, int last, int promise)
{
    const Task *task = task_of(search, position->task);
    uint64_t signature = errand_signature(position->world, search->rules.level, task);
    signature = hash_add(signature, position->task);
    int32_t *number = tally_at(&search->stint_numbers, signature);
    uint64_t doubt =
        *number == 0 ? 0 : errand_doubt(&search->stints[*number - 1].errand, position->world);
    if (doubt != 0) {
        number = tally_at(&search->stint_numbers, signature ^ doubt);
    }
    if (*number == 0) {
        Stint stint = {.errand = errand_choose(&search->dispatcher, position->world, task),
                       .task = position->task};

        rank_stint(search, &stint, position->world, last, promise);

        search->stints = memory_grow(search->stints, &search->stint_capacity,
                                     search->stint_count + 1, sizeof(Stint));
        search->stints[search->stint_count++] = stint;
        *number = search->stint_count;
    }
    return *number - 1;
}

// Each task counts alike, and the present one by how much nearer he has come.
static int percent_done(const Search *search, const World *world, int task)
{
    const Actor *actors = world->actors;
    Vec goal = box_feet(actors[task_of(search, task)->actor].body.box);
    Box from =
        task > 0 ? actors[task_of(search, task - 1)->actor].body.box : search->start->hero.body.box;
    int64_t whole = vec_length(vec_subtract(goal, box_feet(from))) + 1;
    int64_t left = vec_length(vec_subtract(goal, box_feet(world->hero.body.box)));
    int part = left < whole ? (int)(100 - 100 * left / whole) : 0;
    return world->won ? 100 : int_min((100 * task + part) / search->rules.plan.count, 99);
}

static void note_best(Search *search, const World *world, const Stint *stint, int promise)
{
    search->best = search->node_count - 1;
    search->best_promise = promise;
    search->progress = (SolverProgress){
        .percent = percent_done(search, world, stint->task),
        .furthest = box_feet(world->hero.body.box),
        .ticks = world->tick,
        .goal = stint->errand.actor,
    };
}

static int32_t *crowd_around(Search *search, const Node *node)
{
    return tally_at(&search->crowds, hash_add(HASH_START, node->cell));
}

static int crowding(Search *search, const Node *node)
{
    return (node->is_grounded ? GROUND_CROWDING_TICKS : AIR_CROWDING_TICKS) *
           *crowd_around(search, node);
}

// Roughly where the barrel beside the hero is, or 0. Moving one makes a searched place new again.
static int32_t barrel_at_hand(const Level *level, const World *world)
{
    IndexList barrels = level->by_kind[KIND_BARREL];
    Box reach = box_grown(world->hero.body.box, 2 * CELL_SIZE, 4 * CELL_SIZE);
    for (int i = 0; i < barrels.count; i++) {
        Box box = world->actors[barrels.items[i]].body.box;
        if (box_overlaps(reach, box)) {
            return 1 + box.x / (2 * CELL_SIZE);
        }
    }
    return 0;
}

static void add_node(Search *search, Node node, const World *world)
{
    const Stint *stint = &search->stints[node.stint];
    const Body *body = &world->hero.body;
    int promise = promise_of(stint, world);
    node.score = node.spent + WOUND_TICKS * node.wounds + promise +
                 GREED * position_risk(&search->rules, world);

    node.is_grounded = body->grounded;
    const int32_t cell[] = {body->box.x >> CELL_SHIFT,
                            body->box.y >> CELL_SHIFT,
                            body->grounded,
                            body->grounded && node.move == 0,
                            barrel_at_hand(search->rules.level, world),
                            stint->offset};
    node.cell = (uint32_t)hash_words(HASH_START, cell, sizeof cell);

    search->nodes =
        memory_grow(search->nodes, &search->node_capacity, search->node_count + 1, sizeof(Node));
    search->nodes[search->node_count] = node;
    queue_push(&search->queue,
               (Ticket){node.score + crowding(search, &node), search->node_count++});

    if (world->won || node.parent == NO_NODE ||
        (body->grounded && promise < search->best_promise)) {
        note_best(search, world, stint, promise);
    }
}

Search *search_create(Rules rules, const World *start, bool prefers_barrels)
{
    Search *search = memory_allocate(1, sizeof(Search));
    search->rules = rules;
    search->start = world_create();
    search->parent = world_create();
    search->child = world_create();
    world_copy(search->start, start);
    dispatcher_init(&search->dispatcher, rules.atlas, prefers_barrels);
    vault_init(&search->vault, start);

    Position position = {.world = search->start};
    Node root = {.world = vault_put(&search->vault, start),
                 .key = position_key(&rules, &position),
                 .parent = NO_NODE,
                 .stint = find_stint(search, &position, 0, 0)};
    add_node(search, root, start);

    for (int i = 0; i < rules.plan.count && !search->is_hopeless; i++) {
        const Task *task = task_of(search, i);
        if (!task->waypoint && is_walled_in(&search->dispatcher, start, task->actor)) {
            search->is_hopeless = true;
            search->progress.goal = task->actor;
        }
    }
    return search;
}

void search_destroy(Search *search)
{
    dispatcher_free(&search->dispatcher);
    vault_free(&search->vault);
    tally_free(&search->seen);
    tally_free(&search->crowds);
    tally_free(&search->stint_numbers);
    free(search->queue.tickets);
    free(search->nodes);
    free(search->stints);
    free(search->start);
    free(search->parent);
    free(search->child);
    free(search);
}

// A cell that has been searched much is put off, so no dead end can hold the search for long.
static int take_next(Search *search)
{
    while (search->queue.count > 0) {
        Ticket ticket = queue_pop(&search->queue);
        const Node *node = &search->nodes[ticket.node];
        int priority = node->score + crowding(search, node);
        if (priority - ticket.priority <= crowding(search, node) / 8) {
            ++*crowd_around(search, node);
            return ticket.node;
        }
        queue_push(&search->queue, (Ticket){priority, ticket.node});
    }
    return NO_NODE;
}

static void recall_world(Search *search, Node *node)
{
    if (node->parent == NO_NODE) {
        world_copy(search->parent, search->start);
        return;
    }
    const Node *parent = &search->nodes[node->parent];
    Position position = {search->parent, search->stints[parent->stint].task, NULL};
    uint64_t key = parent->key;
    vault_get(&search->vault, parent->world, search->parent);
    move_play(&search->rules, &position, node->move, &key);
    node->world = vault_put(&search->vault, search->parent);
}

static bool water_is_spilt(const Search *search)
{
    IndexList barrels = search->rules.level->by_kind[KIND_BARREL];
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
static int price_of(const Search *search, Move move, bool ends_task)
{
    // What a waypoint has him do is not held against him.
    int ticks = ends_task ? 0 : search->child->tick - search->parent->tick;
    if (move & (BUTTON_ATTACK | BUTTON_USE | BUTTON_FIRE)) {
        return ticks + (move & BUTTON_FIRE ? SHOT_TICKS : FIDGET_TICKS) +
               (!ends_task && water_is_spilt(search) ? SPILL_TICKS : 0);
    }
    return move == 0 && search->parent->hero.body.grounded ? ticks / PATIENCE : ticks;
}

static bool try_move(Search *search, int index, Move move, int promise)
{
    Node parent = search->nodes[index];
    World *world = search->child;
    int task = search->stints[parent.stint].task;
    Position position = {world, task, NULL};
    Node node = {.key = parent.key, .parent = index, .stint = parent.stint, .move = move};

    world_copy(world, search->parent);
    if (!move_play(&search->rules, &position, move, &node.key)) {
        return false;
    }
    if (!world->won) {
        if ((*tally_at(&search->seen, node.key))++ > 0) {
            return false;
        }
        node.stint = find_stint(search, &position, parent.stint, promise);
    }

    int wounds = int_max(search->parent->hero.hearts - world->hero.hearts, 0);
    node.wounds = (uint8_t)(parent.wounds + wounds);

    node.spent = parent.spent + price_of(search, move, position.task > task);
    add_node(search, node, world);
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
    recall_world(search, &search->nodes[index]);

    Move moves[MAX_MOVES];
    bool is_stuck = *crowd_around(search, &search->nodes[index]) > 1;
    int count = moves_list(&search->rules, search->parent, is_stuck, moves);
    Stint *stint = &search->stints[search->nodes[index].stint];
    if (task_of(search, stint->task)->type == TASK_WAIT) {
        if (stint->waits < EAGER_WAITS || stint->waits % WAIT_INTERVAL == 0) {
            moves[count++] = MOVE_LONG_WAIT;
        }
        stint->waits++;
    }

    int promise = promise_of(stint, search->parent);
    for (int i = 0; i < count; i++) {
        if (try_move(search, index, moves[i], promise)) {
            return SEARCH_WON;
        }
    }
    return SEARCH_GOING;
}

size_t search_bytes(const Search *search)
{
    // Growing a table takes its old room and twice as much again.
    size_t tables = (size_t)search->node_capacity * sizeof(Node) + tally_bytes(&search->seen) +
                    (size_t)search->queue.capacity * sizeof(Ticket) + tally_bytes(&search->crowds);
    return 2 * tables + search->vault.bytes + dispatcher_bytes(&search->dispatcher);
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
    Move *moves = NULL;
    int count = 0;
    int capacity = 0;
    for (int i = search->best; search->nodes[i].parent != NO_NODE; i = search->nodes[i].parent) {
        moves = memory_grow(moves, &capacity, count + 1, sizeof(Move));
        moves[count++] = search->nodes[i].move;
    }

    script_free(script);
    Position position = {.world = world_create(), .record = script};
    uint64_t key = search->nodes[0].key;
    world_copy(position.world, search->start);
    while (count > 0) {
        move_play(&search->rules, &position, moves[--count], &key);
    }
    free(position.world);
    free(moves);
}
