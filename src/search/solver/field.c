#include "field.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "store.h"

// Prices, in ticks.
enum {
    RISE_TICKS = 5,
    FALL_TICKS = 1,
    LADDER_TICKS = 3,
    CHIMNEY_TICKS = 8,
    CARRIER_TICKS = 8,
    CRAWL_TICKS = 3,   // more for each spot under a low roof
    RUN_UP_TICKS = 10, // before a slide
    AIR_JUMP_TICKS = 60,

    LONE_WALL_TICKS = 2500,
    THIN_AIR_TICKS = 4000,
    SURROUNDINGS_TICKS = 500,
};

enum {
    BUCKET_COUNT = 4096, // more than the dearest single move
    BLOCKER_BITS = 13,
    BLOCKER_MASK = (1 << BLOCKER_BITS) - 1,
    MAX_TICKS = (1 << (32 - BLOCKER_BITS)) - BUCKET_COUNT,
    LONGEST_DESCENT = 512, // in moves, that is followed from outside the envelope
};

// Ticks + 1 in the high bits and the blocker + 1 in the low ones; 0 if not reached.
typedef uint32_t Label;

// Marks a state outside the envelope from which nothing labelled can be reached.
static const Label dead_end = 1;

// A state is a spot and a phase of the arc, or the phase past its end: about to jump. Most of a
// spot's states are as far from the goal as each other, so they are labelled a set at a time. Such
// an entry waits in a bucket, and then joins its spot's list, where `phases` takes in those of the
// entries after it.
typedef struct {
    Phases phases;
    Label label;
    int32_t spot;
    int32_t next; // entry 0 is empty, and ends a list
} FieldEntry;

struct Field {
    const TravelMap *map;
    uint8_t *machines;
    Box *goals;
    int goal_count;
    const Phases *envelope; // the map's, while the field keeps to it

    FieldEntry *entries;
    int entry_count, entry_capacity;
    int32_t spare;
    int32_t *settled; // a list for each spot, from its furthest states to its nearest

    int frontier; // every state that is nearer than this is settled
    int waiting;
    int32_t buckets[BUCKET_COUNT];

    CountMap strays; // the labels outside the envelope, which last until the field next grows
};

static size_t spot_count(const Field *field)
{
    return (size_t)field->map->lattice.columns * (size_t)field->map->lattice.rows;
}

static inline Phases settled_phases(const Field *field, int spot)
{
    return field->entries[field->settled[spot]].phases;
}

static Label label_at(const Field *field, int spot, int phase)
{
    Label label = 0;
    for (const FieldEntry *entry = &field->entries[field->settled[spot]];
         entry->phases & phase_bit(phase); entry = &field->entries[entry->next]) {
        label = entry->label;
    }
    return label;
}

static inline Phases envelope_at(const Field *field, int spot)
{
    return field->envelope ? field->envelope[spot] : ~(Phases)0;
}

static int label_ticks(Label label)
{
    return (int)(label >> BLOCKER_BITS) - 1;
}

static Label label_plus(Label label, int ticks)
{
    return label + ((Label)ticks << BLOCKER_BITS);
}

static Label label_blocked(Label label, int machine)
{
    return label_plus((label & ~(Label)BLOCKER_MASK) | (Label)(machine + 1), SWITCH_TICKS);
}

static inline void offer(Field *field, int spot, Phases phases, Label label)
{
    if (!(phases & ~settled_phases(field, spot))) {
        return;
    }
    int32_t index = field->spare;
    if (index != 0) {
        field->spare = field->entries[index].next;
    } else if ((index = ++field->entry_count) == field->entry_capacity) {
        field->entries =
            memory_grow(field->entries, &field->entry_capacity, index + 1, sizeof(FieldEntry));
    }
    int32_t *bucket = &field->buckets[(unsigned)label_ticks(label) % BUCKET_COUNT];
    field->entries[index] = (FieldEntry){phases, label, spot, *bucket};
    *bucket = index;
    field->waiting++;
}

// The label of `from`, by way of its neighbour `to`, which has `label`; or 0 if he cannot cross.
static inline Label label_across(const Field *field, int from, int to, int rows, Label label)
{
    const LatticeSpot *spots = field->map->lattice.spots;
    bool is_through_floor =
        rows > 0 && spots[from].footing == FOOTING_GROUND && spots[to].footing != FOOTING_GROUND;
    if (!travel_map_can_cross(field->map, from, to) ||
        (is_through_floor && field->map->rests_on_oneways)) {
        return 0;
    }
    int ticks = rows == 0 ? COLUMN_TICKS : rows < 0 ? RISE_TICKS : FALL_TICKS;
    label = label_plus(label, ticks + (spots[from].is_low || spots[to].is_low ? CRAWL_TICKS : 0));

    int gate = spots[to].gate;
    if (gate == NO_ACTOR || gate == spots[from].gate || !(field->machines[gate] & MACHINE_BLOCKS)) {
        return label;
    }
    return field->machines[gate] & MACHINE_IS_WIRED ? label_blocked(label, gate) : 0;
}

static inline void offer_crossing(Field *field, int from, int to, int rows, Phases phases,
                                  Label label)
{
    phases &= envelope_at(field, from) & ~settled_phases(field, from);
    label = phases ? label_across(field, from, to, rows, label) : 0;
    if (label != 0) {
        offer(field, from, phases, label);
    }
}

// Offers a state that is of use only while the machine works.
static void offer_by(Field *field, int spot, int phase, Label label, int machine, int ticks)
{
    uint8_t bits =
        machine < FIRST_BOTTLE_NEED ? field->machines[machine] : MACHINE_IS_IDLE | MACHINE_IS_WIRED;
    if (!(bits & MACHINE_IS_IDLE)) {
        offer(field, spot, phase_bit(phase), label_plus(label, ticks));
    } else if (bits & MACHINE_IS_WIRED) {
        offer(field, spot, phase_bit(phase), label_blocked(label, machine));
    }
}

static void offer_leaps(Field *field, int spot, Phases phases, Label label)
{
    const Leaps *leaps = &field->map->leaps;
    for (int i = leaps->first[spot]; i != 0; i = leaps->items[i].next) {
        const Leap *leap = &leaps->items[i];
        if (phases & phase_bit(leap->phase)) {
            Label start = label_plus(label, leap->ticks);
            offer_by(field, leap->start, 0, start, leap->need, RUN_UP_TICKS);
        }
    }
}

static void offer_jump(Field *field, int spot, Label label)
{
    static const int prices[] = {
        [FOOTING_AIR] = THIN_AIR_TICKS,
        [FOOTING_WALL] = LONE_WALL_TICKS,
        [FOOTING_CHIMNEY] = CHIMNEY_TICKS,
        [FOOTING_LADDER] = LADDER_TICKS,
        [FOOTING_GROUND] = 0,
    };
    const TravelMap *map = field->map;
    const LatticeSpot *place = &map->lattice.spots[spot];
    int price = prices[place->footing];
    if (place->footing != FOOTING_AIR || !field->envelope) {
        offer(field, spot, phase_bit(map->arc.count),
              label_plus(label, map->can_air_jump ? int_min(price, AIR_JUMP_TICKS) : price));
    }

    if (place->carrier != NO_ACTOR) {
        offer_by(field, spot, map->arc.count, label, roster_mover(map->roster, place->carrier),
                 CARRIER_TICKS);
    }
}

// Adds the phases of the same spot from which he can pass to these at no cost: any at all if he is
// about to jump, and otherwise those just before, since only falling is compulsory.
static Phases with_earlier_phases(const Arc *arc, Phases phases, Phases allowed)
{
    if (phases & phase_bit(arc->count)) {
        phases |= (phase_bit(arc->count) - 2) & allowed;
    }
    Phases optional = (arc->rising | arc->level) & allowed;
    for (Phases added = phases; added != 0; phases |= added) {
        added = added >> 1 & optional & ~phases;
    }
    return phases;
}

// The search runs backward, from the goal: this offers each state from which one move leads here.
static void offer_moves(Field *field, int spot, Phases phases, Label label)
{
    const Arc *arc = &field->map->arc;
    int columns = field->map->lattice.columns;
    Phases before = (phases & ~phase_bit(arc->count)) >> 1 |
                    (phases & phase_bit(arc->loop) ? phase_bit(arc->count - 1) : 0);
    offer_crossing(field, spot + columns, spot, -1, before & arc->rising, label);
    offer_crossing(field, spot - 1, spot, 0, before & arc->level, label);
    offer_crossing(field, spot + 1, spot, 0, before & arc->level, label);
    offer_crossing(field, spot - columns, spot, 1, before & arc->falling, label);
    if (phases & phase_bit(0)) {
        offer_jump(field, spot, label);
    }
    if (field->map->leaps.count > 0) {
        offer_leaps(field, spot, phases, label);
    }
}

// Settles every state at the frontier.
static void advance(Field *field)
{
    int32_t *bucket = &field->buckets[field->frontier % BUCKET_COUNT];
    while (*bucket != 0) {
        int32_t index = *bucket;
        FieldEntry *entry = &field->entries[index];
        *bucket = entry->next;
        field->waiting--;

        int spot = entry->spot;
        Phases known = settled_phases(field, spot);
        Phases fresh = with_earlier_phases(&field->map->arc, entry->phases & ~known,
                                           envelope_at(field, spot) & ~known);
        int32_t *list = fresh ? &field->settled[spot] : &field->spare;
        entry->phases = known | fresh;
        entry->next = *list;
        *list = index;
        if (fresh) {
            offer_moves(field, spot, fresh, entry->label);
        }
    }
    field->frontier++;
}

static Label label_of(Field *field, int spot, int phase, int moves_left);

static Label better(Label a, Label b)
{
    return a == 0 || (b != 0 && label_ticks(b) < label_ticks(a)) ? b : a;
}

// Looks forward, by the same moves that `offer_moves` follows backward.
// NOLINTNEXTLINE(misc-no-recursion): it is limited by `moves_left`
static Label look_forward(Field *field, int spot, int phase, int moves_left)
{
    const TravelMap *map = field->map;
    int rows = map->arc.rows[phase];
    int next = phase + 1 < map->arc.count ? phase + 1 : map->arc.loop;
    Label best = label_at(field, spot, map->arc.count);
    if (rows <= 0) {
        best = better(best, label_of(field, spot, next, moves_left));
    }
    const int steps[] = {rows == 0 ? -1 : rows * map->lattice.columns, 1};
    for (int i = 0; i < (rows == 0 ? 2 : 1); i++) {
        int to = spot + steps[i];
        Label there =
            travel_map_can_cross(map, spot, to) ? label_of(field, to, next, moves_left) : 0;
        best = there != 0 ? better(best, label_across(field, spot, to, rows, there)) : best;
    }
    return best;
}

// A rope or a blow can throw the hero outside the envelope. The label of such a stray state is
// worked out when it is asked for, from where he could fall back in.
// NOLINTNEXTLINE(misc-no-recursion): as above
static Label label_of(Field *field, int spot, int phase, int moves_left)
{
    Label label = label_at(field, spot, phase);
    if (label != 0 || (envelope_at(field, spot) & phase_bit(phase)) ||
        !field->map->lattice.spots[spot].is_open) {
        return label;
    }
    uint64_t state = hash_add(HASH_START, spot * MAX_PHASES + phase);
    label = (Label)count_map_get(&field->strays, state);
    if (label == 0 && moves_left > 0) {
        label = look_forward(field, spot, phase, moves_left - 1);
        *count_map_at(&field->strays, state) = (int32_t)(label != 0 ? label : dead_end);
    }
    return label == dead_end ? 0 : label;
}

static Label label_under(Field *field, Vec feet, int phase)
{
    const Lattice *lattice = &field->map->lattice;
    return lattice->spots ? label_of(field, lattice_spot_at(lattice, feet), phase, LONGEST_DESCENT)
                          : 0;
}

static void grow_to(Field *field, int frontier)
{
    if (field->waiting > 0) {
        count_map_free(&field->strays);
    }
    while (field->frontier < frontier && field->waiting > 0) {
        advance(field);
    }
    field->frontier = frontier;
}

// Returns whether the place has a label by then.
static bool grow_around(Field *field, Vec feet)
{
    while (true) {
        Label label = label_under(field, feet, 0);
        int wanted = SURROUNDINGS_TICKS +
                     (label == 0 ? field->frontier : int_min(field->frontier, label_ticks(label)));
        if (wanted <= field->frontier || wanted > MAX_TICKS ||
            (label == 0 && field->waiting == 0)) {
            return label != 0;
        }
        grow_to(field, wanted);
    }
}

static void seed(Field *field, Box goal)
{
    const Lattice *lattice = &field->map->lattice;
    SpotRange range = lattice_range(lattice, goal);
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            int spot = row * lattice->columns + column;
            if (lattice->spots[spot].is_open) {
                offer(field, spot, phase_bit(0) | phase_bit(field->map->arc.count),
                      label_plus(0, 1));
            }
        }
    }
}

// Empties the field, all but its goals.
static void begin(Field *field, const Phases *envelope)
{
    field->envelope = envelope;
    free(field->settled);
    field->settled = memory_allocate(spot_count(field) + 1, sizeof(int32_t));
    count_map_free(&field->strays);
    memset(field->buckets, 0, sizeof field->buckets);
    field->frontier = field->waiting = field->entry_count = field->spare = 0;
    for (int i = 0; i < field->goal_count && field->map->lattice.spots; i++) {
        seed(field, field->goals[i]);
    }
}

Field *field_create(const TravelMap *map, const Box *feet, int count, const uint8_t *machines)
{
    size_t machine_count = (size_t)map->level->placement_count;
    Field *field = memory_allocate(1, sizeof(Field));
    field->map = map;
    field->goal_count = count;
    field->goals = memory_allocate((size_t)count + 1, sizeof(Box));
    for (int i = 0; i < count; i++) {
        field->goals[i] = feet[i];
    }
    field->machines = memory_allocate(machine_count, 1);
    if (machines) {
        memcpy(field->machines, machines, machine_count);
    }
    field->entries = memory_grow(NULL, &field->entry_capacity, 1, sizeof(FieldEntry));
    begin(field, map->envelope);
    return field;
}

Field *field_create_touching(const TravelMap *map, Box goal, const uint8_t *machines)
{
    Box feet = feet_touching(goal);
    return field_create(map, &feet, 1, machines);
}

void field_destroy(Field *field)
{
    count_map_free(&field->strays);
    free(field->goals);
    free(field->settled);
    free(field->entries);
    free(field->machines);
    free(field);
}

static int ticks_as_the_crow_flies(const Field *field, Vec feet)
{
    // Where the thing that feet_touching was given stands.
    Vec goal = vec_add(box_feet(field->goals[0]), (Vec){0, -HERO_HEIGHT});
    return vec_length(vec_subtract(feet, goal)) / (SPOT_SIZE / COLUMN_TICKS);
}

Distance field_reach(Field *field, Vec feet)
{
    const Lattice *lattice = &field->map->lattice;
    int spot = lattice->spots ? lattice_spot_at(lattice, feet) : 0;
    if (!lattice->spots || !lattice->spots[spot].is_open) {
        return (Distance){ticks_as_the_crow_flies(field, feet), NO_ACTOR};
    }

    // With no way inside the envelope, he must know a trick, and that may take him anywhere.
    if (!grow_around(field, feet) && field->envelope) {
        begin(field, NULL);
        grow_around(field, feet);
    }
    return field_distance(field, feet);
}

Distance field_distance(Field *field, Vec feet)
{
    Label label = label_under(field, feet, 0);
    return (Distance){label_ticks(label), (int)(label & BLOCKER_MASK) - 1};
}

static int estimate(Field *field, Vec feet, int phase)
{
    Label label = label_under(field, feet, phase);
    return label != 0 ? label_ticks(label) : field->frontier + ticks_as_the_crow_flies(field, feet);
}

int field_estimate(Field *field, const Hero *hero, int wet_ticks)
{
    const TravelMap *map = field->map;
    int ticks = estimate(field, box_feet(hero->body.box), arc_phase_of(&map->arc, hero));

    // The field takes him to be running. Any more speed than that will carry him on.
    Trajectory trajectory;
    trajectory_of_hero(&trajectory, travel_map_ballistics(map), hero, wet_ticks);
    for (int i = 0; i < trajectory.count; i++) {
        TrajectoryPoint point = trajectory.points[i];
        Label label = label_of(field, point.spot, point.phase, LONGEST_DESCENT);
        ticks = label != 0 ? int_min(ticks, point.ticks + label_ticks(label)) : ticks;
    }
    return ticks;
}

int field_ticks_at(Field *field, Vec feet)
{
    return estimate(field, feet, 0);
}

size_t field_bytes(const Field *field)
{
    return sizeof(Field) + spot_count(field) * sizeof(int32_t) + count_map_bytes(&field->strays) +
           (size_t)field->entry_capacity * sizeof(FieldEntry);
}
