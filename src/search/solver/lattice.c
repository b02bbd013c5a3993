#include "lattice.h"

#include <stdlib.h>

#include "squall/physics/ray.h"
#include "squall/sim/grapnel.h"
#include "squall/sim/moves.h"
#include "squall/sim/rain.h"

enum {
    MAX_SPOTS = 1 << 20,
    SKY = PIXELS(128),        // charted above the map's top
    OUTSKIRTS = PIXELS(2048), // and around the outermost actors
    WALL_REACH = PIXELS(4),

    SPIKE_MERCY = PIXELS(2),
    SWING_REACH = PIXELS(124),
    KICK_COLUMNS = 12, // how far a wall jump carries, in spots
    KICK_ROWS = 6,
    NEAREST_LEDGE = 3, // in columns: any nearer ground is the top of the same wall
};

SpotRange lattice_range(const Lattice *lattice, Box area)
{
    // A spot holds its bottom edge and not its top, so feet on a floor are in the spot above it.
    Box local = box_moved(area, (Vec){-lattice->origin.x, -lattice->origin.y - 1});
    return (SpotRange){
        int_clamp(local.x / SPOT_SIZE, 1, lattice->columns - 2),
        int_clamp(local.y / SPOT_SIZE, 1, lattice->rows - 2),
        int_clamp((box_right(local) - 1) / SPOT_SIZE, 1, lattice->columns - 2),
        int_clamp((box_bottom(local) - 1) / SPOT_SIZE, 1, lattice->rows - 2),
    };
}

int lattice_spot_at(const Lattice *lattice, Vec feet)
{
    SpotRange range = lattice_range(lattice, (Box){feet.x, feet.y, 1, 1});
    return range.top * lattice->columns + range.left;
}

Vec lattice_feet(const Lattice *lattice, int spot)
{
    return vec_add(lattice->origin, (Vec){spot % lattice->columns * SPOT_SIZE + SPOT_SIZE / 2,
                                          (spot / lattice->columns + 1) * SPOT_SIZE});
}

int lattice_step(const Lattice *lattice, int spot, int direction)
{
    const int rows[] = {0, 1, -1};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        int next = spot + direction + rows[i] * lattice->columns;
        if (lattice->spots[next].footing == FOOTING_GROUND) {
            return next;
        }
    }
    return NO_SPOT;
}

int lattice_ground_below(const Lattice *lattice, int spot, int rows)
{
    for (; rows >= 0 && lattice->spots[spot].is_open; rows--, spot += lattice->columns) {
        if (lattice->spots[spot].footing == FOOTING_GROUND) {
            return spot;
        }
    }
    return NO_SPOT;
}

Box feet_touching(Box box)
{
    return (Box){box.x - HERO_WIDTH / 2 + 1, box.y + 1, box.w + HERO_WIDTH - 1,
                 box.h + HERO_HEIGHT - 1};
}

Fixed jump_height(const Variables *variables)
{
    int64_t speed = variables_speed(variables, VARIABLE_JUMP_SPEED);
    int64_t height =
        speed * (speed + FIXED_ONE / 2) / (2 * int_max(variables_gravity(variables), 1));
    return height < OUTSKIRTS ? (Fixed)height : OUTSKIRTS;
}

static bool is_deadly(const Grid *grid, Vec feet)
{
    Box tender = box_on_feet(feet, HERO_WIDTH - 2 * SPIKE_MERCY, HERO_HEIGHT - SPOT_SIZE);
    return grid_overlaps(grid, tender, MARK_SPIKES) ||
           grid_contains(grid, (Vec){feet.x, feet.y - HERO_NOSE_HEIGHT}, MARK_WATER);
}

// Whether feet that start at the top of a spot come to rest inside it.
static bool can_stand(const Grid *grid, Vec feet, bool is_mortal)
{
    Space terrain = {.grid = grid};
    Box box = box_on_feet(feet, HERO_WIDTH, HERO_HEIGHT - SPOT_SIZE);
    return !space_blocks(&terrain, box) &&
           mover_slide_y(&box, &terrain, SPOT_SIZE, false) < SPOT_SIZE &&
           !(is_mortal && is_deadly(grid, box_feet(box)));
}

// `area` is where the feet are. Each test uses only what all heroes who stand there would cover.
static void survey_spot(LatticeSpot *spot, const Grid *grid, Box area, bool is_mortal)
{
    Vec first = {area.x, area.y + 1};
    Vec middle = {area.x + SPOT_SIZE / 2, first.y};
    Vec last = {box_right(area) - 1, first.y};
    Box core = box_on_feet(middle, HERO_WIDTH - SPOT_SIZE, HERO_HEIGHT - SPOT_SIZE + 1);
    if (grid_overlaps(grid, core, MARK_SOLID) ||
        (is_mortal && is_deadly(grid, first) && is_deadly(grid, last))) {
        return;
    }

    spot->is_open = true;
    spot->opens_right = !grid_overlaps(grid, box_swept(core, (Vec){SPOT_SIZE, 0}), MARK_SOLID);
    spot->opens_down = !grid_overlaps(grid, box_swept(core, (Vec){0, SPOT_SIZE}), MARK_SOLID);

    Box around = box_grown(core, SPOT_SIZE, SPOT_SIZE);
    bool is_near_ladder = grid_overlaps(grid, around, MARK_LADDER);
    if (!is_near_ladder && !grid_overlaps(grid, around, MARK_SOLID) &&
        !grid_overlaps(grid, around, MARK_ONEWAY)) {
        return;
    }

    Box waist = box_grown(core, 0, -SPOT_SIZE / 4);
    Box left = box_swept(waist, (Vec){-WALL_REACH - SPOT_SIZE / 2, 0});
    Box right = box_swept(waist, (Vec){WALL_REACH + SPOT_SIZE / 2, 0});
    spot->has_wall_left = left.x >= 0 && grid_overlaps(grid, left, MARK_SOLID);
    spot->has_wall_right =
        box_right(right) <= grid->width && grid_overlaps(grid, right, MARK_SOLID);

    if (can_stand(grid, middle, is_mortal) || can_stand(grid, first, is_mortal) ||
        can_stand(grid, last, is_mortal)) {
        spot->footing = FOOTING_GROUND;
    } else if (is_near_ladder && grid_overlaps(grid, box_grown(core, SPOT_SIZE, 0), MARK_LADDER)) {
        spot->footing = FOOTING_LADDER;
    }
}

// Only the ground, and the air just over a slope, can be slid along.
static void survey_low_spot(LatticeSpot *spot, const Grid *grid, Box area, bool is_mortal)
{
    Vec feet = {area.x + SPOT_SIZE / 2, area.y + 1};
    Box core = box_on_feet(feet, HERO_WIDTH - SPOT_SIZE, HERO_LOW_HEIGHT - SPOT_SIZE + 1);
    if (grid_overlaps(grid, core, MARK_SOLID) || (is_mortal && is_deadly(grid, feet))) {
        return;
    }
    Space terrain = {.grid = grid};
    Fixed drop = mover_slide_y(&core, &terrain, 2 * SPOT_SIZE, false);
    spot->is_low = drop < 2 * SPOT_SIZE;
    spot->is_open = spot->is_low;
    spot->footing = drop < SPOT_SIZE ? FOOTING_GROUND : FOOTING_AIR;
}

// Whether a wall jump toward `side` has anywhere to arrive.
static bool kick_arrives(const Lattice *lattice, int column, int row, int side)
{
    for (int y = int_max(row - KICK_ROWS, 0); y < row; y++) {
        for (int away = 1; away <= KICK_COLUMNS; away++) {
            const LatticeSpot *spot = &lattice->spots[y * lattice->columns + column + side * away];
            if (!spot->is_open) {
                break;
            }
            bool is_ledge = spot->footing >= FOOTING_LADDER && away >= NEAREST_LEDGE;
            if (is_ledge || (side > 0 ? spot->has_wall_right : spot->has_wall_left)) {
                return true;
            }
        }
    }
    return false;
}

static void mark_walls(Lattice *lattice)
{
    for (int index = 0; index < lattice->columns * lattice->rows; index++) {
        LatticeSpot *spot = &lattice->spots[index];
        if (spot->footing == FOOTING_AIR && (spot->has_wall_left || spot->has_wall_right)) {
            bool arrives = kick_arrives(lattice, index % lattice->columns, index / lattice->columns,
                                        spot->has_wall_left ? 1 : -1);
            spot->footing = arrives ? FOOTING_CHIMNEY : FOOTING_WALL;
        }
    }
}

typedef enum {
    SPOT_MARK_GATE,
    SPOT_MARK_CARRIER,
    SPOT_MARK_UPDRAUGHT,
} SpotMark;

static void stamp(Lattice *lattice, Box feet, SpotMark kind, int index)
{
    SpotRange range = lattice_range(lattice, feet);
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            LatticeSpot *spot = &lattice->spots[row * lattice->columns + column];
            if (kind == SPOT_MARK_GATE) {
                spot->gate = (int16_t)index;
            } else if (kind == SPOT_MARK_CARRIER) {
                spot->carrier = (int16_t)index;
            } else if (spot->footing < FOOTING_LADDER) {
                spot->footing = FOOTING_LADDER;
            }
        }
    }
}

// From anywhere under a ring he can swing, reel and kick, which is much like jumping from there.
static void mark_swing(Lattice *lattice, const Grid *grid, Vec anchor, int index)
{
    Vec grip_to_feet = {0, HERO_HEIGHT / 2};
    Box under = {anchor.x - ROPE_LONGEST, anchor.y, 2 * ROPE_LONGEST, ROPE_LONGEST};
    SpotRange range = lattice_range(lattice, box_moved(under, grip_to_feet));
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            int spot = row * lattice->columns + column;
            Vec grip = vec_subtract(lattice_feet(lattice, spot), grip_to_feet);
            if (lattice->spots[spot].is_open && lattice->spots[spot].carrier != index &&
                vec_length(vec_subtract(grip, anchor)) <= SWING_REACH &&
                ray_is_clear(&(Space){.grid = grid}, grip, anchor)) {
                lattice->spots[spot].carrier = (int16_t)index;
            }
        }
    }
}

static void mark_carrier(Lattice *lattice, const Roster *roster, int index)
{
    const ActorFacts *facts = &roster->entries[index].facts;
    Box box = roster->level->placements[index].box;
    bool is_ring = roster->entries[index].traits & TRAIT_RING;
    Box top = box_grown((Box){box.x, box.y, box.w, 1}, HERO_WIDTH / 2 - 1, 0);
    for (int i = 0; i + 1 < int_max(facts->corner_count, 2); i++) {
        Vec from = actor_track_corner(facts, i);
        Vec leg = vec_subtract(actor_track_corner(facts, i + 1), from);
        int steps = 1 + vec_length(leg) / (is_ring ? 2 * SPOT_SIZE : SPOT_SIZE / 2);
        for (int step = 0; step <= steps; step++) {
            Vec offset = vec_add(from, vec_scale(leg, step, steps));
            if (is_ring) {
                mark_swing(lattice, &roster->level->grid, vec_add(box_feet(box), offset), index);
            } else {
                stamp(lattice, box_moved(top, offset), SPOT_MARK_CARRIER, index);
            }
        }
    }
}

static void mark_wet_ground(Lattice *lattice, const Roster *roster, const World *start)
{
    Scene scene;
    scene_init(&scene, start, roster->level);
    IndexList showers = roster->level->showers;
    for (int index = 0; index < lattice->columns * lattice->rows; index++) {
        LatticeSpot *spot = &lattice->spots[index];
        for (int i = 0; i < showers.count && spot->footing == FOOTING_GROUND; i++) {
            const ActorFacts *facts = &roster->entries[showers.items[i]].facts;
            Shower shower = {.box = facts->rain_source, .velocity = facts->drop_velocity};
            Vec waist = vec_add(lattice_feet(lattice, index), (Vec){0, -SPOT_SIZE});
            if (shower.velocity.y > 0 && shower_reaches(&scene, &shower, waist)) {
                spot->shower = (int16_t)showers.items[i];
            }
        }
    }
}

static void mark_actor(Lattice *lattice, const Roster *roster, const Variables *variables,
                       unsigned moves, int index)
{
    const RosterEntry *entry = &roster->entries[index];
    Box box = roster->level->placements[index].box;
    if (entry->traits & TRAIT_SOLID) {
        mark_carrier(lattice, roster, index);
    }
    if (entry->traits & TRAIT_BARRIER) {
        Box inside = box_grown(feet_touching(box), -SPOT_SIZE / 2, 0);
        inside.h -=
            moves & MOVE_SLIDE ? HERO_HEIGHT - HERO_LOW_HEIGHT + SPOT_SIZE : 0; // he may fit under
        stamp(lattice, inside, SPOT_MARK_GATE, index);
    }
    if (entry->facts.is_updraught) {
        stamp(lattice, box_moved(box, (Vec){0, HERO_HEIGHT}), SPOT_MARK_UPDRAUGHT, index);
    }
    if (entry->facts.launch_height > 0) {
        // He is thrown as if he had jumped from this far above it.
        Fixed boost = entry->facts.launch_height - jump_height(variables);
        Box base = {box.x, box_bottom(box), box.w, 1};
        Box column = box_swept(base, (Vec){0, -int_max(boost, SPOT_SIZE)});
        stamp(lattice, box_grown(column, 2 * SPOT_SIZE, 0), SPOT_MARK_UPDRAUGHT, index);
    }
}

static Box choose_bounds(const Level *level)
{
    Box used = {level->start.x, level->start.y, 1, 1};
    for (int index = 0; index < level->placement_count; index++) {
        used = box_joined(used, level->placements[index].box);
    }
    used = box_grown(used, OUTSKIRTS, OUTSKIRTS);

    Vec corner = {int_max(used.x, 0) / SPOT_SIZE * SPOT_SIZE,
                  int_max(used.y, -SKY) / SPOT_SIZE * SPOT_SIZE};
    Box bounds = {corner.x, corner.y, int_min(box_right(used), level->grid.width) - corner.x,
                  int_min(box_bottom(used), level->grid.height + HERO_HEIGHT) - corner.y};
    return box_grown(bounds, SPOT_SIZE, SPOT_SIZE);
}

void lattice_build(Lattice *lattice, const Roster *roster, const World *start, unsigned moves)
{
    const Level *level = roster->level;
    const Variables *variables = &start->variables;
    Box bounds = choose_bounds(level);
    int columns = (int)divide_up(bounds.w, SPOT_SIZE);
    int rows = (int)divide_up(bounds.h, SPOT_SIZE);
    *lattice = (Lattice){.origin = {bounds.x, bounds.y}};
    if (columns < 3 || rows < 3 || columns * rows > MAX_SPOTS) {
        return;
    }

    lattice->columns = columns;
    lattice->rows = rows;
    lattice->spots = memory_allocate((size_t)columns * (size_t)rows, sizeof(LatticeSpot));
    bool is_mortal = !variables->values[VARIABLE_INVINCIBLE] && !variables->values[VARIABLE_GOD];
    for (int row = 1; row < rows - 1; row++) {
        for (int column = 1; column < columns - 1; column++) {
            LatticeSpot *spot = &lattice->spots[row * columns + column];
            Box area = {bounds.x + column * SPOT_SIZE, bounds.y + row * SPOT_SIZE, SPOT_SIZE,
                        SPOT_SIZE};
            *spot = (LatticeSpot){.gate = NO_ACTOR, .carrier = NO_ACTOR, .shower = NO_ACTOR};
            survey_spot(spot, &level->grid, area, is_mortal);
            if (!spot->is_open && (moves & MOVE_SLIDE)) {
                survey_low_spot(spot, &level->grid, area, is_mortal);
            }
        }
    }

    for (int i = 0; i < roster->rings.count && (moves & MOVE_HOOK); i++) {
        mark_carrier(lattice, roster, roster->rings.items[i]);
    }
    if (moves & (MOVE_SLIDE | MOVE_THROW)) {
        mark_wet_ground(lattice, roster, start);
    }
    for (int index = 0; index < level->placement_count; index++) {
        mark_actor(lattice, roster, variables, moves, index);
    }
    mark_walls(lattice);
}

void lattice_free(Lattice *lattice)
{
    free(lattice->spots);
    *lattice = (Lattice){0};
}
