// Where it rains, from any kind of actor that makes rain.
#include "squall/physics/ray.h"
#include "squall/sim/rain.h"

bool rain_shower(const World *world, const Level *level, int index, Shower *shower)
{
    const Actor *actor = &world->actors[index];
    const ActorKind *kind = actor_kind(actor->kind);
    return kind->shower && !actor->gone && kind->shower(world, level, index, shower);
}

// Follows a drop's path back from the point to the top edge.
bool shower_reaches(const Scene *scene, const Shower *shower, Vec point)
{
    int64_t depth = point.y - shower->box.y;
    int64_t drift = shower->velocity.x == 0 ? 0 : depth * shower->velocity.x / shower->velocity.y;
    int64_t x = point.x - drift;
    if (depth <= 0 || x < shower->box.x || x >= box_right(shower->box)) {
        return false;
    }

    Hit hit;
    Surroundings surroundings;
    Vec source = {(Fixed)x, shower->box.y};
    Box path = box_swept((Box){source.x, source.y, 1, 1}, vec_subtract(point, source));
    const Space *space = scene_space(scene, path, NOBODY, &surroundings);
    return !ray_cast(space, source, point, CAST_ONEWAYS, &hit) &&
           !(shower->is_bottled && grid_contains(space->grid, source, MARK_SOLID));
}

static Wetting rain_from(const Scene *scene, int index, Vec point)
{
    Shower shower;
    if (!rain_shower(scene->world, scene->level, index, &shower) ||
        !shower_reaches(scene, &shower, point)) {
        return WETTING_NONE;
    }
    return shower.is_bottled ? WETTING_BOTTLED : WETTING_SKY;
}

// The level's own showers are asked first, so the sky's rain is never taken for bottled.
Wetting rain_at(const Scene *scene, Vec point)
{
    // A point on the ground is asked about from just above it.
    point.y -= FIXED_ONE;

    const Level *level = scene->level;
    Wetting rain = WETTING_NONE;
    for (int i = 0; i < level->showers.count && rain == WETTING_NONE; i++) {
        rain = rain_from(scene, level->showers.items[i], point);
    }
    for (int index = level->placement_count;
         index < scene->world->actor_count && rain == WETTING_NONE; index++) {
        rain = rain_from(scene, index, point);
    }
    return rain;
}

bool rain_is_over(const Scene *scene, Vec point)
{
    return rain_at(scene, point) != WETTING_NONE;
}
