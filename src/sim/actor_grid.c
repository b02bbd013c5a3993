#include "squall/sim/actor_grid.h"

#include <string.h>

#include "squall/sim/actor.h"

enum {
    SQUARE_SHIFT = 7 + FIXED_SHIFT,
    SQUARE_SIZE = 1 << SQUARE_SHIFT,
    FEW_ACTORS = 32, // so few that two chains, of solids and the rest, are quicker than squares
    END = -1,
    IS_FILED = 1 << 30, // a trait that everything in a grid has
};

typedef struct {
    Box area;
    unsigned traits;
    int *found;
    int count, capacity;
} GridSearch;

static Vec square_of(Vec point)
{
    return (Vec){point.x >> SQUARE_SHIFT, point.y >> SQUARE_SHIFT};
}

static int bucket_of_square(const ActorGrid *grid, Vec square)
{
    uint32_t mixed = (uint32_t)square.x + (uint32_t)square.y * 0x9e3779b1U;
    return (int)(mixed & (uint32_t)(grid->bucket_count - 1));
}

// Also notes its size, since that decides how far round an area a search must look.
static inline int choose_bucket(ActorGrid *grid, Box box, unsigned traits)
{
    if (grid->bucket_count == 1) {
        return (traits & TRAIT_SOLID) != 0;
    }
    if (box.w > grid->largest.x || box.h > grid->largest.y) {
        if (box.w > SQUARE_SIZE || box.h > SQUARE_SIZE) {
            return grid->bucket_count;
        }
        grid->largest = (Vec){int_max(grid->largest.x, box.w), int_max(grid->largest.y, box.h)};
    }
    return bucket_of_square(grid, square_of(box_centre(box)));
}

static inline void link_into(ActorGrid *grid, int index, int number)
{
    FiledActor *actor = &grid->actors[index];
    ActorBucket *bucket = &grid->buckets[number];
    actor->bucket = (int16_t)number;
    actor->next = (int16_t)(bucket->traits ? bucket->first : END);
    bucket->first = index;
    bucket->traits |= actor->traits;
}

static void unlink_from_bucket(ActorGrid *grid, int index)
{
    const FiledActor *actor = &grid->actors[index];
    ActorBucket *bucket = &grid->buckets[actor->bucket];
    if (bucket->first == index) {
        bucket->first = actor->next;
        return;
    }
    FiledActor *before = &grid->actors[bucket->first];
    while (before->next != index) {
        before = &grid->actors[before->next];
    }
    before->next = actor->next;
}

void actor_grid_reset(ActorGrid *grid, int expected)
{
    int count = 1;
    while (expected > FEW_ACTORS && count < int_min(2 * expected, ACTOR_GRID_BUCKETS)) {
        count *= 2;
    }
    grid->bucket_count = count;
    grid->all_traits = 0;
    grid->largest = (Vec){0, 0};
    memset(grid->buckets, 0, (size_t)(count + 1) * sizeof grid->buckets[0]);
}

void actor_grid_add(ActorGrid *grid, int index, Box box, unsigned traits)
{
    grid->actors[index].box = box;
    grid->actors[index].traits = traits | IS_FILED;
    grid->all_traits |= traits;
    link_into(grid, index, choose_bucket(grid, box, traits));
}

void actor_grid_move(ActorGrid *grid, int index, Box box)
{
    grid->actors[index].box = box;
    int bucket = choose_bucket(grid, box, grid->actors[index].traits);
    if (bucket != grid->actors[index].bucket) {
        unlink_from_bucket(grid, index);
        link_into(grid, index, bucket);
    }
}

// Squares can share a bucket, so `square`, if given, keeps an actor from being found twice.
static inline void search_bucket(const ActorGrid *grid, int number, const Vec *square,
                                 GridSearch *search)
{
    const ActorBucket *bucket = &grid->buckets[number];
    if (~bucket->traits & search->traits) {
        return;
    }
    for (int index = bucket->first; index != END; index = grid->actors[index].next) {
        const FiledActor *actor = &grid->actors[index];
        if (!(~actor->traits & search->traits) && box_overlaps(actor->box, search->area) &&
            search->count < search->capacity &&
            (!square || vec_equal(*square, square_of(box_centre(actor->box))))) {
            search->found[search->count++] = index;
        }
    }
}

// From the first to the last, inclusive.
typedef struct {
    Vec first, last;
} Squares;

// Where the centre may be of a box that overlaps `area` and is no larger than `size`.
static inline Squares squares_near(Box area, Vec size)
{
    Box centres = box_grown(area, (size.x + 1) >> 1, (size.y + 1) >> 1);
    return (Squares){square_of((Vec){centres.x, centres.y}),
                     square_of((Vec){box_right(centres), box_bottom(centres)})};
}

static inline bool outnumber_buckets(const ActorGrid *grid, Squares squares)
{
    Vec span = vec_subtract(squares.last, squares.first);
    return (int64_t)(span.x + 1) * (span.y + 1) >= grid->bucket_count;
}

static int find_by_squares(const ActorGrid *grid, Box area, unsigned traits, int *found,
                           int capacity)
{
    GridSearch search = {area, traits | IS_FILED, found, 0, capacity};
    Squares squares = squares_near(area, grid->largest);
    bool is_wide = outnumber_buckets(grid, squares);
    for (Vec square = squares.first; !is_wide && square.y <= squares.last.y; square.y++) {
        for (square.x = squares.first.x; square.x <= squares.last.x; square.x++) {
            search_bucket(grid, bucket_of_square(grid, square), &square, &search);
        }
    }

    // The order of a search decides who is left out of one that overflows, and is part of the
    // rules.
    if (is_wide || (search.count == capacity &&
                    outnumber_buckets(grid, squares_near(area, (Vec){SQUARE_SIZE, SQUARE_SIZE})))) {
        search.count = 0;
        for (int bucket = 0; bucket < grid->bucket_count; bucket++) {
            search_bucket(grid, bucket, NULL, &search);
        }
    }
    search_bucket(grid, grid->bucket_count, NULL, &search);
    return search.count;
}

int actor_grid_find(const ActorGrid *grid, Box area, unsigned traits, int *found, int capacity)
{
    if (~grid->all_traits & traits) {
        return 0;
    }
    if (grid->bucket_count > 1) {
        return find_by_squares(grid, area, traits, found, capacity);
    }
    GridSearch search = {area, traits | IS_FILED, found, 0, capacity};
    search_bucket(grid, 0, NULL, &search);
    search_bucket(grid, 1, NULL, &search);
    return search.count;
}
