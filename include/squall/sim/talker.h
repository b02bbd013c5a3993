// What a talker says, and who says it. The simulation only reports each line, as an EVENT_SAY; how
// long it shows is for the view to decide.
#pragma once

#include "squall/sim/world.h"

enum {
    CAST_NAME_SIZE = 32, // of a character or a mood, with its zero byte
    TALKER_SPEAKERS = 2,
};

// One bubble's worth.
typedef struct {
    const char *who;           // borrowed from the level; may be ""
    char mood[CAST_NAME_SIZE]; // in lower case, or ""
    const char *words;         // borrowed from the text, and not ended by a zero byte
    int length;                // of the words, in bytes
} SpokenLine;

// How a talker is set up. Its text is borrowed from the level.
typedef struct {
    const char *who; // says the lines that name nobody
    const char *text;
    bool is_scene;                 // play waits for it
    bool is_hidden;                // nobody stands where it is
    bool is_asked;                 // it is spoken to with Use
    int speakers[TALKER_SPEAKERS]; // the indices of the actors who say it by turns, or -1
} Speech;

IndexList talkers_in(const Level *level);

// The index of the talker that an EVENT_SAY comes from.
int talker_of_event(const Level *level, const Event *event);

Speech talker_speech(const Level *level, int index);

// Whether those who say it are all on their feet and unaware. True if it has no such speakers.
bool speech_is_undisturbed(const Speech *speech, const World *world, const Level *level);

// Reads line `number`, counting from 0 and leaving out blank ones. Returns false past the last.
// A line that begins "NAME: " or "NAME (MOOD): " is said by NAME, if that is the speech's own `who`
// or one of the level's cast. Any other line is all words.
bool speech_line(const Speech *speech, const Level *level, int number, SpokenLine *line);

// Copies out, in lower case, the next name at or after `*cursor` that begins a line in that way,
// whether or not it is a character's. Returns false if there are no more.
bool speech_next_name(const char **cursor, char name[CAST_NAME_SIZE]);
