// Several lines of UTF-8 being typed: the text, its wrapping, a selection and an undo history. It
// draws nothing; text_box.h does. Places in it are byte offsets, always between characters.
#pragma once

#include <SDL.h>

#include "squall/view/font.h"

typedef struct {
    char *text;
    int caret;
    int anchor; // the selection runs between this and the caret
} TextState;

// A row on the screen, without the line break or the space that it wraps at.
typedef struct {
    int start, end;
} TextRow;

typedef struct {
    const Font *font;
    int width; // px
    int limit; // bytes

    TextState now;
    TextRow *rows;
    int row_count, row_capacity;
    int goal; // px from the left that Up and Down keep to, or -1

    TextState *history; // `done` states to undo to, and then those to redo to
    int done, history_count, history_capacity;
    bool joins_typing; // the next letter belongs to the last step
} TextArea;

// The caret starts at the end.
TextArea text_area_create(const Font *font, int width, int limit, const char *text);
void text_area_free(TextArea *area);

// In place of the selection. Any system's line breaks are taken. Returns false, changing nothing,
// if that would pass the limit.
bool text_area_insert(TextArea *area, const char *text);
// Typing, and the usual keys for moving, selecting, deleting, the clipboard and undo. `page` is how
// many rows show. Returns false as text_area_insert does.
bool text_area_handle(TextArea *area, const SDL_Event *event, int page);

int text_area_row_of(const TextArea *area, int place);
// In px from the left of a row. A place outside the row counts as its nearer end.
int text_area_x_of(const TextArea *area, int row, int place);
// The nearest place to a point. A row above the first gives the start, and one below the last the
// end.
int text_area_place_at(const TextArea *area, int row, int x);
// Keeps the anchor where it is if it `selects`.
void text_area_move(TextArea *area, int place, bool selects);
void text_area_select_word(TextArea *area);
