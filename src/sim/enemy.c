#include "enemy.h"

bool enemy_is_down(World *world, const Level *level, int index)
{
    (void)level;
    const Actor *actor = &world->actors[index];
    return actor->gone ? actor->gone != UNBORN : actor_is_down(actor);
}

bool enemy_take_blow(Tick *tick, int index, Blow blow, int32_t *wounds)
{
    const Placement *placement = world_placement(tick->world, tick->level, index);
    if (blow.type == BLOW_CRUSH || *wounds + 1 >= placement_role(placement, ROLE_HEALTH).number) {
        return true;
    }
    ++*wounds;
    tick_emit(tick, EVENT_WOUND, index, box_centre(tick_actor(tick, index)->body.box),
              blow.direction);
    return false;
}

void enemy_report_health(const Placement *placement, int32_t wounds, ActorReport *report)
{
    int health = placement_role(placement, ROLE_HEALTH).number;
    if (health > 1) {
        report->full_health = health;
        report->health = health - wounds;
        report->phase += (uint32_t)wounds << 20;
    }
}
