// Places where noise matters: an alarm, a drum and a floor of sleepers.
#include "../zones.h"

// Whoever sees him runs for the bell, which drops the gate and opens the barracks. The quiet way is
// overhead.
void zone_alarm_yard(Pen *pen)
{
    const int gallery = 6; // cells: over the cones
    pen_walk(pen, 3);
    pen->y += 2;
    int first = pen->x;
    int length = pen_roll(pen, 22, 28);
    pen_walk(pen, length);
    pen_ledge(pen, first, pen->y + gallery, 5);
    pen_fill(pen, MATERIAL_LADDER, first, pen->y, 1, gallery);
    if (pen_chance(pen, 50)) {
        PenSpot eye = {first + 10, pen->y + gallery + 6};
        pen_hung_ring(pen, pen_gallows(pen), eye, pen->y);
    } else {
        pen_set(pen, pen_deck(pen, KIND_PLANK, first + 8, pen->y + gallery, 4), "delay", 40);
    }
    pen_ledge(pen, first + 15, pen->y + gallery, length - 19);
    pen_cache(pen, first + 16, pen->y + gallery);

    pen_patrol(pen, KIND_GUARD, first + 12, pen->y, 3);
    if (pen_risk(pen, -20, 100)) {
        pen_face(pen, pen_watcher(pen, first + length - 8, pen->y, 0), -1);
    }
    SketchObject *alarm = pen_stand(pen, KIND_ALARM, first + length - 5, pen->y);
    SketchObject *barracks = pen_stand(pen, KIND_SPAWNER, first + 7, pen->y);
    pen_prop(pen, draft_is_built(pen->draft) ? "door" : "crates", first + 7, pen->y);
    pen_bare(pen, first, pen->y, length, 1);
    pen_set_text(pen, barracks, "kind", pen_chance(pen, 60) ? "guard" : "hound");
    pen_set(pen, barracks, "count", pen_graded(pen, 1, 2));
    pen_face(pen, barracks, 1);

    SketchObject *gate = zone_gatehouse(pen);
    pen_switch_on(pen, gate, "invert");
    pen_set(pen, alarm, "target", gate->id);
    pen_set(pen, alarm, "target2", barracks->id);
    pen_set(pen, alarm, "calm", pen_graded(pen, 150, 300));
    pen->y -= 2;
    pen_walk(pen, 2);
}

// A sentry fills a low arch. A lever lets rain onto a barrel, and he leaves to see what drums,
// while the hero passes over him.
void zone_drum(Pen *pen)
{
    const int depth = 6; // cells
    int length = pen_roll(pen, 14, 17);
    pen_walk(pen, 4);
    int first = pen->x;
    int top = pen->y;
    SketchObject *lever = pen_stand(pen, KIND_LEVER, first - 2, top);
    pen_bare(pen, first - 3, top, 3, 1);
    pen->y -= depth;
    pen_walk(pen, length);
    pen_ledge(pen, first + 3, top, length - 7);
    pen_fill(pen, MATERIAL_LADDER, first + 3, pen->y, 1, depth);
    pen_coins(pen, first + 5, top, (length - 8) / 2, 2, 0);

    SketchObject *barrel = pen_stand(pen, KIND_BARREL, first + 1, pen->y);
    SketchObject *leak = pen_box(pen, KIND_RAIN, first, pen->y, 3, depth + 5);
    pen_switch_on(pen, barrel, "fixed");
    pen_set(pen, barrel, "capacity", 200);
    pen_set(pen, barrel, "drum", 2 * (length + 3) * SKETCH_CELL);
    pen_set(pen, leak, "rate", 24);
    pen_switch_on(pen, leak, "invert");
    pen_set(pen, lever, "target", leak->id);

    SketchObject *sentry = pen_patrol(pen, KIND_GUARD, pen->x + 2, pen->y, 0);
    pen_face(pen, sentry, -1);
    pen_set(pen, sentry, "sight", 96);
    pen_wait_for(pen, pen_waypoint(pen, (PenSpot){first - 2, top}, "1 use"), sentry, "search");
    zone_archway(pen);
    pen_ramp(pen, pen_roll(pen, 2, 4), false);
    pen_walk(pen, 2);
    pen->home = pen->y;
}

// A loud floor, and a shower that wanders along it.
void zone_sleepers(Pen *pen)
{
    const int cloud = 6; // cells wide
    int length = pen_roll(pen, 20, 28);
    pen_walk(pen, 3);
    pen->y++;
    int first = pen->x;
    pen->surface = MATERIAL_WOOD;
    pen_walk(pen, length);
    pen_bare(pen, first, pen->y, length, 1);
    for (int x = first + 7; x < pen->x - 3; x += pen_roll(pen, pen_graded(pen, 8, 5), 9)) {
        pen_switch_on(pen, pen_patrol(pen, KIND_GUARD, x, pen->y, 0), "dozing");
        pen_prop(pen, pen_chance(pen, 50) ? "keg" : "sacks", x + 2, pen->y);
        pen_coins(pen, x, pen->y + 3, 1, 0, 0);
    }
    SketchObject *shower = pen_shower(pen, first - 3, pen->y, cloud, 8);
    pen_set(pen, shower, "dx", (length - 2) * SKETCH_CELL * pen->direction);
    pen_set(pen, shower, "speed", pen_roll(pen, 90, 130));
    pen_set(pen, shower, "pause", 40);
    pen_headroom(pen, first, pen->y + 3, length + 2);
    pen->y--;
    pen_walk(pen, 4);
}
