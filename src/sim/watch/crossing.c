#include "crossing.h"

#include "squall/physics/mover.h"

enum {
    CLIMB_SPEED = PIXELS_PER_SECOND(60),
    LEAP_BASE_TICKS = 18,
    LEAP_STRETCH = PIXELS(4), // each further length of this adds a tick
    LEAP_BASE_ARCH = PIXELS(8),
};

// How far the middle of a leap is above the straight line.
static Fixed leap_arch(Crossing crossing)
{
    Vec span = vec_subtract(crossing.to, crossing.from);
    return LEAP_BASE_ARCH + int_abs(span.y) / 2 + int_abs(span.x) / 8;
}

int crossing_ticks(Crossing crossing)
{
    Vec span = vec_subtract(crossing.to, crossing.from);
    if (crossing.type == WAY_CLIMB) {
        return (int)divide_up(int_abs(span.y), CLIMB_SPEED);
    }
    return LEAP_BASE_TICKS + int_abs(span.x) / LEAP_STRETCH;
}

// A leap up goes forward only once it is above the ledge. A leap down is the same, backwards.
static Vec leap_position(Crossing crossing, int elapsed)
{
    if (crossing.to.y > crossing.from.y) {
        elapsed = crossing_ticks(crossing) - elapsed;
        crossing = (Crossing){crossing.type, crossing.to, crossing.from};
    }
    Vec span = vec_subtract(crossing.to, crossing.from);
    int ticks = crossing_ticks(crossing);
    Fixed arch = leap_arch(crossing);
    int rising = ticks * -span.y / (4 * arch);

    Vec offset = {
        span.x * int_max(elapsed - rising, 0) / (ticks - rising),
        span.y * elapsed / ticks - 4 * arch * elapsed * (ticks - elapsed) / (ticks * ticks),
    };
    return vec_add(crossing.from, offset);
}

static Vec climb_position(Crossing crossing, int elapsed)
{
    Vec span = vec_subtract(crossing.to, crossing.from);
    return vec_add(crossing.from, vec_scale(span, elapsed, crossing_ticks(crossing)));
}

void crossing_advance(Crossing crossing, int elapsed, const Space *space, Box *box)
{
    Vec feet = crossing.type == WAY_CLIMB ? climb_position(crossing, elapsed)
                                          : leap_position(crossing, elapsed);

    // Rising before going across, and sinking after, keeps the box clear of the ledge.
    mover_slide_y(box, space, int_min(feet.y - box_bottom(*box), 0), true);
    mover_slide_x(box, space, feet.x - box_feet(*box).x);
    mover_slide_y(box, space, feet.y - box_bottom(*box), true);
}

Box crossing_bounds(Crossing crossing, Box box)
{
    Box start = box_on_feet(crossing.from, box.w, box.h);
    Box bounds = box_swept(start, vec_subtract(crossing.to, crossing.from));
    return crossing.type == WAY_LEAP ? box_swept(bounds, (Vec){0, -leap_arch(crossing)}) : bounds;
}
