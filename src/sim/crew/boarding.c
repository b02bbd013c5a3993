// Joining and leaving.
#include "crew.h"

#include "../hero/control.h"
#include "squall/sim/stakes.h"

enum {
    ARRIVAL_TICKS = 40,
    ARRIVAL_HEIGHT = PIXELS(160), // above a mate, from where the gull comes in
};

Vec crew_starting_place(const World *world, const Level *level)
{
    int checkpoint = world->progress.checkpoint;
    return checkpoint == FROM_START ? level->start : box_feet(level->placements[checkpoint].box);
}

static void put_ashore(Hero *hero)
{
    hero->mode = HERO_ASHORE;
    hero->body.velocity = (Vec){0, 0};
    hero->sliding = false;
    hero->swinging = 0;
    hero->dying = 0;
    hero_animate(hero);
}

void crew_renew(World *world, const Level *level, Vec feet, bool is_respawn)
{
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        Hero before = *hero;
        *hero = is_respawn ? hero_return(level, &before, feet) : hero_create(level, i, feet);
        if (!hero_is_aboard(&before)) {
            put_ashore(hero);
        }
    }
}

// Every number up to this one gets a hero, who waits ashore.
static Hero *enrol(World *world, const Level *level, int number)
{
    while (world->hero_count <= number) {
        Hero *hero = &world->heroes[world->hero_count];
        *hero = hero_create(level, world->hero_count++, crew_starting_place(world, level));
        put_ashore(hero);
    }
    return &world->heroes[number];
}

static void count_crew(World *world)
{
    world->progress.crew = int_max(world->progress.crew, crew_size(world));
}

static void put_at_start(World *world, const Level *level, int number)
{
    Vec feet = crew_starting_place(world, level);
    Hero *hero = enrol(world, level, number);
    *hero = hero_create(level, number, feet);
    hero_place(world, level, hero, feet);
}

void world_set_crew(World *world, const Level *level, unsigned aboard)
{
    aboard &= ALL_HEROES;
    if (!level->rules->crew || aboard == 0 || aboard == crew_aboard(world)) {
        return;
    }
    for (int i = 0; i < MAX_HEROES; i++) {
        if (aboard & 1U << i) {
            put_at_start(world, level, i);
        } else if (i < world->hero_count) {
            put_ashore(&world->heroes[i]);
        }
    }
    world->progress.crew = crew_size(world);
    crew_move_frame(world, level, true);
}

// He keeps the hearts and shots that he left with, so that a visit ashore refills nothing.
static void join(Tick *tick, int number)
{
    World *world = tick->world;
    bool had_crew = world_has_crew(world);
    Vec mate = box_feet(world_nearest_hero(world, world->frame)->body.box);
    for (int i = world->hero_count; i <= number; i++) {
        tick->inputs[i] = (Input){0};
        tick->pressed[i] = 0;
    }
    Hero *hero = enrol(world, tick->level, number);
    if (!had_crew) {
        world->heroes[0].footing = mate;
        crew_move_frame(world, tick->level, true);
    }
    if (world->clock == 0 && !level_has_stakes(tick->level)) {
        put_at_start(world, tick->level, number);
    } else {
        hero->body.box = box_moved(box_on_feet(mate, HERO_WIDTH, HERO_HEIGHT),
                                   (Vec){-ARRIVAL_HEIGHT / 2, -ARRIVAL_HEIGHT});
        crew_pick_up(tick, hero, ARRIVAL_TICKS);
    }
    hero->idle = 0;
    count_crew(world);
    tick_emit(tick, EVENT_JOIN, hero_id(hero), box_centre(hero->body.box), 0);
}

static void leave(Tick *tick, Hero *hero)
{
    World *world = tick->world;
    bool was_down = crew_is_down(world);
    hero_lose_rope(tick, hero);
    put_ashore(hero);
    stakes_hand_over(world, tick->level, hero);
    world->progress.defeats += !was_down && crew_is_down(world);
    tick_emit(tick, EVENT_LEAVE, hero_id(hero), box_centre(hero->body.box), 0);
}

// Joining comes first, so that one player can hand over to another in a single tick.
void crew_board(Tick *tick, const Input *inputs)
{
    World *world = tick->world;
    for (int i = 0; i < MAX_HEROES && !world->won; i++) {
        if ((inputs[i].buttons & BUTTON_JOIN) && !(crew_aboard(world) & 1U << i)) {
            join(tick, i);
        }
    }
    for (int i = 0; i < world->hero_count && !world->won; i++) {
        Hero *hero = &world->heroes[i];
        if ((inputs[i].buttons & BUTTON_LEAVE) && hero_is_aboard(hero) && crew_size(world) > 1) {
            leave(tick, hero);
        }
    }
}
