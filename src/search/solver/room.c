#include "room.h"

#include <stdlib.h>
#include <string.h>

#include "delivery.h"
#include "squall/sim/moves.h"
#include "squall/sim/wiring.h"

enum {
    ROOM_REACH = PIXELS(1024), // from the plate, each way
    MAX_FLOORS = 16,
    MAX_FLOOR_SPOTS = 2 * ROOM_REACH / SPOT_SIZE + 2,
    SPACING = PIXELS(28), // between parked barrels, which leaves room for the hero
    END_SPOTS = 2,        // nothing is parked this near a wall or a ledge
    NO_FLOOR = -1,
};

// A stretch of ground along which a barrel can be moved both ways.
typedef struct {
    int spots[MAX_FLOOR_SPOTS]; // from left to right
    int count;
    int landings[2]; // the stations that a barrel falls to from its ends, or NO_STATION
} RoomFloor;

typedef struct {
    Room *room;
    Guide *guide;
    const World *world;
    const Lattice *lattice;
    Vec centre;
    Box barrel; // the size of the first
    RoomFloor floors[MAX_FLOORS];
    int floor_count;
} RoomSurvey;

bool plate_wants_barrel(const ActorFacts *plate, bool swaps_weights)
{
    return plate->load_needed > HERO_WEIGHT || plate->outlasts_load == swaps_weights;
}

static bool is_in_reach(const RoomSurvey *survey, Vec feet)
{
    return int_abs(feet.x - survey->centre.x) < ROOM_REACH &&
           int_abs(feet.y - survey->centre.y) < ROOM_REACH;
}

static int slide_on(const RoomSurvey *survey, int spot, int direction)
{
    const Lattice *lattice = survey->lattice;
    int next = lattice_step(lattice, spot, direction);
    return next != NO_SPOT && !lattice->spots[next].is_low &&
                   is_in_reach(survey, lattice_feet(lattice, next))
               ? next
               : NO_SPOT;
}

static int find_floor(const RoomSurvey *survey, Vec feet)
{
    int spot = lattice_spot_at(survey->lattice, feet);
    int columns = survey->lattice->columns;
    for (int i = 0; i < survey->floor_count; i++) {
        const RoomFloor *floor = &survey->floors[i];
        int along = spot % columns - floor->spots[0] % columns;
        if (along >= 0 && along < floor->count &&
            int_abs(floor->spots[along] - spot) <= 2 * columns) {
            return i;
        }
    }
    return NO_FLOOR;
}

static int find_or_add_floor(RoomSurvey *survey, Vec feet)
{
    int known = find_floor(survey, feet);
    int spot = lattice_ground_below(survey->lattice, lattice_spot_at(survey->lattice, feet), 1);
    if (known != NO_FLOOR || spot == NO_SPOT || survey->floor_count == MAX_FLOORS ||
        !is_in_reach(survey, feet)) {
        return known;
    }

    while (slide_on(survey, spot, -1) != NO_SPOT) {
        spot = slide_on(survey, spot, -1);
    }
    RoomFloor *floor = &survey->floors[survey->floor_count];
    for (; spot != NO_SPOT; spot = slide_on(survey, spot, 1)) {
        floor->spots[floor->count++] = spot;
    }
    return survey->floor_count++;
}

// Gives the station that is at that place already, if there is one.
static int add_station(Room *room, int floor, Vec feet)
{
    for (int i = 0; i < room->station_count; i++) {
        if (room->stations[i].floor == floor && room->stations[i].feet.x == feet.x) {
            return i;
        }
    }
    if (floor == NO_FLOOR || room->station_count == MAX_STATIONS) {
        return NO_STATION;
    }
    room->stations[room->station_count] = (Station){.feet = feet, .floor = floor};
    return room->station_count++;
}

static bool add_barrels(RoomSurvey *survey)
{
    Room *room = survey->room;
    const Roster *roster = survey->guide->roster;
    for (int i = 0; i < roster->vessels.count; i++) {
        int index = roster->vessels.items[i];
        const Actor *actor = &survey->world->actors[index];
        const ActorFacts *facts = &roster->entries[index].facts;
        Vec feet = box_feet(actor->body.box);
        if (!facts->is_loose || actor->solidity == SOLIDITY_NONE || !is_in_reach(survey, feet)) {
            continue;
        }
        int station = add_station(room, find_or_add_floor(survey, feet), feet);
        if (station == NO_STATION) {
            continue;
        }
        if (room->barrel_count == MAX_ROOM_BARRELS) {
            return false;
        }
        room->barrels[room->barrel_count++] =
            (RoomBarrel){index, station, actor->weight, facts->heaviest};
    }
    survey->barrel = survey->world->actors[room->barrels[0].actor].body.box;
    return room->barrel_count >= 2;
}

static int add_landing(RoomSurvey *survey, const RoomFloor *floor, int direction)
{
    const Lattice *lattice = survey->lattice;
    int beyond = floor->spots[direction < 0 ? 0 : floor->count - 1] + direction;
    int spot = lattice_ground_below(lattice, beyond, ROOM_REACH / SPOT_SIZE);
    if (spot == NO_SPOT) {
        return NO_STATION;
    }
    Vec feet = lattice_feet(lattice, spot);
    return add_station(survey->room, find_or_add_floor(survey, feet), feet);
}

static void add_landings(RoomSurvey *survey)
{
    for (int i = 0; i < survey->floor_count; i++) {
        survey->floors[i].landings[0] = add_landing(survey, &survey->floors[i], -1);
        survey->floors[i].landings[1] = add_landing(survey, &survey->floors[i], 1);
    }
}

static void add_plates(RoomSurvey *survey, bool swaps_weights)
{
    Room *room = survey->room;
    const Roster *roster = survey->guide->roster;
    for (int i = 0; i < roster->plates.count && room->plate_count < MAX_ROOM_PLATES; i++) {
        int index = roster->plates.items[i];
        const ActorFacts *facts = &roster->entries[index].facts;
        Vec feet = box_feet(survey->world->actors[index].body.box);
        if (plate_wants_barrel(facts, swaps_weights) &&
            add_station(room, find_floor(survey, feet), feet) != NO_STATION) {
            bool is_latched = facts->latches && wiring_is_on(survey->world, index);
            room->latched |= (unsigned)is_latched << room->plate_count;
            room->plates[room->plate_count++] =
                (RoomPlate){index, facts->load_needed, facts->latches};
        }
    }
}

static RoomMachine describe_machine(const Room *room, const Roster *roster, int index)
{
    const Level *level = roster->level;
    RoomMachine machine = {.actor = index,
                           .needs = wiring_needs(level, index),
                           .is_inverted = wiring_is_inverted(level, index)};
    int others = 0;
    for (int i = 0; i < roster->switches.count; i++) {
        others += wiring_links(level, roster->switches.items[i], index);
    }
    for (int i = 0; i < room->plate_count; i++) {
        if (wiring_links(level, room->plates[i].actor, index)) {
            machine.plates |= 1U << i;
            others--;
        }
    }
    machine.needs -= machine.is_inverted ? 0 : others;
    return machine;
}

static void add_machines(Room *room, const Roster *roster)
{
    for (int index = 0; index < roster->level->placement_count; index++) {
        if (roster_is_linked(roster, index) && room->machine_count < MAX_ROOM_MACHINES) {
            room->machines[room->machine_count] = describe_machine(room, roster, index);
            room->machine_count += room->machines[room->machine_count].plates != 0;
        }
    }
}

static unsigned machine_bit(const Room *room, int actor)
{
    for (int i = 0; i < room->machine_count; i++) {
        if (room->machines[i].actor == actor) {
            return 1U << i;
        }
    }
    return 0;
}

// One station in the middle of each stretch of rain, where the most drops fall in.
static void add_showers(RoomSurvey *survey, const Scene *scene, int number)
{
    const RoomFloor *floor = &survey->floors[number];
    int run = 0;
    for (int i = 0; i <= floor->count; i++) {
        if (i < floor->count &&
            barrel_is_rained_on(scene, survey->barrel,
                                lattice_feet(survey->lattice, floor->spots[i]))) {
            run++;
        } else if (run > 0) {
            Vec middle = lattice_feet(survey->lattice, floor->spots[i - 1 - run / 2]);
            middle.x += run % 2 == 0 ? SPOT_SIZE / 2 : 0;
            int station = add_station(survey->room, number, middle);
            if (station != NO_STATION) {
                survey->room->stations[station].is_wet = true;
            }
            run = 0;
        }
    }
}

// How far the nearest of the first `count` stations is, along that floor.
static Fixed clearance(const Room *room, int count, int floor, Fixed x)
{
    Fixed least = ROOM_REACH;
    for (int i = 0; i < count; i++) {
        if (room->stations[i].floor == floor) {
            least = int_min(least, int_abs(room->stations[i].feet.x - x));
        }
    }
    return least;
}

static bool is_in_doorway(const RoomSurvey *survey, const RoomFloor *floor, int along)
{
    for (int i = along - END_SPOTS; i <= along + END_SPOTS; i++) {
        if (i < 0 || i >= floor->count ||
            survey->lattice->spots[floor->spots[i]].gate != NO_ACTOR) {
            return true;
        }
    }
    return false;
}

// Places to leave a barrel out of the way of the others: beside the stations, the nearest first.
static void add_parking(RoomSurvey *survey)
{
    Room *room = survey->room;
    int anchors = room->station_count;
    for (int rank = 1; rank < room->barrel_count; rank++) {
        for (int number = 0; number < survey->floor_count; number++) {
            const RoomFloor *floor = &survey->floors[number];
            for (int i = 0; i < floor->count; i++) {
                Vec feet = lattice_feet(survey->lattice, floor->spots[i]);
                if (clearance(room, anchors, number, feet.x) < rank * SPACING + 2 * SPOT_SIZE &&
                    clearance(room, room->station_count, number, feet.x) >= SPACING &&
                    !is_in_doorway(survey, floor, i)) {
                    add_station(room, number, feet);
                }
            }
        }
    }
}

static StationLink link_toward(const RoomSurvey *survey, const Station *from, int direction)
{
    const Room *room = survey->room;
    StationLink link = {.next = survey->floors[from->floor].landings[direction > 0]};
    Fixed least = INT32_MAX;
    for (int i = 0; i < room->station_count; i++) {
        Fixed ahead = (room->stations[i].feet.x - from->feet.x) * direction;
        if (room->stations[i].floor == from->floor && ahead > 0 && ahead < least) {
            least = ahead;
            link.next = i;
        }
    }
    if (link.next == NO_STATION) {
        return link;
    }

    // A gate that no plate works is left for the hero to open. Nothing else that stays put gives
    // way.
    const Roster *roster = survey->guide->roster;
    const Level *level = roster->level;
    Vec across = {room->stations[link.next].feet.x - from->feet.x, 0};
    Box way = box_swept(box_on_feet(from->feet, 1, survey->barrel.h), across);
    for (int i = 0; i < level->solids.count; i++) {
        int index = level->solids.items[i];
        const RosterEntry *entry = &roster->entries[index];
        if (!box_overlaps(way, level->placements[index].box)) {
            continue;
        }
        if ((entry->traits & TRAIT_BARRIER) && roster_is_linked(roster, index)) {
            link.gates |= machine_bit(room, index);
        } else if (survey->world->actors[index].solidity == SOLIDITY_SOLID &&
                   !entry->facts.is_loose && !roster_travels(roster, index)) {
            link.next = NO_STATION;
        }
    }
    return link;
}

static void connect(RoomSurvey *survey, Station *station)
{
    const Room *room = survey->room;
    Box box = box_on_feet(station->feet, survey->barrel.w, survey->barrel.h);
    station->links[0] = link_toward(survey, station, -1);
    station->links[1] = link_toward(survey, station, 1);
    for (int i = 0; i < room->station_count; i++) {
        Box other = box_on_feet(room->stations[i].feet, box.w, box.h);
        station->overlapped |= (uint64_t)box_overlaps(box, other) << i;
    }
    for (int i = 0; i < room->plate_count; i++) {
        Box plate = survey->world->actors[room->plates[i].actor].body.box;
        station->plates |= (unsigned)box_overlaps(box, plate) << i;
    }
}

// Within a gate, a field names the next gate on the way, so the whole chain can be read off.
static unsigned gates_ahead_of(const RoomSurvey *survey, Field *field, Vec feet)
{
    unsigned gates = 0;
    for (int i = 0; i < 2 * MAX_ROOM_MACHINES; i++) {
        int blocker = field_reach(field, feet).blocker;
        if (blocker == NO_ACTOR || blocker >= FIRST_BOTTLE_NEED) {
            break;
        }
        gates |= machine_bit(survey->room, blocker);
        feet = box_feet(survey->guide->map->level->placements[blocker].box);
    }
    return gates;
}

static void find_gates_ahead(RoomSurvey *survey, RoomQuestion question)
{
    Room *room = survey->room;
    Guide *guide = survey->guide;
    for (int i = 0; i < room->machine_count; i++) {
        int actor = room->machines[i].actor;
        if (guide->roster->entries[actor].traits & TRAIT_BARRIER) {
            guide->machines[actor] = MACHINE_BLOCKS | MACHINE_IS_WIRED;
        }
    }
    Field *field = guide_to_actor(guide, survey->world, question.goal);
    guide_read_machines(guide, survey->world);

    room->gates_ahead = gates_ahead_of(survey, field, played_feet(survey->world));
    room->awaited = machine_bit(room, question.machine) & ~room->gates_ahead;
    for (int i = 0; i < room->station_count; i++) {
        room->stations[i].gates_ahead = gates_ahead_of(survey, field, room->stations[i].feet);
    }
}

static bool survey_all(RoomSurvey *survey, RoomQuestion question)
{
    Room *room = survey->room;
    if (!survey->lattice->spots || !add_barrels(survey)) {
        return false;
    }
    add_landings(survey);
    add_plates(survey, question.swaps_weights);
    add_machines(room, survey->guide->roster);
    if (machine_bit(room, question.machine) == 0) {
        return false;
    }

    Scene scene;
    scene_init(&scene, survey->world, survey->guide->map->level);
    for (int i = 0; i < survey->floor_count; i++) {
        add_showers(survey, &scene, i);
    }
    room->is_watered = survey->guide->map->moves & MOVE_THROW;
    add_parking(survey);
    for (int i = 0; i < room->station_count; i++) {
        connect(survey, &room->stations[i]);
    }
    find_gates_ahead(survey, question);
    return true;
}

bool room_survey(Room *room, Guide *guide, const World *world, RoomQuestion question)
{
    memset(room, 0, sizeof *room);
    RoomSurvey *survey = memory_allocate(1, sizeof(RoomSurvey));
    survey->room = room;
    survey->guide = guide;
    survey->world = world;
    survey->lattice = &guide->map->lattice;
    survey->centre = box_feet(world->actors[question.plate].body.box);
    bool is_puzzle = survey_all(survey, question);
    free(survey);
    return is_puzzle;
}
