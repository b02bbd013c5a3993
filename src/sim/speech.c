// Splits a talker's text into lines, and finds who says each.
#include <string.h>

#include "squall/sim/talker.h"

#define BLANKS " \t\r"

enum {
    LONGEST_NAME = 127 // bytes
};

static size_t without_last_blanks(const char *text, size_t length)
{
    while (length > 0 && strchr(BLANKS, text[length - 1])) {
        length--;
    }
    return length;
}

// NULL unless the first `length` bytes of `text` are somebody's name.
static const char *find_speaker(const Speech *speech, const Listing *cast, const char *text,
                                size_t length)
{
    char name[LONGEST_NAME + 1] = "";
    if (length == 0 || length > LONGEST_NAME) {
        return NULL;
    }
    memcpy(name, text, length);
    for (int i = 0; cast && i < cast->count; i++) {
        if (text_equal_any_case(cast->names[i], name)) {
            return cast->names[i];
        }
    }
    return text_equal_any_case(speech->who, name) ? speech->who : NULL;
}

// Takes "NAME (MOOD): " off the front of a line, if it has that shape and some words after it.
static void take_heading(const Speech *speech, const Listing *cast, SpokenLine *line)
{
    size_t length = strcspn(line->words, "(:\n");
    SpokenLine rest = {
        .who = find_speaker(speech, cast, line->words, without_last_blanks(line->words, length))};
    const char *next = line->words + length;
    if (*next == '(') {
        length = strcspn(next + 1, BLANKS "()\n");
        if (length >= sizeof rest.mood || next[length + 1] != ')') {
            return;
        }
        memcpy(rest.mood, next + 1, length);
        next += length + 2;
        next += strspn(next, BLANKS);
    }
    if (!rest.who || *next != ':') {
        return;
    }
    rest.words = next + 1 + strspn(next + 1, BLANKS);
    rest.length = line->length - (int)(rest.words - line->words);
    if (rest.length > 0) {
        *line = rest;
    }
}

bool speech_next_line(const Speech *speech, const Listing *cast, const char **cursor,
                      SpokenLine *line)
{
    const char *start = *cursor + strspn(*cursor, BLANKS "\n");
    size_t length = strcspn(start, "\n");
    *cursor = start + length;
    *line = (SpokenLine){speech->who, .words = start,
                         .length = (int)without_last_blanks(start, length)};
    take_heading(speech, cast, line);
    return length > 0;
}
