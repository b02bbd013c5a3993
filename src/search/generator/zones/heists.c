// A prize, and what its theft sets off.
#include "../zones.h"

void zone_prize(Pen *pen, PenSpot spot)
{
    static const char *const shapes[] = {"key", "wheel", "ledger", "plug", "jar"};
    SketchObject *prize = pen_stand(pen, KIND_PRIZE, spot.x, spot.y);
    SketchObject *relay = pen_stand(pen, KIND_RELAY, spot.x, spot.y + 2);
    pen_set_text(pen, prize, "shape", shapes[pen_roll(pen, 0, COUNT_OF(shapes) - 1)]);
    pen_set(pen, prize, "target", relay->id);
    pen_set_text(pen, prize, "link", "none");
    pen_set_text(pen, relay, "link", "none");
    pen_switch_on(pen, relay, "once");
    pen_waypoint(pen, spot, NULL);
    pen->draft->theft = relay;
}

void zone_strongroom(Pen *pen)
{
    int first = pen->x;
    zone_prize(pen, zone_landmark(pen));
    int middle = (first + pen->x) / 2;
    pen_watcher(pen, middle, pen->y, 4);
}

void zone_hatch(Pen *pen, int width)
{
    SketchObject *hatch = pen_box(pen, KIND_GATE, pen->x - width, pen->y - 1, width, 1);
    pen_set_text(pen, hatch, "opens", pen_side(pen, 1));
    pen_set(pen, hatch, "speed", 240);
    draft_power_by_theft(pen->draft, hatch);
}

// Whether he could stand anywhere along these columns.
static bool is_level(const Pen *pen, int first, int count)
{
    for (int x = first; x < first + count; x++) {
        const PenColumn *column = &pen->columns[x];
        if (column->floor != pen->columns[first].floor || column->is_clear || column->lintel) {
            return false;
        }
    }
    return true;
}

void zone_rouse(Pen *pen, int end)
{
    const int start = 24; // cells: the landing stays calm
    const int spacing = pen_graded(pen, 70, 36);
    for (int x = start; x < end - 12; x += pen_roll(pen, 18, 30)) {
        if (is_level(pen, x, 2)) {
            pen_rain_on(pen, x, x + pen_roll(pen, 8, 11));
        }
    }
    for (int x = start + 10; x < end - 8; x++) {
        if (is_level(pen, x - 3, 7)) {
            SketchObject *reserve = pen_stand(pen, KIND_SPAWNER, x, pen->columns[x].floor);
            pen_set_text(pen, reserve, "kind", "guard");
            pen_set(pen, reserve, "patrol", 2 * SKETCH_CELL);
            pen_face(pen, reserve, 1);
            draft_power_by_theft(pen->draft, reserve);
            x += spacing;
        }
    }
}
