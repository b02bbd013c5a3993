// The text form of a sketch: its settings, and the order in which the rest is read.
#include "source.h"
#include "squall/base/text.h"

static const char *const keywords[] = {"map",  "fill", "key",  "actor",   "path",
                                       "prop", "bare", "seed", "dressing"};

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
static bool find_theme(const Source *source, Theme *theme)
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
        if (value.number == THEME_NONE) {
            return source_fail(source, statement->words[1], "a sketch needs an island's theme");
        }
        *theme = (Theme)value.number;
    }
    return true;
}

static bool read_bare(const Source *source, const Statement *statement, Sketch *sketch)
{
    CellArea area;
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

static bool read_sketch(const Source *source, Sketch *sketch)
{
    for (int i = 0; i < source->statement_count; i++) {
        if (!read_setting(source, &source->statements[i], sketch)) {
            return false;
        }
    }
    return source_draw_terrain(source, sketch) && source_place_things(source, sketch);
}

Sketch *sketch_parse(const char *text, const char *name, Error *error)
{
    Source source;
    Theme theme = THEME_COVE;
    Sketch *sketch = NULL;
    if (source_read(&source, text, name, error) && find_theme(&source, &theme)) {
        sketch = sketch_create(theme, source.columns, source.rows);
        if (!read_sketch(&source, sketch)) {
            sketch_destroy(sketch);
            sketch = NULL;
        }
    }
    source_free(&source);
    return sketch;
}
