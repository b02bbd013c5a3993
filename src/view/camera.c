#include "squall/view/camera.h"

#include <math.h>

#include "squall/sim/grapnel.h"

// In px.
#define SLACK_ACROSS 8.0F // he turns and shuffles within this without moving the view
#define JUMP_ROOM 60.0F   // and jumps this high
#define LONGEST_LEAD 76.0F
#define STARTING_LEAD 40.0F
#define EYE_LIFT 30.0F // the view's centre is this far above him, to show more sky than rock
#define PEER_REACH 84.0F
#define HEAD_ROOM 28.0F   // kept above him when he leaps out of the top of the level
#define TREND_SLACK 56.0F // he goes this far up or down before it counts as a climb or a descent
#define CLIMB_LEAD 32.0F
#define DESCENT_REACH 76.0F
#define FAR_GOAL 160.0F // an exit that is farther to one side shows which way the level runs
#define STRONGEST_SHAKE 4.0F
#define ROUNDING 1.0F
#define AT_REST 0.02F

#define LEAD_GAIN 0.55F  // px of lead for each px that he runs
#define TREND_GAIN 0.6F  // the same, for each px that he climbs or descends
#define TREND_DECAY 0.5F // px of trend that are forgotten for each px that he runs
#define FALL_LEAD 22.0F  // ticks of his fall that the view looks ahead
#define SWING_LEAD 9.0F  // the same, when a rope will catch him
#define RUN_PACE 2.6F    // px a tick: only what is faster counts as a rush
#define RUSH_LEAD 13.0F  // ticks of a rush that the view looks ahead, mostly to make up its own lag
#define DESCENT_LEAD 26.0F // the same for a slide down a hill
#define EASE_RUSH 0.1F
#define SWING_PULL 0.55F // of the way from him to the middle of his swing, once it has settled
#define SETTLING 0.012F  // a tick, on one rope; a chain of rings is too quick for it
#define UNSETTLING 0.06F
#define EASE_ACROSS 0.22F // of the way to the goal, each tick
#define EASE_DOWN 0.16F
#define EASING_LAG 8.0F // ticks
#define CREW_PAN 10.0F  // px a tick, at most
#define SHAKE_DECAY 0.84F

enum {
    PEER_DELAY = 24 // ticks
};

static float ease(float value, float goal, float rate)
{
    return fabsf(goal - value) < AT_REST ? goal : value + (goal - value) * rate;
}

// As if he stood, so that ducking does not move the view.
static Point hero_centre(const Hero *hero)
{
    return point_from_vec(vec_add(box_feet(hero->body.box), (Vec){0, -HERO_HEIGHT / 2}));
}

// A narrow level sits in the middle of the view, and a low one at its bottom.
static Point inside_level(const Camera *camera, Point centre, float ceiling)
{
    Point half = {camera->view.x / 2, camera->view.y / 2};
    centre.x = camera->level.x <= camera->view.x
                   ? camera->level.x / 2
                   : float_clamp(centre.x, half.x, camera->level.x - half.x);
    centre.y = float_clamp(centre.y, ceiling + half.y, camera->level.y - half.y);
    return centre;
}

// Near enough to the hero to show all that it must round him, and `spare` px more.
static Point near_hero(const Camera *camera, Point centre, Point hero, Elbowroom room, float spare)
{
    Point half = {camera->view.x / 2 - spare, camera->view.y / 2 - spare};
    if (room.crew.w > 0) {
        Quad shown = lens_box((Lens){.zoom = 1}, room.crew);
        return (Point){float_clamp(centre.x, shown.x + shown.w - half.x, shown.x + half.x),
                       float_clamp(centre.y, shown.y + shown.h - half.y, shown.y + half.y)};
    }
    return (Point){float_clamp(centre.x, hero.x - fmaxf(half.x - room.right, 0),
                               hero.x + fmaxf(half.x - room.left, 0)),
                   float_clamp(centre.y, hero.y - fmaxf(half.y - room.down, 0),
                               hero.y + fmaxf(half.y - room.up, 0))};
}

static Point allowed(const Camera *camera, Point centre, Point hero, Elbowroom room)
{
    centre = near_hero(camera, centre, hero, room, STRONGEST_SHAKE + 2 * ROUNDING);
    float top = room.crew.w > 0 ? pixels_from_fixed(room.crew.y) : hero.y - HEAD_ROOM;
    return inside_level(camera, centre, fminf(0, top));
}

static float trend_lead(const Camera *camera)
{
    return (camera->trend - float_clamp(camera->trend, -TREND_SLACK, TREND_SLACK)) * TREND_GAIN;
}

// Where it would go, if there were no zones or edges.
static Pursuit pursue(const Camera *camera, const Hero *hero)
{
    Point centre = hero_centre(hero);
    Point ahead = {camera->lead + camera->rush.x * RUSH_LEAD,
                   camera->rush.y * DESCENT_LEAD + trend_lead(camera)};
    const Body *body = &hero->body;
    if (!body->grounded && body->velocity.y > 0 && centre.y >= camera->anchor.y) {
        ahead.y +=
            pixels_from_fixed(body->velocity.y) * (hero_is_roped(hero) ? SWING_LEAD : FALL_LEAD);
    }
    if (int_abs(camera->peering) > PEER_DELAY) {
        ahead.y = (float)int_sign(camera->peering) * PEER_REACH;
    }
    // To and fro on one rope, it gives up leading him and all but stands still.
    float calm = camera->settled * camera->settled;
    Point goal = point_between(point_moved(camera->anchor, ahead.x, ahead.y - EYE_LIFT),
                               point_between(centre, camera->swing, SWING_PULL), calm);
    return (Pursuit){hero, camera->anchor, goal, camera->view};
}

static Point goal_of(const Camera *camera, Pursuit pursuit)
{
    // The easing lags a rush or a long fall by some way, so the goal may be that much farther off.
    const Body *body = &pursuit.hero->body;
    bool plunges = !body->grounded && !hero_is_roped(pursuit.hero) && camera->trend > TREND_SLACK;
    float down = fmaxf(camera->rush.y, plunges ? pixels_from_fixed(body->velocity.y) : 0);
    return allowed(
        camera, framing_goal(&camera->framing, pursuit.goal),
        point_moved(hero_centre(pursuit.hero), camera->rush.x * EASING_LAG, down * EASING_LAG),
        camera->framing.wanted);
}

// A hero always starts by facing right, even in a level that runs to the left.
static int way_on(const World *world, const Level *level, const Hero *hero)
{
    IndexList exits = level->by_kind[actor_kind_with_hint(HINT_GOAL)];
    bool is_leftward = world->clock == 0 && exits.count > 0;
    for (int i = 0; i < exits.count; i++) {
        is_leftward &= pixels_from_fixed(hero->body.box.x -
                                         level->placements[exits.items[i]].box.x) > FAR_GOAL;
    }
    return is_leftward ? -1 : hero->facing;
}

void camera_cut(Camera *camera, const World *world, const Level *level, const Hero *hero,
                Point view)
{
    *camera = (Camera){
        .view = view,
        .level = point_from_vec((Vec){level->grid.width, level->grid.height}),
        .hero = hero_centre(hero),
        .anchor = hero_centre(hero),
        .lead = (float)way_on(world, level, hero) * STARTING_LEAD,
    };
    framing_cut(&camera->framing, world, level, pursue(camera, hero));
    camera->centre = goal_of(camera, pursue(camera, hero));
    camera->previous = camera->centre;
    camera->eased_goal = camera->centre;
}

static void follow_speed(Camera *camera, const Hero *hero)
{
    Point centre = hero_centre(hero);
    Point moved = {centre.x - camera->hero.x, centre.y - camera->hero.y};
    camera->hero = centre;
    bool rushes = hero->sliding || hero->flung || hero_is_roped(hero);
    float across = rushes ? moved.x - float_clamp(moved.x, -RUN_PACE, RUN_PACE) : 0;
    float down = hero->sliding && hero->body.grounded ? fmaxf(moved.y, 0) : 0;
    camera->rush =
        (Point){ease(camera->rush.x, across, EASE_RUSH), ease(camera->rush.y, down, EASE_RUSH)};
}

static void follow_rope(Camera *camera, const World *world, const Hero *hero)
{
    bool hangs_on = hero_is_roped(hero) && !hero->body.grounded &&
                    (hero->ring == camera->ring || camera->settled == 0);
    if (hangs_on) {
        Point ring = point_from_vec(grapnel_anchor(world, camera->framing.level, hero->ring));
        camera->ring = hero->ring;
        camera->swing = point_moved(ring, 0, pixels_from_fixed(hero->rope) / 2);
    }
    camera->settled = float_clamp(camera->settled + (hangs_on ? SETTLING : -UNSETTLING), 0, 1);
}

static void follow(Camera *camera, const Hero *hero, int buttons)
{
    Point centre = hero_centre(hero);
    float anchor_x =
        float_clamp(camera->anchor.x, centre.x - SLACK_ACROSS, centre.x + SLACK_ACROSS);
    float moved = anchor_x - camera->anchor.x;
    camera->lead = float_clamp(camera->lead + moved * LEAD_GAIN, -LONGEST_LEAD, LONGEST_LEAD);
    camera->anchor.x = anchor_x;

    bool has_footing = hero->body.grounded || hero->wall_sliding || hero->mode == HERO_CLIMBING;
    float anchor_y =
        float_clamp(camera->anchor.y, centre.y, centre.y + (has_footing ? 0 : JUMP_ROOM));
    float forgotten = fabsf(moved) * TREND_DECAY;
    camera->trend +=
        anchor_y - camera->anchor.y - float_clamp(camera->trend, -forgotten, forgotten);
    camera->trend = float_clamp(camera->trend, -TREND_SLACK - CLIMB_LEAD / TREND_GAIN,
                                TREND_SLACK + DESCENT_REACH / TREND_GAIN);
    camera->anchor.y = anchor_y;

    int look = ((buttons & BUTTON_DOWN) != 0) - ((buttons & BUTTON_UP) != 0);
    bool stands = hero->body.grounded && hero->body.velocity.x == 0;
    camera->peering = stands && look != 0 ? camera->peering + look : 0;
}

void camera_tick(Camera *camera, const World *world, const Hero *hero)
{
    camera->previous = camera->centre;
    camera->ticks++;
    camera->shake = camera->shake > 0.5F ? camera->shake * SHAKE_DECAY : 0;
    camera->is_following = hero->mode != HERO_DEAD;
    if (!camera->is_following) {
        return;
    }
    follow_speed(camera, hero);
    follow_rope(camera, world, hero);
    follow(camera, hero, world->buttons[hero->number]);
    Pursuit pursuit = pursue(camera, hero);
    framing_tick(&camera->framing, world, pursuit);

    // Easing twice over starts gently as well as stopping gently, and never overshoots.
    Point goal = goal_of(camera, pursuit);
    Point *eased = &camera->eased_goal;
    *eased = (Point){ease(eased->x, goal.x, EASE_ACROSS), ease(eased->y, goal.y, EASE_DOWN)};
    Point centre = {ease(camera->centre.x, eased->x, EASE_ACROSS),
                    ease(camera->centre.y, eased->y, EASE_DOWN)};
    if (camera->framing.needed.crew.w > 0) { // a crew's middle leaps when one of them falls
        Point last = camera->centre;
        centre = (Point){float_clamp(centre.x, last.x - CREW_PAN, last.x + CREW_PAN),
                         float_clamp(centre.y, last.y - CREW_PAN, last.y + CREW_PAN)};
    }
    camera->centre = allowed(camera, centre, hero_centre(hero), camera->framing.needed);
}

void camera_shake(Camera *camera, float strength)
{
    camera->shake = float_clamp(strength, camera->shake, STRONGEST_SHAKE);
}

Box camera_area(const Camera *camera)
{
    Vec corner =
        vec_from_point(point_moved(camera->centre, -camera->view.x / 2, -camera->view.y / 2));
    Vec size = vec_from_point(camera->view);
    return (Box){corner.x, corner.y, size.x, size.y};
}

static float snap(float coordinate, float density)
{
    return floorf(coordinate * density + 0.5F) / density;
}

// Rounding the view and the hero apart would make him tremble as they move together, so what is
// rounded is the gap between them. That alone could make the ground tremble, so the view never
// steps against its true direction.
static float settle(float exact, float hero, float last_exact, float last_drawn, float density)
{
    float drawn = snap(hero, density) - snap(hero - exact, density);
    if (exact == last_exact) {
        return last_drawn;
    }
    return exact > last_exact ? fmaxf(drawn, last_drawn) : fminf(drawn, last_drawn);
}

Lens camera_lens(Camera *camera, float blend, Point hero, float density)
{
    Point half = {camera->view.x / 2, camera->view.y / 2};
    Point exact =
        point_moved(point_between(camera->previous, camera->centre, blend), -half.x, -half.y);
    Point drawn = {snap(exact.x, density), snap(exact.y, density)};
    if (camera->has_drawn) {
        drawn.x = settle(exact.x, hero.x, camera->exact.x, camera->drawn.x, density);
        drawn.y = settle(exact.y, hero.y, camera->exact.y, camera->drawn.y, density);
    }
    camera->has_drawn = true;
    camera->exact = exact;
    camera->drawn = drawn;

    // Two unrelated rhythms, so that the shake has no pattern.
    float time = (float)camera->ticks + blend;
    Point centre = point_moved(drawn, half.x + camera->shake * sinf(time * 2.1F),
                               half.y + camera->shake * cosf(time * 2.7F));
    // At the level's edges nothing is spare, so there the view shakes only along them.
    if (camera->is_following) {
        Point middle = point_moved(hero, pixels_from_fixed(HERO_WIDTH) / 2,
                                   pixels_from_fixed(HERO_HEIGHT) / 2);
        centre = near_hero(camera, centre, middle, camera->framing.needed, ROUNDING);
    }
    centre = inside_level(camera, centre, fminf(0, exact.y));
    return (Lens){{snap(centre.x - half.x, density), snap(centre.y - half.y, density)}, 1};
}
