#include "source.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/text.h"

enum {
    MAX_STATEMENTS = 1 << 14,
    NUMBER_LIMIT = 1 << 13, // keeps cells times 16 px within a Fixed
};

bool source_fail(const Source *source, SourceWord at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(source->error->text, sizeof source->error->text, format, arguments);
    va_end(arguments);
    return source_locate(source, at);
}

bool source_locate(const Source *source, SourceWord at)
{
    return error_locate(source->error, "%s:%d:%d", source->name, at.line, at.column);
}

SourceWord source_cell(const SourceRoom *room, int column, int row)
{
    return (SourceWord){"", room->first_line + row, column + 1};
}

bool statement_is(const Statement *statement, const char *keyword)
{
    return strcmp(statement->words[0].text, keyword) == 0;
}

bool source_pair(const Source *source, SourceWord word, char separator, Vec *pair)
{
    char first[2 * NUMBER_TEXT_SIZE];
    char *second = text_copy(first, sizeof first, word.text) ? strchr(first, separator) : NULL;
    if (second) {
        *second++ = '\0';
    }

    double x = 0;
    double y = 0;
    if (!second || !text_to_number(first, &x) || !text_to_number(second, &y) ||
        fabs(x) > NUMBER_LIMIT || fabs(y) > NUMBER_LIMIT) {
        return source_fail(source, word, "expected two numbers up to %d, like 4%c2, not \"%s\"",
                           NUMBER_LIMIT, separator, word.text);
    }
    *pair = (Vec){(Fixed)lround(x * FIXED_ONE), (Fixed)lround(y * FIXED_ONE)};
    return true;
}

static bool read_cells(const Source *source, SourceWord word, char separator, int *x, int *y)
{
    Vec pair = {0};
    if (!source_pair(source, word, separator, &pair)) {
        return false;
    }
    if (pair.x % FIXED_ONE != 0 || pair.y % FIXED_ONE != 0) {
        return source_fail(source, word, "expected whole cells, not \"%s\"", word.text);
    }
    *x = pair.x / FIXED_ONE;
    *y = pair.y / FIXED_ONE;
    return true;
}

bool source_corner(const Source *source, const Statement *statement, SourceWord word, Vec *corner)
{
    if (!read_cells(source, word, ',', &corner->x, &corner->y)) {
        return false;
    }
    *corner = vec_add(*corner, (Vec){statement->room->area.x, statement->room->area.y});
    return true;
}

bool source_area(const Source *source, const Statement *statement, SourceWord corner,
                 const SourceWord *size, Rect *area)
{
    *area = (Rect){.w = 1, .h = 1};
    if (!read_cells(source, corner, ',', &area->x, &area->y) ||
        (size && !read_cells(source, *size, 'x', &area->w, &area->h))) {
        return false;
    }
    area->x += statement->room->area.x;
    area->y += statement->room->area.y;

    Rect inside = rect_intersection(*area, (Rect){0, 0, source->columns, source->rows});
    if (area->w < 1 || area->h < 1 || inside.w != area->w || inside.h != area->h) {
        return source_fail(source, corner, "%dx%d cells at %d,%d are not within the level's %dx%d",
                           area->w, area->h, area->x, area->y, source->columns, source->rows);
    }
    return true;
}

// Ends the word at `*cursor` in place, taking out its quotation marks, and moves past it.
// Returns false if a quotation is left open.
static bool cut_word(char **cursor)
{
    char *read = *cursor;
    char *write = read;
    bool quoted = false;
    for (; *read && (quoted || (*read != ' ' && *read != '\t')); read++) {
        if (*read == '"') {
            quoted = !quoted;
        } else if (quoted && *read == '\\' && read[1]) {
            read++;
            *write++ = (char)(*read == 'n' ? '\n' : *read);
        } else {
            *write++ = *read;
        }
    }
    *cursor = *read ? read + 1 : read;
    *write = '\0';
    return !quoted;
}

static bool split_words(Source *source, char *line, int number, Statement *statement)
{
    SourceWord words[MAX_WORDS];
    int count = 0;
    for (char *cursor = line + strspn(line, " \t"); *cursor && *cursor != '#';
         cursor += strspn(cursor, " \t")) {
        SourceWord word = {cursor, number, (int)(cursor - line) + 1};
        if (count == MAX_WORDS) {
            return source_fail(source, word, "a line may have at most %d words", MAX_WORDS);
        }
        if (!cut_word(&cursor)) {
            return source_fail(source, word, "a quotation mark is never closed");
        }
        words[count++] = word;
    }

    SourceWord *kept = arena_allocate(&source->arena, (size_t)count, sizeof(SourceWord));
    memcpy(kept, words, (size_t)count * sizeof(SourceWord));
    *statement = (Statement){kept, count, source->rooms[source->room_count - 1]};
    return true;
}

static SourceRoom *add_room(Source *source)
{
    SourceRoom *room = arena_allocate(&source->arena, 1, sizeof *room);
    room->number = source->room_count;
    source->rooms = memory_grow(source->rooms, &source->room_capacity, source->room_count + 1,
                                sizeof(SourceRoom *));
    source->rooms[source->room_count++] = room;
    return room;
}

// Without a place of its own, a room goes to the right of the one before.
// `size_words` follow the place.
static bool open_room(Source *source, Statement *statement, int size_words)
{
    Rect before = statement->room->area;
    SourceRoom *room = add_room(source);
    room->area = (Rect){before.x + before.w, before.y, 0, 0};
    room->first_line = statement->words[0].line + 1;
    statement->room = room;

    int place_words = statement->count - 1 - size_words;
    if (place_words < 0 || place_words > 1) {
        return source_fail(source, statement->words[place_words < 0 ? 0 : 2 + size_words],
                           "expected: %s",
                           size_words ? "room [COLUMN,ROW] COLUMNSxROWS" : "map [COLUMN,ROW]");
    }
    return place_words == 0 ||
           read_cells(source, statement->words[1], ',', &room->area.x, &room->area.y);
}

static bool add_row(Source *source, SourceRoom *room, const char *line)
{
    int length = (int)strlen(line);
    if (room->area.h > 0 && length != room->area.w) {
        return source_fail(source, source_cell(room, int_min(length, room->area.w), room->area.h),
                           "this row has %d cells, but the map's first has %d (a map closes with "
                           "\"end\")",
                           length, room->area.w);
    }
    room->rows =
        memory_grow(room->rows, &room->row_capacity, room->area.h + 1, sizeof(const char *));
    room->rows[room->area.h++] = line;
    room->area.w = length;
    return true;
}

static bool close_room(Source *source, const SourceRoom *room)
{
    SourceWord heading = source_cell(room, 0, -1);
    Rect area = room->area;
    if (area.x < 0 || area.y < 0 || area.w == 0) {
        return source_fail(source, heading, "a map needs some cells, and a place from 0,0 on");
    }
    for (int i = 1; i < room->number; i++) {
        if (!rect_is_empty(rect_intersection(area, source->rooms[i]->area))) {
            return source_fail(source, heading, "this map overlaps the one at line %d",
                               source->rooms[i]->first_line - 1);
        }
    }

    source->columns = int_max(source->columns, area.x + area.w);
    source->rows = int_max(source->rows, area.y + area.h);
    if (source->columns > SKETCH_MAX_SIDE || source->rows > SKETCH_MAX_SIDE ||
        source->columns * source->rows > SKETCH_MAX_CELLS) {
        return source_fail(source, heading,
                           "%dx%d cells is past the limit of %d a side or %d in all",
                           source->columns, source->rows, SKETCH_MAX_SIDE, SKETCH_MAX_CELLS);
    }
    return true;
}

// A line ends with LF, CR or both.
static size_t line_end_length(const char *at)
{
    return text_starts_with(at, "\r\n") ? 2 : *at == '\r' || *at == '\n';
}

// Ends the line at `*cursor` in place, without trailing space, and moves past it. NULL at the end.
static char *cut_line(char **cursor)
{
    char *line = *cursor;
    if (!*line) {
        return NULL;
    }
    size_t length = strcspn(line, "\r\n");
    *cursor = line + length + line_end_length(line + length);
    while (length > 0 && strchr(" \t", line[length - 1])) {
        length--;
    }
    line[length] = '\0';
    return line;
}

static bool read_room(Source *source, Statement *heading, char **cursor, int *line_number)
{
    if (!open_room(source, heading, 0)) {
        return false;
    }
    SourceRoom *room = source->rooms[source->room_count - 1];
    for (char *line = cut_line(cursor); line; line = cut_line(cursor)) {
        ++*line_number;
        if (strcmp(line, "end") == 0) {
            return close_room(source, room);
        }
        if (!add_row(source, room, line)) {
            return false;
        }
    }
    return source_fail(source, heading->words[0], "this map has no \"end\"");
}

static bool read_empty_room(Source *source, Statement *heading)
{
    if (!open_room(source, heading, 1)) {
        return false;
    }
    SourceRoom *room = source->rooms[source->room_count - 1];
    Rect *area = &room->area;
    SourceWord size = heading->words[heading->count - 1];
    if (!read_cells(source, size, 'x', &area->w, &area->h)) {
        return false;
    }
    if (area->w <= 0 || area->h <= 0) {
        return source_fail(source, size, "a room needs some cells");
    }
    if (!close_room(source, room)) {
        return false;
    }
    char *air = arena_allocate(&source->arena, (size_t)area->w + 1, 1);
    memset(air, '.', (size_t)area->w);
    room->rows = memory_grow(NULL, &room->row_capacity, area->h, sizeof(const char *));
    for (int row = 0; row < area->h; row++) {
        room->rows[row] = air;
    }
    return true;
}

static bool begins_with_text_mark(const char *line)
{
    return line[strspn(line, " \t")] == '>';
}

// Makes the lines that begin with '>' into one more word of the statement above them, text=...
static bool read_text_block(Source *source, Statement *statement, char **cursor, int *line_number)
{
    SourceWord word = {"", *line_number + 1, 1};
    if (statement->count == 0 ||
        !(statement_is(statement, "key") || statement_is(statement, "actor"))) {
        return source_fail(source, word,
                           "a line of text must follow a key, an actor or another such line");
    }
    TextBuilder text = {0};
    while (begins_with_text_mark(*cursor)) {
        const char *line = strchr(cut_line(cursor), '>') + 1;
        text_add(&text, text.length == 0 ? "text=" : "\n");
        text_add(&text, line + (*line == ' '));
        ++*line_number;
    }
    word.text = arena_copy_text(&source->arena, text.text);
    free(text.text);

    SourceWord *words = arena_allocate(&source->arena, (size_t)statement->count + 1, sizeof word);
    memcpy(words, statement->words, (size_t)statement->count * sizeof word);
    words[statement->count++] = word;
    statement->words = words;
    return true;
}

bool source_read(Source *source, const char *text, const char *name, Error *error)
{
    *source = (Source){.name = name, .error = error};
    add_room(source);

    char *cursor = arena_copy_text(&source->arena, text);
    int number = 0;
    for (char *line = cut_line(&cursor); line; line = cut_line(&cursor)) {
        Statement statement = {0};
        if (!split_words(source, line, ++number, &statement) ||
            (begins_with_text_mark(cursor) &&
             !read_text_block(source, &statement, &cursor, &number))) {
            return false;
        }
        if (statement.count == 0) {
            continue;
        }
        if (source->statement_count == MAX_STATEMENTS) {
            return source_fail(source, statement.words[0],
                               "a sketch may have at most %d statements", MAX_STATEMENTS);
        }
        if (statement_is(&statement, "map") && !read_room(source, &statement, &cursor, &number)) {
            return false;
        }
        if (statement_is(&statement, "room") && !read_empty_room(source, &statement)) {
            return false;
        }
        source->statements = memory_grow(source->statements, &source->statement_capacity,
                                         source->statement_count + 1, sizeof statement);
        source->statements[source->statement_count++] = statement;
    }
    return source->room_count > 1 ||
           source_fail(source, (SourceWord){"", int_max(number, 1), 1}, "the sketch has no map");
}

bool source_refuse_zero(const char *text, const char *name, Error *error)
{
    SourceWord at = {"", 1, 1};
    while (*text) {
        size_t ending = line_end_length(text);
        at.line += ending > 0;
        at.column = ending > 0 ? 1 : at.column + 1;
        text += ending > 0 ? ending : 1;
    }
    return source_fail(&(Source){.name = name, .error = error}, at,
                       "a NUL byte has no place in a sketch");
}

void source_free(Source *source)
{
    for (int i = 0; i < source->room_count; i++) {
        free(source->rooms[i]->rows);
    }
    free(source->rooms);
    free(source->statements);
    arena_free(&source->arena);
}
