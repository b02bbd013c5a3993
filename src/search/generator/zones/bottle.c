// Places that need the rain to be carried. Each begins with a shower at which to fill the bottle.
#include "../zones.h"
#include "squall/base/language.h"

enum {
    FILL_TICKS = 64,
    LOB_AIM = 285, // degrees, for a shelf on the right
};

static void spring_of_rain(Pen *pen, const char *advice)
{
    int width = pen_roll(pen, 3, 4);
    pen_ramp(pen, -1, false);
    pen_shower(pen, pen->x, pen->y, width, 7);
    pen_waypoint(pen, (PenSpot){pen->x + 1, pen->y}, phrase_format("%d", FILL_TICKS).text);
    pen_walk(pen, width);
    pen->y += 2;
    pen_sign(pen, pen->x + 1, pen->y, advice);
    pen_bare(pen, pen->x, pen->y, 3, 1);
    pen_walk(pen, 3);
}

// The steps after the shower leave him dry and slow at the lip.
void zone_dry_leap(Pen *pen)
{
    int width = 9 + pen_roll(pen, 0, pen_graded(pen, 0, 1));
    spring_of_rain(pen, LEVEL_TEXT("No rain beyond this point. A tap of {throw} brings your own."));
    pen->y += pen_roll(pen, 1, 2);
    pen_walk(pen, 4);
    pen_ramp(pen, -pen_roll(pen, 0, 2), true);
    pen_walk(pen, pen_roll(pen, 7, 10));
    const char *on = pen_side(pen, 1);
    pen_waypoint(pen, (PenSpot){pen->x - 6, pen->y},
                 phrase_format("2 throw\n14 %s\n18 %s down\n40 %s jump", on, on, on).text);

    Chasm chasm = chasm_open(pen, 1);
    pen_arc(pen, pen->x - 1, pen->y, pen->x + width, pen->y - 1);
    pen->x += width;
    pen->y--;
    chasm_close(&chasm);
    pen_walk(pen, 7);
    pen->home = pen->y;
}

// The yard before a gate, with a shelf on its wall that is too high to reach. Returns the gate.
static SketchObject *build_shelf(Pen *pen, PenSpot *shelf)
{
    int length = pen_roll(pen, 9, 12);
    pen_ornament(pen, pen->x + 3, pen->y);
    pen_walk(pen, length);
    *shelf = (PenSpot){pen->x - 2, pen->y + 4};
    pen_ledge(pen, shelf->x - 1, shelf->y, 3);
    pen_headroom(pen, pen->x - length, shelf->y, length);
    int aim = pen->direction > 0 ? LOB_AIM : 540 - LOB_AIM;
    SketchObject *waypoint =
        pen_waypoint(pen, (PenSpot){shelf->x - 3, pen->y},
                     phrase_format("12 throw aim=%d\n1 aim=%d", aim, aim).text);
    SketchObject *gate = zone_gatehouse(pen);
    pen_wait_for(pen, waypoint, gate, "open");
    return gate;
}

void zone_lantern_gate(Pen *pen)
{
    PenSpot shelf;
    spring_of_rain(pen, LEVEL_TEXT("The gate is shut while the lamp is lit. Hold {throw} to aim."));
    SketchObject *gate = build_shelf(pen, &shelf);
    SketchObject *lantern = pen_stand(pen, KIND_LANTERN, shelf.x, shelf.y);
    pen_switch_on(pen, gate, "invert");
    pen_set(pen, lantern, "target", gate->id);
}

void zone_thirsty_barrel(Pen *pen)
{
    PenSpot shelf;
    spring_of_rain(pen, LEVEL_TEXT("Toll: one bottle, in the barrel. Hold {throw} to aim."));
    SketchObject *gate = build_shelf(pen, &shelf);
    SketchObject *barrel = pen_stand(pen, KIND_BARREL, shelf.x, shelf.y);
    SketchObject *plate = pen_stand(pen, KIND_PLATE, shelf.x, shelf.y);
    pen_switch_on(pen, barrel, "fixed");
    pen_set(pen, barrel, "drum", 0);
    pen_set(pen, plate, "weight", 16);
    pen_set(pen, plate, "target", gate->id);
    pen_switch_on(pen, plate, "once");
}
