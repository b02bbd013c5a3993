#include "travel.h"

#include "chart.h"
#include "crossing.h"
#include "leg.h"

enum {
    REPLAN_TICKS = 16, // gates shut and barrels move, so no plan is trusted for longer
    FASTEST_RUN = PIXELS_PER_SECOND(400),
    STAND_OFF = PIXELS(6),
    JUMP_HEIGHT = PIXELS(64), // a quarry this far above or below may be on the same ground
};

static const Chart *chart_of(const Level *level, const Actor *actor)
{
    return navigation_chart(&level->navigation, actor->kind);
}

Fixed travel_pace(const Tick *tick, int index, bool hurries)
{
    const Actor *actor = tick_actor(tick, index);
    int64_t speed = tick_values(tick, index)[WATCHER_SPEED].number;
    if (!hurries) {
        return speed_per_tick((Fixed)speed) * 3 / 2;
    }
    int64_t usual = tick->level->defaults[actor->kind].values[WATCHER_SPEED].number;
    return int_min((Fixed)(watcher_attack(tick->level, actor)->run_speed * speed / usual),
                   FASTEST_RUN);
}

// Takes the step back if it left the ground, so that no mistake can drop him off a ledge.
static bool step_carefully(Tick *tick, int index, Fixed distance)
{
    Actor *actor = tick_actor(tick, index);
    Body before = actor->body;
    actor->body.velocity.x = before.grounded ? distance : 0;
    actor_fall_and_move(tick, index);
    if (before.grounded && !actor->body.grounded) {
        actor->body = before;
        actor_stand(tick, index);
    }
    return actor->body.box.x != before.box.x;
}

// The chart knows only fixed ground, so it also keeps him from stepping onto a passing lift.
static bool has_ground_ahead(const Tick *tick, int index, int direction)
{
    const Actor *actor = tick_actor(tick, index);
    const Chart *chart = chart_of(tick->level, actor);
    Vec feet = box_feet(actor->body.box);
    int place = chart_locate(chart, feet);
    if (place == NO_PLACE) {
        return actor_has_footing_ahead(tick, index, direction);
    }
    return (chart->places[place].feet.x - feet.x) * direction > 0 ||
           chart_has_walk(chart, place, direction);
}

bool travel_step(Tick *tick, int index, Fixed distance)
{
    bool is_safe = distance != 0 && has_ground_ahead(tick, index, int_sign(distance));
    return step_carefully(tick, index, is_safe ? distance : 0);
}

bool travel_plan(Tick *tick, int index, Vec goal)
{
    Actor *actor = tick_actor(tick, index);
    Leg leg;
    bool is_charted = route_first_leg(&tick->scene, index, goal, &leg);
    actor->memory[MIND_LEG_STOP] = leg.stop;
    actor->memory[MIND_LEG_WAY] = leg.way;
    return is_charted &&
           (leg.way != NO_WAY || int_abs(leg.stop - box_feet(actor->body.box).x) > CELL_SIZE);
}

static void plan_now_and_then(Tick *tick, int index, Vec goal)
{
    if (tick_staggered_clock(tick, index, 1) % REPLAN_TICKS == 0) {
        travel_plan(tick, index, goal);
    }
}

static bool follow_leg(Tick *tick, int index, Fixed speed)
{
    Actor *actor = tick_actor(tick, index);
    Vec feet = box_feet(actor->body.box);
    Fixed distance = int_clamp(actor->memory[MIND_LEG_STOP] - feet.x, -speed, speed);
    if (!actor->body.grounded) {
        actor_stand(tick, index);
        return true;
    }
    if (distance != 0) {
        actor->facing = int_sign(distance);
        bool is_charted = chart_locate(chart_of(tick->level, actor), feet) != NO_PLACE;
        return is_charted ? step_carefully(tick, index, distance)
                          : travel_step(tick, index, distance);
    }

    actor_stand(tick, index);
    int way = actor->memory[MIND_LEG_WAY];
    if (way == NO_WAY) {
        return false;
    }
    // If he was carried off or fell since he made the plan, he waits for the next one.
    const Chart *chart = chart_of(tick->level, actor);
    actor->memory[MIND_CROSSING] = chart_locate(chart, feet) == chart->ways[way].from;
    return true;
}

bool travel_toward(Tick *tick, int index, Vec goal, Fixed speed)
{
    plan_now_and_then(tick, index, goal);
    return follow_leg(tick, index, speed);
}

bool travel_close_in(Tick *tick, int index, const Body *quarry, Fixed speed)
{
    Actor *actor = tick_actor(tick, index);
    Box box = actor->body.box;
    Vec offset = vec_subtract(box_feet(quarry->box), box_feet(box));
    bool is_level = int_abs(offset.y) <= JUMP_HEIGHT;

    // A jump past a ledge does not send him up onto it.
    offset.y = is_level && !quarry->grounded ? 0 : offset.y;
    plan_now_and_then(tick, index, vec_add(box_feet(box), offset));
    if (actor->memory[MIND_LEG_WAY] != NO_WAY || !is_level) {
        return follow_leg(tick, index, speed);
    }

    Fixed gap = int_abs(offset.x) - (box.w + quarry->box.w) / 2 - STAND_OFF;
    actor->facing = offset.x != 0 ? int_sign(offset.x) : actor->facing;
    actor->memory[MIND_LEG_STOP] = box_feet(box).x; // the plan is stale should he lose sight
    return travel_step(tick, index, actor->facing * int_clamp(gap, 0, speed));
}

bool travel_is_crossing(const Actor *actor)
{
    return actor->memory[MIND_CROSSING] > 0;
}

// On the ground he is free again. On a rung he must go on, or hang there until he can.
static void end_crossing(Tick *tick, int index, Vec goal, bool is_on_rung)
{
    Actor *actor = tick_actor(tick, index);
    int way = actor->memory[MIND_LEG_WAY];
    travel_plan(tick, index, goal);
    if (!is_on_rung) {
        actor->memory[MIND_CROSSING] = 0;
        actor->body.velocity = (Vec){0, 0};
        actor_stand(tick, index);
    } else if (actor->memory[MIND_LEG_WAY] != NO_WAY) {
        actor->memory[MIND_CROSSING] = 1;
    } else {
        actor->memory[MIND_LEG_WAY] = way;
    }
}

void travel_cross(Tick *tick, int index, Vec goal)
{
    Actor *actor = tick_actor(tick, index);
    const Chart *chart = chart_of(tick->level, actor);
    const Way *way = &chart->ways[actor->memory[MIND_LEG_WAY]];
    Crossing crossing = {way->type, chart->places[way->from].feet, chart->places[way->to].feet};
    if (crossing.to.x != crossing.from.x) {
        actor->facing = int_sign(crossing.to.x - crossing.from.x);
    }

    Surroundings surroundings;
    Box box = actor->body.box;
    Box bounds = box_grown(crossing_bounds(crossing, box), CELL_SIZE, CELL_SIZE);
    crossing_advance(crossing, actor->memory[MIND_CROSSING],
                     scene_space(&tick->scene, bounds, index, &surroundings), &box);
    Vec moved = vec_subtract(box_feet(box), box_feet(actor->body.box));
    actor->body = (Body){.box = box, .velocity = moved};

    if (actor->memory[MIND_CROSSING] < crossing_ticks(crossing)) {
        actor->memory[MIND_CROSSING]++;
    } else {
        bool has_arrived = vec_equal(box_feet(box), crossing.to);
        end_crossing(tick, index, goal, has_arrived && chart->places[way->to].is_rung);
    }
}

const char *travel_crossing_clip(const Level *level, const Actor *actor)
{
    const Way *way = &chart_of(level, actor)->ways[actor->memory[MIND_LEG_WAY]];
    return way->type == WAY_CLIMB ? "climb" : "jump";
}
