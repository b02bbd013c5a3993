#include "squall/formats/script.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/files.h"
#include "squall/base/fixed.h"
#include "squall/base/memory.h"
#include "squall/base/text.h"

enum {
    WORD_SIZE = 40,
    FULL_TURN = 360, // degrees
};

typedef struct {
    const char *at, *end;
    const char *line_start, *word_start;
    int line;
} ScriptReader;

void script_free(Script *script)
{
    free(script->steps);
    *script = (Script){0};
}

static bool same_input(Input a, Input b)
{
    return a.buttons == b.buttons && a.aimed == b.aimed && (!a.aimed || a.aim == b.aim);
}

void script_append(Script *script, Input input, int ticks)
{
    if (ticks <= 0) {
        return;
    }
    if (script->count == 0 || !same_input(script->steps[script->count - 1].input, input)) {
        script->steps =
            memory_grow(script->steps, &script->capacity, script->count + 1, sizeof(ScriptStep));
        script->steps[script->count++] = (ScriptStep){.start = script->ticks, .input = input};
    }
    script->steps[script->count - 1].ticks += ticks;
    script->ticks += ticks;
}

void script_extend(Script *script, const Script *more)
{
    for (int i = 0; i < more->count; i++) {
        script_append(script, more->steps[i].input, more->steps[i].ticks);
    }
}

void script_truncate(Script *script, int ticks)
{
    script->ticks = int_clamp(ticks, 0, script->ticks);
    while (script->count > 0 && script->steps[script->count - 1].start >= script->ticks) {
        script->count--;
    }
    if (script->count > 0) {
        ScriptStep *last = &script->steps[script->count - 1];
        last->ticks = script->ticks - last->start;
    }
}

Input script_input_at(const Script *script, int tick)
{
    if (tick < 0 || tick >= script->ticks) {
        return (Input){0};
    }
    int low = 0;
    int high = script->count - 1;
    while (low < high) {
        int middle = low + (high - low + 1) / 2;
        if (script->steps[middle].start <= tick) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return script->steps[low].input;
}

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\r';
}

static bool at_end_of_line(const ScriptReader *reader)
{
    const char *at = reader->at;
    return at == reader->end || *at == '\n' ||
           (*at == '\r' && (at + 1 == reader->end || at[1] != '\n'));
}

static bool at_end_of_step(const ScriptReader *reader)
{
    return at_end_of_line(reader) || *reader->at == '#';
}

// Returns false when the line has no more words. Whatever is too long or not ASCII comes out with
// a '?' in it, so it matches nothing and is safe to quote.
static bool read_word(ScriptReader *reader, char word[WORD_SIZE])
{
    while (!at_end_of_step(reader) && is_blank(*reader->at)) {
        reader->at++;
    }
    reader->word_start = reader->at;

    int length = 0;
    for (; !at_end_of_step(reader) && !is_blank(*reader->at); reader->at++) {
        if (length == WORD_SIZE - 1) {
            word[length - 1] = '?';
        } else if (*reader->at > ' ' && *reader->at <= '~') {
            word[length++] = *reader->at;
        } else {
            word[length++] = '?';
        }
    }
    word[length] = '\0';
    return length > 0;
}

static void next_line(ScriptReader *reader)
{
    while (!at_end_of_line(reader)) {
        reader->at++;
    }
    reader->at += reader->at != reader->end;
    reader->line_start = reader->at;
    reader->line++;
}

static bool parse_aim(const char *text, Input *input, Error *error)
{
    double degrees = 0;
    if (!text_to_number(text, &degrees)) {
        return error_set(error, "aim takes a number of degrees, not \"%s\"", text);
    }
    input->aimed = 1;
    input->aim = ((int)lround(fmod(degrees, FULL_TURN)) + FULL_TURN) % FULL_TURN;
    return true;
}

static bool parse_button(const char *word, Input *input, Error *error)
{
    const char *degrees = text_after(word, "aim=");
    if (degrees) {
        return parse_aim(degrees, input, error);
    }
    for (int bit = 0; bit < BUTTON_NAMED_COUNT; bit++) {
        if (text_equal_any_case(word, button_name(bit))) {
            input->buttons |= 1 << bit;
            return true;
        }
    }
    for (int bit = 0; bit < BUTTON_NAMED_COUNT; bit++) {
        if (text_is_near_miss(word, button_name(bit))) {
            return error_set(error, "unknown button \"%s\"; did you mean %s?", word,
                             button_name(bit));
        }
    }
    return error_set(error, "unknown button \"%s\"", word);
}

static bool parse_line(Script *script, ScriptReader *reader, Error *error)
{
    char word[WORD_SIZE];
    if (!read_word(reader, word)) {
        return true;
    }
    double ticks = 0;
    if (word[strspn(word, "0123456789")] != '\0' || !text_to_number(word, &ticks)) {
        return error_set(error, "a step starts with a whole number of ticks, not \"%s\"", word);
    }
    if (ticks > SCRIPT_MAX_TICKS - script->ticks) {
        return error_set(error, "the script passes the limit of %d ticks", SCRIPT_MAX_TICKS);
    }

    Input input = {0};
    while (read_word(reader, word)) {
        if (!parse_button(word, &input, error)) {
            return false;
        }
    }
    script_append(script, input, (int)ticks);
    return true;
}

bool script_parse(Script *script, const char *text, size_t length, const char *name, Error *error)
{
    int ticks_before = script->ticks;
    ScriptReader reader = {.at = text, .end = text + length, .line_start = text, .line = 1};
    for (; reader.at < reader.end; next_line(&reader)) {
        if (!parse_line(script, &reader, error)) {
            script_truncate(script, ticks_before);
            return error_locate(error, "%s:%d:%d", name, reader.line,
                                (int)(reader.word_start - reader.line_start) + 1);
        }
    }
    return true;
}

bool script_load(Script *script, const char *path, Error *error)
{
    FileData data;
    if (!file_read_text(path, &data, error)) {
        return false;
    }
    bool parsed = script_parse(script, data.bytes, data.size, path, error);
    free(data.bytes);
    return parsed;
}

const char *script_format_step(const ScriptStep *step, char line[SCRIPT_LINE_SIZE])
{
    snprintf(line, SCRIPT_LINE_SIZE, "%d", step->ticks);
    for (int bit = 0; bit < BUTTON_NAMED_COUNT; bit++) {
        if (step->input.buttons & (1 << bit)) {
            text_append(line, SCRIPT_LINE_SIZE, " %s", button_name(bit));
        }
    }
    if (step->input.aimed) {
        text_append(line, SCRIPT_LINE_SIZE, " aim=%d", step->input.aim);
    }
    return line;
}
