#include "squall/sim/actor_grid.h"

#include <string.h>

#include "squall/sim/actor.h"

enum {
    SQUARE_SHIFT = 7 + FIXED_SHIFT,
    SQUARE_SIZE = 1 << SQUARE_SHIFT,
    STRIP_SHIFT = 6 + FIXED_SHIFT,
    END = -1,
    IS_FILED = 1 << 30, // a trait that everything in a grid has
};

typedef struct {
    Box area;
    unsigned traits;
    int *found;
    int count, capacity;
} GridSearch;

// The strips that a box is in, from the first to the last, inclusive, before they wrap.
typedef struct {
    int first, last;
} Strips;

static inline Strips strips_of(Box box)
{
    int first = box.x >> STRIP_SHIFT;
    return (Strips){first, int_min(box_right(box) >> STRIP_SHIFT, first + ACTOR_GRID_STRIPS - 1)};
}

// Bits are never taken out: one that is left behind by a move costs only a closer look.
static inline void mark_strips(ActorGrid *grid, Box box, uint64_t bits)
{
    Strips strips = strips_of(box);
    do {
        grid->strips[(unsigned)strips.first % ACTOR_GRID_STRIPS] |= bits;
    } while (strips.first++ < strips.last);
}

static inline uint64_t read_strips(const ActorGrid *grid, Box box)
{
    Strips strips = strips_of(box);
    uint64_t bits = 0;
    do {
        bits |= grid->strips[(unsigned)strips.first % ACTOR_GRID_STRIPS];
    } while (strips.first++ < strips.last);
    return bits;
}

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
static inline int choose_bucket(ActorGrid *grid, Box box)
{
    if (box.w > grid->largest.x || box.h > grid->largest.y) {
        if (box.w > SQUARE_SIZE || box.h > SQUARE_SIZE) {
            return grid->bucket_count;
        }
        grid->largest = (Vec){int_max(grid->largest.x, box.w), int_max(grid->largest.y, box.h)};
    }
    return bucket_of_square(grid, square_of(box_centre(box)));
}

// The shortest chain that holds everything with these traits.
static inline int chain_for(unsigned traits)
{
    return traits & TRAIT_SOLID ? CHAIN_OF_SOLIDS : CHAIN_OF_ALL;
}

static inline void link_into(ActorGrid *grid, int index, int number)
{
    FiledActor *actor = &grid->actors[index];
    ActorBucket *bucket = &grid->buckets[number];
    if (bucket->traits == 0) {
        *bucket = (ActorBucket){.first = {END, END}};
    }
    actor->place = (int16_t)number;
    bucket->traits |= actor->traits;
    for (int chain = 0; chain <= chain_for(actor->traits); chain++) {
        actor->next[chain] = bucket->first[chain];
        bucket->first[chain] = (int16_t)index;
    }
}

static void unlink_from_bucket(ActorGrid *grid, int index)
{
    const FiledActor *actor = &grid->actors[index];
    for (int chain = 0; chain <= chain_for(actor->traits); chain++) {
        int16_t *link = &grid->buckets[actor->place].first[chain];
        while (*link != index) {
            link = &grid->actors[*link].next[chain];
        }
        *link = actor->next[chain];
    }
}

void actor_grid_reset(ActorGrid *grid, int expected)
{
    memset(grid->strips, 0, sizeof grid->strips);
    grid->all_traits = 0;
    grid->count = 0;
    grid->bucket_count = 0;
    if (expected <= FEW_ACTORS) {
        return;
    }

    int count = 1;
    while (count < int_min(2 * expected, ACTOR_GRID_BUCKETS)) {
        count *= 2;
    }
    grid->bucket_count = count;
    grid->largest = (Vec){0, 0};
    memset(grid->buckets, 0, (size_t)(count + 1) * sizeof grid->buckets[0]);
}

inline void actor_grid_add(ActorGrid *grid, int index, Box box, unsigned traits)
{
    FiledActor *actor = &grid->actors[index];
    actor->box = box;
    actor->traits = traits | IS_FILED;
    grid->all_traits |= traits;
    if (grid->bucket_count == 0) {
        actor->place = (int16_t)((unsigned)grid->count % FEW_ACTORS);
        grid->few[grid->count++] = (int16_t)index;
        mark_strips(grid, box, UINT64_C(1) << actor->place);
    } else {
        link_into(grid, index, choose_bucket(grid, box));
        mark_strips(grid, box, actor->traits);
    }
}

void actor_grid_move(ActorGrid *grid, int index, Box box)
{
    FiledActor *actor = &grid->actors[index];
    actor->box = box;
    if (grid->bucket_count == 0) {
        mark_strips(grid, box, UINT64_C(1) << actor->place);
        return;
    }
    mark_strips(grid, box, actor->traits);
    int bucket = choose_bucket(grid, box);
    if (bucket != actor->place) {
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
    int chain = chain_for(search->traits);
    for (int index = bucket->first[chain]; index != END; index = grid->actors[index].next[chain]) {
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

// Kept out of line, so that the commoner search among few stays short.
__attribute__((noinline)) static int find_by_squares(const ActorGrid *grid, Box area,
                                                     unsigned traits, int *found, int capacity)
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

static inline int find_among_few(const ActorGrid *grid, uint64_t bits, Box area, unsigned traits,
                                 int *found, int capacity)
{
    int count = 0;
    for (; bits != 0; bits &= bits - 1) {
        int place = __builtin_ctzll(bits);
        do {
            int index = grid->few[place];
            const FiledActor *actor = &grid->actors[index];
            if (!(~actor->traits & traits) && box_overlaps(actor->box, area) && count < capacity) {
                found[count++] = index;
            }
            place += FEW_ACTORS;
        } while (place < grid->count);
    }
    return count;
}

inline int actor_grid_find(const ActorGrid *grid, Box area, unsigned traits, int *found,
                           int capacity)
{
    if (~grid->all_traits & traits) {
        return 0;
    }
    uint64_t bits = read_strips(grid, area);
    if (grid->bucket_count == 0) {
        return find_among_few(grid, bits, area, traits, found, capacity);
    }
    return ~bits & (traits | IS_FILED) ? 0 : find_by_squares(grid, area, traits, found, capacity);
}

bool actor_grid_may_have(const ActorGrid *grid, Box area, unsigned traits)
{
    return (grid->bucket_count > 0 ? read_strips(grid, area) : grid->all_traits) & traits;
}
