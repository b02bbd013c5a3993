// Tells the kinds of file apart. It must know a damaged file too, so it parses nothing strictly.
#include <stdlib.h>
#include <string.h>

#include "squall/base/files.h"
#include "squall/base/fixed.h"
#include "squall/base/language.h"
#include "squall/base/text.h"

static const struct {
    const char *name;
    const char *ending; // NULL if the game gives it none
} kinds[FILE_KIND_COUNT] = {
    [FILE_UNKNOWN] = {TR_NOOP("some other file"), NULL},
    [FILE_LEVEL] = {TR_NOOP("a level"), ".tmj"},
    [FILE_TILESET] = {TR_NOOP("a tileset"), ".tsj"},
    [FILE_TEMPLATE] = {TR_NOOP("a template"), ".tj"},
    [FILE_XML] = {TR_NOOP("an XML file"), NULL},
    [FILE_PROJECT] = {TR_NOOP("a Tiled project"), ".tiled-project"},
    [FILE_REPLAY] = {TR_NOOP("a replay"), ".replay"},
    [FILE_RECOVERY] = {TR_NOOP("a recovery file"), ".recovery"},
    [FILE_PROFILE] = {TR_NOOP("saved progress, settings or other JSON"), ".json"},
    [FILE_PNG] = {TR_NOOP("a PNG image"), ".png"},
    [FILE_OTHER_IMAGE] = {TR_NOOP("an image in another format"), NULL},
    [FILE_TEXT] = {TR_NOOP("a text file"), ".txt"},
    [FILE_PAGE] = {TR_NOOP("a Markdown page"), ".md"},
    [FILE_OGG] = {TR_NOOP("an Ogg recording"), ".ogg"},
    [FILE_PACK] = {TR_NOOP("a pack"), ".squall"},
};

typedef struct {
    const char *text;
    FileKind kind;
} Sign;

static const Sign signatures[] = {
    {"\x89PNG", FILE_PNG},      {"\xff\xd8\xff", FILE_OTHER_IMAGE},
    {"GIF8", FILE_OTHER_IMAGE}, {"RIFF", FILE_OTHER_IMAGE},
    {"<?xml", FILE_XML},        {"<map", FILE_XML},
    {"<tileset", FILE_XML},     {"OggS", FILE_OGG},
};

// Keys that only one kind has at the top of its JSON.
static const Sign keys[] = {
    {"\"tilesets\"", FILE_LEVEL},        {"\"infinite\"", FILE_LEVEL},
    {"\"layers\"", FILE_LEVEL},          {"\"tilecount\"", FILE_TILESET},
    {"\"imagewidth\"", FILE_TILESET},    {"\"object\"", FILE_TEMPLATE},
    {"\"propertyTypes\"", FILE_PROJECT}, {"\"level_hash\"", FILE_REPLAY},
    {"\"disk_hash\"", FILE_RECOVERY},    {"\"records\"", FILE_PROFILE},
    {"\"bindings\"", FILE_PROFILE},      {"\"window_scale\"", FILE_PROFILE},
};

static const char spaces[] = " \t\r\n";

const char *file_kind_name(FileKind kind)
{
    return tr(kinds[kind].name);
}

static FileKind find_sign(const Sign *signs, int count, const char *text)
{
    for (int i = 0; i < count; i++) {
        if (text_starts_with(text, signs[i].text)) {
            return signs[i].kind;
        }
    }
    return FILE_UNKNOWN;
}

// From a string's opening quote to just past its closing one, or to the end of the text.
static const char *skip_string(const char *at)
{
    for (at++; *at && *at != '"'; at++) {
        at += at[0] == '\\' && at[1] != '\0';
    }
    return at + (*at == '"');
}

static FileKind kind_of_json(const char *text)
{
    FileKind kind = FILE_UNKNOWN;
    int depth = 0;
    for (const char *at = text; *at && kind == FILE_UNKNOWN;) {
        const char *next = *at == '"' ? skip_string(at) : at + 1;
        if (*at == '"' && depth == 1 && next[strspn(next, spaces)] == ':') {
            kind = find_sign(keys, COUNT_OF(keys), at);
        }
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        at = next;
    }
    return kind;
}

static FileKind kind_by_ending(const char *path)
{
    for (int kind = 0; kind < FILE_KIND_COUNT; kind++) {
        if (kinds[kind].ending && text_equal_any_case(path_ending(path), kinds[kind].ending)) {
            return (FileKind)kind;
        }
    }
    return FILE_UNKNOWN;
}

// Many kinds of document are zips. Ours begin with pack.json, whatever they are called.
static bool is_our_zip(const FileData *data)
{
    enum {
        FIRST_NAME_OFFSET = 30
    };
    return data->size > FIRST_NAME_OFFSET && text_starts_with(data->bytes, "PK\3\4") &&
           text_starts_with(data->bytes + FIRST_NAME_OFFSET, "pack.json");
}

static FileKind kind_by_content(FileData *data)
{
    if (is_our_zip(data)) {
        return FILE_PACK;
    }
    FileKind kind = find_sign(signatures, COUNT_OF(signatures), data->bytes);
    if (kind == FILE_UNKNOWN) {
        file_decode_text(data);
        const char *text = data->bytes + strspn(data->bytes, spaces);
        kind =
            *text == '{' ? kind_of_json(text) : find_sign(signatures, COUNT_OF(signatures), text);
    }
    return kind;
}

// Only so much is read as could be a file of ours: a longer one is told by its beginning.
bool file_find_kind(const char *path, FileKind *kind, Error *error)
{
    int64_t size = 0;
    FILE *file = file_open(path, &size, error);
    if (!file) {
        return false;
    }
    size_t wanted = size < FILE_SIZE_LIMIT ? (size_t)size : FILE_SIZE_LIMIT;
    FileData data = {.bytes = memory_allocate(wanted + 1, 1)};
    data.size = fread(data.bytes, 1, wanted, file);
    bool was_read = !ferror(file);
    fclose(file);

    *kind = kind_by_content(&data);
    *kind = *kind == FILE_UNKNOWN ? kind_by_ending(path) : *kind;
    free(data.bytes);
    return was_read || error_set(error, "cannot be read");
}

bool file_holds(const char *path, FileKind kind)
{
    FileKind found = FILE_UNKNOWN;
    Error ignored;
    return file_find_kind(path, &found, &ignored) && found == kind;
}
