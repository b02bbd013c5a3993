#include "choices.h"

#include "fight.h"
#include "key.h"
#include "squall/sim/bottle.h"
#include "squall/sim/grapnel.h"

enum {
    WALL_NEAR = PIXELS(12),
    ARM_REACH = PIXELS(10),
    BLADE_REACH = PIXELS(30),
    RING_NEAR = ROPE_LONGEST + PIXELS(24), // it may come within reach while Hook is held
    SLIDE_NEAR = PIXELS(64),               // of something to slide under
    SHORT_SLIDE_TICKS = 60,                // the bottle is first uncorked this near a ledge
    LANDING_ROWS = 4,                      // Down is held from this far above the ground
};

typedef struct {
    bool solid, barrel, usable, target, watcher, mover, ring;
    bool launcher;    // he is coming down on something that may throw him higher with Jump held
    bool low_passage; // a solid or a watcher that a slide might pass under
} Neighbours;

typedef struct {
    Choice *items;
    int count;
    int32_t forbidden; // Button bits
} ChoiceList;

static bool is_ring_in_reach(const Hero *hero, Box ring)
{
    Vec away = vec_subtract(box_feet(ring), grapnel_grip(hero));
    return away.y < CELL_SIZE && vec_length(away) <= RING_NEAR;
}

static Neighbours look_around(const SearchSetup *setup, const World *world)
{
    Neighbours found = {0};
    Box hero = played_hero(world)->body.box;
    for (int index = 0; index < world->actor_count; index++) {
        const Actor *actor = &world->actors[index];
        Box box = actor->body.box;
        if (actor->gone || level_is_staging(setup->level, index) ||
            !box_overlaps(box_grown(hero, WATCHER_NEAR, NEAR), box)) {
            continue;
        }
        const ActorKind *kind = actor_kind(actor->kind);
        bool at_hand = box_overlaps(box_grown(hero, ARM_REACH, FIXED_ONE), box);
        bool is_barrel = kind->traits & TRAIT_VESSEL;
        bool is_watcher = kind->traits & TRAIT_WATCHER;
        bool is_overhead = actor->solidity == SOLIDITY_SOLID && box_bottom(box) < box_bottom(hero);
        found.solid |= at_hand && actor->solidity != SOLIDITY_NONE;
        found.mover |= roster_travels(setup->roster, index);
        found.barrel |= at_hand && is_barrel;
        found.usable |= at_hand && kind->use;
        found.target |= (kind->traits & TRAIT_TARGET) && (!is_barrel || setup->is_fine) &&
                        box_overlaps(box_grown(hero, BLADE_REACH, ARM_REACH), box);
        found.watcher |= is_watcher;
        found.launcher |=
            index < setup->level->placement_count && setup->level->rules->slide &&
            setup->roster->entries[index].facts.launch_height > 0 &&
            box_overlaps(box_swept(box_grown(hero, BLADE_REACH, 0), (Vec){0, BLADE_REACH}), box);
        found.low_passage |=
            (is_watcher || is_overhead) && box_overlaps(box_grown(hero, SLIDE_NEAR, 0), box);
    }

    IndexList rings = setup->roster->rings;
    for (int i = 0; i < rings.count && (setup->map->moves & MOVE_HOOK); i++) {
        found.ring |= is_ring_in_reach(played_hero(world), world->actors[rings.items[i]].body.box);
    }
    return found;
}

static void add(ChoiceList *list, int choice)
{
    if (!(choice & list->forbidden)) {
        list->items[list->count++] = (Choice)choice;
    }
}

static void add_both_ways(ChoiceList *list, int choice)
{
    add(list, choice | BUTTON_RIGHT);
    add(list, choice | BUTTON_LEFT);
}

static void add_every_way(ChoiceList *list, int choice)
{
    add_both_ways(list, choice);
    add(list, choice);
}

static int onward_button(const Hero *hero)
{
    return hero->body.velocity.x > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
}

// Whether the ground ahead is wet, or leads under a low roof.
static bool ground_invites_slide(const Lattice *lattice, int spot, int direction)
{
    for (int i = 0; i < SLIDE_NEAR / SPOT_SIZE && spot != NO_SPOT; i++) {
        if (lattice->spots[spot].is_low || lattice->spots[spot].shower != NO_ACTOR) {
            return true;
        }
        spot = lattice_step(lattice, spot, direction);
    }
    return false;
}

static bool slide_matters(const SearchSetup *setup, const Hero *hero, Neighbours near,
                          ChoiceHints hints)
{
    const Lattice *lattice = &setup->map->lattice;
    Vec velocity = hero->body.velocity;
    if (!(setup->map->moves & MOVE_SLIDE) || hero_is_roped(hero)) {
        return false;
    }
    if (hero->sliding || int_abs(velocity.x) < SLIDE_STARTING_SPEED || !lattice->spots) {
        return hero->sliding || (hero->body.grounded && !lattice->spots);
    }

    int ground = lattice_ground_below(lattice, lattice_spot_at(lattice, box_feet(hero->body.box)),
                                      LANDING_ROWS);
    if (!hero->body.grounded && (velocity.y <= 0 || ground == NO_SPOT)) {
        return false;
    }
    return hero->wet > 0 || hero->flung || near.low_passage || hints.is_in_fight ||
           (hints.is_stuck && hero->body.grounded) ||
           ground_invites_slide(lattice, ground, int_sign(velocity.x));
}

static bool jump_matters(const SearchSetup *setup, const Hero *hero, Neighbours near)
{
    return hero->body.grounded || hero->mode != HERO_FREE || hero->jump == JUMP_HELD ||
           hero->coyote > 0 || hero->wall_coyote > 0 || hero_is_roped(hero) ||
           setup->map->can_air_jump || near.solid || near.target || near.launcher ||
           grid_overlaps(&setup->level->grid, box_grown(hero->body.box, WALL_NEAR, 0), MARK_SOLID);
}

static void add_footwork(ChoiceList *list, const SearchSetup *setup, const Hero *hero,
                         Neighbours near, ChoiceHints hints)
{
    const Grid *grid = &setup->level->grid;
    Box around = box_grown(hero->body.box, FIXED_ONE, FIXED_ONE);
    add_every_way(list, 0);
    if (grid_overlaps(grid, around, MARK_LADDER)) {
        add(list, BUTTON_UP);
        add(list, BUTTON_DOWN);
    }
    if (jump_matters(setup, hero, near)) {
        add_every_way(list, BUTTON_JUMP);
    }
    if (!hero->body.grounded) {
        return;
    }

    if (near.solid || grid_overlaps(grid, around, MARK_ONEWAY)) {
        add(list, BUTTON_DOWN | BUTTON_JUMP);
    }
    if (hints.is_stuck && near.mover) {
        add_every_way(list, CHOICE_TO_LANDING | BUTTON_JUMP);
    }
    if (near.barrel) {
        add_both_ways(list, BUTTON_DOWN);
    }
    if (near.watcher && setup->unseen) {
        add_both_ways(list, BUTTON_SNEAK);
    }
}

static void add_handiwork(ChoiceList *list, const SearchSetup *setup, const Hero *hero,
                          Neighbours near)
{
    if (near.usable) {
        add(list, BUTTON_USE);
    }
    if (near.target && hero->swinging == 0) {
        add_both_ways(list, BUTTON_ATTACK);
    }
    if (setup->is_fine && hero->shots > 0 && hero->body.grounded) {
        add_both_ways(list, BUTTON_FIRE);
    }
}

// Letting go and the kick are among the footwork: they are what it does while he is on a rope.
static void add_ropework(ChoiceList *list, const Hero *hero, ChoiceHints hints)
{
    add_both_ways(list, BUTTON_HOOK | (hero->jump == JUMP_HELD ? BUTTON_JUMP : 0));
    if (hero_is_roped(hero) || hero->body.grounded) {
        add(list, BUTTON_HOOK | BUTTON_UP);
    }
    if (hero_is_roped(hero) && hints.is_stuck) {
        add_both_ways(list, BUTTON_HOOK | BUTTON_UP);
        add(list, BUTTON_HOOK | BUTTON_DOWN);
        add(list, BUTTON_HOOK);
    }
}

static void add_bottlework(ChoiceList *list, const SearchSetup *setup, const Hero *hero,
                           Neighbours near, ChoiceHints hints)
{
    bool is_running = int_abs(hero->body.velocity.x) >= SLIDE_STARTING_SPEED;
    if (hints.lob_target != NO_ACTOR) {
        add(list, CHOICE_LOB | BUTTON_THROW | hints.lob_target << CHOICE_ACTOR_SHIFT);
    } else if (hints.bottle_need != NO_ACTOR && is_running &&
               leaps_need_ahead(travel_map_ballistics(setup->map), hero,
                                hints.is_stuck ? CLOUD_FOLLOWING_TICKS : SHORT_SLIDE_TICKS) ==
                   hints.bottle_need) {
        add(list, BUTTON_THROW | BUTTON_DOWN | onward_button(hero));
    } else if (setup->unseen && near.watcher && hints.is_stuck && is_running) {
        add(list, BUTTON_THROW | onward_button(hero));
    }
}

int choices_list(const SearchSetup *setup, const World *world, ChoiceHints hints,
                 Choice choices[MAX_CHOICES])
{
    const Hero *hero = played_hero(world);
    Neighbours near = look_around(setup, world);
    ChoiceList list = {.items = choices, .forbidden = moves_buttons(setup->without)};

    // Of choices that come to the same key the first is kept, so Down is not let go in mid-slide.
    if (slide_matters(setup, hero, near, hints)) {
        add(&list, BUTTON_DOWN | onward_button(hero));
    }
    add_footwork(&list, setup, hero, near, hints);
    add_handiwork(&list, setup, hero, near);
    if (near.ring) {
        add_ropework(&list, hero, hints);
    }
    if (hints.is_in_fight && bottle_is_full(hero) &&
        fight_find(setup->roster, world).wants_cork_out) {
        add_every_way(&list, BUTTON_THROW);
    }
    if ((setup->map->moves & MOVE_THROW) && bottle_is_full(hero) && hero->body.grounded) {
        add_bottlework(&list, setup, hero, near, hints);
    }
    if (hints.timed_switch != NO_ACTOR && hero->body.grounded) {
        add(&list, CHOICE_OUTWAIT | hints.timed_switch << CHOICE_ACTOR_SHIFT);
    }
    return list.count;
}

int choices_list_for_speed(const SearchSetup *setup, const World *world,
                           Choice choices[MAX_CHOICES])
{
    const Hero *hero = played_hero(world);
    const Body *body = &hero->body;
    Neighbours near = look_around(setup, world);
    ChoiceList list = {.items = choices, .forbidden = moves_buttons(setup->without)};
    bool may_slide = (setup->map->moves & MOVE_SLIDE) && !hero_is_roped(hero) &&
                     (hero->sliding || int_abs(body->velocity.x) >= SLIDE_STARTING_SPEED);
    Box below = box_swept(body->box, (Vec){0, 2 * CELL_SIZE});

    if (may_slide && (hero->sliding || body->grounded ||
                      (body->velocity.y > 0 && !grid_is_bare(&setup->level->grid, below)))) {
        add(&list, BUTTON_DOWN | onward_button(hero));
    }
    add_footwork(&list, setup, hero, near, (ChoiceHints){0});
    add_handiwork(&list, setup, hero, near);
    if (near.ring) {
        add_ropework(&list, hero, (ChoiceHints){.is_stuck = true});
    }
    if ((setup->map->moves & MOVE_THROW) && bottle_is_full(hero) && body->grounded) {
        add(&list, BUTTON_THROW | (may_slide ? BUTTON_DOWN | onward_button(hero) : 0));
    }
    return list.count;
}
