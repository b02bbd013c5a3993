// What is being said: which talker has the floor, its present page, and how much of that is typed.
// Talkers that are heard meanwhile wait their turn.
#pragma once

#include "company.h"
#include "passage.h"
#include "squall/view/dialogue.h"

// In px.
enum {
    BUBBLE_TEXT_WIDTH = 164,
    SCENE_TEXT_WIDTH = 316,
};

// How a talker's lines stand with the player.
typedef struct {
    int heard_at;       // the tick, or NEVER_HEARD
    int finished_at;    // likewise
    const char *resume; // the line from which it goes on
    int turn;           // how many of its lines its own speakers have said
    bool was_staged;    // as a scene, in this run or an earlier one
} Topic;

typedef struct {
    const Company *company;
    DialogueOptions options;
    Topic *topics; // by actor's index
    int last_tick; // of the world

    int talker; // an actor's index, or NOBODY; the rest holds only while there is one
    Speech speech;
    bool is_scene;
    const Performer *companion; // who flies in for it, or NULL
    const char *next_line;
    SpokenLine line;
    const Performer *performer;
    int body; // the speaker's actor index or hero's id; NOBODY if he has none, or flies
    PassageRest rest;
    Passage passage;
    int pages; // begun so far, by all talkers
    int typed; // letters
    int wait;  // ticks until the next letter, or the next page
    int age;   // ticks since it took the floor
    bool has_blipped;
} Conversation;

void conversation_init(Conversation *conversation, const Company *company);
void conversation_free(Conversation *conversation);

// Takes note of a tick's events, which may be NULL, and of any leap in time.
void conversation_hear(Conversation *conversation, const Scene *scene, const Events *events);

// Gives the floor to whoever is due, and types or turns the page.
void conversation_tick(Conversation *conversation, const World *world);

// Shows the rest of the page, or else the next.
void conversation_advance(Conversation *conversation, const World *world);

// Ends what this talker has to say.
void conversation_finish(Conversation *conversation);

static inline bool conversation_is_typing(const Conversation *conversation)
{
    return conversation->talker != NOBODY && conversation->typed > 0 &&
           conversation->typed < conversation->passage.count;
}

// Whether the line goes on in another page.
static inline bool conversation_has_more(const Conversation *conversation)
{
    return conversation->rest.next < conversation->rest.end;
}

// The frame of the speaker's portrait.
PortraitFrame conversation_expression(const Conversation *conversation);
