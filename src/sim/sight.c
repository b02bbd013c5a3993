#include "squall/sim/sight.h"

#include <stdlib.h>

#include "squall/physics/ray.h"
#include "squall/sim/crew.h"

enum {
    SKIN = PIXELS(1), // points are tested this far inside the hero, clear of what he touches
    HERO_EYE_DEPTH = PIXELS(6),

    CONE_FAN_STEPS = 16, // on each side of level
    ROUND_FAN_DEGREES = 2,
    GLOW_FAN_DEGREES = 6,
    OUTLINE_TOLERANCE = FIXED_ONE / 8,
    MOST_HALVINGS = 5,
    POINTS_KEPT_FOR_FAN = 360 / ROUND_FAN_DEGREES + 1 + MOST_HALVINGS,
};

// One ray of a fan: where it was aimed and where it stopped.
typedef struct {
    Vec aim, end;
    Fixed length;
} Spoke;

static Box box_between(Vec from, Vec to)
{
    return box_grown(box_swept((Box){from.x, from.y, 0, 0}, vec_subtract(to, from)), 1, 1);
}

Box cone_bounds(Cone cone)
{
    Fixed rise = cone.reach / CONE_RUN_PER_RISE;
    Fixed left = cone.facing > 0 ? cone.eye.x : cone.eye.x - cone.reach;
    return (Box){left, cone.eye.y - rise, cone.reach, 2 * rise};
}

static bool circle_contains(Circle circle, Vec point)
{
    Vec offset = vec_subtract(point, circle.centre);
    return vec_dot(offset, offset) <= (int64_t)circle.radius * circle.radius;
}

bool sight_cone(const Scene *scene, int index, Cone *cone)
{
    const Actor *actor = &scene->world->actors[index];
    if (actor->gone || !kind_has(actor->kind, TRAIT_WATCHER)) {
        return false;
    }
    ActorReport report = actor_describe(scene->world, scene->level, index);
    *cone = (Cone){report.eye, actor->facing, report.sight};
    return report.sight > 0 && !crew_is_beyond(scene->world, report.eye);
}

bool sight_tracking(const Scene *scene, int index, Circle *circle)
{
    if (scene->world->actors[index].gone) {
        return false;
    }
    ActorReport report = actor_describe(scene->world, scene->level, index);
    *circle = (Circle){report.eye, report.tracking};
    return report.tracking > 0 && !crew_is_beyond(scene->world, report.eye);
}

bool cone_contains(Cone cone, Vec point)
{
    Vec offset = vec_subtract(point, cone.eye);
    return (int64_t)int_abs(offset.y) * CONE_RUN_PER_RISE <= (int64_t)offset.x * cone.facing &&
           circle_contains((Circle){cone.eye, cone.reach}, point);
}

bool sight_is_clear(const Scene *scene, Vec from, Vec to, int except)
{
    Surroundings surroundings;
    const Space *space = scene_space(scene, box_between(from, to), except, &surroundings);
    return ray_is_clear(space, from, to);
}

// A box's corners, and the points of its sides that are most nearly level with the eye: if a cone
// touches the box at all, it holds one of these.
static Vec test_point(Box box, Vec eye, int number)
{
    box = box_grown(box, -SKIN, -SKIN);
    const Fixed heights[] = {int_clamp(eye.y, box.y, box_bottom(box)), box.y, box_bottom(box)};
    return (Vec){number % 2 == 0 ? box.x : box_right(box), heights[number / 2]};
}

static bool cone_finds_box(const Scene *scene, Cone cone, Box box, int except)
{
    if (!box_overlaps(box, cone_bounds(cone)) || crew_is_beyond(scene->world, cone.eye)) {
        return false;
    }
    for (int i = 0; i < SIGHT_RAYS; i++) {
        Vec point = test_point(box, cone.eye, i);
        if (cone_contains(cone, point) && sight_is_clear(scene, cone.eye, point, except)) {
            return true;
        }
    }
    return false;
}

bool sight_finds_hero(const Scene *scene, const Hero *hero, Cone cone)
{
    return hero_is_exposed(hero) && cone_finds_box(scene, cone, hero->body.box, NOBODY);
}

bool sight_finds_hero_around(const Scene *scene, const Hero *hero, Circle circle)
{
    for (int i = 0; i < SIGHT_RAYS && hero_is_exposed(hero); i++) {
        Vec point = test_point(hero->body.box, circle.centre, i);
        if (circle_contains(circle, point) && sight_is_clear(scene, circle.centre, point, NOBODY)) {
            return !crew_is_beyond(scene->world, circle.centre);
        }
    }
    return false;
}

bool sight_finds_actor(const Scene *scene, int index, Cone cone)
{
    return cone_finds_box(scene, cone, scene->world->actors[index].body.box, index);
}

int sight_rays(const Scene *scene, const Hero *hero, Cone cone, SightRay rays[SIGHT_RAYS])
{
    int count = 0;
    for (int i = 0; i < SIGHT_RAYS && hero_is_exposed(hero); i++) {
        Vec point = test_point(hero->body.box, cone.eye, i);
        if (cone_contains(cone, point)) {
            rays[count++] =
                (SightRay){{cone.eye, point}, sight_is_clear(scene, cone.eye, point, NOBODY)};
        }
    }
    return count;
}

static Spoke cast_spoke(const Space *space, Vec centre, Vec aim)
{
    Vec end = ray_end(space, centre, aim, CAST_SOLIDS);
    return (Spoke){aim, end, vec_length(vec_subtract(end, centre))};
}

// Whether `middle` ends near enough to the straight line between the ends of its neighbours.
static bool is_in_line(Spoke before, Spoke middle, Spoke after)
{
    Vec chord = vec_subtract(after.end, before.end);
    int64_t area = vec_cross(chord, vec_subtract(middle.end, before.end));
    return llabs(area) <= (int64_t)vec_length(chord) * OUTLINE_TOLERANCE;
}

// Adds spokes between two others wherever a corner lies, so that shadows have true, steady edges.
static void refine(const Space *space, Spoke before, Spoke after, int halvings, Outline *outline)
{
    if (halvings == 0 || int_abs(after.length - before.length) <= OUTLINE_TOLERANCE ||
        outline->count >= OUTLINE_POINTS - POINTS_KEPT_FOR_FAN) {
        return;
    }
    Vec aim = vec_add(before.aim, vec_scale(vec_subtract(after.aim, before.aim), 1, 2));
    Spoke middle = cast_spoke(space, outline->centre, aim);
    if (!is_in_line(before, middle, after)) {
        refine(space, before, middle, halvings - 1, outline);
        outline->points[outline->count++] = middle.end;
        refine(space, middle, after, halvings - 1, outline);
    }
}

// `last` is the spoke before this one, and becomes this one.
static void add_spoke(const Space *space, Vec offset, Spoke *last, Outline *outline)
{
    Spoke spoke = cast_spoke(space, outline->centre, vec_add(outline->centre, offset));
    if (outline->count > 0) {
        refine(space, *last, spoke, MOST_HALVINGS, outline);
    }
    outline->points[outline->count++] = spoke.end;
    *last = spoke;
}

void sight_cone_outline(const Scene *scene, Cone cone, Outline *outline)
{
    Surroundings surroundings;
    const Space *space = scene_space(scene, cone_bounds(cone), NOBODY, &surroundings);
    outline->centre = cone.eye;
    outline->count = 0;

    Spoke last = {0};
    for (int step = -CONE_FAN_STEPS; step <= CONE_FAN_STEPS; step++) {
        Vec heading = {cone.facing * CONE_RUN_PER_RISE * CONE_FAN_STEPS * CELL_SIZE,
                       step * CELL_SIZE};
        add_spoke(space, vec_scale(heading, cone.reach, vec_length(heading)), &last, outline);
    }
}

static void outline_all_round(const Space *space, Circle circle, int step_degrees, Outline *outline)
{
    outline->centre = circle.centre;
    outline->count = 0;

    Spoke last = {0};
    for (int degrees = 0; degrees <= 360; degrees += step_degrees) {
        add_spoke(space, vec_from_angle(degrees, circle.radius), &last, outline);
    }
}

bool sight_glow(const Scene *scene, int index, Circle *glow)
{
    const Actor *actor = &scene->world->actors[index];
    if (actor->gone || !kind_has(actor->kind, TRAIT_LIGHT)) {
        return false;
    }
    glow->centre = box_centre(actor->body.box);
    glow->radius = actor_describe(scene->world, scene->level, index).radius;
    return glow->radius > 0;
}

bool sight_is_lit(const Scene *scene, Vec point)
{
    int found[MAX_NEAR];
    int count = scene_find(scene, box_around((Circle){point, GLOW_LIMIT}), TRAIT_LIGHT, found);
    for (int i = 0; i < count; i++) {
        Circle glow;
        if (sight_glow(scene, found[i], &glow) && circle_contains(glow, point) &&
            sight_is_clear(scene, glow.centre, point, NOBODY)) {
            return true;
        }
    }
    return false;
}

void sight_glow_outline(const Scene *scene, Circle glow, Outline *outline)
{
    Surroundings surroundings;
    const Space *space = scene_space(scene, box_around(glow), NOBODY, &surroundings);
    outline_all_round(space, glow, GLOW_FAN_DEGREES, outline);
}

Vec sight_hero_eye(const Hero *hero)
{
    return (Vec){box_centre(hero->body.box).x, hero->body.box.y + HERO_EYE_DEPTH};
}

// He looks over barrels, or he would be blind whenever he pushed one.
static const Space *hero_space(const Scene *scene, Box area, Surroundings *near)
{
    scene_space(scene, area, NOBODY, near);

    int count = 0;
    for (int i = 0; i < near->space.obstacle_count; i++) {
        if (!kind_has(scene->world->actors[near->obstacles[i].id].kind, TRAIT_VESSEL)) {
            near->obstacles[count++] = near->obstacles[i];
        }
    }
    near->space.obstacle_count = count;
    return &near->space;
}

bool sight_hero_sees(const Scene *scene, const Hero *hero, Vec point)
{
    Surroundings surroundings;
    Vec eye = sight_hero_eye(hero);
    return ray_is_clear(hero_space(scene, box_between(eye, point), &surroundings), eye, point);
}

void sight_hero_outline(const Scene *scene, const Hero *hero, Fixed reach, Outline *outline)
{
    Surroundings surroundings;
    Circle circle = {sight_hero_eye(hero), reach};
    const Space *space = hero_space(scene, box_around(circle), &surroundings);
    outline_all_round(space, circle, ROUND_FAN_DEGREES, outline);
}
