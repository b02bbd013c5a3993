#include "projectile.h"

#include "squall/physics/ray.h"

enum {
    LANDING_NOISE = PIXELS(96),
    FASTEST_TARGET = PIXELS(64), // a tick
    HIGHEST_FLIGHT = PIXELS(1 << 20),
    PHASE_TICKS = 8,
    WALL = NOBODY - MAX_HEROES, // below every hero's id
};

enum {
    ORIGIN_X,
    ORIGIN_Y,
    ANGLE,
    SPEED,
    GRAVITY,
    SOURCE,
    FROM_WATCHER,
    IN_WATER,
};

// One tick of a projectile's path.
typedef struct {
    int index;
    Circle circle; // at its start
    Vec move;
} Flight;

typedef struct {
    int with; // an actor's index, a hero's id, WALL or NOBODY
    int32_t time;
} Collision;

// The actors that a flight might meet.
typedef struct {
    int indices[MAX_NEAR];
    int count;
} Nearby;

// Between two whole degrees the chord is as good as the arc.
static Vec launch_velocity(Launch launch)
{
    int whole = fixed_floor(launch.angle);
    int32_t past = launch.angle - DEGREES(whole);
    Vec heading = {int_cosine(whole), int_sine(whole)};
    if (past == 0) {
        return vec_scale(heading, launch.speed, TRIG_ONE);
    }
    heading = (Vec){heading.x * (FIXED_ONE - past) + int_cosine(whole + 1) * past,
                    heading.y * (FIXED_ONE - past) + int_sine(whole + 1) * past};
    return vec_scale(heading, launch.speed, TRIG_ONE * FIXED_ONE);
}

int launch_facing(Launch launch)
{
    return launch.angle > DEGREES(90) && launch.angle < DEGREES(270) ? -1 : 1;
}

static inline Vec position_after(Launch launch, Vec velocity, int age)
{
    Vec position = vec_add(launch.origin, vec_scale(velocity, age, TICKS_PER_SECOND));

    position.y += (Fixed)divide_nearest((int64_t)launch.gravity * age * age,
                                        2 * TICKS_PER_SECOND * TICKS_PER_SECOND);
    return position;
}

Vec launch_position(Launch launch, int age)
{
    return position_after(launch, launch_velocity(launch), age);
}

bool launch_is_lost(Launch launch, int age, const Grid *grid)
{
    Fixed y = launch_position(launch, age).y;
    bool rising = launch_position(launch, age + 1).y < y;

    if (!rising) {
        return y > grid->height + CELL_SIZE;
    }
    return y < (launch.gravity > 0 ? -HIGHEST_FLIGHT : -FASTEST_TARGET * 4);
}

static Launch launch_of(const Actor *actor)
{
    const int32_t *memory = actor->memory;
    return (Launch){
        {memory[ORIGIN_X], memory[ORIGIN_Y]}, memory[ANGLE], memory[SPEED], memory[GRAVITY]};
}

static Fixed radius_of(const Actor *actor)
{
    return actor->body.box.w / 2;
}

static void put_centre(Actor *actor, Vec centre)
{
    actor->body.box = box_around((Circle){centre, radius_of(actor)});
}

void projectile_fire(Tick *tick, KindId kind, Launch launch, int source)
{
    tick_emit(tick, EVENT_FIRE, source, launch.origin, fixed_floor(launch.angle));

    int index = tick_spawn(tick, kind, launch.origin);
    if (index == NOBODY) {
        return;
    }

    Actor *actor = tick_actor(tick, index);
    put_centre(actor, launch.origin);
    actor->facing = launch_facing(launch);
    actor->memory[ORIGIN_X] = launch.origin.x;
    actor->memory[ORIGIN_Y] = launch.origin.y;
    actor->memory[ANGLE] = launch.angle;
    actor->memory[SPEED] = launch.speed;
    actor->memory[GRAVITY] = launch.gravity;
    actor->memory[IN_WATER] = grid_contains(&tick->level->grid, launch.origin, MARK_WATER);
    actor->memory[FROM_WATCHER] = tick_is_watcher(tick, source);

    // A spawned gunner's index may be someone else's by the time that the shot lands.
    actor->memory[SOURCE] = source < tick->level->placement_count ? source : NOBODY;
    tick_refile(tick, index);
}

// The same whether or not that projectile has had its step in this tick.
static Flight flight_of(const Tick *tick, int index)
{
    const Actor *actor = tick_actor(tick, index);
    int age = world_state_age(tick->world, actor);
    Vec velocity = launch_velocity(launch_of(actor));
    Vec from = position_after(launch_of(actor), velocity, int_max(age - 1, 0));
    Vec to = position_after(launch_of(actor), velocity, age);

    return (Flight){index, {from, radius_of(actor)}, vec_subtract(to, from)};
}

static void find_nearby(const Tick *tick, const Flight *flight, Nearby *nearby)
{
    Box path = box_swept(box_around(flight->circle), flight->move);
    Box area = box_grown(path, FASTEST_TARGET, FASTEST_TARGET);
    nearby->count = scene_find_in_the_way(&tick->scene, area, nearby->indices);
}

static void keep_earlier(Collision *first, int with, int32_t time)
{
    if (first->with == NOBODY || time < first->time) {
        *first = (Collision){with, time};
    }
}

// The box has already made this tick's `motion`, so the sweep starts from where it was.
static void test_box(const Flight *flight, Box box, Vec motion, int with, Collision *first)
{
    Impact impact;
    Box before = box_moved(box, (Vec){-motion.x, -motion.y});

    if (sweep_circle_box(flight->circle, vec_subtract(flight->move, motion), before, &impact)) {
        keep_earlier(first, with, impact.entry);
    }
}

static bool stands_in_the_way(const Actor *projectile, const Actor *actor)
{
    if (actor->solidity == SOLIDITY_SOLID) {
        return true;
    }
    if (!kind_has(actor->kind, TRAIT_TARGET) || kind_has(actor->kind, TRAIT_SOLID)) {
        return false;
    }
    if (projectile->memory[FROM_WATCHER] && kind_has(actor->kind, TRAIT_WATCHER)) {
        return false;
    }
    return !actor_is_down(actor);
}

// The first wall, actor or hero on a flight.
static Collision first_obstacle(const Tick *tick, const Flight *flight, const Nearby *nearby)
{
    const Actor *projectile = tick_actor(tick, flight->index);
    int source = projectile->memory[SOURCE];
    Collision first = {NOBODY, TIME_ONE};

    Hit hit;
    Space walls = {.grid = &tick->level->grid};
    if (circle_cast(&walls, flight->circle, flight->move, CAST_SOLIDS, &hit)) {
        keep_earlier(&first, WALL, hit.time);
    }

    for (int i = 0; i < nearby->count; i++) {
        int index = nearby->indices[i];
        const Actor *actor = tick_actor(tick, index);
        if (index != source && stands_in_the_way(projectile, actor)) {
            test_box(flight, actor->body.box, actor->body.velocity, index, &first);
        }
    }

    for (int i = 0; !is_hero_id(source) && i < tick->world->hero_count; i++) {
        const Hero *hero = &tick->world->heroes[i];
        if (hero_is_exposed(hero)) {
            Vec motion = vec_add(hero->body.velocity, hero->carried);
            test_box(flight, hero->body.box, motion, hero_id(hero), &first);
        }
    }
    return first;
}

static bool is_projectile(const Actor *actor)
{
    return kind_has(actor->kind, TRAIT_MISSILE);
}

static bool is_still_flying(const Tick *tick, const Flight *flight, int32_t time)
{
    Nearby nearby;
    find_nearby(tick, flight, &nearby);
    return first_obstacle(tick, flight, &nearby).time >= time;
}

// Those from one gun never meet each other, however closely they follow.
static void test_projectiles(const Tick *tick, const Flight *flight, const Nearby *nearby,
                             Collision *first)
{
    int source = tick_actor(tick, flight->index)->memory[SOURCE];

    for (int i = 0; i < nearby->count; i++) {
        const Actor *actor = tick_actor(tick, nearby->indices[i]);
        if (!is_projectile(actor) || actor->memory[SOURCE] == source) {
            continue;
        }

        Impact impact;
        Flight other = flight_of(tick, nearby->indices[i]);
        Vec relative = vec_subtract(flight->move, other.move);
        if (sweep_circle_circle(flight->circle, relative, other.circle, &impact) &&
            is_still_flying(tick, &other, impact.entry)) {
            keep_earlier(first, other.index, impact.entry);
        }
    }
}

static Vec flight_position(const Flight *flight, int32_t time)
{
    return sweep_position(flight->circle.centre, flight->move, time);
}

static void splash(Tick *tick, const Flight *flight, int32_t time, bool going_in)
{
    tick_actor(tick, flight->index)->memory[IN_WATER] = going_in;
    tick_emit(tick, EVENT_SPLASH, flight->index, flight_position(flight, time), going_in ? 1 : -1);
}

// A fast one can go in and come out again within a tick.
static void cross_water(Tick *tick, const Flight *flight, int32_t end)
{
    const int32_t *memory = tick_actor(tick, flight->index)->memory;
    Impact water;
    bool wet = circle_cast_water(&tick->level->grid, flight->circle, flight->move, &water) &&
               water.entry <= end;

    if (memory[IN_WATER] && (!wet || water.entry > 0)) {
        splash(tick, flight, 0, false);
    }
    if (wet && !memory[IN_WATER]) {
        splash(tick, flight, water.entry, true);
    }
    if (wet && water.exit < end) {
        splash(tick, flight, water.exit, false);
    }
}

static void land(Tick *tick, const Flight *flight, int32_t time)
{
    Actor *actor = tick_actor(tick, flight->index);
    Vec place = flight_position(flight, time);

    put_centre(actor, place);
    actor->gone = true;
    tick_emit(tick, EVENT_IMPACT, flight->index, place, 0);
    if (is_hero_id(actor->memory[SOURCE])) {
        noise_make(tick, place, LANDING_NOISE, actor->memory[SOURCE]);
    }
}

// A barrel stops a watcher's shot and stays whole.
static bool is_cover(const Tick *tick, const Actor *projectile, int index)
{
    return projectile->memory[FROM_WATCHER] && index >= 0 &&
           kind_has(tick_actor(tick, index)->kind, TRAIT_VESSEL);
}

static void collide(Tick *tick, const Flight *flight, Collision collision)
{
    const Actor *actor = tick_actor(tick, flight->index);
    land(tick, flight, collision.time);

    if (collision.with >= 0 && is_projectile(tick_actor(tick, collision.with))) {
        Flight other = flight_of(tick, collision.with);
        land(tick, &other, collision.time);
    } else if (collision.with != WALL && !is_cover(tick, actor, collision.with)) {
        BlowType type = kind_has(actor->kind, TRAIT_HEAVY) ? BLOW_CANNONBALL : BLOW_SHOT;
        Blow blow = {type, actor->memory[SOURCE], actor->facing, launch_of(actor).origin};
        tick_strike(tick, collision.with, blow);
    }
}

void projectile_step(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    int age = world_state_age(tick->world, actor);
    if (age == 0) {
        return;
    }

    Nearby nearby;
    Flight flight = flight_of(tick, index);
    find_nearby(tick, &flight, &nearby);

    Collision first = first_obstacle(tick, &flight, &nearby);
    test_projectiles(tick, &flight, &nearby, &first);
    cross_water(tick, &flight, first.time);

    if (first.with != NOBODY) {
        collide(tick, &flight, first);
        return;
    }

    const Grid *grid = &tick->level->grid;
    Vec end = vec_add(flight.circle.centre, flight.move);
    put_centre(actor, end);
    actor->body.velocity = flight.move;
    actor->gone =
        (end.y < 0 || end.y > grid->height) && launch_is_lost(launch_of(actor), age, grid);
}

void projectile_describe(const World *world, const Level *level, int index, ActorReport *report)
{
    (void)level;
    const Actor *actor = &world->actors[index];

    report->radius = radius_of(actor);
    report->angle = fixed_floor(actor->memory[ANGLE]);
    report->phase = (uint32_t)(world_state_age(world, actor) / PHASE_TICKS);
}
