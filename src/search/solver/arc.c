#include "arc.h"

#include "lattice.h"

enum {
    GRACE_COLUMNS = 2, // what coyote time and a lingering apex add to a jump
    HOPEFUL_PHASES = 2,
};

static void arc_add(Arc *arc, int rows, Fixed speed)
{
    *(rows < 0 ? &arc->rising : rows > 0 ? &arc->falling : &arc->level) |= phase_bit(arc->count);
    arc->rows[arc->count] = rows;
    arc->speeds[arc->count++] = speed;
}

Arc arc_trace(const Variables *variables)
{
    enum {
        LOOP_ROOM = 8,
        LONGEST_TICKS = 600,
    };
    Fixed gravity = variables_gravity(variables);
    Fixed run = variables_speed(variables, VARIABLE_RUN_SPEED);
    Fixed fastest = int_max(variables_speed(variables, VARIABLE_MAX_FALL), 1);
    Fixed speed = -variables_speed(variables, VARIABLE_JUMP_SPEED);
    int rises = int_max((int)divide_up(jump_height(variables), SPOT_SIZE), 1); // 1 climbs a slope

    Arc arc = {0};
    Vec moved = {GRACE_COLUMNS * SPOT_SIZE, SPOT_SIZE};
    for (int tick = 0; tick < LONGEST_TICKS && speed < fastest; tick++) {
        moved = vec_add(moved, (Vec){run, int_abs(speed)});
        while (arc.count < MAX_PHASES - 1 - LOOP_ROOM) {
            if (rises > 0 && (moved.y >= SPOT_SIZE || speed >= 0)) {
                arc_add(&arc, -1, speed);
                rises--;
                moved.y -= SPOT_SIZE;
            } else if (moved.x >= SPOT_SIZE) {
                arc_add(&arc, 0, speed);
                moved.x -= SPOT_SIZE;
            } else if (speed > 0 && moved.y >= SPOT_SIZE) {
                arc_add(&arc, 1, speed);
                moved.y -= SPOT_SIZE;
            } else {
                break;
            }
        }
        if (speed < 0 && speed + gravity >= 0) {
            moved = (Vec){moved.x + SPOT_SIZE, 0};
        }
        speed += gravity;
    }

    arc.loop = arc.count;
    arc_add(&arc, 0, fastest);
    for (int i = int_clamp(fastest / int_max(run, 1), 1, LOOP_ROOM - 1); i > 0; i--) {
        arc_add(&arc, 1, fastest);
    }
    return arc;
}

Arc arc_of_barrel(void)
{
    Arc arc = {.loop = 2};
    for (int rows = -1; rows <= 1; rows++) {
        arc_add(&arc, rows, 0);
    }
    return arc;
}

int arc_phase_at(const Arc *arc, Fixed speed)
{
    int phase = 0;
    while (phase < arc->loop && arc->speeds[phase] < speed) {
        phase++;
    }
    return int_max(phase - HOPEFUL_PHASES, 0);
}

int arc_phase_of(const Arc *arc, const Hero *hero)
{
    if (hero->body.grounded || hero->coyote > 0 || hero->mode != HERO_FREE || hero_is_roped(hero)) {
        return 0;
    }
    Fixed speed = hero->body.velocity.y;
    return arc_phase_at(arc, hero->jump == JUMP_RELEASED && speed < 0 ? speed / 2 : speed);
}
