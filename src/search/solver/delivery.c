#include "delivery.h"

#include "squall/sim/rain.h"
#include "squall/sim/wiring.h"

enum {
    AT_HAND = PIXELS(56),      // a barrel this near is reached without a field
    RAIN_SEARCH = PIXELS(640), // to each side of where it is going
    RAIN_STEP = PIXELS(4),
    RUN_PER_TICK = SPOT_SIZE / COLUMN_TICKS,
    HAUL_SLOWNESS = 5, // times as long as running
    TICKS_PER_DROP = 6,
    POOR_BARREL_TICKS = 2000,
};

static Haul plan_haul(Guide *guide, Vec from, Vec to)
{
    Field *field = guide_barrel_to(guide, to);
    field_reach(field, from);
    return (Haul){to, field};
}

static bool share_a_machine(const Level *level, int first, int second)
{
    for (int machine = 0; machine < level->placement_count; machine++) {
        if (wiring_links(level, first, machine) && wiring_links(level, second, machine)) {
            return true;
        }
    }
    return false;
}

// Whether it is holding down another plate for the same machine.
static bool is_in_use(const Roster *roster, const World *world, Box barrel, int plate)
{
    for (int i = 0; i < roster->plates.count; i++) {
        int other = roster->plates.items[i];
        if (other != plate && box_overlaps(world->actors[other].body.box, barrel) &&
            share_a_machine(roster->level, plate, other)) {
            return true;
        }
    }
    return false;
}

int delivery_choose_barrel(Guide *guide, const World *world, int plate)
{
    const Roster *roster = guide->roster;
    int weight = roster->entries[plate].facts.load_needed;
    Box place = world->actors[plate].body.box;
    int best = NO_ACTOR;
    int least = INT32_MAX;
    for (int i = 0; i < roster->vessels.count; i++) {
        int index = roster->vessels.items[i];
        const ActorFacts *facts = &roster->entries[index].facts;
        Box box = world->actors[index].body.box;
        if (!facts->is_loose && !box_overlaps(box, place)) {
            continue;
        }

        Haul haul = plan_haul(guide, box_feet(box), box_feet(place));
        int cost = field_ticks_at(haul.field, box_feet(box)) +
                   (is_in_use(roster, world, box, plate) ? POOR_BARREL_TICKS : 0) +
                   (facts->heaviest < weight ? POOR_BARREL_TICKS : 0);
        if (cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

bool barrel_is_rained_on(const Scene *scene, Box barrel, Vec feet)
{
    return rain_is_over(scene, (Vec){feet.x, feet.y - barrel.h - FIXED_ONE});
}

// Where the barrel would stand in the rain, at the height of its end or its own, with the least
// pushing. The end, if there is nowhere.
static Vec find_rain(const World *world, const Level *level, Box barrel, Vec end)
{
    Scene scene;
    scene_init(&scene, world, level);
    Vec best = end;
    Fixed least = INT32_MAX;
    for (Fixed x = end.x - RAIN_SEARCH; x <= end.x + RAIN_SEARCH; x += RAIN_STEP) {
        Fixed cost = int_abs(x - box_centre(barrel).x) + 2 * int_abs(x - end.x);
        const Vec places[] = {{x, end.y}, {x, box_bottom(barrel)}};
        for (int i = 0; i < COUNT_OF(places) && cost < least; i++) {
            if (barrel_is_rained_on(&scene, barrel, places[i])) {
                least = cost;
                best = places[i];
            }
        }
    }
    return best;
}

Delivery delivery_plan(Guide *guide, const World *world, int barrel, Vec end, int weight)
{
    Box box = world->actors[barrel].body.box;
    Delivery delivery = {.barrel = barrel, .weight = weight};
    delivery.to_rain =
        plan_haul(guide, box_feet(box), find_rain(world, guide->map->level, box, end));
    plan_haul(guide, delivery.to_rain.end, end);
    delivery.to_end = plan_haul(guide, box_feet(box), end);
    return delivery;
}

bool delivery_finds_rain(const Delivery *delivery, const Guide *guide, const World *world)
{
    Box box = world->actors[delivery->barrel].body.box;
    bool is_loose = guide->roster->entries[delivery->barrel].facts.is_loose;
    Vec rain = is_loose ? delivery->to_rain.end : box_feet(box);
    int ticks = field_ticks_at(delivery->to_rain.field, box_feet(box)) +
                field_ticks_at(delivery->to_end.field, rain);
    const Lattice *lattice = &guide->map->lattice;
    return lattice->spots && lattice->spots[lattice_spot_at(lattice, rain)].shower != NO_ACTOR &&
           (!is_loose || ticks < SWITCH_TICKS);
}

// Gives the side to push toward, or 0 if the barrel is there.
static int estimate_haul(Haul haul, Vec feet, int *direction)
{
    Vec away = vec_subtract(haul.end, feet);
    if (vec_length(away) <= 2 * SPOT_SIZE) {
        *direction = int_abs(away.x) <= RAIN_STEP / 2 ? 0 : int_sign(away.x);
        return HAUL_SLOWNESS * int_abs(away.x) / RUN_PER_TICK;
    }

    int left = field_ticks_at(haul.field, (Vec){feet.x - SPOT_SIZE, feet.y - SPOT_SIZE});
    int right = field_ticks_at(haul.field, (Vec){feet.x + SPOT_SIZE, feet.y - SPOT_SIZE});
    *direction = left != right ? int_sign(left - right) : int_sign(away.x);
    Fixed rest_of_spot = (-*direction * feet.x) & (SPOT_SIZE - 1);
    return HAUL_SLOWNESS * (field_ticks_at(haul.field, feet) + COLUMN_TICKS) +
           HAUL_SLOWNESS * rest_of_spot / RUN_PER_TICK;
}

int delivery_estimate(const Delivery *delivery, Field *approach, const World *world)
{
    const Actor *barrel = &world->actors[delivery->barrel];
    Vec feet = box_feet(barrel->body.box);
    int shortfall = delivery->weight - barrel->weight;
    int direction = 0;
    int ticks = 0;
    if (shortfall > 0) {
        ticks += shortfall * TICKS_PER_DROP;
        ticks += estimate_haul(delivery->to_end, delivery->to_rain.end, &direction);
    }
    ticks += estimate_haul(shortfall > 0 ? delivery->to_rain : delivery->to_end, feet, &direction);

    Vec hero = played_feet(world);
    if (vec_length(vec_subtract(hero, feet)) > AT_HAND) {
        return ticks + AT_HAND / RUN_PER_TICK + field_estimate(approach, played_hero(world), 0);
    }
    int side = direction != 0 ? -direction : int_sign(hero.x - feet.x);
    Vec behind = {feet.x + side * (barrel->body.box.w + HERO_WIDTH) / 2, feet.y};
    return ticks + vec_length(vec_subtract(hero, behind)) / RUN_PER_TICK;
}

int delivery_rough_ticks(Fixed distance, int drops)
{
    return HAUL_SLOWNESS * (int)divide_up(distance, RUN_PER_TICK) +
           TICKS_PER_DROP * int_max(drops, 0);
}
