// Bitmap text. Strings are UTF-8. A character that the font lacks is drawn with one of the system's
// fonts; failing that, it shows as U+FFFD, as does a bad byte.
#pragma once

#include <stddef.h>

#include "squall/platform/canvas.h"

typedef struct Font Font;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Align;

// The left edge of something `width` wide that is aligned on `x`.
static inline int text_aligned(int x, int width, Align align)
{
    return x - (align == ALIGN_CENTRE ? width / 2 : 0) - (align == ALIGN_RIGHT ? width : 0);
}

// A zeroed TextStyle is left-aligned, in the font's own colours, with no shadow.
typedef struct {
    Color color; // its alpha fades the text
    Align align;
    bool shadow;
    int wrap;  // the width at which lines break; 0 to break only at newlines
    int limit; // else the width at which a line is cut short with an ellipsis; 0 for none
} TextStyle;

// Loads `folder`/`name`.json and its image. NULL on failure.
Font *font_load(const char *folder, const char *name, Error *error);

// NULL is allowed.
void font_destroy(Font *font);

bool font_has(const Font *font, uint32_t character);

int font_line_height(const Font *font);

// The width of the widest line of `text`, or of its first `length` bytes.
int font_width(const Font *font, const char *text);
int font_width_of(const Font *font, const char *text, size_t length);

// Finds the first line of `text`, breaking between words where it can. Returns its length in
// bytes, and sets `rest` to the next line's start, or to NULL after the last line.
size_t font_break_line(const Font *font, const char *text, int wrap, const char **rest);

// The size of `text`, wrapped at `wrap` unless that is 0. x and y are 0.
Rect font_measure(const Font *font, const char *text, int wrap);

// `x` is each line's left, middle or right, by the alignment, and `y` is the first line's top.
// Returns the height drawn.
int font_draw(Canvas *canvas, const Font *font, const char *text, int x, int y, TextStyle style);
