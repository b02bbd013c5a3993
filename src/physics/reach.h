// How far a box can go in a straight line along one axis. All of the mover is built on this.
#pragma once

#include "cell.h"
#include "squall/physics/space.h"

// Lets each caller's constant axis simplify the code, in the few functions where that counts.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef enum {
    AXIS_X,
    AXIS_Y,
} Axis;

typedef struct {
    Axis axis;
    int sign; // -1 or 1
} Heading;

typedef struct {
    Box *cells;
    int count, capacity;
} CellLog;

// What stays the same throughout a move.
typedef struct {
    const Space *space;
    bool through_oneways;
    CellLog *log; // or NULL
} Mover;

// The nearest thing ahead. To treat all four headings alike, shapes are seen in a turned frame:
// its x runs the way that the box is going, and its y is the other axis.
typedef struct {
    Fixed distance;
    bool is_ramp; // a corner of the box meets an edge that it can slide along
    Segment ramp; // in the turned frame, running forward
} Contact;

static inline Box box_turned(Box box, Heading heading)
{
    Box turned = heading.axis == AXIS_X ? box : (Box){box.y, box.x, box.h, box.w};
    if (heading.sign < 0) {
        turned.x = -box_right(turned);
    }
    return turned;
}

static inline Box box_advanced(Box box, Heading heading, Fixed distance)
{
    Fixed offset = heading.sign * distance;
    return box_moved(box, heading.axis == AXIS_X ? (Vec){offset, 0} : (Vec){0, offset});
}

// Each shortens `contact` if it finds something nearer. Whatever the box overlaps is passed over.
void reach_edges(const Mover *mover, Box box, Heading heading, int column, int row,
                 Contact *contact);
void reach_obstacles(const Mover *mover, Box box, Heading heading, Contact *contact);

void reach_log(CellLog *log, CellRange range);

// Something square on wins a tie with a ramp.
static inline void contact_block(Contact *contact, Fixed distance)
{
    if (distance >= 0 && distance <= contact->distance) {
        contact->distance = distance;
        contact->is_ramp = false;
    }
}

// Looks `limit` ahead, which must be positive. If all that is free, the distance is `limit`.
ALWAYS_INLINE Contact reach(const Mover *mover, Box box, Heading heading, Fixed limit)
{
    const Grid *grid = mover->space->grid;
    Fixed front = box_right(box_turned(box, heading));
    Fixed near_side = heading.sign > 0 ? front : -front - limit;
    Box strip = heading.axis == AXIS_X ? (Box){near_side, box.y, limit, box.h}
                                       : (Box){box.x, near_side, box.w, limit};
    CellRange range = cell_range(grid, strip);
    if (mover->log) {
        reach_log(mover->log, range);
    }

    Contact contact = {.distance = limit};
    if (heading.axis == AXIS_X) {
        contact_block(&contact, int_max((heading.sign > 0 ? grid->width : 0) - front, 0));
    }
    for (int row = range.first_row; row <= range.last_row; row++) {
        for (int column = range.first_column; column <= range.last_column; column++) {
            unsigned flags = grid->flags[cell_index(grid, column, row)];
            if (flags & CELL_SOLID) {
                contact_block(&contact, box_turned(cell_box(column, row), heading).x - front);
            } else if (flags & (CELL_SOLID_EDGES | CELL_LEDGES)) {
                reach_edges(mover, box, heading, column, row, &contact);
            }
        }
    }
    if (mover->space->obstacle_count > 0) {
        reach_obstacles(mover, box, heading, &contact);
    }
    return contact;
}
