#include "things.h"

enum {
    DECK_THICKNESS = PIXELS(8),
    CLOUD_HEIGHT = 9, // cells over the ground, so that it is on the screen
    CLOUD_WIDTH = 11, // cells, at most
    HOOK_LINE = 4,    // px of line between a ring and the eye of a prop
};

SketchProp *pen_prop(Pen *pen, const char *name, int x, int y)
{
    Rect cell = pen_area(pen, x, y, 1, 1);
    return sketch_add_prop(pen->draft->sketch, name, cell.x, cell.y);
}

SketchObject *pen_stand(Pen *pen, KindId kind, int x, int y)
{
    Rect cell = pen_area(pen, x, y, 1, 1);
    return sketch_stand_actor(pen->draft->sketch, kind, cell.x, cell.y);
}

SketchObject *pen_box(Pen *pen, KindId kind, int x, int y, int width, int height)
{
    const Fixed cell = PIXELS(SKETCH_CELL);
    Rect area = pen_area(pen, x, y, width, height);
    Box box = {area.x * cell, area.y * cell, width * cell, height * cell};
    return sketch_add_actor(pen->draft->sketch, kind, box);
}

SketchObject *pen_deck(Pen *pen, KindId kind, int x, int y, int width)
{
    SketchObject *deck = pen_box(pen, kind, x, y - 1, width, 1);
    deck->area.h = DECK_THICKNESS;
    pen_headroom(pen, x, y, width);
    return deck;
}

void pen_set(Pen *pen, SketchObject *object, const char *name, int number)
{
    sketch_set_number(pen->draft->sketch, object, name, number);
}

void pen_set_text(Pen *pen, SketchObject *object, const char *name, const char *text)
{
    sketch_set_text(pen->draft->sketch, object, name, text);
}

void pen_switch_on(Pen *pen, SketchObject *object, const char *name)
{
    pen_set_text(pen, object, name, "true");
}

const char *pen_side(const Pen *pen, int way)
{
    return way * pen->direction > 0 ? "right" : "left";
}

void pen_face(Pen *pen, SketchObject *object, int way)
{
    pen_set_text(pen, object, "facing", pen_side(pen, way));
}

void pen_sign(Pen *pen, int x, int y, const char *text)
{
    sketch_set_text(pen->draft->sketch, pen_stand(pen, KIND_SIGN, x, y), "text", text);
}

SketchObject *pen_patrol(Pen *pen, KindId kind, int x, int y, int patrol)
{
    SketchObject *walker = pen_stand(pen, kind, x, y);
    pen_set(pen, walker, "patrol", patrol * SKETCH_CELL);
    pen_face(pen, walker, pen_chance(pen, 50) ? 1 : -1);
    return walker;
}

// Treasure floats clear of the floor.
static SketchObject *hang(Pen *pen, KindId kind, int x, int y)
{
    SketchObject *treasure = pen_stand(pen, kind, x, y);
    treasure->area.y -= PIXELS(4);
    return treasure;
}

void pen_coins(Pen *pen, int x, int y, int count, int step_x, int step_y)
{
    for (int i = 0; i < count; i++) {
        hang(pen, KIND_COIN, x + i * step_x, y + i * step_y);
    }
}

void pen_arc(Pen *pen, int from_x, int from_y, int to_x, int to_y)
{
    const int peak = 40; // px above the straight line
    int parts = int_clamp(to_x - from_x, 4, 5);
    for (int i = 1; i < parts; i++) {
        int along = (to_x - from_x) * SKETCH_CELL * i / parts;
        int up = (to_y - from_y) * SKETCH_CELL * i / parts +
                 4 * peak * i * (parts - i) / (parts * parts);
        SketchObject *coin = hang(pen, KIND_COIN, from_x, from_y);
        coin->area.x += PIXELS(along * pen->direction);
        coin->area.y -= PIXELS(up);
    }
}

void pen_cache(Pen *pen, int x, int y)
{
    static const KindId lesser[] = {KIND_COIN, KIND_HEART, KIND_POWDER};
    KindId prize = pen->owes_gem ? KIND_GEM : lesser[pen_roll(pen, 0, COUNT_OF(lesser) - 1)];
    pen->owes_gem = false;
    hang(pen, prize, x, y);
    pen_coins(pen, x - 1, y, 2, 2, 0);
}

SketchProp *pen_picture(Pen *pen, const char *name, int x, int top, int width)
{
    return pen_prop(pen, name, pen->direction > 0 ? x : x + width - 1, top);
}

void pen_ornament(Pen *pen, int x, int y)
{
    static const char *const names[LANDSCAPE_COUNT][6] = {
        [LANDSCAPE_HILLS] = {"hut", "stilt_hut", "nets", "fish_rack", "upturned_boat",
                             "lobster_pots"},
        [LANDSCAPE_WALLS] = {"sentry_box", "brazier", "musket_rack", "kegs", "drums", "turret"},
        [LANDSCAPE_CAVERNS] = {"great_crystal", "stalagmites", "remains", "toadstool", "crates",
                               "anchor"},
        [LANDSCAPE_TOWN] = {"pot_stall", "spice_stall", "tank", "tall_tank", "pots", "dead_palm"},
    };
    pen_prop(pen, names[pen->landscape][pen_roll(pen, 0, COUNT_OF(names[0]) - 1)], x, y);
}

SketchObject *pen_watcher(Pen *pen, int x, int y, int patrol)
{
    KindId kind = KIND_GUARD;
    if (pen_risk(pen, -40, 60)) {
        kind = pen_chance(pen, 50) ? KIND_MUSKETEER : KIND_HOUND;
    }
    SketchObject *watcher = pen_patrol(pen, kind, x, y, patrol);
    if (kind != KIND_HOUND) {
        pen_set(pen, watcher, "sight", pen_graded(pen, 80, 144));
    }
    return watcher;
}

SketchObject *pen_cannon(Pen *pen, int x, int y, int degrees)
{
    int period = pen_graded(pen, 150, 80) + pen_roll(pen, 0, 20);
    SketchObject *cannon = pen_stand(pen, KIND_CANNON, x, y);
    pen_set(pen, cannon, "angle", pen->direction > 0 ? degrees : 180 - degrees);
    pen_set(pen, cannon, "speed", pen_graded(pen, 110, 190));
    pen_set(pen, cannon, "period", period);
    pen_set(pen, cannon, "offset", pen_roll(pen, 0, period));
    return cannon;
}

SketchObject *pen_shower(Pen *pen, int x, int y, int width, int height)
{
    SketchObject *shower = pen_box(pen, KIND_RAIN, x, y, width, height);
    pen_set(pen, shower, "rate", width + 2);
    pen_headroom(pen, x, y + height + 1 - HEADROOM, width);
    if (pen->draft->theft) {
        pen_switch_on(pen, shower, "invert");
        draft_power_by_theft(pen->draft, shower);
    }
    return shower;
}

void pen_rain_on(Pen *pen, int first, int end)
{
    for (int clouds = (int)divide_up(end - first, CLOUD_WIDTH); clouds > 0; clouds--) {
        int width = (end - first) / clouds;
        int low = pen->columns[first].floor;
        int high = low;
        for (int x = first; x < first + width; x++) {
            low = int_min(low, pen->columns[x].floor);
            high = int_max(high, pen->columns[x].floor);
        }
        int top = int_max(low + CLOUD_HEIGHT, high + HEADROOM);
        pen_shower(pen, first, low, width, top - low);
        first += width;
    }
}

Gallows pen_gallows(Pen *pen)
{
    if (pen->roofed) {
        return GALLOWS_CEILING;
    }
    return pen_chance(pen, 50) ? GALLOWS_MAST : GALLOWS_PILLAR;
}

void pen_mast(Pen *pen, int x, int foot, int top)
{
    pen_prop(pen, "great_mast", x, top - 2)->rows = top - foot + 1;
}

void pen_bracket(Pen *pen, int x, int y, int reach)
{
    bool is_iron = int_abs(reach) <= 2 && draft_is_built(pen->draft);
    Phrase name =
        phrase_format("%s_%s_%d", is_iron ? "iron" : "bough", pen_side(pen, reach), int_abs(reach));
    pen_prop(pen, name.text, x, y);
}

void pen_hang_from(Pen *pen, Gallows gallows, PenSpot eye, int foot)
{
    int way = pen_chance(pen, 50) ? 1 : -1;
    if (gallows == GALLOWS_MAST) {
        int reach = pen_chance(pen, 60) ? 2 : 4;
        int x = eye.x + way * reach;
        int top = eye.y + pen_roll(pen, 2, 4);
        pen_mast(pen, x, foot, top);
        pen_prop(pen, phrase_format("yardarm_%d", reach).text, x, eye.y + 1);
        if (pen_chance(pen, 40)) {
            pen_prop(pen, reach > 2 ? "torn_sail" : "jolly_roger", x, reach > 2 ? eye.y : top + 1);
        }
    } else if (gallows == GALLOWS_PILLAR) {
        int width = pen_roll(pen, 2, 3);
        int x = way > 0 ? eye.x + 3 : eye.x - 2 - width;
        pen_fill(pen, MATERIAL_WALL, x, foot, width, eye.y + pen_roll(pen, 3, 4) - foot);
        pen_bracket(pen, eye.x + 2 * way, eye.y + 1, -2 * way);
    }
    pen_headroom(pen, eye.x, eye.y + (gallows == GALLOWS_CEILING ? 2 : 4) - HEADROOM, 1);
}

void pen_beam(Pen *pen, int x, int y, int width)
{
    pen_fill(pen, MATERIAL_LEDGE, x, y, width, 1);
    pen_bare(pen, x, y - 1, width, 2);
}

SketchObject *pen_ring(Pen *pen, int x, int y, bool is_on_prop)
{
    SketchObject *ring = pen_stand(pen, KIND_RING, x, y);
    if (is_on_prop) {
        pen_set(pen, ring, "line", HOOK_LINE);
    }
    return ring;
}

SketchObject *pen_hung_ring(Pen *pen, Gallows gallows, PenSpot eye, int foot)
{
    pen_hang_from(pen, gallows, eye, foot);
    return pen_ring(pen, eye.x, eye.y, gallows != GALLOWS_CEILING);
}

SketchObject *pen_waypoint(Pen *pen, PenSpot spot, const char *script)
{
    SketchObject *waypoint = pen_stand(pen, KIND_WAYPOINT, spot.x, spot.y);
    pen_set(pen, waypoint, "order", waypoint->id);
    if (script) {
        pen_set_text(pen, waypoint, "do", script);
    }
    return waypoint;
}

void pen_wait_for(Pen *pen, SketchObject *waypoint, const SketchObject *actor, const char *state)
{
    pen_set_text(pen, waypoint, "until", phrase_format("%d %s", actor->id, state).text);
}

void pen_checkpoint(Pen *pen, int x, int y)
{
    SketchObject *flag = pen_stand(pen, KIND_CHECKPOINT, x, y);
    pen_set(pen, flag, "reach", 8 * SKETCH_CELL);
    if (pen->draft->theft) {
        pen_set(pen, flag, "target", pen->draft->theft->id);
    }
}
