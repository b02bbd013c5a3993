#include "../hanging.h"
#include "../tick.h"
#include "squall/base/language.h"
#include "squall/sim/grapnel.h"

enum {
    HANGER,
    LINE,
};

static const Property properties[] = {
    [HANGER] = LINK_PROPERTY("hanger", "A lift or platform that it moves with.",
                             .links_to = "lift|platform"),
    [LINE] = INT_PROPERTY("line", 0, 0, 4096, "px",
                          "How far up the line that it hangs on is drawn; 0 reaches the ceiling.",
                          .only_looks = true),
};

static Vec anchor_of(const World *world, const Level *level, int index)
{
    return hanging_feet(world, index, level->placements[index].values[HANGER].link);
}

static bool check(const Level *level, int index, Error *error)
{
    return hanging_check(level, level->placements[index].values[HANGER].link, error);
}

static void step(Tick *tick, int index)
{
    Body *body = &tick_actor(tick, index)->body;
    body->velocity = vec_subtract(anchor_of(tick->world, tick->level, index), box_feet(body->box));
    body->box = box_moved(body->box, body->velocity);
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    int hanger = level->placements[index].values[HANGER].link;
    int line = (int)level->placements[index].values[LINE].number;
    report->anchor = anchor_of(world, level, index);
    if (hanger >= 0) {
        report->has_partner = true;
        report->partner_anchor = box_feet(world->actors[hanger].body.box);
    } else if (line > 0) {
        Box box = world->actors[index].body.box;
        report->has_partner = true;
        report->partner_anchor = (Vec){box_feet(box).x, box.y - PIXELS(line)};
    }
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    int hanger = level->placements[index].values[HANGER].link;
    if (hanger >= 0) {
        ActorFacts carrier = actor_facts(level, hanger);
        facts->is_hung = true;
        facts->hanger = hanger;
        facts->corner_count = carrier.corner_count;
        facts->corners = carrier.corners;
        facts->ends[0] = carrier.ends[0];
        facts->ends[1] = carrier.ends[1];
    }
}

const ActorKind ring_kind = {
    .name = "ring",
    .help = TR_NOOP(
        "The grapnel catches it from below, within 128 px. The rope is fixed at its point."),
    .width = 12,
    .height = 12,
    .traits = TRAIT_RING | TRAIT_PLACED,
    .hints = HINT_AIRBORNE,
    .symbol = 'O',
    .reach = ROPE_LONGEST / FIXED_ONE,
    .properties = PROPERTIES(properties),
    .look = {.depth = DEPTH_THINGS, .style = STYLE_RING},
    .check = check,
    .step = step,
    .describe = describe,
    .facts = give_facts,
};
