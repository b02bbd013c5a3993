// Sets a line of dialogue in type, a page at a time. *Stars* round words stress them, and a name in
// braces, such as {jump}, is the player's button.
#pragma once

#include "squall/base/writing.h"
#include "squall/view/widgets.h"

enum {
    PASSAGE_CAPACITY = 320,
    LETTER_SIZE = WRITING_RUN_SIZE,
};

// What is left of a line to set. It borrows the text. Start one with no stress.
typedef struct {
    const char *next, *end;
    bool is_stressed;
} PassageRest;

// One character, a word whose letters join, or a button in its braces.
typedef struct {
    char text[LETTER_SIZE];
    int x, y, width; // px, from the passage's top left
    bool is_stressed;
    PassageRest after;
} Letter;

typedef struct {
    Letter letters[PASSAGE_CAPACITY];
    int count;
    int width, height; // px
} Passage;

typedef struct {
    const Art *art;
    ButtonNames buttons;
    int width; // px
    int rows;
} PassageFrame;

// Sets as much as fits, breaking between words or else anywhere, and moves `rest` past it. It takes
// at least one character, if there is any.
void passage_set(Passage *passage, PassageRest *rest, PassageFrame frame);

typedef struct {
    int shown; // letters
    int ticks; // for the sway of stressed ones
    float opacity;
} PassageStyle;

void passage_draw(const Passage *passage, Canvas *canvas, const Art *art, ButtonNames buttons,
                  Point corner, PassageStyle style);
