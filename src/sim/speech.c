// Splits a talker's text into lines, and finds who says each.
#include <string.h>

#include "squall/sim/talker.h"

#define BLANKS " \t\r"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

// Finds the next line that is not blank, less the blanks at its ends, and moves past it.
static bool next_line(const char **cursor, SpokenLine *line)
{
    const char *start = *cursor + strspn(*cursor, BLANKS "\n");
    size_t length = strcspn(start, "\n");
    *cursor = start + length;
    while (length > 0 && strchr(BLANKS, start[length - 1])) {
        length--;
    }
    *line = (SpokenLine){.words = start, .length = (int)length};
    return length > 0;
}

// Returns what follows the name and the blanks after it, or NULL if there is no name.
static const char *read_name(const char *text, char name[CAST_NAME_SIZE])
{
    size_t length = strspn(text, NAME_LETTERS);
    if (length == 0 || length >= CAST_NAME_SIZE) {
        return NULL;
    }
    for (size_t i = 0; i < length; i++) {
        name[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]);
    }
    name[length] = '\0';
    return text + length + strspn(text + length, BLANKS);
}

// Takes "NAME (MOOD): " off the front of a line. Returns false, leaving the line alone, unless it
// has that shape and some words after it.
static bool take_heading(SpokenLine *line, char name[CAST_NAME_SIZE])
{
    SpokenLine rest = {.who = line->who};
    const char *next = read_name(line->words, name);
    if (next && *next == '(') {
        next = read_name(next + 1, rest.mood);
        next = next && *next == ')' ? next + 1 + strspn(next + 1, BLANKS) : NULL;
    }
    if (!next || next[0] != ':' || next[1] != ' ') {
        return false;
    }
    rest.words = next + 1 + strspn(next + 1, BLANKS);
    rest.length = line->length - (int)(rest.words - line->words);
    if (rest.length <= 0) {
        return false;
    }
    *line = rest;
    return true;
}

// NULL for a stranger.
static const char *find_character(const Speech *speech, const Level *level, const char *name)
{
    for (int i = 0; i < level->cast_count; i++) {
        if (strcmp(level->cast[i], name) == 0) {
            return level->cast[i];
        }
    }
    return text_equal_any_case(speech->who, name) ? speech->who : NULL;
}

bool speech_line(const Speech *speech, const Level *level, int number, SpokenLine *line)
{
    const char *cursor = speech->text;
    for (int i = 0; i <= number; i++) {
        if (!next_line(&cursor, line)) {
            return false;
        }
    }

    char name[CAST_NAME_SIZE];
    SpokenLine named = *line;
    named.who = take_heading(&named, name) ? find_character(speech, level, name) : NULL;
    line->who = speech->who;
    if (named.who) {
        *line = named;
    }
    return true;
}

bool speech_next_name(const char **cursor, char name[CAST_NAME_SIZE])
{
    SpokenLine line;
    while (next_line(cursor, &line)) {
        if (take_heading(&line, name)) {
            return true;
        }
    }
    return false;
}
