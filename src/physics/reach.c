#include "reach.h"

static Vec vec_turned(Vec point, Heading heading)
{
    return heading.axis == AXIS_X ? (Vec){heading.sign * point.x, point.y}
                                  : (Vec){heading.sign * point.y, point.x};
}

// A level move slides along floors and ceilings, and a fall along walls. A rise slides on nothing.
static bool can_slide_along(Heading heading, Fixed forward, Fixed sideways)
{
    if (heading.axis == AXIS_X) {
        return sideways <= forward;
    }
    return heading.sign > 0 && sideways < forward;
}

// Finds where an edge, from either side, first enters the open strip that the box sweeps.
// The box and the edge are turned.
static bool meet_edge(Box box, Heading heading, Segment edge, Contact *contact)
{
    if (int_max(edge.from.y, edge.to.y) <= box.y ||
        int_min(edge.from.y, edge.to.y) >= box_bottom(box)) {
        return false;
    }
    if (edge.to.x < edge.from.x) {
        edge = (Segment){edge.to, edge.from};
    }

    Fixed forward = edge.to.x - edge.from.x;
    Fixed sideways = int_abs(edge.to.y - edge.from.y);
    Fixed outside = int_max(box.y - edge.from.y, edge.from.y - box_bottom(box));
    Fixed entry = edge.from.x;
    if (outside > 0) {
        // Rounding down stops the box short of the edge, never in it.
        entry += (Fixed)((int64_t)outside * forward / sideways);
    }
    *contact = (Contact){
        .distance = entry - box_right(box),
        .is_ramp = outside >= 0 && can_slide_along(heading, forward, sideways),
        .ramp = edge,
    };
    return contact->distance >= 0;
}

// A ledge stops a fall, and lifts a box that comes to it from above while moving level.
static bool ledge_stops(const Mover *mover, Heading heading, const Contact *met)
{
    if (mover->through_oneways) {
        return false;
    }
    if (heading.axis == AXIS_Y) {
        return heading.sign > 0;
    }
    return met->is_ramp && met->ramp.to.y < met->ramp.from.y;
}

void reach_edges(const Mover *mover, Box box, Heading heading, int column, int row,
                 Contact *contact)
{
    const Grid *grid = mover->space->grid;
    Box turned = box_turned(box, heading);
    EdgeCursor cursor = cell_edges(grid, column, row);
    Segment edge;
    while (cell_next_edge(&cursor, &edge)) {
        const Pattern *pattern = cursor.pattern;
        bool is_ledge = pattern->role == ROLE_LEDGE;
        if (!is_ledge && pattern->mark != MARK_SOLID) {
            continue;
        }

        Contact met;
        Segment seen = {vec_turned(edge.from, heading), vec_turned(edge.to, heading)};
        if (!meet_edge(turned, heading, seen, &met) ||
            met.distance + met.is_ramp > contact->distance) {
            continue;
        }
        if (!is_ledge || (ledge_stops(mover, heading, &met) &&
                          (pattern->mark != MARK_LADDER || ledge_tops_ladder(grid, edge)))) {
            *contact = met;
        }
    }
}

void reach_obstacles(const Mover *mover, Box box, Heading heading, Contact *contact)
{
    bool meets_oneways = heading.axis == AXIS_Y && heading.sign > 0 && !mover->through_oneways;
    Box turned = box_turned(box, heading);
    for (int i = 0; i < mover->space->obstacle_count; i++) {
        const Obstacle *obstacle = &mover->space->obstacles[i];
        Box other = box_turned(obstacle->box, heading);
        if ((meets_oneways || !obstacle->oneway) && other.y < box_bottom(turned) &&
            turned.y < box_bottom(other)) {
            contact_block(contact, other.x - box_right(turned));
        }
    }
}

static bool log_has(const CellLog *log, Box cell)
{
    for (int i = 0; i < log->count; i++) {
        if (log->cells[i].x == cell.x && log->cells[i].y == cell.y) {
            return true;
        }
    }
    return false;
}

void reach_log(CellLog *log, CellRange range)
{
    for (int row = range.first_row; row <= range.last_row; row++) {
        for (int column = range.first_column; column <= range.last_column; column++) {
            if (log->count < log->capacity && !log_has(log, cell_box(column, row))) {
                log->cells[log->count++] = cell_box(column, row);
            }
        }
    }
}
