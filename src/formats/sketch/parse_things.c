// What a sketch's text places: actors and props by key or by statement, and paths.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "cast.h"
#include "squall/formats/map.h"

static bool add_member(Cast *cast, CastMember member)
{
    if (cast->count == MAP_OBJECT_LIMIT) {
        return source_fail(cast->source, member.at, "a level may have at most %d objects",
                           MAP_OBJECT_LIMIT);
    }
    cast->members = memory_grow(cast->members, &cast->capacity, cast->count + 1, sizeof member);
    cast->members[cast->count++] = member;
    return true;
}

static bool find_kind(const Source *source, SourceWord word, int *kind)
{
    *kind = actor_kind_find(word.text);
    if (*kind >= 0) {
        return !(actor_kind(*kind)->traits & TRAIT_SPAWNED) ||
               source_fail(source, word, "a %s appears only in play", word.text);
    }
    const char *meant = actor_kind_suggest(word.text);
    return meant ? source_fail(source, word, "unknown actor \"%s\"; did you mean \"%s\"?",
                               word.text, meant)
                 : source_fail(source, word, "unknown actor \"%s\"", word.text);
}

static bool is_sized(int kind)
{
    return (actor_kind(kind)->traits & TRAIT_SIZED) != 0;
}

// An actor's box, from the cells that it was drawn in and its `size` and `nudge`.
static bool find_box(const Source *source, const CastMember *member, int kind, Rect cells, Box *box)
{
    const ActorKind *about = actor_kind(kind);
    const Fixed cell = PIXELS(SKETCH_CELL);
    Box drawn = {cells.x * cell, cells.y * cell, cells.w * cell, cells.h * cell};

    Vec size = {drawn.w, drawn.h};
    if (actor_kind_is_deck(about)) {
        size.y = cells.h == 1 ? PIXELS(about->height) : drawn.h;
    } else if (!is_sized(kind) || cells.w * cells.h == 1) {
        size = (Vec){PIXELS(about->width), PIXELS(about->height)};
    }

    Vec nudge = {0, 0};
    SourceWord size_option = member_option(member, "size");
    SourceWord nudge_option = member_option(member, "nudge");
    if ((size_option.text && !source_pair(source, size_option, 'x', &size)) ||
        (nudge_option.text && !source_pair(source, nudge_option, ',', &nudge))) {
        return false;
    }
    if (size_option.text && (!is_sized(kind) || size.x <= 0 || size.y <= 0)) {
        return source_fail(source, size_option, "a %s cannot have that size", about->name);
    }

    *box = box_on_feet(box_feet(drawn), size.x, size.y);
    box->y = actor_kind_is_deck(about) ? drawn.y : box->y;
    *box = box_moved(*box, nudge);
    return true;
}

static bool add_actor(Cast *cast, CastMember member, int kind, Rect cells)
{
    Box box;
    if (!find_box(cast->source, &member, kind, cells, &box)) {
        return false;
    }
    member.object = sketch_add_actor(cast->sketch, kind, box);
    member.object->name = member_option(&member, "label").text;
    member.column = cells.x - member.room->area.x;
    member.row = cells.y - member.room->area.y;
    return add_member(cast, member);
}

// `last` is what follows the prop's name and place: nothing, or "front".
static bool add_prop(Cast *cast, const Statement *statement, int last, SourceWord name, Rect cell)
{
    bool in_front = statement->count > last && strcmp(statement->words[last].text, "front") == 0;
    if (statement->count > last + in_front) {
        return source_fail(cast->source, statement->words[last + in_front],
                           "only \"front\" may follow a prop");
    }
    SketchProp *prop = sketch_add_prop(cast->sketch, name.text, cell.x, cell.y);
    prop->columns = cell.w;
    prop->rows = cell.h;
    prop->in_front = in_front;
    prop->line = name.line;
    return true;
}

static bool check_key(const Source *source, const Statement *statement)
{
    const SourceWord *words = statement->words;
    bool is_prop = statement->count >= 3 && strcmp(words[2].text, "prop") == 0;
    if (statement->count < 3 + is_prop) {
        return source_fail(
            source, words[0],
            "expected: key CHARACTER KIND [NAME=VALUE...], or key CHARACTER prop NAME");
    }
    if (strlen(words[1].text) != 1 || mark_is_terrain(words[1].text[0])) {
        return source_fail(source, words[1], "a key is one character that does not draw terrain");
    }
    int kind = 0;
    return is_prop || find_kind(source, words[2], &kind);
}

// A room's own key, else one from before the first map, else NULL.
static const Statement *find_key(const Source *source, const SourceRoom *room, char mark)
{
    const Statement *found = NULL;
    for (int i = 0; i < source->statement_count; i++) {
        const Statement *statement = &source->statements[i];
        bool applies = statement->room == room || statement->room->number == 0;
        if (applies && statement_is(statement, "key") && statement->words[1].text[0] == mark) {
            found = statement;
        }
    }
    return found;
}

static int usual_kind(char mark)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (actor_kind(kind)->symbol == mark) {
            return kind;
        }
    }
    return NO_KIND;
}

static bool room_has(const SourceRoom *room, int x, int y, char mark)
{
    return x >= 0 && x < room->area.w && y >= 0 && y < room->area.h && room->rows[y][x] == mark;
}

// Measures the block of one character whose top left is at x, y.
static bool measure_block(const Source *source, const SourceRoom *room, int x, int y, Rect *cells)
{
    char mark = room->rows[y][x];
    while (room_has(room, x + cells->w, y, mark)) {
        cells->w++;
    }
    while (room_has(room, x, y + cells->h, mark)) {
        cells->h++;
    }

    for (int dy = -1; dy <= cells->h; dy++) {
        for (int dx = -1; dx <= cells->w; dx++) {
            int sides_out = (dx < 0 || dx == cells->w) + (dy < 0 || dy == cells->h);
            if (sides_out < 2 && room_has(room, x + dx, y + dy, mark) != (sides_out == 0)) {
                return source_fail(source, source_cell(room, x, y),
                                   "the block of '%c' that starts here is not a rectangle", mark);
            }
        }
    }
    return true;
}

static bool place_mark(Cast *cast, const SourceRoom *room, int x, int y)
{
    char mark = room->rows[y][x];
    const Statement *key = find_key(cast->source, room, mark);
    Rect cells = {room->area.x + x, room->area.y + y, 1, 1};
    CastMember member = {.room = room, .key = mark, .at = source_cell(room, x, y)};
    if (key && strcmp(key->words[2].text, "prop") == 0) {
        return add_prop(cast, key, 4, key->words[3], cells);
    }

    int kind = key ? actor_kind_find(key->words[2].text) : usual_kind(mark);
    if (kind < 0) {
        return isgraph((unsigned char)mark)
                   ? source_fail(cast->source, member.at, "no key says what '%c' is", mark)
                   : source_fail(cast->source, member.at,
                                 "a map takes only visible ASCII characters; air is '.'");
    }
    if (key) {
        member.options = key->words + 3;
        member.option_count = key->count - 3;
    }
    if (is_sized(kind) && (room_has(room, x - 1, y, mark) || room_has(room, x, y - 1, mark))) {
        return true; // part of a block that has been placed
    }
    return (!is_sized(kind) || measure_block(cast->source, room, x, y, &cells)) &&
           add_actor(cast, member, kind, cells);
}

// Column by column, so that objects are listed roughly as the hero meets them.
static bool place_room(Cast *cast, const SourceRoom *room)
{
    for (int x = 0; x < room->area.w; x++) {
        for (int y = 0; y < room->area.h; y++) {
            if (!mark_is_terrain(room->rows[y][x]) && !place_mark(cast, room, x, y)) {
                return false;
            }
        }
    }
    return true;
}

static bool place_actor(Cast *cast, const Statement *statement)
{
    const SourceWord *words = statement->words;
    if (statement->count < 3) {
        return source_fail(cast->source, words[0],
                           "expected: actor KIND COLUMN,ROW [COLUMNSxROWS] [NAME=VALUE...]");
    }
    bool has_size = statement->count > 3 && !strchr(words[3].text, '=');
    CastMember member = {.options = words + 3 + has_size,
                         .option_count = statement->count - 3 - has_size,
                         .room = statement->room,
                         .at = words[0]};
    int kind = 0;
    Rect cells;
    return find_kind(cast->source, words[1], &kind) &&
           source_area(cast->source, statement, words[2], has_size ? &words[3] : NULL, &cells) &&
           add_actor(cast, member, kind, cells);
}

// The bend is how many rows the middle of the line hangs below the straight.
static bool place_line(Cast *cast, const Statement *statement)
{
    static const Property count_range = INT_PROPERTY("COUNT", 2, 2, 64, "", "");
    static const Property bend_range = NUMBER_PROPERTY("BEND", 0, -64, 64, "rows", "");
    const Source *source = cast->source;
    const SourceWord *words = statement->words;
    if (statement->count < 5 || statement->count > 6) {
        return source_fail(source, words[0],
                           "expected: line KIND COLUMN,ROW COLUMN,ROW COUNT [BEND]");
    }
    int kind = 0;
    Rect from, to;
    Value count, bend = {0};
    if (!find_kind(source, words[1], &kind) ||
        !source_area(source, statement, words[2], NULL, &from) ||
        !source_area(source, statement, words[3], NULL, &to)) {
        return false;
    }
    if (!property_parse(&count_range, words[4].text, &count, source->error)) {
        return source_locate(source, words[4]);
    }
    if (statement->count == 6 &&
        !property_parse(&bend_range, words[5].text, &bend, source->error)) {
        return source_locate(source, words[5]);
    }

    int steps = count.number - 1;
    Vec span = {(to.x - from.x) * SKETCH_CELL, (to.y - from.y) * SKETCH_CELL};
    for (int i = 0; i <= steps; i++) {
        if (!add_actor(cast, (CastMember){.room = statement->room, .at = words[0]}, kind, from)) {
            return false;
        }
        Vec along = vec_scale(span, i, steps);
        along.y += (int)divide_nearest((int64_t)bend.number * SKETCH_CELL * 4 * i * (steps - i),
                                       (int64_t)steps * steps * FIXED_ONE);
        CastMember *member = &cast->members[cast->count - 1];
        member->object->area =
            box_moved(member->object->area, (Vec){PIXELS(along.x), PIXELS(along.y)});
        member->column += along.x / SKETCH_CELL;
        member->row += along.y / SKETCH_CELL;
    }
    return true;
}

static bool place_prop(Cast *cast, const Statement *statement)
{
    const SourceWord *words = statement->words;
    if (statement->count < 3) {
        return source_fail(cast->source, words[0],
                           "expected: prop NAME COLUMN,ROW [COLUMNSxROWS] [front]");
    }
    bool has_size = statement->count > 3 && isdigit((unsigned char)words[3].text[0]);
    Rect cells;
    return source_area(cast->source, statement, words[2], has_size ? &words[3] : NULL, &cells) &&
           add_prop(cast, statement, 3 + has_size, words[1], cells);
}

static bool place_path(Cast *cast, const Statement *statement)
{
    const SourceWord *words = statement->words;
    bool closed = strcmp(words[statement->count - 1].text, "loop") == 0;
    int count = statement->count - 2 - closed;
    if (count < 2) {
        return source_fail(cast->source, words[0],
                           "expected: path LABEL COLUMN,ROW COLUMN,ROW... [loop]");
    }

    Rect room = statement->room->area;
    Vec *points = arena_allocate(&cast->sketch->arena, (size_t)count, sizeof(Vec));
    for (int i = 0; i < count; i++) {
        if (!source_pair(cast->source, words[2 + i], ',', &points[i])) {
            return false;
        }
        Vec in_level = vec_add(points[i], (Vec){PIXELS(room.x), PIXELS(room.y)});
        points[i] = vec_scale(in_level, SKETCH_CELL, 1);
    }

    SketchObject *path = sketch_add_path(cast->sketch, points, count, closed);
    path->name = words[1].text;
    return add_member(cast, (CastMember){.object = path, .room = statement->room, .at = words[0]});
}

static bool place_statement(Cast *cast, const Statement *statement)
{
    if (statement_is(statement, "map")) {
        return place_room(cast, statement->room);
    }
    if (statement_is(statement, "actor")) {
        return place_actor(cast, statement);
    }
    if (statement_is(statement, "line")) {
        return place_line(cast, statement);
    }
    if (statement_is(statement, "prop")) {
        return place_prop(cast, statement);
    }
    return !statement_is(statement, "path") || place_path(cast, statement);
}

bool source_place_things(const Source *source, Sketch *sketch)
{
    Cast cast = {.source = source, .sketch = sketch};
    bool ok = true;
    for (int i = 0; ok && i < source->statement_count; i++) {
        const Statement *statement = &source->statements[i];
        ok = !statement_is(statement, "key") || check_key(source, statement);
    }
    for (int i = 0; ok && i < source->statement_count; i++) {
        ok = place_statement(&cast, &source->statements[i]);
    }
    ok = ok && cast_finish(&cast);
    free(cast.members);
    return ok;
}
