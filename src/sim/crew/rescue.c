// Gulls, which bring the fallen and the left behind back to the rest of the crew.
#include "crew.h"

#include "../hero/control.h"
#include "squall/sim/stakes.h"

// In ticks.
enum {
    FALLEN_TICKS = 90, // for which a gull holds him at least
    LEFT_BEHIND_TICKS = 30,
    SAFE_TICKS = 90,                      // after he is set down
    DOZING_TICKS = 10 * TICKS_PER_SECOND, // with nothing pressed, after which nobody waits for him
};

enum {
    WAITING_HEIGHT = PIXELS(44), // over a mate
    WAITING_SPACING = PIXELS(22),
    READY_HEIGHT = PIXELS(8),
    LANDING_REACH = PIXELS(14),
    LEAST_SPEED = PIXELS(2), // a tick, beyond that of the mate whom it follows
    GREATEST_SPEED = PIXELS(9),
    CATCHING_UP = 10,          // it also makes up one part in this many of the distance
    WINGS_MARGIN = PIXELS(44), // within the frame, so that the gull shows too
};

void crew_pick_up(Tick *tick, Hero *hero, int ticks)
{
    if (!stakes_find_heart(tick->world, tick->level, hero)) {
        hero->mode = HERO_DEAD;
        return;
    }
    hero_lose_rope(tick, hero);
    Hero before = *hero;
    *hero = hero_return(tick->level, &before, box_feet(before.body.box));
    if (before.hearts > 0) {
        hero->hearts = before.hearts;
        hero->shots = before.shots;
        hero->bottle = before.bottle;
    }
    hero->mode = HERO_CARRIED;
    hero->facing = before.facing;
    hero->flight = ticks;
    hero->footing = before.footing;
    hero->was_left_behind = hero_is_in_play(&before);
    hero_animate(hero);
    tick_emit(tick, EVENT_FETCH, hero_id(hero), box_centre(hero->body.box), 0);
}

// `mate` is whom he joins, or NULL. He takes that one's pace, so as not to be left again at once.
static void set_down(Tick *tick, Hero *hero, Vec feet, const Hero *mate)
{
    hero->mode = HERO_FREE;
    hero->body.velocity = (Vec){0, 0};
    hero->invulnerable = SAFE_TICKS;
    hero->was_left_behind = false;
    hero->flight = 0;
    hero_place(tick->world, tick->level, hero, feet);
    if (mate && hero_is_exposed(mate)) {
        hero->body = mate->body; // which fits, even under a low roof
        hero->last_bottom = box_bottom(mate->body.box);
        hero->facing = mate->facing;
        hero->wet = mate->wet;
    }
    hero->footing = box_feet(hero->body.box);
    tick_emit(tick, EVENT_RESCUE, hero_id(hero), hero->footing, 0);
}

void crew_gather(Tick *tick, Vec feet, bool with_dying)
{
    for (int i = 0; i < tick->world->hero_count; i++) {
        Hero *hero = &tick->world->heroes[i];
        if (with_dying && hero->mode == HERO_DEAD) {
            crew_pick_up(tick, hero, 0);
        }
        if (hero->mode == HERO_CARRIED) {
            set_down(tick, hero, feet, NULL);
            crew_move_frame(tick->world, tick->level, false); // it may have had its turn already
        }
    }
}

static bool has_footing(const Hero *hero)
{
    return hero->body.grounded || hero->mode == HERO_CLIMBING || hero->mode == HERO_HIDING;
}

static int64_t square_distance(Vec a, Vec b)
{
    Vec apart = vec_subtract(a, b);
    return vec_dot(apart, apart);
}

// The level does not say which way is on, but the crew has come from its last checkpoint.
static Hero *whoever_is_behind(const Tick *tick, Hero *one, Hero *other)
{
    bool is_dozing = one->idle >= DOZING_TICKS;
    if (is_dozing != (other->idle >= DOZING_TICKS)) {
        return is_dozing ? one : other;
    }
    Vec start = crew_starting_place(tick->world, tick->level);
    return square_distance(crew_middle(one), start) < square_distance(crew_middle(other), start)
               ? one
               : other;
}

static void fetch_stragglers(Tick *tick)
{
    Hero *end = tick->world->heroes + tick->world->hero_count;
    for (Hero *one = tick->world->heroes; one < end; one++) {
        for (Hero *other = one + 1; other < end && hero_is_in_play(one); other++) {
            Vec apart = vec_subtract(crew_middle(one), crew_middle(other));
            if (hero_is_in_play(other) &&
                (int_abs(apart.x) > CREW_SPREAD_ACROSS || int_abs(apart.y) > CREW_SPREAD_DOWN)) {
                Hero *behind = whoever_is_behind(tick, one, other);
                crew_pick_up(tick, behind, LEFT_BEHIND_TICKS);
            }
        }
    }
}

// The nearest who is in play, or NULL.
static const Hero *find_mate(const World *world, const Hero *hero)
{
    const Hero *nearest = NULL;
    int64_t least = INT64_MAX;
    for (const Hero *mate = world->heroes; mate < world->heroes + world->hero_count; mate++) {
        int64_t distance = square_distance(crew_middle(mate), crew_middle(hero));
        if (hero_is_in_play(mate) && distance < least) {
            nearest = mate;
            least = distance;
        }
    }
    return nearest;
}

// Straight, through anything. Returns how far he still is from `feet`.
static Fixed fly(Hero *hero, Vec feet, Fixed extra_speed)
{
    Vec way = vec_subtract(feet, box_feet(hero->body.box));
    Fixed distance = vec_length(way);
    Fixed speed = int_min(LEAST_SPEED + distance / CATCHING_UP, GREATEST_SPEED) + extra_speed;
    Vec move = distance > speed ? vec_scale(way, speed, distance) : way;
    hero->body.box = box_moved(hero->body.box, move);
    hero->body.velocity = move;
    hero->facing = int_abs(move.x) >= FIXED_ONE ? int_sign(move.x) : hero->facing;
    return int_max(distance - speed, 0);
}

// He is let go only where the mate is, so a gull takes nobody where nobody has been.
static void carry_to_mate(Tick *tick, Hero *hero, const Hero *mate)
{
    Vec feet = box_feet(mate->body.box);
    bool is_ready = hero->flight == 0;
    Vec offset = {(2 * hero->number - (MAX_HEROES - 1)) * WAITING_SPACING / 2, -WAITING_HEIGHT};
    Fixed distance = fly(hero, vec_add(feet, is_ready ? (Vec){0, -READY_HEIGHT} : offset),
                         vec_length(vec_add(mate->body.velocity, mate->carried)));
    bool may_land = has_footing(mate) || hero_presses(tick, hero, BUTTON_JUMP);
    if (is_ready && may_land && distance <= LANDING_REACH) {
        set_down(tick, hero, feet, mate);
    }
}

static void keep_in_frame(const World *world, Hero *hero)
{
    Box frame = box_grown(crew_frame(world), -HERO_WIDTH, 0);
    Box *box = &hero->body.box;
    box->x = int_clamp(box->x, frame.x, box_right(frame) - box->w);
    box->y = int_clamp(box->y, frame.y + WINGS_MARGIN, box_bottom(frame) - box->h);
}

static void carry(Tick *tick, Hero *hero)
{
    const Hero *mate = find_mate(tick->world, hero);
    hero->flight -= hero->flight > 0;
    hero->body.velocity = (Vec){0, 0};
    if (crew_follows(tick->world, hero)) {
        // Those whom he was to join have fallen, so he is put back where he last stood.
        if (fly(hero, hero->footing, 0) == 0) {
            set_down(tick, hero, hero->footing, NULL);
        }
        return;
    }
    keep_in_frame(tick->world, hero);
    if (mate) {
        carry_to_mate(tick, hero, mate);
    }
}

static void take_note(const Tick *tick, Hero *hero)
{
    hero->idle = hero_input(tick, hero).buttons != 0 ? 0 : int_min(hero->idle + 1, DOZING_TICKS);
    if (hero_is_in_play(hero) && has_footing(hero)) {
        hero->footing = box_feet(hero->body.box);
    }
}

void crew_rescue(Tick *tick)
{
    World *world = tick->world;
    for (Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        take_note(tick, hero);
        if (hero->mode == HERO_DEAD && hero->dying == 0 && !crew_is_down(world)) {
            crew_pick_up(tick, hero, FALLEN_TICKS);
        }
        if (hero->mode == HERO_CARRIED) {
            carry(tick, hero);
        }
        if (world->won && hero_is_exposed(hero)) {
            hero->mode = HERO_WON;
            hero->invulnerable = 0;
        }
    }
    fetch_stragglers(tick);
    crew_move_frame(world, tick->level, false);
}
