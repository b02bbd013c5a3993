// A gate slides into one edge of the rectangle that it was placed with, so its box shrinks and
// grows, and it needs no room beyond that.
#include "../switches.h"
#include "../tick.h"
#include "squall/base/language.h"

enum {
    CLOSED,
    OPENING,
    OPEN,
    CLOSING,
};

enum {
    OPENS = POWERED_PROPERTY_COUNT,
    SPEED,
};

enum {
    FARTHEST_NUDGE = PIXELS(16),
    SOLVER_STEP = PIXELS(8),
};

static const Property properties[] = {
    POWERED_PROPERTIES("It opens while this many are on."),
    [OPENS] = CHOICE_PROPERTY("opens", "up", "up|down|left|right", "The way that it slides open."),
    [SPEED] = NUMBER_PROPERTY("speed", 120, 1, 3840, "px/s", "How fast it slides."),
};

// The way that its leading edge goes to close, for each choice of `opens`.
static const Vec closing_ways[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

static Vec closing_way(const Placement *placement)
{
    return closing_ways[placement->values[OPENS].number];
}

static Fixed length_of(Box box, Vec way)
{
    return way.x != 0 ? box.w : box.h;
}

// The gate with `length` of it showing.
static Box box_showing(const Placement *placement, Fixed length)
{
    Vec way = closing_way(placement);
    Box box = placement->box;

    if (way.x != 0) {
        return (Box){way.x > 0 ? box.x : box_right(box) - length, box.y, length, box.h};
    }
    return (Box){box.x, way.y > 0 ? box.y : box_bottom(box) - length, box.w, length};
}

static void show(Actor *gate, const Placement *placement, Fixed length)
{
    gate->body.box = box_showing(placement, length);
    gate->solidity = length > 0 ? SOLIDITY_SOLID : SOLIDITY_NONE;
}

static void start(World *world, const Level *level, int index)
{
    Actor *gate = &world->actors[index];
    const Placement *placement = &level->placements[index];
    bool is_open = switch_is_triggered(gate, placement->values);

    gate->state = is_open ? OPEN : CLOSED;
    show(gate, placement, is_open ? 0 : length_of(placement->box, closing_way(placement)));
}

// The longest that it can be, up to `length`, without entering a barrel: one props it open.
static Fixed length_until_propped(const Tick *tick, int index, Fixed length)
{
    const Placement *placement = &tick->level->placements[index];
    Vec way = closing_way(placement);
    Box edge = box_showing(placement, 0);

    int near[MAX_NEAR];
    int count = scene_find(&tick->scene, box_showing(placement, length), TRAIT_SOLID, near);
    for (int i = 0; i < count; i++) {
        const Actor *actor = tick_actor(tick, near[i]);
        Box box = actor->body.box;
        if (kind_has(actor->kind, TRAIT_VESSEL) && actor->solidity == SOLIDITY_SOLID) {
            Vec corner =
                way.x + way.y > 0 ? (Vec){box.x, box.y} : (Vec){box_right(box), box_bottom(box)};
            Vec offset = vec_subtract(corner, (Vec){edge.x, edge.y});
            length = int_min(length, (Fixed)vec_dot(offset, way));
        }
    }
    return length;
}

// Moves the hero out of the doorway, by the nearer side if there is room. If there is none, or it
// is too far, the gate's own push deals with him.
static void nudge_hero(Tick *tick, int index, Hero *hero, Box gate, Vec way)
{
    Box box = hero->body.box;
    if (!hero_is_exposed(hero) || !box_overlaps(box, gate) || way.y <= 0) {
        return;
    }

    Fixed left = gate.x - box_right(box);
    Fixed right = box_right(gate) - box.x;
    const Fixed ways_out[] = {-left <= right ? left : right, -left <= right ? right : left};

    Surroundings surroundings;
    Box area = box_grown(box, FARTHEST_NUDGE, FARTHEST_NUDGE);
    const Space *space = scene_space(&tick->scene, area, index, &surroundings);
    for (int i = 0; i < COUNT_OF(ways_out); i++) {
        Box moved = box;
        if (int_abs(ways_out[i]) <= FARTHEST_NUDGE &&
            mover_slide_x(&moved, space, ways_out[i]) == ways_out[i]) {
            hero->body.box = moved;
            return;
        }
    }
}

static void extend(Tick *tick, int index, Fixed from, Fixed to)
{
    const Placement *placement = &tick->level->placements[index];
    Actor *gate = tick_actor(tick, index);
    Vec way = closing_way(placement);
    for (int i = 0; i < tick->world->hero_count; i++) {
        nudge_hero(tick, index, &tick->world->heroes[i], box_showing(placement, to), way);
    }

    // It slides out of its slot at its new length, so that the leading edge pushes like any solid.
    show(gate, placement, to);
    gate->body.box = box_moved(gate->body.box, vec_scale(way, from - to, 1));
    solid_move(tick, index, vec_scale(way, to - from, 1));
}

static void step(Tick *tick, int index)
{
    Actor *gate = tick_actor(tick, index);
    const Placement *placement = &tick->level->placements[index];
    bool opens = switch_is_triggered(gate, placement->values);
    if (gate->state == (opens ? OPEN : CLOSED)) {
        return;
    }

    if (gate->state != (opens ? OPENING : CLOSING)) {
        actor_enter(tick->world, gate, opens ? OPENING : CLOSING);
        tick_emit(tick, EVENT_GATE, index, box_centre(placement->box), opens);
    }

    Fixed from = length_of(gate->body.box, closing_way(placement));
    Fixed goal = opens ? 0 : length_of(placement->box, closing_way(placement));
    Fixed to = int_approach(from, goal, speed_per_tick(placement->values[SPEED].number));

    if (opens) {
        show(gate, placement, to);
    } else {
        to = int_max(from, length_until_propped(tick, index, to));
        if (to > from) {
            extend(tick, index, from, to);
        }
    }

    if (to == goal) {
        actor_enter(tick->world, gate, opens ? OPEN : CLOSED);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    Vec way = closing_way(&level->placements[index]);
    report->angle = vec_angle(way);
    report->phase = (uint32_t)(length_of(world->actors[index].body.box, way) / SOLVER_STEP);
}

const ActorKind gate_kind = {
    .name = "gate",
    .help = TR_NOOP("Bars the way until its switches are on. A barrel props it open."),
    .width = 16,
    .height = 48,
    .traits =
        TRAIT_SIZED | TRAIT_FIXTURE | TRAIT_SOLID | TRAIT_POWERED | TRAIT_PLACED | TRAIT_BARRIER,
    .hints = HINT_NEEDS_SWITCH,
    .properties = PROPERTIES(properties),
    .states = STATES("closed", "opening", "open", "closing"),
    .look = {.depth = DEPTH_THINGS, .style = STYLE_GATE},
    .start = start,
    .step = step,
    .describe = describe,
};
