#include "../doom.h"
#include "../hanging.h"
#include "../population.h"
#include "../rainfall.h"
#include "../watch/chore.h"
#include "barrel_state.h"
#include "squall/base/hash.h"
#include "squall/base/language.h"
#include "squall/physics/ray.h"

enum {
    THUD_SPEED = PIXELS_PER_SECOND(150),
    THUD_NOISE = PIXELS(64),
    TIP_NOISE = PIXELS(56),
    SMASH_NOISE = PIXELS(112),
    DRUM_TICKS = 40,

    POUR_TICKS = 24,
    POUR_SPEED = PIXELS_PER_SECOND(240),
    SPOUT_REACH = PIXELS(8), // from its side to the stream
    PUDDLE_REACH = PIXELS(16),

    RETRY_TICKS = 4, // between looks at whether it can come back
    DENTS_TO_SMASH = 3,
    KICK_TICKS = 24,
    SMALLEST_HIDING_PLACE = PIXELS(16),
    SOLVER_STEP = PIXELS(8),
    SOLVER_FILL_STEPS = 8,
};

static const Property properties[] = {
    [CAPACITY] = INT_PROPERTY("capacity", 40, 1, 1000000, "drops", "How much it holds."),
    [START_FILL] = INT_PROPERTY("fill", 0, 0, 1000000, "drops", "How much it starts with."),
    [WEIGHT] = INT_PROPERTY("weight", 10, 0, 10000, "drops", "What it weighs when empty."),
    [DRUM] = NUMBER_PROPERTY("drum", 224, 0, 1024, "px",
                             "The radius of its drumming as it fills, before rain halves it."),
    [FIXED] = BOOL_PROPERTY("fixed", false, "It neither falls nor can be pushed or pulled."),
    [HANGER] = LINK_PROPERTY("hanger", "A lift or platform that it hangs from and moves with.",
                             .links_to = "lift|platform"),
    [RETURNS] = INT_PROPERTY("returns", 120, 0, 36000, "ticks",
                             "How soon it is back where it began once smashed or lost; 0: never."),
};

static Vec mouth_of(const Actor *barrel)
{
    return (Vec){box_centre(barrel->body.box).x, barrel->body.box.y};
}

static void set_fill(Actor *barrel, const Value *values, int32_t fill)
{
    barrel->memory[FILL] = fill;
    barrel->weight = values[WEIGHT].number + fill;
}

bool barrel_catch(Tick *tick, int index, Vec place)
{
    Actor *barrel = tick_actor(tick, index);
    const Value *values = tick_values(tick, index);
    if (barrel->state != IDLE || barrel->memory[FILL] == values[CAPACITY].number) {
        return false;
    }

    set_fill(barrel, values, barrel->memory[FILL] + 1);
    tick_emit(tick, EVENT_CATCH, index, place, barrel->memory[FILL]);
    dance_note_catch(tick->world, tick->level, index, place);

    if (barrel->memory[FILL] == values[CAPACITY].number) {
        tick_emit(tick, EVENT_FULL, index, mouth_of(barrel), 0);
    } else if (values[DRUM].number > 0 && tick->world->clock >= barrel->memory[NEXT_DRUM]) {
        barrel->memory[NEXT_DRUM] = tick->world->clock + DRUM_TICKS;
        tick_emit(tick, EVENT_DRUM, index, mouth_of(barrel), 0);
        noise_make(tick, mouth_of(barrel), values[DRUM].number, index);
    }
    return true;
}

static void wreck(Tick *tick, int index)
{
    Actor *barrel = tick_actor(tick, index);
    actor_enter(tick->world, barrel, WRECK);
    barrel->solidity = SOLIDITY_NONE;
    barrel->weight = 0;
    barrel->memory[FILL] = 0;

    Hero *hero = population_hero_in(tick->world, index);
    if (hero) {
        Box box = box_on_feet(box_feet(barrel->body.box), HERO_WIDTH, HERO_HEIGHT);
        scene_find_room(&tick->scene, NOBODY, &box);
        hero_emerge(tick, hero, box);
    }
}

static void fall(Tick *tick, int index)
{
    Actor *barrel = tick_actor(tick, index);
    const Grid *grid = &tick->level->grid;
    Fixed speed = barrel->body.velocity.y;
    if (!barrel_is_settled(tick, barrel)) {
        barrel_move(tick, index, 0);
    }

    if (barrel->body.grounded && speed >= THUD_SPEED) {
        tick_emit(tick, EVENT_LAND, index, box_feet(barrel->body.box),
                  fixed_floor(speed * TICKS_PER_SECOND));
        noise_make(tick, mouth_of(barrel), THUD_NOISE, index);
    }

    if (barrel->state == WRECK && tick->level->rules->cramped_things_rest) {
        return;
    }
    if (barrel->body.box.y > grid->height) {
        wreck(tick, index);
    } else if (grid_contains(grid, mouth_of(barrel), MARK_WATER)) {
        tick_emit(tick, EVENT_SPLASH, index, mouth_of(barrel), 1);
        wreck(tick, index);
    }
}

// Where it began; or, if it hangs, where its hanger has taken that place.
static Box home_box(const Tick *tick, int index)
{
    const Actor *barrel = tick_actor(tick, index);
    Vec feet = hanging_feet(tick->world, index, tick_values(tick, index)[HANGER].link);
    return box_on_feet(feet, barrel->body.box.w, barrel->body.box.h);
}

static void hang(Tick *tick, int index, Actor *hanger)
{
    Actor *barrel = tick_actor(tick, index);
    int32_t weight = 0;

    if (barrel->state != WRECK) {
        Vec feet = box_feet(home_box(tick, index));
        solid_move(tick, index, vec_subtract(feet, box_feet(barrel->body.box)));
    }
    // One that also stands on its hanger is weighed there, with everything else that does.
    if (barrel->state != WRECK && !body_rests_on(&barrel->body, hanger->body.box)) {
        weight = barrel->weight + scene_weight_on(&tick->scene, barrel->body.box) +
                 (population_hero_in(tick->world, index) ? HERO_WEIGHT : 0);
    }
    hanger->weight += weight - barrel->memory[HUNG_WEIGHT];
    barrel->memory[HUNG_WEIGHT] = weight;
}

static Vec spout_of(const Actor *barrel)
{
    Vec mouth = mouth_of(barrel);
    return (Vec){mouth.x + barrel->facing * (barrel->body.box.w / 2 + SPOUT_REACH),
                 mouth.y - FIXED_ONE};
}

// What it pours is real drops, which fill a barrel that they fall into like any others.
static void pour(Tick *tick, int index)
{
    Actor *barrel = tick_actor(tick, index);
    int ticks_left = int_max(POUR_TICKS - world_state_age(tick->world, barrel), 1);
    int32_t drops = (int32_t)divide_up(barrel->memory[FILL], ticks_left);

    for (int i = 0; i < int_min(drops, MAX_DROPS); i++) {
        Fixed scatter = PIXELS((barrel->memory[FILL] - i) % 3 - 1);
        rainfall_add(tick, vec_add(spout_of(barrel), (Vec){scatter, 0}), (Vec){0, POUR_SPEED});
    }
    set_fill(barrel, tick_values(tick, index), barrel->memory[FILL] - drops);
    if (ticks_left == 1) {
        actor_enter(tick->world, barrel, IDLE);
    }
}

// Wets all that is beside the stream, from `spout` down to where it lands.
static void drench(Tick *tick, int index, Vec spout)
{
    Hit hit;
    Surroundings surroundings;
    Vec end = {spout.x, int_max(tick->level->grid.height, spout.y)};
    Box stream = {spout.x, spout.y, 1, end.y - spout.y};
    const Space *space = scene_space(&tick->scene, stream, index, &surroundings);
    if (ray_cast(space, spout, end, CAST_ONEWAYS | CAST_WATER, &hit)) {
        stream.h = hit.point.y - spout.y;
    }

    int near[MAX_NEAR];
    int count = scene_find(&tick->scene, box_grown(stream, PUDDLE_REACH, 0), TRAIT_TARGET, near);
    for (int i = 0; i < count; i++) {
        Vec centre = box_centre(tick_actor(tick, near[i])->body.box);
        Vec nearest = {spout.x, int_clamp(centre.y, stream.y, box_bottom(stream) - 1)};
        if (ray_is_clear(&(Space){.grid = space->grid}, nearest, centre)) {
            int spiller = hero_id(tick_nearest_hero(tick, index));
            tick_strike(tick, near[i],
                        (Blow){BLOW_WATER, spiller, .direction = tick_actor(tick, index)->facing});
        }
    }
}

static void start(World *world, const Level *level, int index)
{
    Actor *barrel = &world->actors[index];
    const Value *values = world_placement(world, level, index)->values;

    barrel->solidity = SOLIDITY_SOLID;
    barrel->memory[DENTS] = 0;
    set_fill(barrel, values, values[START_FILL].number);
    barrel_note_place(barrel);
}

// Waits until nobody is in the way.
static void return_home(Tick *tick, int index)
{
    Actor *barrel = tick_actor(tick, index);
    Box home = home_box(tick, index);
    if (scene_has_hero_in(&tick->scene, home)) {
        return;
    }

    int near[MAX_NEAR];
    int count = scene_find(&tick->scene, home, 0, near);
    for (int i = 0; i < count; i++) {
        const Actor *other = tick_actor(tick, near[i]);
        bool is_wreck = other->kind == KIND_BARREL && other->state == WRECK;
        if (other->solidity == SOLIDITY_SOLID ||
            ((actor_kind(other->kind)->traits & TRAIT_RIDER) && !is_wreck)) {
            return;
        }
    }

    barrel->body = (Body){.box = home};
    actor_enter(tick->world, barrel, IDLE);
    start(tick->world, tick->level, index);
    tick_emit(tick, EVENT_RETURN, index, box_centre(home), 0);
}

// It waits for as long as it would only sink or fall away again.
static bool should_return(const Tick *tick, int index)
{
    const Actor *barrel = tick_actor(tick, index);
    int32_t delay = tick_values(tick, index)[RETURNS].number;
    if (barrel->state != WRECK || delay == 0 || world_state_age(tick->world, barrel) < delay) {
        return false;
    }
    const Value *values = tick_values(tick, index);
    if (!tick->level->rules->cramped_things_rest || values[FIXED].number ||
        values[HANGER].link >= 0) {
        return true;
    }
    Box box = home_box(tick, index);
    return (world_state_age(tick->world, barrel) - delay) % RETRY_TICKS == 0 &&
           doom_below(&tick->scene, &box, box.h, false) == DOOM_NONE;
}

static void step(Tick *tick, int index)
{
    Actor *barrel = tick_actor(tick, index);
    const Value *values = tick_values(tick, index);

    if (values[HANGER].link >= 0) {
        hang(tick, index, tick_actor(tick, values[HANGER].link));
    } else if (!values[FIXED].number && barrel->body.box.y <= tick->level->grid.height) {
        fall(tick, index);
    }

    if (barrel->state == POURING) {
        pour(tick, index);
    } else if (barrel->state == OCCUPIED && !population_hero_in(tick->world, index)) {
        actor_enter(tick->world, barrel, IDLE);
    } else if (should_return(tick, index)) {
        return_home(tick, index);
    }
}

static void use(Tick *tick, int index, Hero *hero)
{
    Actor *barrel = tick_actor(tick, index);
    Box box = barrel->body.box;
    if (barrel->memory[FILL] > 0) {
        barrel->facing = box_centre(hero->body.box).x <= box_centre(box).x ? 1 : -1;
        actor_enter(tick->world, barrel, POURING);
        tick_emit(tick, EVENT_TIP, index, spout_of(barrel), barrel->facing);
        dance_note_tip(tick->world, tick->level, index, spout_of(barrel),
                       barrel->memory[FILL] == tick_values(tick, index)[CAPACITY].number);
        noise_make(tick, mouth_of(barrel), TIP_NOISE, hero_id(hero));
        drench(tick, index, spout_of(barrel));
    } else {
        actor_enter(tick->world, barrel, OCCUPIED);
        hero_hide(tick, hero, index);
    }
}

static void strike(Tick *tick, int index, Blow blow)
{
    Actor *barrel = tick_actor(tick, index);
    if (barrel->state == WRECK || blow.type == BLOW_WATER) {
        return;
    }
    if (blow.type == BLOW_CUTLASS && ++barrel->memory[DENTS] < DENTS_TO_SMASH) {
        noise_make(tick, mouth_of(barrel), THUD_NOISE, blow.source);
        return;
    }

    Vec centre = box_centre(barrel->body.box);
    bool held_water = barrel->memory[FILL] > 0;
    tick_emit(tick, EVENT_SMASH, index, centre, barrel->memory[FILL]);
    dance_note_smash(tick->world, tick->level, index);
    wreck(tick, index);
    noise_make(tick, centre, SMASH_NOISE, blow.source);
    if (held_water) {
        drench(tick, index, centre);
    }
}

static bool is_whole(const Scene *scene, int index)
{
    return scene->world->actors[index].state != WRECK;
}

static void kick_in(Tick *tick, int index, int watcher)
{
    strike(tick, index,
           (Blow){BLOW_STOMP, watcher, .direction = tick_actor(tick, watcher)->facing});
}

static const Chore kicking = {
    .type = CHORE_COVER,
    .clip = "kick",
    .ticks = KICK_TICKS,
    .is_due = is_whole,
    .finish = kick_in,
};

static bool check(const Level *level, int index, Error *error)
{
    const Value *values = level->placements[index].values;
    if (values[START_FILL].number > values[CAPACITY].number) {
        return error_set(error, "\"fill\" is %d, but \"capacity\" is only %d",
                         values[START_FILL].number, values[CAPACITY].number);
    }
    return hanging_check(level, values[HANGER].link, error);
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Actor *barrel = &world->actors[index];
    const Value *values = world_placement(world, level, index)->values;

    report->fill = barrel->memory[FILL];
    report->capacity = values[CAPACITY].number;
    bool is_roomy = int_min(barrel->body.box.w, barrel->body.box.h) >= SMALLEST_HIDING_PLACE;
    report->usable = barrel->state == IDLE && (report->fill > 0 || is_roomy);
    report->health = barrel->state == WRECK ? 0 : DENTS_TO_SMASH - barrel->memory[DENTS];
    if (values[HANGER].link >= 0) {
        report->anchor = box_feet(world->actors[values[HANGER].link].body.box);
    }

    uint64_t phase = hash_add(HASH_START, barrel->body.box.x / SOLVER_STEP);
    phase = hash_add(phase, barrel->body.box.y / SOLVER_STEP);
    phase = hash_add(phase, report->fill * SOLVER_FILL_STEPS / report->capacity);
    report->phase = (uint32_t)hash_add(phase, report->health);
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    const Value *values = level->placements[index].values;
    facts->is_loose = !values[FIXED].number && values[HANGER].link < 0;
    facts->is_hung = values[HANGER].link >= 0;
    facts->hanger = values[HANGER].link;
    facts->heaviest = values[WEIGHT].number + values[CAPACITY].number;
}

const ActorKind barrel_kind = {
    .name = "barrel",
    .help =
        TR_NOOP("Catches rain through its top edge, and weighs more as it fills. It can be pushed, "
                "pulled, hidden in when empty, tipped and smashed."),
    .width = 16,
    .height = 24,
    .traits = TRAIT_SIZED | TRAIT_SOLID | TRAIT_RIDER | TRAIT_TARGET | TRAIT_VESSEL,
    .properties = PROPERTIES(properties),
    .states = STATES("idle", "occupied", "pouring", "wreck"),
    .down_state = WRECK,
    .chore = &kicking,
    .look = {.depth = DEPTH_THINGS, .style = STYLE_BARREL},
    .check = check,
    .start = start,
    .step = step,
    .use = use,
    .strike = strike,
    .describe = describe,
    .facts = give_facts,
};
