// Those who speak in a level, with their pictures, and where in it each of them is.
#pragma once

#include "squall/formats/character.h"
#include "squall/view/drawing.h"

enum {
    PORTRAIT_SIZE = 64, // px
    FACE_SIZE = 36,     // the middle of one
};

// The frames of a portrait, from the left. It need only have the first.
typedef enum {
    PORTRAIT_AT_REST,
    PORTRAIT_SPEAKING,
    PORTRAIT_BLINKING,
} PortraitFrame;

typedef struct {
    Character character;
    Texture *portraits[MOST_MOODS]; // NULL for one that could not be read
    Sprites *sprites;               // his own atlas, or NULL
} Performer;

typedef struct {
    const Art *art;
    const Level *level;
    const Wording *wording;
    Troupe troupe;
    Performer performers[MOST_CHARACTERS + 1]; // as in the troupe; the next is a nameless one
    const Performer **standing;                // for each talker: who stands there, or NULL
} Company;

// Whatever cannot be read is left out, with a warning; `warnings` may be NULL.
void company_load(Company *company, const Art *art, const Level *level, const AssetSearch *search,
                  const Wording *wording, const char *level_path, Warnings *warnings);
void company_free(Company *company);

// Never NULL.
const Performer *company_find(const Company *company, const char *who);

// His name, in the player's language.
const char *company_name(const Company *company, const Performer *performer);

// Who stands at the talker with this index, or NULL.
const Performer *company_standing_at(const Company *company, int index);

// The actor or standing talker that is this performer, nearest to a point; NOBODY if none is near.
int company_locate(const Company *company, const World *world, const Performer *performer,
                   Vec near);

// One of his clips, such as "idle" or "talk"; or else the nearest thing to it, even a stranger's.
const Clip *company_clip(const Company *company, const Performer *performer, const char *name);

// NULL if he has none.
Texture *performer_portrait(const Performer *performer, const char *mood);

// Fills `area`, a square, with the whole portrait; or, if it is smaller, with the face.
void portrait_draw(Canvas *canvas, Texture *portrait, PortraitFrame frame, Rect area, Paint paint);

// Those who stand in the level. The one whose index is `talking` talks.
void company_draw(const Company *company, const Drawing *drawing, int talking, int ticks);
