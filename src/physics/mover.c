#include "squall/physics/mover.h"

#include "blocks.h"
#include "reach.h"

static const Heading UP = {AXIS_Y, -1};
static const Heading DOWN = {AXIS_Y, 1};

// One shared copy of reach(), for all but the commonest moves.
static Contact look_ahead(const Mover *mover, Box box, Heading heading, Fixed limit)
{
    return reach(mover, box, heading, limit);
}

static bool is_free(const Mover *mover, Box box, Heading heading, Fixed distance)
{
    return distance == 0 || look_ahead(mover, box, heading, distance).distance == distance;
}

// How far a turned box must step aside to be clear of the ramp after going `advance` further.
static Fixed ramp_clearance(Box box, Segment ramp, Fixed advance)
{
    Vec along = vec_subtract(ramp.to, ramp.from);
    int64_t run = box_right(box) + advance - ramp.from.x;
    Fixed rise = (Fixed)divide_up(run * int_abs(along.y), along.x);
    return along.y < 0 ? box_bottom(box) - (ramp.from.y - rise) : ramp.from.y + rise - box.y;
}

// Goes along a ramp that the box touches, by a step aside and then a step forward, and returns
// how far forward. Halving the step down to the smallest unit makes the place where a box jams
// the same at every speed, so it does not creep or shiver there.
static Fixed follow_ramp(const Mover *mover, Box *box, Heading heading, Segment ramp, Fixed limit)
{
    Box turned = box_turned(*box, heading);
    Heading aside = {heading.axis == AXIS_X ? AXIS_Y : AXIS_X, int_sign(ramp.to.y - ramp.from.y)};
    for (Fixed step = int_min(limit, ramp.to.x - box_right(turned)); step > 0; step /= 2) {
        Fixed clearance = ramp_clearance(turned, ramp, step);
        Box cleared = box_advanced(*box, aside, clearance);
        if (is_free(mover, *box, aside, clearance) && is_free(mover, cleared, heading, step)) {
            *box = box_advanced(cleared, heading, step);
            return step;
        }
    }
    return 0;
}

// Carries on a move whose first contact is a ramp. Returns whether it ended against something.
static bool slide_from_ramp(const Mover *mover, Box *box, Heading heading, Fixed distance,
                            Contact contact)
{
    while (contact.distance <= distance) {
        *box = box_advanced(*box, heading, contact.distance);
        distance -= contact.distance;
        if (!contact.is_ramp) {
            return true;
        }
        if (distance == 0) {
            Box trial = *box;
            return follow_ramp(mover, &trial, heading, contact.ramp, 1) == 0;
        }
        Fixed step = follow_ramp(mover, box, heading, contact.ramp, distance);
        if (step == 0) {
            return true;
        }
        distance -= step;
        contact = look_ahead(mover, *box, heading, distance + 1);
    }
    *box = box_advanced(*box, heading, distance);
    return false;
}

// Moves by `distance`, or on to anything within `grip`, which is no less. Returns whether the box
// ended against something: looking one unit further tells that of a move that ends flush.
ALWAYS_INLINE bool slide(const Mover *mover, Box *box, Heading heading, Fixed distance, Fixed grip)
{
    Contact contact = reach(mover, *box, heading, grip + 1);
    if (contact.is_ramp) {
        return slide_from_ramp(mover, box, heading, distance, contact);
    }
    bool stopped = contact.distance <= grip;
    *box = box_advanced(*box, heading, stopped ? contact.distance : distance);
    return stopped;
}

// Moves a box whose head is stopped to one side, if no more than `margin` of it is under a corner.
static bool slip_past_corner(const Mover *mover, Box *box, int side, Fixed margin)
{
    // Higher than a sloping ceiling can rise within the margin: that is not a corner.
    Fixed headroom = margin + 1;
    Box rest = {side > 0 ? box->x + margin : box->x, box->y, box->w - margin, box->h};
    if (!is_free(mover, rest, UP, headroom)) {
        return false;
    }

    Box beside_corner = {rest.x, rest.y - headroom, rest.w, headroom};
    Heading toward = {AXIS_X, -side};
    Heading away = {AXIS_X, side};
    Fixed shift = margin - look_ahead(mover, beside_corner, toward, margin).distance;
    Box shifted = box_advanced(*box, away, shift);
    if (shift == 0 || !is_free(mover, *box, away, shift) || !is_free(mover, shifted, UP, 1)) {
        return false;
    }
    *box = shifted;
    return true;
}

// Returns whether the head hit.
static bool rise(const Mover *mover, Box *box, Fixed distance, Fixed corner_slide)
{
    Fixed goal = box->y - distance;
    if (!slide(mover, box, UP, distance, distance)) {
        return false;
    }
    Fixed margin = int_min(corner_slide, (box->w - 1) / 2);
    if (margin <= 0 ||
        !(slip_past_corner(mover, box, -1, margin) || slip_past_corner(mover, box, 1, margin))) {
        return true;
    }
    Fixed left = box->y - goal;
    Fixed free = look_ahead(mover, *box, UP, left + 1).distance;
    box->y -= int_min(free, left);
    return free <= left;
}

ALWAYS_INLINE void move_piece(const Mover *mover, Body *body, Vec piece, bool rising,
                              Fixed corner_slide)
{
    Fixed across = int_abs(piece.x);
    if (across > 0 && body->hit_x == 0) {
        Heading heading = {AXIS_X, piece.x < 0 ? -1 : 1};
        if (slide(mover, &body->box, heading, across, across)) {
            body->hit_x = heading.sign;
        }
    }

    if (rising) {
        body->grounded = false;
        if (body->hit_y == 0 && rise(mover, &body->box, -piece.y, corner_slide)) {
            body->hit_y = -1;
        }
    } else {
        // No ground falls away faster than the body crosses it, so that is how far to look.
        Fixed grip = body->grounded ? int_max(piece.y, across) : piece.y;
        body->grounded = slide(mover, &body->box, DOWN, piece.y, grip);
        body->hit_y |= body->grounded;
    }
}

static void move_body(const Mover *mover, Body *body, Fixed corner_slide)
{
    Vec move = body->velocity;
    bool rising = move.y < 0;
    body->hit_x = 0;
    body->hit_y = 0;

    Fixed longest = int_max(int_abs(move.x), int_abs(move.y));
    for (int pieces = int_max(longest - 1, 0) / LONGEST_PIECE + 1; pieces > 0; pieces--) {
        Vec piece = pieces == 1 ? move : (Vec){move.x / pieces, move.y / pieces};
        move = vec_subtract(move, piece);
        move_piece(mover, body, piece, rising, corner_slide);
        if (body->hit_y != 0) {
            move.y = 0;
        }
    }

    body->velocity.x = body->hit_x != 0 ? 0 : body->velocity.x;
    body->velocity.y = body->hit_y != 0 ? 0 : body->velocity.y;
    if (!rising) {
        body->hit_y = body->grounded; // it may have landed, and then run off the edge
    }
}

void body_move(Body *body, const Space *space, MoveOptions options)
{
    if (space->obstacle_count == 0 && move_among_blocks(space->grid, body, options.corner_slide)) {
        return;
    }
    Mover mover = {space, options.through_oneways, NULL};
    move_body(&mover, body, options.corner_slide);
}

bool body_stay_at_rest(Body *body, const Grid *grid)
{
    if (!body->grounded || body->velocity.x != 0 || body->velocity.y < 0) {
        return false;
    }
    if (!grid_is_plain_floor(grid, box_feet(body->box))) {
        Mover mover = {&(Space){.grid = grid}, false, NULL};
        Contact below = reach(&mover, body->box, DOWN, 1);
        if (below.distance > 0 || below.is_ramp) {
            return false;
        }
    }
    *body = (Body){.box = body->box, .hit_y = 1, .grounded = true};
    return true;
}

int mover_tested_cells(Body body, const Space *space, Box *cells, int capacity)
{
    CellLog log = {cells, 0, capacity};
    Mover mover = {space, false, &log};
    move_body(&mover, &body, 0);
    return log.count;
}

Fixed mover_slide_x(Box *box, const Space *space, Fixed distance)
{
    Mover mover = {space, false, NULL};
    Heading heading = {AXIS_X, int_sign(distance)};
    Fixed start = box->x;
    for (Fixed left = int_abs(distance); left > 0; left -= LONGEST_PIECE) {
        Fixed piece = int_min(left, LONGEST_PIECE);
        if (slide(&mover, box, heading, piece, piece)) {
            break;
        }
    }
    return box->x - start;
}

Fixed mover_slide_y(Box *box, const Space *space, Fixed distance, bool through_oneways)
{
    if (distance == 0) {
        return 0;
    }
    Mover mover = {space, through_oneways, NULL};
    Heading heading = distance < 0 ? UP : DOWN;
    Fixed moved = heading.sign * look_ahead(&mover, *box, heading, int_abs(distance)).distance;
    box->y += moved;
    return moved;
}

bool mover_is_supported(Box box, const Space *space, bool through_oneways)
{
    Mover mover = {space, through_oneways, NULL};
    return slide(&mover, &box, DOWN, 0, 0);
}
