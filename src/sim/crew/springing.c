// Heroes pass through each other, but for one who comes down on a head and means to jump.
#include "crew.h"

#include "../hero/control.h"

enum {
    SPRING_PERCENT = 135,    // of a jump's speed
    HEAD_DEPTH = PIXELS(4),  // how far below the top of it his feet may have been
    HEAD_MARGIN = PIXELS(3), // by which he may miss it to either side
};

static bool comes_down_on(const Hero *hero, const Hero *mate)
{
    Box feet = hero->body.box;
    Box head = box_grown(mate->body.box, HEAD_MARGIN, 0);
    return hero_is_exposed(mate) && hero->last_bottom <= mate->last_bottom - head.h + HEAD_DEPTH &&
           box_bottom(feet) >= head.y && feet.x < box_right(head) && head.x < box_right(feet);
}

static bool means_to_spring(const Tick *tick, const Hero *hero)
{
    return hero->mode == HERO_FREE && !hero->body.grounded && hero->body.velocity.y > 0 &&
           !hero_is_roped(hero) && hero->stunned == 0 &&
           (hero_holds(tick, hero, BUTTON_JUMP) || hero->jump_buffer > 0);
}

void crew_spring(Tick *tick)
{
    World *world = tick->world;
    Fixed speed = variables_speed(&world->variables, VARIABLE_JUMP_SPEED) * SPRING_PERCENT / 100;
    for (Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        for (int i = 0; i < world->hero_count && means_to_spring(tick, hero); i++) {
            const Hero *mate = &world->heroes[i];
            if (mate != hero && comes_down_on(hero, mate)) {
                hero_launch(hero, speed);
                hero->jump_buffer = 0;
                tick_emit(tick, EVENT_BOOST, hero_id(hero), box_feet(hero->body.box), i);
            }
        }
    }
}
