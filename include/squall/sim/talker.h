// What a talker says, and who says it. The simulation only reports each line, as an EVENT_SAY; how
// long it shows is for the view to decide.
#pragma once

#include "squall/base/files.h"
#include "squall/sim/world.h"

enum {
    MOOD_NAME_SIZE = 32,
    TALKER_SPEAKERS = 2,
};

// One bubble's worth.
typedef struct {
    const char *who;           // borrowed from the level or the cast; may be ""
    char mood[MOOD_NAME_SIZE]; // may be ""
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

// Reads the next line that is not blank, and moves `cursor`, a place in the speech's text, past it.
// Returns false if there is none. A line that begins "NAME:" or "NAME (MOOD):" is said by NAME, if
// that is the speech's own `who` or is among `cast`, which may be NULL. Any other is all words.
bool speech_next_line(const Speech *speech, const Listing *cast, const char **cursor,
                      SpokenLine *line);
