// The text form of a sketch: its settings, and the order in which the rest is read.
#include <stdlib.h>
#include <string.h>

#include "source.h"
#include "squall/base/text.h"

static const char *const keywords[] = {"map",  "fill", "key",   "actor",   "path",
                                       "room", "land", "shape", "hollow",  "line",
                                       "prop", "bare", "seed",  "dressing"};

static bool is_keyword(const Statement *statement)
{
    for (int i = 0; i < COUNT_OF(keywords); i++) {
        if (statement_is(statement, keywords[i])) {
            return true;
        }
    }
    return false;
}

static bool refuse_statement(const Source *source, SourceWord word)
{
    const char *meant = property_suggest(level_properties(), word.text);
    for (int i = 0; !meant && i < COUNT_OF(keywords); i++) {
        meant = text_is_near_miss(word.text, keywords[i]) ? keywords[i] : NULL;
    }
    return meant ? source_fail(source, word, "unknown statement \"%s\"; did you mean \"%s\"?",
                               word.text, meant)
                 : source_fail(source, word, "unknown statement \"%s\"", word.text);
}

static bool has_one_value(const Source *source, const Statement *statement)
{
    return statement->count == 2 ||
           source_fail(source, statement->words[int_min(statement->count - 1, 2)],
                       "%s takes one value; put quotation marks round one with spaces",
                       statement->words[0].text);
}

static bool read_value(const Source *source, const Statement *statement, const Property *property,
                       Value *value)
{
    return has_one_value(source, statement) &&
           (property_parse(property, statement->words[1].text, value, source->error) ||
            source_locate(source, statement->words[1]));
}

// The theme is needed before there is a sketch to set it on.
static bool find_theme(const Source *source, SourceWord *theme)
{
    const Property *property = &level_properties().rows[LEVEL_THEME];
    for (int i = 0; i < source->statement_count; i++) {
        const Statement *statement = &source->statements[i];
        Value value = {0};
        if (!text_equal_any_case(statement->words[0].text, property->name)) {
            continue;
        }
        if (!read_value(source, statement, property, &value)) {
            return false;
        }
        if (!theme_is_island(value.text)) {
            return source_fail(source, statement->words[1], "a sketch needs an island's theme");
        }
        *theme = statement->words[1];
    }
    return true;
}

static bool read_bare(const Source *source, const Statement *statement, Sketch *sketch)
{
    Rect area;
    if (statement->count != 3) {
        return source_fail(source, statement->words[0], "expected: bare COLUMN,ROW COLUMNSxROWS");
    }
    if (!source_area(source, statement, statement->words[1], &statement->words[2], &area)) {
        return false;
    }
    sketch_keep_bare(sketch, area);
    return true;
}

static bool read_setting(const Source *source, const Statement *statement, Sketch *sketch)
{
    static const Property seed = INT_PROPERTY("seed", 0, 0, INT32_MAX, "", "");
    static const Property dressing = INT_PROPERTY("dressing", 100, 0, 400, "%", "");
    const SourceWord *words = statement->words;
    Value value = {0};
    bool ok = true;

    if (statement_is(statement, "seed")) {
        ok = read_value(source, statement, &seed, &value);
        sketch->seed = (uint64_t)value.number;
    } else if (statement_is(statement, "dressing")) {
        ok = read_value(source, statement, &dressing, &value);
        sketch->dressing = value.number;
    } else if (statement_is(statement, "bare")) {
        ok = read_bare(source, statement, sketch);
    } else if (property_find(level_properties(), words[0].text) >= 0) {
        ok = has_one_value(source, statement) &&
             (sketch_set(sketch, NULL, words[0].text, words[1].text, source->error) ||
              source_locate(source, words[1]));
    } else if (!is_keyword(statement)) {
        ok = refuse_statement(source, words[0]);
    }
    return ok;
}

static bool is_setting(const Statement *statement)
{
    return statement_is(statement, "seed") || statement_is(statement, "dressing") ||
           property_find(level_properties(), statement->words[0].text) >= 0;
}

// Whether both give a value to one setting, or a meaning to one key in one room.
static bool have_one_subject(const Statement *a, const Statement *b)
{
    return text_equal_any_case(a->words[0].text, b->words[0].text) &&
           (!statement_is(a, "key") || (a->room == b->room && a->count > 1 && b->count > 1 &&
                                        strcmp(a->words[1].text, b->words[1].text) == 0));
}

static bool say_the_same(const Statement *a, const Statement *b)
{
    bool is_same = a->count == b->count;
    for (int i = 1; is_same && i < a->count; i++) {
        is_same = strcmp(a->words[i].text, b->words[i].text) == 0;
    }
    return is_same;
}

// To say a thing twice is harmless, but of two different values one would be lost in silence.
static bool check_statement_once(const Source *source, const Statement *statement)
{
    if (!is_setting(statement) && !statement_is(statement, "key")) {
        return true;
    }
    for (const Statement *earlier = statement; earlier > source->statements;) {
        if (have_one_subject(statement, --earlier)) {
            return say_the_same(statement, earlier) ||
                   source_fail(source, statement->words[0], "this %s is set already, on line %d",
                               statement->words[0].text, earlier->words[0].line);
        }
    }
    return true;
}

// The same for the NAME=VALUE words of one statement.
static bool check_options_once(const Source *source, const Statement *statement)
{
    for (int i = 2; i < statement->count; i++) {
        const char *option = statement->words[i].text;
        size_t length = strcspn(option, "=");
        for (int j = 2; option[length] && j < i; j++) {
            const char *earlier = statement->words[j].text;
            if (strncmp(option, earlier, length + 1) == 0 && strcmp(option, earlier) != 0) {
                return source_fail(source, statement->words[i], "%.*s is set already", (int)length,
                                   option);
            }
        }
    }
    return true;
}

static bool read_sketch(const Source *source, Sketch *sketch)
{
    for (int i = 0; i < source->statement_count; i++) {
        const Statement *statement = &source->statements[i];
        if (!read_setting(source, statement, sketch) || !check_statement_once(source, statement) ||
            !check_options_once(source, statement)) {
            return false;
        }
    }
    return source_draw_terrain(source, sketch) && source_place_things(source, sketch);
}

Sketch *sketch_parse(const char *text, const char *name, Error *error)
{
    Source source;
    SourceWord theme = {"cove", 1, 1};
    Sketch *sketch = NULL;
    if (source_read(&source, text, name, error) && find_theme(&source, &theme)) {
        sketch = sketch_create(theme.text, source.columns, source.rows);
        sketch->source = arena_copy_text(&sketch->arena, name);
        sketch->theme_place = arena_copy_text(
            &sketch->arena, phrase_format("%s:%d:%d", name, theme.line, theme.column).text);
        if (!read_sketch(&source, sketch)) {
            sketch_destroy(sketch);
            sketch = NULL;
        }
    }
    source_free(&source);
    return sketch;
}

Sketch *sketch_load(const char *path, Error *error)
{
    FileData text;
    bool is_text = file_read_text(path, &text, error) &&
                   (strlen(text.bytes) == text.size || source_refuse_zero(text.bytes, path, error));
    Sketch *sketch = is_text ? sketch_parse(text.bytes, path, error) : NULL;
    free(text.bytes);
    return sketch;
}
