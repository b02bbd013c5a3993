// Catching a ring, hanging from it and letting go.
//
// The rope only ever takes away the part of a move that would stretch it. That loses a little
// energy on every tick, as it should: trying to give it back would gain height from rounding.
#include "control.h"

#include "squall/sim/grapnel.h"

enum {
    PUMP = PIXELS_PER_SECOND_SQUARED(200),
    FASTEST_PUMPED = PIXELS_PER_SECOND(300), // or a chain of rings would only ever speed up
    REEL_SPEED = PIXELS_PER_SECOND(90),
    GATHERED_LENGTH = PIXELS(40), // slack is taken in down to this, so that nothing jerks
    ROUNDING = FIXED_ONE / 16,    // less slack than this is none

    KICK = PIXELS_PER_SECOND(150),
    WEAKEST_KICK = PIXELS_PER_SECOND(200),
    STRONGEST_KICK = PIXELS_PER_SECOND(330),
    LATE_KICK_TICKS = 6, // Jump still kicks this long after Hook is let go
    RING_LOCK_TICKS = 20,

    CLANK_NOISE = PIXELS(96),
};

static Vec anchor_of(const Tick *tick, int ring)
{
    return grapnel_anchor(tick->world, tick->level, ring);
}

static Vec from_anchor(const Hero *hero, Vec anchor)
{
    return vec_subtract(grapnel_grip(hero), anchor);
}

static void try_catching(Tick *tick, Hero *hero)
{
    int ring = grapnel_best_ring(&tick->scene, hero);
    if (ring == NOBODY) {
        if (hero_presses(tick, hero, BUTTON_HOOK)) {
            tick_emit(tick, EVENT_MISS, hero_id(hero), grapnel_grip(hero), hero->facing);
        }
        return;
    }

    Vec anchor = anchor_of(tick, ring);
    hero->mode = HERO_FREE;
    hero->ring = ring;
    hero->rope = int_max(vec_length(from_anchor(hero, anchor)), ROPE_SHORTEST);
    hero->ring_lock = 0;
    hero->left_ring = false;
    hero->jump_buffer = hero->body.grounded ? hero->jump_buffer : 0;
    tick_emit(tick, EVENT_HOOK, hero_id(hero), anchor, 0);
    if (!is_hero_id(ring)) {
        noise_make(tick, anchor, CLANK_NOISE, hero_id(hero));
    }
}

static void let_go(Tick *tick, Hero *hero, bool with_kick)
{
    hero->rope = 0;
    hero->left_ring = true;
    tick_emit(tick, EVENT_UNHOOK, hero_id(hero), anchor_of(tick, hero->ring), with_kick);
}

void hero_lose_rope(Tick *tick, Hero *hero)
{
    if (hero_is_roped(hero)) {
        let_go(tick, hero, false);
        hero->ring_lock = RING_LOCK_TICKS + 1;
    }
}

void hero_use_grapnel(Tick *tick, Hero *hero)
{
    bool holds_hook = hero_holds(tick, hero, BUTTON_HOOK);
    if (hero_is_roped(hero) && !holds_hook) {
        let_go(tick, hero, false);
        hero->late_kick = hero->body.grounded ? 0 : LATE_KICK_TICKS + 1;
    } else if (!hero_is_roped(hero) && holds_hook && grapnel_is_allowed(tick->level)) {
        try_catching(tick, hero);
    }
}

bool hero_try_kick(Tick *tick, Hero *hero)
{
    if (!hero_is_roped(hero) && hero->late_kick == 0) {
        return false;
    }
    if (hero_is_roped(hero)) {
        let_go(tick, hero, true);
    }

    // A mate heaves, or the shortest rope would leave him just below that one's ledge.
    Fixed weakest = is_hero_id(hero->ring) ? STRONGEST_KICK : WEAKEST_KICK;
    hero_launch(hero, int_clamp(KICK - hero->body.velocity.y, weakest, STRONGEST_KICK));
    hero->ring_lock = RING_LOCK_TICKS + 1;
    hero->jump_buffer = 0;
    hero->flung = true;
    tick_emit(tick, EVENT_JUMP, hero_id(hero), box_feet(hero->body.box), 0);
    return true;
}

void hero_steer_swing(const Tick *tick, Hero *hero, int direction)
{
    Vec *velocity = &hero->body.velocity;
    if (direction * velocity->x < FASTEST_PUMPED) {
        velocity->x += direction * PUMP;
    }
    velocity->y += variables_gravity(&tick->world->variables);
    hero->facing = direction != 0 ? direction : hero->facing;
    hero->flung = true;
    hero->drift = 0;
    hero->jump = JUMP_NONE;
    hero->air_jump_spent = false;
}

// Rounds toward zero, so that the result is never too long.
static Vec at_most(Vec vector, Fixed length)
{
    int64_t whole = vec_length(vector) + 1;
    if (whole <= length + 1) {
        return vector;
    }
    return (Vec){(Fixed)((int64_t)vector.x * length / whole),
                 (Fixed)((int64_t)vector.y * length / whole)};
}

Fixed hero_tighten_rope(const Tick *tick, Hero *hero)
{
    Body *body = &hero->body;
    int reel = hero_axis(tick, hero, BUTTON_UP, BUTTON_DOWN);
    Vec offset = from_anchor(hero, anchor_of(tick, hero->ring));
    Fixed rope = reel < 0 ? int_min(hero->rope, vec_length(offset)) : hero->rope;
    Fixed length = int_clamp(rope + reel * REEL_SPEED, ROPE_SHORTEST, ROPE_LONGEST);

    // The ground bears his weight, which would otherwise drag him along it toward the ring.
    Vec move = {body->velocity.x, body->grounded ? int_min(body->velocity.y, 0) : body->velocity.y};
    Vec reached = vec_add(offset, move);
    if (vec_length(reached) > length) {
        body->velocity = vec_subtract(at_most(reached, length), offset);
    }
    if (!body->grounded) {
        body->velocity = at_most(body->velocity, HERO_TOP_SPEED);
    }
    return length;
}

// How far he must go along one axis to be within `length`, given his offsets along it and across.
static Fixed tug_needed(Fixed along, Fixed across, Fixed length, Fixed limit)
{
    int64_t room = (int64_t)length * length - (int64_t)across * across;
    Fixed excess = int_abs(along) - (room > 0 ? (Fixed)int_sqrt((uint64_t)room) : 0);
    return -int_sign(along) * int_clamp(excess, 0, limit);
}

// What stopped him along one axis leaves the rope to draw him along the other, by up to `limit`.
static void tug(Tick *tick, Hero *hero, Vec anchor, Fixed length, Fixed limit)
{
    Body *body = &hero->body;
    Surroundings surroundings;
    Box area = box_grown(body->box, limit + FIXED_ONE, 2 * limit + FIXED_ONE);
    const Space *space = scene_space(&tick->scene, area, NOBODY, &surroundings);

    Vec offset = from_anchor(hero, anchor);
    if (body->hit_x != 0 || int_abs(offset.y) >= int_abs(offset.x)) {
        Fixed moved =
            mover_slide_y(&body->box, space, tug_needed(offset.y, offset.x, length, limit), false);
        if (int_sign(moved) == -int_sign(body->velocity.y)) {
            body->velocity.y = int_approach(body->velocity.y, 0, int_abs(moved));
        }
        offset = from_anchor(hero, anchor);
    }
    mover_slide_x(&body->box, space, tug_needed(offset.x, offset.y, length, limit));
    body->grounded = body->grounded && mover_is_supported(body->box, space, false);
    body->hit_y = body->hit_y > 0 ? body->grounded : body->hit_y;
}

void hero_settle_rope(Tick *tick, Hero *hero, Fixed length, const Body *before)
{
    Vec anchor = anchor_of(tick, hero->ring);
    if (vec_length(from_anchor(hero, anchor)) > length) {
        tug(tick, hero, anchor, length, vec_length(before->velocity));
    }

    // A blocked reel only stops, and a jammed hero stays where he was. It takes his ring's moving
    // away to tear the rope free.
    Fixed longest = int_max(length, hero->rope);
    if (vec_length(from_anchor(hero, anchor)) > longest) {
        hero->body = *before;
        hero->body.velocity = (Vec){0, 0};
    }
    Fixed distance = vec_length(from_anchor(hero, anchor));
    if (distance > longest || !grapnel_reaches(&tick->scene, grapnel_grip(hero), hero->ring)) {
        hero_lose_rope(tick, hero);
    } else {
        bool is_taut = length - distance <= ROUNDING;
        hero->rope = int_max(distance, is_taut ? length : int_min(length, GATHERED_LENGTH));
    }
}
