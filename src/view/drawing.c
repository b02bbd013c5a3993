#include "squall/view/drawing.h"

#include "fog.h"
#include "squall/sim/sight.h"

enum {
    LONGEST_MOVE = PIXELS(96), // in a tick: more is a leap, and is not drawn as motion
};

// The same actor a tick earlier, or NULL. Spawned things shift down the list as older ones end.
static const Body *earlier_body(const Drawing *drawing, int index)
{
    const World *world = drawing->scene->world;
    const World *previous = drawing->previous;
    if (!previous || world->clock < previous->clock) {
        return NULL;
    }
    if (is_hero_id(index)) {
        int number = hero_number(index);
        return number < previous->hero_count ? &previous->heroes[number].body : NULL;
    }
    for (int i = index; i < previous->actor_count; i++) {
        if (previous->actors[i].serial == world->actors[index].serial) {
            return &previous->actors[i].body;
        }
    }
    return NULL;
}

static const Body *present_body(const Drawing *drawing, int index)
{
    const World *world = drawing->scene->world;
    return is_hero_id(index) ? &world->heroes[hero_number(index)].body : &world->actors[index].body;
}

// In level pixels.
static Quad blended_box(const Drawing *drawing, int index)
{
    Lens plain = {.zoom = 1};
    Box now = present_body(drawing, index)->box;
    Quad to = lens_box(plain, now);
    const Body *before = earlier_body(drawing, index);
    if (!before || int_abs(now.x - before->box.x) > LONGEST_MOVE ||
        int_abs(now.y - before->box.y) > LONGEST_MOVE) {
        return to;
    }
    // A hero's box changes height at a stroke, with his feet where they were.
    Box then = is_hero_id(index) ? box_on_feet(box_feet(before->box), now.w, now.h) : before->box;
    Quad from = lens_box(plain, then);
    Point corner = point_between((Point){from.x, from.y}, (Point){to.x, to.y}, drawing->blend);
    Point size = point_between((Point){from.w, from.h}, (Point){to.w, to.h}, drawing->blend);
    return (Quad){corner.x, corner.y, size.x, size.y};
}

Point drawing_position(const Drawing *drawing, int index)
{
    Quad box = blended_box(drawing, index);
    return (Point){box.x, box.y};
}

// The solid actor that a body stands on, or NOBODY.
static int carrier_of(const Drawing *drawing, int index)
{
    const Body *body = present_body(drawing, index);
    if (!body->grounded) {
        return NOBODY;
    }
    int found[MAX_NEAR];
    Box soles = {body->box.x, box_bottom(body->box), body->box.w, 1};
    int count = scene_find(drawing->scene, soles, TRAIT_SOLID, found);
    return count > 0 ? found[0] : NOBODY;
}

static Point snapped(const Drawing *drawing, float x, float y)
{
    return (Point){canvas_snap(drawing->canvas, x * drawing->lens.zoom),
                   canvas_snap(drawing->canvas, y * drawing->lens.zoom)};
}

Quad drawing_box(const Drawing *drawing, int index)
{
    // Rounded apart, a rider and his platform would slip a pixel to and fro.
    Quad box = blended_box(drawing, index);
    int carrier = carrier_of(drawing, index);
    Point base = carrier != NOBODY ? drawing_position(drawing, carrier) : (Point){0, 0};
    Point offset = snapped(drawing, box.x - base.x, box.y - base.y);
    Point origin = snapped(drawing, drawing->lens.origin.x, drawing->lens.origin.y);
    base = snapped(drawing, base.x, base.y);
    return (Quad){base.x + offset.x - origin.x, base.y + offset.y - origin.y,
                  box.w * drawing->lens.zoom, box.h * drawing->lens.zoom};
}

Point drawing_shift(const Drawing *drawing, int index)
{
    Quad shown = drawing_box(drawing, index);
    Quad exact = lens_box(drawing->lens, present_body(drawing, index)->box);
    return (Point){shown.x - exact.x, shown.y - exact.y};
}

Point drawing_lag(const Drawing *drawing, Point velocity)
{
    float behind = drawing->previous ? drawing->blend - 1 : 0;
    return (Point){velocity.x * behind, velocity.y * behind};
}

bool drawing_is_near(const Drawing *drawing, Box box, int margin)
{
    Box view = lens_visible(drawing->lens, canvas_bounds(drawing->canvas));
    return box_overlaps(box_grown(box, PIXELS(margin), PIXELS(margin)), view);
}

Rect drawing_cells(const Drawing *drawing)
{
    const Grid *grid = &drawing->scene->level->grid;
    Box view = lens_visible(drawing->lens, canvas_bounds(drawing->canvas));
    Rect cells = {view.x >> CELL_SHIFT, view.y >> CELL_SHIFT, (view.w >> CELL_SHIFT) + 2,
                  (view.h >> CELL_SHIFT) + 2};
    return rect_intersection(cells, (Rect){0, 0, grid->columns, grid->rows});
}

bool drawing_has_watchers(const Drawing *drawing)
{
    const World *world = drawing->scene->world;
    for (int i = 0; i < world->actor_count; i++) {
        if (actor_kind(world->actors[i].kind)->traits & TRAIT_WATCHER) {
            return true;
        }
    }
    return false;
}

static bool sees_through_fog(const Scene *scene, const Hero *hero, const Actor *actor)
{
    Box box = box_grown(actor->body.box, -FIXED_ONE, -FIXED_ONE);
    if (vec_length(vec_subtract(box_centre(box), sight_hero_eye(hero))) > PIXELS(FOG_REACH)) {
        return false;
    }
    const Vec points[] = {box_centre(box), {box.x, box.y}, {box_right(box), box.y}, box_feet(box)};
    for (int i = 0; i < COUNT_OF(points); i++) {
        if (sight_hero_sees(scene, hero, points[i])) {
            return true;
        }
    }
    return false;
}

bool drawing_hides(const Drawing *drawing, int index)
{
    const World *world = drawing->scene->world;
    const Actor *actor = &world->actors[index];
    unsigned traits = actor_kind(actor->kind)->traits;
    bool roams = !(traits & (TRAIT_FIXTURE | TRAIT_SOLID | TRAIT_POWERED));
    if (!drawing->fogged || !(roams || (traits & TRAIT_WATCHER)) ||
        (drawing->cleared.w > 0 && box_overlaps(actor->body.box, drawing->cleared))) {
        return false;
    }
    for (int i = 0; i < MAX_HEROES; i++) {
        const Hero *hero = drawing->fogged->at[i];
        if (hero && sees_through_fog(drawing->scene, hero, actor)) {
            return false;
        }
    }
    return true;
}
