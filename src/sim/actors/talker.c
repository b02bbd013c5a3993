// A talker reports its lines, one a tick, and changes nothing outside itself.
#include "squall/sim/talker.h"

#include "../switches.h"
#include "../talk.h"
#include "squall/base/language.h"

enum {
    GOSSIP_REACH = PIXELS(176), // near enough for both speakers to be on the screen
};

enum {
    WHO = POWERED_PROPERTY_COUNT,
    TEXT,
    SCENE,
    NEAR,
    FACING,
    HIDDEN,
    SPEAKER,
    SECOND_SPEAKER,
    AGAIN,
};

enum {
    IDLE,
    TALKING,
};

enum {
    NEXT_LINE,
    NEXT_BYTE, // of the text
};

static const Property properties[] = {
    POWERED_PROPERTIES("It speaks while this many are on."),
    [WHO] = TEXT_PROPERTY("who", "", "Who speaks: one of the cast, such as tolly, or any name.",
                          .suggested = "tolly", .found_in = "cast"),
    [TEXT] = TEXT_PROPERTY("text", "",
                           "A line for each bubble. One may begin with its own speaker and mood, "
                           "as in \"kit (cross): Oi.\"",
                           .suggested = "Lovely weather.", .is_shown = true),
    [SCENE] = BOOL_PROPERTY("scene", false, "It is said in a box with portraits, and play waits."),
    [NEAR] = NUMBER_PROPERTY("near", 0, 0, 4096, "px",
                             "It speaks unasked, once a hero is this near; 0: it does not."),
    [FACING] = CHOICE_PROPERTY("facing", "left", "left|right",
                               "The way that it looks until a hero comes.", .role = ROLE_FACING),
    [HIDDEN] = BOOL_PROPERTY("hidden", false, "It is only a voice, and nobody stands here."),
    [SPEAKER] = LINK_PROPERTY("speaker", "An actor, such as a guard, who says it while unaware."),
    [SECOND_SPEAKER] = LINK_PROPERTY("speaker2", "Another, who says every second line."),
    [AGAIN] = INT_PROPERTY("again", 0, 0, 36000, "ticks",
                           "For a hint: it speaks unasked again after this long; 0: only once."),
};

IndexList talkers_in(const Level *level)
{
    return level->by_kind[KIND_TALKER];
}

// Objects may share an id, so the place counts too.
int talker_of_event(const Level *level, const Event *event)
{
    IndexList talkers = talkers_in(level);
    int found = talkers.items[0];
    for (int i = 0; i < talkers.count; i++) {
        const Placement *placement = &level->placements[talkers.items[i]];
        if (placement->id == event->id && vec_equal(box_feet(placement->box), event->position)) {
            found = talkers.items[i];
        }
    }
    return found;
}

static bool is_gossip(const Value *values)
{
    return values[SPEAKER].link >= 0 || values[SECOND_SPEAKER].link >= 0;
}

// The actor who says the first line, or -1.
static int first_speaker(const Value *values)
{
    return values[SPEAKER].link >= 0 ? values[SPEAKER].link : values[SECOND_SPEAKER].link;
}

static bool is_asked(const Placement *placement)
{
    const Value *values = placement->values;
    return !placement->is_linked && !values[POWERED_INVERT].number && !values[NEAR].number &&
           !is_gossip(values);
}

Speech talker_speech(const Level *level, int index)
{
    const Value *values = level->placements[index].values;
    int first = first_speaker(values);
    int second = values[SECOND_SPEAKER].link >= 0 ? values[SECOND_SPEAKER].link : first;
    const char *usual = first >= 0 ? actor_kind(level->placements[first].kind)->look.who : NULL;
    return (Speech){.who = values[WHO].text[0] || !usual ? values[WHO].text : usual,
                    .text = values[TEXT].text,
                    .is_scene = values[SCENE].number,
                    .is_hidden = values[HIDDEN].number || first >= 0,
                    .is_asked = is_asked(&level->placements[index]),
                    .speakers = {first, second}};
}

bool speech_is_undisturbed(const Speech *speech, const World *world, const Level *level)
{
    for (int i = 0; i < TALKER_SPEAKERS && speech->speakers[i] >= 0; i++) {
        const Actor *speaker = &world->actors[speech->speakers[i]];
        Emote emote = actor_describe(world, level, speech->speakers[i]).emote;
        if (speaker->gone || actor_is_down(speaker) ||
            (emote != EMOTE_NONE && emote != EMOTE_ASLEEP)) {
            return false;
        }
    }
    return true;
}

static void begin(Tick *tick, int index)
{
    Actor *talker = tick_actor(tick, index);
    talker->stays_on = true;
    talker->memory[NEXT_LINE] = 0;
    talker->memory[NEXT_BYTE] = 0;
    actor_enter(tick->world, talker, TALKING);
}

void talker_cue(Tick *tick, int index)
{
    if (index >= 0 && tick_actor(tick, index)->kind == KIND_TALKER &&
        !tick_actor(tick, index)->stays_on) {
        begin(tick, index);
    }
}

static bool has_hero_near(const World *world, Box box, Fixed reach)
{
    Vec centre = box_centre(box);
    const Hero *hero = world_nearest_hero(world, centre);
    Vec away = vec_subtract(box_centre(hero->body.box), centre);
    return hero_is_in_play(hero) && vec_dot(away, away) <= (int64_t)reach * reach &&
           int_abs(away.y) <= int_max(reach / 2, HERO_HEIGHT);
}

static bool is_due(const Tick *tick, int index)
{
    const Placement *placement = &tick->level->placements[index];
    const Value *values = placement->values;
    bool is_powered = placement->is_linked || values[POWERED_INVERT].number;
    if (is_asked(placement) ||
        (is_powered && !switch_is_triggered(tick_actor(tick, index), values))) {
        return false;
    }

    int source = is_gossip(values) ? first_speaker(values) : index;
    Fixed reach = values[NEAR].number || is_powered ? values[NEAR].number : GOSSIP_REACH;
    if (reach != 0 && !has_hero_near(tick->world, tick_actor(tick, source)->body.box, reach)) {
        return false;
    }
    Speech speech = talker_speech(tick->level, index);
    return speech_is_undisturbed(&speech, tick->world, tick->level);
}

static bool may_speak(const Tick *tick, int index)
{
    const Actor *talker = tick_actor(tick, index);
    if (!talker->stays_on) {
        return true;
    }
    int again = tick->level->placements[index].values[AGAIN].number;
    return again > 0 && talker->state == IDLE && world_state_age(tick->world, talker) >= again;
}

static void start(World *world, const Level *level, int index)
{
    world->actors[index].facing = level->placements[index].values[FACING].number ? 1 : -1;
}

static void step(Tick *tick, int index)
{
    Actor *talker = tick_actor(tick, index);
    if (may_speak(tick, index) && is_due(tick, index)) {
        begin(tick, index);
    }
    if (talker->state != TALKING) {
        return;
    }

    Speech speech = talker_speech(tick->level, index);
    SpokenLine line;
    const char *cursor = speech.text + talker->memory[NEXT_BYTE];
    if (speech_next_line(&speech, NULL, &cursor, &line)) {
        talker->memory[NEXT_BYTE] = (int32_t)(cursor - speech.text);
        tick_emit(tick, EVENT_SAY, index, box_feet(talker->body.box), talker->memory[NEXT_LINE]++);
    } else {
        actor_enter(tick->world, talker, IDLE);
    }
}

static void use(Tick *tick, int index, Hero *hero)
{
    (void)hero;
    if (tick_actor(tick, index)->state == IDLE) {
        begin(tick, index);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Placement *placement = world_placement(world, level, index);
    report->usable = is_asked(placement) && placement->values[TEXT].text[0] != '\0';
}

const ActorKind talker_kind = {
    .name = "talker",
    .help = TR_NOOP(
        "Says its lines once when it is powered, or else whenever it is spoken to with Use."),
    .width = 16,
    .height = 24,
    .traits = TRAIT_FIXTURE | TRAIT_PLACED | TRAIT_POWERED | TRAIT_STAGING | TRAIT_UNSEEN,
    .properties = PROPERTIES(properties),
    .states = STATES("idle", "talking"),
    .look = {.depth = DEPTH_FURNITURE, .style = STYLE_ICON},
    .start = start,
    .step = step,
    .use = use,
    .describe = describe,
};
