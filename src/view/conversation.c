#include "conversation.h"

#include <stdlib.h>
#include <string.h>

#include "squall/view/crew_look.h"

// In ticks.
enum {
    NEVER_HEARD = -1,
    OPENING_PAUSE = 6,
    ARRIVAL_PAUSE = 28, // for a companion to fly in
    STOP_PAUSE = 10,
    COMMA_PAUSE = 4,
    LEAST_READING = 66,
    READING_PER_LETTER = 2,
    LONGEST_WAIT_TO_LAND = 150,
    MOUTH_TICKS = 5,
    BLINK_PERIOD = 170,
    BLINK_TICKS = 7,
};

enum {
    ROWS = 3,
    LETTERS_PER_BLIP = 4,
    CHAT_REACH = PIXELS(128),   // beyond which he has walked away from someone he spoke to
    GOSSIP_REACH = PIXELS(400), // or from those whom he overheard
};

// Each takes the floor from those before it.
typedef enum {
    RANK_GOSSIP,
    RANK_REMARK,
    RANK_ANSWER,
    RANK_SCENE,
} TopicRank;

void conversation_init(Conversation *conversation, const Company *company)
{
    *conversation = (Conversation){.company = company, .talker = NOBODY};
    int count = company->level->placement_count;
    conversation->topics = memory_allocate((size_t)count + 1, sizeof(Topic));
    for (int index = 0; index < count; index++) {
        conversation->topics[index] = (Topic){NEVER_HEARD, NEVER_HEARD, .resume = NULL};
    }
}

void conversation_free(Conversation *conversation)
{
    free(conversation->topics);
}

static bool is_pending(const Topic *topic)
{
    return topic->heard_at != NEVER_HEARD && topic->finished_at == NEVER_HEARD;
}

static void drop(Conversation *conversation, int index)
{
    conversation->topics[index].finished_at = conversation->last_tick;
    conversation->talker = conversation->talker == index ? NOBODY : conversation->talker;
}

void conversation_finish(Conversation *conversation)
{
    if (conversation->talker != NOBODY) {
        drop(conversation, conversation->talker);
    }
}

static void raise_topic(Conversation *conversation, int index, int tick)
{
    Topic *topic = &conversation->topics[index];
    *topic = (Topic){tick, NEVER_HEARD, talker_speech(conversation->company->level, index).text,
                     .was_staged = topic->was_staged};
}

// What was heard after this tick is forgotten, and a bubble that was up at it begins again.
static void go_back(Conversation *conversation, int tick)
{
    IndexList talkers = talkers_in(conversation->company->level);
    for (int i = 0; i < talkers.count; i++) {
        int index = talkers.items[i];
        Topic *topic = &conversation->topics[index];
        if (topic->heard_at > tick) {
            drop(conversation, index);
            topic->heard_at = topic->finished_at = NEVER_HEARD;
        } else if (topic->finished_at > tick && !topic->was_staged) {
            raise_topic(conversation, index, topic->heard_at);
        }
    }
}

static void follow_time(Conversation *conversation, int tick)
{
    IndexList talkers = talkers_in(conversation->company->level);
    bool has_leapt = tick > conversation->last_tick + TICKS_PER_SECOND;
    if (tick < conversation->last_tick) {
        go_back(conversation, tick);
    }
    conversation->last_tick = tick;
    for (int i = 0; has_leapt && i < talkers.count; i++) {
        if (is_pending(&conversation->topics[talkers.items[i]])) {
            drop(conversation, talkers.items[i]);
        }
    }
}

void conversation_hear(Conversation *conversation, const Scene *scene, const Events *events)
{
    follow_time(conversation, scene->world->tick);
    for (int i = 0; events && i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->type != EVENT_SAY || event->value != 0) {
            continue;
        }
        int index = talker_of_event(scene->level, event);
        if (!is_pending(&conversation->topics[index])) {
            raise_topic(conversation, index, scene->world->tick);
        }
    }
}

static TopicRank rank_of(const Conversation *conversation, int index, const Speech *speech)
{
    // Someone who starts the level again has seen the scene, and should not be held by it twice.
    bool is_fresh = speech->is_asked || !conversation->topics[index].was_staged;
    if (index == conversation->talker
            ? conversation->is_scene
            : speech->is_scene && is_fresh && conversation->options.amount == DIALOGUE_ALL) {
        return RANK_SCENE;
    }
    if (speech->is_asked) {
        return RANK_ANSWER;
    }
    return speech->speakers[0] >= 0 ? RANK_GOSSIP : RANK_REMARK;
}

static bool has_lapsed(const Conversation *conversation, const World *world, int index,
                       const Speech *speech)
{
    TopicRank rank = rank_of(conversation, index, speech);
    Vec source =
        box_feet(world->actors[rank == RANK_GOSSIP ? speech->speakers[0] : index].body.box);
    Vec hero = box_feet(world_nearest_hero(world, source)->body.box);
    Fixed distance = vec_length(vec_subtract(hero, source));
    if (rank == RANK_ANSWER) {
        return distance > CHAT_REACH;
    }
    return conversation->options.amount == DIALOGUE_NONE ||
           !speech_is_undisturbed(speech, world, conversation->company->level) ||
           (rank == RANK_GOSSIP && distance > GOSSIP_REACH);
}

// A scene that held him in the middle of a jump would spoil the landing.
static bool can_hold(const World *world, int waited)
{
    const Hero *hero = crew_leader(world);
    bool is_steady = hero->body.grounded || hero->mode != HERO_FREE;
    return hero->mode != HERO_DEAD && (is_steady || waited > LONGEST_WAIT_TO_LAND);
}

static void choose_body(Conversation *conversation, const World *world)
{
    const Company *company = conversation->company;
    const Performer *performer = conversation->performer;
    Topic *topic = &conversation->topics[conversation->talker];
    Vec here = box_feet(world->actors[conversation->talker].body.box);
    const Hero *hero = world_nearest_hero(world, here);
    if (conversation->speech.speakers[0] >= 0 &&
        performer == company_find(company, conversation->speech.who)) {
        conversation->body = conversation->speech.speakers[topic->turn++ % TALKER_SPEAKERS];
    } else if (performer == company_standing_at(company, conversation->talker)) {
        conversation->body = conversation->talker;
    } else if (performer->character.part == PART_HERO) {
        conversation->body = hero_id(hero);
    } else if (performer == conversation->companion) {
        conversation->body = NOBODY;
    } else {
        conversation->body = company_locate(company, world, performer, box_feet(hero->body.box));
    }
}

static PassageRest translated_words(const Wording *wording, const SpokenLine *line)
{
    Phrase words = phrase_format("%.*s", line->length, line->words);
    const char *shown = wording_show(wording, words.text);
    return shown == words.text ? (PassageRest){line->words, line->words + line->length, false}
                               : (PassageRest){shown, shown + strlen(shown), false};
}

static void turn_page(Conversation *conversation, const World *world)
{
    const Company *company = conversation->company;
    if (!conversation_has_more(conversation)) {
        SpokenLine *line = &conversation->line;
        conversation->topics[conversation->talker].resume = conversation->next_line;
        if (!speech_next_line(&conversation->speech, &company->troupe.known,
                              &conversation->next_line, line)) {
            conversation_finish(conversation);
            return;
        }
        conversation->rest = translated_words(company->wording, line);
        conversation->performer = company_find(company, line->who);
        choose_body(conversation, world);
    }
    PassageFrame frame = {company->art, conversation->options.buttons,
                          conversation->is_scene ? SCENE_TEXT_WIDTH : BUBBLE_TEXT_WIDTH, ROWS};
    passage_set(&conversation->passage, &conversation->rest, frame);
    conversation->pages++;
    conversation->typed = 0;
    conversation->wait = OPENING_PAUSE;
}

static const Performer *find_companion(const Conversation *conversation)
{
    const Company *company = conversation->company;
    const char *cursor = conversation->next_line;
    SpokenLine line;
    while (speech_next_line(&conversation->speech, &company->troupe.known, &cursor, &line)) {
        const Performer *performer = company_find(company, line.who);
        if (performer->character.part == PART_COMPANION &&
            performer != company_standing_at(company, conversation->talker)) {
            return performer;
        }
    }
    return NULL;
}

static void give_floor(Conversation *conversation, const World *world, int index, bool is_scene)
{
    Topic *topic = &conversation->topics[index];
    topic->was_staged |= is_scene;
    conversation->talker = index;
    conversation->speech = talker_speech(conversation->company->level, index);
    conversation->is_scene = is_scene;
    conversation->next_line = topic->resume;
    conversation->companion = find_companion(conversation);
    conversation->rest = (PassageRest){0};
    conversation->age = 0;
    turn_page(conversation, world);
    if (conversation->companion && conversation->performer == conversation->companion) {
        conversation->wait = ARRIVAL_PAUSE;
    }
}

// Returns whether any other is left waiting.
static bool choose_talker(Conversation *conversation, const World *world)
{
    IndexList talkers = talkers_in(conversation->company->level);
    int best = NOBODY;
    int64_t best_claim = INT64_MIN;
    TopicRank best_rank = RANK_GOSSIP;
    int pending = 0;
    for (int i = 0; i < talkers.count; i++) {
        int index = talkers.items[i];
        const Topic *topic = &conversation->topics[index];
        if (!is_pending(topic)) {
            continue;
        }
        Speech speech = talker_speech(conversation->company->level, index);
        TopicRank rank = rank_of(conversation, index, &speech);
        bool has_floor = index == conversation->talker;
        if (has_lapsed(conversation, world, index, &speech) &&
            !(rank == RANK_SCENE && speech.is_asked)) {
            drop(conversation, index);
            continue;
        }
        pending++;
        // Among equals, whoever has the floor keeps it, and then the first heard comes first.
        int64_t claim = ((int64_t)rank << 32) - (has_floor ? 0 : topic->heard_at);
        if (claim > best_claim &&
            (has_floor || rank != RANK_SCENE || can_hold(world, world->tick - topic->heard_at))) {
            best = index;
            best_claim = claim;
            best_rank = rank;
        }
    }
    if (best != NOBODY && best != conversation->talker) {
        give_floor(conversation, world, best, best_rank == RANK_SCENE);
    }
    return pending > 1;
}

static int reading_time(const Conversation *conversation)
{
    return LEAST_READING + READING_PER_LETTER * conversation->passage.count;
}

static void type_letter(Conversation *conversation)
{
    const Passage *passage = &conversation->passage;
    conversation->has_blipped = conversation->typed % LETTERS_PER_BLIP == 0;
    char letter = passage->letters[conversation->typed++].text[0];
    if (conversation->typed == passage->count) {
        conversation->wait = reading_time(conversation);
    } else if (passage->letters[conversation->typed].text[0] == ' ' && strchr(".!?:,;", letter)) {
        conversation->wait = strchr(",;", letter) ? COMMA_PAUSE : STOP_PAUSE;
    }
}

void conversation_tick(Conversation *conversation, const World *world)
{
    conversation->has_blipped = false;
    bool is_hurried = choose_talker(conversation, world);
    if (conversation->talker == NOBODY) {
        return;
    }
    conversation->age++;
    bool is_typed = conversation->typed == conversation->passage.count;
    if (conversation->wait > 0) {
        // With others waiting, time to read runs a half faster, or they would fall far behind him.
        conversation->wait -= 1 + (is_hurried && is_typed && conversation->age % 2);
    } else if (!is_typed) {
        type_letter(conversation);
    } else if (!conversation->is_scene) {
        turn_page(conversation, world);
        choose_talker(conversation, world);
    }
}

void conversation_advance(Conversation *conversation, const World *world)
{
    if (conversation->talker == NOBODY) {
        return;
    }
    if (conversation->typed < conversation->passage.count) {
        conversation->typed = conversation->passage.count;
        conversation->wait = reading_time(conversation);
    } else {
        turn_page(conversation, world);
    }
}

PortraitFrame conversation_expression(const Conversation *conversation)
{
    if (conversation_is_typing(conversation)) {
        bool is_open = conversation->wait <= 0 && conversation->typed / MOUTH_TICKS % 2 == 0;
        return is_open ? PORTRAIT_SPEAKING : PORTRAIT_AT_REST;
    }
    return conversation->age % BLINK_PERIOD >= BLINK_PERIOD - BLINK_TICKS ? PORTRAIT_BLINKING
                                                                          : PORTRAIT_AT_REST;
}
