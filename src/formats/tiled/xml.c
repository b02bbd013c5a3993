#include "xml.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/language.h"
#include "squall/base/memory.h"
#include "squall/base/text.h"
#include "xml_cells.h"
#include "xml_values.h"

enum {
    // Half of JSON's, as one attribute can cost twice what a value does.
    XML_VALUE_LIMIT = JSON_VALUE_LIMIT / 2,
    ATTRIBUTE_LIMIT = 64,   // on one element, so that finding a member is always quick
    VALUES_OF_ELEMENT = 2,  // besides its attributes
    VALUES_OF_DEFAULTS = 8, // at most
    VALUES_OF_POINT = 3,
};

typedef enum {
    BECOMES_MEMBER,  // an object under its name
    BECOMES_ITEM,    // an object in the parent's array called `key`
    BECOMES_NOTHING, // its attributes and children go to its parent
    BECOMES_FLAG,    // true under its name
    BECOMES_POINTS,  // an array under its name
    BECOMES_IMAGE,   // members of its parent
    BECOMES_CELL,    // one more of its parent's cells
} Conversion;

typedef struct {
    const char *element;
    const char *parents; // separated by '|'; NULL for any
    Conversion conversion;
    const char *key;
    const char *type;            // its "type" in JSON, if that is its kind
    const char *const *defaults; // what XML leaves out, and Tiled needs to find in JSON
} Rule;

static const char *const map_defaults[] = {"infinite", "0", NULL};
static const char *const tileset_defaults[] = {"margin", "0", "spacing", "0", NULL};
static const char *const property_defaults[] = {"type", "string", NULL};
static const char *const layer_defaults[] = {
    "name", "", "x", "0", "y", "0", "opacity", "1", "visible", "1", NULL,
};
static const char *const object_defaults[] = {
    "name", "", "width", "0", "height", "0", "rotation", "0", "visible", "1", NULL,
};

// Any other element is skipped, with all that is in it. The parent of the outermost is "".
static const Rule rules[] = {
    {"tile", "data|chunk", BECOMES_CELL, NULL, NULL, NULL},
    {"map", "", BECOMES_NOTHING, NULL, NULL, map_defaults},
    {"tileset", "", BECOMES_NOTHING, NULL, NULL, tileset_defaults},
    {"template", "", BECOMES_NOTHING, NULL, NULL, NULL},
    {"editorsettings", "map|tileset", BECOMES_MEMBER, NULL, NULL, NULL},
    {"chunksize", "editorsettings", BECOMES_MEMBER, NULL, NULL, NULL},
    {"export", "editorsettings", BECOMES_MEMBER, NULL, NULL, NULL},

    {"properties", NULL, BECOMES_NOTHING, NULL, NULL, NULL},
    {"property", "properties", BECOMES_ITEM, "properties", NULL, property_defaults},
    {"item", "property|item", BECOMES_ITEM, "value", NULL, property_defaults},

    {"tileset", "map", BECOMES_ITEM, "tilesets", NULL, tileset_defaults},
    {"tileset", "template", BECOMES_MEMBER, NULL, NULL, NULL},
    {"image", "tileset|tile|imagelayer", BECOMES_IMAGE, NULL, NULL, NULL},
    {"tileoffset", "tileset", BECOMES_MEMBER, NULL, NULL, NULL},
    {"grid", "tileset", BECOMES_MEMBER, NULL, NULL, NULL},
    {"transformations", "tileset", BECOMES_MEMBER, NULL, NULL, NULL},
    {"tile", "tileset", BECOMES_ITEM, "tiles", NULL, NULL},
    {"objectgroup", "tile", BECOMES_MEMBER, NULL, "objectgroup", layer_defaults},
    {"animation", "tile", BECOMES_NOTHING, NULL, NULL, NULL},
    {"frame", "animation", BECOMES_ITEM, "animation", NULL, NULL},
    {"terraintypes", "tileset", BECOMES_NOTHING, NULL, NULL, NULL},
    {"terrain", "terraintypes", BECOMES_ITEM, "terrains", NULL, NULL},
    {"wangsets", "tileset", BECOMES_NOTHING, NULL, NULL, NULL},
    {"wangset", "wangsets", BECOMES_ITEM, "wangsets", NULL, NULL},
    {"wangcolor", "wangset", BECOMES_ITEM, "colors", NULL, NULL},
    {"wangcornercolor", "wangset", BECOMES_ITEM, "cornercolors", NULL, NULL},
    {"wangedgecolor", "wangset", BECOMES_ITEM, "edgecolors", NULL, NULL},
    {"wangtile", "wangset", BECOMES_ITEM, "wangtiles", NULL, NULL},

    {"layer", "map|group", BECOMES_ITEM, "layers", "tilelayer", layer_defaults},
    {"imagelayer", "map|group", BECOMES_ITEM, "layers", "imagelayer", layer_defaults},
    {"objectgroup", "map|group", BECOMES_ITEM, "layers", "objectgroup", layer_defaults},
    {"group", "map|group", BECOMES_ITEM, "layers", "group", layer_defaults},
    {"data", "layer", BECOMES_NOTHING, NULL, NULL, NULL},
    {"chunk", "data", BECOMES_ITEM, "chunks", NULL, NULL},

    {"object", "objectgroup", BECOMES_ITEM, "objects", NULL, object_defaults},
    {"object", "template", BECOMES_MEMBER, NULL, NULL, object_defaults},
    {"text", "object", BECOMES_MEMBER, NULL, NULL, NULL},
    {"point", "object", BECOMES_FLAG, NULL, NULL, NULL},
    {"ellipse", "object", BECOMES_FLAG, NULL, NULL, NULL},
    {"capsule", "object", BECOMES_FLAG, NULL, NULL, NULL},
    {"polygon", "object", BECOMES_POINTS, NULL, NULL, NULL},
    {"polyline", "object", BECOMES_POINTS, NULL, NULL, NULL},
};

// One element that has begun and not yet ended.
typedef struct {
    const char *name; // its rule's; NULL if what is in it is skipped
    cJSON *node;
    bool holds_cells, is_base64;
} OpenElement;

typedef struct {
    XML_Parser parser;
    bool packs_cells;
    Error *error;
    XmlPlace refused; // where, if it has been
    int value_count, unpacked_count;
    int depth;
    OpenElement open[JSON_DEPTH_LIMIT + 1]; // the first stands for the file
    char *text;                             // of the innermost element that is not skipped
    int text_length, text_capacity;
    CellScanner scanner;
} Converter;

// cJSON has no use for the two numbers of a node that is an object.
static void set_place(cJSON *node, XmlPlace place)
{
    node->valueint = place.line;
    node->valuedouble = place.column;
}

XmlPlace xml_place(const cJSON *node)
{
    return cJSON_IsObject(node) ? (XmlPlace){node->valueint, (int)node->valuedouble}
                                : (XmlPlace){0};
}

static XmlPlace current_place(const Converter *converter)
{
    return (XmlPlace){(int)XML_GetCurrentLineNumber(converter->parser),
                      (int)XML_GetCurrentColumnNumber(converter->parser) + 1};
}

static bool is_refused(const Converter *converter)
{
    return converter->refused.line > 0;
}

static bool refuse(Converter *converter, const char *cause)
{
    if (!is_refused(converter)) {
        converter->refused = current_place(converter);
        error_set(converter->error, "%s", cause);
        XML_StopParser(converter->parser, XML_FALSE);
    }
    return false;
}

static bool count_values(Converter *converter, int count)
{
    converter->value_count += count;
    return converter->value_count <= XML_VALUE_LIMIT ||
           refuse(converter, tr("past the limit of 2097152 elements and attributes a file"));
}

static bool count_element(Converter *converter, const Rule *rule, const char **attributes)
{
    int count = 0;
    for (const char **attribute = attributes; *attribute; attribute += 2) {
        count++;
    }
    if (count > ATTRIBUTE_LIMIT) {
        return refuse(converter, tr("past the limit of 64 attributes on an element"));
    }

    const char *points = xml_attribute(attributes, "points");
    for (const char *letter = points ? points : ""; *letter; letter++) {
        count += *letter != ' ' && (letter == points || letter[-1] == ' ') ? VALUES_OF_POINT : 0;
    }
    count += rule && rule->defaults ? VALUES_OF_DEFAULTS : 0;
    return count_values(converter, VALUES_OF_ELEMENT + count);
}

static void append_text(Converter *converter, const char *text, int length)
{
    converter->text = memory_grow(converter->text, &converter->text_capacity,
                                  converter->text_length + length + 1, 1);
    memcpy(converter->text + converter->text_length, text, (size_t)length);
    converter->text_length += length;
    converter->text[converter->text_length] = '\0';
}

static void clear_text(Converter *converter)
{
    converter->text_length = 0;
    converter->scanner = (CellScanner){0};
    append_text(converter, "", 0);
}

// Returns how many bytes of it were good.
static int append_cells(Converter *converter, const char *text, int length)
{
    int good = 0;
    Error cause;
    if (cell_scanner_take(&converter->scanner, text, length, &good, &cause)) {
        append_text(converter, text, length);
    } else {
        refuse(converter, cause.text);
    }
    return good;
}

static void add_cell(Converter *converter, const char **attributes)
{
    const char *gid = xml_attribute(attributes, "gid");
    gid = gid && gid[0] ? gid : "0";
    append_cells(converter, gid, (int)strlen(gid));
    append_cells(converter, ",", 1);
}

static cJSON *add_item(cJSON *parent, const char *key)
{
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(json_ensure_array(parent, key), item);
    return item;
}

static const Rule *find_rule(const char *parent, const char *element)
{
    for (int i = 0; parent && i < COUNT_OF(rules); i++) {
        const Rule *rule = &rules[i];
        if (strcmp(element, rule->element) == 0 &&
            (!rule->parents || text_is_among(parent, rule->parents))) {
            return rule;
        }
    }
    return NULL;
}

// Returns the node that the element's attributes and children go into, or NULL to skip them.
static cJSON *convert(Converter *converter, const Rule *rule, cJSON *parent,
                      const char **attributes)
{
    const char *points = xml_attribute(attributes, "points");
    switch (rule->conversion) {
    case BECOMES_MEMBER:
        json_put(parent, rule->element, cJSON_CreateObject());
        return json_member(parent, rule->element);
    case BECOMES_ITEM:
        return add_item(parent, rule->key);
    case BECOMES_NOTHING:
        return parent;
    case BECOMES_FLAG:
        json_put(parent, rule->element, cJSON_CreateTrue());
        break;
    case BECOMES_POINTS:
        json_put(parent, rule->element, xml_make_points(points ? points : ""));
        break;
    case BECOMES_IMAGE:
        xml_set_image(parent, attributes);
        break;
    case BECOMES_CELL:
        add_cell(converter, attributes);
        break;
    }
    return NULL;
}

static void fill_node(cJSON *node, const Rule *rule, const char **attributes)
{
    xml_set_attributes(node, attributes);
    if (rule->type) {
        json_put(node, "type", cJSON_CreateString(rule->type));
    }
    // What refers to another file takes what it leaves out from there.
    if (rule->defaults && !json_member(node, "template") && !json_member(node, "source")) {
        xml_set_defaults(node, rule->defaults);
    }
}

static OpenElement open_element(Converter *converter, const Rule *rule, const char **attributes)
{
    const OpenElement *parent = &converter->open[converter->depth];
    OpenElement opened = {.node = convert(converter, rule, parent->node, attributes)};
    if (!opened.node) {
        return opened;
    }
    if (opened.node != parent->node) {
        set_place(opened.node, current_place(converter));
    }
    if (strcmp(rule->element, "properties") != 0) {
        fill_node(opened.node, rule, attributes);
    }
    clear_text(converter);

    opened.name = rule->element;
    opened.holds_cells = text_is_among(opened.name, "data|chunk");
    opened.is_base64 = strcmp(json_text(parent->node, "encoding"), "base64") == 0;
    return opened;
}

static void start_element(void *context, const char *element, const char **attributes)
{
    Converter *converter = context;
    const OpenElement *parent = &converter->open[converter->depth];
    const Rule *rule = find_rule(parent->name, element);
    if (converter->depth == JSON_DEPTH_LIMIT) {
        refuse(converter, tr("nested past the limit of groups 32 deep, or of elements 200 deep"));
    }
    bool is_cell = rule && rule->conversion == BECOMES_CELL;
    if (is_refused(converter) || !(is_cell || count_element(converter, rule, attributes))) {
        return;
    }

    OpenElement opened = rule ? open_element(converter, rule, attributes) : (OpenElement){0};
    if (converter->depth == 0) {
        set_place(parent->node, current_place(converter));
        json_put(parent->node, "type", cJSON_CreateString(element));
    }
    converter->open[++converter->depth] = opened;
}

static void add_text(void *context, const char *text, int length)
{
    Converter *converter = context;
    const OpenElement *open = &converter->open[converter->depth];
    if (is_refused(converter) || !open->name) {
        return;
    }
    if (!open->holds_cells || open->is_base64) {
        append_text(converter, text, length);
        return;
    }

    // Expat gives at most one line at a time.
    int good = append_cells(converter, text, length);
    converter->refused.column += good < length ? good : 0;
}

static void finish_cells(Converter *converter, OpenElement open)
{
    xml_set_cells(open.node, converter->text, open.is_base64);
    if (converter->packs_cells) {
        return;
    }
    converter->unpacked_count += xml_count_cells(open.node);
    if (converter->unpacked_count > JSON_VALUE_LIMIT) {
        refuse(converter, tr("past the limit of 4194304 cells that are not in base64"));
    } else {
        xml_unpack_cells(open.node);
    }
}

// Before Tiled 0.15, an image layer's offset was its position.
static void finish_image_layer(cJSON *layer)
{
    static const char *const keys[][2] = {{"x", "offsetx"}, {"y", "offsety"}};

    bool is_old = !json_member(layer, "offsetx");
    for (int i = 0; is_old && i < COUNT_OF(keys); i++) {
        double position = json_number(layer, keys[i][0]);
        if (position != 0) {
            json_put(layer, keys[i][1], cJSON_CreateNumber(position));
            json_put(layer, keys[i][0], cJSON_CreateNumber(0));
        }
    }
}

static void finish_element(Converter *converter, OpenElement open)
{
    if (open.holds_cells) {
        finish_cells(converter, open);
    } else if (text_is_among(open.name, "property|item")) {
        xml_finish_property(open.node, converter->text);
    } else if (strcmp(open.name, "text") == 0) {
        json_put(open.node, "text", cJSON_CreateString(converter->text));
    } else if (strcmp(open.name, "layer") == 0) {
        xml_finish_tile_layer(open.node);
    } else if (strcmp(open.name, "imagelayer") == 0) {
        finish_image_layer(open.node);
    } else if (strcmp(open.name, "objectgroup") == 0) {
        json_ensure_array(open.node, "objects");
    } else if (strcmp(open.name, "group") == 0) {
        json_ensure_array(open.node, "layers");
    } else if (strcmp(open.name, "map") == 0) {
        json_ensure_array(open.node, "layers");
        json_ensure_array(open.node, "tilesets");
    }
}

static void end_element(void *context, const char *element)
{
    (void)element;
    Converter *converter = context;
    if (is_refused(converter)) {
        return;
    }
    OpenElement open = converter->open[converter->depth--];
    if (open.name) {
        finish_element(converter, open);
        clear_text(converter);
    }
}

// Definitions there could make a small file expand without bound, and Tiled never writes any.
static void start_doctype(void *context, const char *name, const char *system_id,
                          const char *public_id, int has_definitions)
{
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_definitions) {
        refuse(context, tr("a DOCTYPE with entities or other definitions is not allowed"));
    }
}

cJSON *xml_parse(const char *text, size_t size, bool packs_cells, const char *name, Error *error)
{
    // The text is UTF-8 by now, whatever its first line says.
    XML_Parser parser = XML_ParserCreate("UTF-8");
    cJSON *tree = cJSON_CreateObject();
    Converter converter = {.parser = parser,
                           .packs_cells = packs_cells,
                           .error = error,
                           .open = {{.name = "", .node = tree}}};
    XML_SetUserData(parser, &converter);
    XML_SetElementHandler(parser, start_element, end_element);
    XML_SetCharacterDataHandler(parser, add_text);
    XML_SetStartDoctypeDeclHandler(parser, start_doctype);

    if (XML_Parse(parser, text, (int)size, XML_TRUE) != XML_STATUS_OK) {
        const char *cause = XML_ErrorString(XML_GetErrorCode(parser));
        refuse(&converter, phrase_format(tr("bad XML: %s"), cause).text);
        error_locate(error, "%s:%d:%d", name, converter.refused.line, converter.refused.column);
        cJSON_Delete(tree);
        tree = NULL;
    }
    XML_ParserFree(parser);
    free(converter.text);
    return tree;
}
