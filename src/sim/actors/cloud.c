// A small cloud out of the hero's bottle. Its drops start along the top edge of its box.
#include "../bottled_rain.h"
#include "../rainfall.h"
#include "squall/base/language.h"
#include "squall/physics/ray.h"
#include "squall/sim/bottle.h"
#include "squall/sim/rain.h"

enum {
    RAINING,
    FOLLOWING,
};

enum {
    FOLLOWED // a hero's id
};

enum {
    RAINING_TICKS = 6 * TICKS_PER_SECOND,
    HEIGHT = PIXELS(12),
    ALTITUDE = PIXELS(48), // above a burst, or a hero's middle
    CLEARANCE = PIXELS(2), // below a roof
    MOST_ROOFS = 4,
    FALL_SPEED = PIXELS_PER_SECOND(300),

    // Each drop has its own evenly spaced place, so any barrel 16 px wide gets exactly a quarter.
    DROPS = 80,
    DROP_STRIDE = 49, // shares no factor with DROPS, and scatters them like the golden ratio
    PHASE_TICKS = 30,
    PATTER_TICKS = 18,
};

Vec cloud_place_over(const Scene *scene, Vec place)
{
    Hit hit;
    Surroundings surroundings;
    Box column = {place.x, place.y - ALTITUDE - CLEARANCE, 1, ALTITUDE + CLEARANCE};
    const Space *space = scene_space(scene, column, NOBODY, &surroundings);
    Vec top = {place.x, column.y};
    if (ray_cast(space, place, top, CAST_SOLIDS, &hit)) {
        top.y = hit.point.y;
    }
    for (int i = 0; i < MOST_ROOFS && top.y + CLEARANCE < place.y; i++) {
        if (!ray_cast(space, vec_add(top, (Vec){0, CLEARANCE}), place, CAST_ONEWAYS, &hit)) {
            break;
        }
        top.y = hit.point.y;
    }
    return (Vec){place.x, int_min(top.y + CLEARANCE, place.y)};
}

static int lifetime(const Actor *cloud)
{
    return cloud->state == FOLLOWING ? CLOUD_FOLLOWING_TICKS : RAINING_TICKS;
}

static void move_over(Tick *tick, int index, Vec place)
{
    Vec top = cloud_place_over(&tick->scene, place);
    tick_actor(tick, index)->body.box = (Box){top.x - CLOUD_WIDTH / 2, top.y, CLOUD_WIDTH, HEIGHT};
    tick_refile(tick, index);
}

void cloud_leave_over(Tick *tick, Vec place)
{
    int index = tick_spawn(tick, KIND_CLOUD, place);
    if (index != NOBODY) {
        move_over(tick, index, place);
    }
}

void cloud_follow(Tick *tick, const Hero *hero)
{
    int index = tick_spawn(tick, KIND_CLOUD, box_centre(hero->body.box));
    if (index != NOBODY) {
        tick_actor(tick, index)->state = FOLLOWING;
        tick_actor(tick, index)->memory[FOLLOWED] = hero_id(hero);
        move_over(tick, index, box_centre(hero->body.box));
    }
}

void clouds_drift(Tick *tick, Box area, Fixed distance)
{
    for (int index = tick->level->placement_count; index < tick->world->actor_count; index++) {
        Actor *cloud = tick_actor(tick, index);
        Vec middle = box_centre(cloud->body.box);
        if (cloud->kind != KIND_CLOUD || cloud->state != RAINING || !box_contains(area, middle)) {
            continue;
        }
        Vec front = {middle.x + int_sign(distance) * CLOUD_WIDTH / 2, middle.y};
        if (ray_is_clear(&(Space){.grid = &tick->level->grid}, middle, front)) {
            cloud->body.box.x += distance;
            tick_refile(tick, index);
        }
    }
}

static bool shower_of(const World *world, const Level *level, int index, Shower *shower)
{
    (void)level;
    const Actor *cloud = &world->actors[index];
    *shower = (Shower){
        .box = cloud->body.box,
        .velocity = {0, FALL_SPEED},
        .rate = DROPS * TICKS_PER_SECOND * FIXED_ONE / lifetime(cloud),
        .moves = cloud->state == FOLLOWING,
        .is_bottled = true,
    };
    return true;
}

static void step(Tick *tick, int index)
{
    Actor *cloud = tick_actor(tick, index);
    if (cloud->state == FOLLOWING) {
        Vec before = box_feet(cloud->body.box);
        move_over(tick, index, box_centre(tick_hero(tick, cloud->memory[FOLLOWED])->body.box));
        cloud->body.velocity = vec_subtract(box_feet(cloud->body.box), before);
    }

    int age = world_state_age(tick->world, cloud);
    Box box = cloud->body.box;
    for (int drop = DROPS * (age - 1) / lifetime(cloud); drop < DROPS * age / lifetime(cloud);
         drop++) {
        Fixed across = (2 * (drop * DROP_STRIDE % DROPS) + 1) * box.w / (2 * DROPS);
        rainfall_add(tick, (Vec){box.x + across, box.y}, (Vec){0, FALL_SPEED});
    }
    cloud->gone = age >= lifetime(cloud);
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    (void)level;
    const Actor *cloud = &world->actors[index];
    report->ticks_in_all = lifetime(cloud);
    report->ticks_left = lifetime(cloud) - world_state_age(world, cloud);
    report->phase = (uint32_t)(report->ticks_left / PHASE_TICKS);
}

const ActorKind cloud_kind = {
    .name = "cloud",
    .help = TR_NOOP(
        "Real rain out of the hero's bottle: for 6 s where one burst, or for 3 s over him."),
    .width = CLOUD_WIDTH / FIXED_ONE,
    .height = HEIGHT / FIXED_ONE,
    .traits = TRAIT_SPAWNED | TRAIT_SHOWER,
    .states = STATES("raining", "following"),
    .look = {.depth = DEPTH_FURNITURE,
             .style = STYLE_CLOUD,
             .refrain = {"patter", PATTER_TICKS, 1 << RAINING | 1 << FOLLOWING}},
    .step = step,
    .describe = describe,
    .shower = shower_of,
};
