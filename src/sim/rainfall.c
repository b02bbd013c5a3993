// A drop flies straight, so the terrain that will stop it is found once, at its birth. After that
// it costs an addition and the test of one bit, until it comes near a solid actor.
#include "rainfall.h"

#include <stddef.h>
#include <string.h>

#include "barrel.h"
#include "squall/physics/ray.h"

enum {
    FLIGHT_ONE = 256, // a tick, in the units of Drop.flight
    ROW_SHIFT = 3 + FIXED_SHIFT,
    COVER_COLUMNS = 128, // each as wide as a cell
    COVER_ROWS = 64,
};

// From where a drop could reach a solid actor in this tick. The level is cut into patches, which
// wrap round to fit these bits, so a clear bit is certain and a set one is worth a closer look.
typedef struct {
    uint64_t columns[COVER_COLUMNS];
    Fixed lowest_mouth;
    Vec fastest; // the most that any solid has moved, each way
} Cover;

typedef struct {
    int index; // an actor's, or NOBODY
    int32_t time;
    bool from_above;
} Landing;

void rainfall_add(Tick *tick, Vec position, Vec velocity)
{
    World *world = tick->world;
    const Grid *grid = &tick->level->grid;
    if (world->drop_count == MAX_DROPS || position.y >= grid->height ||
        grid_contains(grid, position, MARK_SOLID)) {
        return;
    }

    int64_t ticks = divide_up(grid->height - position.y, velocity.y);
    if (velocity.x != 0 && ticks * int_abs(velocity.x) > grid->width) {
        ticks = divide_up(grid->width, int_abs(velocity.x));
    }

    Vec end = vec_add(position, vec_scale(velocity, ticks, 1));
    end = ray_end(&(Space){.grid = grid}, position, end, CAST_ONEWAYS | CAST_WATER);

    Vec fastest = world->drop_count > 0 ? world->fastest_drop : (Vec){0, 0};
    world->fastest_drop =
        (Vec){int_max(fastest.x, int_abs(velocity.x)), int_max(fastest.y, velocity.y)};

    int64_t along = vec_dot(vec_subtract(end, position), velocity);
    int64_t flight = divide_nearest(along * FLIGHT_ONE, vec_dot(velocity, velocity));
    world->drops[world->drop_count++] =
        (Drop){position, velocity, flight < INT32_MAX ? (int32_t)flight : INT32_MAX};
}

static inline void cover_mark(Cover *cover, Box area)
{
    int top = area.y >> ROW_SHIFT;
    int rows = (box_bottom(area) >> ROW_SHIFT) - top + 1;
    uint64_t run = rows < COVER_ROWS ? (UINT64_C(1) << rows) - 1 : UINT64_MAX;
    unsigned turn = (unsigned)top % COVER_ROWS;
    uint64_t bits = run << turn | run >> (COVER_ROWS - turn) % COVER_ROWS;

    int left = area.x >> CELL_SHIFT;
    int right = int_min((box_right(area) - 1) >> CELL_SHIFT, left + COVER_COLUMNS - 1);
    for (int column = left; column <= right; column++) {
        cover->columns[(unsigned)column % COVER_COLUMNS] |= bits;
    }
}

static bool cover_is_near(const Cover *cover, Vec point)
{
    uint64_t column = cover->columns[(unsigned)(point.x >> CELL_SHIFT) % COVER_COLUMNS];
    return column >> (unsigned)(point.y >> ROW_SHIFT) % COVER_ROWS & 1;
}

static Vec motion_of(const Actor *actor)
{
    return kind_has(actor->kind, TRAIT_VESSEL) ? barrel_motion(actor) : actor->body.velocity;
}

static Box box_before(const Actor *actor)
{
    Vec motion = motion_of(actor);
    return box_moved(actor->body.box, (Vec){-motion.x, -motion.y});
}

static inline void cover_add(Cover *cover, const Actor *actor, Vec fastest_drop)
{
    if (actor->solidity == SOLIDITY_NONE) {
        return;
    }

    Box path = actor->body.box;
    Vec motion = motion_of(actor);
    if (motion.x != 0 || motion.y != 0) {
        path = box_swept(path, (Vec){-motion.x, -motion.y});
        cover->fastest.x = int_max(cover->fastest.x, int_abs(motion.x));
        cover->fastest.y = int_max(cover->fastest.y, int_abs(motion.y));
    }
    cover_mark(cover, (Box){path.x - fastest_drop.x, path.y - fastest_drop.y,
                            path.w + 2 * fastest_drop.x, path.h + fastest_drop.y});
    if (kind_has(actor->kind, TRAIT_VESSEL)) {
        cover->lowest_mouth = int_max(cover->lowest_mouth, path.y + int_abs(motion.y));
    }
}

static void cover_find(Cover *cover, const Tick *tick)
{
    const World *world = tick->world;
    IndexList solids = tick_solids(tick);
    memset(cover, 0, sizeof *cover);
    cover->lowest_mouth = INT32_MIN;
    for (int i = 0; i < solids.count; i++) {
        cover_add(cover, &world->actors[solids.items[i]], world->fastest_drop);
    }
    for (int index = tick->level->placement_count; index < world->actor_count; index++) {
        cover_add(cover, &world->actors[index], world->fastest_drop);
    }
}

// When a point that makes `move` passes down through the top edge of a box.
static bool crosses_top(Vec point, Vec move, Box box, int32_t *time)
{
    Fixed height = box.y - point.y;
    if (height < 0 || move.y <= height) {
        return false;
    }

    Fixed x = point.x + (Fixed)divide_down((int64_t)move.x * height, move.y);
    *time = (int32_t)((int64_t)height * TIME_ONE / move.y);
    return x >= box.x && x < box_right(box);
}

// Works in the actor's own frame, so that a moving mouth catches exactly what passes through it.
static bool lands_on(const Drop *drop, const Actor *actor, Landing *landing)
{
    Box box = box_before(actor);
    Vec move = vec_subtract(drop->velocity, motion_of(actor));

    landing->from_above = crosses_top(drop->position, move, box, &landing->time);
    if (landing->from_above || actor->solidity == SOLIDITY_ONEWAY) {
        return landing->from_above;
    }

    // The drop is this speck's bottom edge, so one that ends its move on the top has not hit yet.
    Impact impact;
    Box speck = {drop->position.x, drop->position.y - 1, 1, 1};
    if (!sweep_box_box(speck, move, box, &impact)) {
        return false;
    }
    landing->time = impact.entry;
    return true;
}

static Box path_of(const Drop *drop)
{
    return box_swept((Box){drop->position.x, drop->position.y, 1, 1}, drop->velocity);
}

// The first solid actor that the drop meets before `end`, if any.
static Landing find_landing(const Tick *tick, const Cover *cover, const Drop *drop, int32_t end)
{
    Landing first = {NOBODY, end, false};
    int near[MAX_NEAR];
    Box area = box_grown(path_of(drop), cover->fastest.x, cover->fastest.y);
    int count = scene_find(&tick->scene, area, TRAIT_SOLID, near);

    for (int i = 0; i < count; i++) {
        const Actor *actor = tick_actor(tick, near[i]);
        Landing landing = {.index = near[i]};
        if (actor->solidity != SOLIDITY_NONE && lands_on(drop, actor, &landing) &&
            landing.time < first.time) {
            first = landing;
        }
    }
    return first;
}

// For a drop that is near a solid actor or the terrain. Returns whether its fall ends in this tick.
static bool land_drop(Tick *tick, const Cover *cover, const Drop *drop)
{
    int32_t end = int_min(drop->flight, FLIGHT_ONE) * (TIME_ONE / FLIGHT_ONE);
    Landing landing = cover_is_near(cover, drop->position) ? find_landing(tick, cover, drop, end)
                                                           : (Landing){NOBODY, end, false};
    if (landing.index == NOBODY && drop->flight > FLIGHT_ONE) {
        return false;
    }

    Vec place = sweep_position(drop->position, drop->velocity, landing.time);
    bool at_mouth = drop->position.y <= cover->lowest_mouth && landing.from_above &&
                    kind_has(tick_actor(tick, landing.index)->kind, TRAIT_VESSEL);
    if (!at_mouth || !barrel_catch(tick, landing.index, place)) {
        tick_emit(tick, EVENT_DRIP, NOBODY, place, 0);
    }
    return true;
}

// Its position and velocity go as one vector, which compilers do not think of by themselves.
static inline void move_drop(const Drop *from, Drop *to)
{
    typedef Fixed Motion __attribute__((vector_size(2 * sizeof(Vec))));
    typedef int64_t Halves __attribute__((vector_size(sizeof(Motion))));
    _Static_assert(offsetof(Drop, flight) == sizeof(Motion), "they come first");
    Motion motion;
    int64_t velocity;
    memcpy(&motion, from, sizeof motion);
    memcpy(&velocity, &from->velocity, sizeof velocity);
    motion += (Motion)(Halves){velocity, 0};
    to->flight = from->flight - FLIGHT_ONE;
    memcpy(to, &motion, sizeof motion);
}

// Moves the drops from `drop` on into the places from `kept` on, up to the first that may land.
// Returns how many. It stands alone so that the compiler gives the loop all of its registers.
__attribute__((noinline)) static ptrdiff_t fly_on(const Cover *cover, const Drop *drop,
                                                  const Drop *end, Drop *kept)
{
    const Drop *first = drop;
    for (; drop < end && drop->flight > FLIGHT_ONE && !cover_is_near(cover, drop->position);
         drop++) {
        move_drop(drop, kept++);
    }
    return drop - first;
}

static void move_drops(Tick *tick)
{
    World *world = tick->world;
    Cover cover;
    cover_find(&cover, tick);

    Drop *kept = world->drops;
    for (const Drop *drop = kept, *end = drop + world->drop_count; drop < end; drop++) {
        ptrdiff_t flown = fly_on(&cover, drop, end, kept);
        drop += flown;
        kept += flown;
        if (drop == end) {
            break;
        }
        if (!land_drop(tick, &cover, drop)) {
            move_drop(drop, kept++);
        }
    }
    world->drop_count = (int32_t)(kept - world->drops);
}

void rainfall_step(Tick *tick)
{
    if (tick->world->drop_count > 0) {
        move_drops(tick);
    }
    barrels_note_places(tick->world, tick->level);
}
