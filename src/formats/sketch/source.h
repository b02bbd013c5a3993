// The text form of a sketch, cut into statements and rooms, with the place of every word.
#pragma once

#include "squall/formats/sketch.h"

enum {
    MAX_WORDS = 256 // in a statement
};

typedef struct {
    const char *text; // without its quotation marks
    int line, column;
} SourceWord;

// One `map` block, or an empty `room`.
typedef struct {
    int number;        // from 1; the statements before the first map belong to an empty room 0
    Rect area;         // in the level
    const char **rows; // its characters
    int row_capacity;
    int first_line;
} SourceRoom;

typedef struct {
    const SourceWord *words;
    int count;              // at least 1
    const SourceRoom *room; // the latest one, from whose corner its cells are counted
} Statement;

typedef struct {
    Arena arena;
    const char *name;
    Error *error;
    Statement *statements; // `map` lines included
    int statement_count, statement_capacity;
    SourceRoom **rooms;
    int room_count, room_capacity;
    int columns, rows; // that hold every room
} Source;

// Call source_free whether or not it succeeds.
bool source_read(Source *source, const char *text, const char *name, Error *error);
// Fails, naming the place of the zero byte that ends `text` before its file does.
bool source_refuse_zero(const char *text, const char *name, Error *error);

void source_free(Source *source);

// Both give "NAME:LINE:COLUMN: CAUSE" and return false. The second takes the cause from the error.
bool source_fail(const Source *source, SourceWord at, const char *format, ...) PRINTF_LIKE(3, 4);
bool source_locate(const Source *source, SourceWord at);

// A cell of a room as a place to report.
SourceWord source_cell(const SourceRoom *room, int column, int row);

bool statement_is(const Statement *statement, const char *keyword);

// Two numbers with `separator` between, such as "3,4" or "16x2.5", times 256.
bool source_pair(const Source *source, SourceWord word, char separator, Vec *pair);

// "COLUMN,ROW" in whole cells from the statement's room, then "COLUMNSxROWS" if `size` is given.
// The area must lie in the level.
bool source_area(const Source *source, const Statement *statement, SourceWord corner,
                 const SourceWord *size, Rect *area);

// The same for a corner of a cell, which need not lie in the level.
bool source_corner(const Source *source, const Statement *statement, SourceWord word, Vec *corner);

// Draws the rooms, and the statements that fill an area or an outline.
bool source_draw_terrain(const Source *source, Sketch *sketch);

// Whether the character draws terrain or air, and so cannot be a key.
bool mark_is_terrain(char mark);

// Places what the keys stand for, and the `actor`, `path` and `prop` statements.
bool source_place_things(const Source *source, Sketch *sketch);
