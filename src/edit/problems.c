// The loader is the judge of what is wrong. Each actor that it refuses is set aside, and the level
// is built again without it, so that one fault never hides another.
#include "squall/edit/problems.h"

#include <stdlib.h>
#include <string.h>

#include "document_state.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/edit/items.h"
#include "squall/edit/links.h"
#include "squall/edit/properties.h"
#include "squall/formats/labels.h"
#include "squall/formats/map_level.h"

enum {
    HEADROOM = 4 * CELL_SIZE // above the map, whose top is open, that a jump may well reach
};

// The last line is kept for saying how many more there are.
static void omit(Problems *problems, int count)
{
    if (count > 0 && problems->omitted == 0) {
        problems->count++;
    }
    problems->omitted += count;
    if (problems->omitted > 0) {
        Problem *last = &problems->items[problems->count - 1];
        *last = (Problem){0};
        text_append(last->text, sizeof last->text, tr("And %d more"), problems->omitted);
    }
}

static bool is_full(const Problems *problems)
{
    return problems->count - (problems->omitted > 0) == MAX_PROBLEMS - 1;
}

// Returns NULL if there is no room.
static Problem *add(Problems *problems, const Item *item, const char *text)
{
    if (is_full(problems)) {
        omit(problems, 1);
        return NULL;
    }
    Problem *problem = &problems->items[problems->count++ - (problems->omitted > 0)];
    omit(problems, 0);
    *problem = (Problem){.id = item ? item->id : 0, .has_place = item != NULL};
    if (item) {
        problem->place = box_centre(item->box);
    }
    bool is_file_name = text[strcspn(text, " .")] == '.';
    text_copy(problem->text, sizeof problem->text,
              is_file_name ? text : phrase_capitalised(text).text);
    return problem;
}

static const char *without_folder(const char *message)
{
    size_t start = strcspn(message, ":");
    while (start > 0 && message[start - 1] != '/') {
        start--;
    }
    return message + start;
}

// The loader's messages begin with the file, and then with whoever is at fault.
static Problem *add_message(const Document *document, Problems *problems, const char *message)
{
    const char *text = text_after(message, document->map->path);
    text = text ? text + strspn(text, ": ") : without_folder(message);
    int id = (int)strtol(text + strcspn(text, "0123456789"), NULL, 10);
    bool names_object = text_starts_with(text, phrase_format(tr("object %d"), id).text);
    const Item *item = names_object ? document_item(document, id) : NULL;
    item = text_starts_with(text, tr("the hero")) ? item_find_start(document) : item;
    return add(problems, item, text);
}

void problems_add_warnings(Problems *problems, const Document *document, const Warnings *warnings)
{
    for (int i = 0; i < warnings->count; i++) {
        add_message(document, problems, warnings->items[i].text);
    }
    omit(problems, warnings->omitted);
}

static void set_kind(Map *map, const Item *item, KindId kind)
{
    MapLayer *layer = &map->layers[item->layer];
    layer->objects[item->source - layer->objects].kind = kind;
}

static Level *build_around_faults(Document *document, Problems *problems, Warnings *warnings)
{
    Map *map = document->map;
    MapProperties settings = map->properties;
    Level *level = NULL;
    for (bool goes_on = true; goes_on && !is_full(problems);) {
        Error error;
        warnings->count = 0;
        warnings->omitted = 0;
        level = map_build_level(map, NULL, warnings, &error);
        if (level) {
            break;
        }
        Problem *problem = add_message(document, problems, error.text);
        problem->is_error = true;
        problems->error_count++;

        const Item *item = document_item(document, problem->id);
        if (item) {
            goes_on = item->source->kind != NO_KIND;
            set_kind(map, item, NO_KIND);
        } else {
            goes_on = map->properties.count > 0;
            map->properties = (MapProperties){0};
        }
    }

    map->properties = settings;
    for (int i = 0; i < document->index.count; i++) {
        set_kind(map, &document->index.items[i], document->index.items[i].kind);
    }
    return level;
}

static bool powers_anything(const Item *item)
{
    PropertyTable table = item_table(item);
    for (int row = 0; row < table.count; row++) {
        if (table.rows[row].role == ROLE_POWER && link_target(item, row) != 0) {
            return true;
        }
    }
    return false;
}

// What the game would put up with, but no maker would mean. Empty if there is nothing.
static Phrase oversight(const Document *document, const Level *level, const Item *item)
{
    const ActorKind *kind = actor_kind(item->kind);
    const char *label = label_of_kind(kind->name);
    Vec centre = box_centre(item->box);
    unsigned moves_out = TRAIT_RIDER | TRAIT_SIZED;
    if (box_right(item->box) <= 0 || item->box.x >= level->grid.width ||
        item->box.y >= level->grid.height || box_bottom(item->box) <= -HEADROOM) {
        return phrase_format(tr("Object %d (%s) is outside the level"), item->id, label);
    }
    if (!(kind->hints & HINT_START) && !(kind->traits & moves_out) &&
        grid_contains(&level->grid, centre, MARK_SOLID)) {
        return phrase_format(tr("Object %d (%s) is inside a wall"), item->id, label);
    }
    if ((kind->hints & HINT_NEEDS_TARGET) && !powers_anything(item)) {
        return phrase_format(tr("Object %d (%s) is linked to nothing"), item->id, label);
    }
    int needs = item_role_number(document, item->id, ROLE_NEEDS);
    if ((kind->hints & HINT_NEEDS_SWITCH) && needs > 0 &&
        needs > item_link_count(document, item->id)) {
        return phrase_format(needs > 1
                                 ? tr("Object %d (%s) needs more switches than are linked to it")
                                 : tr("Object %d (%s) has no switch linked to it"),
                             item->id, label);
    }
    return (Phrase){""};
}

Level *problems_find(Document *document, Problems *problems)
{
    problems->count = 0;
    problems->error_count = 0;
    problems->omitted = 0;
    Warnings *warnings = memory_allocate(1, sizeof *warnings);
    Level *level = build_around_faults(document, problems, warnings);
    problems_add_warnings(problems, document, warnings);
    problems_add_warnings(problems, document, &document->warnings);
    free(warnings);

    for (int i = 0; level && i < document->index.count; i++) {
        const Item *item = &document->index.items[i];
        Phrase fault = item->kind != NO_KIND ? oversight(document, level, item) : (Phrase){""};
        if (fault.text[0]) {
            add(problems, item, fault.text);
        }
    }
    return level;
}
