#include "attack.h"

#include "squall/sim/sight.h"

// Turns a count of ticks from the start of the table into one from the start of its phase.
static const AttackPhase *phase_at(const Attack *attack, int *elapsed)
{
    const AttackPhase *phase = attack->phases;
    for (; *elapsed >= phase->ticks; phase++) {
        *elapsed -= phase->ticks;
    }
    return phase;
}

const AttackPhase *attack_phase(const Level *level, const Actor *actor, int *elapsed)
{
    if (actor->memory[MIND_ATTACK] == 0) {
        return NULL;
    }
    int ticks = int_max(actor->memory[MIND_ATTACK] - 2, 0);
    const AttackPhase *phase = phase_at(watcher_attack(level, actor), &ticks);
    if (elapsed) {
        *elapsed = ticks;
    }
    return phase;
}

void attack_play_phase(Tick *tick, int index, int phase)
{
    Actor *actor = tick_actor(tick, index);
    actor->memory[MIND_ATTACK] = 1;
    for (int i = 0; i < phase; i++) {
        actor->memory[MIND_ATTACK] += watcher_attack(tick->level, actor)->phases[i].ticks;
    }
    attack_continue(tick, index);
}

void attack_continue(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    int elapsed = actor->memory[MIND_ATTACK] - 1;
    const AttackPhase *phase = phase_at(watcher_attack(tick->level, actor), &elapsed);
    if (elapsed == 0 && !(phase->flags & PHASE_CONTINUES)) {
        actor->state_since = tick->world->clock; // plays the clip from its start
    }

    bool is_over = (phase->flags & PHASE_ENDS) && elapsed + 1 == phase->ticks;
    actor->memory[MIND_ATTACK] = is_over ? 0 : actor->memory[MIND_ATTACK] + 1;
    if (phase->act) {
        phase->act(tick, index, elapsed);
    } else {
        actor_stand(tick, index);
    }
}

Box attack_box_ahead(const Actor *actor, Fixed reach)
{
    Box box = actor->body.box;
    Box middle = {box_centre(box).x, box.y, 0, box.h};
    return box_swept(middle, (Vec){actor->facing * (box.w / 2 + reach), 0});
}

bool attack_reaches(const Tick *tick, int index, const Hero *hero, Box area)
{
    Vec from = box_centre(tick_actor(tick, index)->body.box);
    return hero_is_exposed(hero) && box_overlaps(area, hero->body.box) &&
           sight_is_clear(&tick->scene, from, box_centre(hero->body.box), NOBODY);
}

bool attack_hit(Tick *tick, int index, Box area)
{
    bool has_reached = false;
    for (int i = 0; i < tick->world->hero_count; i++) {
        Hero *hero = &tick->world->heroes[i];
        if (attack_reaches(tick, index, hero, area)) {
            hero_hurt(tick, hero, tick_actor(tick, index)->facing);
            has_reached = true;
        }
    }
    return has_reached;
}
