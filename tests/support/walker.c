#include "support/walker.h"

#include "support/check.h"
#include "support/terrain.h"

void for_each_variant(void (*test)(Variant))
{
    static const Fixed nudges[] = {0, 1, 77, 128, 255};
    for (int i = 0; i < COUNT_OF(nudges); i++) {
        test((Variant){false, nudges[i]});
        test((Variant){true, nudges[i]});
    }
}

void walker_start(Walker *walker, const char *const *rows, Variant variant, Vec corner)
{
    *walker = (Walker){.rows = rows, .mirrored = variant.mirrored};
    terrain_build(&walker->grid, rows, variant.mirrored);
    walker->space = (Space){&walker->grid, &walker->obstacle, 0};
    walker->body.box =
        (Box){corner.x + variant.nudge, corner.y - WALKER_HEIGHT, WALKER_WIDTH, WALKER_HEIGHT};
    assert_false(terrain_overlaps(rows, false, walker->body.box));
}

static Box flipped_box(const Walker *walker, Box box)
{
    if (walker->mirrored) {
        box.x = walker->grid.width - box_right(box);
    }
    return box;
}

static void flip_body(Walker *walker)
{
    Body *body = &walker->body;
    body->box = flipped_box(walker, body->box);
    if (walker->mirrored) {
        body->velocity.x = -body->velocity.x;
        body->hit_x = -body->hit_x;
    }
}

void walker_set_obstacle(Walker *walker, Box box, bool oneway)
{
    walker->obstacle = (Obstacle){flipped_box(walker, box), 0, oneway};
    walker->space.obstacle_count = 1;
}

void walker_free(Walker *walker)
{
    grid_free(&walker->grid);
}

void walker_move(Walker *walker, Vec velocity)
{
    walker->body.velocity = velocity;
    flip_body(walker);
    body_move(&walker->body, &walker->space, walker->options);
    assert_false(terrain_overlaps(walker->rows, walker->mirrored, walker->body.box));
    assert_false(space_blocks(&walker->space, walker->body.box));
    flip_body(walker);
}

void walker_walk(Walker *walker, Fixed speed)
{
    Fixed fall = int_min(walker->body.velocity.y + WALKER_GRAVITY, WALKER_MAX_FALL);
    walker_move(walker, (Vec){speed, fall});
}

void walker_settle(Walker *walker)
{
    for (int tick = 0; tick < 200 && !walker->body.grounded; tick++) {
        walker_walk(walker, 0);
    }
    assert_true(walker->body.grounded);
}
